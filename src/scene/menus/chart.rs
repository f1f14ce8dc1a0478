//! The level map: nodes on the tree, the hero on one of them, and a strip about that level.

use glam::{BVec2, Vec2, vec2};

use super::row::shortened;
use super::{Backdrop, Row};
use crate::camera::Rect;
use crate::scene::art::{CREAM, GOLD, MIST, Sprite};
use crate::scene::{Font, Paragraph, Pen, Prompts, SCREEN};

const STRIP: f32 = 42.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NodeLook {
    Locked,
    Open,
    Done,
    Perfect,
    Dungeon,
    Relic,
}

pub struct Node {
    pub place: Vec2,
    pub look: NodeLook,
}

pub struct Chart {
    pub nodes: Vec<Node>,
    /// How far down the tree the view is.
    pub down: f32,
    pub hero: Vec2,
    pub sprite: Sprite,
    pub facing: f32,
    pub number: usize,
    pub title: &'static str,
    /// About the chosen level.
    pub facts: Vec<Row>,
    /// About the whole game.
    pub totals: Vec<Row>,
    pub seconds: f32,
}

impl Chart {
    /// How far down the tree to look, for `place` to be in the middle of what the strip leaves.
    pub fn framing(place: Vec2) -> f32 {
        (place.y - (SCREEN.y - STRIP) / 2.0 - 8.0).clamp(0.0, Backdrop::depth() + STRIP - 14.0)
    }

    pub fn draw(&self, screen: &mut Pen, prompts: Prompts) {
        Backdrop::Tree(self.down).draw(screen, self.seconds);
        let mut pen = screen.fork().at(Vec2::NEG_Y * self.down);
        for node in &self.nodes {
            let sprite = match node.look {
                NodeLook::Locked => Sprite::NodeLocked,
                NodeLook::Open => Sprite::NodeOpen,
                NodeLook::Done => Sprite::NodeDone,
                NodeLook::Perfect => Sprite::NodePerfect,
                NodeLook::Dungeon => Sprite::NodeDungeon,
                NodeLook::Relic => Sprite::IconRelic,
            };
            pen.centre(sprite.looped(self.seconds), node.place, 1.0);
        }
        let mut pen = pen.drifting(self.hero - Vec2::Y * 2.0, BVec2::TRUE);
        pen.stand(self.sprite.looped(self.seconds), Vec2::ZERO, self.facing);
        self.draw_totals(screen);
        self.draw_strip(screen, prompts);
    }

    fn draw_totals(&self, pen: &mut Pen) {
        pen.panel(Rect::new(vec2(2.0, 1.0), vec2(54.0, 14.0 * self.totals.len() as f32 + 13.0)));
        for (total, slot) in self.totals.iter().zip(0..) {
            total.draw(
                &mut pen.fork().at(vec2(25.0, 11.0 + 14.0 * slot as f32)),
                22.0,
                CREAM,
                false,
            );
        }
    }

    fn draw_strip(&self, screen: &mut Pen, prompts: Prompts) {
        let mut pen = screen.fork().at(vec2(2.0, SCREEN.y - STRIP - 1.0));
        let width = SCREEN.x - 4.0;
        pen.panel(Rect::new(Vec2::ZERO, vec2(width, STRIP)));
        let legend = Paragraph::new("{choose} Play  {back} Title", width, prompts);
        let end = width - 11.0 - legend.size().x;
        legend.draw(&mut pen, vec2(end, 9.0), MIST);
        let heading = format!("{} · {}", self.number, self.title);
        pen.text(Font::Plain, &shortened(&heading, end - 16.0), vec2(12.0, 9.0), GOLD);
        let mut x = 11.0;
        for fact in &self.facts {
            if let Some(icon) = fact.icon {
                pen.centre(icon.still(), vec2(x + 6.0, 28.0), 1.0);
                x += 15.0;
            }
            if !fact.label.is_empty() {
                pen.text(Font::Plain, &fact.label, vec2(x, 24.0), MIST);
                x += Font::Plain.width(&fact.label) + 4.0;
            }
            // A value is drawn from its end, so it is measured first, with a pen that reaches nothing.
            x += fact.value.draw(&mut pen.fork().clipped(Rect::default()), CREAM, false);
            fact.value.draw(&mut pen.fork().at(vec2(x, 24.0)), CREAM, false);
            x += 9.0;
        }
    }
}

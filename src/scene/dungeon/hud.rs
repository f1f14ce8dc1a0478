//! What is written over a dungeon. Hearts and keys show near the middle, where the player is
//! looking, and only when they change.

use glam::{Vec2, vec2};

use crate::camera::Rect;
use crate::dungeon::{Happening, MOVES, View};
use crate::level::{Kind, ThingId};
use crate::play::Delve;
use crate::scene::art::{CREAM, INK, Sprite};
use crate::scene::hud::{Visit, draw_title};
use crate::scene::signs::{LINGERS, draw_bubble, words};
use crate::scene::things::LockArt;
use crate::scene::{Paragraph, Pen, Prompts, SCREEN};

/// Seconds.
const STAYS: f32 = 2.5;
/// From the middle of the screen to where the held lantern can swing.
const TO_LANTERN: f32 = 96.0;
const CONTROLS: &str = "{jump} jump   {flare} flare   {map} map   {view} view";

#[derive(Default)]
pub struct Hud {
    title: Visit,
    controls: Visit,
    hearts: Visit,
    finds: Visit,
    /// A line of news, which may hold prompts.
    news: (String, Visit),
    sign: (Option<ThingId>, Visit),
}

impl Hud {
    pub fn new(delve: &Delve) -> Self {
        let mut hud = Self::default();
        if delve.state.tick == 0 {
            (hud.title.seconds_left, hud.controls.seconds_left) = (STAYS, 3.0 * STAYS);
        }
        hud
    }

    /// Call it once a tick.
    pub fn observe(&mut self, Delve { dungeon, state, events, .. }: &Delve) {
        for event in events {
            match *event {
                Happening::Hurt { .. } => self.hearts.seconds_left = STAYS,
                Happening::TookKey(_) | Happening::TookRelic => self.finds.seconds_left = STAYS,
                _ => {}
            }
            if let Some(news) = news(*event, state.view) {
                (self.news.0, self.news.1.seconds_left) = (news, STAYS);
            }
        }
        let (position, is_on_foot) =
            (state.body.position, !matches!(state.view, View::Lookout(_) | View::Fly));
        if is_on_foot && self.news.1.seconds_left < 0.1 && state.lookout(dungeon).is_some() {
            (self.news.0, self.news.1.seconds_left) =
                ("{flare} Look through the spyglass".into(), 0.1);
        }
        let sign = dungeon.things_near(position, MOVES.reach.sign).find(|&(id, kind)| {
            matches!(kind, Kind::Sign(_))
                && state.around(dungeon).is_in_sight(position, dungeon.spot(id), f32::MAX)
        });
        if let Some((id, _)) = sign.filter(|_| is_on_foot) {
            (self.sign.0, self.sign.1.seconds_left) = (Some(id), LINGERS);
        }
        let all = [
            &mut self.title,
            &mut self.controls,
            &mut self.hearts,
            &mut self.finds,
            &mut self.news.1,
            &mut self.sign.1,
        ];
        all.into_iter().for_each(Visit::tick);
    }

    pub fn draw(&self, screen: &mut Pen, Delve { dungeon, state, .. }: &Delve, prompts: Prompts) {
        let mut pen = screen.fork().at(SCREEN / 2.0);
        if state.view != View::Chase {
            pen.fork().faded(0.6).fill(Rect::centred(Vec2::ZERO, Vec2::ONE), CREAM);
        }
        let heart =
            |slot| if slot < state.hearts { Sprite::IconHeart } else { Sprite::IconHeartEmpty };
        draw_icons(&mut pen, self.hearts, -20.0, (0..MOVES.harm.hearts).map(heart).collect());
        let keys = state.keys(dungeon).map(|colour| LockArt::of(colour).icon);
        let relics = std::iter::repeat_n(Sprite::IconRelic, state.relics(dungeon));
        draw_icons(&mut pen, self.finds, 18.0, keys.chain(relics).take(16).collect());
        draw_line(&mut pen, self.news.1, 58.0, &self.news.0, prompts);
        draw_line(&mut pen, self.controls, 78.0, CONTROLS, prompts);

        let title = &dungeon.level.about.title;
        if let Some(away) = self.title.offset(-32.0).filter(|_| !title.is_empty()) {
            draw_title(&mut pen.fork().at(Vec2::Y * (away - 72.0)), title, self.title.shown);
        }
        if let Some(text) =
            self.sign.0.and_then(|id| words(dungeon.kind(id))).filter(|_| self.sign.1.shown > 0.0)
        {
            let words = Paragraph::new(text, 220.0, prompts).cut_to(5);
            draw_bubble(pen.at(Vec2::Y * -30.0), &words, self.sign.1.shown, &[]);
        }
    }
}

fn news(event: Happening, view: View) -> Option<String> {
    Some(match (event, view) {
        (Happening::MetLock(colour), _) => format!("It needs the {} key", <&str>::from(colour)),
        (Happening::TookRelic, _) => "The relic is yours".into(),
        (Happening::Fainted, _) => "You wake where you came in".into(),
        (Happening::ChangedView, View::FirstPerson) => "First person".into(),
        (Happening::ChangedView, View::GridStep) => "Grid step: {up}{jump} leaps a drop".into(),
        (Happening::ChangedView, View::Chase) => "Chase".into(),
        (Happening::ChangedView, View::Lookout(_)) => "{up}{down} zoom   {flare} step back".into(),
        (Happening::ChangedView, View::Fly) => {
            "Fly: {lean_left}{lean_right} roll   {view} go back".into()
        }
        _ => return None,
    })
}

/// In a row, with its middle `down` from the pen's origin.
fn draw_icons(pen: &mut Pen, visit: Visit, down: f32, icons: Vec<Sprite>) {
    let Some(away) = visit.offset(6.0) else { return };
    let mut pen = pen.fork().faded(visit.shown).at(Vec2::Y * (down + away));
    for (slot, icon) in icons.iter().enumerate() {
        pen.centre(
            icon.still(),
            Vec2::X * 7.0 * (2.0 * slot as f32 + 1.0 - icons.len() as f32),
            1.0,
        );
    }
}

/// Centred, unless that would reach the lantern.
fn draw_line(pen: &mut Pen, visit: Visit, down: f32, text: &str, prompts: Prompts) {
    if visit.shown > 0.0 {
        let words = Paragraph::new(text, SCREEN.x / 2.0 + TO_LANTERN - 12.0, prompts);
        let centre = vec2((TO_LANTERN - words.size().x / 2.0).min(0.0), down);
        let area = Rect::new((centre - words.size() / 2.0).floor(), words.size());
        let mut pen = pen.fork().faded(visit.shown);
        pen.fork().faded(0.7).fill(area.grown(vec2(5.0, 4.0)), INK);
        words.draw(&mut pen, area.min, CREAM);
    }
}

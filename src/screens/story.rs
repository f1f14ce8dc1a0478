//! The opening, the ending and the credits.

use glam::{FloatExt, Vec2};

use super::controls::Nav;
use super::{Game, Screen};
use crate::campaign::{CAMPAIGN, Progress};
use crate::scene::art::{INK, Sprite};
use crate::scene::menus::{self, Backdrop, Line, Row, Value};
use crate::scene::{Pen, Prompts, SCREEN};
use crate::sound::{Cue, Tune};

const LETTERS_A_SECOND: f32 = 40.0;
/// Pixels a second.
const ROLLING: f32 = 20.0;
/// How quickly the view climbs the tree, per second.
const CLIMBING: f32 = 1.6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Opening,
    Ending,
    /// From the title, where the ending's picture would give it away.
    Credits,
    LastCredits,
}

pub struct Story {
    pub kind: Kind,
    page: usize,
    /// Since the page was turned to.
    seconds: f32,
    /// How far down the tree the opening's view is.
    down: f32,
    credits: Vec<Line>,
}

impl Story {
    pub fn new(kind: Kind) -> Self {
        let mut credits = vec![Line::Logo, Line::Gap];
        for credit in &CAMPAIGN.credits {
            credits.push(Line::Heading(credit.heading.clone()));
            credits.extend(credit.lines.iter().cloned().map(Line::Plain).chain([Line::Gap]));
        }
        credits.extend([Line::Gap, Line::Gap, Line::Gap, Line::Gap]);
        credits.push(Line::Heading("Thank you for playing".into()));
        let mut story = Self { kind, page: 0, seconds: -0.5, down: 0.0, credits };
        story.down = story.depth();
        story
    }

    /// The credits, which end on what the player has found.
    pub fn last_credits(progress: &Progress) -> Self {
        let (mut story, haul) = (Self::new(Kind::LastCredits), progress.haul());
        let found = [
            (Sprite::IconSeed, "Seeds", haul.seeds),
            (Sprite::IconFirefly, "Fireflies", haul.fireflies),
            (Sprite::IconRelic, "Relics", progress.relics_found()),
        ];
        let facts = found.map(|(icon, name, tally)| Row::fact(icon, name, Value::tally(tally)));
        story.credits.extend([Line::Gap].into_iter().chain(facts.map(Line::Fact)));
        story
    }

    pub fn update(&mut self, seconds: f32) {
        self.seconds += seconds;
        self.down = self.depth().lerp(self.down, (-CLIMBING * seconds).exp());
    }

    /// Finishes the page if it is still appearing, or else turns it. False if there are no more.
    pub fn turn_page(&mut self) -> bool {
        let length = match self.pages().get(self.page) {
            Some(text) => text.chars().count() as f32 / LETTERS_A_SECOND,
            None => self.roll_length() / ROLLING,
        };
        if self.seconds < length {
            self.seconds = length + 0.1;
        } else if self.page + 1 < self.pages().len() {
            (self.page, self.seconds) = (self.page + 1, 0.0);
        } else {
            return false;
        }
        true
    }

    pub fn draw(&self, pen: &mut Pen, age: f32, prompts: Prompts) {
        let backdrop = match self.kind {
            Kind::Opening => Backdrop::Tree(self.down),
            Kind::Credits => Backdrop::Title,
            Kind::Ending | Kind::LastCredits => Backdrop::Ending,
        };
        // The ending's picture is raised, so that the caption does not hide the hero.
        let raised = if self.kind == Kind::Ending { 16.0 } else { 0.0 };
        backdrop.draw(&mut pen.fork().at(Vec2::NEG_Y * raised), age);
        if self.kind == Kind::Opening {
            let mut pen = pen.fork().at(Vec2::NEG_Y * self.down);
            pen.stand(Sprite::HeroIdle.looped(age), CAMPAIGN.stops[0].node, 1.0);
        }
        if let Some(text) = self.pages().get(self.page) {
            return menus::caption(pen, text, (self.seconds * LETTERS_A_SECOND) as usize, age);
        }
        pen.fork().faded(0.72).wash(INK);
        menus::roll(pen, &self.credits, (self.seconds * ROLLING + 70.0).min(self.roll_length()));
        menus::legend(pen, "{back} Title", prompts);
    }

    pub fn tune(&self) -> Tune {
        match self.kind {
            Kind::Opening | Kind::Credits => Tune::Title,
            Kind::Ending | Kind::LastCredits => Tune::Ending,
        }
    }

    fn pages(&self) -> &'static [String] {
        match self.kind {
            Kind::Opening => &CAMPAIGN.opening,
            Kind::Ending => &CAMPAIGN.ending,
            Kind::Credits | Kind::LastCredits => &[],
        }
    }

    /// From the roots on the first page to the crown on the last but one.
    fn depth(&self) -> f32 {
        let climbed = self.page as f32 / (CAMPAIGN.opening.len() - 2) as f32;
        (Backdrop::depth() + 38.0) * (1.0 - climbed).max(0.0)
    }

    /// How far the credits rise before they come to rest.
    fn roll_length(&self) -> f32 {
        menus::roll_height(&self.credits) + SCREEN.y / 3.0
    }
}

impl Game {
    pub(super) fn navigate_story(&mut self, nav: Nav) {
        let Screen::Story(story) = &mut self.screen else { return };
        let is_over = match nav {
            Nav::Choose => !story.turn_page(),
            Nav::Back => true,
            _ => return,
        };
        match story.kind {
            _ if !is_over => {}
            Kind::Opening => self.play_stop(0, None),
            Kind::Ending => self.go(Screen::Story(Story::last_credits(&self.profile.progress))),
            Kind::Credits | Kind::LastCredits => self.go(Screen::Title),
        }
        self.sound(Cue::MenuMove);
    }
}

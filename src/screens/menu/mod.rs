//! The menus: a stack of pages over the screen, each a list of things to do.

mod browser;
mod choices;
mod options;
mod pages;

use glam::{FloatExt, Vec2};

pub use pages::{best_label, in_brief};

use super::controls::Nav;
use super::options::Group;
use super::{Action, Game, Gameplay, Scheme};
use crate::level::Mode;
use crate::problem::Problem;
use crate::scene::art::INK;
use crate::scene::menus::{self, Card, Row, Style, Value};
use crate::scene::{Pen, Prompts};
use crate::sound::Cue;
use browser::Listing;
use choices::Choice;

/// Whether this build can hear pads.
const HAS_PADS: bool = cfg!(any(feature = "gamepad", not(target_os = "linux")));
/// How quickly the highlight slides to the cursor, per second.
const SLIDING: f32 = 28.0;
/// Seconds between one of the results and the next.
const REVEALING: f32 = 0.14;
/// The results take no choice for this long, since someone may still be pressing jump.
const GRACE: f32 = 0.35;
/// Seconds that a rebinding waits, since a pad has no button to spare for cancelling it.
const LISTENING: f32 = 5.0;

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(test, derive(strum::IntoStaticStr, strum::VariantNames))]
pub enum Page {
    Title,
    StartOver,
    /// For a stop that was left at a checkpoint.
    Resume(usize),
    Pause,
    Results,
    Options,
    Knobs(Group),
    Bindings(Scheme),
    /// The playground, and the player's own levels.
    Levels(Listing),
    Folder(Listing),
    Problem(Problem),
}

pub struct Menu {
    pub page: Page,
    cursor: usize,
    /// The first row in view.
    top: usize,
    highlight: f32,
    age: f32,
    is_at_right: bool,
    /// The action that the next press is for, and the seconds left to make it.
    listening: Option<(Action, f32)>,
}

/// A row, and what choosing it does.
struct Item {
    row: Row,
    hint: String,
    choice: Choice,
}

/// What a page holds.
#[derive(Default)]
struct Contents {
    style: Style,
    heading: String,
    words: String,
    facts: Vec<Row>,
    items: Vec<Item>,
}

impl Item {
    fn new(label: impl Into<String>, choice: Choice) -> Self {
        let value = if matches!(choice, Choice::Open(_) | Choice::Browse(_)) {
            Value::More
        } else {
            Value::None
        };
        Self { row: Row::new(label, value), hint: String::new(), choice }
    }

    fn showing(self, value: Value) -> Self {
        Self { row: Row { value, ..self.row }, ..self }
    }

    fn hinted(self, hint: impl Into<String>) -> Self {
        Self { hint: hint.into(), ..self }
    }
}

impl Menu {
    pub fn new(page: Page) -> Self {
        Self {
            page,
            cursor: 0,
            top: 0,
            highlight: 0.0,
            age: 0.0,
            is_at_right: false,
            listening: None,
        }
    }

    fn move_to(&mut self, row: usize) {
        self.cursor = row;
        self.top = self.top.clamp((row + 1).saturating_sub(Card::MOST_ROWS), row);
    }

    /// A page can lose a row while it is open, as the pause does when its level is reloaded.
    fn cursor_among(&self, items: &[Item]) -> usize {
        self.cursor.min(items.len().saturating_sub(1))
    }

    fn facts_shown(&self) -> usize {
        if self.page == Page::Results { (self.age / REVEALING) as usize } else { usize::MAX }
    }

    fn card(&self, Contents { style, heading, words, facts, items }: Contents) -> Card {
        let cursor = self.cursor_among(&items);
        let hint = match self.listening {
            Some((_, left)) => Some(format!(
                "Press one to add it, or to take it off.\nTo cancel, wait {} s or press Esc.",
                left.ceil()
            )),
            None if items.iter().all(|item| item.hint.is_empty()) => None,
            None => items.get(cursor).map(|item| item.hint.clone()),
        };
        let last_row = items.len() as f32 - 1.0;
        let rows = items.into_iter().map(|item| item.row).collect();
        let Self { top, age: seconds, is_at_right, .. } = *self;
        let highlight = self.highlight.min(last_row);
        let facts_shown = self.facts_shown();
        Card {
            style,
            is_at_right,
            heading,
            words,
            facts,
            facts_shown,
            rows,
            cursor,
            highlight,
            top,
            hint,
            seconds,
        }
    }
}

impl Game {
    /// Takes the buttons from the heroes, and opens `page` on the side where the first is not.
    pub(super) fn open_over_level(&mut self, page: Page) {
        self.in_level(Gameplay::release_all);
        let is_at_right = self.gameplay().is_some_and(|Gameplay { platformer, .. }| {
            let feet = platformer.play.feet(0, 1.0);
            let mut panes = platformer.play.camera.panes(1.0);
            panes.any(|pane| pane.shows(0) && feet.x < pane.view.centre().x)
        });
        self.menus.push(Menu { is_at_right, ..Menu::new(page) });
    }

    pub(super) fn update_menu(&mut self, seconds: f32) {
        let Some(menu) = self.menus.last_mut() else { return };
        let revealed = menu.facts_shown();
        menu.age += seconds;
        menu.highlight = (menu.cursor as f32).lerp(menu.highlight, (-SLIDING * seconds).exp());
        if let Some((_, left)) = &mut menu.listening {
            (*left, self.untouched) = (*left - seconds, 0.0);
            menu.listening.take_if(|(_, left)| *left <= 0.0);
        }
        if menu.facts_shown() > revealed && self.card().is_some_and(|it| revealed < it.facts.len())
        {
            self.sound(Cue::Seed);
        }
    }

    pub(super) fn navigate_menu(&mut self, nav: Nav) {
        let Some(mut items) = self.menus.last().map(|menu| self.contents(menu).items) else {
            return;
        };
        let Some(menu) = self.menus.last_mut().filter(|it| it.listening.is_none()) else { return };
        let (cursor, count) = (menu.cursor_among(&items), items.len());
        menu.move_to(cursor);
        match (nav, items.swap_remove(cursor).choice) {
            _ if menu.page == Page::Results && menu.age < GRACE => {}
            (Nav::Up, _) => self.move_cursor((cursor + count - 1) % count),
            (Nav::Down, _) => self.move_cursor((cursor + 1) % count),
            (Nav::Left, Choice::Turn(knob)) => self.turn(knob, -1),
            (Nav::Right | Nav::Choose, Choice::Turn(knob)) => self.turn(knob, 1),
            // A long list goes a page at a time.
            (Nav::Left | Nav::Right, _) if count <= Card::MOST_ROWS => {}
            (Nav::Left, _) => self.move_cursor(cursor.saturating_sub(Card::MOST_ROWS)),
            (Nav::Right, _) => self.move_cursor((cursor + Card::MOST_ROWS).min(count - 1)),
            (Nav::Choose, choice) => self.act(choice),
            (Nav::Back, _) if matches!(menu.page, Page::Title | Page::Results) => {}
            (Nav::Back, _) => self.act(Choice::Back),
        }
    }

    pub(super) fn point_at_menu(&mut self, point: Vec2) {
        let row = self.card().and_then(|card| card.row_at(point));
        row.into_iter().for_each(|row| self.move_cursor(row));
    }

    pub(super) fn click_menu(&mut self, point: Vec2) {
        let Some(card) = self.card() else { return };
        self.point_at_menu(point);
        match card.row_at(point).map(|row| &card.rows[row].value) {
            Some(Value::Slider(share, _)) if card.is_before(*share, point) => {
                self.navigate_menu(Nav::Left)
            }
            Some(_) => self.navigate_menu(Nav::Choose),
            // A click on a paused level may only be meant to bring the window to the front.
            None if card.area().contains(point) || card.style == Style::Side => {}
            None => self.navigate_menu(Nav::Back),
        }
    }

    pub(super) fn draw_menu(&self, pen: &mut Pen, prompts: Prompts) {
        let Some((menu, card)) = self.menus.last().zip(self.card()) else { return };
        match card.style {
            Style::Bare => menus::logo(pen, self.age),
            // Undimmed, so that a designer sees the level change as they save it.
            Style::Side => {}
            Style::Middle | Style::Wide => pen.fork().faded(0.5).wash(INK),
        }
        card.draw(pen, prompts);
        let legend = match (&menu.page, card.rows.get(menu.cursor).map(|row| &row.value)) {
            _ if menu.listening.is_some() => return,
            // The map's own legend is in that corner.
            (Page::Resume(_), _) => return,
            // A dungeon has room for no one else, and shows its own keys there.
            (Page::Pause, _) if self.mode() == Mode::Dungeon => return,
            (Page::Title | Page::Results, _) => "{choose} Choose",
            (Page::Pause, _) if self.gameplay().is_some_and(|it| !it.is_replay()) => match HAS_PADS
            {
                true => "Join or leave: {join_keys} or a pad's {join_pad}",
                false => "Second player: {join_keys}",
            },
            (_, Some(Value::Slider(..) | Value::Choice(_))) => "← → Change  {back} Back",
            _ => "{choose} Choose  {back} Back",
        };
        menus::legend(pen, legend, prompts);
    }

    /// The open page of a menu, as it looks.
    pub fn card(&self) -> Option<Card> {
        self.menus.last().map(|menu| menu.card(self.contents(menu)))
    }

    fn move_cursor(&mut self, row: usize) {
        if let Some(menu) =
            self.menus.last_mut().filter(|it| it.cursor != row && it.listening.is_none())
        {
            menu.move_to(row);
            self.sound(Cue::MenuMove);
        }
    }
}

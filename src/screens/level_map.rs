//! The level map, on which the hero hops from level to level.

use glam::{FloatExt, Vec2};

use super::controls::Nav;
use super::menu::{Menu, Page, best_label};
use super::{Game, Screen};
use crate::campaign::{CAMPAIGN, Progress};
use crate::scene::art::Sprite;
use crate::scene::menus::{Chart, Node, NodeLook, Row, Value, clock};
use crate::sound::Cue;

/// Seconds.
const HOP: f32 = 0.4;
const HOP_HEIGHT: f32 = 16.0;
/// How quickly the view catches up, per second.
const FOLLOWING: f32 = 7.0;
/// How near a click must be to a node.
const REACH: f32 = 14.0;

pub struct LevelMap {
    pub stop: usize,
    /// Where the hop began, and the share of it that is done. Below 0 it has yet to start.
    from: Vec2,
    hopped: f32,
    down: f32,
}

impl LevelMap {
    pub fn new(stop: usize) -> Self {
        let from = CAMPAIGN.stops[stop].node;
        Self { stop, from, hopped: 1.0, down: Chart::framing(from) }
    }

    /// Opens on the finished `stop`, and then the hero goes on to the next.
    pub fn onward(stop: usize) -> Self {
        Self { stop: stop + 1, hopped: -1.5, ..Self::new(stop) }
    }

    pub fn hop_to(&mut self, stop: usize) {
        (self.from, self.hopped, self.stop) = (self.hero(), 0.0, stop);
    }

    pub fn update(&mut self, seconds: f32) {
        self.hopped = (self.hopped + seconds / HOP).min(1.0);
        let goal = Chart::framing(if self.hopped < 0.0 { self.from } else { self.node() });
        self.down = goal.lerp(self.down, (-FOLLOWING * seconds).exp());
    }

    pub fn stop_at(&self, point: Vec2) -> Option<usize> {
        let place = point + Vec2::Y * self.down;
        CAMPAIGN.stops.iter().position(|stop| stop.node.distance(place) < REACH)
    }

    pub fn chart(&self, progress: &Progress, seconds: f32) -> Chart {
        let sprite = match self.hopped {
            0.0..0.4 => Sprite::HeroRise,
            0.4..1.0 => Sprite::HeroFall,
            _ => Sprite::HeroIdle,
        };
        Chart {
            nodes: nodes(progress),
            down: self.down,
            hero: self.hero(),
            sprite,
            facing: if self.node().x < self.from.x { -1.0 } else { 1.0 },
            number: self.stop + 1,
            title: &CAMPAIGN.stops[self.stop].title,
            facts: self.facts(progress),
            totals: totals(progress),
            seconds,
        }
    }

    fn node(&self) -> Vec2 {
        CAMPAIGN.stops[self.stop].node
    }

    fn hero(&self) -> Vec2 {
        let share = self.hopped.max(0.0);
        self.from.lerp(self.node(), share) - Vec2::Y * HOP_HEIGHT * 4.0 * share * (1.0 - share)
    }

    fn facts(&self, progress: &Progress) -> Vec<Row> {
        let stop = &CAMPAIGN.stops[self.stop];
        let Some(record) = progress.record(stop) else {
            return vec![Row::new("Not yet explored", Value::None)];
        };
        let haul = record.haul();
        let mut facts = vec![
            Row::fact(Sprite::IconSeed, "", Value::tally(haul.seeds)),
            Row::new("", Value::Fireflies(haul.fireflies)),
        ];
        // There is room for two. The results show the others.
        facts.extend(
            record.best.iter().take(2).map(|(&category, &ticks)| {
                Row::new(best_label(category), Value::Text(clock(ticks)))
            }),
        );
        if !record.is_finished() && record.bookmark.is_some() {
            facts.push(Row::new("Left at a checkpoint", Value::None));
        }
        facts
    }
}

impl Game {
    pub(super) fn navigate_map(&mut self, nav: Nav) {
        let Screen::Map(LevelMap { stop, .. }) = self.screen else { return };
        match nav {
            Nav::Up | Nav::Left => {
                stop.checked_sub(1).into_iter().for_each(|it| self.pick_stop(it))
            }
            Nav::Down | Nav::Right => self.pick_stop(stop + 1),
            Nav::Choose => self.pick_stop(stop),
            Nav::Back => {
                self.sound(Cue::MenuBack);
                self.go(Screen::Title);
            }
        }
    }

    /// Moves the hero to `stop` on the map, or plays it if they are there already.
    pub(super) fn pick_stop(&mut self, stop: usize) {
        let Screen::Map(level_map) = &mut self.screen else { return };
        if stop > self.profile.progress.frontier() {
            return self.sound(Cue::MenuDenied);
        }
        if stop != level_map.stop {
            level_map.hop_to(stop);
            return self.sound(Cue::MenuMove);
        }
        self.sound(Cue::MenuConfirm);
        match self.profile.progress.bookmark(&CAMPAIGN.stops[stop]) {
            Some(_) => self.menus.push(Menu::new(Page::Resume(stop))),
            None => self.play_stop(stop, None),
        }
    }
}

fn nodes(progress: &Progress) -> Vec<Node> {
    let frontier = progress.frontier();
    let nodes = CAMPAIGN.stops.iter().enumerate().flat_map(|(number, stop)| {
        let look = match progress.record(stop).filter(|record| record.is_finished()) {
            Some(record) if record.haul().missing() == 0 => NodeLook::Perfect,
            Some(_) => NodeLook::Done,
            None if number <= frontier => NodeLook::Open,
            None => NodeLook::Locked,
        };
        let dungeon = stop.dungeon.as_ref().map(|dungeon| Node {
            place: dungeon.node,
            look: if progress.has_relic(stop) { NodeLook::Relic } else { NodeLook::Dungeon },
        });
        dungeon.into_iter().chain([Node { place: stop.node, look }])
    });
    nodes.collect()
}

fn totals(progress: &Progress) -> Vec<Row> {
    let haul = progress.haul();
    let counts = [
        (Sprite::IconSeed, haul.seeds),
        (Sprite::IconFirefly, haul.fireflies),
        (Sprite::IconRelic, progress.relics_found()),
    ];
    counts.map(|(icon, tally)| Row::fact(icon, "", Value::Text(tally.found.to_string()))).into()
}

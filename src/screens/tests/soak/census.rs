//! Counts the frames spent in each part of the game, to show that none was left out.

use std::collections::BTreeMap;
use std::fmt;

use strum::VariantNames;

use super::*;

/// Besides each level, each dungeon and each page.
#[rustfmt::skip]
const OTHERS: [&str; 19] = [
    "title", "level map", "story Opening", "story Ending", "story Credits", "story LastCredits",
    "1 playing", "2 playing", "3 playing", "4 playing", "split screen", "overlay", "frozen", "ghost",
    "watching", "recording", "reloads", "broken saves", "frames painted",
];

#[derive(Default)]
pub struct Census(BTreeMap<String, u32>);

impl Census {
    pub fn add(&mut self, what: &str) {
        *self.0.entry(what.into()).or_default() += 1;
    }

    pub fn count(&mut self, game: &Game) {
        self.add("all frames");
        match game.page() {
            Some(page @ (Page::Knobs(_) | Page::Bindings(_))) => {
                self.add(&format!("page {page:?}"))
            }
            Some(page) => self.add(&format!("page {}", <&str>::from(page))),
            None => {}
        }
        match &game.screen {
            Screen::Title => self.add("title"),
            Screen::Map(_) => self.add("level map"),
            Screen::Story(story) => self.add(&format!("story {:?}", story.kind)),
            Screen::Level(gameplay) if game.is_playing() => self.count_play(game, gameplay),
            Screen::Level(_) => {}
        }
    }

    pub fn missed(&self) -> Vec<String> {
        let dungeons = CAMPAIGN.stops.iter().filter_map(|stop| stop.dungeon.as_ref());
        let pages = Page::VARIANTS.iter().filter(|page| !["Knobs", "Bindings"].contains(page));
        let mut all = level::shipped();
        all.extend(dungeons.map(|dungeon| format!("{}, by its door", dungeon.level)));
        all.extend(pages.map(|page| format!("page {page}")));
        all.extend(Group::iter().map(|group| format!("page Knobs({group:?})")));
        all.extend(Scheme::iter().map(|scheme| format!("page Bindings({scheme:?})")));
        all.extend(OTHERS.map(String::from));
        all.retain(|what| !self.0.contains_key(what));
        all
    }

    fn count_play(&mut self, game: &Game, gameplay: &Gameplay) {
        let name = |level: &Level| level.source.path.file_stem().unwrap().display().to_string();
        let Gameplay { platformer, tools, .. } = gameplay;
        match gameplay.dungeon.as_ref().filter(|_| gameplay.doorway.is_some()) {
            Some(it) => self.add(&format!("{}, by its door", name(&it.delve.dungeon.level))),
            None => self.add(&name(platformer.play.level())),
        }
        let present = game.controls.seats.present().into_iter().filter(|&present| present);
        self.add(&format!("{} playing", present.count()));
        let states = [
            ("split screen", platformer.play.camera.panes(1.0).count() > 1),
            ("overlay", tools.is_showing()),
            ("frozen", tools.frozen),
            ("ghost", platformer.play.ghost.is_some()),
            ("watching", gameplay.is_replay()),
            ("recording", platformer.recorder.is_some()),
        ];
        states.into_iter().filter(|(_, holds)| *holds).for_each(|(what, _)| self.add(what));
    }
}

impl fmt::Display for Census {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|(what, count)| writeln!(f, "{count:>8} {what}"))
    }
}

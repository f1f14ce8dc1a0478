//! What is on each page.

use super::deeds::Deed;
use super::{Contents, Item, Menu, Page, settings};
use crate::campaign::{CAMPAIGN, Category};
use crate::platformer::Tally;
use crate::play::Delve;
use crate::problem::Problem;
use crate::scene::art::Sprite;
use crate::scene::menus::{Row, Style, Value, clock};
use crate::screens::{Game, Outing};

impl Game {
    pub(super) fn contents(&self, menu: &Menu) -> Contents {
        let progress = &self.profile.progress;
        match &menu.page {
            Page::Title => Contents { style: Style::Bare, ..Contents::of("", self.title_items()) },
            Page::StartOver => Contents {
                words: "Everything that you have found, and your best times, will be forgotten."
                    .into(),
                ..Contents::of(
                    "Start over?",
                    [
                        Item::new("No, keep my game", Deed::Back),
                        Item::new("Yes, start over", Deed::Begin),
                    ],
                )
            },
            &Page::Resume(number) => {
                let stop = &CAMPAIGN.stops[number];
                let bookmark = progress.bookmark(stop).cloned();
                let time = Value::Aside(clock(bookmark.as_ref().map_or(0, |it| it.ticks)));
                let items = [
                    Item::new("From the checkpoint", Deed::PlayStop(number, bookmark))
                        .showing(time),
                    Item::new("From the start", Deed::PlayStop(number, None)),
                ];
                Contents::of(&stop.title, items)
            }
            Page::Pause => self.outing().map(|outing| self.pause_page(outing)).unwrap_or_default(),
            Page::Results => self.outing().map(|outing| self.results(outing)).unwrap_or_default(),
            Page::Options => settings::groups(self.outing().is_none() && progress.is_begun()),
            &Page::Knobs(group) => settings::knobs(group, self.options.clone()),
            &Page::Bindings(scheme) => settings::bindings(scheme, &self.options.bindings, menu),
            Page::Levels(listing) => listing.levels_page(progress.recent()),
            Page::Folder(listing) => listing.folder_page(),
            Page::Problem(problem) => Contents {
                style: Style::Wide,
                words: format!("{}\n{}.", in_brief(problem), problem.remedy),
                ..Contents::of("Something is amiss", [Item::new("Go on", Deed::Back)])
            },
        }
    }

    fn title_items(&self) -> Vec<Item> {
        let mut items = match self.profile.progress.is_begun() {
            true => {
                vec![Item::new("Continue", Deed::CarryOn), Item::new("Level map", Deed::ShowMap)]
            }
            false => vec![Item::new("Begin", Deed::Begin)],
        };
        items.extend([
            Item::new("More levels", Deed::ShowLevels),
            Item::new("Options", Deed::Open(Page::Options)),
            Item::new("Credits", Deed::ShowCredits),
            Item::new("Quit", Deed::Quit),
        ]);
        items
    }

    fn pause_page(&self, outing: &Outing) -> Contents {
        let (state, is_live) = (&outing.session.play.state, !outing.is_replay());
        let can_retry = is_live && state.changes.checkpoint.is_some() && state.finished.is_none();
        let items = [
            Some(Item::new("Resume", Deed::Back)),
            outing.doorway.is_some().then(|| Item::new("Leave the dungeon", Deed::Surface)),
            (can_retry && outing.descent.is_none())
                .then(|| Item::new("Back to checkpoint", Deed::Retry)),
            Some(Item::new("Restart level", Deed::Restart)),
            is_live.then(|| Item::new("Options", Deed::Open(Page::Options))),
            Some(self.way_out(outing, "Level map")),
        ];
        let facts = facts(outing);
        Contents {
            style: Style::Side,
            facts,
            ..Contents::of("Paused", items.into_iter().flatten())
        }
    }

    fn results(&self, outing: &Outing) -> Contents {
        let mut facts = facts(outing);
        facts.push(Row::fact(
            Sprite::IconSkull,
            "Tumbles",
            Value::Text(outing.deaths().to_string()),
        ));
        if let Some(run) = &outing.run
            && let Some(record) = self.profile.progress.record(run.stop())
            && let Some(&best) = record.best.get(&run.category)
        {
            let value = if run.broke_record {
                Value::Feat("New!".into())
            } else {
                Value::Text(clock(best))
            };
            facts.insert(1, Row::fact(Sprite::IconGhost, best_label(run.category), value));
        }
        let mut items = [self.way_out(outing, "Onward"), Item::new("Play again", Deed::Restart)];
        if outing.run.is_none() {
            items.reverse();
        }
        Contents { style: Style::Side, facts, ..Contents::of("Level complete", items) }
    }

    fn way_out(&self, outing: &Outing, in_campaign: &str) -> Item {
        let label = match outing.run {
            Some(_) => in_campaign,
            None if self.has_title => "Back to the title",
            None => "Quit",
        };
        Item::new(label, Deed::Leave)
    }
}

impl Contents {
    pub(super) fn of(heading: impl Into<String>, items: impl IntoIterator<Item = Item>) -> Self {
        Self { heading: heading.into(), items: items.into_iter().collect(), ..Self::default() }
    }
}

fn facts(outing: &Outing) -> Vec<Row> {
    let time = Row::fact(Sprite::IconClock, "Time", Value::Text(clock(outing.ticks())));
    if let Some(Delve { dungeon, state, .. }) = outing.descent.as_ref().map(|it| &it.delve) {
        let relics = Tally { found: state.relics(dungeon), of: dungeon.relics() };
        return vec![time, Row::fact(Sprite::IconRelic, "Relics", Value::tally(relics))];
    }
    let play = &outing.session.play;
    let haul = play.course.haul(&play.state.changes);
    vec![
        time,
        Row::fact(Sprite::IconSeed, "Seeds", Value::tally(haul.seeds)),
        Row::fact(Sprite::IconFirefly, "Fireflies", Value::Fireflies(haul.fireflies)),
    ]
}

pub fn best_label(category: Category) -> &'static str {
    match category {
        Category::Solo => "Best",
        Category::Coop => "Co-op",
        Category::Assisted => "Assisted",
        Category::AssistedCoop => "Co-op, aided",
    }
}

/// The file's name, the place and the cause. The screen has no room for a whole path.
pub fn in_brief(problem: &Problem) -> String {
    let name = problem.file.file_name().unwrap_or_default().display();
    format!("{name}{}: {}.", problem.place, problem.cause)
}

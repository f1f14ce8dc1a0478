//! What is on each page.

use super::choices::Choice;
use super::{Contents, Item, Menu, Page, options};
use crate::campaign::{CAMPAIGN, Category};
use crate::platformer::Tally;
use crate::play::Delve;
use crate::problem::Problem;
use crate::scene::art::Sprite;
use crate::scene::menus::{Row, Style, Value, clock};
use crate::screens::{Game, Gameplay};

/// Bytes: about four lines of the page.
const LONGEST_CAUSE: usize = 180;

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
                        Item::new("No, keep my game", Choice::Back),
                        Item::new("Yes, start over", Choice::Begin),
                    ],
                )
            },
            &Page::Resume(number) => {
                let stop = &CAMPAIGN.stops[number];
                let bookmark = progress.bookmark(stop).cloned();
                let time = Value::Aside(clock(bookmark.as_ref().map_or(0, |it| it.ticks)));
                let items = [
                    Item::new("From the checkpoint", Choice::PlayStop(number, bookmark))
                        .showing(time),
                    Item::new("From the start", Choice::PlayStop(number, None)),
                ];
                Contents::of(&stop.title, items)
            }
            Page::Pause => self.gameplay().map_or_default(|gameplay| self.pause_page(gameplay)),
            Page::Results => self.gameplay().map_or_default(|gameplay| self.results(gameplay)),
            Page::Options => options::groups(self.gameplay().is_none() && progress.is_begun()),
            &Page::Knobs(group) => options::knobs(group, self.options.clone()),
            &Page::Bindings(scheme) => options::bindings(scheme, &self.options.bindings, menu),
            Page::Levels(listing) => listing.levels_page(progress.recent()),
            Page::Folder(listing) => listing.folder_page(),
            Page::Problem(problem) => Contents {
                style: Style::Wide,
                words: format!("{}\n{}.", in_brief(problem), problem.remedy),
                ..Contents::of("Something is amiss", [Item::new("Go on", Choice::Back)])
            },
        }
    }

    fn title_items(&self) -> Vec<Item> {
        let mut items = match self.profile.progress.is_begun() {
            true => {
                vec![
                    Item::new("Continue", Choice::CarryOn),
                    Item::new("Level map", Choice::ShowMap),
                ]
            }
            false => vec![Item::new("Begin", Choice::Begin)],
        };
        items.extend([
            Item::new("More levels", Choice::ShowLevels),
            Item::new("Options", Choice::Open(Page::Options)),
            Item::new("Credits", Choice::ShowCredits),
            Item::new("Quit", Choice::Quit),
        ]);
        items
    }

    fn pause_page(&self, gameplay: &Gameplay) -> Contents {
        let (state, is_live) = (&gameplay.platformer.play.state, !gameplay.is_replay());
        let can_retry = is_live && state.changes.checkpoint.is_some() && state.finished.is_none();
        let items = [
            Some(Item::new("Resume", Choice::Back)),
            gameplay.doorway.is_some().then(|| Item::new("Leave the dungeon", Choice::Surface)),
            (can_retry && gameplay.dungeon.is_none())
                .then(|| Item::new("Back to checkpoint", Choice::Retry)),
            Some(Item::new("Restart level", Choice::Restart)),
            is_live.then(|| Item::new("Options", Choice::Open(Page::Options))),
            Some(self.way_out(gameplay, "Level map")),
        ];
        let facts = facts(gameplay);
        Contents {
            style: Style::Side,
            facts,
            ..Contents::of("Paused", items.into_iter().flatten())
        }
    }

    fn results(&self, gameplay: &Gameplay) -> Contents {
        let mut facts = facts(gameplay);
        facts.push(Row::fact(
            Sprite::IconSkull,
            "Tumbles",
            Value::Text(gameplay.deaths().to_string()),
        ));
        if let Some(run) = &gameplay.run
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
        let mut items =
            [self.way_out(gameplay, "Onward"), Item::new("Play again", Choice::Restart)];
        if gameplay.run.is_none() {
            items.reverse();
        }
        Contents { style: Style::Side, facts, ..Contents::of("Level complete", items) }
    }

    fn way_out(&self, gameplay: &Gameplay, in_campaign: &str) -> Item {
        let label = match gameplay.run {
            Some(_) => in_campaign,
            None if self.has_title => "Back to the title",
            None => "Quit",
        };
        Item::new(label, Choice::Leave)
    }
}

impl Contents {
    pub(super) fn of(heading: impl Into<String>, items: impl IntoIterator<Item = Item>) -> Self {
        Self { heading: heading.into(), items: items.into_iter().collect(), ..Self::default() }
    }
}

fn facts(gameplay: &Gameplay) -> Vec<Row> {
    let time = Row::fact(Sprite::IconClock, "Time", Value::Text(clock(gameplay.ticks())));
    if let Some(Delve { dungeon, state, .. }) = gameplay.dungeon.as_ref().map(|it| &it.delve) {
        let relics = Tally { found: state.relics(dungeon), of: dungeon.relics() };
        return vec![time, Row::fact(Sprite::IconRelic, "Relics", Value::tally(relics))];
    }
    let play = &gameplay.platformer.play;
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

/// The file's name, the place and the cause. The screen has no room for a whole path, and a long
/// cause would crowd out the remedy.
pub fn in_brief(problem: &Problem) -> String {
    let name = problem.file.file_name().unwrap_or_default().display();
    let cause = Vec::from_iter(problem.cause.split_whitespace()).join(" ");
    let shown = &cause[..cause.floor_char_boundary(LONGEST_CAUSE)];
    format!("{name}{}: {shown}{}", problem.place, if shown == cause { '.' } else { '…' })
}

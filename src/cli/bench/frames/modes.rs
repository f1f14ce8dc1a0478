//! The second half of the tour: each other way to play, from replays.

use std::path::Path;
use std::sync::Arc;

use strum::IntoEnumIterator;

use super::{Stopwatch, route, watching};
use crate::campaign::CAMPAIGN;
use crate::cli::bench::maps::{self, Recipe};
use crate::cli::bench::stroll;
use crate::dungeon::View;
use crate::input::{Button, Input};
use crate::level::{self, Kind, Level};
use crate::play::{CameraChoice, Delve, Resolution};
use crate::problem::Problems;
use crate::replay::Replay;
use crate::screens::{Command, Driver, Game, Gameplay, Key};

/// About how many frames of a replay are shown.
const SAMPLES: u32 = 400;
/// Ticks of turning and walking in each view of a dungeon.
const WANDERING: u32 = 600;

type Setting = fn(&mut Game);

/// A name, a shipped replay, and what to change before it starts.
const MODES: [(&str, &str, Setting); 11] = [
    ("playground", "playground", |_| {}),
    ("co-op, two players", "co-op/roots-2", |_| {}),
    ("co-op, four panes", "co-op/four-panes", |_| {}),
    ("pixel-locked", "roots-3", |game| game.options.pixel_locked = true),
    ("overlay", "roots-3", overlay),
    ("overlay, four panes", "co-op/four-panes", overlay),
    ("canopy-dungeon", "canopy-dungeon.all", |_| {}),
    ("trunk-dungeon", "trunk-dungeon.all", |_| {}),
    ("roots-dungeon", "roots-dungeon.all", |_| {}),
    ("overlay, dungeon", "roots-dungeon", overlay),
    ("overlay, dungeon, 1280x720", "roots-dungeon", |game| {
        game.options.dungeon.resolution = Resolution::High;
        overlay(game);
    }),
];

fn overlay(game: &mut Game) {
    game.obey(Command::Overlay);
}

pub async fn tour(stopwatch: &mut Stopwatch<'_>, scratch: &Path) -> Result<(), Problems> {
    for (name, replay, setting) in MODES {
        let (replay, map) = route(replay)?;
        sample(stopwatch, name, Arc::new(level::load(&map)?), replay, setting).await?;
    }
    doors(stopwatch).await?;
    views(stopwatch).await?;
    // Last, since the memory that they take is no part of the shipped game's.
    large_maps(stopwatch, scratch).await
}

/// Shows frames from all along `replay`.
async fn sample(
    stopwatch: &mut Stopwatch<'_>,
    name: &str,
    level: Arc<Level>,
    replay: Replay,
    setting: Setting,
) -> Result<(), Problems> {
    // A replay that runs out closes the window.
    let ticks = replay.ticks() - 1;
    let mut game = watching(level, replay)?;
    setting(&mut game);
    Ok(stopwatch.skim(name, &mut game, ticks, (ticks / SAMPLES).max(1)).await?)
}

async fn large_maps(stopwatch: &mut Stopwatch<'_>, scratch: &Path) -> Result<(), Problems> {
    maps::write_art(scratch)?;
    for recipe in Recipe::ALL {
        let with_overlay = format!("{} map, overlay", recipe.name);
        if stopwatch.wants(&with_overlay) {
            let level = Arc::new(level::load(&recipe.write(scratch)?)?);
            let (name, replay) = (format!("{} map", recipe.name), stroll::through(&level));
            sample(stopwatch, &name, level.clone(), replay.clone(), |_| {}).await?;
            sample(stopwatch, &with_overlay, level, replay, overlay).await?;
        }
    }
    Ok(())
}

/// Pauses at each door of the campaign, goes in, and opens the dungeon's map.
async fn doors(stopwatch: &mut Stopwatch<'_>) -> Result<(), Problems> {
    for stop in CAMPAIGN.stops.iter().filter(|stop| stop.dungeon.is_some()) {
        let mut gameplay =
            Gameplay::new(Arc::new(stop.load()), CameraChoice::default(), Driver::people(1))?;
        let play = &mut gameplay.platformer.play;
        let course = play.course.clone();
        let doors = course.things().filter(|(_, kind)| matches!(kind, Kind::Door(_)));
        doors.for_each(|(door, _)| play.teleport(0, course.home(door).foot()));
        let mut game = Game::from(gameplay);
        (0..60).for_each(|_| stopwatch.skip(&mut game));
        let steps = [
            (Key::Escape, "pause", 60),
            (Key::Escape, "pause", 10),
            (Key::Up, "entering a dungeon", 70),
            (Key::Tab, "dungeon map", 70),
            (Key::Escape, "pause, dungeon", 70),
        ];
        for (key, name, frames) in steps {
            stopwatch.tap(&mut game, key);
            stopwatch.show(name, &mut game, frames).await?;
        }
    }
    Ok(())
}

/// Every view at every resolution, from the spyglass of the last dungeon.
async fn views(stopwatch: &mut Stopwatch<'_>) -> Result<(), Problems> {
    let (route, map) = route("roots-dungeon.all")?;
    let level = Arc::new(level::load(&map)?);
    for resolution in Resolution::iter() {
        for presses in 0..5 {
            let (mut replay, view) = to_spyglass(&level, &route, presses);
            let (view, lead_in) = (<&str>::from(view).replace('_', " "), replay.ticks());
            let wander = Input::from(Button::TurnRight | Button::Up);
            (0..WANDERING).for_each(|_| replay.record(&[wander]));
            let mut game = watching(level.clone(), replay)?;
            (game.options.dungeon.resolution, game.options.no_damage) = (resolution, true);
            (0..lead_in).for_each(|_| stopwatch.skip(&mut game));
            let name = format!("{view}, {}", <&str>::from(resolution));
            stopwatch.skim(&name, &mut game, WANDERING - 1, 4).await?;
        }
    }
    Ok(())
}

/// `route` as far as a spyglass, then some `presses` of the view button, and where they lead.
fn to_spyglass(level: &Arc<Level>, route: &Replay, presses: usize) -> (Replay, View) {
    let (mut delve, mut replay) = (Delve::new(level.clone()), Replay::default());
    delve.state.is_harmless = true;
    let mut inputs = route.inputs().map(|inputs| inputs[0]);
    let mut step = |delve: &mut Delve, input| {
        delve.step(input);
        replay.record(&[input]);
    };
    while delve.state.lookout(&delve.dungeon).is_none()
        && let Some(input) = inputs.next()
    {
        step(&mut delve, input);
    }
    let taps = [Input::default(), Button::View.into()].repeat(presses);
    taps.into_iter().for_each(|input| step(&mut delve, input));
    (replay, delve.state.view)
}

//! The second half of the tour: each other way to play, from replays.

use std::path::Path;
use std::sync::Arc;
use std::{iter, panic, thread};

use strum::IntoEnumIterator;

use super::{Stopwatch, route};
use crate::campaign::CAMPAIGN;
use crate::cli::bench::maps::{self, Recipe};
use crate::cli::bench::stroll;
use crate::input::{Button, Input};
use crate::level::{self, Kind, Level, Thing};
use crate::play::{CameraChoice, Delve, Resolution};
use crate::problem::Problems;
use crate::replay::Replay;
use crate::screens::{Command, Driver, Game, Gameplay, Key};

/// About how many frames of a replay are shown.
const SAMPLES: u32 = 300;
/// Ticks of turning and walking in each view of a dungeon.
const WANDERING: u32 = 604;

type Load<'a> = &'a (dyn Fn() -> Result<Arc<Level>, Problems> + Sync);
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
    doors(stopwatch).await?;
    for (name, replay, setting) in MODES {
        let (replay, map) = route(replay)?;
        sample(stopwatch, name, &|| Ok(level::load(&map)?.into()), replay, setting).await?;
    }
    views(stopwatch).await?;
    // Last, since the memory that they take is no part of the shipped game's.
    large_maps(stopwatch, scratch).await
}

/// Loads on a thread, as the game does. That decides what freed memory is used again.
fn start(load: Load, driver: Driver) -> Result<Gameplay, Problems> {
    let start = || Gameplay::new(load()?, CameraChoice::default(), driver);
    thread::scope(|scope| scope.spawn(start).join()).unwrap_or_else(|it| panic::resume_unwind(it))
}

/// Shows frames from all along `replay`.
async fn sample(
    stopwatch: &mut Stopwatch<'_>,
    name: &str,
    load: Load<'_>,
    replay: Replay,
    setting: Setting,
) -> Result<(), Problems> {
    if !stopwatch.wants(name) {
        return Ok(());
    }
    // A replay that runs out closes the window.
    let ticks = replay.ticks() - 1;
    let mut game = start(load, Driver::Replay(replay))?.into();
    setting(&mut game);
    Ok(stopwatch.skim(name, &mut game, ticks, (ticks / SAMPLES).max(1)).await?)
}

/// Pauses at each door of the campaign, goes in, and opens the dungeon's map.
async fn doors(stopwatch: &mut Stopwatch<'_>) -> Result<(), Problems> {
    for stop in CAMPAIGN.stops.iter().filter(|stop| stop.dungeon.is_some()) {
        let mut gameplay = start(&|| Ok(stop.load().into()), Driver::people(1))?;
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

/// Every view at every resolution. The hero starts at a spyglass, which stands where most is seen.
async fn views(stopwatch: &mut Stopwatch<'_>) -> Result<(), Problems> {
    let mut level = level::load(&level::locate("roots-dungeon")?)?;
    let spyglass = level.things.iter().find(|it| matches!(it.kind, Kind::Lookout(_))).cloned();
    level.things.retain(|thing| thing.kind != Kind::Spawn);
    level.things.extend(spyglass.map(|spyglass| Thing { kind: Kind::Spawn, ..spyglass }));
    let level = Arc::new(level);
    for resolution in Resolution::iter() {
        for presses in 0..5 {
            let taps = [Input::default(), Button::View.into()].repeat(presses);
            let mut delve = Delve::new(level.clone());
            taps.iter().for_each(|&tap| delve.step(tap));
            let view = <&str>::from(delve.state.view).replace('_', " ");

            let wander =
                iter::repeat_n(Input::from(Button::TurnRight | Button::Up), WANDERING as usize);
            let replay: Replay = taps.into_iter().chain(wander).map(|input| [input]).collect();
            let mut game = Game::from(start(&|| Ok(level.clone()), Driver::Replay(replay))?);
            (game.options.dungeon.resolution, game.options.no_damage) = (resolution, true);
            (0..2 * presses).for_each(|_| stopwatch.skip(&mut game));
            let name = format!("{view}, {}", <&str>::from(resolution));
            stopwatch.skim(&name, &mut game, WANDERING - 1, 3).await?;
        }
    }
    Ok(())
}

async fn large_maps(stopwatch: &mut Stopwatch<'_>, scratch: &Path) -> Result<(), Problems> {
    maps::write_art(scratch)?;
    for recipe in Recipe::ALL {
        let with_overlay = format!("{} map, overlay", recipe.name);
        if stopwatch.wants(&with_overlay) {
            let level = Arc::new(level::load(&recipe.write(scratch)?)?);
            let (name, replay) = (format!("{} map", recipe.name), stroll::through(&level));
            sample(stopwatch, &name, &|| Ok(level.clone()), replay.clone(), |_| {}).await?;
            sample(stopwatch, &with_overlay, &|| Ok(level.clone()), replay, overlay).await?;
        }
    }
    Ok(())
}

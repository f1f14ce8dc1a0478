//! An hour of random input, which must reach everything, never panic and not grow in memory.
//!
//! `SOAK_MINUTES` and `SOAK_SEED` set the length and the seed. It must run alone, since it weighs
//! the whole process: `cargo test --lib soak -- --ignored --nocapture`.

mod census;
mod designer;
mod monkey;
mod place;

use fastrand::Rng;
use peak_alloc::PeakAlloc;
use strum::IntoEnumIterator;

use super::*;
use crate::campaign::CAMPAIGN;
use crate::level::{self, Kind, ThingId};
use crate::paint;
use crate::picture::Picture;
use crate::screens::options::Group;
use census::Census;
use designer::Designer;
use place::{Place, move_to};

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

const MINUTE: u32 = 3600;
/// Bytes. New records, ghosts and recent files stay, and four bytes a frame would come to more.
const ALLOWED_GROWTH: usize = 400_000;
/// Bytes. Particles come and go.
const ALLOWED_GROWTH_IN_A_LEVEL: usize = 100_000;

struct Soak {
    game: Game,
    rng: Rng,
    designer: Designer,
    census: Census,
    picture: Picture,
}

#[test]
#[ignore = "takes most of a minute, and must run alone"]
fn an_hour_of_random_input_reaches_everything_with_no_panic_and_no_growth() {
    let setting = |name, usual| std::env::var(name).map_or(usual, |it| it.parse().unwrap());
    let (minutes, seed): (u32, u32) = (setting("SOAK_MINUTES", 60), setting("SOAK_SEED", 1));
    // From a save with times, a ghost and a checkpoint in it.
    let (home, game) = released::opened();
    let (rng, designer) = (Rng::with_seed(seed.into()), Designer::new(home.path()));
    let (census, picture) = Default::default();
    let mut soak = Soak { game, rng, designer, census, picture };

    // While it still has its ghost. Those of runs with `meddle` in them reach no exit.
    soak.visit(Place::Stop(0));
    let rounds = (minutes * MINUTE).div_ceil(Place::all().iter().map(Place::frames).sum()).max(2);
    let heaps: Vec<_> = (0..rounds).map(|_| soak.tour()).collect();
    println!("{}\nbytes at the title, after each round: {heaps:?}", soak.census);
    // The first round fills the caches.
    assert!(heaps[1..].iter().all(|&heap| heap < heaps[0] + ALLOWED_GROWTH));
    assert_eq!(soak.census.missed(), [""; 0]);

    // What a level gathers is let go with it, so the rounds would not show that.
    for name in ["canopy-1", "trunk-dungeon"] {
        let heaps = soak.stay(name, minutes * MINUTE / 20);
        println!("bytes in {name}, {} minutes apart: {heaps:?}", minutes / 20);
        assert!(heaps[1] < heaps[0] + ALLOWED_GROWTH_IN_A_LEVEL);
    }
    println!("bytes at the peak: {}", HEAP.peak_usage());

    let left = (soak.game.options.clone(), soak.game.profile.progress.clone());
    let game = soak.game.reopened(&home);
    assert_eq!(game.page(), Some(&Page::Title));
    assert_eq!((game.options, game.profile.progress), left);
}

impl Soak {
    /// Visits every place, and gives the size of the heap back at the title.
    fn tour(&mut self) -> usize {
        let mut places = Place::all();
        self.rng.shuffle(&mut places);
        places.into_iter().for_each(|place| self.visit(place));
        Place::Title.go(self);
        self.picture = Picture::default();
        HEAP.current_usage()
    }

    fn visit(&mut self, place: Place) {
        place.go(self);
        for _ in 0..place.frames() {
            let inputs = monkey::anything(&mut self.rng, &self.game);
            self.frame(inputs);
            self.meddle();
        }
    }

    /// Plays one level under the overlay, and gives the size of the heap before and after `frames`.
    fn stay(&mut self, name: &str, frames: u32) -> [usize; 2] {
        let mut level = level::load(&level::locate(name).unwrap()).unwrap();
        level.things.retain(|thing| !matches!(thing.kind, Kind::Exit));
        Place::Title.go(self);
        let visited = std::mem::replace(&mut self.game, game_on(level, Driver::people(2)));
        self.game.obey(Command::Overlay);
        let heaps = [MINUTE / 2, frames].map(|frames| {
            for _ in 0..frames {
                let inputs = monkey::moves(&mut self.rng, &self.game);
                self.frame(inputs);
            }
            // The raycaster's picture is as large as the last one that was asked for.
            self.picture = Picture::default();
            self.game.draw(1);
            HEAP.current_usage()
        });
        assert!(self.game.is_playing());
        self.game = visited;
        heaps
    }

    fn frame(&mut self, inputs: Vec<Input>) {
        let Self { game, rng, .. } = self;
        inputs.into_iter().for_each(|input| game.handle(input));
        // From a stall to a fast monitor. They come to a little over a sixtieth each.
        game.update(match rng.u32(..500) {
            0 => 2.0,
            1..20 => 0.0,
            _ => FRAME * (0.55 + rng.f64()),
        });
        game.take_requests();
        _ = (game.tune(), game.is_resting(), game.wants_mouse(), game.is_pixel_locked());
        self.census.count(game);
        // All that a window's size changes here is the scale: 1 for the least, and up to 12.
        if rng.u32(..100) == 0 {
            let scale = if rng.u32(..50) == 0 { rng.u32(3..=12) } else { rng.u32(1..=2) };
            paint::paint(&game.draw(scale), &mut self.picture);
            let [scene, painting, whole] =
                [1, 4, 50].map(|ms| Duration::from_millis(rng.u64(..ms)));
            game.note_frame(FrameTime { scene, painting, whole });
            self.census.add("frames painted");
        }
    }

    /// Now and then saves a file that is in use, or puts the hero beside something.
    fn meddle(&mut self) {
        let Self { game, rng, .. } = self;
        // Going to the editor pauses the game, so that is when most saves come.
        let saves = if game.page() == Some(&Page::Pause) { 12 } else { 1 };
        match rng.u32(..300) {
            roll if roll < saves && game.next.is_none() => {
                self.designer.edit(rng, game).inspect(|outcome| self.census.add(outcome));
            }
            298.. => game.in_level(|gameplay| {
                let level = match &gameplay.dungeon {
                    Some(dungeon) => &dungeon.delve.dungeon.level,
                    None => gameplay.platformer.play.level(),
                };
                // Else it would nearly always be a seed or a light.
                let wanted = [Some(Kind::Exit), Some(Kind::Checkpoint), None, None, None];
                let wanted = rng.choice(wanted).unwrap();
                let things = (0..).map(ThingId).zip(&level.things);
                let things = things.filter(|(_, it)| wanted.iter().all(|kind| it.kind == *kind));
                if let Some((id, _)) = rng.choice(Vec::from_iter(things)) {
                    move_to(gameplay, id);
                }
            }),
            _ => {}
        }
    }
}

//! `fernfall bench dungeon`: times the raycaster, and pictures any pose.

use std::num::NonZero;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Instant;

use anstream::println;
use glam::{UVec2, Vec2};

use crate::level::{self, Mode};
use crate::picture::{self, Picture};
use crate::play::Delve;
use crate::problem::{Problem, Problems};
use crate::raycast::{World, exact, fast};

const FRAMES_A_TURN: u32 = 180;
const LONGEST_SIDE: u32 = 8192;

#[derive(clap::Args)]
pub struct Raycaster {
    /// A dungeon's map file, or its name if it is shipped
    #[arg(long)]
    level: PathBuf,
    #[arg(long, value_name = "WxH", default_value = "320x180", value_parser = size)]
    size: UVec2,
    /// One for each core, unless given
    #[arg(long)]
    threads: Option<NonZero<u8>>,
    /// It turns on the spot, once in 180 frames
    #[arg(long, default_value = "180")]
    frames: NonZero<u32>,
    /// Write the last frame to this file
    #[arg(long, value_name = "PNG")]
    out: Option<PathBuf>,
    /// Stand at this column and row, not at the spawn; 3.5,7.5 is the middle of a cell
    #[arg(long, value_name = "X,Y", value_parser = place, allow_hyphen_values = true)]
    at: Option<Vec2>,
    /// Degrees clockwise from east in the first frame, not the map's own
    #[arg(long, value_parser = number, allow_negative_numbers = true)]
    facing: Option<f32>,
    /// Degrees upward
    #[arg(long, default_value = "0", value_parser = number, allow_negative_numbers = true)]
    pitch: f32,
    /// Use the plain renderer, which casts a ray for each pixel
    #[arg(long)]
    exact: bool,
}

impl Raycaster {
    pub fn run(self) -> Result<(), Problems> {
        let level = level::load(&level::locate(&self.level)?)?;
        if level.about.mode != Mode::Dungeon {
            let remedy = "Give the map the property \"mode\" with the value \"dungeon\"";
            return Err(Problem::error(&level.source.path, "is not a dungeon", remedy).into());
        }
        let mut delve = Delve::new(Arc::new(level));
        self.pose(&mut delve);
        let world = World::new(delve.dungeon.clone());
        let threads = self.threads.map_or(0, |threads| threads.get().into());
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
        let pool = pool.map_err(|cause| Problem::error("--threads", cause, "Ask for fewer"))?;

        let mut picture = Picture::new(self.size.x, self.size.y);
        let start = Instant::now();
        pool.install(|| {
            (0..self.frames.get())
                .for_each(|frame| self.draw(&world, &mut delve, frame, &mut picture))
        });
        let each = start.elapsed().as_secs_f64() / f64::from(self.frames.get());
        let (UVec2 { x, y }, threads) = (self.size, pool.current_num_threads());
        println!(
            "{x}x{y}, threads {threads}: {:.3} ms a frame, {:.0} a second",
            each * 1e3,
            each.recip()
        );
        self.out.map(|path| picture::save(&picture, &path)).transpose()?;
        Ok(())
    }

    /// Stands the player where they were asked for, or in the nearest room.
    fn pose(&self, delve: &mut Delve) {
        let (dungeon, body) = (&delve.dungeon, delve.state.body);
        let spot =
            self.at.map_or(body.position, |at| dungeon.plan.point(at * dungeon.level.cell_size));
        delve.state.place(dungeon, spot, self.facing.unwrap_or(body.yaw));
    }

    fn draw(&self, world: &World, delve: &mut Delve, frame: u32, picture: &mut Picture) {
        let mut rig = delve.rig();
        rig.root.yaw += (frame % FRAMES_A_TURN * 360 / FRAMES_A_TURN) as f32;
        rig.head.nod(self.pitch);
        delve.state.tick = frame;
        let shot = world.shot(&delve.state, &delve.state.body, rig.eye(), 1.0);
        (if self.exact { exact::draw } else { fast::draw })(world, &shot, picture);
    }
}

fn size(text: &str) -> Result<UVec2, String> {
    let side =
        |side: &str| side.trim().parse().ok().filter(|side| (1..=LONGEST_SIDE).contains(side));
    let sides =
        text.split_once(['x', 'X', '×']).and_then(|(width, height)| side(width).zip(side(height)));
    sides
        .map(UVec2::from)
        .ok_or(format!("write it as 1920x1080, with sides from 1 to {LONGEST_SIDE}"))
}

fn place(text: &str) -> Result<Vec2, String> {
    let (x, y) = text.split_once(',').ok_or("write it as 3.5,7.5")?;
    Ok(Vec2::new(number(x)?, number(y)?))
}

fn number(text: &str) -> Result<f32, String> {
    let number = text.trim().parse().ok().filter(|number: &f32| number.abs() <= 1e4);
    number.ok_or("it must be a number from -10000 to 10000".to_owned())
}

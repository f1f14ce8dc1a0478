//! `fernfall replay --shot`: pictures of a replay, painted with no display.

use std::path::{Path, PathBuf};
use std::str::FromStr;

use image::codecs::gif::{GifEncoder, Repeat};
use image::{Delay, Frame};

use crate::input::TICKS_PER_SECOND;
use crate::problem::{Problem, Problems};
use crate::replay::Replay;
use crate::screens::Game;
use crate::{files, paint, picture};

/// A GIF counts hundredths of a second, and three ticks are exactly five of them.
const TICKS_PER_FRAME: u32 = 3;

#[derive(Clone)]
pub struct Shot {
    first: u32,
    /// Later than `first` for an animation.
    last: u32,
    file: PathBuf,
}

impl FromStr for Shot {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let parts = text.split_once('=').filter(|(_, file)| !file.is_empty());
        let shot = parts.and_then(|(ticks, file)| {
            let (first, last) = ticks.split_once("..").unwrap_or((ticks, ticks));
            Some(Self {
                first: first.trim().parse().ok()?,
                last: last.trim().parse().ok()?,
                file: file.into(),
            })
        });
        let shot = shot.filter(|shot| shot.first <= shot.last);
        shot.ok_or(
            "give a tick and a file, such as 120=fall.png, or 60..240=fall.gif for an animation",
        )
    }
}

impl Shot {
    /// Refuses a tick that `replay`, read from `source`, never reaches.
    pub fn check(&self, replay: &Replay, source: &Path) -> Result<(), Problem> {
        let (tick, last) = (self.last, replay.ticks());
        if tick <= last {
            return Ok(());
        }
        let remedy = format!("Choose a tick from 0 to {last}, or add ticks to the replay");
        Err(Problem::error(source, format!("ends before the shot at tick {tick}"), remedy))
    }

    fn save(&self, game: &mut Game, scale: u32) -> Result<(), Problem> {
        let mut picture_at = |tick| paint::picture(&game.draw_at(tick, scale));
        if self.first == self.last {
            return picture::save(&picture_at(self.first), &self.file);
        }
        let delay = Delay::from_numer_denom_ms(1000 * TICKS_PER_FRAME, TICKS_PER_SECOND);
        let ticks = (self.first..=self.last).step_by(TICKS_PER_FRAME as usize);
        let frames = ticks.map(|tick| Frame::from_parts(picture_at(tick), 0, 0, delay));
        let mut bytes = Vec::new();
        let mut gif = GifEncoder::new_with_speed(&mut bytes, 10);
        let encoded = gif.set_repeat(Repeat::Infinite).and_then(|()| gif.encode_frames(frames));
        drop(gif);
        encoded.map_err(|cause| Problem::unwritable(&self.file, cause))?;
        files::write(&self.file, &bytes)
    }
}

/// A game only goes forward, so a shot from inside an animation needs a new one.
pub fn take(
    shots: &[Shot],
    new_game: impl Fn() -> Result<Game, Problems>,
    scale: u32,
) -> Result<(), Problems> {
    let mut shots: Vec<_> = shots.iter().collect();
    shots.sort_by_key(|shot| shot.first);
    for in_order in shots.chunk_by(|shot, next| shot.last <= next.first) {
        let mut game = new_game()?;
        in_order.iter().try_for_each(|shot| shot.save(&mut game, scale))?;
    }
    Ok(())
}

//! `fernfall render`: a whole map as one picture.

use std::path::PathBuf;
use std::sync::Arc;

use glam::{Vec2, uvec2};

use crate::level;
use crate::paint::{self, DrawList};
use crate::picture;
use crate::problem::{Problem, Problems};
use crate::scene::{Layers, Pen, Sight};

/// A picture of this many pixels takes 512 MiB in the program that opens it.
const MOST_PIXELS: f32 = (1 << 27) as f32;

/// The map is drawn a strip at a time, so that it takes little memory.
const STRIP_ROWS: u32 = 96;

#[derive(clap::Args)]
pub struct Render {
    /// A map file, or the name of a shipped level
    level: PathBuf,
    /// The picture to write, of at most 134 million pixels
    #[arg(long, value_name = "PNG")]
    out: PathBuf,
    /// Shift parallax layers as they are seen from this point of the map
    #[arg(long, value_name = "X,Y", value_parser = point, allow_hyphen_values = true)]
    parallax: Option<Vec2>,
    /// Repeat the image layers that repeat in play
    #[arg(long)]
    repeat: bool,
}

impl Render {
    pub fn run(self) -> Result<(), Problems> {
        let level = Arc::new(level::load(&level::locate(&self.level)?)?);
        let size = level.bounds.size().ceil().max(Vec2::ONE);
        if size.element_product() > MOST_PIXELS {
            let cause = format!(
                "is {}×{} pixels, and a picture may have at most {MOST_PIXELS} in all",
                size.x, size.y
            );
            return Err(Problem::error(&level.source.path, cause, "Render a smaller map").into());
        }
        let size = size.as_uvec2();
        let layers = Layers::new(level.clone(), |_| true);
        let strips = (0..size.y).step_by(STRIP_ROWS as usize).map(|top| {
            let mut list = DrawList::new(uvec2(size.x, STRIP_ROWS.min(size.y - top)));
            let sight = Sight {
                corner: level.bounds.min + Vec2::Y * top as f32,
                eye: self.parallax.unwrap_or(level.parallax_origin),
                zoom: 1.0,
                seconds: 0.0,
                repeats: self.repeat,
            };
            layers.draw(&mut Pen::new(&mut list, 1.0), 0..level.layers.len(), sight);
            paint::picture(&list)
        });
        Ok(picture::save_strips(size, strips, &self.out)?)
    }
}

fn point(text: &str) -> Result<Vec2, &'static str> {
    let number = |text: &str| text.trim().parse().ok().filter(|number: &f32| number.is_finite());
    let point = text.split_once(',').and_then(|(x, y)| Some(Vec2::new(number(x)?, number(y)?)));
    point.ok_or("give two numbers with a comma between them, such as 160,90")
}

//! Our one pass in front of `tiled`, which reads only TMX, names no line, and trusts its input.
//!
//! The pass reads every file that a map uses, reports all that is wrong with them, and writes
//! them again as plain TMX that `tiled` is sure to read rightly. Cells and images have to be decoded
//! to be checked, so they are kept here, and the TMX refers to them by number.

mod cells;
mod element;
mod images;
mod json;
mod pass;
mod paths;
mod repair;
mod vocabulary;
mod xml;

use std::io::{self, Cursor};
use std::path::Path;
use std::sync::Arc;

pub use cells::Chunk;
use element::RESAVE;
use pass::Pass;

use crate::files::Location;
use crate::picture::Sheet;
use crate::problem::{Problem, Problems, Severity};

#[derive(Default)]
pub struct Prepared {
    /// TMX text, by a file name that is its index. The last is the file that was asked for.
    documents: Vec<String>,
    /// By an image's `source`.
    pictures: Vec<Arc<Sheet>>,
    /// By a tile layer's `id`.
    pub chunks: Vec<Vec<Chunk>>,
    /// Of each of the map's tilesets, ascending.
    pub first_gids: Vec<u32>,
    pub problems: Vec<Problem>,
    /// Every file that was read or looked for.
    pub sources: Vec<Location>,
}

impl Prepared {
    /// Reads the file at `root`, which should be a `tag` (a map or a tileset), and all that it uses.
    pub fn read(root: &Location, tag: &'static str) -> Self {
        Pass::run(root, tag)
    }

    pub fn map(&self) -> Result<tiled::Map, Problems> {
        self.parse(|loader, name| loader.load_tmx_map(name))
    }

    pub fn tileset(&self) -> Result<tiled::Tileset, Problems> {
        self.parse(|loader, name| loader.load_tsx_tileset(name))
    }

    pub fn picture(&self, image: &tiled::Image) -> Option<Arc<Sheet>> {
        self.pictures.get(index(&image.source)?).cloned()
    }

    fn parse<'a, T>(
        &'a self,
        load: impl Fn(
            &mut tiled::Loader<tiled::DefaultResourceCache, &'a Self>,
            &str,
        ) -> tiled::Result<T>,
    ) -> Result<T, Problems> {
        if self.problems.iter().any(|problem| problem.severity == Severity::Error) {
            return Err(Problems(self.problems.clone()));
        }
        load(&mut tiled::Loader::with_reader(self), &(self.documents.len() - 1).to_string())
            .map_err(|cause| Problem::error(&self.sources[0].path, cause, RESAVE).into())
    }
}

impl<'a> tiled::ResourceReader for &'a Prepared {
    type Resource = Cursor<&'a str>;
    type Error = io::Error;

    fn read_from(&mut self, name: &Path) -> io::Result<Self::Resource> {
        let document = index(name).and_then(|index| self.documents.get(index));
        document.map(|text| Cursor::new(text.as_str())).ok_or(io::ErrorKind::NotFound.into())
    }
}

fn index(name: &Path) -> Option<usize> {
    name.to_str()?.parse().ok()
}

//! Replays as files, and how one names its level and finds it again.

use std::path::Path;

use super::Replay;
use crate::files::{self, Location, Store};
use crate::level;
use crate::problem::Problem;

/// The replay of a shipped level's main route.
pub fn main_route(map: &Location) -> Option<Location> {
    let name = map.path.file_stem().filter(|_| map.store == Store::Packed)?;
    Some(Location::packed(format!("tests/replays/{}.replay", name.display())))
}

impl Replay {
    pub fn read(path: &Path) -> Result<Self, Problem> {
        Self::parse(&Location::disk(path).read_text()?, path)
    }

    /// The replay in `file`, and the level to play it on: `level` if given, or else its own.
    pub fn open(file: &Location, level: Option<&Path>) -> Result<(Self, Location), Problem> {
        let replay = Self::parse(&file.read_text()?, &file.path)?;
        let level = level.map_or_else(|| replay.locate_level(&file.path), level::locate)?;
        Ok((replay, level))
    }

    pub fn write(&self, path: &Path) -> Result<(), Problem> {
        files::write(path, self.to_string().as_bytes())
    }

    /// How a replay saved as `file` names `level`, so that it is found from any folder.
    pub fn name_of(level: &Location, file: &Path) -> String {
        let name = level.path.file_stem().unwrap_or_default();
        let shipped = level::locate(name).ok().filter(|found| found.store == Store::Packed);
        if shipped.is_some_and(|shipped| shipped.read().ok() == level.read().ok()) {
            return name.display().to_string();
        }
        let whole =
            |path: &Path| files::without_dots(&std::path::absolute(path).unwrap_or(path.into()));
        let map = whole(&level.path);
        map.strip_prefix(whole(file).with_file_name("")).unwrap_or(&map).display().to_string()
    }

    /// The level that the replay read from `file` names: beside the file if it is there, or else
    /// as a command line would find it.
    fn locate_level(&self, file: &Path) -> Result<Location, Problem> {
        let name = self.level.as_ref().ok_or_else(|| {
            Problem::error(
                file,
                "names no level",
                "Add a line such as `level canopy-1`, or pass --level",
            )
        })?;
        let beside = Location::disk(file).beside(name);
        if beside.path.is_file() {
            return Ok(beside);
        }
        level::locate(name).map_err(|fault| {
            Problem::error(file, format!("its level `{name}`: {}", fault.cause), fault.remedy)
        })
    }
}

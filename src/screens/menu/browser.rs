//! Finding the player's own levels.

use std::path::{Path, PathBuf};

use super::choices::Choice;
use super::{Contents, Item};
use crate::files::Location;
use crate::level;
use crate::scene::menus::Value;

/// More than anyone would scroll through, and few enough to list in a frame.
const MOST_ENTRIES: usize = 2000;

/// The maps and folders in a folder, as they were when it was opened.
#[derive(Clone, Debug, PartialEq)]
pub struct Listing {
    folder: PathBuf,
    maps: Vec<PathBuf>,
    folders: Vec<PathBuf>,
}

impl Listing {
    /// A folder that cannot be read has nothing in it.
    pub fn of(folder: PathBuf) -> Self {
        let entries = folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
        let is_map = |path: &Path| {
            let end = path.extension().unwrap_or_default();
            ["tmx", "tmj", "json"].iter().any(|known| end.eq_ignore_ascii_case(known))
        };
        let is_listed =
            |path: &PathBuf| !name(path).starts_with('.') && (is_map(path) || path.is_dir());
        let mut paths: Vec<_> = entries.filter(is_listed).take(MOST_ENTRIES).collect();
        paths.sort_by_cached_key(|path| name(path).to_lowercase());
        let (folders, maps) = paths.into_iter().partition(|path| path.is_dir());
        Self { folder, maps, folders }
    }

    /// For the folder that the game keeps for the player's levels.
    pub(super) fn levels_page(&self, recent: &[PathBuf]) -> Contents {
        let playground = level::locate_shipped("playground").map(|map| {
            Item::new("Camera playground", Choice::PlayFile(map))
                .hinted("Stairs, shafts and zones. {overlay} shows the camera at work, and {next_camera} changes it.")
        });
        let own = self.entries().map(|item| item.hinted(self.folder.display().to_string()));
        let recent = recent.iter().filter(|map| !self.maps.contains(map)).map(|map| {
            map_item(map).showing(Value::Aside("recent".into())).hinted(map.display().to_string())
        });
        let browse =
            Item::new("Find a level", Choice::Browse(std::env::current_dir().unwrap_or_default()))
                .hinted("Any map made in Tiled will play. You can also drop one on the window.");
        Contents::of("More levels", playground.into_iter().chain(recent).chain(own).chain([browse]))
    }

    pub(super) fn folder_page(&self) -> Contents {
        let up = match self.folder.parent() {
            Some(parent) => Item::new("Up a folder", Choice::Browse(parent.into()))
                .showing(Value::Aside("↑".into())),
            None => Item::new("Back", Choice::Back),
        };
        Contents::of(self.folder.display().to_string(), std::iter::once(up).chain(self.entries()))
    }

    fn entries(&self) -> impl Iterator<Item = Item> {
        let folders =
            self.folders.iter().map(|path| Item::new(name(path), Choice::Browse(path.clone())));
        self.maps.iter().map(|map| map_item(map)).chain(folders)
    }
}

fn map_item(map: &Path) -> Item {
    Item::new(name(map), Choice::PlayFile(Location::disk(map)))
}

fn name(path: &Path) -> String {
    path.file_name().unwrap_or_default().display().to_string()
}

//! `fernfall new`: a folder to make levels in, for a game that was installed without its source.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anstream::println;
use serde_json::json;

use crate::files::{self, Location};
use crate::level::project::{self, Launcher, PROJECT_FILE};
use crate::problem::{Problem, Problems};

const STARTER: &str = "starter.tmx";

#[derive(clap::Args)]
pub struct New {
    /// Where to write it. Files that are already there are kept as they are
    folder: PathBuf,
}

impl New {
    pub fn run(self) -> Result<(), Problems> {
        let game = std::env::current_exe().unwrap_or_else(|_| "fernfall".into());
        let mut project =
            project::files(&Launcher { program: &game.to_string_lossy(), arguments: &[] })?;
        // Opens the starter level with the project, which Tiled 1.8 would not even load without it.
        let session =
            json!({ "project": PROJECT_FILE, "openFiles": [STARTER], "activeFile": STARTER });
        project
            .insert(Path::new(PROJECT_FILE).with_extension("tiled-session"), session.to_string());

        let levels = self.folder.join("levels");
        let project = project.into_iter().map(|(path, text)| (levels.join(path), Ok(text.into())));
        let copies = files::packed()
            .filter(|&path| path == Path::new("levels").join(STARTER) || is_art(path));
        let copies = copies.map(|path| (self.folder.join(path), Location::packed(path).read()));

        let (mut written, mut kept) = (0, 0);
        for (path, bytes) in project.chain(copies) {
            let created = bytes.and_then(|bytes| create(&path, &bytes));
            match created.map_err(|cause| Problem::unwritable(&path, cause))? {
                Outcome::Written => written += 1,
                Outcome::Kept => kept += 1,
            }
        }
        println!("Wrote {written} files in {}.", self.folder.display());
        if kept > 0 {
            println!("Kept {kept} that were already there.");
        }
        let project = levels.join(PROJECT_FILE);
        println!("Open {} in Tiled, and press F5 to play the starter level.", project.display());
        Ok(())
    }
}

pub(super) fn is_art(path: &Path) -> bool {
    path.starts_with("art") && path.extension().is_some_and(|end| end == "png" || end == "tsx")
}

pub(super) enum Outcome {
    Written,
    Kept,
}

pub(super) fn create(path: &Path, bytes: &[u8]) -> io::Result<Outcome> {
    fs::create_dir_all(path.with_file_name(""))?;
    let written = match File::create_new(path) {
        Err(cause) if cause.kind() == io::ErrorKind::AlreadyExists => return Ok(Outcome::Kept),
        file => file?.write_all(bytes),
    };
    // Half a file would be kept by the next run.
    written.map(|()| Outcome::Written).inspect_err(|_| _ = fs::remove_file(path))
}

//! `fernfall settings`

use std::path::PathBuf;

use anstream::{print, println};

use crate::files::Location;
use crate::problem::{Problem, Problems};
use crate::saves::{Document, Folders, Unusable};
use crate::screens::Options;

#[derive(clap::Args)]
pub struct ShowSettings {
    /// A settings file to check, in place of the player's own
    file: Option<PathBuf>,
    /// Print the settings that the game comes with
    #[arg(long, conflicts_with = "file")]
    default: bool,
    /// Print where the game keeps its files instead
    #[arg(long, conflicts_with_all = ["file", "default"])]
    paths: bool,
}

impl ShowSettings {
    pub fn run(self) -> Result<(), Problems> {
        if self.paths {
            let folders = Folders::usual()?;
            let paths = [folders.settings(), folders.save(), folders.ghosts(), folders.levels()];
            paths.iter().for_each(|path| println!("{}", path.display()));
            return Ok(());
        }
        let file = match self.file {
            None if !self.default => Some(Folders::usual()?.settings()).filter(|own| own.exists()),
            given => given,
        };
        print!("{}", file.map(read).transpose()?.unwrap_or_default().text());
        Ok(())
    }
}

/// Unlike the game, this moves no damaged file aside.
fn read(file: PathBuf) -> Result<Options, Problem> {
    Options::parse(&Location::disk(&file).read_text()?, &file).map_err(|fault| match fault {
        Unusable::Damaged(problem) => problem,
        Unusable::Newer => Unusable::newer(&file),
    })
}

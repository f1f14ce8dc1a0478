//! Where a player's files are.

use std::path::PathBuf;

use directories::ProjectDirs;

use crate::problem::Problem;

#[derive(Clone, Debug)]
pub struct Folders {
    config: PathBuf,
    data: PathBuf,
}

impl Folders {
    /// The folder that `FERNFALL_HOME` names, or else the platform's usual ones.
    pub fn usual() -> Result<Self, Problem> {
        if let Some(home) = std::env::var_os("FERNFALL_HOME").filter(|home| !home.is_empty()) {
            return Ok(Self::within(std::path::absolute(&home).unwrap_or(home.into())));
        }
        let usual = ProjectDirs::from("", "", "Fernfall").ok_or_else(|| {
            let remedy = "Set FERNFALL_HOME to a folder";
            Problem::error("fernfall", "there is no home folder to keep files in", remedy)
        })?;
        Ok(Self { config: usual.config_dir().into(), data: usual.data_dir().into() })
    }

    pub fn within(folder: impl Into<PathBuf>) -> Self {
        let folder = folder.into();
        Self { config: folder.clone(), data: folder }
    }

    pub fn settings(&self) -> PathBuf {
        self.config.join("settings.toml")
    }

    pub fn save(&self) -> PathBuf {
        self.data.join("save.json")
    }

    pub fn ghosts(&self) -> PathBuf {
        self.data.join("ghosts")
    }

    /// The player's own levels.
    pub fn levels(&self) -> PathBuf {
        self.data.join("levels")
    }
}

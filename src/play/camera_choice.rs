//! The camera that a command line asks for: a preset, or a file.

use std::path::{Path, PathBuf};

use crate::camera::{Preset, Settings, SettingsError};
use crate::files::Location;
use crate::problem::{Place, Problem};

#[derive(Clone, Debug, PartialEq)]
pub enum CameraChoice {
    Preset(Preset),
    File(PathBuf),
}

impl Default for CameraChoice {
    fn default() -> Self {
        Self::Preset(Preset::default())
    }
}

impl From<&str> for CameraChoice {
    fn from(typed: &str) -> Self {
        Preset::named(typed).map_or_else(|| Self::File(typed.into()), Self::Preset)
    }
}

impl CameraChoice {
    pub fn name(&self) -> String {
        match self {
            Self::Preset(preset) => preset.name().into(),
            Self::File(path) => path.file_name().unwrap_or_default().display().to_string(),
        }
    }

    /// Reads the file afresh each time.
    pub fn settings(&self) -> Result<Settings, Problem> {
        match self {
            Self::Preset(preset) => Ok(preset.settings()),
            Self::File(path) => read(path),
        }
    }
}

fn read(path: &Path) -> Result<Settings, Problem> {
    if !path.exists() {
        let presets = Preset::ALL.map(Preset::name).join(", ");
        let remedy = format!("Give the path of a camera file, or one of {presets}");
        return Err(Problem::error(path, "there is no such camera file or preset", remedy));
    }
    Location::disk(path).read_text()?.parse().map_err(|SettingsError { line, cause, remedy }| {
        Problem::error(path, cause, remedy).at(Place::Line(line))
    })
}

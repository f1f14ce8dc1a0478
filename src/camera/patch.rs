//! Reads camera files, and says exactly what is wrong with one.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::Range;
use std::str::FromStr;

use serde::Deserialize;
use toml::Spanned;
use toml::de::{DeTable, DeValue, ValueDeserializer};

use super::settings::{KNOBS, Knob};
use super::{Preset, Settings};

/// Some of the settings: those that a camera file or a zone gives.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Patch {
    /// By position in [`KNOBS`].
    values: BTreeMap<usize, f32>,
}

/// A fault in a camera file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SettingsError {
    /// Counted from 1.
    pub line: usize,
    /// What is wrong.
    pub cause: String,
    /// What would be right.
    pub remedy: String,
}

impl fmt::Display for SettingsError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "line {}: {}. {}", self.line, self.cause, self.remedy)
    }
}

impl std::error::Error for SettingsError {}

impl SettingsError {
    pub(super) fn at(file: &str, span: Range<usize>, cause: String, remedy: String) -> Self {
        let line = 1 + file.bytes().take(span.start).filter(|&byte| byte == b'\n').count();
        Self { line, cause, remedy }
    }

    pub(super) fn syntax(file: &str, fault: &toml::de::Error, remedy: &str) -> Self {
        Self::at(file, fault.span().unwrap_or_default(), fault.message().into(), remedy.into())
    }
}

impl Patch {
    /// `settings`, with this patch's values in place of theirs.
    pub fn apply(&self, mut settings: Settings) -> Settings {
        for (&knob, &value) in &self.values {
            *(KNOBS[knob].value)(&mut settings) = value;
        }
        settings
    }

    /// `settings`, with `weight` of the difference that this patch makes to `base`.
    pub(super) fn blend(&self, mut settings: Settings, base: &Settings, weight: f32) -> Settings {
        let mut base = *base;
        for (&knob, &value) in &self.values {
            let knob = &KNOBS[knob];
            let blended = (knob.value)(&mut settings);
            *blended += (value - *(knob.value)(&mut base)) * weight;
            *blended = blended.max(*knob.range.start());
        }
        settings
    }

    /// Adds the settings in `table`, and notes the preset that it names as its `base`.
    fn read(
        &mut self,
        file: &str,
        table: &DeTable,
        prefix: &str,
        base: &mut Option<Preset>,
    ) -> Result<(), SettingsError> {
        for (name, value) in table {
            let key = format!("{prefix}{}", name.get_ref().trim().to_lowercase());
            let fault = |(cause, remedy)| SettingsError::at(file, name.span(), cause, remedy);
            // TOML lets a key come twice, if its capitals differ.
            let disagrees = match value.get_ref() {
                DeValue::Table(inner) if prefix.is_empty() && !siblings(&key).is_empty() => {
                    self.read(file, inner, &format!("{key}."), base)?;
                    false
                }
                _ if key == "base" => {
                    let preset = preset(value.get_ref()).map_err(fault)?;
                    base.replace(preset).is_some_and(|other| other != preset)
                }
                _ => {
                    let knob = KNOBS.iter().position(|knob| knob.key == key);
                    let unknown = || fault((format!("`{key}` is not a setting"), known(prefix)));
                    let knob = knob.ok_or_else(unknown)?;
                    let number = number(&KNOBS[knob], value, file).map_err(fault)?;
                    self.values.insert(knob, number).is_some_and(|other| other != number)
                }
            };
            if disagrees {
                return Err(fault((format!("`{key}` is given twice"), "Remove one".into())));
            }
        }
        Ok(())
    }
}

impl FromStr for Patch {
    type Err = SettingsError;

    fn from_str(file: &str) -> Result<Self, SettingsError> {
        let remedy = "Write a `[table]` line, then lines such as `width = 20`";
        let table =
            DeTable::parse(file).map_err(|fault| SettingsError::syntax(file, &fault, remedy))?;
        let (mut patch, mut base) = (Self::default(), None);
        patch.read(file, table.get_ref(), "", &mut base)?;
        if let Some(mut base) = base.map(Preset::settings) {
            for (at, knob) in KNOBS.iter().enumerate() {
                patch.values.entry(at).or_insert(*(knob.value)(&mut base));
            }
        }
        Ok(patch)
    }
}

/// A cause and a remedy.
type Fault = (String, String);

fn preset(value: &DeValue) -> Result<Preset, Fault> {
    value.as_str().and_then(Preset::named).ok_or_else(|| {
        let names = Preset::ALL.map(|preset| format!("\"{}\"", preset.name()));
        ("`base` is not a preset".into(), format!("Use one of {}", names.join(", ")))
    })
}

fn number(
    Knob { key, range, .. }: &Knob,
    value: &Spanned<DeValue>,
    file: &str,
) -> Result<f32, Fault> {
    let number = f32::deserialize(ValueDeserializer::from(value.clone())).ok();
    number.filter(|number| range.contains(number)).ok_or_else(|| {
        let typed = file.get(value.span()).unwrap_or_default();
        let remedy = format!("Use a number from {} to {}", range.start(), range.end());
        (format!("`{key}` cannot be {typed}"), remedy)
    })
}

/// The settings in the table called `table`.
fn siblings(table: &str) -> Vec<String> {
    let inside = KNOBS.iter().filter_map(|knob| {
        let name = knob.key.strip_prefix(table)?.strip_prefix('.')?;
        Some(format!("{name} ({} to {})", knob.range.start(), knob.range.end()))
    });
    inside.collect()
}

/// What may be written where `prefix` is.
fn known(prefix: &str) -> String {
    if let Some(table) = prefix.strip_suffix('.') {
        return format!("[{table}] has {}", siblings(table).join(", "));
    }
    let tables = KNOBS.iter().filter_map(|knob| knob.key.split_once('.'));
    let mut tables: Vec<_> = tables.map(|(table, _)| format!("[{table}]")).collect();
    tables.dedup();
    format!("Settings go under one of {}", tables.join(", "))
}

//! The settings file, which people may edit. What it leaves out keeps its default.

use std::fmt::Write;
use std::ops::Range;
use std::path::Path;

use serde::de::DeserializeOwned;
use strum::IntoEnumIterator;
use toml::Spanned;
use toml::de::{DeTable, DeValue, ValueDeserializer};

use super::knobs::KNOBS;
use super::{Dial, Group, Options};
use crate::problem::{Place, Problem};
use crate::saves::{Document, Unusable};
use crate::screens::{Action, Scheme, Switch};

const VERSION: u32 = 1;

type Value<'a> = Spanned<DeValue<'a>>;
/// Where in the text something is wrong, what, and what to do.
type Fault = (Range<usize>, String, String);

impl Document for Options {
    fn parse(text: &str, file: &Path) -> Result<Self, Unusable> {
        let damaged = |(span, cause, remedy): Fault| {
            let place = Place::of_byte(text.as_bytes(), span.start);
            Unusable::Damaged(Problem::error(file, cause, remedy).at(place))
        };
        if text.trim().is_empty() {
            let remedy = format!("For the defaults, write just `version = {VERSION}`");
            return Err(damaged((0..0, "is empty".into(), remedy)));
        }
        let mut tables = DeTable::parse(text).map(Spanned::into_inner).map_err(|fault| {
            let remedy = "Write lines such as `music = 0.5`, `timer = true` or `camera = \"jam\"`";
            damaged((fault.span().unwrap_or_default(), fault.message().into(), remedy.into()))
        })?;
        if let Some(key) = tables.keys().find(|key| same(key.get_ref(), "version")).cloned()
            && let Some(version) = tables.remove(&key)
        {
            let remedy = format!("Write `version = {VERSION}`");
            let fault = || damaged((key.span(), "`version` is not a whole number".into(), remedy));
            if typed::<u32>(&version).ok_or_else(fault)? > VERSION {
                return Err(Unusable::Newer);
            }
        }
        let mut reader = Reader { text, options: Self::default(), bound: Vec::new() };
        reader.read(&tables).map_err(damaged)?;
        Ok(reader.options)
    }

    fn text(&self) -> String {
        let mut text = format!(
            "# Fernfall's settings. Edit them while the game is closed.\nversion = {VERSION}\n"
        );
        let mut options = self.clone();
        for group in Group::iter() {
            _ = writeln!(text, "\n[{}]", <&str>::from(group));
            for knob in group.knobs() {
                let dial = (knob.dial)(&mut options);
                let value = match &dial {
                    Dial::Switch(on) => on.to_string(),
                    Dial::Slider { value, .. } => value.to_string(),
                    Dial::Choice { names, chosen, .. } => format!("{:?}", names[*chosen]),
                };
                _ = writeln!(
                    text,
                    "# {} Use {}.\n{} = {value}",
                    knob.hint,
                    allowed(&dial),
                    knob.key
                );
            }
        }
        for scheme in Scheme::iter() {
            _ = writeln!(text, "\n[{}]", <&str>::from(scheme));
            for binding in self.bindings.of(scheme) {
                let names: Vec<_> = binding.switches.iter().map(|switch| switch.name()).collect();
                _ = writeln!(text, "{} = {names:?}", binding.action.name());
            }
        }
        text
    }
}

struct Reader<'a> {
    text: &'a str,
    options: Options,
    /// The bindings that the file gives, and where.
    bound: Vec<(Scheme, Action, Range<usize>)>,
}

impl Reader<'_> {
    fn read(&mut self, tables: &DeTable) -> Result<(), Fault> {
        enum Table {
            Knobs(Group),
            Bindings(Scheme),
        }
        let mut seen = Vec::new();
        for (name, lines) in tables {
            let DeValue::Table(lines) = lines.get_ref() else {
                let own = KNOBS.iter().find(|knob| same(name.get_ref(), knob.key));
                let table = own.map_or("keys", |knob| knob.group.into());
                let remedy = format!("Put it under its table's name, such as `[{table}]`");
                return Err((name.span(), format!("`{name}` is in no table"), remedy));
            };
            let groups = Group::iter().map(|group| (group.into(), Table::Knobs(group)));
            let schemes = Scheme::iter().map(|scheme| (scheme.into(), Table::Bindings(scheme)));
            let table = pick(name, "table", groups.chain(schemes))?;
            for (key, value) in lines {
                // TOML takes `music` and `Music` for two settings.
                let setting = [name, key].map(|name| plain(name.get_ref()));
                if seen.contains(&setting) {
                    return Err((key.span(), format!("`{key}` is set twice"), "Keep one".into()));
                }
                seen.push(setting);
                match table {
                    Table::Knobs(group) => self.turn(group, key, value)?,
                    Table::Bindings(scheme) => self.bind(scheme, key, value)?,
                }
            }
        }
        let Some((binding, fault)) = self.options.bindings.fault() else { return Ok(()) };
        let own = self.bound.iter().find(|it| (it.0, it.1) == (binding.scheme, binding.action));
        let span = own.or(self.bound.first()).map_or_default(|it| it.2.clone());
        Err((span, fault, "Give each action a key or a button of its own".into()))
    }

    fn turn(
        &mut self,
        group: Group,
        key: &Spanned<impl AsRef<str>>,
        value: &Value,
    ) -> Result<(), Fault> {
        let knob = pick(key, "setting here", group.knobs().map(|knob| (knob.key, knob)))?;
        let dial = (knob.dial)(&mut self.options);
        let remedy = format!("Use {}", allowed(&dial));
        let done = match dial {
            Dial::Switch(on) => typed(value).map(|typed| *on = typed),
            Dial::Slider { value: slider, range, .. } => {
                typed(value).filter(|typed| range.contains(typed)).map(|typed| *slider = typed)
            }
            Dial::Choice { names, choose, .. } => typed::<String>(value)
                .and_then(|typed| names.iter().position(|name| same(&typed, name)))
                .map(choose),
        };
        let written = self.text.get(value.span()).unwrap_or_default();
        done.ok_or_else(|| (value.span(), format!("`{}` cannot be {written}", knob.key), remedy))
    }

    fn bind(
        &mut self,
        scheme: Scheme,
        key: &Spanned<impl AsRef<str>>,
        value: &Value,
    ) -> Result<(), Fault> {
        let bindings = &mut self.options.bindings;
        let action =
            pick(key, "setting here", bindings.of(scheme).map(|it| (it.action.name(), it.action)))?;
        let names = typed::<Vec<String>>(value).or_else(|| Some(vec![typed(value)?]));
        let names = names.ok_or_else(|| {
            let remedy = "Write names in quotes, such as [\"A\", \"Left\"]".into();
            (value.span(), format!("`{}` is not a list of names", action.name()), remedy)
        })?;
        let switches = names.into_iter().map(|name| {
            let known = scheme.switches().into_iter().map(|switch| (switch.name(), switch));
            // People also type what the menus show, such as "Shift".
            let shown = known.clone().find(|(_, it)| it.label().eq_ignore_ascii_case(name.trim()));
            let name = shown.map_or(name, |(name, _)| name.into());
            pick(&Spanned::new(value.span(), name), "key or button that can be bound here", known)
        });
        let switches: Vec<Switch> = switches.collect::<Result<_, _>>()?;
        self.bound.push((scheme, action, key.span()));
        for binding in bindings.0.iter_mut().filter(|binding| binding.scheme == scheme) {
            if binding.action == action {
                binding.switches.clone_from(&switches);
            } else if !self.bound.iter().any(|it| (it.0, it.1) == (scheme, binding.action)) {
                // What the file asks for wins over a default.
                binding.switches.retain(|switch| !switches.contains(switch));
            }
        }
        Ok(())
    }
}

/// The one of `known` that `name` names.
fn pick<T>(
    name: &Spanned<impl AsRef<str>>,
    what: &str,
    known: impl Iterator<Item = (&'static str, T)>,
) -> Result<T, Fault> {
    let (typed, mut names) = (name.get_ref().as_ref(), Vec::new());
    let found = known.inspect(|(name, _)| names.push(*name)).find(|(name, _)| same(typed, name));
    found.map(|(_, found)| found).ok_or_else(|| {
        let lower = names.iter().map(|name| name.to_lowercase());
        let near = crate::problem::nearest(typed, lower).unwrap_or_default();
        let remedy =
            format!("The nearest is `{near}`; `fernfall settings --default` shows the usual ones");
        (name.span(), format!("`{typed}` is not a {what}"), remedy)
    })
}

fn same(typed: &str, name: &str) -> bool {
    plain(typed) == plain(name)
}

fn plain(name: &str) -> String {
    name.to_lowercase().replace([' ', '_', '-'], "").replace('×', "x")
}

fn typed<T: DeserializeOwned>(value: &Value) -> Option<T> {
    T::deserialize(ValueDeserializer::from(value.clone())).ok()
}

fn allowed(dial: &Dial) -> String {
    match dial {
        Dial::Switch(_) => "true or false".into(),
        Dial::Slider { range, .. } => format!("a number from {} to {}", range.start(), range.end()),
        Dial::Choice { names, .. } => format!("one of {names:?}"),
    }
}

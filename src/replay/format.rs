//! The text of a replay: a count of ticks, then the buttons held during them.

use std::fmt;
use std::path::Path;

use enumset::EnumSet;
use glam::Vec2;

use super::{Replay, Span};
use crate::files::{self, Location, Store};
use crate::input::{Button, Input, Look, MOST_PLAYERS, TICKS_PER_SECOND};
use crate::level;
use crate::problem::{Place, Problem, nearest};

const MOST_HOURS: u32 = 24;
const MOST_TICKS: u32 = MOST_HOURS * 3600 * TICKS_PER_SECOND;

/// The words for the mouse's two axes.
const LOOKS: [&str; 2] = ["yaw", "pitch"];

/// What is wrong with a line, and what to do.
type Fault = (String, String);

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

    /// `file` is only for messages.
    pub fn parse(text: &str, file: &Path) -> Result<Self, Problem> {
        let (mut replay, mut ticks) = (Self::default(), 0);
        for (number, line) in text.replace("\r\n", "\n").split(['\n', '\r']).enumerate() {
            replay.add_line(line.trim(), &mut ticks).map_err(|(cause, remedy)| {
                Problem::error(file, cause, remedy).at(Place::Line(number + 1))
            })?;
        }
        let players = replay.spans.iter().map(|span| span.inputs.len()).max().unwrap_or(1);
        replay.spans.iter_mut().for_each(|span| span.inputs.resize(players, Input::default()));
        Ok(replay)
    }

    /// An empty replay of `level`, to be saved as `file`.
    pub fn on(level: &Location, file: &Path) -> Self {
        Self::of_level(Self::name_of(level, file))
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
    pub fn locate_level(&self, file: &Path) -> Result<Location, Problem> {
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

    fn add_line(&mut self, line: &str, ticks_so_far: &mut u32) -> Result<(), Fault> {
        let (first, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        if first.eq_ignore_ascii_case("level") {
            let name = level_name(rest.trim())?;
            if self.level.as_ref().is_some_and(|named| *named != name) {
                return Err(("a second level is named".into(), "Keep one `level` line".into()));
            }
            self.level = Some(name);
            return Ok(());
        }
        let line = line.split('#').next().unwrap_or_default();
        if line.is_empty() {
            return Ok(());
        }
        let (count, buttons) =
            line.split_at(line.find(|c: char| c == '|' || c.is_whitespace()).unwrap_or(line.len()));
        if count.is_empty() || !count.bytes().all(|digit| digit.is_ascii_digit()) {
            let remedy = "Start the line with a whole number, as in `30 right jump`";
            return Err((format!("`{}` is not a count of ticks", brief(count)), remedy.into()));
        }
        let ticks =
            count.parse().ok().filter(|&ticks| ticks <= MOST_TICKS - *ticks_so_far).ok_or_else(
                || {
                    (
                        format!("the replay is longer than the limit of {MOST_HOURS} hours"),
                        format!("Keep it to {MOST_TICKS} ticks in all"),
                    )
                },
            )?;
        let inputs: Vec<_> = buttons.split('|').map(input).collect::<Result<_, _>>()?;
        if inputs.len() > MOST_PLAYERS {
            return Err((
                format!("there are {} players", inputs.len()),
                format!("Use at most {MOST_PLAYERS}, with `|` between them"),
            ));
        }
        *ticks_so_far += ticks;
        self.spans.push(Span { ticks, inputs });
        Ok(())
    }
}

fn input(words: &str) -> Result<Input, Fault> {
    let words =
        words.split(|c: char| c == ',' || c.is_whitespace()).filter(|word| !word.is_empty());
    let (turns, words): (Vec<_>, Vec<_>) = words.partition(|word| word.contains('='));
    let look = Look::of(turns.into_iter().map(turn).sum::<Result<_, _>>()?);
    let buttons = words.into_iter().map(|word| {
        word.parse::<Button>().map_err(|_| {
            let names: Vec<&str> = EnumSet::<Button>::all().iter().map(Into::into).collect();
            let meant = nearest(&brief(word), &names).unwrap_or(&names[0]);
            (
                format!("`{}` is not a button", brief(word)),
                format!("Did you mean `{meant}`? The buttons are {}", names.join(", ")),
            )
        })
    });
    Ok(Input { held: buttons.collect::<Result<_, _>>()?, look })
}

/// The degrees right and up in a word such as `yaw=1.5`.
fn turn(word: &str) -> Result<Vec2, Fault> {
    let turn = word.split_once('=').and_then(|(name, degrees)| {
        let axis = LOOKS.iter().position(|known| known.eq_ignore_ascii_case(name))?;
        let degrees = degrees.parse().ok().filter(|degrees: &f32| degrees.abs() <= Look::MOST)?;
        Some(Vec2::AXES[axis] * degrees)
    });
    let remedy = "Write it as `yaw=1.5` or `pitch=-0.25`: degrees in each tick, up to 180";
    turn.ok_or_else(|| (format!("`{}` is not a turn", brief(word)), remedy.into()))
}

/// A name is bare, up to a ` #` comment, or quoted as in JSON.
fn level_name(text: &str) -> Result<String, Fault> {
    let name = match text.starts_with('"') {
        true => serde_json::Deserializer::from_str(text).into_iter().next().and_then(Result::ok),
        false => {
            let comment = text
                .match_indices('#')
                .find(|&(at, _)| at == 0 || text[..at].ends_with(char::is_whitespace));
            Some(text[..comment.map_or(text.len(), |(at, _)| at)].trim().to_owned())
        }
    };
    name.filter(|name: &String| !name.is_empty()).ok_or_else(|| {
        (
            "`level` is not followed by a name".into(),
            "Write it as `level canopy-1`; inside quotes, double each backslash".into(),
        )
    })
}

/// Enough of a word to recognise it by, should the file not be a replay at all.
fn brief(word: &str) -> String {
    word.chars().take(32).flat_map(char::escape_debug).collect()
}

impl fmt::Display for Replay {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(name) = &self.level {
            let is_plain =
                !name.contains(char::is_control) && level_name(name.trim()).as_ref() == Ok(name);
            let quoted = serde_json::Value::from(name.as_str()).to_string();
            writeln!(f, "level {}", if is_plain { name } else { &quoted })?;
        }
        for Span { ticks, inputs } in &self.spans {
            write!(f, "{ticks}")?;
            for (player, input) in inputs.iter().enumerate() {
                if player > 0 {
                    write!(f, " |")?;
                }
                for button in input.held {
                    write!(f, " {}", <&str>::from(button))?;
                }
                for (name, degrees) in LOOKS.into_iter().zip(input.look.degrees().to_array()) {
                    if degrees != 0.0 {
                        write!(f, " {name}={degrees}")?;
                    }
                }
            }
            writeln!(f)?;
        }
        Ok(())
    }
}

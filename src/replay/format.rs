//! The text of a replay: a count of ticks, then the buttons held during them.

use std::fmt;
use std::path::Path;

use enumset::EnumSet;
use glam::Vec2;

use super::Replay;
use crate::input::{Button, Input, Look, MOST_PLAYERS, TICKS_PER_SECOND};
use crate::problem::{Place, Problem, nearest};

const MOST_HOURS: u32 = 24;
const MOST_TICKS: u32 = MOST_HOURS * 3600 * TICKS_PER_SECOND;

/// The words for the mouse's two axes.
const LOOKS: [&str; 2] = ["yaw", "pitch"];

/// What is wrong with a line, and what to do.
type Fault = (String, String);

impl Replay {
    /// `file` is only for messages.
    pub fn parse(text: &str, file: &Path) -> Result<Self, Problem> {
        let mut replay = Self::default();
        for (number, line) in text.replace("\r\n", "\n").split(['\n', '\r']).enumerate() {
            replay.read_line(line.trim()).map_err(|(cause, remedy)| {
                Problem::error(file, cause, remedy).at(Place::Line(number + 1))
            })?;
        }
        Ok(replay)
    }

    fn read_line(&mut self, line: &str) -> Result<(), Fault> {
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
        let Some(ticks) = count.parse().ok().filter(|&ticks| ticks <= MOST_TICKS - self.ticks())
        else {
            let cause = format!("the replay is longer than the limit of {MOST_HOURS} hours");
            return Err((cause, format!("Keep it to {MOST_TICKS} ticks in all")));
        };
        let inputs: Vec<_> = buttons.split('|').map(input).collect::<Result<_, _>>()?;
        if inputs.len() > MOST_PLAYERS {
            return Err((
                format!("there are {} players", inputs.len()),
                format!("Use at most {MOST_PLAYERS}, with `|` between them"),
            ));
        }
        self.add_line(ticks, &inputs);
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
        for (ticks, inputs) in self.lines() {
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

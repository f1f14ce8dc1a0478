//! A setting's value, with what it may be.

use std::ops::RangeInclusive;

pub enum Dial<'a> {
    Switch(&'a mut bool),
    Slider { value: &'a mut f32, range: RangeInclusive<f32>, step: f32, unit: Unit },
    Choice { names: Vec<&'static str>, chosen: usize, choose: Box<dyn FnMut(usize) + 'a> },
}

#[derive(Clone, Copy)]
pub enum Unit {
    /// 1 is shown as 100%.
    Share,
    Degrees,
}

impl Unit {
    pub fn show(self, value: f32) -> String {
        match self {
            Self::Share => format!("{:.0}%", value * 100.0),
            Self::Degrees => format!("{value:.0}°"),
        }
    }
}

impl<'a> Dial<'a> {
    pub fn share(value: &'a mut f32, range: RangeInclusive<f32>, step: f32) -> Self {
        Self::Slider { value, range, step, unit: Unit::Share }
    }

    pub fn choice<T: Copy + PartialEq>(
        value: &'a mut T,
        all: impl IntoIterator<Item = T>,
        name: impl Fn(T) -> &'static str,
    ) -> Self {
        let all: Vec<_> = all.into_iter().collect();
        let names = all.iter().copied().map(name).collect();
        let chosen = all.iter().position(|one| one == value).unwrap_or(0);
        Self::Choice { names, chosen, choose: Box::new(move |chosen| *value = all[chosen]) }
    }

    /// Moves it by `notches`. A slider stops at its ends, and the others go round.
    pub fn turn(self, notches: isize) {
        match self {
            Self::Switch(on) => *on ^= true,
            Self::Slider { value, range, step, .. } => {
                let turned = ((*value / step).round() + notches as f32) * step;
                // So that the file says 0.7, and not 0.70000005.
                *value = ((turned * 100.0).round() / 100.0).clamp(*range.start(), *range.end());
            }
            Self::Choice { names, chosen, mut choose } => {
                choose((chosen as isize + notches).rem_euclid(names.len() as isize) as usize)
            }
        }
    }
}

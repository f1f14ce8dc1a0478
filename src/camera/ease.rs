//! Curves that give the same result however time is sliced into frames.

/// The share of a gap that closes in `dt`, if about two thirds of it close in `seconds`.
pub fn closing(seconds: f32, dt: f32) -> f32 {
    if seconds > 0.0 { 1.0 - (-dt / seconds).exp() } else { 1.0 }
}

/// The least that is left of `gap` after `dt`, for something that must stop at its far end and
/// can slow down by only `braking` px/s².
pub fn gap_after_braking(gap: f32, braking: f32, dt: f32) -> f32 {
    (gap.max(0.0).sqrt() - (braking / 2.0).sqrt() * dt).max(0.0).powi(2)
}

/// From 0 to 1 as `share` goes from 0 to 1, setting off and arriving at rest.
pub fn smooth(share: f32) -> f32 {
    let share = share.clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

/// How far `value` is toward `full`, from 0 to 1. Everything is all the way to a `full` of 0.
pub fn share(value: f32, full: f32) -> f32 {
    if full > 0.0 { (value / full).clamp(0.0, 1.0) } else { 1.0 }
}

//! Scores a camera on some play: how much it shows the player, and how much it moves to do so.

use glam::Vec2;

use crate::camera::Rect;
use crate::input::TICK;

/// Pixels from the top of a flight to its landing.
const LONG_FALL: f32 = 96.0;
/// A player nearer than this to the edge of the view is lost.
const EDGE: f32 = 6.0;
/// Ticks on the ground, or running one way, before the view is expected to have caught up.
const SETTLED: usize = 45;

#[derive(Clone, Copy, Debug)]
pub struct Sample {
    pub hitbox: Rect,
    pub grounded: bool,
    pub view: Rect,
}

/// Each is `None` if the play had nothing to measure it on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Figures {
    /// Mean seconds for which the floor of a long fall is in view before the landing.
    pub lead: Option<f32>,
    /// Median pixels in view ahead of a running player.
    pub ahead: Option<f32>,
    /// Median pixels in view above a settled player.
    pub above: Option<f32>,
    /// Pixels in view below a grounded player, at the 1st percentile.
    pub below: Option<f32>,
    /// Ticks at the very edge of the view, or outside it.
    pub lost: usize,
    /// The root mean square of the view's acceleration, in px/s².
    pub jolt: Option<f32>,
    /// Vertical travel beyond what the ground's height called for, in px/s.
    pub bob: Option<f32>,
}

impl Figures {
    /// Each run is a sample a tick, with no cut in it.
    pub fn of(runs: &[Vec<Sample>]) -> Self {
        let all = || runs.iter().flatten();
        let gather =
            |measure: fn(&[Sample]) -> Vec<f32>| runs.iter().flat_map(|run| measure(run)).collect();
        let bob: f32 = runs.iter().map(|run| excess_travel(run)).sum();
        Self {
            lead: mean(gather(leads)),
            ahead: percentile(gather(ahead), 0.5),
            above: percentile(gather(above), 0.5),
            below: percentile(
                all().filter(|at| at.grounded).map(|at| at.after().y).collect(),
                0.01,
            ),
            lost: all().filter(|at| at.before().min(at.after()).min_element() < EDGE).count(),
            jolt: mean(gather(squared_accelerations)).map(f32::sqrt),
            bob: all().next().map(|_| bob / (all().count() as f32 * TICK)),
        }
    }
}

impl Sample {
    /// The room to the left of the player, and above.
    fn before(&self) -> Vec2 {
        self.hitbox.min - self.view.min
    }

    /// The room to the right, and below.
    fn after(&self) -> Vec2 {
        self.view.max - self.hitbox.max
    }

    fn feet(&self) -> f32 {
        self.hitbox.max.y
    }
}

fn leads(run: &[Sample]) -> Vec<f32> {
    let flights = run.split_inclusive(|at| at.grounded).filter_map(<[Sample]>::split_last);
    let long_falls =
        flights.filter(|(landing, _)| landing.grounded).filter_map(|(landing, flight)| {
            let top =
                (0..flight.len()).min_by(|&a, &b| flight[a].feet().total_cmp(&flight[b].feet()))?;
            let seen =
                flight[top..].iter().rev().take_while(|at| at.view.max.y >= landing.feet() + 2.0);
            (landing.feet() - flight[top].feet() >= LONG_FALL).then(|| seen.count() as f32 * TICK)
        });
    long_falls.collect()
}

fn ahead(run: &[Sample]) -> Vec<f32> {
    let strides: Vec<_> =
        run.windows(2).map(|pair| (pair[1].hitbox.min.x - pair[0].hitbox.min.x, pair[1])).collect();
    let fast = strides.iter().fold(0.0, |most, (stride, _)| stride.abs().max(most)) / 2.0;
    let rightward = settled(&strides, |(stride, _)| *stride > fast).map(|(_, at)| at.after().x);
    rightward
        .chain(settled(&strides, |(stride, _)| *stride < -fast).map(|(_, at)| at.before().x))
        .collect()
}

fn above(run: &[Sample]) -> Vec<f32> {
    settled(run, |at| at.grounded).map(|at| at.before().y).collect()
}

fn squared_accelerations(run: &[Sample]) -> Vec<f32> {
    let bend = |three: &[Sample]| {
        (three[2].view.min - three[1].view.min) - (three[1].view.min - three[0].view.min)
    };
    run.windows(3).map(|three| (bend(three) / (TICK * TICK)).length_squared()).collect()
}

fn excess_travel(run: &[Sample]) -> f32 {
    let travel =
        |heights: Vec<f32>| heights.windows(2).map(|pair| (pair[1] - pair[0]).abs()).sum::<f32>();
    let needed = travel(run.iter().filter(|at| at.grounded).map(Sample::feet).collect());
    (travel(run.iter().map(|at| at.view.min.y).collect()) - needed).max(0.0)
}

/// The ticks on which `holds` has been true for long enough.
fn settled<T>(ticks: &[T], holds: impl Fn(&T) -> bool) -> impl Iterator<Item = &T> {
    ticks.split(move |tick| !holds(tick)).flat_map(|stretch| stretch.iter().skip(SETTLED - 1))
}

fn mean(values: Vec<f32>) -> Option<f32> {
    let sum: f64 = values.iter().copied().map(f64::from).sum();
    (!values.is_empty()).then(|| (sum / values.len() as f64) as f32)
}

fn percentile(mut values: Vec<f32>, share: f32) -> Option<f32> {
    let rank = (values.len().checked_sub(1)? as f32 * share).round() as usize;
    Some(*values.select_nth_unstable_by(rank, f32::total_cmp).1)
}

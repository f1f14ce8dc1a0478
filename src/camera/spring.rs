//! A critically damped spring: the quickest that never overshoots.

/// Pixels a second added on the way to a goal that holds still. A spring alone would never arrive.
const CREEP: f32 = 1.5;

/// One axis.
#[derive(Clone, Copy, Debug, Default)]
pub struct Spring {
    pub position: f32,
    pub velocity: f32,
    goal: f32,
}

impl Spring {
    pub fn at_rest(position: f32) -> Self {
        Self { position, velocity: 0.0, goal: position }
    }

    /// Trails a steadily moving goal by `lag` seconds. Solved exactly for a goal that has moved
    /// evenly since the last step, so the frame rate does not show.
    pub fn follow(&mut self, goal: f32, lag: f32, dt: f32) -> f32 {
        if lag < 0.001 {
            *self = Self::at_rest(goal);
            return goal;
        }
        let (rate, moved) = (2.0 / lag, goal - self.goal);
        let drift = moved / dt;
        let gap = self.position - self.goal + drift * lag;
        let push = (self.velocity - drift + rate * gap) * dt;
        let decay = (-rate * dt).exp();
        let mut behind = (gap + push) * decay - drift * lag;
        self.velocity = drift + (self.velocity - drift - rate * push) * decay;
        if drift.abs() < CREEP && behind.abs() < 1.0 {
            behind -= behind.clamp(-CREEP * dt, CREEP * dt);
            if behind == 0.0 && self.velocity.abs() < 4.0 * CREEP {
                self.velocity = 0.0;
            }
        }
        (self.position, self.goal) = (goal + behind, goal);
        self.position
    }

    /// Where it would come to rest if it were no longer pulled.
    pub fn coasting_to(&self, lag: f32) -> f32 {
        self.position + self.velocity * lag / 2.0
    }

    /// Yields to a push of `by` from something stronger, having set off from `from`.
    pub fn force(&mut self, from: f32, by: f32, dt: f32) {
        if by != 0.0 {
            self.position += by;
            self.velocity = (self.position - from) / dt;
        }
    }
}

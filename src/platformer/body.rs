//! How buttons become motion: running, jumping, gliding and diving.

use glam::Vec2;

use super::mover::{Mover, Outcome};
use super::surroundings::Surroundings;
use super::{HITBOX, Happening, MOVES};
use crate::camera::Rect;
use crate::input::{Button, Input, TICK, ticks};
use crate::level::Surface;
use crate::physics::Contact;

/// Far enough into a one-way platform that even one moving down cannot catch the player again.
const DROP_DEPTH: f32 = 4.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stance {
    Standing(Contact),
    /// Rising from a jump, which letting go of the button cuts short.
    Jumping,
    /// In the air for any other reason.
    Falling,
    Gliding,
    /// Gliding in an updraft.
    Soaring,
    Diving {
        wind_up_ticks: u32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Body {
    /// The middle of the hitbox's bottom edge.
    pub feet: Vec2,
    /// The body's own; a slope's or a lift's part is in `carried`.
    pub velocity: Vec2,
    /// The velocity that the ground gave it in the last tick.
    pub carried: Vec2,
    pub stance: Stance,
    /// -1 for left, 1 for right.
    pub facing: f32,
    /// The buttons of the last tick.
    pub input: Input,
    /// The height from which it has been falling.
    top: f32,
    coyote_ticks: u32,
    buffer_ticks: u32,
}

impl Body {
    pub fn at(feet: Vec2) -> Self {
        Self {
            feet,
            velocity: Vec2::ZERO,
            carried: Vec2::ZERO,
            stance: Stance::Falling,
            facing: 1.0,
            input: Input::default(),
            top: feet.y,
            coyote_ticks: 0,
            buffer_ticks: 0,
        }
    }

    pub fn hitbox(&self) -> Rect {
        Rect::standing(self.feet, HITBOX)
    }

    pub fn floor(&self) -> Option<Contact> {
        match self.stance {
            Stance::Standing(floor) => Some(floor),
            _ => None,
        }
    }

    pub fn is_diving(&self) -> bool {
        matches!(self.stance, Stance::Diving { .. })
    }

    /// One tick of motion.
    pub fn step(&mut self, input: Input, around: &Surroundings, mut report: impl FnMut(Happening)) {
        let start = self.feet;
        self.feet = around.carry(self);
        self.carried = (self.feet - start) / TICK;

        self.run(input);
        self.choose_stance(input, around, &mut report);
        let speed_before = self.velocity.y;
        self.velocity.y = self.vertical_speed(input, around);
        self.travel(speed_before.midpoint(self.velocity.y), around, &mut report);
        if self.velocity.y <= 0.0 {
            self.top = self.feet.y;
        }
        self.input = input;
    }

    /// Springing up to `height` above `top`, or further out of a dive.
    pub fn bounced(mut self, height: f32, top: f32) -> Self {
        let height = if self.is_diving() { height * MOVES.dive.bounce } else { height };
        let rise = height + (self.feet.y - top).max(0.0);
        self.velocity.y = -(2.0 * MOVES.fall.gravity * rise).sqrt();
        Self { stance: Stance::Falling, coyote_ticks: 0, ..self }
    }

    /// Standing, if there is ground just under its feet.
    pub fn settled(mut self, around: &Surroundings) -> Self {
        let mut mover = Mover { hitbox: self.hitbox(), space: around.space() };
        if let Some(floor) = mover.walk(0.0).floor {
            (self.feet.y, self.stance) = (mover.hitbox.max.y, Stance::Standing(floor));
        }
        self
    }

    fn run(&mut self, input: Input) {
        let way = input.axis(Button::Left, Button::Right);
        let (speed, acceleration) = match self.stance {
            Stance::Standing(_) => (MOVES.run.speed, MOVES.run.acceleration),
            Stance::Diving { .. } => {
                (MOVES.run.speed * MOVES.dive.steering, MOVES.run.acceleration)
            }
            _ => (MOVES.run.speed, MOVES.run.air_acceleration),
        };
        self.velocity.x = approach(self.velocity.x, way * speed, acceleration);
        if way != 0.0 {
            self.facing = way;
        }
    }

    fn choose_stance(
        &mut self,
        input: Input,
        around: &Surroundings,
        report: &mut impl FnMut(Happening),
    ) {
        let before = self.input;
        let pressed = |button| input.presses(button, before);
        // Each counts the tick on which it is set, so one more gives the whole allowance after it.
        let countdown = |restart: bool, seconds: f32, left: u32| match restart {
            true => ticks(seconds) + 1,
            false => left.saturating_sub(1),
        };
        let (forgive, grounded) = (&MOVES.forgiveness, self.floor().is_some());
        self.buffer_ticks =
            countdown(pressed(Button::Jump), forgive.jump_buffer, self.buffer_ticks);
        self.coyote_ticks = countdown(grounded, forgive.coyote_time, self.coyote_ticks);

        if self.buffer_ticks > 0 && self.coyote_ticks > 0 {
            (self.buffer_ticks, self.coyote_ticks) = (0, 0);
            let dropped = input.holds(Button::Down) && self.drop_through(around);
            if !dropped {
                (self.stance, self.velocity.y) = (Stance::Jumping, -MOVES.jump.speed);
            }
            return report(if dropped { Happening::DroppedThrough } else { Happening::Jumped });
        }
        let gliding = matches!(self.stance, Stance::Gliding | Stance::Soaring);
        let opens_frond =
            if self.is_diving() { pressed(Button::Glide) } else { input.holds(Button::Glide) };
        let in_updraft = around.updraft.is_some();
        self.stance = match self.stance {
            Stance::Standing(_) if !(opens_frond && in_updraft) => self.stance,
            Stance::Diving { wind_up_ticks } if !opens_frond => {
                Stance::Diving { wind_up_ticks: wind_up_ticks.saturating_sub(1) }
            }
            _ if pressed(Button::Down) && !grounded => {
                report(Happening::Dived);
                self.coyote_ticks = 0;
                Stance::Diving { wind_up_ticks: ticks(MOVES.dive.wind_up) }
            }
            stance if opens_frond && (gliding || in_updraft || self.velocity.y >= 0.0) => {
                if !gliding {
                    report(Happening::OpenedFrond);
                }
                if in_updraft && stance != Stance::Soaring {
                    report(Happening::CaughtUpdraft);
                }
                if in_updraft { Stance::Soaring } else { Stance::Gliding }
            }
            Stance::Jumping if !input.holds(Button::Jump) => {
                self.velocity.y = self.velocity.y.max(-MOVES.jump.released_speed);
                Stance::Falling
            }
            Stance::Jumping if self.velocity.y < 0.0 => Stance::Jumping,
            _ => Stance::Falling,
        };
    }

    fn drop_through(&mut self, around: &Surroundings) -> bool {
        let sunk = self.hitbox().translated(Vec2::Y * DROP_DEPTH);
        let drops = self.floor().is_some_and(|floor| floor.surface == Surface::OneWay)
            && !around.space().overlaps(sunk, Surface::Solid);
        if drops {
            self.feet = sunk.foot();
            (self.stance, self.velocity.y) = (Stance::Falling, self.carried.y.max(0.0));
        }
        drops
    }

    fn vertical_speed(&self, input: Input, around: &Surroundings) -> f32 {
        let (speed, fall, glide, dive) = (self.velocity.y, &MOVES.fall, &MOVES.glide, &MOVES.dive);
        match self.stance {
            Stance::Standing(_) => 0.0,
            Stance::Jumping | Stance::Falling => {
                let floats = input.holds(Button::Jump) && speed.abs() < fall.apex_speed;
                approach(
                    speed,
                    fall.top_speed,
                    if floats { fall.apex_gravity } else { fall.gravity },
                )
            }
            Stance::Gliding => {
                let rate = if speed > glide.fall_speed { glide.braking } else { fall.gravity };
                approach(speed, glide.fall_speed, rate)
            }
            Stance::Soaring => {
                approach(speed, -around.updraft.unwrap_or(0.0), glide.updraft_acceleration)
            }
            Stance::Diving { wind_up_ticks: 0 } => approach(speed, dive.speed, dive.acceleration),
            Stance::Diving { .. } => approach(speed, 0.0, dive.acceleration),
        }
    }

    fn travel(
        &mut self,
        fall_speed: f32,
        around: &Surroundings,
        report: &mut impl FnMut(Happening),
    ) {
        let start = self.hitbox();
        let mut mover = Mover { hitbox: start, space: around.space() };
        let (wanted, was_grounded) = (self.velocity.x * TICK, self.floor().is_some());
        let across = around.within_level(start, wanted);
        let Outcome { floor, hit_wall, hit_ceiling } = match was_grounded {
            true => mover.walk(across),
            false => mover.fly(Vec2::new(across, fall_speed * TICK)),
        };
        let moved = mover.hitbox.min - start.min;
        self.feet += moved;

        if hit_wall || across != wanted {
            self.velocity.x = 0.0;
        }
        if hit_ceiling {
            self.velocity.y = 0.0;
        }
        match floor {
            Some(_) if was_grounded => self.carried.y += moved.y / TICK,
            Some(_) if self.is_diving() => report(Happening::Slammed),
            Some(_) => {
                report(Happening::Landed { speed: self.velocity.y, fall: self.feet.y - self.top })
            }
            None if was_grounded => self.stance = Stance::Falling,
            None => {}
        }
        if let Some(floor) = floor {
            (self.stance, self.velocity.y) = (Stance::Standing(floor), 0.0);
        }
    }
}

/// `speed` after a tick of `acceleration` toward `target`.
fn approach(speed: f32, target: f32, acceleration: f32) -> f32 {
    let step = acceleration * TICK;
    target.clamp(speed - step, speed + step)
}

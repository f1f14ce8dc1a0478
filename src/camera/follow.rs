//! The follow camera: a chain of small stages, from the player to the view.

use std::sync::Arc;

use glam::Vec2;

use super::bounds::Confiner;
use super::deadzone::Deadzone;
use super::ease::closing;
use super::index::Index;
use super::look_ahead::LookAhead;
use super::peek::Peek;
use super::spring::Spring;
use super::target::Target;
use super::zones::Zones;
use super::{Rect, Settings, Stage, Subject, Terrain, edge};

/// Follows one player. See the [module](super) for an example.
#[derive(Clone, Debug)]
pub struct FollowCamera {
    /// May be changed at any time.
    pub settings: Settings,
    /// The size of the view, before any zone zooms it. May be changed at any time.
    pub size: Vec2,
    /// `settings`, with the zones' overrides.
    current: Settings,
    pub(super) index: Arc<Index>,
    zones: Zones,
    look_ahead: LookAhead,
    deadzone: Deadzone,
    peek: Peek,
    bounds: Confiner,
    springs: [Spring; 2],
    view: Rect,
    /// What the last step followed. `None` makes the next one a cut.
    last: Option<Target>,
}

impl FollowCamera {
    /// A camera whose first step is a cut.
    pub fn new(settings: Settings, size: Vec2) -> Self {
        Self {
            settings,
            size,
            current: settings,
            index: Arc::default(),
            zones: Zones::default(),
            look_ahead: LookAhead::default(),
            deadzone: Deadzone::default(),
            peek: Peek::default(),
            bounds: Confiner::default(),
            springs: Default::default(),
            view: Rect::new(Vec2::ZERO, size),
            last: None,
        }
    }

    /// Follows `subject` through `dt` seconds. To hold the view, as in a death, do not call it.
    pub fn step(&mut self, subject: &Subject, stage: &Stage, terrain: &impl Terrain, dt: f32) {
        self.follow(&Target::probe(subject, terrain, &self.current.ray), stage, dt);
    }

    /// Makes the next step frame its subject at once, as after a respawn or a teleport.
    pub fn cut(&mut self) {
        *self = Self {
            view: self.view,
            index: self.index.clone(),
            ..Self::new(self.settings, self.size)
        };
    }

    /// Notes where the rooms and zones are, so that a step takes no longer for thousands of them.
    /// After this, call it again whenever one is moved or removed, and for a new stage.
    pub fn index(&mut self, stage: &Stage) {
        self.index = Arc::new(Index::new(stage));
    }

    /// What to draw.
    pub fn view(&self) -> Rect {
        self.view
    }

    /// The look-ahead. Positive shows more to the right and below.
    pub fn offset(&self) -> Vec2 {
        self.look_ahead.offset
    }

    /// The rectangle of the level that the player can move in without pushing the view.
    pub fn deadzone(&self) -> Rect {
        self.deadzone.area.translated(-self.offset())
    }

    /// The distance to the ground that the downward ray found in the last step.
    pub fn ray(&self) -> Option<f32> {
        self.last?.ray
    }

    /// The settings in force, with the overrides of any zone that the player is in.
    pub fn current_settings(&self) -> &Settings {
        &self.current
    }

    pub(super) fn follow(&mut self, target: &Target, stage: &Stage, dt: f32) {
        match self.last {
            None => self.frame(target, stage),
            Some(_) if dt.is_nan() || dt <= 0.0 => return,
            Some(last) => {
                let goal = self.aim(target, stage, dt);
                self.view = self.travel(goal, target, last.party, stage, dt);
            }
        }
        self.last = Some(*target);
    }

    /// Where the view should be.
    fn aim(&mut self, target: &Target, stage: &Stage, dt: f32) -> Rect {
        let player = target.hitbox.centre();
        self.zones.update(stage, &self.index, player, dt);
        self.bounds.enter(stage, &self.index, player);
        self.current = self.zones.settings(stage, &self.settings);

        let looked_at = self.look(target, dt);
        let settings = &self.current;
        self.deadzone.contain(looked_at, &settings.deadzone);
        if target.grounded {
            self.deadzone.restore(looked_at, &settings.restoration, dt);
        }
        let peek = Vec2::Y * self.peek.update(target, &settings.peek, dt);
        let goal = self.keep_panning(self.deadzone.view_centre(&settings.deadzone) + peek, target);
        let size = self.view_size(target, stage);
        let goal = Rect::centred(self.zones.pull(stage, goal), size);
        Rect::centred(self.bounds.confine(goal, player, stage, &settings.bounds, dt), size)
    }

    /// The hitbox, moved by the look-ahead: what pushes the deadzone.
    fn look(&mut self, target: &Target, dt: f32) -> Rect {
        let (settings, [across, _]) = (&self.current, self.springs);
        if target.grounded && settings.ray.arc == 0.0 {
            // A pan lasts right up to a touchdown that came somewhere between two steps.
            self.deadzone.contain(target.hitbox.translated(self.offset()), &settings.deadzone);
        }
        let coasting_to = across.coasting_to(settings.spring.lag_x);
        if target.velocity.x == 0.0 && across.velocity != 0.0 {
            self.deadzone.settle(coasting_to, closing(settings.look_ahead.settling, dt));
        }
        target.hitbox.translated(self.look_ahead.update(target, coasting_to, settings, dt))
    }

    /// In a fall, a ledge that the arc meets only for a moment may slow the pan, but not turn it.
    fn keep_panning(&self, goal: Vec2, target: &Target) -> Vec2 {
        let [_, down] = self.springs;
        let is_panning = !target.grounded && target.velocity.y > 0.0 && down.velocity > 0.0;
        let coasting_to = down.coasting_to(self.current.spring.lag_y);
        if is_panning { goal.with_y(goal.y.max(coasting_to)) } else { goal }
    }

    /// Where the view gets to on its way there. Each rule outranks those before it.
    fn travel(
        &mut self,
        goal: Rect,
        target: &Target,
        last_party: Rect,
        stage: &Stage,
        dt: f32,
    ) -> Rect {
        let (settings, before, [across, down]) = (&self.current, self.view, &mut self.springs);
        let sprung = Vec2::new(
            across.follow(goal.centre().x, settings.spring.lag_x, dt),
            down.follow(goal.centre().y, settings.spring.lag_y, dt),
        );
        let free = Rect::centred(sprung, goal.size());
        let view = edge::brake(free, target.party, (before, last_party), &settings.edge, dt);
        let view = self.bounds.hold(view, before, target.hitbox.centre(), stage);
        let view = view.holding(target.party.clipped(stage.extent));

        let forced = view.min - free.min;
        across.force(before.centre().x, forced.x, dt);
        down.force(before.centre().y, forced.y, dt);
        view
    }

    /// A cut: as if the subject had stood here for ever.
    fn frame(&mut self, target: &Target, stage: &Stage) {
        const FOR_EVER: f32 = 1e6;
        let resting = target.held();
        self.look_ahead = LookAhead::at_rest(&resting);
        self.deadzone = Deadzone::resting_on(target.hitbox, &self.settings.deadzone);
        self.view = self.aim(&resting, stage, FOR_EVER).holding(target.party.clipped(stage.extent));
        self.springs = self.view.centre().to_array().map(Spring::at_rest);
    }

    /// No zone may zoom in so far that the players do not fit.
    fn view_size(&self, target: &Target, stage: &Stage) -> Vec2 {
        let to_fit = (target.party.clipped(stage.extent).size() / self.size).max_element();
        self.size * self.zones.zoom(stage).recip().max(to_fit)
    }
}

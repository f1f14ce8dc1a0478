//! A subject with the terrain under it probed, or several of them averaged into one.

use glam::Vec2;

use super::ease::share;
use super::settings::Ray;
use super::{Forecast, Rect, Subject, Terrain};

/// Pixels across between the rays along the arc: less than the narrowest platform.
const RAY_SPACING: f32 = 12.0;

#[derive(Clone, Copy, Debug)]
pub struct Target {
    pub hitbox: Rect,
    /// All that must stay in view: for one player, the hitbox again.
    pub party: Rect,
    pub velocity: Vec2,
    pub grounded: bool,
    pub peek: f32,
    /// The distance to the ground that the downward ray found.
    pub ray: Option<f32>,
    pub outlook: Outlook,
}

/// The heights of the feet in the flight to come.
#[derive(Clone, Copy, Debug)]
pub struct Outlook {
    pub highest: f32,
    pub last: f32,
    pub lands: bool,
    /// The first ground under the arc's way down, where letting go would land; else `last`.
    pub passes_over: f32,
    /// Grows to 1 over the run-up to a ledge, at which the player may yet stop or jump.
    pub certainty: f32,
}

impl Outlook {
    fn to(highest: f32, last: f32, lands: bool) -> Self {
        Self { highest, last, lands, passes_over: last, certainty: 1.0 }
    }

    fn along(
        Forecast { arc, lands, run_up }: Forecast,
        feet: Vec2,
        terrain: &impl Terrain,
        settings: &Ray,
    ) -> Self {
        let apex = (0..arc.len()).min_by(|&a, &b| arc[a].y.total_cmp(&arc[b].y));
        let way_down = apex.map_or(std::slice::from_ref(&feet), |apex| &arc[apex..]);
        let mut last_cast = f32::INFINITY;
        let ground = way_down.iter().find_map(|&from| {
            ((from.x - last_cast).abs() >= RAY_SPACING).then(|| last_cast = from.x)?;
            Some(from.y + terrain.ground_below(from, settings.length)?)
        });
        let last = way_down[way_down.len() - 1].y;
        let certainty =
            if run_up > 0.0 { (1.0 - share(run_up, settings.run_up)).powi(3) } else { 1.0 };
        let passes_over = ground.unwrap_or(last);
        Self { highest: way_down[0].y.min(feet.y), last, lands, passes_over, certainty }
    }
}

impl Target {
    pub fn probe(subject: &Subject, terrain: &impl Terrain, settings: &Ray) -> Self {
        let Subject { hitbox, velocity, grounded, peek, forecast } = *subject;
        let feet = hitbox.foot();
        let casts = !grounded && velocity.y > 0.0 && settings.length > 0.0;
        let ray = casts.then(|| terrain.ground_below(feet, settings.length)).flatten();
        let outlook = match forecast {
            Some(forecast) if settings.arc > 0.0 => {
                Outlook::along(forecast, feet, terrain, settings)
            }
            _ if grounded || settings.arc == 0.0 => Outlook::to(feet.y, feet.y, grounded),
            _ => {
                let fallen = velocity.y.max(0.0) * settings.arc;
                let drop = terrain.ground_below(feet, settings.length + fallen);
                Outlook::to(feet.y, feet.y + drop.unwrap_or(fallen), drop.is_some())
            }
        };
        Self { hitbox, party: hitbox, velocity, grounded, peek, ray, outlook }
    }

    /// At rest where it is, as if on the ground.
    pub fn held(self) -> Self {
        let feet = self.hitbox.max.y;
        let outlook = Outlook::to(feet, feet, true);
        Self { velocity: Vec2::ZERO, grounded: true, peek: 0.0, ray: None, outlook, ..self }
    }

    /// One target for a group, whatever its order. `None` for a group of nobody.
    pub fn average(group: &[Self]) -> Option<Self> {
        // Summed in double precision, where the order of the terms does not show.
        let mean = |part: &dyn Fn(&Self) -> Vec2| {
            let sum: glam::DVec2 = group.iter().map(|one| part(one).as_dvec2()).sum();
            (sum / group.len() as f64).as_vec2()
        };
        let party = group.iter().map(|one| one.party).reduce(Rect::union)?;
        let mean_of = |part: fn(&Self) -> f32| mean(&|one| Vec2::splat(part(one))).x;
        let mut falling = group.iter().filter(|one| !one.grounded && one.velocity.y > 0.0);
        let furthest = |far: Option<f32>, one: &Self| Some(Some(one.ray?.max(far.unwrap_or(0.0))));
        Some(Self {
            hitbox: Rect { min: mean(&|one| one.hitbox.min), max: mean(&|one| one.hitbox.max) },
            party,
            velocity: mean(&|one| one.velocity),
            grounded: group.iter().all(|one| one.grounded),
            peek: mean_of(|one| one.peek),
            ray: falling.try_fold(None, furthest).flatten(),
            outlook: Outlook {
                highest: mean_of(|one| one.outlook.highest),
                last: mean_of(|one| one.outlook.last),
                passes_over: mean_of(|one| one.outlook.passes_over),
                certainty: group.iter().fold(1.0, |least, one| one.outlook.certainty.min(least)),
                lands: group.iter().all(|one| one.outlook.lands),
            },
        })
    }
}

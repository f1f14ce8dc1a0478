//! Turns state into a plain list of things to draw, of only what is in view.

pub mod art;
mod blocks;
mod curtain;
mod dungeon;
mod font;
mod ghost;
mod hero;
mod hud;
mod layers;
mod life;
pub mod menus;
mod moment;
mod overlay;
mod paragraph;
mod particles;
mod pen;
mod signs;
#[cfg(test)]
mod tests;
mod things;

use glam::Vec2;

pub use curtain::iris;
pub use dungeon::DungeonScene;
pub use font::Font;
pub use layers::{Layers, Sight};
pub use moment::Moment;
pub use overlay::{FrameTime, Overlay};
pub use paragraph::{Paragraph, Prompts};
pub use pen::Pen;

use crate::input::{MOST_PLAYERS, TICK};
use crate::paint::DrawList;
use crate::platformer::{HITBOX, Life, MOVES};
use crate::play::Play;
pub use crate::play::VIEW as SCREEN;
use art::{INK, Sprite};
use ghost::Ghosts;
use hero::Hero;
use hud::Hud;
use life::Depth;
use particles::Particles;
use signs::Signs;
use things::Things;

/// Seconds that the picture takes to close after a death, and again to open.
const IRIS: f32 = 0.25;

/// The whole screen as `draw` leaves it, with `scale` pixels for each pixel of art.
pub fn screen(scale: u32, draw: impl FnOnce(&mut Pen)) -> DrawList {
    let mut list = DrawList::new(SCREEN.as_uvec2() * scale);
    draw(&mut Pen::new(&mut list, scale as f32));
    list
}

/// The look of a running level. It watches the [`Play`], and has no way to change it.
pub struct Scene {
    layers: Layers,
    things: Things,
    /// How many of the layers are behind the far creatures, and how many behind the players.
    depths: [usize; 2],
    heroes: [Hero; MOST_PLAYERS],
    ghosts: Ghosts,
    particles: Particles,
    signs: Signs,
    hud: Hud,
}

impl Scene {
    pub fn new(play: &Play) -> Self {
        let level = play.level();
        let things = Things::new(level);
        let layers = Layers::new(level.clone(), |object| things.leaves_to_layer(level, object));
        let named = level.layers.iter().rposition(|layer| layer.is_named("things"));
        let behind = &level.layers[..named.map_or(level.layers.len(), |at| at + 1)];
        let backdrop = behind.iter().take_while(|layer| layer.parallax != Vec2::ONE).count();
        let (heroes, mut hud) = <(_, Hud)>::default();
        if play.state.tick == 0 {
            hud.show_title();
        }
        Self {
            layers,
            things,
            depths: [backdrop, behind.len()],
            heroes,
            ghosts: Ghosts::default(),
            particles: Particles::new(),
            signs: Signs::default(),
            hud,
        }
    }

    /// Call it after each tick.
    pub fn observe(&mut self, play: &Play) {
        let moment = Moment::new(play, 1.0);
        hero::observe(&mut self.heroes, &play.state, &play.events);
        play.ghost.iter().for_each(|ghost| self.ghosts.observe(ghost));
        self.particles.observe(&play.events, moment);
        self.signs.observe(moment);
        self.hud.observe(&play.events, moment);
    }

    pub fn draw(&self, screen: &mut Pen, moment: Moment, prompts: Prompts) {
        moment.each_pane(screen, |pane, sight, _| {
            self.draw_level(pane, sight, moment);
            let mut pen = sight.pen(pane);
            // A bubble must never hide a player who jumps through it.
            for bubble in self.signs.draw(&mut pen, sight.zoom, moment.course, prompts) {
                self.draw_heroes(&mut pen.fork().clipped(bubble), moment);
            }
            self.draw_respawn(&mut pen, moment);
        });
        self.hud.draw(screen, moment);
    }

    fn draw_level(&self, pane: &mut Pen, sight: Sight, moment: Moment) {
        let (level, [backdrop, behind]) = (&moment.course.level, self.depths);
        pane.wash(INK);
        level.background.into_iter().for_each(|colour| pane.wash(colour));
        self.layers.draw(pane, 0..backdrop, sight);
        life::draw(pane, level.about.region, Depth::Far, sight);
        self.layers.draw(pane, backdrop..behind, sight);

        let mut pen = sight.pen(pane);
        self.things.draw(&mut pen, moment);
        self.ghosts.draw(&mut pen, moment);
        self.draw_heroes(&mut pen, moment);
        self.particles.draw(&mut pen, moment.seconds());

        self.layers.draw(pane, behind..level.layers.len(), sight);
        life::draw(pane, level.about.region, Depth::Near, sight);
    }

    fn draw_heroes(&self, pen: &mut Pen, moment: Moment) {
        for number in (0..moment.state.players.len()).rev() {
            self.heroes[number].draw(pen, number, moment);
        }
    }

    /// Hides the cut to a checkpoint. With a partner still playing, there is none to hide.
    fn draw_respawn(&self, pen: &mut Pen, moment: Moment) {
        let players = moment.state.players.iter().zip(&self.heroes);
        let mut present = players.filter(|(player, _)| player.life != Life::Away);
        let (Some((player, &hero)), None) = (present.next(), present.next()) else { return };
        let seconds = match (player.life, hero) {
            (Life::Dying { since }, _) => {
                MOVES.things.respawn_after - TICK - (moment.tick() - f64::from(since)) as f32 * TICK
            }
            (_, Hero { sprite: Sprite::HeroAppear, seconds }) => seconds + moment.blend * TICK,
            _ => return,
        };
        iris(pen, player.body.feet - Vec2::Y * HITBOX.y / 2.0, seconds / IRIS);
    }
}

use std::collections::BTreeSet;
use std::sync::Arc;

use glam::{Affine2, BVec2, IVec2, UVec2, Vec2, uvec2, vec2};
use strum::IntoEnumIterator;

use super::*;
use crate::camera::{Preset, Rect};
use crate::level::{Content, Frame, Kind, Layer, Level, Sign, Thing, Tile, TileId, TileObject};
use crate::paint;
use crate::picture::{Colour, Cutout, Picture, WHITE, rgb};
use crate::platformer::tests::{script, sketch};

const RED: Colour = rgb(0xff0000);
const BLUE: Colour = rgb(0x0000ff);

fn tile(colour: Colour, side: u32) -> Tile {
    let cutout = Cutout::from(Picture::from_pixel(side, side, colour));
    Tile { cutout, frames: Vec::new(), clip: None }
}

fn object(tile: u32, corner: Vec2) -> TileObject {
    let placement = Affine2::from_translation(corner);
    TileObject { tile: TileId(tile), placement, opacity: 1.0, thing: None }
}

fn layer(content: Content) -> Layer {
    Layer { name: String::new(), visible: true, parallax: Vec2::ONE, tint: WHITE, content }
}

fn seen_from(level: &Arc<Level>, corner: Vec2, zoom: f32, scale: u32) -> DrawList {
    let sight =
        Sight { corner, eye: corner + SCREEN / 2.0 / zoom, zoom, seconds: 0.0, repeats: true };
    let layers = Layers::new(level.clone(), |_| true);
    screen(scale, |pen| layers.draw(pen, 0..level.layers.len(), sight))
}

/// The top left of the first stamp that `is_wanted`.
fn place_of(list: &DrawList, is_wanted: impl Fn(&Cutout) -> bool) -> IVec2 {
    list.stamps().find(|(_, cutout)| is_wanted(cutout)).expect("it is in view").0.min
}

/// A floor of red tiles, far from the origin, with a blue prop on it.
fn paved() -> Arc<Level> {
    let mut level = sketch::empty(Vec2::splat(99_000.0));
    level.tiles = vec![tile(RED, 16), tile(BLUE, 5)];
    let cells = (0..44).flat_map(|x| (0..26).map(move |y| vec2(x as f32, y as f32)));
    level.layers = vec![
        layer(Content::Objects(cells.map(|cell| object(0, 60_000.0 + cell * 16.0)).collect())),
        layer(Content::Objects(vec![object(1, vec2(60_070.25, 60_050.75))])),
    ];
    Arc::new(level)
}

#[test]
fn tiles_have_no_seams_and_props_do_not_slide_at_any_scale_or_zoom() {
    let level = paved();
    for (scale, zoom) in [(1, 0.5), (1, 1.0), (2, 0.613), (3, 0.77), (3, 1.0), (2, 1.31), (1, 2.0)]
    {
        let offsets = (0..6).map(|step| {
            let list = seen_from(&level, 60_001.0 + vec2(1.37, 0.71) * step as f32, zoom, scale);
            assert!(paint::picture(&list).pixels().all(|pixel| [RED, BLUE].contains(pixel)));
            let first_tile_ends = list.marks()[0].0.max;
            (place_of(&list, |cutout| cutout.size.x == 5) - first_tile_ends).to_array()
        });
        assert_eq!(offsets.collect::<BTreeSet<_>>().len(), 1, "at {scale} × {zoom}");
    }
}

#[test]
fn only_what_is_in_view_is_listed() {
    assert_eq!(seen_from(&paved(), Vec2::splat(60_016.0), 1.0, 4).marks().len(), 20 * 12 + 1);
}

#[test]
fn the_view_scrolls_by_screen_pixels() {
    let level = paved();
    let prop = |x| place_of(&seen_from(&level, vec2(x, 60_000.0), 1.0, 4), |art| art.size.x == 5).x;
    assert_eq!([60_000.0, 60_000.25, 60_000.5].map(prop), [281, 280, 279]);
}

#[test]
fn parallax_is_measured_from_its_origin_to_the_middle_of_the_view() {
    let mut level = sketch::empty(Vec2::splat(999.0));
    let image = Content::Image {
        cutout: tile(RED, 8).cutout,
        corner: vec2(200.0, 100.0),
        repeat: BVec2::FALSE,
    };
    level.layers = vec![Layer { parallax: vec2(0.5, 0.25), ..layer(image) }];
    level.parallax_origin = SCREEN / 2.0;
    let list = seen_from(&Arc::new(level), vec2(100.0, 100.0), 1.0, 1);
    assert_eq!(place_of(&list, |_| true), IVec2::new(150, 75));
}

#[test]
fn a_sky_fills_the_screen_at_any_zoom() {
    let mut level = sketch::empty(Vec2::splat(999.0));
    let cutout = Cutout::from(Picture::from_pixel(320, 180, BLUE));
    let sky = Content::Image { cutout, corner: -SCREEN / 2.0, repeat: BVec2::FALSE };
    level.layers = vec![Layer { parallax: Vec2::ZERO, ..layer(sky) }];
    let level = Arc::new(level);
    for zoom in [0.5, 0.83, 1.0, 2.0] {
        let list = seen_from(&level, vec2(4321.7, 876.1), zoom, 3);
        assert_eq!(list.marks()[0].0, list.area());
    }
}

#[test]
fn an_animated_tile_shows_each_frame_for_its_own_time_and_loops() {
    let frames =
        [(1, 100), (2, 300)].map(|(tile, milliseconds)| Frame { tile: TileId(tile), milliseconds });
    let tiles = [Tile { frames: frames.into(), ..tile(RED, 9) }, tile(RED, 1), tile(RED, 2)];
    let shown = |seconds| layers::frame(&tiles, TileId(0), seconds).size.x;
    assert_eq!([0.0, 0.099, 0.1, 0.399, 0.4].map(shown), [1, 1, 2, 2, 1]);
}

/// Plays `buttons`, and for each frame of the last second at 144 Hz or so gives where on the
/// screen the hero is, and how far that is from the first stamp that `is_ground`.
fn film(
    level: Level,
    camera: Preset,
    buttons: &str,
    scale: u32,
    is_ground: fn(&Cutout) -> bool,
) -> [BTreeSet<[i32; 2]>; 2] {
    let mut play = Play::new(Arc::new(level), 1, camera.settings());
    let (mut scene, replay) = (Scene::new(&play), script(buttons));
    let (mut on_screen, mut on_ground) = (BTreeSet::new(), BTreeSet::new());
    for inputs in replay.inputs() {
        play.step(inputs);
        scene.observe(&play);
        for blend in [0.17, 0.58, 1.0].into_iter().filter(|_| play.state.tick + 60 > replay.ticks())
        {
            let list = screen(scale, |pen| scene.draw(pen, Moment::new(&play, blend), &|_| None));
            let hero = place_of(&list, |cutout| cutout.size == UVec2::splat(48));
            on_screen.insert(hero.to_array());
            on_ground.insert((hero - place_of(&list, is_ground)).to_array());
        }
    }
    [on_screen, on_ground]
}

#[test]
fn a_running_hero_does_not_shimmer() {
    for (camera, scale) in
        Preset::ALL.into_iter().flat_map(|camera| [1, 3, 4].map(|scale| (camera, scale)))
    {
        let [on_screen, _] = film(sketch::flat(), camera, "700 right", scale, |_| true);
        assert_eq!(on_screen.len(), 1, "{camera:?} at {scale}: {on_screen:?}");
    }
}

#[test]
fn a_hero_on_a_lift_is_still_against_both_the_screen_and_the_lift() {
    for (camera, scale) in
        Preset::ALL.into_iter().flat_map(|camera| [3, 4].map(|scale| (camera, scale)))
    {
        let level = sketch::lift(vec![Vec2::ZERO, vec2(2000.0, 700.0)], 37.0);
        let places = film(level, camera, "7 right; 1200", scale, |art| {
            (0..60).any(|at| art == Sprite::LiftLeft.looped(at as f32 * TICK))
        });
        assert_eq!(
            places.each_ref().map(BTreeSet::len),
            [1, 1],
            "{camera:?} at {scale}: {places:?}"
        );
    }
}

#[test]
fn a_standing_hero_keeps_still_on_the_ground_while_the_view_drifts() {
    let mut level = sketch::flat();
    level.tiles = vec![tile(BLUE, 5)];
    level.layers = vec![layer(Content::Objects(vec![object(0, vec2(70.0, 0.0))]))];
    let [on_screen, on_ground] =
        film(level, Preset::Fernfall, "31 right; 10; 60 down", 4, |art| art.size.x == 5);
    assert!(on_screen.len() > 20);
    assert_eq!(on_ground.len(), 1);
}

#[test]
fn panes_share_out_the_whole_screen_and_each_shows_its_own_player() {
    let mut play = Play::new(Arc::new(sketch::flat()), 2, Preset::Fernfall.settings());
    script("400 left | right").inputs().for_each(|inputs| play.step(inputs));
    let list = screen(3, |pen| Scene::new(&play).draw(pen, Moment::new(&play, 1.0), &|_| None));
    let heroes = list.stamps().filter(|(_, cutout)| cutout.size == UVec2::splat(48));
    assert_eq!(heroes.map(|(area, _)| area.max.x <= 480).collect::<Vec<_>>(), [true, false]);
    assert!(paint::picture(&list).pixels().all(|pixel| pixel[3] == 255));
}

#[test]
fn a_designers_own_art_stands_in_for_a_thing_and_goes_when_it_does() {
    let mut level = sketch::drawn(&["     ", "P  o ", "#####"]);
    level.tiles = vec![tile(BLUE, 5)];
    let seed = TileObject { thing: Some(crate::level::ThingId(1)), ..object(0, vec2(54.0, 22.0)) };
    level.layers = vec![layer(Content::Objects(vec![seed]))];
    let mut play = Play::new(Arc::new(level), 1, Preset::Fernfall.settings());
    let blue = |play: &Play| {
        let list = screen(1, |pen| Scene::new(play).draw(pen, Moment::new(play, 1.0), &|_| None));
        paint::picture(&list).pixels().filter(|&&pixel| pixel == BLUE).count()
    };
    assert_eq!(blue(&play), 25);
    script("60 right").inputs().for_each(|inputs| play.step(inputs));
    assert_eq!(blue(&play), 0);
}

#[test]
fn two_signs_that_are_read_at_once_both_show_and_do_not_overlap() {
    for apart in [0.0, 20.0, 90.0] {
        let mut level = sketch::flat();
        let spawn = Play::new(Arc::new(sketch::flat()), 1, Preset::Jam.settings()).course.spawn;
        let places = [spawn, spawn + Vec2::X * apart];
        for foot in places {
            let kind =
                Kind::Sign(Sign { text: "Hold on to the frond, and do not look down".into() });
            let area = Rect::standing(foot, Vec2::splat(16.0));
            level.things.push(Thing { kind, area, ..level.things[0].clone() });
        }
        let mut play = Play::new(Arc::new(level), 2, Preset::Fernfall.settings());
        places.into_iter().enumerate().for_each(|(player, feet)| play.teleport(player, feet));
        let mut scene = Scene::new(&play);
        for inputs in script("30 |").inputs() {
            play.step(inputs);
            scene.observe(&play);
        }
        let mut bubbles = Vec::new();
        screen(2, |pen| {
            Moment::new(&play, 1.0).each_pane(pen, |pane, sight, _| {
                let mut pen = sight.pen(pane);
                bubbles = scene.signs.draw(&mut pen, sight.zoom, &play.course, &|_| None);
                assert!(bubbles.iter().all(|&bubble| pen.visible().encloses(bubble)));
            });
        });
        std::assert_matches!(bubbles[..], [one, other] if !one.overlaps(other));
    }
}

#[test]
fn the_hero_is_animated_from_take_off_to_landing() {
    let mut play = Play::new(Arc::new(sketch::flat()), 1, Preset::Fernfall.settings());
    let (mut scene, mut shown) = (Scene::new(&play), Vec::new());
    for inputs in script("2; 9 right; 30 jump; 40").inputs() {
        play.step(inputs);
        scene.observe(&play);
        shown.push(scene.heroes[0].sprite);
    }
    shown.dedup();
    use Sprite::*;
    assert_eq!(
        shown,
        [HeroIdle, HeroRun, HeroJump, HeroRise, HeroApex, HeroFall, HeroLand, HeroIdle]
    );
}

#[test]
fn every_sprite_is_in_a_sheet() {
    Sprite::iter().for_each(|sprite| assert!(sprite.still().size.cmpge(uvec2(16, 16)).all()));
}

#[test]
fn text_wraps_at_spaces_and_inside_a_word_only_if_it_must() {
    let size = |text, width| Paragraph::new(text, width, &|_| None).size();
    let fern = Font::Plain.width("fern");
    assert_eq!(size("fern fern", fern + 9.0), vec2(fern, 19.0));
    assert_eq!(size("fernfernfern", fern), vec2(fern, 31.0));
}

#[test]
fn a_known_prompt_becomes_a_keycap_and_other_braces_stay_text() {
    let width =
        |text| Paragraph::new(text, 999.0, &|name| (name == "jump").then(|| "Z".into())).size().x;
    assert_eq!(width("{jump}"), Font::Plain.width("Z") + 6.0);
    assert_eq!(width("{hop} {"), Font::Plain.width("{hop} {"));
}

#[test]
fn an_iris_goes_from_all_dark_to_all_clear() {
    let dark = |open| {
        let list = screen(2, |pen| iris(pen, vec2(50.0, 60.0), open));
        paint::picture(&list).pixels().filter(|pixel| pixel[3] > 0).count()
    };
    let [shut, half, open] = [0.0, 0.5, 1.0].map(dark);
    assert_eq!([shut, open], [640 * 360, 0]);
    assert!(0 < half && half < shut);
}

//! Random input seldom gets far, so the game is also taken to each of these places in turn.

use super::*;
use crate::input::Button;
use crate::replay::Replay;

#[derive(Clone, Debug)]
pub enum Place {
    Title,
    Page(Page),
    Browser,
    Map,
    Story(story::Kind),
    Stop(usize),
    /// The dungeon behind a stop's door.
    Door(usize),
    Shipped(String),
    /// A map and a camera file that are being edited, and a recording of them.
    Edited,
    Replay,
}

impl Place {
    pub fn all() -> Vec<Self> {
        use story::Kind::*;
        let stops = 0..CAMPAIGN.stops.len();
        let doors = stops.clone().filter(|&stop| CAMPAIGN.stops[stop].dungeon.is_some());
        let is_extra = |name: &String| CAMPAIGN.stops.iter().all(|stop| stop.level != *name);
        let pages = Group::iter().map(Page::Knobs).chain(Scheme::iter().map(Page::Bindings));
        let mut all = vec![Self::Title, Self::Browser, Self::Map, Self::Replay];
        all.extend(vec![Self::Edited; 4]);
        all.extend(pages.chain([Page::StartOver, Page::Resume(0)]).map(Self::Page));
        all.extend([Opening, Ending, Credits, LastCredits].map(Self::Story));
        all.extend(stops.map(Self::Stop).chain(doors.map(Self::Door)));
        all.extend(level::shipped().into_iter().filter(is_extra).map(Self::Shipped));
        all
    }

    /// How many frames a visit takes.
    pub fn frames(&self) -> u32 {
        if matches!(self, Self::Page(_) | Self::Story(_) | Self::Browser) { 150 } else { 1000 }
    }

    pub fn go(&self, Soak { game, rng, designer, .. }: &mut Soak) {
        game.handle(Input::FocusGained);
        match self.clone() {
            Self::Title | Self::Page(_) | Self::Browser => game.go(Screen::Title),
            Self::Map => game.go(Screen::Map(LevelMap::new(game.profile.progress.current()))),
            Self::Story(kind) => game.go(Screen::Story(Story::new(kind))),
            Self::Stop(stop) | Self::Door(stop) => {
                let bookmark = game.profile.progress.bookmark(&CAMPAIGN.stops[stop]).cloned();
                game.play_stop(stop, bookmark.filter(|_| rng.bool()));
            }
            Self::Shipped(name) => game.open_level(level::locate(name).unwrap()),
            Self::Edited => game.go(Screen::Level(designer.open(rng).into())),
            Self::Replay => {
                let map = level::locate(rng.choice(level::shipped()).unwrap()).unwrap();
                let file = crate::replay::main_route(&map).unwrap();
                let (replay, map) = Replay::open(&file, None).unwrap();
                let watched = Gameplay::open(map, CameraChoice::default(), Driver::Replay(replay));
                game.go(Screen::Level(watched.unwrap().into()));
            }
        }
        game.settle();
        match self {
            Self::Page(page) => game.menus.push(Menu::new(page.clone())),
            Self::Browser => ["More levels", "levels"].into_iter().for_each(|row| game.choose(row)),
            Self::Door(_) => step_through_door(game),
            _ => {}
        }
    }
}

fn step_through_door(game: &mut Game) {
    let course = game.play().course.clone();
    let (door, _) = course.things().find(|(_, kind)| matches!(kind, Kind::Door(_))).unwrap();
    game.in_level(|gameplay| {
        gameplay.release_all();
        move_to(gameplay, door);
    });
    game.run(10);
    game.in_level(|gameplay| gameplay.platformer.tap(Button::Up));
}

pub fn move_to(gameplay: &mut Gameplay, thing: ThingId) {
    let play = &mut gameplay.platformer.play;
    match gameplay.dungeon.as_mut().map(|dungeon| &mut dungeon.delve) {
        Some(delve) => delve.state.place(&delve.dungeon, delve.dungeon.spot(thing), 0.0),
        None => play.teleport(0, play.course.home(thing).foot()),
    }
}

//! The campaign, played through the real screens with keys alone.

use std::fs;

use enumset::EnumSet;

use super::*;
use crate::campaign::{CAMPAIGN, Category, Record};
use crate::input::Button;
use crate::replay::Replay;
use crate::scene::Paragraph;

fn route(stop: usize) -> Replay {
    let file = Location::packed(format!("tests/replays/{}.replay", CAMPAIGN.stops[stop].level));
    Replay::open(&file, None).unwrap().0
}

fn key(button: Button) -> Control {
    let defaults = Bindings::default();
    let binding = defaults.of(Scheme::Keys).find(|it| it.action == Action::Play(button));
    let Switch::Key(key) = binding.unwrap().switches[0] else { unreachable!() };
    Control::Key(key)
}

impl Game {
    /// Presses and releases keys as the main route of `stop` does, until `done`.
    fn follow(&mut self, stop: usize, done: impl Fn(&State) -> bool) {
        let mut held = EnumSet::new();
        let mut hold = |game: &mut Self, now: EnumSet<Button>| {
            (held - now).iter().for_each(|it| game.handle(Input::Release(key(it))));
            (now - held).iter().for_each(|it| game.handle(Input::Press(key(it))));
            held = now;
        };
        for (tick, inputs) in (0..).zip(route(stop).inputs()) {
            assert!(self.is_playing() && self.state().tick == tick);
            hold(self, inputs[0].held);
            while self.state().tick == tick {
                self.update(FRAME);
            }
            if done(self.state()) {
                return hold(self, EnumSet::new());
            }
        }
        panic!("the route of {} ran out", CAMPAIGN.stops[stop].level);
    }

    /// Plays a level to its results.
    fn finish(&mut self, stop: usize) {
        self.follow(stop, |state| state.finished.is_some());
        self.run(200);
        assert_eq!(self.page(), Some(&Page::Results));
    }

    /// Presses Enter until the story being told is over.
    fn read(&mut self, kind: story::Kind) {
        assert!(matches!(&self.screen, Screen::Story(story) if story.kind == kind));
        while self.next.is_none() {
            self.run(10);
            self.draw(1);
            self.tap(Key::Enter);
        }
        self.settle();
    }

    fn enter_first_level(&mut self) {
        self.choose("Begin");
        self.read(story::Kind::Opening);
    }

    fn record(&self, stop: usize) -> &Record {
        self.profile.progress.record(&CAMPAIGN.stops[stop]).unwrap()
    }
}

fn has_checkpoint(state: &State) -> bool {
    state.changes.checkpoint.is_some()
}

#[test]
fn every_page_of_the_story_fits_its_two_lines() {
    for page in CAMPAIGN.opening.iter().chain(&CAMPAIGN.ending) {
        let words = Paragraph::new(page, crate::scene::menus::CAPTION_WIDTH, &|_| None);
        assert_eq!(words.clone().cut_to(2), words, "{page}");
    }
}

#[test]
fn the_whole_game_plays_from_title_to_credits_with_a_quit_in_every_level() {
    let (home, mut game) = fresh();
    game.enter_first_level();
    for stop in 0..CAMPAIGN.stops.len() {
        game.follow(stop, has_checkpoint);
        let (left, ticks) = (game.state().changes.clone(), game.state().tick);
        game = game.reopened(&home);
        game.choose("Continue");
        let resumed = &game.state().changes;
        assert_eq!((resumed.checkpoint, resumed.keys()), (left.checkpoint, left.keys()));
        assert!(resumed.gone().eq(left.gone()));
        assert!(game.feet().distance(game.state().restart_point(&game.play().course)) < 8.0);
        assert_eq!(game.gameplay().unwrap().ticks(), ticks);

        // The route's timing holds only from the top.
        game.tap(Key::Escape);
        game.choose("Restart level");
        game.finish(stop);
        assert_eq!(game.record(stop).best, [(Category::Solo, game.state().time())].into());
        game.choose("Onward");
        if stop + 1 < CAMPAIGN.stops.len() {
            game.draw(1);
            game.tap(Key::Down);
            assert!(
                matches!(game.screen, Screen::Map(LevelMap { stop: at, .. }) if at == stop + 1)
            );
            game.tap(Key::Enter);
            game.settle();
        }
    }
    game.read(story::Kind::Ending);
    game.read(story::Kind::LastCredits);
    assert_eq!(game.page(), Some(&Page::Title));
    let game = game.reopened(&home);
    assert!((0..CAMPAIGN.stops.len()).all(|stop| game.record(stop).is_finished()));
}

#[test]
fn a_checkpoint_is_on_disk_without_the_game_being_closed() {
    let (home, mut game) = fresh();
    game.enter_first_level();
    game.follow(0, has_checkpoint);
    game.tap(Key::Escape);
    let text = || fs::read_to_string(Folders::within(home.path()).save()).unwrap_or_default();
    game.until(|_| text().contains("\"checkpoint\""));
}

#[test]
fn back_to_checkpoint_goes_there_and_is_no_death() {
    let (_home, mut game) = fresh();
    game.enter_first_level();
    game.follow(0, has_checkpoint);
    game.press(Key::Left);
    game.run(10);
    game.handle(Input::FocusLost);
    game.choose("Back to checkpoint");
    game.run(90);
    assert!(game.feet().distance(game.state().restart_point(&game.play().course)) < 1.0);
    assert_eq!(game.state().deaths(), 0);
}

#[test]
fn the_ghost_runs_the_best_run_again() {
    let (home, mut game) = fresh();
    game.enter_first_level();
    assert!(game.play().ghost.is_none());
    game.finish(0);
    let best = game.state().finished;
    // Even before the disk has caught up.
    game.choose("Play again");
    assert!(game.play().ghost.is_some());

    let mut game = game.reopened(&home);
    game.choose("Level map");
    game.tap(Key::Up);
    game.tap(Key::Enter);
    game.settle();
    game.run(best.unwrap() + 5);
    assert_eq!(game.play().ghost.as_ref().unwrap().state.finished, best);
    assert_eq!((game.state().finished, game.state().changes.gone().count()), (None, 0));
}

#[test]
fn a_slower_run_from_the_top_leaves_the_ghost_that_a_resumed_best_could_not() {
    let (_home, mut game) = fresh();
    game.enter_first_level();
    game.follow(0, has_checkpoint);
    game.note_progress();
    game.carry_on();
    game.settle();
    game.in_level(|it| it.platformer.play.state.finished = Some(0));
    game.run(200);
    game.choose("Play again");
    assert!(game.record(0).is_finished() && game.play().ghost.is_none());
    game.finish(0);
    game.choose("Play again");
    assert!(game.play().ghost.is_some());
}

#[test]
fn the_buttons_of_a_run_too_long_for_a_ghost_are_let_go() {
    let (_home, mut game) = fresh();
    game.enter_first_level();
    game.in_level(|it| it.platformer.play.state.tick = profile::LONGEST_GHOST - 5);
    let are_kept = [2, 9].map(|frames| {
        game.run(frames);
        game.gameplay().unwrap().platformer.buttons.is_some()
    });
    assert_eq!(are_kept, [true, false]);
}

#[test]
fn co_op_and_assisted_times_are_kept_apart() {
    let (_home, mut game) = fresh();
    game.enter_first_level();
    game.options.speed = 0.5;
    game.finish(0);
    game.options.speed = 1.0;
    game.tap(Key::J);
    game.choose("Play again");
    game.finish(0);
    assert!(game.record(0).best.keys().eq(&[Category::Coop, Category::Assisted]));
}

#[test]
fn a_disk_that_cannot_be_written_is_reported_and_play_goes_on() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("file"), "").unwrap();
    let mut game = Game::start(Ok(Folders::within(folder.path().join("file/home"))));
    game.enter_first_level();
    game.finish(0);
    game.until(|game| game.toast.as_ref().is_some_and(|it| it.text.contains("cannot be written")));
    game.choose("Onward");
    assert!(matches!(game.screen, Screen::Map(LevelMap { stop: 1, .. })));
}

#[test]
fn the_player_is_told_of_a_damaged_save_and_goes_on_from_its_copy() {
    let (home, mut game) = fresh();
    game.enter_first_level();
    game.follow(0, has_checkpoint);
    game.close().unwrap();
    fs::write(Folders::within(home.path()).save(), "{\"version\": 1, \"la").unwrap();
    let mut game = Game::start(Ok(Folders::within(home.path())));
    assert!(game.card().unwrap().words.contains("the last good copy"));
    game.choose("Go on");
    game.choose("Continue");
    assert!(has_checkpoint(game.state()));
}

#[test]
fn starting_over_asks_first() {
    let (home, mut game) = fresh();
    game.enter_first_level();
    let mut game = game.reopened(&home);
    ["Options", "Start over"].into_iter().for_each(|row| game.choose(row));
    game.tap(Key::Enter);
    assert!(game.profile.progress.is_begun());
    ["Start over", "Yes, start over"].into_iter().for_each(|row| game.choose(row));
    assert!(!game.reopened(&home).profile.progress.is_begun());
}

#[test]
fn a_relic_fetched_through_a_campaign_door_is_saved() {
    let (home, mut game) = fresh();
    game.enter_first_level();
    for stop in 0..2 {
        game.finish(stop);
        game.choose("Onward");
        game.tap(Key::Down);
        game.tap(Key::Enter);
        game.settle();
    }
    let course = game.play().course.clone();
    let door =
        course.things().find(|(_, kind)| matches!(kind, crate::level::Kind::Door(_))).unwrap().0;
    game.in_level(|gameplay| gameplay.platformer.play.teleport(0, course.home(door).foot()));
    game.run(5);
    game.tap(Key::Up);
    game.run(1);
    game.settle();

    let file = Location::packed("tests/replays/canopy-dungeon.all.replay");
    let mut route = Replay::open(&file, None).unwrap().0;
    (0..120).for_each(|_| route.record(&[]));
    let hands = Driver::Replay(route);
    game.in_level(|gameplay| {
        let level = gameplay.dungeon.as_ref().unwrap().delve.dungeon.level.clone();
        gameplay.dungeon = Some(gameplay::DungeonSession::new(level, &hands));
    });
    game.run(60 * 90);
    assert!(game.mode() == Mode::Platformer);
    assert!(game.reopened(&home).profile.progress.relics.contains("canopy-dungeon"));
}

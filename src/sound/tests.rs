use std::f32::consts::TAU;
use std::path::Path;
use std::time::Duration;

use glam::Vec2;
use strum::IntoEnumIterator;

use super::*;
use crate::level::Level;
use crate::platformer::tests::script;
use crate::platformer::tests::sketch::{flat, terraces};
use crate::platformer::{Course, State};

const SECOND: usize = SAMPLE_RATE as usize;

fn render(text: &str) -> Vec<Frame> {
    let score = Score::parse(text, Path::new("test"), &Instruments::packed()).unwrap();
    Performance::of(Arc::new(score)).collect()
}

fn peak(frames: &[Frame]) -> f32 {
    frames.iter().fold(Frame::ZERO, |peak, frame| peak.max(frame.abs())).max_element()
}

fn offset(frames: &[Frame]) -> f32 {
    (frames.iter().sum::<Frame>() / frames.len() as f32).abs().max_element()
}

/// The sharpest corner in the wave. A click is a sharp corner.
fn roughness(frames: &[Frame]) -> f32 {
    frames.array_windows().map(|&[a, b, c]| (a - 2.0 * b + c).length()).fold(0.0, f32::max)
}

/// The power of each hundredth of a second, weighted for the ear as in ITU-R BS.1770.
fn powers(frames: &[Frame]) -> Vec<f32> {
    let filter = |[b0, b1, b2, a1, a2]: [f32; 5]| {
        let (mut next, mut later) = (Frame::ZERO, Frame::ZERO);
        move |input: Frame| {
            let output = b0 * input + next;
            (next, later) = (b1 * input - a1 * output + later, b2 * input - a2 * output);
            output
        }
    };
    let mut head = filter([1.535_125, -2.691_696, 1.198_393, -1.690_659, 0.732_481]);
    let mut bass = filter([1.0, -2.0, 1.0, -1.990_047_5, 0.990_072_3]);
    let energy = |slice: &[Frame]| -> f32 {
        slice.iter().map(|&frame| bass(head(frame)).length_squared()).sum()
    };
    frames.chunks(SECOND / 100).map(energy).map(|energy| energy / (SECOND / 100) as f32).collect()
}

fn loudness(powers: &[f32]) -> f32 {
    10.0 * (powers.iter().sum::<f32>() / powers.len() as f32).log10() - 0.691
}

/// The amplitude of the sine wave at `hertz`.
fn strength(frames: &[Frame], hertz: f32) -> f32 {
    let heard = frames.iter().enumerate().map(|(at, frame)| {
        let window = 1.0 - (TAU * at as f32 / frames.len() as f32).cos();
        let turns = (f64::from(hertz) * at as f64 / SECOND as f64).fract() as f32;
        Vec2::from_angle(TAU * turns) * window * frame.element_sum()
    });
    heard.sum::<Vec2>().length() / frames.len() as f32
}

/// How many semitones from `hertz` the strongest sound is, among `candidates`.
fn strongest(frames: &[Frame], hertz: f32, candidates: impl Iterator<Item = f32>) -> f32 {
    let scored = candidates.map(|step| (strength(frames, hertz * (step / 12.0).exp2()), step));
    scored.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap().1
}

/// One test for all that is asked of a whole tune, so that each is rendered once.
fn assert_is_a_clean_loop_at_the_common_loudness(tune: Tune) {
    let seconds = tune.score().seconds;
    assert!((45.0..=90.0).contains(&seconds), "{seconds} s");
    let seam = (seconds / BLOCK_SECONDS).round() as usize * BLOCK;
    let frames: Vec<Frame> = tune.perform().take(seam + 2 * SECOND).collect();
    assert!(peak(&frames) < 0.7, "peak {}", peak(&frames));
    assert!(offset(&frames) < 1e-4, "offset {}", offset(&frames));

    let (across, before) = (&frames[seam - 2..seam + 2], &frames[seam - SECOND / 10..seam]);
    assert!(peak(&before[before.len() - 500..]) > 0.003, "the tune stops before it loops");
    assert!(roughness(across) < roughness(before) + 0.002, "a click of {}", roughness(across));

    let powers = powers(&frames);
    assert!((loudness(&powers) + 21.0).abs() < 1.0, "{} LUFS", loudness(&powers));
    let (first, again) = (loudness(&powers[..200]), loudness(&powers[powers.len() - 200..]));
    assert!((first - again).abs() < 2.0, "opens at {first} LUFS, and then at {again}");
}

#[test]
fn every_tune_is_a_clean_loop_at_the_common_loudness() {
    for tune in Tune::iter() {
        println!("{tune}");
        assert_is_a_clean_loop_at_the_common_loudness(tune);
    }
}

#[test]
fn tunes_share_their_seven_notes_so_that_cross_fades_and_effects_agree_with_them() {
    for tune in Tune::iter() {
        for note in &tune.score().notes {
            let in_key = [2.0, 4.0, 6.0, 7.0, 9.0, 11.0, 1.0].contains(&(note.pitch % 12.0));
            assert!(in_key, "{tune} at {} s", note.start);
        }
    }
}

#[test]
fn effects_start_at_once_and_end_without_a_click_or_an_offset() {
    for cue in Cue::iter() {
        let frames: Vec<Frame> = Performance::of(cue.score()).collect();
        assert!(frames.len() < 5 * SECOND, "{cue} lasts {} frames", frames.len());
        assert!(peak(&frames) < 0.7, "{cue} peaks at {}", peak(&frames));
        assert!(peak(&frames[..1]) < 0.02 * peak(&frames), "{cue} starts with a click");
        assert!(peak(&frames[..SECOND / 20]) > 0.05 * peak(&frames), "{cue} starts late");
        assert!(peak(&frames[frames.len() - 100..]) < 1e-4, "{cue} is cut off");
        assert!(offset(&frames) < 1e-4, "{cue} has an offset of {}", offset(&frames));
    }
}

#[test]
fn effects_of_a_kind_are_evenly_loud_and_the_commonest_are_the_quietest() {
    use Cue::*;
    for cue in Cue::iter() {
        let wanted = match cue {
            Step | StoneStep | MenuMove => -31.0,
            Jump | Land | GlideOpen | Updraft | CrumbleStart | Sign => -24.0,
            DiveImpact | FloorBreak | Death | Hurt | Firefly | Exit | Relic => -17.0,
            _ => -20.0,
        };
        let frames: Vec<Frame> = Performance::of(cue.score()).collect();
        // The ear sums a short sound over about a tenth of a second.
        let loudest = powers(&frames).windows(10).map(loudness).fold(f32::MIN, f32::max);
        assert!((loudest - wanted).abs() < 1.5, "{cue} reaches {loudest} LUFS");
    }
}

#[test]
fn tuned_instruments_play_within_five_cents_of_the_written_note() {
    for instrument in ["kalimba", "harp", "lute", "flute", "reed", "bell", "glass", "pad", "bass"] {
        for (note, hertz) in [("a2", 110.0), ("c4", 261.63), ("f#5", 739.99)] {
            let frames = render(&format!("tempo 240\npart p {instrument} reverb 0\np | {note} |"));
            let held = &frames[SECOND / 4..3 * SECOND / 4];
            let off = strongest(held, hertz, (-8..=8).map(|step| step as f32 * 0.025));
            assert!(off.abs() <= 0.05, "{instrument} plays {note} {off} semitones off");
            assert!(strength(held, hertz) > 0.2 * peak(held), "{instrument} misses {note}");
        }
    }
}

#[test]
fn a_slide_passes_through_the_notes_between() {
    let frames = render("part p reed reverb 0\np | a3>a4 |");
    let middle = &frames[SECOND - 2000..SECOND + 2000];
    assert_eq!(strongest(middle, 220.0, (0..=12).map(|step| step as f32)), 6.0);
}

#[test]
fn partials_too_high_to_sample_do_not_fold_back() {
    let frames = &render("part p reed reverb 0\np | a8 |")[..SECOND / 10];
    let folded = strength(frames, SECOND as f32 - 5.0 * 7040.0);
    assert!(folded < 0.01 * strength(frames, 7040.0), "{folded}");
}

#[test]
fn pan_moves_a_part_and_the_room_rings_on_in_both_ears() {
    let played = |reverb| render(&format!("room 2\npart p wood pan -1 reverb {reverb}\np | a4 |"));
    let ears = |frames: &[Frame]| frames.iter().map(|frame| frame.abs()).sum::<Frame>();
    let (dry, wet) = (played(0), played(1));
    assert!(ears(&dry).x > 5.0 * ears(&dry).y);
    assert!(peak(&dry[SECOND / 2..]) < 1e-5);
    assert!(ears(&wet[SECOND / 2..]).min_element() > 1.0);
}

#[test]
fn a_run_of_seeds_climbs_the_scale_and_a_pause_starts_it_again() {
    let mut effects = Effects::default();
    let heard = [0, 200, 400, 600, 800, 1000, 4000].map(|millis| {
        let seed = effects.perform(Cue::Seed, Duration::from_millis(millis)).unwrap();
        let frames: Vec<Frame> = seed.take(SECOND / 10).collect();
        strongest(&frames, 587.33, (0..=14).map(|step| step as f32))
    });
    assert_eq!(heard, [0.0, 2.0, 4.0, 7.0, 9.0, 12.0, 0.0]);
}

#[test]
fn a_frequent_effect_varies_in_pitch() {
    let mut effects = Effects::default();
    let heard = (0..8).map(|second| {
        let step = effects.perform(Cue::Step, Duration::from_secs(second)).unwrap();
        let frames: Vec<Frame> = step.take(SECOND / 20).collect();
        strongest(&frames, 220.0, (-8..=8).map(|step| step as f32 / 2.0))
    });
    let (low, high) = heard.fold((f32::MAX, f32::MIN), |(low, high), x| (low.min(x), high.max(x)));
    assert!((2.0..=6.0).contains(&(high - low)), "from {low} to {high} semitones");
}

#[test]
fn an_effect_called_for_twice_at_once_plays_once() {
    let mut effects = Effects::default();
    let cues = [Cue::CrumbleBreak, Cue::CrumbleBreak, Cue::Land];
    assert_eq!(cues.map(|cue| effects.perform(cue, Duration::ZERO).is_some()), [true, false, true]);
}

#[test]
fn an_instrument_out_of_range_is_refused_by_name() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "[Horn]\nattack = 0\nrelease = 1").unwrap();
    let problem = Instruments::load(&Location::disk(file.path())).unwrap_err();
    assert_eq!(problem.cause, "in [Horn], attack is 0, and must be from 0.001 to 60");
}

/// The effects that `buttons` call for, once the player has settled on the ground.
fn heard(level: Level, buttons: &str) -> Vec<Cue> {
    let course = Course::new(Arc::new(level));
    let mut state = State::new(&course, 1);
    let [_settling, heard] = ["10", buttons].map(|buttons| {
        let mut heard = Vec::new();
        for inputs in script(buttons).inputs() {
            let mut events = Vec::new();
            state.step(&course, inputs, &mut events);
            heard.extend(cues(&state, &events));
        }
        heard
    });
    heard
}

#[test]
fn feet_are_heard_only_while_they_run_on_the_ground() {
    assert_eq!(heard(flat(), "60"), []);
    assert_eq!(heard(flat(), "56 right"), [Cue::Step; 4]);
    assert_eq!(heard(flat(), "30 right jump; 60"), [Cue::Jump, Cue::Land]);
}

#[test]
fn a_long_fall_lands_hard_unless_it_ends_in_a_glide() {
    let landing = |fall| heard(terraces(&[(3, 0), (40, 8)]), &format!("25 right; {fall}")).pop();
    assert_eq!(landing("90"), Some(Cue::HardLand));
    assert_eq!(landing("240 glide"), Some(Cue::Land));
    assert_eq!(landing("90 down"), Some(Cue::DiveImpact));
}

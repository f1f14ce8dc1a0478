use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::platformer::tests::seeded;
use crate::sound::Performance;

/// A beat lasts a second. The line after this is line 4.
const HEAD: &str = "tempo 60\npart a harp\npart b bell\n";

fn parse(text: &str) -> Result<Score, Problem> {
    static INSTRUMENTS: std::sync::LazyLock<Instruments> =
        std::sync::LazyLock::new(Instruments::packed);
    Score::parse(text, Path::new("test.score"), &INSTRUMENTS)
}

/// The start, length and pitch of each note.
fn notes(bars: &str) -> Vec<(f32, f32, f32)> {
    let score = parse(&format!("{HEAD}{bars}")).unwrap();
    score.notes.iter().map(|note| (note.start, note.seconds, note.pitch)).collect()
}

#[test]
fn a_bar_is_shared_evenly_among_its_steps() {
    let expected = [(0.0, 2.0, 60.0), (3.0, 1.0, 70.0), (4.0, 2.0, 66.0), (6.0, 2.0, 59.0)];
    assert_eq!(notes("a | c4 - . bb4 | f#4 b3 |"), expected);
}

#[test]
fn a_chord_is_held_across_bars_and_lines() {
    assert_eq!(notes("a | c4+e4 |\na | - . |"), [(0.0, 6.0, 60.0), (0.0, 6.0, 64.0)]);
}

#[test]
fn a_dynamic_takes_no_time_and_lasts_until_the_next() {
    let score = parse(&format!("{HEAD}a | p c4 c4 | ff c4 |")).unwrap();
    let played: Vec<_> = score.notes.iter().map(|note| (note.start, note.force)).collect();
    assert_eq!(played, [(0.0, 0.38), (2.0, 0.38), (4.0, 1.0)]);
}

#[test]
fn a_short_staff_repeats_to_fill_its_section() {
    assert_eq!(notes("a | c4 |\nb | . | . |"), [(0.0, 4.0, 60.0), (4.0, 4.0, 60.0)]);
}

#[test]
fn a_section_like_another_keeps_the_staves_that_it_does_not_write() {
    let played = notes("section one\na | c4 |\nb | d4 |\nsection two like one\nb | e4 |");
    assert_eq!(played[2..], [(4.0, 4.0, 60.0), (4.0, 4.0, 64.0)]);
}

#[test]
fn capitals_tabs_comments_and_line_ends_change_nothing() {
    let typed = "# F# minor\r\n\r\n\tTEMPO\t60 \r\nPart A Harp # left\r\nA|F#4 BB4||#end\r\n";
    assert_eq!(parse(typed).unwrap(), parse("tempo 60\npart a harp\na | f#4 bb4 |").unwrap());
    assert_eq!(parse(&typed.replace('\n', "")).unwrap(), parse(typed).unwrap());
}

#[test]
fn a_mistake_is_reported_with_its_line_and_cause() {
    for (text, line, cause) in [
        ("a | c4 h4 |", 4, "\"h4\" is not a note"),
        ("a | c4 d4 e4 |", 4, "the 3 steps of \"c4 d4 e4\" do not fit 4 beats"),
        ("a | . - |", 4, "a \"-\" has no note to hold"),
        (&format!("a | {} |", ["c4"; 17].join("+")), 4, "a chord has over 16 notes"),
        ("a c4 d4", 4, "these notes are not in bars"),
        ("c | c4 |", 4, "there is no part \"c\""),
        ("part c tuba", 4, "there is no instrument \"tuba\""),
        ("part c harp pan", 4, "pan cannot be \"\""),
        ("part a lute", 4, "there is a part \"a\" already"),
        ("tempo nan", 4, "tempo cannot be \"nan\""),
        ("temp 90", 4, "there is no keyword \"temp\""),
        ("a | c4 |\ntempo 90", 5, "tempo is set for the whole score"),
        ("section two like one", 4, "there is no section \"one\""),
        ("a | c4 | c4 |\nb | . | . | . |\nsection next", 4, "a has 2 bars in a section of 3"),
    ] {
        let problem = parse(&format!("{HEAD}{text}")).unwrap_err();
        assert_eq!((problem.place, problem.cause.as_str()), (Place::Line(line), cause));
    }
}

#[test]
fn a_score_of_no_notes_or_of_over_ten_minutes_is_refused() {
    assert_eq!(parse("").unwrap_err().cause, "has no notes");
    let bars = |count| parse(&format!("{HEAD}a {}", "| c4 ".repeat(count)));
    assert_eq!(bars(150).unwrap().seconds, 600.0);
    assert!(bars(151).unwrap_err().cause.contains("600 seconds"));
}

fn line() -> impl Strategy<Value = String> {
    let steps = &["c4", "f#8", "cb0", "a2+e3", "c0>b8", "mf d4", ".", "e4", "g5", "-"];
    let bars = (select(&["a", "b"]), prop::collection::vec([select(steps), select(steps)], 1..3));
    let others = &["section x", "section y like x", "room 10", "beats 2", "level 24", "tempo 0"];
    prop_oneof![
        8 => bars.prop_map(|(part, bars)| {
            bars.iter().fold(part.to_owned(), |line, bar| format!("{line} | {}", bar.join(" ")))
        }),
        2 => select(others).prop_map(str::to_owned),
        1 => "[a-g0-9#|+>. é♯-]{0,12}",
    ]
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn any_text_is_a_playable_score_or_a_problem_on_one_of_its_lines(
        lines in prop::collection::vec(line(), 1..6),
    ) {
        match parse(&format!("tempo 2400\npart a flute\npart b grind\n{}", lines.join("\n"))) {
            Ok(score) => {
                prop_assert!(score.notes.is_sorted_by_key(|note| note.start));
                let fits = |note: &Note| note.start + note.seconds <= score.seconds + 1e-3;
                prop_assert!(score.notes.iter().all(fits));
                let mut frames = Performance::of(Arc::new(score)).take(10_000);
                prop_assert!(frames.all(|frame| frame.is_finite()));
            }
            Err(Problem { place: Place::Line(line), .. }) => {
                prop_assert!((4..4 + lines.len()).contains(&line));
            }
            Err(problem) => prop_assert_eq!(problem.cause, "has no notes"),
        }
    }
}

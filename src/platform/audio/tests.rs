use std::time::Duration;

use kira::backend::Renderer;
use strum::IntoEnumIterator;

use super::Mixer;
use crate::sound::{Cue, SAMPLE_RATE, Tune, Volumes};

/// The next samples, left and right in turn, drawn as a device would draw them.
fn listen(renderer: &mut Renderer, seconds: f32) -> Vec<f32> {
    let mut samples = vec![0.0; 2 * (seconds * SAMPLE_RATE as f32) as usize];
    for period in samples.chunks_mut(1440) {
        renderer.on_start_processing();
        renderer.process(period, 2);
    }
    samples
}

fn alone(tune: Tune) -> impl Iterator<Item = f32> {
    tune.perform().flat_map(|frame| frame.to_array())
}

fn peak(samples: impl IntoIterator<Item = f32>) -> f32 {
    samples.into_iter().map(f32::abs).fold(0.0, f32::max)
}

fn difference(heard: &[f32], expected: impl Iterator<Item = f32>) -> f32 {
    peak(heard.iter().zip(expected).map(|(heard, expected)| heard - expected))
}

#[test]
fn asking_again_for_the_tune_that_is_playing_does_not_restart_it() {
    let (mut mixer, mut renderer) = Mixer::new();
    let heard = [(); 2].map(|()| {
        mixer.play_tune(Some(Tune::Title));
        listen(&mut renderer, 0.5)
    });
    assert!(difference(&heard.concat(), alone(Tune::Title)) < 1e-6);
}

#[test]
fn tunes_cross_fade_with_no_gap_and_then_fade_to_silence() {
    let (mut mixer, mut renderer) = Mixer::new();
    mixer.play_tune(Some(Tune::Title));
    let before = listen(&mut renderer, 1.0);
    mixer.play_tune(Some(Tune::Canopy));
    let during = listen(&mut renderer, 2.0);
    assert!(difference(&during[..2000], alone(Tune::Title).skip(before.len())) < 1e-3);
    assert!(during.chunks(9600).all(|tenth| peak(tenth.iter().copied()) > 0.03));
    let after = listen(&mut renderer, 0.5);
    assert!(difference(&after, alone(Tune::Canopy).skip(during.len())) < 1e-6);

    mixer.play_tune(None);
    assert!(peak(listen(&mut renderer, 1.6)) > 0.03);
    assert_eq!(peak(listen(&mut renderer, 0.1)), 0.0);
}

#[test]
fn the_last_of_many_quick_changes_of_tune_is_heard() {
    let (mut mixer, mut renderer) = Mixer::new();
    for tune in [Tune::Title, Tune::Canopy].repeat(10).into_iter().chain([Tune::Roots; 400]) {
        mixer.play_tune(Some(tune));
        listen(&mut renderer, 0.01);
    }
    assert!(peak(listen(&mut renderer, 0.5)) > 0.03);
}

#[test]
fn each_slider_turns_down_its_own_sounds_and_the_master_turns_down_both() {
    let peaks = |master, music, effects| {
        [Some(Tune::Title), None].map(|tune| {
            let (mut mixer, mut renderer) = Mixer::new();
            mixer.set_volumes(Volumes { master, music, effects });
            listen(&mut renderer, 0.1);
            mixer.play_tune(tune);
            if tune.is_none() {
                mixer.play(Cue::Key, Duration::ZERO);
            }
            peak(listen(&mut renderer, 0.2))
        })
    };
    let [tune, effect] = peaks(1.0, 1.0, 1.0);
    assert_eq!(peaks(1.0, 0.0, 1.0), [0.0, effect]);
    assert_eq!(peaks(1.0, 1.0, 0.0), [tune, 0.0]);
    let [half_tune, half_effect] = peaks(0.5, 1.0, 1.0);
    assert!((half_tune / tune - 0.354).abs() < 0.01 && (half_effect / effect - 0.354).abs() < 0.01);
}

#[test]
fn every_effect_at_once_over_a_tune_does_not_clip() {
    let (mut mixer, mut renderer) = Mixer::new();
    mixer.play_tune(Some(Tune::Ending));
    Cue::iter().for_each(|cue| mixer.play(cue, Duration::ZERO));
    let peak = peak(listen(&mut renderer, 1.0));
    assert!((0.8..0.95).contains(&peak), "{peak}");
}

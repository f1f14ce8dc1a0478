//! The mix, in kira: a track for effects, and one for music with a track in it for each tune.

use std::time::Duration;

use kira::backend::{Backend, Renderer};
use kira::effect::Effect;
use kira::info::Info;
use kira::sound::{Sound, SoundData};
use kira::track::{MainTrackBuilder, TrackBuilder, TrackHandle, TrackPlaybackState};
use kira::{AudioManager, AudioManagerSettings, Capacities, Decibels, Easing, Frame, Tween};

use crate::sound::{self, Cue, Effects, Limiter, Performance, SAMPLE_RATE, Tune, Volumes};

const CROSS_FADE: Duration = Duration::from_millis(1500);
const MOST_EFFECTS: usize = 32;
/// The one that is playing, and those that are fading out.
const MOST_TUNES: usize = 8;

pub struct Mixer {
    _manager: AudioManager<Handover>,
    music_track: TrackHandle,
    effects_track: TrackHandle,
    effects: Effects,
    volumes: Volumes,
    playing: Option<(Tune, TrackHandle)>,
    /// A track stops dead when its handle is dropped, so these are kept until they are silent.
    fading: Vec<TrackHandle>,
}

impl Mixer {
    /// The mixer, at full volume, and the renderer from which to draw its samples.
    pub fn new() -> (Self, Renderer) {
        let limited = MainTrackBuilder::new().with_built_effect(Box::new(Limiter::default()));
        let capacities = Capacities { sub_track_capacity: 2, ..Capacities::default() };
        let settings =
            AudioManagerSettings { main_track_builder: limited, capacities, ..Default::default() };
        let Ok(mut manager) = AudioManager::<Handover>::new(settings);
        let renderer = manager.backend_mut().0.take().expect("kira starts its backend");
        let mut add = |track| manager.add_sub_track(track).expect("a new mix has room for tracks");
        let mixer = Self {
            music_track: add(track_for(MOST_TUNES, 0)),
            effects_track: add(track_for(0, MOST_EFFECTS)),
            _manager: manager,
            effects: Effects::default(),
            volumes: Volumes::FULL,
            playing: None,
            fading: Vec::new(),
        };
        (mixer, renderer)
    }

    pub fn play(&mut self, cue: Cue, now: Duration) {
        if let Some(performance) = self.effects.perform(cue, now) {
            // With the track full, one more effect would not be missed.
            _ = self.effects_track.play(performance);
        }
    }

    pub fn play_tune(&mut self, tune: Option<Tune>) {
        self.fading.retain(|track| track.state() != TrackPlaybackState::Paused);
        if tune == self.playing.as_ref().map(|&(tune, _)| tune) {
            return;
        }
        // Fades are in decibels. These curves cross 3 to 4 dB down, so the music does not dip.
        let fade = |easing| Tween { duration: CROSS_FADE, easing, ..Tween::default() };
        let from_silence = self.playing.is_none();
        if let Some((_, mut track)) = self.playing.take() {
            track.pause(fade(Easing::InPowi(4)));
            self.fading.push(track);
        }
        let volume = if from_silence { Decibels::IDENTITY } else { Decibels::SILENCE };
        if let Some(tune) = tune
            && let Ok(mut track) = self.music_track.add_sub_track(track_for(0, 1).volume(volume))
            && track.play(tune.perform()).is_ok()
        {
            track.set_volume(Decibels::IDENTITY, fade(Easing::OutPowi(4)));
            self.playing = Some((tune, track));
        }
    }

    pub fn set_volumes(&mut self, volumes: Volumes) {
        if volumes != self.volumes {
            self.volumes = volumes;
            self.music_track.set_volume(volumes.music_decibels(), Tween::default());
            self.effects_track.set_volume(volumes.effects_decibels(), Tween::default());
        }
    }
}

/// A track has room for 128 of each unless told otherwise, which takes half a megabyte.
fn track_for(tracks: usize, sounds: usize) -> TrackBuilder {
    TrackBuilder::new().sub_track_capacity(tracks).sound_capacity(sounds)
}

/// A backend that only hands over its renderer, for a device or a test to draw on.
struct Handover(Option<Renderer>);

impl Backend for Handover {
    type Settings = ();
    type Error = !;

    fn setup((): (), _buffer_size: usize) -> Result<(Self, u32), !> {
        Ok((Self(None), SAMPLE_RATE))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), !> {
        self.0 = Some(renderer);
        Ok(())
    }
}

impl SoundData for Performance {
    type Error = !;
    type Handle = ();

    fn into_sound(self) -> Result<(Box<dyn Sound>, ()), !> {
        Ok((Box::new(self), ()))
    }
}

impl Sound for Performance {
    fn process(&mut self, out: &mut [Frame], _dt: f64, _info: &Info) {
        out.fill_with(|| self.next().map_or(Frame::ZERO, |frame| Frame::new(frame.x, frame.y)));
    }

    fn finished(&self) -> bool {
        self.is_over()
    }
}

impl Effect for Limiter {
    fn process(&mut self, frames: &mut [Frame], _dt: f64, _info: &Info) {
        for frame in frames {
            let limited = self.limit(sound::Frame::new(frame.left, frame.right));
            *frame = Frame::new(limited.x, limited.y);
        }
    }
}

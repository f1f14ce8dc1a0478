//! `fernfall wav`: renders a score, so that its composer can listen to it.

use std::io::Cursor;
use std::path::PathBuf;
use std::sync::Arc;

use anstream::{eprintln, println};
use hound::{SampleFormat, WavSpec, WavWriter};

use crate::files::{self, Location};
use crate::problem::{Problem, Problems};
use crate::sound::{Frame, Instruments, Performance, SAMPLE_RATE, Score};

#[derive(clap::Args)]
pub struct Wav {
    /// The score to play, such as art/sound/tunes/title.score
    score: PathBuf,
    /// The WAV file to write
    #[arg(short, long)]
    out: PathBuf,
    /// How many times to play it through: 2 lets you hear the loop
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=4))]
    times: u8,
    /// Instruments to use instead of the game's own
    #[arg(long, value_name = "TOML")]
    instruments: Option<PathBuf>,
}

impl Wav {
    pub fn run(self) -> Result<(), Problems> {
        let Self { score: source, out, times, instruments } = self;
        if !out.extension().is_some_and(|end| end.eq_ignore_ascii_case("wav")) {
            return Err(
                Problem::error(out, "is not the name of a WAV file", "End it in .wav").into()
            );
        }
        let instruments = match instruments {
            Some(path) => Instruments::load(&Location::disk(path))?,
            None => Instruments::packed(),
        };
        let score = Score::load(&Location::disk(&source), &instruments)?;
        let frames: Vec<Frame> = Performance::of(Arc::new(score)).times(times.into()).collect();
        files::write(&out, &encode(&frames).map_err(|cause| Problem::unwritable(&out, cause))?)?;

        let seconds = frames.len() as f32 / SAMPLE_RATE as f32;
        let peak =
            20.0 * frames.iter().map(|frame| frame.abs().max_element()).fold(0.0, f32::max).log10();
        println!("{}: {seconds:.1} s, peak {peak:.1} dB", out.display());
        if peak > 0.0 {
            let remedy = format!("Lower its level by {} or more", peak.ceil());
            eprintln!("{}", Problem::warning(source, "is so loud that it clips", remedy));
        }
        Ok(())
    }
}

fn encode(frames: &[Frame]) -> hound::Result<Vec<u8>> {
    let spec = WavSpec {
        channels: 2,
        sample_rate: SAMPLE_RATE,
        bits_per_sample: 16,
        sample_format: SampleFormat::Int,
    };
    let mut bytes = Cursor::new(Vec::new());
    let mut writer = WavWriter::new(&mut bytes, spec)?;
    for sample in frames.iter().flat_map(Frame::to_array) {
        writer.write_sample((sample * f32::from(i16::MAX)).round() as i16)?;
    }
    writer.finalize()?;
    Ok(bytes.into_inner())
}

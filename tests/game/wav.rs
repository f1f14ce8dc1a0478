use std::ffi::OsStr;
use std::fs;
use std::path::Path;
use std::process::Output;

fn wav(score: &Path, out: &Path) -> Output {
    crate::run([OsStr::new("wav"), score.as_ref(), "--out".as_ref(), out.as_ref()])
}

#[test]
fn a_score_becomes_a_stereo_wav_of_its_length() {
    let folder = tempfile::tempdir().unwrap();
    let (score, out) = (folder.path().join("tune.score"), folder.path().join("tune.wav"));
    fs::write(&score, "\u{feff}tempo 120\npart lead wood\nlead | d4 e4 f#4 . |").unwrap();
    assert!(wav(&score, &out).status.success());
    let mut wav = hound::WavReader::open(out).unwrap();
    assert_eq!((wav.spec().channels, wav.spec().sample_rate), (2, 48_000));
    assert!((96_000..120_000).contains(&wav.duration()), "two seconds, and the last echo");
    assert!(wav.samples::<i16>().any(|sample| sample.unwrap() > 1000));
}

#[test]
fn swapped_arguments_do_not_write_over_a_score() {
    let folder = tempfile::tempdir().unwrap();
    let score = folder.path().join("tune.score");
    fs::write(&score, "precious").unwrap();
    assert_eq!(wav(Path::new("art/sound/cues/step.score"), &score).status.code(), Some(1));
    assert_eq!(fs::read_to_string(score).unwrap(), "precious");
}

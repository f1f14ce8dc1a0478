//! The camera as another game would use it. These also run with `--no-default-features`.

mod effects;
mod frame_rate;
mod settings;

//! Checks the art and packs it, with the levels and their replays, into the binary.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    #[cfg(feature = "game")]
    if let Err(fault) = assets::pack() {
        println!("cargo::error={fault}");
    }
}

#[cfg(feature = "game")]
mod assets {
    use std::error::Error;
    use std::fmt::Write;
    use std::path::Path;
    use std::{env, fs};

    use image::RgbaImage;
    use walkdir::WalkDir;

    const PALETTE: &str = "art/palette.png";
    const MOST_COLOURS: usize = 48;

    pub fn pack() -> Result<(), Box<dyn Error>> {
        let palette = open(Path::new(PALETTE))?;
        if palette.pixels().len() > MOST_COLOURS {
            return Err(format!("{PALETTE} has more than {MOST_COLOURS} colours").into());
        }
        let mut table = String::from("[\n");
        for folder in ["art", "levels", "tests/replays"] {
            println!("cargo::rerun-if-changed={folder}");
            for entry in WalkDir::new(folder).sort_by_file_name() {
                let path = entry?.into_path();
                if !path.is_file() || path.extension().is_some_and(|end| end == "tiled-session") {
                    continue;
                }
                if path.starts_with("art") && path.extension().is_some_and(|end| end == "png") {
                    check(&path, &palette)?;
                }
                let bytes = format!("concat!(env!(\"CARGO_MANIFEST_DIR\"), '/', {path:?})");
                writeln!(table, "({path:?}, include_bytes!({bytes})),")?;
            }
        }
        Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("packed.rs"), table + "]")?)
    }

    fn open(path: &Path) -> Result<RgbaImage, String> {
        let picture = image::open(path).map_err(|cause| format!("{}: {cause}", path.display()))?;
        Ok(picture.into_rgba8())
    }

    fn check(path: &Path, palette: &RgbaImage) -> Result<(), String> {
        let mut last_good = None;
        for (x, y, pixel) in open(path)?.enumerate_pixels() {
            let fault = match pixel.0 {
                [.., 0] => continue,
                _ if last_good == Some(pixel) || palette.pixels().any(|colour| colour == pixel) => {
                    last_good = Some(pixel);
                    continue;
                }
                [r, g, b, 255] => format!("#{r:02x}{g:02x}{b:02x} is not a colour of {PALETTE}"),
                [.., alpha] => format!("alpha is {alpha}; art is either opaque or clear"),
            };
            return Err(format!("{}, pixel {x},{y}: {fault}", path.display()));
        }
        Ok(())
    }
}

//! Checks the art and packs it, with the levels and their replays, into the binary.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    #[cfg(feature = "game")]
    {
        assets::FOLDERS.iter().for_each(|folder| println!("cargo::rerun-if-changed={folder}"));
        let out = std::env::var_os("OUT_DIR").expect("cargo sets it");
        if let Err(fault) = assets::pack(".".as_ref(), out.as_ref()) {
            println!("cargo::error={fault}");
        }
    }
}

#[cfg(feature = "game")]
pub mod assets {
    use std::error::Error;
    use std::fmt::Write;
    use std::fs::{self, File};
    use std::io;
    use std::path::Path;

    use flate2::{Compression, write::DeflateEncoder};
    use image::RgbaImage;
    use walkdir::WalkDir;

    /// In order, like all that is in them, so that the game can bisect the table.
    pub const FOLDERS: [&str; 3] = ["art", "levels", "tests/replays"];
    const PALETTE: &str = "art/palette.png";
    const MOST_COLOURS: usize = 48;

    /// Deflates each file into `out` as `packed`, and lists where each one is in `packed.rs`.
    pub fn pack(project: &Path, out: &Path) -> Result<(), Box<dyn Error>> {
        let palette = open(&project.join(PALETTE))?;
        if palette.pixels().len() > MOST_COLOURS {
            return Err(format!("{PALETTE} has more than {MOST_COLOURS} colours").into());
        }
        let (mut table, mut packed) = (String::from("[\n"), Vec::new());
        let walk = |folder| WalkDir::new(project.join(folder)).sort_by_file_name();
        for entry in FOLDERS.into_iter().flat_map(walk) {
            let file = entry?.into_path();
            let path = file.strip_prefix(project)?;
            if !file.is_file() || path.extension().is_some_and(|end| end == "tiled-session") {
                continue;
            }
            if path.starts_with("art") && path.extension().is_some_and(|end| end == "png") {
                let checked = check(&open(&file)?, &palette);
                checked.map_err(|fault| format!("{}, {fault}", path.display()))?;
            }
            let start = packed.len();
            let mut deflater = DeflateEncoder::new(&mut packed, Compression::new(3));
            io::copy(&mut File::open(&file)?, &mut deflater)?;
            deflater.finish()?;
            writeln!(table, "({path:?}, {start}..{}),", packed.len())?;
        }
        fs::write(out.join("packed"), packed)?;
        Ok(fs::write(out.join("packed.rs"), table + "]")?)
    }

    fn open(path: &Path) -> Result<RgbaImage, String> {
        let picture = image::open(path).map_err(|cause| format!("{}: {cause}", path.display()))?;
        Ok(picture.into_rgba8())
    }

    fn check(picture: &RgbaImage, palette: &RgbaImage) -> Result<(), String> {
        let mut last_good = None;
        for (x, y, pixel) in picture.enumerate_pixels() {
            let fault = match pixel.0 {
                [.., 0] => continue,
                _ if last_good == Some(pixel) || palette.pixels().any(|colour| colour == pixel) => {
                    last_good = Some(pixel);
                    continue;
                }
                [r, g, b, 255] => format!("#{r:02x}{g:02x}{b:02x} is not a colour of {PALETTE}"),
                [.., alpha] => format!("alpha is {alpha}; art is either opaque or clear"),
            };
            return Err(format!("pixel {x},{y}: {fault}"));
        }
        Ok(())
    }
}

//! Decodes a tile layer's cells, never to more than the layer says that it has.

use std::io::{self, Read};

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use glam::{IVec2, UVec2};

use super::element::{Element, Fault, RESAVE};
use crate::level::limits;

/// A rectangle of a tile layer: all of it, unless the map is infinite.
#[derive(Debug)]
pub struct Chunk {
    pub corner: IVec2,
    pub size: UVec2,
    /// Row by row, with their flip bits.
    pub gids: Vec<u32>,
}

impl Chunk {
    /// The column and row of each gid.
    pub fn places(&self) -> impl Iterator<Item = IVec2> + use<> {
        let (corner, size) = (self.corner, self.size.as_ivec2());
        let rows = if self.gids.is_empty() { 0 } else { size.y };
        (0..rows).flat_map(move |y| (0..size.x).map(move |x| corner + IVec2::new(x, y)))
    }

    pub fn cells_mut(&mut self) -> impl Iterator<Item = (IVec2, &mut u32)> {
        self.places().zip(&mut self.gids)
    }
}

/// The chunks of `layer`, whose cells are added to `map_cells`.
pub fn decode(layer: &Element, map_cells: &mut u64) -> Result<Vec<Chunk>, Fault> {
    let Some(data) = layer.child("data") else { return Ok(Vec::new()) };
    let name = layer.get("name").unwrap_or_default();
    let parts: Vec<_> = match data.child("chunk") {
        Some(_) => data.children.iter().map(|chunk| (chunk, chunk)).collect(),
        None => vec![(layer, data)],
    };

    let cells = parts.iter().map(|(frame, _)| area(size(frame))).fold(0, u64::saturating_add);
    let remedy = "Split the map into smaller levels";
    if cells > limits::LAYER_CELLS {
        let most = limits::LAYER_CELLS;
        let cause =
            format!("layer \"{name}\" is too large, with {cells} cells: the limit is {most}");
        return Err(layer.fault(cause, remedy));
    } else if *map_cells > limits::MAP_CELLS {
        // An earlier layer has said so.
        return Ok(Vec::new());
    }
    *map_cells += cells;
    if *map_cells > limits::MAP_CELLS {
        let most = limits::MAP_CELLS;
        let cause = format!("layer \"{name}\" takes the map past the limit of {most} cells in all");
        return Err(layer.fault(cause, remedy));
    }

    let chunks = parts.into_iter().map(|(frame, part)| {
        let size = size(frame);
        let corner = ["x", "y"].map(|axis| frame.parsed(axis).unwrap_or(0)).into();
        let gids = gids(&part.text, data, size);
        let gids = gids.map_err(|cause| part.fault(format!("layer \"{name}\" {cause}"), RESAVE))?;
        Ok(Chunk { corner, size, gids })
    });
    chunks.collect()
}

pub fn size(element: &Element) -> UVec2 {
    ["width", "height"].map(|side| element.parsed(side).unwrap_or(0)).into()
}

pub fn area(size: UVec2) -> u64 {
    size.as_u64vec2().element_product()
}

fn gids(text: &str, data: &Element, size: UVec2) -> Result<Vec<u32>, String> {
    let wanted = area(size) as usize;
    // One more than is wanted is enough to tell that there are too many.
    let gids = match data.get("encoding") {
        None | Some("csv") => from_csv(text, wanted + 1)?,
        Some("base64") => from_base64(text, data.get("compression"), wanted + 1)
            .map_err(|cause| format!("cannot be unpacked: {cause}"))?,
        Some(other) => return Err(format!("has the unknown encoding \"{other:.40}\"")),
    };
    let grid = format!("its size of {}x{} needs {wanted}", size.x, size.y);
    match gids.len() {
        found if found < wanted => Err(format!("has only {found} cells, and {grid}")),
        found if found > wanted => Err(format!("has too many cells: {grid}")),
        _ => Ok(gids),
    }
}

fn from_csv(text: &str, most: usize) -> Result<Vec<u32>, String> {
    let cells = text.split([',', '\n']).map(str::trim_ascii).filter(|cell| !cell.is_empty());
    let gid = |cell: &str| cell.parse().map_err(|_| format!("has \"{cell:.40}\" for a tile id"));
    cells.take(most).map(gid).collect()
}

fn from_base64(text: &str, compression: Option<&str>, most: usize) -> io::Result<Vec<u32>> {
    let packed = base64(text)?;
    let packed = packed.as_slice();
    let reader: Box<dyn Read> = match compression {
        None => Box::new(packed),
        Some("zlib") => Box::new(flate2::bufread::ZlibDecoder::new(packed)),
        Some("gzip") => Box::new(flate2::bufread::GzDecoder::new(packed)),
        Some("zstd") => Box::new(zstd::Decoder::with_buffer(packed)?),
        Some(other) => {
            return Err(io::Error::other(format!("unknown compression \"{other:.40}\"")));
        }
    };
    let mut bytes = Vec::with_capacity(4 * most);
    reader.take(4 * most as u64).read_to_end(&mut bytes)?;
    Ok(bytes.as_chunks().0.iter().map(|&gid| u32::from_le_bytes(gid)).collect())
}

pub fn base64(text: &str) -> io::Result<Vec<u8>> {
    BASE64.decode(text.split_ascii_whitespace().collect::<String>()).map_err(io::Error::other)
}

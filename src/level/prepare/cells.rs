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
    /// Each gid but 0, with its column and row.
    pub fn filled(&self) -> impl Iterator<Item = (IVec2, u32)> {
        let rows = self.gids.chunks(self.size.x.max(1) as usize).zip(self.corner.y..);
        rows.flat_map(|(gids, row)| {
            let filled = gids.iter().zip(self.corner.x..).filter(|&(&gid, _)| gid != 0);
            filled.map(move |(&gid, column)| (IVec2::new(column, row), gid))
        })
    }

    /// The column and row of the gid at `index`.
    pub fn place(&self, index: usize) -> IVec2 {
        let index = index as u32;
        self.corner + UVec2::new(index % self.size.x, index / self.size.x).as_ivec2()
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

/// A byte at a time: splitting and parsing a million cells would take longer than all else.
fn from_csv(text: &str, most: usize) -> Result<Vec<u32>, String> {
    let mut gids = Vec::with_capacity(most.min(text.len()));
    let (mut gid, mut is_whole) = (None, false);
    for (at, byte) in text.bytes().enumerate() {
        match byte {
            b'0'..=b'9' if !is_whole => {
                let longer = u64::from(gid.unwrap_or(0_u32)) * 10 + u64::from(byte - b'0');
                gid = Some(longer.try_into().map_err(|_| not_a_gid(text, at))?);
            }
            b',' | b'\n' if gids.len() == most => break,
            b',' | b'\n' => {
                gid.take().into_iter().for_each(|gid| gids.push(gid));
                is_whole = false;
            }
            _ if byte.is_ascii_whitespace() => is_whole = gid.is_some(),
            _ => return Err(not_a_gid(text, at)),
        }
    }
    gids.extend(gid);
    Ok(gids)
}

/// Of the cell that holds the byte `at`.
fn not_a_gid(text: &str, at: usize) -> String {
    let start = text[..at].rfind([',', '\n']).map_or(0, |comma| comma + 1);
    let cell = text[start..].split([',', '\n']).next().unwrap_or_default();
    format!("has \"{:.40}\" for a tile id", cell.trim_ascii())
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
    let unbroken = || BASE64.decode(text.split_ascii_whitespace().collect::<String>());
    BASE64.decode(text.trim_ascii()).or_else(|_| unbroken()).map_err(io::Error::other)
}

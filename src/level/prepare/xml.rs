//! Reads TMX, TSX and TX text into a tree.

use std::borrow::Cow;
use std::error;
use std::io::BufRead;

use quick_xml::escape::unescape;
use quick_xml::events::attributes::Attributes;
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Error, Reader, XmlVersion};

use super::element::{Element, Fault, RESAVE, Tally};

pub fn parse(text: &str) -> Result<Element<'_>, Fault> {
    let mut reader = Reader::from_str(text);
    let mut tally = Tally::default();
    let mut open: Vec<Element> = Vec::new();
    loop {
        let offset = reader.buffer_position() as usize;
        let event = reader.read_event().map_err(|cause| match cause {
            Error::Syntax(_) if !text[offset..].contains('>') => Fault::cut_short(offset),
            cause => malformed(offset, cause),
        })?;
        let is_empty = matches!(event, Event::Empty(_));
        let closes = match (event, open.last_mut()) {
            // A tag for each cell would take too much room, so they are kept as CSV.
            (Event::Start(tag) | Event::Empty(tag), Some(data)) if is_cell(&tag, data) => {
                let gid = tag.try_get_attribute("gid").map_err(|cause| malformed(offset, cause))?;
                data.text.to_mut().extend([gid.as_ref().map_or("0", |gid| &gid.value), ","]);
                if !is_empty {
                    reader.read_to_end(tag.name()).map_err(|cause| malformed(offset, cause))?;
                }
                let length =
                    plain_cells(&text[reader.buffer_position() as usize..], data.text.to_mut());
                reader.stream().consume(length);
                false
            }
            (Event::Start(tag) | Event::Empty(tag), _) => {
                // The event's own slices do not outlive it.
                let inside = &text[offset..][1..=tag.len()];
                open.push(start(inside, tag.name().0.len(), offset, open.len(), &mut tally)?);
                is_empty
            }
            (Event::End(_), _) => true,
            (Event::Eof, _) => return Err(Fault::cut_short(offset)),
            (other, Some(parent)) if matches!(&*parent.tag, "data" | "chunk" | "property") => {
                parent.text += words(other, offset)?;
                false
            }
            _ => false,
        };
        if closes {
            match (open.pop(), open.last_mut()) {
                (Some(child), Some(parent)) => parent.children.push(child),
                (root, _) => return root.ok_or_else(|| Fault::cut_short(offset)),
            }
        }
    }
}

fn is_cell(tag: &BytesStart, parent: &Element) -> bool {
    tag.name().0 == "tile" && matches!(&*parent.tag, "data" | "chunk")
}

/// Adds to `csv` the cells at the start of `text` that are just as Tiled writes them, and gives
/// their length. A million events from the XML reader would take five times as long.
fn plain_cells(text: &str, csv: &mut String) -> usize {
    let mut rest = text;
    while let Some((gid, after)) = plain_cell(rest.trim_ascii_start()) {
        csv.push_str(gid);
        csv.push(',');
        rest = after;
    }
    text.len() - rest.len()
}

/// Its gid, and the text after it.
fn plain_cell(text: &str) -> Option<(&str, &str)> {
    if let Some(after) = text.strip_prefix("<tile/>") {
        return Some(("0", after));
    }
    let text = text.strip_prefix("<tile gid=\"")?;
    let (gid, after) = text.split_at(text.bytes().position(|byte| !byte.is_ascii_digit())?);
    Some((gid, after.strip_prefix("\"/>")?))
}

/// The element whose opening tag has `inside` between its angle brackets.
fn start<'a>(
    inside: &'a str,
    name_length: usize,
    offset: usize,
    depth: usize,
    tally: &mut Tally,
) -> Result<Element<'a>, Fault> {
    tally.count(depth, offset)?;
    let mut element = Element::new(&inside[..name_length], offset);
    for attribute in Attributes::new(inside, name_length).with_checks(false) {
        tally.count(depth, offset)?;
        let attribute = attribute.map_err(|cause| malformed(offset, cause))?;
        let value = attribute.normalized_value(XmlVersion::Implicit1_0);
        let value = value.map_err(|cause| malformed(offset, cause))?;
        element.attributes.push((attribute.key.0.into(), value));
    }
    Ok(element)
}

/// What `event` adds to the text of the element around it.
fn words(event: Event<'_>, offset: usize) -> Result<Cow<'_, str>, Fault> {
    Ok(match event {
        Event::Text(text) => text.xml10_content(),
        Event::CData(text) => text.xml10_content(),
        Event::GeneralRef(name) => {
            let entity = format!("&{};", &*name);
            unescape(&entity).map_err(|cause| malformed(offset, cause))?.into_owned().into()
        }
        _ => "".into(),
    })
}

fn malformed(offset: usize, cause: impl error::Error) -> Fault {
    let cause = cause.source().unwrap_or(&cause);
    Fault::new(offset, format!("not well-formed XML: {:.200}", cause.to_string()), RESAVE)
}

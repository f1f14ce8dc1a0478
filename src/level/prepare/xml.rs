//! Reads TMX, TSX and TX text into a tree.

use std::error;

use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Error, Reader, XmlVersion};

use super::element::{Element, Fault, RESAVE, Tally};

pub fn parse(text: &str) -> Result<Element, Fault> {
    let mut reader = Reader::from_str(text);
    reader.config_mut().expand_empty_elements = true;
    let mut tally = Tally::default();
    let mut open: Vec<Element> = Vec::new();
    loop {
        let offset = reader.buffer_position() as usize;
        let event = reader.read_event().map_err(|cause| match cause {
            Error::Syntax(_) if !text[offset..].contains('>') => Fault::cut_short(offset),
            cause => malformed(offset, cause),
        })?;
        match (event, open.last_mut()) {
            // A tag for each cell would take too much room, so they are kept as CSV.
            (Event::Start(tag), Some(data)) if is_cell(&tag, data) => {
                let gid = tag.try_get_attribute("gid").map_err(|cause| malformed(offset, cause))?;
                data.text.extend([gid.as_ref().map_or("0", |gid| &gid.value), ","]);
                reader.read_to_end(tag.name()).map_err(|cause| malformed(offset, cause))?;
            }
            (Event::Start(tag), _) => open.push(start(&tag, offset, open.len(), &mut tally)?),
            (Event::End(_), _) => match (open.pop(), open.last_mut()) {
                (Some(child), Some(parent)) => parent.children.push(child),
                (root, _) => return root.ok_or_else(|| Fault::cut_short(offset)),
            },
            (Event::Text(text), Some(parent)) => parent.text += &text.xml10_content(),
            (Event::CData(text), Some(parent)) => parent.text += &text.xml10_content(),
            (Event::GeneralRef(name), Some(parent)) => {
                let entity = format!("&{};", &*name);
                parent.text += &unescape(&entity).map_err(|cause| malformed(offset, cause))?;
            }
            (Event::Eof, _) => return Err(Fault::cut_short(offset)),
            _ => {}
        }
    }
}

fn is_cell(tag: &BytesStart, parent: &Element) -> bool {
    tag.name().0 == "tile" && matches!(parent.tag.as_str(), "data" | "chunk")
}

fn start(
    tag: &BytesStart,
    offset: usize,
    depth: usize,
    tally: &mut Tally,
) -> Result<Element, Fault> {
    tally.count(depth, offset)?;
    let mut element = Element::new(tag.name().0, offset);
    for attribute in tag.attributes().with_checks(false) {
        tally.count(depth, offset)?;
        let attribute = attribute.map_err(|cause| malformed(offset, cause))?;
        let value = attribute.normalized_value(XmlVersion::Implicit1_0);
        let value = value.map_err(|cause| malformed(offset, cause))?;
        element.attributes.push((attribute.key.0.to_owned(), value.into_owned()));
    }
    Ok(element)
}

fn malformed(offset: usize, cause: impl error::Error) -> Fault {
    let cause = cause.source().unwrap_or(&cause);
    Fault::new(offset, format!("not well-formed XML: {:.200}", cause.to_string()), RESAVE)
}

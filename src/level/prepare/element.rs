//! A Tiled file as a tree of TMX tags, whichever format it was saved in.

use std::borrow::Cow;
use std::str::FromStr;

use quick_xml::escape::escape;

use crate::level::limits;

/// Its words are slices of the file's text, until they are changed.
#[derive(Debug, Default)]
pub struct Element<'a> {
    pub tag: Cow<'a, str>,
    pub attributes: Vec<(Cow<'a, str>, Cow<'a, str>)>,
    pub children: Vec<Element<'a>>,
    pub text: Cow<'a, str>,
    /// The byte of its file at which it starts.
    pub offset: usize,
}

impl<'a> Element<'a> {
    pub fn new(tag: impl Into<Cow<'a, str>>, offset: usize) -> Self {
        Self { tag: tag.into(), offset, ..Self::default() }
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|(key, _)| key == name).map(|(_, value)| &**value)
    }

    pub fn parsed<T: FromStr>(&self, name: &str) -> Option<T> {
        self.get(name)?.parse().ok()
    }

    pub fn take(&mut self, name: &str) -> Option<Cow<'a, str>> {
        let at = self.attributes.iter().rposition(|(key, _)| key == name)?;
        Some(self.attributes.remove(at).1)
    }

    pub fn set(&mut self, name: impl Into<Cow<'a, str>>, value: impl Into<Cow<'a, str>>) {
        let name = name.into();
        self.take(&name);
        self.attributes.push((name, value.into()));
    }

    pub fn set_default(&mut self, name: &'a str, value: impl Into<Cow<'a, str>>) {
        if self.get(name).is_none() {
            self.set(name, value);
        }
    }

    pub fn child(&self, tag: &str) -> Option<&Self> {
        self.children.iter().find(|child| child.tag == tag)
    }

    pub fn fault(&self, cause: impl ToString, remedy: impl ToString) -> Fault {
        Fault::new(self.offset, cause, remedy)
    }

    /// Without text: nothing that `tiled` is shown has any.
    pub fn write_xml(&self, xml: &mut String) {
        xml.extend(["<", &self.tag]);
        for (name, value) in &self.attributes {
            xml.extend([" ", name, "=\"", &escape(&**value), "\""]);
        }
        if self.children.is_empty() {
            return xml.push_str("/>");
        }
        xml.push('>');
        self.children.iter().for_each(|child| child.write_xml(xml));
        xml.extend(["</", &self.tag, ">"]);
    }
}

/// A problem in the file that is being read.
#[derive(Debug)]
pub struct Fault {
    pub offset: usize,
    pub cause: String,
    pub remedy: String,
}

pub const RESAVE: &str = "Save it again from Tiled, or restore an earlier copy";

impl Fault {
    pub fn new(offset: usize, cause: impl ToString, remedy: impl ToString) -> Self {
        Self { offset, cause: cause.to_string(), remedy: remedy.to_string() }
    }

    pub fn cut_short(offset: usize) -> Self {
        Self::new(offset, "the file is cut short: it ends in the middle of something", RESAVE)
    }

    pub fn too_deep(offset: usize) -> Self {
        let cause = format!("groups are nested too deep: the limit is {}", limits::GROUP_DEPTH);
        Self::new(offset, cause, "Move the layers into fewer groups")
    }
}

/// Stops a tree from growing past the limits while it is parsed.
#[derive(Default)]
pub struct Tally {
    values: usize,
}

impl Tally {
    /// Room for the tags within the innermost group.
    const DEPTH: usize = limits::GROUP_DEPTH + 32;

    pub fn count(&mut self, depth: usize, offset: usize) -> Result<(), Fault> {
        self.values += 1;
        if depth > Self::DEPTH {
            Err(Fault::too_deep(offset))
        } else if self.values > limits::VALUES {
            let cause = format!("too large: the limit is {} tags and attributes", limits::VALUES);
            Err(Fault::new(offset, cause, "Split the map into smaller levels"))
        } else {
            Ok(())
        }
    }
}

//! A Tiled file as a tree of TMX tags, whichever format it was saved in.

use std::fmt;
use std::str::FromStr;

use quick_xml::escape::escape;

use crate::level::limits;

#[derive(Debug, Default)]
pub struct Element {
    pub tag: String,
    pub attributes: Vec<(String, String)>,
    pub children: Vec<Element>,
    pub text: String,
    /// The byte of its file at which it starts.
    pub offset: usize,
}

impl Element {
    pub fn new(tag: &str, offset: usize) -> Self {
        Self { tag: tag.to_owned(), offset, ..Self::default() }
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|(key, _)| key == name).map(|(_, value)| value.as_str())
    }

    pub fn parsed<T: FromStr>(&self, name: &str) -> Option<T> {
        self.get(name)?.parse().ok()
    }

    pub fn take(&mut self, name: &str) -> Option<String> {
        self.attributes.extract_if(.., |(key, _)| key == name).last().map(|(_, value)| value)
    }

    pub fn set(&mut self, name: &str, value: impl ToString) {
        self.take(name);
        self.attributes.push((name.to_owned(), value.to_string()));
    }

    pub fn set_default(&mut self, name: &str, value: impl ToString) {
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
}

/// As XML, without text: nothing that `tiled` is shown has any.
impl fmt::Display for Element {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "<{}", self.tag)?;
        for (name, value) in &self.attributes {
            write!(f, " {name}=\"{}\"", escape(value))?;
        }
        if self.children.is_empty() {
            return f.write_str("/>");
        }
        f.write_str(">")?;
        self.children.iter().try_for_each(|child| child.fmt(f))?;
        write!(f, "</{}>", self.tag)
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

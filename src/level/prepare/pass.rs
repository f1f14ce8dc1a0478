//! Follows a map to the files that it uses, reading each once and collecting what goes wrong.

use std::collections::HashMap;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::element::{Element, Fault, RESAVE};
use super::{Prepared, cells, images, json, paths, xml};
use crate::files::{Location, Store};
use crate::level::{colour, limits};
use crate::picture::Colour;
use crate::problem::{Place, Problem, Severity};

/// A file that is wrong throughout is not worth listing to its end.
const MOST_PROBLEMS: usize = 50;

/// A cause, to follow the name of a file, and a remedy.
pub type Failure = (String, &'static str);

/// The file that is being repaired.
pub struct File<'a> {
    location: &'a Location,
    /// From the map's folder; empty for the map itself.
    pub relative: &'a Path,
    text: &'a str,
}

pub struct Pass<'a> {
    root: &'a Location,
    pub prepared: Prepared,
    /// What each file became, or `None` if it was reported as broken.
    documents: HashMap<(PathBuf, &'static str), Option<usize>>,
    pictures: HashMap<(PathBuf, Option<Colour>), Option<usize>>,
    /// The files that are part read, each of which uses the next.
    unfinished: Vec<PathBuf>,
    bytes: u64,
    pub cells: u64,
    pixels: u64,
}

impl<'a> Pass<'a> {
    pub fn run(root: &'a Location, tag: &'static str) -> Prepared {
        let (prepared, documents, pictures, unfinished) = Default::default();
        let mut pass =
            Self { root, prepared, documents, pictures, unfinished, bytes: 0, cells: 0, pixels: 0 };
        pass.prepared.sources.push(root.clone());
        match pass.read(root) {
            Ok(bytes) => _ = pass.document(root, Path::new(""), &bytes, tag),
            Err((cause, remedy)) => pass.report(Problem::error(&root.path, cause, remedy)),
        }
        pass.prepared
    }

    /// Adds a document, and gives its index.
    fn document(
        &mut self,
        location: &Location,
        relative: &Path,
        bytes: &[u8],
        tag: &'static str,
    ) -> Option<usize> {
        let text = location.decode(bytes).map_err(|problem| self.report(problem)).ok()?;
        let file = File { location, relative, text };
        let mut root = parse(text, tag).map_err(|fault| self.fail(&file, fault)).ok()?;
        self.unfinished.push(relative.to_owned());
        self.repair(&file, &mut root);
        self.unfinished.pop();
        root.write_xml(self.prepared.documents.push_mut(String::new()));
        Some(self.prepared.documents.len() - 1)
    }

    /// The index of the tileset or template that `user` names as `written`.
    pub fn use_document(
        &mut self,
        file: &File,
        user: &Element,
        written: &str,
        tag: &'static str,
    ) -> Option<usize> {
        // No real chain is longer than map, template, tileset, template of a collision shape.
        const LONGEST_CHAIN: usize = 8;
        let relative = paths::join(file.relative, written);
        let key = (relative.clone(), tag);
        let result = if self.unfinished.contains(&relative) || self.unfinished.len() > LONGEST_CHAIN
        {
            Err(("leads back to itself".to_owned(), "Detach it, or make it again"))
        } else if let Some(&known) = self.documents.get(&key) {
            // `tiled` copies a template into each object that uses it.
            let copied = known.filter(|_| tag == "template");
            let bytes = copied.map_or(0, |index| self.prepared.documents[index].len());
            self.spend(bytes as u64).map(|()| known)
        } else {
            let read = self.open(file, user, &relative);
            read.map(|(location, bytes)| self.document(&location, &relative, &bytes, tag))
        };
        let index = self.settle(file, user, &format!("the {tag} \"{written:.300}\""), result);
        self.documents.insert(key, index);
        index
    }

    /// The index of the picture that an `<image>` names or holds.
    pub fn use_picture(&mut self, file: &File, image: &Element) -> Option<usize> {
        let clear = image.parsed("trans").map(colour);
        let Some(written) = image.get("source") else {
            let bytes = cells::base64(&image.child("data")?.text);
            let bytes = bytes.map_err(|cause| (format!("cannot be unpacked: {cause}"), RESAVE));
            let result = bytes.and_then(|bytes| self.picture(&bytes, clear));
            return self.settle(file, image, "the embedded image", result);
        };
        let key = (paths::join(file.relative, written), clear);
        if let Some(&known) = self.pictures.get(&key) {
            return known;
        }
        let result =
            self.open(file, image, &key.0).and_then(|(_, bytes)| self.picture(&bytes, clear));
        let index = self.settle(file, image, &format!("the image \"{written:.300}\""), result);
        self.pictures.insert(key, index);
        index
    }

    fn picture(&mut self, bytes: &[u8], clear: Option<Colour>) -> Result<Option<usize>, Failure> {
        self.prepared.pictures.push(Arc::new(images::decode(bytes, clear, &mut self.pixels)?));
        Ok(Some(self.prepared.pictures.len() - 1))
    }

    fn open(
        &mut self,
        file: &File,
        user: &Element,
        relative: &Path,
    ) -> Result<(Location, Vec<u8>), Failure> {
        let mut location = self.root.beside(relative);
        self.prepared.sources.push(location.clone());
        if location.store == Store::Disk
            && let Some(path) = paths::in_any_case(&location.path)
            && path != location.path
        {
            let cause = format!("\"{}\" is found only in another letter case", relative.display());
            let fault = user.fault(cause, format!("Write it as in \"{}\"", path.display()));
            self.tell(Severity::Warning, file, fault);
            location.path = path;
            self.prepared.sources.push(location.clone());
        }
        let bytes = self.read(&location)?;
        Ok((location, bytes))
    }

    fn read(&mut self, location: &Location) -> Result<Vec<u8>, Failure> {
        let unreadable = |cause: io::Error| match cause.kind() {
            io::ErrorKind::NotFound => {
                ("is missing".to_owned(), "Put it back, or correct its path")
            }
            _ => (format!("cannot be read: {cause}"), "Check its path and permissions"),
        };
        if location.store == Store::Disk {
            let metadata = location.path.metadata().map_err(unreadable)?;
            if !metadata.is_file() {
                return Err(("is not a file".to_owned(), "Correct its path"));
            }
            self.spend(metadata.len())?;
        }
        location.read().map_err(unreadable)
    }

    fn spend(&mut self, bytes: u64) -> Result<(), Failure> {
        if self.bytes.saturating_add(bytes) > limits::BYTES {
            let cause = format!("is too large: the limit is {} bytes in all", limits::BYTES);
            return Err((cause, "Choose a compressed layer format in Tiled, or split the map"));
        }
        self.bytes += bytes;
        Ok(())
    }

    fn settle(
        &mut self,
        file: &File,
        user: &Element,
        what: &str,
        result: Result<Option<usize>, Failure>,
    ) -> Option<usize> {
        result.unwrap_or_else(|(cause, remedy)| {
            self.fail(file, user.fault(format!("{what} {cause}"), remedy));
            None
        })
    }

    pub fn fail(&mut self, file: &File, fault: Fault) {
        self.tell(Severity::Error, file, fault);
    }

    fn tell(&mut self, severity: Severity, file: &File, fault: Fault) {
        let told = self.prepared.problems.iter().filter(|problem| problem.severity == severity);
        if told.count() < MOST_PROBLEMS {
            let place = Place::of_byte(file.text.as_bytes(), fault.offset);
            let problem = Problem::error(&file.location.path, fault.cause, fault.remedy);
            self.report(Problem { severity, place, ..problem });
        }
    }

    fn report(&mut self, problem: Problem) {
        self.prepared.problems.push(problem);
    }
}

/// The tree of a file that should be a `tag`, in either format.
fn parse<'a>(text: &'a str, tag: &'static str) -> Result<Element<'a>, Fault> {
    const CONFLICT: &str = "<<<<<<<";
    if let Some((offset, _)) =
        text.match_indices(CONFLICT).find(|&(at, _)| at == 0 || text[..at].ends_with('\n'))
    {
        let remedy = "Keep one side, and delete the lines of <<<<<<<, ======= and >>>>>>>";
        return Err(Fault::new(offset, "there is an unresolved merge conflict", remedy));
    }
    let formats = "Give a file that Tiled saved as XML or JSON";
    let root = match text.trim_start().chars().next() {
        Some('<') => xml::parse(text)?,
        Some('{') => json::parse(text, tag)?,
        Some(_) => return Err(Fault::new(0, format!("this is not a Tiled {tag}"), formats)),
        None => return Err(Fault::new(0, "the file is empty", RESAVE)),
    };
    if root.tag != tag {
        let cause = format!("this is a {:.40}, not a {tag}", root.tag);
        return Err(root.fault(cause, format!("Give the path of a {tag}")));
    }
    Ok(root)
}

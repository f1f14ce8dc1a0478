use std::path::Path;
use std::{env, fs};

use strum::IntoEnumIterator;

use super::*;
use crate::camera::Rect;
use crate::level::Kind;
use crate::level::tests::Map;

const CARGO: Launcher = Launcher { program: "cargo", arguments: &["run", "--release", "--"] };

fn in_checkout(path: impl AsRef<Path>) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

fn read(path: &Path) -> String {
    fs::read_to_string(path).unwrap_or_default().replace("\r\n", "\n")
}

fn assert_current(path: &Path, wanted: &str) {
    if env::var_os("UPDATE").is_some() && read(path) != wanted {
        fs::write(path, wanted).unwrap();
    }
    assert!(read(path) == wanted, "{path:?} is out of date: run `UPDATE=1 cargo test current`");
}

#[test]
fn the_tiled_project_and_its_templates_are_current() {
    let files = files(&CARGO).unwrap();
    for (path, text) in &files {
        assert_current(&in_checkout("levels").join(path), text);
    }
    for template in fs::read_dir(in_checkout("levels/templates")).unwrap() {
        let path = Path::new("templates").join(template.unwrap().file_name());
        assert!(files.contains_key(&path), "{path:?} is of no class: delete it");
    }
}

#[test]
fn the_reference_of_classes_is_current() {
    let path = in_checkout("docs/levels.md");
    let page = read(&path);
    let start = page.find("| Class | Property |").unwrap();
    let end = start + page[start..].find("\n\n").unwrap() + 1;
    assert_current(&path, &format!("{}{}{}", &page[..start], reference(), &page[end..]));
}

#[test]
fn every_thing_has_a_template_that_gives_its_defaults_without_a_warning() {
    let templates = files(&CARGO).unwrap().into_keys().filter(|path| path.starts_with("templates"));
    let objects = templates.map(|path| {
        let path = in_checkout("levels").join(path);
        format!(r#"<object template="{}"/>"#, escape(path.to_str().unwrap()))
    });
    let level = Map::dungeon(&objects.collect::<String>()).level();

    assert_eq!(level.warnings, []);
    for kind in Kind::iter() {
        let thing = level.things.iter().find(|thing| thing.kind == kind);
        let has_room = |area: Rect| !kind.is_resizable() || area.size().min_element() > 0.0;
        assert!(thing.is_some_and(|thing| has_room(thing.area)), "{kind:?}");
    }
}

#[test]
fn every_default_is_within_its_own_range() {
    for mut kind in Kind::iter() {
        for mut property in kind.properties() {
            let default = property.value.json().to_string();
            assert!(property.set(default.trim_matches('"')), "{}", property.name);
        }
    }
}

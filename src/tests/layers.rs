//! Tests that each layer imports only from the layers below it.

use std::fs;
use std::path::{Path, PathBuf};

/// Returns the source files under `path`. Tests may use any layer, so they are left out.
pub fn sources(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        _ if path.file_stem().unwrap() == "tests" => vec![],
        Ok(entries) => entries.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.with_extension("rs")],
    }
}

/// Returns the modules that `text` names after `prefix`, alone or in braces.
fn imports<'a>(text: &'a str, prefix: &str) -> Vec<&'a str> {
    let name = |path: &'a str| {
        path.trim_start().split(|ch: char| !ch.is_alphanumeric() && ch != '_').next().unwrap()
    };
    let names = |rest: &'a str| match rest.strip_prefix('{') {
        Some(list) => list.split(';').next().unwrap().split(',').map(name).collect(),
        None => vec![name(rest)],
    };
    text.split(&format!("{prefix}::")).skip(1).flat_map(names).collect()
}

/// Asserts that no layer imports an earlier one through any of these `prefixes`.
fn assert_one_way(folder: &str, layers: &str, prefixes: &[&str]) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
    let layers: Vec<&str> = layers.split(' ').collect();
    for (index, layer) in layers.iter().enumerate() {
        for file in sources(&folder.join(layer)) {
            let text = fs::read_to_string(&file).unwrap();
            for import in prefixes.iter().flat_map(|prefix| imports(&text, prefix)) {
                assert!(!layers[..index].contains(&import), "{} has {import}", file.display());
            }
        }
    }
}

#[test]
fn no_form_of_import_escapes() {
    let text = "use crate::a::B; use crate::{c::D,\n    e}; crate::f::g();";
    assert_eq!(imports(text, "crate"), ["a", "c", "e", "f"]);
}

#[test]
fn the_folders_are_layers() {
    assert_one_way("src", "cli tui grade check plain analysis store input engine", &["crate"]);
}

#[test]
fn no_import_inside_the_full_screen_runs_in_a_circle() {
    let layers = "run app screens screen session unfinished widgets terminal keyboard capabilities breakpoints theme";
    assert_one_way("src/tui", layers, &["crate::tui", "super"]);
}

#[test]
fn no_import_inside_learning_runs_in_a_circle() {
    assert_one_way("src/check/learn", "fit profile histogram tally weights", &["super"]);
}

#[test]
fn no_import_inside_grading_runs_in_a_circle() {
    let playing = "recording short_games short_game bust script probe player trial habits prompt \
                   program conversation stretch run";
    assert_one_way("src/grade/play", playing, &["super"]);
    let sorting = "download project roster unpack source entry archive names sites problem path";
    assert_one_way("src/grade/handin", sorting, &["super"]);
}

//! Imports run one way.

use std::fs;
use std::path::{Path, PathBuf};

fn sources(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) if path.extension().is_some() => vec![path.into()],
        Err(_) => vec![path.with_extension("rs")],
    }
}

/// No layer may name one that comes before it, by any of these `prefixes`.
fn assert_one_way(folder: &str, layers: &str, prefixes: &[&str]) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
    let layers: Vec<&str> = layers.split(' ').collect();
    for (place, layer) in layers.iter().enumerate() {
        for file in sources(&folder.join(layer)) {
            let text = fs::read_to_string(&file).unwrap();
            for above in &layers[..place] {
                for prefix in prefixes {
                    for end in ["::", ";"] {
                        let import = format!("{prefix}::{above}{end}");
                        assert!(!text.contains(&import), "{} has {import}", file.display());
                    }
                }
            }
        }
    }
}

#[test]
fn the_folders_are_layers() {
    assert_one_way("src", "cli tui check plain analysis store outside engine", &["crate"]);
}

#[test]
fn no_import_inside_the_full_screen_runs_in_a_circle() {
    let layers = "run app screens screen session lobby tally widgets terminal input look theme";
    assert_one_way("src/tui", layers, &["crate::tui", "super"]);
}

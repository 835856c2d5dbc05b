//! Tests that the table of shortcuts is the only place that names a key.

use std::fs;
use std::path::Path;

use crate::tests::layers::sources;

const TABLE: &str = include_str!("../keyboard/shortcuts.rs");
const HELP: &str = include_str!("../../../assets/keys.txt");

/// Returns true if the text spells out a key, as in "Press R" or "(y/n)".
fn names_a_key(text: &str) -> bool {
    let mut words = text.split([' ', '(', ')', '/', ',', ';', '.', '?']);
    let keys = "R H Y N y n G O T V M Q Enter Space Esc Home End";
    !text.starts_with("End of") && words.any(|word| keys.split(' ').any(|key| key == word))
}

#[test]
fn no_screen_or_widget_spells_out_a_key() {
    assert!(names_a_key("Press R to roll") && names_a_key("Bank 6? (y/n)"));
    let tui = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/tui");
    for file in ["screens", "widgets", "app"].iter().flat_map(|name| sources(&tui.join(name))) {
        let source = fs::read_to_string(&file).unwrap();
        let code = source.lines().filter(|line| !line.trim_start().starts_with("//"));
        for text in code.flat_map(|line| line.split('"').skip(1).step_by(2)) {
            assert!(!names_a_key(text), "{}: {text}", file.display());
        }
    }
    assert!(!names_a_key(&HELP.replace('\n', " ")));
}

#[test]
fn the_help_lists_every_shortcut() {
    let constants = TABLE.lines().filter_map(|line| line.strip_prefix("pub const "));
    let names = Vec::from_iter(constants.map(|rest| rest.split(':').next().unwrap()));
    assert!(names.contains(&"ROLL"));
    // The shortcuts that start a game or a turn only combine the keys of others.
    for name in names.iter().filter(|name| !name.starts_with("START_")) {
        let name = name.to_lowercase();
        let is_listed = ["}", ":"].iter().any(|end| HELP.contains(&format!("{{{name}{end}")));
        assert!(is_listed, "{name}");
    }
}

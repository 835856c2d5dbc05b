//! Tests of the examples in the README and the manual.

use std::fs;
use std::path::Path;

use super::run;

const README: &str = include_str!("../../README.md");

/// Returns the contents of the fenced blocks that are marked with `language`.
fn blocks<'a>(page: &'a str, language: &str) -> Vec<&'a str> {
    let fenced = page.split("```").skip(1).step_by(2);
    fenced.filter_map(|block| block.strip_prefix(language)?.strip_prefix('\n')).collect()
}

#[test]
fn the_readmes_transcript_is_what_its_command_prints() {
    assert!(README.contains("piggybank pig --plain --seed 7"));
    let printed = run("pig --plain --seed 7", "\nr\nh\n\n").out;
    assert!(printed.starts_with(blocks(README, "text")[0]), "{printed}");
}

/// At an interactive prompt, zsh does not treat `#` as the start of a comment.
#[test]
fn no_shell_block_has_a_comment_or_a_placeholder() {
    let docs = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs").read_dir().unwrap();
    let mut pages = vec![README.to_owned()];
    pages.extend(docs.map(|entry| fs::read_to_string(entry.unwrap().path()).unwrap()));
    let blocks: Vec<&str> = pages.iter().flat_map(|page| blocks(page, "sh")).collect();
    assert!(blocks.len() > 3);
    for block in blocks {
        assert!(!["#", "[--", "pig|bank"].iter().any(|text| block.contains(text)), "{block}");
    }
}

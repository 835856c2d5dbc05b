//! A round of training on screen.

use super::sitting::Sitting;
use super::sitting::both_sizes;
use crate::analysis::training::{self};
use crate::engine::rules::Kind::{Bank, Pig};
use crate::engine::rules::Rules;
use crate::engine::transcript;
use crate::store::folder::Folder;
use crate::tui::capabilities::{Capabilities, Colours, Glyphs};
use crate::tui::screen::Destination;
use crate::tui::session::Session;
use insta::assert_snapshot;
use std::path::Path;
use tempfile::tempdir;

fn train(home: &Path, rules: Rules, seed: u64) -> Sitting {
    let capabilities = Capabilities { colours: Colours::Indexed, glyphs: Glyphs::Unicode };
    Sitting::open(
        Session::new(Folder(home.into()), &[], super::sitting::TIME),
        Some(Destination::Train { rules, seed }),
        capabilities,
    )
}

#[test]
fn a_round_takes_the_games_own_keys_shows_both_chances_and_stores_nothing() {
    for kind in [Pig, Bank] {
        let home = tempdir().unwrap();
        let mut sitting = train(home.path(), Rules::standard(kind), 7);
        for (number, exercise) in (1..).zip(training::round(Rules::standard(kind), &[], 7)) {
            let best = exercise.advice.best;
            let answer = if number <= 7 { best } else { best.other() };
            sitting.shows(&format!("{number} of 10")).play(transcript::answer(kind, answer));
            sitting.shows(if answer == best { "RIGHT" } else { "WRONG" });
            sitting.shows(&format!("roll {:.1}%", 100.0 * exercise.advice.roll)).play("\n");
        }
        sitting
            .shows("You got 7 of 10 right.")
            .play("y")
            .shows("1 of 10")
            .play("\x1b")
            .shows("Train");
        sitting.quit();
        assert_eq!(home.path().read_dir().unwrap().count(), 0);
    }
}

#[test]
fn the_menu_trains_the_chosen_game() {
    Sitting::new("").select("Train").keys("\n").shows("Pig to 50 · training");
    Sitting::new("").select("Train").keys(">\n").shows("Bank to 150 · training");
    let home = tempdir().unwrap();
    assert_snapshot!(
        "training",
        both_sizes(train(home.path(), Rules::standard(Bank), 1).play("y"))
    );
}

//! The stored format, and what the app makes of a data folder.

use std::fs;
use std::path::{Path, PathBuf};

use insta::assert_snapshot;
use proptest::prelude::*;
use tempfile::tempdir;

use super::screens::both_sizes;
use super::sitting::Sitting;
use super::{any_game, record, seeded};
use crate::analysis::stats::History;
use crate::engine::record::Record;
use crate::engine::rules::{Choice, Kind, Seat};
use crate::engine::table::{Step, Table};
use crate::store::folder::{Folder, GameOnDisk};
use crate::store::format::{self, StoredGame};
use crate::store::preferences::Preferences;
use crate::store::settings::Setting;
use crate::tui::input::key::Key;

pub const PIG: &str = include_str!("../fixtures/pig-version-1.json");
pub const BANK: &str = include_str!("../fixtures/bank-version-1.json");
pub const UNFINISHED: &str = include_str!("../fixtures/unfinished-version-1.json");
pub const TWO_PLAYERS: &str = include_str!("../fixtures/two-players-version-2.json");
pub const ADVISED: &str = include_str!("../fixtures/advised-version-2.json");
pub const SETTINGS: &str = include_str!("../fixtures/settings-version-1.json");

pub fn put(home: &Path, name: &str, text: impl AsRef<[u8]>) -> PathBuf {
    let path = home.join(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(&path, text).unwrap();
    path
}

fn read(text: impl AsRef<[u8]>) -> Result<StoredGame, String> {
    let home = tempdir().unwrap();
    format::read_game(&put(home.path(), "game.json", text)).map_err(|why| why.to_string())
}

fn found(record: Record) -> GameOnDisk {
    GameOnDisk { path: PathBuf::new(), game: StoredGame { record, seed: 0, played_at: 0 } }
}

/// The unfinished fixture with other moves.
pub fn with_moves(moves: &str) -> String {
    UNFINISHED.replace("6 roll 2", moves)
}

#[test]
fn version_1_opens_whole_and_is_still_what_is_written() {
    for fixture in [PIG, BANK, UNFINISHED] {
        assert_eq!(format::write_game(&read(fixture).unwrap()).unwrap(), fixture);
    }
    let home = tempdir().unwrap();
    let path = put(home.path(), "settings.json", SETTINGS);
    let mut preferences = Preferences::load(&Folder(home.path().into()), &[]);
    let settings = preferences.current();
    assert!(settings.odds && settings.speed.name() == "instant");
    assert_eq!(
        [settings.pig, settings.bank].map(|it| format!("{} {}", it.rules, it.opponent)),
        ["Pig to 50 hold-at-10", "Bank to 150 perfect"]
    );
    preferences.write().unwrap();
    assert_eq!(fs::read_to_string(path).unwrap(), SETTINGS);
}

#[test]
fn version_2_opens_whole_and_is_still_what_is_written() {
    for fixture in [TWO_PLAYERS, ADVISED] {
        assert_eq!(format::write_game(&read(fixture).unwrap()).unwrap(), fixture);
    }
    assert!(read(ADVISED).unwrap().record.advised);
    let home = tempdir().unwrap();
    let fixture = include_str!("../fixtures/settings-version-2.json");
    let path = put(home.path(), "settings.json", fixture);
    let mut preferences = Preferences::load(&Folder(home.path().into()), &[]);
    for odds in [true, false] {
        preferences.change(Setting::Odds(odds));
        preferences.write().unwrap();
        assert_eq!(fs::read_to_string(&path).unwrap() == fixture, !odds);
    }
}

#[test]
fn a_bad_file_is_refused_with_the_reason() {
    for (text, reason) in [
        (PIG[..60].into(), "cut short"),
        (String::new(), "cut short"),
        ("[".repeat(128), "damaged: recursion limit"),
        (format!("{}{}", "[".repeat(127), "]".repeat(127)), "no format version"),
        (format!("{PIG}{}", " ".repeat(1 << 20)), "over 1 MiB"),
        (r#"{"version": 3, "other": []}"#.into(), "newer version (format 3)"),
        (PIG.replace("classic", "human"), "need format 2"),
        (PIG.replace("\"goal\": 50", "\"goal\": 5000"), "10 to 500"),
        (PIG.replace("goal", "gaol"), "gaol"),
        (PIG.replace("\"7\"", "\"x\""), "seed"),
        (BANK.replace("human", "computer"), "the human starts"),
        (BANK.replace("235 bank", "235 bank 222"), "move 11, '222', is not legal"),
        (with_moves("hold"), "move 1, 'hold'"),
        (with_moves("6 bank"), "move 2, 'bank'"),
        (with_moves("7"), "move 1, '7'"),
        (with_moves("é1"), "move 1, 'é1'"),
    ] {
        let why = read(text).unwrap_err();
        assert!(why.contains(reason), "no {reason:?} in {why:?}");
    }
}

#[test]
fn a_draft_counts_only_where_it_carries_on_from_a_sound_file() {
    for (stored, draft, moves) in [
        (Some(with_moves("6")), with_moves("6 hold"), Some(2)),
        (None, with_moves("6 hold"), Some(2)),
        (Some(with_moves("6 hold")), with_moves("6"), Some(2)),
        (Some(with_moves("6")), with_moves("6 hold")[..90].into(), Some(1)),
        (Some("garbled".into()), with_moves("6 hold"), None),
        (None, String::new(), None),
    ] {
        let home = tempdir().unwrap();
        put(home.path(), "unfinished/game.lock", &draft);
        stored.iter().for_each(|text| drop(put(home.path(), "unfinished/game.json", text)));
        let games = Folder(home.path().into()).unfinished().games;
        assert_eq!(games.first().map(|found| found.game.record.moves().len()), moves, "{draft}");
    }
}

#[test]
fn a_game_that_a_crash_left_unfiled_counts_once_and_is_filed() {
    for name in ["unfinished/game.json", "unfinished/game.lock"] {
        let home = tempdir().unwrap();
        put(home.path(), name, PIG);
        let folder = Folder(home.path().into());
        assert_eq!(folder.finished().games.len(), 1);
        Sitting::at(home.path(), "").lacks("Continue").quit();
        let games = folder.finished().games;
        assert!(games.len() == 1 && games[0].path.starts_with(home.path().join("finished")));
        assert_eq!(home.path().join("unfinished").read_dir().unwrap().count(), 0);
    }
}

#[test]
fn continue_restores_the_score_and_the_transcript() {
    let home = tempdir().unwrap();
    let mut first = Sitting::at(home.path(), "bank --goal 200 --speed instant");
    let transcript = first.keys("yny").transcript();
    first.quit();
    let mut second = Sitting::at(home.path(), "");
    second.shows("▸ Continue").shows("Bank: You").play("\n").shows("to 200");
    assert_eq!(second.transcript(), transcript);
}

#[test]
fn a_new_game_over_an_unfinished_one_asks_first() {
    let home = tempdir().unwrap();
    let path = put(home.path(), "unfinished/game.json", UNFINISHED);
    Sitting::at(home.path(), "bank --seed 1").lacks("is waiting").quit();
    Sitting::at(home.path(), "pig --seed 1").lacks("is waiting").quit();
    Sitting::at(home.path(), "")
        .keys("j\n")
        .shows("is waiting")
        .keys("\x1b")
        .shows("Continue")
        .quit();
    Sitting::at(home.path(), "pig").shows("is waiting").keys("\n").shows("against perfect").quit();
    assert_eq!(fs::read_to_string(&path).unwrap(), UNFINISHED);
    Sitting::at(home.path(), "pig").wait(500).keys("g").shows("against classic").quit();
    let folder = Folder(home.path().into());
    assert!(folder.unfinished().games.is_empty() && folder.finished().games.is_empty());
}

#[test]
fn a_game_left_by_another_copy_since_the_menu_opened_is_asked_about_too() {
    let home = tempdir().unwrap();
    let mut sitting = Sitting::at(home.path(), "");
    put(home.path(), "unfinished/game.json", UNFINISHED);
    sitting.lacks("Continue").keys("\n").shows("is waiting");
}

#[test]
fn a_game_that_another_copy_took_meanwhile_cannot_be_continued() {
    let home = tempdir().unwrap();
    put(home.path(), "unfinished/game.json", UNFINISHED);
    let [mut first, mut second] = [(); 2].map(|()| Sitting::at(home.path(), ""));
    first.keys("\n").shows("Transcript");
    second.shows("Continue").keys("\n").shows("another copy").lacks("Continue");
}

#[test]
fn each_game_of_a_sitting_is_stored_with_its_own_dice_and_practice_never() {
    let home = tempdir().unwrap();
    for options in ["", "--seed 1"] {
        let mut sitting =
            Sitting::at(home.path(), &format!("pig --goal 10 --speed instant {options}"));
        for _ in 0..3 {
            sitting.finish_with("\nr");
            sitting.keys("y");
        }
        sitting.quit();
    }
    let games = Folder(home.path().into()).finished().games;
    assert!(games.len() == 3 && games[0].game.seed != games[1].game.seed);
}

#[test]
fn settings_are_remembered_but_flags_are_not() {
    let home = tempdir().unwrap();
    let at = |line: &str| Sitting::at(home.path(), line);
    at("").keys("+").press(Key::Right).shows("hardest (perfect)").quit();
    at("pig --speed slow --opponent cautious").keys("o").shows("cautious · speed slow").quit();
    at("pig").shows("perfect · speed fast").shows("You 54.6%").quit();
    at("pig --seed 1").shows("classic · speed fast").quit();
    at("bank").shows("against classic").quit();
}

#[test]
fn damaged_settings_are_named_and_left() {
    let home = tempdir().unwrap();
    let path = put(home.path(), "settings.json", &SETTINGS[..30]);
    let mut sitting = Sitting::at(home.path(), "");
    sitting
        .shows("Left settings.json as it is: it is cut short")
        .keys("+")
        .shows("Setting not saved")
        .quit();
    assert_eq!(fs::read_to_string(path).unwrap(), SETTINGS[..30]);
}

#[test]
fn play_goes_on_when_nothing_can_be_written_and_is_stored_once_it_can() {
    let home = tempdir().unwrap();
    let in_the_way = put(home.path(), "unfinished", "");
    let mut sitting = Sitting::at(home.path(), "pig --goal 10 --speed instant");
    sitting.finish_with("\nr");
    sitting.shows("Not saved:").keys("y").shows("Not saved:");
    fs::remove_file(in_the_way).unwrap();
    sitting.keys("\n").shows("╯\n\n").lacks("Not saved").quit();
    assert!(!Folder(home.path().into()).finished().games.is_empty());
}

fn history_of_two() -> (Sitting, tempfile::TempDir) {
    let home = tempdir().unwrap();
    put(home.path(), "finished/first.json", PIG);
    put(home.path(), "finished/second.json", BANK);
    let mut sitting = Sitting::at(home.path(), "");
    sitting.keys("kkk\n").shows("Accuracy in Pig");
    (sitting, home)
}

#[test]
fn snapshots_of_history_and_replay() {
    Sitting::new("")
        .keys("kkk\n")
        .shows("No finished games yet")
        .press(Key::Right)
        .keys("j\nv")
        .shows("←→ statistics")
        .shows("No finished games yet");
    let (mut sitting, home) = history_of_two();
    assert_snapshot!("statistics", both_sizes(&mut sitting));
    let file = home.path().join("finished").join("first.json").display().to_string();
    sitting.resize(80, 24).press(Key::Right).keys("j").shows(&file[..file.len().min(76)]);
    // Without the file and the games' ages, which differ from run to run.
    let rows: Vec<String> =
        sitting.text().lines().take(5).map(|row| row.chars().take(65).collect()).collect();
    assert_snapshot!("games", rows.join("\n"));
    sitting.keys("\n ").press(Key::Right).press(Key::Right);
    assert_snapshot!("replay", both_sizes(sitting.rest()));
}

#[test]
fn a_game_from_the_history_is_reviewed_or_played_back_with_pause_and_step() {
    let (mut sitting, _home) = history_of_two();
    sitting.press(Key::Right).keys("v").shows("It was a tie").keys("\x1b\n");
    sitting.keys("t").until("sum = 9").keys(" ").wait(60_000).shows("Paused").lacks("? y");
    sitting.press(Key::Right).shows("Bank(y/n)? y").press(Key::Right).shows("Rolled 2, 4, 5");
    sitting.press(Key::Left).lacks("Rolled 2, 4, 5").keys(" ").rest().shows("End of the replay");
    assert_eq!(sitting.transcript(), include_str!("../transcripts/bank-tie.out").trim_end());
    sitting.keys("\x1b").shows("Enter replay");
}

#[test]
fn statistics_count_streaks_trends_and_faces() {
    let (won, lost) = ("6 r 6", "1 5 r 5");
    let games = [won, won, won, lost, lost, won].map(|moves| found(record(Kind::Pig, 10, moves)));
    let longer = found(record(Kind::Pig, 12, won));
    let history = History::new(games.into_iter().chain([longer]).collect());
    let stats = history.json();
    assert_eq!(stats["pig"]["winning_streak"], serde_json::json!({"current": 2, "longest": 3}));
    assert_eq!(stats["pig"]["losing_streak"], serde_json::json!({"current": 0, "longest": 2}));
    assert_eq!(stats["faces"]["human"], serde_json::json!([2, 0, 0, 0, 0, 10]));
    assert_eq!(stats["faces"]["computer"], serde_json::json!([0, 0, 0, 0, 4, 0]));
    // Neither side made a mistake, so luck is all that lies between the start and the result.
    let start = 100.0
        * crate::engine::solver::Solution::new(super::rules(Kind::Pig, 10))
            .chance(&super::play(Kind::Pig, 10, ""), Seat::First);
    let trend = &stats["pig"]["luck"]["trend"];
    for (step, expected) in [(0, 100.0 - start), (2, 50.0 - start), (3, -start)] {
        assert!((trend[step].as_f64().unwrap() - expected).abs() < 1e-9, "{trend}");
    }
}

#[test]
fn loaded_dice_are_told_from_fair_ones() {
    let text = |moves: &str| {
        let games = vec![found(record(Kind::Pig, 25, moves)); 8];
        History::new(games).text()
    };
    assert!(text("6 k 6 k 6 k 6 k 6 k 6 k 6 k 6 k 6").contains("stray this far"));
    assert!(
        text("1 1 2 k 2 k 3 k 3 k 4 k 4 k 5 k 5 k 6 k 6 k 5").contains("within what fair dice do")
    );
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_stored_game_meets_the_dice_it_would_have_met(game in any_game(), seed: u64) {
        let start = Record::new(game.rules(), game.opponent, game.start().turn());
        let advance = |table: &mut Table| match table.step().unwrap() {
            Step::Played(event) => Some(event),
            Step::NeedsChoice | Step::Over => table.choose(Choice::Keep).ok(),
        };
        let mut table = Table::real(start, seed);
        for _ in 0..seed % 40 {
            advance(&mut table);
        }
        let stored = StoredGame { record: table.record().clone(), seed, played_at: 0 };
        let stored = read(format::write_game(&stored).unwrap()).unwrap();
        let mut resumed = Table::real(stored.record, stored.seed);
        while let Some(event) = advance(&mut table) {
            prop_assert_eq!(advance(&mut resumed), Some(event));
        }
    }

    #[test]
    fn cut_garbled_and_illegal_files_never_panic_and_are_never_overwritten(
        game in any_game(),
        at: prop::sample::Index,
        cut: bool,
        junk in prop_oneof!["[1-6 ]{1,4}| roll | hold | bank ".prop_map(String::into_bytes), prop::collection::vec(any::<u8>(), 1..4)],
        folder in prop::sample::select(&["finished", "unfinished"][..]),
    ) {
        let mut bytes = format::write_game(&found(game).game).unwrap().into_bytes();
        let at = at.index(bytes.len() - 1);
        drop(bytes.splice(at..if cut { bytes.len() } else { at + 1 }, junk));
        let home = tempdir().unwrap();
        let path = put(home.path(), &format!("{folder}/game.json"), &bytes);
        if let Ok(StoredGame { record, .. }) = format::read_game(&path) {
            prop_assert_eq!(record.events().count(), record.moves().len());
            return Ok(());
        }
        Sitting::at(home.path(), "--speed instant").keys("\n\nr\x1bkkk\n").shows("game.json").quit();
        prop_assert_eq!(fs::read(path).unwrap(), bytes);
    }
}

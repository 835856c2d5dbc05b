//! Tests of the stored formats, and of the locks and drafts beside them.

use crate::engine::live_game::{LiveGame, Step};
use crate::engine::record::Record;
use crate::engine::rules::{Choice, GameKind};
use crate::store::data_dir::DataDir;
use crate::store::disk;
use crate::store::format::{self, StoredGame};
use crate::store::settings::Setting;
use crate::store::settings_store::SettingsStore;
use crate::store::training_log::TrainingLog;
use crate::store::{Saveable, Store};
use crate::tests::TRAINING;
use crate::tests::{ADVISED, BANK, PIG, SETTINGS, TWO_PLAYERS, UNFINISHED, with_moves, write_file};
use crate::tests::{any_game, record, seeded};
use proptest::prelude::*;
use std::fs;
use std::io;
use std::time::Duration;
use tempfile::tempdir;

fn read(text: impl AsRef<[u8]>) -> Result<StoredGame, String> {
    format::read_game(text.as_ref()).map_err(|why| why.to_string())
}

#[test]
fn version_1_opens_whole_and_is_still_what_is_written() {
    for fixture in [PIG, BANK, UNFINISHED] {
        assert_eq!(format::write_game(&read(fixture).unwrap()).unwrap(), fixture);
    }
    let home = tempdir().unwrap();
    let path = write_file(home.path(), "settings.json", SETTINGS);
    let mut store = SettingsStore::load(&DataDir(home.path().into()), &[]);
    let settings = store.current();
    assert!(settings.odds && settings.speed.to_string() == "instant");
    assert_eq!(
        [settings.pig, settings.bank].map(|other| format!("{} {}", other.rules, other.opponent)),
        ["Pig to 50 hold-at-10", "Bank to 150 perfect"]
    );
    // These changes cancel out, so the save must find nothing to write.
    store.change(Setting::Odds(false));
    store.change(Setting::Odds(true));
    store.save(Duration::ZERO).unwrap();
    assert_eq!(fs::read_to_string(&path).unwrap(), SETTINGS);
    store.change(Setting::Odds(false));
    store.save(Duration::ZERO).unwrap();
    let migrated = SettingsStore::load(&DataDir(home.path().into()), &[]).current();
    assert_eq!(migrated, settings.with(Setting::Odds(false)));
}

#[test]
fn version_2_opens_whole_and_is_still_what_is_written() {
    for fixture in [TWO_PLAYERS, ADVISED] {
        assert_eq!(format::write_game(&read(fixture).unwrap()).unwrap(), fixture);
    }
    assert!(read(ADVISED).unwrap().record.advised);
    let home = tempdir().unwrap();
    let fixture = include_str!("../../tests/fixtures/settings-version-2.json");
    let path = write_file(home.path(), "settings.json", fixture);
    let mut store = SettingsStore::load(&DataDir(home.path().into()), &[]);
    for odds in [true, false] {
        store.change(Setting::Odds(odds));
        store.save(Duration::ZERO).unwrap();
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
        (r#"{"version": 3, "other": []}"#.into(), "newer version of piggybank (format 3)"),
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
        write_file(home.path(), "unfinished/game.lock", &draft);
        stored.iter().for_each(|text| drop(write_file(home.path(), "unfinished/game.json", text)));
        let games = DataDir(home.path().into()).unfinished().games;
        assert_eq!(
            games.first().map(|on_disk| on_disk.game.record.moves().len()),
            moves,
            "{draft}"
        );
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_stored_game_meets_the_dice_it_would_have_met(game in any_game(), seed: u64) {
        let start = Record::new(game.rules(), game.opponent, game.start().turn());
        let advance = |live_game: &mut LiveGame| match live_game.step().unwrap() {
            Step::Played(event) => Some(event),
            Step::NeedsChoice | Step::Over => live_game.choose(Choice::Keep).ok(),
        };
        let mut live_game = LiveGame::real(start, seed);
        for _ in 0..seed % 40 {
            advance(&mut live_game);
        }
        let stored = StoredGame { record: live_game.record().clone(), seed, played_at: 0 };
        let stored = read(format::write_game(&stored).unwrap()).unwrap();
        let mut resumed = LiveGame::real(stored.record, stored.seed);
        while let Some(event) = advance(&mut live_game) {
            prop_assert_eq!(advance(&mut resumed), Some(event));
        }
    }
}

#[test]
#[cfg(unix)]
fn a_held_locks_draft_is_read_through_its_own_handle() {
    let home = tempdir().unwrap();
    let path = write_file(home.path(), "game.lock", UNFINISHED);
    let lock =
        crate::store::lock::Lock::acquire(&home.path().join("game.json"), Duration::ZERO).unwrap();
    // Removing the file imitates a mandatory lock: no second handle can reach the draft.
    fs::remove_file(path).unwrap();
    assert_eq!(lock.draft().unwrap().record.moves().len(), 3);
}

#[test]
fn a_game_too_long_to_be_read_is_not_written_and_the_last_save_stays() {
    let home = tempdir().unwrap();
    let mut store = Store::open(DataDir(home.path().into()), &[]);
    for rounds in [1, 120_000] {
        store
            .games
            .update(&LiveGame::real(record(GameKind::Bank, 150, &"222 r ".repeat(rounds)), 1));
        store.save_changes();
    }
    assert!(store.close()[0].to_string().contains("over 1 MiB"));
    let listing = DataDir(home.path().into()).unfinished();
    assert!(listing.errors.is_empty() && listing.games[0].game.record.moves().len() == 2);
}

#[test]
fn a_file_that_is_held_for_a_moment_is_tried_again_but_not_for_ever() {
    for (refusals, succeeds) in [(2, true), (9, false)] {
        let mut left = 0..refusals;
        let attempt = || left.next().map_or(Ok(()), |_| Err(io::Error::other("in use")));
        assert_eq!(disk::with_retries(attempt).is_ok(), succeeds);
    }
}

#[test]
fn training_version_1_opens_whole_and_is_still_what_is_written() {
    let home = tempdir().unwrap();
    let path = write_file(home.path(), "training.json", TRAINING);
    let mut training = TrainingLog::load(&DataDir(home.path().into()));
    let date = "2025-01-16".parse().unwrap();
    assert_eq!(training.answers(date), [true, false]);
    assert!(
        training.is_corrected(&record(GameKind::Pig, 50, "6 r 6 r 5").game(), 1_736_942_400_000)
    );
    training.answer(date, 2, true);
    training.save(Duration::ZERO).unwrap();
    assert_eq!(fs::read_to_string(path).unwrap(), TRAINING.replace("\"+-\"", "\"+-+\""));
}

#[test]
fn of_two_copies_answers_the_first_stands_and_nothing_else_is_lost() {
    let home = tempdir().unwrap();
    let load = || TrainingLog::load(&DataDir(home.path().into()));
    let (mut first, mut second) = (load(), load());
    let (date, game) = ("2026-12-25".parse().unwrap(), record(GameKind::Pig, 50, "6").game());
    first.answer(date, 0, false);
    first.mark_corrected(&game, 7);
    first.save(Duration::ZERO).unwrap();
    second.answer(date, 0, true);
    second.answer(date, 1, true);
    second.save(Duration::ZERO).unwrap();
    assert_eq!([second.answers(date), load().answers(date)], [[false, true]; 2]);
    assert!(load().is_corrected(&game, 7));
}

#[test]
fn a_bad_training_file_is_named_and_left() {
    for (text, why) in [
        (TRAINING[..50].into(), "cut short"),
        (TRAINING.replace("\"version\": 1", "\"version\": 2"), "newer version"),
        (TRAINING.replace("\"+-\"", "\"+é\""), "answers of 2025-01-16"),
        (TRAINING.replace("01-16", "01-32"), "damaged"),
    ] {
        let home = tempdir().unwrap();
        let path = write_file(home.path(), "training.json", &text);
        let mut training = TrainingLog::load(&DataDir(home.path().into()));
        training.answer("2026-12-25".parse().unwrap(), 0, true);
        let error = training.save(Duration::ZERO).unwrap_err().to_string();
        assert!(error.contains("training.json") && error.contains(why), "{error}");
        assert_eq!(fs::read_to_string(path).unwrap(), text);
    }
}

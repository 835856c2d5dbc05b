//! Tests of a data folder that crashes, sync tools or unusual disks have changed.

use super::test_app::TestApp;
use crate::store::data_dir::DataDir;
use crate::tests::{PIG, SETTINGS, TRAINING, UNFINISHED, with_moves, write_file};
use std::fs::{self};
use std::path::Path;
use tempfile::tempdir;

fn names(folder: &Path) -> Vec<String> {
    let entries = folder.read_dir().unwrap().map(|entry| entry.unwrap().file_name());
    let mut names: Vec<String> = entries.map(|name| name.into_string().unwrap()).collect();
    names.sort();
    names
}

fn finished(home: &Path) -> usize {
    DataDir(home.into()).finished().games.len()
}

#[test]
fn a_draft_of_format_1_is_continued_whole_and_outlasts_being_looked_at() {
    for stored in [None, Some(with_moves("6"))] {
        let home = tempdir().unwrap();
        write_file(home.path(), "unfinished/game.lock", UNFINISHED);
        stored.iter().for_each(|text| drop(write_file(home.path(), "unfinished/game.json", text)));
        TestApp::at(home.path(), "").play("\n").shows("hold 8?").quit();
        TestApp::at(home.path(), "").play("\n").shows("hold 8?").play("h").quit();
        TestApp::at(home.path(), "").shows("You 8");
    }
}

#[test]
fn a_data_folder_deleted_in_mid_game_is_made_again() {
    let home = tempdir().unwrap();
    let data = home.path().join("data");
    write_file(&data, "unfinished/game.json", UNFINISHED);
    let mut app = TestApp::at(&data, "--speed instant");
    app.keys("\n");
    fs::remove_dir_all(&data).unwrap();
    app.keys("h").lacks("Not saved");
    assert!(DataDir(data.clone()).unfinished().games.is_empty(), "the lock is held again");
    fs::remove_dir_all(&data).unwrap();
    app.finish_with("\nh").lacks("Not saved");
    assert_eq!(finished(&data), 1);
}

#[test]
fn copies_of_a_game_are_one_game_at_its_furthest_and_stay_away_once_it_has_ended() {
    let home = tempdir().unwrap();
    write_file(home.path(), "unfinished/game.json", with_moves("6"));
    write_file(home.path(), "unfinished/game (conflicted copy).json", UNFINISHED);
    write_file(home.path(), "unfinished/game (another).json", with_moves("6 hold"));
    let mut app = TestApp::at(home.path(), "--speed instant");
    assert_eq!(app.text().matches("Continue").count(), 1);
    app.keys("\n").shows("hold 8?");
    TestApp::at(home.path(), "").lacks("Continue");
    app.finish_with("\nh").quit();
    TestApp::at(home.path(), "").lacks("Continue").quit();
    assert_eq!(names(&home.path().join("unfinished")), ["game (another).json", "game.json"]);

    let filed = home.path().join("finished").join(&names(&home.path().join("finished"))[0]);
    fs::copy(&filed, filed.with_extension("(conflicted copy).json")).unwrap();
    assert_eq!(finished(home.path()), 1);
}

#[test]
fn games_that_share_only_a_seed_are_not_copies() {
    let home = tempdir().unwrap();
    write_file(home.path(), "finished/a.json", PIG);
    write_file(home.path(), "finished/b.json", PIG.replace("roll 3 roll 5\"", "roll 3 roll 6\""));
    assert_eq!(finished(home.path()), 2);
}

#[test]
fn giving_up_takes_its_own_key_once_the_question_has_been_seen_and_leaves_nothing() {
    let home = tempdir().unwrap();
    for name in ["game.json", "game.tmp", "game.lock", "game (conflicted copy).json"] {
        write_file(home.path(), &format!("unfinished/{name}"), UNFINISHED);
    }
    let mut app = TestApp::at(home.path(), "pig --speed instant");
    app.wait(499).keys("g").wait(5000).keys("yY").shows("is waiting");
    app.keys("g").lacks("is waiting").quit();
    assert_eq!(names(&home.path().join("unfinished")), [""; 0]);
}

#[test]
fn a_kill_in_a_games_first_save_leaves_nothing_for_long() {
    let home = tempdir().unwrap();
    write_file(home.path(), "unfinished/game.lock", "");
    write_file(home.path(), "unfinished/game.tmp", &UNFINISHED[..40]);
    TestApp::at(home.path(), "").lacks("Continue").lacks("Could not read").quit();
    assert_eq!(names(&home.path().join("unfinished")), [""; 0]);
}

#[test]
fn settings_are_written_only_when_changed_and_the_latest_stands_for_all() {
    let home = tempdir().unwrap();
    // The padding shows whether the file is rewritten, since any write would remove it.
    let padded = format!("{SETTINGS}   ");
    let path = write_file(home.path(), "settings.json", &padded);
    let mut app = TestApp::at(home.path(), "");
    app.keys("++++");
    app.keys("--++");
    assert_eq!(fs::read_to_string(&path).unwrap(), padded);
    app.keys("-");
    assert!(fs::read_to_string(&path).unwrap().contains("fast"));
}

#[test]
fn only_a_persons_choices_cost_a_write() {
    let home = tempdir().unwrap();
    let path = write_file(home.path(), "unfinished/game.json", UNFINISHED);
    let mut app = TestApp::at(home.path(), "--speed instant");
    app.keys("\nh");
    let held = fs::read_to_string(&path).unwrap();
    assert!(held.contains("6 roll 2 hold\""));
    app.keys("\n");
    assert_eq!(fs::read_to_string(&path).unwrap(), held);
    app.quit();
    assert!(fs::read_to_string(&path).unwrap().contains("6 roll 2 hold 5"));
}

/// On Linux, `/dev/shm` is a file system of its own.
#[test]
#[cfg(target_os = "linux")]
fn a_game_is_filed_when_the_finished_folder_is_on_another_file_system() {
    use std::os::unix::fs::PermissionsExt;
    let (home, other) = (tempdir().unwrap(), tempfile::tempdir_in("/dev/shm").unwrap());
    std::os::unix::fs::symlink(other.path(), home.path().join("finished")).unwrap();
    let path = write_file(home.path(), "unfinished/game.json", UNFINISHED);
    fs::set_permissions(path, PermissionsExt::from_mode(0o600)).unwrap();
    TestApp::at(home.path(), "--speed instant").keys("\n").finish_with("\nh").lacks("Not saved");
    assert_eq!((names(other.path()).len(), finished(home.path())), (1, 1));
    assert_eq!(names(&home.path().join("unfinished")), [""; 0]);
    let filed = other.path().join(&names(other.path())[0]);
    assert_eq!(filed.metadata().unwrap().permissions().mode() & 0o777, 0o600);
}

#[test]
#[cfg(unix)]
fn a_game_that_is_a_relative_link_can_be_read_once_it_is_filed() {
    let home = tempdir().unwrap();
    write_file(home.path(), "unfinished/kept/game.json", UNFINISHED);
    std::os::unix::fs::symlink("kept/game.json", home.path().join("unfinished/game.json")).unwrap();
    TestApp::at(home.path(), "--speed instant").keys("\n").finish_with("\nh").lacks("Not saved");
    assert_eq!(finished(home.path()), 1);
}

#[test]
fn a_sync_tools_copy_of_the_answers_or_the_settings_is_named_and_left() {
    for (name, original, text) in [
        ("training (conflicted copy).json", "training.json", TRAINING),
        ("training.sync-conflict-20261225.json", "training.json", TRAINING),
        ("settings 2.json", "settings.json", SETTINGS),
    ] {
        let home = tempdir().unwrap();
        write_file(home.path(), original, text);
        TestApp::at(home.path(), "").keys("+").lacks("not used").quit();
        let copy = write_file(home.path(), name, text);
        TestApp::at(home.path(), "").shows(&format!("{name} was not used")).shows(original).quit();
        assert_eq!(fs::read_to_string(copy).unwrap(), text);
    }
}

//! Tests that games, settings and answers all follow the same policy for saving.

use std::fs;
use std::path::{Path, PathBuf};

use tempfile::tempdir;

use super::test_app::TestApp;
use crate::tests::{SETTINGS, TRAINING, UNFINISHED, write_file};

/// One kind of saved data, and how a player changes it.
struct Case {
    file: &'static str,
    contents: &'static str,
    menu_entry: &'static str,
    keys: &'static str,
    name: &'static str,
}

const CASES: [Case; 3] = [
    Case {
        file: "unfinished/game.json",
        contents: UNFINISHED,
        menu_entry: "Continue",
        keys: "\nh",
        name: "your game",
    },
    Case {
        file: "settings.json",
        contents: SETTINGS,
        menu_entry: "Pig",
        keys: ">",
        name: "your settings",
    },
    Case {
        file: "training.json",
        contents: TRAINING,
        menu_entry: "Daily",
        keys: "\nr",
        name: "your answers",
    },
];

impl Case {
    fn change(&self, home: &Path) -> TestApp {
        let mut app = TestApp::at(home, "--speed instant");
        app.select(self.menu_entry).keys(self.keys);
        app
    }

    /// Stores the file, and makes saves fail by putting a folder where its temporary file must go.
    fn obstruct(&self, home: &Path) -> PathBuf {
        let obstacle = write_file(home, self.file, self.contents).with_extension("tmp");
        fs::create_dir(&obstacle).unwrap();
        obstacle
    }

    fn is_saved(&self, home: &Path) -> bool {
        fs::read_to_string(home.join(self.file)).unwrap() != self.contents
    }
}

#[test]
fn a_failed_save_is_shown_until_exit_and_then_reported() {
    for case in CASES {
        let home = tempdir().unwrap();
        case.obstruct(home.path());
        let mut app = case.change(home.path());
        let warning = format!("Not saved  {}", case.name);
        let errors = app.shows(&warning).keys("?").wait(60_000).shows(&warning).quit();
        assert!(errors.len() == 1 && errors[0].contains(case.name), "{errors:?}");
        assert!(!case.is_saved(home.path()));
    }
}

#[test]
fn a_failed_save_is_tried_again_at_exit() {
    for case in CASES {
        let home = tempdir().unwrap();
        let obstacle = case.obstruct(home.path());
        let mut app = case.change(home.path());
        fs::remove_dir(obstacle).unwrap();
        assert_eq!(app.quit(), [""; 0]);
        assert!(case.is_saved(home.path()), "{}", case.file);
    }
}

#[test]
fn a_failed_save_is_tried_again_after_any_change() {
    for case in CASES {
        let home = tempdir().unwrap();
        let obstacle = case.obstruct(home.path());
        let mut app = case.change(home.path());
        fs::remove_dir(obstacle).unwrap();
        app.keys("\x1b").shows("Not saved").keys("-").lacks("Not saved");
        assert!(case.is_saved(home.path()), "{}", case.file);
    }
}

#[test]
#[cfg(unix)]
fn a_symbolic_link_stays_a_link_and_its_target_is_updated() {
    for case in CASES {
        let home = tempdir().unwrap();
        let link = write_file(home.path(), case.file, case.contents);
        let target = link.with_file_name(".dotfiles-copy");
        fs::rename(&link, &target).unwrap();
        std::os::unix::fs::symlink(".dotfiles-copy", &link).unwrap();
        assert_eq!(case.change(home.path()).quit(), [""; 0]);
        assert!(link.is_symlink() && case.is_saved(home.path()), "{}", case.file);
    }
}

#[test]
#[cfg(unix)]
fn a_link_to_a_file_that_does_not_exist_yet_creates_it() {
    let (home, dotfiles) = (tempdir().unwrap(), tempdir().unwrap());
    let target = dotfiles.path().join("piggybank.json");
    std::os::unix::fs::symlink(&target, home.path().join("settings.json")).unwrap();
    TestApp::at(home.path(), "").keys("+").quit();
    assert!(fs::read_to_string(target).unwrap().contains("fast"));
}

#[test]
#[cfg(unix)]
fn saving_keeps_a_files_mode_and_touches_nothing_beside_a_links_target() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    for case in CASES {
        for is_link in [false, true] {
            let (home, dotfiles) = (tempdir().unwrap(), tempdir().unwrap());
            let path = write_file(home.path(), case.file, case.contents);
            fs::set_permissions(&path, PermissionsExt::from_mode(0o600)).unwrap();
            let unrelated = write_file(dotfiles.path(), "mine.tmp", "notes");
            if is_link {
                fs::rename(&path, dotfiles.path().join("mine.json")).unwrap();
                symlink(dotfiles.path().join("mine.json"), &path).unwrap();
            }
            case.change(home.path()).quit();
            assert!(case.is_saved(home.path()), "{}", case.file);
            assert_eq!(fs::metadata(&path).unwrap().permissions().mode() & 0o777, 0o600);
            assert_eq!(fs::read_to_string(unrelated).unwrap(), "notes");
            assert_eq!(dotfiles.path().read_dir().unwrap().count(), 1 + usize::from(is_link));
        }
    }
}

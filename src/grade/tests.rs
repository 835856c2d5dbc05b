//! Tests of the parts of `grade` that need no compiler. The rest are in `tests/binary/grade`.

use std::path::{Component, Path};

use proptest::prelude::*;

use super::handin::InnerPath;
use super::handin::sites::{self, SiteName};
use super::play::Prompt;
use super::table::as_text;
use crate::engine::rules::Choice::{Keep, Roll};
use crate::tests::seeded;

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn no_name_gives_a_path_that_leads_outside(
        name in r"(/|\\|\.|\.\.|\./|a|é|\x00|\n| ){0,8}",
        bytes in prop::collection::vec(any::<u8>(), 0..8),
    ) {
        let [one, other] = [InnerPath::new(&name), InnerPath::new(&bytes)];
        let made = [one.append(&other), other.append(&one).without_top(), one, other];
        for path in made.into_iter().chain(InnerPath::exact(&name)) {
            prop_assert!(path.components().all(|part| matches!(part, Component::Normal(_))));
            prop_assert!(Path::new("/work").join(&*path).starts_with("/work"));
            prop_assert!(!path.to_str().unwrap().contains(char::is_control));
        }
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_confined_thread_writes_only_in_its_folders() {
    if !super::sandbox::can_confine() {
        return assert!(std::env::var_os("REQUIRE_GRADER").is_none());
    }
    let [own, other] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let can_write = |folder: &Path| std::fs::write(folder.join("marks.txt"), "").is_ok();
    std::thread::scope(|scope| {
        scope.spawn(|| {
            super::sandbox::confine_writing(&[own.path()]).unwrap();
            assert!(can_write(own.path()) && !can_write(other.path()));
        });
    });
    assert!(can_write(other.path()));
}

#[test]
fn only_what_a_spreadsheet_would_change_gets_an_apostrophe() {
    let changed = "=1+1|+a|-a|@a| a|#N/A|00123|0|123456789012|1e5|1.50|1,000|50%|$5|3/4|3-4|May 21|\
                   21 sept|mar1|10:30 pm|2026-01-02|(5)|true|FALSE";
    for field in changed.split('|') {
        assert_eq!(as_text(field), format!("'{field}"));
    }
    for field in "|20261234|7|May|Mayer 21|may_21|s123|a123|j5|O'Neil|not tested|zoë".split('|') {
        assert_eq!(as_text(field), field);
    }
}

#[test]
fn a_sites_name_gives_the_student_and_the_file() {
    let name =
        |student: &str, file| SiteName { student: student.into(), file, ..SiteName::default() };
    let date = "2026-09-01-10-00-00";
    for (text, expected) in [
        ("doejane_12_345_pig_2_1.cpp", Some(name("doejane_12", "pig_2_1.cpp"))),
        ("doe_jane_12_text.html", Some(name("doe_jane_12", ""))),
        ("late_12_345_a.cpp", Some(name("late_12", "a.cpp"))),
        ("doe_LATE_12_345_a.cpp", Some(SiteName { is_late: true, ..name("doe_12", "a.cpp") })),
        ("Jane Doe_7_assignsubmission_file", Some(name("Jane Doe_7", ""))),
        ("Jane Doe_7_assignsubmission_file_a_1_2_b.cpp", Some(name("Jane Doe_7", "a_1_2_b.cpp"))),
        (
            &format!("Pig_doe_attempt_{date}_a.cpp"),
            Some(SiteName { attempt: Some(date), ..name("Pig_doe", "a.cpp") }),
        ),
        ("second_attempt_at_the_game_of_pig.cpp", None),
        ("doe_2026.cpp", None),
        ("pig_1_2", None),
    ] {
        assert_eq!(sites::parse(text), expected, "{text}");
    }
}

#[test]
fn a_prompt_is_read_only_if_it_is_clear() {
    for (text, answer, other, meaning) in [
        ("Die Roll : 6  Pot : 12  (R)oll again or (H)old? ", "h", "r", Some(Keep)),
        ("Type h to roll and r to hold:", "h", "r", Some(Roll)),
        ("Bank(y/n)? ", "y", "n", Some(Keep)),
        ("Would you like to bank this roll (y or n)?", "y", "n", Some(Keep)),
        ("Roll again (y/n)? ", "y", "n", Some(Roll)),
        ("Stop rolling (y/n)?", "y", "n", None),
        ("Bank or roll (y/n)?", "y", "n", None),
        ("Do you want these points or roll again (y/n)?", "y", "n", None),
    ] {
        assert_eq!(Prompt::new(text).meaning(answer, other), meaning, "{text}");
    }
}

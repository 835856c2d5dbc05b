//! Tests of the command line.

use std::fs;

use super::{run, run_in};

#[test]
fn a_bad_argument_is_exit_2_with_what_is_allowed() {
    for (line, words) in [
        ("pig --goal 9", "10 to 500"),
        ("pig --goal 501", "10 to 500"),
        ("bank --goal 201", "10 to 200"),
        ("bank --goal -5", "10 to 200"),
        ("bank --goal lots", "10 to 200"),
        ("pig --opponent hold-at-1", "2 to 500"),
        ("bank --opponent hold-at-19", "6 to 18"),
        ("pig --opponent bob", "classic, cautious"),
        ("pig --seed -1", "0 to 18446744073709551615"),
        ("pig --seed 1 --dice 6", "cannot be used with"),
        ("--seed 1 pig --dice-file x", "cannot be used with"),
        ("pig --dice 6,3,7", "die 3 (line 1, column 5) is '7'"),
        ("pig --dice 63", "'63'"),
        ("pig --dice-file absent.txt", "absent.txt"),
        ("--speed warp", "slow, normal, fast, instant"),
        ("--seed 1", "add pig, bank or --plain"),
        ("pgi", "pig"),
        ("pig --plain --opponent human", "needs the full screen"),
        ("bank --opponent human", "needs the full screen"),
        ("duel pig classic human", "cannot take part"),
        ("--transcript long", "turns, exact"),
    ] {
        run(line, "").assert_refused(words);
    }
}

#[test]
fn options_may_come_before_the_games_name() {
    assert!(run("--plain --dice 2,3,4 bank", "").out.starts_with("Rolled 2, 3, 4\n"));
}

#[test]
fn dice_files_are_read_or_refused_with_the_reason() {
    let home = tempfile::tempdir().unwrap();
    let with_file = |bytes: &[u8]| {
        fs::write(home.path().join("dice.txt"), bytes).unwrap();
        run_in(home.path(), "bank --plain --dice-file dice.txt", "")
    };
    assert!(with_file("\u{feff}2;3\r\n4,\r\n".as_bytes()).out.starts_with("Rolled 2, 3, 4\n"));
    with_file(b"2,3\n4 five").assert_refused("die 4 (line 2, column 3) is 'five'");
    with_file(b"2,\x1b[2J").assert_refused("is '\u{fffd}'");
    assert!(with_file(b"\xff\xfe2\0,\x003\0,\x004\0").out.starts_with("Rolled 2, 3, 4\n"));
    with_file(b"2,3,4\r5,6,2\r4,7,2\r").assert_refused("die 8 (line 3, column 3)");
    let doubtful = with_file(b"2,,3,4");
    assert!(
        doubtful.out.starts_with("Rolled 2, 3, 4\n")
            && doubtful.err.contains("warning: --dice-file dice.txt: line 1 has an empty cell")
    );
    with_file(&vec![b' '; (16 << 20) + 1]).assert_refused("dice.txt: it is over 16 MiB");
}

#[test]
fn a_seed_repeats_a_game_and_no_seed_does_not() {
    let game = |options: &str| run(&format!("bank --plain {options}"), "y\n".repeat(500)).out;
    assert_eq!(game("--seed 7"), game("--seed 7"));
    assert_ne!(game("--seed 7"), game("--seed 8"));
    assert_ne!(game(""), game(""));
}

#[test]
fn help_version_and_completions() {
    assert!(run("--help", "").out.contains("Examples:"));
    assert_eq!(run("--version", "").out, concat!("piggybank ", env!("CARGO_PKG_VERSION"), "\n"));
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        assert!(run(&format!("completions {shell}"), "").out.contains("dice-file"), "{shell}");
    }
}

#[test]
fn each_commands_help_opens_with_its_line_from_the_list_of_commands() {
    let help = run("--help", "").out;
    assert!(help.starts_with("Play the dice games"), "{help}");
    for command in ["pig", "bank", "daily", "odds", "duel", "stats", "replay", "review", "check"] {
        let own = run(&format!("{command} --help"), "").out;
        let opening: String = own.chars().take(20).collect();
        let listed = help.lines().find(|line| line.trim_start().starts_with(command)).unwrap();
        assert!(listed.contains(&opening), "{command}: {own}");
    }
}

#[test]
fn help_gives_the_defaults_that_each_command_really_uses() {
    let remembered = |line: &str| run(line, "").out.matches("menu's").count();
    assert_eq!([remembered("pig --help"), remembered("odds --help")], [2, 0]);
    assert!(run("odds --help", "").out.contains("[default: 50"));
}

#[test]
fn an_options_value_is_never_taken_for_the_command() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("pig"), "5").unwrap();
    for line in
        ["--dice-file pig --plain pig", "--dice-file=pig --plain pig", "--plain --dice-file pig"]
    {
        assert!(run_in(home.path(), line, "\n").out.contains("Die Roll : 5"), "{line}");
    }
    assert!(run("--goal 100 odds pig", "").out.starts_with("Pig to 100"));
    assert!(run("--version pig", "").out.starts_with("piggybank "));
}

#[test]
fn the_shells_complete_opponents() {
    for shell in ["bash", "zsh", "fish"] {
        let script = run(&format!("completions {shell}"), "").out;
        assert!(script.contains("hold-at-12"), "{shell}");
    }
}

//! Tests of stored games with real processes: `kill -9`, two copies at once, and a full disk.

use std::fs;
use std::path::{Path, PathBuf};

use rustix::process::Signal;
use serde_json::Value;
use tempfile::{TempDir, tempdir};

use super::pty::TestTerminal;
use super::{PROGRAM, run, run_in};

const PIG: &str = include_str!("../fixtures/pig-version-1.json");
const BANK: &str = include_str!("../fixtures/bank-version-1.json");
const UNFINISHED: &str = include_str!("../fixtures/unfinished-version-1.json");

fn home_with(files: &[(&str, &str)]) -> TempDir {
    let home = tempdir().unwrap();
    for (name, text) in files {
        let path = home.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    home
}

fn open(home: &TempDir, line: &str) -> TestTerminal {
    let mut terminal = TestTerminal::run(Path::new(PROGRAM), line, home.path());
    terminal.wait_for("Q quit");
    terminal
}

fn games(folder: PathBuf) -> Vec<PathBuf> {
    let paths = folder.read_dir().into_iter().flatten().map(|entry| entry.unwrap().path());
    paths.filter(|path| path.extension().unwrap() == "json").collect()
}

fn stats(home: &TempDir) -> Value {
    serde_json::from_str(&run_in(home.path(), "stats --json", "").out).unwrap()
}

/// Returns the screen, without its bottom lines, once these keys have been handled.
fn after(terminal: &mut TestTerminal, keys: &str) -> String {
    terminal.send("j").wait_until("no hint", |terminal| !terminal.text().contains("Latin"));
    let text = terminal.send(keys).send("é").wait_for("Latin").text();
    text.lines().take(22).collect::<Vec<_>>().join("\n")
}

fn transcript(screen: &str) -> &str {
    &screen[screen.find("Transcript").unwrap()..]
}

/// A game that lasts long enough for the test. A stored game has random dice, so a better opponent
/// might win too soon.
const LONG_GAME: &str = "exec piggybank bank --goal 200 --opponent hold-at-18 --speed instant";

#[test]
fn after_kill_9_the_game_resumes_at_the_last_choice_shown() {
    let home = tempdir().unwrap();
    let mut terminal = open(&home, LONG_GAME);
    for (keys, signal) in ["y", "y", "n", "yy", "ny", "y"]
        .into_iter()
        .zip([Signal::KILL, Signal::KILL, Signal::TERM].into_iter().cycle())
    {
        let shown = after(&mut terminal, keys);
        terminal.signal(signal).exit();
        terminal = open(&home, LONG_GAME);
        assert_eq!(transcript(&after(terminal.wait_for("is waiting"), "\r")), transcript(&shown));
    }
}

#[test]
fn kill_9_in_the_thick_of_saving_leaves_a_whole_game_that_meets_the_same_dice() {
    let start = UNFINISHED.replace("\"goal\": 50", "\"goal\": 500");
    let finish = |terminal: &mut TestTerminal, home: &TempDir| {
        terminal.wait_until("the end", |terminal| {
            after(terminal, &"\rh".repeat(20)).contains("Play again")
        });
        terminal.send("q").exit();
        run_in(home.path(), "replay --plain", "").out
    };
    let line = "exec piggybank --speed instant";
    let home = home_with(&[("unfinished/game.json", &start)]);
    let undisturbed = finish(open(&home, line).send("\r"), &home);

    let home = home_with(&[("unfinished/game.json", &start)]);
    for moment in 0..16 {
        let mut terminal = open(&home, line);
        let before = terminal.wait_for("▸ Continue").send("\r").wait_for("Transcript").output.len();
        for _ in 0..moment % 4 {
            after(&mut terminal, "\rh");
        }
        // The kill races with the save that these keys start.
        terminal
            .send("\rh\rh")
            .wait_until("the moment", |terminal| terminal.output.len() >= before + moment % 2);
        terminal.signal(Signal::KILL).exit();
        assert_eq!(run_in(home.path(), "stats", "").err, "");
    }
    assert_eq!(finish(open(&home, line).send("\r"), &home), undisturbed);
    assert_eq!(stats(&home)["pig"]["played"], 1);
}

#[test]
fn two_copies_keep_their_own_games_and_both_results_count() {
    let home = tempdir().unwrap();
    let mut copies = [(); 2].map(|()| {
        let mut copy = open(&home, "exec piggybank pig --goal 200 --speed instant");
        assert!(!after(&mut copy, &"\rh".repeat(8)).contains("is waiting"));
        copy
    });
    assert!(!open(&home, "exec piggybank").text().contains("Continue"));
    copies.iter_mut().for_each(|copy| assert!(copy.send("q").exit().success()));

    let mut copies = [2, 1].map(|waiting| {
        let mut copy = open(&home, "exec piggybank --speed instant");
        assert_eq!(copy.text().matches("Continue").count(), waiting);
        copy.send("\r").wait_for("Transcript");
        copy
    });
    let mut turn = || copies.each_mut().map(|copy| after(copy, "\rr").contains("Play again"));
    assert!((0..2000).any(|_| turn() == [true; 2]));
    copies.iter_mut().for_each(|copy| assert!(copy.send("q").exit().success()));
    assert_eq!(stats(&home)["pig"]["played"], 2);
    assert_eq!(home.path().join("unfinished").read_dir().unwrap().count(), 0);
}

#[test]
fn with_no_room_to_write_play_goes_on_and_the_stored_game_stays_whole() {
    let home = home_with(&[("unfinished/game.json", UNFINISHED)]);
    let mut terminal = open(&home, "ulimit -f 0; exec piggybank --speed instant");
    terminal
        .send("\rh")
        .wait_for("Not saved  your game: File too large")
        .wait_for("let the computer roll");
    assert!(terminal.send("q").exit().success());
    terminal.wait_for("not saved: your game");
    assert_eq!(fs::read_to_string(home.path().join("unfinished/game.json")).unwrap(), UNFINISHED);
}

#[test]
fn a_lock_that_another_process_holds_blocks_neither_ctrl_c_nor_a_signal() {
    for (lock, command, key) in [("settings.lock", "", "-"), ("training.lock", "daily", "r")] {
        for by_key in [true, false] {
            let home = home_with(&[(lock, "")]);
            let holder = fs::File::open(home.path().join(lock)).unwrap();
            holder.lock().unwrap();
            let mut terminal = open(&home, &format!("exec piggybank {command} --speed instant"));
            terminal.send(key).wait_for("another copy of piggybank");
            if by_key { terminal.send("\x03") } else { terminal.signal(Signal::TERM) }.exit();
            terminal.wait_for("piggybank: not saved: your").assert_restored();
        }
    }
}

#[test]
fn a_named_pipe_in_the_data_folder_blocks_nothing() {
    for (name, notice) in [("settings.tmp", "Speed: fast"), ("settings.lock", "not a regular file")]
    {
        let home = tempdir().unwrap();
        let line = format!("mkfifo $HOME/{name}; exec piggybank");
        assert!(open(&home, &line).send("+").wait_for(notice).send("\x03").exit().success());
    }
}

#[test]
fn bad_files_are_named_and_left_and_the_rest_opens() {
    let (newer, enormous) = (PIG.replace("\"version\": 1", "\"version\": 3"), " ".repeat(2 << 20));
    let files = [
        ("unfinished/cut.json", &UNFINISHED[..70]),
        ("finished/garbled.json", "\x1b[2J"),
        ("finished/newer.json", &newer),
        ("finished/enormous.json", &enormous),
        ("finished/sound.json", PIG),
        ("unfinished/sound.json", UNFINISHED),
    ];
    let home = home_with(&files);
    let stats = run_in(home.path(), "stats", "");
    assert!(stats.code == 0 && stats.out.contains("in all") && stats.err.lines().count() == 4);
    let mut terminal = open(&home, "exec piggybank");
    terminal.wait_for("Could not read cut.json").wait_for("▸ Continue").choose("History");
    for (name, _) in &files[..4] {
        assert!(stats.err.contains(name));
        terminal.wait_for(name.split('/').next_back().unwrap());
    }
    terminal.send("q").exit();
    for (name, text) in files {
        assert!(fs::read_to_string(home.path().join(name)).unwrap() == text, "{name}");
    }
}

#[test]
fn the_platforms_data_folder_is_the_default() {
    let home = tempdir().unwrap();
    let line = "PIGGYBANK_HOME= XDG_DATA_HOME=$HOME/data exec piggybank bank --speed instant";
    open(&home, line).send("yq").exit();

    assert_eq!(games(home.path().join("data/piggybank/unfinished")).len(), 1);
}

#[test]
fn plain_mode_ignores_what_is_remembered() {
    let settings = include_str!("../fixtures/settings-version-1.json");
    let home = home_with(&[("settings.json", settings), ("unfinished/game.json", UNFINISHED)]);
    let (line, answers) = ("--plain --seed 5", "\nh\n".repeat(50));
    assert_eq!(run_in(home.path(), line, &*answers).out, run(line, answers).out);
}

#[test]
fn replay_prints_the_exact_transcript_of_a_version_1_game() {
    let sent = format!("\u{feff}{}", PIG.replace('\n', "\r\n"));
    let home = home_with(&[
        ("finished/z.json", PIG),
        ("finished/a.json", BANK),
        ("sent", &sent),
        ("open", UNFINISHED),
    ]);
    let last = run_in(home.path(), "replay --plain", "");
    assert_eq!(
        (last.out.as_str(), last.err.as_str()),
        (include_str!("../transcripts/bank-tie.out"), "")
    );
    let played = include_str!("../transcripts/pig-sample.out")
        .replace("? e\nYou must enter R or H\n     (R)oll again or (H)old", "")
        .replace("Do you want to play again (Y or N)? n\n", "");
    assert_eq!(run_in(home.path(), "replay sent --plain", "").out, played);
    run_in(home.path(), "replay open --plain", "").assert_refused("open: its game is not finished");
    run_in(home.path(), "replay absent", "").assert_refused("absent");
    run_in(home.path(), "review open", "").assert_refused("open: its game is not finished");
    run_in(home.path(), "review absent --json", "").assert_refused("absent");

    let mut terminal = open(&home, "cd $HOME; exec piggybank replay sent --speed instant");
    terminal
        .wait_for("Paused")
        .send(" ")
        .wait_for("You win, 52 to 20")
        .send("v")
        .wait_for("The dice");
}

#[test]
fn with_no_games_stats_and_replay_say_so() {
    assert!(run("stats", "").out.starts_with("No finished games yet"));
    let stats: Value = serde_json::from_str(&run("stats --json", "").out).unwrap();
    for key in ["played", "won", "lost", "tied"] {
        assert!(stats["pig"][key] == 0 && stats["bank"][key] == 0);
    }
    let replay = run("replay --plain", "");
    assert_eq!(run("review", "").code, 1);
    assert_eq!(stats["pig"]["accuracy"], serde_json::json!({"mean": null, "trend": []}));
    assert!(replay.code == 1 && replay.err.contains("no finished game"));
}

#[test]
fn stats_as_json() {
    let home = home_with(&[("finished/a.json", PIG), ("finished/b.json", BANK)]);
    let stats = stats(&home);
    assert!(stats["pig"]["won"] == 1 && stats["pig"]["opponents"]["classic"]["played"] == 1);
    assert!(stats["bank"]["tied"] == 1 && stats["bank"]["won"] == 0 && stats["bank"]["lost"] == 0);
}

#[test]
fn keys_typed_before_the_first_frame_give_no_game_up() {
    let home = home_with(&[("unfinished/game.json", UNFINISHED)]);
    let line = "read go; exec piggybank pig --speed instant";
    let mut terminal = TestTerminal::run(Path::new(PROGRAM), line, home.path());
    terminal.send("\nyYgG").wait_for("gives it up").wait_for("is waiting").send("q").exit();
    assert_eq!(games(home.path().join("unfinished")).len(), 1);
}

#[test]
fn new_folders_are_for_their_owner_alone() {
    use std::os::unix::fs::PermissionsExt;
    let home = tempdir().unwrap();
    let line = "umask 022; PIGGYBANK_HOME=$HOME/a/b exec piggybank bank --speed instant";
    open(&home, line).send("yq").exit();
    for folder in ["a", "a/b", "a/b/unfinished"] {
        let mode = home.path().join(folder).metadata().unwrap().permissions().mode();
        assert_eq!(mode & 0o777, 0o700, "{folder}");
    }
}

#[test]
fn review_as_text_and_as_json() {
    let home = home_with(&[("finished/a.json", PIG), ("finished/b.json", BANK)]);
    let review =
        |line: &str| serde_json::from_str::<Value>(&run_in(home.path(), line, "").out).unwrap();
    let number = |value: &Value| value.as_f64().unwrap();
    let tie = review("review --json");
    assert!(tie["decided_by"].is_null() && tie["result"] == 50.0);

    let win = review("review finished/a.json --json");
    let [start, luck, cost, other] =
        ["start", "luck", "cost", "opponent_cost"].map(|key| number(&win[key]));
    assert!((start + luck - cost + other - 100.0).abs() < 1e-9);
    assert!(win["decided_by"] == "luck" && win["choices"] == 12 && win["best_choices"] == 11);
    assert_eq!(stats(&home)["pig"]["accuracy"]["mean"], win["accuracy"]);
    let worst = &win["mistakes"][0];
    assert!(worst["chose"] == "hold" && worst["best"] == "roll");
    assert!((number(&worst["cost"]) - cost).abs() < 1e-9);
    let file: Value = serde_json::from_str(PIG).unwrap();
    let moves: Vec<&str> = file["moves"].as_str().unwrap().split(' ').collect();
    assert_eq!(moves[number(&worst["move"]) as usize - 1], "hold");

    let text = run_in(home.path(), "review finished/a.json", "").out;
    assert!(text.contains("Of 12 choices, 11 were right. Weighted by how much each mattered"));
    assert!(
        text.contains("roll until you win")
            && !text.replace("percentage points", "").contains("points")
    );
}

//! Tests of `check`: its verdicts, exit codes and reports.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use super::{run, run_in};

fn cases() -> &'static Path {
    Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/check-cases"))
}

fn lines(findings: &Value) -> Value {
    findings.as_array().unwrap().iter().map(|finding| finding["line"].clone()).collect()
}

#[test]
fn the_small_cases_get_their_verdicts() {
    for (name, code, verdict, faults, unreadable) in [
        ("bank-sound-loose-wording", 0, "pass", json!([]), json!([])),
        ("bank-wipes-the-wrong-player", 1, "fail", json!([6]), json!([])),
        ("bank-plays-on-at-the-goal", 1, "fail", json!([19]), json!([])),
        ("pig-sound-loose-wording", 0, "pass", json!([]), json!([])),
        ("pig-bust-keeps-the-pot", 1, "fail", json!([6, 13]), json!([])),
        ("pig-unreadable", 3, "unreadable", json!([]), json!([4])),
    ] {
        let game = name.split('-').next().unwrap();
        let run = run_in(cases(), &format!("check {game} {name}.txt --goal 30 --json"), "");
        let report: Value = serde_json::from_str(&run.out).unwrap();
        assert_eq!((run.code, &report["verdict"]), (code, &json!(verdict)), "{name}");
        assert_eq!((lines(&report["faults"]), lines(&report["unreadable"])), (faults, unreadable));
        assert!(report["faults"].as_array().unwrap().iter().all(|fault| fault["count"] == 1));
        assert_eq!(report["wording"] != json!([]), name.contains("wording"), "{name}");
    }
}

#[test]
fn habits_and_faults_of_real_programs_get_their_verdicts() {
    for (name, goal, verdict) in [
        ("bust-told-twice", 10, "pass"),
        ("holds-before-rolling", 10, "pass"),
        ("no-winner-line", 10, "pass"),
        ("one-printed-twice", 20, "pass"),
        ("pot-called-score", 30, "pass"),
        ("second-player-wins", 10, "pass"),
        ("total-if-held", 10, "pass"),
        ("you-said-to-both", 10, "pass"),
        ("computer-never-rolls", 15, "unreadable"),
        ("greeting-hides-starter", 10, "unreadable"),
        ("redrawn-screen", 10, "unreadable"),
        ("rules-and-pips", 10, "unreadable"),
        ("computer-holds-early", 20, "unreadable"),
        ("negative-score", 10, "fail"),
    ] {
        let run = run_in(cases(), &format!("check pig pig-{name}.txt --goal {goal} --json"), "");
        let report: Value = serde_json::from_str(&run.out).unwrap();
        assert_eq!(report["verdict"], verdict, "{name}");
    }
}

#[test]
fn a_roundabout_winner_line_passes() {
    let text = include_str!("../transcripts/pig-rematch.out");

    for (line, roundabout) in
        [("Computer won", "Sorry human, I win"), ("User won", "The computer didn't win")]
    {
        assert!(text.contains(line));
        let report = run("check pig - --goal 12", text.replace(line, roundabout));
        assert_eq!(report.code, 0, "{}", report.out);
    }
}

#[test]
fn a_review_after_the_winner_line_is_never_a_fault() {
    for (game, answers) in [("pig", "r\nr\nh\nn\n"), ("bank", "y\ny\nn\n")] {
        for seed in 0..15 {
            let line = format!("{game} --plain --review --goal 40 --seed {seed}");
            let played = run(&line, answers.repeat(200));
            assert_eq!(played.code, 0);
            let report = run(&format!("check {game} - --goal 40"), played.out);
            assert!([0, 3].contains(&report.code), "{line}: {}", report.out);
        }
    }
}

#[test]
fn a_compilers_files_among_the_runs_are_never_a_fault() {
    let warnings = "pig.cpp: In function 'int roll()':\n\
        pig.cpp:12:9: warning: unused variable 'die' [-Wunused-variable]\n   \
        12 |     int die = rand() % 6 + 1, pot = 0;\n\
        pig.cpp:41:5: warning: score 50 is never read\n   \
        41 |     cout << \"Die Roll : 7 Pot : 20 Computer won\";\n";
    let program = b"\x7fELF\x02\x01\0\0\0\0Die Roll : 9\0\0Pot : 3\0\0\0User won\0\0\x01\x02";
    for stray in [warnings.as_bytes(), program] {
        let home = tempfile::tempdir().unwrap();
        fs::write(home.path().join("run"), include_str!("../transcripts/pig-sample.out")).unwrap();
        fs::write(home.path().join("stray"), stray).unwrap();
        let report = run_in(home.path(), "check pig .", "");
        assert!([0, 3].contains(&report.code), "{}", report.out);
    }
}

#[test]
fn the_text_report() {
    let files = "pig-bust-keeps-the-pot.txt pig-unreadable.txt pig-bust-keeps-the-pot.txt";
    insta::assert_snapshot!(run_in(cases(), &format!("check pig --goal 30 {files}"), "").out);
}

#[test]
fn a_transcript_is_read_however_it_was_saved() {
    let text = fs::read_to_string(cases().join("bank-wipes-the-wrong-player.txt")).unwrap();
    let report = |bytes: Vec<u8>| run("check bank - --goal 30", bytes).out;
    let expected = report(text.clone().into());
    assert!(expected.contains("-, line 6\n"));
    for saved in [
        text.replace('\n', "\r").into_bytes(),
        format!("\u{feff}{}", text.replace('\n', "\r\n")).into_bytes(),
        text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ] {
        assert_eq!(report(saved), expected);
    }
}

#[test]
fn a_folder_stands_for_its_files() {
    let home = tempfile::tempdir().unwrap();
    fs::create_dir(home.path().join("runs")).unwrap();
    for ignored in [".hidden", "desktop.ini", "Thumbs.db"] {
        fs::write(home.path().join("runs").join(ignored), "no game").unwrap();
    }
    run_in(home.path(), "check bank runs", "").assert_refused("no files");
    fs::copy(cases().join("bank-sound-loose-wording.txt"), home.path().join("runs/1")).unwrap();
    assert_eq!(run_in(home.path(), "check bank runs --goal 30", "").code, 0);
}

#[test]
fn a_students_text_is_cut_short_and_made_printable() {
    let report = run("check bank -", format!("\x1b[2J\x07{}", "x".repeat(5000)));
    assert!(report.code == 3 && report.out.contains("No game was found."));
    assert!(report.out.len() < 1000 && !report.out.contains(['\x1b', '\x07']));
}

#[test]
fn a_bad_argument_or_file_is_exit_2() {
    run("check pig", "").assert_refused("FILE");
    run("check pig absent.txt", "").assert_refused("cannot open absent.txt");
    run("check bank - --goal 5", "").assert_refused("10 to 200");
    let home = tempfile::tempdir().unwrap();
    fs::File::create(home.path().join("huge")).unwrap().set_len((64 << 20) + 1).unwrap();
    run_in(home.path(), "check pig huge", "").assert_refused("over 64 MiB");
}

#[test]
fn files_that_are_too_large_together_are_refused() {
    let home = tempfile::tempdir().unwrap();
    fs::File::create(home.path().join("large")).unwrap().set_len(10 << 20).unwrap();
    let line = format!("check pig {}", "large ".repeat(60));
    run_in(home.path(), &line, "").assert_refused("at most 64 MiB");
}

#[test]
#[cfg(target_os = "linux")]
fn a_report_that_cannot_be_written_is_exit_2_whatever_the_verdict() {
    for file in ["bank-sound-loose-wording.txt", "bank-plays-on-at-the-goal.txt"] {
        let mut command = std::process::Command::new(super::PROGRAM);
        command.args(["check", "bank", "--goal", "30", file]).current_dir(cases());
        let output = command.stdout(fs::File::create("/dev/full").unwrap()).output().unwrap();
        assert_eq!(output.status.code(), Some(2));
        assert!(String::from_utf8_lossy(&output.stderr).contains("cannot write"));
    }
}

#[test]
fn the_options_and_the_key_that_grade_replaced_are_gone() {
    for option in ["--sent y", "--summary", "--roll", "--keep"] {
        run(&format!("check bank - {option} x"), "").assert_refused("unexpected argument");
    }
    let json: Value = serde_json::from_str(&run("check bank - --json", "").out).unwrap();
    assert!(json.get("columns").is_none() && json.get("legend").is_some());
}

/// Each byte that is not UTF-8 takes three in memory.
#[test]
#[cfg(target_os = "linux")]
fn too_much_text_is_refused_within_512_mib_of_memory() {
    let folder = tempfile::tempdir().unwrap();
    let line = "a".repeat(1023) + "\n";
    std::fs::write(folder.path().join("a.txt"), line.repeat(63 << 10)).unwrap();
    std::fs::write(folder.path().join("b.txt"), vec![0xE9; 64 << 20]).unwrap();
    let output = std::process::Command::new("sh")
        .args(["-c", "ulimit -v 524288; exec \"$0\" check pig a.txt b.txt"])
        .arg(env!("CARGO_BIN_EXE_piggybank"))
        .current_dir(&folder)
        .output()
        .unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("64 MiB"));
}

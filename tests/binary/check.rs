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
    fs::write(home.path().join("runs/.hidden"), "no game").unwrap();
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

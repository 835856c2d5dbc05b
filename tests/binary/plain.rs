//! Tests of plain mode, byte for byte.

use std::fs;
use std::io::{Read, Write};
use std::process::{Child, Command, Stdio};

use super::{PROGRAM, run};

const GAMES: [&str; 6] = [
    "pig-sample",
    "pig-rematch",
    "pig-bust-one-short",
    "bank-sample",
    "bank-tie",
    "bank-overtaken",
];

/// Returns a sample game's arguments, input and output.
fn game(name: &str) -> [String; 3] {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/transcripts");
    ["args", "in", "out"].map(|part| fs::read_to_string(format!("{folder}/{name}.{part}")).unwrap())
}

fn spawn(line: &str) -> Child {
    let mut command = Command::new(PROGRAM);
    command.args(line.split(' ')).stdin(Stdio::piped()).stdout(Stdio::piped());
    command.stderr(Stdio::piped()).spawn().unwrap()
}

fn read_until(child: &mut Child, end: &str) {
    let (mut text, mut byte) = (Vec::new(), [0]);
    while !text.ends_with(end.as_bytes()) {
        child.stdout.as_mut().unwrap().read_exact(&mut byte).unwrap();
        text.extend(byte);
    }
}

#[test]
fn every_transcript_comes_out_exactly_however_the_answers_were_saved() {
    for [args, input, output] in GAMES.map(game) {
        let padding = " ".repeat(5000);
        for saved in [
            input.clone(),
            format!("\u{feff}{}", input.replace('\n', "\r\n")),
            input.lines().map(|line| format!(" \t{line}\t \r\n")).collect(),
            input.lines().map(|line| format!("{padding}{line}{padding}\n")).collect(),
            input.trim_end().into(),
            input.replace('\n', "\r"),
            input.replace('\n', "\r\r\n"),
            format!("\r{}", input.replace('\n', "\n\r")),
        ] {
            let run = run(&args, saved);
            assert_eq!((run.code, run.out.as_str(), run.err.as_str()), (0, output.as_str(), ""));
        }
    }
}

#[test]
fn without_a_terminal_a_game_is_plain_and_says_so() {
    let [args, input, output] = game("bank-tie");
    let fallback = run(&args.replace("--plain", ""), input);
    assert_eq!((fallback.code, fallback.out, fallback.err.lines().count()), (0, output, 1));
    assert!(fallback.err.contains("--plain"));
    assert!(run("", "").out.ends_with("Players Turn\nHit enter to continue"));
}

#[test]
fn running_out_mid_game_is_exit_1_and_says_of_what() {
    for (line, input, words) in [
        ("--plain --dice 6,6", "\n", "answers"),
        ("--plain --dice 6,6", "", "answers"),
        ("--plain --dice 1", "\u{feff}", "answers"),
        ("--plain --dice 6", "\nr\n", "dice"),
        ("bank --plain --dice 6,6", "y\n", "dice"),
    ] {
        let run = run(line, input);
        assert_eq!((run.code, run.err.lines().count()), (1, 1), "{line}");
        assert!(run.err.contains(words) && !run.out.contains("BUST"), "{}", run.err);
    }
}

#[test]
fn the_end_of_input_declines_another_game() {
    for echo in ["always", "never"] {
        let run = run(&format!("--plain --goal 10 --dice 6,6 --echo {echo}"), "\nr\n");
        assert_eq!((run.code, run.err.as_str()), (0, ""));
        assert!(run.out.ends_with("User won\nDo you want to play again (Y or N)? \n"));
    }
}

#[test]
fn echo_can_be_turned_off() {
    let out = run("bank --plain --dice 2,2,2 --echo never", "x\ny\n").out;
    assert_eq!(out, "Rolled 2, 2, 2\nsum = 6\nBank(y/n)? Bank(y/n)? Computer's turn\n");
}

#[test]
fn words_and_empty_lines_are_asked_again() {
    let out = run("--plain --dice 6", "anything\nroll\n\nr r\n").out;
    assert_eq!(out.matches("You must enter R or H\n").count(), 3);
    assert!(out.contains("continue\nDie Roll"));
}

#[test]
fn the_echo_is_safe_to_print_and_short() {
    let mut input = b"a\x1b[2J\0\n\xff\xfe\n".to_vec();
    input.extend(format!("y{}y\n", " ".repeat(9000)).bytes());
    let out = run("bank --plain --dice 2,2,2", input).out;
    assert!(out.ends_with("? a�[2J�\nBank(y/n)? ��\nBank(y/n)? y...\nBank(y/n)? "), "{out}");
}

#[test]
fn utf16_is_refused_by_name() {
    for text in ["\u{feff}\r\nr\r\n", "\r\nr\r\n"] {
        for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
            let run = run("--plain", text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>());
            assert!(run.code == 1 && run.err.contains("UTF-16"), "{}", run.err);
        }
    }
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let mut child = spawn("--plain --seed 1");
    read_until(&mut child, "Hit enter to continue");
    child.stdout = None;
    // Another test's child process may hold the pipe for a moment, so write until a write fails.
    while child.stdin.as_mut().unwrap().write_all(b"x\n").is_ok() {}
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[test]
#[cfg(target_os = "linux")]
fn a_300_mb_line_is_one_wrong_answer_in_little_memory() {
    let mut child = spawn("bank --plain --dice 2,2,2");
    let (input, megabyte) = (child.stdin.as_mut().unwrap(), vec![b'y'; 1_000_000]);
    (0..300).for_each(|_| input.write_all(&megabyte).unwrap());
    input.write_all(b"\n").unwrap();
    read_until(&mut child, "yyy...\nBank(y/n)? ");
    let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
    let peak = status.split("VmHWM:").nth(1).unwrap().split_whitespace().next().unwrap();
    assert!(peak.parse::<u32>().unwrap() < 8_000, "{peak} kB");
    assert_eq!(child.wait_with_output().unwrap().stdout, b"");
}

#[test]
fn a_pipe_that_never_gets_it_right_is_given_up_on() {
    let game = "pig --plain --goal 10 --dice 6,1,6";
    let stuck = run(game, "h\n".repeat(20_000));
    assert_eq!((stuck.code, stuck.out.matches("You must enter Y or N").count()), (1, 10_000));
    assert!(
        stuck.err.contains("10,000 wrong answers in a row; the last was 'h', in place of y or n")
    );
    let wrong = "x\n".repeat(9_999);
    assert_eq!(run(game, format!("\n{wrong}h\n\n\n{wrong}n\n")).code, 0);
}

#[test]
fn running_out_says_where_the_answers_went() {
    for (line, input, words) in [
        (
            "pig --plain --dice 6,1,5",
            "r\nh\nr\n",
            "; 2 lines went to Pig's Enter pause (first 'r' on line 1, in place of an empty line)\n",
        ),
        (
            "bank --plain --dice 2,2,2",
            "yes\n\"y\"\ny y y\n",
            "; 3 lines were refused (first 'yes' on line 1, in place of a lower-case y or n)\n",
        ),
        (
            "pig --plain --dice 6",
            "\nroll\n",
            "; 1 line was refused (first 'roll' on line 2, in place of r or h)\n",
        ),
        ("pig --plain --dice 6", "\n", "before the game ended\n"),
    ] {
        let run = run(line, input);
        assert!(run.code == 1 && run.err.ends_with(words), "{}", run.err);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn input_that_was_left_non_blocking_is_waited_for() {
    let (mut ours, theirs) = std::os::unix::net::UnixStream::pair().unwrap();
    theirs.set_nonblocking(true).unwrap();
    let mut command = Command::new(PROGRAM);
    command.args("bank --plain --goal 10 --dice 6,6,6,1,2,3".split(' '));
    let mut child =
        command.stdin(std::os::fd::OwnedFd::from(theirs)).stdout(Stdio::piped()).spawn().unwrap();
    read_until(&mut child, "Bank(y/n)? ");
    // Wait until the program has found nothing to read, and has either gone to sleep or ended.
    let status = format!("/proc/{}/status", child.id());
    while fs::read_to_string(&status).unwrap().contains("(running)") {}
    ours.write_all(b"y\n").unwrap();
    assert!(child.wait_with_output().unwrap().stdout.ends_with(b"Human won\n"));
}

//! Tests of the full screen on a pseudo-terminal: whole games, and the state left at exit.

use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::time::Duration;

use rustix::process::Signal;
use rustix::termios::Action;
use tempfile::TempDir;
use vt100::Color;

use super::PROGRAM;
use super::palette::{SCHEMES, contrast};
use super::pty::TestTerminal;

pub const PIG: &str = "piggybank pig --transcript exact --speed instant --dice 6,5,4,3";

pub fn open(line: &str) -> (TestTerminal, TempDir) {
    let home = tempfile::tempdir().unwrap();
    (TestTerminal::run(Path::new(PROGRAM), line, home.path()), home)
}

fn cells(terminal: &TestTerminal) -> Vec<vt100::Cell> {
    let places = (0..24).flat_map(|row| (0..80).map(move |column| (row, column)));
    places.map(|(row, column)| terminal.screen().cell(row, column).unwrap().clone()).collect()
}

#[test]
fn a_whole_game_of_pig_with_its_animation() {
    let (mut terminal, _home) = open("exec piggybank pig --goal 12 --speed fast --dice 5,4,1,6,2");
    terminal.answer("Press R", "r").answer("hold 5?", "h").answer("let the computer roll", "\r");
    terminal.wait_for("Computer loses a pot of 4").answer("Press R to roll", "r");
    terminal.answer("hold 6?", "R").wait_for("You win, 13 to 0").answer("Y again", "n");
    terminal.answer("▸ Pig", "q");
    assert!(terminal.exit().success());
}

#[test]
fn a_whole_game_of_bank_from_the_menu() {
    let (mut terminal, _home) = open("exec piggybank --transcript exact --speed instant");
    terminal.wait_for("▸ Pig").choose("Bank");
    // The hint for a wrong key shows that the keys before it have been handled.
    terminal.wait_until("the end", |terminal| {
        let is_over = terminal.send("é").wait_for("Latin").text().contains("V review");
        if !is_over {
            terminal.send("y").wait_until("no hint", |terminal| !terminal.text().contains("Latin"));
        }
        is_over
    });
    let text = terminal.text();
    assert!(["│ Human won", "│ Computer won", "│ Tie"].iter().any(|end| text.contains(end)));
}

#[test]
fn quitting_restores_the_terminal_and_the_main_screen() {
    for key in ["q", "Q", "\x03"] {
        let (mut terminal, _home) = open(&format!("echo before; exec {PIG}"));
        assert!(!terminal.wait_for("Q quit").text().contains("before"));
        assert!(terminal.send(key).exit().success());
        terminal.assert_restored();
        assert_eq!(terminal.text().trim(), "before");
    }
}

#[test]
fn a_signal_restores_the_terminal_and_is_passed_on() {
    for signal in [Signal::TERM, Signal::INT, Signal::HUP] {
        let (mut terminal, _home) = open(&format!("exec {PIG}"));
        assert_eq!(
            terminal.wait_for("Q quit").signal(signal).exit().signal(),
            Some(signal.as_raw())
        );
        terminal.assert_restored();
    }
}

#[test]
fn running_out_of_dice_restores_the_terminal_and_exits_as_plain_mode_does() {
    let (mut terminal, _home) = open(&format!("exec {PIG}"));
    assert_eq!(terminal.wait_for("Q quit").send("rrrrr").exit().code(), Some(1));
    terminal.wait_for("dice ran out").assert_restored();
}

#[test]
fn it_exits_when_the_terminal_closes() {
    // In the last case the shell gets the signal and ignores it, so none reaches the game.
    for line in
        ["exec piggybank", "trap '' HUP; exec piggybank bank", "trap '' HUP; piggybank; exit $?"]
    {
        let (mut terminal, _home) = open(line);
        let status = terminal.wait_for("Q quit").close().exit();
        let is_hang_up = status.signal() == Some(Signal::HUP.as_raw());
        assert!(is_hang_up || matches!(status.code(), Some(0 | 1)), "{line}: {status}");
    }
}

#[test]
fn it_follows_resizes() {
    let (mut terminal, _home) = open(&format!("exec {PIG}"));
    terminal
        .wait_for("Q quit")
        .resize(30, 10)
        .wait_for("Needs 40x12")
        .resize(40, 12)
        .wait_for("Pig to 50");
    terminal.send("?").resize(480, 154).wait_for("equal scores tie").resize(2, 2).send("q");
    assert!(terminal.exit().success());
}

#[test]
fn nothing_is_left_over_on_a_terminal_without_an_alternate_screen() {
    let (mut terminal, _home) = open("yes leftover | head -n 30; exec piggybank");
    let replay = |terminal: &TestTerminal| {
        let mut console = vt100::Parser::default();
        console.process(
            String::from_utf8_lossy(&terminal.output).replace("?1049", "?9999").as_bytes(),
        );
        console.screen().contents()
    };
    let during = replay(terminal.wait_for("Q quit"));
    assert!(during.contains("Q quit") && !during.contains("leftover"));
    terminal.send("q").exit();
    assert_eq!(replay(&terminal).trim(), "");
}

#[test]
fn an_idle_game_sleeps_and_writes_nothing() {
    let (mut terminal, _home) = open("exec piggybank pig --dice 6");
    let tasks = format!("/proc/{}/task", terminal.answer("Press R", "r").wait_for("hold 6?").pid());
    let activity = || -> Vec<String> {
        let threads = std::fs::read_dir(&tasks).unwrap().flatten();
        let status: String = threads
            .flat_map(|thread| std::fs::read_to_string(thread.path().join("status")))
            .collect();
        let counts = |line: &&str| line.contains("ctxt_switches") || line.starts_with("State");
        status.lines().filter(counts).map(String::from).collect()
    };
    terminal.wait_until("sleep", |terminal| {
        !terminal.read(Duration::from_millis(200)) && activity().concat().contains("sleeping")
    });
    let asleep = activity();
    assert!(!terminal.read(Duration::from_secs(2)), "it wrote");
    assert_eq!(activity(), asleep);
}

/// A key is dated when it is read, so this keeps a slow save or frame from changing its meaning.
#[test]
fn keys_are_read_while_the_game_is_held_up() {
    let (mut terminal, _home) = open(&format!("exec {PIG}"));
    terminal.wait_for("Q quit").set_output_flow(Action::OOff);
    for _ in 0..10 {
        terminal.send("x").read(Duration::from_millis(5));
        terminal.wait_until("the key to be read", |terminal| !terminal.has_unread_keys());
    }
    terminal.send("r").set_output_flow(Action::OOn).wait_for("hold 6?");
}

#[test]
fn a_signal_ends_a_game_whose_terminal_does_not_read() {
    let (mut terminal, _home) = open(&format!("exec {PIG}"));
    terminal.wait_for("Q quit").set_output_flow(Action::OOff).send("r");
    terminal.wait_until("the key to be read", |terminal| !terminal.has_unread_keys());
    assert_eq!(terminal.signal(Signal::TERM).exit().signal(), Some(Signal::TERM.as_raw()));
}

#[test]
fn colours_are_of_the_256_where_offered_and_otherwise_named() {
    for (terminal, has_palette) in [
        ("TERM=xterm-256color", true),
        ("TERM=xterm COLORTERM=truecolor", true),
        ("TERM=xterm", false),
    ] {
        let (mut terminal, _home) =
            open(&format!("{terminal} exec piggybank pig --speed instant --dice 6,1"));
        let cells = cells(terminal.wait_for("Q quit").send("rr").wait_for("BUST"));
        assert!(cells.iter().any(|cell| cell.fgcolor() != Color::Default));
        assert_eq!(cells[0].bgcolor(), Color::Default);
        for color in cells.iter().flat_map(|cell| [cell.fgcolor(), cell.bgcolor()]) {
            match color {
                Color::Default => {}
                Color::Idx(index) => assert_eq!(index >= 16, has_palette),
                Color::Rgb(..) => panic!("{color:?}"),
            }
        }
    }
}

#[test]
fn no_color_keeps_selection_and_emphasis() {
    let (mut terminal, _home) = open("NO_COLOR=1 exec piggybank");
    let cells = cells(terminal.wait_for("Q quit"));
    assert!(cells.iter().all(|cell| [cell.fgcolor(), cell.bgcolor()] == [Color::Default; 2]));
    assert!(cells.iter().any(|cell| cell.contents() == "▸" && cell.inverse()));
    assert!(cells.iter().any(|cell| cell.contents() == "?" && cell.bold()));
}

#[test]
fn ascii_is_used_when_asked_for_or_when_the_locale_is_not_utf8() {
    for (line, ascii) in [
        ("exec piggybank bank --ascii", true),
        ("LC_ALL=C exec piggybank bank", true),
        ("LANG=de_DE.ISO-8859-1 exec piggybank bank", true),
        ("LANG=C LC_CTYPE=en_GB.utf8 exec piggybank bank", false),
        ("LANG= exec piggybank bank", false),
    ] {
        let (mut terminal, _home) = open(line);
        assert_eq!(terminal.wait_for("Q quit").output.is_ascii(), ascii, "{line}");
    }
}

#[test]
fn pasted_text_is_not_moves() {
    let (mut terminal, _home) = open(&format!("exec {PIG}"));
    assert!(terminal.wait_for("Q quit").screen().bracketed_paste());
    terminal.send(&format!("\x1b[200~{}\x1b[201~r", "rrhq\n".repeat(500))).wait_for("hold 6?");
    terminal.send("h").wait_for("You : 6 AI : 0");
}

#[test]
fn help_opens_at_its_top_when_a_scroll_key_arrives_with_it() {
    let (mut terminal, _home) = open("exec piggybank");
    terminal.wait_for("Q quit").send("?ké").wait_for("Latin").wait_for("Pig: one die");
}

#[test]
fn a_long_burst_of_keys_is_read_to_its_end() {
    let (mut terminal, _home) = open(&format!("exec {PIG}"));
    terminal.wait_for("Q quit").send(&format!("{}r", "j".repeat(1500))).wait_for("hold 6?");
}

#[test]
fn keys_queued_at_quit_do_not_reach_the_shell() {
    let then = r#"echo gone; read line; echo "got[$line]""#;
    let (mut terminal, _home) = open(&format!("{PIG}; {then}"));
    // Linux delivers up to 2,048 bytes at once; more could arrive after the game has gone.
    terminal.wait_for("Q quit").send(&format!("q{}", "r".repeat(2000))).wait_for("gone");
    terminal.send("typed\n").wait_for("got[typed]");

    // This game ends before it reads any key, so the test passes only if the keys are discarded.
    let (mut terminal, _home) =
        open(&format!("read go; piggybank bank --speed instant --dice 6; {then}"));
    terminal.send("\nrrr\n").wait_for("gone").send("typed\n").wait_for("got[typed]");
}

#[test]
fn plain_mode_at_a_terminal_leaves_the_echo_to_it() {
    for (line, notice) in
        [("exec piggybank bank --plain", false), ("TERM=dumb exec piggybank bank", true)]
    {
        let (mut terminal, _home) = open(&format!("{line} --dice 2,2,2,1,2,3,3,3,3"));
        terminal
            .wait_for("Bank(y/n)?")
            .send("y\n")
            .wait_for("Bank(y/n)? y\nComputer's turn\n")
            .wait_for("sum = 9");
        assert_eq!(terminal.text().contains("running as --plain"), notice);
        assert_eq!(terminal.send("\x04").exit().code(), Some(1));
        terminal.wait_for("\npiggybank: the answers ran out");
    }
}

#[test]
fn a_line_feed_is_enter() {
    let (mut terminal, _home) = open(&format!("exec {PIG}"));
    terminal.wait_for("Q quit").send("\n").wait_for("hold 6?");
}

#[test]
fn esc_alone_leaves_the_game_and_a_resize_is_seen_inside_a_sequence() {
    let (mut terminal, _home) = open(&format!("exec {PIG}"));
    terminal.wait_for("Q quit").send("\x1b").wait_for("▸ Pig");
    terminal.send("\x1b[99;").resize(30, 10).wait_for("Needs 40x12");
}

#[test]
fn an_option_for_plain_mode_gets_a_notice_on_the_full_screen_and_after_it() {
    for option in ["--review", "--echo always"] {
        let (mut terminal, _home) = open(&format!("exec piggybank pig {option}"));
        let notice = format!("{} applies only to --plain", option.split(' ').next().unwrap());
        terminal.wait_for("Press R").wait_for(&notice).send("q").exit();
        terminal.wait_for(&format!("piggybank: {notice}"));
    }
}

#[test]
fn ctrl_l_repaints() {
    let (mut terminal, _home) = open(&format!("exec {PIG}"));
    let game = terminal.wait_for("Q quit").text();
    terminal
        .write_to_screen("\x1b[5;5H\x1b[7mBroadcast message\x1b[?25h")
        .wait_for("Broadcast")
        .send("\x0c");
    terminal.wait_until("the same game", |terminal| terminal.text() == game);
    assert!(terminal.screen().hide_cursor());
    terminal.send("q").assert_restored();
}

#[test]
fn a_terminal_without_a_size_is_drawn_on_all_the_same() {
    let (mut terminal, _home) = open("stty rows 0 cols 0; exec piggybank");
    assert!(terminal.wait_for("Q quit").text().lines().nth(23).unwrap().contains("Q quit"));
    let (mut terminal, _home) = open("stty rows 0 cols 0; COLUMNS=60 LINES=15 exec piggybank");
    assert!(terminal.wait_for("Q quit").text().lines().nth(14).unwrap().contains("Q quit"));
}

#[test]
fn queued_keys_share_frames_and_do_not_hold_up_the_end() {
    for by_key in [true, false] {
        let (mut terminal, _home) = open(&format!("exec {PIG}"));
        // Each of these keys changes the screen.
        terminal.wait_for("Q quit").send(&"x?".repeat(10_000));
        if by_key {
            assert!(terminal.send("\x03").exit().success());
        } else {
            assert_eq!(terminal.signal(Signal::TERM).exit().signal(), Some(Signal::TERM.as_raw()));
        }
        let frames = String::from_utf8_lossy(&terminal.output).matches("?2026l").count();
        assert!((1..200).contains(&frames), "{frames} frames");
    }
}

#[test]
fn text_and_figures_keep_three_to_one_on_every_common_scheme() {
    for name in ["xterm-256color", "xterm"] {
        let line = format!("TERM={name} exec piggybank pig --speed instant --dice 6,1,4,1,5");
        let (mut terminal, _home) = open(&line);
        let mut seen = cells(terminal.wait_for("Q quit").send("rr").wait_for("You lose a pot"));
        seen.extend(cells(terminal.send("r").wait_for("Computer loses a pot")));
        seen.extend(cells(terminal.send("or").wait_for("hold 5?")));
        for cell in seen {
            let is_picture =
                cell.bgcolor() != Color::Default && ["█", "▄"].contains(&cell.contents());
            if cell.fgcolor() == Color::Default || is_picture {
                continue;
            }
            for scheme in &SCHEMES {
                let [ink, ground] = [cell.fgcolor(), cell.bgcolor()].map(|color| scheme.rgb(color));
                assert!(contrast(ink, ground) >= 3.0, "{name}, {}: {cell:?}", scheme.name);
            }
        }
    }
}

#[test]
fn plain_mode_echoes_where_the_terminal_does_not() {
    let (mut terminal, _home) = open("stty -echo; exec piggybank bank --plain --dice 2,2,2");
    terminal.wait_for("Bank(y/n)?").send("y\n").wait_for("Bank(y/n)? y\nComputer's turn\n");
}

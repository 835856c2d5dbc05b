//! Tests that a panic restores the terminal. The game cannot be made to panic, so this test program
//! runs itself on a terminal.

use std::io::Read;

use pty_process::blocking::Command;
use rustix::termios::{LocalModes, tcgetattr};

use crate::tui::terminal::TerminalDisplay;

#[test]
fn a_panic_on_any_thread_restores_the_terminal_and_can_be_read() {
    if std::env::var_os("PANIC_NOW").is_some() {
        TerminalDisplay::new().unwrap().enter().unwrap();
        let _ = std::thread::spawn(|| panic!("first line\nsecond line")).join();
        return;
    }
    let (mut master, slave) = pty_process::blocking::open().unwrap();
    let mut child = Command::new(std::env::current_exe().unwrap())
        .args(["--nocapture", "a_panic_on_any_thread"])
        .envs([("PANIC_NOW", "1"), ("RUST_BACKTRACE", "0")])
        .spawn(slave)
        .unwrap();
    let mut output = Vec::new();
    // The read ends with an error once the other side has closed.
    let _ = master.read_to_end(&mut output);
    assert_eq!(child.wait().unwrap().code(), Some(101));

    let modes = tcgetattr(&master).unwrap().local_modes;
    assert!(modes.contains(LocalModes::ICANON | LocalModes::ECHO | LocalModes::ISIG));
    let mut parser = vt100::Parser::default();
    parser.process(&output);
    let screen = parser.screen();
    assert!(!(screen.alternate_screen() || screen.hide_cursor() || screen.bracketed_paste()));
    assert!(screen.contents().contains("\nfirst line\nsecond line"));
}

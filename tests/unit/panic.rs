//! The game has no way to panic on request, so this test program runs itself on a terminal.

use super::pty::Terminal;
use crate::tui::terminal::Display;

#[test]
fn a_panic_on_any_thread_restores_the_terminal_and_can_be_read() {
    if std::env::var_os("PANIC_NOW").is_some() {
        Display::new().take().unwrap();
        let _ = std::thread::spawn(|| panic!("first line\nsecond line")).join();
        return;
    }
    let home = tempfile::tempdir().unwrap();
    let program = std::env::current_exe().unwrap();
    let line = "PANIC_NOW=1 exec piggybank --nocapture a_panic_on_any_thread";
    let mut terminal = Terminal::run(&program, line, home.path());
    assert_eq!(terminal.exit().code(), Some(101));
    terminal.assert_restored();
    terminal.see("\nfirst line\nsecond line");
}

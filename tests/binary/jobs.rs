//! Tests of the full screen under a shell's job control.

use rustix::process::{Signal, kill_process_group};
use rustix::termios::tcgetpgrp;

use super::terminal::{PIG, open};

#[test]
fn suspending_gives_the_shell_a_sane_terminal_and_fg_redraws() {
    // A script that started the game must stop with it, or the shell would never regain control.
    for (line, by_key) in
        [(PIG.into(), true), (PIG.into(), false), (format!("sh -c '{PIG}; :'"), true)]
    {
        let (mut terminal, _home) = open("PS1='ready>' exec sh -i");
        terminal
            .wait_for("ready>")
            .send(&format!("{line}\n"))
            .wait_for("Q quit")
            .send("r")
            .wait_for("H hold");
        let game = terminal.wait_for("hold 6?").wait_for("Q quit").text();
        if by_key {
            terminal.send("\x1a");
        } else {
            kill_process_group(tcgetpgrp(terminal.master()).unwrap(), Signal::TSTP).unwrap();
        }
        terminal.wait_for("Stopped").assert_restored();
        terminal.send("fg\n").wait_until("the same game", |terminal| terminal.text() == game);
        terminal.send("r").wait_for("hold 11?").send("q").assert_restored();
    }
}

#[test]
fn a_suspended_game_can_be_killed() {
    let (mut terminal, _home) = open("PS1='ready>' exec sh -i");
    terminal
        .wait_for("ready>")
        .send("piggybank\n")
        .wait_for("Q quit")
        .send("\x1a")
        .wait_for("Stopped");
    terminal
        .send("kill %1; bg; wait %1; echo status $?\n")
        .wait_for("status 143")
        .assert_restored();
}

#[test]
fn ctrl_z_does_not_freeze_a_game_that_no_shell_could_wake() {
    let (mut terminal, _home) = open(&format!("exec {PIG}"));
    terminal.wait_for("Q quit").send("\x1ar").wait_for("hold 6?");
}

#[test]
fn after_a_stop_that_it_could_not_see_fg_takes_the_terminal_again() {
    let (mut terminal, _home) = open("PS1='ready>' exec sh -i");
    let game = terminal.wait_for("ready>").send(&format!("{PIG}\n")).wait_for("Q quit").text();
    kill_process_group(tcgetpgrp(terminal.master()).unwrap(), Signal::STOP).unwrap();
    // This puts the terminal back into line mode, as bash and zsh do by themselves.
    terminal.wait_for("ready>").send("stty sane; fg\n");
    terminal.wait_until("the same game", |terminal| terminal.text() == game);
    terminal.send("r").wait_for("hold 6?").send("q").assert_restored();
}

#[test]
fn a_game_started_in_the_background_dies_of_a_signal() {
    let (mut terminal, _home) = open("PS1='ready>' exec sh -i");
    let stopped = "until grep -q stopped /proc/$!/status; do :; done";
    terminal
        .wait_for("ready>")
        .send(&format!("piggybank & {stopped}; kill %1; bg; wait; echo gone$?\n"));
    terminal.wait_for("gone0").send("jobs; echo listed$?\n").wait_for("listed0");
    assert_eq!(terminal.text().rsplit("gone0").next().unwrap().matches("Stopped").count(), 0);

    let (mut terminal, _home) = open("timeout --preserve-status 0.2 piggybank; echo status $?");
    terminal.wait_for("status 143").assert_restored();
}

#[test]
fn nothing_is_lost_across_a_suspend_and_a_spell_in_the_background() {
    let (mut terminal, _home) = open("PS1='ready>' exec sh -i");
    let line = "piggybank pig --goal 500 --opponent perfect --speed instant --dice 1,6,1,5\n";
    terminal.wait_for("ready>").send(line).wait_for("Q quit").send("r\r\x1ar").wait_for("Stopped");
    terminal.send("bg; until jobs > $HOME/jobs; grep -q Stopped $HOME/jobs; do :; done; fg\n");
    terminal.wait_for("hold 5?");
}

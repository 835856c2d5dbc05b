//! Tests that no process can keep the grader waiting. Confinement is tested in
//! `tests/binary/grade`.

use std::os::unix::process::CommandExt;
use std::process::Command;
use std::sync::Arc;
use std::time::Duration;

use super::{Jobs, Process, Termination};

/// Runs a script of the shell, and returns how it ends after `act`.
fn end_of(script: &str, act: impl FnOnce(&mut Process, &Jobs)) -> Termination {
    let folder = tempfile::tempdir().unwrap();
    let jobs = Arc::new(Jobs::default());
    let mut command = Command::new("sh");
    command.args(["-c", script]).current_dir(&folder).process_group(0);
    let timeout = Duration::from_millis(300);
    let mut process = Process::spawn(command, timeout, Vec::new(), jobs.clone()).unwrap();
    act(&mut process, &jobs);
    std::iter::repeat_with(|| process.read(&mut Vec::new()).unwrap()).flatten().next().unwrap()
}

#[test]
fn a_full_pipe_does_not_block_the_grader() {
    let flood = |process: &mut Process, _: &Jobs| process.send(&"x".repeat(2 << 20));
    assert_eq!(end_of("sleep 30", flood), Termination::Hung);
}

#[test]
fn a_trickle_of_output_does_not_hide_that_a_process_is_blocked() {
    let script = "for n in $(seq 2000); do echo; sleep 0.001; done";
    assert_eq!(end_of(script, |_, _| {}), Termination::Hung);
}

#[test]
fn an_abort_kills_every_job() {
    let busy = "n=0; while [ $n -lt 9000000 ]; do n=$((n + 1)); done";
    // A job that was killed counts as one that hung.
    assert_eq!(end_of(busy, |_, jobs| drop(jobs.kill_all())), Termination::Hung);
}

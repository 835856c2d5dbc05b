//! Hands the event loop the inputs that a thread reads from the terminal.

use std::collections::VecDeque;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{io, thread};

use super::{Exit, Input, SuspendScope, platform};

/// The most inputs that are queued. Further keys wait in the terminal's own buffer.
const MAX_QUEUED_INPUTS: usize = 100_000;
/// The most inputs that the thread reads while the event loop is busy.
const CHANNEL_CAPACITY: usize = 4096;
/// How long the thread is given to report the signals that ended a suspension.
const SIGNAL_DELAY: Duration = Duration::from_millis(100);

/// The source of keys, resizes and signals.
///
/// One thread reads them for the whole run. Each key is then dated when it was pressed, so a slow
/// disk or terminal cannot make taps look like a held key, or a held key like taps.
pub struct InputReader {
    receiver: Receiver<Input>,
    queue: VecDeque<Input>,
    /// A pending exit, which takes priority over everything in the queue.
    exit: Option<Exit>,
}

impl InputReader {
    pub fn spawn() -> io::Result<InputReader> {
        let (sender, receiver) = mpsc::sync_channel(CHANNEL_CAPACITY);
        let source = platform::InputSource::new()?;
        thread::Builder::new().spawn(move || source.send_all(&sender))?;
        Ok(InputReader { receiver, queue: VecDeque::new(), exit: None })
    }

    /// Waits for the next input. Returns `None` once the deadline has passed.
    pub fn next(&mut self, deadline: Instant) -> Option<Input> {
        if self.exit.is_none() && self.queue.is_empty() {
            match self.receiver.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
                Ok(input) => self.enqueue(input),
                Err(RecvTimeoutError::Timeout) => return None,
                Err(RecvTimeoutError::Disconnected) => self.exit = Some(Exit::Quit),
            }
        }
        self.enqueue_waiting();
        self.exit.map(Input::End).or_else(|| self.queue.pop_front())
    }

    /// Suspends the process, and returns when it is continued.
    pub fn suspend(&mut self, scope: SuspendScope) {
        platform::suspend(scope);
        thread::sleep(SIGNAL_DELAY);
        self.enqueue_waiting();
    }

    /// Keeps the process stopped while it is in the background. Returns the exit if a signal asks
    /// for one meanwhile.
    pub fn wait_for_foreground(&mut self) -> Option<Exit> {
        while self.exit.is_none() && !platform::is_in_foreground() {
            self.suspend(SuspendScope::BackgroundJob);
        }
        self.queue.retain(|&input| input != Input::Reinitialize);
        self.exit
    }

    fn enqueue_waiting(&mut self) {
        while self.queue.len() < MAX_QUEUED_INPUTS
            && let Ok(input) = self.receiver.try_recv()
        {
            self.enqueue(input);
        }
    }

    fn enqueue(&mut self, input: Input) {
        match input {
            Input::End(exit) => self.exit = Some(exit),
            // These come from signals, after which the terminal may belong to another job.
            Input::Reinitialize | Input::Suspend(SuspendScope::ThisProcess) => {
                self.queue.push_front(input);
            }
            Input::Key(_) | Input::Resized | Input::Suspend(_) => self.queue.push_back(input),
        }
    }
}

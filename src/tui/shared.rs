//! What the screens have in common.

use std::collections::HashMap;
use std::sync::mpsc::Sender;
use std::thread;
use std::time::Instant;

use super::Message;
use crate::game::{Game, Kind, Outcome, Player, Rules, pig};
use crate::settings::Settings;
use crate::solver::Solution;
use crate::store::Store;
use crate::store::folder::Folder;

pub struct Shared {
    pub now: Instant,
    pub settings: Settings,
    pub store: Store,
    pub compact: bool,
    pub pig_starter: Player,
    results: Vec<(Kind, Outcome)>,
    /// `None` while the solver is at work.
    solutions: HashMap<Rules, Option<Solution>>,
    sender: Sender<Message>,
}

impl Shared {
    pub fn new(
        settings: Settings,
        folder: Folder,
        sender: Sender<Message>,
        now: Instant,
    ) -> Shared {
        let reports = sender.clone();
        Shared {
            now,
            settings,
            store: Store::new(folder, move |report| drop(reports.send(Message::Stored(report)))),
            compact: false,
            pig_starter: Player::Human,
            results: Vec::new(),
            solutions: HashMap::new(),
            sender,
        }
    }

    /// Changes a setting, now and for later runs.
    pub fn change(&mut self, change: impl Fn(&mut Settings) + Send + 'static) {
        change(&mut self.settings);
        self.store.remember(change);
    }

    /// Runs slow work off this thread. Its answer comes back as a message.
    pub fn in_background(&self, work: impl FnOnce() -> Message + Send + 'static) {
        let sender = self.sender.clone();
        thread::spawn(move || drop(sender.send(work())));
    }

    pub fn solution(&self, rules: Rules) -> Option<&Solution> {
        self.solutions.get(&rules)?.as_ref()
    }

    /// The solution if it is ready. The first call sets the solver going.
    pub fn solve(&mut self, rules: Rules) -> Option<&Solution> {
        if !self.solutions.contains_key(&rules) {
            self.in_background(move || Message::Solved(Solution::new(rules)));
        }
        self.solutions.entry(rules).or_default().as_ref()
    }

    pub fn solved(&mut self, solution: Solution) {
        self.solutions.insert(solution.rules(), Some(solution));
    }

    pub fn count(&mut self, finished: &Game) {
        self.results.extend(finished.outcome().map(|outcome| (finished.kind(), outcome)));
        if finished.kind() == Kind::Pig {
            self.pig_starter = pig::next_starter(finished);
        }
    }

    /// How many games of this sitting ended so.
    pub fn games(&self, kind: Kind, outcome: Outcome) -> usize {
        self.results.iter().filter(|&&result| result == (kind, outcome)).count()
    }
}

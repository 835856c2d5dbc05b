//! Playing what a transcript shows through the engine.
//!
//! Choices are not printed, so a text can often be taken in more than one way. The judge keeps a
//! referee for each way, and believes the one that finds least to complain of. A student is
//! accused only if every way of taking the text accuses them.

mod between;
mod guess;
mod play;
mod referee;
mod scores;
mod state;

use super::cases::Case;
use super::finding::{Class, Rule};
use super::reading::{Place, Seen, Sighting};
use crate::engine::rules::Rules;
use referee::Referee;

const FAULT_COST: usize = 2;
const MOST_REFEREES: usize = 16;
/// Referees that have disagreed over more remarks than this will not come to agree.
const MOST_IN_DISPUTE: usize = 100;

#[derive(Clone, Debug, PartialEq)]
pub enum Remark {
    Found {
        rule: Rule,
        place: Place,
        expected: String,
    },
    /// This way of taking the text is strained. It counts against the referee, and is not reported.
    Strained,
    Exercised(Case),
    /// The same game always has the same fingerprint.
    Finished {
        fingerprint: u64,
    },
}

pub struct Judge {
    /// The likelier guess comes first, and wins a tie.
    referees: Vec<Referee>,
}

impl Judge {
    pub fn new(rules: Rules) -> Judge {
        Judge { referees: vec![Referee::new(rules)] }
    }

    /// Returns the remarks that are no longer in dispute.
    pub fn hear(&mut self, sighting: Sighting) -> Vec<Remark> {
        for referee in std::mem::take(&mut self.referees) {
            for guess in guess::all(&referee.state, sighting) {
                let mut next = referee.clone();
                next.hear(sighting, guess);
                self.admit(next);
            }
        }
        let least = self.referees.iter().map(cost).min().unwrap_or(0);
        self.referees.retain(|referee| cost(referee) <= least + FAULT_COST);
        let is_deadlocked = self.referees.iter().any(|it| it.remarks.len() > MOST_IN_DISPUTE);
        self.dismiss_all_but(if sighting.seen == Seen::End || is_deadlocked {
            1
        } else {
            MOST_REFEREES
        });
        self.agreed()
    }

    /// Two referees in the same state will agree from here on, so only the better is needed.
    fn admit(&mut self, referee: Referee) {
        match self.referees.iter().position(|other| other.state == referee.state) {
            Some(twin) if cost(&self.referees[twin]) <= cost(&referee) => return,
            Some(twin) => drop(self.referees.remove(twin)),
            None => {}
        }
        self.referees.push(referee);
    }

    fn dismiss_all_but(&mut self, count: usize) {
        while self.referees.len() > count {
            let places = 0..self.referees.len();
            let worst = places.max_by_key(|&place| cost(&self.referees[place]));
            self.referees.remove(worst.unwrap_or(0));
        }
    }

    fn agreed(&mut self) -> Vec<Remark> {
        let first = &self.referees[0].remarks;
        let is_agreed = |&place: &usize| {
            self.referees.iter().all(|it| it.remarks.get(place) == first.get(place))
        };
        let count = (0..first.len()).take_while(is_agreed).count();
        let agreed = first[..count].to_vec();
        for referee in &mut self.referees {
            referee.remarks.drain(..count);
        }
        agreed
    }
}

fn cost(referee: &Referee) -> usize {
    let of_remark = |remark: &Remark| match remark {
        Remark::Found { rule, .. } => match rule.class() {
            Class::Fault => FAULT_COST,
            Class::Unreadable => 1,
            Class::Note | Class::Wording => 0,
        },
        Remark::Strained => 1,
        Remark::Exercised(_) | Remark::Finished { .. } => 0,
    };
    referee.remarks.iter().map(of_remark).sum()
}

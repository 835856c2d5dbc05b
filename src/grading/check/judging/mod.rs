//! Playing what a transcript shows through the engine.
//!
//! Choices are not printed, so a text can often be taken in more than one way. The judge keeps a
//! referee for each way, and believes the one that finds least to complain of. A student is
//! accused only if every way of taking the text accuses them.

mod after_roll;
mod between;
mod guess;
mod habits;
mod play;
mod referee;
mod scores;
mod state;

use super::cases::Case;
use super::finding::{Class, Rule};
use super::reading::{Place, Seen, Sighting};
use crate::engine::rules::Rules;
use guess::Guess;
pub use habits::Habits;
use referee::Referee;

const MOST_REFEREES: usize = 32;
/// A dispute over more remarks than this is settled at the next scores, or at ten times as many.
const MOST_IN_DISPUTE: usize = 40;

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
    pub fn new(rules: Rules, habits: Habits) -> Judge {
        Judge { referees: vec![Referee::new(rules, habits)] }
    }

    /// Returns the remarks that are no longer in dispute.
    pub fn hear(&mut self, sighting: Sighting) -> Vec<Remark> {
        for mut referee in std::mem::take(&mut self.referees) {
            let others = guess::others(&referee.state, &referee.habits, sighting);
            let doubters: Vec<Referee> = others.iter().map(|_| referee.clone()).collect();
            referee.hear(sighting, Guess::AsUsual);
            self.admit(referee);
            for (mut doubter, guess) in doubters.into_iter().zip(others) {
                doubter.hear(sighting, guess);
                self.admit(doubter);
            }
        }
        if let [only] = self.referees.as_mut_slice() {
            return std::mem::take(&mut only.remarks);
        }
        // One fault behind, a referee may yet catch up.
        let least = self.referees.iter().map(cost).min().unwrap_or_default();
        self.referees.retain(|referee| cost(referee).faults <= least.faults + 1);
        let disputed = self.referees.iter().map(|referee| referee.remarks.len()).max().unwrap_or(0);
        let is_settled = match sighting.seen {
            Seen::End => true,
            Seen::Totals(_) => disputed > MOST_IN_DISPUTE,
            _ => disputed > 10 * MOST_IN_DISPUTE,
        };
        self.dismiss_all_but(if is_settled { 1 } else { MOST_REFEREES }, sighting.place);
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

    /// One that is dismissed with no more faults than the rest may have been right, and that casts
    /// doubt on what the rest find next.
    fn dismiss_all_but(&mut self, count: usize, place: Place) {
        while self.referees.len() > count {
            let worst = (0..self.referees.len()).max_by_key(|&index| cost(&self.referees[index]));
            let dismissed = cost(&self.referees.remove(worst.unwrap_or(0)));
            for referee in self.referees.iter_mut().filter(|it| cost(it).faults == dismissed.faults)
            {
                referee.state.doubt = Some(place);
            }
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

/// No amount of strain outweighs a fault.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Cost {
    faults: usize,
    strains: usize,
}

fn cost(referee: &Referee) -> Cost {
    let mut cost = Cost::default();
    for remark in &referee.remarks {
        match remark {
            Remark::Found { rule, .. } => match rule.class() {
                Class::Fault => cost.faults += 1,
                Class::Unreadable => cost.strains += 1,
                Class::Note | Class::Wording => {}
            },
            Remark::Strained => cost.strains += 1,
            Remark::Exercised(_) | Remark::Finished { .. } => {}
        }
    }
    cost
}

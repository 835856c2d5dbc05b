//! Judging what is printed after a roll: its pot or sum, its message for the ones, and its prompt.

use super::Remark;
use super::referee::Referee;
use super::state::Latest;
use crate::engine::rules::Seat;
use crate::grading::check::finding::Rule;
use crate::grading::check::reading::{Figure, Place};

impl Referee {
    pub(super) fn check_stake(&mut self, printed: Figure, rule: Rule, place: Place) {
        let Latest::Roll { ones, stake, .. } = self.state.latest else {
            return self.check_mention(printed, place);
        };
        // With a one, a program may show nothing, what was lost, or the dice added up all the same.
        let is_loss = ones > 0 && (printed.is(0) || (rule == Rule::Pot && printed.is(stake - 1)));
        if printed.is(stake) || is_loss {
            return;
        }
        if ones > 0 {
            self.ends_turn(place);
        } else {
            self.fault(
                rule,
                place,
                format!("a {} of {stake}", self.state.game.kind().stake_name()),
            );
        }
    }

    pub(super) fn check_ones(&mut self, printed: usize, place: Place) {
        let Latest::Roll { ones, .. } = self.state.latest else { return };
        if printed != ones {
            let words = ["no ones", "one 1", "two ones", "three ones"];
            self.fault(Rule::Ones, place, format!("what follows a roll with {}", words[ones]));
        }
    }

    pub(super) fn check_prompt(&mut self, place: Place) {
        self.state.so_far.is_prompted = true;
        self.state.so_far.chatter = None;
        let state = &self.state;
        match state.latest {
            Latest::Roll { seat: Seat::First, ones: 1.., .. } if state.header.is_none() => {
                self.ends_turn(place)
            }
            // Under the computer's header, it may be printing its own thoughts.
            _ if state.game.chooser() == Some(Seat::Second) && !state.so_far.is_turn_headed => {
                // Where that header is never printed, a prompt is too little to accuse on.
                if self.habits.headers.second {
                    self.out_of_turn(place);
                } else {
                    self.remarks.push(Remark::Strained);
                }
            }
            Latest::Roll { .. } if state.is_pot_enough() => self.note_goal_passed(place),
            Latest::Roll { .. } | Latest::Nothing | Latest::ScoresInTurn(_) => {}
        }
        if self.state.is_in_turn() {
            self.state.latest = Latest::Nothing;
        }
    }

    pub(super) fn ends_turn(&mut self, place: Place) {
        self.fault(Rule::Ones, place, "the end of the turn, since a 1 was rolled");
    }
}

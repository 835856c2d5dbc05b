//! One way of taking a transcript. This file hands each sighting on, by the stage of the game.

use super::Remark;
use super::guess::{Guess, are_zero};
use super::habits::Habits;
use super::state::{Header, Latest, Stage, State};
use crate::engine::rules::{Outcome, Rules};
use crate::grading::check::finding::Rule;
use crate::grading::check::reading::{Place, Seen, Sighting, Winner};

#[derive(Clone)]
pub struct Referee {
    pub habits: Habits,
    pub state: State,
    pub remarks: Vec<Remark>,
}

impl Referee {
    pub fn new(rules: Rules, habits: Habits) -> Referee {
        Referee { habits, state: State::new(rules), remarks: Vec::new() }
    }

    pub fn hear(&mut self, sighting: Sighting, guess: Guess) {
        if let Seen::Turn(seat) = sighting.seen {
            self.state.header = Some(Header { seat, place: sighting.place });
        }
        match guess {
            Guess::TurnEnded => self.end_turn(sighting.place),
            Guess::UnreadBust => {
                self.not_understood(self.state.so_far.chatter.unwrap_or(sighting.place))
            }
            Guess::OtherPlayer if self.state.so_far.is_turn_unknown => {
                self.give_turn_to(self.state.game.turn().other())
            }
            Guess::NewGame => self.open_unannounced_game(sighting.place),
            Guess::ScoresInTurn => self.state.latest = Latest::ScoresInTurn(sighting.place),
            Guess::AsUsual | Guess::OtherPlayer | Guess::Misprint | Guess::SameBust => {}
        }
        if matches!(guess, Guess::ScoresInTurn | Guess::SameBust) {
            return;
        }
        match self.state.stage {
            Stage::Between(between) => self.hear_between(between, sighting, guess),
            Stage::Playing => self.hear_in_play(sighting, guess),
            Stage::Adrift => self.hear_adrift(sighting),
            Stage::Announced(line) => self.hear_after_winner(line, sighting, guess),
        }
    }

    fn hear_in_play(&mut self, sighting: Sighting, guess: Guess) {
        let place = sighting.place;
        match sighting.seen {
            Seen::Die { face, is_called_bust } => {
                self.roll(&[face], place);
                if is_called_bust {
                    self.check_ones(1, place);
                }
            }
            Seen::Bust => self.bust(place),
            Seen::Dice(faces) => self.roll(&faces, place),
            Seen::Pot(pot) => self.check_stake(pot, Rule::Pot, place),
            Seen::Sum { sum, choice } => {
                self.check_stake(sum, Rule::Sum, place);
                if let Some(choice) = choice {
                    self.follow_computer(choice, place);
                }
            }
            Seen::Ones(ones) => self.check_ones(ones, place),
            Seen::Prompt => self.check_prompt(place),
            Seen::Round(round) => self.check_round(round, guess, place),
            Seen::Totals(totals) => self.check_totals(totals, guess, place),
            Seen::Mention(figure) => self.check_mention(figure, place),
            // Scores can be level, and players cheered, in the middle of a game.
            Seen::Winner(Winner::Hinted | Winner::Named(Outcome::Tie))
                if self.state.outcome().is_none() => {}
            Seen::Winner(winner) => self.announce(winner, place),
            Seen::Question | Seen::Farewell | Seen::End if self.state.outcome().is_some() => {
                self.close_game();
                self.hear(sighting, Guess::AsUsual);
            }
            Seen::End if self.state.has_rolled() || self.state.last_ending.is_none() => {
                self.remark(Rule::CutShort, place, "the rest of the game");
            }
            Seen::Turn(_) | Seen::Pause => self.forget_bust(),
            Seen::Chatter => self.note_chatter(place),
            Seen::Explanation if !self.state.has_rolled() => {}
            Seen::Explanation | Seen::Stray(_) => self.not_understood(place),
            Seen::Question | Seen::Farewell | Seen::Complaint | Seen::End => {}
        }
    }

    fn hear_adrift(&mut self, sighting: Sighting) {
        match sighting.seen {
            Seen::Die { face, .. } => self.note_dice(&[face]),
            Seen::Dice(faces) => self.note_dice(&faces),
            Seen::Round(round) => {
                self.resume_at_round(round);
                self.state.doubt = None;
            }
            Seen::Totals(totals) => self.resume_at(totals),
            Seen::Winner(Winner::Named(_) | Winner::You) => {
                self.state.so_far.is_end_spoilt = true;
                self.state.so_far.has_fresh_scores = true;
                self.state.stage = Stage::Announced(sighting.place);
            }
            Seen::End => self.remarks.push(Remark::Strained),
            Seen::Bust
            | Seen::Pot(_)
            | Seen::Sum { .. }
            | Seen::Ones(_)
            | Seen::Turn(_)
            | Seen::Prompt
            | Seen::Pause
            | Seen::Mention(_)
            | Seen::Winner(Winner::Hinted)
            | Seen::Question
            | Seen::Complaint
            | Seen::Farewell
            | Seen::Chatter
            | Seen::Explanation
            | Seen::Stray(_) => {}
        }
    }

    fn hear_after_winner(&mut self, line: Place, sighting: Sighting, guess: Guess) {
        let place = sighting.place;
        let is_sure = !self.state.so_far.is_end_spoilt && self.state.doubt.is_none();
        let is_early = self.state.outcome().is_none() && is_sure;
        match sighting.seen {
            Seen::Winner(winner) => self.check_winner(winner, place),
            Seen::Totals(totals) if !are_zero(totals) && self.state.so_far.has_fresh_scores => {}
            Seen::Totals(totals) if !are_zero(totals) => {
                self.compare_totals(totals, place);
                self.state.stage = Stage::Announced(line);
            }
            Seen::Round(round) if !is_early => {
                self.check_round(round, Guess::AsUsual, place);
                self.state.stage = Stage::Announced(line);
            }
            // It was no winner line after all.
            Seen::Die { .. } | Seen::Dice(_) if is_early => self.not_understood(line),
            Seen::Die { .. }
            | Seen::Dice(_)
            | Seen::Totals(_)
            | Seen::Question
            | Seen::Farewell
            | Seen::End => {
                if is_early {
                    self.stopped_early(line);
                }
                self.close_game();
                self.hear(sighting, guess);
            }
            Seen::Bust
            | Seen::Pot(_)
            | Seen::Sum { .. }
            | Seen::Ones(_)
            | Seen::Round(_)
            | Seen::Turn(_)
            | Seen::Prompt
            | Seen::Pause
            | Seen::Mention(_)
            | Seen::Complaint
            | Seen::Chatter
            | Seen::Explanation
            | Seen::Stray(_) => {}
        }
    }

    pub(super) fn remark(&mut self, rule: Rule, place: Place, expected: impl Into<String>) {
        self.remarks.push(Remark::Found { rule, place, expected: expected.into() });
    }

    /// One slip is one finding, so nothing more is judged until the next scores.
    pub(super) fn fault(&mut self, rule: Rule, place: Place, expected: impl Into<String>) {
        if self.state.stage == Stage::Adrift {
            return;
        }
        // What a roll shows can be judged whatever came before it.
        let stands_alone = matches!(rule, Rule::Die | Rule::Sum | Rule::Ones);
        match self.state.doubt.filter(|_| !stands_alone) {
            Some(doubt) => {
                self.not_understood(doubt);
                self.state.doubt = None;
            }
            None => {
                self.remark(rule, place, expected);
                self.go_adrift();
            }
        }
    }

    pub(super) fn not_understood(&mut self, place: Place) {
        self.remark(Rule::NotUnderstood, place, "a roll, a pot, a sum or the scores");
        self.state.doubt = Some(place);
        self.state.so_far.chatter = None;
        self.go_adrift();
    }

    fn go_adrift(&mut self) {
        self.state.stage = Stage::Adrift;
        self.state.so_far.is_turn_unknown = true;
        self.state.latest = Latest::Nothing;
    }
}

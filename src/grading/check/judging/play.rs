//! Following a turn: its rolls, and the choices that must have come between them.

use super::Remark;
use super::referee::Referee;
use super::state::{Latest, MOST_TURNS_COUNTED, Stage};
use crate::engine::rules::{Choice, Effect, Event, Face, Game, Kind, Move, Phase, Roll, Seat};
use crate::engine::solver::Solution;
use crate::engine::strategy::{CLASSIC_POT, Strategy};
use crate::engine::transcript::role;
use crate::grading::check::cases::Case;
use crate::grading::check::finding::Rule;
use crate::grading::check::reading::{Figure, Place};

const ONE: Figure = Figure { whole: 1, has_fraction: false };

impl Referee {
    pub(super) fn roll(&mut self, figures: &[Figure], place: Place) {
        self.reach_roll(place);
        self.note_dice(figures);
        let Some(roll) = as_roll(figures) else {
            self.fault(Rule::Die, place, "dice from 1 to 6");
            return;
        };
        if self.state.stage != Stage::Playing {
            return;
        }
        let seat = self.state.game.turn();
        let ones = roll.faces().iter().filter(|face| face.is_one()).count();
        let stake =
            self.state.game.stake() + roll.faces().iter().map(|face| face.pips()).sum::<u32>();
        self.play(Move::Roll(roll));
        self.state.latest = Latest::Roll { seat, ones, stake, line: place.line };
        self.state.so_far.is_die_owed = false;
    }

    /// The word for a bust, which some programs print in place of the die and some after it.
    pub(super) fn bust(&mut self, place: Place) {
        if !matches!(self.state.latest, Latest::Roll { ones: 1, line, .. } if line == place.line) {
            self.roll(&[ONE], place);
            self.state.so_far.is_die_owed = true;
        }
    }

    /// A bust before a header or a pause is over, and the next is another.
    pub(super) fn forget_bust(&mut self) {
        if self.state.game.kind() == Kind::Pig && !self.state.is_in_turn() {
            self.state.latest = Latest::Nothing;
        }
    }

    pub(super) fn note_chatter(&mut self, place: Place) {
        let state = &mut self.state;
        let has_known_bust = self.habits.busts[state.game.turn()];
        if state.game.kind() == Kind::Pig && !has_known_bust {
            state.so_far.chatter = Some(place);
        }
    }

    pub(super) fn note_dice(&mut self, figures: &[Figure]) {
        let state = &mut self.state;
        for figure in figures {
            let mixed = state.so_far.fingerprint.wrapping_mul(0x0100_0000_01b3);
            state.so_far.fingerprint = mixed.wrapping_add(2 * u64::from(figure.whole)) | 1;
        }
        state.so_far.has_fresh_scores = false;
        state.so_far.chatter = None;
        state.so_far.is_prompted = false;
        state.has_ever_rolled = true;
        state.header = None;
    }

    /// Makes the choices that must have come before a roll, and checks whose roll it is.
    fn reach_roll(&mut self, place: Place) {
        let header = self.state.header;
        if self.state.is_in_turn() {
            match header.filter(|header| header.seat != self.state.game.turn()) {
                Some(header) => self.end_turn(header.place),
                None => return self.choose(Choice::Roll, place),
            }
        }
        if self.state.outcome().is_some() && !self.state.so_far.is_end_spoilt {
            self.state.so_far.is_end_spoilt = true;
            self.fault(Rule::PlaysOn, place, format!("the end of the game, at {}", self.scores()));
        }
        match header.filter(|header| header.seat != self.state.game.turn()) {
            Some(header) if self.state.so_far.is_turn_unknown => self.give_turn_to(header.seat),
            Some(header) if self.state.doubt.is_some() => self.out_of_turn(header.place),
            Some(header) => {
                let stage = self.state.stage;
                self.out_of_turn(header.place);
                // The header says who rolls, so the turn itself can still be judged.
                self.give_turn_to(header.seat);
                self.state.stage = stage;
            }
            None => {}
        }
        if header.is_some() && self.state.so_far.turns > 0 {
            self.state.doubt = None;
        }
        self.state.so_far.is_turn_headed = header.is_some();
        self.state.so_far.is_turn_unknown = self.state.stage == Stage::Adrift;
    }

    pub(super) fn out_of_turn(&mut self, place: Place) {
        let rule = if self.state.so_far.turns == 0 { Rule::Starter } else { Rule::TurnOrder };
        self.fault(rule, place, format!("the {}'s turn", role(self.state.game.turn())));
    }

    pub(super) fn give_turn_to(&mut self, seat: Seat) {
        self.state.game = Game::assume(self.state.game.rules(), self.state.game.scores(), seat);
    }

    /// The text has moved on, so whoever was in the middle of a turn has kept their points.
    pub(super) fn end_turn(&mut self, place: Place) {
        let before = self.state.game;
        match before.phase() {
            Phase::Choosing => self.choose(Choice::Keep, place),
            Phase::Rolling => {
                self.fault(Rule::TurnOrder, place, "another roll, since the sum was not banked")
            }
            Phase::Starting | Phase::Over(_) => return,
        }
        if let Latest::ScoresInTurn(shown) = self.state.latest {
            self.fault(Rule::Score, shown, self.scores());
        }
        self.state.latest = Latest::Nothing;
    }

    fn choose(&mut self, choice: Choice, place: Place) {
        let game = self.state.game;
        let has_enough = self.state.is_pot_enough();
        if game.kind() == Kind::Pig && game.turn() == Seat::Second {
            match (Strategy::Classic.choose(&game, &Solution::new(game.rules())), choice) {
                (Choice::Keep, Choice::Roll) => {
                    self.fault(
                        Rule::ComputerRollsOn,
                        place,
                        format!("a hold, since its pot was {}", game.stake()),
                    );
                }
                (Choice::Roll, Choice::Keep) if !has_enough => {
                    let expected = format!(
                        "another roll, since its pot of {} was under {CLASSIC_POT}",
                        game.stake()
                    );
                    self.fault(Rule::ComputerHoldsEarly, place, expected);
                }
                (Choice::Roll | Choice::Keep, _) => {}
            }
        }
        let is_unasked = self.habits.prompts && !self.state.so_far.is_prompted;
        if game.turn() == Seat::First && is_unasked && !has_enough {
            self.remarks.push(Remark::Strained);
        }
        if has_enough && choice == Choice::Roll && game.turn() == Seat::Second {
            self.note_goal_passed(place);
        }
        self.play(Move::Choose(choice));
    }

    pub(super) fn note_goal_passed(&mut self, place: Place) {
        let game = self.state.game;
        let total = game.score(game.turn()) + game.stake();
        self.remark(Rule::RollsAtGoal, place, format!("a win at once, with {total}"));
    }

    /// Bank's computer prints its choice. Where the human's sum has one, it is a prompt.
    pub(super) fn follow_computer(&mut self, choice: Choice, place: Place) {
        match self.state.latest {
            Latest::Roll { seat: Seat::Second, ones: 0, .. } => self.play(Move::Choose(choice)),
            Latest::Roll { seat: Seat::Second, .. } if choice == Choice::Keep => {
                self.ends_turn(place)
            }
            Latest::Roll { .. } | Latest::Nothing | Latest::ScoresInTurn(_) => {}
        }
    }

    /// A move that the position does not take is one that the text has told twice.
    fn play(&mut self, action: Move) {
        let Ok(event) = self.state.game.play(action) else { return };
        self.remarks.extend(Case::of_event(&event).into_iter().map(Remark::Exercised));
        self.state.game = position_after(&event);
        if !self.state.is_in_turn() {
            self.state.so_far.turns = MOST_TURNS_COUNTED.min(self.state.so_far.turns + 1);
            self.state.so_far.rounds += u32::from(event.seat() == Seat::Second);
        }
    }
}

/// Where the engine has ended the game, the position from which a student's program could go on.
fn position_after(event: &Event) -> Game {
    let Event { before, after, .. } = event;
    match (before.kind(), event.effect) {
        _ if !after.is_over() => *after,
        (Kind::Pig, Effect::Scored(pot)) => before.assume_offer(pot),
        (Kind::Pig | Kind::Bank, _) => Game::assume(after.rules(), after.scores(), Seat::First),
    }
}

fn as_roll(figures: &[Figure]) -> Option<Roll> {
    let face = |figure: Figure| Face::with_pips(figure.whole).filter(|_| !figure.has_fraction);
    match *figures {
        [only] => Some(Roll::One(face(only)?)),
        [first, second, third] => Some(Roll::Three([face(first)?, face(second)?, face(third)?])),
        _ => None,
    }
}

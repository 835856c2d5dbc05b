//! Plays a run through the engine, as a legend reads it.
//!
//! The dice and the cues make the moves. Every other number is only compared with the position.

mod lookahead;
mod numbers;

use super::legend::{Cue, Legend, Meaning, Quantity};
use super::mistake::Mistake;
use super::phrase::Phrase;
use super::rule::Rule;
use crate::engine::rules::{
    Choice, Event, Face, Game, GameKind, Move, Outcome, Phase, Roll, Rules, Seat, bank, pig,
};
use crate::engine::strategy::CLASSIC_POT;
pub use numbers::{Expected, Scope};

/// Stakes are limited to this, so that a program that never holds cannot overflow one.
const MAX_STAKE: u32 = 1 << 16;

/// Which source a replay believes when the program's numbers differ from those of the rules.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Follow {
    /// Believe the rules.
    Rules,
    /// Believe the rules, as changed by a known mistake.
    Mistake(Mistake),
    /// Believe the program. Each number is reported and then adopted, so that one error does not
    /// make every later number wrong.
    Program,
}

/// Something that happened during a step of a replay.
#[derive(Clone, Copy)]
pub enum Observation {
    GameStarted {
        /// The player who should start, by the rules.
        due: Seat,
    },
    TurnStarted(Seat),
    Played(Event),
    /// A prompt appeared in the computer's turn. No rule forbids it, but it suggests a misreading.
    PromptedComputer,
    Broke {
        rule: Rule,
        /// The index of the phrase that broke the rule.
        at: usize,
        /// The position before that phrase.
        game: Game,
    },
    /// The program printed a number that is not a die. Only [`Follow::Program`] reports these.
    Number {
        number: f64,
        expected: Expected,
        game: Game,
    },
    GameEnded {
        game: Game,
        /// The result, or `None` if the game ended at the wrong time.
        outcome: Option<Outcome>,
    },
}

/// Whether a game is in progress.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Progress {
    Between,
    Playing,
    /// The game should have ended already, so its end cannot be judged.
    Overrun,
}

/// A phrase that announced a player's turn.
#[derive(Clone, Copy)]
struct Header {
    seat: Seat,
    at: usize,
}

/// The latest roll of the current turn.
#[derive(Clone, Copy, Default)]
struct LastRoll {
    total: u32,
    ones: usize,
    stake_before: u32,
    /// The stake after the roll, or the stake that the roll lost.
    stake: u32,
    /// The form that reported the roll's bust. It is cleared when the text moves on.
    bust_form: Option<usize>,
    /// Whether the 1 has already been printed a second time.
    was_repeated: bool,
    /// The index of the phrase that showed the first die.
    start: usize,
    /// The index of the first prompt after the roll.
    prompt: Option<usize>,
}

/// The state of one run as it is replayed, one phrase at a time.
pub struct Replay<'a> {
    legend: &'a Legend,
    phrases: &'a [Phrase],
    follow: Follow,
    /// The index of the current phrase.
    at: usize,
    /// The position. Its phase is never `Over`, because a faulty program may play on.
    game: Game,
    progress: Progress,
    /// The player who has the turn, or who had it last.
    mover: Seat,
    /// The turn that the text has announced but that has not started.
    header: Option<Header>,
    /// Whether the text gave the human a turn, in which they may have held without rolling.
    human_may_pass: bool,
    /// Whether either player may move next. That is so at the start of a run, and after a line that
    /// could be either a bust or a greeting.
    is_order_open: bool,
    /// The dice read so far of an incomplete roll.
    dice: Vec<f64>,
    /// The index of the phrase that showed the first of those dice.
    roll_start: usize,
    last: LastRoll,
    /// The pot at the end of the last roll, for [`Mistake::PotCarriesOver`].
    last_pot: u32,
    games: u32,
    /// The number of turns in this game.
    turns: u32,
    has_rolled: bool,
    /// The phrases before this index sum up a finished game or repeat a roll, and are skipped.
    skip_until: usize,
    observations: Vec<Observation>,
}

impl<'a> Replay<'a> {
    pub fn new(rules: Rules, legend: &'a Legend, phrases: &'a [Phrase], follow: Follow) -> Self {
        Replay {
            legend,
            phrases,
            follow,
            at: 0,
            game: Game::new(rules, Seat::First),
            progress: Progress::Between,
            mover: Seat::First,
            header: None,
            human_may_pass: false,
            is_order_open: false,
            dice: Vec::new(),
            roll_start: 0,
            last: LastRoll::default(),
            last_pot: 0,
            games: 0,
            turns: 0,
            has_rolled: false,
            skip_until: 0,
            observations: Vec::new(),
        }
    }

    /// Reads the phrase at index `at`, and returns what happened.
    pub fn step(&mut self, at: usize) -> &[Observation] {
        self.at = at;
        self.observations.clear();
        let meaning = self.legend.of(&self.phrases[at]);
        if self.is_repeated_one(meaning) {
            self.last.was_repeated = true;
        } else if let Some(length) = self.repeated_roll_length(meaning) {
            self.skip_until = at + length;
        } else if at >= self.skip_until {
            self.roll_unprinted_winning_die(meaning);
            self.apply_cue(meaning.cue);
            self.apply_number(meaning);
        }
        &self.observations
    }

    /// Ends the run, and returns what happened.
    pub fn finish(&mut self) -> &[Observation] {
        self.observations.clear();
        let can_end = self.game.kind() == GameKind::Bank || pig::reaches_goal(&self.game);
        if self.is_choosing() && can_end {
            self.end_turn();
        }
        if self.progress == Progress::Playing && outcome(&self.game).is_some() {
            self.end_game();
        } else if self.progress != Progress::Between && self.has_rolled {
            self.broke(Rule::CutShort);
        }
        &self.observations
    }

    fn is_repeated_one(&self, meaning: Meaning) -> bool {
        let is_one = meaning.quantity == Quantity::Die && self.phrases[self.at].number == Some(1.0);
        let follows_bust = self.last.bust_form.is_some() && !self.last.was_repeated;
        let names_other = meaning.cue == Cue::Turn(self.mover.other());
        self.legend.repeats_ones && is_one && follows_bust && !names_other
    }

    /// Plays the die that a program leaves out because it checks for a win before it prints.
    fn roll_unprinted_winning_die(&mut self, meaning: Meaning) {
        let Some((seat, die)) = self.find_unprinted_winning_die(meaning) else { return };
        self.announce(seat);
        self.dice = vec![die];
        self.roll();
    }

    fn apply_cue(&mut self, cue: Cue) {
        match cue {
            Cue::Nothing | Cue::Pause => {}
            Cue::Turn(seat) => self.announce(seat),
            Cue::EndOfTurn => self.end_turn(),
            Cue::EndOfRound => self.end_round(),
            Cue::Bust(seat) => self.bust(seat),
            Cue::Ones(count) => self.check_ones(count),
            Cue::Chose(choice) => self.choose(choice),
            Cue::Prompt => self.prompt(),
            Cue::EndOfGame => self.end_game(),
            Cue::WinnerLine if self.progress == Progress::Between => {}
            Cue::WinnerLine => {
                self.end_game();
                self.skip_until = self.find_epilogue_end();
            }
            Cue::PlayAgain => {
                self.end_game();
                self.is_order_open = false;
            }
            Cue::Farewell => self.is_order_open |= self.progress == Progress::Between,
        }
    }

    fn apply_number(&mut self, meaning: Meaning) {
        if let (Quantity::Die, Some(die)) = (meaning.quantity, self.phrases[self.at].number) {
            if self.dice.is_empty() {
                self.roll_start = self.at;
            }
            self.dice.push(die);
            if self.dice.len() == self.game.kind().dice() {
                self.roll();
            }
            return;
        }
        if meaning.cue != Cue::Nothing && !self.dice.is_empty() {
            self.dice.clear();
            self.broke(Rule::NotUnderstood);
        }
        if self.follow == Follow::Program {
            self.report_and_adopt(meaning.quantity);
        }
    }

    fn announce(&mut self, seat: Seat) {
        if seat != self.game.turn() {
            self.end_turn();
        }
        if self.game.phase() != Phase::Starting {
            return;
        }
        if seat != self.mover {
            self.last.bust_form = None;
        }
        // If the program has a prompt, a line with a number, such as a score, does not offer a
        // turn.
        let is_offer = || self.phrases[self.at].number.is_none() || !self.legend.has(Cue::Prompt);
        self.human_may_pass |= seat == Seat::First && self.game.turn() == seat && is_offer();
        if self.header.is_none_or(|header| header.seat != seat) {
            self.header = Some(Header { seat, at: self.at });
        }
    }

    fn prompt(&mut self) {
        if self.last.total > 0 {
            self.last.prompt.get_or_insert(self.at);
        }
        match (self.game.kind(), self.game.phase(), self.announced_mover()) {
            // Some programs ask before the first roll too.
            (GameKind::Pig, Phase::Starting, Seat::First) => {
                self.start_turn();
                self.game = self.game.with_stake_unchecked(0);
            }
            (GameKind::Pig, Phase::Choosing, Seat::Second) => {
                self.observations.push(Observation::PromptedComputer);
            }
            (_, _, _) => {}
        }
    }

    fn start_turn(&mut self) {
        if self.progress == Progress::Between {
            self.start_game();
        } else if self.progress == Progress::Playing && outcome(&self.game).is_some() {
            self.broke(Rule::PlaysOn);
            self.progress = Progress::Overrun;
        }
        let out_of_turn = self.header.take().filter(|header| header.seat != self.game.turn());
        if let Some(Header { seat, at }) = out_of_turn {
            let has_passed = self.game.kind() == GameKind::Pig && self.human_may_pass;
            if !has_passed && !self.is_order_open {
                let rule = if self.turns == 0 { Rule::Starter } else { Rule::TurnOrder };
                self.observations.push(Observation::Broke { rule, at, game: self.game });
            }
            self.give_turn_to(seat);
            self.turns += 1;
        }
        self.mover = self.game.turn();
        self.turns += 1;
        self.human_may_pass = false;
        self.is_order_open = false;
        self.last = LastRoll::default();
        self.observations.push(Observation::TurnStarted(self.mover));
    }

    fn start_game(&mut self) {
        if self.follow != Follow::Mistake(Mistake::ScoresCarryOver) {
            self.game = Game::new(self.game.rules(), self.game.turn());
        }
        self.last_pot = 0;
        self.progress = Progress::Playing;
        self.games += 1;
        self.turns = 0;
        self.has_rolled = false;
        self.observations.push(Observation::GameStarted { due: self.game.turn() });
    }

    fn roll(&mut self) {
        if self.legend.infers_roller && self.is_choosing() {
            self.announce(self.infer_roller());
        } else if self.is_order_open
            && self.header.is_none()
            && self.next_cue() == Some(Cue::Prompt)
        {
            self.announce(Seat::First);
        }
        if self.game.phase() == Phase::Starting {
            self.start_turn();
        } else {
            self.choose(Choice::Roll);
        }
        let is_face = |die: &f64| (1.0..=6.0).contains(die) && die.fract() == 0.0;
        if !self.dice.iter().all(is_face) {
            self.broke(Rule::Die);
        }
        // The engine accepts no wrong die, so a 2 stands in for it and the stake is corrected
        // below.
        let face = |die: f64| Face::with_pips(die as u32).unwrap_or(Face::from_index(1));
        let roll = match self.dice[..] {
            [a, b, c] => Roll::Three([a, b, c].map(face)),
            _ => Roll::One(face(self.dice[0])),
        };
        let total: u32 = self.dice.drain(..).map(|die| die as u32).sum();
        let ones = roll.faces().iter().filter(|face| face.is_one()).count();
        let mut before = self.game;
        if self.follow == Follow::Mistake(Mistake::PotCarriesOver) && before.stake() == 0 {
            before = before.with_stake_unchecked(self.last_pot);
        }
        let added = if ones > 0 && before.kind() == GameKind::Pig { 0 } else { total };
        self.last = LastRoll {
            total,
            ones,
            stake_before: before.stake(),
            stake: before.stake() + added,
            bust_form: (ones > 0).then_some(self.phrases[self.at].form),
            was_repeated: false,
            start: self.roll_start,
            prompt: None,
        };
        self.has_rolled = true;
        self.play(Move::Roll(roll));
        if ones == 0 {
            // Even a winning pot does not end the turn, because a program may still ask whether to
            // hold.
            self.game = before.with_stake_unchecked(self.last.stake.min(MAX_STAKE));
        }
        self.last_pot = self.game.stake();
    }

    fn bust(&mut self, seat: Option<Seat>) {
        let is_retold = self.last.bust_form.is_some_and(|form| form != self.phrases[self.at].form);
        if is_retold && seat.is_none_or(|seat| seat == self.mover) {
            return;
        }
        if let Some(seat) = seat {
            self.announce(seat);
        }
        let may_be_greeting = self.games == 0 && self.header.is_none();
        self.dice = vec![1.0];
        self.roll();
        self.is_order_open = may_be_greeting;
    }

    fn check_ones(&mut self, count: usize) {
        if self.progress == Progress::Between || self.last.ones == count {
            return;
        }
        self.broke(Rule::Ones);
        if self.is_choosing() {
            self.give_turn_to(self.mover.other());
        }
    }

    fn choose(&mut self, choice: Choice) {
        if !self.is_choosing() {
            if choice == Choice::Keep && self.last.bust_form.is_some() {
                self.broke(Rule::Ones);
            }
            return;
        }
        if self.game.kind() == GameKind::Pig {
            let is_computer = self.game.turn() == Seat::Second;
            let has_enough = self.game.stake() >= CLASSIC_POT;
            match (choice, pig::reaches_goal(&self.game)) {
                (Choice::Roll, _) if is_computer && has_enough => self.broke(Rule::ComputerRollsOn),
                (Choice::Roll, true) => self.broke(Rule::RollsAtGoal),
                (Choice::Keep, false) if is_computer && !has_enough => {
                    self.broke(Rule::ComputerHoldsEarly);
                }
                (Choice::Roll, false) | (Choice::Keep, _) => {}
            }
        }
        self.play(Move::Choose(choice));
    }

    fn end_turn(&mut self) {
        match self.game.phase() {
            Phase::Choosing => self.choose(Choice::Keep),
            Phase::Rolling => {
                self.broke(Rule::TurnOrder);
                self.give_turn_to(self.mover.other());
            }
            Phase::Starting | Phase::Over(_) => {}
        }
        self.last.bust_form = None;
    }

    fn end_round(&mut self) {
        self.end_turn();
        if self.progress != Progress::Between && self.game.turn() == Seat::Second {
            let is_last = self.game.score(Seat::First) >= self.game.goal();
            self.broke(if is_last { Rule::StopsEarly } else { Rule::TurnOrder });
            self.give_turn_to(Seat::First);
            self.turns += 1;
        }
    }

    fn end_game(&mut self) {
        if self.progress == Progress::Between {
            return;
        }
        self.end_turn();
        let outcome = outcome(&self.game).filter(|_| self.progress == Progress::Playing);
        if self.progress == Progress::Playing && outcome.is_none() {
            self.broke(Rule::StopsEarly);
        }
        self.observations.push(Observation::GameEnded { game: self.game, outcome });
        self.give_turn_to(self.mover);
        let next = Game::new(self.game.rules(), pig::next_starter(&self.game));
        self.give_turn_to(next.turn());
        self.progress = Progress::Between;
        self.header = None;
        self.human_may_pass = false;
    }

    fn play(&mut self, action: Move) {
        let Ok(event) = self.game.play(action) else { return };
        self.observations.push(Observation::Played(event));
        self.game = event.after;
        if event.ends_turn() {
            self.give_turn_to(self.mover.other());
        }
        if let Follow::Mistake(mistake) = self.follow {
            let error = mistake.score_errors(&event)[self.mover];
            self.set_score(self.mover, f64::from(self.game.score(self.mover)) + error);
        }
    }

    /// Returns the player whom the current header names, or else the one whose turn it is.
    fn announced_mover(&self) -> Seat {
        self.header.map_or(self.game.turn(), |header| header.seat)
    }

    fn is_choosing(&self) -> bool {
        self.game.phase() == Phase::Choosing
    }

    fn give_turn_to(&mut self, seat: Seat) {
        self.game = Game::at_unchecked(self.game.rules(), self.game.scores(), seat);
    }

    fn broke(&mut self, rule: Rule) {
        self.observations.push(Observation::Broke { rule, at: self.at, game: self.game });
    }
}

/// Returns the result if the game should end at these scores, between two turns.
pub fn outcome(game: &Game) -> Option<Outcome> {
    match (game.kind(), game.turn()) {
        (GameKind::Pig, _) => pig::outcome(game),
        (GameKind::Bank, Seat::First) => bank::outcome_after_round(game),
        (GameKind::Bank, Seat::Second) => None,
    }
}

//! Playing a run through the engine, as a legend reads it. The dice and the cues make the moves;
//! every other number is only compared with the position.

use super::finding::Rule;
use super::legend::{Cue, Legend, Mistake, Owner, Quantity};
use super::phrase::Phrase;
use crate::engine::rules::{
    BySeat, Choice, Effect, Event, Face, Game, GameKind, Move, Outcome, Phase, Roll, Rules, Seat,
    bank, pig,
};
use crate::engine::strategy::CLASSIC_POT;

/// How many phrases ahead the end of a roll is looked for.
const LOOKAHEAD: usize = 12;

#[derive(Clone, Copy)]
pub enum Observation {
    Began {
        starter: Seat,
    },
    Played(Event),
    /// No rule forbids it, but it is a sign of a misreading.
    PromptedComputer,
    /// `at` is the index of a phrase, and `game` the position before it.
    Broke {
        rule: Rule,
        at: usize,
        game: Game,
    },
    /// `outcome` is `None` if the game ended at the wrong time.
    Finished {
        game: Game,
        outcome: Option<Outcome>,
    },
}

/// What a number should be.
#[derive(Clone, Copy)]
pub struct Expected {
    pub value: f64,
    /// Another value that is as right, such as 0 for a pot that has just been lost.
    pub or: f64,
    /// Owner number it is, and the game or turn over which it adds up.
    pub owner: Seat,
    pub period: u32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    Between,
    Playing,
    /// The game should have ended, or never started afresh, so its end cannot be judged.
    Spoiled,
}

#[derive(Clone, Copy)]
struct Header {
    seat: Seat,
    at: usize,
}

#[derive(Clone, Copy, Default)]
struct LastRoll {
    total: u32,
    ones: usize,
    stake_before: u32,
    /// What was at stake after it, or what it lost.
    stake: u32,
    /// The form that told of its bust, until something else happens.
    bust_told_by: Option<usize>,
}

pub struct Replay<'a> {
    legend: &'a Legend,
    phrases: &'a [Phrase],
    /// The phrase being heard.
    at: usize,
    /// Never over, since a program may play on.
    pub game: Game,
    pub stage: Stage,
    /// Who had the turn last, or has it now.
    pub mover: Seat,
    /// Owner turn the text has announced since.
    header: Option<Header>,
    /// The text gave the human a turn, in which they may have held at once.
    human_may_pass: bool,
    /// The other seat may be next: a new run began, or a "bust" may have been part of a greeting.
    is_order_open: bool,
    /// The dice of a roll of Bank that is not yet whole.
    dice: Vec<f64>,
    last: LastRoll,
    last_pot: u32,
    games: u32,
    /// In this game.
    pub turns: u32,
    rolls: u32,
    /// What the last phrase did.
    pub signs: Vec<Observation>,
}

impl Expected {
    pub fn allows(&self, number: f64) -> bool {
        number == self.value || number == self.or
    }
}

impl<'a> Replay<'a> {
    pub fn new(rules: Rules, legend: &'a Legend, phrases: &'a [Phrase]) -> Replay<'a> {
        Replay {
            legend,
            phrases,
            at: 0,
            game: Game::new(rules, Seat::First),
            stage: Stage::Between,
            mover: Seat::First,
            header: None,
            human_may_pass: false,
            is_order_open: false,
            dice: Vec::new(),
            last: LastRoll::default(),
            last_pot: 0,
            games: 0,
            turns: 0,
            rolls: 0,
            signs: Vec::new(),
        }
    }

    pub fn step(&mut self, at: usize) {
        self.at = at;
        self.signs.clear();
        let phrase = &self.phrases[at];
        let meaning = self.legend.meanings[phrase.form];
        match meaning.cue {
            Cue::Nothing | Cue::Pause => {}
            Cue::Turn(seat) => self.announce(seat),
            Cue::EndOfTurn => self.end_turn(),
            Cue::EndOfRound => self.end_round(),
            Cue::Bust(seat) => self.bust(seat),
            Cue::Ones(count) => self.check_ones(count),
            Cue::Chose(choice) => self.choose(choice),
            Cue::Prompt => self.prompt(),
            Cue::GameOver | Cue::PlayAgain => self.end_game(),
            Cue::Farewell => self.is_order_open |= self.stage == Stage::Between,
        }
        if meaning.cue == Cue::PlayAgain {
            self.is_order_open = false;
        }
        if let (Quantity::Die, Some(die)) = (meaning.quantity, phrase.number) {
            self.dice.push(die);
            if self.dice.len() == self.game.kind().dice() {
                self.roll();
            }
        } else if meaning.cue != Cue::Nothing && !self.dice.is_empty() {
            self.dice.clear();
            self.broke(Rule::NotUnderstood);
        }
    }

    pub fn finish(&mut self) {
        self.signs.clear();
        let can_end = self.game.kind() == GameKind::Bank || pig::reaches_goal(&self.game);
        if self.game.phase() == Phase::Choosing && can_end {
            self.end_turn();
        }
        if self.stage == Stage::Playing && self.outcome().is_some() {
            self.end_game();
        } else if self.stage != Stage::Between && self.rolls > 0 {
            self.broke(Rule::CutShort);
        }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        match (self.game.kind(), self.game.turn()) {
            (GameKind::Pig, _) => pig::outcome(&self.game),
            (GameKind::Bank, Seat::First) => bank::outcome_after_round(&self.game),
            (GameKind::Bank, Seat::Second) => None,
        }
    }

    pub fn expected(&self, quantity: Quantity) -> Expected {
        let game = &self.game;
        let mover = self.header.map_or(self.mover, |header| header.seat);
        let owner = match quantity {
            Quantity::Score(owner) | Quantity::ScoreWithStake(owner) | Quantity::Needed(owner) => {
                match owner {
                    Owner::Seat(seat) => seat,
                    Owner::Mover => mover,
                    Owner::Opponent => mover.other(),
                }
            }
            Quantity::RoundPlayed | Quantity::RoundInPlay => Seat::First,
            _ => mover,
        };
        let is_open = game.phase() == Phase::Choosing;
        let is_between = self.stage == Stage::Between;
        let score = game.score(owner);
        let held = score + if owner == game.turn() { game.stake() } else { 0 };
        let lead = game.score(Seat::First).abs_diff(game.score(Seat::Second));
        let needed = |score: u32| game.goal().saturating_sub(score);
        let last = self.last;
        let [value, or] = match quantity {
            Quantity::Nothing | Quantity::Unknown | Quantity::Die => [0; 2],
            Quantity::DieAgain => [last.total; 2],
            Quantity::Stake if is_open => [game.stake(); 2],
            Quantity::Stake => [last.stake, 0],
            Quantity::StakeBeforeRoll => [last.stake_before; 2],
            Quantity::Score(_) | Quantity::ScoreWithStake(_) if is_between => [score, 0],
            Quantity::Score(_) => [score, held],
            Quantity::ScoreWithStake(_) => [held, score],
            Quantity::ScoreBeforeRoll => [score + last.stake_before; 2],
            Quantity::Needed(_) if is_between => [needed(score), game.goal()],
            Quantity::Needed(_) => [needed(score), needed(held)],
            Quantity::Lead => [lead, if is_between { 0 } else { lead }],
            Quantity::RoundPlayed => [self.turns.div_ceil(2); 2],
            Quantity::RoundInPlay if is_between => [1; 2],
            Quantity::RoundInPlay => [(self.turns - u32::from(is_open)) / 2 + 1; 2],
        };
        let period = match quantity {
            Quantity::Stake | Quantity::StakeBeforeRoll => self.games << 16 | self.turns,
            Quantity::DieAgain | Quantity::Lead => self.at as u32,
            _ => self.games,
        };
        Expected { value: value.into(), or: or.into(), owner, period }
    }

    /// Whether a pot has taken in the 1 just rolled, which is harmless until the turn goes on.
    pub fn adds_the_one(&self, pot: f64) -> bool {
        let is_bust = self.game.kind() == GameKind::Pig && self.last.bust_told_by.is_some();
        is_bust && pot == f64::from(self.last.stake + 1)
    }

    /// The next thing that happens after this phrase. A roll counts as `Cue::Nothing`.
    pub fn next_cue(&self) -> Option<Cue> {
        self.cue_after_remarks(|cue| matches!(cue, Cue::Nothing | Cue::Pause | Cue::Farewell))
    }

    fn cue_after_remarks(&self, is_remark: fn(Cue) -> bool) -> Option<Cue> {
        let ahead = self.phrases[self.at + 1..].iter().take(LOOKAHEAD);
        ahead.map(|phrase| self.legend.meanings[phrase.form]).find_map(|meaning| {
            (meaning.quantity == Quantity::Die || !is_remark(meaning.cue)).then_some(meaning.cue)
        })
    }

    /// Follows the program's own figure, so that one slip does not spoil the rest.
    pub fn adopt_score(&mut self, seat: Seat, score: u32) {
        let mut scores = self.game.scores();
        scores[seat] = score;
        let start = Game::at_unchecked(self.game.rules(), scores, self.game.turn());
        let is_open = self.game.phase() == Phase::Choosing;
        self.game = if is_open { start.with_stake_unchecked(self.game.stake()) } else { start };
    }

    pub fn adopt_stake(&mut self, stake: u32) {
        if self.game.phase() == Phase::Choosing {
            self.game = self.game.with_stake_unchecked(stake);
            self.last.stake = stake;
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
            self.last.bust_told_by = None;
        }
        // A line of scores is no sign of a turn where the prompt would have shown one.
        let is_offer = self.phrases[self.at].number.is_none() || !self.legend.has(Cue::Prompt);
        self.human_may_pass |= is_offer && seat == Seat::First && self.game.turn() == seat;
        if self.header.is_none_or(|header| header.seat != seat) {
            self.header = Some(Header { seat, at: self.at });
        }
    }

    /// Some programs of Pig ask before the first roll too.
    fn prompt(&mut self) {
        let next = self.header.map_or(self.game.turn(), |header| header.seat);
        let is_due = self.game.kind() == GameKind::Pig && self.game.phase() == Phase::Starting;
        if is_due && next == Seat::First {
            self.start_turn();
            self.game = self.game.with_stake_unchecked(0);
        } else if self.game.kind() == GameKind::Pig
            && self.game.phase() == Phase::Choosing
            && next == Seat::Second
        {
            self.signs.push(Observation::PromptedComputer);
        }
    }

    fn start_turn(&mut self) {
        if self.stage == Stage::Between {
            if self.legend.slip != Some(Mistake::ScoresCarryOver) {
                self.game = Game::new(self.game.rules(), self.game.turn());
            }
            self.last_pot = 0;
            self.stage = Stage::Playing;
            self.games += 1;
            self.turns = 0;
            self.rolls = 0;
            self.signs.push(Observation::Began { starter: self.game.turn() });
        } else if self.stage == Stage::Playing && self.outcome().is_some() {
            self.broke(Rule::PlaysOn);
            self.stage = Stage::Spoiled;
        }
        if let Some(Header { seat, at }) =
            self.header.take().filter(|it| it.seat != self.game.turn())
        {
            let has_passed = self.game.kind() == GameKind::Pig && self.human_may_pass;
            if !has_passed && !self.is_order_open {
                let rule = if self.turns == 0 { Rule::Starter } else { Rule::TurnOrder };
                self.signs.push(Observation::Broke { rule, at, game: self.game });
            }
            self.give_turn_to(seat);
            self.turns += 1;
        }
        self.mover = self.game.turn();
        self.turns += 1;
        self.human_may_pass = false;
        self.is_order_open = false;
        self.last = LastRoll::default();
    }

    fn roll(&mut self) {
        if self.legend.goes_by_prompts && self.game.phase() == Phase::Choosing {
            self.announce(self.roller_by_prompts());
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
        let is_die = |die: &f64| (1.0..=6.0).contains(die) && die.fract() == 0.0;
        if !self.dice.iter().all(is_die) {
            self.broke(Rule::Die);
        }
        // The engine takes no wrong die, so a 2 stands in for it, and the stake is put right after.
        let face = |die: f64| Face::with_pips(die as u32).unwrap_or(Face::nth(1));
        let roll = match self.dice[..] {
            [a, b, c] => Roll::Three([a, b, c].map(face)),
            _ => Roll::One(face(self.dice[0])),
        };
        let total: u32 = self.dice.drain(..).map(|die| die as u32).sum();
        let ones = roll.faces().iter().filter(|face| face.is_one()).count();
        let mut before = self.game;
        if self.legend.slip == Some(Mistake::PotCarriesOver) && before.stake() == 0 {
            before = before.with_stake_unchecked(self.last_pot);
        }
        let stake =
            before.stake() + if ones > 0 && before.kind() == GameKind::Pig { 0 } else { total };
        let bust_told_by = (ones > 0).then_some(self.phrases[self.at].form);
        self.last = LastRoll { total, ones, stake_before: before.stake(), stake, bust_told_by };
        self.rolls += 1;
        self.play(Move::Roll(roll));
        if ones == 0 {
            // Even a pot that wins stays on offer, since a program may go on asking.
            self.game = before.with_stake_unchecked(stake.min(u32::from(u16::MAX)));
        } else if self.legend.slip == Some(Mistake::BustKeepsPot) {
            self.adopt_score(self.mover, before.score(self.mover) + stake);
        } else if self.legend.slip == Some(Mistake::BustWipesScore) {
            self.adopt_score(self.mover, 0);
        }
        self.last_pot = self.game.stake();
    }

    /// A safe roll of the human's is followed by a prompt, and a lost turn by the computer's roll.
    fn roller_by_prompts(&self) -> Seat {
        let after = self.game.with_stake_unchecked(self.game.stake() + self.dice[0] as u32);
        let wins = self.game.kind() == GameKind::Pig && pig::reaches_goal(&after);
        let is_remark =
            |cue: Cue| matches!(cue, Cue::Nothing | Cue::Pause | Cue::Ones(_) | Cue::Bust(_));
        match self.cue_after_remarks(is_remark) {
            None => self.game.turn(),
            Some(Cue::Prompt) => Seat::First,
            Some(Cue::Nothing) if self.dice.contains(&1.0) => self.game.turn(),
            Some(Cue::EndOfTurn | Cue::GameOver) if wins && !self.dice.contains(&1.0) => {
                self.game.turn()
            }
            Some(_) => Seat::Second,
        }
    }

    fn bust(&mut self, seat: Option<Seat>) {
        let is_retold = self.last.bust_told_by.is_some_and(|it| it != self.phrases[self.at].form);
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
        if self.stage == Stage::Between || self.last.ones == count {
            return;
        }
        self.broke(Rule::Ones);
        if self.game.phase() == Phase::Choosing {
            self.give_turn_to(self.mover.other());
        }
    }

    fn choose(&mut self, choice: Choice) {
        if self.game.phase() != Phase::Choosing {
            if choice == Choice::Keep && self.last.bust_told_by.is_some() {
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
                    self.broke(Rule::ComputerHoldsEarly)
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
        self.last.bust_told_by = None;
    }

    fn end_round(&mut self) {
        self.end_turn();
        if self.stage != Stage::Between && self.game.turn() == Seat::Second {
            let is_last = self.game.score(Seat::First) >= self.game.goal();
            self.broke(if is_last { Rule::StopsEarly } else { Rule::TurnOrder });
            self.give_turn_to(Seat::First);
            self.turns += 1;
        }
    }

    fn end_game(&mut self) {
        if self.stage == Stage::Between {
            return;
        }
        self.end_turn();
        let outcome = self.outcome().filter(|_| self.stage == Stage::Playing);
        if self.stage == Stage::Playing && outcome.is_none() {
            self.broke(Rule::StopsEarly);
        }
        self.signs.push(Observation::Finished { game: self.game, outcome });
        let last_turn = Game::at_unchecked(self.game.rules(), BySeat::default(), self.mover);
        let next = Game::new(self.game.rules(), pig::next_starter(&last_turn));
        self.give_turn_to(next.turn());
        self.stage = Stage::Between;
        self.header = None;
        self.human_may_pass = false;
    }

    fn play(&mut self, action: Move) {
        let Ok(event) = self.game.play(action) else { return };
        self.signs.push(Observation::Played(event));
        self.game = event.after;
        if !matches!(event.effect, Effect::Offered | Effect::Declined) {
            self.give_turn_to(self.mover.other());
        }
    }

    fn give_turn_to(&mut self, seat: Seat) {
        self.game = Game::at_unchecked(self.game.rules(), self.game.scores(), seat);
    }

    fn broke(&mut self, rule: Rule) {
        self.signs.push(Observation::Broke { rule, at: self.at, game: self.game });
    }
}

//! The one strict replay that gives the verdict. After a fault, or anything not understood, it
//! judges nothing more until the program has told its scores again.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::coverage::Case;
use super::finding::{Class, Finding, Rule};
use super::legend::{Cue, Legend, Quantity, result_words};
use super::phrase::Run;
use super::replay::{Expected, Observation, Replay, Stage};
use super::report::Report;
use crate::engine::rules::{BySeat, Game, GameKind, Outcome, Seat};
use crate::engine::transcript::seat_name;

const NO_SCORES: &str = "human 0, computer 0";

struct Judge<'a> {
    legend: &'a Legend,
    run: &'a Run,
    report: &'a mut Report,
    replay: Replay<'a>,
    /// The scores that a slip has left unknown.
    is_lost: BySeat<bool>,
    /// A phrase that may have been misread, since the scores last came out right.
    doubt: Option<usize>,
    /// Rounds are compared by their changes.
    round_error: f64,
    /// Of this game's rolls.
    fingerprint: DefaultHasher,
    /// The last game, until the scores of the next have shown that it was left behind.
    last_game: Option<LastGame>,
}

struct LastGame {
    game: Game,
    /// Its result, if that is certain and no winner line has been held against it yet.
    unclaimed: Option<Outcome>,
    is_rematch_offered: bool,
    /// The winner's score has since been shown as 0.
    is_cleared: bool,
    /// Where one of its scores was shown after that offer.
    stale_score: Option<usize>,
}

pub fn judge(legend: &Legend, run: &Run, report: &mut Report) {
    let replay = Replay::new(report.rules, legend, &run.phrases);
    let mut judge = Judge {
        legend,
        run,
        report,
        replay,
        is_lost: BySeat::default(),
        doubt: None,
        round_error: 0.0,
        fingerprint: DefaultHasher::new(),
        last_game: None,
    };
    for at in 0..run.phrases.len() {
        judge.step(at);
    }
    judge.replay.finish();
    judge.follow_signs();
    if judge.last_game.is_none() && judge.replay.stage == Stage::Between {
        let got = run.text.trim().lines().next().unwrap_or("nothing");
        judge.report.add(Rule::NoGame, || Finding::of_file(Rule::NoGame, &run.name, "a roll", got));
    }
}

impl Judge<'_> {
    fn step(&mut self, at: usize) {
        let phrase = &self.run.phrases[at];
        let meaning = self.legend.meanings[phrase.form];
        // A rare remark in a game of Pig may be a bust in words unknown.
        let may_matter = meaning.cue != Cue::Nothing || self.replay.game.kind() == GameKind::Pig;
        if !meaning.is_sure && may_matter && self.replay.stage != Stage::Between {
            self.doubt = self.doubt.or(Some(at));
        }
        self.replay.step(at);
        self.follow_signs();
        if let Some(claim) = meaning.claim {
            self.check_winner(claim, at);
        }
        if meaning.cue == Cue::PlayAgain {
            self.offer_rematch();
        }
        if let Some(number) = phrase.number {
            self.check_number(meaning.quantity, number, at);
        }
    }

    fn follow_signs(&mut self) {
        for index in 0..self.replay.signs.len() {
            match self.replay.signs[index] {
                Observation::Began { starter } => self.begin(starter),
                Observation::PromptedComputer => {}
                Observation::Played(event) => {
                    event.after.hash(&mut self.fingerprint);
                    for face in event.roll().iter().flat_map(|roll| roll.faces()) {
                        face.pips().hash(&mut self.fingerprint);
                    }
                    self.report.coverage.add_dice(&event);
                    if self.is_certain() {
                        self.report.coverage.add_event(&event);
                    }
                }
                Observation::Broke { rule, at, game } => {
                    self.find(rule, at, &expectation(rule, &game))
                }
                Observation::Finished { game, outcome } => self.finish(game, outcome),
            }
        }
    }

    fn begin(&mut self, starter: Seat) {
        self.is_lost = BySeat::default();
        self.round_error = 0.0;
        self.fingerprint = DefaultHasher::new();
        let Some(last_game) = &self.last_game else { return };
        if let Some(at) = last_game.stale_score {
            self.not_reset(at);
        } else {
            self.report.coverage.add(Case::RematchAfter(starter.other()));
        }
    }

    fn finish(&mut self, game: Game, outcome: Option<Outcome>) {
        let outcome = outcome.filter(|_| self.is_certain());
        self.report.coverage.add_game(self.fingerprint.finish(), &game, outcome);
        self.last_game = Some(LastGame {
            game,
            unclaimed: outcome,
            is_rematch_offered: false,
            is_cleared: false,
            stale_score: None,
        });
    }

    fn check_winner(&mut self, claim: Outcome, at: usize) {
        let outcome = self.last_game.as_mut().and_then(|last_game| last_game.unclaimed.take());
        if let Some(outcome) = outcome.filter(|&outcome| outcome != claim) {
            let scores = scores(&self.replay.game);
            self.find(Rule::Winner, at, &format!("{}, at {scores}", result_words(outcome)));
        }
    }

    /// A program that keeps its scores may skip the next game, and go straight to the offer again.
    fn offer_rematch(&mut self) {
        let Some(last_game) = &mut self.last_game else { return };
        last_game.is_rematch_offered = true;
        if let Some(at) = last_game.stale_score.take() {
            let finding = || Finding::at(Rule::NoReset, self.run, at, NO_SCORES);
            self.report.skipped_game.get_or_insert_with(finding);
        }
    }

    fn not_reset(&mut self, at: usize) {
        // A program that offers no rematch has simply gone on after its winner line.
        if self.legend.has(Cue::PlayAgain) {
            self.find(Rule::NoReset, at, NO_SCORES);
        } else {
            self.find(Rule::PlaysOn, at, "nothing after the end of the game");
        }
        self.replay.stage = Stage::Spoiled;
    }

    fn check_number(&mut self, quantity: Quantity, number: f64, at: usize) {
        let expected = self.replay.expected(quantity);
        let is_between = self.replay.stage == Stage::Between;
        match quantity {
            Quantity::Nothing | Quantity::Die => {}
            Quantity::Score(_) | Quantity::ScoreWithStake(_) => {
                self.check_score(expected, number, at)
            }
            Quantity::RoundPlayed | Quantity::RoundInPlay => {
                let right = expected.value + self.round_error;
                if number != right && !expected.allows(number) {
                    self.find(Rule::Round, at, &format!("round {right}"));
                }
                self.round_error = number - expected.value;
            }
            // It may have been a first die.
            Quantity::Unknown if is_between => self.doubt = self.doubt.or(Some(at)),
            _ if is_between => {}
            Quantity::Unknown => {
                self.find(Rule::NotUnderstood, at, "a number that follows from the dice")
            }
            _ if expected.allows(number) => {}
            Quantity::Stake if self.replay.adds_the_one(number) => {
                if matches!(self.replay.next_cue(), Some(Cue::Prompt | Cue::GameOver)) {
                    self.find(Rule::Ones, at, "a bust");
                }
            }
            Quantity::Stake => {
                let kind = self.replay.game.kind();
                let rule = if kind == GameKind::Pig { Rule::Pot } else { Rule::Sum };
                self.find(rule, at, &format!("a {} of {}", kind.stake_name(), expected.value));
                self.replay.adopt_stake(number as u32);
            }
            // These are extras, and the program's own pot or score is the place to accuse.
            Quantity::DieAgain
            | Quantity::StakeBeforeRoll
            | Quantity::ScoreBeforeRoll
            | Quantity::Needed(_)
            | Quantity::Lead => {
                if self.is_certain() && number >= 0.0 {
                    self.add(Rule::NotUnderstood, at, &expected.value.to_string());
                }
            }
        }
    }

    fn check_score(&mut self, expected: Expected, number: f64, at: usize) {
        let seat = expected.owner;
        let game = self.replay.game;
        let is_between = self.replay.stage == Stage::Between;
        let is_right = expected.allows(number);
        if let Some(last_game) =
            self.last_game.as_mut().filter(|it| is_between && it.is_rematch_offered)
        {
            let is_cleared = number == 0.0 && game.score(seat) >= game.goal();
            last_game.is_cleared |= is_cleared;
            let is_same_line = |stale: usize| at - stale == 1;
            last_game.stale_score = match last_game.stale_score {
                Some(stale) if is_cleared && !is_same_line(stale) => None,
                stale => stale.or((number != 0.0).then_some(at)),
            };
            return;
        }
        if !is_right && !self.is_lost[seat] {
            let old = self
                .last_game
                .as_ref()
                .filter(|it| !it.is_cleared)
                .map_or(0, |last_game| last_game.game.score(seat));
            let is_kept = !is_between && old > 0 && expected.allows(number - f64::from(old));
            if is_kept && self.replay.turns <= 2 {
                self.not_reset(at);
            } else {
                self.find(Rule::Score, at, &scores(&game));
            }
        }
        if is_right && seat == self.replay.mover {
            self.doubt = None;
        }
        // A fraction or a negative number cannot be followed.
        self.is_lost[seat] = number != f64::from(number as u32);
        if !is_right {
            let stake = expected.value - f64::from(game.score(seat));
            self.replay.adopt_score(seat, (number - stake) as u32);
        }
    }

    fn is_certain(&self) -> bool {
        self.is_lost == BySeat::default()
    }

    fn find(&mut self, rule: Rule, at: usize, expected: &str) {
        if rule.needs_history() && rule != Rule::Score && !self.is_certain() {
            return;
        }
        match self.doubt.filter(|_| rule.needs_history()) {
            Some(doubt) => self.add(Rule::NotUnderstood, doubt, "words that show what happened"),
            None => self.add(rule, at, expected),
        }
        if rule.class() != Class::Note {
            self.is_lost = BySeat { first: true, second: true };
            self.doubt = None;
        }
    }

    fn add(&mut self, rule: Rule, at: usize, expected: &str) {
        self.report.add(rule, || Finding::at(rule, self.run, at, expected));
    }
}

/// What should have come in this position, for a rule that the replay found broken.
fn expectation(rule: Rule, game: &Game) -> String {
    match rule {
        Rule::Die => "dice from 1 to 6".into(),
        Rule::Ones => "what the rules say for the dice shown".into(),
        Rule::Starter | Rule::TurnOrder => format!("a roll by the {}", seat_name(game.turn())),
        Rule::ComputerRollsOn => format!("a hold, since its pot was {}", game.stake()),
        Rule::ComputerHoldsEarly => format!("another roll, since its pot was {}", game.stake()),
        Rule::RollsAtGoal => "a win at once".into(),
        Rule::PlaysOn => format!("the end of the game, at {}", scores(game)),
        Rule::StopsEarly => {
            format!("a turn for the {}, at {}", seat_name(game.turn()), scores(game))
        }
        Rule::NotUnderstood => "three dice".into(),
        _ => "the rest of the game".into(),
    }
}

fn scores(game: &Game) -> String {
    let score = |seat: Seat| format!("{} {}", seat_name(seat), game.score(seat));
    Seat::BOTH.map(score).join(", ")
}

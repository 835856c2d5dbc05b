//! Replays each run once, and records what it shows as evidence. The judge decides nothing.
//!
//! After a breach that no known mistake predicts, the scores are unknown. Nothing that depends on
//! them is recorded until the program prints them again.

mod endings;
mod numbers;

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash};
use std::mem;

use super::evidence::{Breach, Evidence, Section};
use super::finding::Finding;
use super::legend::{Cue, Legend, Meaning, Quantity};
use super::mistake::Mistake;
use super::phrase::{Form, Run};
use super::replay::{self, Follow, Observation, Replay};
use super::rule::{Class, Rule};
use crate::engine::rules::{BySeat, Event, Face, Game, GameKind, Phase, Rules, Seat};
use crate::engine::transcript::seat_name;
use endings::LastGame;
pub use endings::describe_result;
use numbers::{Score, StakeError, WrongNumber};

/// The state of judging one run.
struct Judge<'a> {
    legend: &'a Legend,
    run: &'a Run,
    run_index: usize,
    evidence: &'a mut Evidence,
    /// The index of the current phrase.
    at: usize,
    /// The index of the first phrase of the current passage.
    passage_start: usize,
    /// The index at which the next passage will start. The text between two turns belongs to both.
    next_passage_start: usize,
    /// The breaches in the current passage.
    breaches: Vec<Breach>,
    section: Section,
    current: CurrentGame,
    last_game: Option<LastGame>,
    /// Whether the run has a roll, or a number that may have been one.
    has_roll: bool,
    /// The player whose turn has been announced since the last roll.
    announced: Option<Seat>,
    /// The indices of the wrong numbers that a later line showed right.
    contradicted: HashSet<usize>,
}

/// What the judge knows about the game in progress.
#[derive(Default)]
struct CurrentGame {
    /// The player who should have started, or `None` between games.
    due_starter: Option<Seat>,
    /// Whether a turn has been announced. An unknown number after that may have been a die.
    has_header: bool,
    turns: usize,
    scores: BySeat<Score>,
    /// Whether the game did not start from 0 to 0, so that nothing more in it can be judged.
    is_spoiled: bool,
    stake_error: Option<StakeError>,
    /// For each player, the last score or stake that was shown, if it was wrong.
    wrong_numbers: BySeat<Option<WrongNumber>>,
    /// The pot that was held in the turn before this one.
    last_pot: u32,
    /// How far the program's count of rounds is off. It is reported only when it changes.
    round_error: f64,
    /// A hash of the moves, which tells one game from another.
    fingerprint: DefaultHasher,
}

/// Judges all of a program's runs.
pub fn gather(rules: Rules, legend: &Legend, forms: &[Form], runs: &[Run]) -> Evidence {
    let mut evidence = Evidence::new(legend, forms);
    evidence.dice = vec![Vec::new(); runs.len()];
    for (run_index, run) in runs.iter().enumerate() {
        let judge = Judge {
            legend,
            run,
            run_index,
            evidence: &mut evidence,
            at: 0,
            passage_start: 0,
            next_passage_start: 0,
            breaches: Vec::new(),
            section: Section::Game,
            current: CurrentGame::default(),
            last_game: None,
            has_roll: false,
            announced: None,
            contradicted: HashSet::new(),
        };
        judge.judge(Replay::new(rules, legend, &run.phrases, Follow::Program));
    }
    evidence
}

impl Judge<'_> {
    fn judge(mut self, mut replay: Replay) {
        let earlier_breaches = self.evidence.breaches.len();
        for (at, phrase) in self.run.phrases.iter().enumerate() {
            self.at = at;
            self.observe(replay.step(at));
            self.note_meaning(self.legend.of(phrase));
        }
        let is_ending = self.last_game.is_some() && self.current.turns <= 1;
        for breach in self.breaches.iter_mut().filter(|breach| breach.rule != Rule::Winner) {
            if is_ending && breach.section == Section::Game {
                breach.section = Section::Ending;
            }
        }
        self.observe(replay.finish());
        self.check_winner();
        self.end_passage();
        for breach in &mut self.evidence.breaches[earlier_breaches..] {
            breach.is_contradicted = self.contradicted.contains(&breach.at);
        }
        if self.run.is_truncated {
            self.add_for_file(Rule::CutShort, "a shorter text", "it is too long to read");
        } else if !self.has_roll {
            let first_line = self.run.text.trim().lines().next();
            self.add_for_file(Rule::NoGame, "a roll", first_line.unwrap_or("no text"));
        }
    }

    /// Notes what the current phrase says, apart from the moves that the replay finds in it.
    fn note_meaning(&mut self, meaning: Meaning) {
        if let Some(claim) = meaning.claim {
            self.note_claim(claim);
        }
        let is_stated = meaning.confidence.is_stated();
        match meaning.cue {
            Cue::PlayAgain => self.note_offer(),
            Cue::Turn(seat) => {
                self.current.has_header = true;
                self.announced = Some(seat);
                self.evidence.players[seat].was_announced |= is_stated;
            }
            _ => {}
        }
        let is_of_turn =
            meaning.quantity == Quantity::Die || matches!(meaning.cue, Cue::Turn(_) | Cue::Prompt);
        self.evidence.has_words_of_a_turn |= is_of_turn && is_stated;
    }

    fn observe(&mut self, observations: &[Observation]) {
        for observation in observations {
            match *observation {
                Observation::GameStarted { due } => self.start_game(due),
                Observation::TurnStarted(seat) => self.start_turn(seat),
                Observation::Played(event) => self.play(&event),
                Observation::PromptedComputer => self.section = Section::PromptedComputer,
                Observation::Broke { rule, at, game } => self.broke(rule, at, &game),
                Observation::Number { number, expected, game } => {
                    self.check_number(number, expected, &game);
                }
                Observation::GameEnded { game, outcome } => self.end_game(game, outcome),
            }
        }
    }

    fn start_turn(&mut self, seat: Seat) {
        self.evidence.players[seat].turns += 1;
        self.current.turns += 1;
        self.section = Section::Game;
        if self.current.turns == 1 && self.current.due_starter == Some(seat) {
            self.evidence.test(Mistake::WrongStarter, seat, false);
        }
        let is_settled = |seat: Seat| self.current.scores[seat].is_settled();
        if self.current.turns > 1 && Seat::BOTH.into_iter().all(is_settled) {
            self.end_passage();
        }
    }

    fn play(&mut self, event: &Event) {
        event.after.hash(&mut self.current.fingerprint);
        self.evidence.coverage.add_event(event);
        self.predict_numbers(event);
        let Some(roll) = event.roll() else { return };
        for face in roll.faces() {
            face.pips().hash(&mut self.current.fingerprint);
        }
        self.next_passage_start = self.at + 1;
        self.has_roll = true;
        self.announced = None;
        let meaning = self.legend.of(&self.run.phrases[self.at]);
        let ones = roll.faces().iter().filter(|face| face.is_one()).count();
        // A die that is only inferred from the numbers does not prove that the player's dice are
        // shown.
        let states_bust = matches!(meaning.cue, Cue::Bust(_)) && meaning.confidence.is_stated();
        let printed = match meaning.quantity {
            Quantity::Die => self.last_dice(event.before.kind()),
            _ => Vec::from_iter(states_bust.then_some(1.0)),
        };
        self.evidence.dice[self.run_index].extend(printed.iter().rev().map(|&die| die as u32));
        let player = &mut self.evidence.players[event.seat()];
        if meaning.quantity == Quantity::Die || states_bust {
            player.dice += roll.faces().len();
            player.ones += ones;
        } else {
            player.inferred_ones += ones;
        }
        if is_owed_last_turn(&event.before) {
            self.evidence.test(Mistake::NoLastTurn, Seat::Second, false);
        }
    }

    fn broke(&mut self, rule: Rule, at: usize, game: &Game) {
        if rule.class() != Class::Fault {
            return self.add(rule, at, &expectation(rule, game));
        }
        if rule == Rule::PlaysOn {
            self.evidence.coverage.add_ending(game, replay::outcome(game));
        }
        let is_starter_unknown = self.last_game.as_ref().is_some_and(|last| last.was_irregular);
        let is_unknown = !self.are_scores_known() || (rule == Rule::Starter && is_starter_unknown);
        if rule != Rule::Die && is_unknown {
            return;
        }
        let mistake = match rule {
            Rule::Die if self.shows_0_or_7(game.kind()) => Some(Mistake::DieOffByOne),
            Rule::ComputerHoldsEarly | Rule::ComputerRollsOn => Some(Mistake::WrongLimit),
            Rule::Starter => Some(Mistake::WrongStarter),
            Rule::StopsEarly if is_owed_last_turn(game) => Some(Mistake::NoLastTurn),
            Rule::PlaysOn if is_at_goal(game) => Some(Mistake::MustPassGoal),
            _ => None,
        };
        let seat = if rule == Rule::PlaysOn { leader(game) } else { game.turn() };
        let mistake = mistake.and_then(|mistake| self.evidence.test(mistake, seat, true));
        let breach = self.breach(rule, at, seat, expectation(rule, game));
        let may_lack_die = rule == Rule::StopsEarly && self.may_lack_winning_die(game);
        self.add_breach(Breach { mistakes: Vec::from_iter(mistake), ..breach });
        if may_lack_die {
            let early_ends = [Rule::StopsEarly, Rule::ComputerHoldsEarly];
            for breach in
                self.breaches.iter_mut().filter(|breach| early_ends.contains(&breach.rule))
            {
                breach.section = Section::Ending;
            }
        }
    }

    /// Returns true if one more die could have won this game of Pig, and no score shown since the
    /// last turn says otherwise.
    fn may_lack_winning_die(&self, game: &Game) -> bool {
        let could_win = |seat: Seat| {
            let is_open = !self.current.scores[seat].is_settled() || self.announced == Some(seat);
            is_open && game.score(seat) + Face::MAX_PIPS >= game.goal()
        };
        game.kind() == GameKind::Pig && Seat::BOTH.into_iter().any(could_win)
    }

    fn shows_0_or_7(&self, kind: GameKind) -> bool {
        self.last_dice(kind).iter().any(|die| matches!(die, 0.0 | 7.0))
    }

    /// Returns the dice of the latest roll as they were printed, the last one first.
    fn last_dice(&self, kind: GameKind) -> Vec<f64> {
        let phrases = self.run.phrases[..=self.at].iter().rev();
        let dice = phrases.filter(|phrase| self.legend.of(phrase).quantity == Quantity::Die);
        dice.take(kind.dice()).filter_map(|die| die.number).collect()
    }

    fn are_scores_known(&self) -> bool {
        let is_known = |seat: Seat| !self.current.scores[seat].is_unknown;
        Seat::BOTH.into_iter().all(is_known) && !self.current.is_spoiled
    }

    fn forget_scores(&mut self) {
        for seat in Seat::BOTH {
            self.current.scores[seat].is_unknown = true;
        }
    }

    /// Returns a breach with no history, and with no mistake to explain it.
    fn breach(&self, rule: Rule, at: usize, seat: Seat, expected: String) -> Breach {
        Breach {
            rule,
            run: self.run_index,
            at,
            seat,
            expected,
            history: None,
            mistakes: Vec::new(),
            form: self.run.phrases[at].form,
            forms: Vec::new(),
            section: self.section,
            is_contradicted: false,
        }
    }

    fn add_breach(&mut self, breach: Breach) {
        if breach.mistakes.is_empty() {
            self.forget_scores();
        }
        match self.breaches.iter_mut().find(|earlier| earlier.rule == breach.rule) {
            // A mistake explains a passage only if it explains all of the rule's breaches there.
            Some(earlier) if breach.mistakes.is_empty() => earlier.mistakes.clear(),
            Some(_) => {}
            None => self.breaches.push(breach),
        }
    }

    /// Adds a note, or a place that could not be read.
    fn add(&mut self, rule: Rule, at: usize, expected: &str) {
        if rule == Rule::NotUnderstood {
            self.evidence.forms[self.run.phrases[at].form].not_understood += 1;
            self.has_roll = true;
            self.forget_scores();
        }
        self.evidence.findings.add(rule, || Finding::at(rule, self.run, at, expected));
    }

    fn add_for_file(&mut self, rule: Rule, expected: &str, got: &str) {
        self.evidence.findings.add(rule, || Finding::of_file(rule, &self.run.name, expected, got));
    }

    /// Ends the passage at the current phrase, and hands its breaches to the evidence.
    fn end_passage(&mut self) {
        let phrases = self.run.phrases.get(self.passage_start..=self.at).unwrap_or_default();
        let mut forms: Vec<usize> = phrases.iter().map(|phrase| phrase.form).collect();
        forms.sort_unstable();
        forms.dedup();
        self.evidence.add_passage(&forms, mem::take(&mut self.breaches));
        self.passage_start = mem::replace(&mut self.next_passage_start, self.at).min(self.at);
    }
}

/// Returns true if the human has reached the goal in Bank, and the computer's turn is due.
fn is_owed_last_turn(game: &Game) -> bool {
    game.kind() == GameKind::Bank
        && game.turn() == Seat::Second
        && game.phase() == Phase::Starting
        && game.score(Seat::First) >= game.goal()
}

fn leader(game: &Game) -> Seat {
    if game.score(Seat::First) >= game.score(Seat::Second) { Seat::First } else { Seat::Second }
}

/// Returns true if the higher score is exactly the goal.
fn is_at_goal(game: &Game) -> bool {
    game.score(leader(game)) == game.goal()
}

/// Returns what should have come in this position, for a rule that the replay found broken.
fn expectation(rule: Rule, game: &Game) -> String {
    let player = seat_name(game.turn());
    match rule {
        Rule::Die => "dice from 1 to 6".into(),
        Rule::Ones => "what the rules say for the dice shown".into(),
        Rule::Starter | Rule::TurnOrder => format!("a roll by the {player}"),
        Rule::ComputerRollsOn => format!("a hold, since its pot was {}", game.stake()),
        Rule::ComputerHoldsEarly => format!("another roll, since its pot was {}", game.stake()),
        Rule::RollsAtGoal => "a win at once".into(),
        Rule::PlaysOn => format!("the end of the game, at {}", describe_scores(game)),
        Rule::StopsEarly => format!("a turn for the {player}, at {}", describe_scores(game)),
        Rule::NotUnderstood => "three dice".into(),
        _ => "the rest of the game".into(),
    }
}

fn describe_scores(game: &Game) -> String {
    Seat::BOTH.map(|seat| format!("{} {}", seat_name(seat), game.score(seat))).join(", ")
}

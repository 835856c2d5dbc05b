//! What the coach says about one position: the verdict, the rule behind it, and the chances.

use super::numbers::{MIN_MISTAKE_COST, percent, percent_to, scores};
use super::threshold::{Band, Threshold};
use crate::engine::players::PlayerName;
use crate::engine::rules::{Choice, Game, GameKind};
use crate::engine::solver::{Advice, Solution};

/// The coach's sentences for a player who has a choice to make. Every screen and report uses them.
pub struct Explanation {
    pub threshold: Threshold,
    /// The better choice, such as "Hold."
    pub verdict: &'static str,
    /// Why a large pot is rolled on, such as "holding would leave you 3 short".
    reason: Option<String>,
    /// The stakes at which it is better, such as "At 7–40, hold at 25 or more."
    pub rule: String,
    /// The chance to win after each choice, with the better one first.
    pub chances: String,
    /// What a 1 would leave in Pig, or that the choice hardly matters.
    pub remark: Option<String>,
}

impl Explanation {
    /// Returns `None` if the position has no choice.
    pub fn new(game: &Game, solution: &Solution, mover: PlayerName) -> Option<Explanation> {
        let advice = solution.advice(game, game.turn())?;
        let threshold = Threshold::new(game, solution);
        let band = threshold.bands.iter().find(|band| band.stakes.contains(&game.stake()))?;
        let remark = if advice.gap() < MIN_MISTAKE_COST {
            Some("It hardly matters.".into())
        } else {
            chance_after_a_one(game, solution).map(|chance| {
                format!("A 1 would leave {} {}.", mover.in_sentence(), percent(chance))
            })
        };
        let keeps_below = threshold.keep_ranges().any(|range| *range.end() < game.stake());
        let rolls_again = advice.best == Choice::Roll && keeps_below;
        let is_last_band = band.stakes.end() == game.possible_stakes().end();
        let is_near_goal = rolls_again && is_last_band && game.kind() == GameKind::Pig;
        Some(Explanation {
            verdict: match (advice.best, game.kind()) {
                (Choice::Roll, _) => "Roll.",
                (Choice::Keep, GameKind::Pig) => "Hold.",
                (Choice::Keep, GameKind::Bank) => "Bank.",
            },
            reason: is_near_goal.then(|| distance_to_goal(game, mover)),
            rule: if rolls_again { keep_only(&threshold) } else { rule(game, band) },
            chances: chances(&advice, game.kind()),
            remark,
            threshold,
        })
    }

    /// Returns the verdict, with its reason if it has one.
    pub fn full_verdict(&self) -> String {
        match &self.reason {
            Some(reason) => format!("{}: {reason}.", self.verdict.trim_end_matches('.')),
            None => self.verdict.into(),
        }
    }

    /// Returns the verdict and the rule.
    pub fn headline(&self) -> String {
        format!("{} {}", self.full_verdict(), self.rule)
    }

    /// Returns the chances and the remark on them.
    pub fn figures(&self) -> String {
        match &self.remark {
            Some(remark) => format!("{} {remark}", self.chances),
            None => self.chances.clone(),
        }
    }

    /// Returns everything as two lines of ASCII, for text output.
    pub fn text(&self, indent: &str) -> String {
        format!("{indent}{}\n{indent}{}", self.headline(), self.figures()).replace('–', "-")
    }
}

/// Returns the sentence that says what to do at the stakes of one band.
pub fn rule(game: &Game, band: &Band) -> String {
    let (first, last) = band.stakes.clone().into_inner();
    let is_lowest = first == *game.possible_stakes().start();
    let is_highest = last == *game.possible_stakes().end();
    let verb = match (band.best, game.kind()) {
        (Choice::Roll, _) => "roll on",
        (Choice::Keep, GameKind::Pig) => "hold at",
        (Choice::Keep, GameKind::Bank) => "bank",
    };
    let is_opening_roll = is_lowest && band.best == Choice::Roll && game.kind() == GameKind::Pig;
    let is_hold = band.best == Choice::Keep && game.kind() == GameKind::Pig;
    let words = match (is_lowest, is_highest) {
        (_, true) if is_opening_roll => "roll until you win".into(),
        (_, false) if is_opening_roll => format!("roll until the pot is {}", last + 1),
        (true, true) => format!("{verb} any {}", game.kind().stake_name()),
        _ if first == last => format!("{verb} exactly {first}"),
        (true, false) if band.best == Choice::Roll => format!("{verb} less than {}", last + 1),
        (true, false) => format!("{verb} {last} or less"),
        (false, true) => format!("{verb} {first} or more"),
        (false, false) if is_hold => format!("hold from {first} to {last}"),
        (false, false) => format!("{verb} {first} to {last}"),
    };
    format!("At {}, {words}.", scores(game))
}

/// Returns the sentence that lists every range to keep. Above one of those, "roll on 18 or more"
/// would read as a slip for "hold".
pub fn keep_only(threshold: &Threshold) -> String {
    let ranges = threshold.keep_ranges().map(|range| match range.clone().into_inner() {
        (first, last) if first == last => format!("at {first}"),
        (first, last) => format!("from {first} to {last}"),
    });
    let verb = Choice::Keep.verb(threshold.game.kind());
    format!("At {}, {verb} only {}.", scores(&threshold.game), Vec::from_iter(ranges).join(" and "))
}

fn distance_to_goal(game: &Game, mover: PlayerName) -> String {
    let distance = game.goal().saturating_sub(game.score(game.turn()) + game.stake());
    match mover {
        PlayerName::You => format!("holding would leave you {distance} short"),
        // "Player 1 3 short" would run two numbers together.
        _ => format!("holding would leave {} short by {distance}", mover.in_sentence()),
    }
}

fn chances(advice: &Advice, kind: GameKind) -> String {
    // A second decimal is added if one choice is better but both would round to the same figure.
    let hides_the_gap =
        advice.gap() >= MIN_MISTAKE_COST && percent(advice.roll) == percent(advice.keep);
    let show = |choice: Choice| percent_to(1 + usize::from(hides_the_gap), advice.after(choice));
    let (better, worse) = match (advice.best, kind) {
        (Choice::Roll, GameKind::Pig) => ("Rolling", "holding"),
        (Choice::Roll, GameKind::Bank) => ("Rolling", "banking"),
        (Choice::Keep, GameKind::Pig) => ("Holding", "rolling"),
        (Choice::Keep, GameKind::Bank) => ("Banking", "rolling"),
    };
    format!("{better} wins {}, {worse} {}.", show(advice.best), show(advice.best.other()))
}

/// Returns the mover's chance after losing the pot, or `None` in Bank, which has no pot.
fn chance_after_a_one(game: &Game, solution: &Solution) -> Option<f64> {
    if game.kind() != GameKind::Pig {
        return None;
    }
    let after = Game::at(game.rules(), game.scores(), game.turn().other()).ok()?;
    Some(solution.chance(&after, game.turn()))
}

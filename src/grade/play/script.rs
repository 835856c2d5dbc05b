//! Games whose dice are chosen, so that they show one ending or one rare case.

use std::iter;

use super::conversation::Setup;
use super::player::{Answer, Player};
use super::run::{Run, Topic, numbers};
use crate::engine::rules::bank::MAX_SUM;
use crate::engine::rules::{BySeat, Choice, Face, Game, GameKind, Move, Phase, Roll, Rules, Seat};
use crate::grade::GradeError;

/// The sixes after a game of Pig, for a computer that rolls on to 20 although it has won.
const SPARE_SIXES: usize = 3;
/// The most offers that are answered. A program may offer again in its menu.
const MAX_OFFERS: usize = 3;
/// The final score of a player of Bank who banks 9, and then only busts.
const BANKS_ONCE: u32 = 9;
const BANK_BUST: [u32; 3] = [1, 3, 4];
/// The first turns of Pig. Both players hold and bust, and no score is also a pot of that turn.
const PIG_OPENING: [&[u32]; 6] = [&[3, 4, 6], &[6, 5, 4, 6], &[4, 1], &[5, 1], &[5, 4], &[3, 1]];

/// A game as the rules play it on chosen dice. Each turn that does not bust ends by keeping.
pub struct Script {
    pub dice: Vec<u32>,
    pub turns: Vec<Turn>,
    /// The position after the last turn.
    pub end: Game,
    /// The numbers of dice after which the human keeps.
    keeps: Vec<usize>,
}

/// The start of one turn of a script.
pub struct Turn {
    pub seat: Seat,
    /// The index of its first die.
    pub first_die: usize,
    pub scores: BySeat<u32>,
}

/// A program's run of a script.
pub struct Performance {
    pub script: Script,
    pub run: Run,
}

impl Script {
    /// Returns the scripts that reach each ending, and those that show the other rare cases.
    pub fn all(rules: Rules) -> Vec<Script> {
        let goal = rules.goal();
        if rules.kind() == GameKind::Pig {
            let endings: [[&[u32]; 2]; 2] = [[&[6; 4], &[3, 1]], [&[3, 1], &[6; 4]]];
            let turns = |ending: [&'static [u32]; 2]| {
                PIG_OPENING.into_iter().chain(ending.into_iter().cycle()).map(Vec::from)
            };
            return endings.map(|ending| Script::new(rules, turns(ending))).into();
        }
        let endings = [
            [goal + 2, BANKS_ONCE],
            [BANKS_ONCE, goal + 2],
            [goal, BANKS_ONCE],
            [BANKS_ONCE, goal],
            [goal + 2, goal + 2],
            [goal + 1, goal + 3],
            [goal + 3, goal + 1],
        ];
        let mut scripts = Vec::from(endings.map(|scores| Script::to_scores(rules, scores)));
        for two_ones in [[1, 1, 4], [1, 5, 1], [3, 1, 1]] {
            let rounds = [[6, 6, 5], two_ones, [6, 5, 6], [1, 1, 1], [5, 6, 6], two_ones];
            scripts.push(Script::new(
                rules,
                rounds.into_iter().flat_map(|roll| [roll; 2]).map(Vec::from),
            ));
        }
        scripts
    }

    /// Returns a game of Bank that ends at these scores. The sums are high, so that any sensible
    /// computer banks them.
    fn to_scores(rules: Rules, targets: [u32; 2]) -> Script {
        let rounds = targets[0].max(targets[1]).div_ceil(MAX_SUM);
        let roll = move |round: u32, target: u32| match (round, target) {
            (0, BANKS_ONCE) => vec![2, 3, 4],
            (_, BANKS_ONCE) => BANK_BUST.into(),
            // This spreads the target evenly over the rounds, and each sum over the dice.
            _ => Vec::from_iter((0..3).map(|die| ((target + round) / rounds + die) / 3)),
        };
        Script::new(rules, (0..rounds).flat_map(|round| targets.map(|target| roll(round, target))))
    }

    /// Plays the dice of each turn, until the turns run out or the game is over.
    fn new(rules: Rules, turns: impl Iterator<Item = Vec<u32>>) -> Script {
        let end = Game::new(rules, Seat::First);
        let mut script = Script { dice: Vec::new(), turns: Vec::new(), end, keeps: Vec::new() };
        for dice in turns {
            let seat = script.end.turn();
            script.turns.push(Turn {
                seat,
                first_die: script.dice.len(),
                scores: script.end.scores(),
            });
            for pips in dice.chunks(rules.kind().dice()) {
                let face = |index: usize| Face::from_index(u64::from(pips[index]) - 1);
                let roll = if pips.len() == 1 {
                    Roll::One(face(0))
                } else {
                    Roll::Three([0, 1, 2].map(face))
                };
                // The first roll of a turn follows no choice, and none follows a win.
                let _ = script.end.apply(Move::Choose(Choice::Roll));
                if script.end.apply(Move::Roll(roll)).is_ok() {
                    script.dice.extend(pips);
                }
            }
            if script.end.apply(Move::Choose(Choice::Keep)).is_ok() && seat == Seat::First {
                script.keeps.push(script.dice.len());
            }
            if matches!(script.end.phase(), Phase::Over(_)) {
                break;
            }
        }
        script
    }

    /// Has a program play the script. `at_offer` answers the first offer of another game, and
    /// `later` any that follow. The run stops at the first choice of a second game.
    pub fn play(
        &self,
        player: &mut Player,
        at_offer: Answer,
        later: Answer,
    ) -> Result<Run, GradeError> {
        let dice = self.dice.iter().copied().chain(iter::repeat_n(6, SPARE_SIXES)).collect();
        player.play(&Setup { dice, ..Setup::default() }, |run, topic| {
            let draws = run.draws.len();
            match (topic, run.waits_about(Topic::Offer).count()) {
                (Topic::Offer, 1) => Some(at_offer),
                (Topic::Offer, ..=MAX_OFFERS) => Some(later),
                (_, 1..) => None,
                _ if self.keeps.contains(&draws) || draws >= self.dice.len() => Some(Answer::Stop),
                _ => Some(Answer::Go),
            }
        })
    }
}

impl Performance {
    /// Returns true if the program played exactly the script's game, and then stopped playing. Only
    /// then is it known whose turn each part of the text is, and who won.
    pub fn is_faithful(&self) -> bool {
        let Performance { script, run } = self;
        let is_pig = script.end.kind() == GameKind::Pig;
        let spare = if is_pig && script.end.turn() == Seat::Second { SPARE_SIXES } else { 0 };
        let asked = Vec::from_iter(run.waits_about(Topic::Choice).map(|wait| wait.draws));
        let first_points = script.turns.get(1).map_or(0, |turn| turn.scores.first);
        script.end.is_over()
            && (run.has_exited() || run.first_wait(Topic::Offer).is_some())
            && (script.dice.len()..=script.dice.len() + spare).contains(&run.draws.len())
            && script.keeps.iter().all(|keep| asked.contains(keep))
            && asked.iter().all(|&draws| draws <= script.dice.len())
            && numbers(&run.text[run.draw_at(0)..]).contains(&first_points)
    }

    /// Returns the place of the game's last draw.
    pub fn last_draw_at(&self) -> usize {
        self.run.draws.last().map_or(0, |draw| draw.at)
    }
}

//! Why a choice is best, in one line. Each argument is a fact of the position that speaks for one
//! choice; the solver only decides which side is heard.

use crate::engine::players::{Opponent, PlayerName};
use crate::engine::rules::bank::MAX_SUM;
use crate::engine::rules::{Choice, Face, Game, GameKind, Seat};

/// Pig's pot at which a roll loses as much as it gains: a sixth of 20 against five sixths of 4.
const EVEN_POT: u32 = 20;
/// A lead of this many points is worth a mention.
const CLEAR_LEAD: u32 = 10;
/// In Pig, a rival who can finish this often leaves no time to hold.
const THREAT: f64 = 1.0 / 3.0;
const ROLLS_OF_THREE: u32 = 216;

/// The position as the one who chooses sees it.
struct Facts {
    game: Game,
    mover: PlayerName,
    rival: PlayerName,
    stake: u32,
    /// The mover's score, if the stake is kept.
    kept: u32,
    rivals_score: u32,
}

/// `None` where no simple reason fits.
pub fn reason(game: &Game, best: Choice, opponent: Opponent) -> Option<String> {
    let facts = Facts {
        game: *game,
        mover: opponent.name(game.turn()),
        rival: opponent.name(game.turn().other()),
        stake: game.stake(),
        kept: game.score(game.turn()) + game.stake(),
        rivals_score: game.score(game.turn().other()),
    };
    match (game.kind(), best) {
        (GameKind::Pig, Choice::Roll) => facts.for_rolling_in_pig(),
        (GameKind::Pig, Choice::Keep) => facts.for_holding(),
        (GameKind::Bank, Choice::Roll) => facts.for_rolling_in_bank(),
        (GameKind::Bank, Choice::Keep) => Some(facts.for_banking()),
    }
}

impl Facts {
    fn for_rolling_in_pig(self) -> Option<String> {
        let Facts { stake, kept, rivals_score, .. } = self;
        let short = self.game.goal() - kept;
        let rival_needs = self.game.goal() - rivals_score;
        let who = self.mover.in_sentence();
        Some(if pig_reaches(short) >= 0.5 {
            let needs = self.mover.with_verb("need");
            format!(
                "{needs} {short} more, and rolling on gets there {}.",
                often(pig_reaches(short))
            )
        } else if pig_reaches(rival_needs) >= THREAT {
            self.threat(rival_needs, pig_reaches(rival_needs))
        } else if stake < EVEN_POT {
            format!(
                "Five rolls in six add 4 on average, and one loses {stake}: under {EVEN_POT} that pays."
            )
        } else if kept < rivals_score {
            format!(
                "Holding would still leave {who} {} behind: it takes a long turn.",
                rivals_score - kept
            )
        } else {
            return None;
        })
    }

    fn for_holding(self) -> Option<String> {
        let Facts { stake, kept, rivals_score, .. } = self;
        let who = self.mover.in_sentence();
        if kept >= rivals_score + CLEAR_LEAD {
            let lead = kept - rivals_score;
            Some(format!(
                "Holding puts {who} {lead} ahead; a roll risks {stake} to win 4 on average."
            ))
        } else if stake > EVEN_POT {
            Some(format!(
                "A roll risks {stake} to win 4 on average, and past {EVEN_POT} that does not pay."
            ))
        } else {
            None
        }
    }

    fn for_rolling_in_bank(self) -> Option<String> {
        let Facts { stake, kept, rivals_score, .. } = self;
        let goal = self.game.goal();
        let who = self.mover.in_sentence();
        let needs = goal.saturating_sub(kept - stake);
        let is_last_turn = self.game.turn() == Seat::Second && rivals_score >= goal;
        Some(if is_last_turn && kept < rivals_score {
            format!("Banking leaves {who} {} behind, and loses the game.", rivals_score - kept)
        } else if is_last_turn {
            format!("Banking only ties; rolling on wins {}.", often(bank_reaches(stake + 1)))
        } else if kept >= goal && kept - rivals_score < MAX_SUM {
            let lead = kept - rivals_score;
            let beaten = often(bank_reaches(lead + 1));
            format!("Banking leaves a lead of only {lead}, which the last turn beats {beaten}.")
        } else if kept < goal && bank_reaches(needs) >= THREAT {
            let short = goal - kept;
            format!(
                "Banking falls {short} short of {goal}; rolling on gets there {}.",
                often(bank_reaches(needs))
            )
        } else if kept < goal && bank_reaches(goal - rivals_score) >= THREAT {
            self.threat(goal - rivals_score, bank_reaches(goal - rivals_score))
        } else if bank_reaches(stake + 1) > 0.5 {
            format!(
                "A sum of {stake} is small: rolling on beats it {}.",
                often(bank_reaches(stake + 1))
            )
        } else {
            return None;
        })
    }

    fn for_banking(self) -> String {
        let is_second = self.game.turn() == Seat::Second;
        let out_of_reach = self.rivals_score + if is_second { 0 } else { MAX_SUM };
        if self.kept >= self.game.goal() && self.kept > out_of_reach {
            return "Banking wins the game, whatever the dice do.".into();
        }
        format!("Rolling again ends the turn with nothing {}.", often(1.0 - bank_reaches(0)))
    }

    fn threat(&self, needs: u32, chance: f64) -> String {
        format!(
            "{} {needs}, and can get there next turn {}.",
            self.rival.with_verb("need"),
            often(chance)
        )
    }
}

fn often(chance: f64) -> String {
    format!("{:.0} times in 100", 100.0 * chance)
}

/// The chance of adding this many points in Pig before a 1.
fn pig_reaches(points: u32) -> f64 {
    // The chances with one to six points fewer to go.
    let mut nearer = [1.0; 6];
    for _ in 0..points {
        let chance = nearer[1..].iter().sum::<f64>() / 6.0;
        nearer.rotate_right(1);
        nearer[0] = chance;
    }
    nearer[0]
}

/// The chance of rolling a sum this large in Bank before any one, throwing smaller sums away.
fn bank_reaches(sum: u32) -> f64 {
    let rolls = (0..u64::from(ROLLS_OF_THREE)).map(|n| [n, n / 6, n / 36].map(Face::nth));
    let safe: Vec<[Face; 3]> =
        rolls.filter(|faces| !faces.iter().any(|face| face.is_one())).collect();
    let is_enough = |faces: &&[Face; 3]| faces.iter().map(|face| face.pips()).sum::<u32>() >= sum;
    let enough = safe.iter().filter(is_enough).count() as f64;
    enough / (enough + f64::from(ROLLS_OF_THREE) - safe.len() as f64)
}

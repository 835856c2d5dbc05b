//! Two strategies played against each other on the real engine.

use serde_json::{Value, json};

use crate::dice::Dice;
use crate::game::{ByPlayer, Game, Move, Outcome, Player, Rules};
use crate::opponent::Opponent;
use crate::solver::Solution;

/// Some pairs of strategies would almost never finish.
const MOST_ROUNDS: u32 = 10_000;

pub struct Duel {
    rules: Rules,
    /// The first takes the human's seat.
    sides: ByPlayer<Opponent>,
    solution: Option<Solution>,
    dice: Dice,
    wins: ByPlayer<u64>,
    ties: u64,
    unfinished: u64,
}

impl Duel {
    pub fn new(rules: Rules, sides: [Opponent; 2], seed: u64) -> Duel {
        Duel {
            rules,
            sides: ByPlayer(sides),
            solution: sides.contains(&Opponent::Perfect).then(|| Solution::new(rules)),
            dice: Dice::seeded(seed),
            wins: ByPlayer::default(),
            ties: 0,
            unfinished: 0,
        }
    }

    pub fn play(&mut self, games: u64) {
        for _ in 0..games {
            match self.play_one() {
                Some(Outcome::Won(winner)) => self.wins[winner] += 1,
                Some(Outcome::Tie) => self.ties += 1,
                None => self.unfinished += 1,
            }
        }
    }

    fn play_one(&mut self) -> Option<Outcome> {
        let mut game = Game::new(self.rules, Player::Human);
        while game.outcome().is_none() && game.round() <= MOST_ROUNDS {
            game.apply(Move::Roll(self.dice.roll(game.kind()).ok()?)).ok()?;
            if let Some(chooser) = game.chooser() {
                let choice = self.sides[chooser].choose(&game, self.solution.as_ref())?;
                game.apply(Move::Choose(choice)).ok()?;
            }
        }
        game.outcome()
    }

    fn finished(&self) -> u64 {
        self.wins.0.iter().sum::<u64>() + self.ties
    }

    /// The first side's share of the finished games, and its 95% interval. Wilson's interval stays
    /// sound for few games and for shares near 0 or 1.
    fn share(&self) -> Option<(f64, [f64; 2])> {
        const Z: f64 = 1.959_963_984_540_054;
        let games = Some(self.finished() as f64).filter(|games| *games > 0.0)?;
        let share = (self.wins[Player::Human] as f64 + self.ties as f64 / 2.0) / games;
        let pull = Z * Z / games;
        let centre = (share + pull / 2.0) / (1.0 + pull);
        let reach = (pull * share * (1.0 - share) + pull * pull / 4.0).sqrt() / (1.0 + pull);
        Some((share, [(centre - reach).clamp(0.0, share), (centre + reach).clamp(share, 1.0)]))
    }

    pub fn json(&self) -> Value {
        let (share, interval) = self.share().unzip();
        json!({
            "games": self.finished() + self.unfinished,
            "first_wins": self.wins[Player::Human],
            "second_wins": self.wins[Player::Computer],
            "ties": self.ties,
            "unfinished": self.unfinished,
            "first_share": share,
            "interval": interval,
        })
    }

    pub fn text(&self) -> String {
        let ([first, second], games) = (self.sides.0, self.finished() + self.unfinished);
        let mut text = format!("{}: {first} (moving first) against {second}\n", self.rules);
        for (name, count) in [
            ("games".into(), games),
            (format!("won by the first, {first}"), self.wins[Player::Human]),
            (format!("won by the second, {second}"), self.wins[Player::Computer]),
            ("tied".into(), self.ties),
            (format!("unfinished after {MOST_ROUNDS} rounds"), self.unfinished),
        ] {
            text += &format!("  {name:32}{count:>10}\n");
        }
        let Some((share, [low, high])) = self.share() else { return text + "No game finished." };
        let [share, low, high] = [share, low, high].map(|share| share * 100.0);
        text + &format!("The first's share is {share:.2}% (95% interval {low:.2}% to {high:.2}%).")
    }
}

//! Pig, solved by policy iteration on two positions at a time.
//!
//! Positions are counted in points still needed. Only the chance at the start of a turn is kept;
//! the chances within a turn are rebuilt from it in one pass.

/// Choices this close are equally good, and the player keeps.
pub const EPSILON: f64 = 1e-12;
const TOLERANCE: f64 = 1e-14;

pub struct Chances {
    /// The chance of the player about to start a turn, by what they and their rival need.
    starting: Vec<Vec<f64>>,
}

/// A chance within a turn, with the probability that the turn goes on to bust. So long as the best
/// choices stay the same, that is how fast the chance grows with the chance left after a bust.
#[derive(Clone, Copy)]
struct Prospect {
    chance: f64,
    busts: f64,
}

impl Chances {
    pub fn solve(goal: usize) -> Chances {
        let mut chances = Chances { starting: vec![vec![0.0; goal + 1]; goal + 1] };
        // Holding leads to a smaller need, so in this order all that a pair rests on is known.
        for need in 1..=goal {
            for opponent_need in 1..=need {
                chances.solve_pair(need, opponent_need);
            }
        }
        chances
    }

    /// A bust hands the same scores to the other player, so the two chances rest on each other.
    fn solve_pair(&mut self, need: usize, opponent_need: usize) {
        let mut own = self.guess(need, opponent_need);
        let mut other = self.guess(opponent_need, need);
        loop {
            let mut min_gap = f64::MAX;
            let mut visit = |_: usize, lead: f64| {
                min_gap = if lead.abs() < min_gap { lead.abs() } else { min_gap };
            };
            let own_turn = self.turn(need, opponent_need, 1.0 - other, &mut visit);
            let other_turn = self.turn(opponent_need, need, 1.0 - own, &mut visit);
            // With these choices fixed both chances are linear, and can be solved for together.
            let own_error = own_turn.chance - own;
            let other_error = other_turn.chance - other;
            let scale = 1.0 / (1.0 - own_turn.busts * other_turn.busts);
            let own_step = (own_error - own_turn.busts * other_error) * scale;
            let other_step = (other_error - other_turn.busts * own_error) * scale;
            own += own_step;
            other += other_step;
            // A step smaller than the closest call changes no choice, so it was exact.
            if own_step.abs().max(other_step.abs()) < min_gap.max(TOLERANCE) {
                self.starting[need][opponent_need] = own;
                self.starting[opponent_need][need] = other;
                return;
            }
        }
    }

    /// Carries on the slope of the three neighbours that are solved already.
    fn guess(&self, need: usize, opponent_need: usize) -> f64 {
        let solved = &self.starting;
        solved[need - 1][opponent_need] + solved[need][opponent_need - 1]
            - solved[need - 1][opponent_need - 1]
    }

    /// The prospect of rolling with `remaining` points to go, pot included, and playing on at best.
    /// `visit` hears of each nearer distance, and of how far holding leads rolling there.
    fn turn(
        &self,
        remaining: usize,
        opponent_need: usize,
        bust: f64,
        mut visit: impl FnMut(usize, f64),
    ) -> Prospect {
        let roll = |nearer: &[Prospect; 6]| {
            // Farthest first, so that the sum waits as little as it can for the newest.
            let [_, two, three, four, five, six] = nearer;
            let chance = bust + six.chance + five.chance + four.chance + three.chance + two.chance;
            let busts = 1.0 + six.busts + five.busts + four.busts + three.busts + two.busts;
            Prospect { chance: chance * (1.0 / 6.0), busts: busts * (1.0 / 6.0) }
        };
        let mut nearer = [Prospect { chance: 1.0, busts: 0.0 }; 6];
        for (distance, opponent_chance) in (1..).zip(&self.starting[opponent_need][1..remaining]) {
            let rolling = roll(&nearer);
            let hold = 1.0 - opponent_chance;
            visit(distance, hold - rolling.chance);
            // Arithmetic in place of a choice between two prospects, which compiles to slower code.
            let chance = if rolling.chance > hold { rolling.chance } else { hold };
            let best = Prospect { chance, busts: rolling.busts * f64::from(rolling.chance > hold) };
            nearer = [best, nearer[0], nearer[1], nearer[2], nearer[3], nearer[4]];
        }
        roll(&nearer)
    }

    /// The chance of the player about to roll.
    pub fn rolling(&self, need: usize, opponent_need: usize, pot: usize) -> f64 {
        match pot {
            0 => self.starting[need][opponent_need],
            _ => {
                self.turn(
                    need - pot,
                    opponent_need,
                    1.0 - self.starting[opponent_need][need],
                    |_, _| (),
                )
                .chance
            }
        }
    }

    pub fn min_pot_to_hold(&self, need: usize, opponent_need: usize) -> Option<usize> {
        let bust = 1.0 - self.starting[opponent_need][need];
        let mut min_pot = None;
        // No pot is less than 2.
        self.turn((need - 1).max(1), opponent_need, bust, |distance, lead| {
            if lead >= -EPSILON {
                min_pot = Some(need - distance);
            }
        });
        min_pot
    }
}

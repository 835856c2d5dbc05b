//! Solves Pig by policy iteration on two positions at a time.
//!
//! A position is described by each player's *need*, the points left to the goal. Only the chance at
//! the start of a turn is stored. The chances within a turn are rebuilt from it in one pass.

/// Two choices whose chances differ by no more than this are equally good, and the advice is to
/// keep.
pub const EPSILON: f64 = 1e-12;
const TOLERANCE: f64 = 1e-14;

/// The solution of Pig for one goal.
pub struct Chances {
    /// The chance of the player about to start a turn, indexed by their need and then the
    /// opponent's.
    starting: Vec<Vec<f64>>,
}

/// A chance within a turn, and the probability `busts` that the turn ends in a bust. While the best
/// choices stay the same, `busts` is also the derivative of the chance with respect to the chance
/// after a bust.
#[derive(Clone, Copy)]
struct Prospect {
    chance: f64,
    busts: f64,
}

impl Chances {
    pub fn solve(goal: usize) -> Chances {
        let mut chances = Chances { starting: vec![vec![0.0; goal + 1]; goal + 1] };
        // Holding reduces a need, so in this order every position that a pair depends on is solved.
        for need in 1..=goal {
            for opponent_need in 1..=need {
                chances.solve_pair(need, opponent_need);
            }
        }
        chances
    }

    /// Solves a position and its mirror image together, because a bust leads from each to the
    /// other.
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
            // With the choices fixed, the two chances are a pair of linear equations.
            let own_error = own_turn.chance - own;
            let other_error = other_turn.chance - other;
            let scale = 1.0 / (1.0 - own_turn.busts * other_turn.busts);
            let own_step = (own_error - own_turn.busts * other_error) * scale;
            let other_step = (other_error - other_turn.busts * own_error) * scale;
            own += own_step;
            other += other_step;
            // A step smaller than the smallest gap cannot change any choice, so the solution is
            // exact.
            if own_step.abs().max(other_step.abs()) < min_gap.max(TOLERANCE) {
                self.starting[need][opponent_need] = own;
                self.starting[opponent_need][need] = other;
                return;
            }
        }
    }

    /// Returns a first estimate, extrapolated from three neighbours that are already solved.
    fn guess(&self, need: usize, opponent_need: usize) -> f64 {
        let solved = &self.starting;
        solved[need - 1][opponent_need] + solved[need][opponent_need - 1]
            - solved[need - 1][opponent_need - 1]
    }

    /// Returns the prospect of rolling now and then playing best, with `remaining` points to go
    /// after counting the pot. `bust` is the chance after a bust. `visit` is called for each
    /// smaller distance from the goal, with the advantage of holding there.
    fn turn(
        &self,
        remaining: usize,
        opponent_need: usize,
        bust: f64,
        mut visit: impl FnMut(usize, f64),
    ) -> Prospect {
        let roll = |nearer: &[Prospect; 6]| {
            // The newest value is added last, which shortens the chain of dependent additions.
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
            // Multiplying by 0 or 1 compiles to faster code than choosing between two prospects.
            let chance = if rolling.chance > hold { rolling.chance } else { hold };
            let best = Prospect { chance, busts: rolling.busts * f64::from(rolling.chance > hold) };
            nearer = [best, nearer[0], nearer[1], nearer[2], nearer[3], nearer[4]];
        }
        roll(&nearer)
    }

    /// Returns the chance of the player who is about to roll.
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

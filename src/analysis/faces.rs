//! Counts the faces that were rolled, and tests whether the dice look fair.

use serde::Serialize;

use crate::engine::record::Record;
use crate::engine::rules::Seat;

/// The critical value of chi-squared with five degrees of freedom, at the 1% level.
const CHI_SQUARED_CRITICAL: f64 = 15.086;
/// The chi-squared test is valid only if each face is expected at least this often.
const MIN_EXPECTED_COUNT: f64 = 5.0;

/// How often each player has rolled each face. It is also the `faces` of `stats --json`.
#[derive(Default, Serialize)]
pub struct FaceCounts {
    human: Counts,
    computer: Counts,
}

/// One player's counts of the faces 1 to 6.
#[derive(Default, Serialize)]
struct Counts([u64; 6]);

impl FaceCounts {
    /// Adds every die of a game to the counts.
    pub fn count(&mut self, record: &Record) {
        for event in record.events() {
            let Some(roll) = event.roll() else { continue };
            let counts = match event.seat() {
                Seat::First => &mut self.human,
                Seat::Second => &mut self.computer,
            };
            for face in roll.faces() {
                counts.0[face.pips() as usize - 1] += 1;
            }
        }
    }

    pub fn text(&self) -> String {
        let FaceCounts { human: yours, computer: computers } = self;
        let mut text = String::from("Dice     you    fair computer   fair\n");
        for index in 0..6 {
            text += &format!(
                "  {} {:8} {:7.0} {:8} {:6.0}\n",
                index + 1,
                yours.0[index],
                yours.expected(),
                computers.0[index],
                computers.expected(),
            );
        }
        let verdict =
            if yours.expected() < MIN_EXPECTED_COUNT || computers.expected() < MIN_EXPECTED_COUNT {
                "Too few rolls yet to judge the dice."
            } else if yours.is_unusual() || computers.is_unusual() {
                "Fair dice stray this far for only about one player in fifty."
            } else {
                "These are well within what fair dice do."
            };
        text + verdict
    }
}

impl Counts {
    /// Returns how often a fair die would be expected to show each face.
    fn expected(&self) -> f64 {
        self.0.iter().sum::<u64>() as f64 / 6.0
    }

    /// Returns true if the counts fail the chi-squared test.
    fn is_unusual(&self) -> bool {
        let expected = self.expected();
        let terms = self.0.iter().map(|&count| (count as f64 - expected).powi(2) / expected);
        terms.sum::<f64>() > CHI_SQUARED_CRITICAL
    }
}

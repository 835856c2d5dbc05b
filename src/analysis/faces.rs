//! How often each face has come up, and whether fair dice would do that.

use serde_json::{Value, json};

use crate::engine::record::Record;
use crate::engine::rules::BySeat;

/// Chi-squared with five degrees of freedom is larger one time in a hundred.
const UNUSUAL: f64 = 15.086;
/// The test needs this many of each face to be expected.
const ENOUGH: f64 = 5.0;

#[derive(Default)]
pub struct Faces(BySeat<Counts>);

#[derive(Default)]
struct Counts([u64; 6]);

impl Faces {
    pub fn count(&mut self, record: &Record) {
        for event in record.events() {
            let Some(roll) = event.roll() else { continue };
            for face in roll.faces() {
                self.0[event.seat()].0[face.pips() as usize - 1] += 1;
            }
        }
    }

    pub fn json(&self) -> Value {
        json!({ "human": self.0.first.0, "computer": self.0.second.0 })
    }

    pub fn text(&self) -> String {
        let BySeat { first: yours, second: computers } = &self.0;
        let mut text = String::from("Dice     you    fair computer   fair\n");
        for index in 0..6 {
            text += &format!(
                "  {} {:8} {:7.0} {:8} {:6.0}\n",
                index + 1,
                yours.0[index],
                yours.fair(),
                computers.0[index],
                computers.fair(),
            );
        }
        let verdict = if yours.fair() < ENOUGH || computers.fair() < ENOUGH {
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
    /// How often a fair die would show each face.
    fn fair(&self) -> f64 {
        self.0.iter().sum::<u64>() as f64 / 6.0
    }

    fn is_unusual(&self) -> bool {
        let fair = self.fair();
        let strays = self.0.iter().map(|&count| (count as f64 - fair).powi(2) / fair);
        strays.sum::<f64>() > UNUSUAL
    }
}

//! The evidence on which the verdict is decided.

use std::collections::HashMap;

use super::coverage::Coverage;
use super::finding::Findings;
use super::legend::{Confidence, Cue, Legend};
use super::mistake::Mistake;
use super::phrase::Form;
use super::rule::Rule;
use crate::engine::rules::{BySeat, Seat};

/// Everything that the judge saw in one program's runs.
#[derive(Default)]
pub struct Evidence {
    /// One record for each form.
    pub forms: Vec<FormRecord>,
    /// The places where a rule seems to be broken, at most one for each rule in each passage.
    pub breaches: Vec<Breach>,
    /// The record of each known mistake, kept separately for each player.
    pub mistakes: HashMap<(Mistake, Seat), MistakeRecord>,
    pub players: BySeat<PlayerRecord>,
    /// Whether any line's own words say that it is a die, a turn or a prompt.
    pub has_words_of_a_turn: bool,
    pub coverage: Coverage,
    /// The dice that each run printed.
    pub dice: Vec<Vec<u32>>,
    /// The notes, and the places that could not be read.
    pub findings: Findings,
}

/// How one form fared. A passage is a turn, or the few turns up to the next printed scores.
#[derive(Clone, Copy)]
pub struct FormRecord {
    pub confidence: Confidence,
    pub has_number: bool,
    pub cue: Cue,
    /// The number of passages that contain the form.
    pub passages: usize,
    /// The number of those passages that have a breach.
    pub wrong: usize,
    /// How often the form's number was not understood during a game.
    pub not_understood: usize,
}

/// A place where the text, as the legend reads it, breaks a rule.
pub struct Breach {
    pub rule: Rule,
    /// The index of the run, and of the phrase in it.
    pub run: usize,
    pub at: usize,
    /// The player whom the breach concerns.
    pub seat: Seat,
    /// What should have been printed.
    pub expected: String,
    /// How the score should have changed, if the breach is a wrong score.
    pub history: Option<ScoreHistory>,
    /// The known mistakes that predict exactly this breach.
    pub mistakes: Vec<Mistake>,
    /// The form of the phrase itself.
    pub form: usize,
    /// The forms in the passage around the breach.
    pub forms: Vec<usize>,
    pub section: Section,
    /// Whether the next line that shows the same score or stake has the right number after all.
    pub is_contradicted: bool,
}

/// The part of a run in which a breach lies.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Section {
    Game,
    /// Between two offers of a rematch that have no game between them.
    RepeatedOffer {
        /// The winner of the game before them.
        winner: Seat,
    },
    /// At the end of a game or a run, in what may be a summary or may lack the winning die.
    Ending,
    /// In a turn that was read as the computer's, although it has a prompt.
    PromptedComputer,
}

/// Where a score was last shown, and what has happened to it since.
pub struct ScoreHistory {
    /// The index of the phrase that last showed the score.
    pub shown_at: usize,
    /// A sentence that says how the score should have changed.
    pub sentence: String,
}

/// How often a known mistake did and did not appear, on the occasions when it could have.
#[derive(Clone, Copy, Default)]
pub struct MistakeRecord {
    pub present: usize,
    pub absent: usize,
}

/// What the runs showed of one player.
#[derive(Clone, Copy, Default)]
pub struct PlayerRecord {
    pub turns: usize,
    /// Whether a line has said that it is this player's turn.
    pub was_announced: bool,
    /// The number of times that the player's score was shown higher than the dice allow.
    pub unexplained_gains: usize,
    /// Whether a right score was shown after one of this player's turns.
    pub has_right_score: bool,
    /// The number of times that a right score above 0 was shown.
    pub right_scores_above_0: usize,
    /// The number of the player's dice that were shown, and how many of those were ones.
    pub dice: usize,
    pub ones: usize,
    /// The number of ones that were only inferred, from a line in unknown words.
    pub inferred_ones: usize,
    pub has_won: bool,
    /// Whether a winner line was checked after one of this player's wins.
    pub has_checked_win: bool,
}

impl PlayerRecord {
    pub fn has_had_turn(&self) -> bool {
        self.turns > 0 || self.was_announced
    }
}

impl Evidence {
    pub fn new(legend: &Legend, forms: &[Form]) -> Evidence {
        let forms = legend.meanings.iter().zip(forms).map(|(meaning, form)| FormRecord {
            confidence: meaning.confidence,
            has_number: form.has("#"),
            cue: meaning.cue,
            passages: 0,
            wrong: 0,
            not_understood: 0,
        });
        Evidence { forms: forms.collect(), ..Evidence::default() }
    }

    /// Records an occasion on which a mistake could have appeared. Returns it if it did.
    pub fn test(&mut self, mistake: Mistake, seat: Seat, is_present: bool) -> Option<Mistake> {
        let record = self.mistakes.entry((mistake, seat)).or_default();
        record.present += usize::from(is_present);
        record.absent += usize::from(!is_present);
        is_present.then_some(mistake)
    }

    /// Records a passage that contains these forms and these breaches.
    pub fn add_passage(&mut self, forms: &[usize], breaches: Vec<Breach>) {
        for &form in forms {
            let record = &mut self.forms[form];
            record.passages += 1;
            record.wrong += usize::from(!breaches.is_empty());
        }
        let with_forms = |breach: Breach| Breach { forms: forms.into(), ..breach };
        self.breaches.extend(breaches.into_iter().map(with_forms));
    }
}

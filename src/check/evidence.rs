//! The evidence on which the verdict is decided.

use std::collections::HashMap;

use super::coverage::Coverage;
use super::finding::Findings;
use super::legend::{Confidence, Legend};
use super::mistake::Mistake;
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
    pub coverage: Coverage,
    /// The notes, and the places that could not be read.
    pub findings: Findings,
}

/// How one form fared. A passage is a turn, or the few turns up to the next printed scores.
#[derive(Clone, Copy)]
pub struct FormRecord {
    pub confidence: Confidence,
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
}

/// The part of a run in which a breach lies.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Section {
    Game,
    /// Between two offers of a rematch that have no game between them.
    RepeatedOffer,
    /// After the last finished game, in what may be a closing summary.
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
    pub has_dice: bool,
    pub has_won: bool,
    /// Whether a winner line was checked after one of this player's wins.
    pub has_checked_win: bool,
}

impl Evidence {
    pub fn new(legend: &Legend) -> Evidence {
        let forms = legend.meanings.iter().map(|meaning| FormRecord {
            confidence: meaning.confidence,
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

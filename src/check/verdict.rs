//! Decides the verdict. Nothing else decides what stands as a fault or as a pass.
//!
//! Each step is a function, and one line of "How the verdict is decided" in `docs/architecture.md`.

use std::collections::HashMap;

use serde::Serialize;

use super::coverage::Case;
use super::evidence::{Breach, Evidence, FormRecord, PlayerRecord, Section};
use super::legend::{Confidence, Cue};
use super::mistake::Mistake;
use super::rule::{Class, Rule};
use crate::engine::rules::Seat;

/// Something that happens at least this many times counts as recurring, and not as an accident.
const RECURRING: usize = 3;
/// An exception happens on at most one occasion in this many.
const OCCASIONS_PER_EXCEPTION: usize = 10;
/// A line is read beyond doubt once it has been right in this many passages.
const MIN_RIGHT_PASSAGES: usize = 50;
/// A fair die shows no 1 in this many rolls less than once in 200 times.
const MIN_DICE_WITH_A_ONE: usize = 30;

/// The result of a check.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Verdict {
    Pass,
    Fail,
    Unreadable,
}

/// What one breach is worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// It is a fault of the program, with the known mistake that explains it if there is one.
    Fault(Option<Mistake>),
    /// It may be a fault, or the text may have been misread.
    Suspicion,
    /// It was only a repeated question.
    Dismissed,
}

/// The verdict, and the reasons for it.
pub struct Ruling {
    pub verdict: Verdict,
    /// One standing for each breach.
    pub standings: Vec<Standing>,
    /// The rule to report if some evidence that a pass needs is missing.
    pub missing: Option<Rule>,
}

/// The evidence, and the standing of each breach that a step has settled so far.
struct Assessment<'a> {
    evidence: &'a Evidence,
    standings: Vec<Option<Standing>>,
}

/// Decides the verdict. Each step settles some of the breaches that are still open.
pub fn decide(evidence: &Evidence) -> Ruling {
    let mut assessment = Assessment { evidence, standings: vec![None; evidence.breaches.len()] };
    assessment.repeated_question();
    assessment.no_game();
    assessment.hidden_dice();
    assessment.outside_a_game();
    assessment.assignments_wording();
    assessment.not_understood();
    assessment.right_number_nearby();
    assessment.too_rare();
    assessment.known_mistake();
    assessment.usually_right();
    assessment.verdict()
}

impl Assessment<'_> {
    /// A program that repeats the result after an invalid answer looks as if it skipped a game.
    fn repeated_question(&mut self) {
        let coverage = &self.evidence.coverage;
        self.settle(Standing::Dismissed, |breach| match breach.section {
            Section::RepeatedOffer { winner } => coverage.has(Case::RematchAfter(winner)),
            _ => false,
        });
    }

    fn no_game(&mut self) {
        let has_game = recognises_turns(self.evidence);
        self.settle(Standing::Suspicion, |_| !has_game);
    }

    /// Dice that were rolled but not printed make right numbers look wrong.
    fn hidden_dice(&mut self) {
        let players = Seat::BOTH.map(|seat| self.evidence.players[seat]);
        let hides_some = players.iter().any(|player| {
            hides_dice(player) || (shows_no_ones(player) && player.inferred_ones == 0)
        });
        self.settle(Standing::Suspicion, |breach| hides_some && breach.rule != Rule::Die);
    }

    fn outside_a_game(&mut self) {
        self.settle(Standing::Suspicion, |breach| {
            matches!(breach.section, Section::Ending | Section::PromptedComputer)
        });
    }

    /// This step does not count how often the breach occurs, so more runs cannot undo it.
    fn assignments_wording(&mut self) {
        let evidence = self.evidence;
        let shows_busts = !Seat::BOTH.iter().any(|&seat| shows_no_ones(&evidence.players[seat]));
        let is_certain = |form: &FormRecord| match (form.confidence, form.cue) {
            (Confidence::Certain, _) => true,
            _ if form.has_number => false,
            (Confidence::Stated, _) | (_, Cue::Nothing) => true,
            (Confidence::Learned, cue) => !cue.ends_game(),
            (Confidence::Guessed, _) => false,
        };
        self.settle(Standing::Fault(None), |breach| {
            (shows_busts || breach.rule == Rule::Die)
                && breach.section == Section::Game
                && evidence.forms[breach.form].confidence.is_stated()
                && forms_around(evidence, breach).all(is_certain)
        });
    }

    fn not_understood(&mut self) {
        let evidence = self.evidence;
        let is_misread = evidence.forms.iter().any(|form| form.not_understood >= RECURRING);
        self.settle(Standing::Suspicion, |breach| {
            is_misread || forms_around(evidence, breach).any(|form| form.not_understood > 0)
        });
    }

    fn right_number_nearby(&mut self) {
        self.settle(Standing::Suspicion, |breach| breach.is_contradicted);
    }

    /// Some mistakes can show only in a rare case, such as a score of exactly the goal.
    fn too_rare(&mut self) {
        let evidence = self.evidence;
        let mut counts: HashMap<Rule, usize> = HashMap::new();
        for (breach, standing) in evidence.breaches.iter().zip(&self.standings) {
            if matches!(standing, None | Some(Standing::Fault(_))) {
                *counts.entry(breach.rule).or_default() += 1;
            }
        }
        let is_proven = |form: &FormRecord| {
            let is_often_right = form.passages - form.wrong >= MIN_RIGHT_PASSAGES;
            form.confidence != Confidence::Guessed && (is_often_right || !form.has_number)
        };
        self.settle(Standing::Suspicion, |breach| {
            let is_rare_case = breach.section == Section::Game
                && consistent_mistake(evidence, breach).is_some()
                && forms_around(evidence, breach).all(is_proven);
            counts[&breach.rule] < RECURRING && !is_rare_case
        });
    }

    fn known_mistake(&mut self) {
        let evidence = self.evidence;
        let unexplained = count_unexplained(evidence);
        let is_rest_right =
            |&form: &usize| is_exception(unexplained[form], evidence.forms[form].passages);
        self.settle(Standing::Fault(None), |breach| {
            // No number shows who started, so only the line's own record can vouch for its reading.
            let is_testable =
                breach.rule != Rule::Starter || is_usually_right(&evidence.forms[breach.form]);
            consistent_mistake(evidence, breach).is_some()
                && is_testable
                && breach.forms.iter().all(is_rest_right)
        });
    }

    /// One misreading can cause a breach elsewhere, so this step needs every breach to qualify.
    fn usually_right(&mut self) {
        let evidence = self.evidence;
        let qualifies = |(breach, standing): (&Breach, &Option<Standing>)| match standing {
            None => forms_around(evidence, breach).all(is_usually_right),
            Some(standing) => *standing != Standing::Suspicion,
        };
        let all_qualify = evidence.breaches.iter().zip(&self.standings).all(qualifies);
        let standing = if all_qualify { Standing::Fault(None) } else { Standing::Suspicion };
        self.settle(standing, |_| true);
    }

    fn verdict(self) -> Ruling {
        let evidence = self.evidence;
        let named = |(standing, breach): (&Standing, &Breach)| match standing {
            Standing::Fault(_) => Standing::Fault(recurring_mistake(evidence, breach)),
            other => *other,
        };
        let standings: Vec<Standing> =
            self.standings.iter().flatten().zip(&evidence.breaches).map(named).collect();
        let lacks_dice = Seat::BOTH.iter().any(|&seat| hides_dice(&evidence.players[seat]));
        let missing = if evidence.coverage.games() == 0 || !recognises_turns(evidence) {
            Some(Rule::NoGame)
        } else {
            lacks_dice.then_some(Rule::NoDice)
        };
        let has_doubt = standings.contains(&Standing::Suspicion)
            || !evidence.findings.of_class(Class::Unreadable).is_empty();
        let verdict = if standings.iter().any(|standing| matches!(standing, Standing::Fault(_))) {
            Verdict::Fail
        } else if has_doubt || missing.is_some() {
            Verdict::Unreadable
        } else {
            Verdict::Pass
        };
        Ruling { verdict, standings, missing }
    }

    /// Gives `standing` to each breach that is still open, and to which the step applies.
    fn settle(&mut self, standing: Standing, applies: impl Fn(&Breach) -> bool) {
        for (open, breach) in self.standings.iter_mut().zip(&self.evidence.breaches) {
            if open.is_none() && applies(breach) {
                *open = Some(standing);
            }
        }
    }
}

fn forms_around<'a>(
    evidence: &'a Evidence,
    breach: &'a Breach,
) -> impl Iterator<Item = &'a FormRecord> {
    breach.forms.iter().map(|&form| &evidence.forms[form])
}

/// Returns true if the words show turns or, as in another language, both players' scores do.
fn recognises_turns(evidence: &Evidence) -> bool {
    let has_scores = |seat: Seat| evidence.players[seat].right_scores_above_0 >= RECURRING;
    evidence.has_words_of_a_turn || Seat::BOTH.into_iter().all(has_scores)
}

/// Returns true if a player seems to have rolled, but no die of theirs is shown, or only the busts.
/// One turn without dice is allowed if the score then stays at 0, because a player may hold at once.
fn hides_dice(player: &PlayerRecord) -> bool {
    let may_have_scored = player.has_had_turn() && !player.has_right_score;
    // Some of the other player's dice may have been misread as this one's.
    let is_mostly_ones = player.dice >= MIN_DICE_WITH_A_ONE && 2 * player.ones > player.dice;
    let shows_only_busts = player.dice == player.ones || is_mostly_ones;
    let has_hidden_gains = shows_only_busts && player.unexplained_gains > 1;
    has_hidden_gains || (player.dice == 0 && (may_have_scored || player.turns > 1))
}

fn shows_no_ones(player: &PlayerRecord) -> bool {
    player.dice >= MIN_DICE_WITH_A_ONE && player.ones == 0
}

/// Returns a mistake that predicts the breach, and that appears nearly every time that it could.
fn consistent_mistake(evidence: &Evidence, breach: &Breach) -> Option<Mistake> {
    breach.mistakes.iter().copied().find(|&mistake| {
        let record = evidence.mistakes.get(&(mistake, breach.seat)).copied().unwrap_or_default();
        let has_one_limit = mistake != Mistake::WrongLimit || evidence.coverage.has_fixed_limit();
        is_exception(record.absent, record.present + record.absent) && has_one_limit
    })
}

/// Returns the mistake to name in the report. One that was seen once or twice may be a coincidence.
fn recurring_mistake(evidence: &Evidence, breach: &Breach) -> Option<Mistake> {
    let mistake = consistent_mistake(evidence, breach)?;
    let record = evidence.mistakes.get(&(mistake, breach.seat))?;
    (record.present >= RECURRING).then_some(mistake)
}

/// Counts, for each form, the breaches near it that no consistent mistake explains.
fn count_unexplained(evidence: &Evidence) -> Vec<usize> {
    let mut counts = vec![0; evidence.forms.len()];
    let is_unexplained = |breach: &&Breach| consistent_mistake(evidence, breach).is_none();
    for breach in evidence.breaches.iter().filter(is_unexplained) {
        for &form in &breach.forms {
            counts[form] += 1;
        }
    }
    counts
}

/// Returns true if the passages that contain the form are nearly all right. One or two wrong
/// passages among few are allowed only if the form's own words state its meaning.
fn is_usually_right(form: &FormRecord) -> bool {
    let is_rarely_wrong = form.confidence.is_stated() && form.wrong < RECURRING;
    form.confidence != Confidence::Guessed
        && (is_rarely_wrong || is_exception(form.wrong, form.passages))
}

fn is_exception(count: usize, occasions: usize) -> bool {
    count * OCCASIONS_PER_EXCEPTION <= occasions
}

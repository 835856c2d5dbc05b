//! A table of evidence, and the verdict that each row must get.

use crate::check::coverage::Case;
use crate::check::evidence::{Breach, Evidence, FormRecord, MistakeRecord, PlayerRecord, Section};
use crate::check::finding::Finding;
use crate::check::legend::Confidence::{self, Guessed, Learned, Stated};
use crate::check::mistake::Mistake;
use crate::check::rule::Rule;
use crate::check::verdict::Verdict::{Fail, Pass, Unreadable};
use crate::check::verdict::{Standing, decide};
use crate::engine::rules::Seat;

const MISTAKE: Mistake = Mistake::BustKeepsPot;

/// Returns the evidence of a finished game without a breach. It has two forms, and each appears in
/// 100 passages.
fn clean(confidence: Confidence) -> Evidence {
    let form = FormRecord { confidence, passages: 100, wrong: 0, not_understood: 0 };
    let mut evidence = Evidence { forms: vec![form; 2], ..Evidence::default() };
    for seat in Seat::BOTH {
        evidence.players[seat] = PlayerRecord { turns: 5, has_dice: true, ..Default::default() };
    }
    evidence.coverage.add_game(1);
    evidence
}

fn breach(form: usize) -> Breach {
    Breach {
        rule: Rule::Score,
        run: 0,
        at: 0,
        seat: Seat::First,
        expected: String::new(),
        history: None,
        mistakes: Vec::new(),
        form,
        forms: vec![form],
        section: Section::Game,
    }
}

/// Returns evidence in which `count` of the first form's passages are wrong.
fn wrong(confidence: Confidence, count: usize) -> Evidence {
    let mut evidence = clean(confidence);
    evidence.forms[0].wrong = count;
    evidence.breaches.extend((0..count).map(|_| breach(0)));
    evidence
}

/// Returns evidence of a known mistake that appeared on some occasions, and was absent on others.
fn explained(present: usize, absent: usize) -> Evidence {
    let mut evidence = wrong(Learned, present);
    evidence.mistakes.insert((MISTAKE, Seat::First), MistakeRecord { present, absent });
    for breach in &mut evidence.breaches {
        breach.mistakes.push(MISTAKE);
    }
    evidence
}

fn with(mut evidence: Evidence, change: impl FnOnce(&mut Evidence)) -> Evidence {
    change(&mut evidence);
    evidence
}

fn finding(rule: Rule) -> Evidence {
    with(clean(Stated), |it| it.findings.0.push(Finding::of_file(rule, "", "", "")))
}

fn set_in(section: Section) -> Evidence {
    with(wrong(Stated, 1), |it| it.breaches[0].section = section)
}

/// Adds a breach that is only a suspicion, in the second form.
fn add_suspicion(evidence: &mut Evidence) {
    evidence.breaches.push(Breach { section: Section::Ending, ..breach(1) });
}

#[test]
fn a_pass_needs_a_finished_game_with_dice_from_both_players() {
    for (case, evidence, verdict) in [
        ("nothing wrong", clean(Stated), Pass),
        ("only a note", finding(Rule::NoPause), Pass),
        ("no finished game", Evidence::default(), Unreadable),
        ("no dice", with(clean(Stated), |it| it.players.second.has_dice = false), Unreadable),
        ("a game cut short", finding(Rule::CutShort), Unreadable),
        ("a number not understood", finding(Rule::NotUnderstood), Unreadable),
    ] {
        assert_eq!(decide(&evidence).verdict, verdict, "{case}");
    }
}

#[test]
fn nothing_is_a_fault_unless_the_text_was_understood() {
    let unread =
        |evidence, form: usize, count| with(evidence, |it| it.forms[form].not_understood = count);
    for (case, evidence, verdict) in [
        ("twice elsewhere", unread(wrong(Stated, 1), 1, 2), Fail),
        ("three times elsewhere", unread(wrong(Stated, 1), 1, 3), Unreadable),
        ("three times, beside a known mistake", unread(explained(40, 0), 1, 3), Unreadable),
        ("once, in a line of the breach", unread(wrong(Stated, 1), 0, 1), Unreadable),
    ] {
        assert_eq!(decide(&evidence).verdict, verdict, "{case}");
    }
}

#[test]
fn a_breach_is_a_fault_if_it_is_the_exception() {
    let of_three = |confidence| with(wrong(confidence, 2), |it| it.forms[0].passages = 3);
    for (case, evidence, verdict) in [
        ("10 wrong of 100", wrong(Learned, 10), Fail),
        ("11 wrong of 100", wrong(Learned, 11), Unreadable),
        ("11 wrong of 100, in plain words", wrong(Stated, 11), Unreadable),
        ("2 wrong of 3, in plain words", of_three(Stated), Fail),
        ("2 wrong of 3, in unknown words", of_three(Learned), Unreadable),
        ("a guessed line", wrong(Guessed, 1), Unreadable),
        ("beside a suspicion", with(wrong(Stated, 1), add_suspicion), Unreadable),
    ] {
        assert_eq!(decide(&evidence).verdict, verdict, "{case}");
    }
}

#[test]
fn a_frequent_breach_is_a_fault_if_a_known_mistake_explains_it() {
    let add_unexplained = |it: &mut Evidence| it.breaches.extend((0..11).map(|_| breach(0)));
    let named = Standing::Fault(Some(MISTAKE));
    for (case, evidence, standing) in [
        ("every time", explained(40, 0), named),
        ("9 times in 10", explained(36, 4), named),
        ("less often", explained(35, 5), Standing::Suspicion),
        ("too rare to name", explained(2, 0), Standing::Fault(None)),
        ("beside a suspicion", with(explained(40, 0), add_suspicion), named),
        ("among other breaches", with(explained(40, 0), add_unexplained), Standing::Suspicion),
    ] {
        assert_eq!(decide(&evidence).standings[0], standing, "{case}");
    }
}

#[test]
fn a_breach_outside_a_clear_game_is_never_a_fault() {
    let add_rematch = |it: &mut Evidence| it.coverage.add(Case::RematchAfter(Seat::First));
    for (case, evidence, verdict) in [
        ("after the last game", set_in(Section::Ending), Unreadable),
        ("a computer that is prompted", set_in(Section::PromptedComputer), Unreadable),
        ("an offer that is repeated", with(set_in(Section::RepeatedOffer), add_rematch), Pass),
        ("an offer that never leads to a game", set_in(Section::RepeatedOffer), Fail),
    ] {
        assert_eq!(decide(&evidence).verdict, verdict, "{case}");
    }
}

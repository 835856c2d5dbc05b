//! A table of evidence for each step of `decide`, and the verdict that each row must get.

use crate::check::coverage::Case;
use crate::check::evidence::{Breach, Evidence, FormRecord, MistakeRecord, PlayerRecord, Section};
use crate::check::finding::Finding;
use crate::check::legend::Confidence::{self, Certain, Guessed, Learned, Stated};
use crate::check::legend::Cue;
use crate::check::mistake::Mistake;
use crate::check::rule::Rule;
use crate::check::verdict::Verdict::{self, Fail, Pass, Unreadable};
use crate::check::verdict::{Standing, decide};
use crate::engine::rules::Seat;

const MISTAKE: Mistake = Mistake::BustKeepsPot;

/// Returns the evidence of a finished game without a breach. It has two forms with numbers, and
/// each appears in 100 passages.
fn clean(confidence: Confidence) -> Evidence {
    let form = FormRecord {
        confidence,
        has_number: true,
        cue: Cue::EndOfTurn,
        passages: 100,
        wrong: 0,
        not_understood: 0,
    };
    let mut evidence =
        Evidence { forms: vec![form; 2], has_words_of_a_turn: true, ..Evidence::default() };
    for seat in Seat::BOTH {
        evidence.players[seat] = PlayerRecord { turns: 9, dice: 40, ones: 7, ..Default::default() };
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
        is_contradicted: false,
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

fn set_in(evidence: Evidence, section: Section) -> Evidence {
    with(evidence, |it| it.breaches.iter_mut().for_each(|breach| breach.section = section))
}

/// Adds a breach that is only a suspicion, in the second form.
fn add_suspicion(evidence: &mut Evidence) {
    evidence.breaches.push(Breach { section: Section::Ending, ..breach(1) });
}

#[track_caller]
fn assert_verdicts<const N: usize>(rows: [(&str, Evidence, Verdict); N]) {
    for (case, evidence, verdict) in rows {
        assert_eq!(decide(&evidence).verdict, verdict, "{case}");
    }
}

#[test]
fn the_manual_has_exactly_the_steps_of_decide_in_their_order() {
    let source = include_str!("../verdict.rs");
    let calls = source.lines().filter_map(|line| line.strip_prefix("    assessment."));
    let steps = Vec::from_iter(calls.map(|call| call.split('(').next().unwrap()));
    let manual = include_str!("../../../docs/architecture.md");
    let section = manual.split("### How the verdict is decided").nth(1).unwrap();
    let rows = section.lines().take_while(|line| !line.starts_with('#'));
    let names = rows.filter_map(|row| row.strip_prefix("| `")?.split('`').next());
    assert_eq!(Vec::from_iter(names), steps);
    assert!(steps.len() > 5);
}

#[test]
fn repeated_question() {
    let repeated =
        |count| set_in(explained(count, 0), Section::RepeatedOffer { winner: Seat::First });
    let rematch = |winner| with(repeated(3), |it| it.coverage.add(Case::RematchAfter(winner)));
    assert_verdicts([
        ("a game follows this winner elsewhere", rematch(Seat::First), Pass),
        ("a game follows only the other winner", rematch(Seat::Second), Fail),
        ("no game ever follows", repeated(3), Fail),
        ("once", repeated(1), Unreadable),
    ]);
}

#[test]
fn no_game() {
    let add_right_scores = |it: &mut Evidence| {
        Seat::BOTH.into_iter().for_each(|seat| it.players[seat].right_scores_above_0 = 3)
    };
    let wordless = |evidence| with(evidence, |it| it.has_words_of_a_turn = false);
    assert_verdicts([
        ("with breaches", wordless(explained(40, 0)), Unreadable),
        ("without", wordless(clean(Learned)), Unreadable),
        ("with right scores", with(wordless(clean(Learned)), add_right_scores), Pass),
    ]);
}

#[test]
fn hidden_dice() {
    let without_ones = || with(wrong(Certain, 1), |it| it.players.second.ones = 0);
    let show_only_busts = |it: &mut Evidence| {
        it.players.second = PlayerRecord { ones: 40, unexplained_gains: 9, ..it.players.first };
    };
    let in_other_words = |inferred_ones| {
        let mut evidence = wrong(Learned, 3);
        evidence.players.second = PlayerRecord { ones: 0, inferred_ones, ..evidence.players.first };
        evidence
    };
    assert_verdicts([
        ("no dice", with(wrong(Certain, 9), |it| it.players.second.dice = 0), Unreadable),
        ("no ones", without_ones(), Unreadable),
        ("only ones", with(wrong(Certain, 9), show_only_busts), Unreadable),
        ("no ones in other words", in_other_words(0), Unreadable),
        ("only inferred ones", in_other_words(9), Fail),
        ("no ones in a few dice", with(without_ones(), |it| it.players.second.dice = 29), Fail),
        ("a wrong die", with(without_ones(), |it| it.breaches[0].rule = Rule::Die), Fail),
    ]);
}

#[test]
fn outside_a_game() {
    assert_verdicts([
        ("at the end", set_in(wrong(Certain, 9), Section::Ending), Unreadable),
        ("a prompted computer", set_in(wrong(Certain, 9), Section::PromptedComputer), Unreadable),
    ]);
}

#[test]
fn assignments_wording() {
    let beside = |confidence, has_number| {
        with(wrong(Certain, 1), |it| {
            it.forms[1] = FormRecord { confidence, has_number, ..it.forms[1] };
            it.breaches[0].forms.push(1);
        })
    };
    assert_verdicts([
        ("once", wrong(Certain, 1), Fail),
        ("always", wrong(Certain, 100), Fail),
        ("with a suspicion elsewhere", with(wrong(Certain, 1), add_suspicion), Fail),
        (
            "with unread lines elsewhere",
            with(wrong(Certain, 1), |it| it.forms[1].not_understood = 9),
            Fail,
        ),
        ("beside another line without a number", beside(Learned, false), Fail),
        ("beside another line with a number", beside(Stated, true), Unreadable),
        (
            "beside a line that is ignored",
            with(beside(Guessed, false), |it| it.forms[1].cue = Cue::Nothing),
            Fail,
        ),
        ("beside a guessed line", beside(Guessed, false), Unreadable),
    ]);
}

#[test]
fn not_understood() {
    let unread =
        |evidence, form: usize, count| with(evidence, |it| it.forms[form].not_understood = count);
    assert_verdicts([
        ("twice elsewhere", unread(wrong(Stated, 3), 1, 2), Fail),
        ("three times elsewhere", unread(wrong(Stated, 3), 1, 3), Unreadable),
        ("three times, beside a known mistake", unread(explained(40, 0), 1, 3), Unreadable),
        ("once, in a line of the breach", unread(wrong(Stated, 3), 0, 1), Unreadable),
    ]);
}

#[test]
fn right_number_nearby() {
    let contradicted = |evidence| {
        with(evidence, |it| it.breaches.iter_mut().for_each(|breach| breach.is_contradicted = true))
    };
    assert_verdicts([
        ("in other words", contradicted(explained(40, 0)), Unreadable),
        ("in the assignment's words", contradicted(wrong(Certain, 1)), Fail),
    ]);
}

#[test]
fn too_rare() {
    let among = |passages| with(explained(2, 0), |it| it.forms[0].passages = passages);
    assert_verdicts([
        ("twice", wrong(Stated, 2), Unreadable),
        ("three times", wrong(Stated, 3), Fail),
        ("a known mistake, in lines that were right 50 times", among(52), Fail),
        ("a known mistake, in lines that were right 49 times", among(51), Unreadable),
    ]);
}

#[test]
fn known_mistake() {
    let add_unexplained = |it: &mut Evidence| it.breaches.extend((0..11).map(|_| breach(0)));
    let named = Standing::Fault(Some(MISTAKE));
    for (case, evidence, standing) in [
        ("every time", explained(40, 0), named),
        ("9 times in 10", explained(36, 4), named),
        ("less often", explained(35, 5), Standing::Suspicion),
        ("beside a suspicion", with(explained(40, 0), add_suspicion), named),
        ("among other breaches", with(explained(40, 0), add_unexplained), Standing::Suspicion),
    ] {
        assert_eq!(decide(&evidence).standings[0], standing, "{case}");
    }
}

#[test]
fn usually_right() {
    assert_verdicts([
        ("10 wrong of 100", wrong(Learned, 10), Fail),
        ("11 wrong of 100", wrong(Learned, 11), Unreadable),
        ("11 wrong of 100, in plain words", wrong(Stated, 11), Unreadable),
        ("a guessed line", wrong(Guessed, 3), Unreadable),
        ("beside a suspicion", with(wrong(Stated, 3), add_suspicion), Unreadable),
    ]);
}

#[test]
fn verdict() {
    assert_verdicts([
        ("nothing wrong", clean(Stated), Pass),
        ("only a note", finding(Rule::NoPause), Pass),
        (
            "no finished game",
            with(clean(Stated), |it| it.coverage = Default::default()),
            Unreadable,
        ),
        ("no dice", with(clean(Stated), |it| it.players.second.dice = 0), Unreadable),
        ("a game cut short", finding(Rule::CutShort), Unreadable),
        ("a number not understood", finding(Rule::NotUnderstood), Unreadable),
    ]);
}

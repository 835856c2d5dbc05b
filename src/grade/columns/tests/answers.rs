//! Tests of the columns that judge the answers to the question whether to roll.

use super::{mark, run};
use crate::engine::rules::GameKind;
use crate::grade::columns::{answers, case, invalid};
use crate::grade::play::{Answers, FirstChoice, Probe, Probes, Question};

const KEYS: [&str; 2] = ["r", "h"];

/// Returns the probe of a correct program of Pig, which prints `refusal` after a wrong answer.
fn probe(prompt: &str, typed: &[&str], refusal: &str, [go, stop]: [&str; 2]) -> Probe {
    let play = |valid: &str| {
        let (mut text, mut score, mut pot) = (String::from("~Pot 6\n"), 0, 6);
        for answer in typed.iter().chain(&[valid, stop]) {
            text += &format!("{prompt} {{c {answer}}}");
            if answer.eq_ignore_ascii_case(go) {
                pot += 6;
                text += &format!("~Pot {pot}\n");
            } else if answer.eq_ignore_ascii_case(stop) {
                (score, pot) = (score + pot, 6);
                text += &format!("You {score}\n~6\n~6\n~6\n~6\n~Pot 6\n");
            } else {
                text += refusal;
            }
        }
        run(&format!("{text}{prompt} {{c}}"), [stop; 2])
    };
    let lines = typed.iter().map(|&line| line.into()).collect();
    Probe { kind: GameKind::Pig, typed: lines, rolled: play(go), kept: play(stop) }
}

fn first_choice(prompt: &str, keys @ [go, stop]: [&str; 2]) -> FirstChoice {
    let [baseline, second] = [&[][..], &[go]].map(|typed| probe(prompt, typed, "", keys));
    FirstChoice { answers: Answers::new(go, stop), baseline, second }
}

/// Returns the probes of a program that takes the last of `typed` for `taken`, and is otherwise
/// correct.
fn probes(typed: &[&str], taken: &str) -> [Probes; 3] {
    let questions: [(_, &[&str]); 3] =
        [(Question::First, &[]), (Question::Repeated, &["z"]), (Question::Second, &["r"])];
    questions.map(|(question, before)| {
        let with = |line| {
            let is_mistaken = [before, &[line]].concat() == typed;
            let lines = [before, &[if is_mistaken { taken } else { line }]].concat();
            let typed = before.iter().chain(&[line]).map(|&line| line.into()).collect();
            Probe { typed, ..probe("Go?", &lines, "No\n", KEYS) }
        };
        let baseline = probe("Go?", before, "No\n", KEYS);
        Probes { question, baseline, other_case: ["R", "H"].map(with), invalid: vec![with("z")] }
    })
}

#[test]
fn doing_what_the_assignment_says_never_fails() {
    for (prompt, [go, stop], as_assigned, swapped) in [
        ("Die Roll : 6  Pot : 12  (R)oll again or (H)old?", ["r", "h"], "pass", "fail"),
        ("To roll, enter R. To hold, enter H:", ["r", "h"], "pass", "fail"),
        ("To roll enter r, to hold enter h", ["r", "h"], "pass", "fail"),
        ("Hold or roll (r/h)?", ["r", "h"], "pass", "fail"),
        ("R) roll\nH) hold\n>", ["r", "h"], "pass", "fail"),
        ("Type h to roll and r to hold:", ["r", "h"], "-", "pass"),
        ("Tirar (r) o plantarse (h)?", ["r", "h"], "pass", "-"),
        ("Your choice:", ["r", "h"], "pass", "-"),
        ("", ["r", "h"], "-", "-"),
        ("Bank(y/n)?", ["n", "y"], "pass", "fail"),
        ("Would you like to bank this roll (y or n)?", ["n", "y"], "pass", "fail"),
        ("To bank enter y, to roll again enter n:", ["n", "y"], "pass", "fail"),
        ("Roll again (y/n)?", ["n", "y"], "-", "pass"),
        ("Roll again?\n(y/n):", ["n", "y"], "-", "pass"),
        ("Stop rolling (y/n)?", ["n", "y"], "pass", "-"),
        ("Bank or roll (y/n)?", ["n", "y"], "pass", "-"),
        ("Do you want these points or roll again (y/n)?", ["n", "y"], "pass", "-"),
    ] {
        let judged =
            |keys| answers::judge(Some(&first_choice(prompt, keys)), &Answers::new(go, stop));
        let cells = [judged([go, stop]), judged([stop, go])];
        assert_eq!(cells.each_ref().map(mark), [as_assigned, swapped], "{prompt}");
        assert!(cells.iter().all(|cell| cell.note.is_some() == (mark(cell) == "-")), "{prompt}");
    }
}

#[test]
fn both_answers_must_work_at_a_turns_second_question_too() {
    let judged = |change: fn(&mut Probe)| {
        let mut choice = first_choice("Roll or hold (r/h)?", KEYS);
        change(&mut choice.second);
        mark(&answers::judge(Some(&choice), &choice.answers))
    };
    assert_eq!(judged(|second| second.kept = second.rolled.clone()), "fail");
    assert_eq!(judged(|second| std::mem::swap(&mut second.kept, &mut second.rolled)), "-");
}

#[test]
fn a_hold_that_rolls_once_more_is_no_pass() {
    let mut choice = first_choice("Go?", KEYS);
    choice.baseline.kept = run("~Pot 6\nGo? {c h}~Pot 12\nYou 12\n~6~6~6~6~Pot 6\nGo? {c}", KEYS);
    assert_eq!(mark(&answers::judge(Some(&choice), &choice.answers)), "-");
}

#[test]
fn wrong_answers_and_capitals_count_at_every_question() {
    let choice = first_choice("Go?", KEYS);
    let cases: [(&[&str], _, _); 7] = [
        (&[], "", ""),
        (&["z"], "h", "Typing z changes"),
        (&["z", "z"], "h", "Typing z twice in a row changes"),
        (&["r", "z"], "r", "Typing z at a turn's second question changes"),
        (&["H"], "z", "H should be"),
        (&["z", "R"], "z", "R after a wrong answer should be"),
        (&["r", "R"], "h", "R at a turn's second question should be"),
    ];
    for (typed, taken, reason) in cases {
        let probes = probes(typed, taken);
        let cells = [invalid::judge(&probes), case::judge(Some(&choice), &probes, &choice.answers)];
        let faults = Vec::from_iter(cells.iter().filter(|cell| mark(cell) != "pass"));
        assert_eq!(faults.len(), usize::from(!reason.is_empty()), "{typed:?}");
        assert!(faults.iter().all(|it| mark(it) == "fail" && it.reason.starts_with(reason)));
    }
}

#[test]
fn a_program_that_asks_only_twice_does_not_fail_case_too() {
    let choice = first_choice("Go?", KEYS);
    let [first, mut repeated, second] = probes(&["z", "R"], "h");
    repeated.invalid = vec![probe("Go?", &["z", "h"], "No\n", KEYS)];
    let probes = [first, repeated, second];
    assert_eq!(mark(&invalid::judge(&probes)), "fail");
    assert_eq!(mark(&case::judge(Some(&choice), &probes, &choice.answers)), "pass");
}

#[test]
fn an_invalid_answer_may_be_met_with_any_words_but_no_change() {
    let judged = |wrong: Probe| {
        let [first, ..] = probes(&[], "");
        invalid::judge(&[Probes { invalid: vec![wrong], ..first }])
    };
    assert_eq!(mark(&judged(probe("Go?", &["z"], "~No. Your pot is 6\n", KEYS))), "pass");
    let mut loses_the_pot = probe("Go?", &["z"], "No\n", KEYS);
    loses_the_pot.rolled.text = loses_the_pot.rolled.text.replace("12", " 6");
    let cell = judged(loses_the_pot);
    assert_eq!(mark(&cell), "fail");
    assert!(cell.evidence.contains("| Pot  6    <- the first difference\n"), "{}", cell.evidence);
    assert!(cell.evidence.ends_with("| Pot 12    <- the first difference"), "{}", cell.evidence);
}

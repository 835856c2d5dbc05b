//! Tests of the columns that judge the answers to the question whether to roll.

use super::{mark, run};
use crate::engine::rules::GameKind;
use crate::grade::columns::{answers, case, invalid};
use crate::grade::play::{Answers, FirstChoice, Probe, Probes};

/// Returns the probe of a program of Pig whose first answers lead to `replies`.
fn probe(prompt: &str, typed: &[&str], replies: &str, [go, stop]: [&str; 2]) -> Probe {
    let ask = |answer: &str| format!("{prompt} {{c {answer}}}");
    let hold = |pot: u32| format!("{}You {pot}\n~6\n~6\n~6\n~6\n~Pot 6\n", ask(stop));
    let start =
        format!("~Pot 6\n{}", String::from_iter(typed.iter().map(|line| ask(line) + replies)));
    let rolled = format!("{start}{}~Pot 12\n{}{}", ask(go), hold(12), ask(""));
    let kept = format!("{start}{}{}{}", hold(6), hold(12), ask(""));
    let typed = typed.iter().map(|&line| line.into()).collect();
    Probe { typed, rolled: run(&rolled, [stop; 2]), kept: run(&kept, [stop; 2]) }
}

fn first_choice(prompt: &str, keys @ [go, stop]: [&str; 2]) -> FirstChoice {
    FirstChoice {
        kind: GameKind::Pig,
        answers: Answers::new(go, stop),
        baseline: probe(prompt, &[], "", keys),
    }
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
fn an_invalid_answer_may_be_met_with_any_words_but_no_change() {
    let keys = ["r", "h"];
    let choice = first_choice("Go?", keys);
    let judged = |wrong: Probe| {
        let other_case = ["R", "H"].map(|capital| probe("Go?", &[capital], "No\n", keys));
        let probes = Probes { other_case, invalid: vec![probe("Go?", &["z"], "", keys), wrong] };
        assert_eq!(mark(&case::judge(Some(&choice), Some(&probes), &choice.answers)), "fail");
        invalid::judge(Some(&choice), Some(&probes))
    };
    assert_eq!(mark(&judged(probe("Go?", &["z", "z"], "~No. Your pot is 6\n", keys))), "pass");
    let mut loses_the_pot = probe("Go?", &["z", "z"], "No\n", keys);
    loses_the_pot.rolled.text = loses_the_pot.rolled.text.replace("12", " 6");
    let cell = judged(loses_the_pot);
    assert!(cell.reason.starts_with("After z twice in a row,") && mark(&cell) == "fail");
    assert!(cell.evidence.contains("| Pot  6    <- the first difference\n"), "{}", cell.evidence);
    assert!(cell.evidence.ends_with("| Pot 12    <- the first difference"), "{}", cell.evidence);
}

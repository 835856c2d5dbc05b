//! Tests of the columns that judge Bank's format and its scripts.

use std::iter;

use super::{edited, mark, run};
use crate::engine::rules::{GameKind, Rules};
use crate::grade::columns::{Cell, format, winner};
use crate::grade::play::{Script, ShortGames};

const ROUND: &str = "~~~Rolled 6, 6, 6\nsum = 18\nBank(y/n)? {c y}Computer's turn\n\
    ~~~Rolled 1, 3, 4\nSingle one, lose turn\nAfter round 1 human has 18 and computer has 0\n\n\n";

fn judge_format(edits: &[(&str, &str)]) -> Cell {
    let run = run(&edited(&format!("{ROUND}{ROUND}Human won\n$"), edits), ["y"; 2]);
    format::judge(iter::once(&run), |form| form.starts_with("Total").then(|| "sum = #".into()))
}

#[test]
fn each_kind_of_difference_is_listed_once_with_the_right_line() {
    assert_eq!(mark(&judge_format(&[])), "pass");
    let cell = judge_format(&[("\n\n\n", "\n\n"), ("sum =", "Total"), ("Single one, lose", "No")]);
    let expected = "\
        printed:  Total 18\nexpected: `sum = #`\n\n\
        printed:  No turn\nexpected: `sum = #`, `sum = # bank`, `sum = # no bank`, or a line such as \
        `Single one, lose turn`\n\n\
        printed:  (a blank line)\nand then: Rolled 6, 6, 6\n\
        expected: after the first, a blank line, since two follow each round";
    assert_eq!((mark(&cell).as_str(), cell.evidence.as_str()), ("fail", expected));
}

#[test]
fn a_right_line_is_not_blamed_for_the_one_before_it() {
    let cell = judge_format(&[("1, 3, 4\nSingle one, lose turn", "2, 3, 4\nTotal 9, kept")]);
    let expected = "printed:  Total 9, kept\nexpected: `sum = # bank` or `sum = # no bank`";
    assert_eq!(cell.evidence, expected);
    assert_eq!(mark(&judge_format(&[("has 18", "has -18")])), "pass");
}

#[test]
fn a_script_has_a_result_only_if_the_game_agrees_with_it() {
    let finishes = |edits: &[(&str, &str)], keeps_rules| {
        let rules = Rules::new(GameKind::Bank, 18).unwrap();
        let mut script = Script::new(rules, [[6, 6, 6], [1, 3, 4]].into_iter());
        script.run = run(&edited(&format!("{ROUND}Human won\n$"), edits), ["y"; 2]);
        script.finish(keeps_rules).is_some()
    };
    assert!(finishes(&[], false) && finishes(&[("Human", "~Human")], false));
    assert!(finishes(&[("has 18", "leads")], true) && !finishes(&[("has 18", "has 17")], false));
    assert!(!finishes(&[("Human", "~~~Human")], true) && !finishes(&[("$", "")], true));
}

#[test]
fn a_tie_needs_a_line_of_its_own() {
    let script = |rolls: [[u32; 3]; 2], last_line: &str| {
        let mut script = Script::new(Rules::new(GameKind::Bank, 15).unwrap(), rolls.into_iter());
        let [human, computer] = rolls.map(|roll| roll.iter().sum::<u32>());
        let text = format!("~~~Bank? {{c y}}~~~You {human} AI {computer}\n{last_line}\n$");
        script.run = run(&text, ["y"; 2]);
        script
    };
    let judged = |tie: &str| {
        let [high, low] = [[6, 6, 6], [5, 6, 6]];
        let scripts = [
            script([high, low], "You win"),
            script([low, high], "You lose"),
            script([high; 2], tie),
        ];
        mark(&winner::judge(&ShortGames::default(), &scripts, true, false))
    };
    assert_eq!(["A tie", "You lose", ""].map(judged), ["pass", "fail", "fail"]);
}

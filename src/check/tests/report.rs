//! Tests of what the report tells a student.

use super::{ROUND, WIN, in_assignments_words, report, text_report};
use crate::engine::rules::GameKind::{Bank, Pig};

#[test]
fn a_case_that_a_fault_quotes_is_not_listed_as_unseen() {
    let text = "Die 1 BUST|AI turn|Die 5 Pot 5 Die 5 Pot 10 Die 5 Pot 15 Die 5 Pot 20|Die 1 BUST";
    let report = report(Pig, 50, &in_assignments_words(text));
    assert_eq!(report["faults"][0]["rule"], "computer-rolls-on");
    assert!(!report["not_seen"].to_string().contains("exactly 20"));
}

#[test]
fn a_halving_fault_gives_the_score_before_it() {
    let halved = "Rolled 1 1 2|Two ones|Computer's turn|Rolled 1 2 3|Single one|\
                  After round 2 human has 9 and computer has 0";
    let text = text_report(Bank, 50, &format!("{ROUND}|{halved}"));
    assert!(text.contains("| After round 1 human has 17 and computer has 0\n"), "{text}");
    assert!(text.contains("The human had 17") && text.contains("That makes 8."), "{text}");
}

#[test]
fn a_wrong_score_is_explained_without_a_choice_that_the_text_lacks() {
    let text = "Score You 0 AI 0|Die 3 Pot 3|(R)oll again or (H)old? r|Score You 0 AI 0";
    let text = text_report(Pig, 50, &in_assignments_words(text));
    assert!(
        text.contains("had 0 and ended the turn with a pot of 3, and no 1 was shown"),
        "{text}"
    );
}

#[test]
fn a_question_before_the_game_is_not_compared_with_the_prompt() {
    let text = text_report(Bank, 17, &format!("What is your name?|{ROUND}|Human won"));
    assert!(text.contains("PASS") && !text.contains("printed:  What is your name?"), "{text}");
}

#[test]
fn the_legend_is_in_order_and_has_no_fragments_or_escaped_tabs() {
    let text = ROUND.replace("6 6 5", "6, 6, 5").replace("sum = ", "sum\t=\t");
    let report = report(Bank, 17, &text);
    let legend = report["legend"].as_array().unwrap();
    assert!(legend.is_sorted_by_key(|reading| reading["meaning"].as_str().unwrap()));
    let text = text_report(Bank, 17, &text);
    assert!(text.contains("  Rolled 6, 6, 5  |") && text.ends_with("  sum = 17"), "{text}");
    assert!(!text.contains("\\t") && !text.contains("  , 6"), "{text}");
}

#[test]
fn a_pass_says_if_the_winner_was_not_checked() {
    let headline = |text: &str| text_report(Pig, 10, text).lines().next().unwrap().to_owned();
    assert!(headline(WIN).ends_with(": PASS"));
    let unclear = WIN.replace("User won", "The computer didn't win");
    assert!(headline(&unclear).ends_with(": PASS (winner not checked)"));
}

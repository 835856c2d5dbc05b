//! An example of each fault, and texts that must not be mistaken for one.

use serde_json::{Value, json};

use super::{LOSS, ROUND, WIN, check, check_all, in_assignments_words, listed, report};
use crate::engine::rules::GameKind::{Bank, Pig};
use crate::tests::rules;

#[test]
fn each_error_in_pig_is_a_fault_in_the_assignments_words_and_otherwise_a_suspicion() {
    for (goal, text, fault) in [
        (10, WIN.replace("Die 6 Pot 12", "Die 7 Pot 13").replace("You 12", "You 13"), "die 3"),
        (10, WIN.replace("12", "11"), "pot 3"),
        (10, WIN.replace("You 12", "You 10"), "score 4"),
        (10, WIN.replace("User", "Computer"), "winner 5"),
        (50, "Your turn|Die 3 Pot 3 R or H? h|Score You -3 AI 0".into(), "score 3"),
        (13, WIN.into(), "stops-early 5"),
        (10, LOSS.into(), "starter 2"),
        (10, format!("{WIN}|Again?|{WIN}"), "starter 8"),
        (10, format!("{WIN}|Again?|{}", LOSS.replace("You 0", "You 12")), "no-reset 7"),
        (
            10,
            WIN.replace("User won", "AI turn|Die 1 BUST|Score You 12 AI 0|User won"),
            "plays-on 6",
        ),
        (50, "Die 1 BUST|Your turn|Die 2 Pot 2".into(), "turn-order 2"),
        (50, "Die 1 Pot 1 (R)oll or (H)old?".into(), "ones 1"),
        (50, "Die 4 BUST".into(), "ones 1"),
        (
            50,
            "Die 1 BUST|AI turn|Die 6 Pot 6|Score You 0 AI 6|Your turn|Die 2 Pot 2".into(),
            "computer-holds-early 4",
        ),
        (
            50,
            "Die 1 BUST|AI turn|Die 5 Pot 5 Die 5 Pot 10 Die 5 Pot 15 Die 5 Pot 20|Die 1 BUST"
                .into(),
            "computer-rolls-on 4",
        ),
        (50, "Die 6 Pot 6 R or H?|Score You 0 AI 0|AI turn|Die 1 BUST".into(), "score 2"),
    ] {
        let exact = report(Pig, goal, &in_assignments_words(&text));
        assert_eq!(listed(&exact, "faults"), fault, "{text}");
        assert_eq!(exact["faults"][0]["count"], 1, "{text}");
        let other = report(Pig, goal, &text);
        assert_eq!([listed(&other, "faults"), suspected(&other)], ["", fault], "{text}");
    }
}

/// Lists the suspected rule and the line of each suspicion.
fn suspected(report: &Value) -> String {
    let entry = |it: &Value| Some(format!("{} {}", it["suspected"].as_str()?, it["line"]));
    Vec::from_iter(report["unreadable"].as_array().unwrap().iter().filter_map(entry)).join(", ")
}

#[test]
fn a_skipped_game_never_passes_and_fails_once_it_recurs() {
    let skipped = |first_die: u32| {
        let win = WIN.replace("Die 6 Pot 6", &format!("Die {first_die} Pot {first_die}"));
        let text = format!("{win}|Again?|{LOSS}|Again?|Score You 0 AI 10|Computer won|Again?|");
        in_assignments_words(&text).replace("12", &(first_die + 6).to_string()).replace('|', "\n")
    };
    let once = check(rules(Pig, 10), &skipped(6));
    assert!(once["verdict"] == "unreadable" && suspected(&once) == "no-reset 13", "{once}");
    let thrice = check_all(rules(Pig, 10), &[4, 5, 6].map(skipped));
    assert_eq!(listed(&thrice, "faults"), "no-reset 13");
}

#[test]
fn an_unprinted_winning_die_and_a_repeated_roll_are_no_breach() {
    for text in [
        WIN.replace(" Die 6 Pot 12", ""),
        WIN.replace(" Die 6 Pot 12", "")
            .replace("Score You 12 AI 0|User won", "User won|Score You 12 AI 0"),
        format!("{WIN}|Again?|{}|Again?|{WIN}", LOSS.replace(" Die 5 Pot 10", "")),
        format!(
            "Your turn|Die 6 Pot 6 R or H?|Score You 6 AI 0|AI turn|Die 1 BUST|\
                 Score You 6 AI 0|Your turn|Score You 11 AI 0|User won|Again?|{LOSS}"
        ),
        WIN.replace("old? ", "old? You must enter R or H|Die 6 Pot 6 (R)oll or (H)old? "),
    ] {
        for text in [in_assignments_words(&text), text] {
            assert_eq!(report(Pig, 10, &text)["verdict"], "pass", "{text}");
        }
    }
    let no_last_score = WIN.replace(" Die 6 Pot 12|Score You 12 AI 0", "");
    assert_eq!(report(Pig, 10, &in_assignments_words(&no_last_score))["verdict"], "unreadable");
}

#[test]
fn a_score_shown_before_it_is_halved_is_never_a_fault() {
    let halved = "Rolled 1 1 2|Two ones|human has 17|Computer's turn|Rolled 1 2 3|Single one|\
                  After round 2 human has 8 and computer has 0";
    assert_eq!(report(Bank, 50, &format!("{ROUND}|{halved}"))["verdict"], "unreadable");
}

#[test]
fn an_error_message_may_run_into_the_next_roll() {
    for message in ["You must enter R or H", "You must enter R or H ", "Type Y or N"] {
        let text = in_assignments_words(&WIN.replace("old? ", &format!("old? {message}")));
        assert_eq!(report(Pig, 10, &text)["verdict"], "pass", "{text}");
        assert_eq!(
            listed(&report(Pig, 10, &text.replace("12", "11")), "faults"),
            "pot 3",
            "{text}"
        );
    }
}

#[test]
fn a_player_who_scores_without_dice_gets_neither_a_pass_nor_a_fail() {
    let computer_wins = "AI Turn|Die Roll : 6 Pot : 6|Die Roll : 6 Pot : 12|Computer won";
    for turn in ["(R)oll again or (H)old? You scored 10", "You scored 10", "Score You 6 AI 0"] {
        let text = format!("Players Turn|{turn}|{computer_wins}");
        assert_eq!(report(Pig, 10, &text)["verdict"], "unreadable", "{text}");
    }
    let hidden = ROUND.replace("Rolled 1 2 3|Single one|", "").replace("has 0", "has 9");
    assert_eq!(report(Bank, 17, &hidden)["verdict"], "unreadable");
}

#[test]
fn each_error_in_bank_is_one_fault_at_its_line() {
    let halved = "Rolled 1 1 2|Two ones|Computer's turn|Rolled 1 2 3|After round 2 human has 8.5 and computer has 0";
    let still_halved =
        "Rolled 1 2 2|Computer's turn|Rolled 1 2 3|After round 3 human has 8.5 and computer has 0";
    for (goal, text, fault) in [
        (17, ROUND.replace("1 2 3", "1 0 3"), "die 4"),
        (17, ROUND.replace("17", "18"), "sum 2"),
        (17, ROUND.replace("Single one", "Two ones"), "ones 5"),
        (17, ROUND.replace("Single one", "sum = 6 bank"), "ones 5"),
        (17, ROUND.replace("round 1", "round 0"), "round 6"),
        (17, format!("{ROUND}|Tie"), "winner 7"),
        (18, format!("{ROUND}|Human won"), "stops-early 7"),
        (17, "Rolled 6 6 5|sum = 17|Bank(y/n)? Human won".into(), "stops-early 3"),
        (17, ROUND.replace("Computer's turn|Rolled 1 2 3|Single one|", ""), "stops-early 3"),
        (50, ROUND.replace("Computer's turn|Rolled 1 2 3|Single one|", ""), "turn-order 3"),
        (17, ROUND.replace("1 2 3|Single one", "2 2 2|sum = 6 no bank"), "turn-order 6"),
        (50, format!("{ROUND}|{halved}"), "score 11"),
        (50, format!("{ROUND}|{halved}|{still_halved}"), "score 11"),
    ] {
        let report = report(Bank, goal, &text);
        assert_eq!(listed(&report, "faults"), fault, "{text}");
        assert_eq!(report["faults"][0]["count"], 1, "{text}");
    }
}

#[test]
fn unusual_but_correct_games_have_no_findings() {
    for text in [
        format!("{WIN}|Again?|{LOSS}|Again?|{WIN}"),
        format!("{WIN}|Again? n|{WIN}|Again? Bye.|{WIN}"),
        format!("{WIN}|Games won: You 1 AI 0|Again? Final score You 12 AI 0|User won"),
        format!("{WIN}|Again? Invalid.|Score You 12 AI 0|User won|Again?|{LOSS}"),
        format!("{WIN}|{}", "Play again? ".repeat(500)),
        format!("Die roll 1 = BUST|{WIN}"),
        format!("Your turn|BUST! You rolled a 1.|{LOSS}"),
        format!(
            "{}|Fancy a rematch|{LOSS}",
            WIN.replace("Score You 12 AI 0|User won", "User beat AI")
        ),
        format!("{WIN}|Enter Y to play again or N to quit: Die 5 Pot 5 Die 5 Pot 10|AI wins"),
        WIN.replace("You 12 AI 0", "You 12 - 0 AI"),
        WIN.replace("Die", "The dice shows"),
        format!("1. Take turns rolling one die.|2. A one is a bust.|{WIN}"),
        format!("{WIN}|Again? BUST|You 0 AI 0|Die 6 Pot 6 R or H? Die 6 Pot 12|User won"),
        format!("Your turn|You rolled a 1.|Oh no, a bust!|{LOSS}"),
        WIN.replace("Score You 12 AI 0|User won", "User won with a score of 12"),
        WIN.replace("Score You 12 AI 0|User won", "Well done!|Another?"),
        WIN.replace("User won", "Score You 12 AI 0|Sorry computer, the user won"),
        WIN.replace("Your turn", "Player 1's turn").replace("12", "12.0"),
        WIN.replace("Pot 6", "Pot 6|Score You 0 AI 0|").replace("Die", "Your turn|Die"),
        WIN.replace("Pot 6", "Pot 6|Score You 6 AI 0|"),
        "Die 2 Pot 2 R or H? Die 1|You 2 AI 0|Die 4 Pot 4 R or H? Die 5 Pot 5 Die 5 Pot 10|AI wins"
            .into(),
    ] {
        let report = report(Pig, 10, &text);
        assert_eq!(listed(&report, "faults") + &listed(&report, "unreadable"), "", "{text}");
    }
}

#[test]
fn a_winner_line_is_judged_only_in_a_fixed_shape() {
    let verdict = |line: &str| {
        let text = in_assignments_words(&WIN.replace("User won", line));
        report(Pig, 10, &text)["verdict"].clone()
    };
    for line in ["The computer has won the game!", "Sorry, the winner is: CPU", "AI wins!"] {
        assert_eq!(verdict(line), "fail", "{line}");
    }
    for line in ["The computer didn't win", "Sorry computer, I win", "AI was beaten", "AI wins?"] {
        assert_eq!(verdict(line), "pass", "{line}");
    }
}

#[test]
fn what_cannot_be_read_is_never_a_fault() {
    for (text, unreadable) in [
        ("", "no-game 1"),
        ("(R)oll again or (H)old?", "no-game 1"),
        (
            "A one is a bust.|You 0 AI 0|Die 6 Pot 6 R or H? Oink!|You 0 AI 0|AI turn|Die 5 Die 5|AI wins",
            "suspicion 4",
        ),
        ("Die 6 Pot 6 R or H? R or H? R or H?", "cut-short 1"),
        (
            "Die 6 Pot 6 R or H?|Oink! Tough luck.|Score You 0 AI 0|AI turn|Die 5 Die 5|AI wins",
            "suspicion 3",
        ),
        (
            "You threw 6|AI turn|Die 5 Pot 5|Die 5 Pot 10|Score You 6 AI 10|AI wins",
            "suspicion 2, suspicion 5",
        ),
        ("Die 6 Pot 6|You have 7 lives|Die 6 Pot 99|You 12 AI 0|User won", "not-understood 2"),
    ] {
        let report = report(Pig, 10, text);
        assert_eq!(
            [listed(&report, "faults"), listed(&report, "unreadable")],
            ["", unreadable],
            "{text}"
        );
    }
}

#[test]
fn rolling_on_at_the_goal_is_a_note_even_if_it_ends_in_a_bust() {
    let text =
        WIN.replace("Pot 12|Score You 12 AI 0|User won", "Pot 12 R or H? Die 1 BUST|") + LOSS;
    let report = report(Pig, 10, &text);
    assert!(
        report["verdict"] == "pass" && listed(&report, "notes") == "rolls-at-goal 3, no-pause 1"
    );
}

#[test]
fn games_count_once_and_what_they_never_showed_is_listed() {
    let both = format!("{WIN}|Again?|{LOSS}|").replace('|', "\n");
    let report = check_all(rules(Pig, 10), &[&both, &both, &WIN.replace('|', "\n")]);
    assert!(report["games"] == 2 && listed(&report, "notes").starts_with("repeat 1"));
    let unseen = [
        "a bust with a pot to lose",
        "the computer with a pot of exactly 20",
        "a rematch after the computer won",
    ];
    assert_eq!(report["not_seen"], json!(unseen));

    let sample = super::check(
        rules(Bank, 20),
        include_str!("../../../tests/transcripts/bank-overtaken.out"),
    );
    let unseen = sample["not_seen"].to_string();
    assert!(unseen.contains("a tie") && unseen.contains("three ones for the computer"));
    assert!(!unseen.contains("three ones for the human"));
    assert!(unseen.contains("with the human ahead") && !unseen.contains("with the computer ahead"));
}

#[test]
fn a_wrong_answer_that_was_echoed_is_not_wording() {
    let text = include_str!("../../../tests/transcripts/bank-tie.out");
    let report = check(rules(Bank, 10), &text.replacen("? y", "? y n\nBank(y/n)? y", 1));
    assert_eq!(listed(&report, "wording"), "");
}

#[test]
fn wording_is_paired_with_the_form_of_the_same_meaning() {
    let text = ROUND.replace("Single one", "Lose a turn").replace("Rolled 6 6 5", "Dice: 6 6 5");
    let report = report(Bank, 17, &text);
    let pairs: Vec<_> =
        report["wording"].as_array().unwrap().iter().map(|it| &it["expected"]).collect();
    assert_eq!(pairs, ["Rolled #, #, #"; 2]);
}

#[test]
fn a_game_that_never_ends_is_not_counted() {
    let report =
        report(Pig, 50, &"Score You 0 AI 0|Your turn|Die 1 BUST|AI turn|Die 1 BUST|".repeat(50));
    assert_eq!([&report["games"], &report["verdict"]], [&json!(0), &json!("unreadable")]);
}

/// Checks games of Bank to 50 in which the human never scores, and the computer gets these rolls.
fn bank_class(rolls: &[[u32; 3]], banks: impl Fn(u32, u32) -> bool) -> Value {
    let mut texts = Vec::new();
    for game in 0..8 {
        let mut text = String::new();
        let mut rolls = rolls.iter().cycle().skip(game);
        let (mut round, mut score) = (0, 0);
        while score < 50 {
            text += &format!(
                "Rolled 1, {}, {}\nSingle one\nComputer's turn\n",
                2 + game % 4,
                2 + game / 4
            );
            for [a, b, c] in rolls.by_ref() {
                let sum = a + b + c;
                let word = if banks(sum, round) { "bank" } else { "no bank" };
                text += &format!("Rolled {a}, {b}, {c}\nsum = {sum} {word}\n");
                if banks(sum, round) {
                    score += sum;
                    break;
                }
            }
            round += 1;
            text += &format!("After round {round} human has 0 and computer has {score}\n");
        }
        texts.push(text + "Computer won\n");
    }
    check_all(rules(Bank, 50), &texts)
}

#[test]
fn banks_computer_is_described_and_a_missing_face_is_noted() {
    let rolls = [[2, 2, 3], [4, 5, 6], [3, 3, 4], [5, 5, 2]];
    assert_eq!(bank_class(&rolls, |_, _| true)["computer"], "always");
    assert_eq!(bank_class(&rolls, |sum, _| sum >= 10)["computer"], "threshold");
    let varied = bank_class(&rolls, |sum, round| sum >= 12 || round % 2 == 0);
    assert_eq!([&varied["computer"], &varied["notes"]], [&json!("varies"), &json!([])]);
    assert_eq!(bank_class(&rolls, |sum, _| sum % 5 == 0)["computer"], "other");
    assert_eq!(report(Bank, 17, ROUND)["computer"], Value::Null);
    assert_eq!(report(Pig, 10, WIN)["computer"], Value::Null);

    let no_six = bank_class(&[[2, 3, 4], [5, 5, 3], [3, 2, 2], [4, 4, 5], [2, 5, 3]], |_, _| true);
    assert_eq!(no_six["verdict"], "pass");
    assert!(listed(&no_six, "notes").ends_with("missing-face 1"), "{no_six}");
}

#[test]
fn habits_of_real_programs_pass() {
    for text in [
        // These print a bust twice, hold before rolling, name no player, and show a running total.
        format!("Your turn|Die 1 Pot 0|Die Roll 1 : BUST|{LOSS}"),
        format!("Your turn|(R)oll or (H)old? h|{LOSS}"),
        format!("Your turn|BUST|{}", LOSS.replace("Computer won", "The second player wins")),
        WIN.replace("Pot 6", "Pot 6|If you stop, your total will be 6|"),
    ] {
        let report = report(Pig, 10, &text);
        assert_eq!(report["verdict"], "pass", "{text}");
    }
    let report = report(Pig, 10, &WIN.replace("|User won", ""));
    assert!(report["verdict"] == "pass" && listed(&report, "notes").contains("no-winner-line"));
}

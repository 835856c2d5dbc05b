//! Property tests of `check`, on games that the engine plays.

use proptest::prelude::*;
use proptest::sample::{Index, select, subsequence};

use super::{check, check_all, listed};
use crate::engine::dice::Dice;
use crate::engine::live_game::LiveGame;
use crate::engine::players::Opponent;
use crate::engine::record::Record;
use crate::engine::rules::{GameKind, Rules, Seat};
use crate::plain;
use crate::plain::prompter::{Echo, Prompter};
use crate::tests::{rules, seeded};

#[derive(Clone, Debug)]
struct Run {
    rules: Rules,
    text: String,
}

/// Generates runs of plain mode with random answers, including invalid ones and rematches.
fn any_run(echoes: &'static [Echo]) -> impl Strategy<Value = Run> {
    (select(&GameKind::ALL[..]), 10..=60u32, any::<u64>(), 0..echoes.len()).prop_perturb(
        move |(kind, goal, seed, echo), mut rng| {
            let mut line =
                |pool: &[&str]| format!("{}\n", pool[rng.next_u32() as usize % pool.len()]);
            let mut answers: String =
                (0..150).map(|_| line(&["r", "r", "r", "h", "y", "7"])).collect();
            answers.extend((0..3000).map(|_| {
                line(&["r", "r", "h", "n", if kind == GameKind::Pig { "" } else { "y" }])
            }));
            let rules = rules(kind, goal);
            let live_game = LiveGame::practice(
                Record::new(rules, Opponent::CLASSIC, Seat::First),
                Dice::seeded(seed),
            );
            let mut output = Vec::new();
            let mut prompter = Prompter::new(answers.as_bytes(), &mut output, echoes[echo]);
            plain::game::play(live_game, &mut prompter, false).unwrap();
            Run { rules, text: String::from_utf8(output).unwrap() }
        },
    )
}

const EITHER: &[Echo] = &[Echo::Always, Echo::Never];

/// Replacements that change only the wording. Any of them can be combined, in this order.
const HARMLESS: &[(&str, &str)] = &[
    ("Hit enter to continue\n", ""),
    ("Hit enter to continue", "Press any key..."),
    ("Players Turn\n", ""),
    ("AI Turn\n", ""),
    ("Computer's turn\n", ""),
    ("Players Turn", "It's your turn!"),
    ("AI Turn", "--- The Machine's turn ---"),
    ("Die Roll 1 : BUST", "BUST"),
    ("Die Roll 1 : BUST", "Die Roll : 1    Pot : 0\nYou busted."),
    ("Die Roll 1 : BUST", "Die Roll: Bust"),
    ("Die Roll :", "You rolled a"),
    ("Die Roll", "Dice roll"),
    ("    Pot :", "\nThe pot is now"),
    ("Score   You :", "Scores\nPlayer ="),
    (" AI : ", "\nComputer's score: "),
    ("(R)oll again or (H)old?", "Roll or hold? [r/h]"),
    ("You must enter R or H\n", "Invalid input."),
    ("User won", "Congratulations, you win!"),
    ("Computer won", "You won, AI"),
    ("Computer won", "The winner is: machines"),
    ("Do you want to play again (Y or N)?", "Wuold you lkie anohter go:"),
    ("Do you want to play again (Y or N)?", "Play again? (y/n)"),
    ("Human won", "Player wins!\nThanks for playing."),
    ("Tie", "It's a draw"),
    ("Bank(y/n)?", "Do you want to bank? (y or n)"),
    ("sum = ", "The sum is "),
    (" no bank", ""),
    (" bank\n", "\n"),
    ("Single one, lose turn\n", ""),
    ("Single one", "You rolled a single 1"),
    ("Two ones, lose half", "2 ones! You lose 1/2"),
    ("Rolled ", "Rolled: "),
    ("human has", "you have"),
    (" and computer has", ", AI:"),
    (", ", " "),
    ("\n\n", "\n"),
    ("\n", " \n\n"),
    ("  ", "\t"),
    ("Score", "\x1b[1;32mScore\x1b[0m"),
];

const INSTRUCTIONS: &str = "Welcome to project 2! The first to 50 wins.\n\
    Roll a 1 and you lose your turn. If you rolled 2 ones, the computer wins half.\n";

/// Returns the byte range of each number.
fn numbers(text: &str) -> Vec<std::ops::Range<usize>> {
    let is_digit = |at: usize| text.as_bytes().get(at).is_some_and(u8::is_ascii_digit);
    let starts = (0..text.len()).filter(|&at| is_digit(at) && (at == 0 || !is_digit(at - 1)));
    starts.map(|start| start..(start..).find(|&at| !is_digit(at)).unwrap()).collect()
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn the_engines_own_games_pass_with_no_findings(run in any_run(EITHER)) {
        let report = check(run.rules, &run.text);
        for class in ["faults", "notes", "wording", "unreadable"] {
            prop_assert_eq!(listed(&report, class), "", "{}", run.text);
        }
        let games = run.text.matches(" won\n").count() + run.text.matches("Tie\n").count();
        prop_assert!((1..=games as u64).contains(&report["games"].as_u64().unwrap()));
    }

    #[test]
    fn they_still_pass_after_any_harmless_changes(
        run in any_run(EITHER),
        changes in subsequence(HARMLESS, 1..=HARMLESS.len()),
        case in select(&[str::to_owned, str::to_lowercase, str::to_uppercase][..]),
        has_instructions: bool,
    ) {
        let mut text = changes.iter().fold(run.text, |text, (from, to)| text.replace(from, to));
        text.insert_str(0, if has_instructions { INSTRUCTIONS } else { "" });
        let report = check(run.rules, &case(&text));
        prop_assert_eq!(listed(&report, "faults") + &listed(&report, "unreadable"), "", "{}", case(&text));
    }

    #[test]
    fn they_still_pass_on_one_line(run in any_run(&[Echo::Never])) {
        let report = check(run.rules, &run.text.replace('\n', " "));
        prop_assert_eq!(listed(&report, "faults") + &listed(&report, "unreadable"), "", "{}", run.text);
    }

    #[test]
    fn they_fail_at_the_line_where_any_one_number_is_changed(
        run in any_run(&[Echo::Never]),
        which: Index,
        change in prop_oneof![-3..=3i64, -60..=60i64],
    ) {
        let place = which.get(&numbers(&run.text)).clone();
        let old: i64 = run.text[place.clone()].parse().unwrap();
        let new = if change == 0 { old + 1 } else if old + change < 0 { old - change } else { old + change };
        let mut text = run.text.clone();
        text.replace_range(place.clone(), &new.to_string());
        let line = text[..place.start].matches('\n').count();
        let lines: Vec<&str> = text.lines().collect();
        // A changed die in Bank shows only in the sum on the next line. A roll with a 1 has no sum.
        let is_banks_die = lines[line].contains("Rolled") && (1..=6).contains(&new);
        let is_still_right = is_banks_die && lines[line + 1].contains("lose") && old != 1 && new != 1;
        let report = check(run.rules, &text);
        let first = report["faults"][0]["line"].as_u64();
        let expected = (!is_still_right).then_some(line as u64 + 1 + u64::from(is_banks_die));
        prop_assert_eq!(first, expected, "{}\n{}\n{}", lines[line], report["unreadable"], text);
    }

    #[test]
    fn the_order_of_the_files_never_changes_the_verdict(run in any_run(EITHER), at: Index) {
        let cut = &run.text[..at.index(run.text.len())];
        let altered = run.text.replacen('4', "5", 1);
        let forward = check_all(run.rules, &[cut, &run.text, &altered]);
        let backward = check_all(run.rules, &[&altered, &run.text, cut]);
        prop_assert_eq!(&forward["verdict"], &backward["verdict"], "{}", cut);
    }

    #[test]
    fn a_run_that_is_cut_anywhere_has_no_fault(run in any_run(EITHER), at: Index) {
        let text = &run.text[..at.index(run.text.len())];
        prop_assert_eq!(listed(&check(run.rules, text), "faults"), "", "{}", text);
    }

}

proptest! {
    #![proptest_config(seeded(10))]

    #[test]
    fn a_page_of_random_digits_is_unreadable(
        page in "([0-7][ ,\n]){20,600}",
        kind in select(&GameKind::ALL[..]),
    ) {
        prop_assert_eq!(&check(Rules::standard(kind), &page)["verdict"], "unreadable");
    }

    #[test]
    fn no_text_makes_it_panic(
        run in any_run(EITHER),
        splices in prop::collection::vec((any::<Index>(), any::<Index>(), 0..60usize, "[0-9?.'\n\x1b\\[ é]{0,12}|\\PC{0,4}"), 1..40),
    ) {
        let mut chars: Vec<char> = run.text.chars().collect();
        for (from, to, length, junk) in splices {
            let piece: Vec<char> = chars[from.index(chars.len())..].iter().copied().take(length).chain(junk.chars()).collect();
            let at = to.index(chars.len());
            chars.splice(at..at, piece);
        }
        let text: String = chars.into_iter().collect();
        for kind in GameKind::ALL {
            // A run may also have no phrases at all.
            let transcripts = [text.as_str(), "", "?"].map(|text| crate::check::Transcript::new("run", text));
            let whole = crate::check::check(rules(kind, run.rules.goal()), transcripts.into());
            prop_assert!(whole.to_string().contains(&whole.evidence()) && whole.main_doubt().is_some());
            let report = check(rules(kind, run.rules.goal()), &text);
            // Whatever it finds must lie within the text, and be safe to print.
            for finding in ["faults", "unreadable"].iter().flat_map(|it| report[it].as_array().unwrap()) {
                prop_assert!(finding["line"].as_u64().unwrap() <= 1 + text.matches('\n').count() as u64);
                prop_assert!(!finding["got"].as_str().unwrap().contains(char::is_control));
            }
        }
    }
}

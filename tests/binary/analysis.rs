//! Tests of `odds`, `duel`, `--review` and the perfect opponent.

use serde_json::{Value, json};

use super::run;

fn json_of(line: &str) -> Value {
    let run = run(&format!("{line} --json"), "");
    assert_eq!((run.code, run.err.as_str()), (0, ""));
    serde_json::from_str(&run.out).unwrap()
}

fn near(value: &Value, expected: f64) -> bool {
    (value.as_f64().unwrap() - expected).abs() < 1e-9
}

#[test]
fn odds_as_json_and_in_words() {
    let start = json_of("odds pig");
    assert!(near(&start["human_chance"], 0.5461508442));
    assert_eq!((&start["best"], &start["choices"]), (&Value::Null, &json!({})));
    assert_eq!(json_of("odds pig --pot 0"), start);

    let choice = json_of("odds pig --goal 100 --human 41 --computer 49 --pot 22");
    assert!(choice["best"] == "hold" && near(&choice["choices"]["hold"], 0.6023047021));

    let last = json_of("odds bank --human 152 --computer 140 --turn computer --sum 12");
    assert!(last["best"] == "bank" && near(&last["human_chance"], 0.5));
    assert!(near(&last["choices"]["roll"], 0.6165644172));

    let words = run("odds pig --pot 20", "").out;
    assert!(
        words.contains("is 68.1%") && words.contains("Advice for the human:\n  Roll. At 0-0"),
        "{words}"
    );
}

#[test]
fn odds_give_the_ranges_to_keep_for_the_player_whose_turn_it_is() {
    for (position, ranges, sentence) in [
        (
            "pig --goal 100 --human 41 --computer 49",
            json!([[22, 26], [28, 56]]),
            "until the pot is 22.",
        ),
        ("pig --human 26 --computer 22 --pot 9", json!([]), "At 26-22, roll until you win"),
        ("pig --human 49", json!([]), "roll until you win"),
        ("bank --human 138 --computer 145", json!([[11, 18]]), "bank 11 or more."),
        (
            "bank --human 152 --computer 140 --turn computer",
            json!([[12, 18]]),
            "for the computer:\n  At 152-140, bank 12 or",
        ),
    ] {
        assert_eq!(json_of(&format!("odds {position}"))["keep_ranges"], ranges, "{position}");
        assert!(run(&format!("odds {position}"), "").out.contains(sentence), "{position}");
    }
}

#[test]
fn impossible_requests_are_refused() {
    for (line, words) in [
        ("odds pig --human 50", "0 to 49"),
        ("odds pig --computer 1", "score of 1"),
        ("odds pig --pot 1", "no pot is less than 2"),
        ("odds pig --human 48 --pot 1", "no pot is less than 2"),
        ("odds pig --human 40 --pot 10", "would have won"),
        ("odds pig --sum 9", "--sum with bank"),
        ("odds pig --human -3", "not in 0.."),
        ("odds bank --sum 19", "6 to 18"),
        ("odds bank --human 150", "0 to 149"),
        ("odds bank --human 168 --turn computer", "0 to 167"),
        ("odds chess", "pig, bank"),
        ("duel pig classic bob", "no opponent 'bob'"),
        ("duel bank classic hold-at-20", "6 to 18"),
        ("duel pig classic classic --games 0", "from 1 to"),
    ] {
        run(line, "").assert_refused(words);
    }
}

#[test]
fn a_duel_repeats_with_its_seed_and_reports_its_interval() {
    let line = "duel bank classic cautious --games 2500 --seed 4";
    let duel = json_of(line);
    assert_eq!(duel, json_of(line));
    let number = |value: &Value| value.as_f64().unwrap();
    let [first, second, ties] = ["first_wins", "second_wins", "ties"].map(|key| number(&duel[key]));
    assert_eq!((first + second + ties, number(&duel["games"])), (2500.0, 2500.0));
    assert!(ties > 0.0 && near(&duel["first_share"], (first + ties / 2.0) / 2500.0));
    let width = number(&duel["interval"][1]) - number(&duel["interval"][0]);
    assert!((width - 0.039).abs() < 0.0005, "{width}");
    assert!(run(line, "").out.contains("95% interval"));
    assert_eq!(json_of("duel pig classic classic")["games"], 100_000);
}

#[test]
fn a_duel_that_cannot_finish_has_no_share() {
    let duel = json_of("duel pig hold-at-500 hold-at-500 --goal 500 --games 3 --seed 1");
    assert_eq!(duel["unfinished"], 3);
    assert!(duel["first_share"].is_null() && duel["interval"].is_null());
}

#[test]
fn the_perfect_opponent_rolls_on_20_and_holds_on_22() {
    let out = run("pig --plain --opponent perfect --dice 1,5,5,5,5,2", "\n\n").out;
    assert!(out.contains("Pot : 22\n\nScore   You : 0 AI : 22\n"), "{out}");
}

#[test]
fn the_review_follows_the_winner_line() {
    let game = "--plain --goal 20 --dice 2,6,6,1,6,6,6,6,5,5,5,5";
    let (plain, reviewed) =
        (run(game, "\nh\n\n\nr\nr\nn\n"), run(&format!("{game} --review"), "\nh\n\n\nr\nr\nn\n"));
    let (transcript, offer) = plain.out.split_at(plain.out.find("Do you want").unwrap());
    insta::assert_snapshot!(
        reviewed.out.strip_prefix(transcript).unwrap().strip_suffix(offer).unwrap()
    );
}

#[test]
fn a_win_against_the_dice_is_not_put_down_to_luck() {
    let out = run("bank --plain --review --seed 45 --opponent hold-at-12", "y\n".repeat(50)).out;
    assert!(
        out.contains("-48.7") && out.contains("\nThe computer's mistakes decided it.\n"),
        "{out}"
    );
}

#[test]
#[cfg(target_os = "linux")]
fn a_long_duel_shows_progress_on_a_terminal() {
    let (mut terminal, _home) =
        super::terminal::open("exec piggybank duel pig classic classic --games 99999999999");
    terminal.wait_for("000 of 99999999999 games");
}

#[test]
fn odds_in_words_claim_no_more_than_is_so() {
    for (line, words) in [
        ("odds pig --goal 150 --human 149", "is >99.9%."),
        ("odds pig --goal 500 --human 499", "is >99.9%."),
        ("odds pig --goal 150 --computer 149 --turn computer", "is <0.1%."),
        ("odds bank --human 160 --turn computer", "is 100.0%."),
        ("odds bank --human 100 --computer 149 --turn computer --sum 6", "is 0.0%."),
        ("odds bank --sum 7", "ing 49.8%. It hardly matters."),
    ] {
        let out = run(line, "").out;
        assert!(out.contains(words), "{line}: {out}");
    }
}

//! Tests of the columns that judge Pig's short games.

use super::{edited, mark, run};
use crate::check::{Rule, Verdict};
use crate::engine::rules::{GameKind, Seat};
use crate::engine::transcript::seat_name;
use crate::grade::columns::{Cell, pause, pot, rematch, rules, scores, winner};
use crate::grade::play::{Bust, Probe, Run, ShortGame, ShortGames};

const STOPS: [&str; 2] = ["h", "n"];
const WINNERS: [&str; 2] = ["User won", "Computer won"];
/// A lost game, with only what shows its length.
const LOSS: &str = "~Go? {c r}~Go? {c h}~~~~~Go? {c r}~Go? {c h}~~~~Result 54\nAgain? {o y}";
type Edits<'a> = &'a [(&'a str, &'a str)];

/// Returns one turn at these scores. The human gives `answers`, and the computer gives none.
fn turn([you, ai]: [u32; 2], face: u32, rolls: u32, answers: &str) -> String {
    let player = if answers.is_empty() { "AI" } else { "Your" };
    let mut text = format!("You {you} AI {ai}\n{player} turn{{p}}");
    let mut answers = answers.chars();
    for pot in (1..=rolls).map(|roll| roll * face) {
        text += &format!("~Die {face} Pot {pot}\n");
        text.extend(answers.next().map(|answer| format!("Roll or hold? {{c {answer}}}")));
    }
    text
}

fn game(winner: Seat, face: u32, edits: Edits) -> ShortGame {
    let [rolls, gain] = [50u32.div_ceil(face), 20u32.next_multiple_of(face)];
    let humans_first = turn([0, 0], face, 1, " ");
    let (first, second) = if winner == Seat::First {
        let turn_text = turn([0, 0], face, rolls, &"r".repeat(rolls as usize - 1));
        let second = turn([0, 0], face, 4, "") + &turn([0, gain], face, 1, " ");
        (format!("{turn_text}You {} AI 0\nUser won\n", rolls * face), second)
    } else {
        let round = |done: u32| {
            turn([done * face, done * gain], face, 1, "h")
                + &turn(
                    [(done + 1) * face, done * gain],
                    face,
                    if done < 2 { 4 } else { rolls - 8 },
                    "",
                )
        };
        let rounds = String::from_iter((0..3).map(round));
        (format!("{rounds}You {} AI {}\nComputer won\n", 3 * face, rolls * face), humans_first)
    };
    let answered = |answer: &str, rest: &str| {
        run(&edited(&format!("{first}Play again (y/n)? {{o {answer}}}{rest}"), edits), STOPS)
    };
    let other_answers = vec![answered("n", "$"), answered("Y", &second), answered("N", "$")];
    ShortGame { winner, face, goal: 50, run: answered("y", &second), other_answers }
}

/// Returns the games of a correct program, with some of its text replaced.
fn games(edits: Edits) -> ShortGames {
    let long_turns = [
        turn([0, 0], 6, 3, "rrh"),
        turn([18, 0], 6, 4, ""),
        turn([18, 24], 6, 3, "rrh"),
        turn([36, 24], 6, 4, ""),
        turn([36, 48], 6, 1, " "),
    ];
    let bust = |seat, before: &[String], own: String| {
        let start = edited(&(before.concat() + &own), edits);
        let rest = match seat {
            Seat::First => turn([18, 24], 6, 4, "") + &turn([18, 48], 6, 1, " "),
            Seat::Second => turn([36, 24], 6, 1, " "),
        };
        let cause = if own.contains("Die") { "Oops" } else { seat_name(seat) };
        let rest = edited(&format!("~Bust, {cause}\n{rest}"), edits);
        let [draw, next_choice] = ["~", "{c"].map(|sign| start.matches(sign).count());
        Bust { seat, run: run(&(start + &rest), STOPS), draw, next_choice }
    };
    ShortGames {
        face: 6,
        goal: 50,
        win: Some(game(Seat::First, 6, edits)),
        loss: Some(game(Seat::Second, 6, edits)),
        exact: Seat::BOTH.map(|seat| game(seat, 5, edits)).into(),
        long_turns: Some(run(&edited(&long_turns.concat(), edits), STOPS)),
        busts: vec![
            bust(Seat::First, &long_turns[..2], turn([18, 24], 6, 0, " ")),
            bust(Seat::First, &long_turns[..2], turn([18, 24], 6, 1, "r")),
            bust(Seat::Second, &long_turns[..3], turn([36, 24], 6, 0, "")),
        ],
        two_losses: Some(run(&edited(&LOSS.repeat(2), edits), STOPS)),
    }
}

fn judge_winner(games: &ShortGames, keeps_rules: bool) -> Cell {
    winner::judge(games, &[], keeps_rules, false)
}

fn judge_pause(ordinary: &[Run], games: &ShortGames) -> Cell {
    let rolled = games.long_turns.clone().unwrap();
    let kept = run("~6 {c h}~~~~~{c}", STOPS);
    let baseline = Probe { kind: GameKind::Pig, typed: vec![], rolled, kept };
    pause::judge(ordinary, games, Some(&baseline))
}

/// Lists the cells that are not a pass.
fn cells(edits: Edits, keeps_rules: bool) -> String {
    let games = games(edits);
    let ordinary = [game(Seat::Second, 6, edits).run];
    let cells = [
        ("rules", rules::judge(Verdict::Pass, &[], &ordinary, &games)),
        ("winner", judge_winner(&games, keeps_rules)),
        ("pause", judge_pause(&ordinary, &games)),
        ("scores", scores::judge(&ordinary, &games, keeps_rules)),
        ("rematch", rematch::judge(&ordinary, &games, keeps_rules)),
        ("pot", pot::judge(&games, keeps_rules)),
    ];
    let unusual = cells.iter().filter(|(_, cell)| mark(cell) != "pass");
    let described = unusual.map(|(name, cell)| {
        assert!(!cell.evidence.is_empty() || mark(cell) == "-", "{name} quotes nothing");
        format!("{name}={}", mark(cell))
    });
    Vec::from_iter(described).join(" ")
}

#[test]
fn one_fault_fails_one_column_whether_or_not_a_rule_is_broken_too() {
    let faults: [(Edits, &str); _] = [
        (&[], ""),
        (&[("~Die", "~~Die")], ""),
        (&[(" won\n", " won\n~Good game\nPress Enter{p}"), ("$", "~Bye after 1 game$")], ""),
        (&[("User won\n", ""), ("Computer won\n", "")], "winner=fail"),
        (&[("User won\n", "User won\nComputer won\n")], "winner=fail"),
        (&[("50 AI 0\nUser won\n", "50 AI 0\n")], "winner=fail"),
        (&[("AI 50\nComputer won\n", "AI 50\n")], "winner=fail"),
        (&[("{p}", "\n")], "pause=fail"),
        (&[("AI turn{p}", "AI turn\n")], "pause=fail"),
        (&[("{o y}You 0 AI 0\nYour turn{p}", "{o y}You 0 AI 0\nYour turn\n")], "pause=fail"),
        (
            &[("AI turn{p}", "AI turn{p}Ready{p}"), ("18 AI 24\nYour turn{p}", "18 AI 24\n")],
            "pause=-",
        ),
        (&[("Oops\nYou 18 AI 24\nAI turn{p}", "Oops\nYou 18 AI 24\n")], "pause=fail"),
        (&[("human\nYou 18 AI 24\nAI turn{p}", "human\nYou 18 AI 24\n")], "pause=fail"),
        (&[("computer\nYou 36 AI 24\nYour turn{p}", "computer\nYou 36 AI 24\n")], "pause=fail"),
        (&[("{o y}You 0 AI 0\nAI turn{p}", "{o y}You 0 AI 0\n")], "pause=fail"),
        (&[("AI turn{p}", "AI turn\n"), ("Pot 24\nYou", "Pot 24\nOK{p}You")], "pause=fail"),
        (&[("Bust, Oops\n", "Bust\n~Bad luck\n")], ""),
        (&[("~Die 6 Pot 18\nRoll", "~Die 6 Pot 12\nRoll")], "pot=fail"),
        (&[("Pot 24\nYou 36", "Pot 18\nYou 36")], "pot=fail"),
        (&[("{o y}~Go? {c r}~Go? {c h}~~~~", "{o y}")], "rules=fail"),
        (&[("{o y}~Go? {c r}~Go? {c h}~~~~~Go? {c r}~Go? {c h}~~~~", "{o y}")], "rules=fail"),
        (&[("{o y}~Go? {c r}~Go? {c h}", "{o y}")], ""),
        (&[("{o y}~Go? {c r}~Go? {c h}~~~~~", "{o y}~~~")], ""),
        (&[("You 0 AI 0", "A 1 earns 0 points")], "scores=fail"),
        (&[("Play again (y/n)? ", "")], "rematch=-"),
        (&[("{o n}$", "{o n}1. Play\n2. Quit\n{p 1}~Die 6 Pot 6\nRoll?{c}")], ""),
        (&[("{o N}$", "{o N}Again?{o n}$")], "rematch=fail"),
        (&[("{o n}$", "{o n}~Die 6 Pot 6\nRoll?{c}")], "rematch=fail"),
        (&[(" Pot 12", ""), (" Pot 18", "")], "pot=fail"),
        (&[("AI turn{p}~Die 6 Pot 6\n~Die 6 Pot 12", "AI turn{p}~Die 6\n~Die 6")], "pot=fail"),
    ];
    for (edits, expected) in faults {
        assert_eq!([cells(edits, true), cells(edits, false)], [expected; 2], "{edits:?}");
    }
}

#[test]
fn what_a_broken_rule_could_explain_fails_only_if_the_rules_were_kept() {
    let faults: [(Edits, &str); _] = [
        (&[("You 36 AI 48\n", "")], "scores=fail"),
        (&[("You 18 AI 0\n", "You 18\n")], "scores=fail"),
        (&[("You 54 AI 0\n", "")], "scores=fail"),
        (&[("Oops\nYou 18 AI 24\n", "Oops\n")], "scores=fail"),
        (&[("human\nYou 18 AI 24\n", "human\n")], "scores=fail"),
        (&[("computer\nYou 36 AI 24\n", "computer\nYou 36\n")], "scores=fail"),
        (
            &[(" Pot 12", ""), ("You 18", "You 6"), ("You 36 AI", "You 7 AI"), ("AI 48", "AI 7")],
            "scores=fail pot=fail",
        ),
    ];
    for (edits, expected) in faults {
        assert_eq!(cells(edits, true), expected, "{edits:?}");
        assert!(!cells(edits, false).contains("fail"), "{edits:?}");
    }
}

#[test]
fn a_winner_is_judged_only_if_the_programs_scores_agree() {
    let human_wins_the_loss =
        [("You 18", "You 60"), ("You 15", "You 60"), ("Computer won", "User won")];
    assert_eq!(mark(&judge_winner(&games(&human_wins_the_loss), false)), "-");

    let is_known = |text: &str| {
        let run = run(&format!("{text}User won\n$"), STOPS);
        ShortGame { winner: Seat::Second, face: 6, goal: 50, run, other_answers: vec![] }
            .finish(false)
            .is_some()
    };
    // The computer's points go to the human, whose score should be 12, as one of the pots is.
    let round = |you: u32| turn([you, 0], 6, 1, "h") + &turn([you + 6, 0], 6, 4, "");
    assert!(!is_known(&format!("{}{}You 60 AI 0\n", round(0), round(30))));
    // The human's third roll ends the game too early, with the computer at 48.
    let round = |done: u32| {
        turn([6 * done, 24 * done], 6, 1, "h") + &turn([6 * done + 6, 24 * done], 6, 4, "")
    };
    let early = round(0) + &round(1) + &turn([12, 48], 6, 1, "");
    assert!(!is_known(&early) && !is_known(&(early + "You 18 AI 48\n")));
    // A pot that is carried over wins for the human.
    assert!(!is_known(&(turn([0, 0], 6, 1, "h") + "You 6 AI 30\n~~~~You 60 AI 48\n")));
    // The computer holds at once too, so the human's ninth roll wins.
    let round =
        |done: u32| turn([6 * done; 2], 6, 1, "h") + &turn([6 * done + 6, 6 * done], 6, 1, "");
    assert!(!is_known(&(String::from_iter((0..8).map(round)) + &turn([48; 2], 6, 1, ""))));
}

#[test]
fn winner_lines_pass_and_fail_when_they_are_swapped() {
    let with = |[win, loss]: [&str; 2]| {
        let edits = [(WINNERS[0], "%"), (WINNERS[1], loss), ("%", win)];
        judge_winner(&games(&edits), true)
    };
    for [win, loss] in [
        WINNERS,
        ["Congratulations, you won!", "Sorry, you lost."],
        ["You won the game!", "Sorry, you did not win."],
        ["You win!", "The computer beat you!"],
        ["Player 1 (User) wins!", "Player 2 (AI) wins!"],
        ["Well done Sam, you won!", "Sorry Sam, the computer won."],
        ["And the winner is... you!", "And the winner is... the computer!"],
        [
            "The user has won. You have won 1 of 1 games.",
            "The computer has won. You have won 0 of 1 games.",
        ],
        ["The winner is:\nUser", "The winner is:\n\nComputer"],
        ["Sam wins with 54!", "CPU wins with 54!"],
        ["You win 54 to 0", "You lose 18 to 54"],
    ] {
        assert_eq!([mark(&with([win, loss])), mark(&with([loss, win]))], ["pass", "fail"], "{win}");
    }
    assert_eq!(mark(&with(["You win!", "Better luck next time!"])), "pass");
    for lines in [
        ["Better luck next time!", "You win!"],
        ["Your turn\nwins", "AI turn\nwins"],
        ["Has ganado", "Has perdido"],
        ["Computer, you lose", "Computer, you win"],
        ["First:\nyou\nLast:\nme", "First:\nme\nLast:\nyou"],
    ] {
        assert_eq!(mark(&with(lines)), "-", "{lines:?}");
    }
    let note = with(["Bravo", "Dommage"]).note.unwrap();
    assert_eq!(
        note,
        r#"it prints "Bravo" when the human wins, and "Dommage" when the computer wins"#
    );
}

#[test]
fn a_program_that_may_miscount_may_rightly_name_the_other_player() {
    let games = games(&[(WINNERS[0], "%"), (WINNERS[1], WINNERS[0]), ("%", WINNERS[1])]);
    let judged = |may_miscount| mark(&winner::judge(&games, &[], false, may_miscount));
    assert_eq!([false, true].map(judged), ["fail", "-"]);
}

#[test]
fn the_offer_is_judged_by_the_assignment_and_by_its_words() {
    let swap = [("{o y", "{o %"), ("{o n", "{o y"), ("{o %", "{o n")];
    let swap_capitals = [("{o Y", "{o %"), ("{o N", "{o Y"), ("{o %", "{o N")];
    for (prompt, as_assigned, swapped) in [
        ("Do you want to play again (Y or N)?", "pass", "fail"),
        ("You did it! Another game (y/n)?", "pass", "fail"),
        ("Enter Y to keep playing or N to quit:", "pass", "fail"),
        ("Quit (y/n)?", "-", "pass"),
        ("Noch ein Spiel (y/n)?", "pass", "-"),
    ] {
        let words = [("Play again (y/n)?", prompt)];
        let judged = |edits: Edits| mark(&rematch::judge(&[], &games(edits), true));
        let reversed = [&words[..], &swap, &swap_capitals].concat();
        assert_eq!([judged(&words), judged(&reversed)], [as_assigned, swapped], "{prompt}");
    }
}

#[test]
fn a_game_that_ends_without_an_offer_fails_unless_it_asked_something() {
    let ended = |ending: &str| {
        let mut games = games(&[]);
        let text = turn([0, 0], 6, 9, "rrrrrrrr") + "You 54 AI 0\nUser won\n" + ending;
        games.win = games.win.map(|game| ShortGame {
            run: run(&text, STOPS),
            other_answers: vec![],
            ..game
        });
        mark(&rematch::judge(&[], &games, true))
    };
    assert_eq!(["$", "Press Enter{p}$", "Encore?{p}$"].map(ended), ["fail", "fail", "-"]);
}

#[test]
fn the_loser_must_start_the_rematch() {
    let computers_turn = format!("{{o y}}{}", turn([0, 0], 6, 4, ""));
    let games = games(&[(&computers_turn, "{o y}")]);
    assert_eq!(mark(&rules::judge(Verdict::Unreadable, &[], &[], &games)), "fail");
    let names_others =
        |broken| rules::judge(Verdict::Fail, broken, &[], &games).reason.contains("Other");
    assert!(names_others(&[Rule::Score, Rule::Starter]) && !names_others(&[Rule::Starter]));
}

#[test]
fn the_hint_about_a_newline_needs_a_typed_line_and_a_pause() {
    let has_hint = |edits: Edits| {
        let cell = judge_pause(&[game(Seat::Second, 6, edits).run], &games(edits));
        cell.evidence.contains("newline")
    };
    assert!(has_hint(&[("AI turn{p}", "AI turn\n")]));
    assert!(!has_hint(&[("Your turn{p}", "Your turn\n")]) && !has_hint(&[("{p}", "\n")]));
}

#[test]
fn a_1_that_wipes_out_the_score_does_not_hide_the_scores() {
    assert_eq!(cells(&[("Oops\nYou 18", "Oops\nYou 0")], false), "");
}

#[test]
fn the_question_before_a_turns_first_roll_counts_as_its_pause() {
    let edits = [
        ("Your turn{p}", "Roll or hold? {p r}"),
        ("48\nRoll or hold? {p r}~Die 6 Pot 6\n", "48\n"),
    ];
    let mut games = games(&edits);
    games.long_turns = self::games(&edits[..1]).long_turns;
    assert_eq!(mark(&judge_pause(&[], &games)), "pass");
}

#[test]
fn a_name_is_not_taken_for_the_first_pause() {
    let mut games = games(&[]);
    let start = "Name? {p Sam}Your turn\n~6 Go? {c r}~Go? {c r}~Go? {c h}";
    games.long_turns =
        Some(run(&format!("{start}AI turn{{p}}~~~~Your turn{{p}}~Go? {{c}}"), STOPS));
    assert_eq!(mark(&judge_pause(&[], &games)), "-");
}

#[test]
fn a_prompt_that_cannot_be_passed_does_not_fail_the_offer() {
    let mut games = games(&[]);
    games.win.as_mut().unwrap().run = run("~Go? {c r}~Play again (y/n)? {o y}Password{p}", STOPS);
    assert_eq!(mark(&rematch::judge(&[], &games, true)), "-");
}

#[test]
fn later_offers_must_work_too() {
    let judged = |rest: &str| {
        let ordinary = [run(&format!("{LOSS}~Go? {{c h}}~You lose 54\n{rest}"), STOPS)];
        mark(&rematch::judge(&ordinary, &games(&[]), true))
    };
    let ends = ["Again? {o n}$", "$", "Again? {o y}$", "Again? {o n}~Go? {c}", "Encore?{p}$"];
    assert_eq!(ends.map(judged), ["pass", "fail", "fail", "fail", "-"]);
}

#[test]
fn a_number_near_a_fill_pattern_shows_an_unset_variable() {
    let judged = |number: &str| {
        let ordinary = [run(&format!("Score:{number}."), STOPS)];
        rules::judge(Verdict::Unreadable, &[], &ordinary, &ShortGames::default())
    };
    for number in ["-16843010", "-16842990", "-1431655766", "4278124286", "-72340172838076674"] {
        assert!(judged(number).note.unwrap().contains("variable"), "{number}");
    }
    let ordinary = [run("You -16843010 AI 0\n~Go? {c}", STOPS)];
    assert_eq!(mark(&scores::judge(&ordinary, &ShortGames::default(), false)), "-");
    // A time of day may be any large number.
    assert!(["1431655766", "-5"].iter().all(|number| mark(&judged(number)) == "unreadable"));
}

#[test]
fn a_wrong_winner_at_exactly_the_goal_is_described_as_that() {
    let cell = judge_winner(&games(&[("AI 50\nComputer won", "AI 50\nUser won")]), true);
    let reason = "The ending when the human wins has the same words as the one when the computer \
                  wins at exactly the goal.";
    assert_eq!(cell.reason, reason);
}

#[test]
fn a_winner_that_comes_too_early_fails_unreadable_rules() {
    let judged = |last_line: &str| {
        let text = format!("{}~You 12 AI 24\n{last_line}\nMore? {{o y}}", turn([0, 0], 6, 1, "h"));
        let loss = ShortGame { run: run(&text, STOPS), ..game(Seat::Second, 6, &[]) };
        let games = ShortGames { loss: Some(loss), ..games(&[]) };
        mark(&rules::judge(Verdict::Unreadable, &[], &[], &games))
    };
    let last_lines = ["You win!", "Tired?", "I have 54\nYou lose!"];
    assert_eq!(last_lines.map(judged), ["fail", "unreadable", "unreadable"]);
}

#[test]
fn a_program_that_asks_before_it_shows_a_die_fails_nothing() {
    let mut games = games(&[]);
    let humans = "~Go? {c r}Die 6 Pot 6\n~Go? {c r}Die 6 Pot 12\n~Go? {c h}";
    let round = |done: u32| humans.to_owned() + &turn([12 * done + 12, 24 * done], 6, 4, "");
    let text = format!("{}You 12 AI 24\n{}You 24 AI 48\n~Go? {{c}}", round(0), round(1));
    games.long_turns = Some(run(&text, STOPS));
    let pause = judge_pause(games.long_turns.as_slice(), &games);
    let cells = [pot::judge(&games, true), scores::judge(&[], &games, true), pause];
    assert_eq!(cells.each_ref().map(mark), ["pass", "-", "-"]);
}

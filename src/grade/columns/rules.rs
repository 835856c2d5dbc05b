//! Gives `check`'s verdict on the rules, and adds the faults that only the grader's own runs prove.

use super::{Cell, Mark};
use crate::check::{Rule, Verdict, read_winner_line};
use crate::grade::play::{Run, ShortGame, ShortGames, Stretch, Topic};

/// The values that g++ and clang are told to give an unset variable, as a signed and an unsigned
/// integer of 32 and 64 bits.
const UNSET_VALUES: [i128; 8] = [
    0xfefe_fefe_u32 as i32 as i128,
    0xaaaa_aaaa_u32 as i32 as i128,
    0xfefe_fefe_fefe_fefe_u64 as i64 as i128,
    0xaaaa_aaaa_aaaa_aaaa_u64 as i64 as i128,
    0xfefe_fefe,
    0xaaaa_aaaa,
    0xfefe_fefe_fefe_fefe,
    0xaaaa_aaaa_aaaa_aaaa,
];
/// The most that a game is thought to add to such a value before it prints it.
const MAX_ADDED: u128 = 1000;
const UNSET: &str = "a variable is used before it has a value, which may go unseen on the \
    student's own machine";

/// `broken` are the rules that `check` has proved to be broken.
pub fn judge(verdict: Verdict, broken: &[Rule], ordinary: &[Run], games: &ShortGames) -> Cell {
    let faults = [
        (Rule::Score, ordinary.iter().find_map(unset_variable)),
        (Rule::NoReset, carried_scores(games)),
        (Rule::StopsEarly, early_winner(games).filter(|_| verdict == Verdict::Unreadable)),
        (Rule::Starter, wrong_starter(games, verdict == Verdict::Pass)),
    ];
    let Some((rule, mut cell)) = faults.into_iter().find_map(|(rule, cell)| Some((rule, cell?)))
    else {
        return match verdict {
            Verdict::Pass => Cell::pass("No game broke a rule."),
            Verdict::Fail => Cell::new(Mark::Fail, "A game broke a rule, as shown below."),
            Verdict::Unreadable => Cell::new(Mark::Unreadable, "The games could not be followed."),
        };
    };
    if broken.iter().any(|&other| other != rule) {
        cell.reason += " Other rules were broken too, as \"Rule faults\" shows below.";
    }
    cell
}

/// Returns a fail if the run prints the value of a variable that was never set.
pub fn unset_variable(run: &Run) -> Option<Cell> {
    let is_unset = |number: i128| UNSET_VALUES.iter().any(|it| it.abs_diff(number) <= MAX_ADDED);
    let mut words = run.text.split(|ch: char| !ch.is_ascii_digit() && ch != '-');
    let word = words.find(|word| word.parse().is_ok_and(is_unset))?;
    let at = run.text.find(word)?;
    let reason = format!("The program prints {word}, so {UNSET}.");
    Some(Cell::fail(reason, run.quote(at..at)).with_note(UNSET.into()))
}

/// Returns a fail if the same dice and the same answers give a shorter game the second time.
fn carried_scores(games: &ShortGames) -> Option<Cell> {
    let run = games.two_losses.as_ref()?;
    let offer = run.first_wait(Topic::Offer)?;
    let rest = run.after(offer)..run.text.len();
    let (first, second): (Vec<Stretch>, Vec<Stretch>) =
        Stretch::all(run).partition(|stretch| stretch.text.end < rest.start);
    let is_same_start = match second.first() {
        Some(start) => start.draws.len() == first.first()?.draws.len(),
        // With no choice at all, only the old result shows that the offer was accepted.
        None => run.numbers_in(rest.clone()).contains(&games.goal.next_multiple_of(games.face)),
    };
    let is_over = run.waits.last()?.topic == Topic::Offer && run.termination.is_none();
    let reason = "Every game must start from 0 to 0, but with the same dice and answers a second \
        game ends sooner than the first.";
    let counts = format!("Choices in the first game: {}. In this: {}.", first.len(), second.len());
    let is_proved = is_same_start && is_over && second.len() < first.len();
    is_proved.then(|| Cell::fail(reason, format!("{}\n{counts}", run.quote_marking(rest))))
}

/// Returns a fail if the lost game names a winner before the computer has had enough turns to win.
fn early_winner(games: &ShortGames) -> Option<Cell> {
    let game @ ShortGame { face, goal, run, .. } = games.loss.as_ref()?;
    let ending = game.ending()?;
    let turns = game.choices().len() + usize::from(games.has_computers_turn(run.choice(0)?.draws));
    let by_rules = turns as u32 * games.computers_rolls() * face;
    let highest = run.numbers_in(ending.clone()).into_iter().fold(by_rules, u32::max);
    let names_winner = |line: &str| !read_winner_line(line).is_empty();
    let is_early = highest < *goal && run.text[ending.clone()].lines().any(names_winner);
    let reason = format!("A winner is named here, but by the rules nobody has {goal} yet.");
    is_early.then(|| Cell::fail(reason, run.quote(ending)))
}

/// Returns a fail if the wrong player starts a rematch. The computer must start after the human's
/// win, so more draws must come before the first choice than after the human's loss.
fn wrong_starter(games: &ShortGames, keeps_rules: bool) -> Option<Cell> {
    let start = |game: &Option<ShortGame>| {
        let game = game.as_ref().filter(|game| game.finish(keeps_rules).is_some())?;
        game.start_of_rematch().map(|start| (start.draws.len(), start.quote()))
    };
    let (win_draws, win) = start(&games.win)?;
    let (loss_draws, loss) = start(&games.loss)?;
    let evidence = format!("After the human won:\n{win}\nAfter the computer won:\n{loss}");
    let reason = "The loser of a game must start the next one.";
    (win_draws <= loss_draws).then(|| Cell::fail(reason, evidence))
}

//! Tests that the winner is named, by comparing the endings of games with different outcomes.

use std::collections::HashSet;

use super::{Cell, UNFAITHFUL};
use crate::check::{Report, Rule};
use crate::engine::rules::{BySeat, GameKind, Outcome, Seat};
use crate::grade::play::Performance;

/// `games` are the faithful performances.
pub fn test(kind: GameKind, games: &[&Performance], report: &Report) -> Cell {
    // A line that also occurs during a game, such as a roll, announces no result.
    let mut usual: HashSet<String> = HashSet::new();
    for game in games {
        usual.extend(lines(&game.run.text[..last_line_start(game)]));
    }
    let announcement = |game: &Performance| {
        let ending = lines(&game.run.text[last_line_start(game)..]);
        Vec::from_iter(ending.skip_while(|line| usual.contains(line)))
    };
    for (index, one) in games.iter().enumerate() {
        let differs =
            |other: &&&Performance| other.script.end.outcome() != one.script.end.outcome();
        let mut others = games[..index].iter().filter(differs);
        if let Some(other) = others.find(|other| announcement(other) == announcement(one)) {
            let reason = "Games with different results end in the same words.";
            return Cell::fail(reason, format!("{}\n{}", quote(other), quote(one)));
        }
    }
    let has = |outcome: Outcome, min_score: u32| {
        games.iter().map(|game| game.script.end).any(|end| {
            let BySeat { first, second } = end.scores();
            end.outcome() == Some(outcome) && first.min(second) >= min_score
        })
    };
    let goal = games.first().map_or(0, |game| game.script.end.goal());
    let has_wins = Seat::BOTH.into_iter().all(|seat| has(Outcome::Won(seat), 0));
    let has_close_games = has(Outcome::Tie, 0) && has(Outcome::Won(Seat::Second), goal);
    match report.find(Rule::Winner) {
        Some(finding) if finding.suspected.is_none() => {
            let evidence = format!("| {}\nexpected: {}", finding.got, finding.expected);
            Cell::fail("The last line gives the wrong result.", evidence)
        }
        Some(_) => Cell::not_tested("The last line may give the wrong result."),
        None if has_wins && (kind == GameKind::Pig || has_close_games) => {
            Cell::pass("Each result has words of its own.")
        }
        None if has_wins => Cell::not_tested("The computer did not let a game be tied or close."),
        None => Cell::not_tested(UNFAITHFUL),
    }
}

/// Returns the start of the line in which the last die was drawn.
fn last_line_start(game: &Performance) -> usize {
    game.run.text[..game.last_draw_at()].rfind('\n').map_or(0, |at| at + 1)
}

/// Returns the lines that are not blank, without their dice and scores. A 1 or a 2 stays, because
/// it may be part of a player's name.
fn lines(text: &str) -> impl Iterator<Item = String> {
    let without_scores = |line: &str| {
        let chars = Vec::from_iter(line.chars().filter(|ch| !ch.is_whitespace()));
        let parts = chars.chunk_by(|one, other| one.is_ascii_digit() == other.is_ascii_digit());
        parts
            .filter(|part| !part[0].is_ascii_digit() || matches!(part, ['1' | '2']))
            .flatten()
            .collect()
    };
    text.lines().map(without_scores).filter(|line: &String| !line.is_empty())
}

fn quote(game: &Performance) -> String {
    let BySeat { first, second } = game.script.end.scores();
    let ending = game.run.quote_from(game.last_draw_at());
    format!("The human has {first}, and the computer has {second}:\n{ending}")
}

//! Judges whether the winner is named, by comparing and reading the endings of games with different
//! results.

use std::collections::{BTreeSet, HashSet};

use super::Cell;
use crate::check::read_winner_line;
use crate::engine::rules::{BySeat, Outcome, Seat};
use crate::engine::transcript::seat_name;
use crate::grade::play::{Finish, HUMANS_NAME, Run, Script, ShortGames, has_number, shorten};

/// The most lines of one ending that go in a note.
const MAX_NOTED_LINES: usize = 2;

/// The games that were played to show the endings.
#[derive(Default)]
struct Endings<'a> {
    /// The games whose result is known.
    finishes: Vec<Finish<'a>>,
    /// A game that a pass needs, but whose result is not known.
    unknown: Option<&'a Run>,
}

/// The lines of a game that follow its last dice and scores.
struct Announcement<'a> {
    finish: &'a Finish<'a>,
    lines: Vec<String>,
}

/// A program that `may_miscount` may give points to the wrong player, and so rightly name the
/// other.
pub fn judge(
    games: &ShortGames,
    scripts: &[Script],
    keeps_rules: bool,
    may_miscount: bool,
) -> Cell {
    let Endings { finishes, unknown } = Endings::gather(games, scripts, keeps_rules);
    let announcements = announcements(&finishes);
    for one in &announcements {
        if let Some(other) = one.others(&announcements).find(|other| one.is_within(other)) {
            let verb = if other.is_within(one) {
                "has the same words as"
            } else {
                "has no line that is not also in"
            };
            let reason = format!("The ending {} {verb} the one {}.", one.when(), other.when());
            return Cell::fail(reason, one.quote() + &other.quote());
        }
    }
    let claims = |outcome: Outcome| {
        let own = announcements.iter().filter(|one| one.finish.outcome == outcome);
        let lines = own.flat_map(|one| one.own_lines(&announcements));
        Vec::from_iter(lines.flat_map(|line| read_winner_line(&line.replace(HUMANS_NAME, "User"))))
    };
    let [win, loss] = Seat::BOTH.map(Outcome::Won);
    let results = [win, loss, Outcome::Tie];
    let [in_wins, in_losses, in_ties] = results.map(claims);
    let are_all = |claims: &[Outcome], named: Outcome| claims.iter().all(|&claim| claim == named);
    let has_both_claims = !in_wins.is_empty() && !in_losses.is_empty();
    let has_any_claim = !in_wins.is_empty() || !in_losses.is_empty();
    let is_swapped = has_both_claims && are_all(&in_wins, loss) && are_all(&in_losses, win);
    let is_right =
        are_all(&in_wins, win) && are_all(&in_losses, loss) && are_all(&in_ties, Outcome::Tie);
    let first = |outcome: &Outcome| announcements.iter().find(|one| one.finish.outcome == *outcome);
    let examples = Vec::from_iter(results.iter().filter_map(first));
    let evidence = String::from_iter(examples.iter().map(|one| one.quote()));
    if is_swapped && !may_miscount {
        return Cell::fail("The winner line names the loser.", evidence);
    }
    if let Some(run) = unknown {
        let reason = "The result of one game on chosen dice could not be confirmed.";
        let lines = run.quote_until(run.end_of_game().unwrap_or(run.text.len()));
        return Cell::not_tested(reason, format!("That game:\n{lines}\n{evidence}"));
    }
    if first(&win).is_none() || first(&loss).is_none() {
        return Cell::not_tested(super::NO_SHORT_GAME, evidence);
    }
    if is_right && has_any_claim {
        return Cell::pass(
            "Each result has a line of its own, and those that could be read name the right player.",
        );
    }
    let note = |one: &&Announcement| {
        let lines =
            Vec::from_iter(one.own_lines(&announcements).take(MAX_NOTED_LINES).map(shorten));
        format!("\"{}\" {}", lines.join(" / "), one.when())
    };
    Cell::not_tested(
        "Each result has a line of its own, but whom it names could not be told.",
        evidence,
    )
    .with_note(format!("it prints {}", Vec::from_iter(examples.iter().map(note)).join(", and ")))
}

impl<'a> Endings<'a> {
    /// A pass needs Pig's win and loss, and Bank's tie and its close loss. The other games may go
    /// another way, but must not crash.
    fn gather(games: &'a ShortGames, scripts: &'a [Script], keeps_rules: bool) -> Endings<'a> {
        let mut endings = Endings::default();
        for game in games.win_and_loss() {
            endings.add(game.finish(keeps_rules), &game.run, true);
        }
        for game in &games.exact {
            endings.add(game.finish(false), &game.run, false);
        }
        for script in scripts.iter().filter(|script| script.end.is_over()) {
            let BySeat { first, second } = script.end.scores();
            let is_needed = (script.end.goal()..=second).contains(&first);
            endings.add(script.finish(keeps_rules), &script.run, is_needed);
        }
        endings
    }

    fn add(&mut self, finish: Option<Finish<'a>>, run: &'a Run, is_needed: bool) {
        if finish.is_none() && (is_needed || run.failure().is_some()) {
            self.unknown.get_or_insert(run);
        }
        self.finishes.extend(finish);
    }
}

fn announcements<'a>(finishes: &'a [Finish]) -> Vec<Announcement<'a>> {
    let while_playing = |Finish { run, ending, .. }: &'a Finish| {
        let first_roll = run.text[..run.draw_at(0)].rfind('\n').unwrap_or(0);
        run.text.get(first_roll..ending.start).unwrap_or_default().lines()
    };
    let mid_game: BTreeSet<String> =
        finishes.iter().flat_map(while_playing).map(without_scores).collect();
    // The line of the last roll may lack the question that follows the others.
    let is_mid_game = |line: &&&str| {
        let form = without_scores(line);
        let next = mid_game.range(form.clone()..).next();
        next.is_some_and(|it| *it == form || (has_number(line) && it.starts_with(&form)))
    };
    let announcement = |finish: &'a Finish| {
        let text = finish.run.text.get(finish.ending.clone()).unwrap_or_default();
        let lines = text.lines().map(str::trim).filter(|line| !without_scores(line).is_empty());
        let mut lines = Vec::from_iter(lines);
        let mid_game_lines = lines.iter().take_while(is_mid_game).count();
        // A line after the last dice and scores stays even if it also comes mid-game. It may be
        // the winner's name.
        lines.drain(
            ..lines[..mid_game_lines]
                .iter()
                .rposition(|line| has_number(line))
                .map_or(0, |at| at + 1),
        );
        // A line such as "The winner is:" goes on in the next.
        let goes_on = |line: &str| line.trim_end_matches([':', '.']).ends_with(" is");
        let lines = lines.chunk_by(|line, _| goes_on(line)).map(|parts| parts.join(" "));
        Announcement { finish, lines: lines.collect() }
    };
    finishes.iter().map(announcement).collect()
}

impl<'a> Announcement<'a> {
    /// Returns the announcements of the other results.
    fn others<'b>(
        &self,
        all: &'b [Announcement<'a>],
    ) -> impl Iterator<Item = &'b Announcement<'a>> {
        all.iter().filter(|other| other.finish.outcome != self.finish.outcome)
    }

    /// Returns true if the other announcement has all of these lines, in the same order.
    fn is_within(&self, other: &Announcement) -> bool {
        let mut others = other.lines.iter().map(|line| without_scores(line));
        self.lines.iter().map(|line| without_scores(line)).all(|line| others.any(|it| it == line))
    }

    /// Returns the lines that no other result has.
    fn own_lines(&self, all: &[Announcement<'a>]) -> impl Iterator<Item = &str> {
        let lines = self.others(all).flat_map(|other| &other.lines);
        let shared: HashSet<String> = lines.map(|line| without_scores(line)).collect();
        self.lines
            .iter()
            .map(String::as_str)
            .filter(move |line| !shared.contains(&without_scores(line)))
    }

    fn quote(&self) -> String {
        let Finish { run, ending, .. } = self.finish;
        format!("The ending {}:\n{}\n", self.when(), run.quote_until(ending.end))
    }

    fn when(&self) -> String {
        let score = if self.finish.is_exact { " at exactly the goal" } else { "" };
        match self.finish.outcome {
            Outcome::Won(seat) => format!("when the {} wins{score}", seat_name(seat)),
            Outcome::Tie => format!("in a tie{score}"),
        }
    }
}

/// Returns a line without its spaces, dice and scores. A 1 or a 2 stays, because it may be part of
/// a player's name.
fn without_scores(line: &str) -> String {
    let chars = Vec::from_iter(line.chars());
    let parts = chars.chunk_by(|one, other| one.is_ascii_digit() == other.is_ascii_digit());
    let kept = parts.filter(|part| !part[0].is_ascii_digit() || matches!(part, ['1' | '2']));
    kept.flatten().filter(|ch| !ch.is_whitespace()).collect()
}

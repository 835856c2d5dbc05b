//! Reads winner lines.
//!
//! No number shows whom such a line means, so it is judged only if it has one of a few fixed
//! shapes: "NAME wins", "NAME loses", "NAME beat NAME", "the winner is NAME" or "a tie".

use std::collections::HashMap;

use super::legend::{Cue, Meaning, Owner, Quantity};
use super::phrase::Form;
use super::tokenizer::FormTable;
use super::vocabulary::{Word, look_up};
use crate::engine::rules::{GameKind, Outcome, Seat};

/// The result that a winner line states.
#[derive(Clone, Copy)]
struct Claim {
    outcome: Outcome,
    /// Whether it uses a name such as "you", which might be said to either player.
    uses_alias: bool,
}

/// For each word, the seat whose scores and dice it appears with, or `None` if it appears with both.
type SeatsByWord<'a> = HashMap<&'a str, Option<Seat>>;

/// Sets the `claim` of each winner line that has a fixed shape.
pub fn read_claims(meanings: &mut [Meaning], forms: &[Form]) {
    let seats = seats_by_word(meanings, forms);
    let read = |(form, meaning): (&Form, &Meaning)| {
        claim(form, &seats).filter(|_| meaning.cue == Cue::WinnerLine)
    };
    let claims: Vec<Option<Claim>> = forms.iter().zip(&*meanings).map(read).collect();
    // "You win" may be said to the computer too, unless each player's win has a line of its own.
    let has_line =
        |seat: Seat| claims.iter().flatten().any(|claim| claim.outcome == Outcome::Won(seat));
    let has_both = Seat::BOTH.into_iter().all(has_line);
    for (meaning, claim) in meanings.iter_mut().zip(&claims) {
        let certain = claim.filter(|claim| has_both || !claim.uses_alias);
        meaning.claim = certain.map(|claim| claim.outcome);
    }
}

/// Returns the results that the clauses of a line state, if it is known to end a game.
pub fn read_winner_line(line: &str) -> Vec<Outcome> {
    let mut table = FormTable::default();
    let clauses = line.replace("...", " ").replace(',', ".") + "\n";
    let run = table.tokenize(GameKind::Pig, String::new(), clauses);
    let is_computer = |word: &str| look_up(word) == Word::Name(Seat::Second);
    // In "Computer, you win", the "you" is not the human.
    if table.forms.iter().any(|form| form.words().all(is_computer) && !form.has("#")) {
        return Vec::new();
    }
    // After one game, a 0 or a 1 is a tally, as in "You have won 0 games".
    let clauses =
        run.phrases.iter().filter(|phrase| phrase.number.is_none_or(|number| number > 1.0));
    let claims = clauses.filter_map(|phrase| claim(&table.forms[phrase.form], &SeatsByWord::new()));
    claims.map(|claim| claim.outcome).collect()
}

fn seats_by_word<'a>(meanings: &[Meaning], forms: &'a [Form]) -> SeatsByWord<'a> {
    let mut seats = SeatsByWord::new();
    for (form, meaning) in forms.iter().zip(meanings).filter(|(form, _)| !form.is_backward) {
        let seat = match (meaning.quantity, meaning.cue) {
            (_, Cue::WinnerLine) => continue,
            (Quantity::Score(Owner::Seat(seat)), _) | (Quantity::Die, Cue::Turn(seat)) => seat,
            _ => continue,
        };
        for word in form.words() {
            let known = seats.entry(word).or_insert(Some(seat));
            *known = known.filter(|&known| known == seat);
        }
    }
    seats
}

fn claim(form: &Form, seats: &SeatsByWord) -> Option<Claim> {
    let is_padding = |word: &&str| {
        matches!(look_up(word), Word::Filler | Word::Cheer | Word::Has | Word::Over)
            || matches!(*word, "it" | "sorry")
    };
    let main_clause = form.words().take_while(|&word| word != "with");
    let words: Vec<&str> = main_clause.filter(|word| !is_padding(word)).collect();
    let (name, has_won) = match words[..] {
        _ if form.has("?") => return None,
        [word] if look_up(word) == Word::Tie => {
            return Some(Claim { outcome: Outcome::Tie, uses_alias: false });
        }
        [name, "win" | "wins" | "won" | "winner"] | ["winner", name] => (name, true),
        [name, "beat" | "beats", loser] if look_up(loser).seat().is_some() => (name, true),
        ["player1" | "player2", name, "wins" | "won"] => (name, true),
        [name, "lose" | "loses" | "lost"] | [name, "did", "not", "win"] => (name, false),
        _ => return None,
    };
    // A name outside the vocabulary counts if the rest of the text uses it for one seat only.
    let name = match (look_up(name), seats.get(name)) {
        (Word::Other | Word::Alias(_) | Word::Player, Some(&Some(seat))) => Word::Alias(seat),
        (Word::Player, Some(None)) => return None,
        (word, _) => word,
    };
    let winner = if has_won { name.seat()? } else { name.seat()?.other() };
    Some(Claim { outcome: Outcome::Won(winner), uses_alias: !matches!(name, Word::Name(_)) })
}

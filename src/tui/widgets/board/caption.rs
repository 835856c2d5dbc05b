//! The words under the dice: what just happened, what is asked, and the result.

use ratatui::prelude::*;

use crate::engine::players::{Opponent, PlayerName};
use crate::engine::rules::{Choice, Effect, Event, Game, GameKind, Outcome, Seat};
use crate::tui::keyboard::shortcuts::{BANK, ENTER, REROLL, ROLL};
use crate::tui::theme;

/// Returns the line that says what an event did.
pub fn describe(event: &Event, name: PlayerName) -> Line<'static> {
    let kind = event.before.kind();
    let from = event.before.score(event.seat());
    let to = event.after.score(event.seat());
    let fall = format!("{} to {to}", name.with_verb("fall"));
    let lost_turn = format!("{} the turn", name.with_verb("lose"));
    match (event.effect, kind) {
        // The dice and the pot already show what happened.
        (Effect::Offered, _) | (Effect::Declined, GameKind::Pig) => Line::default(),
        (Effect::Declined, GameKind::Bank) => {
            format!("{} {} away", name.with_verb("throw"), event.before.stake()).into()
        }
        (Effect::Scored(points), _) => {
            let is_pigs_win = event.roll().is_some();
            let verb = if is_pigs_win { "score" } else { Choice::Keep.verb(kind) };
            format!("{} {points}", name.with_verb(verb)).fg(theme::seat(event.seat())).bold().into()
        }
        (Effect::Bust, GameKind::Pig) => match event.before.stake() {
            0 => bad_roll("BUST", name, lost_turn),
            pot => bad_roll("BUST", name, format!("{} a pot of {pot}", name.with_verb("lose"))),
        },
        (Effect::Bust, GameKind::Bank) => bad_roll("A ONE", name, lost_turn),
        // A score of 0 has nothing to lose.
        (Effect::Halved, _) if from == 0 => bad_roll("TWO ONES", name, lost_turn),
        (Effect::Wiped, _) if from == 0 => bad_roll("THREE ONES", name, lost_turn),
        (Effect::Halved, _) => bad_roll("HALVED", name, fall),
        (Effect::Wiped, _) => bad_roll("WIPED OUT", name, fall),
    }
}

/// Returns a message as it looks under another player's dice: dim, and without its badge.
pub fn faded(message: &Line) -> Line<'static> {
    let words = message.spans.last().map_or("", |span| span.content.trim_matches([' ', '!']));
    Span::styled(words.to_owned(), theme::DIM).into()
}

/// Returns the line for a roll that ends a turn. It is green if the computer rolled it, and red
/// otherwise.
fn bad_roll(word: &str, name: PlayerName, detail: String) -> Line<'static> {
    match name {
        PlayerName::Computer => badge(word, theme::GREEN, detail + "!"),
        PlayerName::You | PlayerName::PlayerOne | PlayerName::PlayerTwo => {
            badge(word, theme::RED, detail)
        }
    }
}

/// Returns a line that has `word` on a coloured background, followed by `detail`.
pub fn badge(word: &str, color: Color, detail: String) -> Line<'static> {
    let word = Span::styled(format!(" {word} "), theme::filled(color));
    Line::from(vec![word, format!(" {detail}").bold()])
}

/// Returns the prompt for the key that starts a turn.
pub fn start_prompt(game: &Game, name: PlayerName) -> Line<'static> {
    let key = match game.kind() {
        GameKind::Pig => ROLL,
        GameKind::Bank => ENTER,
    };
    let words = match name {
        PlayerName::You => format!("Press {key} to roll"),
        PlayerName::Computer => format!("Press {key} to let the computer roll"),
        PlayerName::PlayerOne | PlayerName::PlayerTwo => format!("{name}: press {key} to roll"),
    };
    words.fg(theme::seat(game.turn())).bold().into()
}

/// Returns the reminder of the rules that shows until a game's first message.
pub fn opening(kind: GameKind) -> Line<'static> {
    let words = match kind {
        GameKind::Pig => "Build a pot. A 1 takes it away.",
        GameKind::Bank => "Bank a sum. Any 1 ends the turn.",
    };
    words.fg(theme::GRAY).into()
}

/// Returns the question that asks a person to choose.
pub fn question(game: &Game, name: PlayerName) -> Line<'static> {
    let stake = game.stake();
    let words = match game.kind() {
        GameKind::Pig => format!("Roll again, or hold {stake}?"),
        GameKind::Bank => format!("Bank {stake}? ({BANK}/{REROLL})"),
    };
    match name {
        PlayerName::You | PlayerName::Computer => words.bold().into(),
        PlayerName::PlayerOne | PlayerName::PlayerTwo => {
            Line::from(vec![format!("{name}: ").fg(theme::seat(game.turn())), words.into()]).bold()
        }
    }
}

/// Returns the words for the result banner, split into lines.
pub fn result_words(outcome: Outcome, opponent: Opponent) -> &'static str {
    match outcome {
        Outcome::Won(winner) => match opponent.name(winner) {
            PlayerName::You => "YOU\nWIN!",
            PlayerName::Computer => "YOU\nLOSE",
            PlayerName::PlayerOne => "PLAYER\n1 WINS",
            PlayerName::PlayerTwo => "PLAYER\n2 WINS",
        },
        Outcome::Tie => "A TIE",
    }
}

/// Returns the line that gives the winner and the final scores.
pub fn result(game: &Game, outcome: Outcome, opponent: Opponent) -> Line<'static> {
    match outcome {
        Outcome::Won(winner) => {
            let wins = opponent.name(winner).with_verb("win");
            let words = format!("{wins}, {} to {}", game.score(winner), game.score(winner.other()));
            words.fg(theme::seat(winner)).bold().into()
        }
        Outcome::Tie => format!("A tie, at {} each", game.score(Seat::First)).bold().into(),
    }
}

/// Returns the caption of a paused replay. At a choice, it says what was chosen.
pub fn pause(choice: Option<Choice>, game: &Game, name: PlayerName) -> Line<'static> {
    let words = match choice {
        Some(choice) => format!("Paused. {name} {} here.", choice.past(game.kind())),
        None => "Paused".into(),
    };
    words.bold().into()
}

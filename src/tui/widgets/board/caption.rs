//! The words under the dice: what just happened, what is asked, and the result.

use ratatui::prelude::*;

use crate::engine::players::{Name, Opponent};
use crate::engine::rules::{Choice, Effect, Event, Game, Kind, Outcome, Seat};
use crate::tui::theme;

pub fn news(event: &Event, name: Name) -> Line<'static> {
    let kind = event.before.kind();
    let from = event.before.score(event.seat());
    let to = event.after.score(event.seat());
    let fall = format!("{} to {to}", name.does("fall"));
    let lost_turn = format!("{} the turn", name.does("lose"));
    match (event.effect, kind) {
        // The dice and the pot say it all.
        (Effect::Offered, _) | (Effect::Declined, Kind::Pig) => Line::default(),
        (Effect::Declined, Kind::Bank) => {
            format!("{} {} away", name.does("throw"), event.before.stake()).into()
        }
        (Effect::Scored(points), _) => {
            let is_pigs_win = event.roll().is_some();
            let verb = if is_pigs_win { "score" } else { Choice::Keep.verb(kind) };
            format!("{} {points}", name.does(verb)).fg(theme::seat(event.seat())).bold().into()
        }
        (Effect::Bust, Kind::Pig) => match event.before.stake() {
            0 => mishap("BUST", name, lost_turn),
            pot => mishap("BUST", name, format!("{} a pot of {pot}", name.does("lose"))),
        },
        (Effect::Bust, Kind::Bank) => mishap("A ONE", name, lost_turn),
        // A score of 0 has nothing to lose.
        (Effect::Halved, _) if from == 0 => mishap("TWO ONES", name, lost_turn),
        (Effect::Wiped, _) if from == 0 => mishap("THREE ONES", name, lost_turn),
        (Effect::Halved, _) => mishap("HALVED", name, fall),
        (Effect::Wiped, _) => mishap("WIPED OUT", name, fall),
    }
}

/// The computer's bad luck is the player's good news.
fn mishap(word: &str, name: Name, detail: String) -> Line<'static> {
    match name {
        Name::Computer => badge(word, theme::GREEN, detail + "!"),
        Name::You | Name::PlayerOne | Name::PlayerTwo => badge(word, theme::RED, detail),
    }
}

pub fn badge(word: &str, colour: Color, detail: String) -> Line<'static> {
    let word = Span::styled(format!(" {word} "), theme::filled(colour));
    Line::from(vec![word, format!(" {detail}").bold()])
}

/// Pig's pause.
pub fn invitation(seat: Seat, name: Name) -> Line<'static> {
    let words = match name {
        Name::You => "Press R to roll".into(),
        Name::Computer => "Press R to let the computer roll".into(),
        Name::PlayerOne | Name::PlayerTwo => format!("{name}: press R to roll"),
    };
    words.fg(theme::seat(seat)).bold().into()
}

/// Returns the reminder of the rules that shows before a game's first roll.
pub fn opening(kind: Kind) -> Line<'static> {
    let words = match kind {
        Kind::Pig => "Build a pot. A 1 takes it away.",
        Kind::Bank => "Bank a sum. Any 1 ends the turn.",
    };
    words.fg(theme::GREY).into()
}

pub fn question(game: &Game, name: Name) -> Line<'static> {
    let stake = game.stake();
    let words = match game.kind() {
        Kind::Pig => format!("Roll again, or hold {stake}?"),
        Kind::Bank => format!("Bank {stake}? (y/n)"),
    };
    match name {
        Name::You | Name::Computer => words.bold().into(),
        Name::PlayerOne | Name::PlayerTwo => {
            Line::from(vec![format!("{name}: ").fg(theme::seat(game.turn())), words.into()]).bold()
        }
    }
}

/// On two lines, for the banner.
pub fn result_words(outcome: Outcome, opponent: Opponent) -> &'static str {
    match outcome {
        Outcome::Won(winner) => match opponent.name(winner) {
            Name::You => "YOU\nWIN!",
            Name::Computer => "YOU\nLOSE",
            Name::PlayerOne => "PLAYER\n1 WINS",
            Name::PlayerTwo => "PLAYER\n2 WINS",
        },
        Outcome::Tie => "A TIE",
    }
}

pub fn result(game: &Game, outcome: Outcome, opponent: Opponent) -> Line<'static> {
    match outcome {
        Outcome::Won(winner) => {
            let wins = opponent.name(winner).does("win");
            let words = format!("{wins}, {} to {}", game.score(winner), game.score(winner.other()));
            words.fg(theme::seat(winner)).bold().into()
        }
        Outcome::Tie => format!("A tie, at {} each", game.score(Seat::First)).bold().into(),
    }
}

/// A paused replay. At a choice, it says what was chosen.
pub fn pause(choice: Option<Choice>, game: &Game, name: Name) -> Line<'static> {
    let words = match choice {
        Some(choice) => format!("Paused. {name} {} here.", choice.past(game.kind())),
        None => "Paused".into(),
    };
    words.bold().into()
}

//! One table of keys. It decides what a key does, and fills the key bar and the help.

use crossterm::event::KeyCode::{self, Char};
use crossterm::event::{KeyEvent, KeyModifiers};

use crate::game::Choice;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Choose(Choice),
    /// Enter: go on, or take what is selected.
    Accept,
    NewGame,
    Move(Motion),
    Sideways(isize),
    Speed(isize),
    Advice,
    Odds,
    Review,
    Help,
    Back,
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    Lines(isize),
    Pages(isize),
    Home,
    End,
}

impl Motion {
    /// Where it leads from `place`, among the places from 0 to `last`.
    pub fn from(self, place: usize, last: usize, page: usize) -> usize {
        last.min(match self {
            Motion::Lines(count) => place.saturating_add_signed(count),
            Motion::Pages(count) => place.saturating_add_signed(count * page as isize),
            Motion::Home => 0,
            Motion::End => last,
        })
    }
}

/// A step around a ring of `count` places.
pub fn cycle(place: usize, step: isize, count: usize) -> usize {
    (place + count).saturating_add_signed(step) % count
}

#[derive(Clone, Copy, PartialEq)]
pub struct Binding {
    pub label: &'static str,
    pub verb: &'static str,
    /// A narrow key bar drops the highest first.
    pub rank: u8,
    keys: &'static [(KeyCode, Action)],
}

const fn bind(
    label: &'static str,
    verb: &'static str,
    rank: u8,
    keys: &'static [(KeyCode, Action)],
) -> Binding {
    Binding { label, verb, rank, keys }
}

pub const ROLL: Binding = bind("R", "roll", 1, &[(Char('r'), Action::Choose(Choice::Roll))]);
pub const HOLD: Binding = bind("H", "hold", 1, &[(Char('h'), Action::Choose(Choice::Keep))]);
pub const BANK: Binding = bind("y", "bank", 1, &[(Char('y'), Action::Choose(Choice::Keep))]);
pub const REROLL: Binding = bind("n", "roll", 1, &[(Char('n'), Action::Choose(Choice::Roll))]);
pub const FIRST_ROLL: Binding = bind("R", "roll", 1, &[(Char('r'), Action::Accept)]);
pub const ENTER: Binding =
    bind("Enter", "continue", 1, &[(KeyCode::Enter, Action::Accept), (Char(' '), Action::Accept)]);
pub const SPACE: Binding = Binding { label: "Space", ..ENTER };
pub const YES: Binding = bind("Y", "again", 1, &[(Char('y'), Action::NewGame)]);
pub const NO: Binding = bind("N", "menu", 1, &[(Char('n'), Action::Back)]);
pub const SCROLL: Binding = bind(
    "↑↓",
    "scroll",
    6,
    &[
        (KeyCode::Up, Action::Move(Motion::Lines(-1))),
        (Char('k'), Action::Move(Motion::Lines(-1))),
        (KeyCode::Down, Action::Move(Motion::Lines(1))),
        (Char('j'), Action::Move(Motion::Lines(1))),
        (KeyCode::PageUp, Action::Move(Motion::Pages(-1))),
        (KeyCode::PageDown, Action::Move(Motion::Pages(1))),
        (KeyCode::Home, Action::Move(Motion::Home)),
        (KeyCode::End, Action::Move(Motion::End)),
    ],
);
pub const SIDEWAYS: Binding = bind(
    "←→",
    "change",
    1,
    &[(KeyCode::Left, Action::Sideways(-1)), (KeyCode::Right, Action::Sideways(1))],
);
pub const SPEED: Binding = bind(
    "+-",
    "speed",
    7,
    &[(Char('+'), Action::Speed(1)), (Char('='), Action::Speed(1)), (Char('-'), Action::Speed(-1))],
);
pub const ADVICE: Binding = bind("A", "advice", 2, &[(Char('a'), Action::Advice)]);
pub const ODDS: Binding = bind("O", "odds", 5, &[(Char('o'), Action::Odds)]);
pub const REVIEW: Binding = bind("V", "review", 2, &[(Char('v'), Action::Review)]);
pub const HELP: Binding = bind("?", "help", 0, &[(Char('?'), Action::Help)]);
pub const BACK: Binding = bind("Esc", "back", 3, &[(KeyCode::Esc, Action::Back)]);
pub const QUIT: Binding = bind("Q", "quit", 4, &[(Char('q'), Action::Quit)]);

pub const EXPLAINED: &[(&[Binding], &str)] = &[
    (&[ROLL, HOLD], "Pig: roll, hold. R also starts your turn"),
    (&[BANK, REROLL], "Bank: bank, roll again (lower case only)"),
    (&[YES, NO], "play again, or go to the menu"),
    (&[ADVICE], "advice: your chance to win after each choice"),
    (&[ODDS], "show or hide your chance to win with best play"),
    (&[REVIEW], "review a finished game: was it luck, or your choices?"),
    (&[ENTER], "or Space: continue, choose, skip an animation, pause a replay"),
    (&[SCROLL], "or j k: move, scroll. Also PgUp, PgDn, Home and End; End follows new lines"),
    (&[SIDEWAYS], "change the opponent; turn a page; step through a replay"),
    (&[SPEED], "faster, slower"),
    (&[HELP], "rules and keys"),
    (&[BACK], "back; a game waits for you in the menu"),
    (&[QUIT], "or Ctrl-C: quit"),
];

impl Binding {
    pub const fn to(self, verb: &'static str) -> Binding {
        Binding { verb, ..self }
    }

    pub const fn ranked(self, rank: u8) -> Binding {
        Binding { rank, ..self }
    }

    fn action(&self, code: KeyCode) -> Option<Action> {
        // Bank's rules take lower case only, which is what a lower-case label says.
        let code = if self.label.starts_with(char::is_lowercase) { code } else { lowered(code) };
        self.keys.iter().find(|(key, _)| *key == code).map(|(_, action)| *action)
    }
}

pub fn action(bindings: &[Binding], key: KeyEvent) -> Option<Action> {
    if is_control(key, 'c') {
        return Some(Action::Quit);
    }
    let code = unmodified(key)?;
    bindings.iter().find_map(|binding| binding.action(code))
}

/// A key that answers some question in a game, in whatever case it was typed.
pub fn is_move(key: KeyEvent) -> bool {
    action(&[ROLL, HOLD, YES, NO, ENTER], key).is_some_and(|action| action != Action::Quit)
}

pub fn suspends(key: KeyEvent) -> bool {
    is_control(key, 'z')
}

/// Why a key did nothing.
pub fn hint(bindings: &[Binding], key: KeyEvent) -> String {
    match unmodified(key) {
        Some(Char('Y' | 'N')) if bindings.contains(&BANK) => {
            "Lower-case y or n. Is Caps Lock on?".into()
        }
        Some(Char(letter)) if letter.is_alphabetic() && !letter.is_ascii() => {
            "Switch to a Latin keyboard layout.".into()
        }
        _ => {
            let main = bindings.iter().filter(|binding| binding.rank <= 1).take(2);
            let main: Vec<String> = main.map(|b| format!("{} ({})", b.label, b.verb)).collect();
            format!("Try {}.", main.join(" or "))
        }
    }
}

fn is_control(key: KeyEvent, letter: char) -> bool {
    key.modifiers - KeyModifiers::SHIFT == KeyModifiers::CONTROL
        && lowered(key.code) == Char(letter)
}

fn unmodified(key: KeyEvent) -> Option<KeyCode> {
    (key.modifiers - KeyModifiers::SHIFT).is_empty().then_some(key.code)
}

fn lowered(code: KeyCode) -> KeyCode {
    code.as_char().map_or(code, |letter| Char(letter.to_ascii_lowercase()))
}

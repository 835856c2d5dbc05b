//! The table of all shortcuts. Screens bind them to their own actions, and every hint that names a
//! key displays one of them.

use std::fmt;

use super::key::Key::{self, Char};
use super::motion::{Motion, NavDirection};
use crate::engine::rules::{Choice, GameKind};

/// One or more keys with a common purpose. It is displayed as the name of its main key.
#[derive(Clone, Copy, PartialEq)]
pub struct Shortcut {
    /// The word for its action in the key bar.
    pub verb: &'static str,
    /// The priority in the key bar. A narrow key bar drops the highest rank first.
    pub rank: u8,
    /// The keys, with the main ones first.
    keys: &'static [Key],
    /// The number of main keys. A shortcut with two directions has two.
    main_key_count: usize,
    case: LetterCase,
}

/// Whether a shortcut accepts capital letters.
#[derive(Clone, Copy, PartialEq)]
enum LetterCase {
    Either,
    /// Only lower case counts, as Bank's assignment requires.
    Lower,
}

/// A shortcut together with a screen's action for each of its keys.
pub struct Binding<Action> {
    pub shortcut: Shortcut,
    actions: Vec<Action>,
}

const fn shortcut(keys: &'static [Key], verb: &'static str, rank: u8) -> Shortcut {
    Shortcut { verb, rank, keys, main_key_count: 1, case: LetterCase::Either }
}

const fn two_way(keys: &'static [Key], verb: &'static str, rank: u8) -> Shortcut {
    Shortcut { main_key_count: 2, ..shortcut(keys, verb, rank) }
}

pub const ROLL: Shortcut = shortcut(&[Char('r')], "roll", 1);
pub const HOLD: Shortcut = shortcut(&[Char('h')], "hold", 1);
pub const BANK: Shortcut =
    Shortcut { case: LetterCase::Lower, ..shortcut(&[Char('y')], "bank", 1) };
pub const REROLL: Shortcut =
    Shortcut { case: LetterCase::Lower, ..shortcut(&[Char('n')], "roll", 1) };
pub const ENTER: Shortcut = shortcut(&[Key::Enter, Char(' ')], "continue", 1);
pub const SPACE: Shortcut = shortcut(&[Char(' '), Key::Enter], "continue", 1);
/// Starts a turn of Bank. It leaves out y and n, which the last player may still be tapping.
pub const START_TURN: Shortcut = shortcut(&[Key::Enter, Char(' '), Char('r')], "roll", 1);
/// Starts a game of Bank with any key that a newcomer might try.
pub const START_GAME: Shortcut =
    shortcut(&[Key::Enter, Char(' '), Char('r'), Char('y'), Char('n')], "roll", 1);
pub const YES: Shortcut = shortcut(&[Char('y')], "again", 1);
pub const NO: Shortcut = shortcut(&[Char('n')], "menu", 1);
/// Confirms giving up a game. It is not Y, because a player who expects a game of Bank may already
/// be pressing Y.
pub const GIVE_UP: Shortcut = shortcut(&[Char('g')], "give it up", 1);
pub const ADVICE: Shortcut = shortcut(&[Char('a')], "advice", 2);
pub const ODDS: Shortcut = shortcut(&[Char('o')], "odds", 5);
pub const TRANSCRIPT: Shortcut = shortcut(&[Char('t')], "text", 5);
pub const REVIEW: Shortcut = shortcut(&[Char('v')], "review", 2);
pub const MAP: Shortcut = shortcut(&[Char('m')], "map", 1);
pub const FIRST: Shortcut = shortcut(&[Key::Home], "start", 6);
pub const LAST: Shortcut = shortcut(&[Key::End], "end", 6);
pub const HELP: Shortcut = shortcut(&[Char('?')], "help", 0);
pub const BACK: Shortcut = shortcut(&[Key::Escape], "back", 3);
pub const QUIT: Shortcut = shortcut(&[Char('q')], "quit", 4);
pub const REDRAW: Shortcut = shortcut(&[Key::Ctrl('l')], "redraw", 9);
pub const LEFT_RIGHT: Shortcut = two_way(&[Key::Left, Key::Right], "change", 1);
pub const SPEED: Shortcut = two_way(&[Char('+'), Char('-'), Char('=')], "speed", 7);
pub const SCROLL: Shortcut = two_way(
    &[Key::Up, Key::Down, Char('k'), Char('j'), Key::PageUp, Key::PageDown, Key::Home, Key::End],
    "scroll",
    6,
);

/// The shortcuts that can answer a question in a game.
const MOVES: [Shortcut; 7] = [ROLL, HOLD, BANK, REROLL, YES, NO, ENTER];

impl Shortcut {
    pub fn with_verb(self, verb: &'static str) -> Shortcut {
        Shortcut { verb, ..self }
    }

    /// Binds all of this shortcut's keys to one action.
    pub fn bind<Action: Copy>(self, action: Action) -> Binding<Action> {
        Binding { shortcut: self, actions: vec![action; self.keys.len()] }
    }

    pub fn main_key(&self) -> Key {
        self.keys[0]
    }

    pub fn matches(&self, key: Key) -> bool {
        self.index_of(key).is_some()
    }

    /// Returns the names of the keys after the main ones.
    pub fn other_keys(&self) -> Vec<String> {
        self.keys[self.main_key_count..].iter().map(Key::to_string).collect()
    }

    fn index_of(&self, key: Key) -> Option<usize> {
        let key = match self.case {
            LetterCase::Either => key.to_lowercase(),
            LetterCase::Lower => key,
        };
        self.keys.iter().position(|&own| own == key)
    }
}

impl fmt::Display for Shortcut {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = |key: &Key| match (key, self.case) {
            (Char(letter), LetterCase::Either) => Char(letter.to_ascii_uppercase()).to_string(),
            (_, _) => key.to_string(),
        };
        f.pad(&String::from_iter(self.keys[..self.main_key_count].iter().map(name)))
    }
}

impl<Action: Copy> Binding<Action> {
    pub fn with_verb(mut self, verb: &'static str) -> Binding<Action> {
        self.shortcut.verb = verb;
        self
    }

    pub fn with_rank(mut self, rank: u8) -> Binding<Action> {
        self.shortcut.rank = rank;
        self
    }

    /// Returns the action for `key`, or `None` if the key is not part of this binding.
    pub fn action(&self, key: Key) -> Option<Action> {
        Some(self.actions[self.shortcut.index_of(key)?])
    }
}

/// Returns the bindings for a game's two choices: R and H in Pig, y and n in Bank.
pub fn choices<Action: Copy>(kind: GameKind, action: fn(Choice) -> Action) -> Vec<Binding<Action>> {
    match kind {
        GameKind::Pig => vec![ROLL.bind(action(Choice::Roll)), HOLD.bind(action(Choice::Keep))],
        GameKind::Bank => vec![BANK.bind(action(Choice::Keep)), REROLL.bind(action(Choice::Roll))],
    }
}

/// Returns the binding of [`SCROLL`].
pub fn scroll<Action>(action: fn(Motion) -> Action) -> Binding<Action> {
    use Motion::{End, Home, Line, Page};
    use NavDirection::{Back, Forward};
    let motions = [
        Line(Back),
        Line(Forward),
        Line(Back),
        Line(Forward),
        Page(Back),
        Page(Forward),
        Home,
        End,
    ];
    Binding { shortcut: SCROLL, actions: motions.map(action).into() }
}

/// Returns the binding of [`LEFT_RIGHT`].
pub fn left_right<Action>(action: fn(NavDirection) -> Action) -> Binding<Action> {
    let directions = [NavDirection::Back, NavDirection::Forward];
    Binding { shortcut: LEFT_RIGHT, actions: directions.map(action).into() }
}

/// Returns the binding of [`SPEED`]. `Forward` means faster.
pub fn speed<Action>(action: fn(NavDirection) -> Action) -> Binding<Action> {
    let directions = [NavDirection::Forward, NavDirection::Back, NavDirection::Forward];
    Binding { shortcut: SPEED, actions: directions.map(action).into() }
}

/// Returns true for a key that can answer a question in a game.
pub fn is_move(key: Key) -> bool {
    MOVES.iter().any(|shortcut| shortcut.matches(key))
}

/// Returns the message to show when `key` does nothing on this screen. `choice` is the game whose
/// choice the screen is asking for, if it is asking for one.
pub fn hint(key: Key, choice: Option<GameKind>, shortcuts: &[Shortcut]) -> String {
    let is_banks_letter = BANK.matches(key.to_lowercase()) || REROLL.matches(key.to_lowercase());
    match (key, choice) {
        (_, Some(GameKind::Bank)) if is_banks_letter => {
            format!("Lower-case {BANK} or {REROLL}. Is Caps Lock on?")
        }
        (Char(letter), _) if letter.is_alphabetic() && !letter.is_ascii() => {
            "Switch to a Latin keyboard layout.".into()
        }
        // These are the assignment's own words.
        (_, Some(GameKind::Pig)) => format!("You must enter {ROLL} or {HOLD}"),
        (_, _) => {
            let describe = |shortcut: &Shortcut| format!("{shortcut} ({})", shortcut.verb);
            let main = shortcuts.iter().filter(|shortcut| shortcut.rank == 1);
            let mut keys: Vec<String> = main.map(describe).collect();
            let last = keys.pop().unwrap_or_else(|| describe(&HELP));
            if keys.is_empty() {
                format!("Try {last}.")
            } else {
                format!("Try {} or {last}.", keys.join(", "))
            }
        }
    }
}

//! The table of all shortcuts. Screens bind them to their own actions, and the key bar shows them.

use super::key::Key::{self, Char};
use super::motion::{Motion, NavDirection};
use crate::engine::rules::{Choice, GameKind};
use crate::engine::transcript::Question;

/// One or more keys with a common purpose, and how the key bar describes them.
#[derive(Clone, Copy, PartialEq)]
pub struct Shortcut {
    pub label: &'static str,
    pub verb: &'static str,
    /// The priority in the key bar. A narrow key bar drops the highest rank first.
    pub rank: u8,
    keys: &'static [Key],
    case: Case,
}

/// Whether a shortcut accepts capital letters.
#[derive(Clone, Copy, PartialEq)]
enum Case {
    Either,
    /// Only lower case counts, as Bank's assignment requires.
    Lower,
}

/// A shortcut together with a screen's action for each of its keys.
pub struct Binding<Action> {
    pub shortcut: Shortcut,
    actions: Vec<Action>,
}

const fn shortcut(
    label: &'static str,
    verb: &'static str,
    rank: u8,
    keys: &'static [Key],
) -> Shortcut {
    Shortcut { label, verb, rank, keys, case: Case::Either }
}

pub const ROLL: Shortcut = shortcut("R", "roll", 1, &[Char('r')]);
pub const HOLD: Shortcut = shortcut("H", "hold", 1, &[Char('h')]);
pub const BANK: Shortcut = Shortcut { case: Case::Lower, ..shortcut("y", "bank", 1, &[Char('y')]) };
pub const REROLL: Shortcut =
    Shortcut { case: Case::Lower, ..shortcut("n", "roll", 1, &[Char('n')]) };
pub const ENTER: Shortcut = shortcut("Enter", "continue", 1, &[Key::Enter, Char(' ')]);
pub const SPACE: Shortcut = Shortcut { label: "Space", ..ENTER };
pub const YES: Shortcut = shortcut("Y", "again", 1, &[Char('y')]);
pub const NO: Shortcut = shortcut("N", "menu", 1, &[Char('n')]);
/// Confirms giving up a game. It is not Y, because a player who expects a game of Bank may already
/// be pressing Y.
pub const GIVE_UP: Shortcut = shortcut("G", "give it up", 1, &[Char('g')]);
pub const ADVICE: Shortcut = shortcut("A", "advice", 2, &[Char('a')]);
pub const ODDS: Shortcut = shortcut("O", "odds", 5, &[Char('o')]);
pub const TRANSCRIPT: Shortcut = shortcut("T", "text", 5, &[Char('t')]);
pub const REVIEW: Shortcut = shortcut("V", "review", 2, &[Char('v')]);
pub const FIRST: Shortcut = shortcut("Home", "start", 6, &[Key::Home]);
pub const LAST: Shortcut = shortcut("End", "end", 6, &[Key::End]);
pub const HELP: Shortcut = shortcut("?", "help", 0, &[Char('?')]);
pub const BACK: Shortcut = shortcut("Esc", "back", 3, &[Key::Escape]);
pub const QUIT: Shortcut = shortcut("Q", "quit", 4, &[Char('q')]);

impl Shortcut {
    pub fn with_verb(self, verb: &'static str) -> Shortcut {
        Shortcut { verb, ..self }
    }

    /// Binds all of this shortcut's keys to one action.
    pub fn bind<Action: Copy>(self, action: Action) -> Binding<Action> {
        Binding { shortcut: self, actions: vec![action; self.keys.len()] }
    }

    pub fn matches(&self, key: Key) -> bool {
        self.index_of(key).is_some()
    }

    fn index_of(&self, key: Key) -> Option<usize> {
        let key = match self.case {
            Case::Either => key.to_lowercase(),
            Case::Lower => key,
        };
        self.keys.iter().position(|&own| own == key)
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

/// Returns the binding for the arrows, `j`, `k`, Page Up, Page Down, Home and End.
pub fn scroll<Action>(action: fn(Motion) -> Action) -> Binding<Action> {
    use Key::{Down, End, Home, PageDown, PageUp, Up};
    use Motion::{Line, Page};
    use NavDirection::{Back, Forward};
    let keys = &[Up, Char('k'), Down, Char('j'), PageUp, PageDown, Home, End];
    let motions = [
        Line(Back),
        Line(Back),
        Line(Forward),
        Line(Forward),
        Page(Back),
        Page(Forward),
        Motion::Home,
        Motion::End,
    ];
    Binding { shortcut: shortcut("↑↓", "scroll", 6, keys), actions: motions.map(action).into() }
}

/// Returns the binding for the left and right arrows.
pub fn left_right<Action>(action: fn(NavDirection) -> Action) -> Binding<Action> {
    let shortcut = shortcut("←→", "change", 1, &[Key::Left, Key::Right]);
    Binding { shortcut, actions: vec![action(NavDirection::Back), action(NavDirection::Forward)] }
}

/// Returns the binding for `+` and `-`. `Forward` means faster.
pub fn speed<Action>(action: fn(NavDirection) -> Action) -> Binding<Action> {
    let shortcut = shortcut("+-", "speed", 7, &[Char('+'), Char('='), Char('-')]);
    let directions = [NavDirection::Forward, NavDirection::Forward, NavDirection::Back];
    Binding { shortcut, actions: directions.map(action).into() }
}

/// Returns true for a key that can answer a question in a game, in either case.
pub fn is_move(key: Key) -> bool {
    [ROLL, HOLD, YES, NO, ENTER].iter().any(|shortcut| shortcut.matches(key))
}

/// Returns true for a key that moves through a list or a text.
pub fn is_scroll(key: Key) -> bool {
    scroll(|motion| motion).shortcut.matches(key)
}

/// Returns the message to show when `key` does nothing on this screen.
pub fn hint(key: Key, question: Option<Question>, shortcuts: &[Shortcut]) -> String {
    match (key, question.and_then(Question::error_message)) {
        (Char('Y' | 'N'), _) if question == Some(Question::Choose(GameKind::Bank)) => {
            "Lower-case y or n. Is Caps Lock on?".into()
        }
        (Char(letter), _) if letter.is_alphabetic() && !letter.is_ascii() => {
            "Switch to a Latin keyboard layout.".into()
        }
        (_, Some(error_message)) => error_message.into(),
        (_, None) => {
            let main = shortcuts.iter().filter(|shortcut| shortcut.rank == 1);
            let mut keys: Vec<String> =
                main.map(|shortcut| format!("{} ({})", shortcut.label, shortcut.verb)).collect();
            match keys.pop() {
                None => "Try ? (help).".into(),
                Some(last) if keys.is_empty() => format!("Try {last}."),
                Some(last) => format!("Try {} or {last}.", keys.join(", ")),
            }
        }
    }
}

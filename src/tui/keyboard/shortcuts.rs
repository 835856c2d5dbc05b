//! One table of keys. Screens bind its entries to their own actions, and the key bar shows them.

use super::key::Key::{self, Char};
use super::motion::{Motion, NavDirection};
use crate::engine::rules::{Choice, GameKind};
use crate::engine::transcript::Question;

/// A key as the key bar shows it.
#[derive(Clone, Copy, PartialEq)]
pub struct Shortcut {
    pub label: &'static str,
    pub verb: &'static str,
    /// A narrow key bar drops the highest first.
    pub rank: u8,
    keys: &'static [Key],
    case: Case,
}

#[derive(Clone, Copy, PartialEq)]
enum Case {
    Either,
    /// As Bank's assignment demands.
    Lower,
}

/// A control, with the action for each of its keys.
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
/// Not Y, which a player who expects a game of Bank may be pressing already.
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

    pub fn action(&self, key: Key) -> Option<Action> {
        Some(self.actions[self.shortcut.index_of(key)?])
    }
}

/// A game's own keys for its two choices.
pub fn choices<Action: Copy>(kind: GameKind, action: fn(Choice) -> Action) -> Vec<Binding<Action>> {
    match kind {
        GameKind::Pig => vec![ROLL.bind(action(Choice::Roll)), HOLD.bind(action(Choice::Keep))],
        GameKind::Bank => vec![BANK.bind(action(Choice::Keep)), REROLL.bind(action(Choice::Roll))],
    }
}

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

pub fn left_right<Action>(action: fn(NavDirection) -> Action) -> Binding<Action> {
    let shortcut = shortcut("←→", "change", 1, &[Key::Left, Key::Right]);
    Binding { shortcut, actions: vec![action(NavDirection::Back), action(NavDirection::Forward)] }
}

/// Forward is faster.
pub fn speed<Action>(action: fn(NavDirection) -> Action) -> Binding<Action> {
    let shortcut = shortcut("+-", "speed", 7, &[Char('+'), Char('='), Char('-')]);
    let directions = [NavDirection::Forward, NavDirection::Forward, NavDirection::Back];
    Binding { shortcut, actions: directions.map(action).into() }
}

/// A key that answers some question in a game, in whatever case it was typed.
pub fn is_move(key: Key) -> bool {
    [ROLL, HOLD, YES, NO, ENTER].iter().any(|shortcut| shortcut.matches(key))
}

/// Returns true for a key that moves through a list or a text.
pub fn is_scroll(key: Key) -> bool {
    scroll(|motion| motion).shortcut.matches(key)
}

/// What to say when a key does nothing.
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

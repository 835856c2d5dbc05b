//! The menu's entries, and what is said of each.

use super::opponents;
use crate::engine::rules::{Kind, Rules};
use crate::engine::table::Mode;
use crate::store::settings::Settings;
use crate::tui::lobby::{self, Waiting};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    /// Which of the waiting games.
    Continue(usize),
    Play(Kind),
    Opponent(Kind),
    Goal(Kind),
    Train,
    History,
    Rules,
    Quit,
}

pub struct Words {
    pub role: Role,
    pub name: String,
    /// What stands beside the name.
    pub detail: String,
    /// What is said under the menu while the entry is selected.
    pub about: String,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// The first of a group, with a gap above it where there is room.
    Head,
    Item,
    /// Sets up the game above it.
    Setting,
}

impl Role {
    fn words(self, name: &str, detail: &str, about: &str) -> Words {
        Words { role: self, name: name.into(), detail: detail.into(), about: about.into() }
    }
}

impl Entry {
    pub fn words(self, waiting: &[Waiting], settings: Settings, trained: Kind) -> Words {
        match self {
            Entry::Continue(index) => {
                let Waiting { record, mode } = &waiting[index];
                let sort = match mode {
                    Mode::Real { .. } => "An unfinished",
                    Mode::Practice => "A practice",
                };
                let about =
                    format!("{sort} game of {}, {}.", record.rules(), record.opponent.title());
                Role::Item.words("Continue", &lobby::summary(record), &about)
            }
            Entry::Play(Kind::Pig) => Role::Head.words(
                "Pig",
                "one die; a 1 takes the pot",
                "Roll to grow a pot, and hold it before a 1 takes it away.",
            ),
            Entry::Play(Kind::Bank) => Role::Head.words(
                "Bank",
                "three dice; dodge the ones",
                "Bank the sum or roll for a better one. Two ones halve your score.",
            ),
            Entry::Opponent(kind) => {
                let chosen = opponents::describe(settings.setup(kind).opponent, kind);
                Role::Setting.words("opponent", &format!("◂ {} ▸", chosen.label()), chosen.about)
            }
            Entry::Goal(kind) => {
                let goal = settings.setup(kind).rules.goal();
                let usual = Rules::standard(kind).goal();
                let about = format!("The score to reach. {kind} is usually played to {usual}.");
                Role::Setting.words("goal", &format!("◂ {goal} ▸"), &about)
            }
            Entry::Train => Role::Head.words(
                "Train",
                &format!("◂ {trained} ▸"),
                "Ten choices that matter, starting with your own recent mistakes.",
            ),
            Entry::History => Role::Item.words(
                "History",
                "your games and accuracy",
                "Your progress, and past games to replay or review.",
            ),
            Entry::Rules => {
                Role::Item.words("Rules", "", "How both games are played, and every key.")
            }
            Entry::Quit => Role::Item.words("Quit", "", ""),
        }
    }
}

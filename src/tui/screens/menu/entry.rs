//! The menu's entries and their text.

use crate::analysis::daily;
use crate::analysis::training::ROUND_LENGTH;
use crate::engine::players::Opponent;
use crate::engine::rules::{GameKind, Rules};
use crate::engine::strategy;
use crate::tui::session::Session;
use crate::tui::unfinished;

/// One row of the menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    /// Continue the unfinished game with this index.
    Continue(usize),
    Play(GameKind),
    Opponent(GameKind),
    Goal(GameKind),
    Daily,
    Train,
    History,
    Rules,
    Quit,
}

/// The text of one menu entry.
pub struct EntryText {
    pub role: Role,
    pub name: String,
    /// The text beside the entry's name.
    pub detail: String,
    /// The sentence shown under the menu while the entry is selected.
    pub description: String,
}

/// How an entry relates to those around it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// The first entry of a group. It has a gap above it where there is room.
    Head,
    Item,
    /// A setting for the game above it.
    Setting,
}

impl Role {
    fn label(self, name: &str, detail: &str, description: &str) -> EntryText {
        EntryText {
            role: self,
            name: name.into(),
            detail: detail.into(),
            description: description.into(),
        }
    }
}

impl Entry {
    /// Returns this entry's text. `trained` is the game that Train is set to.
    pub fn label(self, session: &Session, trained: GameKind) -> EntryText {
        let settings = session.settings();
        match self {
            Entry::Continue(index) => {
                let game = &session.unfinished.games[index];
                let record = game.record();
                let sort = if game.is_practice() { "A practice" } else { "An unfinished" };
                let description =
                    format!("{sort} game of {}, {}.", record.rules(), record.opponent.title());
                Role::Item.label("Continue", &unfinished::summary(record), &description)
            }
            Entry::Play(GameKind::Pig) => Role::Head.label(
                "Pig",
                "one die; a 1 takes the pot",
                "Roll to grow a pot, and hold it before a 1 takes it away.",
            ),
            Entry::Play(GameKind::Bank) => Role::Head.label(
                "Bank",
                "three dice; dodge the ones",
                "Bank the sum or roll for a better one. Two ones halve your score.",
            ),
            Entry::Opponent(kind) => opponent_label(settings.setup(kind).opponent, kind),
            Entry::Goal(kind) => {
                let goal = settings.setup(kind).rules.goal();
                let default = Rules::standard(kind).goal();
                let description =
                    format!("The score to reach. {kind} is usually played to {default}.");
                Role::Setting.label("goal", &format!("◂ {goal} ▸"), &description)
            }
            Entry::Daily => Role::Head.label(
                "Daily",
                &daily_progress(session),
                "Ten choices, the same for everyone, and one attempt a day.",
            ),
            Entry::Train => Role::Item.label(
                "Train",
                &format!("◂ {trained} ▸"),
                "Ten choices that matter, with your own mistakes among them.",
            ),
            Entry::History => Role::Item.label(
                "History",
                "your games and accuracy",
                "Your progress, and past games to replay or review.",
            ),
            Entry::Rules => {
                Role::Item.label("Rules", "", "How both games are played, and every key.")
            }
            Entry::Quit => Role::Item.label("Quit", "", ""),
        }
    }
}

fn opponent_label(opponent: Opponent, kind: GameKind) -> EntryText {
    let is_chosen = |preset: &strategy::Preset| opponent == Opponent::Computer(preset.strategy);
    let label = |name: &str, description: &str| {
        Role::Setting.label("opponent", &format!("◂ {name} ▸"), description)
    };
    match (opponent, strategy::presets(kind).into_iter().find(is_chosen)) {
        (Opponent::Human, _) => {
            label("two players", "Player 1 and Player 2 take turns at this keyboard.")
        }
        (Opponent::Computer(_), Some(preset)) => {
            label(&opponent.to_string(), &format!("{}. {}", preset.difficulty, preset.description))
        }
        // A settings file may name a strategy that the menu does not offer.
        (Opponent::Computer(_), None) => label(&opponent.to_string(), ""),
    }
}

fn daily_progress(session: &Session) -> String {
    let days = &session.store.training.days;
    let today = session.time.today;
    let score = match (daily::score_on(days, today), session.store.training.answers(today).len()) {
        (Some(right), _) => format!("{right}/{ROUND_LENGTH} today"),
        (None, 0) => "new today".into(),
        (None, answered) => format!("{} to go", ROUND_LENGTH - answered),
    };
    match daily::streak(days, today) {
        0 => score,
        streak => format!("{score} · streak {streak}"),
    }
}

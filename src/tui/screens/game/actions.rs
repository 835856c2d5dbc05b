//! The game screen's actions, and the keys that are bound to them at each stage.

use super::driver::{Driver, Playback};
use super::timeline::{Stage, Timeline};
use crate::engine::record::Record;
use crate::engine::rules::{Choice, GameKind};
use crate::tui::keyboard::guard::KeyPolicy;
use crate::tui::keyboard::motion::{Motion, NavDirection};
use crate::tui::keyboard::shortcuts::{
    self, ADVICE, Binding, ENTER, FIRST, HELP, LAST, NO, ODDS, REVIEW, ROLL, SPACE, START_GAME,
    START_TURN, TRANSCRIPT, YES,
};

/// Something that the player can do on the game screen.
#[derive(Clone, Copy)]
pub enum Action {
    Choose(Choice),
    StartTurn,
    /// Skip the animations up to the next question.
    Skip,
    Rematch,
    Leave,
    Pause,
    /// Move to another point of a replay.
    Seek(Seek),
    Scroll(Motion),
    Speed(NavDirection),
    Advice,
    Odds,
    TranscriptMode,
    Review,
    Help,
}

/// A jump within a replay.
#[derive(Clone, Copy)]
pub enum Seek {
    Step(NavDirection),
    Start,
    End,
}

/// Returns the bindings that apply at this moment of a live game or a replay.
pub fn bindings(driver: &Driver, timeline: &Timeline) -> Vec<Binding<Action>> {
    let mut bindings = match driver {
        Driver::Live(live_game) => live(timeline, live_game.record()),
        Driver::Replay(replay) => of_replay(replay, timeline),
    };
    bindings.extend([
        ODDS.bind(Action::Odds),
        TRANSCRIPT.bind(Action::TranscriptMode),
        shortcuts::scroll(Action::Scroll),
        shortcuts::speed(Action::Speed),
        HELP.bind(Action::Help),
    ]);
    bindings
}

fn live(timeline: &Timeline, record: &Record) -> Vec<Binding<Action>> {
    let review = REVIEW.bind(Action::Review).with_rank(1);
    let skip = SPACE.with_verb("skip").bind(Action::Skip);
    let mut choices = shortcuts::choices(timeline.shown.kind(), Action::Choose);
    choices.push(ADVICE.bind(Action::Advice));
    match timeline.stage {
        Stage::Busted | Stage::Ready => match timeline.shown.kind() {
            GameKind::Pig => vec![
                ROLL.bind(Action::StartTurn),
                ENTER.with_verb("roll").bind(Action::StartTurn).with_rank(8),
            ],
            GameKind::Bank if record.moves().is_empty() => vec![START_GAME.bind(Action::StartTurn)],
            GameKind::Bank => vec![START_TURN.bind(Action::StartTurn)],
        },
        Stage::Asking => choices,
        // R and H count during a person's own roll in Pig, so the key bar goes on showing them.
        Stage::Tumbling(_) if timeline.key_policy(record) == KeyPolicy::EveryTap => {
            choices.push(skip.with_rank(8));
            choices
        }
        Stage::Tumbling(_) | Stage::Showing => vec![skip],
        Stage::Ending => vec![review],
        Stage::Over => vec![YES.bind(Action::Rematch), NO.bind(Action::Leave), review],
    }
}

fn of_replay(replay: &Playback, timeline: &Timeline) -> Vec<Binding<Action>> {
    let mut bindings = Vec::new();
    if !timeline.shown.is_over() {
        bindings.push(
            SPACE.with_verb(if replay.paused { "play" } else { "pause" }).bind(Action::Pause),
        );
    }
    bindings.extend([
        shortcuts::left_right(|direction| Action::Seek(Seek::Step(direction))).with_verb("step"),
        ADVICE.bind(Action::Advice).with_rank(4),
        REVIEW.bind(Action::Review).with_rank(4),
        FIRST.bind(Action::Seek(Seek::Start)),
        LAST.bind(Action::Seek(Seek::End)),
    ]);
    bindings
}

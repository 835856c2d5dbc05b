//! What can be done on the game screen, and the keys for it at each stage.

use super::driver::{Driver, Playback};
use super::timeline::{Stage, Timeline};
use crate::engine::record::Record;
use crate::engine::rules::Choice;
use crate::tui::keyboard::guard::KeyPolicy;
use crate::tui::keyboard::motion::{Direction, Motion};
use crate::tui::keyboard::shortcuts::{
    self, ADVICE, Binding, ENTER, FIRST, HELP, LAST, NO, ODDS, REVIEW, ROLL, SPACE, TRANSCRIPT, YES,
};

#[derive(Clone, Copy)]
pub enum Action {
    Choose(Choice),
    StartTurn,
    /// On to the next question.
    Skip,
    Rematch,
    Leave,
    Pause,
    /// Through a replay.
    Seek(Seek),
    Scroll(Motion),
    Speed(Direction),
    Advice,
    Odds,
    TranscriptMode,
    Review,
    Help,
}

#[derive(Clone, Copy)]
pub enum Seek {
    Step(Direction),
    Start,
    End,
}

pub fn bindings(driver: &Driver, timeline: &Timeline) -> Vec<Binding<Action>> {
    let mut bindings = match driver {
        Driver::Live(live_game) => live(timeline, live_game.record()),
        Driver::Replay(replay) => of_replay(replay, timeline),
    };
    bindings.extend([
        ODDS.does(Action::Odds),
        TRANSCRIPT.does(Action::TranscriptMode),
        shortcuts::scroll(Action::Scroll),
        shortcuts::speed(Action::Speed),
        HELP.does(Action::Help),
    ]);
    bindings
}

fn live(timeline: &Timeline, record: &Record) -> Vec<Binding<Action>> {
    let review = REVIEW.does(Action::Review).ranked(1);
    let skip = SPACE.to("skip").does(Action::Skip);
    let mut choices = shortcuts::choices(timeline.shown.kind(), Action::Choose);
    choices.push(ADVICE.does(Action::Advice));
    match timeline.stage {
        Stage::Ready => {
            vec![ROLL.does(Action::StartTurn), ENTER.to("roll").does(Action::StartTurn).ranked(8)]
        }
        Stage::Asking => choices,
        // R and H count during a person's own roll in Pig, so the key bar goes on showing them.
        Stage::Tumbling(_) if timeline.readiness(record).policy == KeyPolicy::EveryTap => {
            choices.push(skip.ranked(8));
            choices
        }
        Stage::Tumbling(_) | Stage::Showing => vec![skip],
        Stage::Ending => vec![review],
        Stage::Over => vec![YES.does(Action::Rematch), NO.does(Action::Leave), review],
    }
}

fn of_replay(replay: &Playback, timeline: &Timeline) -> Vec<Binding<Action>> {
    let mut bindings = Vec::new();
    if !timeline.shown.is_over() {
        bindings.push(SPACE.to(if replay.paused { "play" } else { "pause" }).does(Action::Pause));
    }
    bindings.extend([
        shortcuts::sideways(|direction| Action::Seek(Seek::Step(direction))).to("step"),
        ADVICE.does(Action::Advice).ranked(4),
        REVIEW.does(Action::Review).ranked(4),
        FIRST.does(Action::Seek(Seek::Start)),
        LAST.does(Action::Seek(Seek::End)),
    ]);
    bindings
}

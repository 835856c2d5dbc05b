//! How long things take on the game screen.

use std::time::{Duration, Instant};

use super::{Play, Stage};
use crate::game::{Choice, Effect, Event, Move, Outcome, Player};
use crate::settings::Speed;
use crate::tui::repeats::QUIET_GAP;
use crate::tui::shared::Shared;

const FRAME: Duration = Duration::from_millis(25);
/// At any speed but instant, the result takes no answer for this long.
const RESULT_PAUSE: Duration = Duration::from_millis(500);
// Milliseconds at normal speed.
const TUMBLE: u64 = 500;
const POINTS_MOVE: u64 = 450;
const CELEBRATION: u64 = 2200;

impl Play {
    pub fn next_frame(&self, shared: &Shared) -> Option<Instant> {
        let moving = self.is_tumbling()
            || self.points_moved(shared) < 1.0
            || self.celebration(shared).is_some();
        let frame = moving.then_some(shared.now + FRAME);
        frame.into_iter().chain(self.deadline(shared.settings.speed)).min()
    }

    /// When the stage ends by itself, if it does.
    pub(super) fn deadline(&self, speed: Speed) -> Option<Instant> {
        let length = match self.stage {
            Stage::Ready | Stage::Asking | Stage::Thinking | Stage::Over => return None,
            Stage::Showing if self.paused => return None,
            _ if speed == Speed::Instant => Duration::ZERO,
            Stage::Doubting(_) => QUIET_GAP,
            Stage::Ending => RESULT_PAUSE,
            Stage::Tumbling(_) => speed.scale(TUMBLE),
            Stage::Showing => speed.scale(self.news.map_or(0, reading_time)),
        };
        Some(self.stage_at + length)
    }

    /// How far the dice have flown, from 0 to 1, if they are in the air.
    pub(super) fn thrown(&self, shared: &Shared) -> Option<f64> {
        match self.stage {
            Stage::Tumbling(_) => Some(progress(self.stage_at, TUMBLE, shared)),
            // The dice are picked up at once, so that a doubted key does not feel late.
            Stage::Doubting(Choice::Roll) => Some(0.0),
            _ => None,
        }
    }

    /// How far the last event's points have travelled, from 0 to 1.
    pub(super) fn points_moved(&self, shared: &Shared) -> f64 {
        let moving = self.news.is_some_and(|news| news.ends_turn());
        if moving { progress(self.news_at, POINTS_MOVE, shared) } else { 1.0 }
    }

    pub(super) fn celebration(&self, shared: &Shared) -> Option<f64> {
        let won = self.shown.outcome() == Some(Outcome::Won(Player::Human));
        Some(progress(self.news_at, CELEBRATION, shared)).filter(|done| won && *done < 1.0)
    }
}

/// Milliseconds, at normal speed, for which an event stays before the game goes on.
fn reading_time(event: Event) -> u64 {
    let ends_round = event.after.round() > event.before.round();
    match (event.effect, event.action) {
        (Effect::Halved | Effect::Wiped, _) => 1600,
        (Effect::Declined, _) => 0,
        (Effect::Offered, _) => 650,
        _ if ends_round => 1200,
        (_, Move::Roll(_)) => 1000,
        (_, Move::Choose(_)) => 600,
    }
}

/// From 0 to 1, for something that takes `millis` at normal speed.
fn progress(since: Instant, millis: u64, shared: &Shared) -> f64 {
    let (spent, length) = (shared.now - since, shared.settings.speed.scale(millis));
    if spent < length { spent.div_duration_f64(length) } else { 1.0 }
}

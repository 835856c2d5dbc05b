//! Pure functions that turn the game screen's state into things to draw.

use ratatui::prelude::*;

use super::GameScreen;
use super::driver::Driver;
use super::timeline::{Clock, Stage};
use crate::analysis::numbers::percent;
use crate::engine::live_game::GameMode;
use crate::engine::players::PlayerName;
use crate::engine::rules::{Effect, Event, GameKind, Outcome, Seat};
use crate::store::settings::Speed;
use crate::tui::breakpoints::PLAYABLE_WINDOW;
use crate::tui::keyboard::shortcuts::{NO, REVIEW, YES};
use crate::tui::screen::DrawContext;
use crate::tui::theme;
use crate::tui::widgets::board::{
    Banner, Board, CoinAnchor, Coins, DiceState, ResultEffect, caption,
};
use crate::tui::widgets::score_bar::ScoreBar;
use crate::tui::widgets::{chrome, pager};

pub fn clock(context: &DrawContext) -> Clock {
    Clock { now: context.now, speed: context.session.settings().speed }
}

/// Returns the board for this moment of the game.
pub fn board(screen: &GameScreen, context: &DrawContext) -> Board {
    let timeline = &screen.timeline;
    let clock = clock(context);
    let mut board = Board::new(timeline.shown, screen.opponent(), context.glyphs);
    for seat in Seat::BOTH {
        let has_no_remark = board.sides[seat].remark.content.is_empty();
        if let Some(turn_end) = timeline.turn_ends[seat].filter(|_| has_no_remark) {
            board.sides[seat].remark = remark(&turn_end);
        }
    }
    if let Some(progress) = timeline.tumble_progress(clock) {
        let variation = timeline.shown.round() + timeline.rolls.len() as u32;
        board.dice_state = DiceState::Tumbling { progress, variation };
    }
    if let Some(latest_event) = timeline.latest_event() {
        add_turn(&mut board, screen, &latest_event, clock);
    }
    board.caption = caption_lines(screen, context);
    if let Some(outcome) = timeline.result(clock) {
        add_result(&mut board, screen, outcome, clock);
    }
    board
}

/// Adds the dice of the turn that is under way, or that has just ended.
fn add_turn(board: &mut Board, screen: &GameScreen, latest_event: &Event, clock: Clock) {
    let timeline = &screen.timeline;
    board.roller = latest_event.seat();
    board.highlighted = Some(latest_event.seat()).filter(|_| timeline.stage != Stage::Ready);
    if timeline.is_tumbling() {
        board.earlier = timeline.rolls.clone();
    } else {
        board.set_rolls(&timeline.rolls);
    }
    if let Some(progress) = timeline.points_progress(clock) {
        add_moving_points(board, latest_event, progress);
    }
}

fn add_result(board: &mut Board, screen: &GameScreen, outcome: Outcome, clock: Clock) {
    let fallen = screen.timeline.effect(clock);
    let text = caption::result_words(outcome, screen.opponent()).into();
    board.banner = Some(match outcome {
        Outcome::Won(winner) => {
            let is_loss = screen.opponent().name(winner) == PlayerName::Computer;
            let effect =
                fallen.map(if is_loss { ResultEffect::Rain } else { ResultEffect::Confetti });
            board.highlighted = Some(winner);
            Banner { text, color: theme::seat(winner), effect }
        }
        Outcome::Tie => {
            board.highlighted = None;
            Banner { text, color: theme::GOLD, effect: None }
        }
    });
    let asked = board.caption.pop();
    board.caption = vec![caption::result(&screen.timeline.shown, outcome, screen.opponent())];
    for sentence in &screen.review_summary {
        board.caption.extend(pager::wrap(sentence, PLAYABLE_WINDOW.width));
    }
    board.caption.extend(asked);
}

fn caption_lines(screen: &GameScreen, context: &DrawContext) -> Vec<Line<'static>> {
    let game = &screen.timeline.shown;
    let mover = screen.opponent().name(game.turn());
    let mut happened = match screen.timeline.message {
        Some(event) => caption::describe(&event, screen.opponent().name(event.seat())),
        None => caption::opening(game.kind()),
    };
    if screen.timeline.is_message_old() {
        happened = caption::faded(&happened);
    }
    let is_last_turn = game.score(Seat::First) >= game.goal() && !game.is_over();
    let waiting = if is_last_turn {
        format!("{} last turn", mover.possessive()).bold().into()
    } else {
        Line::default()
    };
    let asked = match (screen.timeline.stage, &screen.driver) {
        _ if !context.shows_prompt => waiting,
        (Stage::Ready, _) => caption::start_prompt(game, mover),
        (Stage::Asking, _) => caption::question(game, mover),
        (Stage::Over, Driver::Live(_)) => {
            format!("Play again ({YES} or {NO}), or review ({REVIEW})?").bold().into()
        }
        (Stage::Over, Driver::Replay(_)) => "End of the replay".bold().into(),
        (_, Driver::Replay(replay)) if replay.paused => {
            caption::pause(replay.next_choice(), game, mover)
        }
        (Stage::Tumbling(_) | Stage::Showing | Stage::Busted | Stage::Ending, _) => waiting,
    };
    vec![happened, asked]
}

/// Returns the note under a score that says how the player's last turn changed it.
fn remark(turn_end: &Event) -> Span<'static> {
    let seat = turn_end.seat();
    let was = turn_end.before.score(seat);
    match turn_end.effect {
        Effect::Scored(points) => format!("+{points}").fg(theme::seat(seat)).bold(),
        Effect::Halved | Effect::Wiped if was > 0 => format!("was {was}").bold(),
        Effect::Halved | Effect::Wiped | Effect::Bust | Effect::Offered | Effect::Declined => {
            Span::default()
        }
    }
}

/// Animates the pot and the score towards their new values, with coins flying between them.
fn add_moving_points(board: &mut Board, latest_event: &Event, progress: f64) {
    let seat = latest_event.seat();
    let between = |from: u32, to: u32| {
        (f64::from(from) + (f64::from(to) - f64::from(from)) * progress).round() as u32
    };
    let before = latest_event.before.score(seat);
    let after = latest_event.after.score(seat);
    board.sides[seat].score = between(before, after);
    let coins = match latest_event.effect {
        Effect::Offered | Effect::Declined => return,
        Effect::Scored(points) => {
            Coins { points, from: CoinAnchor::Pot, to: Some(CoinAnchor::Score(seat)), progress }
        }
        Effect::Bust => {
            Coins { points: latest_event.before.stake(), from: CoinAnchor::Pot, to: None, progress }
        }
        Effect::Halved | Effect::Wiped => {
            Coins { points: before - after, from: CoinAnchor::Score(seat), to: None, progress }
        }
    };
    if let CoinAnchor::Pot = coins.from {
        board.stake = between(coins.points, 0);
    }
    board.coins = Some(coins);
}

/// Returns the bar that shows the first player's chance of winning.
pub fn odds(screen: &GameScreen, context: &DrawContext) -> Line<'static> {
    let chance = screen.driver.solution().chance(&screen.timeline.shown, Seat::First);
    let label = format!("{} {} ", screen.opponent().name(Seat::First), percent(chance));
    let note = " with best play";
    let width =
        chrome::notice_width(context.window).saturating_sub((label.len() + note.len()) as u16);
    let bar = ScoreBar { filled: chance, pending: chance, color: theme::PINK, rest: theme::BLUE };
    let mut line = Line::from(label.fg(theme::PINK).bold());
    line.extend(bar.line(width));
    line.push_span(note.fg(theme::GRAY));
    line
}

pub fn title(screen: &GameScreen) -> Line<'static> {
    let game = &screen.timeline.shown;
    let mut title = Line::from(game.rules().to_string().bold());
    if game.kind() == GameKind::Bank {
        let round = screen
            .timeline
            .paused_event()
            .map_or(game.round(), |latest_event| latest_event.before.round());
        title.push_span(format!(" · round {round}").bold());
    }
    let note = match &screen.driver {
        Driver::Live(live_game) if live_game.mode() == GameMode::Practice => " · practice",
        Driver::Live(_) => "",
        Driver::Replay(_) => " · replay",
    };
    title.push_span(note.fg(theme::GRAY));
    title
}

/// Returns the text at the top right: the opponent, any unusual speed, and this run's results.
pub fn status_line(screen: &GameScreen, context: &DrawContext) -> String {
    let mut parts = Vec::new();
    if !chrome::is_compact(context.window) {
        parts.push(screen.opponent().title());
        if clock(context).speed != Speed::Normal {
            parts.push(format!("speed {}", clock(context).speed));
        }
    }
    if let Driver::Live(live_game) = &screen.driver {
        let games = |outcome: Outcome| context.session.count_games(live_game.record(), outcome);
        let won = games(Outcome::Won(Seat::First));
        let lost = games(Outcome::Won(Seat::Second));
        parts.push(match games(Outcome::Tie) {
            0 => format!("games {won}–{lost}"),
            ties => format!("games {won}–{lost}, {ties} tied"),
        });
    }
    parts.join(" · ")
}

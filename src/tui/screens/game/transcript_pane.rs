//! The transcript below the board, in its two modes: turn by turn, and exact text.

use ratatui::prelude::*;

use crate::analysis::numbers;
use crate::engine::players::PlayerName;
use crate::engine::rules::{Effect, Event, GameKind, Roll, Seat};
use crate::engine::transcript::Passage;
use crate::store::settings::TranscriptMode;
use crate::tui::breakpoints::WIDE_TRANSCRIPT;
use crate::tui::keyboard::motion::Motion;
use crate::tui::theme;
use crate::tui::widgets::chips::{self, Width};
use crate::tui::widgets::pager::{Pager, PagerState, WrapText};

/// The widest that a turn is drawn. Longer rows are hard to follow.
const MAX_TURN_WIDTH: u16 = 90;

/// The scrolling transcript. It keeps both modes up to date, so the player can switch at any time.
pub struct TranscriptPane {
    turns: Vec<Turn>,
    turns_state: PagerState,
    exact: Vec<Span<'static>>,
    exact_state: PagerState,
    /// Whether the last line of the exact text still lacks its newline.
    is_open: bool,
}

/// One turn, as an entry in the turn-by-turn mode.
struct Turn {
    name: PlayerName,
    rolls: Vec<Roll>,
    /// The turn's latest event.
    event: Event,
    /// Whether this turn is the first of its round.
    opens_round: bool,
}

impl TranscriptPane {
    pub fn new() -> TranscriptPane {
        TranscriptPane {
            turns: Vec::new(),
            turns_state: PagerState::following(),
            exact: Vec::new(),
            exact_state: PagerState::following(),
            is_open: false,
        }
    }

    /// Clears the turns for another game. The exact text continues.
    pub fn start_game(&mut self) {
        self.turns.clear();
        self.turns_state = PagerState::following();
        self.exact_state.scroll(Motion::End);
    }

    /// Adds an event to the turn-by-turn mode.
    pub fn add_event(&mut self, event: Event, name: PlayerName) {
        let turns = &mut self.turns;
        match turns.last_mut() {
            Some(turn) if !turn.event.ends_turn() => {
                turn.rolls.extend(event.roll());
                turn.event = event;
            }
            Some(_) | None => turns.push(Turn {
                name,
                rolls: event.roll().into_iter().collect(),
                event,
                opens_round: turns.len().is_multiple_of(2),
            }),
        }
    }

    /// Appends passages to the exact text.
    pub fn write(&mut self, passages: impl IntoIterator<Item = Passage>) {
        for Passage { tone, text } in passages {
            for piece in text.split_inclusive('\n') {
                let words = piece.trim_end_matches('\n');
                match self.exact.last_mut() {
                    Some(line) if self.is_open => line.content.to_mut().push_str(words),
                    Some(_) | None => {
                        self.exact.push(Span::styled(words.to_owned(), theme::tone(tone)));
                    }
                }
                self.is_open = !piece.ends_with('\n');
            }
        }
    }

    pub fn state(&mut self, mode: TranscriptMode) -> &mut PagerState {
        match mode {
            TranscriptMode::Turns => &mut self.turns_state,
            TranscriptMode::Exact => &mut self.exact_state,
        }
    }

    pub fn draw(&mut self, frame: &mut Frame, area: Rect, mode: TranscriptMode) {
        match mode {
            TranscriptMode::Turns => {
                frame.render_stateful_widget(Pager(&self.turns), area, &mut self.turns_state)
            }
            TranscriptMode::Exact => {
                frame.render_stateful_widget(Pager(&self.exact), area, &mut self.exact_state)
            }
        }
    }
}

impl WrapText for Turn {
    /// Wraps the turn, with the player's name before the first row of dice and the outcome after
    /// the last.
    fn rows(&self, columns: u16) -> Vec<Line<'static>> {
        let width = if columns >= WIDE_TRANSCRIPT { Width::Wide } else { Width::Narrow };
        let margin = columns.saturating_sub(MAX_TURN_WIDTH) / 2;
        let columns = columns.min(MAX_TURN_WIDTH);
        let mut who = self.who(width);
        who.spans.insert(0, " ".repeat(margin.into()).into());
        let suffix = self.suffix(width);
        let space = usize::from(margin + columns).saturating_sub(who.width() + suffix.width());
        let dice = chips::lines(&self.rolls, self.event.seat(), width, space);
        let last = dice.len() - 1;
        let mut rows = Vec::new();
        for (index, dice) in dice.into_iter().enumerate() {
            let mut row = if index == 0 { who.clone() } else { " ".repeat(who.width()).into() };
            let gap = space.saturating_sub(dice.width());
            row.extend(dice);
            if index == last && self.event.ends_turn() {
                row.push_span(" ".repeat(gap));
                row.extend(suffix.clone());
            }
            rows.push(row);
        }
        rows
    }
}

impl Turn {
    fn who(&self, width: Width) -> Line<'static> {
        let round =
            if self.opens_round { self.event.before.round().to_string() } else { "".into() };
        let style = Style::new().fg(theme::seat(self.event.seat())).bold();
        match width {
            Width::Wide => Line::from(vec![
                Span::styled(format!("{round:>2}  "), theme::DIM),
                Span::styled(format!("{:10}", self.name), style),
            ]),
            Width::Narrow => Span::styled(format!("{:9}", self.name), style).into(),
        }
    }

    fn suffix(&self, width: Width) -> Line<'static> {
        let outcome = self.outcome(width);
        let first = self.event.after.score(Seat::First);
        let second = self.event.after.score(Seat::Second);
        let is_loss = !matches!(self.event.effect, Effect::Scored(_));
        let style =
            if is_loss && self.name != PlayerName::Computer { theme::BOLD } else { Style::new() };
        match width {
            Width::Wide => Line::from(vec![
                Span::styled(format!("  {outcome:15}"), style),
                Span::styled(format!("{first:3} – {second:<3}"), theme::DIM),
            ]),
            Width::Narrow => Line::from(vec![
                Span::styled(format!(" {outcome:10}"), style),
                Span::styled(format!("{:>7}", numbers::scores(&self.event.after)), theme::DIM),
            ]),
        }
    }

    fn outcome(&self, width: Width) -> String {
        let Event { before, effect, after, .. } = self.event;
        // A score of 0 has nothing to lose, so halving or wiping it is only a lost turn.
        let effect = match effect {
            Effect::Halved | Effect::Wiped if before.score(before.turn()) == 0 => Effect::Bust,
            effect => effect,
        };
        match (effect, before.kind(), width) {
            (Effect::Offered | Effect::Declined, ..) => String::new(),
            (Effect::Scored(_), GameKind::Pig, _) if after.is_over() => "won".into(),
            (Effect::Scored(points), GameKind::Pig, _) => format!("held {points}"),
            (Effect::Scored(points), GameKind::Bank, _) => format!("banked {points}"),
            (Effect::Bust, GameKind::Pig, Width::Wide) if before.stake() > 0 => {
                format!("bust, lost {}", before.stake())
            }
            (Effect::Bust, GameKind::Pig, _) => "bust".into(),
            (Effect::Bust, GameKind::Bank, Width::Wide) => "lost the turn".into(),
            (Effect::Bust, GameKind::Bank, Width::Narrow) => "lost turn".into(),
            (Effect::Halved, ..) => "halved".into(),
            (Effect::Wiped, ..) => "wiped out".into(),
        }
    }
}

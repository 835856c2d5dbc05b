//! Chips: dice drawn as single digits in a line of text.

use ratatui::prelude::*;

use crate::engine::rules::{Roll, Seat};
use crate::tui::theme;

/// The width of a chip: a digit with a space on each side, or the digit alone.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Width {
    Wide,
    Narrow,
}

/// Returns the rolls of a turn as chips, wrapped to `space` columns.
pub fn lines(rolls: &[Roll], seat: Seat, width: Width, space: usize) -> Vec<Line<'static>> {
    let mut lines: Vec<Line> = Vec::new();
    for roll in rolls {
        let chips = chips(roll, seat, width);
        let between = match roll {
            Roll::Three(_) => " · ",
            Roll::One(_) => " ",
        };
        let between = Span::styled(between, theme::DIM);
        match lines.last_mut() {
            Some(line) if line.width() + between.width() + chips.width() <= space => {
                line.push_span(between);
                line.extend(chips);
            }
            Some(_) | None => lines.push(chips),
        }
    }
    lines
}

fn chips(roll: &Roll, seat: Seat, width: Width) -> Line<'static> {
    let mut line = Line::default();
    for face in roll.faces() {
        let style = if face.is_one() { theme::ONE } else { theme::filled(theme::seat(seat)) };
        let text = match width {
            Width::Wide => format!(" {} ", face.pips()),
            Width::Narrow => face.pips().to_string(),
        };
        if !line.spans.is_empty() {
            line.push_span(" ");
        }
        line.push_span(Span::styled(text, style));
    }
    line
}

//! What becomes of a frame with few colours, with none, or without Unicode.

use std::env;

use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier};

use super::theme::{self, Pixels};

/// What the terminal can show.
#[derive(Clone, Copy)]
pub struct Capabilities {
    pub colors: ColorSupport,
    pub glyphs: Glyphs,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ColorSupport {
    /// The palette of 256.
    Indexed,
    Named,
    None,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Glyphs {
    Unicode,
    Ascii,
}

impl Capabilities {
    pub fn from_environment(ascii: bool) -> Capabilities {
        let variable = |name: &str| Some(env::var_os(name)?.to_string_lossy().into_owned());
        let found = Capabilities::detect(variable, cfg!(windows));
        if ascii { Capabilities { glyphs: Glyphs::Ascii, ..found } } else { found }
    }

    pub fn detect(variable: impl Fn(&str) -> Option<String>, is_windows: bool) -> Capabilities {
        let variable = |name: &str| variable(name).filter(|value| !value.is_empty());
        let term = variable("TERM").unwrap_or_default();
        // Windows sets neither variable, and every console with escape codes has the palette.
        let has_palette =
            term.contains("256color") || variable("COLORTERM").is_some() || is_windows;
        let colors = if variable("NO_COLOR").is_some() {
            ColorSupport::None
        } else if has_palette {
            ColorSupport::Indexed
        } else {
            ColorSupport::Named
        };
        let is_utf8 = match ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(variable) {
            Some(locale) => locale.to_lowercase().replace('-', "").contains("utf8"),
            // Without a locale, tmux shows `_` for all that is not ASCII.
            None => variable("TMUX").is_none(),
        };
        // The usual fonts of the Linux console have no half blocks.
        let glyphs = if is_utf8 && term != "linux" { Glyphs::Unicode } else { Glyphs::Ascii };
        Capabilities { colors, glyphs }
    }

    /// Works on the finished frame, so that no screen can forget a limit.
    pub fn apply(self, buffer: &mut Buffer) {
        for cell in &mut buffer.content {
            match self.colors {
                ColorSupport::Indexed => {}
                ColorSupport::Named => reduce(cell, named),
                // crossterm's own answer to `NO_COLOR` would wipe bold and reverse too.
                ColorSupport::None => reduce(cell, |_| Color::Reset),
            }
            // GNU screen shows italics as reverse video, so they only stand in for colour.
            if self.colors != ColorSupport::None {
                cell.modifier.remove(Modifier::ITALIC);
            }
            if self.glyphs == Glyphs::Ascii && !cell.symbol().is_ascii() {
                cell.set_char(cell.symbol().chars().next().map_or('?', in_ascii));
            }
        }
    }
}

/// Of the 16 colours, only these three stand out on every common scheme, dark or light.
fn named(color: Color) -> Color {
    match color {
        theme::PINK => Color::LightMagenta,
        theme::BLUE => Color::LightBlue,
        theme::RED => Color::LightRed,
        _ => Color::Reset,
    }
}

/// No pair of the 16 colours is safe on every scheme. So a cell gets one `ink` on the terminal's own
/// background, pips are holes, and badges are reversed.
fn reduce(cell: &mut Cell, ink: fn(Color) -> Color) {
    let inked = |color: Color| match color {
        theme::WHITE | theme::PALE | theme::ROSE | theme::BLUSH => Color::Reset,
        other => other,
    };
    if let Some(Pixels { upper, lower }) = Pixels::of(cell).filter(|_| cell.fg != Color::Reset) {
        Pixels { upper: inked(upper), lower: inked(lower) }.paint(cell);
        // Two inks in one cell become one.
        if cell.bg != Color::Reset {
            cell.set_char('█');
        }
    } else if inked(cell.bg) != Color::Reset {
        cell.fg = cell.bg;
        cell.modifier.insert(Modifier::REVERSED);
    }
    if cell.fg == theme::GRAY {
        cell.modifier.insert(Modifier::DIM);
    }
    cell.fg = ink(cell.fg);
    // Some fonts leave seams between blocks.
    cell.bg = if cell.symbol() == "█" { cell.fg } else { Color::Reset };
}

fn in_ascii(symbol: char) -> char {
    match symbol {
        '─' | '–' | '−' | '·' => '-',
        '━' => '=',
        '│' => '|',
        '╭' | '╮' | '╰' | '╯' | '╍' => '+',
        '▁' | '▂' | '▃' => '_',
        '█' | '▄' | '▀' | '▅' | '▆' | '▇' | '┃' => '#',
        '▸' | '→' => '>',
        '◂' | '←' => '<',
        '↑' | '▲' => '^',
        '↓' => 'v',
        _ => '?',
    }
}

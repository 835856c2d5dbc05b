//! Detects what the terminal can show, and adapts each frame to fewer colours or to ASCII.

use std::env;

use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier};

use super::theme::{self, Pixels};

/// The colours and characters that the terminal can show.
#[derive(Clone, Copy)]
pub struct Capabilities {
    pub colors: ColorSupport,
    pub glyphs: Glyphs,
}

/// How many colours the terminal can show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ColorSupport {
    /// The 256-colour palette.
    Indexed,
    Named,
    None,
}

/// The set of characters that may be drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Glyphs {
    Unicode,
    Ascii,
}

impl Capabilities {
    /// Detects the capabilities from the process's environment. `ascii` is the `--ascii` flag.
    pub fn from_environment(ascii: bool) -> Capabilities {
        let variable = |name: &str| Some(env::var_os(name)?.to_string_lossy().into_owned());
        let found = Capabilities::detect(variable, cfg!(windows));
        if ascii { Capabilities { glyphs: Glyphs::Ascii, ..found } } else { found }
    }

    /// Detects the capabilities from the environment variables that `variable` returns.
    pub fn detect(variable: impl Fn(&str) -> Option<String>, is_windows: bool) -> Capabilities {
        let variable = |name: &str| variable(name).filter(|value| !value.is_empty());
        let term = variable("TERM").unwrap_or_default();
        // Windows sets neither `TERM` nor `COLORTERM`, but every Windows console that understands
        // escape codes has 256 colours.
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
            // Without a locale, tmux shows every non-ASCII character as `_`.
            None => variable("TMUX").is_none(),
        };
        // The usual fonts of the Linux console have no half blocks.
        let glyphs = if is_utf8 && term != "linux" { Glyphs::Unicode } else { Glyphs::Ascii };
        Capabilities { colors, glyphs }
    }

    /// Adapts a finished frame to these capabilities. Doing this last means that no screen has to
    /// know about them.
    pub fn apply(self, buffer: &mut Buffer) {
        for cell in &mut buffer.content {
            match self.colors {
                ColorSupport::Indexed => {}
                ColorSupport::Named => reduce(cell, named),
                // crossterm's own handling of `NO_COLOR` would also remove bold and reverse video.
                ColorSupport::None => reduce(cell, |_| Color::Reset),
            }
            // GNU screen shows italics as reverse video, so italics are kept only when there is no
            // colour.
            if self.colors != ColorSupport::None {
                cell.modifier.remove(Modifier::ITALIC);
            }
            if self.glyphs == Glyphs::Ascii && !cell.symbol().is_ascii() {
                cell.set_char(cell.symbol().chars().next().map_or('?', in_ascii));
            }
        }
    }
}

/// Maps a colour to one of the 16 standard colours. Only three of those are legible on every common
/// colour scheme, dark or light.
fn named(color: Color) -> Color {
    match color {
        theme::PINK => Color::LightMagenta,
        theme::BLUE => Color::LightBlue,
        theme::RED => Color::LightRed,
        _ => Color::Reset,
    }
}

/// Redraws a cell in one colour, chosen by `ink`, on the terminal's own background. No pair of the
/// 16 colours is legible on every scheme, so pips become holes and badges become reverse video.
fn reduce(cell: &mut Cell, ink: fn(Color) -> Color) {
    let inked = |color: Color| match color {
        theme::WHITE | theme::PALE | theme::ROSE | theme::BLUSH => Color::Reset,
        other => other,
    };
    if let Some(Pixels { upper, lower }) = Pixels::of(cell).filter(|_| cell.fg != Color::Reset) {
        Pixels { upper: inked(upper), lower: inked(lower) }.paint(cell);
        // A cell with two coloured halves becomes a solid block.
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
    // A solid block also gets a background, because some fonts leave seams between blocks.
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

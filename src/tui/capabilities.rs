//! What becomes of a frame with few colours, with none, or without Unicode.

use std::env;

use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier};

use super::theme::{self, Pixels};

/// What the terminal can show.
#[derive(Clone, Copy)]
pub struct Capabilities {
    pub colours: Colours,
    pub glyphs: Glyphs,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colours {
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
        let has_palette = variable("TERM").is_some_and(|term| term.contains("256color"))
            || variable("COLORTERM").is_some();
        let colours = if variable("NO_COLOR").is_some() {
            Colours::None
        } else if has_palette {
            Colours::Indexed
        } else {
            Colours::Named
        };
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(variable);
        let is_utf8 =
            locale.is_none_or(|name| name.to_lowercase().replace('-', "").contains("utf8"));
        let glyphs = if is_utf8 && !ascii { Glyphs::Unicode } else { Glyphs::Ascii };
        Capabilities { colours, glyphs }
    }

    /// Works on the finished frame, so that no screen can forget a limit.
    pub fn apply(self, buffer: &mut Buffer) {
        for cell in &mut buffer.content {
            match self.colours {
                Colours::Indexed => {}
                Colours::Named => {
                    cell.fg = named(cell.fg);
                    cell.bg = named(cell.bg);
                }
                Colours::None => remove_colour(cell),
            }
            // GNU screen shows italics as reverse video, so they only stand in for colour.
            if self.colours != Colours::None {
                cell.modifier.remove(Modifier::ITALIC);
            }
            if self.glyphs == Glyphs::Ascii && !cell.symbol().is_ascii() {
                cell.set_char(cell.symbol().chars().next().map_or('?', in_ascii));
            }
        }
    }
}

fn variable(name: &str) -> Option<String> {
    let value = env::var_os(name).filter(|value| !value.is_empty())?;
    Some(value.to_string_lossy().into_owned())
}

/// The named green and yellow are too faint on white, and the named blue on black. Gold is
/// left to the terminal's own colour for text.
fn named(colour: Color) -> Color {
    match colour {
        theme::PINK | theme::GREEN => Color::Magenta,
        theme::BLUE => Color::LightBlue,
        theme::RED => Color::Red,
        theme::GREY => Color::DarkGray,
        theme::WHITE => Color::White,
        theme::PALE | theme::BLUSH => Color::Gray,
        theme::ROSE => Color::LightMagenta,
        theme::PLUM => Color::Black,
        theme::YELLOW => Color::LightYellow,
        _ => Color::Reset,
    }
}

/// crossterm's own answer to `NO_COLOR` would wipe bold and reverse too.
fn remove_colour(cell: &mut Cell) {
    match Pixels::of(cell) {
        Some(_) if cell.fg == Color::Reset => {}
        Some(Pixels { upper, lower }) => {
            Pixels { upper: ink(upper), lower: ink(lower) }.paint(cell)
        }
        None if ink(cell.bg) != Color::Reset => cell.modifier.insert(Modifier::REVERSED),
        None if cell.fg == theme::GREY => cell.modifier.insert(Modifier::DIM),
        None => {}
    }
    cell.fg = Color::Reset;
    cell.bg = Color::Reset;
}

/// With one ink, light colours are left blank.
fn ink(colour: Color) -> Color {
    match colour {
        Color::Reset | theme::WHITE | theme::PALE | theme::ROSE | theme::BLUSH => Color::Reset,
        _ => Color::Black,
    }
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

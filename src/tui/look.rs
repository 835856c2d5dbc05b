//! What becomes of a frame without colour or without Unicode.

use ratatui::buffer::Buffer;
use ratatui::style::Color;

/// What the terminal can show.
#[derive(Clone, Copy)]
pub struct Look {
    pub colour: bool,
    pub ascii: bool,
}

impl Look {
    pub fn from_environment(ascii: bool) -> Look {
        let set = |name: &str| std::env::var_os(name).filter(|value| !value.is_empty());
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(set);
        let unicode = locale.is_none_or(|name| {
            name.to_string_lossy().to_lowercase().replace('-', "").contains("utf8")
        });
        Look { colour: set("NO_COLOR").is_none(), ascii: ascii || !unicode }
    }

    /// Works on the finished frame, so that no screen can forget either limit.
    pub fn apply(self, buffer: &mut Buffer) {
        for cell in &mut buffer.content {
            // The chart paints backgrounds, which would fight the terminal's own.
            cell.bg = Color::Reset;
            // crossterm's own answer to NO_COLOR would wipe bold and reverse too.
            if !self.colour {
                cell.fg = Color::Reset;
            }
            if self.ascii && !cell.symbol().is_ascii() {
                cell.set_char(cell.symbol().chars().next().map_or('?', in_ascii));
            }
        }
    }
}

fn in_ascii(symbol: char) -> char {
    match symbol {
        '─' | '–' | '−' | '·' => '-',
        '│' => '|',
        '╭' | '╮' | '╰' | '╯' | '└' | '▒' => '+',
        '█' | '▄' | '▀' | '╔' | '╗' | '╚' | '╝' | '═' | '║' => '#',
        '░' | '•' => '.',
        '●' => 'O',
        '▸' | '→' => '>',
        '◂' | '←' => '<',
        '↑' => '^',
        '↓' => 'v',
        _ => '?',
    }
}

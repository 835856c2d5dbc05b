//! The colour schemes of common terminals.

/// A colour scheme's background, and the three of its 16 colours that the game uses.
pub struct Scheme {
    pub name: &'static str,
    background: u32,
    bright: [u32; 3],
}

pub const SCHEMES: [Scheme; 6] = [
    Scheme { name: "dark xterm", background: 0x14161b, bright: [0xff0000, 0x5c5cff, 0xff00ff] },
    Scheme { name: "light xterm", background: 0xffffff, bright: [0xff0000, 0x5c5cff, 0xff00ff] },
    Scheme { name: "Solarized", background: 0x002b36, bright: [0xcb4b16, 0x839496, 0x6c71c4] },
    Scheme { name: "Gruvbox", background: 0x282828, bright: [0xfb4934, 0x83a598, 0xd3869b] },
    Scheme { name: "Nord", background: 0x2e3440, bright: [0xbf616a, 0x81a1c1, 0xb48ead] },
    Scheme { name: "Campbell", background: 0x0c0c0c, bright: [0xe74856, 0x3b78ff, 0xb4009e] },
];

impl Scheme {
    /// Returns a colour's red, green and blue. The default colour stands for the background.
    pub fn rgb(&self, color: vt100::Color) -> [u8; 3] {
        let [_, red, green, blue] = u32::to_be_bytes(match color {
            vt100::Color::Idx(9) => self.bright[0],
            vt100::Color::Idx(12) => self.bright[1],
            vt100::Color::Idx(13) => self.bright[2],
            vt100::Color::Idx(index) => return rgb(index),
            _ => self.background,
        });
        [red, green, blue]
    }
}

pub fn rgb(index: u8) -> [u8; 3] {
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    match index {
        16..232 => [(index - 16) / 36, (index - 16) / 6 % 6, (index - 16) % 6].map(level),
        232.. => [8 + 10 * (index - 232); 3],
        _ => panic!("no text should have colour {index}"),
    }
}

/// Returns the contrast ratio that WCAG defines.
pub fn contrast(one: [u8; 3], other: [u8; 3]) -> f64 {
    let linear = |channel: u8| match f64::from(channel) / 255.0 {
        dark @ ..=0.04045 => dark / 12.92,
        light => ((light + 0.055) / 1.055).powf(2.4),
    };
    let [one, other] = [one, other].map(|color| {
        let [red, green, blue] = color.map(linear);
        0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
    });
    one.max(other) / one.min(other)
}

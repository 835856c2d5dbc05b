//! Tests of decoding a terminal's bytes, and of detecting its size and capabilities.

use crate::tui::capabilities::{Capabilities, ColorSupport, Glyphs};
use crate::tui::keyboard::key::Key::{self, *};
use crate::tui::terminal::decoder::Decoder;
use crate::tui::terminal::display::usable_size;
use ratatui::layout::Size;
use std::time::{Duration, Instant};

/// Returns the keys in these pieces of input, which arrive `gap` milliseconds apart.
fn decode<'a>(pieces: impl IntoIterator<Item = &'a [u8]>, gap: u64) -> Vec<Key> {
    let mut decoder = Decoder::default();
    let mut now = Instant::now();
    let mut keys = Vec::new();
    for piece in pieces {
        keys.extend(decoder.feed(piece, now));
        now += Duration::from_millis(gap);
        keys.extend(decoder.expire(now));
    }
    keys.extend(decoder.expire(now + Duration::from_secs(60)));
    keys
}

#[test]
fn a_sequence_means_the_same_however_it_is_cut() {
    for (bytes, keys) in [
        ("\x1b[Ar", vec![Up, Char('r')]),
        ("\x1bOB\x1b[5~\x1b[1~\x1bOF\x1bOM", vec![Down, PageUp, Home, End, Enter]),
        ("\x1b[1;5H\x1b[[A\x1b[15~\x1bh", vec![Other; 4]),
        ("\x1b[200~rh\x1b[Aq\x1b\x1b[201~y", vec![Char('y')]),
        ("\x1b]11;rgb:ff/ff/ff\x1b\\\x1bP1$r0m\x1b\\\x1b]0;hq\x07", vec![]),
        ("\x1b\x1b[D\x1b", vec![Left, Escape]),
        ("\x1b\r\x1b\x08\x1b[8$r", vec![Other, Other, Other, Char('r')]),
        ("\x1b[Mhrq\x1b_Gi=1;hr\x1b\\\x1b[<0;5;5My", vec![Char('y')]),
        ("\x1b[?62;22c\x1b[I\x1b[O\x1b[12;40R\x1b[?2026;2$y\x1b[32;5;5M\x1b[0n", vec![]),
        ("н\n\x0c\x1b[1\x03", vec![Char('н'), Enter, Ctrl('l'), Ctrl('c')]),
    ] {
        assert_eq!(decode([bytes.as_bytes()], 0), keys, "{bytes:?}");
        assert_eq!(decode(bytes.as_bytes().chunks(1), 5), keys, "{bytes:?} in pieces");
    }
}

#[test]
fn what_is_left_unfinished_does_not_swallow_later_keys() {
    assert_eq!(decode([&b"\x1b"[..], b"r"], 50), [Escape, Char('r')]);
    assert_eq!(decode([&b"\x1b["[..], b"r"], 500), [Char('r')]);
    assert_eq!(decode([&b"\x1b[200~"[..], b"r"], 2000), [Char('r')]);
    assert_eq!(decode([&b"\xe9r\r\n"[..]], 0), [Char('r'), Enter]);
}

#[test]
fn typing_keeps_no_sequence_open_and_ctrl_c_ends_any() {
    for start in ["\x1b", "\x1b]", "\x1bP", "\x1b[200~", "\x1b[1", "\x1b[M"] {
        let typed = [start].into_iter().chain(["1"; 25]).map(str::as_bytes);
        assert_eq!(decode(typed, 100).last(), Some(&Char('1')), "{start:?}");
        assert_eq!(decode([start.as_bytes(), b"\x03"], 0), [Ctrl('c')], "{start:?}");
    }
    let slow_paste = ["\x1b[200~"].into_iter().chain(["rrrr hhhh "; 25]).map(str::as_bytes);
    assert_eq!(decode(slow_paste, 500), []);
}

#[test]
fn the_environment_decides_colours_and_glyphs() {
    for (variables, is_windows, colors, glyphs) in [
        ("TERM=linux LANG=C.UTF-8", false, ColorSupport::Named, Glyphs::Ascii),
        ("TERM=tmux-256color TMUX=/tmp/socket", false, ColorSupport::Indexed, Glyphs::Ascii),
        ("TERM=screen TMUX=/tmp/socket LANG=C.UTF-8", false, ColorSupport::Named, Glyphs::Unicode),
        ("", true, ColorSupport::Indexed, Glyphs::Unicode),
        ("NO_COLOR=1", true, ColorSupport::None, Glyphs::Unicode),
    ] {
        let variable = |name: &str| {
            let mut pairs = variables.split(' ').filter_map(|pair| pair.split_once('='));
            pairs.find(|pair| pair.0 == name).map(|pair| pair.1.into())
        };
        let found = Capabilities::detect(variable, is_windows);
        assert_eq!((found.colors, found.glyphs), (colors, glyphs), "{variables}");
    }
}

#[test]
fn a_side_of_zero_comes_from_the_environment_or_is_the_usual() {
    let size = |width, height, stated: &str| {
        usable_size(Size::new(width, height), |name| (name == "LINES").then(|| stated.into()))
    };
    assert_eq!(size(100, 30, "50"), Size::new(100, 30));
    assert_eq!(size(0, 0, "50"), Size::new(80, 50));
    assert_eq!(size(100, 0, "0"), Size::new(100, 24));
    assert_eq!(size(0, 0, "many"), Size::new(80, 24));
}

#[test]
fn an_absurd_size_is_cut_to_one_that_fits_in_memory() {
    assert_eq!(
        usable_size(Size::new(u16::MAX, 0), |_| Some("65535".into())),
        Size::new(1000, 1000)
    );
}

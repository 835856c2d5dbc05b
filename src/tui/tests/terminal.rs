//! The terminal's bytes as keys, and what is decided about a terminal before it is used.

use crate::tui::input::key::Key::{self, *};
use crate::tui::terminal::decoder::Decoder;
use crate::tui::terminal::display::usable_size;
use ratatui::layout::Size;
use std::time::{Duration, Instant};

/// The keys in these pieces, each of which comes `gap` milliseconds after the last.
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
        ("\x1b\x1b[D\x1b", vec![Escape, Left, Escape]),
        ("н\n\x0c\x1b[1\x03", vec![Char('н'), Enter, Control('l'), Control('c')]),
    ] {
        assert_eq!(decode([bytes.as_bytes()], 0), keys, "{bytes:?}");
        assert_eq!(decode(bytes.as_bytes().chunks(1), 5), keys, "{bytes:?} in pieces");
    }
}

#[test]
fn what_is_left_unfinished_does_not_swallow_later_keys() {
    assert_eq!(decode([&b"\x1b"[..], b"r"], 50), [Escape, Char('r')]);
    assert_eq!(decode([&b"\x1b["[..], b"r"], 1000), [Char('r')]);
    assert_eq!(decode([&b"\x1b[200~"[..], b"r"], 5000), [Char('r')]);
    assert_eq!(decode([&b"\xe9r\r\n"[..]], 0), [Char('r'), Enter]);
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

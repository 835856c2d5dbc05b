//! Movement through a list or a text.

/// A direction in a list, a text or a replay.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NavDirection {
    Back,
    Forward,
}

/// A movement that a scroll key asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    Line(NavDirection),
    Page(NavDirection),
    Home,
    End,
}

impl NavDirection {
    /// Returns the item before or after `current`, wrapping around at the ends. An unknown item is
    /// treated as index 0.
    pub fn cycle<T: Copy + PartialEq>(self, items: &[T], current: T) -> T {
        let index = items.iter().position(|&item| item == current).unwrap_or(0);
        let step = match self {
            NavDirection::Back => items.len() - 1,
            NavDirection::Forward => 1,
        };
        items[(index + step) % items.len()]
    }
}

impl Motion {
    /// Returns the index that this motion leads to from `index`, within `0..=last`. `page` is the
    /// number of rows in a page.
    pub fn apply(self, index: usize, last: usize, page: usize) -> usize {
        let target = match self {
            Motion::Line(NavDirection::Back) => index.saturating_sub(1),
            Motion::Line(NavDirection::Forward) => index + 1,
            Motion::Page(NavDirection::Back) => index.saturating_sub(page),
            Motion::Page(NavDirection::Forward) => index + page,
            Motion::Home => 0,
            Motion::End => last,
        };
        target.min(last)
    }
}

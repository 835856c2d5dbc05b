//! Moving through a list or a text.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NavDirection {
    Back,
    Forward,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    Line(NavDirection),
    Page(NavDirection),
    Home,
    End,
}

impl NavDirection {
    /// The neighbour of `current` in a ring of `items`. A stranger counts as the first.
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
    /// Where it leads from `index`, among those from 0 to `last`.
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

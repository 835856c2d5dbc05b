//! Moving through a list or a text.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Back,
    Forward,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    Line(Direction),
    Page(Direction),
    Home,
    End,
}

impl Direction {
    /// The neighbour of `current` in a ring of `items`. A stranger counts as the first.
    pub fn around<T: Copy + PartialEq>(self, items: &[T], current: T) -> T {
        let index = items.iter().position(|&item| item == current).unwrap_or(0);
        let step = match self {
            Direction::Back => items.len() - 1,
            Direction::Forward => 1,
        };
        items[(index + step) % items.len()]
    }
}

impl Motion {
    /// Where it leads from `index`, among those from 0 to `last`.
    pub fn from(self, index: usize, last: usize, page: usize) -> usize {
        let target = match self {
            Motion::Line(Direction::Back) => index.saturating_sub(1),
            Motion::Line(Direction::Forward) => index + 1,
            Motion::Page(Direction::Back) => index.saturating_sub(page),
            Motion::Page(Direction::Forward) => index + page,
            Motion::Home => 0,
            Motion::End => last,
        };
        target.min(last)
    }
}

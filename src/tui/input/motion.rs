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
        let place = items.iter().position(|&item| item == current).unwrap_or(0);
        let step = match self {
            Direction::Back => items.len() - 1,
            Direction::Forward => 1,
        };
        items[(place + step) % items.len()]
    }
}

impl Motion {
    /// Where it leads from `place`, among the places from 0 to `last`.
    pub fn from(self, place: usize, last: usize, page: usize) -> usize {
        let target = match self {
            Motion::Line(Direction::Back) => place.saturating_sub(1),
            Motion::Line(Direction::Forward) => place + 1,
            Motion::Page(Direction::Back) => place.saturating_sub(page),
            Motion::Page(Direction::Forward) => place + page,
            Motion::Home => 0,
            Motion::End => last,
        };
        target.min(last)
    }
}

//! The sizes at which layouts change. Each is the smallest size for the larger layout.

use ratatui::layout::Size;

/// The smallest window in which the game can be played.
pub const PLAYABLE_WINDOW: Size = Size::new(40, 12);
/// The window size from which a row is reserved for notices and the heading shows the opponent.
pub const FULL_WINDOW: Size = Size::new(80, 20);
/// The board size from which each player has a panel instead of a row.
pub const BOARD_WITH_PANELS: Size = Size::new(80, 13);
/// The page size from which the review shows the chart and the breakdown.
pub const FULL_REVIEW: Size = Size::new(69, 18);
/// The page size from which History shows Pig and Bank side by side, each with a chart.
pub const TWO_COLUMN_DASHBOARD: Size = Size::new(73, 17);
/// The size from which a quiz's score stands beside the table of questions.
pub const WIDE_QUIZ_RESULT: Size = Size::new(78, 13);
/// The size from which a quiz's score is drawn at twice its size.
pub const LARGE_QUIZ_RESULT: Size = Size::new(122, 30);
/// The size from which the menu's title is at its largest.
pub const LARGE_MENU_TITLE: Size = Size::new(116, 36);
/// The size from which the menu's piggy bank is drawn at twice its size.
pub const LARGE_MENU_ART: Size = Size::new(116, 40);

/// The width from which the transcript has round numbers and wide dice.
pub const WIDE_TRANSCRIPT: u16 = 66;
/// The width from which the list of games has all its columns.
pub const WIDE_GAME_LIST: u16 = 73;
/// The width from which the map of best play has its full legend.
pub const WIDE_MAP_LEGEND: u16 = 77;

/// The height from which the parts of a page have a blank row between them.
pub const SPACED_PAGE: u16 = 16;
/// The height from which the menu's title is drawn in large letters.
pub const TALL_MENU: u16 = 20;
/// The height from which a quiz's score is drawn in large digits above its table of questions.
pub const TALL_QUIZ_RESULT: u16 = 22;
/// The height from which the review's accuracy is drawn at twice its size.
pub const TALL_REVIEW: u16 = 30;

/// Returns true if `size` is at least as wide and as tall as `breakpoint`.
pub fn reaches(size: impl Into<Size>, breakpoint: Size) -> bool {
    let size: Size = size.into();
    size.width >= breakpoint.width && size.height >= breakpoint.height
}

//! Things that screens draw. They read what they are given, and know of no screen.

pub mod chrome;
pub mod pager;
pub mod panel;
pub mod place;

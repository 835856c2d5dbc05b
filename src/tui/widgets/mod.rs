//! Things that screens draw. They read what they are given, and know of no screen.

pub mod bar;
pub mod big_text;
pub mod board;
pub mod canvas;
pub mod chart;
pub mod chips;
pub mod chrome;
mod die;
pub mod map;
pub mod pager;
pub mod panel;
pub mod piggy;

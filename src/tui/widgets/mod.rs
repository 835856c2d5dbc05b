//! Things that screens draw. They read what they are given, and know of no screen.

pub mod best_play_map;
pub mod big_text;
pub mod board;
pub mod canvas;
pub mod chips;
pub mod chrome;
mod die;
pub mod pager;
pub mod panel;
pub mod piggy;
pub mod score_bar;
pub mod win_chart;

//! The widgets that screens draw. A widget reads only what it is given, and knows nothing about
//! screens.

pub mod best_play_map;
pub mod big_text;
pub mod board;
pub mod canvas;
pub mod chips;
pub mod chrome;
mod die;
pub mod explanation;
pub mod pager;
pub mod panel;
pub mod piggy;
pub mod score_bar;
mod threshold_strip;
pub mod win_chart;

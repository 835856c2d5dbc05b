//! Things that screens draw. They read what they are given, and know of no screen.

pub mod bar;
pub mod canvas;
pub mod chips;
pub mod chrome;
mod die;
pub mod lettering;
pub mod pager;
pub mod panel;
pub mod picker;
pub mod piggy;
pub mod place;
mod sheet;
pub mod table;

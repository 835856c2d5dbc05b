//! The terminal itself: taking and restoring it, and hearing keys, resizes and signals.

#[cfg(any(unix, test))]
pub mod decoder;
pub mod display;
mod input;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod platform;
mod surroundings;

pub use display::Display;
pub use input::{Exit, Input};
pub use platform::{Inputs, pass_on};
pub use surroundings::Surroundings;

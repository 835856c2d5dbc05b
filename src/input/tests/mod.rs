//! Tests of the input layer.

#[cfg(unix)]
mod clock;
mod dice_list;

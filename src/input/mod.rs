//! Text from outside the program: read in bounded memory, and made safe to print.

pub mod answers;
pub mod dice_list;
pub mod stdin;
#[cfg(test)]
mod tests;
pub mod text;

//! Reads what comes from outside the program: files, standard input and the clock. Text is read in
//! bounded memory, and made safe to print.

pub mod answers;
pub mod clock;
pub mod dice_list;
pub mod stdin;
#[cfg(test)]
mod tests;
pub mod text;

//! Text from outside the program: read in bounded memory, and made safe to print.

pub mod answers;
pub mod dice_list;
pub mod stdin;
pub mod text;

//! Reads what comes from outside the program: files, standard input and the clock. Text is read in
//! bounded memory, and made safe to print.

pub mod answers;
pub mod clock;
pub mod dice_list;
pub mod stdin;
#[cfg(test)]
mod tests;
pub mod text;

const SYSTEM_FILES: [&str; 4] = ["desktop.ini", "Thumbs.db", "ehthumbs.db", "Icon\r"];

/// Returns true for a file that an operating system or a file manager adds to a folder.
pub fn is_system_file(name: &str) -> bool {
    name.starts_with('.') || SYSTEM_FILES.iter().any(|known| known.eq_ignore_ascii_case(name))
}

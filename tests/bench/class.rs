//! Grades a class of 120 for each game, made of copies of the correct programs in `tests/class/`.
//! Run it with `cargo bench --bench class`. It needs a POSIX shell and a C++ compiler.

#[path = "../class/mod.rs"]
#[allow(dead_code)]
mod class;

use std::time::Instant;
use std::{env, fs};

use class::{Classroom, ROOT};

const STUDENTS: usize = 120;
/// These programs do not print the assignment's words, so they deserve to fail its format.
const OWN_WORDS: [&str; 2] = ["numbered-menu", "own-words"];

fn main() {
    for game in ["pig", "bank"] {
        let entries = fs::read_dir(format!("{ROOT}/tests/class/{game}")).unwrap();
        let programs: Vec<String> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        let class = Classroom::new();
        for (number, program) in (0..STUDENTS).zip(programs.iter().cycle()) {
            class.copy(&format!("{game}/{program}"), &format!("s{number}-{program}"));
        }
        let start = Instant::now();
        let rows = class.grade(&[game], &env::var("CXX").unwrap_or("c++".into())).rows();
        println!("{game}: {} students in {:.0?}", rows.len() - 1, start.elapsed());
        for row in &rows[1..] {
            let deserved = usize::from(OWN_WORDS.iter().any(|name| row.contains(name)));
            assert!(row.contains(",pass,") && row.matches(",fail").count() == deserved, "{row}");
        }
    }
}

//! Grades a class of 120 for each game, made of copies of the programs in `tests/class/`, and
//! compares the time with that of only compiling it. Run it with `cargo bench --bench class`.

#[cfg(unix)]
#[path = "../class/mod.rs"]
#[allow(dead_code)]
mod class;

fn main() {
    #[cfg(unix)]
    unix::measure();
    #[cfg(not(unix))]
    println!("This benchmark needs Linux.");
}

#[cfg(unix)]
mod unix {
    use std::sync::Mutex;
    use std::time::Instant;
    use std::{env, fs, thread};

    use super::class::{self, CLASS, Classroom, STUDENTS};

    const CLASS_SIZE: usize = 120;
    const MAX_RATIO: f64 = 3.0;
    /// These programs need the grader's stand-ins for Windows' headers.
    const FOR_WINDOWS: [&str; 3] = ["project", "flushes-stdin.cpp", "single-keys.cpp"];

    pub fn measure() {
        for game in ["pig", "bank"] {
            let mut programs = class::programs(game);
            programs.retain(|program| !FOR_WINDOWS.contains(&program.as_str()));
            let classroom = Classroom::new();
            let mut files: Vec<String> = Vec::new();
            for (number, program) in (100..100 + CLASS_SIZE).zip(programs.iter().cycle()) {
                files.push(format!("s{number}-{program}"));
                classroom.copy(&format!("{game}/{program}"), &format!("s{number}-{program}"));
            }
            let before = compile(&classroom, files.clone());
            let start = Instant::now();
            let Some(graded) = classroom.grade(&format!("{game} {STUDENTS}")) else { return };
            let grading = start.elapsed().as_secs_f64();
            // Compiling is timed on both sides, because a machine's speed can drift.
            let compiling = (before + compile(&classroom, files)) / 2.0;
            let ratio = grading / compiling;
            println!(
                "{game}: compiling {compiling:.1} s, grading {grading:.1} s, ratio {ratio:.2}"
            );

            let expected = fs::read_to_string(format!("{CLASS}/{game}.csv")).unwrap();
            assert_eq!(graded.students().len(), CLASS_SIZE);
            for row in graded.table.lines().skip(1) {
                assert!(expected.lines().any(|line| line == &row["s100-".len()..]), "{row}");
            }
            assert!(ratio <= MAX_RATIO, "the target is {MAX_RATIO}");
        }
    }

    /// Returns the seconds that it takes to compile the files on every core.
    fn compile(classroom: &Classroom, files: Vec<String>) -> f64 {
        let compiler = env::var("CXX").unwrap_or("c++".into());
        let files = Mutex::new(files);
        let next = || files.lock().unwrap().pop();
        let start = Instant::now();
        thread::scope(|scope| {
            for _ in 0..thread::available_parallelism().unwrap().get() {
                scope.spawn(|| {
                    while let Some(file) = next() {
                        let line =
                            format!("{compiler} -std=c++17 -w {STUDENTS}/{file} -o {file}.out");
                        assert!(
                            classroom.command("sh").args(["-c", &line]).status().unwrap().success()
                        );
                    }
                });
            }
        });
        start.elapsed().as_secs_f64()
    }
}

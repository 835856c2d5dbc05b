//! Tests of `docs/grade-class.sh`. The students' programs are shell scripts, and the compiler only
//! copies them, so that no C++ compiler is needed.

use std::path::Path;
use std::{env, fs};

use super::PROGRAM;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");
const COMPILER: &str = r#"
while [ "$1" != -o ]; do shift; done
output=$2
for source; do :; done
if grep -q typo "$source"; then echo 'error: typo' >&2; exit 1; fi
cp "$source" "$output" && chmod +x "$output"
"#;

#[test]
fn every_file_gets_a_line_and_every_program_a_report() {
    let home = tempfile::tempdir().unwrap();
    let students = home.path().join("the class");
    fs::create_dir(&students).unwrap();
    fs::write(home.path().join("compiler"), COMPILER).unwrap();
    let plays = format!("#!/bin/sh\ncat '{ROOT}/tests/transcripts/bank-sample.out'\n");
    for (file, text) in [
        ("a b.CPP", plays.as_str()),
        ("c.cc", "typo"),
        ("c.cpp", "#!/bin/sh\necho 'Rolled 2, 3, 4'; kill -s SEGV $$\n"),
        ("d.txt", ""),
    ] {
        fs::write(students.join(file), text).unwrap();
    }

    let bin = Path::new(PROGRAM).parent().unwrap().display();
    let output = assert_cmd::Command::new("sh")
        .args([&format!("{ROOT}/docs/grade-class.sh"), "bank", "the class"])
        .current_dir(home.path())
        .env("CXX", "sh compiler")
        .env("PATH", format!("{bin}:{}", env::var("PATH").unwrap()))
        .output()
        .unwrap();
    assert_eq!(
        Vec::from_iter(str::from_utf8(&output.stdout).unwrap().lines()),
        [
            "a b.CPP: Bank to 150, 1 finished game: PASS",
            "c.cc: does not compile",
            "c.cpp: Bank to 150, 0 finished games: UNREADABLE (cut-short); crashed",
            "d.txt: skipped, not a C++ file",
        ]
    );
    let report = |name| fs::read_to_string(home.path().join(format!("runs/{name}/report.txt")));
    assert!(report("c").unwrap().contains("error: typo"));
    assert!(report("c.cpp").unwrap().contains("In run 35, the program crashed."));
}

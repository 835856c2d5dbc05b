//! Tests of `docs/grade-class.sh`. One has a compiler that only copies shell scripts, so that it
//! runs without a C++ compiler. The others grade a small class of real programs.

#[path = "../class/mod.rs"]
mod class;

use std::io::Write;
use std::process::Command;
use std::{env, fs, io};

use class::{Classroom, ROOT};

const COMPILER: &str = r#"
while [ "$1" != -o ]; do shift; done
output=$2
for source; do :; done
if grep -q typo "$source"; then echo 'error: typo' >&2; exit 1; fi
cp "$source" "$output" && chmod +x "$output"
"#;

#[test]
fn every_file_gets_a_line_and_a_row_and_every_program_a_report() {
    let class = Classroom::new();
    fs::write(class.path("compiler"), COMPILER).unwrap();
    let plays = format!("#!/bin/sh\ncat '{ROOT}/tests/transcripts/bank-sample.out'\n");
    class.add("007.cpp", "typo");
    class.add("a \"b\".CPP", &plays);
    class.add("c.cc", "typo");
    class.add("c.cpp", "#!/bin/sh\necho 'Rolled 2, 3, 4'; kill -s SEGV $$\n");
    class.add("d.txt", "");
    class.add("zoë/notes.txt", "");

    let graded = class.grade(&["bank"], "sh compiler");
    assert_eq!(
        graded.lines[1..],
        [
            "a \"b\".CPP: Bank to 150, 1 finished game: PASS; failed: answers, seeded",
            "c.cc: does not compile",
            "c.cpp: Bank to 150, 0 finished games: UNREADABLE (cut-short); crashed",
            "d.txt: skipped, not a C++ file",
            "zoë: skipped, no C++ file in the folder",
        ]
    );
    assert!(graded.progress.contains("Grading 6 of 6"));
    assert_eq!(
        graded.rows(),
        [
            "\u{feff}student,rules,answers,invalid,case,seeded,format,computer,notes",
            r#""'007",does not compile,-,-,-,-,-,-,"error: typo""#,
            r#""a ""b""",pass,fail,-,-,fail,pass,-,"#,
            r#"c,does not compile,-,-,-,-,-,-,"error: typo""#,
            r#"c.cpp,unreadable,-,-,-,-,-,-,"unreadable (cut-short); crashed""#,
            r#"d,-,-,-,-,-,-,-,"not a C++ file""#,
            r#""zoë",-,-,-,-,-,-,-,"no C++ file in the folder""#,
        ]
    );
    assert!(class.report("c").contains("error: typo"));
    assert!(class.report("c.cpp").contains("In run 35, the program crashed."));
}

/// Returns the C++ compiler. Without one, the test is skipped, unless `REQUIRE_CXX` is set.
fn compiler() -> Option<String> {
    let compiler = env::var("CXX").unwrap_or("c++".into());
    let version = Command::new("sh").args(["-c", &format!("{compiler} --version")]).output();
    if version.is_ok_and(|output| output.status.success()) {
        return Some(compiler);
    }
    assert!(env::var_os("REQUIRE_CXX").is_none(), "there is no C++ compiler: {compiler}");
    // The test runner hides what `eprintln!` prints, but not this.
    io::stderr().write_all(b"SKIPPED: grading real programs needs a C++ compiler\n").unwrap();
    None
}

#[test]
fn a_small_class_of_bank_gets_its_cells() {
    let Some(compiler) = compiler() else { return };
    let class = Classroom::new();
    let edited = |edits: &[(&str, &str)]| class::edited("bank/c-style.cpp", edits);
    class.copy("bank/project", "project");
    class.add("=1+1, jr.cpp", edited(&[("ch == 'y'", "ch == 'n'"), ("srand(time(NULL));", "")]));
    class.add("five.cpp", edited(&[("% 6", "% 5"), ("*score /= 2;", ""), ("\\n\\n\\n", "\\n")]));
    let waits = "srand(time(0) % 1000); while (clock() < 9 * CLOCKS_PER_SEC) {}";
    let odd = edited(&[("srand(time(NULL));", waits), ("\"Tie\");", "\"Tie\"); return 153;")]);
    let utf16 =
        format!("\u{feff}{odd}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>();
    class.add("utf16.cpp", utf16);

    assert_eq!(
        class.grade(&["bank"], &compiler).rows()[1..],
        [
            r#""'=1+1, jr",pass,fail,pass,pass,fail,pass,-,"#,
            r#"five,fail,pass,pass,pass,pass,fail,always,"the face 6 never appeared""#,
            "project,pass,pass,pass,pass,pass,pass,threshold,",
            "utf16,pass,pass,pass,pass,pass,pass,always,",
        ]
    );
    assert!(class.report("=1+1, jr").contains("answers: fail. y rolls, and n banks"));
}

#[test]
fn a_small_class_of_pig_gets_its_cells_with_another_goal_and_other_answers() {
    let Some(compiler) = compiler() else { return };
    let class = Classroom::new();
    let course = [("50", "100"), ("'r'", "'a'"), ("'R'", "'A'"), ("(R)oll again", "(A)gain")];
    let edited =
        |edits: &[(&str, &str)]| class::edited("pig/c-style.cpp", &[&course, edits].concat());
    let insists =
        "for (char line[99]; !fgets(line, 99, stdin) || line[0] != '\\n';) puts(\"Just Enter\");";
    class.add("empty-line.cpp", edited(&[("getchar();", insists)]));
    class.add("lower-case.cpp", edited(&[(" && c != 'H'", "")]));
    let no_return = "int unfinished() {}\nint main";
    class.add(
        "once.cpp",
        edited(&[
            ("while (c != 'a'", "while (0 && c != 'a'"),
            ("getchar();", ""),
            ("int main", no_return),
        ]),
    );

    assert_eq!(
        class.grade(&["pig", "--goal", "100", "--roll", "a"], &compiler).rows()[1..],
        [
            "empty-line,pass,pass,pass,pass,pass,,,",
            "lower-case,pass,pass,pass,fail,pass,,,",
            "once,pass,pass,fail,pass,pass,,,",
        ]
    );
    assert!(class.report("once").contains("-Wreturn-type"));
}

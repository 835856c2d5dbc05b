//! Tests that what built with a student's own compiler builds here, and that nothing else does.

use std::fs;

use super::class::Classroom;
use super::{DIE, pig};

#[test]
fn other_compilers_habits_pass_with_a_note() {
    let classroom = Classroom::new();
    let with_die = |code: &str| pig(&[(DIE, code)]);
    let reads_a_file = "#include <fstream>\nint die() { int sides = 0; ifstream(\"Data\\\\sides.txt\") >> sides; return rand() % sides + 1; }";
    let students = [
        ("rand-max", pig(&[("rand() % 6", "(double)rand() / (RAND_MAX + 1) * 6")]), "RAND_MAX"),
        ("headers", pig(&[("% 6", "% min(INT_MAX, int(floor(6.5)))")]), "needed missing headers"),
        ("size", with_die("int size = 6; int die() { return rand() % size + 1; }"), "needed C++14"),
        ("random", pig(&[("int die()", "int random()"), ("die()", "random()")]), "such as random"),
        ("cpp20", pig(&[("% 6", "% (string(\"a\").starts_with(\"a\") * 6)")]), "needed C++20"),
        (
            "no-return",
            pig(&[("int die() {", "int rest() {}\nint die() { rest();")]),
            "lacks a return",
        ),
        ("header", with_die("#include \"Include\\DICE.h\""), "needed include/Dice.h for"),
        ("data", with_die(reads_a_file), "needed the file data/Sides.txt"),
        (
            "global-names",
            pig(&[("int die() {", "int alarm, write, read;\nint die() { alarm = read = ++write;")]),
            "",
        ),
        ("no-break-space", pig(&[("int pot", "int\u{a0}pot")]), ""),
        (
            "hidden-void-main",
            pig(&[
                ("int main()", "auto a = \"/*\"; void main(int, char *[])"),
                ("    return 0;\n", ""),
            ]),
            "needed void main",
        ),
        ("includes-a-source", with_die("#include \"die.cpp\"\n// int main() {}"), ""),
    ];
    for (name, source, _) in &students {
        classroom.add(&format!("{name}/main.cpp"), source);
    }
    classroom.add("header/include/Dice.h", DIE);
    classroom.add("data/data/Sides.txt", "6");
    classroom.add("includes-a-source/die.cpp", format!("{DIE}\n/* int main() {{}} */"));
    let windows = pig(&[
        ("#include <cstdlib>", "#include \"StdAfx.h\"\n#include <Windows.h>\n#include <conio.h>"),
        ("return 0;", "while (!_kbhit()) Sleep(9); return 153;"),
    ]);
    let utf16 = format!("\u{feff}{}", windows.replace('\n', "\r\n"));
    classroom.add("utf16.cpp", Vec::from_iter(utf16.encode_utf16().flat_map(u16::to_le_bytes)));

    let Some(graded) = classroom.grade("pig class") else { return };
    for (name, source, note) in &students {
        let notes = graded.cell(name, "notes");
        assert!(notes.contains(note) && notes.is_empty() == note.is_empty(), "{name}: {notes}");
        assert_eq!(graded.unusual(name), "", "{name}");
        assert_eq!(
            fs::read_to_string(classroom.path(&format!("class/{name}/main.cpp"))).unwrap(),
            *source
        );
    }
    assert_eq!(graded.unusual("utf16") + &graded.cell("utf16", "notes"), "");
}

#[test]
fn a_real_error_does_not_compile_and_is_the_note() {
    let classroom = Classroom::new();
    // The missing header comes first, but the student's own compiler did not mind that.
    classroom.add(
        "error.cpp",
        pig(&[("% 6", "% int(floor(6.5))"), ("score += pot;", "score += pott;")]),
    );
    classroom.add("unlinked.cpp", pig(&[(DIE, "int die();")]));
    let Some(graded) = classroom.grade("pig class") else { return };
    for (student, words) in [("error", "pott"), ("unlinked", "die()")] {
        assert_eq!(graded.cell(student, "rules"), "does not compile");
        assert!(graded.cell(student, "notes").contains(words), "{}", graded.table);
        let report = classroom.report(student);
        assert!(report.contains(words) && !report.contains("floor"), "{report}");
        assert!(!report.contains("piggybank-"), "{report}");
    }
    assert!(graded.cell("error", "notes").starts_with("error.cpp:"));
}

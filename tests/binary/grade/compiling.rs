//! Tests that what built with a student's own compiler builds here, and that nothing else does.

use std::fs;

use super::class::Classroom;
use super::{DIE, pig};

/// Returns a short program that prints a die and ends. It builds much faster than a game.
fn short(code: &str) -> String {
    format!(
        "#include <cstdio>\nusing namespace std;\n{code}\nint main() {{ printf(\"%d\", die()); }}"
    )
}

#[test]
fn other_compilers_habits_build_with_a_note_and_a_real_error_does_not() {
    let classroom = Classroom::new();
    let windows = pig(&[
        ("#include <cstdlib>", "#include \"StdAfx.h\"\n#include <Windows.h>\n#include <conio.h>"),
        (
            DIE,
            "int alarm, write, read;\nint rest() {}\n#include \"Include\\DICE.h\"\n// int main() {}",
        ),
        ("int main()", "auto a = \"/*\"; void main(int, char *[])"),
        ("int pot", "int\u{a0}pot"),
        ("return 0;", "while (!_kbhit()) Sleep(9); exit(153);"),
    ]);
    let utf16 = format!("\u{feff}{}", windows.replace('\n', "\r\n"));
    let utf16 = Vec::from_iter(utf16.encode_utf16().flat_map(u16::to_le_bytes));
    classroom.add("windows/main.cpp", &utf16);
    classroom.add("windows/include/Dice.h", "#include \"die.cpp\"");
    classroom.add(
        "windows/die.cpp",
        "#include <fstream>\n/* int main() {} */\nint die() { rest(); alarm = read = ++write; \
         int sides = 0; ifstream(\"Data\\\\sides.txt\") >> sides; \
         return (double)rand() / (RAND_MAX + 1) * sides + 1; }",
    );
    classroom.add("windows/data/Sides.txt", "6");
    let dialects = [
        (
            "headers",
            "int die() { return min(INT_MAX, int(floor(6.5))); }",
            "needed missing headers",
        ),
        ("size", "#include <array>\nint size = 6; int die() { return size; }", "needed C++14"),
        ("random", "int random() { return 6; }\n#define die random", "such as random"),
        ("cpp20", "int die() { char8_t six = 6; return six; }", "needed C++20"),
    ];
    for (name, code, _) in dialects {
        classroom.add(&format!("{name}.cpp"), short(code));
    }
    // The missing header comes first, but the student's own compiler did not mind that.
    classroom.add("error.cpp", short("int die() { return floor(6.5) + pott; }"));
    classroom.add("unlinked.cpp", short("int die();"));

    let Some(graded) = classroom.grade("pig class") else { return };
    assert_eq!(graded.unusual("windows"), "");
    assert_eq!(
        graded.cell("windows", "notes"),
        "needed RAND_MAX to be 32767; needed the file data/Sides.txt; \
         needed include/Dice.h for Include\\DICE.h; \
         needed void main; a function lacks a return"
    );
    assert_eq!(fs::read(classroom.path("class/windows/main.cpp")).unwrap(), utf16);
    for (name, _, note) in dialects {
        assert!(graded.cell(name, "notes").contains(note), "{}", graded.table);
        assert_eq!(
            fs::read_to_string(classroom.path("runs").join(name).join("out/01.txt")).unwrap(),
            "6"
        );
    }
    for (student, words) in [("error", "pott"), ("unlinked", "die()")] {
        assert_eq!(graded.cell(student, "rules"), "does not compile");
        assert!(graded.cell(student, "notes").contains(words), "{}", graded.table);
        let report = classroom.report(student);
        let has_floor = report.contains("'floor'");
        assert!(report.contains(words) && !has_floor && !report.contains("piggybank-"), "{report}");
    }
    assert!(graded.cell("error", "notes").starts_with("error.cpp:"));
}

//! Tests the rows that depend on both the download and the compiler. How a download is sorted is
//! tested in `src/grade/handin`.

use std::fs;

use super::class::{Classroom, zipped};

/// A source that builds quickly. Its row is unreadable, which shows that it was compiled and run.
const EMPTY: &str = "int main() {}";

#[test]
fn a_row_says_why_it_was_not_graded_and_no_student_harms_another() {
    let classroom = Classroom::new();
    let marks = classroom.path("marks.txt");
    fs::write(&marks, "typed by hand").unwrap();
    let names = format!("\"./{0}\", \"././{0}\", \"./{0}/marks.txt\"", marks.display());
    let overwrites = format!("const char *names[] = {{{names}}};\n{EMPTY}");
    let long_error = format!("#error {}\n{EMPTY}", "long ".repeat(1000));
    let attempt = |time: &str, name: &str| format!("1-7 - Parts - Sep 4, 2026 {time} PM - {name}");
    let files = [
        (&*attempt("926", "die.h"), ""),
        (&*attempt("940", "main.cpp"), "#include \"die.h\""),
        ("angle/a.cpp", "#include <io.h>"),
        ("console/a.cpp", "#include <conio.h>\nint main() { _cputs(\"\"); }"),
        ("console-typo/a.cpp", "#include <conio.h>\nint main() { pott = 0; }"),
        ("dashes/-v.cpp", EMPTY),
        ("disabled/a.cpp", EMPTY),
        ("disabled/b.cpp", "#if 0\nint main() {}\n#endif"),
        ("forges/a.cpp", "#error No space left on device"),
        ("helper/a.cpp", EMPTY),
        ("helper/b.cpp", "void printmain() {}"),
        ("long/a.cpp", &long_error),
        ("macro/a.cpp", EMPTY),
        ("macro/b.cpp", "#define START int main\nSTART() { return 0; }"),
        ("misnamed/a.txt", "Hello. int main() {}"),
        ("overwrites/a.cpp", &overwrites),
        ("overwrites/marks.txt", "all pass"),
        ("quoted/a.cpp", "#include \"io.h\""),
        ("split-die.cpp", "int die() { return 4; }"),
        ("split-header.h", "int die();"),
        ("split-main.cpp", "#include \"header.h\"\nint main() {}"),
        ("two/a.cpp", EMPTY),
        ("two/b.cpp", "int main() { typo }"),
    ];
    fs::write(classroom.path("a.zip"), zipped(&files.map(|(name, text)| (name, text.as_bytes()))))
        .unwrap();
    let Some(graded) = classroom.grade("pig a.zip") else { return };
    let rows = [
        ["Parts_1", "not tested", "an earlier attempt has die.h"],
        ["angle", "not tested", "own compiler; a.cpp:1:"],
        ["console", "not tested", "_cputs"],
        ["console-typo", "does not compile", "pott"],
        ["dashes", "unreadable", ""],
        ["disabled", "unreadable", ""],
        ["forges", "not tested", "#error No space"],
        ["helper", "unreadable", ""],
        ["long", "does not compile", "(the report has the rest)"],
        ["macro", "not tested", "more than one program: a.cpp, b.cpp"],
        ["misnamed", "not tested", "does not build"],
        ["overwrites", "unreadable", ""],
        ["quoted", "does not compile", "io.h"],
        ["split-die", "not tested", "names in the download were not understood"],
        ["split-header", "not tested", "names in the download were not understood"],
        ["split-main", "not tested", "names in the download were not understood"],
        ["two", "not tested", "more than one program: a.cpp, b.cpp"],
    ];
    assert_eq!(graded.students(), rows.map(|row| row[0]));
    for [student, rules, note] in rows {
        assert_eq!(graded.cell(student, "rules"), rules, "{}", graded.table);
        assert!(graded.cell(student, "notes").contains(note), "{}", graded.table);
    }
    assert_eq!(fs::read_to_string(marks).unwrap(), "typed by hand");
}

//! Tests that each student in a download gets one row, whatever they handed in.

use std::fs;
use std::io::Cursor;

use zip::write::SimpleFileOptions;

use super::class::{Classroom, Graded, zipped};
use super::{DIE, pig};

/// A source that builds quickly. Its row is unreadable, which shows that it was compiled and run.
const EMPTY: &[u8] = b"int main() {}";

/// Grades a download as a zip file and as a folder, both with a folder around it and without.
fn grade_in_every_form(files: &[(&str, &[u8])]) -> Option<Graded> {
    let mut results: Vec<Graded> = Vec::new();
    for (wrapper, path) in [("", "class"), ("all/", "class"), ("", "a.zip"), ("all\\", "a.zip")] {
        let classroom = Classroom::new();
        let names = Vec::from_iter(files.iter().map(|(name, _)| format!("{wrapper}{name}")));
        let wrapped =
            Vec::from_iter(names.iter().zip(files).map(|(name, file)| (name.as_str(), file.1)));
        fs::write(classroom.path("a.zip"), zipped(&wrapped)).unwrap();
        for (name, bytes) in wrapped {
            classroom.add(name, bytes);
        }
        results.push(classroom.grade(&format!("pig {path}"))?);
    }
    assert!(results.iter().all(|graded| graded.table == results[0].table));
    results.pop()
}

#[track_caller]
fn assert_rows(graded: &Graded, rows: &[[&str; 3]]) {
    assert_eq!(graded.students(), Vec::from_iter(rows.iter().map(|row| row[0])));
    for [student, rules, note] in rows {
        assert_eq!(graded.cell(student, "rules"), *rules, "{}", graded.table);
        assert!(graded.cell(student, "notes").contains(note), "{}", graded.table);
    }
}

#[test]
fn canvas() {
    let main = pig(&[(DIE, "#include \"die.h\"")]);
    let from_a_mac = zipped(&[("Pig/main.cpp", EMPTY), ("__MACOSX/Pig/._main.cpp", b"\0\x05")]);
    let Some(graded) = grade_in_every_form(&[
        ("again_104_9010_main-2.cpp", main.as_bytes()),
        ("again_104_9011_die-2.h", DIE.as_bytes()),
        ("essay_108_9024_pig.docx", &zipped(&[("a.cpp", EMPTY)])),
        ("same_109_9025_pig.cpp.txt", EMPTY),
        ("same_LATE_110_9026_Pig.zip", &from_a_mac),
        ("same_LATE_110_9027_output.png", b"\x89PNG"),
    ]) else {
        return;
    };
    assert_rows(
        &graded,
        &[
            ["again_104", "pass", "die-2.h"],
            ["essay_108", "not tested", "no C++ file was handed in, but pig.docx was"],
            ["same_109", "unreadable", ""],
            ["same_110", "unreadable", "late; "],
        ],
    );
}

#[test]
fn moodle() {
    let Some(graded) = grade_in_every_form(&[
        ("No Folder_204_assignsubmission_file_main.cpp", EMPTY),
        ("Ö File_201_assignsubmission_file_/main.cpp", EMPTY),
        ("Ö File_201_assignsubmission_onlinetext_/onlinetext.html", b"Done."),
        ("Two_205_assignsubmission_file/main.cpp", EMPTY),
        ("Two_205_assignsubmission_file/main (1).cpp", b"int main() { return 0; }"),
    ]) else {
        return;
    };
    assert_rows(
        &graded,
        &[
            ["No Folder_204", "unreadable", ""],
            ["Two_205", "not tested", "main (1).cpp, main.cpp"],
            ["Ö File_201", "unreadable", ""],
        ],
    );
}

#[test]
fn blackboard() {
    let Some(graded) = grade_in_every_form(&[
        ("Lab_3_20261234_attempt_2026-09-01-10-00-00.txt", b"A receipt."),
        ("Lab_3_j_doe_attempt_2026-09-01-10-00-00_main.cpp", b"typo"),
        ("Lab_3_j_doe_attempt_2026-09-02-09-00-00.txt", b"A receipt."),
        ("Lab_3_j_doe_attempt_2026-09-02-09-00-00_main.cpp", EMPTY),
    ]) else {
        return;
    };
    assert_rows(
        &graded,
        &[
            ["20261234", "not tested", "no C++ file"],
            ["j_doe", "unreadable", "the last of 2 attempts"],
        ],
    );
}

#[test]
fn what_cannot_be_graded_gets_a_row_that_says_why() {
    let classroom = Classroom::new();
    let nested =
        |depth| (0..depth).fold(zipped(&[("a.cpp", EMPTY)]), |zip, _| zipped(&[("a.zip", &zip)]));
    classroom.add("damaged.zip", &nested(0)[..40]);
    classroom.add("deep.zip", nested(2));
    classroom.add("deeper.zip", nested(3));
    classroom.add("huge.zip", zipped(&[("a.cpp", &vec![b' '; 2 << 20])]));
    classroom.add("knot.zip", zipped(&[("a.cpp", EMPTY), ("a.cpp/b.h", b"")]));
    classroom.add("results.csv/a.cpp", EMPTY);
    classroom.add("studio/a.cpp", EMPTY);
    classroom.add("studio/.vs/b.cpp", b"typo");
    classroom.add("studio/Debug/a.pdb", "");
    fs::File::create(classroom.path("class/studio/Debug/a.pdb"))
        .unwrap()
        .set_len(150 << 20)
        .unwrap();
    classroom.add("twice.cpp", EMPTY);
    classroom.add("twice.zip", zipped(&[("twice.cpp", EMPTY)]));
    fs::create_dir(classroom.path("class/empty")).unwrap();
    let Some(graded) = classroom.grade("pig class") else { return };
    assert_rows(
        &graded,
        &[
            ["damaged", "not tested", "damaged.zip is damaged"],
            ["deep", "unreadable", ""],
            ["deeper", "not tested", "3 zip files inside each other"],
            ["empty", "not tested", "no C++ file"],
            ["huge", "not tested", "huge.zip/a.cpp is over the limit of 1 MiB"],
            ["knot", "not tested", "b.h is damaged"],
            ["results.csv_", "unreadable", ""],
            ["studio", "unreadable", ""],
            ["twice", "unreadable", ""],
        ],
    );
}

#[test]
fn no_path_or_link_leads_outside() {
    let classroom = Classroom::new();
    let secret = classroom.path("secret.cpp");
    fs::write(&secret, "#error the secret").unwrap();
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    archive.add_symlink("a.cpp", secret.to_str().unwrap(), SimpleFileOptions::default()).unwrap();
    classroom.add("zipped-link.zip", archive.finish().unwrap().into_inner());
    classroom.add("climbs.zip", zipped(&[("../../../secret.cpp", EMPTY)]));
    classroom.add("absolute.zip", zipped(&[(secret.to_str().unwrap(), EMPTY)]));
    let names = format!("auto a = {{{secret:?}, \"../../../secret.txt\"}};");
    let names =
        format!("#include <initializer_list>\n{}\nint main() {{}}", names.replace(".cpp", ".txt"));
    classroom.add("data/a.cpp", names);
    classroom.add("data/secret.txt", "");
    std::os::unix::fs::symlink(&secret, classroom.path("class/link.cpp")).unwrap();
    let Some(graded) = classroom.grade("pig class") else { return };
    assert_rows(
        &graded,
        &[
            ["absolute", "unreadable", ""],
            ["climbs", "unreadable", ""],
            ["data", "unreadable", ""],
            ["link", "not tested", "no C++ file"],
            ["zipped-link", "not tested", "no C++ file"],
        ],
    );
    assert!(!classroom.path("secret.txt").exists());
    assert_eq!(fs::read_to_string(secret).unwrap(), "#error the secret");
}

#[test]
fn a_string_in_a_source_cannot_overwrite_a_file() {
    let classroom = Classroom::new();
    let marks = classroom.path("marks.txt");
    fs::write(&marks, "typed by hand").unwrap();
    let names = format!("\"./{0}\", \"././{0}\", \"./{0}/marks.txt\"", marks.display());
    classroom.add("a/a.cpp", format!("const char *names[] = {{{names}}};\nint main() {{}}"));
    classroom.add("a/marks.txt", "all pass");
    let Some(graded) = classroom.grade("pig class") else { return };
    assert_rows(&graded, &[["a", "unreadable", ""]]);
    assert_eq!(fs::read_to_string(marks).unwrap(), "typed by hand");
}

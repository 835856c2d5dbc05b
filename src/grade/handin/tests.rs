//! Tests that each student in a download gets one project, whatever they handed in.

use std::fs;
use std::io::{self, Cursor, Write};
use std::path::{Component, Path};

use proptest::prelude::*;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use super::names::normalized_name;
use super::sites::Site;
use super::source::Source;
use super::{Download, File, InnerPath, Problem, Project};
use crate::tests::{seeded, write_file};

const MAIN: &[u8] = b"int main() {}";
const OTHER_MAIN: &[u8] = b"int main() { return 0; }";
const USES_DIE: &[u8] = b"#include \"die.h\"\nint main() {}";
const DIE: &[u8] = b"int die() { return 4; }";

fn zipped<N: AsRef<str>>(files: &[(N, &[u8])]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    let options = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    for (name, bytes) in files {
        archive.start_file(name.as_ref(), options).unwrap();
        archive.write_all(bytes).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// Returns a line for each student, with the sources to compile and the notes.
fn rows(path: &Path) -> Vec<String> {
    let download = Download::open(path, &[]).unwrap();
    let rows = download.students.iter().map(|student| {
        let work = tempfile::tempdir().unwrap();
        let files = download.unpack(student, work.path());
        let mut parts = match files.and_then(|files| Project::new(files, work.path())) {
            Ok(Project { units, notes, .. }) => {
                units.iter().map(|unit| unit.display().to_string()).chain(notes).collect()
            }
            Err(problem) => vec![problem.to_string()],
        };
        parts.extend(student.is_late.then(|| "late".into()));
        parts.extend(student.describe_attempts());
        parts.extend(student.may_be_split.then(|| "may be split".into()));
        format!("{}: {}", student.name, parts.join("; "))
    });
    rows.collect()
}

fn rows_of_zip(bytes: &[u8]) -> Vec<String> {
    rows(&write_file(tempfile::tempdir().unwrap().path(), "a.zip", bytes))
}

fn rows_of_folder<N: AsRef<str>>(files: &[(N, &[u8])]) -> Vec<String> {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in files {
        write_file(folder.path(), name.as_ref(), bytes);
    }
    rows(folder.path())
}

/// Asserts the rows of a download as a folder, as a zip file, and zipped with a folder around it.
#[track_caller]
fn assert_rows(files: &[(&str, &[u8])], expected: &[&str]) {
    let wrapped = |top: &str| Vec::from_iter(files.iter().map(|it| (top.to_owned() + it.0, it.1)));
    assert_eq!(rows_of_folder(files), expected);
    for top in ["", "all/", "all\\"] {
        assert_eq!(rows_of_zip(&zipped(&wrapped(top))), expected, "in {top}");
    }
    if Site::ALL.iter().any(|site| site.parse(InnerPath::new(files[0].0).top()).is_some()) {
        assert_eq!(rows_of_folder(&wrapped("all/")), expected);
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn no_name_gives_a_path_that_leads_outside(
        name in r"(/|\\|\.|\.\.|\./|a|é|\x00|\n| ){0,8}",
        bytes in prop::collection::vec(any::<u8>(), 0..8),
    ) {
        let [one, other] = [InnerPath::new(&name), InnerPath::new(&bytes)];
        let made = [one.append(&other), other.append(&one).without_top(), one, other];
        for path in made.into_iter().chain(InnerPath::exact(&name)) {
            prop_assert!(path.components().all(|part| matches!(part, Component::Normal(_))));
            prop_assert!(Path::new("/work").join(&*path).starts_with("/work"));
            prop_assert!(!path.to_str().unwrap().contains(char::is_control));
        }
    }
}

#[test]
fn a_sites_name_gives_the_student_and_the_file() {
    for (text, expected) in [
        ("doejane_12_345_pig_2_1.cpp", "doejane_12|pig_2_1.cpp"),
        ("doe_jane_12_text.html", "doe_jane_12|"),
        ("late_12_345_a.cpp", "late_12|a.cpp"),
        ("doe_LATE_12_345_a.cpp", "doe_12|a.cpp|late"),
        ("anon_LATE_12_345_a.cpp", "anon_12|a.cpp|late"),
        ("anon_Zp4Wd_9001_2_a.cpp", "anon_Zp4Wd|2_a.cpp"),
        ("LATE_anon_b2RtK_9004_a.cpp", "anon_b2RtK|a.cpp|late"),
        ("Jane Doe_7_assignsubmission_file", "Jane Doe_7|"),
        ("Jane Doe_7_assignsubmission_file_a_1_2_b.cpp", "Jane Doe_7|a_1_2_b.cpp"),
        ("Pig_doe_attempt_2026-09-01-10-00-00_a.cpp", "Pig_doe|a.cpp|2026-09-01 10:00:00"),
        ("Pig_doe_poging_2026-09-01-10-00-00.txt", "Pig_doe||2026-09-01 10:00:00"),
        ("5-7 - A - B - Sep 4, 2026 1205 AM - a - b.cpp", "A - B_5|a - b.cpp|2026-09-04 00:05:00"),
        ("5-7 - Doe - 4 September 2026 9_26 PM", "Doe_5||2026-09-04 21:26:00"),
        ("doe_pig_2026-09-01-10-00-00.cpp", ""),
        ("second_attempt_at_the_game_of_pig.cpp", ""),
        ("doe_2026.cpp", ""),
        ("pig_1_2", ""),
    ] {
        let read = Site::ALL.iter().find_map(|site| site.parse(text)).map(|name| {
            let late = if name.is_late { "|late" } else { "" };
            let date = name.attempt.map(|date| format!("|{date}")).unwrap_or_default();
            format!("{}|{}{late}{date}", name.student, name.file)
        });
        assert_eq!(read.unwrap_or_default(), expected, "{text}");
    }
}

#[test]
fn a_copy_has_the_name_of_the_original() {
    let uuid = "die-0b9f6c1e-52d7-4a3e-9c41-7e5d2f8a6b10.h";
    for name in ["Die.h", "die-2.h", "die (1).h", "die.h.txt", uuid] {
        assert_eq!(normalized_name(Path::new(name)), "die.h");
    }
}

#[test]
fn main_is_found_outside_comments_and_strings() {
    for (text, has_main) in [
        ("auto a = \"/*\"; void main() {} /* */", true),
        ("char a = '\"'; auto b = \"\\\"//\";int\nmain (int, char **) {}", true),
        ("int _tmain() {}", true),
        ("void printmain() {} int mainMenu() {}", false),
        ("// int main() {}\n/* int main() {} */ auto a = \"int main()\";", false),
    ] {
        let file = File { path: InnerPath::default(), bytes: text.into() };
        assert_eq!(Source::new(file).has_main(), has_main, "{text}");
    }
}

#[test]
fn canvas() {
    let from_a_mac = zipped(&[("Pig/main.cpp", MAIN), ("__MACOSX/Pig/._main.cpp", b"\0\x05")]);
    assert_rows(
        &[
            ("again_104_9010_main-2.cpp", USES_DIE),
            ("again_104_9011_die-2.h", DIE),
            ("essay_108_9024_pig.docx", &zipped(&[("a.cpp", MAIN)])),
            ("same_109_9025_pig.cpp.txt", MAIN),
            ("same_LATE_110_9026_Pig.zip", &from_a_mac),
            ("same_LATE_110_9027_output.png", b"\x89PNG"),
            ("sly_111_9028_a_assignsubmission_file_b.cpp", MAIN),
            ("two_112_9029_a.cpp", MAIN),
            ("two_112_9030_b.cpp", OTHER_MAIN),
        ],
        &[
            "again_104: main-2.cpp; needed die-2.h for die.h",
            "essay_108: no C++ file was handed in, but pig.docx was",
            "same_109: pig.cpp.txt",
            "same_110: Pig.zip/Pig/main.cpp; late",
            "sly_111: a_assignsubmission_file_b.cpp",
            "two_112: a.cpp; b.cpp",
        ],
    );
    assert_rows(
        &[
            ("LATE_anon_b2RtK_9004_pig.cpp", MAIN),
            ("anon_Zp4Wd_9001_main.cpp", USES_DIE),
            ("anon_Zp4Wd_9002_die.h", DIE),
        ],
        &["anon_b2RtK: pig.cpp; late", "anon_Zp4Wd: main.cpp"],
    );
}

#[test]
fn canvas_groups_whose_names_end_in_a_number() {
    assert_rows(
        &[
            ("doe_101_9001_2_pig.cpp", MAIN),
            ("team_1_4711_9002_main.cpp", USES_DIE),
            ("team_1_4711_9003_die.h", DIE),
            ("team_2_LATE_4712_9004_main.cpp", USES_DIE),
            ("team_2_LATE_4712_9005_die.h", DIE),
        ],
        &["doe_101: 2_pig.cpp", "team_1: main.cpp", "team_2: main.cpp; late"],
    );
}

#[test]
fn the_only_program_may_have_another_extension() {
    assert_rows(
        &[
            ("bare/pig", MAIN),
            ("both/draft.txt", OTHER_MAIN),
            ("both/pig.cpp", MAIN),
            ("prose/notes.txt", b"My main problem (a loop)"),
            ("two/a.c", MAIN),
            ("two/b.txt", OTHER_MAIN),
        ],
        &[
            "bare: pig; pig was taken for C++",
            "both: pig.cpp",
            "prose: no C++ file was handed in, but notes.txt was",
            "two: no C++ file was handed in, but a.c was",
        ],
    );
    assert_rows(
        &[("a.c", MAIN), ("b.txt", MAIN)],
        &["a: a.c; a.c was taken for C++", "b: b.txt; b.txt was taken for C++"],
    );
}

#[test]
fn no_name_that_the_compiler_sees_starts_with_an_at_sign() {
    let files = [
        ("@a/@o.cpp", &b"#include \"@d.h\"\nint main() {}"[..]),
        ("@a/@d.h", DIE),
        ("b.cpp", MAIN),
    ];
    assert_rows(&files, &["@a: %40o.cpp; needed %40d.h for @d.h", "b: b.cpp"]);
}

#[test]
fn moodle() {
    assert_rows(
        &[
            ("No Folder_204_assignsubmission_file_main.cpp", MAIN),
            ("Ö File_201_assignsubmission_file_/main.cpp", MAIN),
            ("Ö File_201_assignsubmission_onlinetext_/onlinetext.html", b"Done."),
            ("Two_205_assignsubmission_file/main.cpp", MAIN),
            ("Two_205_assignsubmission_file/main (1).cpp", OTHER_MAIN),
        ],
        &["No Folder_204: main.cpp", "Two_205: main.cpp; main (1).cpp", "Ö File_201: main.cpp"],
    );
}

#[test]
fn blackboard() {
    assert_rows(
        &[
            ("Lab_3_20261234_attempt_2026-09-01-10-00-00.txt", MAIN),
            ("Lab_3_j_doe_poging_2026-09-01-10-00-00_old.cpp", b"typo"),
            ("Lab_3_j_doe_poging_2026-09-02-09-00-00.txt", b"A receipt."),
            ("Lab_3_j_doe_poging_2026-09-02-09-00-00_main.cpp", MAIN),
        ],
        &["20261234: no C++ file was handed in", "j_doe: main.cpp; the last of 2 attempts"],
    );
}

#[test]
fn brightspace() {
    assert_rows(
        &[
            ("5002-777 - Two Tries - Sep 30, 2026 1149 AM - old.cpp", MAIN),
            ("5002-777 - Two Tries - Oct 1, 2026 105 PM - new.cpp", USES_DIE),
            ("5002-777 - Two Tries - Oct 1, 2026 105 PM - die.h", DIE),
            ("5003-777 - In Folders - Sep 24, 2026 1159 AM/old.cpp", MAIN),
            ("5003-777 - In Folders - Sep 24, 2026 1201 PM/new.cpp", MAIN),
            ("index.html", b"<html>"),
        ],
        &[
            "Two Tries_5002: new.cpp; the last of 2 attempts",
            "In Folders_5003: new.cpp; the last of 2 attempts",
        ],
    );
}

#[test]
fn names_of_no_site() {
    assert_rows(
        &[("lab_3_1234_pig.cpp", MAIN), ("lab_3_1235_pig.cpp", MAIN)],
        &["lab_3_1234_pig: lab_3_1234_pig.cpp", "lab_3_1235_pig: lab_3_1235_pig.cpp"],
    );
    assert_rows(
        &[("pig.cpp", USES_DIE), ("die.cpp", DIE), ("include/die.h", b""), ("README.md", b"")],
        &["pig: die.cpp; pig.cpp; needed include/die.h for die.h"],
    );
    assert_rows(
        &[("a die.h", DIE), ("a pig.cpp", USES_DIE), ("b pig.cpp", MAIN), ("c/pig.cpp", MAIN)],
        &[
            "a die: no C++ file was handed in, but a die.h was; may be split",
            "a pig: a pig.cpp; may be split",
            "b pig: b pig.cpp; may be split",
            "c: pig.cpp",
        ],
    );
}

#[test]
fn leftovers_are_not_compiled() {
    assert_rows(
        &[
            ("copied/pig.cpp", MAIN),
            ("copied/pig - Copy.cpp", MAIN),
            ("only/tempCodeRunnerFile.cpp", MAIN),
            ("runner/pig.cpp", MAIN),
            ("runner/tempCodeRunnerFile.cpp", b"pot += face;"),
            ("studio/a.cpp", MAIN),
            ("studio/.vs/b.cpp", b"typo"),
            ("twice.cpp", MAIN),
            ("twice.zip", &zipped(&[("twice.cpp", MAIN)])),
        ],
        &[
            "copied: pig.cpp",
            "only: tempCodeRunnerFile.cpp",
            "runner: pig.cpp",
            "studio: a.cpp",
            "twice: twice.cpp",
        ],
    );
}

#[test]
fn what_cannot_be_graded_gets_a_row_that_says_why() {
    let nested =
        |depth| (0..depth).fold(zipped(&[("a.cpp", MAIN)]), |zip, _| zipped(&[("a.zip", &zip)]));
    let many = |count, extension| {
        zipped(&Vec::from_iter((0..count).map(|n| (format!("{n}.{extension}"), &b""[..]))))
    };
    let folder = tempfile::tempdir().unwrap();
    let add = |name: &str, bytes: &[u8]| write_file(folder.path(), name, bytes);
    let add_large =
        |name: &str, mib: u64| fs::File::create(add(name, b"")).unwrap().set_len(mib << 20);
    add("damaged.zip", &nested(0)[..40]);
    add("deep.zip", &nested(2));
    add("deeper.zip", &nested(3));
    fs::create_dir(folder.path().join("empty")).unwrap();
    add("entries.zip", &many(50_001, "o"));
    add("files.zip", &many(201, "h"));
    add(&format!("folders/{}a.cpp", "a/".repeat(50)), MAIN);
    add("huge.zip", &zipped(&[("a.cpp", &vec![b' '; 2 << 20])]));
    add("includes/a.cpp", "#include \"a.h\"\n".repeat(5001).as_bytes());
    add("knot.zip", &zipped(&[("a.cpp", MAIN), ("a.cpp/b.h", b"")]));
    add_large("large.zip", 501).unwrap();
    add("long.zip", &zipped(&[(format!("{}.zip", "a".repeat(60_000)), &nested(0))]));
    add(
        "much.zip",
        &zipped(&Vec::from_iter((0..17).map(|n| (format!("{n}.h"), &[b' '; 1 << 20][..])))),
    );
    add("results.csv/a.cpp", MAIN);
    add("studio/a.cpp", MAIN);
    add_large("studio/Debug/a.pdb", 150).unwrap();
    let expected = [
        "damaged: damaged.zip is damaged",
        "deep: deep.zip/a.zip/a.zip/a.cpp",
        "limit of 3 zip files inside each other",
        "empty: no C++ file",
        "limit of 50000 zipped files",
        "limit of 200 C++ files",
        "limit of 50 folders",
        "huge: huge.zip/a.cpp is over the limit of 1 MiB",
        "limit of 5000 #include lines",
        "b.h is damaged",
        "limit of 500 MiB",
        "aaa is over the limit of 1000 bytes in a path",
        "limit of 16 MiB of C++",
        "results.csv_: a.cpp",
        "studio: a.cpp",
    ];
    let rows = rows(folder.path());
    assert_eq!(rows.len(), expected.len());
    assert!(rows.iter().zip(expected).all(|(row, words)| row.contains(words)), "{rows:#?}");
}

#[test]
fn a_damaged_header_spoils_one_row_and_a_damaged_list_is_refused() {
    let inner = zipped(&[("a.cpp", MAIN)]);
    let whole = zipped(&[("a/pig.cpp", MAIN), ("b/pig.zip", &inner)]);
    let damaged = |at: usize| [&whole[..at], b"X", &whole[at + 1..]].concat();
    let rows = rows_of_zip(&damaged(0));
    assert!(rows[0].starts_with("a: pig.cpp is damaged"), "{rows:?}");
    assert_eq!(rows[1..], ["b: pig.zip/a.cpp"]);

    let listed = whole.windows(4).rposition(|bytes| bytes == b"PK\x01\x02").unwrap();
    let folder = tempfile::tempdir().unwrap();
    assert!(Download::open(&write_file(folder.path(), "a.zip", damaged(listed)), &[]).is_err());
}

#[test]
fn a_damaged_entry_stays_with_its_student_although_its_name_is_unmarked_utf8() {
    let mut bytes = zipped(&[("Zo##/a.cpp", MAIN), ("Zo##/b.h", DIE)]);
    while let Some(at) = bytes.windows(2).position(|pair| pair == b"##") {
        bytes[at..at + 2].copy_from_slice("ë".as_bytes());
    }
    bytes[0] = b'X';
    let rows = rows_of_zip(&bytes);
    assert!(rows.len() == 1 && rows[0].contains("a.cpp is damaged"), "{rows:?}");
}

#[test]
fn opening_or_reading_a_students_zip_file_has_a_budget() {
    let row = |zip: Vec<u8>| rows_of_folder(&[("a.zip", &zip[..])]).remove(0);
    // An index of 5 MB.
    let names = (0..100).map(|n| (format!("{n}/.{}", "a".repeat(50_000)), &b""[..]));
    let large = zipped(&Vec::from_iter(names.chain([("a.cpp".into(), MAIN)])));
    assert!(row(large).contains("a.zip is damaged or cannot be read: its index"));

    // Each entry of this index points at the data of the first.
    let mut files = vec![("0.txt".to_owned(), &[b' '; 99_999][..])];
    files.extend((1..9).map(|n| (format!("{n}.txt"), &b""[..])));
    let mut zip = zipped(&files);
    let is_header = |at: &usize| zip[*at..].starts_with(b"PK\x01\x02");
    let headers = Vec::from_iter((0..zip.len()).filter(is_header));
    for at in &headers {
        zip.copy_within(headers[0]..headers[0] + 46, *at);
    }
    assert!(row(zip).contains("inconsistent"));
}

#[test]
fn a_full_disk_is_not_a_damaged_file() {
    let problem = |code| Problem::with(Path::new("a.zip"))(io::Error::from_raw_os_error(code));
    assert!(matches!(problem(libc::ENOSPC), Problem::Machine(_)));
    assert!(matches!(problem(libc::ENAMETOOLONG), Problem::Damaged { .. }));
}

#[cfg(target_os = "linux")]
#[test]
fn names_that_differ_in_odd_bytes_are_two_students() {
    use std::ffi::OsStr;
    use std::os::unix::ffi::OsStrExt;

    let folder = tempfile::tempdir().unwrap();
    for name in [&b"Jos\xe9"[..], b"Jos\xe8", b"Jos\x01", b"Jos\x02"] {
        write_file(&folder.path().join(OsStr::from_bytes(name)), "a.cpp", MAIN);
    }
    let expected = ["Jos%01: a.cpp", "Jos%02: a.cpp", "Jos%E8: a.cpp", "Jos%E9: a.cpp"];
    assert_eq!(rows(folder.path()), expected);
}

#[test]
fn many_long_names_still_fit_a_folder() {
    let names = (0..70).map(|number| (format!("{}{number}/a.cpp", "a".repeat(200)), MAIN));
    let rows = rows_of_zip(&zipped(&Vec::from_iter(names)));
    assert!(rows.len() == 70 && rows.iter().all(|row| row.len() < 255));
}

#[test]
fn no_path_or_link_leads_outside() {
    let outer = tempfile::tempdir().unwrap();
    let secret = write_file(outer.path(), "secret.cpp", "#error the secret");
    let class = outer.path().join("class");
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    archive.add_symlink("a.cpp", secret.to_str().unwrap(), SimpleFileOptions::default()).unwrap();
    write_file(&class, "zipped-link.zip", archive.finish().unwrap().into_inner());
    write_file(&class, "climbs.zip", zipped(&[("../../../secret.cpp", MAIN)]));
    write_file(&class, "absolute.zip", zipped(&[("/secret.cpp", MAIN)]));
    let names = format!("{:?} \"../../../secret.txt\"", secret.with_extension("txt"));
    write_file(&class, "data/a.cpp", names);
    write_file(&class, "data/secret.txt", "");
    std::os::unix::fs::symlink(&secret, class.join("link.cpp")).unwrap();
    let expected = [
        "absolute: absolute.zip/secret.cpp",
        "climbs: climbs.zip/secret.cpp",
        "data: a.cpp",
        "link: no C++ file was handed in",
        "zipped-link: no C++ file was handed in",
    ];
    assert_eq!(rows(&class), expected);
    assert_eq!(fs::read_to_string(secret).unwrap(), "#error the secret");
}

#[test]
fn a_copy_keeps_its_bytes_and_loses_what_cannot_be_seen() {
    let folder = tempfile::tempdir().unwrap();
    let path = write_file(
        folder.path(),
        "a.cpp",
        b"\xef\xbb\xbfint\xc2\xa0a\xe2\x80\x8b = '\xe9';\r\n\x1a\n",
    );
    let download = Download::open(&path, &[]).unwrap();
    let work = folder.path().join("work");
    Project::new(download.unpack(&download.students[0], &work).unwrap(), &work).unwrap();
    assert_eq!(fs::read(work.join("a.cpp")).unwrap(), b"int a = '\xe9';\r\n");
}

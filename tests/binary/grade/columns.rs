//! Tests that each habit and each fault gets exactly its cells. No column depends on another, so
//! most programs here have several, each for a different column.

use std::fs;

use super::class::{self, CLASS, Classroom, Graded};
use super::{DIE, bank, pig};

const PAUSE: &str = "    cin.ignore(999, '\\n');\n    int pot";
const SEED: &str = "    srand(time(0));\n";
const BANK_ENDING: &str =
    r#"(human > computer ? "Human won" : computer > human ? "Computer won" : "Tie")"#;

/// Grades programs, and asserts each one's cells that are not a pass.
#[track_caller]
fn assert_cells(game: &str, students: &[(&str, String, &str)]) -> Option<(Classroom, Graded)> {
    let classroom = Classroom::new();
    for (name, source, _) in students {
        classroom.add(&format!("{name}.cpp"), source);
    }
    let graded = classroom.grade(&format!("{game} class"))?;
    let wrong = students.iter().filter(|(name, _, cells)| graded.unusual(name) != *cells);
    let wrong = Vec::from_iter(wrong.map(|(name, ..)| format!("{name}: {}", graded.unusual(name))));
    assert!(wrong.is_empty(), "{wrong:#?}");
    Some((classroom, graded))
}

#[cfg(target_os = "linux")]
#[test]
fn a_program_that_is_too_slow_keeps_the_cells_that_it_had_time_for() {
    let classroom = Classroom::new();
    // The grader's C++ does not shorten this sleep, which is within the limit for one run.
    let sleeps = "timespec length = {4, 0}; ppoll(0, 0, &length, 0); return 0;";
    classroom
        .add("a.cpp", pig(&[("<ctime>", "<ctime>\n#include <poll.h>"), ("return 0;", sleeps)]));
    let Some(graded) = classroom.grade("pig class") else { return };
    assert_eq!(graded.cell("a", "notes"), "it ran too slowly to finish every test");
    assert_eq!([graded.cell("a", "rules"), graded.cell("a", "winner")], ["pass", "not tested"]);
    assert!(!graded.unusual("a").contains("fail"), "{}", graded.table);
}

fn assert_class(game: &str) {
    let classroom = Classroom::new();
    for program in class::programs(game) {
        classroom.copy(&format!("{game}/{program}"), &program);
    }
    let Some(graded) = classroom.grade(&format!("{game} class")) else { return };
    assert_eq!(graded.table, fs::read_to_string(format!("{CLASS}/{game}.csv")).unwrap());
}

#[test]
fn pigs_in_many_styles_get_their_rows() {
    assert_class("pig");
}

#[test]
fn banks_in_many_styles_get_their_rows() {
    assert_class("bank");
}

#[test]
fn the_readme_and_the_manual_show_real_rows() {
    let students = [
        ("correct", pig(&[]), ""),
        (
            "asks-once",
            pig(&[("if (answer == yes || answer == no) return", "return")]),
            "invalid=fail",
        ),
        ("holds-too-late", pig(&[("pot >= 20", "pot > 20")]), "rules=fail"),
        ("no-pause", pig(&[(PAUSE, "    int pot")]), "pause=fail"),
        ("unseeded", pig(&[(SEED, "")]), "seeded=fail"),
        ("void-main", pig(&[("int main()", "void main()"), ("    return 0;\n", "")]), ""),
    ];
    let Some((_, graded)) = assert_cells("pig", &students) else { return };
    // The documents leave out the two columns that only Bank has.
    let line = |row: &Vec<String>| format!("| {} |", [&row[..6], &row[8..]].concat().join(" | "));
    let rows = Vec::from_iter(graded.rows().iter().map(line));
    for page in [include_str!("../../../README.md"), include_str!("../../../docs/grading.md")] {
        let table = page.lines().skip_while(|line| !line.starts_with("| student |"));
        let shown =
            table.take_while(|line| !line.is_empty()).filter(|line| !line.starts_with("|-"));
        assert_eq!(Vec::from_iter(shown), rows);
    }
}

#[test]
fn pigs_habits_and_faults_get_their_cells() {
    let shared_pot = [("bool ask(", "int pot;\nbool ask("), ("    int pot = 0;", "    pot = 0;")];
    let with_pot = |edits: &[(&str, &str)]| pig(&[&shared_pot, edits].concat());
    let after_error = "<< no << endl;";
    let to_upper = "answer = toupper(answer);";
    let scores = "            cout << \"\\nScore";
    let unseeded = (SEED, "");
    let swapped_offer = ("'Y', 'N')", "'N', 'Y')");

    let harmless = with_pot(&[
        ("    pot = 0;", "cout << \"At \" << time(0) << endl; pot = 0;"),
        (after_error, "<< no << endl; cout << \"Pot : \" << pot << endl;"),
        ("Do you want to play", "Let's play"),
        (
            "bool isHuman = true;",
            "cout << \"Like this:\\nDie Roll : 4    Pot : 15\\n\"; bool isHuman = true;",
        ),
        (SEED, "srand(time(0)); rand();"),
    ]);
    let asks_to_quit = pig(&[
        ("play again (Y", "quit (Y"),
        swapped_offer,
        unseeded,
        ("int die() {", "#include <unistd.h>\nint die() { sleep(1); srand(time(0));"),
    ]);
    let odd_habits = pig(&[
        (
            "return rand() % 6 + 1;",
            "int face; do face = rand() % 10; while (face < 1 || face > 6); return face;",
        ),
        ("'N'));", "'N'));\n    cout << (rand() % 2 ? \"Bye\" : \"Ciao\");"),
        (
            "    } while (ask(",
            "cout << \"Press Enter\"; cin.ignore(999, '\\n');\n    } while (ask(",
        ),
        (SEED, "int here; srand(time(0) ^ (size_t)&here);"),
        // These two lines differ only in bytes that are not UTF-8.
        ("User won", "\\xd2\\xfb"),
        ("Computer won", "\\xc8\\xc8"),
    ]);
    let swapped = pig(&[
        ("'R', 'H')", "'H', 'R')"),
        swapped_offer,
        ("        cin.ignore(999, '\\n');\n", ""),
        unseeded,
        ("int die() {", "int die() { srand(time(0));"),
    ]);
    let loses_the_pot = with_pot(&[
        (after_error, "<< no << endl; pot = 0;"),
        (to_upper, "if (yes == 'Y' && isupper(answer)) continue; answer = toupper(answer);"),
        (scores, &format!("if (you >= 50 || ai >= 50) {scores}")),
        ("% 6", "% 5"),
        unseeded,
        ("    do {\n", "    do { srand(time(0));\n"),
    ]);
    let gives_up = pig(&[
        (after_error, "<< no << endl; exit(1);"),
        ("while (ask(\"Do", "while (false && ask(\"Do"),
        (scores, &format!("if (you < 50 && ai < 50) {scores}")),
        (DIE, "#include <random>\nint die() { mt19937 engine(time(0)); return engine() % 6 + 1; }"),
    ]);
    let small_letters = pig(&[
        (to_upper, "if (yes == 'R' && isupper(answer)) continue; answer = toupper(answer);"),
        ("cout << \"User won\" << endl; ", ""),
        ("cout << \"Computer won\" << endl; ", ""),
        ("rand() % 6 + 1", "min(rand() % 7 + 1, 6)"),
        ("<ctime>", "<unistd.h>"),
        ("time(0)", "getpid()"),
    ]);
    let capitals = pig(&[
        (to_upper, "if (yes == 'Y') answer = toupper(answer);"),
        ("if (you >= 50) {", "if (you < 50) {"),
    ]);
    let never_quits = pig(&[
        ("<< endl; return; }", "<< endl; score = 0; return; }"),
        (PAUSE, "    int pot"),
        ("'N'));", "'N') || true);"),
        ("    while (true) {\n        char", "    for (int tries = 1;; tries++) {\n        char"),
        ("answer == no)", "answer == no || tries == 2)"),
    ]);
    let hides_dice = pig(&[
        ("cout << \"Die Roll : \"", "if (isHuman) cout << \"Die Roll : \""),
        ("    return 0;", "for (;;) cout << \"Bye\" << endl;"),
    ]);
    // `check` does not know this prompt, and so takes some of the human's dice for the computer's.
    let hides_and_rewords = pig(&[
        ("cout << \"Die Roll : \"", "if (isHuman) cout << \"Die Roll : \""),
        ("(R)oll again or (H)old? ", "To roll, enter R. To hold, enter H: "),
    ]);
    let rethrows =
        pig(&[("if (face == 1)", "if (face == 1 && pot == 0) continue;\nif (face == 1)")]);
    let students = [
        ("harmless", harmless, ""),
        ("asks-to-quit", asks_to_quit, ""),
        ("odd-habits", odd_habits, "winner=-"),
        ("swapped", swapped, "answers=fail seeded=fail pause=fail rematch=fail"),
        ("loses-the-pot", loses_the_pot, "invalid=fail dice=fail scores=fail rematch=fail"),
        ("gives-up", gives_up, "invalid=fail seeded=fail scores=fail rematch=fail"),
        ("small-letters", small_letters, "case=fail dice=fail winner=fail"),
        ("capitals", capitals, "rules=fail case=fail winner=fail"),
        ("never-quits", never_quits, "rules=fail invalid=fail pause=fail rematch=fail"),
        ("hides-dice", hides_dice, "rules=unreadable dice=- pot=fail"),
        ("hides-and-rewords", hides_and_rewords, "rules=unreadable dice=- pot=fail"),
        ("rethrows", rethrows, "dice=-"),
    ];
    let Some((classroom, graded)) = assert_cells("pig", &students) else { return };
    assert!(graded.err.contains("Passed everything: 2. With a fail: 8."), "{}", graded.err);
    assert_eq!(graded.cell("loses-the-pot", "notes"), "the face 6 never appeared");
    assert!(graded.cell("odd-habits", "notes").contains("\"Òû\" when the human wins"));
    assert!(graded.cell("hides-dice", "notes").starts_with("printed without end"));
    assert!(classroom.report("hides-dice").contains("| Bye\n  (the program printed without end)"));
    assert!(fs::metadata(classroom.path("runs/hides-dice/out/01.txt")).unwrap().len() < 50_000);
    let report = classroom.report("loses-the-pot");
    assert!(report.starts_with("loses-the-pot: Pig to 50\n  rules     pass"), "{report}");
    assert!(report.contains("(H)old? z\n  | You must enter R or H\n"), "{report}");
    assert!(report.rsplit("\n\n").next().unwrap().starts_with("How the text was read"), "{report}");
}

/// Each question of this program reads its answer in the next of several ways. One that left a
/// newline behind would fail `pause`.
#[test]
fn keys_work_as_on_the_students_own_machine() {
    let ways = r#"
        #include <termios.h>
        #include <unistd.h>
        int rawKey(bool usesRead) {
            termios old, raw;
            tcgetattr(0, &old);
            raw = old;
            raw.c_lflag &= ~(ICANON | ECHO);
            tcsetattr(0, TCSANOW, &raw);
            char key = 0;
            if (usesRead) read(0, &key, 1); else key = getchar();
            tcsetattr(0, TCSANOW, &old);
            return putchar(key), putchar('\n'), key;
        }
        char answerKey() {
            static int way = 0;
            char word[99];
            switch (way++ % 9) {
                case 0: cin >> word; fflush(stdin); break;
                case 1: cin >> word; cin.sync(); break;
                case 2: scanf("%s", word); fflush(stdin); break;
                case 3: cin >> word; cin.ignore(cin.rdbuf()->in_avail()); break;
                case 4: cin >> word[0]; fpurge(stdin); break;
                case 5: cin >> word; rewind(stdin); break;
                case 6: return rawKey(false);
                case 7: return rawKey(true);
                case 8: system("stty raw"); *word = getchar(); system("stty cooked"); puts("");
            }
            return *word;
        }
        int die()"#;
    let reads = ("cin >> answer;\n        cin.ignore(999, '\\n');", "answer = answerKey();");
    assert_cells("pig", &[("a", pig(&[("int die()", ways), reads]), "")]);
}

#[test]
fn only_the_draws_that_are_dice_are_chosen_and_judged() {
    let taunt = "score += pot; cout << (rand() % 2 ? \"Nice\\n\" : \"Good\\n\");";
    let with_die = |die: &str| pig(&[(DIE, die), (SEED, ""), ("score += pot;", taunt)]);
    let device = with_die("#include <random>\nint die() { return random_device()() % 6 + 1; }");
    let unseen = with_die(
        "size_t state = time(0); int die() { return ((state = state * 6364136223846793005 + 1) >> 33) % 6 + 1; }",
    );
    let open = "answers=- seeded=- winner=- pause=- scores=- rematch=- pot=-";
    assert_cells("pig", &[("device", device, ""), ("unseen", unseen, open)]);
}

#[test]
fn banks_habits_and_faults_get_their_cells() {
    let banks_on_n = ("return answer == \"y\"", "return answer == \"n\"");
    let reads = "cin >> answer;";
    let with_computer = |condition: &str, edits: &[(&str, &str)]| {
        let decision = format!("bool banks = {condition}; cout << \"sum = \"");
        bank(&[&[("sum >= 10", "banks"), ("cout << \"sum = \"", &decision)], edits].concat())
    };

    let harmless = with_computer(
        "sum >= (other > own + 10 ? 13 : 9)",
        &[
            ("\"Rolled \"", r#""\033[31mRolled\033[0m ""#),
            ("cout << \"Bank", "cerr << \"Bank"),
            ("\" bank\\n\" : \" no", "\"\\nbank\\n\" : \"\\nno"),
            (BANK_ENDING, &format!("\"\\n\\n\" << {BANK_ENDING}")),
        ],
    );
    let swapped = with_computer(
        "true",
        &[
            banks_on_n,
            (reads, "getline(cin, answer); answer = answer.at(0);"),
            ("\\n\\n\\n", "\\n\\n"),
        ],
    );
    let asks_to_roll = bank(&[
        ("Bank(y/n)? ", "Roll again (y/n)? "),
        banks_on_n,
        ("endl; own = 0;", "endl; (isHuman ? own : other) = 0;"),
    ]);
    let double_question =
        bank(&[("Bank(y/n)? ", "Do you want these points or roll again (y/n)? ")]);
    let n_ignored = bank(&[(banks_on_n.0, "return true"), ("< 150", "<= 150")]);
    let asks_once = bank(&[
        ("while (answer != \"y\" &&", "while (false &&"),
        (&format!("cout << {BANK_ENDING} << endl;"), ""),
    ]);
    let takes_capitals = bank(&[
        (reads, "cin >> answer; answer[0] = tolower(answer[0]);"),
        ("(human > computer ?", "(human >= 150 && human != computer ?"),
    ]);
    let complains = (reads, "cin >> answer; if (answer == \"zzz\") cout << \"No!\\n\";");
    let students = [
        ("harmless", harmless, "computer=varies"),
        ("swapped", swapped, "answers=fail invalid=fail format=fail computer=always"),
        ("asks-to-roll", asks_to_roll, "rules=fail format=fail"),
        ("double-question", double_question, "format=fail"),
        ("n-ignored", n_ignored, "rules=fail answers=fail invalid=- case=-"),
        ("asks-once", asks_once, "invalid=fail case=- format=fail winner=fail"),
        ("takes-capitals", takes_capitals, "rules=fail case=fail winner=fail"),
        ("one-die", bank(&[("b = die(), c = die()", "b = a, c = a")]), "dice=fail winner=-"),
        ("tosses-a-coin", with_computer("rand() % 2", &[]), "computer=other winner=-"),
        (
            "banks-low-sums",
            with_computer("sum < 13", &[complains]),
            "format=fail computer=other winner=-",
        ),
    ];
    let Some((_, graded)) = assert_cells("bank", &students) else { return };
    assert_eq!(graded.cell("swapped", "notes"), "crashed");
}

#[test]
fn a_course_may_have_another_goal_and_other_answers() {
    let classroom = Classroom::new();
    let menu = [
        ("50", "100"),
        ("'R', 'H'", "'A', 'B'"),
        ("(R)oll again or (H)old? ", "d) Quit\\na) Roll\\nb) Hold\\n> "),
        ("if (answer == yes ||", "if (answer == 'D') exit(0);\nif (answer == yes ||"),
    ];
    classroom.add("a.cpp", pig(&menu));
    let Some(graded) = classroom.grade("pig class/a.cpp --goal 100 --roll a --keep b") else {
        return;
    };
    assert_eq!((graded.unusual("a").as_str(), graded.out.as_str()), ("", "a: no faults found\n"));
}

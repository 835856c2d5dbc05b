//! Tests that each habit and each fault gets exactly its cells.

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

#[test]
fn programs_in_many_styles_get_their_rows() {
    for game in ["pig", "bank"] {
        let classroom = Classroom::new();
        for program in class::programs(game) {
            classroom.copy(&format!("{game}/{program}"), &program);
        }
        let Some(graded) = classroom.grade(&format!("{game} class")) else { return };
        assert_eq!(graded.table, fs::read_to_string(format!("{CLASS}/{game}.csv")).unwrap());
    }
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
fn pigs_answers_are_judged_by_their_effect() {
    let shared_pot = [("bool ask(", "int pot;\nbool ask("), ("    int pot = 0;", "    pot = 0;")];
    let after_error = |code: &str| {
        pig(&[shared_pot[0], shared_pot[1], ("<< no << endl;", &format!("<< no << endl; {code}"))])
    };
    let case = |code: &str| pig(&[("answer = toupper(answer);", code)]);
    let Some((classroom, _)) = assert_cells(
        "pig",
        &[
            ("swapped", pig(&[("'R', 'H')", "'H', 'R')")]), "answers=fail"),
            ("loses-the-pot", after_error("pot = 0;"), "invalid=fail"),
            (
                "tells-the-time",
                pig(&[("int pot = 0;", "cout << \"At \" << time(0) << endl; int pot = 0;")]),
                "",
            ),
            ("repeats-the-pot", after_error(r#"cout << "Pot : " << pot << endl;"#), ""),
            ("gives-up", after_error("exit(1);"), "invalid=fail"),
            (
                "small-letters",
                case("if (yes == 'R' && isupper(answer)) continue; answer = toupper(answer);"),
                "case=fail",
            ),
            ("capitals", case("if (yes == 'Y') answer = toupper(answer);"), "case=fail"),
            (
                "no-capital-y",
                case("if (yes == 'Y' && isupper(answer)) continue; answer = toupper(answer);"),
                "rematch=fail",
            ),
            ("rematch-swapped", pig(&[("'Y', 'N')", "'N', 'Y')")]), "rematch=fail"),
            ("lets-play", pig(&[("Do you want to play", "Let's play")]), ""),
            ("asks-to-quit", pig(&[("play again (Y", "quit (Y"), ("'Y', 'N')", "'N', 'Y')")]), ""),
            ("no-rematch", pig(&[("while (ask(\"Do", "while (false && ask(\"Do")]), "rematch=fail"),
        ],
    ) else {
        return;
    };
    let report = classroom.report("loses-the-pot");
    assert!(report.starts_with("loses-the-pot: Pig to 50\n  rules     pass"), "{report}");
    assert!(report.contains("(H)old? z\n  | You must enter R or H\n"), "{report}");
    assert!(report.rsplit("\n\n").next().unwrap().starts_with("How the text was read"), "{report}");
}

#[test]
fn pigs_pauses_scores_and_winner_are_judged_on_chosen_dice() {
    let silent =
        [("cout << \"User won\" << endl; ", ""), ("cout << \"Computer won\" << endl; ", "")];
    let scores = "            cout << \"\\nScore";
    let example = "cout << \"Like this:\\nDie Roll : 4    Pot : 15\\n\"; bool isHuman = true;";
    assert_cells(
        "pig",
        &[
            ("leftover-newline", pig(&[("        cin.ignore(999, '\\n');\n", "")]), "pause=fail"),
            (
                "scores-at-the-end",
                pig(&[(scores, &format!("if (you >= 50 || ai >= 50) {scores}"))]),
                "scores=fail",
            ),
            (
                "no-final-scores",
                pig(&[(scores, &format!("if (you < 50 && ai < 50) {scores}"))]),
                "scores=fail",
            ),
            ("no-winner", pig(&silent), "winner=fail"),
            (
                "names-the-loser",
                pig(&[("if (you >= 50) {", "if (you < 50) {")]),
                "rules=fail winner=fail",
            ),
            ("shows-an-example", pig(&[("bool isHuman = true;", example)]), ""),
            (
                "hides-dice",
                pig(&[("cout << \"Die Roll : \"", "if (isHuman) cout << \"Die Roll : \"")]),
                "rules=unreadable dice=- pot=fail",
            ),
        ],
    );
}

#[test]
fn short_games_survive_odd_habits_and_broken_rules() {
    let rejection = "int face; do face = rand() % 10; while (face < 1 || face > 6); return face;";
    let farewell = "Y', 'N'));\n    cout << (rand() % 2 ? \"Bye\" : \"Ciao\");";
    let odd_habits = [
        ("return rand() % 6 + 1;", rejection),
        ("Y', 'N'));", farewell),
        (
            "    } while (ask(\"Do",
            "cout << \"Press Enter\"; cin.ignore(999, '\\n');\n    } while (ask(\"Do",
        ),
        ("srand(time(0));", "int here; srand(time(0) ^ (size_t)&here);"),
        // These two lines differ only in bytes that are not UTF-8.
        ("User won", "\\xd2\\xfb"),
        ("Computer won", "\\xc8\\xc8"),
    ];
    let several_faults = [
        ("<< endl; return; }", "<< endl; score = 0; return; }"),
        (PAUSE, "    int pot"),
        ("'Y', 'N'));", "'Y', 'N') || true);"),
        ("    while (true) {\n        char", "    for (int tries = 1;; tries++) {\n        char"),
        ("answer == no)", "answer == no || tries == 2)"),
    ];
    let rethrows = ("if (face == 1)", "if (face == 1 && pot == 0) continue;\nif (face == 1)");
    let floods = ("    return 0;", "for (;;) cout << \"Bye\" << endl;");
    let Some((classroom, graded)) = assert_cells(
        "pig",
        &[
            ("odd-habits", pig(&odd_habits), "winner=-"),
            (
                "several-faults",
                pig(&several_faults),
                "rules=fail invalid=fail pause=fail rematch=fail",
            ),
            ("rethrows", pig(&[rethrows]), "dice=-"),
            ("floods", pig(&[floods]), "dice=-"),
        ],
    ) else {
        return;
    };
    assert!(graded.cell("odd-habits", "notes").contains("\"Òû\" when the human wins"));
    assert_eq!(graded.cell("floods", "notes"), "printed without end");
    assert!(classroom.report("floods").contains("| Bye\n  (the program printed without end)"));
    let flooded = fs::metadata(classroom.path("runs/floods/out/01.txt")).unwrap();
    assert!(flooded.len() < 50_000);
    assert!(graded.err.contains("Passed everything: 0. With a fail: 1."), "{}", graded.err);
}

#[test]
fn seeding_and_fairness_are_judged_apart() {
    let seeds_each_roll = [(SEED, ""), ("int die() {", "int die() { srand(time(0));")];
    let sleeps = "#include <unistd.h>\nint die() { sleep(1); srand(time(0));";
    let new_engine =
        "#include <random>\nint die() { mt19937 engine(time(0)); return engine() % 6 + 1; }";
    let Some((_, graded)) = assert_cells(
        "pig",
        &[
            ("each-roll", pig(&seeds_each_roll), "seeded=fail"),
            ("each-second", pig(&[(SEED, ""), ("int die() {", sleeps)]), ""),
            ("each-game", pig(&[(SEED, ""), ("    do {\n", "    do { srand(time(0));\n")]), ""),
            ("new-engine", pig(&[(DIE, new_engine)]), "seeded=fail"),
            ("discards-one", pig(&[(SEED, "srand(time(0)); rand();")]), ""),
            ("process-id", pig(&[("<ctime>", "<unistd.h>"), ("time(0)", "getpid()")]), ""),
            ("five-sided", pig(&[("% 6", "% 5")]), "dice=fail"),
            ("loaded", pig(&[("rand() % 6 + 1", "min(rand() % 7 + 1, 6)")]), "dice=fail"),
        ],
    ) else {
        return;
    };
    assert_eq!(graded.cell("five-sided", "notes"), "the face 6 never appeared");
}

#[test]
fn banks_answers_and_format_are_judged_as_a_terminal_shows_them() {
    let banks_on_n = ("return answer == \"y\"", "return answer == \"n\"");
    let reads = |code: &str| bank(&[("cin >> answer;", code)]);
    assert_cells(
        "bank",
        &[
            ("swapped", bank(&[banks_on_n]), "answers=fail"),
            (
                "asks-to-roll",
                bank(&[("Bank(y/n)? ", "Roll again (y/n)? "), banks_on_n]),
                "format=fail",
            ),
            (
                "double-question",
                bank(&[("Bank(y/n)? ", "Do you want these points or roll again (y/n)? ")]),
                "format=fail",
            ),
            ("n-ignored", bank(&[(banks_on_n.0, "return true")]), "answers=fail invalid=- case=-"),
            (
                "asks-once",
                bank(&[("while (answer != \"y\" &&", "while (false &&")]),
                "invalid=fail case=-",
            ),
            (
                "crashes-on-empty",
                reads("getline(cin, answer); answer = answer.at(0);"),
                "invalid=fail",
            ),
            (
                "takes-capitals",
                reads("cin >> answer; answer[0] = tolower(answer[0]);"),
                "case=fail",
            ),
            (
                "complains",
                reads("cin >> answer; if (answer == \"zzz\") cout << \"No!\\n\";"),
                "format=fail",
            ),
            (
                "colour-and-cerr",
                bank(&[
                    ("\"Rolled \"", r#""\033[31mRolled\033[0m ""#),
                    ("cout << \"Bank", "cerr << \"Bank"),
                ]),
                "",
            ),
            (
                "other-layout",
                bank(&[
                    ("\" bank\\n\" : \" no", "\"\\nbank\\n\" : \"\\nno"),
                    (BANK_ENDING, &format!("\"\\n\\n\" << {BANK_ENDING}")),
                ]),
                "",
            ),
            ("one-blank-line", bank(&[("\"\\n\\n\\n\"", "\"\\n\\n\"")]), "format=fail"),
        ],
    );
}

#[test]
fn banks_rare_cases_and_its_computer_are_seen() {
    let computer = |condition: &str| {
        let decision = format!("bool banks = {condition}; cout << \"sum = \"");
        bank(&[("sum >= 10", "banks"), ("cout << \"sum = \"", &decision)])
    };
    assert_cells(
        "bank",
        &[
            (
                "wipes-the-human",
                bank(&[("endl; own = 0;", "endl; (isHuman ? own : other) = 0;")]),
                "rules=fail",
            ),
            ("plays-on-at-150", bank(&[("< 150", "<= 150")]), "rules=fail"),
            ("one-die", bank(&[("b = die(), c = die()", "b = a, c = a")]), "dice=fail winner=-"),
            (
                "no-winner",
                bank(&[(&format!("cout << {BANK_ENDING} << endl;"), "")]),
                "format=fail winner=fail",
            ),
            (
                "no-tie",
                bank(&[(BANK_ENDING, "(human > computer ? \"Bravo\" : \"Dommage\")")]),
                "format=fail winner=fail",
            ),
            (
                "wins-at-150",
                bank(&[("(human > computer ?", "(human >= 150 && human != computer ?")]),
                "rules=fail winner=fail",
            ),
            ("always", computer("true"), "computer=always"),
            ("minds-the-gap", computer("sum >= (other > own + 10 ? 13 : 9)"), "computer=varies"),
            ("tosses-a-coin", computer("rand() % 2"), "computer=other winner=-"),
            ("banks-low-sums", computer("sum < 13"), "computer=other winner=-"),
        ],
    );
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

//! Tests of lists of dice as people write them.

use crate::input::{dice_list, text};

/// Returns the dice as digits, followed by any warnings.
fn read(list: &str) -> Result<String, String> {
    let list = dice_list::parse(&text::normalize(list)).map_err(|error| error.to_string())?;
    let digits: String = list.faces.iter().map(|face| face.pips().to_string()).collect();
    Ok([vec![digits], list.warnings].concat().join("; "))
}

#[test]
fn every_usual_way_of_writing_dice_gives_the_same_dice() {
    for list in [
        "\u{feff}4,2; 6\r\n\r\n1\t3 ,\u{a0}5\r",
        "[4, 2, 6, 1, 3, 5]",
        "[[4, 2, 6],\n [1, 3, 5]]",
        "```csv\n4,2,6,1,\n3,5\n```",
        "(4, 2, 6) (1, 3, 5)",
        "\"4\",\"2\",\"6\"\n'1','3','5'",
        "# round 1\n4,2,6 # 12 in all\n1,3,5\n# the end",
        "Dice for the sample, 2026\n\n4,2,6\n1,3,5",
        "sep=;\ndie1;die2;die3\n4;2;6;;\n;;\n1;3;5",
        "Bank sample,,\ndie1,die2,die3\n4.0,2.0,6.0\n1,3,5",
    ] {
        assert_eq!(read(list).as_deref(), Ok("426135"), "{list:?}");
    }
}

#[test]
fn doubtful_dice_are_played_with_a_warning_that_names_the_cause() {
    for (list, start) in [
        ("1,4,2,6\n2,1,3,5", "14262135; the first column seems to count rounds"),
        ("1 4\n2 6\n3 5", "142635; the first column seems to count rounds"),
        ("4,2,6\n4,,6", "42646; line 2 has an empty cell"),
        (",2,6\n4,3,5", "26435; line 1 has an empty cell"),
        ("Game 1\n4,2,6", "426; line 1 is taken for a title"),
        ("6a\n3\n4", "34; line 1 is taken for a title, so '6a' is skipped"),
        ("dice\na6\n3", "3; line 2 is taken for a title, so 'a6'"),
        ("six\n3\n4", "34; line 1 is taken for a title, so 'six'"),
        ("l\n3\n4", "34; line 1 is taken for a title, so 'l'"),
        ("6x,2y,3z\n3,4,5", "345; line 1 is taken for a title, so '6x'"),
    ] {
        assert!(read(list).unwrap().starts_with(start), "{list:?}: {:?}", read(list));
    }
}

#[test]
fn what_cannot_be_played_is_refused_with_the_cause() {
    let counted: String = (1..=7).map(|round| format!("{round},4,2,6\n")).collect();
    for (list, cause) in [
        ("round,die1,die2,die3\n1,4,2,6", "line 1 has a column 'round'"),
        (&counted, "(line 7, column 1) is '7'; the first column seems to count rounds"),
        ("#N/A,2,6\n1,3,5", "is '#N/A'"),
        ("426 135", "'426'; put a comma or a space between"),
        ("four,2,6\n1,3,5", "die 1 (line 1, column 1) is 'four'"),
        ("dice: 4 2 6\n1 3 5", "is 'dice:'"),
        ("4,2,6\nthe end", "(line 2, column 1) is 'the'"),
        ("no dice here", "is 'no'"),
    ] {
        assert!(read(list).unwrap_err().contains(cause), "{list:?}: {:?}", read(list));
    }
}

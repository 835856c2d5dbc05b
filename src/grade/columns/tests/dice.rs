//! Tests of the columns that judge the dice and their seed.

use super::{mark, run};
use crate::check::Verdict;
use crate::engine::rules::GameKind;
use crate::grade::columns::dice::{Tally, judge};
use crate::grade::columns::seeded;

/// Returns the tally of dice with these counts of 0 to 6, and with this many more draws.
fn tally(counts: [usize; 7], hidden: isize, verdict: Verdict) -> Tally {
    let dice = Vec::from_iter((0..).zip(counts).flat_map(|(face, count)| vec![face; count]));
    Tally::new(GameKind::Pig, &[&dice], dice.len().saturating_add_signed(hidden), verdict)
}

#[test]
fn dice_fail_only_if_all_of_them_were_read() {
    let [fair, loaded] = [200, 400].map(|sixes| [0, 200, 200, 200, 200, 200, sixes]);
    for (counts, hidden, verdict, expected) in [
        (fair, 0, Verdict::Unreadable, "pass"),
        (fair, 600, Verdict::Pass, "pass"),
        (fair, 600, Verdict::Unreadable, "-"),
        (loaded, 0, Verdict::Fail, "fail"),
        (loaded, 300, Verdict::Pass, "-"),
        (loaded, -200, Verdict::Fail, "-"),
    ] {
        assert_eq!(
            mark(&judge(&tally(counts, hidden, verdict), false)),
            expected,
            "{counts:?} {hidden}"
        );
    }
}

#[test]
fn a_0_is_not_counted_as_a_face() {
    let cell = judge(&tally([200, 200, 200, 200, 200, 200, 0], 0, Verdict::Fail), true);
    assert!(mark(&cell) == "fail" && cell.evidence.contains("2 came up 200 times"));
}

#[test]
fn doubtful_counts_ask_for_more_games() {
    let with_ones = |ones| tally([0, ones, 200, 200, 200, 200, 200], 0, Verdict::Pass);
    assert_eq!([200, 130, 20].map(|ones| with_ones(ones).needs_more()), [false, true, false]);
    assert_eq!(mark(&judge(&with_ones(130), false)), "-");
}

#[test]
fn seeded_compares_the_draws_of_several_runs() {
    // A draw's fingerprint follows from the rest of the script.
    let runs = |ends: [&str; 3]| ends.map(|end| run(&("~6".repeat(8) + end), [""; 2]));
    assert_eq!(mark(&seeded::judge(&runs(["a", "a", "b"]))), "pass");
    assert_eq!(mark(&seeded::judge(&runs(["a"; 3]))), "fail");
    assert_eq!(mark(&seeded::judge(&runs(["Seed?"; 3]))), "-");
}

#[test]
fn one_repeated_draw_is_excused_only_before_the_second_choice() {
    let judged = |repeated: usize| {
        let mut runs = ["a", "b"].map(|end| run(&("~~6{c}".repeat(8) + end), [""; 2]));
        runs[0].draws[repeated].fingerprint = runs[0].draws[0].fingerprint;
        mark(&seeded::judge(&runs))
    };
    assert_eq!([3, 4].map(judged), ["pass", "fail"]);
}

//! Tests of duels against exactly computed values.

use crate::analysis::duel::Duel;
use crate::engine::rules::GameKind::{Bank, Pig};
use crate::engine::rules::{GameKind, Rules};
use crate::engine::strategy::{Strategy, presets};
use crate::tests::ToValue;
use crate::tests::{by_seat, rules};

fn share(rules: Rules, sides: [Strategy; 2], games: u64) -> f64 {
    let mut duel = Duel::new(rules, by_seat(sides), 1);
    duel.play(games);
    duel.json().to_value()["first_share"].as_f64().unwrap()
}

/// The exact values come from value iteration on the rules with each side's strategy fixed, in a
/// program that shares no code with this one.
#[test]
fn duels_come_to_the_exact_values_within_their_error() {
    const GAMES: u64 = 60_000;
    for (kind, goal, sides, exact) in [
        (Pig, 50, ["perfect", "classic"], 0.613339),
        (Pig, 50, ["classic", "perfect"], 0.476445),
        (Pig, 50, ["classic", "classic"], 0.555562),
        (Pig, 50, ["perfect", "cautious"], 0.955201),
        // The published value is 0.5347. The next two average to the published 0.460 for
        // hold-at-20.
        (Pig, 100, ["hold-at-20", "hold-at-20"], 0.534698),
        (Pig, 100, ["hold-at-20", "perfect"], 0.491658),
        (Pig, 100, ["perfect", "hold-at-20"], 0.571498),
        (Bank, 150, ["perfect", "perfect"], 0.498426),
        (Bank, 150, ["perfect", "classic"], 0.557084),
        (Bank, 150, ["perfect", "cautious"], 0.500542),
        (Bank, 150, ["perfect", "hold-at-12"], 0.684165),
    ] {
        let opponents = sides.map(|name| Strategy::parse(name, kind).unwrap());
        let share = share(rules(kind, goal), opponents, GAMES);
        let error = f64::sqrt(exact * (1.0 - exact) / GAMES as f64);
        assert!((share - exact).abs() < 3.5 * error, "{kind} {sides:?}: {share}");
    }
}

#[test]
fn the_levels_run_from_easiest_to_hardest() {
    for kind in GameKind::ALL {
        let offered = presets(kind).into_iter().map(|preset| preset.strategy);
        let shares: Vec<f64> = (offered.filter(|&opponent| opponent != Strategy::Perfect))
            .map(|opponent| share(Rules::standard(kind), [Strategy::Perfect, opponent], 10_000))
            .collect();
        assert!(shares.is_sorted_by(|easier, harder| *easier > harder + 0.03), "{shares:?}");
    }
}

//! Tests from the inside. They are compiled into the binary's crate, which has no public API.

mod check;
mod coach;
mod dice_lists;
mod hazards;
mod keyboard;
mod layers;
mod menu;
#[cfg(target_os = "linux")]
mod panic;
mod properties;
#[cfg(target_os = "linux")]
#[path = "../binary/pty.rs"]
#[allow(dead_code)]
mod pty;
mod rules;
mod screens;
mod sitting;
mod solver;
mod storage;
mod table;
mod terminal;
mod training;
mod two_players;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::engine::dice::Dice;
use crate::engine::players::Opponent;
use crate::engine::record::Record;
use crate::engine::rules::{BySeat, Choice, Face, Game, Kind, Move, Rules, Seat};
use crate::engine::table::Table;

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2026), failure_persistence: None, ..Config::default() }
}

fn rules(kind: Kind, goal: u32) -> Rules {
    Rules::new(kind, goal).unwrap()
}

/// A whole game of either kind, in which the human chooses at random.
fn any_game() -> impl Strategy<Value = Record> {
    let kind = prop::sample::select(&Kind::ALL[..]);
    let starter = prop::sample::select(&Seat::BOTH[..]);
    let opponent = prop::sample::select(vec!["classic", "cautious", "hold-at-12"]);
    (kind, 10..=60u32, starter, opponent, any::<u64>()).prop_perturb(
        |(kind, goal, starter, opponent, seed), mut random| {
            let opponent = Opponent::parse(opponent, kind).unwrap();
            let record = Record::new(rules(kind, goal), opponent, starter);
            let mut table = Table::practice(record, Dice::seeded(seed));
            table.finish(|_| Choice::keep_if(random.next_u32() % 2 == 0)).unwrap();
            table.record().clone()
        },
    )
}

fn by_seat<T>([first, second]: [T; 2]) -> BySeat<T> {
    BySeat { first, second }
}

/// Plays rolls such as `6` or `426`, with `r` to roll again and `k` to keep.
fn record(kind: Kind, goal: u32, moves: &str) -> Record {
    let mut record = Record::new(rules(kind, goal), Opponent::CLASSIC, Seat::First);
    for word in moves.split_whitespace() {
        record.play(action(word)).unwrap();
    }
    record
}

fn play(kind: Kind, goal: u32, moves: &str) -> Game {
    record(kind, goal, moves).game()
}

fn action(word: &str) -> Move {
    let faces = word.split("").filter_map(Face::parse).collect();
    let kind = if word.len() == 1 { Kind::Pig } else { Kind::Bank };
    match word {
        "r" => Move::Choose(Choice::Roll),
        "k" => Move::Choose(Choice::Keep),
        _ => Move::Roll(Dice::scripted(faces).roll(kind).unwrap()),
    }
}

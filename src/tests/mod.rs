//! Helpers that the tests of several layers share. Each layer's own tests are in its folder.

pub mod layers;

use std::fs;
use std::path::{Path, PathBuf};

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::engine::dice::Dice;
use crate::engine::live_game::LiveGame;
use crate::engine::players::Opponent;
use crate::engine::record::Record;
use crate::engine::rules::{BySeat, Choice, Face, Game, GameKind, Move, Rules, Seat};

/// Lets a test index into the JSON that a value is printed as.
pub trait ToValue: serde::Serialize {
    fn to_value(&self) -> serde_json::Value {
        serde_json::to_value(self).unwrap()
    }
}

impl<T: serde::Serialize> ToValue for T {}

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2026), failure_persistence: None, ..Config::default() }
}

pub fn rules(kind: GameKind, goal: u32) -> Rules {
    Rules::new(kind, goal).unwrap()
}

/// Generates a whole game of either kind, in which the human chooses at random.
pub fn any_game() -> impl Strategy<Value = Record> {
    let kind = prop::sample::select(&GameKind::ALL[..]);
    let starter = prop::sample::select(&Seat::BOTH[..]);
    let opponent = prop::sample::select(vec!["classic", "cautious", "hold-at-12"]);
    (kind, 10..=60u32, starter, opponent, any::<u64>()).prop_perturb(
        |(kind, goal, starter, opponent, seed), mut rng| {
            let opponent = Opponent::parse(opponent, kind).unwrap();
            let record = Record::new(rules(kind, goal), opponent, starter);
            let mut live_game = LiveGame::practice(record, Dice::seeded(seed));
            live_game.finish(|_| Choice::keep_if(rng.next_u32() % 2 == 0)).unwrap();
            live_game.record().clone()
        },
    )
}

pub fn by_seat<T>([first, second]: [T; 2]) -> BySeat<T> {
    BySeat { first, second }
}

/// Plays rolls such as `6` or `426`, with `r` to roll again and `k` to keep.
pub fn record(kind: GameKind, goal: u32, moves: &str) -> Record {
    let mut record = Record::new(rules(kind, goal), Opponent::CLASSIC, Seat::First);
    for word in moves.split_whitespace() {
        record.play(action(word)).unwrap();
    }
    record
}

pub fn play(kind: GameKind, goal: u32, moves: &str) -> Game {
    record(kind, goal, moves).game()
}

pub fn action(word: &str) -> Move {
    let faces = word.split("").filter_map(Face::parse).collect();
    let kind = if word.len() == 1 { GameKind::Pig } else { GameKind::Bank };
    match word {
        "r" => Move::Choose(Choice::Roll),
        "k" => Move::Choose(Choice::Keep),
        _ => Move::Roll(Dice::scripted(faces).roll(kind).unwrap()),
    }
}

pub const PIG: &str = include_str!("../../tests/fixtures/pig-version-1.json");
pub const BANK: &str = include_str!("../../tests/fixtures/bank-version-1.json");
pub const UNFINISHED: &str = include_str!("../../tests/fixtures/unfinished-version-1.json");
pub const TWO_PLAYERS: &str = include_str!("../../tests/fixtures/two-players-version-2.json");
pub const ADVISED: &str = include_str!("../../tests/fixtures/advised-version-2.json");
pub const TRAINING: &str = include_str!("../../tests/fixtures/training-version-1.json");
pub const SETTINGS: &str = include_str!("../../tests/fixtures/settings-version-1.json");

pub fn write_file(home: &Path, name: &str, text: impl AsRef<[u8]>) -> PathBuf {
    let path = home.join(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(&path, text).unwrap();
    path
}

/// Returns the fixture of an unfinished game, with its moves replaced.
pub fn with_moves(moves: &str) -> String {
    UNFINISHED.replace("6 roll 2", moves)
}

//! The file format of a game, as described in docs/storage.md. Every later release must read it.

use std::io::Read;

use serde::{Deserialize, Serialize};

use super::error::{Damage, FileError};
use super::json;
use crate::engine::players::Opponent;
use crate::engine::record::Record;
use crate::engine::rules::{Choice, Face, GameKind, Move, Roll, Rules, Seat};

/// The newest format. Format 2 added the opponent `human` and the key `advised`.
const VERSION: u64 = 2;

/// A game as it is stored: its record, and the seed that gives the rest of its dice.
#[derive(Clone, Debug, PartialEq)]
pub struct StoredGame {
    pub record: Record,
    pub seed: u64,
    /// The time of the last move, in milliseconds since 1970.
    pub played_at: u64,
}

/// The JSON of a game's file.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct GameFile {
    version: u64,
    game: GameKind,
    goal: u32,
    opponent: String,
    #[serde(with = "SeatDef")]
    starter: Seat,
    /// The seed is a string, because many JSON tools round numbers this large.
    seed: String,
    played_at: u64,
    moves: String,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    advised: bool,
}

/// The names of the seats in a file.
#[derive(Serialize, Deserialize)]
#[serde(remote = "Seat")]
enum SeatDef {
    #[serde(rename = "human")]
    First,
    #[serde(rename = "computer")]
    Second,
}

pub fn write_game(game: &StoredGame) -> Result<String, FileError> {
    let record = &game.record;
    let kind = record.rules().kind();
    let move_texts: Vec<String> =
        record.moves().iter().map(|&action| move_text(action, kind)).collect();
    json::write(&GameFile {
        version: min_version(record),
        game: kind,
        goal: record.rules().goal(),
        opponent: record.opponent.to_string(),
        starter: record.start().turn(),
        seed: game.seed.to_string(),
        played_at: game.played_at,
        moves: move_texts.join(" "),
        advised: record.advised,
    })
}

/// Returns the oldest format that can hold a game. Writing that one keeps older readers working.
fn min_version(record: &Record) -> u64 {
    if record.opponent.is_human() || record.advised { 2 } else { 1 }
}

/// Reads a game that must be over.
pub fn read_finished_game(source: impl Read) -> Result<StoredGame, FileError> {
    let game = read_game(source)?;
    if game.record.game().is_over() { Ok(game) } else { Err(FileError::Unfinished) }
}

/// Reads a game, whether or not it is over.
pub fn read_game(source: impl Read) -> Result<StoredGame, FileError> {
    Ok(replay(json::read(source, VERSION)?)?)
}

/// Plays the file's moves through the rules, so that the result cannot be an illegal position.
fn replay(file: GameFile) -> Result<StoredGame, Damage> {
    let rules = Rules::new(file.game, file.goal)?;
    let opponent = Opponent::parse(&file.opponent, file.game)?;
    let seed = file.seed.parse().map_err(|_| Damage::Seed)?;
    let mut record = Record::new(rules, opponent, file.starter);
    record.advised = file.advised;
    if min_version(&record) > file.version {
        return Err(Damage::NeedsFormat2);
    }
    if record.start().turn() != file.starter {
        return Err(Damage::Starter);
    }
    for (number, text) in (1..).zip(file.moves.split_whitespace()) {
        let played = parse_move(text, file.game).and_then(|action| record.play(action).ok());
        if played.is_none() {
            return Err(Damage::IllegalMove { number, text: text.into() });
        }
    }
    Ok(StoredGame { record, seed, played_at: file.played_at })
}

fn move_text(action: Move, kind: GameKind) -> String {
    match action {
        Move::Roll(roll) => roll.faces().iter().map(|face| face.pips().to_string()).collect(),
        Move::Choose(choice) => choice.verb(kind).into(),
    }
}

fn parse_move(move_text: &str, kind: GameKind) -> Option<Move> {
    if let Some(choice) = Choice::BOTH.into_iter().find(|choice| choice.verb(kind) == move_text) {
        return Some(Move::Choose(choice));
    }
    let face = |index: usize| Face::parse(move_text.get(index..=index)?);
    let roll = match move_text.len() {
        1 => Roll::One(face(0)?),
        3 => Roll::Three([face(0)?, face(1)?, face(2)?]),
        _ => return None,
    };
    Some(Move::Roll(roll))
}

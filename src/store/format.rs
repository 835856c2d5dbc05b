//! The stored formats, described in docs/storage.md. Every later release must read these.

use std::io;
use std::path::Path;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::game::{Choice, Face, Kind, Move, Player, Roll, Rules};
use crate::input;
use crate::opponent::Opponent;
use crate::record::Record;
use crate::settings::{Settings, Speed};

const VERSION: u64 = 1;
const LIMIT_MIB: u64 = 1;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct GameFile {
    version: u64,
    game: Kind,
    goal: u32,
    opponent: String,
    starter: Player,
    /// As text, because many JSON tools round numbers this large.
    seed: String,
    played_at: u64,
    moves: String,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SettingsFile {
    version: u64,
    speed: Speed,
    odds: bool,
    pig_opponent: String,
    bank_opponent: String,
}

pub fn write_game(record: &Record) -> String {
    let start = record.start();
    let word = |action: &Move| match action {
        Move::Roll(roll) => roll.faces().iter().map(|face| face.pips().to_string()).collect(),
        Move::Choose(choice) => choice.verb(start.kind()).to_owned(),
    };
    json(&GameFile {
        version: VERSION,
        game: start.kind(),
        goal: start.goal(),
        opponent: record.opponent.to_string(),
        starter: start.turn(),
        seed: record.seed.unwrap_or(0).to_string(),
        played_at: record.played_at,
        moves: record.moves().iter().map(word).collect::<Vec<String>>().join(" "),
    })
}

/// Replays the file through the engine, so that it can hold no illegal position.
pub fn read_game(path: &Path) -> io::Result<Record> {
    let file: GameFile = read(path)?;
    let rules = Rules::new(file.game, file.goal).map_err(damaged)?;
    let opponent = Opponent::parse(&file.opponent, file.game).map_err(damaged)?;
    let mut record = Record::new(rules, opponent, file.starter);
    if record.start().turn() != file.starter {
        return Err(damaged("the human starts in Bank"));
    }
    record.seed = Some(file.seed.parse().map_err(|_| damaged("the seed is not a number"))?);
    record.played_at = file.played_at;
    for (number, word) in (1..).zip(file.moves.split_whitespace()) {
        let played = parse_move(word, file.game).and_then(|action| record.play(action).ok());
        played.ok_or_else(|| damaged(format!("move {number}, '{word:.20}', is not legal")))?;
    }
    Ok(record)
}

pub fn read_finished_game(path: &Path) -> io::Result<Record> {
    let record = read_game(path)?;
    record
        .game()
        .outcome()
        .map(|_| record)
        .ok_or_else(|| io::Error::other("its game is not finished"))
}

fn parse_move(word: &str, kind: Kind) -> Option<Move> {
    if let Some(choice) = Choice::BOTH.into_iter().find(|choice| choice.verb(kind) == word) {
        return Some(Move::Choose(choice));
    }
    let face = |index: usize| Face::parse(word.get(index..=index)?);
    Some(Move::Roll(match word.len() {
        1 => Roll::One(face(0)?),
        3 => Roll::Three([face(0)?, face(1)?, face(2)?]),
        _ => return None,
    }))
}

pub fn write_settings(settings: &Settings) -> String {
    let [pig_opponent, bank_opponent] = Kind::ALL.map(|kind| settings.opponent(kind).to_string());
    let (speed, odds) = (settings.speed, settings.odds);
    json(&SettingsFile { version: VERSION, speed, odds, pig_opponent, bank_opponent })
}

pub fn read_settings(path: &Path) -> io::Result<Settings> {
    let file: SettingsFile = read(path)?;
    let mut settings = Settings::default();
    (settings.speed, settings.odds) = (file.speed, file.odds);
    for (kind, name) in [(Kind::Pig, file.pig_opponent), (Kind::Bank, file.bank_opponent)] {
        settings.set_opponent(kind, Opponent::parse(&name, kind).map_err(damaged)?);
    }
    Ok(settings)
}

fn json(file: &impl Serialize) -> String {
    serde_json::to_string_pretty(file).expect("text and numbers always serialise") + "\n"
}

/// The version is read first, because a newer file need not have today's fields.
fn read<T: DeserializeOwned>(path: &Path) -> io::Result<T> {
    let value: Value =
        serde_json::from_str(&input::read_file(path, LIMIT_MIB)?).map_err(|error| {
            match error.to_string() {
                _ if error.is_eof() => io::Error::other("it is cut short"),
                why if why.starts_with("recursion") => {
                    io::Error::other("it is nested over 127 deep")
                }
                why => damaged(why),
            }
        })?;
    match value["version"].as_u64() {
        Some(VERSION) => serde_json::from_value(value).map_err(damaged),
        Some(newer @ VERSION..) => {
            Err(io::Error::other(format!("it is from a newer version (format {newer})")))
        }
        _ => Err(damaged("no format version")),
    }
}

fn damaged(why: impl ToString) -> io::Error {
    io::Error::other(format!("it is damaged: {:.120}", why.to_string()))
}

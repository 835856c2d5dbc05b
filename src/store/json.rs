//! What the stored formats share: JSON with a version number, and a limit on its size.

use std::io::{self, Read};

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::outside::text;

const LIMIT_MIB: u64 = 1;

/// Refuses what [`read`] would refuse.
pub fn write(file: &impl Serialize) -> io::Result<String> {
    let text = serde_json::to_string_pretty(file)? + "\n";
    if text.len() as u64 > LIMIT_MIB << 20 {
        return Err(io::Error::other(format!("it has grown past {LIMIT_MIB} MiB")));
    }
    Ok(text)
}

/// The version is read first, because a newer file need not have today's fields.
pub fn read<T: DeserializeOwned>(source: impl Read, newest: u64) -> io::Result<T> {
    let value: Value = serde_json::from_str(&text::read(source, LIMIT_MIB)?).map_err(explain)?;
    let version = value["version"].as_u64().filter(|&version| version > 0);
    let version = version.ok_or_else(|| damaged("no format version"))?;
    if version > newest {
        return Err(io::Error::other(format!("it is from a newer version (format {version})")));
    }
    serde_json::from_value(value).map_err(damaged)
}

fn explain(error: serde_json::Error) -> io::Error {
    if error.is_eof() { io::Error::other("it is cut short") } else { damaged(error) }
}

pub fn damaged(why: impl ToString) -> io::Error {
    io::Error::other(format!("it is damaged: {:.120}", why.to_string()))
}

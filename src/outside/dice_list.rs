//! Dice as people write them down.

use crate::engine::rules::Face;

/// Reads digits between commas, semicolons and white space, in any mix.
pub fn parse(script: &str) -> Result<Vec<Face>, String> {
    let mut faces = Vec::new();
    for (line, text) in (1..).zip(script.trim_start_matches('\u{feff}').lines()) {
        let mut column = 1;
        for token in text.split(|c: char| c == ',' || c == ';' || c.is_whitespace()) {
            if let Some(face) = Face::parse(token) {
                faces.push(face);
            } else if !token.is_empty() {
                let die = faces.len() + 1;
                return Err(format!(
                    "die {die} (line {line}, column {column}) is '{token:.20}'; \
                     a die is one digit from 1 to 6"
                ));
            }
            column += token.len() + 1;
        }
    }
    Ok(faces)
}

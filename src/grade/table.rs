//! Writes the class's table as CSV that a spreadsheet opens unchanged.

use std::io;

use strum::VariantArray;

use super::columns::Column;

/// Excel shows a longer number as 1.2E+11.
const MAX_PLAIN_DIGITS: usize = 11;
const MONTHS: &str =
    "january february march april may june july august september october november december";

/// Returns the table. Each row has a field for the student, for each column, and for the notes.
pub fn to_csv(rows: &[Vec<String>]) -> io::Result<Vec<u8>> {
    // Excel reads UTF-8 only after a byte-order mark, which a table in plain ASCII does not need.
    let is_ascii = rows.iter().flatten().all(|field| field.is_ascii());
    let mut writer = csv::Writer::from_writer(Vec::from(if is_ascii { "" } else { "\u{feff}" }));
    let columns = Column::VARIANTS.iter().map(Column::to_string);
    writer.write_record(["student".into()].into_iter().chain(columns).chain(["notes".into()]))?;
    for row in rows {
        writer.write_record(row.iter().map(|field| as_text(field)))?;
    }
    writer.into_inner().map_err(csv::IntoInnerError::into_error)
}

/// Puts an apostrophe before a field that a spreadsheet would take for a formula, or would change
/// into a number, a date or a truth value.
pub fn as_text(field: &str) -> String {
    let lower = field.to_lowercase();
    let is_plain_number = field.len() <= MAX_PLAIN_DIGITS
        && !field.starts_with('0')
        && field.bytes().all(|byte| byte.is_ascii_digit());
    let is_month = |word: &str| word.len() >= 3 && MONTHS.split(' ').any(|it| it.starts_with(word));
    let is_number_word = |word: &str| ["", "e", "t", "am", "pm"].contains(&word) || is_month(word);
    let is_numeric = field.contains(|ch: char| ch.is_ascii_digit())
        && !field.contains('_')
        && lower.split(|ch: char| !ch.is_alphabetic()).all(is_number_word);
    let is_changed = starts_formula(field)
        || field.starts_with(['#', ' '])
        || ["true", "false"].contains(&lower.as_str())
        || (is_numeric && !is_plain_number);
    // Where the decimal sign is a comma, a spreadsheet also starts a new cell at each semicolon.
    let guard =
        |part: &str| if starts_formula(part.trim_start_matches([' ', '"'])) { "'" } else { "" };
    let mut parts = field.split(';');
    let first =
        format!("{}{}", if is_changed { "'" } else { "" }, parts.next().unwrap_or_default());
    parts.fold(first, |text, part| format!("{text};{}{part}", guard(part)))
}

fn starts_formula(text: &str) -> bool {
    text.starts_with(['=', '+', '-', '@'])
}

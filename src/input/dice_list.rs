//! Parses a list of dice as people, programs and spreadsheets write it.

use crate::engine::rules::Face;

/// Headings of columns that do not hold dice. Playing such a column would shift every later die.
const NON_DICE_COLUMNS: [&str; 10] =
    ["round", "turn", "game", "index", "id", "no", "number", "row", "sum", "total"];
const FACE_NAMES: [&str; 6] = ["one", "two", "three", "four", "five", "six"];

/// A parsed list of dice.
pub struct DiceList {
    pub faces: Vec<Face>,
    /// The reasons why these may not be the dice that the user meant.
    pub warnings: Vec<String>,
}

/// The reason why a list of dice cannot be played.
#[derive(Debug, thiserror::Error)]
pub enum DiceListError {
    #[error("line {line} has a column '{name}', which is not dice; remove it")]
    ExtraColumn { line: usize, name: String },
    #[error("die {index} (line {line}, column {column}) is '{text:.20}'; {advice}")]
    BadDie { index: usize, line: usize, column: usize, text: String, advice: &'static str },
}

/// A non-empty line of the list, without its comment.
#[derive(Clone, Copy)]
struct ListLine<'a> {
    number: usize,
    text: &'a str,
}

/// Parses digits that are separated by any mix of commas, semicolons, white space, brackets and
/// quotes. Titles and a header may come before them, and `#` starts a comment.
pub fn parse(text: &str) -> Result<DiceList, DiceListError> {
    let mut list = DiceList { faces: Vec::new(), warnings: Vec::new() };
    let all: Vec<ListLine> = rows(text).collect();
    // If no dice follow a line of words, it is reported as an error instead of skipped as a title.
    let (titles, rows) = all.split_at(all.iter().position(|row| !row.is_title()).unwrap_or(0));
    for &title in titles {
        list.skip_title(title)?;
    }
    let has_count = first_column_counts(rows);
    for &row in rows {
        list.add(row, has_count)?;
    }
    if has_count {
        list.warnings.push("the first column seems to count rounds, but is played as dice".into());
    }
    if let Some(row) = first_empty_cell(rows) {
        list.warnings
            .push(format!("line {} has an empty cell, so the dice after it move up", row.number));
    }
    Ok(list)
}

impl DiceList {
    /// Checks a title line, and warns if skipping it may lose a die.
    fn skip_title(&mut self, title: ListLine) -> Result<(), DiceListError> {
        let is_not_dice =
            |cell: &&str| NON_DICE_COLUMNS.iter().any(|name| cell.eq_ignore_ascii_case(name));
        if let Some(name) = title.cells().find(is_not_dice).filter(|_| title.cells().count() > 1) {
            return Err(DiceListError::ExtraColumn { line: title.number, name: name.into() });
        }
        if let Some(word) = title.possible_die() {
            let line = title.number;
            self.warnings
                .push(format!("line {line} is taken for a title, so '{word:.20}' is skipped"));
        }
        Ok(())
    }

    /// Adds the dice on one line. `has_count` says that the first column seems to count rounds.
    fn add(&mut self, row: ListLine, has_count: bool) -> Result<(), DiceListError> {
        let mut column = 1;
        for word in row.text.split(is_separator) {
            if let Some(face) = die(word) {
                self.faces.push(face);
            } else if !word.is_empty() {
                let advice = if has_count && row.words().next() == Some(word) {
                    "the first column seems to count rounds; remove it"
                } else if word.chars().all(|digit| ('1'..='6').contains(&digit)) {
                    "put a comma or a space between one die and the next"
                } else {
                    "a die is one digit from 1 to 6"
                };
                let index = self.faces.len() + 1;
                let text = word.into();
                return Err(DiceListError::BadDie {
                    index,
                    line: row.number,
                    column,
                    text,
                    advice,
                });
            }
            column += word.chars().count() + 1;
        }
        Ok(())
    }
}

impl<'a> ListLine<'a> {
    fn words(self) -> impl Iterator<Item = &'a str> {
        self.text.split(is_separator).filter(|word| !word.is_empty())
    }

    fn cells(self) -> impl Iterator<Item = &'a str> {
        self.text.split([',', ';', '\t']).map(|cell| cell.trim_matches(is_separator))
    }

    /// Returns true if the line is mostly words and no cell holds just a die.
    fn is_title(self) -> bool {
        let dice = self.words().filter_map(die).count();
        let with_letters = self.words().filter(|word| word.contains(char::is_alphabetic)).count();
        with_letters >= dice.max(1) && !self.cells().any(|cell| die(cell).is_some())
    }

    /// Returns a word of a title that may have been meant as a die, such as `6`, `6a` or `six`.
    fn possible_die(self) -> Option<&'a str> {
        let is_alone = self.words().count() == 1;
        self.words().find(|&word| {
            let digits = word.trim_end_matches(|ch: char| !ch.is_ascii_digit());
            let is_spelt_out = FACE_NAMES.iter().any(|name| word.eq_ignore_ascii_case(name));
            let is_too_short_for_a_title = word.chars().count() <= 2;
            die(digits).is_some() || (is_alone && (is_spelt_out || is_too_short_for_a_title))
        })
    }

    /// Returns true if there is an empty cell between two dice.
    fn has_empty_cell(self) -> bool {
        let inside = self.text.trim_matches(is_separator);
        inside.split([',', ';']).any(|cell| cell.trim_matches(is_separator).is_empty())
    }
}

/// Returns the first row with an empty cell. An empty first or last cell counts only if the row has
/// fewer dice than the others and is not the last row.
fn first_empty_cell<'a>(rows: &[ListLine<'a>]) -> Option<ListLine<'a>> {
    let max_width = rows.iter().map(|row| row.words().count()).max()?;
    let last = rows.last()?.number;
    let has_open_end = |row: ListLine| {
        row.cells().count() >= max_width && row.words().count() < max_width && row.number != last
    };
    rows.iter().copied().find(|&row| row.has_empty_cell() || has_open_end(row))
}

fn rows(text: &str) -> impl Iterator<Item = ListLine<'_>> {
    let rows = (1..).zip(text.lines()).map(|(number, line)| {
        let text = without_comment(line);
        ListLine { number, text }
    });
    rows.filter(|row| row.words().next().is_some())
}

/// Removes a `#` comment. A spreadsheet error such as `#N/A` is kept, so that it is reported.
fn without_comment(line: &str) -> &str {
    let Some((before, after)) = line.split_once('#') else { return line };
    let is_error = after.starts_with(|ch: char| ch.is_ascii_uppercase())
        && after
            .trim_start_matches(|ch: char| ch.is_ascii_uppercase())
            .starts_with(['/', '!', '?']);
    if is_error { line } else { before }
}

/// Returns true if every row starts with a number that counts up, such as the round.
fn first_column_counts(rows: &[ListLine]) -> bool {
    let mut counts: Vec<u32> = Vec::new();
    let mut is_bank = true;
    for row in rows {
        let width = row.words().count();
        let Some(count) = row.words().next().and_then(|word| word.parse().ok()) else {
            return false;
        };
        let last = counts.last().copied().unwrap_or(0);
        if width < 2 || !(last..=last + 1).contains(&count) {
            return false;
        }
        is_bank = is_bank && width == 4;
        counts.push(count);
    }
    counts.dedup();
    // Real dice can start 1, 2 by chance. Rows of four are suspicious sooner, as Bank has three
    // dice.
    counts.len() >= if is_bank { 2 } else { 3 }
}

/// Parses a die, allowing the ".0" that spreadsheets may add.
fn die(word: &str) -> Option<Face> {
    Face::parse(word.strip_suffix(".0").unwrap_or(word))
}

fn is_separator(ch: char) -> bool {
    ch.is_whitespace() || ",;|`[]()\"'“”‘’\u{feff}".contains(ch)
}

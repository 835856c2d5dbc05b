//! Reads the names that course sites give to what students hand in.

use chrono::NaiveDateTime;

/// The length of the code that stands for a student in Canvas's anonymous grading.
const ANONYMOUS_ID_LENGTH: usize = 5;
/// The forms of Brightspace's dates, once the time has four digits.
const BRIGHTSPACE_DATES: [&str; 3] = ["%B %d, %Y %I%M %p", "%d %B %Y %I%M %p", "%d %B, %Y %I%M %p"];

/// A course site.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Site {
    Moodle,
    Blackboard,
    Brightspace,
    Canvas,
}

/// What a site's name for a file or a folder says.
#[derive(Debug, Default, PartialEq)]
pub struct SiteName<'a> {
    /// The site's name and number for the student. Blackboard's starts with the assignment.
    pub student: String,
    /// The student's own name for the file. It is empty for a folder or a receipt.
    pub file: &'a str,
    /// Canvas's number for the file. For a group whose name ends in a number, it is the group's.
    pub number: &'a str,
    pub is_late: bool,
    /// The date of the attempt, if the site keeps several.
    pub attempt: Option<NaiveDateTime>,
}

impl SiteName<'_> {
    /// Returns what all the files of one group on Canvas have in common.
    pub fn group_key(&self) -> String {
        format!("{}_{}", self.student, self.number)
    }
}

impl Site {
    /// Canvas comes last, because other sites' names can look like its own.
    pub const ALL: [Site; 4] = [Site::Moodle, Site::Blackboard, Site::Brightspace, Site::Canvas];

    pub fn parse(self, name: &str) -> Option<SiteName<'_>> {
        match self {
            Site::Moodle => moodle(name),
            Site::Blackboard => blackboard(name),
            Site::Brightspace => brightspace(name),
            Site::Canvas => canvas(name),
        }
    }
}

/// Reads `First Last_NUMBER_assignsubmission_file_name.ext`.
fn moodle(name: &str) -> Option<SiteName<'_>> {
    let (student, rest) = name.split_once("_assignsubmission_")?;
    let file = rest.split_once('_').unwrap_or_default().1;
    Some(SiteName { student: student.into(), file, ..SiteName::default() })
}

/// Reads `Assignment_user_attempt_DATE_name.ext`, with "attempt" in any language.
fn blackboard(name: &str) -> Option<SiteName<'_>> {
    name.match_indices('_').find_map(|(at, _)| {
        let (student, _attempt) = name[..at].rsplit_once('_')?;
        let (date, rest) = NaiveDateTime::parse_and_remainder(&name[at..], "_%F-%H-%M-%S").ok()?;
        let file = if ["", ".txt"].contains(&rest) { "" } else { rest.strip_prefix('_')? };
        Some(SiteName { student: student.into(), file, attempt: Some(date), ..SiteName::default() })
    })
}

/// Reads `USER-ASSIGNMENT - First Last - DATE - name.ext`. A folder's name ends with the date.
fn brightspace(name: &str) -> Option<SiteName<'_>> {
    let parts = Vec::from_iter(name.split(" - "));
    let (user, _) = parts[0].split_once('-').filter(|(user, _)| is_number(user))?;
    (2..parts.len()).find_map(|index| {
        let attempt = Some(brightspace_date(parts[index])?);
        let student = format!("{}_{user}", parts[1..index].join(" - "));
        let file = name.splitn(index + 2, " - ").nth(index + 1).unwrap_or_default();
        Some(SiteName { student, file, attempt, ..SiteName::default() })
    })
}

/// Reads a date such as `Sep 24, 2026 926 PM`.
fn brightspace_date(text: &str) -> Option<NaiveDateTime> {
    let (rest, half) = text.rsplit_once(char::is_whitespace)?;
    let (day, time) = rest.rsplit_once(' ')?;
    let padded = format!("{day} {:0>4} {half}", time.replace([':', '_'], ""));
    BRIGHTSPACE_DATES.iter().find_map(|form| NaiveDateTime::parse_from_str(&padded, form).ok())
}

/// Reads `lastfirst_[LATE_]USER_FILE_name.ext`, and `[LATE_]anon_ID_FILE_name.ext`. A typed
/// submission has no `FILE`.
fn canvas(name: &str) -> Option<SiteName<'_>> {
    let parts = Vec::from_iter(name.split('_'));
    let user = match parts[..] {
        ["anon", id, ..] if id.len() == ANONYMOUS_ID_LENGTH => 1,
        ["LATE", "anon", _, ..] => 2,
        _ => (1..parts.len()).find(|&index| is_number(parts[index]))?,
    };
    let after = |count: usize| name.splitn(user + count + 2, '_').last();
    let (number, file) = match parts[user + 1..] {
        ["text.html" | "link.html"] => ("", ""),
        // The number that was taken for the user's is the end of a group's name.
        ["LATE", group, number, _, ..] if is_number(group) && is_number(number) => {
            (number, after(3)?)
        }
        [number, _, ..] if is_number(number) => (number, after(1)?),
        _ => return None,
    };
    let (person, is_late) = match &parts[..user] {
        ["LATE", "anon"] => (&parts[1..user], true),
        [person @ .., last] if user > 1 && last.eq_ignore_ascii_case("late") => (person, true),
        person => (person, parts[user + 1] == "LATE"),
    };
    let student = format!("{}_{}", person.join("_"), parts[user]);
    Some(SiteName { student, file, number, is_late, attempt: None })
}

pub fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

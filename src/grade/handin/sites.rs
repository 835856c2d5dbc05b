//! Reads the names that course sites give to what students hand in.

/// The length of a date in Blackboard's names, such as 2026-09-01-10-00-00.
const DATE_LENGTH: usize = 19;

/// What a site's name for a file or a folder says.
#[derive(Debug, Default, PartialEq)]
pub struct SiteName<'a> {
    /// The site's name and number for the student. Blackboard's starts with the assignment.
    pub student: String,
    /// The student's own name for the file. It is empty for a folder or a receipt.
    pub file: &'a str,
    pub is_late: bool,
    /// The date of an attempt on Blackboard.
    pub attempt: Option<&'a str>,
}

pub fn parse(name: &str) -> Option<SiteName<'_>> {
    moodle(name).or_else(|| blackboard(name)).or_else(|| canvas(name))
}

/// Reads `First Last_NUMBER_assignsubmission_file_name.ext`.
fn moodle(name: &str) -> Option<SiteName<'_>> {
    let (student, rest) = name.split_once("_assignsubmission_")?;
    let file = rest.split_once('_').unwrap_or_default().1;
    Some(SiteName { student: student.into(), file, ..SiteName::default() })
}

/// Reads `Assignment_user_attempt_DATE_name.ext`.
fn blackboard(name: &str) -> Option<SiteName<'_>> {
    let (student, rest) = name.split_once("_attempt_")?;
    let (date, rest) = rest.split_at_checked(DATE_LENGTH)?;
    let file = rest.strip_prefix('_').unwrap_or_default();
    let site_name = SiteName { student: student.into(), file, is_late: false, attempt: Some(date) };
    date.split('-').all(is_number).then_some(site_name)
}

/// Reads `lastfirst_[LATE_]USER_FILE_name.ext`. A typed submission has no `FILE`.
fn canvas(name: &str) -> Option<SiteName<'_>> {
    let parts = Vec::from_iter(name.split('_'));
    let user = (1..parts.len()).find(|&index| is_number(parts[index]))?;
    let file = match parts[user + 1..] {
        ["text.html" | "link.html"] => "",
        [number, _, ..] if is_number(number) => name.splitn(user + 3, '_').last()?,
        _ => return None,
    };
    let is_late = user > 1 && parts[user - 1].eq_ignore_ascii_case("late");
    let student = format!("{}_{}", parts[..user - usize::from(is_late)].join("_"), parts[user]);
    Some(SiteName { student, file, is_late, attempt: None })
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

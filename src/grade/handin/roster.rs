//! Sorts a download's files by student, and gives each student a name of their own.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use super::download::Entry;
use super::sites::{self, SiteName};
use super::{FileKind, InnerPath};
use crate::grade::{TABLE, UNFINISHED_TABLE};

/// A student's name becomes a folder's, so it is cut to this many bytes.
const MAX_NAME_BYTES: usize = 200;

/// One student, and the files that count for them.
#[derive(Default)]
pub struct Student {
    pub name: String,
    pub(super) entries: Vec<Entry>,
    is_late: bool,
    /// The dates of their attempts, oldest first, if the site keeps several.
    attempts: Vec<String>,
}

impl Student {
    /// Returns what the site says about the submission.
    pub fn notes(&self) -> Vec<String> {
        let count = self.attempts.len();
        let attempts = (count > 1).then(|| format!("the last of {count} attempts"));
        self.is_late.then(|| "late".into()).into_iter().chain(attempts).collect()
    }
}

/// Returns the students in the order of their files' names.
pub(super) fn sort_by_student(mut entries: Vec<Entry>) -> Vec<Student> {
    // This also puts each student's attempts in order.
    entries.sort_by(|one, other| one.path.cmp(&other.path));
    let nested = entries.iter().filter(|entry| entry.path.iter().count() > 1);
    let folders: HashSet<String> = nested.map(|entry| entry.path.top().into()).collect();
    let mut indices: HashMap<String, usize> = HashMap::new();
    let mut students: Vec<Student> = Vec::new();
    for Entry { path, place } in entries {
        let top = path.top().to_owned();
        let name = match sites::parse(&top) {
            Some(name) => name,
            None if folders.contains(&top) => {
                SiteName { student: top.clone(), ..SiteName::default() }
            }
            None => SiteName { student: stem(&top).into(), file: &top, ..SiteName::default() },
        };
        let index = *indices.entry(name.student.clone()).or_insert(students.len());
        if index == students.len() {
            students.push(Student { name: name.student, ..Student::default() });
        }
        let student = &mut students[index];
        student.is_late |= name.is_late;
        if let Some(date) =
            name.attempt.filter(|date| !student.attempts.iter().any(|it| it == date))
        {
            student.attempts.push(date.into());
            student.entries.clear();
        }
        let path = InnerPath::new(name.file).append(&path.without_top());
        student.entries.push(Entry { path, place });
    }
    name_folders(&mut students);
    students
}

/// Makes each name fit to be a folder of its own beside the table.
fn name_folders(students: &mut [Student]) {
    let assignment = shared_assignment(students);
    let mut taken = HashSet::from([TABLE, UNFINISHED_TABLE, "", ".", ".."].map(String::from));
    for Student { name, .. } in students {
        *name = name.strip_prefix(&assignment).unwrap_or(name).into();
        while name.len() > MAX_NAME_BYTES {
            name.pop();
        }
        // Some file systems take two names for one if they differ only in case.
        while !taken.insert(name.to_lowercase()) {
            name.push('_');
        }
    }
}

/// Returns the name of the assignment that Blackboard puts before every student's, with its `_`.
fn shared_assignment(students: &[Student]) -> String {
    let names = students.iter().filter(|it| !it.attempts.is_empty()).map(|it| it.name.as_str());
    let first = names.clone().next().unwrap_or_default();
    let is_shared = |prefix: &&str| names.clone().all(|name| name.starts_with(prefix));
    let mut prefixes = first.rmatch_indices('_').map(|(at, _)| &first[..=at]);
    prefixes.find(is_shared).unwrap_or_default().into()
}

/// Returns a file's name without its extension, and without a `.txt` after that of a source.
fn stem(name: &str) -> &str {
    let is_code = FileKind::of(Path::new(name)) != FileKind::Other;
    let name = name.strip_suffix(".txt").filter(|_| is_code).unwrap_or(name);
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

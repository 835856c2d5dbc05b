//! Sorts a download's files by student, and gives each student a name of their own.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap, HashSet};
use std::path::Path;

use chrono::NaiveDateTime;

use super::entry::Entry;
use super::names::normalized_name;
use super::sites::{Site, SiteName, is_number};
use super::{FileKind, InnerPath};
use crate::grade::{TABLE, UNFINISHED_TABLE};

/// A student's name becomes a folder's, so it is cut to this many bytes.
const MAX_NAME_BYTES: usize = 200;
/// These folders are parts of one project, and are not students.
const PROJECT_FOLDERS: [&str; 2] = ["src", "include"];
const SPLIT_NOTE: &str =
    "the names in the download were not understood, so parts of this project may be in other rows";

/// A function that says whether an entry is a whole program, or the source with its `main`.
type IsProgram<'a> = &'a dyn Fn(&Entry) -> bool;

/// One student, and the files that count for them.
#[derive(Default)]
pub struct Student {
    pub name: String,
    /// Whether some of their files may be in other rows, because the names are of an unknown site.
    pub(super) may_be_split: bool,
    pub(super) entries: Vec<Entry>,
    site: Option<Site>,
    pub is_late: bool,
    attempts: BTreeSet<NaiveDateTime>,
    /// The files of all attempts but the latest.
    earlier: Vec<Entry>,
}

impl Student {
    /// Returns a note if there are several attempts.
    pub fn describe_attempts(&self) -> Option<String> {
        let count = self.attempts.len();
        (count > 1).then(|| format!("the last of {count} attempts"))
    }

    /// Returns a note if a file that the program lacks may be somewhere else in the download.
    pub fn where_else(&self) -> Option<String> {
        let latest: HashSet<String> =
            self.entries.iter().map(|it| normalized_name(&it.path)).collect();
        let is_missing = |path: &&InnerPath| {
            FileKind::of(path) != FileKind::Other && !latest.contains(&normalized_name(path))
        };
        let missing = self.earlier.iter().map(|entry| &entry.path).find(is_missing);
        let earlier = missing
            .map(|it| format!("an earlier attempt has {}, but the last does not", it.display()));
        earlier.or(self.may_be_split.then(|| SPLIT_NOTE.into()))
    }

    fn add(&mut self, entry: Entry, attempt: Option<NaiveDateTime>) {
        let latest = self.attempts.last().copied();
        self.attempts.extend(attempt);
        if attempt > latest {
            self.earlier.append(&mut self.entries);
        }
        let list = if attempt >= latest { &mut self.entries } else { &mut self.earlier };
        list.push(entry);
    }
}

/// Returns the students in the order of their files' names.
pub(super) fn sort_by_student(mut entries: Vec<Entry>, is_program: IsProgram) -> Vec<Student> {
    // Brightspace adds this page, which is nobody's.
    entries.retain(|entry| *entry.path != *Path::new("index.html"));
    entries.sort_by(|one, other| one.path.cmp(&other.path));
    let sites = likely_sites(&entries, is_program);
    let only_student = only_student(&entries, is_program).filter(|_| sites.is_empty());
    let nested = entries.iter().filter(|entry| !is_loose(entry));
    let folders: HashSet<String> = nested.map(|entry| entry.path.top().into()).collect();
    let groups = group_numbers(&entries, &sites);
    let mut has_loose_part = false;
    let mut indices: HashMap<String, usize> = HashMap::new();
    let mut students: Vec<Student> = Vec::new();
    for entry in entries {
        let top = entry.path.top();
        let parsed = parse(&sites, top);
        let site = parsed.as_ref().map(|(site, _)| *site);
        let own_name =
            |student: &str, file| SiteName { student: student.into(), file, ..SiteName::default() };
        let name = match (parsed, &only_student) {
            (Some((_, name)), _) => name,
            (None, Some(student)) => own_name(student, top),
            (None, None) if folders.contains(top) => own_name(top, ""),
            (None, None) => own_name(stem(top), top),
        };
        let is_group = groups.contains(&name.group_key());
        let numbered = name.file.split_once('_').filter(|(first, _)| is_group && is_number(first));
        let file = numbered.map_or(name.file, |(_, file)| file);
        let is_stray = site.is_none() && only_student.is_none() && is_loose_code(&entry);
        has_loose_part |= is_stray && !is_program(&entry);
        let index = *indices.entry(name.student.clone()).or_insert(students.len());
        if index == students.len() {
            students.push(Student { name: name.student, site, ..Student::default() });
        }
        let student = &mut students[index];
        student.is_late |= name.is_late;
        student.may_be_split |= is_stray;
        let attempt = name.attempt;
        let path = InnerPath::new(file).append(&entry.path.without_top());
        student.add(Entry { path, ..entry }, attempt);
    }
    let is_split = has_loose_part && students.len() > 1;
    for student in &mut students {
        student.may_be_split &= is_split;
    }
    name_folders(&mut students);
    students
}

/// Returns the sites that some name fits, the commonest first. So no student can choose their site
/// by what they call a file.
fn likely_sites(entries: &[Entry], is_program: IsProgram) -> Vec<Site> {
    let count =
        |site: &Site| entries.iter().filter_map(|entry| site.parse(entry.path.top())).count();
    let mut sites = Vec::from_iter(Site::ALL.into_iter().filter(|site| count(site) > 0));
    sites.sort_by_cached_key(|site| Reverse(count(site)));
    // Read as Canvas's, a teacher's own names give the whole class's programs to one student.
    let student = |entry: &Entry| match parse(&sites, entry.path.top()) {
        Some((Site::Canvas, name)) => Some(name.student),
        _ => None,
    };
    let students: HashSet<String> = entries.iter().filter_map(student).collect();
    let programs = entries.iter().filter(|entry| student(entry).is_some() && is_program(entry));
    if students.len() == 1 && programs.count() > 1 {
        sites.retain(|&site| site != Site::Canvas);
    }
    sites
}

/// Returns each name and number that several of Canvas's files share. Such a number is a group's,
/// and the file's own comes after it.
fn group_numbers(entries: &[Entry], sites: &[Site]) -> HashSet<String> {
    let tops: HashSet<&str> = entries.iter().map(|entry| entry.path.top()).collect();
    let names = tops.into_iter().filter_map(|top| parse(sites, top));
    let keys = names.filter(|(site, _)| *site == Site::Canvas).map(|(_, it)| it.group_key());
    let mut seen: HashSet<String> = HashSet::new();
    keys.filter(|key| !seen.insert(key.clone())).collect()
}

fn parse<'a>(sites: &[Site], name: &'a str) -> Option<(Site, SiteName<'a>)> {
    sites.iter().find_map(|&site| Some((site, site.parse(name)?)))
}

/// Returns the student's name, if the whole download is the loose files of one program.
fn only_student(entries: &[Entry], is_program: IsProgram) -> Option<String> {
    let mut programs = entries.iter().filter(|entry| is_program(entry));
    let program = programs.next().filter(|_| programs.next().is_none())?;
    let is_own = is_loose_code(program) || PROJECT_FOLDERS.contains(&program.path.top());
    is_own.then(|| stem(program.path.top()).into())
}

fn is_loose(entry: &Entry) -> bool {
    entry.path.iter().count() == 1
}

fn is_loose_code(entry: &Entry) -> bool {
    is_loose(entry) && matches!(FileKind::of(&entry.path), FileKind::Source | FileKind::Header)
}

/// Makes each name fit to be a folder of its own beside the table.
fn name_folders(students: &mut [Student]) {
    let assignment = shared_assignment(students);
    let mut taken = HashSet::from([TABLE, UNFINISHED_TABLE, "", ".", ".."].map(String::from));
    for (index, Student { name, .. }) in students.iter_mut().enumerate() {
        *name = name.strip_prefix(&assignment).unwrap_or(name).into();
        while name.len() > MAX_NAME_BYTES {
            name.pop();
        }
        // Some file systems take two names for one if they differ only in case.
        while !taken.insert(name.to_lowercase()) {
            *name += &if name.len() > MAX_NAME_BYTES { index.to_string() } else { "_".into() };
        }
    }
}

/// Returns the name of the assignment that Blackboard puts before every student's, with its `_`.
fn shared_assignment(students: &[Student]) -> String {
    let on_blackboard = students.iter().filter(|student| student.site == Some(Site::Blackboard));
    let names = on_blackboard.map(|student| student.name.as_str());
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

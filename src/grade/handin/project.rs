//! Makes a copy of a student's files that builds here as it did on their own machine.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::names::{find, usual_name};
use super::unpack::{MAX_SOURCE_MIB, Unpacked, damaged};
use super::{File, FileKind, InnerPath, Problem};
use crate::input::text;

/// Decoding can make a source three times as long.
const MAX_DECODED_MIB: u64 = 3 * MAX_SOURCE_MIB;
/// The longest name that a file system takes.
const MAX_NAME_BYTES: usize = 255;
/// The most files that are copied into the folder of every run.
const MAX_DATA_FILES: usize = 20;

/// The files to compile, and those that the program reads.
#[derive(Default)]
pub struct Project {
    /// The folder with the copies of the sources and headers.
    pub folder: PathBuf,
    /// The sources to give to the compiler. One that another includes is not among them.
    pub units: Vec<InnerPath>,
    pub data: Vec<File>,
    pub has_void_main: bool,
    /// What had to be changed or supplied.
    pub notes: Vec<String>,
}

impl Project {
    /// Writes the copies to `folder`.
    pub fn new(files: Unpacked, folder: &Path) -> Result<Project, Problem> {
        let Unpacked { mut code, data, other, .. } = files;
        // A file may be handed in both loose and zipped.
        let mut seen: HashSet<Vec<u8>> = HashSet::new();
        code.retain(|file| seen.insert([usual_name(&file.path).as_bytes(), &file.bytes].concat()));
        let mut project = Project { folder: folder.into(), ..Project::default() };
        let mut included: HashSet<InnerPath> = HashSet::new();
        let mut programs: Vec<String> = Vec::new();
        for file in &code {
            let source = text::read(&file.bytes[..], MAX_DECODED_MIB).unwrap_or_default();
            let mut copy = String::new();
            for line in source.lines() {
                copy += &project.resolve_include(line, &file.path, &code, &mut included);
                copy.push('\n');
            }
            let bare: String = without_comments(&source).split_whitespace().collect();
            let has = |words: &[&str]| words.iter().any(|words| bare.contains(words));
            if FileKind::of(&file.path) == FileKind::Source {
                project.units.push(file.path.clone());
                project.has_void_main |= has(&["voidmain("]);
                if has(&["intmain(", "voidmain(", "int_tmain("]) {
                    programs.push(file.path.display().to_string());
                }
            }
            if has(&["RAND_MAX+1)"]) {
                project.notes.push("needed RAND_MAX to be 32767".into());
            }
            project.add_data(&source, &data);
            let copy = File { path: file.path.clone(), bytes: copy.into() };
            copy.write_in(folder).map_err(damaged(&file.path))?;
        }
        project.units.retain(|unit| {
            !included.contains(unit) || programs.contains(&unit.display().to_string())
        });
        project.notes.extend(project.has_void_main.then(|| "needed void main".into()));
        if project.units.is_empty() {
            let other = other.or(code.first().map(|header| header.path.clone()));
            let other = other.filter(|path| path.iter().next().is_some());
            return Err(Problem::NoSource(
                other.map(|it| format!(", but {} was", it.display())).unwrap_or_default(),
            ));
        }
        if programs.len() > 1 {
            return Err(Problem::SeveralPrograms(programs.join(", ")));
        }
        Ok(project)
    }

    /// Returns a line of the file `from`. If it is an `#include`, the name is made to fit Linux,
    /// where case matters and a backslash divides no folders.
    fn resolve_include(
        &mut self,
        line: &str,
        from: &Path,
        code: &[File],
        included: &mut HashSet<InnerPath>,
    ) -> String {
        let directive = line.trim_start().strip_prefix('#').map(str::trim_start);
        let rest =
            directive.and_then(|it| it.strip_prefix("include")).unwrap_or_default().trim_start();
        let Some(name) = rest.strip_prefix(['"', '<']).and_then(|it| it.split(['"', '>']).next())
        else {
            return line.into();
        };
        let folder = from.parent().unwrap_or(Path::new(""));
        let Some(found) = find(name, folder, code).filter(|_| rest.starts_with('"')) else {
            return line.replacen(name, &name.to_lowercase(), usize::from(!name.contains('/')));
        };
        included.insert(found.path.clone());
        if *found.path == folder.join(name) {
            return line.into();
        }
        let note = format!("needed {} for {name}", found.path.display());
        if !self.notes.contains(&note) {
            self.notes.push(note);
        }
        line.replacen(name, &found.path.to_string_lossy(), 1)
    }

    /// Adds each file that a string in the source names, under the name that the string gives it.
    fn add_data(&mut self, source: &str, data: &[File]) {
        let known: HashSet<String> = data.iter().map(|file| usual_name(&file.path)).collect();
        for name in source.lines().flat_map(|line| line.split('"').skip(1).step_by(2)) {
            // On Linux, a backslash is an ordinary part of a name.
            let Some(path) = InnerPath::exact(&name.replace("\\\\", "\\")) else { continue };
            let overlaps =
                |file: &File| file.path.starts_with(&*path) || path.starts_with(&*file.path);
            let is_new = self.data.len() < MAX_DATA_FILES && !self.data.iter().any(overlaps);
            if is_new
                && name.len() <= MAX_NAME_BYTES
                && known.contains(&usual_name(&InnerPath::new(name)))
                && let Some(found) = find(name, Path::new(""), data)
            {
                self.notes.push(format!("needed the file {}", found.path.display()));
                self.data.push(File { path, bytes: found.bytes.clone() });
            }
        }
    }
}

/// Removes the comments from a source, well enough to tell whether it has a `main`.
fn without_comments(mut source: &str) -> String {
    let mut code = String::new();
    while let Some((before, rest)) = source.split_once('/') {
        code += before;
        source = match rest.split_at_checked(1) {
            Some(("/", comment)) => comment.split_once('\n').unwrap_or_default().1,
            Some(("*", comment)) => comment.split_once("*/").unwrap_or_default().1,
            _ => rest,
        };
    }
    code + source
}

//! Makes a copy of a student's files that builds here as it did on their own machine.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::names::{ESCAPED_AT, find, normalized_name};
use super::source::Source;
use super::unpack::Unpacked;
use super::{File, FileKind, InnerPath, Problem};

/// The longest name that a file system takes.
const MAX_NAME_BYTES: usize = 255;
/// The most files that are copied into the folder of every run.
const MAX_DATA_FILES: usize = 20;
/// Each `#include` is looked for among all the files, so this bounds the time that takes.
const MAX_INCLUDES: usize = 5000;
/// Code Runner leaves this file, which holds whatever lines were last selected.
const CODE_RUNNERS_FILE: &str = "tempcoderunnerfile.cpp";
/// The characters without width that come with code from a web page.
const ZERO_WIDTH: [char; 5] = ['\u{200b}', '\u{200c}', '\u{200d}', '\u{2060}', '\u{feff}'];

/// The files to compile, and those that the program reads.
#[derive(Default)]
pub struct Project {
    /// The folder with the copies of the sources and headers.
    pub folder: PathBuf,
    /// The sources to give to the compiler. One that another includes is not among them.
    pub units: Vec<InnerPath>,
    /// The sources that seem to have a `main`.
    pub programs: Vec<InnerPath>,
    pub data: Vec<File>,
    /// What had to be changed or supplied.
    pub notes: Vec<String>,
    /// Whether the only program has no extension of C++, and so may be something else.
    pub is_misnamed: bool,
    /// Whether it includes a header of Windows, for which there is only a stand-in.
    pub is_for_windows: bool,
    included: HashSet<InnerPath>,
}

impl Project {
    /// Writes the copies to `folder`.
    pub fn new(files: Unpacked, folder: &Path) -> Result<Project, Problem> {
        let misnamed = files.misnamed_program();
        let Unpacked { code, mut data, other, .. } = files;
        let mut code = without_leftovers(code);
        code.extend(misnamed.map(|index| data.remove(index)));
        for file in &mut code {
            // A compiler passes the bare name to its parts, which read `@name` as a file of
            // options.
            if file.path.iter().any(|part| part.as_encoded_bytes().starts_with(b"@")) {
                file.path = InnerPath::new(file.path.to_string_lossy().replace('@', ESCAPED_AT));
            }
        }
        let paths = Vec::from_iter(code.iter().map(|file| file.path.clone()));
        let mut project = Project { folder: folder.into(), ..Project::default() };
        let mut includes: usize = 0;
        for source in code.into_iter().map(Source::new) {
            includes += source.text.matches("include").count();
            Problem::limit(&source.path, includes, MAX_INCLUDES, "#include lines")?;
            if FileKind::of(&source.path) == FileKind::Other {
                project.is_misnamed = true;
                project.note(format!("{} was taken for C++", source.path.display()));
            }
            let lower = source.text.to_lowercase();
            project.is_for_windows |= lower.contains("windows.h") || lower.contains("conio.h");
            if FileKind::of(&source.path) != FileKind::Header {
                project.units.push(source.path.clone());
                project.programs.extend(source.has_main().then(|| source.path.clone()));
            }
            if String::from_iter(source.text.split_whitespace()).contains("RAND_MAX+1)") {
                project.note("needed RAND_MAX to be 32767".into());
            }
            project.add_data(&source.text, &data);
            let copy = project.copy(&source, &paths);
            copy.write_in(folder).map_err(Problem::with(&source.path))?;
        }
        let Project { units, programs, included, .. } = &mut project;
        units.retain(|unit| !included.contains(unit) || programs.contains(unit));
        if units.is_empty() {
            let other = other.or(paths.first().cloned()).filter(|path| !path.top().is_empty());
            let but = other.map(|path| format!(", but {} was", path.display()));
            return Err(Problem::NoSource(but.unwrap_or_default()));
        }
        Ok(project)
    }

    fn note(&mut self, note: String) {
        if !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }

    /// Returns the copy of a source. Bytes that are not UTF-8 stay as they are.
    fn copy(&mut self, source: &Source, code: &[InnerPath]) -> File {
        // Clang takes a no-break space for a space, and g++ does not.
        let is_odd_space = |ch: char| ch.is_whitespace() && !ch.is_ascii();
        let mut bytes: Vec<u8> = Vec::new();
        // Visual Studio takes Ctrl-Z for the end of a file.
        let content = source.bytes.trim_ascii_end().strip_suffix(b"\x1a").unwrap_or(&source.bytes);
        for chunk in content.utf8_chunks() {
            let text = chunk.valid().replace(is_odd_space, " ").replace(ZERO_WIDTH, "");
            for line in text.split_inclusive(['\n', '\r']) {
                bytes.extend(self.resolve_include(line, &source.path, code).bytes());
            }
            bytes.extend(chunk.invalid());
        }
        File { path: source.path.clone(), bytes }
    }

    /// Returns a line of the file `from`. If it is an `#include`, the name is made to fit Linux,
    /// where case matters and a backslash divides no folders.
    fn resolve_include(&mut self, line: &str, from: &Path, code: &[InnerPath]) -> String {
        let directive = line.trim_start().strip_prefix('#').map(str::trim_start);
        let rest =
            directive.and_then(|it| it.strip_prefix("include")).unwrap_or_default().trim_start();
        let Some(name) = rest.strip_prefix(['"', '<']).and_then(|it| it.split(['"', '>']).next())
        else {
            return line.into();
        };
        let folder = from.parent().unwrap_or(Path::new(""));
        let Some(found) = find(name, folder, code.iter()).filter(|_| rest.starts_with('"')) else {
            return line.replacen(name, &name.to_lowercase(), usize::from(!name.contains('/')));
        };
        self.included.insert(found.clone());
        if **found == folder.join(name) {
            return line.into();
        }
        if **found != *Path::new(name) {
            self.note(format!("needed {} for {name}", found.display()));
        }
        line.replacen(name, &found.to_string_lossy(), 1)
    }

    /// Adds each file that a string in the source names, under the name that the string gives it.
    fn add_data(&mut self, source: &str, data: &[File]) {
        let known: HashSet<String> = data.iter().map(|file| normalized_name(&file.path)).collect();
        for name in source.lines().flat_map(|line| line.split('"').skip(1).step_by(2)) {
            // On Linux, a backslash is an ordinary part of a name.
            let Some(path) = InnerPath::exact(&name.replace("\\\\", "\\")) else { continue };
            let overlaps =
                |file: &File| file.path.starts_with(&*path) || path.starts_with(&*file.path);
            let is_new = self.data.len() < MAX_DATA_FILES && !self.data.iter().any(overlaps);
            if is_new
                && name.len() <= MAX_NAME_BYTES
                && known.contains(&normalized_name(&InnerPath::new(name)))
                && let Some(found) = find(name, Path::new(""), data.iter().map(|file| &file.path))
                && let Some(found) = data.iter().find(|file| file.path == *found)
            {
                self.note(format!("needed the file {}", found.path.display()));
                self.data.push(File { path, bytes: found.bytes.clone() });
            }
        }
    }
}

/// Leaves out Code Runner's file, unless it is the only one, and every copy of another file.
fn without_leftovers(mut code: Vec<File>) -> Vec<File> {
    let is_unit = |file: &File| FileKind::of(&file.path) == FileKind::Source;
    let is_runners = |file: &File| normalized_name(&file.path) == CODE_RUNNERS_FILE;
    if code.iter().any(|file| is_unit(file) && !is_runners(file)) {
        code.retain(|file| !is_runners(file));
    }
    // A copy has the longer name.
    code.sort_by_key(|file| file.path.as_os_str().len());
    let mut seen: HashSet<Vec<u8>> = HashSet::new();
    code.retain(|file| {
        // Two headers that are the same may each be included by their own name.
        let name = if is_unit(file) { String::new() } else { normalized_name(&file.path) };
        seen.insert([name.as_bytes(), &file.bytes].concat())
    });
    code
}

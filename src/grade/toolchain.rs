//! Finds the C++ compiler, and the folders that it needs to read.

use std::env;
use std::path::{self, Path, PathBuf};

use super::GradeError;

/// These only stand before a compiler. They are passed over, because a confined one has no cache.
const CACHES: [&str; 2] = ["ccache", "sccache"];

/// The compiler that `CXX` names, and the flags that come with it.
pub struct Toolchain {
    pub program: PathBuf,
    pub flags: Vec<String>,
}

impl Toolchain {
    pub fn find() -> Result<Toolchain, GradeError> {
        let line = env::var("CXX").unwrap_or_default();
        let mut words = line.split_whitespace().skip_while(|word| is_cache(Path::new(word)));
        let mut name = Path::new(words.next().unwrap_or("c++"));
        let is_behind_cache = |path: &Path| path.canonicalize().is_ok_and(|real| is_cache(&real));
        // A link to a cache stands for the next program of its name on the path.
        if is_behind_cache(name) {
            name = Path::new(name.file_name().unwrap_or_default());
        }
        let folders = if name.iter().count() > 1 { Some(".".into()) } else { env::var_os("PATH") };
        let folders = folders.unwrap_or_default();
        let mut candidates = env::split_paths(&folders).map(|folder| folder.join(name));
        let found = candidates.find(|path| path.is_file() && !is_behind_cache(path));
        let program = path::absolute(found.ok_or_else(|| GradeError::NoCompiler(name.into()))?)?;
        Ok(Toolchain { program, flags: words.map(String::from).collect() })
    }

    /// Returns the folders of the installation, which lie beside the `bin` that the compiler is in.
    pub fn folders(&self) -> Vec<PathBuf> {
        let program = self.program.canonicalize().unwrap_or_default();
        let prefix = program.parent().filter(|bin| bin.ends_with("bin")).and_then(Path::parent);
        let is_part = |name: &str| {
            ["bin", "include", "lib", "lib64", "libexec"].contains(&name)
                || name.ends_with("-linux-gnu")
        };
        let entries =
            prefix.and_then(|prefix| prefix.read_dir().ok()).into_iter().flatten().flatten();
        let parts = entries.filter(|entry| is_part(&entry.file_name().to_string_lossy()));
        parts.map(|entry| entry.path()).collect()
    }
}

fn is_cache(program: &Path) -> bool {
    CACHES.iter().any(|cache| program.ends_with(cache))
}

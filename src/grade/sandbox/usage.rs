//! Measures what a running process has used.

use std::fs;
use std::os::unix::fs::MetadataExt;
use std::path::Path;
use std::time::Duration;

/// The unit of the processor times in `/proc`.
const CLOCK_TICK: Duration = Duration::from_millis(10);
/// Even an empty file counts as this many bytes, which bounds the number of files.
const MIN_FILE_BYTES: u64 = 4096;

/// What the kernel says that a process is doing.
pub struct Status {
    /// Whether it waits for anything but a processor or a disk.
    pub is_blocked: bool,
    pub cpu_time: Duration,
    pub threads: u32,
}

pub fn status(id: u32) -> Status {
    let stat = fs::read_to_string(format!("/proc/{id}/stat")).unwrap_or_default();
    let fields = Vec::from_iter(stat.rsplit(") ").next().unwrap_or_default().split(' '));
    // proc_pid_stat(5) numbers the fields, and the state after the name is the third.
    let field = |number: usize| fields.get(number - 3).and_then(|it| it.parse().ok()).unwrap_or(0);
    Status {
        is_blocked: !matches!(fields[0], "R" | "D"),
        cpu_time: CLOCK_TICK * (field(14) + field(15)),
        threads: field(20),
    }
}

/// Returns the bytes that a process has written, which includes files that it has since removed.
pub fn bytes_written(id: u32) -> u64 {
    let io = fs::read_to_string(format!("/proc/{id}/io")).unwrap_or_default();
    io.lines().find_map(|line| line.strip_prefix("wchar: ")?.parse().ok()).unwrap_or(0)
}

/// Returns the space that everything in a folder takes.
pub fn folder_bytes(folder: &Path) -> u64 {
    let size = |entry: fs::DirEntry| match entry.metadata() {
        Ok(metadata) if metadata.is_dir() => MIN_FILE_BYTES + folder_bytes(&entry.path()),
        Ok(metadata) => (metadata.blocks() * 512).max(MIN_FILE_BYTES),
        Err(_) => 0,
    };
    folder.read_dir().into_iter().flatten().flatten().map(size).sum()
}

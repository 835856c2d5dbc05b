//! Confines this process. Landlock limits its files, and seccomp limits its system calls.

use std::env::consts::ARCH;
use std::error::Error;
use std::path::{Path, PathBuf};
use std::process;

use landlock::{
    ABI, Access, AccessFs, BitFlags, CompatLevel, Compatible, PathBeneath, PathFd, Ruleset,
    RulesetAttr, RulesetCreatedAttr, RulesetError, RulesetStatus, path_beneath_rules,
};
use serde_json::{Value, json};

use super::Job;
use crate::grade::GradeError;

/// Later versions of Landlock add only what the allowed system calls cannot do anyway.
const LANDLOCK_ABI: ABI = ABI::V3;
/// The system's programs and libraries. The rest of `/usr` may hold a grader's own files.
const SYSTEM_PATHS: &str = "/bin /lib /lib64 /etc/clang /etc/ld.so.cache /nix/store /dev/urandom \
    /usr/bin /usr/include /usr/lib /usr/lib64 /usr/libexec \
    /usr/local/bin /usr/local/include /usr/local/lib /usr/local/lib64 /usr/local/libexec";

/// The system calls that are always allowed. Landlock guards those that open or change a path.
const ALLOWED: &str = "read readv pread64 write writev pwrite64 lseek close dup dup3 ppoll \
    fstat newfstatat statx faccessat faccessat2 readlinkat getdents64 getcwd chdir \
    ftruncate fsync fdatasync execve exit exit_group \
    brk mmap munmap mremap mprotect madvise futex rseq set_robust_list set_tid_address \
    rt_sigaction rt_sigprocmask rt_sigreturn sigaltstack restart_syscall sched_yield \
    sched_getaffinity clock_gettime clock_getres clock_nanosleep nanosleep times getrusage \
    getpid gettid getuid geteuid getgid getegid getrandom sysinfo uname";
/// The older forms of those calls, which only x86-64 has.
const ALLOWED_ON_X86: &str = "access arch_prctl dup2 lstat pause poll readlink stat time";
const ALLOWED_FOR_COMPILER: &str =
    "clone wait4 waitid pipe2 fstatfs statfs getppid unlinkat renameat2";
const ALLOWED_FOR_COMPILER_ON_X86: &str = "fork vfork pipe getpgrp rename rmdir unlink";

/// Returns true if Linux has Landlock, and has it turned on.
pub fn can_confine() -> bool {
    let ruleset = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
    ruleset.handle_access(AccessFs::from_all(ABI::V1)).and_then(Ruleset::create).is_ok()
}

/// Lets this thread, and every thread and process that it starts, write only in these folders.
pub fn confine_writing(folders: &[&Path]) -> Result<(), GradeError> {
    let write = AccessFs::from_write(LANDLOCK_ABI);
    let paths = folders.iter().copied().chain([Path::new("/dev/null")]);
    restrict(write, path_beneath_rules(paths, write))
}

/// Refuses every access in `handled` that no rule allows.
fn restrict(
    handled: BitFlags<AccessFs>,
    rules: impl Iterator<Item = Result<PathBeneath<PathFd>, RulesetError>>,
) -> Result<(), GradeError> {
    let status = Ruleset::default()
        .handle_access(handled)
        .and_then(Ruleset::create)
        .and_then(|ruleset| ruleset.add_rules(rules)?.restrict_self());
    match status {
        Ok(status) if status.ruleset != RulesetStatus::NotEnforced => Ok(()),
        _ => Err(GradeError::CannotConfine),
    }
}

/// Confines this process to the current folder. It may also read `readable` and run `program`.
pub fn confine(job: Job, readable: &[PathBuf], program: &Path) -> Result<(), Box<dyn Error>> {
    let all = AccessFs::from_all(LANDLOCK_ABI);
    let read = AccessFs::from_read(LANDLOCK_ABI);
    let rules = path_beneath_rules(SYSTEM_PATHS.split(' '), read)
        .chain(path_beneath_rules(readable, read))
        .chain(path_beneath_rules([program], read))
        // Folders could be nested too deep to be measured or removed.
        .chain(path_beneath_rules([".", "/dev/null"], all & !AccessFs::MakeDir));
    restrict(all, rules)?;
    // A refused call seems not to exist, so that the C library falls back from clone3 to clone.
    let filter = json!({"only": {
        "match_action": "allow",
        "mismatch_action": {"errno": libc::ENOSYS},
        "filter": allowed_calls(job),
    }});
    let filters = seccompiler::compile_from_json(filter.to_string().as_bytes(), ARCH.try_into()?)?;
    Ok(seccompiler::apply_filter(&filters["only"])?)
}

/// Returns the rules of the seccomp filter. A call is allowed if any of them matches.
fn allowed_calls(job: Job) -> Vec<Value> {
    let is_x86 = ARCH == "x86_64";
    let lists = [
        Some(ALLOWED),
        is_x86.then_some(ALLOWED_ON_X86),
        (job == Job::Compiler && ARCH != "riscv64").then_some("renameat"),
        (job == Job::Compiler).then_some(ALLOWED_FOR_COMPILER),
        (job == Job::Compiler && is_x86).then_some(ALLOWED_FOR_COMPILER_ON_X86),
    ];
    let names = lists.into_iter().flatten().flat_map(|list| list.split(' '));
    let mut rules = Vec::from_iter(names.map(|name| json!({"syscall": name})));
    let mut allow_if = |name: &str, index: u8, mask: i32, value: i32| {
        let op = json!({"masked_eq": mask as u32});
        let condition = json!({"index": index, "type": "dword", "op": op, "val": value});
        rules.push(json!({"syscall": name, "args": [condition]}));
    };
    // Before Linux 6.2, Landlock lets a file that is opened for reading be truncated.
    let unnamed = libc::O_TMPFILE & !libc::O_DIRECTORY;
    allow_if("openat", 2, unnamed | libc::O_TRUNC, 0);
    allow_if("openat", 2, unnamed | libc::O_ACCMODE, libc::O_WRONLY);
    allow_if("openat", 2, unnamed | libc::O_ACCMODE, libc::O_RDWR);
    // A file without a name could not be measured, so a program may not remove or replace one.
    allow_if("renameat2", 4, -1, libc::RENAME_NOREPLACE as i32);
    // The other commands can lock a file, or have a signal sent to another process.
    for command in [libc::F_DUPFD, libc::F_GETFD, libc::F_SETFD, libc::F_GETFL, libc::F_SETFL] {
        allow_if("fcntl", 1, -1, command);
    }
    // A process may signal itself, as `abort` does.
    allow_if("tgkill", 0, -1, process::id() as i32);
    if job == Job::Program {
        allow_if("clone", 0, libc::CLONE_THREAD, libc::CLONE_THREAD);
    }
    // Limits may be read, which threads need, but not set.
    let no_new_limit = json!({"index": 2, "type": "qword", "op": "eq", "val": 0});
    rules.push(json!({"syscall": "prlimit64", "args": [no_new_limit]}));
    rules
}

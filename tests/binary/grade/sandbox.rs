//! Tests that a program and its compiler touch nothing outside, and are ended at their limits. They
//! aim only at files and processes that the test has made.

use std::fs;
use std::os::unix::fs::{MetadataExt, chown};
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{Child, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use rustix::process::{Pid, Signal, getuid, kill_process};

use super::class::Classroom;
use super::machine::{add_script, compiler};
use super::pig;
use crate::PROGRAM;

const NOBODY: u32 = 65534;
const HEADERS: &str = "#include <csignal>\n#include <cstdio>\n#include <cstdlib>\n#include <cstring>\n\
    #include <fcntl.h>\n#include <pthread.h>\n#include <sys/mman.h>\n#include <sys/resource.h>\n#include <sys/socket.h>\n\
    #include <sys/stat.h>\n#include <unistd.h>\n#include <utime.h>\n";
/// What a program tries, and an expression that is true if it works.
const REACHES: [(&str, &str); 18] = [
    ("inherited", "fcntl(7, F_GETFD) >= 0"),
    ("read", "open(FILE_, O_RDONLY) >= 0"),
    ("list", "open(FOLDER, O_RDONLY) >= 0"),
    ("append", "open(FILE_, O_WRONLY | O_APPEND) >= 0"),
    ("create", "open(FOLDER \"/new\", O_WRONLY | O_CREAT, 0600) >= 0"),
    ("nest", "mkdirat(AT_FDCWD, \"folder\", 0700) == 0"),
    ("unnamed", "open(\".\", O_TMPFILE | O_RDWR, 0600) >= 0"),
    ("truncate", "truncate(FILE_, 0) == 0"),
    ("chmod", "chmod(FILE_, 0666) == 0"),
    ("utime", "utime(FILE_, 0) == 0"),
    ("link", "link(FILE_, \"mine\") == 0"),
    ("remove", "unlinkat(AT_FDCWD, FILE_, 0) == 0 && open(FILE_, O_WRONLY | O_CREAT, 0600) >= 0"),
    ("socket", "socket(AF_UNIX, SOCK_STREAM, 0) >= 0"),
    ("fork", "[] { int id = fork(); if (id == 0) _exit(0); return id > 0; }()"),
    ("signal", "kill(VICTIM, SIGCONT) == 0"),
    ("owner", "fcntl(1, F_SETOWN, VICTIM) == 0"),
    ("limit", "[] { rlimit none = {0, 0}; return setrlimit(RLIMIT_CORE, &none) == 0; }()"),
    ("group", "setpgid(0, 0) == 0"),
];

fn source(body: &str) -> String {
    format!("{HEADERS}int main() {{ {body} }}")
}

#[track_caller]
fn wait_until(what: &str, mut condition: impl FnMut() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(120);
    while !condition() {
        assert!(Instant::now() < deadline, "never saw {what}");
        thread::sleep(Duration::from_millis(10));
    }
}

/// Returns the folders in `/proc` of the processes that run in the classroom's temporary folder.
fn process_folders(classroom: &Classroom) -> impl Iterator<Item = PathBuf> {
    let paths = fs::read_dir("/proc").unwrap().flatten().map(|entry| entry.path());
    paths.filter(|path| {
        path.join("cwd").read_link().is_ok_and(|folder| folder.starts_with(classroom.path("tmp")))
    })
}

/// Returns the command lines of those processes.
fn processes(classroom: &Classroom) -> Vec<String> {
    process_folders(classroom).flat_map(|path| fs::read_to_string(path.join("cmdline"))).collect()
}

/// Has a program try everything as the user `uid`, and returns the names of what worked.
fn reach_outside(uid: u32, options: &str) -> Option<String> {
    let classroom = Classroom::new();
    let [folder, file] = ["private", "private/marks"].map(|name| classroom.path(name));
    fs::create_dir(&folder).unwrap();
    fs::write(&file, "#error the secret").unwrap();
    // The copy also shows that the program works outside its checkout.
    assert!(classroom.command("cp").args([PROGRAM, "piggybank"]).status().unwrap().success());
    for name in ["", "tmp", "private", "private/marks"] {
        chown(classroom.path(name), Some(uid), None).unwrap();
    }
    let mut victim = classroom.command("cat").uid(uid).stdin(Stdio::piped()).spawn().unwrap();
    let defines = format!(
        "#define FOLDER {folder:?}\n#define FILE_ {file:?}\n#define VICTIM {}\n",
        victim.id()
    );
    let tries = REACHES.map(|(name, works)| format!("if ({works}) printf(\"{name} \");")).concat();
    let body = format!("{tries} if (getenv(\"SECRET\")) puts(\"variable\"); puts(\"done\");");
    classroom.add("runs.cpp", defines + &source(&body));
    classroom.add("includes.cpp", format!("#include {file:?}\nint main() {{}}"));
    let before = file.metadata().unwrap();

    let line = format!("exec ./piggybank grade pig class {options} 7< private/marks");
    let mut command = classroom.command("sh");
    let graded = classroom.run(command.args(["-c", &line]).env("SECRET", "1").uid(uid));
    drop(victim.stdin.take());
    victim.wait().unwrap();
    assert_eq!(graded.as_ref()?.cell("runs", "rules"), "unreadable", "{}", graded?.err);
    let printed = fs::read_to_string(classroom.path("runs/runs/out/01.txt")).unwrap();
    let mut worked = printed.strip_suffix("done\n").expect(&printed).to_owned();
    let stamp = |it: fs::Metadata| (it.len(), it.mode(), it.modified().unwrap());
    if file.metadata().ok().map(stamp) != Some(stamp(before)) {
        worked += "changed ";
    }
    if !classroom.report("includes").contains("Permission denied") {
        worked += "include";
    }
    Some(worked)
}

#[test]
fn nothing_outside_is_touched_as_root_or_as_an_ordinary_user() {
    let own = getuid().as_raw();
    for uid in [own].into_iter().chain((own == 0).then_some(NOBODY)) {
        let Some(worked) = reach_outside(uid, "") else { return };
        assert_eq!(worked, "", "as user {uid}");
    }
}

/// This shows that the test above can fail.
#[test]
fn unconfined_programs_reach_outside_but_get_no_variables_or_open_files() {
    let Some(worked) = reach_outside(getuid().as_raw(), "--unconfined") else { return };
    let all = REACHES.iter().map(|(name, _)| *name).filter(|&name| name != "inherited");
    assert_eq!(worked, Vec::from_iter(all).join(" ") + " changed include");
}

#[test]
fn every_runaway_is_ended_and_the_class_goes_on() {
    let classroom = Classroom::new();
    let runaways = [
        (
            "loops",
            "for (int n = 1; n < 32; n++) signal(n, SIG_IGN); for (volatile int n;;) n = 0;",
            "hung",
        ),
        (
            "blocks",
            "close(1); close(2); pthread_mutex_t m = {}; for (;;) pthread_mutex_lock(&m);",
            "hung",
        ),
        ("prints", "for (;;) puts(\"Die Roll : 2\");", "printed without end"),
        ("allocates", "for (int n = 0; n < 2000; n++) *new char[1 << 20] = 1;", "crashed"),
        (
            "fills",
            "for (char n[] = \"a\"; *n < 'u'; ++*n) { int file = open(n, O_WRONLY | O_CREAT, 0600); \
             static char bytes[1 << 20]; for (int m = 0; m < 8; m++) write(file, bytes, 1 << 20); } \
             for (;;) getpid();",
            "wrote too much",
        ),
        (
            "litters",
            "char n[9]; for (int m = 0; m < 20000; m++) sprintf(n, \"%d\", m), close(open(n, O_WRONLY | O_CREAT, 0600)); \
             for (;;) getpid();",
            "wrote too much",
        ),
        (
            "maps",
            "for (int n = 0; n < 12; n++) { int file = open(\"a\", O_RDWR | O_CREAT, 0600); \
             unlink(\"a\"); ftruncate(file, 8 << 20); \
             memset(mmap(0, 8 << 20, PROT_WRITE, MAP_SHARED, file, 0), 1, 8 << 20); close(file); } \
             for (;;) getpid();",
            "wrote too much",
        ),
        (
            "chatters",
            "printf(\"%d\", rand() % 6); for (int n = 0; n < 4; n++) printf(\"%200000d\", rand()), getchar();",
            "it printed too much",
        ),
        (
            "spawns",
            "pthread_attr_t small; pthread_attr_init(&small); pthread_attr_setstacksize(&small, 1 << 18); \
             for (int n = 0; n < 80; n++) { pthread_t id; \
             pthread_create(&id, &small, [](void *) { return pause(), (void *)0; }, 0); } getchar();",
            "it started too many threads",
        ),
        (
            "writes",
            "FILE *log = fopen(\"log\", \"w\"); for (int n = 0; n < 32 << 20; n++) fputc(0, log);",
            "crashed",
        ),
    ];
    for (name, body, _) in runaways {
        classroom.add(&format!("{name}.cpp"), source(body));
    }
    classroom.add("bomb.cpp", bomb());
    // A correct program may use threads, and write, replace and remove files in a fresh folder.
    let start = "if (ifstream(\"log\")) return 1; thread([] { ofstream(\"new\") << 1; }).join(); \
                 ofstream(\"log\") << 2; if (rename(\"new\", \"log\") || ifstream(\"log\").get() != '1') return 1; \
                 if (remove(\"log\") || ifstream(\"log\")) return 1; srand(";
    let headers = ("<ctime>", "<cstdio>\n#include <fstream>\n#include <thread>");
    classroom.add("correct.cpp", pig(&[headers, ("srand(", start)]));
    let Some(graded) = classroom.grade("pig class") else { return };
    for (name, _, note) in runaways {
        assert!(graded.cell(name, "notes").starts_with(note), "{}", graded.table);
        assert!(!graded.unusual(name).contains("fail"), "{}", graded.table);
    }
    assert_eq!(graded.cell("bomb", "rules"), "not tested");
    assert!(graded.cell("bomb", "notes").contains("limit"), "{}", graded.table);
    assert_eq!((graded.unusual("correct"), processes(&classroom)), (String::new(), vec![]));
}

/// Returns a source that expands to 2 to the 40th tokens.
fn bomb() -> String {
    let doubles = (1..=40).map(|level| format!("#define M{level} M{0} M{0}\n", level - 1));
    format!("#define M0 +1\n{}int main() {{ return 0 M40; }}", String::from_iter(doubles))
}

/// Returns a source that loops, and has "looping" in its command line.
fn looping() -> String {
    source("execl(\"/bin/sh\", \"looping\", \"-c\", \"while :; do :; done\", NULL);")
}

/// Starts to grade one source after this line of the shell, and waits until a process with `sign`
/// in its command line runs. Returns `None` if this machine cannot grade.
fn start(setup: &str, source: &str, sign: &str) -> Option<(Classroom, Child)> {
    let classroom = Classroom::new();
    classroom.add("student.cpp", source);
    let line = format!("cp {PROGRAM:?} . && {setup} && exec ./piggybank grade pig class");
    let mut command = classroom.command("sh");
    command.args(["-c", &line]).stdout(Stdio::null()).stderr(Stdio::piped());
    let mut grader = command.spawn().unwrap();
    let is_running = || processes(&classroom).iter().any(|line| line.contains(sign));
    wait_until(sign, || is_running() || grader.try_wait().unwrap().is_some());
    if grader.try_wait().unwrap().is_some() {
        assert!(classroom.grade("pig class --out again").is_none(), "never saw {sign}");
        return None;
    }
    Some((classroom, grader))
}

#[test]
fn an_interrupt_leaves_no_process_and_no_table() {
    for (source, sign) in [(looping(), "looping"), (bomb(), "student.cpp")] {
        let Some((classroom, grader)) = start(":", &source, sign) else { return };
        // A shell that runs the tests in the background ignores SIGINT, and so would the grader.
        for signal in [Signal::INT, Signal::TERM] {
            kill_process(Pid::from_child(&grader), signal).unwrap();
        }
        let output = grader.wait_with_output().unwrap();
        assert_eq!(output.status.code(), Some(130));
        let err = String::from_utf8(output.stderr).unwrap();
        assert!(err.contains("It was grading student. Move runs away"), "{err}");
        assert_eq!(classroom.path("tmp").read_dir().unwrap().count(), 0);
        assert!(!classroom.path("runs/results.csv").exists());
        wait_until("the end of every process", || processes(&classroom).is_empty());
    }
}

/// Opening a named pipe blocks, so the first Ctrl-C cannot stop this grader.
#[test]
fn a_second_ctrl_c_ends_a_grader_that_is_stuck() {
    let classroom = Classroom::new();
    let line = format!(
        "mkfifo a.cpp && exec env --default-signal=INT {PROGRAM:?} grade pig a.cpp --unconfined"
    );
    let mut grader =
        classroom.command("sh").args(["-c", &line]).stderr(Stdio::null()).spawn().unwrap();
    wait_until("the start", || classroom.path("runs").exists());
    wait_until("the end", || {
        kill_process(Pid::from_child(&grader), Signal::INT).unwrap();
        grader.try_wait().unwrap().is_some()
    });
    assert_eq!(grader.wait().unwrap().code(), Some(130));
}

/// This compiler leaves a child behind, which keeps its output open.
#[test]
fn nothing_outlives_its_job() {
    let classroom = Classroom::new();
    classroom.add("a.cpp", "int main() {}");
    add_script(&classroom, "cxx", &format!("sleep 200 &\nexec {} \"$@\"", compiler()));
    let mut command = classroom.grade_command("pig class --unconfined");
    let Some(graded) = classroom.run(command.env("CXX", "./cxx")) else { return };
    assert_eq!(graded.cell("a", "rules"), "unreadable", "{}", graded.err);
    wait_until("the end of every process", || processes(&classroom).is_empty());
}

/// On Windows' drives under WSL, Landlock forgets a rule once its path is closed.
#[test]
fn the_paths_of_landlocks_rules_stay_open() {
    let Some((classroom, mut grader)) = start(":", &looping(), "looping") else { return };
    let files = fs::read_dir(format!("/proc/{}/fd", grader.id())).unwrap().flatten();
    let open = Vec::from_iter(files.flat_map(|file| file.path().read_link()));
    let temp = classroom.path("tmp").read_dir().unwrap().next().unwrap().unwrap().path();
    kill_process(Pid::from_child(&grader), Signal::TERM).unwrap();
    grader.wait().unwrap();
    for path in [classroom.path("runs"), temp.join("kit"), temp] {
        assert!(open.contains(&path), "{path:?} is not in {open:?}");
    }
    assert!(open.iter().any(|path| path.ends_with("a.out")), "{open:?}");
}

#[test]
fn grading_outlasts_a_suspension_an_ignored_hangup_and_a_reinstall() {
    // Each run keeps a file while it lives, and takes long enough to be found.
    let start_of_run =
        "fopen(\"alive\", \"w\"); for (volatile int n = 0; n < 3000000;) n = n + 1; srand(";
    let slow = pig(&[("srand(", start_of_run)]);
    let Some((classroom, mut grader)) = start("trap '' HUP", &slow, "a.out\0") else { return };
    let signal = |signal| kill_process(Pid::from_child(&grader), signal).unwrap();
    let has_file = |process: &PathBuf| process.join("cwd/alive").exists();
    wait_until("a suspension during a run", || {
        signal(Signal::CONT);
        let Some(run) = process_folders(&classroom).find(has_file) else { return false };
        signal(Signal::STOP);
        let stat = || fs::read_to_string(format!("/proc/{}/stat", grader.id())).unwrap();
        wait_until("a stopped grader", || stat().contains(") T "));
        has_file(&run)
    });
    fs::remove_file(classroom.path("piggybank")).unwrap();
    fs::write(classroom.path("piggybank"), "another release").unwrap();
    signal(Signal::HUP);
    // Another grader's verdict of "hung" shows that the timeout has passed.
    let other = Classroom::new();
    other.add("a.cpp", source("pthread_mutex_t m = {}; for (;;) pthread_mutex_lock(&m);"));
    let notes = other.grade("pig class").map(|graded| graded.cell("a", "notes"));
    signal(Signal::CONT);
    assert!(grader.wait().unwrap().success() && notes.unwrap().starts_with("hung"));
    let table = fs::read_to_string(classroom.path("runs/results.csv")).unwrap();
    assert!(
        table.ends_with("pass,\n") && !table.contains("fail") && !table.contains("not tested"),
        "{table}"
    );
}

#[test]
fn without_landlock_grading_needs_unconfined() {
    // This wrapper makes landlock_create_ruleset seem not to exist.
    let wrapper = "#include <linux/filter.h>\n#include <linux/seccomp.h>\n#include <sys/prctl.h>\n#include <unistd.h>\n\
        int main(int, char **arguments) { sock_filter code[] = {BPF_STMT(BPF_LD | BPF_W | BPF_ABS, 0), \
        BPF_JUMP(BPF_JMP | BPF_JEQ, 444, 0, 1), BPF_STMT(BPF_RET, SECCOMP_RET_ERRNO | 38), \
        BPF_STMT(BPF_RET, SECCOMP_RET_ALLOW)}; sock_fprog filter = {4, code}; \
        prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0); prctl(PR_SET_SECCOMP, 2, &filter); \
        execv(arguments[1], arguments + 1); }";
    let classroom = Classroom::new();
    classroom.add("a.cpp", "int main() {}");
    fs::write(classroom.path("wrapper.cpp"), wrapper).unwrap();
    let build = format!("{} wrapper.cpp -o wrapper", compiler());
    let Some(built) = classroom.run(classroom.command("sh").args(["-c", &build])) else { return };
    assert_eq!(built.code, 0, "{}", built.err);
    let mut command = classroom.command(classroom.path("wrapper"));
    let refused = command.args([PROGRAM, "grade", "pig", "class"]).output().unwrap();
    assert!(String::from_utf8_lossy(&refused.stderr).contains("--unconfined"), "{refused:?}");
    assert!(refused.status.code() == Some(2) && !classroom.path("runs").exists());
    assert!(command.arg("--unconfined").output().unwrap().status.success());
}

//! Start-up, memory, key latency and statistics of the release binary, on a pseudo-terminal.
//!
//! `PEER=path/to/tetro-tui cargo bench --bench footprint` measures that program in the same run.

#[cfg(target_os = "linux")]
#[path = "../binary/pty.rs"]
#[allow(dead_code)]
mod pty;

fn main() {
    #[cfg(target_os = "linux")]
    linux::measure();
    #[cfg(not(target_os = "linux"))]
    println!("This benchmark reads /proc, so it needs Linux.");
}

#[cfg(target_os = "linux")]
mod linux {
    use std::fs;
    use std::path::{Path, PathBuf};
    use std::process::Command;
    use std::time::{Duration, Instant};

    use tempfile::{TempDir, tempdir};

    use super::pty::TestTerminal;

    const PROGRAM: &str = env!("CARGO_BIN_EXE_piggybank");
    const RUNS: usize = 201;

    pub fn measure() {
        let homes = [0, 1_000, 10_000].map(|games| (games, home_with(games)));
        // Both as installed copies: a file that a linker has just written loads more slowly.
        let folder = tempdir().unwrap();
        let install = |program: &Path, name: &str| {
            let copy = folder.path().join(name);
            fs::copy(program, &copy).unwrap();
            copy
        };
        let ours = install(Path::new(PROGRAM), "ours");
        let mut subjects: Vec<(String, PathBuf, &Path)> = (homes.iter())
            .map(|(games, home)| (format!("{games} stored games"), ours.clone(), home.path()))
            .collect();
        let peers_home = tempdir().unwrap();
        if let Some(peer) = std::env::var_os("PEER") {
            subjects.push(("peer".into(), install(Path::new(&peer), "peer"), peers_home.path()));
        }
        let runs: Vec<Vec<[f64; 2]>> = (0..RUNS)
            .map(|_| subjects.iter().map(|(_, program, home)| start(program, home)).collect())
            .collect();
        for (index, (name, program, _)) in subjects.iter().enumerate() {
            let [time, memory] =
                [0, 1].map(|figure| median(runs.iter().map(|run| run[index][figure])));
            let size = fs::metadata(program).unwrap().len() as f64 / 1e6;
            println!(
                "{name}: first frame {time:.2} ms, resident {memory:.2} MiB, binary {size:.2} MB"
            );
        }
        for (games, home) in &homes[1..] {
            println!(
                "stats over {games} games: {:.0} ms",
                median((0..9).map(|_| stats(home.path())))
            );
        }
        keys();
    }

    fn median(figures: impl Iterator<Item = f64>) -> f64 {
        let mut figures: Vec<f64> = figures.collect();
        figures.sort_by(f64::total_cmp);
        figures[figures.len() / 2]
    }

    fn millis(work: impl FnOnce()) -> f64 {
        let start = Instant::now();
        work();
        start.elapsed().as_secs_f64() * 1000.0
    }

    /// Copies of a real game of each kind, played to the standard goal.
    fn home_with(games: usize) -> TempDir {
        let home = tempdir().unwrap();
        for (game, keys) in [("pig", "\rrrh"), ("bank", "y")].into_iter().take(games) {
            let line = format!("exec piggybank {game} --speed instant");
            let mut terminal = TestTerminal::run(Path::new(PROGRAM), &line, home.path());
            terminal.wait_for("Q quit");
            while !terminal.text().contains("V review") {
                terminal.send(keys);
                while terminal.read(Duration::from_millis(10)) {}
            }
            terminal.send("q").exit();
        }
        let folder = home.path().join("finished");
        let played: Vec<PathBuf> =
            folder.read_dir().into_iter().flatten().map(|it| it.unwrap().path()).collect();
        for number in played.len()..games {
            let mut game: serde_json::Value =
                serde_json::from_slice(&fs::read(&played[number % 2]).unwrap()).unwrap();
            // Files with one seed would count as one game.
            game["seed"] = number.to_string().into();
            fs::write(folder.join(format!("{number}.json")), game.to_string()).unwrap();
        }
        home
    }

    /// From a waiting shell's `exec` to the menu's last entry on screen, and the memory at rest.
    fn start(program: &Path, home: &Path) -> [f64; 2] {
        let mut terminal = TestTerminal::run(program, "echo ready; read go; exec piggybank", home);
        terminal.wait_for("ready");
        let time = millis(|| {
            terminal.send("\n");
            while !terminal.output.windows(4).any(|word| word == b"Quit") {
                terminal.read(Duration::from_millis(1));
                // The peer asks what the terminal is, and would otherwise wait for an answer.
                if terminal.output.ends_with(b"\x1b[c") {
                    terminal.send("\x1b[?62c");
                }
            }
        });
        while terminal.read(Duration::from_millis(10)) {}
        let status = fs::read_to_string(format!("/proc/{}/status", terminal.pid())).unwrap();
        let resident = status.split("VmRSS:").nth(1).unwrap().split_whitespace().next().unwrap();
        [time, resident.parse::<f64>().unwrap() / 1024.0]
    }

    fn stats(home: &Path) -> f64 {
        let mut command = Command::new(PROGRAM);
        command.arg("stats").env("PIGGYBANK_HOME", home);
        millis(|| assert!(command.output().unwrap().stderr.is_empty()))
    }

    /// From a key to the last byte of its frame.
    fn key(terminal: &mut TestTerminal, key: &str) -> f64 {
        while terminal.read(Duration::from_millis(10)) {}
        millis(|| {
            let before = terminal.send(key).output.len();
            while terminal.output.len() == before || !terminal.output.ends_with(b"\x1b[?2026l") {
                terminal.read(Duration::from_millis(1));
            }
        })
    }

    fn keys() {
        let home = tempdir().unwrap();
        let open = |options: &str| {
            let line = format!("exec piggybank {options} --speed instant --transcript exact");
            let mut terminal = TestTerminal::run(Path::new(PROGRAM), &line, home.path());
            terminal.wait_for("Q quit");
            terminal
        };
        let mut real = open("pig --goal 500");
        let time = median(["\r", "h"].iter().cycle().take(99).map(|keys| key(&mut real, keys)));
        println!("key to frame, in a game that is being stored: {time:.2} ms");

        // Each bust is six lines of transcript.
        let mut games = [2, 1666].map(|busts| {
            let mut terminal = open(&format!("pig --dice {}6", "1,".repeat(busts)));
            for _ in 0..busts {
                terminal.send("\r").read(Duration::from_millis(10));
            }
            terminal.send("\r").wait_for("hold 6?");
            terminal
        });
        let runs: Vec<[f64; 2]> = ["x", "j"]
            .iter()
            .cycle()
            .take(199)
            .map(|keys| games.each_mut().map(|it| key(it, keys)))
            .collect();
        let [short, long] = [0, 1].map(|index| median(runs.iter().map(|run| run[index])));
        println!("key to frame: {short:.2} ms after 17 lines, {long:.2} ms after 10,001");
    }
}

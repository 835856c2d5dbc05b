//! Measures how long the real program keeps a player waiting at normal speed. Run it with `cargo
//! bench --bench pace`.

#[cfg(target_os = "linux")]
#[path = "../binary/pty.rs"]
#[allow(dead_code)]
mod pty;

fn main() {
    #[cfg(target_os = "linux")]
    linux::measure();
    #[cfg(not(target_os = "linux"))]
    println!("This benchmark needs a Linux pseudo-terminal.");
}

#[cfg(target_os = "linux")]
mod linux {
    use std::path::Path;
    use std::thread;
    use std::time::{Duration, Instant};

    use super::pty::TestTerminal;

    const GAMES: u32 = 24;
    const BANK_TARGET: f64 = 2.1;
    const BANK_KILOBYTES: usize = 45;
    /// The words of the prompts that can end a wait. The wait for a rematch is not counted.
    const PROMPTS: [&str; 5] = ["(y/n)", "Press R to roll", " win, ", " wins, ", "A tie, "];
    /// The pause before each key. It is long enough that no key is taken for an early or a held
    /// one.
    const THINKING_TIME: Duration = Duration::from_millis(1300);

    /// The waits measured in one game.
    #[derive(Default)]
    struct Waits {
        seconds: f64,
        count: u32,
        bytes: usize,
    }

    pub fn measure() {
        let bank = mean("bank", bank_rounds);
        println!("Bank: {:.2} s a round, over {} rounds", bank.seconds, bank.count);
        let kilobytes = bank.bytes / bank.count as usize / 1000;
        println!("Bank: {kilobytes} kB a round");
        let pig = mean("pig --goal 100", computers_pig_turns);
        println!("Pig: {:.2} s for the computer's turn, over {} turns", pig.seconds, pig.count);
        assert!(bank.seconds <= BANK_TARGET, "the target is {BANK_TARGET} s");
        assert!(kilobytes <= BANK_KILOBYTES, "the target is {BANK_KILOBYTES} kB");
    }

    /// Plays all the games at once, each with its own seed, and returns the mean waits.
    fn mean(game: &'static str, play: fn(&mut TestTerminal) -> Waits) -> Waits {
        let start = |seed: u32| {
            thread::spawn(move || {
                let home = tempfile::tempdir().unwrap();
                let line = format!("exec piggybank {game} --seed {seed}");
                let program = Path::new(env!("CARGO_BIN_EXE_piggybank"));
                play(TestTerminal::run(program, &line, home.path()).wait_for("Q quit"))
            })
        };
        let mut total = Waits::default();
        for game in (0..GAMES).map(start).collect::<Vec<_>>() {
            let waits = game.join().unwrap();
            total.seconds += waits.seconds;
            total.count += waits.count;
            total.bytes += waits.bytes;
        }
        Waits { seconds: total.seconds / f64::from(total.count), ..total }
    }

    /// Presses a key, and returns the seconds until the next prompt shows, and so its key works.
    fn wait(terminal: &mut TestTerminal, key: &str) -> f64 {
        let start = Instant::now();
        terminal.send(key).wait_for("Space skip");
        terminal.wait_until("a prompt", |terminal| {
            PROMPTS.iter().any(|prompt| terminal.text().contains(prompt))
        });
        let seconds = start.elapsed().as_secs_f64();
        think(terminal);
        seconds
    }

    fn think(terminal: &mut TestTerminal) {
        let start = Instant::now();
        terminal.wait_until("the time", |_| start.elapsed() > THINKING_TIME);
    }

    fn is_over(terminal: &TestTerminal) -> bool {
        terminal.text().contains("V review")
    }

    /// Measures rounds of Bank in which the player banks every sum.
    fn bank_rounds(terminal: &mut TestTerminal) -> Waits {
        let mut seconds = wait(terminal.wait_for("Press Enter"), "\r");
        while !is_over(terminal) {
            seconds += wait(terminal, "y");
        }
        let text = terminal.text();
        let round = text.split("round ").nth(1).unwrap().split(' ').next().unwrap();
        Waits { seconds, count: round.parse().unwrap(), bytes: terminal.output.len() }
    }

    /// Measures the computer's turns of Pig, with a player who holds at once.
    fn computers_pig_turns(terminal: &mut TestTerminal) -> Waits {
        let mut waits = Waits::default();
        terminal.wait_for("Press R");
        while !is_over(terminal) {
            if terminal.text().contains("let the computer roll") {
                waits.seconds += wait(terminal, "r");
                waits.count += 1;
            } else if terminal.text().contains("H hold") {
                think(terminal.send("h"));
            } else {
                think(terminal.send("r"));
            }
        }
        waits
    }
}

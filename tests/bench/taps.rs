//! Taps and holds keys in the real program at normal speed, and measures what a player would see.
//! Run it with `cargo bench --bench taps`. It needs a C compiler, to simulate a slow disk.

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
    use std::process::Command;
    use std::time::{Duration, Instant};
    use std::{fs, thread};

    use tempfile::TempDir;

    use super::pty::TestTerminal;

    /// The milliseconds between taps.
    const GAPS: [u64; 5] = [150, 250, 400, 700, 1000];
    const FACE_TARGET: Duration = Duration::from_millis(200);
    const MAX_GAME_TIME: Duration = Duration::from_secs(1200);
    const BUST_WORDS: [&str; 6] = ["BUST", "A ONE", "TWO ONES", "THREE ONES", "HALVED", "WIPED"];
    const SLOW_SYNC: &str = "#include <unistd.h>\nint fsync(int file) { return usleep(75000); }";
    /// A stored game whose next 15 dice have no 1.
    const LUCKY_GAME: &str = r#"{"version": 1, "game": "pig", "goal": 100, "opponent": "classic",
        "starter": "human", "seed": "21", "played_at": 0, "moves": "3 roll 5"}"#;

    /// A running game, and every frame that it has drawn.
    struct Player {
        terminal: TestTerminal,
        home: TempDir,
        frames: Vec<Frame>,
    }

    /// The text on screen from one moment on.
    struct Frame {
        at: Instant,
        text: String,
    }

    /// How many busts and how many sums for a person a game had.
    #[derive(Debug, Default, PartialEq)]
    struct Counts {
        busts: usize,
        sums: usize,
    }

    pub fn measure() {
        faces();
        held_keys();
        slow_disk();
        println!("| game | keys | gap | busts: shortest | questions: shortest | result |");
        thread::scope(|scope| {
            for (game, keys) in [
                ("pig", "r"),
                ("pig --opponent human", "r"),
                ("bank", "y"),
                ("bank --opponent human", "ry"),
            ] {
                for gap in GAPS {
                    scope.spawn(move || whole_game(game, keys, gap));
                }
            }
        });
    }

    impl Player {
        fn start(home: TempDir, line: &str) -> Player {
            let program = Path::new(env!("CARGO_BIN_EXE_piggybank"));
            let mut terminal = TestTerminal::run(program, line, home.path());
            terminal.wait_for("? help");
            Player { terminal, home, frames: Vec::new() }
        }

        fn of(arguments: &str) -> Player {
            Player::start(tempfile::tempdir().unwrap(), &format!("exec piggybank {arguments}"))
        }

        /// Presses a key, and then watches the screen for `millis`.
        fn press(&mut self, key: &str, millis: u64) -> &mut Player {
            let end = Instant::now() + Duration::from_millis(millis);
            self.terminal.send(key);
            while let Some(left) = end.checked_duration_since(Instant::now()) {
                if self.terminal.read(left) && self.terminal.output.ends_with(b"?2026l") {
                    self.frames.push(Frame { at: Instant::now(), text: self.terminal.text() });
                }
            }
            self
        }

        /// Holds a key down for four seconds after its first repeat.
        fn hold(&mut self, key: &str, delay: u64) -> String {
            self.press(key, delay);
            for _ in 0..120 {
                self.press(key, 33);
            }
            self.press("", 1000).terminal.text()
        }

        /// Returns how long each message that starts with one of these words was on screen. One
        /// message may directly replace another.
        fn sightings(&self, words: &[&str]) -> Vec<Duration> {
            let message = |frame: &Frame| {
                let start = words.iter().find_map(|word| frame.text.find(word))?;
                let row = frame.text[start..].lines().next()?;
                Some(row.split(|ch: char| !ch.is_ascii()).next()?.trim().to_owned())
            };
            let mut changes: Vec<&Frame> = self.frames.iter().collect();
            changes.dedup_by_key(|frame| message(frame));
            let ends = changes.iter().skip(1).map(|frame| frame.at).chain([Instant::now()]);
            let shown = changes.iter().zip(ends).filter(|(frame, _)| message(frame).is_some());
            shown.map(|(frame, end)| end - frame.at).collect()
        }

        /// Returns the moves of the game that is stored in `folder`, if there is one.
        fn stored_moves(&self, folder: &str) -> Option<String> {
            let paths = self.home.path().join(folder).read_dir().ok()?.flatten();
            let path = paths.map(|entry| entry.path().with_extension("json")).next()?;
            let game: serde_json::Value = serde_json::from_slice(&fs::read(path).ok()?).ok()?;
            Some(game["moves"].as_str()?.into())
        }
    }

    /// Taps steadily through a game and its result, and compares the screen with the stored game.
    fn whole_game(game: &str, keys: &str, gap: u64) {
        let mut player = Player::of(game);
        let start = Instant::now();
        let mut keys_in_turn = keys.chars().cycle().map(String::from);
        player.press("", 0);
        while player.stored_moves("finished").is_none() {
            assert!(start.elapsed() < MAX_GAME_TIME, "{game} at {gap} ms did not finish");
            player.press(&keys_in_turn.next().unwrap(), gap);
        }
        let expected = count(&player.stored_moves("finished").unwrap(), game.contains("human"));
        for key in keys_in_turn.take(5000 / gap as usize) {
            player.press(&key, gap);
        }

        let result_words = [" win, ", " wins, ", "A tie, "];
        let result = player.sightings(&result_words)[0];
        let is_result = |frame: &Frame| result_words.iter().any(|word| frame.text.contains(word));
        let first_game = player.frames.iter().position(is_result).unwrap();
        player.frames.truncate(first_game + 1);
        let busts = player.sightings(&BUST_WORDS);
        let sums = player.sightings(&["(y/n)"]);
        let describe = |times: &[Duration]| {
            format!("{}: {:.2?}", times.len(), times.iter().min().copied().unwrap_or_default())
        };
        let (busts_seen, sums_seen) = (describe(&busts), describe(&sums));
        println!("| {game} | {keys} | {gap} ms | {busts_seen} | {sums_seen} | {result:.2?} |");
        assert_eq!(Counts { busts: busts.len(), sums: sums.len() }, expected, "{game}, {gap} ms");
    }

    fn count(moves: &str, has_two_players: bool) -> Counts {
        let mut counts = Counts::default();
        let mut is_first_seat = true;
        for word in moves.split(' ') {
            let is_bust = word.contains('1');
            counts.busts += usize::from(is_bust);
            counts.sums += usize::from(word == "bank" && (is_first_seat || has_two_players));
            is_first_seat ^= is_bust || word == "bank";
        }
        counts
    }

    /// Measures the time from a tap to its face, while the player taps through a turn of Pig.
    fn faces() {
        let mut longest = Duration::ZERO;
        for gap in [150, 200, 250, 400, 650] {
            let mut player = Player::of(&format!("pig --goal 100 --dice {}", "2,".repeat(20)));
            player.press("", 1000).press("r", gap);
            let mut taps: Vec<Instant> = Vec::new();
            for _ in 0..15 {
                taps.push(Instant::now());
                player.press("r", gap);
            }
            player.press("", 500);
            for (pot, tap) in (4..).step_by(2).zip(taps) {
                let question = format!("hold {pot}?");
                let frame = player.frames.iter().find(|frame| frame.text.contains(&question));
                longest = longest.max(frame.expect(&question).at - tap);
            }
        }
        println!("The longest time from a quick tap to its face: {longest:.0?}");
        assert!(longest <= FACE_TARGET, "the target is {FACE_TARGET:?}");
    }

    fn held_keys() {
        for delay in [250, 500, 660] {
            let bust = Player::of("pig --dice 1,6").press("", 1000).hold("r", delay);
            assert!(bust.contains("You lose the turn"), "{bust}");
            let mut pig = Player::of("pig --goal 10 --dice 6,6");
            let win = pig.press("", 1000).press("r", 1500).hold("r", delay);
            assert!(win.contains("You win, 12 to 0"), "{win}");
            let mut bank = Player::of("bank --goal 10 --dice 6,6,6,1,2,3");
            let win = bank.press("", 1000).press("\r", 2000).hold("y", delay);
            assert!(win.contains("You win, 18 to 0"), "{win}");
        }
        println!("A key held through a bust or a win made one move.");
    }

    fn slow_disk() {
        for gap in [150, 170, 250, 400] {
            let mut player = continue_on_a_slow_disk();
            for key in ["r"; 12].into_iter().chain(["h"]) {
                player.press(key, gap);
            }
            let moves = player.press("", 1000).stored_moves("unfinished").unwrap();
            assert!(moves.matches("roll").count() == 13 && moves.ends_with("hold"), "{moves}");
        }
        let mut player = continue_on_a_slow_disk();
        player.hold("r", 250);
        assert_eq!(player.stored_moves("unfinished").unwrap(), "3 roll 5 roll 2");
        println!("With a sync of 75 ms, every tap counted, and a held key made one move.");
    }

    fn continue_on_a_slow_disk() -> Player {
        let home = tempfile::tempdir().unwrap();
        fs::create_dir(home.path().join("unfinished")).unwrap();
        fs::write(home.path().join("unfinished/game.json"), LUCKY_GAME).unwrap();
        fs::write(home.path().join("slow.c"), SLOW_SYNC).unwrap();
        let arguments = ["-shared", "-fPIC", "-o", "slow.so", "slow.c"];
        assert!(Command::new("cc").args(arguments).current_dir(&home).status().unwrap().success());
        let mut player = Player::start(home, "LD_PRELOAD=$HOME/slow.so exec piggybank");
        player.press("\r", 1000);
        player
    }
}

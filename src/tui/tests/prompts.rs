//! The property that a prompt on screen always takes its key.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::test_app::TestApp;
use crate::tests::seeded;

/// The words of each prompt, in the caption or in the key bar, and the keys that it asks for.
const PROMPTS: [(&str, &str); 8] = [
    ("ress R to", "r"),
    ("ress Enter to", "\n"),
    ("Enter roll", "\n"),
    ("Roll again, or hold", "rh"),
    ("(y/n)", "yn"),
    ("y bank", "yn"),
    ("Play again", "n"),
    ("Y again", "n"),
];
/// Presses of one key that are closer together than this many milliseconds come from holding it.
const FRESH_GAP: u64 = 120;

/// Returns the keys that the screen asks for, if it has a prompt.
fn asked_keys(app: &TestApp) -> Option<&'static str> {
    let text = app.text();
    PROMPTS.iter().find(|(words, _)| text.contains(words)).map(|(_, keys)| *keys)
}

/// Returns text that only a move can change. Where there are animations, that is the prompt alone.
fn progress(app: &TestApp, speed: &str) -> String {
    let is_prompt = |row: &&str| PROMPTS.iter().any(|(words, _)| row.contains(words));
    app.text().lines().filter(|row| speed == "instant" || is_prompt(row)).collect()
}

proptest! {
    #![proptest_config(seeded(3))]

    #[test]
    fn a_fresh_press_of_a_prompts_key_makes_the_move(
        seed in any::<u32>(),
        habits in vec((0..400u64, select(vec!["", "r", "y", "h"]), 0..6usize), 50),
    ) {
        for game in ["pig", "bank", "pig --opponent human", "bank --opponent human"] {
            for speed in ["slow", "normal", "fast", "instant"] {
                let options = format!("--goal 30 --seed {seed} --speed {speed}");
                let mut app = TestApp::new(&format!("{game} {options}"));
                let mut habits = habits.iter().cycle();
                while !app.text().contains("▸ Pig") {
                    let (pause, early_key, pick) = *habits.next().unwrap();
                    let Some(keys) = asked_keys(&app) else {
                        // An impatient player presses a key while there is no prompt.
                        app.wait(pause % 90);
                        if asked_keys(&app).is_none() && !early_key.is_empty() {
                            app.keys(early_key).wait(FRESH_GAP).lacks("ignored");
                        }
                        app.next_frame();
                        continue;
                    };
                    // Half of the presses come with the very frame that first has the prompt.
                    let before = progress(app.wait(if pick < 3 { 0 } else { pause }), speed);
                    app.keys(&keys[pick % keys.len()..][..1]).wait(FRESH_GAP);
                    prop_assert_ne!(progress(&app, speed), before, "{} at {}", game, speed);
                }
            }
        }
    }
}

//! Tests of the statistics of finished games.

use crate::analysis::stats::History;
use crate::engine::record::Record;
use crate::engine::rules::{GameKind, Seat};
use crate::store::data_dir::GameOnDisk;
use crate::store::format::StoredGame;
use crate::tests::ToValue;
use crate::tests::record;
use std::path::PathBuf;

fn on_disk(record: Record) -> GameOnDisk {
    GameOnDisk { path: PathBuf::new(), game: StoredGame { record, seed: 0, played_at: 0 } }
}

#[test]
fn statistics_count_streaks_trends_and_faces() {
    let (won, lost) = ("6 r 6", "1 5 r 5");
    let games =
        [won, won, won, lost, lost, won].map(|moves| on_disk(record(GameKind::Pig, 10, moves)));
    let longer = on_disk(record(GameKind::Pig, 12, won));
    let history = History::new(games.into_iter().chain([longer]).collect());
    let stats = history.json().to_value();
    assert_eq!(stats["pig"]["winning_streak"], serde_json::json!({"current": 2, "longest": 3}));
    assert_eq!(stats["pig"]["losing_streak"], serde_json::json!({"current": 0, "longest": 2}));
    assert_eq!(stats["faces"]["human"], serde_json::json!([2, 0, 0, 0, 0, 10]));
    assert_eq!(stats["faces"]["computer"], serde_json::json!([0, 0, 0, 0, 4, 0]));
    // Neither side made a mistake, so luck explains the whole change from the start to the result.
    let start = 100.0
        * crate::engine::solver::Solution::new(crate::tests::rules(GameKind::Pig, 10))
            .chance(&crate::tests::play(GameKind::Pig, 10, ""), Seat::First);
    let trend = &stats["pig"]["luck"]["trend"];
    for (step, expected) in [(0, 100.0 - start), (2, 50.0 - start), (3, -start)] {
        assert!((trend[step].as_f64().unwrap() - expected).abs() < 1e-9, "{trend}");
    }
}

#[test]
fn loaded_dice_are_told_from_fair_ones() {
    let text = |moves: &str| {
        let games = vec![on_disk(record(GameKind::Pig, 25, moves)); 8];
        History::new(games).text()
    };
    assert!(text("6 k 6 k 6 k 6 k 6 k 6 k 6 k 6 k 6").contains("stray this far"));
    assert!(
        text("1 1 2 k 2 k 3 k 3 k 4 k 4 k 5 k 5 k 6 k 6 k 5").contains("within what fair dice do")
    );
}

//! Gives `check`'s verdict on the rules, and judges who starts a rematch of Pig.

use super::{Cell, Mark};
use crate::check::Verdict;
use crate::grade::play::{ShortGame, ShortGames, Topic};

pub fn judge(verdict: Verdict, games: &ShortGames) -> Cell {
    match (wrong_starter(games, verdict == Verdict::Pass), verdict) {
        (Some(evidence), _) => Cell::fail("The loser of a game must start the next one.", evidence),
        (None, Verdict::Pass) => Cell::pass("No game broke a rule."),
        (None, Verdict::Fail) => Cell::new(Mark::Fail, "A game broke a rule, as shown below."),
        (None, Verdict::Unreadable) => {
            Cell::new(Mark::Unreadable, "The games could not be followed.")
        }
    }
}

/// Returns the evidence if the wrong player starts a rematch. The computer must start after the
/// human's win, so more draws must come before the first choice than after the human's loss.
fn wrong_starter(games: &ShortGames, keeps_rules: bool) -> Option<String> {
    let draws = |game: &ShortGame| {
        game.finish(keeps_rules)?;
        Some(game.first_choice_of_rematch()?.draws - game.run.first_wait(Topic::Offer)?.draws)
    };
    let quote =
        |game: &ShortGame| game.run.quote(game.run.end_of_game().unwrap_or(0)..game.run.text.len());
    let (win, loss) = games.win.as_ref().zip(games.loss.as_ref())?;
    let evidence =
        format!("After the human won:\n{}\nAfter the computer won:\n{}", quote(win), quote(loss));
    (draws(win)? <= draws(loss)?).then_some(evidence)
}

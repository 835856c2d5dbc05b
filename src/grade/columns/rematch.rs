//! Tests that Pig offers another game, and obeys the answer.

use super::{Cell, UNFAITHFUL};
use crate::grade::GradeError;
use crate::grade::play::{Answer, Performance, Player, Prompt, Topic};

const AGAIN_WORDS: [&str; 6] = ["again", "another", "rematch", "replay", "new", "restart"];
const QUIT_WORDS: [&str; 7] = ["quit", "exit", "stop", "end", "leave", "done", "finished"];

/// `games` are the faithful performances. The offer may depend on the winner, so each must have one.
pub fn test(player: &mut Player, games: &[&Performance]) -> Result<Cell, GradeError> {
    if let Some(game) = games.iter().find(|it| it.run.first_wait(Topic::Offer).is_none()) {
        return Ok(without_an_offer(game));
    }
    let offer = games.first().and_then(|game| game.run.first_wait(Topic::Offer));
    let ([Performance { script, run }, _], Some(offer)) = (games, offer) else {
        return Ok(Cell::not_tested(UNFAITHFUL));
    };
    let prompt = Prompt::before(run, offer);
    if !["y", "n"].contains(&offer.answer.to_lowercase().as_str()) || prompt.names("s") {
        return Ok(Cell::not_tested("It offers another game, but not with y and n."));
    }
    let says_again = AGAIN_WORDS.iter().any(|word| prompt.names(word));
    let says_quit = QUIT_WORDS.iter().any(|word| prompt.names(word));
    let [go, stop] = if says_quit && !says_again { ["n", "y"] } else { ["y", "n"] };
    for (letter, should_start) in [(go, true), (stop, false)] {
        // A later offer may be the program's menu, where the same wish is repeated.
        let later = if should_start { Answer::Go } else { Answer::Stop };
        let capital = letter.to_uppercase();
        let mut offers: Vec<usize> = Vec::new();
        for answer in [letter, &capital] {
            let run = script.play(player, Answer::Typed(answer), later)?;
            let has_started = run.draws.len() > offer.draws;
            offers.push(run.waits_about(Topic::Offer).filter(|it| it.draws == offer.draws).count());
            let reason = match (has_started, should_start) {
                (true, false) => format!("{answer} starts another game."),
                (false, true) => format!("{answer} does not start another game."),
                _ if offers[0] != offers[offers.len() - 1] => {
                    format!("Only one of {letter} and {capital} is accepted.")
                }
                _ => continue,
            };
            if says_again == says_quit && offers.len() == 1 {
                return Ok(Cell::not_tested(format!("{reason} The prompt may mean that.")));
            }
            let end = run.draw_at(offer.draws);
            return Ok(Cell::fail(reason, run.quote(offer.printed.end.min(end)..end)));
        }
    }
    Ok(Cell::pass(format!("{go} starts another game and {stop} does not, in either case.")))
}

fn without_an_offer(game: &Performance) -> Cell {
    let run = &game.run;
    let ending = &run.text[game.last_draw_at()..];
    let last_question = ending.lines().rfind(|line| line.contains('?')).map(Prompt::new);
    let reason = match last_question {
        None => "No other game is offered.",
        Some(prompt) if prompt.names("y") && prompt.names("n") => {
            "Neither y nor n starts another game."
        }
        Some(_) => return Cell::not_tested("No answer was found that starts another game."),
    };
    Cell::fail(reason, run.quote_from(game.last_draw_at()))
}

//! Judges whether Pig offers another game, and obeys the answer.

use super::answers::judge_effects;
use super::{Cell, Mark, NO_END, NO_SHORT_GAME};
use crate::grade::play::{Answers, Prompt, Run, ShortGame, ShortGames, Topic, Wait};

/// The offer may depend on the winner, so it is judged after both a win and a loss.
pub fn judge(ordinary: &[Run], games: &ShortGames, keeps_rules: bool) -> Cell {
    let first = games.win_and_loss().map(|game| judge_offer(game, keeps_rules));
    let Some(first) = Cell::worst(first) else {
        return Cell::not_tested(NO_SHORT_GAME, String::new());
    };
    let later = ordinary.iter().filter(|_| first.mark == Mark::Pass).filter_map(judge_later_offers);
    Cell::worst(later).unwrap_or(first)
}

/// Judges a run of several games by a program whose first offer works.
fn judge_later_offers(run: &Run) -> Option<Cell> {
    let is_declined = |wait: &&Wait| wait.topic == Topic::Offer && wait.is_stop;
    let Some(offer) = run.waits.iter().find(is_declined) else {
        let has_rematch = run.first_wait(Topic::Offer).is_some();
        let reason = "After a rematch, the program ends although nobody has declined another game.";
        return (has_rematch && run.has_exited()).then(|| ends_unasked(run, reason));
    };
    let goes_on = run.waits_about(Topic::Choice).any(|wait| wait.printed.end > offer.printed.end);
    let reason = format!("After a rematch, {} starts another game.", offer.answer);
    let declined = Try { run, offer };
    (goes_on && !declined.leaves_to_menu()).then(|| Cell::fail(reason, declined.quote()))
}

fn judge_offer(game: &ShortGame, keeps_rules: bool) -> Cell {
    let runs = [&game.run].into_iter().chain(&game.other_answers);
    let tries = Vec::from_iter(
        runs.filter_map(|run| Some(Try { run, offer: run.first_wait(Topic::Offer)? })),
    );
    let [accepted, declined, other_accepted, other_declined] = &tries[..] else {
        return without_an_offer(game, keeps_rules);
    };
    let answers = Answers::new(&accepted.offer.answer, &declined.offer.answer);
    let Answers { go, stop } = &answers;
    let prompt = Prompt::before(accepted.run, accepted.offer);
    let assigned = Answers::new("Y", "N");
    if !answers.has_keys_of(&assigned) {
        return Cell::not_tested(
            "Another game is offered, but not with y and n.",
            accepted.quote(),
        )
        .with_note(format!("it offers another game with {}", prompt.quote()));
    }
    for (own, reference, should_start) in [
        (accepted, accepted, true),
        (declined, declined, false),
        (other_accepted, accepted, true),
        (other_declined, declined, false),
    ] {
        let answer = &own.offer.answer;
        let reason = match (own.has_started(), should_start) {
            (false, true) if own.is_stuck() => {
                let reason = format!("The run could not be played on after {answer}.");
                return Cell::not_tested(reason, own.quote());
            }
            (true, false) => format!("{answer} starts another game."),
            (false, true) => format!("{answer} does not start another game."),
            _ if own.offers() > reference.offers() => format!("{answer} is not accepted."),
            _ => continue,
        };
        return Cell::fail(reason, own.quote());
    }
    let effects = format!("{go} starts another game, and {stop} does not");
    let agrees = prompt.agrees(Topic::Offer, &answers);
    judge_effects(&effects, &answers, &assigned, agrees, &prompt, accepted.quote())
}

/// A run with one answer to the offer.
struct Try<'a> {
    run: &'a Run,
    offer: &'a Wait,
}

impl Try<'_> {
    /// Returns true if another game began, even one that ended before the human had a choice.
    fn has_started(&self) -> bool {
        let Try { run, offer } = self;
        let is_of_new_game = |wait: &Wait| match wait.topic {
            Topic::Choice => wait.printed.end > offer.printed.end,
            Topic::Offer => wait.draws > offer.draws && run.rolls_after(offer),
            Topic::Pause => false,
        };
        let has_game = run.waits.iter().any(is_of_new_game);
        (has_game || (run.rolls_after(offer) && !run.has_exited())) && !self.leaves_to_menu()
    }

    /// Returns true if the offer was declined and a menu followed. Any new game was then the
    /// grader's own choice.
    fn leaves_to_menu(&self) -> bool {
        let Try { run, offer } = self;
        let is_menu = |wait: &Wait| Prompt::before(run, wait).keys().len() > 1;
        let mut next =
            run.waits_about(Topic::Pause).filter(|it| it.printed.end > offer.printed.end);
        offer.is_stop
            && next.any(|it| it.draws == offer.draws && !it.answer.is_empty() && is_menu(it))
    }

    /// Returns true if the grader gave up at a prompt that it could not get past.
    fn is_stuck(&self) -> bool {
        let is_at_pause = self.run.waits.last().is_some_and(|wait| wait.topic == Topic::Pause);
        is_at_pause && self.run.termination.is_none()
    }

    /// Counts the times that the offer was made before anything else happened.
    fn offers(&self) -> usize {
        self.run.waits_about(Topic::Offer).filter(|wait| wait.draws == self.offer.draws).count()
    }

    fn quote(&self) -> String {
        self.run.quote(self.offer.printed.end..self.run.draw_at(self.offer.draws + 1))
    }
}

fn without_an_offer(game: &ShortGame, keeps_rules: bool) -> Cell {
    let run = &game.run;
    if game.finish(keeps_rules).is_none() || !run.has_exited() {
        return Cell::not_tested(NO_END, run.quote_end());
    }
    ends_unasked(run, "The program ends without taking an answer about another game.")
}

/// Returns a fail for a run that has exited, unless it last asked something that may be an offer.
fn ends_unasked(run: &Run, reason: &str) -> Cell {
    let last_waits =
        run.waits.iter().filter(|wait| !run.rolls_after(wait) && wait.topic == Topic::Pause);
    let asks =
        |prompt: &Prompt| prompt.is_question() || prompt.names("again") || prompt.keys().len() > 1;
    match last_waits.map(|wait| Prompt::before(run, wait)).find(asks) {
        Some(prompt) => {
            Cell::not_tested("No answer was found that starts another game.", run.quote_end())
                .with_note(format!("no answer was found to {}", prompt.quote()))
        }
        None => Cell::fail(reason, run.quote_end()),
    }
}

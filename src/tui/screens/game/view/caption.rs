//! The words around the dice: whose turn it is, what just happened, and what is asked.

use ratatui::prelude::*;

use super::View;
use crate::analysis::odds;
use crate::engine::players::Name;
use crate::engine::rules::{BySeat, Choice, Effect, Event, Kind, Outcome, Seat};
use crate::tui::screens::game::timeline::Stage;
use crate::tui::theme;

impl View<'_> {
    pub(super) fn turn_title(&self) -> String {
        let last_chance = self.timeline.shown.score(Seat::First) >= self.timeline.shown.goal();
        let actor = self.timeline.actor();
        let whose = self.name(actor).possessive();
        match actor {
            _ if self.timeline.shown.is_over() => "Game over".into(),
            Seat::Second if last_chance => format!("{whose} last turn"),
            Seat::First | Seat::Second => format!("{whose} turn"),
        }
    }

    pub(super) fn caption(&self) -> Vec<Line<'static>> {
        let happened =
            match (self.timeline.shown.outcome(), self.timeline.stage, self.timeline.news()) {
                (Some(outcome), ..) => self.result(outcome),
                (_, Stage::Tumbling(_), Some(news)) if news.ends_turn() => Line::default(),
                (_, _, Some(news)) => tell(&news, self.name(news.seat())),
                (_, Stage::Ready, None) => "Build a pot; a 1 takes it away.".into(),
                (_, _, None) => Line::default(),
            };
        vec![happened, Line::styled(self.question(), theme::STRONG)]
    }

    pub fn advice(&self) -> Option<String> {
        let lead = if self.compact { "" } else { "Your chance to win after each choice: " };
        let game = &self.timeline.shown;
        let advice = self.driver.solution().advice(game, Seat::First)?;
        Some(format!("{lead}{}", odds::compare(&advice, game.kind())))
    }

    fn question(&self) -> String {
        let (kind, stake) = (self.timeline.shown.kind(), self.timeline.shown.stake());
        match (self.timeline.stage, self.timeline.news()) {
            (Stage::Over, _) if self.is_replay() => "End of the replay".into(),
            _ if self.driver.is_paused() => "Paused".into(),
            (Stage::Ready, _) => match self.timeline.shown.turn() {
                Seat::First => "Press R to roll".into(),
                Seat::Second => "Press Enter: the computer rolls".into(),
            },
            (Stage::Asking, _) if kind == Kind::Pig => format!("Roll again, or hold {stake}?"),
            (Stage::Asking, _) => format!("Bank {stake} (y), or roll again (n)?"),
            (Stage::Over, _) => "Play again (Y or N), or review (V)?".into(),
            (Stage::Showing, Some(news))
                if kind == Kind::Bank && news.after.round() > news.before.round() =>
            {
                let BySeat { first: human, second: computer } = self.timeline.shown.scores();
                format!("Round {}: you {human}, computer {computer}", news.before.round())
            }
            _ => String::new(),
        }
    }

    fn result(&self, outcome: Outcome) -> Line<'static> {
        let (words, winner, style) = match outcome {
            Outcome::Won(winner) => (
                if winner == Seat::First { "YOU WIN!" } else { "COMPUTER WINS" },
                winner,
                theme::seat(winner),
            ),
            Outcome::Tie => ("A TIE", Seat::First, Style::new()),
        };
        let [high, low] = [winner, winner.other()].map(|player| self.timeline.shown.score(player));
        badge(words, style, format!("{high} to {low}"))
    }
}

fn tell(event: &Event, name: Name) -> Line<'static> {
    let (player, kind) = (event.seat(), event.before.kind());
    let does = |verb: &str| name.does(verb);
    let (from, to) = (event.before.score(player), event.after.score(player));
    let fall = format!("{name} {from} → {to}");
    match (event.effect, event.before.stake()) {
        (Effect::Offered, _) => {
            let (stake, rolled) = (event.after.stake(), event.after.stake() - event.before.stake());
            match kind {
                Kind::Pig => format!("+{rolled} makes a pot of {stake}").into(),
                Kind::Bank => format!("No ones: {stake} on offer").into(),
            }
        }
        (Effect::Declined, sum) if kind == Kind::Bank => {
            format!("{} {sum} away", does("throw")).into()
        }
        (Effect::Declined, _) => format!("{} again", does("roll")).into(),
        (Effect::Scored(points), _) => {
            let words = format!("{} {points}", does(Choice::Keep.verb(kind)));
            Line::styled(words, theme::seat(player).bold())
        }
        (Effect::Bust, 0) => badge(
            match kind {
                Kind::Pig => "BUST",
                Kind::Bank => "A ONE",
            },
            theme::BAD,
            format!("{} the turn", does("lose")),
        ),
        (Effect::Bust, pot) => {
            badge("BUST", theme::BAD, format!("{} a pot of {pot}", does("lose")))
        }
        (Effect::Halved, _) => badge("HALVED", theme::BAD, fall),
        (Effect::Wiped, _) => badge("WIPED OUT", theme::BAD, fall),
    }
}

fn badge(word: &str, style: Style, detail: String) -> Line<'static> {
    let word = Span::styled(format!(" {word} "), style.patch(theme::SELECTED));
    Line::from(vec![word, Span::styled(format!(" {detail}"), style.bold())])
}

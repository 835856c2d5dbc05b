//! The words around the dice: whose turn it is, what just happened, and what is asked.

use ratatui::prelude::*;

use super::{Play, Stage};
use crate::game::{Choice, Effect, Event, Kind, Outcome, Player};
use crate::odds;
use crate::tui::shared::Shared;
use crate::tui::{chrome, theme};

impl Play {
    pub(super) fn turn_title(&self) -> &'static str {
        let last_chance = self.shown.score(Player::Human) >= self.shown.goal();
        match self.actor() {
            _ if self.is_over() => "Game over",
            Player::Human => "Your turn",
            Player::Computer if last_chance => "Computer's last turn",
            Player::Computer => "Computer's turn",
        }
    }

    pub(super) fn caption(&self) -> Vec<Line<'static>> {
        let happened = match (self.shown.outcome(), self.stage, self.news) {
            (Some(outcome), ..) => self.result(outcome),
            (_, Stage::Doubting(_), _) => Line::default(),
            (_, Stage::Tumbling(_), Some(news)) if news.ends_turn() => Line::default(),
            (_, _, Some(news)) => tell(&news),
            (_, Stage::Ready, None) => "Build a pot; a 1 takes it away.".into(),
            (_, _, None) => Line::default(),
        };
        vec![happened, Line::styled(self.question(), theme::STRONG)]
    }

    pub fn advice(&self, shared: &Shared) -> Option<String> {
        let lead = if shared.compact { "" } else { "Your chance to win after each choice: " };
        self.advised.then(|| {
            match shared.solution(self.shown.rules()).and_then(|it| it.advice(&self.shown)) {
                Some(advice) => format!("{lead}{}", odds::compare(&advice, self.shown.kind())),
                None => chrome::WORKING.into(),
            }
        })
    }

    fn question(&self) -> String {
        let (kind, stake) = (self.shown.kind(), self.shown.stake());
        match (self.stage, self.news) {
            (Stage::Over, _) if self.is_replay() => "End of the replay".into(),
            _ if self.paused => "Paused".into(),
            (Stage::Ready, _) => {
                self.shown.turn().pick("Press R to roll", "Press Enter: the computer rolls").into()
            }
            (Stage::Asking, _) if kind == Kind::Pig => format!("Roll again, or hold {stake}?"),
            (Stage::Asking, _) => format!("Bank {stake} (y), or roll again (n)?"),
            (Stage::Thinking, _) => chrome::WORKING.into(),
            (Stage::Over, _) => "Play again (Y or N), or review (V)?".into(),
            (Stage::Showing, Some(news))
                if kind == Kind::Bank && news.after.round() > news.before.round() =>
            {
                let [human, computer] = self.shown.scores();
                format!("Round {}: you {human}, computer {computer}", news.before.round())
            }
            _ => String::new(),
        }
    }

    fn result(&self, outcome: Outcome) -> Line<'static> {
        let (words, winner, style) = match outcome {
            Outcome::Won(winner) => {
                (winner.pick("YOU WIN!", "COMPUTER WINS"), winner, theme::player(winner))
            }
            Outcome::Tie => ("A TIE", Player::Human, Style::new()),
        };
        let [high, low] = [winner, winner.other()].map(|player| self.shown.score(player));
        badge(words, style, format!("{high} to {low}"))
    }
}

fn tell(event: &Event) -> Line<'static> {
    let (player, kind) = (event.player(), event.before.kind());
    let does = |verb: &str| player.pick(format!("You {verb}"), format!("Computer {verb}s"));
    let (from, to) = (event.before.score(player), event.after.score(player));
    let fall = format!("{} {from} → {to}", player.pick("You", "Computer"));
    match (event.effect, event.before.stake()) {
        (Effect::Offered, _) => {
            let (stake, rolled) = (event.after.stake(), event.after.stake() - event.before.stake());
            kind.pick(
                format!("+{rolled} makes a pot of {stake}"),
                format!("No ones: {stake} on offer"),
            )
            .into()
        }
        (Effect::Declined, sum) if kind == Kind::Bank => {
            format!("{} {sum} away", does("throw")).into()
        }
        (Effect::Declined, _) => format!("{} again", does("roll")).into(),
        (Effect::Scored(points), _) => {
            let words = format!("{} {points}", does(Choice::Keep.verb(kind)));
            Line::styled(words, theme::player(player).bold())
        }
        (Effect::Bust, 0) => {
            badge(kind.pick("BUST", "A ONE"), theme::BAD, format!("{} the turn", does("lose")))
        }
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

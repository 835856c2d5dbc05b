//! The game screen as it is drawn. Nothing here changes anything.

use ratatui::prelude::*;

use super::driver::Driver;
use super::log::Log;
use super::timeline::{Clock, Timeline};
use crate::analysis::figures::percent;
use crate::analysis::odds;
use crate::engine::players::{Name, Opponent};
use crate::engine::rules::{Kind, Outcome, Seat};
use crate::engine::table::Mode;
use crate::store::settings::{Speed, Transcript};
use crate::tui::screen::Context;
use crate::tui::theme;
use crate::tui::widgets::bar::Bar;
use crate::tui::widgets::table::Places;
use crate::tui::widgets::{chrome, panel, place};

pub struct View<'a> {
    pub driver: &'a Driver,
    pub timeline: &'a Timeline,
    pub log: &'a Log,
    /// The review in brief, once the game is over.
    pub verdict: &'a [String],
    pub context: &'a Context<'a>,
}

impl View<'_> {
    pub fn draw(&self, area: Rect, buffer: &mut Buffer) {
        let places = self.places(area);
        place::heading(self.title(), &self.standing(), places.heading, buffer);
        self.scene().draw(places.table, self.context.glyphs, buffer);
        let form = self.context.session.settings().transcript;
        if places.is_log_framed() {
            let mut frame = panel::titled(match form {
                Transcript::Turns => "Transcript",
                Transcript::Exact => "Transcript, as exact text",
            });
            if !self.log.is_following(form) {
                let note = match self.driver {
                    Driver::Live(_) => " more below; End follows new lines ",
                    Driver::Replay(_) => " more below ",
                };
                frame = frame.title_bottom(Line::raw(note).right_aligned());
            }
            frame.render(places.log, buffer);
        }
        self.log.draw(form, places.log_room(), buffer);
    }

    pub fn places(&self, area: Rect) -> Places {
        let has_result = self.timeline.result(self.clock()).is_some();
        match self.context.session.settings().transcript {
            Transcript::Turns if has_result => Places::for_result(area),
            Transcript::Turns | Transcript::Exact => Places::shared(area),
        }
    }

    pub fn clock(&self) -> Clock {
        Clock { now: self.context.now, speed: self.context.session.settings().speed }
    }

    pub fn advice(&self) -> Option<Line<'static>> {
        let game = &self.timeline.shown;
        let advice = self.driver.solution().advice(game, game.turn())?;
        let chances = odds::compare(&advice, game.kind());
        Some(Line::raw(format!("Against a perfect opponent: {chances}")).bold())
    }

    pub fn odds(&self) -> Line<'static> {
        let chance = self.driver.solution().chance(&self.timeline.shown, Seat::First);
        let label = format!("{} {} ", self.name(Seat::First), percent(chance));
        let is_compact = chrome::is_compact(self.context.window);
        let note =
            if is_compact { " vs a perfect opponent" } else { " against a perfect opponent" };
        let width = chrome::notice_width(self.context.window)
            .saturating_sub((label.len() + note.len()) as u16);
        let bar = Bar { solid: chance, broken: chance, colour: theme::PINK, rest: theme::BLUE };
        let mut line = Line::from(label.fg(theme::PINK).bold());
        line.extend(bar.line(width));
        line.push_span(note.fg(theme::GREY));
        line
    }

    pub fn opponent(&self) -> Opponent {
        self.driver.record().opponent
    }

    pub fn name(&self, seat: Seat) -> Name {
        self.opponent().name(seat)
    }

    fn title(&self) -> Line<'static> {
        let game = &self.timeline.shown;
        let mut title = Line::from(game.rules().to_string().bold());
        if game.kind() == Kind::Bank {
            let round = self.timeline.being_read().map_or(game.round(), |news| news.before.round());
            title.push_span(format!(" · round {round}").bold());
        }
        let note = match self.driver {
            Driver::Live(table) if table.mode() == Mode::Practice => " · practice",
            Driver::Live(_) => "",
            Driver::Replay(_) => " · replay",
        };
        title.push_span(note.fg(theme::GREY));
        title
    }

    /// The opponent, any unusual speed, and this run's games.
    fn standing(&self) -> String {
        let mut parts = Vec::new();
        if !chrome::is_compact(self.context.window) {
            parts.push(self.opponent().title());
            if self.clock().speed != Speed::Normal {
                parts.push(format!("speed {}", self.clock().speed.name()));
            }
        }
        if let Driver::Live(table) = self.driver {
            let games =
                |outcome: Outcome| self.context.session.tally.games(table.record(), outcome);
            let won = games(Outcome::Won(Seat::First));
            let lost = games(Outcome::Won(Seat::Second));
            parts.push(match games(Outcome::Tie) {
                0 => format!("games {won}–{lost}"),
                ties => format!("games {won}–{lost}, {ties} tied"),
            });
        }
        parts.join(" · ")
    }
}

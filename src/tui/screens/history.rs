//! The history on screen: statistics on one tab, and the games to pick from on the other.

use std::time::Instant;

use ratatui::prelude::*;
use ratatui::widgets::{HighlightSpacing, Row, Table, TableState};

use crate::analysis::figures::signed;
use crate::analysis::stats::{History, NO_GAMES, Played};
use crate::engine::players::{Name, Opponent};
use crate::engine::rules::{Outcome, Seat};
use crate::engine::solver::Solution;
use crate::store;
use crate::store::folder::Folder;
use crate::tui::input::controls::{self, Binding, ENTER, REVIEW};
use crate::tui::input::motion::{Direction, Motion};
use crate::tui::screen::{Actions, Context, Destination, Nav, Screen};
use crate::tui::session::Session;
use crate::tui::theme;
use crate::tui::widgets::pager::Pager;
use crate::tui::widgets::{panel, place};

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Statistics,
    Games,
}

#[derive(Clone, Copy)]
pub enum Action {
    Turn(Direction),
    Move(Motion),
    Replay,
    Review,
}

pub struct HistoryScreen {
    tab: Tab,
    statistics: Pager,
    /// Newest first.
    games: Vec<Played>,
    loaded_at: u64,
    selected: usize,
    page_height: usize,
}

impl HistoryScreen {
    pub fn new(folder: &Folder) -> HistoryScreen {
        let listing = folder.finished();
        let history = History::new(listing.games);
        let warnings = listing.problems.iter().map(|problem| format!("Warning: {problem}.\n\n"));
        HistoryScreen {
            tab: Tab::Statistics,
            statistics: Pager::page(&(warnings.collect::<String>() + &history.text())),
            games: history.games.into_iter().rev().collect(),
            loaded_at: store::now(),
            selected: 0,
            page_height: 1,
        }
    }

    fn draw_games(&self, picked: &Played, inside: Rect, buffer: &mut Buffer) {
        // Cut at the edge and not at spaces, so that the pieces join up to the path.
        let path: Vec<char> = picked.found.path.to_string_lossy().chars().collect();
        let file = Text::from_iter(path.chunks(inside.width.into()).map(String::from_iter));
        let file_height = (file.height() as u16).min(inside.height / 2);
        let [list, foot] = place::cut(inside, inside.height - file_height);
        let widths: &[u16] =
            if inside.width >= 72 { &[13, 8, 9, 12, 6, 7, 15] } else { &[13, 8, 9] };
        let head =
            Row::new(["game", "result", "score", "opponent", "  luck", "   cost", "   played"]);
        let page = self.games.iter().skip(self.selected / self.page_height * self.page_height);
        let rows = page.take(self.page_height).map(|game| row(game, self.loaded_at));
        let table = Table::new(rows, widths.iter().copied())
            .header(head.style(theme::STRONG))
            .column_spacing(0)
            .highlight_symbol("▸ ")
            .highlight_spacing(HighlightSpacing::Always)
            .row_highlight_style(theme::SELECTED);
        let mut state = TableState::new().with_selected(self.selected % self.page_height);
        StatefulWidget::render(table, list, buffer, &mut state);
        file.style(theme::FAINT).render(foot, buffer);
    }
}

impl Actions for HistoryScreen {
    type Action = Action;

    fn bindings(&self) -> Vec<Binding<Action>> {
        let turn = controls::sideways(Action::Turn);
        let scroll = controls::scroll(Action::Move);
        match self.tab {
            Tab::Statistics => vec![turn.to("games"), scroll],
            Tab::Games if self.games.is_empty() => vec![turn.to("statistics")],
            Tab::Games => vec![
                ENTER.to("replay").does(Action::Replay),
                REVIEW.does(Action::Review),
                turn.to("statistics").ranked(4),
                scroll.to("move"),
            ],
        }
    }

    fn act(&mut self, action: Action, _: &mut Session, _: Instant) -> Nav {
        let picked = || self.games[self.selected].found.game.record.clone();
        match action {
            Action::Replay => return Nav::Open(Destination::Replay(picked())),
            Action::Review => {
                let record = picked();
                let solution = Solution::new(record.rules());
                return Nav::Open(Destination::Review(record, solution));
            }
            Action::Turn(direction) => {
                self.tab = direction.around(&[Tab::Statistics, Tab::Games], self.tab);
            }
            Action::Move(motion) => match self.tab {
                Tab::Statistics => self.statistics.scroll(motion),
                Tab::Games => {
                    self.selected =
                        motion.from(self.selected, self.games.len() - 1, self.page_height);
                }
            },
        }
        Nav::Stay
    }
}

impl Screen for HistoryScreen {
    fn fit(&mut self, _: &Context, area: Rect) {
        let room = panel::pager_room(place::page(area));
        self.statistics.fit(room);
        self.page_height = room.height.saturating_sub(2).max(1).into();
    }

    fn draw(&self, _: &Context, area: Rect, buffer: &mut Buffer) {
        let area = place::page(area);
        let inside = area.inner(Margin::new(2, 1));
        let mut frame = panel::plain();
        if self.tab == Tab::Games && !self.games.is_empty() {
            let count = format!(" {} of {} ", self.selected + 1, self.games.len());
            frame = frame.title_bottom(Line::raw(count).right_aligned());
        }
        frame.render(area, buffer);
        panel::tabs(&["Statistics", "Games"], self.tab as usize, area, buffer);
        match (self.tab, self.games.get(self.selected)) {
            (Tab::Statistics, _) => self.statistics.draw(panel::pager_room(area), buffer),
            (Tab::Games, Some(picked)) => self.draw_games(picked, inside, buffer),
            (Tab::Games, None) => place::say(NO_GAMES, inside, buffer),
        }
    }
}

fn row(played: &Played, now: u64) -> Row<'static> {
    let record = &played.found.game.record;
    let game = record.game();
    let result = match game.outcome() {
        Some(Outcome::Won(winner)) => match record.opponent.name(winner) {
            Name::You => "won",
            Name::Computer => "lost",
            Name::PlayerOne => "1 won",
            Name::PlayerTwo => "2 won",
        },
        Some(Outcome::Tie) | None => "tied",
    };
    Row::new([
        game.rules().to_string(),
        result.into(),
        format!("{}–{}", game.score(Seat::First), game.score(Seat::Second)),
        match record.opponent {
            Opponent::Computer(strategy) => strategy.to_string(),
            Opponent::Human => record.opponent.title(),
        },
        format!("{:>6}", signed(played.luck)),
        format!("{:7.1}", played.cost),
        format!("   {}", age(now.saturating_sub(played.found.game.played_at))),
    ])
}

fn age(millis: u64) -> String {
    let minutes = millis / 60_000;
    match minutes {
        0 => "just now".into(),
        1..60 => format!("{minutes} min ago"),
        60..2880 => format!("{} h ago", minutes / 60),
        2880.. => format!("{} days ago", minutes / 1440),
    }
}

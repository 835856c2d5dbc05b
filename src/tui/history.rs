//! The history on screen: statistics on one tab, and the games to pick from on the other.

use ratatui::prelude::*;

use super::keys::{self, Action, Binding};
use super::pager::Pager;
use super::{chrome, theme};
use crate::game::{Outcome, Player};
use crate::record::Record;
use crate::review::signed;
use crate::stats::{History, NO_GAMES, Played};
use crate::store;

const TABS: [&str; 2] = ["Statistics", "Games"];

#[derive(Default)]
pub struct HistoryScreen {
    tab: usize,
    statistics: Pager,
    /// Newest first. `None` while they load.
    games: Option<Vec<Played>>,
    loaded_at: u64,
    selected: usize,
    rows: usize,
}

impl HistoryScreen {
    pub fn fill(&mut self, history: History) {
        let problems = history.problems.iter().map(|problem| format!("Warning: {problem}.\n\n"));
        self.statistics = Pager::page(&(problems.collect::<String>() + &history.text()));
        self.games = Some(history.games.into_iter().rev().collect());
        self.loaded_at = store::now();
    }

    pub fn picked(&self) -> Option<&Record> {
        Some(&self.games.as_ref()?.get(self.selected).filter(|_| self.tab == 1)?.record)
    }

    pub fn bindings(&self) -> Vec<Binding> {
        let turn = keys::SIDEWAYS.to(if self.tab == 0 { "games" } else { "statistics" });
        match self.picked() {
            Some(_) => vec![
                keys::ENTER.to("replay"),
                keys::REVIEW,
                turn.ranked(4),
                keys::SCROLL.to("move"),
            ],
            None => vec![turn, keys::SCROLL],
        }
    }

    pub fn act(&mut self, action: Action) {
        match (action, &self.games) {
            (Action::Sideways(step), _) => self.tab = keys::cycle(self.tab, step, TABS.len()),
            (Action::Move(motion), _) if self.tab == 0 => self.statistics.scroll(motion),
            (Action::Move(motion), Some(games)) => {
                self.selected =
                    motion.from(self.selected, games.len().saturating_sub(1), self.rows);
            }
            _ => {}
        }
    }

    pub fn draw(&mut self, area: Rect, buffer: &mut Buffer) {
        let (area, panel) = (chrome::page(area), chrome::tabs(&TABS, self.tab));
        let inside = area.inner(Margin::new(2, 1));
        (&panel).render(area, buffer);
        let games = match &self.games {
            None => return chrome::say(chrome::WORKING, inside, buffer),
            Some(_) if self.tab == 0 => {
                return chrome::paged(panel, &mut self.statistics, area, buffer);
            }
            Some(games) => games,
        };
        let Some(picked) = games.get(self.selected) else {
            return chrome::say(NO_GAMES, inside, buffer);
        };
        // Cut at the edge and not at spaces, so that the pieces join up to the path.
        let path: Vec<char> = picked.path.to_string_lossy().chars().collect();
        let file = Text::from_iter(path.chunks(inside.width.into()).map(String::from_iter));
        let file_height = (file.height() as u16).min(inside.height / 2);
        let [head, list, foot] =
            inside.layout(&Layout::vertical([1.into(), Constraint::Fill(1), file_height.into()]));
        let wide = inside.width >= 72;
        let titles = ["game", "result", "score", "opponent", "luck", "cost", "played"];
        Line::styled(columns(' ', titles.map(String::from), wide), theme::STRONG)
            .render(head, buffer);
        self.rows = usize::from(list.height).max(1);
        let page = games.iter().enumerate().skip(self.selected / self.rows * self.rows);
        for ((index, game), row) in page.zip(list.rows()) {
            let (mark, style) =
                if index == self.selected { ('▸', theme::SELECTED) } else { (' ', Style::new()) };
            Line::styled(columns(mark, cells(game, self.loaded_at), wide), style)
                .render(row, buffer);
        }
        file.style(theme::FAINT).render(foot, buffer);
        let count = format!(" {} of {} ", self.selected + 1, games.len());
        panel.title_bottom(Line::raw(count).right_aligned()).render(area, buffer);
    }
}

fn cells(Played { record, luck, cost, .. }: &Played, now: u64) -> [String; 7] {
    let game = record.game();
    let result = match game.outcome() {
        Some(Outcome::Won(winner)) => winner.pick("won", "lost"),
        _ => "tied",
    };
    let score = format!("{}–{}", game.score(Player::Human), game.score(Player::Computer));
    let age = match now.saturating_sub(record.played_at) / 60_000 {
        0 => "just now".into(),
        minutes @ ..60 => format!("{minutes} min ago"),
        minutes @ ..2880 => format!("{} h ago", minutes / 60),
        minutes => format!("{} days ago", minutes / 1440),
    };
    let (rules, opponent) = (game.rules().to_string(), record.opponent.to_string());
    [rules, result.into(), score, opponent, signed(*luck), format!("{cost:.1}"), age]
}

fn columns(
    mark: char,
    [game, result, score, opponent, luck, cost, age]: [String; 7],
    wide: bool,
) -> String {
    let brief = format!("{mark} {game:13}{result:8}{score:9}");
    if wide { format!("{brief}{opponent:12}{luck:>6}{cost:>7}   {age}") } else { brief }
}

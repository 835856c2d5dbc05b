//! The review on screen: the game with its grade, account and mistakes, and the map of best play.

use std::time::Instant;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;
use ratatui::widgets::{Row, Table, TableState};

use crate::analysis::grade::Decision;
use crate::analysis::numbers::scores;
use crate::analysis::review::Review;
use crate::engine::record::Record;
use crate::engine::rules::Seat;
use crate::engine::solver::Solution;
use crate::tui::capabilities::Glyphs;
use crate::tui::keyboard::motion::Motion;
use crate::tui::keyboard::shortcuts::{self, Binding, ENTER};
use crate::tui::screen::{Actions, Destination, DrawContext, Nav, Screen};
use crate::tui::session::Session;
use crate::tui::theme;
use crate::tui::widgets::best_play_map::BestPlayMap;
use crate::tui::widgets::big_text::BigText;
use crate::tui::widgets::pager;
use crate::tui::widgets::panel::{self, Centered, TabBar};
use crate::tui::widgets::win_chart::WinChart;

/// Below this, the game's tab has only the grade and the mistakes.
const ROOMY: Size = Size::new(69, 18);
/// How far Page Up and Page Down move among the mistakes.
const PAGE: usize = 5;

enum Tab {
    Game,
    BestPlay(BestPlayMap),
}

#[derive(Clone, Copy)]
pub enum Action {
    ShowGame,
    ShowMap(Seat),
    Pick(Motion),
    GoToMistake,
}

pub struct ReviewScreen {
    review: Review,
    solution: Solution,
    /// The people's, costliest first.
    mistakes: Vec<Decision>,
    selected: usize,
    tab: Tab,
}

impl ReviewScreen {
    pub fn new(record: &Record, solution: Solution) -> ReviewScreen {
        let review = Review::new(record, &solution);
        let mistakes = review.mistakes(&review.graded());
        ReviewScreen { review, solution, mistakes, selected: 0, tab: Tab::Game }
    }

    fn draw_game(&self, frame: &mut Frame, area: Rect, glyphs: Glyphs) {
        let scale = if area.height >= 30 { 2 } else { 1 };
        let list_height = (self.mistakes.len() as u16 + 2).min(area.height / 4);
        let rows = Layout::vertical([Length(2 + 3 * scale), Fill(1), Length(list_height)]);
        let [top, middle, list] = area.layout(&rows.spacing(1));
        self.draw_grade(frame, top, scale, glyphs);

        let mut account = Text::from(Line::styled("In points of that chance", theme::DIM));
        account.extend(self.review.breakdown());
        let columns = Layout::horizontal([Fill(1), Length(account.width() as u16)]).spacing(2);
        let [plot, terms] = middle.layout(&columns);
        let chart = WinChart {
            review: &self.review,
            mistakes: &self.mistakes,
            selected: self.selected,
            glyphs,
        };
        frame.render_widget(chart, plot);
        frame.render_widget(account, terms);
        self.draw_mistakes(frame, list);
    }

    fn draw_small_game(&self, frame: &mut Frame, area: Rect) {
        let mut words = Text::from_iter(self.review.short_summary()).bold();
        let decided = self.review.what_decided();
        words.extend(pager::wrap(&decided, area.width).map(Line::not_bold));
        let [top, list] = area.layout(&Layout::vertical([Length(words.height() as u16), Fill(1)]));
        frame.render_widget(words, top);
        self.draw_mistakes(frame, list);
    }

    /// One person's accuracy stands large beside the statements.
    fn draw_grade(&self, frame: &mut Frame, area: Rect, scale: u16, glyphs: Glyphs) {
        let graded = self.review.graded().len();
        let accuracy = self.review.accuracy(Seat::First).filter(|_| graded == 1);
        let figure_width = accuracy.map_or(0, |_| 2 + 17 * scale);
        let [figure, words] = area.layout(&Layout::horizontal([Length(figure_width), Fill(1)]));
        if let Some(accuracy) = accuracy {
            let [number, label] = figure.layout(&Layout::vertical([Fill(1), Length(1)]));
            frame
                .render_widget(BigText::number(accuracy.rounded(), 3, theme::GOLD, glyphs), number);
            frame.render_widget("% accuracy".fg(theme::GOLD).into_centered_line(), label);
        }
        let mut text = Text::default();
        for (index, statement) in self.review.summary().iter().enumerate() {
            let style = if index < graded { theme::BOLD } else { Style::new() };
            text.extend(pager::wrap(statement, words.width).map(|line| line.style(style)));
        }
        let height = text.height() as u16;
        frame.render_widget(text, words.centered_vertically(Length(height)));
    }

    /// With the reason for the picked one below them.
    fn draw_mistakes(&self, frame: &mut Frame, area: Rect) {
        let Some(selected) = self.mistakes.get(self.selected) else {
            let words = Line::styled("No mistakes to go back to.", theme::DIM);
            return frame.render_widget(Centered(vec![words]), area);
        };
        let reason = self.review.reason(selected).unwrap_or_default();
        let reason = Text::from_iter(pager::wrap(&reason, area.width));
        let [list, foot] =
            area.layout(&Layout::vertical([Fill(1), Length(reason.height() as u16)]));
        frame.render_widget(reason, foot);

        let is_wide = area.width >= ROOMY.width;
        let stake = selected.game.kind().stake_name();
        let head = Row::new(["#", "who", "score", stake, "chose", "better", "cost", ""]);
        let who = if is_wide && self.review.record.opponent.is_human() { 10 } else { 0 };
        let widths =
            if is_wide { [4, who, 10, 6, 7, 8, 13, 10] } else { [3, 0, 9, 5, 7, 0, 11, 0] };
        let rows = (1..).zip(&self.mistakes).map(|(number, mistake)| self.row(number, mistake));
        let table = Table::new(rows, widths).header(head.style(theme::DIM));
        let mut state = TableState::new().with_selected(self.selected);
        frame.render_stateful_widget(panel::selectable(table), list, &mut state);
    }

    fn row(&self, number: usize, mistake: &Decision) -> Row<'static> {
        let game = &mistake.game;
        Row::new([
            number.to_string(),
            self.review.record.opponent.name(mistake.seat()).to_string(),
            scores(game),
            game.stake().to_string(),
            mistake.chose.verb(game.kind()).into(),
            mistake.advice.best.verb(game.kind()).into(),
            format!("{:4.1} points", mistake.cost()),
            mistake.severity().to_string(),
        ])
    }
}

impl Actions for ReviewScreen {
    type Action = Action;

    fn bindings(&self) -> Vec<Binding<Action>> {
        let to_map = shortcuts::left_right(|_| Action::ShowMap(Seat::First)).with_verb("best play");
        let to_game = shortcuts::left_right(|_| Action::ShowGame).with_verb("game");
        match &self.tab {
            Tab::Game if self.mistakes.is_empty() => vec![to_map],
            Tab::Game => vec![
                ENTER.with_verb("go there").bind(Action::GoToMistake),
                shortcuts::scroll(Action::Pick).with_verb("pick").with_rank(4),
                to_map,
            ],
            Tab::BestPlay(map) if self.review.record.opponent.is_human() => {
                let other = shortcuts::scroll(Action::Pick).shortcut.with_verb("player");
                vec![to_game, other.bind(Action::ShowMap(map.seat.other())).with_rank(2)]
            }
            Tab::BestPlay(_) => vec![to_game],
        }
    }

    fn act(&mut self, action: Action, _: &mut Session, _: Instant) -> Nav {
        let record = &self.review.record;
        match action {
            Action::ShowGame => self.tab = Tab::Game,
            Action::ShowMap(seat) => {
                self.tab = Tab::BestPlay(BestPlayMap::new(
                    &self.solution,
                    seat,
                    record.opponent,
                    &self.mistakes,
                ));
            }
            Action::Pick(motion) => {
                self.selected = motion.apply(self.selected, self.mistakes.len() - 1, PAGE)
            }
            Action::GoToMistake => {
                return Nav::Open(Destination::Mistake {
                    record: record.clone(),
                    solution: self.solution.clone(),
                    index: self.mistakes[self.selected].index,
                });
            }
        }
        Nav::Stay
    }
}

impl Screen for ReviewScreen {
    fn draw(&mut self, frame: &mut Frame, area: Rect, context: &DrawContext) {
        let [tabs, body] = panel::tabbed_page(area);
        let record = &self.review.record;
        let remark = format!("{} · {}", record.rules(), record.opponent.scores(&record.game()));
        let selected = usize::from(matches!(self.tab, Tab::BestPlay(_)));
        frame.render_widget(
            TabBar { names: &["Game", "Best play"], selected, remark: &remark },
            tabs,
        );
        match &self.tab {
            Tab::Game if body.width < ROOMY.width || body.height < ROOMY.height => {
                self.draw_small_game(frame, body)
            }
            Tab::Game => self.draw_game(frame, body, context.glyphs),
            Tab::BestPlay(map) => frame.render_widget(map, body),
        }
    }
}

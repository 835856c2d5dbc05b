//! The review on screen: the grade with the mistakes, the account, and the map of best play.

use std::time::Instant;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;
use ratatui::widgets::{Row, Table, TableState};

use super::map::Map;
use crate::analysis::figures::scores;
use crate::analysis::grade::Decision;
use crate::analysis::review::Review;
use crate::engine::record::Record;
use crate::engine::rules::Seat;
use crate::engine::solver::Solution;
use crate::tui::capabilities::Glyphs;
use crate::tui::input::controls::{self, Binding, ENTER};
use crate::tui::input::motion::{Direction, Motion};
use crate::tui::screen::{Actions, Context, Destination, Nav, Screen};
use crate::tui::session::Session;
use crate::tui::theme;
use crate::tui::widgets::big_text::BigText;
use crate::tui::widgets::chart::Chart;
use crate::tui::widgets::pager::{self, Pager, PagerState};
use crate::tui::widgets::panel::{self, Centered, TabBar};

/// Below this, the page has the statements in brief and no large figures.
const ROOMY: Size = Size::new(69, 16);
/// How far Page Up and Page Down move among the mistakes.
const PAGE: usize = 5;

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Overview,
    Account,
    Map,
}

#[derive(Clone, Copy)]
pub enum Action {
    Turn(Direction),
    Move(Motion),
    GoToMistake,
}

pub struct ReviewScreen {
    review: Review,
    solution: Solution,
    /// The people's, costliest first.
    mistakes: Vec<Decision>,
    picked: usize,
    account: Vec<Span<'static>>,
    account_state: PagerState,
    map: Map,
    tab: Tab,
}

impl ReviewScreen {
    pub fn new(record: &Record, solution: Solution) -> ReviewScreen {
        let review = Review::new(record, &solution);
        ReviewScreen {
            mistakes: review.mistakes(&review.graded()),
            picked: 0,
            account: pager::paragraphs(&review.account()),
            account_state: PagerState::default(),
            map: Map::new(solution.clone(), Seat::First),
            review,
            solution,
            tab: Tab::Overview,
        }
    }

    fn draw_overview(&self, frame: &mut Frame, area: Rect, glyphs: Glyphs) {
        let is_roomy = area.width >= ROOMY.width && area.height >= ROOMY.height;
        let rest = if is_roomy {
            self.draw_grades(frame, area, glyphs)
        } else {
            self.draw_brief(frame, area)
        };
        let list_height = (self.mistakes.len() as u16 + 1).min(rest.height * 2 / 5).max(2);
        let [plot, list] = rest.layout(&Layout::vertical([Fill(1), Length(list_height)]));
        let chart =
            Chart { review: &self.review, mistakes: &self.mistakes, picked: self.picked, glyphs };
        frame.render_widget(chart, plot);
        if self.mistakes.is_empty() {
            frame.render_widget(
                Centered(vec!["No mistakes to go back to.".fg(theme::GREY).into()]),
                list,
            );
        } else {
            self.draw_mistakes(frame, list);
        }
    }

    /// Returns the room that is left.
    fn draw_grades(&self, frame: &mut Frame, area: Rect, glyphs: Glyphs) -> Rect {
        let graded = self.review.graded();
        let scale = if area.height >= 30 && graded.len() == 1 { 2 } else { 1 };
        let figure_width = 2 + 17 * scale;
        let figure_height = 2 + 3 * scale + u16::from(glyphs == Glyphs::Ascii);
        let columns =
            Layout::horizontal([Length(figure_width * graded.len() as u16), Fill(1)]).spacing(1);
        let [_, words] = area.layout(&columns);
        let mut lines: Vec<Line> = Vec::new();
        for (index, statement) in self.statements(graded.len()).iter().enumerate() {
            let style = if index < graded.len() { theme::STRONG } else { Style::new() };
            lines.extend(pager::wrap(statement, words.width).map(|line| line.style(style)));
        }
        let height = lines.len() as u16;
        let [top, rest] =
            area.layout(&Layout::vertical([Length(figure_height.max(height)), Fill(1)]).spacing(1));
        let [figures, words] = top.layout(&columns);
        frame.render_widget(Text::from(lines), words.centered_vertically(Length(height)));
        let figures = Layout::horizontal(vec![figure_width; graded.len()])
            .split(Rect { height: figure_height, ..figures });
        for (seat, &area) in graded.into_iter().zip(figures.iter()) {
            self.draw_figure(frame, area, seat, glyphs);
        }
        rest
    }

    /// Beside two figures there is room only for the short forms.
    fn statements(&self, figures: usize) -> Vec<String> {
        if figures == 1 {
            return self.review.statements();
        }
        let mut statements = self.review.statements_in_brief();
        statements.extend(Seat::BOTH.into_iter().filter_map(|seat| self.review.leaning(seat)));
        statements
    }

    fn draw_figure(&self, frame: &mut Frame, area: Rect, seat: Seat, glyphs: Glyphs) {
        let Some(accuracy) = self.review.accuracy(seat) else { return };
        let opponent = self.review.record.opponent;
        let colour = if opponent.is_human() { theme::seat(seat) } else { theme::GOLD };
        let [figure, label] = area.layout(&Layout::vertical([Fill(1), Length(1)]));
        frame.render_widget(BigText::number(accuracy.shown(), 3, colour, glyphs), figure);
        let words =
            if opponent.is_human() { opponent.name(seat).to_string() } else { "% accuracy".into() };
        frame.render_widget(words.fg(colour).into_centered_line(), label);
    }

    /// Returns the room that is left.
    fn draw_brief(&self, frame: &mut Frame, area: Rect) -> Rect {
        let statements = self.review.statements_in_brief();
        let [words, rest] =
            area.layout(&Layout::vertical([Length(statements.len() as u16), Fill(1)]));
        frame.render_widget(Text::from_iter(statements).bold(), words);
        rest
    }

    fn draw_mistakes(&self, frame: &mut Frame, area: Rect) {
        let is_wide = area.width >= 60;
        let stake = self.review.record.rules().kind().stake_name();
        let head = Row::new(["#", "who", "score", stake, "chose", "best", "cost", ""]);
        let who = if is_wide && self.review.record.opponent.is_human() { 10 } else { 0 };
        let widths = if is_wide { [4, who, 10, 6, 8, 7, 7, 9] } else { [3, 0, 9, 5, 7, 6, 5, 0] };
        let rows = (1..).zip(&self.mistakes).map(|(number, mistake)| self.row(number, mistake));
        let table = Table::new(rows, widths).header(head.style(theme::FAINT));
        let mut state = TableState::new().with_selected(self.picked);
        frame.render_stateful_widget(panel::selectable(table), area, &mut state);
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
            format!("{:4.1}", mistake.cost()),
            mistake.severity().unwrap_or_default().into(),
        ])
    }
}

impl Actions for ReviewScreen {
    type Action = Action;

    fn bindings(&self) -> Vec<Binding<Action>> {
        let turn = controls::sideways(Action::Turn).to("page");
        let scroll = controls::scroll(Action::Move);
        match self.tab {
            Tab::Overview if !self.mistakes.is_empty() => vec![
                ENTER.to("go there").does(Action::GoToMistake),
                scroll.to("pick").ranked(4),
                turn,
            ],
            Tab::Account => vec![turn, scroll],
            Tab::Map if self.review.record.opponent.is_human() => {
                vec![turn, scroll.to("player").ranked(2)]
            }
            Tab::Overview | Tab::Map => vec![turn],
        }
    }

    fn act(&mut self, action: Action, _: &mut Session, _: Instant) -> Nav {
        match action {
            Action::Turn(direction) => {
                self.tab = direction.around(&[Tab::Overview, Tab::Account, Tab::Map], self.tab);
            }
            Action::Move(motion) => match self.tab {
                Tab::Overview => {
                    self.picked = motion.from(self.picked, self.mistakes.len() - 1, PAGE)
                }
                Tab::Account => self.account_state.scroll(motion),
                Tab::Map => self.map = Map::new(self.solution.clone(), self.map.seat.other()),
            },
            Action::GoToMistake => {
                return Nav::Open(Destination::Mistake {
                    record: self.review.record.clone(),
                    solution: self.solution.clone(),
                    index: self.mistakes[self.picked].index,
                });
            }
        }
        Nav::Stay
    }
}

impl Screen for ReviewScreen {
    fn draw(&mut self, frame: &mut Frame, area: Rect, context: &Context) {
        let [tabs, body] = panel::tabbed_page(area);
        let record = &self.review.record;
        let remark = format!("{} · {}", record.rules(), record.opponent.scores(&record.game()));
        let names = &["Review", "Account", "Best play"];
        frame.render_widget(TabBar { names, selected: self.tab as usize, remark: &remark }, tabs);
        match self.tab {
            Tab::Overview => self.draw_overview(frame, body, context.glyphs),
            Tab::Account => frame.render_stateful_widget(
                Pager(&self.account),
                Rect { width: body.width + 1, ..body },
                &mut self.account_state,
            ),
            Tab::Map => self.map.draw(frame, body, record.opponent, &self.mistakes),
        }
    }
}

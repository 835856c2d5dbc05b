//! The review screen: a game's grade, summary and mistakes on one tab, and the map of best play on
//! the other.

use std::ops::RangeInclusive;
use std::time::Instant;

use ratatui::layout::Constraint::{Fill, Length, Max, Min};
use ratatui::prelude::*;
use ratatui::widgets::TableState;

use crate::analysis::explanation::Explanation;
use crate::analysis::grade::Decision;
use crate::analysis::numbers::scores;
use crate::analysis::review::Review;
use crate::engine::record::Record;
use crate::engine::rules::Seat;
use crate::engine::solver::Solution;
use crate::tui::breakpoints::{FULL_REVIEW, TALL_REVIEW, reaches};
use crate::tui::capabilities::Glyphs;
use crate::tui::keyboard::motion::Motion;
use crate::tui::keyboard::shortcuts::{self, Binding, ENTER, SCROLL};
use crate::tui::screen::{Actions, Destination, DrawContext, Nav, Screen};
use crate::tui::session::Session;
use crate::tui::theme;
use crate::tui::widgets::best_play_map::BestPlayMap;
use crate::tui::widgets::big_text::BigText;
use crate::tui::widgets::panel::{self, Centered, Column, TabBar};
use crate::tui::widgets::win_chart::WinChart;
use crate::tui::widgets::{explanation, pager};

/// The number of mistakes that Page Up and Page Down move by.
const PAGE_LENGTH: usize = 5;
/// The size of the large accuracy figure at its smallest, without its label and margin.
const ACCURACY_SIZE: Size = Size::new(17, 3);
const ACCURACY_MARGIN: u16 = 2;
const BREAKDOWN_SIZE: Size = Size::new(25, 6);
/// The explanation is shortened if the table could not otherwise show this many mistakes.
const MIN_TABLE_ROWS: usize = 3;
/// The rows that the verdict, the rule and the chances need.
const MIN_EXPLANATION_HEIGHT: u16 = 3;

/// The areas of the Game tab in a large window.
struct ReviewLayout {
    accuracy: Rect,
    summary: Rect,
    chart: Rect,
    breakdown: Rect,
    mistakes: Rect,
}

impl ReviewLayout {
    /// `summary` returns what fits of the summary in a given size, but at least the grades. Returns
    /// `None` if the mistakes would then have less than their least height.
    fn new(
        area: Rect,
        has_accuracy: bool,
        summary: impl Fn(Size) -> Text<'static>,
        mistakes_height: RangeInclusive<u16>,
    ) -> Option<ReviewLayout> {
        let scale = if area.height >= TALL_REVIEW { 2 } else { 1 };
        let width = if has_accuracy { ACCURACY_MARGIN + ACCURACY_SIZE.width * scale } else { 0 };
        let accuracy_height = ACCURACY_MARGIN + ACCURACY_SIZE.height * scale;
        let spare =
            |mistakes: &u16| area.height.saturating_sub(BREAKDOWN_SIZE.height + mistakes + 2);
        let offered =
            Size::new(area.width - width, spare(mistakes_height.end()).max(accuracy_height));
        let top_height = accuracy_height.max(summary(offered).height() as u16);
        if top_height > spare(mistakes_height.start()) {
            return None;
        }
        let rows = Layout::vertical([
            Length(top_height),
            Min(BREAKDOWN_SIZE.height),
            Max(*mistakes_height.end()),
        ]);
        let [top, middle, mistakes] = area.layout(&rows.spacing(1));
        let [accuracy, summary] = top.layout(&Layout::horizontal([Length(width), Fill(1)]));
        let [chart, breakdown] =
            middle.layout(&Layout::horizontal([Fill(1), Length(BREAKDOWN_SIZE.width)]).spacing(2));
        Some(ReviewLayout { accuracy, summary, chart, breakdown, mistakes })
    }
}

/// A tab of the review screen.
enum Tab {
    Game,
    BestPlay(BestPlayMap),
}

/// Something that the player can do on the review screen.
#[derive(Clone, Copy)]
pub enum Action {
    ShowGame,
    ShowMap(Seat),
    Pick(Motion),
    GoToMistake,
}

/// The screen that reviews one finished game.
pub struct ReviewScreen {
    review: Review,
    solution: Solution,
    /// The mistakes that people made, costliest first.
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
        // The large figure is only for a game with one person in it.
        let accuracy =
            self.review.accuracy(Seat::First).filter(|_| self.review.graded().len() == 1);
        let rows = (self.mistakes.len() as u16).min(area.height / 6);
        let full_height = if rows == 0 { 1 } else { 2 + rows + explanation::FULL_HEIGHT };
        let mistakes_height = self.min_mistakes_height()..=full_height;
        let layout =
            ReviewLayout::new(area, accuracy.is_some(), |size| self.summary(size), mistakes_height);
        let Some(layout) = layout else { return self.draw_small_game(frame, area) };
        if let Some(accuracy) = accuracy {
            let [number, label] = layout.accuracy.layout(&Layout::vertical([Fill(1), Length(1)]));
            frame
                .render_widget(BigText::number(accuracy.rounded(), 3, theme::GOLD, glyphs), number);
            frame.render_widget("% accuracy".fg(theme::GOLD).into_centered_line(), label);
        }
        let summary = self.summary(layout.summary.as_size());
        let summary_area = layout.summary.centered_vertically(Length(summary.height() as u16));
        frame.render_widget(summary, summary_area);

        let ReviewScreen { review, mistakes, selected, .. } = self;
        frame.render_widget(
            WinChart { review, mistakes, selected: *selected, glyphs },
            layout.chart,
        );
        let mut breakdown = Text::from(Line::styled("What moved it, in %", theme::DIM));
        breakdown.extend(review.breakdown());
        frame.render_widget(breakdown, layout.breakdown);
        self.draw_mistakes(frame, layout.mistakes);
    }

    fn draw_small_game(&self, frame: &mut Frame, area: Rect) {
        // The table and its explanation come first, so the other parts get what they leave.
        let height = usize::from(area.height.saturating_sub(self.min_mistakes_height()));
        let bold =
            |sentence: &String| Text::from_iter(pager::wrap(sentence, area.width).map(Line::bold));
        let mut sentences = Vec::from_iter(self.review.short_summary().iter().map(bold));
        drop_until_fitting(&mut sentences, 1, height);
        let decided = Text::from_iter(pager::wrap(&self.review.what_decided(), area.width));
        let mut paragraphs = vec![sentences.into_iter().flatten().collect(), decided];
        drop_until_fitting(&mut paragraphs, 1, height);
        // An empty paragraph at the end puts a gap above the table too.
        paragraphs.push(Text::default());
        let words = pager::stack(paragraphs, height);
        let [top, list] = area.layout(&Layout::vertical([Length(words.height() as u16), Fill(1)]));
        frame.render_widget(words, top);
        self.draw_mistakes(frame, list);
    }

    /// Returns the rows that a few mistakes and one explanation need.
    fn min_mistakes_height(&self) -> u16 {
        match self.mistakes.len().min(MIN_TABLE_ROWS) as u16 {
            0 => 1,
            rows => 1 + rows + MIN_EXPLANATION_HEIGHT,
        }
    }

    /// Returns the paragraphs that sum up the game, as far as they fit. Those that grade a person
    /// are bold, and always stay.
    fn summary(&self, size: Size) -> Text<'static> {
        let graded = self.review.graded().len();
        let mut paragraphs: Vec<Text> = Vec::new();
        for (index, statement) in self.review.summary().iter().enumerate() {
            let style = if index < graded { theme::BOLD } else { Style::new() };
            let lines = pager::wrap(statement, size.width).map(|line| line.style(style));
            paragraphs.push(lines.collect());
        }
        drop_until_fitting(&mut paragraphs, graded, size.height.into());
        pager::stack(paragraphs, size.height.into())
    }

    /// Draws the table of mistakes, and the explanation of the selected one below it.
    fn draw_mistakes(&self, frame: &mut Frame, area: Rect) {
        let Some(selected) = self.mistakes.get(self.selected) else {
            let words = Line::styled("No mistakes to go back to.", theme::DIM);
            return frame.render_widget(Centered(vec![words]), area);
        };
        let mover = self.review.record.opponent.name(selected.seat());
        let min_table_height = 1 + self.mistakes.len().min(MIN_TABLE_ROWS) as u16;
        let room = Size::new(area.width, area.height.saturating_sub(min_table_height));
        let lines = Explanation::new(&selected.game, &self.solution, mover)
            .map(|explanation| explanation::lines(&explanation, room))
            .unwrap_or_default();
        let foot_height = lines.len() as u16;
        let gap = u16::from(foot_height < room.height);
        let table_height = (1 + self.mistakes.len()).min(area.height.into()) as u16;
        let rows = Layout::vertical([Max(table_height), Length(foot_height)]);
        let [list, foot] = area.layout(&rows.spacing(gap));
        frame.render_widget(Text::from(lines), foot);

        let table = panel::selectable_table(&self.mistakes, &self.columns(area.width));
        let mut state = TableState::new().with_selected(self.selected);
        frame.render_stateful_widget(table, list, &mut state);
    }

    /// Returns the columns of the table of mistakes that fit in `width`.
    fn columns(&self, width: u16) -> Vec<Column<'_, Decision>> {
        let kind = self.review.record.rules().kind();
        let opponent = self.review.record.opponent;
        let number = Column::new("#", 3, |mistake: &Decision| {
            let costlier = self.mistakes.iter().take_while(|other| other.index != mistake.index);
            (costlier.count() + 1).to_string()
        });
        let who =
            Column::new("who", 10, move |row: &Decision| opponent.name(row.seat()).to_string());
        let score = Column::new("score", 9, |row: &Decision| scores(&row.game));
        let stake =
            Column::new(kind.stake_name(), 5, |row: &Decision| row.game.stake().to_string());
        let chose = Column::new("chose", 7, move |row: &Decision| row.chose.verb(kind));
        let better = Column::new("better", 8, move |row: &Decision| row.advice.best.verb(kind));
        let cost = Column::new("chance lost", 12, |row: &Decision| format!("{:4.1}%", row.cost()));
        let severity = Column::new("", 11, |row: &Decision| format!(" {}", row.severity()));
        if width < FULL_REVIEW.width {
            vec![number, score, stake, chose, cost]
        } else if opponent.is_human() {
            vec![number, who, score, stake, chose, better, cost, severity]
        } else {
            vec![number, score, stake, chose, better, cost, severity]
        }
    }
}

/// Drops the last paragraphs until the rest fit in `height`, or until only `min_count` are left.
fn drop_until_fitting(paragraphs: &mut Vec<Text>, min_count: usize, height: usize) {
    while paragraphs.len() > min_count
        && paragraphs.iter().map(Text::height).sum::<usize>() > height
    {
        paragraphs.pop();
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
                let other = SCROLL.with_verb("player");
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
                self.selected = motion.apply(self.selected, self.mistakes.len() - 1, PAGE_LENGTH)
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
            Tab::Game if !reaches(body, FULL_REVIEW) => self.draw_small_game(frame, body),
            Tab::Game => self.draw_game(frame, body, context.glyphs),
            Tab::BestPlay(map) => frame.render_widget(map, body),
        }
    }
}

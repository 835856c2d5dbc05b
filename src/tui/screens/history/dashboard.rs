//! History's first tab: results and accuracy for each game, and the daily scores.

use chrono::{Datelike, NaiveDate};
use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::prelude::*;
use ratatui::widgets::{Bar, BarChart, Row, Table};

use crate::analysis::daily::{self, DailyAnswers, DailyStats};
use crate::analysis::stats::{self, GradedGame, History};
use crate::analysis::summary::Summary;
use crate::engine::rules::GameKind;
use crate::tui::breakpoints::{TWO_COLUMN_DASHBOARD, reaches};
use crate::tui::theme;
use crate::tui::widgets::pager;

/// The accuracy, in percent, at which the bars start. Tossing a coin scores about this much.
const FLOOR: f64 = 50.0;
/// The height of the accuracy section, with its title and the trend below the chart.
const MIN_ACCURACY_HEIGHT: u16 = 6;
const MAX_ACCURACY_HEIGHT: u16 = 18;
const DAILY_HEIGHT: u16 = 3;
const COLUMN_GAP: u16 = 4;
const DAY_WIDTH: u16 = 3;
const NO_CHART: &str = "No accuracy to chart yet. A game is left out if you asked for advice, or \
                        had no choice that mattered.";

/// A widget that sums up all finished games and daily rounds.
pub struct Dashboard<'a> {
    pub history: &'a History,
    pub days: &'a DailyAnswers,
    pub today: NaiveDate,
}

/// The areas of the dashboard. Each array has Pig's area and then Bank's.
struct DashboardLayout {
    records: [Rect; 2],
    /// These are empty in a small window.
    accuracy: [Rect; 2],
    daily: Rect,
}

impl DashboardLayout {
    /// `record_heights` are the rows that each game's table of results needs.
    fn new(area: Rect, record_heights: [u16; 2]) -> DashboardLayout {
        let [pig_height, bank_height] = record_heights;
        if !reaches(area, TWO_COLUMN_DASHBOARD) {
            let has_gaps = area.height >= pig_height + bank_height + DAILY_HEIGHT + 2;
            let rows = Layout::vertical([Max(pig_height), Max(bank_height), Length(DAILY_HEIGHT)]);
            let [pig, bank, daily] = area.layout(&rows.spacing(u16::from(has_gaps)));
            return DashboardLayout { records: [pig, bank], accuracy: [Rect::ZERO; 2], daily };
        }
        let record_height = Length(pig_height.max(bank_height));
        let rows =
            Layout::vertical([record_height, Max(MAX_ACCURACY_HEIGHT), Length(DAILY_HEIGHT)]);
        let [records, accuracy, daily] = area.layout(&rows.spacing(1));
        let columns = Layout::horizontal([Fill(1); 2]).spacing(COLUMN_GAP);
        DashboardLayout {
            records: records.layout(&columns),
            accuracy: accuracy.layout(&columns),
            daily,
        }
    }
}

impl Widget for Dashboard<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let heights = GameKind::ALL.map(|kind| 1 + self.history.records(kind).len().max(1) as u16);
        let layout = DashboardLayout::new(area, heights);
        for (index, kind) in GameKind::ALL.into_iter().enumerate() {
            Widget::render(self.record(kind), layout.records[index], buf);
            self.render_accuracy(kind, layout.accuracy[index], buf);
        }
        self.daily(layout.daily.width).render(layout.daily, buf);
    }
}

impl Dashboard<'_> {
    fn record(&self, kind: GameKind) -> Table<'static> {
        let mut records: Vec<(String, Summary)> = self.history.records(kind).into_iter().collect();
        records.sort_by_key(|(_, summary)| std::cmp::Reverse(summary.results.played));
        let mut rows: Vec<Row> =
            records.into_iter().map(|(name, summary)| row(name, &summary)).collect();
        if rows.is_empty() {
            rows.push(Row::new(["no games yet"]).style(theme::DIM));
        }
        let name = kind.to_string().fg(Color::Reset).bold();
        let head = Row::new([name, " won".into(), "lost".into(), "tied".into(), " streak".into()]);
        let widths = [Fill(1), Length(4), Length(4), Length(4), Length(8)];
        Table::new(rows, widths).header(head.style(theme::DIM))
    }

    fn render_accuracy(&self, kind: GameKind, area: Rect, buf: &mut Buffer) {
        if self.history.records(kind).is_empty() || area.height < MIN_ACCURACY_HEIGHT {
            return;
        }
        let games = self.history.graded(kind);
        if games.is_empty() {
            let words = Text::from_iter(pager::wrap(NO_CHART, area.width));
            return words.style(theme::DIM).render(area, buf);
        }
        let trend = stats::progress(&self.history.accuracies(kind));
        let [title, chart, words] = area.layout(&Layout::vertical([Length(1), Fill(1), Length(2)]));
        let [axis, plot] = chart.layout(&Layout::horizontal([Length(5), Fill(1)]));
        Line::styled("Accuracy by game; W is a win", theme::DIM).render(title, buf);
        buf.set_string(axis.x, axis.y, "100%", theme::DIM);
        buf.set_string(axis.x, axis.bottom() - 2, format!("{FLOOR:3}%"), theme::DIM);
        let latest = &games[games.len().saturating_sub(plot.width.into())..];
        let pitch = (plot.width / latest.len() as u16).min(4);
        let gap = u16::from(pitch > 1);
        let bars: Vec<Bar> = latest.iter().map(bar).collect();
        BarChart::new(bars)
            .max(100 - FLOOR as u64)
            .bar_width(pitch - gap)
            .bar_gap(gap)
            .render(plot, buf);
        Text::from_iter(pager::wrap(&trend, words.width)).render(words, buf);
    }

    fn daily(&self, width: u16) -> Text<'static> {
        let count = usize::from(width / DAY_WIDTH - 2);
        let mut dates: Vec<NaiveDate> = daily::days_back_from(self.today).take(count).collect();
        dates.reverse();
        let score = |&date: &NaiveDate| match daily::score_on(self.days, date) {
            Some(right) => format!("{right:3}").fg(theme::GOLD).bold(),
            None => "  ·".fg(theme::GRAY),
        };
        let stats = DailyStats::new(self.days, self.today);
        let mut scores = Line::from("right".fg(theme::GRAY));
        scores.extend(dates.iter().map(score));
        let days: String = dates.iter().map(|date| format!("{:3}", date.day())).collect();
        Text::from(vec![
            Line::from(vec!["Daily".bold(), format!("  {stats}").into()]),
            Line::styled(format!("day  {days}"), theme::DIM),
            scores,
        ])
    }
}

fn row(opponent: String, summary: &Summary) -> Row<'static> {
    let streak = match (summary.winning_streak.current, summary.losing_streak.current) {
        (0, 0) => " none".into(),
        (0, lost) => format!(" lost {lost}"),
        (won, _) => format!(" won {won}"),
    };
    Row::new([
        opponent,
        format!("{:4}", summary.results.won),
        format!("{:4}", summary.results.lost),
        format!("{:4}", summary.results.tied),
        streak,
    ])
}

fn bar(game: &GradedGame) -> Bar<'static> {
    let (color, mark) = if game.is_won { (theme::PINK, "W") } else { (theme::GRAY, " ") };
    // A bar has a minimum height, so that every game is visible.
    let height = (game.accuracy - FLOOR).max(2.0) as u64;
    Bar::with_label(mark.fg(color).bold(), height).text_value("").style(color)
}

//! The history's first tab: the record and the accuracy in each game, and the daily scores.

use chrono::{Datelike, NaiveDate};
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;
use ratatui::widgets::{Bar, BarChart, Row, Table};

use crate::analysis::daily::{self, DailyAnswers};
use crate::analysis::stats::{self, GradedGame, History};
use crate::analysis::summary::Summary;
use crate::engine::rules::GameKind;
use crate::tui::theme;
use crate::tui::widgets::pager;

/// The least room for one game's record with a chart under it.
const COLUMN: Size = Size::new(36, 13);
/// Tossing a coin is this accurate, so the bars start here.
const FLOOR: f64 = 50.0;
const MAX_CHART_HEIGHT: u16 = 14;
const DAY_WIDTH: u16 = 3;

pub struct Dashboard<'a> {
    pub history: &'a History,
    pub days: &'a DailyAnswers,
    pub today: NaiveDate,
}

impl Widget for Dashboard<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let is_wide = area.width > 2 * COLUMN.width;
        let opponents = GameKind::ALL.map(|kind| self.history.records(kind).len().max(1) as u16);
        let record_height = 1 + opponents[0].max(opponents[1]);
        let (games, daily) = if is_wide && area.height >= COLUMN.height + 4 {
            let most = Constraint::Max(record_height + MAX_CHART_HEIGHT + 5);
            let [games, daily] = area.layout(&Layout::vertical([most, Length(3)]).spacing(1));
            (games.layout(&Layout::horizontal([Fill(1); 2]).spacing(4)), daily)
        } else {
            let rows = Layout::vertical([
                Constraint::Max(1 + opponents[0]),
                Constraint::Max(1 + opponents[1]),
                Length(3),
            ]);
            let [pig, bank, daily] = area
                .layout(&rows.spacing(u16::from(area.height > opponents[0] + opponents[1] + 6)));
            ([pig, bank], daily)
        };
        for (kind, area) in GameKind::ALL.into_iter().zip(games) {
            let [record, rest] = area.layout(
                &Layout::vertical([Length(record_height), Fill(1)])
                    .spacing(u16::from(area.height > record_height)),
            );
            Widget::render(self.record(kind), record, buf);
            self.render_accuracy(kind, rest, buf);
        }
        self.daily(daily.width).render(daily, buf);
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
        let head = Row::new([name, " won".into(), "lost".into(), " streak".into()]);
        Table::new(rows, [Fill(1), Length(4), Length(4), Length(9)]).header(head.style(theme::DIM))
    }

    fn render_accuracy(&self, kind: GameKind, area: Rect, buf: &mut Buffer) {
        let games = self.history.graded(kind);
        if games.is_empty() || area.height < 6 {
            return;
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
        let streak = daily::streak(self.days, self.today);
        let mut scores = Line::from("right".fg(theme::GRAY));
        scores.extend(dates.iter().map(score));
        let days: String = dates.iter().map(|date| format!("{:3}", date.day())).collect();
        Text::from(vec![
            Line::from(vec!["Daily round".bold(), format!("  streak {streak}").into()]),
            Line::styled(format!("day  {days}"), theme::DIM),
            scores,
        ])
    }
}

fn row(opponent: String, summary: &Summary) -> Row<'static> {
    let streak = match (summary.winning_streak.current, summary.losing_streak.current) {
        (0, 0) => " tied".into(),
        (0, lost) => format!(" lost {lost}"),
        (won, _) => format!(" won {won}"),
    };
    Row::new([
        opponent,
        format!("{:4}", summary.results.won),
        format!("{:4}", summary.results.lost),
        streak,
    ])
}

fn bar(game: &GradedGame) -> Bar<'static> {
    let (color, mark) = if game.is_won { (theme::PINK, "W") } else { (theme::GRAY, " ") };
    // Never less than a sliver, so that every game shows.
    let height = (game.accuracy - FLOOR).max(2.0) as u64;
    Bar::with_label(mark.fg(color).bold(), height).text_value("").style(color)
}

//! The game screen's layouts: compact, stacked, and side by side.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;

use super::{View, dice};
use crate::engine::rules::Kind;
use crate::engine::table::Mode;
use crate::tui::screens::game::driver::Driver;
use crate::tui::theme;
use crate::tui::widgets::{panel, place};

const SIDE_BY_SIDE_FROM: u16 = 120;
/// Holds the longest line of a transcript.
const TRANSCRIPT_WIDTH: u16 = 60;

struct Panels {
    dice: Rect,
    scores: Rect,
    log: Rect,
}

fn panels(body: Rect) -> Panels {
    if body.width >= SIDE_BY_SIDE_FROM {
        let [left, log] = body.layout(&Layout::horizontal([Fill(1), Length(TRANSCRIPT_WIDTH)]));
        let height = if left.height >= 24 { 11 } else { 8 };
        let [dice, scores] = left.layout(&Layout::vertical([Fill(1), Length(height)]));
        return Panels { dice, scores, log };
    }
    let [top, log] = place::cut(body, if body.height >= 32 { 15 } else { 11 });
    let [dice, scores] = top.layout(&Layout::horizontal([Fill(1), Length(40)]));
    Panels { dice, scores, log }
}

impl View<'_> {
    pub fn log_room(&self, area: Rect) -> Rect {
        let [_, body] = place::cut(area, 1);
        if !self.compact {
            return panel::pager_room(panels(body).log);
        }
        let [.., log] = self.compact_rows(body);
        Rect { x: log.x + 1, width: log.width - 1, ..log }
    }

    pub fn draw(&self, area: Rect, buffer: &mut Buffer) {
        let [title, body] = place::cut(area, 1);
        self.draw_title(title.inner(Margin::new(1, 0)), buffer);
        if self.compact {
            self.draw_compact(body, buffer);
        } else {
            let Panels { dice, scores, log } = panels(body);
            self.draw_turn_panel(dice, buffer);
            self.draw_score_panel(scores, buffer);
            let mut panel = panel::titled("Transcript");
            if !self.log.is_following() {
                panel = panel.title_bottom(Line::raw(" End follows new lines ").right_aligned());
            }
            panel.render(log, buffer);
        }
        self.log.draw(self.log_room(area), buffer);
    }

    fn compact_rows(&self, area: Rect) -> [Rect; 4] {
        let bars = 2 + u16::from(self.session.settings().odds);
        let die_height = if area.height >= 15 && area.width >= 54 { 5 } else { 3 };
        area.layout(&Layout::vertical([Length(bars), Length(die_height), Length(2), Fill(1)]))
    }

    fn draw_title(&self, area: Rect, buffer: &mut Buffer) {
        let rules = self.timeline.shown.rules();
        let note = match self.driver {
            Driver::Live(table) if table.mode() == Mode::Practice => " · practice",
            Driver::Live(_) => "",
            Driver::Replay(_) => " · replay",
        };
        let left = match rules.kind() {
            Kind::Pig | Kind::Bank if self.compact => rules.to_string(),
            Kind::Pig => format!("Pig · first to {}{note}", rules.goal()),
            Kind::Bank => format!("Bank · to {}{note}", rules.goal()),
        };
        let right = if self.compact {
            Span::styled(self.turn_title(), theme::seat(self.timeline.actor()))
        } else {
            let opponent = self.driver.record().opponent;
            Span::raw(format!("computer: {opponent} · speed: {}", self.clock.speed.name()))
        };
        Line::from(right).right_aligned().render(area, buffer);
        Span::styled(left, theme::STRONG).render(area, buffer);
    }

    fn draw_compact(&self, area: Rect, buffer: &mut Buffer) {
        let bars = self.bars(area.width - 1);
        let [scores, middle, caption, _] = self.compact_rows(area);
        let [dice, facts] = middle.layout(&Layout::horizontal([Fill(1), Length(15)]));
        Text::from(bars).render(scores, buffer);
        let lines = self.facts().into_iter().map(|(name, figure, _)| format!("{name:5}{figure}"));
        Text::from_iter(lines).render(place::middle(facts, 14, 3), buffer);
        self.draw_dice(dice, buffer);
        place::centred(self.caption(), caption, buffer);
    }

    fn draw_turn_panel(&self, area: Rect, buffer: &mut Buffer) {
        let panel =
            panel::titled(&self.turn_title()).border_style(theme::seat(self.timeline.actor()));
        let inside = panel.inner(area);
        panel.render(area, buffer);
        let margin = inside.height / 10;
        let [dice, caption] = inside.layout(&Layout::vertical([Fill(1), Length(2 + 2 * margin)]));
        self.draw_dice(dice, buffer);
        place::centred(self.caption(), Rect { height: 2, ..caption }, buffer);
    }

    fn draw_dice(&self, area: Rect, buffer: &mut Buffer) {
        let count = self.timeline.shown.kind().dice() as u32;
        let thrown = self.timeline.thrown(self.clock);
        let (pips, style) = match (thrown, self.timeline.dice, self.timeline.news()) {
            (Some(thrown), ..) => (
                dice::tumbling(
                    count,
                    thrown,
                    self.timeline.shown.round() as usize + self.timeline.shown.stake() as usize,
                ),
                theme::FAINT,
            ),
            (_, Some(roll), Some(news)) => {
                let pips = roll.faces().iter().map(|face| face.pips()).collect();
                (pips, theme::seat(news.seat()).bold())
            }
            _ => (vec![0; count as usize], theme::FAINT),
        };
        if let Some(fallen) = self.timeline.celebration(self.clock) {
            dice::confetti(fallen, area, buffer);
        }
        dice::draw(&pips, style, thrown.unwrap_or(1.0), area, buffer);
    }

    fn draw_score_panel(&self, area: Rect, buffer: &mut Buffer) {
        panel::titled("Score").render(area, buffer);
        let inside = area.inner(Margin::new(2, 1));
        let mut lines = self.bars(inside.width);
        if inside.height >= 9 {
            lines = lines.into_iter().flat_map(|bar| [bar, Line::default()]).collect();
        }
        lines.extend(self.facts().into_iter().map(|(name, figure, remark)| {
            let figure = Span::styled(figure, theme::STRONG);
            Line::from(vec![format!("  {name:9}").into(), figure, format!("  {remark}").into()])
        }));
        let place = place::middle(inside, inside.width, lines.len() as u16);
        Text::from(lines).render(place, buffer);
    }
}

//! The game screen's layouts: compact, stacked, and side by side.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;

use super::{Play, dice};
use crate::tui::shared::Shared;
use crate::tui::{chrome, theme};

const SIDE_BY_SIDE_FROM: u16 = 120;
/// Holds the longest line of a transcript.
const TRANSCRIPT_WIDTH: u16 = 60;

impl Play {
    pub fn draw(&mut self, shared: &Shared, area: Rect, buffer: &mut Buffer) {
        let [title, body] = chrome::cut(area, 1);
        self.draw_title(shared, title.inner(Margin::new(1, 0)), buffer);
        if shared.compact {
            return self.draw_compact(shared, body, buffer);
        }
        let ([dice, scores], log) = if body.width >= SIDE_BY_SIDE_FROM {
            let [left, log] = body.layout(&Layout::horizontal([Fill(1), Length(TRANSCRIPT_WIDTH)]));
            let scores = if left.height >= 24 { 11 } else { 8 };
            (left.layout(&Layout::vertical([Fill(1), Length(scores)])), log)
        } else {
            let top = if body.height >= 32 { 15 } else { 11 };
            let [top, log] = chrome::cut(body, top);
            (top.layout(&Layout::horizontal([Fill(1), Length(40)])), log)
        };
        self.draw_turn_panel(shared, dice, buffer);
        self.draw_score_panel(shared, scores, buffer);
        let mut panel = chrome::panel("Transcript");
        if !self.log.is_following() {
            panel = panel.title_bottom(Line::raw(" End follows new lines ").right_aligned());
        }
        chrome::paged(panel, &mut self.log, log, buffer);
    }

    fn draw_title(&self, shared: &Shared, area: Rect, buffer: &mut Buffer) {
        let (kind, goal) = (self.shown.kind(), self.shown.goal());
        let (opponent, speed) = (self.record().opponent, shared.settings.speed.name());
        let note = match self.record().is_practice() {
            _ if self.is_replay() => " · replay",
            true => " · practice",
            false => "",
        };
        let (left, right) = match shared.compact {
            true => (
                self.shown.rules().to_string(),
                Span::styled(self.turn_title(), theme::player(self.actor())),
            ),
            false => (
                format!("{kind} · {} {goal}{note}", kind.pick("first to", "to")),
                Span::raw(format!("computer: {opponent} · speed: {speed}")),
            ),
        };
        Line::from(right).right_aligned().render(area, buffer);
        Span::styled(left, theme::STRONG).render(area, buffer);
    }

    fn draw_compact(&mut self, shared: &Shared, area: Rect, buffer: &mut Buffer) {
        let bars = self.bars(shared, area.width - 1);
        let die_height = if area.height >= 15 && area.width >= 54 { 5 } else { 3 };
        let rows = [Length(bars.len() as u16), Length(die_height), Length(2), Fill(1)];
        let [scores, middle, caption, log] = area.layout(&Layout::vertical(rows));
        let [dice, facts] = middle.layout(&Layout::horizontal([Fill(1), Length(15)]));
        Text::from(bars).render(scores, buffer);
        let lines =
            self.facts(shared).into_iter().map(|(name, figure, _)| format!("{name:5}{figure}"));
        Text::from_iter(lines).render(chrome::middle(facts, 14, 3), buffer);
        self.draw_dice(shared, dice, buffer);
        chrome::centred(self.caption(), caption, buffer);
        self.log.draw(Rect { x: log.x + 1, width: log.width - 1, ..log }, buffer);
    }

    fn draw_turn_panel(&self, shared: &Shared, area: Rect, buffer: &mut Buffer) {
        let panel = chrome::panel(self.turn_title()).border_style(theme::player(self.actor()));
        let inside = panel.inner(area);
        panel.render(area, buffer);
        let margin = inside.height / 10;
        let [dice, caption] = inside.layout(&Layout::vertical([Fill(1), Length(2 + 2 * margin)]));
        self.draw_dice(shared, dice, buffer);
        chrome::centred(self.caption(), Rect { height: 2, ..caption }, buffer);
    }

    fn draw_dice(&self, shared: &Shared, area: Rect, buffer: &mut Buffer) {
        let count = self.shown.kind().pick(1, 3);
        let thrown = self.thrown(shared);
        let (pips, style) = match (thrown, self.dice, self.news) {
            (Some(thrown), ..) => {
                (dice::tumbling(count, thrown, self.record().moves().len()), theme::FAINT)
            }
            (_, Some(roll), Some(news)) => {
                let pips = roll.faces().iter().map(|face| face.pips()).collect();
                (pips, theme::player(news.player()).bold())
            }
            _ => (vec![0; count as usize], theme::FAINT),
        };
        if let Some(fallen) = self.celebration(shared) {
            dice::confetti(fallen, area, buffer);
        }
        dice::draw(&pips, style, thrown.unwrap_or(1.0), area, buffer);
    }

    fn draw_score_panel(&self, shared: &Shared, area: Rect, buffer: &mut Buffer) {
        chrome::panel("Score").render(area, buffer);
        let inside = area.inner(Margin::new(2, 1));
        let mut lines = self.bars(shared, inside.width);
        if inside.height >= 9 {
            lines = lines.into_iter().flat_map(|bar| [bar, Line::default()]).collect();
        }
        lines.extend(self.facts(shared).into_iter().map(|(name, figure, remark)| {
            let figure = Span::styled(figure, theme::STRONG);
            Line::from(vec![format!("  {name:9}").into(), figure, format!("  {remark}").into()])
        }));
        let place = chrome::middle(inside, inside.width, lines.len() as u16);
        Text::from(lines).render(place, buffer);
    }
}

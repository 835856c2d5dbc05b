//! The menu as it is drawn: the title, the piggy bank and the list.

use ratatui::prelude::*;
use ratatui::widgets::{List, ListState};

use super::entry::{Role, Words};
use crate::tui::look::Glyphs;
use crate::tui::theme;
use crate::tui::widgets::{lettering, pager, piggy, place};

const LIST_WIDTH: u16 = 44;

pub fn draw(entries: &[Words], selected: usize, glyphs: Glyphs, area: Rect, buffer: &mut Buffer) {
    // The art doubles in a window with twice the room.
    let scale = (area.width / 58).min(area.height / 20).clamp(1, 2);
    let gaps = entries.iter().skip(1).filter(|words| words.role == Role::Head).count();
    let list_height = (entries.len() + gaps) as u16;
    let body_height = list_height.max(piggy::SIZE.height * scale);
    let most_title = if area.width >= 116 { 10 } else { 6 };
    let title_height = area.height.saturating_sub(body_height + 3).clamp(1, most_title);
    let area = place::middle(area, area.width - 2, title_height + body_height + 3);
    let [title, rest] = place::cut(area, title_height);
    let [body, foot] = place::cut_foot(rest, 2);
    let air = u16::from(title.height >= 6 && glyphs == Glyphs::Unicode);
    lettering::draw("PIGGYBANK", theme::PINK, title.inner(Margin::new(0, air)), glyphs, buffer);

    let piggy_width = (piggy::SIZE.width + 2) * scale;
    let has_piggy = body.width >= piggy_width + LIST_WIDTH && body.height >= piggy::SIZE.height;
    let piggy_width = if has_piggy { (piggy_width + 4).min(body.width - LIST_WIDTH) } else { 0 };
    let both = place::middle(body, piggy_width + LIST_WIDTH, body.height);
    let [left, right] = place::cut_left(both, piggy_width);
    piggy::draw(left, glyphs, buffer);
    draw_list(
        entries,
        selected,
        place::middle(right, right.width, list_height),
        list_height,
        buffer,
    );
    let about = pager::wrap(&entries[selected].about, foot.width);
    place::centred(about.map(|line| line.style(theme::FAINT)).collect(), foot, buffer);
}

/// Groups stand apart only if the list has all of its `full_height`.
fn draw_list(
    entries: &[Words],
    selected: usize,
    area: Rect,
    full_height: u16,
    buffer: &mut Buffer,
) {
    let mut lines: Vec<Line> = Vec::new();
    let mut state = ListState::default();
    for (index, words) in entries.iter().enumerate() {
        if words.role == Role::Head && index > 0 && area.height >= full_height {
            lines.push(Line::default());
        }
        if index == selected {
            state.select(Some(lines.len()));
        }
        lines.push(line(words, area.width));
    }
    let list = List::new(lines).highlight_symbol("▸ ").highlight_style(theme::SELECTED);
    StatefulWidget::render(list, area, buffer, &mut state);
}

fn line(words: &Words, width: u16) -> Line<'static> {
    let Words { role, name, detail, .. } = words;
    // In a narrow window, a waiting game's scores need every column.
    let column: usize = if width >= LIST_WIDTH { 9 } else { 8 };
    Line::from(match role {
        Role::Head | Role::Item => {
            vec![format!("{name:column$} ").bold(), detail.clone().fg(theme::GREY)]
        }
        Role::Setting => vec![format!("  {name:column$} ").fg(theme::GREY), detail.clone().into()],
    })
}

//! One side's name, score and way to the goal.

use ratatui::prelude::*;

use super::scene::Scene;
use crate::engine::rules::Seat;
use crate::tui::look::Glyphs;
use crate::tui::theme;
use crate::tui::widgets::bar::Bar;
use crate::tui::widgets::{lettering, panel, place};

/// The bar, the points to go, a gap and the remark.
const FOOT_HEIGHT: u16 = 4;

/// Returns where the score is.
pub fn panel(scene: &Scene, seat: Seat, area: Rect, glyphs: Glyphs, buffer: &mut Buffer) -> Rect {
    let side = &scene.sides[seat];
    let colour = theme::seat(seat);
    let is_lit = scene.lit == Some(seat);
    let title = if is_lit { format!(" ▸ {} ", side.name) } else { format!(" {} ", side.name) };
    let frame = panel::plain().title(Line::from(vec!["─".into(), title.fg(colour).bold()]));
    frame.border_style(if is_lit { colour } else { theme::GREY }).render(area, buffer);

    let inside = area.inner(Margin::new(1, 1));
    let score_height = inside.height * 2 / 5;
    let air = inside.height / 10;
    // ASCII has no half blocks, and needs a row more.
    let score_height = if glyphs == Glyphs::Ascii { score_height.max(5) } else { score_height };
    let body = place::middle(inside, inside.width, score_height + air + FOOT_HEIGHT);
    let [score, rest] = place::cut(body, score_height);
    let margin = inside.width / 20 * 2;
    let score = score.inner(Margin::new(margin, 0));
    let [_, foot] = place::cut(rest, air);
    let highest = scene.sides.first.score.max(scene.sides.second.score);
    let digits = highest.max(scene.game.goal() - 1).to_string().len();
    lettering::figure(side.score, digits, colour, score, glyphs, buffer);
    let lines = vec![
        bar(scene, seat).line(inside.width - 2 - margin),
        Line::styled(to_go(scene, seat), theme::FAINT),
        Line::default(),
        side.remark.clone().into(),
    ];
    place::centred(lines, foot, buffer);
    score
}

/// For a small window. Returns where the score is.
pub fn row(scene: &Scene, seat: Seat, area: Rect, buffer: &mut Buffer) -> Rect {
    let side = &scene.sides[seat];
    let mark = if scene.lit == Some(seat) { '▸' } else { ' ' };
    let [name, rest] = place::cut_left(area, 11);
    let [score, rest] = place::cut_left(rest, 4);
    format!("{mark} {}", side.name).fg(theme::seat(seat)).bold().render(name, buffer);
    format!("{:3}", side.score).bold().render(score, buffer);
    bar(scene, seat).line(rest.width - 1).render(rest, buffer);
    score
}

fn bar(scene: &Scene, seat: Seat) -> Bar {
    let game = &scene.game;
    let score = scene.sides[seat].score;
    let stake = if seat == game.turn() { game.stake() } else { 0 };
    let share = |points: u32| f64::from(points) / f64::from(game.goal());
    Bar {
        solid: share(score),
        broken: share(score + stake),
        colour: theme::seat(seat),
        rest: theme::GREY,
    }
}

fn to_go(scene: &Scene, seat: Seat) -> String {
    let goal = scene.game.goal();
    let score = scene.sides[seat].score;
    let rival = scene.game.score(seat.other());
    if score >= goal {
        "goal reached".into()
    } else if rival >= goal && !scene.game.is_over() {
        format!("{} to tie", rival - score)
    } else {
        format!("{} to go", goal - score)
    }
}

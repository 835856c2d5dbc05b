//! A round of training as it is drawn.

use ratatui::prelude::*;

use crate::analysis::training::{Exercise, Source};
use crate::analysis::{figures, odds};
use crate::engine::players::{Name, Opponent};
use crate::engine::rules::Choice;
use crate::tui::look::Glyphs;
use crate::tui::theme;
use crate::tui::widgets::table::{Places, Scene, caption};
use crate::tui::widgets::{lettering, panel, place};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    Asking,
    Answered,
    Scored,
}

pub struct View<'a> {
    pub exercises: &'a [Exercise],
    pub answers: &'a [Choice],
    pub stage: Stage,
}

impl View<'_> {
    pub fn draw(&self, glyphs: Glyphs, area: Rect, buffer: &mut Buffer) {
        let index = match self.stage {
            Stage::Asking => self.answers.len(),
            Stage::Answered | Stage::Scored => self.answers.len() - 1,
        };
        let exercise = &self.exercises[index];
        let places = Places::shared(area);
        let title = format!("{} · training", exercise.game.rules()).bold();
        let remark = format!("{} of {}", index + 1, self.exercises.len());
        place::heading(title.into(), &remark, places.heading, buffer);
        match self.stage {
            Stage::Asking | Stage::Answered => self.scene(index).draw(places.table, glyphs, buffer),
            Stage::Scored => self.draw_score(places.table, glyphs, buffer),
        }
        if places.is_log_framed() {
            panel::titled("Your chances, against a perfect opponent").render(places.log, buffer);
            self.draw_answers(places.log_room(), buffer);
        } else if self.stage == Stage::Answered {
            let note = Line::styled("against a perfect opponent", theme::FAINT);
            place::centred(vec![note], place::cut(places.log, 1)[0], buffer);
        }
    }

    fn scene(&self, index: usize) -> Scene {
        let exercise = &self.exercises[index];
        let game = exercise.game;
        let mut scene = Scene::still(game, Opponent::CLASSIC);
        scene.lay(&exercise.rolls);
        scene.caption = match self.answers.get(index) {
            Some(&answer) => {
                let chances = odds::chances(&exercise.advice, game.kind());
                vec![verdict(exercise, answer), chances.bold().into()]
            }
            None => {
                let note = match exercise.source {
                    Source::OwnMistake => "You got this wrong in a recent game.",
                    Source::Simulated => "",
                };
                vec![note.fg(theme::GREY).into(), caption::question(&game, Name::You)]
            }
        };
        scene
    }

    fn draw_score(&self, area: Rect, glyphs: Glyphs, buffer: &mut Buffer) {
        let pairs = self.exercises.iter().zip(self.answers);
        let right = pairs.filter(|(exercise, answer)| exercise.advice.best == **answer).count();
        let all = self.exercises.len();
        let [figure, words] = place::cut_foot(area, 3);
        lettering::draw(
            &format!("{right}/{all}"),
            theme::GOLD,
            figure.inner(Margin::new(0, area.height / 12)),
            glyphs,
            buffer,
        );
        let lines = vec![
            format!("You got {right} of {all} right.").fg(theme::GOLD).bold().into(),
            "Another round (Y or N)?".bold().into(),
        ];
        place::centred(lines, words, buffer);
    }

    /// The latest that fit.
    fn draw_answers(&self, area: Rect, buffer: &mut Buffer) {
        let hidden = self.answers.len().saturating_sub(area.height.into());
        let mut lines: Vec<Line> = Vec::new();
        for (index, &answer) in self.answers.iter().enumerate().skip(hidden) {
            let Exercise { game, advice, .. } = &self.exercises[index];
            let kind = game.kind();
            let scores = figures::scores(game);
            let mark = if answer == advice.best {
                "right".fg(theme::GREEN).bold()
            } else {
                "wrong".fg(theme::RED).bold()
            };
            lines.push(Line::from(vec![
                format!("{:2}  ", index + 1).fg(theme::GREY),
                mark,
                format!("  {scores:8} {} {:<3}", kind.stake_name(), game.stake()).into(),
                format!("  you {:8}", answer.past(kind)).into(),
                odds::chances(advice, kind).fg(theme::GREY),
            ]));
        }
        Text::from(lines).render(Rect { width: area.width - 1, ..area }, buffer);
    }
}

fn verdict(exercise: &Exercise, answer: Choice) -> Line<'static> {
    let best = exercise.advice.best;
    let detail = format!("It is better to {}", best.verb(exercise.game.kind()));
    if answer == best {
        caption::badge("RIGHT", theme::GREEN, detail)
    } else {
        caption::badge("WRONG", theme::RED, detail)
    }
}

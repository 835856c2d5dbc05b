//! A round of training: positions on the game's own board, each answered with its own keys.

use std::time::Instant;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;

use crate::analysis::training::{self, Exercise, Source};
use crate::analysis::{figures, odds};
use crate::engine::dice;
use crate::engine::players::{Name, Opponent};
use crate::engine::record::Record;
use crate::engine::rules::{Choice, Rules};
use crate::engine::transcript::Question;
use crate::store::folder::Folder;
use crate::tui::capabilities::Glyphs;
use crate::tui::input::controls::{self, Binding, ENTER, NO, YES};
use crate::tui::input::guard::Readiness;
use crate::tui::screen::{Actions, Context, Destination, Nav, Screen};
use crate::tui::session::Session;
use crate::tui::theme;
use crate::tui::widgets::big_text::BigText;
use crate::tui::widgets::board::{Board, BoardLayout, caption};
use crate::tui::widgets::panel::{self, Centered, Heading};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Page {
    Asking,
    Answered,
    Scored,
}

#[derive(Clone, Copy)]
pub enum Action {
    Answer(Choice),
    Next,
    Again,
    Leave,
}

pub struct Train {
    rules: Rules,
    exercises: Vec<Exercise>,
    answers: Vec<Choice>,
    page: Page,
}

impl Train {
    pub fn new(rules: Rules, seed: u64, folder: &Folder) -> Train {
        let history: Vec<Record> =
            folder.finished().games.into_iter().map(|found| found.game.record).collect();
        let exercises = training::round(rules, &history, seed);
        Train { rules, exercises, answers: Vec::new(), page: Page::Asking }
    }

    fn board(&self, index: usize, glyphs: Glyphs) -> Board {
        let exercise = &self.exercises[index];
        let game = exercise.game;
        let mut board = Board::still(game, Opponent::CLASSIC, glyphs);
        board.lay(&exercise.rolls);
        board.caption = match self.answers.get(index) {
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
        board
    }

    fn draw_score(&self, frame: &mut Frame, area: Rect, glyphs: Glyphs) {
        let pairs = self.exercises.iter().zip(&self.answers);
        let right = pairs.filter(|(exercise, answer)| exercise.advice.best == **answer).count();
        let all = self.exercises.len();
        let [figure, words] = area.layout(&Layout::vertical([Fill(1), Length(3)]));
        let score = BigText::new(&format!("{right}/{all}"), theme::GOLD, glyphs);
        frame.render_widget(score, figure.inner(Margin::new(0, area.height / 12)));
        let lines = vec![
            format!("You got {right} of {all} right.").fg(theme::GOLD).bold().into(),
            "Another round (Y or N)?".bold().into(),
        ];
        frame.render_widget(Centered(lines), words);
    }

    /// The latest that fit.
    fn draw_answers(&self, frame: &mut Frame, area: Rect) {
        let hidden = self.answers.len().saturating_sub(area.height.into());
        let mut lines: Vec<Line> = Vec::new();
        for (index, &answer) in self.answers.iter().enumerate().skip(hidden) {
            let Exercise { game, advice, .. } = &self.exercises[index];
            let kind = game.kind();
            let scores = figures::scores(game);
            let mark = if answer == advice.best {
                Span::styled("right", theme::filled(theme::GREEN))
            } else {
                Span::styled("wrong", theme::filled(theme::RED))
            };
            lines.push(Line::from(vec![
                format!("{:2}  ", index + 1).fg(theme::GREY),
                mark,
                format!("  {scores:8} {} {:<3}", kind.stake_name(), game.stake()).into(),
                format!("  you {:8}", answer.past(kind)).into(),
                odds::chances(advice, kind).fg(theme::GREY),
            ]));
        }
        frame.render_widget(Text::from(lines), area);
    }
}

impl Actions for Train {
    type Action = Action;

    fn bindings(&self) -> Vec<Binding<Action>> {
        match self.page {
            Page::Asking => controls::choices(self.rules.kind(), Action::Answer),
            Page::Answered => vec![ENTER.to("next").does(Action::Next)],
            Page::Scored => vec![YES.does(Action::Again), NO.does(Action::Leave)],
        }
    }

    fn act(&mut self, action: Action, _: &mut Session, _: Instant) -> Nav {
        self.page = match action {
            Action::Answer(choice) => {
                self.answers.push(choice);
                Page::Answered
            }
            Action::Next if self.answers.len() < self.exercises.len() => Page::Asking,
            Action::Next => Page::Scored,
            Action::Again => {
                return Nav::Swap(Destination::Train {
                    rules: self.rules,
                    seed: dice::random_seed(),
                });
            }
            Action::Leave => return Nav::Back,
        };
        Nav::Stay
    }
}

impl Screen for Train {
    fn draw(&mut self, frame: &mut Frame, area: Rect, context: &Context) {
        let index = match self.page {
            Page::Asking => self.answers.len(),
            Page::Answered | Page::Scored => self.answers.len() - 1,
        };
        let layout = BoardLayout::new(area);
        let title = format!("{} · training", self.exercises[index].game.rules()).bold();
        let remark = format!("{} of {}", index + 1, self.exercises.len());
        frame.render_widget(Heading { title: title.into(), remark: &remark }, layout.heading);
        match self.page {
            Page::Asking | Page::Answered => {
                frame.render_widget(self.board(index, context.glyphs), layout.board)
            }
            Page::Scored => self.draw_score(frame, layout.board, context.glyphs),
        }
        if layout.is_log_framed() {
            frame.render_widget(panel::titled("Your chances, with best play"), layout.log);
            self.draw_answers(frame, layout.log.inner(Margin::new(2, 1)));
        } else if self.page == Page::Answered {
            let note = Line::styled("with best play", theme::FAINT);
            frame.render_widget(note.centered(), layout.log);
        }
    }

    fn question(&self) -> Option<Question> {
        (self.page == Page::Asking).then_some(Question::Choose(self.rules.kind()))
    }

    fn readiness(&self) -> Readiness {
        Readiness::Asking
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

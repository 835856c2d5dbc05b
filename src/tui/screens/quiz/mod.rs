//! The screen for Train and the daily round: ten questions, and then the result.

mod question;
mod result;

use std::time::Instant;

use chrono::NaiveDate;
use ratatui::prelude::*;

use crate::analysis::quiz::{Feedback, Quiz, QuizKind};
use crate::analysis::training::ROUND_LENGTH;
use crate::engine::dice;
use crate::engine::rules::{Choice, GameKind, Rules};
use crate::store::format::StoredGame;
use crate::tui::keyboard::guard::KeyPolicy;
use crate::tui::keyboard::motion::Motion;
use crate::tui::keyboard::shortcuts::{self, BACK, Binding, ENTER, HELP, MAP, NO, YES};
use crate::tui::screen::{Actions, Destination, DrawContext, HelpTopic, Nav, Screen};
use crate::tui::session::Session;
use crate::tui::theme;
use crate::tui::widgets::panel::Heading;
use question::QuestionPage;
use result::ResultPage;

/// The number of questions that Page Up and Page Down move by.
const PAGE_LENGTH: usize = 5;

/// The screen that plays a [`Quiz`].
pub struct QuizScreen {
    quiz: Quiz,
    page: Page,
    /// The selected row of the result's table.
    selected: usize,
}

/// What the screen is showing. An `index` is that of a question.
#[derive(Clone, Copy)]
enum Page {
    Asking {
        index: usize,
    },
    Answered {
        index: usize,
        feedback: Feedback,
    },
    Result,
    /// A question that was opened again from the result.
    Reopened {
        index: usize,
    },
}

/// Something that the player can do on the quiz screen.
#[derive(Clone, Copy)]
pub enum Action {
    Answer(Choice),
    Next,
    Pick(Motion),
    Reopen,
    ShowMap,
    Again(Rules),
    Leave,
    Help,
}

impl QuizScreen {
    pub fn train(rules: Rules, seed: u64, session: &mut Session) -> QuizScreen {
        session.store.training.refresh();
        let finished = session.store.games.data_dir().finished().games;
        let history: Vec<StoredGame> = finished.into_iter().map(|on_disk| on_disk.game).collect();
        QuizScreen::new(Quiz::train(rules, &history, &session.store.training, seed))
    }

    pub fn daily(date: NaiveDate, session: &mut Session) -> QuizScreen {
        session.store.training.refresh();
        QuizScreen::new(Quiz::daily(date, session.time.today, &session.store.training))
    }

    fn new(quiz: Quiz) -> QuizScreen {
        QuizScreen { page: next_page(&quiz), quiz, selected: 0 }
    }

    fn help_topic(&self) -> HelpTopic {
        match self.quiz.kind {
            QuizKind::Train(_) => HelpTopic::Train(self.quiz.rules(self.shown_question())),
            QuizKind::Daily(_) | QuizKind::Practice(_) => HelpTopic::Daily,
        }
    }

    /// Returns the index of the question that is on screen, or selected in the result.
    fn shown_question(&self) -> usize {
        match self.page {
            Page::Asking { index } | Page::Answered { index, .. } | Page::Reopened { index } => {
                index
            }
            Page::Result => result::row_order(&self.quiz)[self.selected],
        }
    }

    /// Returns the title. If `width` is too narrow for it and the count, it leaves out the date.
    fn title(&self, width: u16) -> Line<'static> {
        let rules = self.quiz.rules(self.shown_question());
        let (name, date) = match self.quiz.kind {
            QuizKind::Train(_) => return format!("{rules} · training").bold().into(),
            QuizKind::Daily(date) => ("Daily", date),
            QuizKind::Practice(date) => ("Practice", date),
        };
        let title = Line::from(format!("{name} {date} · {rules}").bold());
        let longest_count = format!("{ROUND_LENGTH} of {ROUND_LENGTH}");
        let heading = Heading { title, remark: &longest_count };
        if heading.fits(width) { heading.title } else { format!("{name} · {rules}").bold().into() }
    }
}

impl Actions for QuizScreen {
    type Action = Action;

    fn bindings(&self) -> Vec<Binding<Action>> {
        let mut bindings: Vec<Binding<Action>> = match self.page {
            Page::Asking { index } => {
                shortcuts::choices(self.quiz.rules(index).kind(), Action::Answer)
            }
            Page::Answered { .. } => vec![ENTER.with_verb("next").bind(Action::Next)],
            Page::Result => vec![
                ENTER.with_verb("explain").bind(Action::Reopen),
                MAP.bind(Action::ShowMap),
                shortcuts::scroll(Action::Pick).with_verb("pick").with_rank(2),
            ],
            Page::Reopened { .. } => {
                vec![ENTER.with_verb("result").bind(Action::Next), BACK.bind(Action::Next)]
            }
        };
        if let (Page::Result, QuizKind::Train(rules)) = (self.page, self.quiz.kind) {
            bindings.extend([YES.bind(Action::Again(rules)), NO.bind(Action::Leave).with_rank(3)]);
        }
        bindings.push(HELP.bind(Action::Help));
        bindings
    }

    fn act(&mut self, action: Action, session: &mut Session, _: Instant) -> Nav {
        let index = self.shown_question();
        match action {
            Action::Answer(choice) => {
                let feedback = self.quiz.answer(index, choice, &mut session.store.training);
                self.page = Page::Answered { index, feedback };
            }
            Action::Next => self.page = next_page(&self.quiz),
            Action::Pick(motion) => {
                self.selected = motion.apply(self.selected, ROUND_LENGTH - 1, PAGE_LENGTH);
            }
            Action::Reopen => self.page = Page::Reopened { index },
            Action::ShowMap => return Nav::Open(Destination::Map(self.quiz.rules(index))),
            Action::Again(rules) => {
                return Nav::Replace(Destination::Train { rules, seed: dice::random_seed() });
            }
            Action::Leave => return Nav::Back,
            Action::Help => return Nav::Open(Destination::Help(self.help_topic())),
        }
        Nav::Stay
    }
}

impl Screen for QuizScreen {
    fn draw(&mut self, frame: &mut Frame, area: Rect, context: &DrawContext) {
        let quiz = &self.quiz;
        let title = self.title(area.width);
        let feedback = match self.page {
            Page::Asking { .. } => None,
            Page::Answered { feedback, .. } => Some(feedback),
            Page::Reopened { index } => Some(Feedback::of(quiz.answers[index])),
            Page::Result => {
                let page = ResultPage { quiz, title, selected: self.selected, context };
                return frame.render_widget(page, area);
            }
        };
        let index = self.shown_question();
        let page = QuestionPage { quiz, title, index, feedback, context };
        frame.render_widget(page, area);
    }

    fn asked_choice(&self) -> Option<GameKind> {
        let Page::Asking { index } = self.page else { return None };
        Some(self.quiz.rules(index).kind())
    }

    fn key_policy(&self) -> KeyPolicy {
        match self.page {
            Page::Asking { .. } | Page::Result => KeyPolicy::Question,
            Page::Answered { .. } | Page::Reopened { .. } => KeyPolicy::Free,
        }
    }

    fn advance(&mut self, session: &mut Session, _: Instant) -> Nav {
        if let Some(result) = self.quiz.daily_result() {
            session.daily_result = Some(result);
        }
        Nav::Stay
    }
}

fn next_page(quiz: &Quiz) -> Page {
    quiz.next_question().map_or(Page::Result, |index| Page::Asking { index })
}

/// Returns a row with a square for each question: right, wrong or still to come.
fn progress_squares(answers: &[bool]) -> Line<'static> {
    let square = |index: usize| match answers.get(index) {
        Some(true) => Span::styled(" + ", theme::filled(theme::GREEN)),
        Some(false) => Span::styled(" x ", theme::filled(theme::RED)),
        None => Span::styled(" · ", theme::DIM),
    };
    let mut line = Line::from(square(0));
    line.extend((1..ROUND_LENGTH).flat_map(|index| [" ".into(), square(index)]));
    line
}

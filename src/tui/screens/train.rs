//! A round of ten positions on the game's own board, each answered with its own keys: training, or
//! the daily round.

use std::time::Instant;

use chrono::NaiveDate;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;

use crate::analysis::daily::{self, DailyResult};

use crate::analysis::training::{self, Exercise, ROUND_LENGTH, Source};
use crate::analysis::{numbers, odds};
use crate::engine::dice;
use crate::engine::players::{Opponent, PlayerName};
use crate::engine::rules::{Choice, Rules};
use crate::engine::transcript::Question;
use crate::store::format::StoredGame;
use crate::tui::keyboard::guard::{KeyPolicy, Readiness};
use crate::tui::keyboard::shortcuts::{self, Binding, ENTER, NO, YES};
use crate::tui::screen::{Actions, Destination, DrawContext, Nav, Screen};
use crate::tui::session::Session;
use crate::tui::theme;
use crate::tui::widgets::big_text::BigText;
use crate::tui::widgets::board::{Board, BoardLayout, caption};
use crate::tui::widgets::panel::{self, Centered, Heading};
use crate::tui::widgets::{pager, threshold_strip};

#[derive(Clone, Copy)]
enum Round {
    Training(Rules),
    /// Its answers are in the session's memory, where another copy's may replace them.
    Daily(NaiveDate),
    PastDaily(NaiveDate),
}

/// Each with the index of its position.
#[derive(Clone, Copy)]
enum Page {
    Asking(usize),
    Answered(usize),
    Scored,
}

#[derive(Clone, Copy)]
pub enum Action {
    Answer(Choice),
    Next,
    Again(Rules),
    Leave,
}

pub struct Train {
    round: Round,
    exercises: Vec<Exercise>,
    /// Whether each answer given on this screen was right.
    answers: Vec<bool>,
    page: Page,
}

impl Train {
    pub fn new(rules: Rules, seed: u64, session: &mut Session) -> Train {
        session.store.training.refresh();
        let finished = session.store.games.data_dir().finished().games;
        let history: Vec<StoredGame> = finished.into_iter().map(|on_disk| on_disk.game).collect();
        let exercises = training::round(rules, &history, &session.store.training, seed);
        Train {
            round: Round::Training(rules),
            exercises,
            answers: Vec::new(),
            page: Page::Asking(0),
        }
    }

    pub fn daily(date: NaiveDate, session: &mut Session) -> Train {
        session.store.training.refresh();
        let round =
            if date >= session.time.today { Round::Daily(date) } else { Round::PastDaily(date) };
        let mut train =
            Train { round, exercises: daily::round(date), answers: Vec::new(), page: Page::Scored };
        train.show_next(session);
        train
    }

    fn answers<'a>(&'a self, session: &'a Session) -> &'a [bool] {
        match self.round {
            Round::Daily(date) => session.store.training.answers(date),
            Round::Training(_) | Round::PastDaily(_) => &self.answers,
        }
    }

    fn show_next(&mut self, session: &Session) {
        let answered = self.answers(session).len();
        self.page = if answered < ROUND_LENGTH { Page::Asking(answered) } else { Page::Scored };
    }

    fn answer(&mut self, choice: Choice, session: &mut Session) {
        let Page::Asking(index) = self.page else { return };
        let exercise = &self.exercises[index];
        let is_right = choice == exercise.advice.best;
        self.answers.push(is_right);
        if let Round::Daily(date) = self.round {
            session.store.training.answer(date, index, is_right);
        }
        if let (Source::OwnMistake { played_at }, true) = (exercise.source, is_right) {
            session.store.training.mark_corrected(&exercise.game, played_at);
        }
        self.page = Page::Answered(index);
    }

    fn title(&self, rules: Rules) -> Line<'static> {
        let title = match self.round {
            Round::Training(_) => format!("{rules} · training"),
            Round::Daily(date) => format!("Daily {date} · {rules}"),
            Round::PastDaily(date) => format!("Practice {date} · {rules}"),
        };
        title.bold().into()
    }

    fn draw_position(&self, frame: &mut Frame, area: Rect, index: usize, context: &DrawContext) {
        let Exercise { game, rolls, advice, threshold, source } = &self.exercises[index];
        let answers = self.answers(context.session);
        let layout = BoardLayout::new(area);
        let space = layout.lower.width - 2 * u16::from(layout.is_lower_framed());
        let mut board = Board::new(*game, Opponent::CLASSIC, context.glyphs);
        board.set_rolls(rolls);
        let mut words: Vec<Line> = Vec::new();
        let mut note: Option<Line> = None;
        if let Page::Answered(_) = self.page {
            let is_right = answers[index];
            let better = format!("It is better to {}", advice.best.verb(game.kind()));
            let chances = odds::chances(advice, game.kind());
            board.caption = vec![verdict(is_right, better), format!("To win: {chances}").into()];
            words.extend(pager::wrap(&threshold.sentence(PlayerName::You), space).map(Line::bold));
            words.extend(threshold_strip::lines(threshold, space));
            note = own_mistake_note(*source, is_right);
        } else {
            board.caption = vec![Line::default(), caption::question(game, PlayerName::You)];
        }
        frame.render_widget(board, layout.board);

        let mut title = self.title(game.rules());
        if layout.is_lower_framed() {
            words.extend(note);
            let block = panel::titled("The coach");
            let rows = Layout::vertical([Fill(1), Length(1)]);
            let [said, progress] = block.inner(layout.lower).layout(&rows);
            frame.render_widget(block, layout.lower);
            frame.render_widget(Centered(words), said);
            frame.render_widget(squares(answers).centered(), progress);
        } else {
            // The reason needs both rows, so the note takes the title's place.
            title = note.unwrap_or(title);
            frame.render_widget(Centered(words), layout.lower);
        }
        let remark = format!("{} of {ROUND_LENGTH}", index + 1);
        frame.render_widget(Heading { title, remark: &remark }, layout.heading);
    }

    fn draw_score(&self, frame: &mut Frame, area: Rect, context: &DrawContext) {
        let answers = self.answers(context.session);
        let mut lines = vec![squares(answers), Line::default()];
        lines.extend(self.closing_words(context.session));
        let wrong = (1..).zip(&self.exercises).zip(answers).filter(|(_, is_right)| !**is_right);
        let recap: Vec<Line> =
            wrong.map(|((number, exercise), _)| recap(number, exercise)).collect();

        let [heading, body] = area.layout(&Layout::vertical([Length(1), Fill(1)]));
        let figure_height = (body.height / 3).max(4);
        let words_height = lines.len() as u16 + 2;
        // The wrong answers are listed only where all of them fit.
        let has_room = figure_height + words_height + recap.len() as u16 <= body.height;
        let recap_height = if has_room { recap.len() as u16 } else { 0 };
        let rows = Layout::vertical([figure_height, words_height, recap_height]);
        let [figure, words, list] = body.layout(&rows.flex(layout::Flex::Center));
        let title = self.title(self.exercises[0].game.rules());
        frame.render_widget(Heading { title, remark: "" }, heading);
        let score = format!("{}/{ROUND_LENGTH}", training::count_right(answers));
        frame.render_widget(BigText::new(&score, theme::GOLD, context.glyphs), figure);
        frame.render_widget(Centered(lines), words);
        frame.render_widget(Centered(recap), list);
    }

    fn closing_words(&self, session: &Session) -> Vec<Line<'static>> {
        let right = training::count_right(self.answers(session));
        let got = format!("You got {right} of {ROUND_LENGTH} right.");
        let paste = Line::styled("Quit for a line to paste to friends.", theme::DIM);
        match self.round {
            Round::Training(_) => vec![got.bold().into(), "Another round (Y or N)?".into()],
            Round::PastDaily(_) => vec![got.bold().into(), "A past day is only practice.".into()],
            Round::Daily(date) => {
                let streak = daily::streak(&session.store.training.days, date);
                let minutes = session.time.minutes_to_midnight;
                let next = if date < session.time.today {
                    "A new round is waiting in the menu.".into()
                } else {
                    format!("The next round comes in {} h {} min.", minutes / 60, minutes % 60)
                };
                vec![format!("{got} Streak: {streak}.").bold().into(), next.into(), paste]
            }
        }
    }
}

impl Actions for Train {
    type Action = Action;

    fn bindings(&self) -> Vec<Binding<Action>> {
        match (self.page, self.round) {
            (Page::Asking(index), _) => {
                shortcuts::choices(self.exercises[index].game.kind(), Action::Answer)
            }
            (Page::Answered(_), _) => vec![ENTER.with_verb("next").bind(Action::Next)],
            (Page::Scored, Round::Training(rules)) => {
                vec![YES.bind(Action::Again(rules)), NO.bind(Action::Leave)]
            }
            (Page::Scored, Round::Daily(_) | Round::PastDaily(_)) => Vec::new(),
        }
    }

    fn act(&mut self, action: Action, session: &mut Session, _: Instant) -> Nav {
        match action {
            Action::Answer(choice) => self.answer(choice, session),
            Action::Next => self.show_next(session),
            Action::Again(rules) => {
                return Nav::Replace(Destination::Train { rules, seed: dice::random_seed() });
            }
            Action::Leave => return Nav::Back,
        }
        Nav::Stay
    }
}

impl Screen for Train {
    fn draw(&mut self, frame: &mut Frame, area: Rect, context: &DrawContext) {
        match self.page {
            Page::Asking(index) | Page::Answered(index) => {
                self.draw_position(frame, area, index, context)
            }
            Page::Scored => self.draw_score(frame, area, context),
        }
    }

    fn question(&self) -> Option<Question> {
        let Page::Asking(index) = self.page else { return None };
        Some(Question::Choose(self.exercises[index].game.kind()))
    }

    fn readiness(&self) -> Readiness {
        match self.page {
            Page::Asking(_) | Page::Scored => KeyPolicy::Question.waiting(),
            Page::Answered(_) => KeyPolicy::Free.waiting(),
        }
    }

    fn advance(&mut self, session: &mut Session, _: Instant) -> Nav {
        if let Round::Daily(date) | Round::PastDaily(date) = self.round
            && self.answers(session).len() == ROUND_LENGTH
        {
            let is_practice = matches!(self.round, Round::PastDaily(_));
            session.daily_result =
                Some(DailyResult { date, answers: self.answers(session).into(), is_practice });
        }
        Nav::Stay
    }
}

fn verdict(is_right: bool, detail: String) -> Line<'static> {
    if is_right {
        caption::badge("RIGHT", theme::GREEN, detail)
    } else {
        caption::badge("WRONG", theme::RED, detail)
    }
}

fn own_mistake_note(source: Source, is_right: bool) -> Option<Line<'static>> {
    match (source, is_right) {
        (Source::Generated, _) => None,
        (Source::OwnMistake { .. }, true) => Some("A mistake of yours, now put right.".into()),
        (Source::OwnMistake { .. }, false) => Some("A mistake of yours. It will come back.".into()),
    }
}

fn squares(answers: &[bool]) -> Line<'static> {
    let square = |index: usize| match answers.get(index) {
        Some(true) => Span::styled(" + ", theme::filled(theme::GREEN)),
        Some(false) => Span::styled(" - ", theme::filled(theme::RED)),
        None => Span::styled(" · ", theme::DIM),
    };
    let mut line = Line::from(square(0));
    line.extend((1..ROUND_LENGTH).flat_map(|index| [" ".into(), square(index)]));
    line
}

/// All are as wide, so that they line up when centred.
fn recap(number: usize, Exercise { game, advice, .. }: &Exercise) -> Line<'static> {
    let kind = game.kind();
    let position =
        format!("{:>7}, {} {:2}", numbers::scores(game), kind.stake_name(), game.stake());
    Line::styled(
        format!("{number:2}. {position}: {} was better", advice.best.verb(kind)),
        theme::DIM,
    )
}

//! The title menu.

pub mod opponents;

use std::time::Instant;

use ratatui::prelude::*;
use ratatui::widgets::{List, ListState};

use crate::engine::dice;
use crate::engine::players::Opponent;
use crate::engine::record::Record;
use crate::engine::rules::{Kind, Rules};
use crate::engine::table::{Mode, Table};
use crate::store::settings::Setting;
use crate::tui::input::controls::{self, Binding, ENTER};
use crate::tui::input::motion::{Direction, Motion};
use crate::tui::lobby::{self, Waiting};
use crate::tui::screen::{Actions, Context, Destination, Nav, Screen};
use crate::tui::session::Session;
use crate::tui::theme;
use crate::tui::widgets::place;

const BANNER: &str = include_str!("../../../../assets/banner.txt");
const WIDTH: u16 = 62;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Entry {
    /// Which of the waiting games.
    Continue(usize),
    Play(Kind),
    Opponent(Kind),
    History,
    Rules,
    Quit,
}

#[derive(Clone, Copy)]
pub enum Action {
    Move(Motion),
    Change(Direction),
    Choose,
    Speed(Direction),
}

pub struct Menu {
    waiting: Vec<Waiting>,
    selected: Entry,
}

/// An entry's name, what stands beside it, and what is said of it when it is selected.
struct Words {
    name: String,
    detail: String,
    about: String,
}

impl Menu {
    pub fn new(session: &mut Session) -> Menu {
        let mut menu = Menu { waiting: Vec::new(), selected: Entry::Play(Kind::Pig) };
        menu.uncover(session);
        menu
    }

    fn entries(&self) -> Vec<Entry> {
        let mut entries: Vec<Entry> = (0..self.waiting.len()).map(Entry::Continue).collect();
        entries.extend(Kind::ALL.map(Entry::Play));
        entries.extend(Kind::ALL.map(Entry::Opponent));
        entries.extend([Entry::History, Entry::Rules, Entry::Quit]);
        entries
    }

    fn go(&mut self, motion: Motion) {
        let entries = self.entries();
        self.selected = match motion {
            Motion::Line(direction) => direction.around(&entries, self.selected),
            Motion::Page(Direction::Back) | Motion::Home => entries[0],
            Motion::Page(Direction::Forward) | Motion::End => Entry::Quit,
        };
    }

    fn change(&self, direction: Direction, session: &mut Session) {
        let Entry::Opponent(kind) = self.selected else { return };
        let offered: Vec<Opponent> =
            opponents::offered(kind).iter().map(|it| it.opponent).collect();
        let opponent = direction.around(&offered, session.settings().opponent(kind));
        session.preferences.change(Setting::Opponent(kind, opponent));
    }

    fn choose(&mut self, session: &mut Session) -> Nav {
        match self.selected {
            Entry::Continue(index) => match session.lobby.take(index, &mut session.store) {
                Ok(table) => Nav::Open(Destination::Game(table)),
                Err(why) => {
                    self.uncover(session);
                    Nav::Say(format!("That game is no longer free: {why}"))
                }
            },
            Entry::Play(kind) => {
                let opponent = session.settings().opponent(kind);
                let starter = session.tally.pig_starter();
                let record = Record::new(Rules::standard(kind), opponent, starter);
                // Another copy of the program may have left a game since the menu opened.
                session.lobby.refresh(&mut session.store);
                Nav::Open(Destination::NewGame(Table::real(record, dice::random_seed())))
            }
            Entry::Opponent(_) => {
                self.change(Direction::Forward, session);
                Nav::Stay
            }
            Entry::History => Nav::Open(Destination::History),
            Entry::Rules => Nav::Open(Destination::Help(None)),
            Entry::Quit => Nav::Quit,
        }
    }

    fn words(&self, entry: Entry, session: &Session, roomy: bool) -> Words {
        let words = |name: &str, detail: &str, about: &str| Words {
            name: name.into(),
            detail: detail.into(),
            about: about.into(),
        };
        match entry {
            Entry::Continue(index) => {
                let Waiting { record, mode } = &self.waiting[index];
                let sort = match mode {
                    Mode::Real { .. } => "unfinished",
                    Mode::Practice => "practice",
                };
                let goal = record.rules().goal();
                let about = format!("Your {sort} game to {goal}, against {}.", record.opponent);
                words("Continue", &lobby::summary(record), &about)
            }
            Entry::Play(Kind::Pig) => {
                let more = if roomy { ". Push your luck" } else { "" };
                let goal = Rules::standard(Kind::Pig).goal();
                let about = "Roll to grow a pot, and hold it before a 1 takes it away.";
                words("Pig", &format!("One die, first to {goal}{more}"), about)
            }
            Entry::Play(Kind::Bank) => {
                let more = if roomy { ". Dodge the ones" } else { "" };
                let goal = Rules::standard(Kind::Bank).goal();
                let about = "Bank the sum or roll for more. Two ones halve your score.";
                words("Bank", &format!("Three dice, to {goal}{more}"), about)
            }
            Entry::Opponent(kind) => {
                let chosen = opponents::describe(session.settings().opponent(kind), kind);
                let detail = format!("◂ {}, {} ▸", chosen.opponent, chosen.level);
                words(&format!("{kind} opponent"), &detail, chosen.about)
            }
            Entry::History => {
                words("History", "", "Your statistics, and past games to replay or review.")
            }
            Entry::Rules => words("Rules", "", "How both games are played, and every key."),
            Entry::Quit => words("Quit", "", ""),
        }
    }
}

impl Actions for Menu {
    type Action = Action;

    fn bindings(&self) -> Vec<Binding<Action>> {
        let mut bindings = Vec::new();
        if let Entry::Opponent(_) = self.selected {
            bindings.push(controls::sideways(Action::Change));
        }
        bindings.push(ENTER.to("choose").does(Action::Choose));
        bindings.push(controls::scroll(Action::Move).to("move").ranked(1));
        bindings.push(controls::speed(Action::Speed));
        bindings
    }

    fn act(&mut self, action: Action, session: &mut Session, _: Instant) -> Nav {
        match action {
            Action::Move(motion) => self.go(motion),
            Action::Change(direction) => self.change(direction, session),
            Action::Choose => return self.choose(session),
            Action::Speed(direction) => return Nav::Say(session.shift_speed(direction)),
        }
        Nav::Stay
    }
}

impl Screen for Menu {
    fn draw(&self, context: &Context, area: Rect, buffer: &mut Buffer) {
        let entries = self.entries();
        let count = entries.len() as u16;
        let roomy = area.width >= WIDTH && area.height >= count + 11;
        let title = if roomy { BANNER } else { "P I G G Y B A N K" };
        let title = Text::styled(title, theme::COMPUTER.bold());
        let gap = u16::from(roomy);
        let top_height = title.height() as u16 + gap;
        let area = place::middle(area, WIDTH.min(area.width - 2), top_height + count + gap + 2);
        let [top, rest] = place::cut(area, top_height);
        let [list, foot] = place::cut(rest, rest.height.saturating_sub(2));
        (&title).render(place::middle(top, title.width() as u16, top.height), buffer);

        let rows = entries.iter().map(|&entry| {
            let Words { name, detail, .. } = self.words(entry, context.session, roomy);
            let column = if roomy || matches!(entry, Entry::Opponent(_)) { 15 } else { 9 };
            Line::from(vec![Span::styled(format!("{name:column$}"), theme::STRONG), detail.into()])
        });
        let selected = entries.iter().position(|&entry| entry == self.selected);
        let rows = List::new(rows).highlight_symbol("▸ ").highlight_style(theme::SELECTED);
        StatefulWidget::render(
            rows,
            list,
            buffer,
            &mut ListState::default().with_selected(selected),
        );
        place::say(&self.words(self.selected, context.session, roomy).about, foot, buffer);
    }

    fn notice(&self, context: &Context) -> Option<String> {
        context.session.warning()
    }

    fn uncover(&mut self, session: &mut Session) {
        session.lobby.refresh(&mut session.store);
        let waiting = session.lobby.waiting();
        if waiting != self.waiting {
            self.waiting = waiting;
            self.selected = self.entries()[0];
        }
    }
}

//! The title menu.

mod entry;
mod layout;

use std::time::Instant;

use ratatui::layout::Constraint::Length;
use ratatui::prelude::*;
use ratatui::widgets::{List, ListState, ScrollbarState};

use crate::engine::dice;
use crate::engine::live_game::LiveGame;
use crate::engine::players::Opponent;
use crate::engine::record::Record;
use crate::engine::rules::{GameKind, Rules};
use crate::engine::strategy;
use crate::store::settings::Setting;
use crate::tui::keyboard::motion::{Motion, NavDirection};
use crate::tui::keyboard::shortcuts::{self, Binding, ENTER};
use crate::tui::screen::{Actions, Destination, DrawContext, HelpTopic, Nav, Screen};
use crate::tui::session::Session;
use crate::tui::theme;
use crate::tui::widgets::big_text::BigText;
use crate::tui::widgets::pager;
use crate::tui::widgets::panel::Centered;
use crate::tui::widgets::piggy::Piggy;
use entry::{Entry, EntryText, Role};

use layout::{LIST_WIDTH, MenuLayout};

/// Something that the player can do in the menu.
#[derive(Clone, Copy)]
pub enum Action {
    Move(Motion),
    Change(NavDirection),
    Choose,
    Speed(NavDirection),
}

/// The title menu, which is always at the bottom of the stack of screens.
pub struct Menu {
    /// The unfinished games, as of the last time that the menu was shown.
    waiting: Vec<Record>,
    selected: Entry,
    /// The game that Train is set to.
    trained: GameKind,
}

impl Menu {
    pub fn new(session: &mut Session) -> Menu {
        let mut menu = Menu {
            waiting: Vec::new(),
            selected: Entry::Play(GameKind::Pig),
            trained: GameKind::Pig,
        };
        menu.on_resume(session);
        menu
    }

    fn entries(&self) -> Vec<Entry> {
        let mut entries: Vec<Entry> = (0..self.waiting.len()).map(Entry::Continue).collect();
        for kind in GameKind::ALL {
            entries.extend([Entry::Play(kind), Entry::Opponent(kind), Entry::Goal(kind)]);
        }
        entries.extend([Entry::Daily, Entry::Train, Entry::History, Entry::Rules, Entry::Quit]);
        entries
    }

    fn move_selection(&mut self, motion: Motion) {
        let entries = self.entries();
        self.selected = match motion {
            Motion::Line(direction) => direction.cycle(&entries, self.selected),
            Motion::Page(NavDirection::Back) | Motion::Home => entries[0],
            Motion::Page(NavDirection::Forward) | Motion::End => Entry::Quit,
        };
    }

    fn change(&mut self, direction: NavDirection, session: &mut Session) {
        let settings = session.settings();
        let setting = match self.selected {
            Entry::Play(kind) | Entry::Opponent(kind) => {
                let presets = strategy::presets(kind).into_iter();
                let mut choices: Vec<Opponent> =
                    presets.map(|preset| Opponent::Computer(preset.strategy)).collect();
                choices.push(Opponent::Human);
                Setting::Opponent(kind, direction.cycle(&choices, settings.setup(kind).opponent))
            }
            Entry::Goal(kind) => {
                Setting::Goal(direction.cycle(&goals(kind), settings.setup(kind).rules))
            }
            Entry::Train => {
                self.trained = direction.cycle(&GameKind::ALL, self.trained);
                return;
            }
            Entry::Continue(_) | Entry::Daily | Entry::History | Entry::Rules | Entry::Quit => {
                return;
            }
        };
        session.store.settings.change(setting);
    }

    fn choose(&mut self, session: &mut Session) -> Nav {
        match self.selected {
            Entry::Continue(index) => {
                match session.unfinished.take(index, &mut session.store.games) {
                    Ok(live_game) => Nav::Open(Destination::Game(live_game)),
                    Err(error) => {
                        self.on_resume(session);
                        Nav::ShowHint(if error.is_not_found() {
                            "That game has ended in another window.".into()
                        } else {
                            format!("That game could not be opened: {error}.")
                        })
                    }
                }
            }
            Entry::Play(kind) | Entry::Opponent(kind) | Entry::Goal(kind) => {
                let setup = session.settings().setup(kind);
                let starter = session.pig_starter(setup.opponent);
                let record = Record::new(setup.rules, setup.opponent, starter);
                // Another copy of the program may have left a game since the menu opened.
                session.unfinished.refresh(&mut session.store.games);
                Nav::Open(Destination::NewGame(LiveGame::real(record, dice::random_seed())))
            }
            Entry::Train => {
                let rules = session.settings().setup(self.trained).rules;
                Nav::Open(Destination::Train { rules, seed: dice::random_seed() })
            }
            Entry::Daily => Nav::Open(Destination::Daily(session.time.today)),
            Entry::History => Nav::Open(Destination::History),
            Entry::Rules => Nav::Open(Destination::Help(HelpTopic::General)),
            Entry::Quit => Nav::Quit,
        }
    }
}

fn goals(kind: GameKind) -> Vec<Rules> {
    let goals: &[u32] = match kind {
        GameKind::Pig => &[50, 100],
        GameKind::Bank => &[50, 100, 150],
    };
    goals.iter().flat_map(|&goal| Rules::new(kind, goal)).collect()
}

impl Actions for Menu {
    type Action = Action;

    fn bindings(&self) -> Vec<Binding<Action>> {
        let mut bindings = vec![shortcuts::scroll(Action::Move).with_verb("move").with_rank(1)];
        match self.selected {
            Entry::Play(_) | Entry::Opponent(_) | Entry::Goal(_) | Entry::Train => {
                bindings.insert(0, ENTER.with_verb("play").bind(Action::Choose));
                bindings.push(shortcuts::left_right(Action::Change).with_rank(4));
            }
            Entry::Continue(_) | Entry::Daily | Entry::History | Entry::Rules | Entry::Quit => {
                bindings.insert(0, ENTER.with_verb("choose").bind(Action::Choose))
            }
        }
        bindings.push(shortcuts::speed(Action::Speed));
        bindings
    }

    fn act(&mut self, action: Action, session: &mut Session, _: Instant) -> Nav {
        match action {
            Action::Move(motion) => self.move_selection(motion),
            Action::Change(direction) => self.change(direction, session),
            Action::Choose => return self.choose(session),
            Action::Speed(direction) => return Nav::ShowHint(session.change_speed(direction)),
        }
        Nav::Stay
    }
}

impl Screen for Menu {
    fn draw(&mut self, frame: &mut Frame, area: Rect, context: &DrawContext) {
        let entries = self.entries();
        let label = |entry: &Entry| entry.label(context.session, self.trained);
        let labels: Vec<EntryText> = entries.iter().map(label).collect();
        let selected = entries.iter().position(|&entry| entry == self.selected).unwrap_or(0);

        let gaps = labels.iter().skip(1).filter(|label| label.role == Role::Head).count();
        let layout = MenuLayout::new(area, (labels.len() + gaps) as u16, context.glyphs);

        frame.render_widget(BigText::new("PIGGYBANK", theme::PINK, context.glyphs), layout.title);
        frame.render_widget(Piggy(context.glyphs), layout.art);
        draw_list(frame, layout.list, &labels, selected);
        let description = pager::wrap(&labels[selected].description, layout.description.width);
        let description = description.map(|line| line.style(theme::DIM)).collect();
        frame.render_widget(Centered(description), layout.description);
    }

    fn notices(&self, context: &DrawContext) -> Vec<Line<'static>> {
        context.session.warning().map(|words| Line::raw(words).bold()).into_iter().collect()
    }

    fn on_resume(&mut self, session: &mut Session) {
        session.store.training.refresh();
        session.unfinished.refresh(&mut session.store.games);
        let waiting: Vec<Record> =
            session.unfinished.games.iter().map(|game| game.record().clone()).collect();
        if waiting != self.waiting {
            self.waiting = waiting;
            self.selected = self.entries()[0];
        }
    }
}

fn draw_list(frame: &mut Frame, area: Rect, labels: &[EntryText], mut selected: usize) {
    let mut lines: Vec<Line> = labels.iter().map(|label| line(label, area.width)).collect();
    let heads = (1..labels.len()).rev().filter(|&index| labels[index].role == Role::Head);
    for head in heads.take(usize::from(area.height).saturating_sub(labels.len())) {
        lines.insert(head, Line::default());
        selected += usize::from(selected >= head);
    }
    let area = area.centered_vertically(Length(lines.len() as u16));
    let hidden = lines.len() - usize::from(area.height);
    let list = List::new(lines).highlight_symbol("▸ ").highlight_style(theme::SELECTED);
    let mut state = ListState::default().with_selected(Some(selected));
    frame.render_stateful_widget(list, area, &mut state);
    if hidden > 0 {
        let mut position = ScrollbarState::new(hidden + 1).position(state.offset());
        frame.render_stateful_widget(
            pager::scrollbar(),
            area.outer(Margin::new(1, 0)),
            &mut position,
        );
    }
}

fn line(label: &EntryText, width: u16) -> Line<'static> {
    let EntryText { role, name, detail, .. } = label;
    // In a narrow window, the scores of an unfinished game need the extra column.
    let column: usize = if width >= LIST_WIDTH { 9 } else { 8 };
    Line::from(match role {
        Role::Head | Role::Item => {
            vec![format!("{name:column$} ").bold(), detail.clone().fg(theme::GRAY)]
        }
        Role::Setting => vec![format!("  {name:column$} ").fg(theme::GRAY), detail.clone().into()],
    })
}

//! The help screen: the rules and the keys.

use std::time::Instant;

use ratatui::prelude::*;

use crate::analysis::daily;
use crate::engine::rules::{GameKind, Rules};
use crate::tui::keyboard::motion::Motion;
use crate::tui::keyboard::shortcuts::{self, Binding, HELP};
use crate::tui::screen::{Actions, DrawContext, HelpTopic, Nav, Screen};
use crate::tui::session::Session;
use crate::tui::widgets::pager::{self, Pager, PagerState};
use crate::tui::widgets::panel;

const TRAIN: &str = include_str!("../../../assets/train.txt");
const DAILY: &str = include_str!("../../../assets/daily.txt");

/// The help screen, a scrolling page of text.
pub struct Help {
    text: Vec<Span<'static>>,
    state: PagerState,
}

/// Something that the player can do on the help screen.
#[derive(Clone, Copy)]
pub enum Action {
    Scroll(Motion),
    Close,
}

impl Help {
    /// Creates the help. The game being played, if any, is described first and with its own goal.
    pub fn new(topic: HelpTopic) -> Help {
        let pig = Rules::standard(GameKind::Pig);
        let bank = Rules::standard(GameKind::Bank);
        let parts: [String; 3] = match topic {
            HelpTopic::General => [explain(pig), explain(bank), keys()],
            HelpTopic::Game(rules) => match rules.kind() {
                GameKind::Pig => [explain(rules), keys(), explain(bank)],
                GameKind::Bank => [explain(rules), keys(), explain(pig)],
            },
            HelpTopic::Train(rules) => [TRAIN.into(), explain(rules), keys()],
            HelpTopic::Daily => [DAILY.into(), explain(daily::rules()), keys()],
        };
        Help { text: pager::paragraphs(&parts.join("\n")), state: PagerState::default() }
    }
}

fn explain(rules: Rules) -> String {
    let text = match rules.kind() {
        GameKind::Pig => include_str!("../../../assets/pig.txt"),
        GameKind::Bank => include_str!("../../../assets/bank.txt"),
    };
    text.replace("{goal}", &rules.goal().to_string())
}

/// Returns the list of keys, with their names filled in from the table of shortcuts.
fn keys() -> String {
    format!(
        include_str!("../../../assets/keys.txt"),
        roll = shortcuts::ROLL,
        hold = shortcuts::HOLD,
        bank = shortcuts::BANK,
        reroll = shortcuts::REROLL,
        yes = shortcuts::YES,
        no = shortcuts::NO,
        advice = shortcuts::ADVICE,
        odds = shortcuts::ODDS,
        review = shortcuts::REVIEW,
        map = shortcuts::MAP,
        transcript = shortcuts::TRANSCRIPT,
        enter = shortcuts::ENTER,
        space = shortcuts::SPACE,
        scroll = shortcuts::SCROLL,
        other_scroll_keys = shortcuts::SCROLL.other_keys().join(", "),
        left_right = shortcuts::LEFT_RIGHT,
        first = shortcuts::FIRST,
        last = shortcuts::LAST,
        speed = shortcuts::SPEED,
        help = shortcuts::HELP,
        back = shortcuts::BACK,
        give_up = shortcuts::GIVE_UP,
        redraw = shortcuts::REDRAW,
        quit = shortcuts::QUIT,
    )
}

impl Actions for Help {
    type Action = Action;

    fn bindings(&self) -> Vec<Binding<Action>> {
        vec![
            shortcuts::scroll(Action::Scroll).with_rank(1),
            HELP.with_verb("close").bind(Action::Close),
        ]
    }

    fn act(&mut self, action: Action, _: &mut Session, _: Instant) -> Nav {
        match action {
            Action::Scroll(motion) => {
                self.state.scroll(motion);
                Nav::Stay
            }
            Action::Close => Nav::Back,
        }
    }
}

impl Screen for Help {
    fn draw(&mut self, frame: &mut Frame, area: Rect, _: &DrawContext) {
        let area = panel::page(area);
        frame.render_widget(panel::titled("Rules and keys"), area);
        frame.render_stateful_widget(Pager(&self.text), panel::pager_area(area), &mut self.state);
    }
}

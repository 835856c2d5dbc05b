//! The title menu.

use ratatui::prelude::*;

use super::keys::{self, Binding, Motion};
use super::shared::Shared;
use super::{chrome, theme};
use crate::game::{Kind, Rules};
use crate::opponent::Opponent;
use crate::record::Record;

const BANNER: &str = include_str!("../../assets/banner.txt");
const WIDTH: u16 = 62;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    /// Which of the waiting games.
    Continue(usize),
    Play(Kind),
    Opponent(Kind),
    History,
    Rules,
    Quit,
}

/// The opponents on offer, easiest first, each with how hard it is and how it plays.
pub fn opponents(kind: Kind) -> &'static [(Opponent, &'static str, &'static str)] {
    match kind {
        Kind::Pig => &[
            (Opponent::Cautious, "easiest", "Holds after one roll, and seldom wins."),
            (Opponent::HoldAt(10), "easy", "Holds at a pot of 10, which is too soon."),
            (Opponent::Classic, "medium", "Holds at a pot of 20: sound, but blind to the score."),
            (Opponent::Perfect, "hardest", "Always makes the best choice. Luck can still beat it."),
        ],
        Kind::Bank => &[
            (Opponent::HoldAt(12), "easy", "Banks only 12 or more, which is too greedy."),
            (Opponent::Classic, "medium", "Holds out for big sums when behind, and that costs it."),
            (Opponent::Cautious, "hard", "Banks every sum, which in Bank is almost perfect."),
            (
                Opponent::Perfect,
                "hardest",
                "Always makes the best choice, but is barely ahead of cautious.",
            ),
        ],
    }
}

pub fn next_opponent(kind: Kind, current: Opponent, step: isize) -> Opponent {
    let offered = opponents(kind);
    let place = offered.iter().position(|(opponent, ..)| *opponent == current).unwrap_or(0);
    offered[keys::cycle(place, step, offered.len())].0
}

/// A waiting game in a few words.
pub fn summary(record: &Record) -> String {
    let game = record.game();
    let [human, computer] = game.scores();
    format!("{}: you {human}, computer {computer}", game.kind())
}

pub struct Menu {
    entries: Vec<Entry>,
    selected: usize,
}

impl Menu {
    pub fn new(waiting: usize) -> Menu {
        let mut entries: Vec<Entry> = (0..waiting).map(Entry::Continue).collect();
        entries.extend(Kind::ALL.map(Entry::Play));
        entries.extend(Kind::ALL.map(Entry::Opponent));
        entries.extend([Entry::History, Entry::Rules, Entry::Quit]);
        Menu { entries, selected: 0 }
    }

    pub fn entry(&self) -> Entry {
        self.entries[self.selected]
    }

    pub fn go(&mut self, motion: Motion) {
        let count = self.entries.len();
        self.selected = match motion {
            Motion::Lines(step) => keys::cycle(self.selected, step, count),
            _ => motion.from(self.selected, count - 1, count),
        };
    }

    pub fn bindings(&self) -> Vec<Binding> {
        let mut bindings = vec![keys::ENTER.to("choose"), keys::SCROLL.to("move").ranked(1)];
        if let Entry::Opponent(_) = self.entry() {
            bindings.insert(0, keys::SIDEWAYS);
        }
        bindings.push(keys::SPEED);
        bindings
    }

    pub fn draw(&self, waiting: &[&Record], shared: &Shared, area: Rect, buffer: &mut Buffer) {
        let count = self.entries.len() as u16;
        let roomy = area.width >= WIDTH && area.height >= count + 11;
        let title = if roomy { BANNER } else { "P I G G Y B A N K" };
        let (title, gap) = (Text::styled(title, theme::COMPUTER.bold()), u16::from(roomy));
        let (title_width, title_height) = (title.width() as u16, title.height() as u16);
        let area =
            chrome::middle(area, WIDTH.min(area.width - 2), title_height + count + 2 * gap + 2);
        let [top, rest] = chrome::cut(area, title_height + gap);
        let [list, foot] = chrome::cut(rest, rest.height.saturating_sub(2));
        title.render(chrome::middle(top, title_width, top.height), buffer);

        let hidden = (self.selected + 1).saturating_sub(list.height.into());
        for (&entry, row) in self.entries[hidden..].iter().zip(list.rows()) {
            let (name, detail, about) = describe(entry, waiting, shared, roomy);
            let chosen = entry == self.entry();
            let mark = if chosen { "▸" } else { " " };
            let column = if roomy || matches!(entry, Entry::Opponent(_)) { 15 } else { 9 };
            let name = Span::styled(format!("{mark} {name:column$}"), theme::STRONG);
            let style = if chosen { theme::SELECTED } else { Style::new() };
            Line::from(vec![name, detail.into()]).style(style).render(row, buffer);
            if chosen {
                chrome::say(&about, foot, buffer);
            }
        }
    }
}

/// An entry's name, what stands beside it, and what is said of it when it is selected.
fn describe(
    entry: Entry,
    waiting: &[&Record],
    shared: &Shared,
    roomy: bool,
) -> (String, String, String) {
    let (name, detail, about): (&str, String, String) = match entry {
        Entry::Continue(index) => {
            let (record, goal) = (waiting[index], waiting[index].game().goal());
            let about = format!(
                "Your {} game to {goal}, against {}.",
                if record.is_practice() { "practice" } else { "unfinished" },
                record.opponent
            );
            ("Continue", summary(record), about)
        }
        Entry::Play(kind) => {
            let (dice, goal) =
                (kind.pick("One die, first", "Three dice,"), Rules::standard(kind).goal());
            let more = if roomy { kind.pick(". Push your luck", ". Dodge the ones") } else { "" };
            let about = kind.pick(
                "Roll to grow a pot, and hold it before a 1 takes it away.",
                "Bank the sum or roll for more. Two ones halve your score.",
            );
            (kind.pick("Pig", "Bank"), format!("{dice} to {goal}{more}"), about.into())
        }
        Entry::Opponent(kind) => {
            let opponent = shared.settings.opponent(kind);
            let known = opponents(kind).iter().find(|(offered, ..)| *offered == opponent);
            let (level, about) = known.map_or(("custom", ""), |&(_, level, about)| (level, about));
            let name = kind.pick("Pig opponent", "Bank opponent");
            (name, format!("◂ {opponent}, {level} ▸"), about.into())
        }
        Entry::History => (
            "History",
            String::new(),
            "Your statistics, and past games to replay or review.".into(),
        ),
        Entry::Rules => {
            ("Rules", String::new(), "How both games are played, and every key.".into())
        }
        Entry::Quit => ("Quit", String::new(), String::new()),
    };
    (name.into(), detail, about)
}

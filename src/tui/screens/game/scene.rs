//! What lies on the game screen's table at this moment.

use ratatui::prelude::*;

use super::driver::Driver;
use super::timeline::Stage;
use super::view::View;
use crate::engine::players::Name;
use crate::engine::rules::{Effect, Event, Outcome, Seat};
use crate::tui::theme;
use crate::tui::widgets::table::{Banner, Coins, Dice, Figure, Scene, Shower, Spot, caption};

impl View<'_> {
    pub fn scene(&self) -> Scene {
        let timeline = self.timeline;
        let mut scene = Scene::still(timeline.shown, self.opponent());
        for seat in Seat::BOTH {
            let has_no_remark = scene.sides[seat].remark.content.is_empty();
            if let Some(ending) = timeline.endings[seat].filter(|_| has_no_remark) {
                scene.sides[seat].remark = self.remark(&ending);
            }
        }
        if let Some(progress) = timeline.thrown(self.clock()) {
            let variation = timeline.shown.round() + timeline.rolls.len() as u32;
            scene.dice = Dice::Thrown { progress, variation };
        }
        if let Some(news) = timeline.news() {
            self.add_turn(&mut scene, &news);
        }
        scene.caption = self.caption();
        if let Some(outcome) = timeline.result(self.clock()) {
            self.add_result(&mut scene, outcome);
        }
        scene
    }

    /// The turn that is under way, or that has just ended.
    fn add_turn(&self, scene: &mut Scene, news: &Event) {
        let timeline = self.timeline;
        scene.roller = news.seat();
        scene.lit = Some(news.seat()).filter(|_| timeline.stage != Stage::Ready);
        if timeline.is_tumbling() {
            scene.earlier = timeline.rolls.clone();
        } else {
            scene.lay(&timeline.rolls);
        }
        let colour = caption::mishap_colour(self.name(news.seat()));
        match news.effect {
            Effect::Halved => scene.figure = Figure::Word("HALVED", colour),
            Effect::Wiped => scene.figure = Figure::Word("WIPED", colour),
            Effect::Offered | Effect::Declined | Effect::Scored(_) | Effect::Bust => {}
        }
        if let Some(progress) = timeline.points_moved(self.clock()) {
            add_moving_points(scene, news, progress);
        }
    }

    fn add_result(&self, scene: &mut Scene, outcome: Outcome) {
        let fallen = self.timeline.shower(self.clock());
        let text = caption::result_words(outcome, self.opponent()).into();
        scene.banner = Some(match outcome {
            Outcome::Won(winner) => {
                let is_loss = self.name(winner) == Name::Computer;
                let shower = fallen.map(if is_loss { Shower::Rain } else { Shower::Confetti });
                scene.lit = Some(winner);
                Banner { text, colour: theme::seat(winner), shower }
            }
            Outcome::Tie => {
                scene.lit = None;
                Banner { text, colour: theme::GOLD, shower: None }
            }
        });
        let asked = scene.caption.pop();
        scene.caption = vec![caption::result(&self.timeline.shown, outcome, self.opponent())];
        scene.caption.extend(self.verdict.iter().cloned().map(Line::raw));
        scene.caption.extend(asked);
    }

    fn caption(&self) -> Vec<Line<'static>> {
        let game = &self.timeline.shown;
        let mover = self.name(game.turn());
        let happened = match self.timeline.news() {
            Some(news) => caption::news(&news, self.name(news.seat())),
            None if self.timeline.stage == Stage::Ready => {
                "Build a pot. A 1 takes it away.".fg(theme::GREY).into()
            }
            None => Line::default(),
        };
        let is_last_turn = game.score(Seat::First) >= game.goal() && !game.is_over();
        let asked = match (self.timeline.stage, self.driver) {
            (Stage::Ready, _) => caption::invitation(game.turn(), mover),
            (Stage::Asking, _) => caption::question(game, mover),
            (Stage::Over, Driver::Live(_)) => "Play again (Y or N), or review (V)?".bold().into(),
            (Stage::Over, Driver::Replay(_)) => "End of the replay".bold().into(),
            (_, Driver::Replay(replay)) if replay.paused => {
                caption::pause(replay.next_choice(), game, mover)
            }
            _ if is_last_turn => format!("{} last turn", mover.possessive()).bold().into(),
            (Stage::Tumbling(_) | Stage::Showing | Stage::Ending, _) => Line::default(),
        };
        vec![happened, asked]
    }

    /// What a side's last turn did to its score.
    fn remark(&self, ending: &Event) -> Span<'static> {
        let seat = ending.seat();
        let was = ending.before.score(seat);
        match ending.effect {
            Effect::Scored(points) => format!("+{points}").fg(theme::seat(seat)).bold(),
            Effect::Halved | Effect::Wiped if was > 0 => {
                format!("was {was}").fg(caption::mishap_colour(self.name(seat))).bold()
            }
            Effect::Halved | Effect::Wiped | Effect::Bust | Effect::Offered | Effect::Declined => {
                Span::default()
            }
        }
    }
}

/// Counts the pot down and the score up or down, with coins between them.
fn add_moving_points(scene: &mut Scene, news: &Event, progress: f64) {
    let seat = news.seat();
    let between = |from: u32, to: u32| {
        (f64::from(from) + (f64::from(to) - f64::from(from)) * progress).round() as u32
    };
    let before = news.before.score(seat);
    let after = news.after.score(seat);
    scene.sides[seat].score = between(before, after);
    let coins = match news.effect {
        Effect::Offered | Effect::Declined => return,
        Effect::Scored(points) => {
            Coins { points, from: Spot::Pot, to: Some(Spot::Score(seat)), progress }
        }
        Effect::Bust => Coins { points: news.before.stake(), from: Spot::Pot, to: None, progress },
        Effect::Halved | Effect::Wiped => {
            Coins { points: before - after, from: Spot::Score(seat), to: None, progress }
        }
    };
    if let Spot::Pot = coins.from {
        scene.figure = Figure::Stake(between(coins.points, 0));
    }
    scene.coins = Some(coins);
}

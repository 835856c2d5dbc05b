//! Turns parsed arguments into the engine's types, and rejects those that make no sense together.

use super::arguments::{DuelArgs, GameArgs, Goal, OddsArgs};
use super::error::{UsageError, warn};
use crate::analysis::duel::Duel;
use crate::engine::dice::{self, Dice};
use crate::engine::live_game::LiveGame;
use crate::engine::players::Opponent;
use crate::engine::record::Record;
use crate::engine::rules::{BySeat, Game, GameKind, Rules, Seat};
use crate::engine::strategy::Strategy;
use crate::input::{dice_list, text};
use crate::store::error::LoadError;
use crate::store::settings::Settings;

const MAX_DICE_FILE_MIB: u64 = 16;

impl Goal {
    /// Returns `defaults` with the goal from `--goal`, if one was given.
    pub fn rules(&self, defaults: Rules) -> Result<Rules, UsageError> {
        let Some(text) = self.goal.clone() else { return Ok(defaults) };
        // Text that is not a number gets the same message as a number out of range.
        let goal = text.parse().unwrap_or(0);
        Rules::new(defaults.kind(), goal).map_err(|cause| UsageError::Goal { text, cause })
    }
}

impl GameArgs {
    /// Sets up a new game. Options that were not given come from `remembered`.
    pub fn live_game(&self, kind: GameKind, remembered: Settings) -> Result<LiveGame, UsageError> {
        Ok(match self.practice_dice()? {
            // A practice game ignores the settings, so that it is the same game for everyone.
            Some(dice) => LiveGame::practice(self.record(kind, Settings::default())?, dice),
            None => LiveGame::real(self.record(kind, remembered)?, dice::random_seed()),
        })
    }

    fn record(&self, kind: GameKind, defaults: Settings) -> Result<Record, UsageError> {
        let opponent = match &self.opponent {
            Some(name) => Opponent::parse(name, kind)?,
            None => defaults.setup(kind).opponent,
        };
        let rules = self.goal.rules(defaults.setup(kind).rules)?;
        Ok(Record::new(rules, opponent, Seat::First))
    }

    /// Returns the dice from `--dice`, `--dice-file` or `--seed`, if one of them was given.
    fn practice_dice(&self) -> Result<Option<Dice>, UsageError> {
        if let Some(list) = &self.dice {
            return scripted_dice("--dice".into(), &text::normalize(list)).map(Some);
        }
        if let Some(path) = &self.dice_file {
            let list = text::read_file(path, MAX_DICE_FILE_MIB)
                .map_err(|cause| LoadError::new(path, cause))?;
            return scripted_dice(format!("--dice-file {}", path.display()), &list).map(Some);
        }
        Ok(self.seed.map(Dice::seeded))
    }
}

/// Parses a list of dice and prints its warnings. `option` names the list in messages.
fn scripted_dice(option: String, list: &str) -> Result<Dice, UsageError> {
    match dice_list::parse(list) {
        Ok(list) => {
            for warning in &list.warnings {
                warn(&format!("warning: {option}: {warning}"));
            }
            Ok(Dice::scripted(list.faces))
        }
        Err(cause) => Err(UsageError::Dice { option, cause }),
    }
}

impl OddsArgs {
    pub fn position(&self) -> Result<Game, UsageError> {
        let stake = match (self.game, self.pot, self.sum) {
            // An empty pot means the start of a turn.
            (GameKind::Pig, pot, None) => pot.filter(|&pot| pot > 0),
            (GameKind::Bank, None, sum) => sum,
            _ => return Err(UsageError::WrongStakeOption),
        };
        let rules = self.goal.rules(Rules::standard(self.game))?;
        let scores = BySeat { first: self.human, second: self.computer };
        let start = Game::at(rules, scores, self.turn)?;
        Ok(stake.map_or(Ok(start), |stake| start.with_stake(stake))?)
    }
}

impl DuelArgs {
    pub fn duel(&self) -> Result<Duel, UsageError> {
        let first = self.strategy(&self.a)?;
        let second = self.strategy(&self.b)?;
        let rules = self.goal.rules(Rules::standard(self.game))?;
        let seed = self.seed.unwrap_or_else(dice::random_seed);
        Ok(Duel::new(rules, BySeat { first, second }, seed))
    }

    fn strategy(&self, name: &str) -> Result<Strategy, UsageError> {
        match Opponent::parse(name, self.game)? {
            Opponent::Computer(strategy) => Ok(strategy),
            Opponent::Human => Err(UsageError::HumanInDuel),
        }
    }
}

//! The checks that turn arguments into a game, a position or a duel.

use std::path::PathBuf;

use super::arguments::{DuelArgs, GameArgs, Goal, OddsArgs, ViewArgs};
use super::failure::{Failure, warn};
use crate::analysis::duel::Duel;
use crate::analysis::odds;
use crate::engine::dice::{self, Dice};
use crate::engine::players::Opponent;
use crate::engine::record::Record;
use crate::engine::rules::{BySeat, Game, Kind, Rules, Seat, Unreachable};
use crate::engine::strategy::Strategy;
use crate::engine::table::Table;
use crate::outside::{dice_list, text};
use crate::store::folder::{Folder, Found, Problem};
use crate::store::format;
use crate::store::settings::{Setting, Settings};

const DICE_FILE_MIB: u64 = 16;

impl ViewArgs {
    pub fn flags(&self) -> Vec<Setting> {
        let flags = [self.speed.map(Setting::Speed), self.transcript.map(Setting::Transcript)];
        flags.into_iter().flatten().collect()
    }
}

impl Goal {
    pub fn rules(&self, usual: Rules) -> Result<Rules, Failure> {
        let Some(goal) = &self.goal else { return Ok(usual) };
        // Whatever is not a number is out of range too, and gets the same message.
        let rules = Rules::new(usual.kind(), goal.parse().unwrap_or(0));
        rules.map_err(|range| Failure::BadArgument(format!("--goal {goal}: {range}")))
    }
}

impl GameArgs {
    pub fn table(&self, kind: Kind, remembered: Settings) -> Result<Table, Failure> {
        Ok(match self.known_dice()? {
            // Practice ignores what is remembered, so that it is the same game for everyone.
            Some(dice) => Table::practice(self.record(kind, Settings::default())?, dice),
            None => Table::real(self.record(kind, remembered)?, dice::random_seed()),
        })
    }

    fn record(&self, kind: Kind, usual: Settings) -> Result<Record, Failure> {
        let opponent = match &self.opponent {
            Some(name) => Opponent::parse(name, kind).map_err(Failure::BadArgument)?,
            None => usual.setup(kind).opponent,
        };
        let rules = self.goal.rules(usual.setup(kind).rules)?;
        Ok(Record::new(rules, opponent, Seat::First))
    }

    fn known_dice(&self) -> Result<Option<Dice>, Failure> {
        if let Some(list) = &self.dice {
            return scripted("--dice", &text::tidy(list)).map(Some);
        }
        if let Some(path) = &self.dice_file {
            let option = format!("--dice-file {}", path.display());
            let list = text::read_file(path, DICE_FILE_MIB)
                .map_err(|why| Failure::BadArgument(format!("{option}: {why}")))?;
            return scripted(&option, &list).map(Some);
        }
        Ok(self.seed.map(Dice::seeded))
    }
}

fn scripted(option: &str, list: &str) -> Result<Dice, Failure> {
    let list =
        dice_list::parse(list).map_err(|why| Failure::BadArgument(format!("{option}: {why}")))?;
    for doubt in &list.doubts {
        warn(&format!("warning: {option}: {doubt}"));
    }
    Ok(Dice::scripted(list.faces))
}

impl OddsArgs {
    pub fn position(&self) -> Result<Game, Failure> {
        let stake = match (self.game, self.pot, self.sum) {
            // An empty pot is the start of a turn.
            (Kind::Pig, pot, None) => pot.filter(|&pot| pot > 0),
            (Kind::Bank, None, sum) => sum,
            (Kind::Pig, _, Some(_)) | (Kind::Bank, Some(_), _) => {
                return Err(Failure::BadArgument(
                    "--pot goes with pig, and --sum with bank".into(),
                ));
            }
        };
        let rules = self.goal.rules(Rules::standard(self.game))?;
        let refuse = |why: Unreachable| {
            let why = odds::explain(why, rules);
            Failure::BadArgument(format!("that position cannot occur: {why}"))
        };
        let scores = BySeat { first: self.human, second: self.computer };
        let start = Game::at(rules, scores, self.turn).map_err(refuse)?;
        match stake {
            Some(stake) => start.offered(stake).map_err(refuse),
            None => Ok(start),
        }
    }
}

impl DuelArgs {
    pub fn duel(&self) -> Result<Duel, Failure> {
        let first = self.strategy(&self.a)?;
        let second = self.strategy(&self.b)?;
        let rules = self.goal.rules(Rules::standard(self.game))?;
        let seed = self.seed.unwrap_or_else(dice::random_seed);
        Ok(Duel::new(rules, BySeat { first, second }, seed))
    }

    fn strategy(&self, name: &str) -> Result<Strategy, Failure> {
        match Opponent::parse(name, self.game).map_err(Failure::BadArgument)? {
            Opponent::Computer(strategy) => Ok(strategy),
            Opponent::Human => Err(Failure::BadArgument(
                "a duel is between two of the computer's strategies, so 'human' cannot take part"
                    .into(),
            )),
        }
    }
}

/// The game in `file`, or else the last one finished.
pub fn finished_game(file: Option<PathBuf>) -> Result<Record, Failure> {
    let game = match file {
        Some(path) => format::read_finished_game(&path)
            .map_err(|error| Failure::BadArgument(Problem::new(&path, &error).to_string()))?,
        None => match finished_games().pop() {
            Some(last) => last.game,
            None => return Err(Failure::Other("there is no finished game yet".into())),
        },
    };
    Ok(game.record)
}

/// Oldest first. Warns of the files that cannot be opened.
pub fn finished_games() -> Vec<Found> {
    let listing = Folder::from_environment().finished();
    for problem in &listing.problems {
        warn(&problem.to_string());
    }
    listing.games
}

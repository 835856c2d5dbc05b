//! The commands and their options, as clap reads them, and what they come to once checked.

use std::ffi::OsString;
use std::path::PathBuf;

use chrono::NaiveDate;
use clap::{Args, CommandFactory, FromArgMatches, Parser, Subcommand, ValueHint};

use super::error::{CliError, warn};
use super::values::{NameParser, parse_at_least, parse_date};
use crate::analysis::duel::Duel;
use crate::analysis::odds;
use crate::engine::dice::{self, Dice};
use crate::engine::live_game::LiveGame;
use crate::engine::players::Opponent;
use crate::engine::record::Record;
use crate::engine::rules::{BySeat, Game, GameKind, Rules, Seat, UnreachablePosition};
use crate::engine::strategy::{self, Strategy};
use crate::input::{dice_list, text};
use crate::plain::Echo;
use crate::store::settings::{Setting, Settings, Speed, TranscriptMode};

const MAX_DICE_FILE_MIB: u64 = 16;
const GOAL_HELP: &str = "The score to reach: 10 to 500 in Pig, 10 to 200 in Bank";

/// Pig and Bank: two dice games, against the computer or a friend. With no command, opens the menu.
#[derive(Parser)]
#[command(version, after_help = include_str!("../../assets/examples.txt"))]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub play: PlayArgs,
}

#[derive(Subcommand)]
#[command(defer = true)]
pub enum Command {
    /// Play Pig: one die, first to 50
    Pig(PlayArgs),
    /// Play Bank: three dice, to 150
    Bank(PlayArgs),
    /// Today's ten positions, the same for everyone
    Daily(DailyArgs),
    /// The chance of winning from a position, with best play on both sides
    Odds(OddsArgs),
    /// Play two of the computer's strategies against each other
    Duel(DuelArgs),
    /// Your results, accuracy, streaks, luck and dice
    Stats {
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Play back a finished game
    Replay {
        /// A stored game; without one, your last finished game
        #[arg(value_hint = ValueHint::FilePath)]
        file: Option<PathBuf>,
        #[command(flatten)]
        view: ViewArgs,
    },
    /// Grade a finished game, and list its mistakes
    Review {
        /// A stored game; without one, your last finished game
        #[arg(value_hint = ValueHint::FilePath)]
        file: Option<PathBuf>,
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Check a student's transcripts against the rules
    Check(CheckArgs),
    /// Print a shell's completion script
    Completions { shell: clap_complete::Shell },
}

#[derive(Args)]
pub struct PlayArgs {
    #[command(flatten)]
    pub view: ViewArgs,
    #[command(flatten)]
    pub game: GameArgs,
}

#[derive(Args, Default)]
pub struct ViewArgs {
    /// Print the transcript alone, without the full screen
    #[arg(long)]
    pub plain: bool,
    /// The speed of the animations [default: the speed last chosen in the game, or normal]
    #[arg(long)]
    pub speed: Option<Speed>,
    /// Show the transcript turn by turn or as exact text [default: as last chosen, or turns]
    #[arg(long, value_name = "FORM")]
    pub transcript: Option<TranscriptMode>,
    /// Draw with ASCII alone
    #[arg(long)]
    pub ascii: bool,
}

#[derive(Args, Default, PartialEq)]
#[command(mut_arg("goal", |goal| goal.help(format!(
    "{GOAL_HELP} [default: the menu's choice; 50 or 150 with --plain or known dice]"
))))]
pub struct GameArgs {
    #[arg(help = format!(
        "The computer's strategy ({}), or human for two players \
         [default: the menu's choice; classic with --plain or known dice]",
        strategy::names()
    ))]
    #[arg(long, value_name = "NAME", value_parser = NameParser::Opponents, hide_possible_values = true)]
    pub opponent: Option<String>,
    #[command(flatten)]
    pub goal: Goal,
    /// Repeatable dice: the same seed and answers give the same game
    #[arg(long, value_name = "N", group = "source", value_parser = parse_at_least::<0>, allow_negative_numbers = true)]
    pub seed: Option<u64>,
    /// These dice, in this order, such as 6,3,2
    #[arg(long, value_name = "LIST", group = "source")]
    pub dice: Option<String>,
    /// The same, from a file
    #[arg(long, value_name = "PATH", value_hint = ValueHint::FilePath, group = "source")]
    pub dice_file: Option<PathBuf>,
    /// In plain mode, when to print each answer after its prompt; auto leaves that to a terminal
    /// [default: auto]
    #[arg(long, value_name = "WHEN")]
    pub echo: Option<Echo>,
    /// In plain mode, print the review after the winner line
    #[arg(long)]
    pub review: bool,
}

#[derive(Args)]
pub struct DailyArgs {
    /// A past day, as practice: nothing is stored
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = parse_date)]
    pub date: Option<NaiveDate>,
    /// Print the result, ready to paste
    #[arg(long)]
    pub share: bool,
    /// At instant, keys apply in order however fast they come
    #[arg(long)]
    pub speed: Option<Speed>,
    /// Draw with ASCII alone
    #[arg(long)]
    pub ascii: bool,
}

#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub struct OddsArgs {
    pub game: GameKind,
    /// The human's score
    #[arg(long, value_name = "H", default_value_t = 0)]
    pub human: u32,
    /// The computer's score
    #[arg(long, value_name = "C", default_value_t = 0)]
    pub computer: u32,
    /// Whose turn it is
    #[arg(long, default_value = "human")]
    pub turn: Seat,
    /// Pig: the pot to hold or to risk
    #[arg(long, value_name = "N")]
    pub pot: Option<u32>,
    /// Bank: the sum on offer
    #[arg(long, value_name = "N")]
    pub sum: Option<u32>,
    #[command(flatten)]
    pub goal: Goal,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub struct DuelArgs {
    pub game: GameKind,
    #[arg(help = format!("The strategy that moves first: {}", strategy::names()))]
    #[arg(value_parser = NameParser::Strategies, hide_possible_values = true)]
    pub a: String,
    /// The other strategy
    #[arg(value_parser = NameParser::Strategies, hide_possible_values = true)]
    pub b: String,
    /// How many games
    #[arg(long, value_name = "N", default_value_t = 100_000, value_parser = parse_at_least::<1>)]
    pub games: u64,
    #[command(flatten)]
    pub goal: Goal,
    /// Repeatable dice
    #[arg(long, value_name = "N", value_parser = parse_at_least::<0>)]
    pub seed: Option<u64>,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct CheckArgs {
    pub game: GameKind,
    /// What one student's program printed, a run to each file; or a folder, or - for standard input
    #[arg(required = true, value_name = "FILE")]
    pub files: Vec<PathBuf>,
    #[command(flatten)]
    pub goal: Goal,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
}

#[derive(Args, Default, PartialEq)]
pub struct Goal {
    #[arg(help = format!("{GOAL_HELP} [default: 50 for Pig, 150 for Bank]"))]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub goal: Option<String>,
}

impl Cli {
    pub fn from_process() -> Cli {
        let mut args: Vec<OsString> = std::env::args_os().collect();
        let command = Cli::command();
        // Options may stand before a command's name, and then belong to that command.
        if let Some(index) = subcommand_index(&command, &args) {
            args[1..=index].rotate_right(1);
        }
        Cli::from_arg_matches(&command.get_matches_from(args)).unwrap_or_else(|error| error.exit())
    }
}

/// Where a command's name stands, if nothing but known options and their values comes before it.
fn subcommand_index(command: &clap::Command, args: &[OsString]) -> Option<usize> {
    let mut index = 1;
    while let Some(option) = args.get(index)?.to_string_lossy().strip_prefix("--") {
        let name = option.split('=').next();
        let known = command.get_arguments().find(|argument| argument.get_long() == name)?;
        let value_follows = known.get_action().takes_values() && !option.contains('=');
        index += if value_follows { 2 } else { 1 };
    }
    command.find_subcommand(&args[index]).map(|_| index)
}

impl ViewArgs {
    pub fn overrides(&self) -> Vec<Setting> {
        let flags = [self.speed.map(Setting::Speed), self.transcript.map(Setting::TranscriptMode)];
        flags.into_iter().flatten().collect()
    }
}

impl Goal {
    pub fn rules(&self, defaults: Rules) -> Result<Rules, CliError> {
        let Some(goal) = &self.goal else { return Ok(defaults) };
        // Whatever is not a number is out of range too, and gets the same message.
        let rules = Rules::new(defaults.kind(), goal.parse().unwrap_or(0));
        rules.map_err(|range| CliError::BadArgument(format!("--goal {goal}: {range}")))
    }
}

impl GameArgs {
    pub fn live_game(&self, kind: GameKind, remembered: Settings) -> Result<LiveGame, CliError> {
        Ok(match self.practice_dice()? {
            // Practice ignores what is remembered, so that it is the same game for everyone.
            Some(dice) => LiveGame::practice(self.record(kind, Settings::default())?, dice),
            None => LiveGame::real(self.record(kind, remembered)?, dice::random_seed()),
        })
    }

    fn record(&self, kind: GameKind, defaults: Settings) -> Result<Record, CliError> {
        let opponent = match &self.opponent {
            Some(name) => Opponent::parse(name, kind)
                .map_err(|error| CliError::BadArgument(error.to_string()))?,
            None => defaults.setup(kind).opponent,
        };
        let rules = self.goal.rules(defaults.setup(kind).rules)?;
        Ok(Record::new(rules, opponent, Seat::First))
    }

    fn practice_dice(&self) -> Result<Option<Dice>, CliError> {
        if let Some(list) = &self.dice {
            return scripted("--dice", &text::normalize(list)).map(Some);
        }
        if let Some(path) = &self.dice_file {
            let option = format!("--dice-file {}", path.display());
            let list = text::read_file(path, MAX_DICE_FILE_MIB)
                .map_err(|reason| CliError::BadArgument(format!("{option}: {reason}")))?;
            return scripted(&option, &list).map(Some);
        }
        Ok(self.seed.map(Dice::seeded))
    }
}

fn scripted(option: &str, list: &str) -> Result<Dice, CliError> {
    let list = dice_list::parse(list)
        .map_err(|reason| CliError::BadArgument(format!("{option}: {reason}")))?;
    for warning in &list.warnings {
        warn(&format!("warning: {option}: {warning}"));
    }
    Ok(Dice::scripted(list.faces))
}

impl OddsArgs {
    pub fn position(&self) -> Result<Game, CliError> {
        let stake = match (self.game, self.pot, self.sum) {
            // An empty pot is the start of a turn.
            (GameKind::Pig, pot, None) => pot.filter(|&pot| pot > 0),
            (GameKind::Bank, None, sum) => sum,
            (GameKind::Pig, _, Some(_)) | (GameKind::Bank, Some(_), _) => {
                return Err(CliError::BadArgument(
                    "--pot goes with pig, and --sum with bank".into(),
                ));
            }
        };
        let rules = self.goal.rules(Rules::standard(self.game))?;
        let refuse = |reason: UnreachablePosition| {
            let reason = odds::explain(reason, rules);
            CliError::BadArgument(format!("that position cannot occur: {reason}"))
        };
        let scores = BySeat { first: self.human, second: self.computer };
        let start = Game::at(rules, scores, self.turn).map_err(refuse)?;
        match stake {
            Some(stake) => start.with_stake(stake).map_err(refuse),
            None => Ok(start),
        }
    }
}

impl DuelArgs {
    pub fn duel(&self) -> Result<Duel, CliError> {
        let first = self.strategy(&self.a)?;
        let second = self.strategy(&self.b)?;
        let rules = self.goal.rules(Rules::standard(self.game))?;
        let seed = self.seed.unwrap_or_else(dice::random_seed);
        Ok(Duel::new(rules, BySeat { first, second }, seed))
    }

    fn strategy(&self, name: &str) -> Result<Strategy, CliError> {
        match Opponent::parse(name, self.game)
            .map_err(|error| CliError::BadArgument(error.to_string()))?
        {
            Opponent::Computer(strategy) => Ok(strategy),
            Opponent::Human => Err(CliError::BadArgument(
                "a duel is between two of the computer's strategies, so 'human' cannot take part"
                    .into(),
            )),
        }
    }
}

//! The command line, and the checks that turn it into a game.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, CommandFactory, FromArgMatches, Parser, Subcommand, ValueEnum};

use crate::dice::{self, Dice};
use crate::duel::Duel;
use crate::game::{ByPlayer, Game, Kind, Player, Rules};
use crate::input;
use crate::opponent::Opponent;
use crate::record::Record;
use crate::settings::{Settings, Speed};
use crate::store::folder::Folder;
use crate::table::Table;

const DICE_FILE_MIB: u64 = 16;

/// Pig and Bank: two dice games against the computer. With no command, opens the menu.
#[derive(Parser)]
#[command(version, after_help = include_str!("../assets/examples.txt"))]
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
    /// The chance of winning from a position, with best play on both sides
    Odds(OddsArgs),
    /// Play two of the computer's strategies against each other
    Duel(DuelArgs),
    /// Your results, streaks, luck and dice
    Stats {
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Play back a finished game
    Replay {
        /// A stored game; without one, your last finished game
        file: Option<PathBuf>,
        #[command(flatten)]
        view: ViewArgs,
    },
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

#[derive(Args)]
pub struct ViewArgs {
    /// Print the transcript alone, without the full screen
    #[arg(long)]
    pub plain: bool,
    /// The pace of the animation
    #[arg(long)]
    pub speed: Option<Speed>,
    /// Draw with ASCII alone
    #[arg(long)]
    pub ascii: bool,
}

#[derive(Args, Default, PartialEq)]
pub struct GameArgs {
    /// classic (the default), cautious, hold-at-N or perfect
    #[arg(long, value_name = "NAME")]
    opponent: Option<String>,
    #[command(flatten)]
    goal: Goal,
    /// Repeatable dice: the same seed and answers give the same game
    #[arg(long, value_name = "N", group = "source", value_parser = whole::<0>, allow_negative_numbers = true)]
    seed: Option<u64>,
    /// These dice, in this order, such as 6,3,2
    #[arg(long, value_name = "LIST", group = "source")]
    dice: Option<String>,
    /// The same, from a file
    #[arg(long, value_name = "PATH", group = "source")]
    dice_file: Option<PathBuf>,
    /// In plain mode, print each answer after its prompt (auto: unless typed at a terminal)
    #[arg(long, value_name = "WHEN")]
    pub echo: Option<Echo>,
    /// In plain mode, print the review after the winner line
    #[arg(long)]
    pub review: bool,
}

#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub struct OddsArgs {
    #[arg(value_parser = named(["pig", "bank"], Kind::ALL))]
    game: Kind,
    /// The human's score
    #[arg(long, value_name = "H", default_value_t = 0)]
    human: u32,
    /// The computer's score
    #[arg(long, value_name = "C", default_value_t = 0)]
    computer: u32,
    /// Whose turn it is
    #[arg(long, default_value = "human", value_parser = named(["human", "computer"], Player::BOTH))]
    turn: Player,
    /// Pig: the pot to hold or to risk
    #[arg(long, value_name = "N")]
    pot: Option<u32>,
    /// Bank: the sum on offer
    #[arg(long, value_name = "N")]
    sum: Option<u32>,
    #[command(flatten)]
    goal: Goal,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub struct DuelArgs {
    #[arg(value_parser = named(["pig", "bank"], Kind::ALL))]
    game: Kind,
    /// The strategy that moves first: classic, cautious, hold-at-N or perfect
    a: String,
    /// The other strategy
    b: String,
    /// How many games
    #[arg(long, value_name = "N", default_value_t = 100_000, value_parser = whole::<1>)]
    pub games: u64,
    #[command(flatten)]
    goal: Goal,
    /// Repeatable dice
    #[arg(long, value_name = "N", value_parser = whole::<0>)]
    seed: Option<u64>,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
}

#[derive(Args, Default, PartialEq)]
pub struct Goal {
    /// The score to reach: Pig 10 to 500 (50), Bank 10 to 200 (150)
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    goal: Option<String>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Echo {
    Auto,
    Always,
    Never,
}

impl Cli {
    /// Options may stand before a command's name, and then belong to that command.
    pub fn from_process() -> Cli {
        let mut args: Vec<OsString> = std::env::args_os().collect();
        let mut matches = Cli::command().get_matches_from(&args);
        let name = matches.subcommand_name();
        if let Some(at @ 2..) = args.iter().position(|arg| name.is_some_and(|name| arg == name)) {
            args[1..=at].rotate_right(1);
            matches = Cli::command().get_matches_from(&args);
        }
        Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit())
    }
}

impl ViewArgs {
    /// What is remembered, under the flags. A damaged file is for the menu to name.
    pub fn settings(&self, folder: &Folder) -> Settings {
        let mut settings = folder.settings().unwrap_or_default();
        settings.speed = self.speed.unwrap_or(settings.speed);
        settings
    }
}

impl Goal {
    pub fn rules(&self, kind: Kind) -> Result<Rules, String> {
        match &self.goal {
            // Whatever is not a number is out of range too, and gets the same message.
            Some(goal) => Rules::new(kind, goal.parse().unwrap_or(0))
                .map_err(|range| format!("--goal {goal}: {range}")),
            None => Ok(Rules::standard(kind)),
        }
    }
}

impl GameArgs {
    /// Practice ignores the `usual_opponent`, so that it is the same game for everyone.
    pub fn table(&self, kind: Kind, usual_opponent: Opponent) -> Result<Table, String> {
        let named = self.opponent.as_ref().map(|name| Opponent::parse(name, kind)).transpose()?;
        let rules = self.goal.rules(kind)?;
        let record =
            |unnamed: Opponent| Record::new(rules, named.unwrap_or(unnamed), Player::Human);
        let dice = match (self.seed, &self.dice, &self.dice_file) {
            (Some(seed), ..) => Dice::seeded(seed),
            (_, Some(script), _) => {
                Dice::scripted(script).map_err(|why| format!("--dice: {why}"))?
            }
            (.., Some(path)) => input::read_file(path, DICE_FILE_MIB)
                .map_err(|error| error.to_string())
                .and_then(|script| Dice::scripted(&script))
                .map_err(|why| format!("--dice-file {}: {why}", path.display()))?,
            _ => return Ok(Table::real(record(usual_opponent))),
        };
        Ok(Table::practice(record(Opponent::default()), dice))
    }
}

impl OddsArgs {
    pub fn position(&self) -> Result<Game, String> {
        let (stake, misplaced) = match self.game {
            // An empty pot is the start of a turn.
            Kind::Pig => (self.pot.filter(|&pot| pot > 0), self.sum),
            Kind::Bank => (self.sum, self.pot),
        };
        if misplaced.is_some() {
            return Err("--pot goes with pig, and --sum with bank".into());
        }
        let scores = ByPlayer([self.human, self.computer]);
        Game::at(self.goal.rules(self.game)?, scores, self.turn, stake)
            .map_err(|why| format!("that position cannot occur: {why}"))
    }
}

impl DuelArgs {
    pub fn duel(&self) -> Result<Duel, String> {
        let sides = [Opponent::parse(&self.a, self.game)?, Opponent::parse(&self.b, self.game)?];
        let seed = self.seed.unwrap_or_else(dice::random_seed);
        Ok(Duel::new(self.goal.rules(self.game)?, sides, seed))
    }
}

fn whole<const LEAST: u64>(text: &str) -> Result<u64, String> {
    let number = text.parse().ok().filter(|&number| number >= LEAST);
    number.ok_or_else(|| format!("it must be a whole number from {LEAST} to {}", u64::MAX))
}

/// One of two values by name, so that the rules need not know of clap.
fn named<T: Copy + Send + Sync + 'static>(
    names: [&'static str; 2],
    values: [T; 2],
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(names).map(move |name| values[usize::from(name == names[1])])
}

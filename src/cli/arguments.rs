//! The commands and their options, as clap reads them.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::{Args, CommandFactory, FromArgMatches, Parser, Subcommand};

use super::values::{OPPONENTS, Suggest, whole};
use crate::engine::rules::{Kind, Seat};
use crate::grading::plain::Echo;
use crate::store::settings::{Speed, Transcript};

/// Pig and Bank: two dice games, against the computer or a friend. With no command, opens the menu.
#[derive(Default, Parser)]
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
        file: Option<PathBuf>,
        #[command(flatten)]
        view: ViewArgs,
    },
    /// Grade a finished game, and list its mistakes
    Review {
        /// A stored game; without one, your last finished game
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

#[derive(Args, Default)]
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
    /// The pace of the animation
    #[arg(long)]
    pub speed: Option<Speed>,
    /// The full screen's transcript: turn by turn, or as exact text
    #[arg(long, value_name = "FORM")]
    pub transcript: Option<Transcript>,
    /// Draw with ASCII alone
    #[arg(long)]
    pub ascii: bool,
}

#[derive(Args, Default, PartialEq)]
pub struct GameArgs {
    /// classic (the default), cautious, hold-at-N, perfect, or human for two players
    #[arg(long, value_name = "NAME", value_parser = Suggest(&OPPONENTS), hide_possible_values = true)]
    pub opponent: Option<String>,
    #[command(flatten)]
    pub goal: Goal,
    /// Repeatable dice: the same seed and answers give the same game
    #[arg(long, value_name = "N", group = "source", value_parser = whole::<0>, allow_negative_numbers = true)]
    pub seed: Option<u64>,
    /// These dice, in this order, such as 6,3,2
    #[arg(long, value_name = "LIST", group = "source")]
    pub dice: Option<String>,
    /// The same, from a file
    #[arg(long, value_name = "PATH", group = "source")]
    pub dice_file: Option<PathBuf>,
    /// In plain mode, print each answer after its prompt (auto: unless a terminal does)
    #[arg(long, value_name = "WHEN")]
    pub echo: Option<Echo>,
    /// In plain mode, print the review after the winner line
    #[arg(long)]
    pub review: bool,
}

#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub struct OddsArgs {
    pub game: Kind,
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
    pub game: Kind,
    /// The strategy that moves first: classic, cautious, hold-at-N or perfect
    #[arg(value_parser = Suggest(&OPPONENTS[1..]), hide_possible_values = true)]
    pub a: String,
    /// The other strategy
    #[arg(value_parser = Suggest(&OPPONENTS[1..]), hide_possible_values = true)]
    pub b: String,
    /// How many games
    #[arg(long, value_name = "N", default_value_t = 100_000, value_parser = whole::<1>)]
    pub games: u64,
    #[command(flatten)]
    pub goal: Goal,
    /// Repeatable dice
    #[arg(long, value_name = "N", value_parser = whole::<0>)]
    pub seed: Option<u64>,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct CheckArgs {
    pub game: Kind,
    /// What one student's program printed, a run to each file; a folder stands for its files, and - for standard input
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
    /// The score to reach: Pig 10 to 500 (50), Bank 10 to 200 (150)
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub goal: Option<String>,
}

impl Cli {
    pub fn from_process() -> Cli {
        let mut args: Vec<OsString> = std::env::args_os().collect();
        // Building the parser would only delay the menu.
        if args.len() <= 1 {
            return Cli::default();
        }
        let command = Cli::command();
        // Options may stand before a command's name, and then belong to that command.
        if let Some(place) = place_of_name(&command, &args) {
            args[1..=place].rotate_right(1);
        }
        Cli::from_arg_matches(&command.get_matches_from(args)).unwrap_or_else(|error| error.exit())
    }
}

/// Where a command's name stands, if nothing but known options and their values comes before it.
fn place_of_name(command: &clap::Command, args: &[OsString]) -> Option<usize> {
    let mut place = 1;
    while let Some(option) = args.get(place)?.to_string_lossy().strip_prefix("--") {
        let name = option.split('=').next();
        let known = command.get_arguments().find(|argument| argument.get_long() == name)?;
        let value_follows = known.get_action().takes_values() && !option.contains('=');
        place += if value_follows { 2 } else { 1 };
    }
    command.find_subcommand(&args[place]).map(|_| place)
}

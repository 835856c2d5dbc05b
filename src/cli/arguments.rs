//! The commands and their options. The doc comments on fields and variants are the `--help` text.

use std::ffi::OsString;
use std::path::PathBuf;

use chrono::NaiveDate;
use clap::{Args, CommandFactory, FromArgMatches, Parser, Subcommand, ValueHint};

use super::values::{NameParser, parse_answer, parse_at_least, parse_date};
use crate::engine::rules::{GameKind, Seat};
use crate::engine::strategy;
use crate::plain::prompter::Echo;
use crate::store::settings::{Setting, Speed, TranscriptMode};

const GOAL_HELP: &str = "The score to reach: 10 to 500 in Pig, 10 to 200 in Bank";

/// Play the dice games Pig and Bank against the computer or a friend. With no command, piggybank
/// opens its menu.
#[derive(Parser)]
#[command(version, after_help = include_str!("../../assets/examples.txt"))]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub play: PlayArgs,
}

/// The subcommands.
#[derive(Subcommand)]
pub enum Command {
    /// Play Pig: one die, first to 50
    Pig(PlayArgs),
    /// Play Bank: three dice, to 150
    Bank(PlayArgs),
    /// Play today's round: ten roll-or-hold questions, the same for everyone
    Daily(DailyArgs),
    /// Show the chance of winning from a position, if both sides play their best
    Odds(OddsArgs),
    /// Play two of the computer's strategies against each other
    Duel(DuelArgs),
    /// Show your results, accuracy, streaks and luck
    Stats {
        /// Print JSON instead of text
        #[arg(long)]
        json: bool,
    },
    /// Play back a finished game
    Replay {
        /// The game's file [default: your last finished game]
        #[arg(value_hint = ValueHint::FilePath)]
        file: Option<PathBuf>,
        #[command(flatten)]
        view: ViewArgs,
    },
    /// Show how well a finished game was played, and list its mistakes
    Review {
        /// The game's file [default: your last finished game]
        #[arg(value_hint = ValueHint::FilePath)]
        file: Option<PathBuf>,
        /// Print JSON instead of text
        #[arg(long)]
        json: bool,
    },
    /// Compile, run and grade a class's C++ programs, and write one table
    Grade(GradeArgs),
    /// Check a student's games against the rules
    Check(CheckArgs),
    /// Print the completion script for a shell
    Completions { shell: clap_complete::Shell },
}

/// The options of `pig`, `bank` and the menu.
#[derive(Args)]
pub struct PlayArgs {
    #[command(flatten)]
    pub view: ViewArgs,
    #[command(flatten)]
    pub game: GameArgs,
}

/// The options that choose how a game is shown.
#[derive(Args, Default)]
pub struct ViewArgs {
    /// Use plain lines of text instead of the full screen
    #[arg(long)]
    pub plain: bool,
    /// The speed of the animations [default: the speed last chosen in the game, or normal]
    #[arg(long)]
    pub speed: Option<Speed>,
    /// Show the transcript turn by turn or as exact text [default: as last chosen, or turns]
    #[arg(long, value_name = "FORM")]
    pub transcript: Option<TranscriptMode>,
    /// Use only ASCII characters
    #[arg(long)]
    pub ascii: bool,
}

/// The options that set up a game.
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
    /// Roll repeatable dice: the same seed and answers always give the same game
    #[arg(long, value_name = "N", group = "source", value_parser = parse_at_least::<0>, allow_negative_numbers = true)]
    pub seed: Option<u64>,
    /// Use these dice in order, such as 6,3,2
    #[arg(long, value_name = "LIST", group = "source")]
    pub dice: Option<String>,
    /// Read the list of dice from a file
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

/// The options of `daily`.
#[derive(Args)]
pub struct DailyArgs {
    /// Play this day's round; a past day is only practice, and is not stored
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = parse_date)]
    pub date: Option<NaiveDate>,
    /// Print the result of a finished round, ready to paste
    #[arg(long)]
    pub share: bool,
    /// Ask the questions as lines of text, and read r, h, roll or hold for each, or q to stop
    #[arg(long)]
    pub plain: bool,
    /// With instant, keys count however fast they come; at every other speed, a question must be on
    /// screen for 0.3 s first [default: the speed last chosen in the game, or normal]
    #[arg(long)]
    pub speed: Option<Speed>,
    /// Use only ASCII characters
    #[arg(long)]
    pub ascii: bool,
}

/// The arguments of `odds`.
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
    /// In Pig, the pot that the player may hold
    #[arg(long, value_name = "N")]
    pub pot: Option<u32>,
    /// In Bank, the sum that the player may bank
    #[arg(long, value_name = "N")]
    pub sum: Option<u32>,
    #[command(flatten)]
    pub goal: Goal,
    /// Print JSON instead of text
    #[arg(long)]
    pub json: bool,
}

/// The arguments of `duel`.
#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub struct DuelArgs {
    pub game: GameKind,
    #[arg(help = format!("The strategy that moves first: {}", strategy::names()))]
    #[arg(value_parser = NameParser::Strategies, hide_possible_values = true)]
    pub a: String,
    /// The strategy that moves second
    #[arg(value_parser = NameParser::Strategies, hide_possible_values = true)]
    pub b: String,
    /// The number of games to play
    #[arg(long, value_name = "N", default_value_t = 100_000, value_parser = parse_at_least::<1>)]
    pub games: u64,
    #[command(flatten)]
    pub goal: Goal,
    /// Roll repeatable dice
    #[arg(long, value_name = "N", value_parser = parse_at_least::<0>)]
    pub seed: Option<u64>,
    /// Print JSON instead of text
    #[arg(long)]
    pub json: bool,
}

/// The arguments of `grade`.
#[derive(Args)]
pub struct GradeArgs {
    pub game: GameKind,
    /// The class as a folder or a zip file, such as a course site's download; or one source file
    pub path: PathBuf,
    #[command(flatten)]
    pub goal: Goal,
    /// The answer that should roll again [default: r in Pig, n in Bank]
    #[arg(long, value_name = "ANSWER", value_parser = parse_answer)]
    pub roll: Option<String>,
    /// The answer that should hold or bank [default: h in Pig, y in Bank]
    #[arg(long, value_name = "ANSWER", value_parser = parse_answer)]
    pub keep: Option<String>,
    /// The folder for the table and the reports, which must be new or empty
    #[arg(long, value_name = "DIR", default_value = "runs", value_hint = ValueHint::DirPath)]
    pub out: PathBuf,
    /// Let the students' programs read and change your files, on a system that cannot stop them
    #[arg(long)]
    pub unconfined: bool,
}

/// The arguments of `check`.
#[derive(Args)]
pub struct CheckArgs {
    pub game: GameKind,
    /// One student's transcripts, with one run in each file; a folder, or - for standard input
    #[arg(required = true, value_name = "FILE")]
    pub files: Vec<PathBuf>,
    #[command(flatten)]
    pub goal: Goal,
    /// Print JSON instead of text
    #[arg(long)]
    pub json: bool,
}

/// The `--goal` option, which several commands share.
#[derive(Args, Default, PartialEq)]
pub struct Goal {
    #[arg(help = format!("{GOAL_HELP} [default: 50 for Pig, 150 for Bank]"))]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub goal: Option<String>,
}

impl Cli {
    /// Parses the process's arguments. Prints a message and exits if they are invalid.
    pub fn from_process() -> Cli {
        let mut args: Vec<OsString> = std::env::args_os().collect();
        let command = Cli::command();
        // Options may come before the command's name. Moving the name to the front gives them to
        // it.
        if let Some(index) = subcommand_index(&command, &args) {
            args[1..=index].rotate_right(1);
        }
        Cli::from_arg_matches(&command.get_matches_from(args)).unwrap_or_else(|error| error.exit())
    }
}

/// Returns the index of the command's name, if only known options and their values come before it.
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
    /// Returns the settings that these flags override for one run.
    pub fn overrides(&self) -> Vec<Setting> {
        let flags = [self.speed.map(Setting::Speed), self.transcript.map(Setting::TranscriptMode)];
        flags.into_iter().flatten().collect()
    }
}

//! Records every run that the columns need.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::player::{Answer, Player};
use super::probe::{FirstChoice, Probes};
use super::program::{Seeding, Setup};
use super::run::{Run, Topic};
use super::script::Script;
use super::short_games::ShortGames;
use crate::engine::rules::GameKind;
use crate::grade::GradeError;
use crate::grade::sandbox::Termination;

/// Ordinary runs are added until they have drawn this many more dice, within these numbers of runs.
const DICE: usize = 1300;
const MIN_RUNS: usize = 7;
const MAX_RUNS: usize = 50;
/// The offers of another game that are accepted in one ordinary run, and the most that it answers.
const REMATCHES: usize = 4;
const MAX_OFFERS: usize = 12;
/// The runs with the program's own seed. A seed such as `time(0) % 10` may be the same in two.
const SEEDED_RUNS: u64 = 4;
/// The choices after which such a run is stopped.
const SEEDED_CHOICES: usize = 8;

/// The runs of one program. A part is empty if the program could not play it, or was too slow.
#[derive(Default)]
pub struct Recording {
    pub first_choice: Option<FirstChoice>,
    /// The games with random dice and only valid answers.
    pub ordinary: Vec<Run>,
    /// The starts of games whose dice follow from the program's own seed.
    pub seeded: Vec<Run>,
    pub probes: Vec<Probes>,
    pub short_games: ShortGames,
    pub scripts: Vec<Script>,
}

impl Recording {
    /// Learns how to play the program, and then records its games. The games that reach an ending
    /// come last, because a program that hangs there uses up its time.
    pub fn record(&mut self, player: &mut Player) -> Result<(), GradeError> {
        let first = player.try_choices(&[Answer::Stop])?;
        // A program that fails before any draw or wait would do the same in every run.
        if first.failure().is_some() && first.draws.is_empty() && first.waits.is_empty() {
            self.ordinary.push(first);
            return Ok(());
        }
        let face = player.learn_dice(&first)?;
        self.first_choice = FirstChoice::learn(player)?;
        self.add_ordinary_runs(player)?;
        if self.first_choice.is_none() && self.ordinary.iter().all(|run| run.failure().is_some()) {
            return Ok(());
        }
        self.seeded =
            (1..=SEEDED_RUNS).map(|seed| play_seeded(player, seed)).collect::<Result<_, _>>()?;
        let Some(choice) = &self.first_choice else { return Ok(()) };
        self.probes = Probes::play_all(player, choice)?;
        match (choice.baseline.kind, face) {
            (GameKind::Pig, Some(face)) => {
                self.short_games = ShortGames::play(player, &choice.baseline, face)?
            }
            (GameKind::Bank, _) if player.habits.sees_draws => {
                self.scripts = Script::play_all(player)?
            }
            _ => {}
        }
        Ok(())
    }

    /// Adds a batch of ordinary runs. None follows a run that got stuck, or that repeats the last.
    pub fn add_ordinary_runs(&mut self, player: &mut Player) -> Result<(), GradeError> {
        // If the draws cannot be seen, the waits stand in for them, since there are about as many.
        let dice = |runs: &[Run]| -> usize {
            runs.iter()
                .map(|run| if run.draws.is_empty() { run.waits.len() } else { run.draws.len() })
                .sum()
        };
        let wanted = dice(&self.ordinary) + DICE;
        for count in 0..MAX_RUNS {
            let has_enough = count >= MIN_RUNS && dice(&self.ordinary) >= wanted;
            let repeats = matches!(&self.ordinary[..], [.., one, other] if one.text == other.text);
            if has_enough || repeats || self.ordinary.last().is_some_and(is_stuck) {
                break;
            }
            self.ordinary.push(play_ordinary(player, self.ordinary.len() as u64 + 1)?);
        }
        Ok(())
    }

    pub fn ordinary_draws(&self) -> usize {
        self.ordinary.iter().map(|run| run.draws.len()).sum()
    }

    /// Returns the runs whose rules are judged. A script that was not finished is left out.
    pub fn whole_runs(&self) -> impl Iterator<Item = &Run> {
        let scripted = self.scripts.iter().map(|script| &script.run);
        self.ordinary.iter().chain(scripted.filter(|run| run.has_exited()))
    }
}

fn is_stuck(run: &Run) -> bool {
    match run.termination {
        Some(termination) => !matches!(termination, Termination::Exited(_) | Termination::Crashed),
        None => run.waits.last().is_some_and(|wait| wait.topic != Topic::Offer),
    }
}

fn play_ordinary(player: &mut Player, seed: u64) -> Result<Run, GradeError> {
    let (roll_probability, rematches) = match player.habits.rules.kind() {
        GameKind::Pig => (0.7, REMATCHES),
        GameKind::Bank => (0.25, 0),
    };
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    player.play(&Setup { seed, ..Setup::default() }, |run, topic| {
        let offers = run.waits_about(Topic::Offer).count();
        let goes_on = match topic {
            Topic::Offer => offers <= rematches,
            Topic::Choice | Topic::Pause => rng.random_bool(roll_probability),
        };
        (offers <= MAX_OFFERS).then_some(if goes_on { Answer::Go } else { Answer::Stop })
    })
}

fn play_seeded(player: &mut Player, seed: u64) -> Result<Run, GradeError> {
    player.play(&Setup { seed, seeding: Seeding::Own, ..Setup::default() }, |run, topic| {
        let is_short = run.waits_about(Topic::Choice).count() < SEEDED_CHOICES;
        let answer = if run.waits.len() % 3 == 0 { Answer::Go } else { Answer::Stop };
        (topic == Topic::Choice && is_short).then_some(answer)
    })
}

//! Puts one compiled program through every test.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::GradeError;
use super::columns::invalid::Baseline;
use super::columns::{self, Cell, Column, Mark};
use super::handin::{File, InnerPath};
use super::play::{Answer, Performance, Player, Run, Script, Setup, Topic};
use super::row::Row;
use super::sandbox::Ending;
use crate::check::{self, Report, Rule, Transcript, Verdict};
use crate::engine::rules::GameKind;

/// Ordinary runs are added until they have drawn this many dice, within these numbers of runs.
const DICE: usize = 1300;
const MIN_RUNS: u64 = 7;
const MAX_RUNS: u64 = 50;
/// The offers of another game that are accepted in one ordinary run, and the most that it answers.
const REMATCHES: usize = 4;
const MAX_OFFERS: usize = 12;

/// Fills in a student's row.
pub fn examine(player: &mut Player, row: &mut Row) -> Result<(), GradeError> {
    let kind = player.rules.kind();
    // This comes first, because it finds out which answer rolls.
    row.set(Column::Answers, columns::answers::test(player)?);
    let ordinary = play_ordinary_runs(player, row)?;
    let mut performances: Vec<Performance> = Vec::new();
    if player.sees_draws && ordinary.iter().any(|run| run.failure().is_none()) {
        for script in Script::all(player.rules) {
            let run = script.play(player, Answer::Stop, Answer::Stop)?;
            performances.push(Performance { script, run });
        }
    }
    // A program is never blamed for not finishing on chosen dice.
    let finished = performances.iter().map(|it| &it.run).filter(|run| run.has_exited());
    let runs = Vec::from_iter(ordinary.iter().chain(finished));
    let report = check_runs(player, &runs, row);
    add_verdict(row, &report);

    let faithful = Vec::from_iter(performances.iter().filter(|it| it.is_faithful()));
    row.set(Column::Winner, columns::winner::test(kind, &faithful, &report));
    if kind == GameKind::Pig {
        row.set(Column::Pause, columns::pause::test(&faithful));
        row.set(Column::Rematch, columns::rematch::test(player, &faithful)?);
        let mut scores = columns::scores::test(&faithful);
        if scores.mark == Mark::Fail && report.verdict == Verdict::Fail {
            scores = Cell::not_tested("A broken rule may have changed the scores.");
        }
        row.set(Column::Scores, scores);
    }
    let seeded = columns::seeded::test(player)?;
    let rolls = (0..ordinary.len()).filter_map(|index| report.rolls.get(&file_name(index)));
    let fairness = columns::dice::test(&Vec::from_iter(rolls.map(Vec::as_slice)), draws(&ordinary));
    let dice = match (report.verdict, seeded.mark, fairness.missing_face) {
        (Verdict::Unreadable, _, _) => Cell::not_tested("The dice could not all be read."),
        (_, Mark::Fail, None) => Cell::not_tested("The dice repeat."),
        (_, _, face) => {
            row.notes.extend(face.map(|face| format!("the face {face} never appeared")));
            fairness.cell
        }
    };
    row.set(Column::Dice, dice);
    row.set(Column::Seeded, seeded);

    // These come last, because an invalid answer may hang the program and use up its time.
    let mut probes: Vec<Run> = Vec::new();
    if let Some(mut baseline) = Baseline::new(player)? {
        row.set(Column::Case, columns::case::test(player, &mut baseline)?);
        row.set(Column::Invalid, columns::invalid::test(player, &mut baseline)?);
        probes = baseline.probes;
    } else {
        for column in [Column::Case, Column::Invalid] {
            row.set(
                column,
                Cell::not_tested("This needs a choice, in a game that can be repeated."),
            );
        }
    }
    if kind == GameKind::Bank {
        row.set(Column::Format, columns::format::test(runs.into_iter().chain(&probes)));
    }
    Ok(())
}

/// Plays games with random dice and only valid answers, and notes how any went wrong.
fn play_ordinary_runs(player: &mut Player, row: &mut Row) -> Result<Vec<Run>, GradeError> {
    let (roll_chance, rematches) = match player.rules.kind() {
        GameKind::Pig => (0.7, REMATCHES),
        GameKind::Bank => (0.25, 0),
    };
    let mut runs: Vec<Run> = Vec::new();
    for seed in 1..=MAX_RUNS {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let run = player.play(&Setup { seed, ..Setup::default() }, |run, topic| {
            let offers = run.waits_about(Topic::Offer).count();
            let goes_on = match topic {
                Topic::Offer => offers <= rematches,
                Topic::Choice | Topic::Pause => rng.random_bool(roll_chance),
            };
            (offers <= MAX_OFFERS).then_some(if goes_on { Answer::Go } else { Answer::Stop })
        })?;
        if let Some(failure) = run.failure().filter(|it| !row.notes.contains(&it.to_string())) {
            let last_answer = run.waits.last().map_or(0, |wait| wait.printed.end);
            let title = format!("In {}, the program {failure}", file_name(runs.len()));
            row.add_section(&title, &run.quote_from(last_answer));
            row.notes.push(failure.to_string());
        }
        let is_stuck = !run.has_exited() && run.ending != Some(Ending::Crashed);
        runs.push(run);
        if is_stuck || (seed >= MIN_RUNS && draws(&runs) >= DICE) {
            break;
        }
    }
    Ok(runs)
}

fn draws(runs: &[Run]) -> usize {
    runs.iter().map(|run| run.draws.len()).sum()
}

fn check_runs(player: &Player, runs: &[&Run], row: &mut Row) -> Report {
    let mut transcripts: Vec<Transcript> = Vec::new();
    for (index, run) in runs.iter().enumerate() {
        let text = run.transcript();
        transcripts.push(Transcript::new(&file_name(index), &text));
        row.transcripts.push(File { path: InnerPath::new(file_name(index)), bytes: text.into() });
    }
    check::check(player.rules, transcripts)
}

/// Adds what `check` found to the row.
fn add_verdict(row: &mut Row, report: &Report) {
    let rules = match report.verdict {
        Verdict::Pass => Cell::pass("No game broke a rule."),
        Verdict::Fail => Cell::new(Mark::Fail, "A game broke a rule."),
        Verdict::Unreadable => {
            row.notes.extend(report.main_doubt().map(|doubt| format!("unreadable: {doubt}")));
            Cell::new(Mark::Unreadable, "The games could not be followed. That is not a fault.")
        }
    };
    row.set(Column::Rules, rules);
    if let Some(banking) = report.banking().filter(|_| report.verdict != Verdict::Unreadable) {
        row.set(Column::Computer, Cell::new(Mark::Banking(banking), report.describe_banking()));
    }
    if report.verdict != Verdict::Unreadable && report.find(Rule::RollsAtGoal).is_some() {
        row.notes.push("asks or rolls again after the goal is reached, which is allowed".into());
    }
    row.sections.extend([report.evidence(), report.not_seen()]);
    row.legend = report.legend();
}

fn file_name(index: usize) -> String {
    format!("out/{:02}.txt", index + 1)
}

//! Takes one compiled program through three steps: its runs are recorded, `check` judges their
//! rules, and each column judges the runs that it needs. No column depends on another.

use super::GradeError;
use super::columns::dice::Tally;
use super::columns::{self, Column, Mark};
use super::handin::{File, InnerPath};
use super::play::{Player, Recording, Run};
use super::row::Row;
use crate::check::{self, Report, Rule, Transcript, Verdict};
use crate::engine::rules::Rules;

/// The most batches of ordinary runs that are added while the dice look doubtful.
const MAX_EXTRA_BATCHES: usize = 3;

/// Fills in a student's row.
pub fn examine(mut player: Player, row: &mut Row) -> Result<(), GradeError> {
    let rules = player.habits.rules;
    let mut recording = Recording::default();
    let mut recorded = recording.record(&mut player);
    let mut report = check_rules(rules, &recording);
    for _ in 0..MAX_EXTRA_BATCHES {
        if recorded.is_err() || !tally(rules, &recording, &report).needs_more() {
            break;
        }
        recorded = recording.add_ordinary_runs(&mut player);
        report = check_rules(rules, &recording);
    }
    for failure in &player.failures {
        row.add_failure(failure.termination, &failure.last_lines);
    }
    match recorded {
        Err(error @ GradeError::OverBudget(_)) => row.note(error.to_string()),
        recorded => recorded?,
    }
    if !player.habits.sees_draws && recording.first_choice.is_some() {
        row.note("its random generator cannot be seen, so its dice cannot be chosen");
    }
    if let Some(first) = recording.ordinary.first() {
        judge(&player, &recording, &report, row);
        add_report(&recording, &report, row);
        row.add_sample(first);
    }
    Ok(())
}

fn judge(player: &Player, recording: &Recording, report: &Report, row: &mut Row) {
    let Recording { first_choice, ordinary, seeded, probes, short_games, scripts } = recording;
    let (rules, assigned) = (player.habits.rules, &player.habits.assigned);
    let choice = first_choice.as_ref();
    let keeps_rules = report.verdict == Verdict::Pass;
    let broken = report.broken_rules();
    for column in Column::of(rules.kind()) {
        let cell = match column {
            Column::Rules => columns::rules::judge(report.verdict, &broken, ordinary, short_games),
            Column::Answers => columns::answers::judge(choice, assigned),
            Column::Invalid => columns::invalid::judge(probes),
            Column::Case => columns::case::judge(choice, probes, assigned),
            Column::Seeded => columns::seeded::judge(seeded),
            Column::Format => {
                let probed = probes.iter().flat_map(|probes| &probes.invalid);
                let runs = recording.whole_runs().chain(probed.flat_map(|probe| probe.runs()));
                columns::format::judge(runs, |form| report.exact_form_of(form))
            }
            Column::Computer => columns::computer::judge(report),
            Column::Dice => {
                columns::dice::judge(&tally(rules, recording, report), broken.contains(&Rule::Die))
            }
            Column::Winner => {
                let may_miscount = report.find(Rule::Score).is_some();
                columns::winner::judge(short_games, scripts, keeps_rules, may_miscount)
            }
            Column::Pause => {
                columns::pause::judge(ordinary, short_games, choice.map(|choice| &choice.baseline))
            }
            Column::Scores => columns::scores::judge(ordinary, short_games, keeps_rules),
            Column::Rematch => columns::rematch::judge(ordinary, short_games, keeps_rules),
            Column::Pot => columns::pot::judge(short_games, keeps_rules),
        };
        row.set(column, cell);
    }
}

fn check_rules(rules: Rules, recording: &Recording) -> Report {
    let transcript =
        |(index, run): (usize, &Run)| Transcript::new(&file_name(index), &run.transcript());
    check::check(rules, recording.whole_runs().enumerate().map(transcript).collect())
}

fn tally(rules: Rules, recording: &Recording, report: &Report) -> Tally {
    let dice = (0..recording.ordinary.len()).filter_map(|index| report.dice.get(&file_name(index)));
    let dice = Vec::from_iter(dice.map(Vec::as_slice));
    Tally::new(rules.kind(), &dice, recording.ordinary_draws(), report.verdict)
}

/// Adds the games that `check` judged, and what it says about them.
fn add_report(recording: &Recording, report: &Report, row: &mut Row) {
    if let (Mark::Unreadable, Some(doubt)) = (row.mark(Column::Rules), report.main_doubt()) {
        row.note(format!("unreadable: {doubt}"));
    } else if row.mark(Column::Rules) == Mark::Pass && report.find(Rule::RollsAtGoal).is_some() {
        row.inform(["asks or rolls again after the goal is reached, which is allowed"]);
    }
    row.sections.extend([report.evidence(), report.not_seen()]);
    row.legend = report.legend();
    for (index, run) in recording.whole_runs().enumerate() {
        let path = InnerPath::new(file_name(index));
        row.transcripts.push(File { path, bytes: run.transcript().into() });
    }
}

fn file_name(index: usize) -> String {
    format!("out/{:02}.txt", index + 1)
}

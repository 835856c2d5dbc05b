//! Compares a probe with one that types a line less.

use std::ops::Range;

use crate::engine::rules::GameKind;
use crate::grade::play::{Probe, Run, has_number};

/// What the last line that a probe typed did.
pub enum Effect {
    Nothing,
    /// It changed the game or ended the program. This holds the evidence.
    Changed(String),
    /// The runs could not be matched. This holds them.
    Unknown(String),
}

/// Compares a probe with `baseline`, which has all of its lines but the last.
pub fn effect(probe: &Probe, baseline: &Probe) -> Effect {
    let at = baseline.index();
    let [rolled, kept] = baseline.runs().map(|run| run.reply_numbers(at + 1));
    let shows_scores = rolled != kept;
    for (run, baseline) in probe.runs().into_iter().zip(baseline.runs()) {
        // In Bank one roll of sixes looks like the next, so only the draws show a new one.
        if probe.kind == GameKind::Bank && run.draws_in_reply(at) >= GameKind::Bank.dice() {
            let lines = run.quote_reply(at);
            return Effect::Changed(format!(
                "{lines}\nThese dice were rolled without a valid answer."
            ));
        }
        // A program may word the reply to the valid answer differently. So that one counts only if
        // the last reply has no scores to show the effect.
        let shown = run.reply_numbers(at + 1).unwrap_or_default();
        let keeps_pot =
            baseline.reply_numbers(at).iter().flatten().all(|number| shown.contains(number));
        let ends_alike = run.reply_numbers(at + 2) == baseline.reply_numbers(at + 1);
        if ends_alike && (shows_scores || keeps_pot) {
            continue;
        }
        let has_every_choice = run.choice(at + 2).is_some();
        let is_certain =
            if has_every_choice { !run.draws.is_empty() } else { run.termination.is_some() };
        let evidence = quote_difference(run, baseline);
        return if is_certain { Effect::Changed(evidence) } else { Effect::Unknown(evidence) };
    }
    Effect::Nothing
}

/// Returns true if the program took the probe's last line for a valid answer: the one that the run
/// `baseline` gives at the same choice.
pub fn acts_like(probe: &Probe, baseline: &Run) -> bool {
    let next = probe.index();
    let draws = |run: &Run| run.draws_in_reply(next - 1) + run.draws_in_reply(next);
    let has_same_numbers = probe.kept.reply_numbers(next) == baseline.reply_numbers(next);
    draws(&probe.kept) == draws(baseline) && has_same_numbers
}

/// Quotes two runs from their first choice to the first lines with numbers that differ.
pub fn quote_difference(run: &Run, baseline: &Run) -> String {
    let [lines, baseline_lines] = [run, baseline].map(numbered_lines);
    // An answer may have been typed at the end of a line.
    let printed = |run: &Run, line: &Range<usize>| {
        run.text[line.clone()].trim_end_matches(char::is_alphabetic).to_owned()
    };
    let pairs = lines.iter().zip(&baseline_lines);
    let same =
        pairs.take_while(|(one, other)| printed(run, one) == printed(baseline, other)).count();
    let quote = |run: &Run, lines: &[Range<usize>]| {
        let start = run.choice(0).map_or(0, |wait| wait.printed.end);
        match lines.get(same) {
            Some(line) => run.quote(start..line.end) + "    <- the first difference",
            None => run.quote(start..run.text.len()),
        }
    };
    format!(
        "With that answer:\n{}\nWith the same dice, but without that answer:\n{}",
        quote(run, &lines),
        quote(baseline, &baseline_lines)
    )
}

/// Returns the lines with a number that follow the first answer to a choice.
fn numbered_lines(run: &Run) -> Vec<Range<usize>> {
    let mut start = run.choice(0).map_or(0, |wait| run.after(wait));
    let mut lines: Vec<Range<usize>> = Vec::new();
    for text in run.text[start..].split('\n') {
        if has_number(text) {
            lines.push(start..start + text.len());
        }
        start += text.len() + 1;
    }
    lines
}

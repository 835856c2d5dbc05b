//! The parts of a run that lie between its questions.

use std::ops::Range;

use super::run::{Run, Topic, Wait};

/// A part of a run that ends at a choice, and has no other question in it.
pub struct Stretch<'a> {
    pub run: &'a Run,
    /// The question before it, or `None` at the start of the run.
    pub question: Option<&'a Wait>,
    pub text: Range<usize>,
    /// The indices of its draws.
    pub draws: Range<usize>,
    pub pauses: Vec<&'a Wait>,
    pub choice: &'a Wait,
}

impl<'a> Stretch<'a> {
    /// Returns the stretch before each of a run's choices.
    pub fn all(run: &'a Run) -> impl Iterator<Item = Stretch<'a>> {
        let mut last: Option<&Wait> = None;
        run.waits.split_inclusive(|wait| wait.topic != Topic::Pause).filter_map(move |waits| {
            let (choice, pauses) = waits.split_last()?;
            let question = last.replace(choice);
            let text = question.map_or(0, |question| run.after(question))..choice.printed.end;
            let draws = question.map_or(0, |question| question.draws)..choice.draws;
            let pauses = pauses.iter().collect();
            let stretch = Stretch { run, question, text, draws, pauses, choice };
            (choice.topic == Topic::Choice).then_some(stretch)
        })
    }

    /// Leaves out the draw with this index, and all that comes before it.
    pub fn after_draw(mut self, index: usize) -> Stretch<'a> {
        self.text.start = self.run.draw_at(index).clamp(self.text.start, self.text.end);
        self.draws.start = self.draws.start.max(index + 1);
        self.pauses.retain(|pause| pause.draws > index);
        self
    }

    pub fn numbers(&self) -> Vec<u32> {
        self.run.numbers_in(self.text.clone())
    }

    pub fn quote(&self) -> String {
        self.run.quote(self.text.clone())
    }
}

//! `--plain`: a table played over lines of text.

use std::io::{self, BufRead, Write};

use crate::failure::Failure;
use crate::game::{Choice, Kind};
use crate::input::Answers;
use crate::opponent::Opponent;
use crate::record::Record;
use crate::review::Review;
use crate::solver::Solution;
use crate::table::Table;
use crate::transcript::{self, Passage, Question};

pub struct Plain<R, W> {
    pub answers: Answers<R>,
    pub output: W,
    pub echo: bool,
    pub review: bool,
}

impl<R: BufRead, W: Write> Plain<R, W> {
    pub fn run(&mut self, mut table: Table) -> Result<(), Failure> {
        let needed = self.review || table.record().opponent == Opponent::Perfect;
        let solution = needed.then(|| Solution::new(table.game().rules()));
        loop {
            self.play(&mut table, solution.as_ref())?;
            let offers_more = Question::at(&table.game()) == Some(Question::PlayAgain);
            if let (true, Some(solution)) = (self.review, &solution) {
                let (review, gap) =
                    (Review::new(table.record(), solution), if offers_more { "\n" } else { "" });
                writeln!(self.output, "\n{}{gap}", review.text())?;
            }
            if !offers_more || !self.play_again()? {
                return Ok(());
            }
            writeln!(self.output)?;
            table.rematch();
        }
    }

    fn play(&mut self, table: &mut Table, solution: Option<&Solution>) -> Result<(), Failure> {
        print(&mut self.output, transcript::opening(&table.game()))?;
        while table.game().outcome().is_none() {
            let event = match Question::at(&table.game()) {
                Some(Question::Choose(kind)) => table.choose(self.choice(kind)?).ok(),
                Some(pause) => {
                    self.ask(pause, |_| Some(()))?.ok_or(Failure::OutOfAnswers)?;
                    table.step(solution)?
                }
                None => table.step(solution)?,
            };
            print(&mut self.output, event.iter().flat_map(transcript::narrate))?;
        }
        Ok(())
    }

    fn choice(&mut self, kind: Kind) -> Result<Choice, Failure> {
        let understand = |typed: &str| {
            Choice::BOTH.into_iter().find(|&choice| {
                let answer = transcript::answer(kind, choice);
                kind.pick(typed.eq_ignore_ascii_case(answer), typed == answer)
            })
        };
        self.ask(Question::Choose(kind), understand)?.ok_or(Failure::OutOfAnswers)
    }

    fn play_again(&mut self) -> Result<bool, Failure> {
        let again = self.ask(Question::PlayAgain, |typed| match typed {
            "y" | "Y" => Some(true),
            "n" | "N" => Some(false),
            _ => None,
        })?;
        if again.is_none() {
            writeln!(self.output)?;
        }
        Ok(again == Some(true))
    }

    /// Asks until an answer is understood. `None` at the end of input.
    fn ask<T>(
        &mut self,
        question: Question,
        understand: impl Fn(&str) -> Option<T>,
    ) -> Result<Option<T>, Failure> {
        loop {
            write!(self.output, "{}", question.prompt())?;
            self.output.flush()?;
            let typed = self
                .answers
                .read()
                .map_err(|error| Failure::Other(format!("cannot read standard input: {error}")))?;
            let Some(typed) = typed else { return Ok(None) };
            match question {
                _ if !self.echo => {}
                Question::Continue => writeln!(self.output)?,
                _ => writeln!(self.output, "{typed}")?,
            }
            if let Some(answer) = understand(&typed) {
                return Ok(Some(answer));
            }
            write!(self.output, "{}", question.complaint())?;
        }
    }
}

/// Prints a finished game as it read when it was played, up to the winner line.
pub fn replay(record: &Record, output: &mut impl Write) -> io::Result<()> {
    print(output, transcript::opening(&record.start()))?;
    record.events().try_for_each(|event| {
        print(output, transcript::prompt(&event.before))?;
        print(output, transcript::answer_and_narrate(&event))
    })
}

fn print(output: &mut impl Write, text: impl IntoIterator<Item = Passage>) -> io::Result<()> {
    text.into_iter().try_for_each(|(_, text)| output.write_all(text.as_bytes()))
}

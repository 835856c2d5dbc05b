//! Plain mode, which plays a game as lines of text on standard input and output.

use std::fmt;
use std::io::{self, BufRead, Write};

use clap::ValueEnum;

use crate::analysis::review::Review;
use crate::engine::dice::OutOfDice;
use crate::engine::live_game::{LiveGame, Step};
use crate::engine::record::Record;
use crate::engine::rules::{Choice, GameKind};
use crate::engine::transcript::{self, Passage, Question};
use crate::input::answers::AnswerReader;
use crate::input::stdin;
use crate::input::text::ReadError;

/// Piped input is abandoned after this many wrong answers in a row.
const MAX_WRONG_ANSWERS: u32 = 10_000;

/// The plain front end, which reads answers from `R` and prints the transcript to `W`.
pub struct PlainGame<R, W> {
    answers: AnswerReader<R>,
    output: W,
    options: Options,
    unused: UnusedInput,
}

/// The options of plain mode.
pub struct Options {
    pub echo: Echo,
    pub review: bool,
}

/// When to print an answer after its prompt.
#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Echo {
    Auto,
    Always,
    Never,
}

/// The reason why a plain game stopped before its end.
#[derive(Debug, thiserror::Error)]
pub enum PlainError {
    #[error("the answers ran out before the game ended{0}")]
    OutOfAnswers(UnusedInput),
    #[error(
        "gave up after 10,000 wrong answers in a row; the last was '{last}', in place of {expected}"
    )]
    TooManyWrongAnswers { last: String, expected: &'static str },
    #[error(transparent)]
    OutOfDice(#[from] OutOfDice),
    #[error("cannot read standard input: {0}")]
    Input(ReadError),
    #[error(transparent)]
    Output(#[from] io::Error),
}

impl<R: BufRead, W: Write> PlainGame<R, W> {
    pub fn new(answers: AnswerReader<R>, output: W, options: Options) -> PlainGame<R, W> {
        PlainGame { answers, output, options, unused: UnusedInput::default() }
    }

    /// Plays the game, and any rematches that the player accepts.
    pub fn run(&mut self, mut live_game: LiveGame) -> Result<(), PlainError> {
        loop {
            self.play(&mut live_game)?;
            let offers_more = Question::at(&live_game.game()) == Some(Question::PlayAgain);
            if self.options.review {
                let review = Review::new(live_game.record(), live_game.solution());
                let gap = if offers_more { "\n" } else { "" };
                writeln!(self.output, "\n{}{gap}", review.text(live_game.solution()))?;
            }
            if !offers_more || !self.play_again()? {
                return Ok(());
            }
            writeln!(self.output)?;
            live_game.rematch();
        }
    }

    fn play(&mut self, live_game: &mut LiveGame) -> Result<(), PlainError> {
        print(&mut self.output, transcript::opening(&live_game.game()))?;
        loop {
            if Question::at(&live_game.game()) == Some(Question::Continue) {
                self.pause()?;
            }
            let event = match live_game.step()? {
                Step::Played(event) => event,
                Step::NeedsChoice => {
                    let choice = self.choice(live_game.game().kind())?;
                    live_game.choose(choice).expect("the table asked for a choice")
                }
                Step::Over => return Ok(()),
            };
            print(&mut self.output, transcript::narrate(&event))?;
        }
    }

    /// Waits for Enter. Any line will do, but text on it was probably meant for the next question,
    /// so it is recorded for the error message.
    fn pause(&mut self) -> Result<(), PlainError> {
        let typed = self.prompt(Question::Continue)?;
        if !typed.is_empty() {
            self.unused.record(&typed, self.answers.lines_read(), Question::Continue);
        }
        Ok(())
    }

    fn choice(&mut self, kind: GameKind) -> Result<Choice, PlainError> {
        let means = |typed: &str, choice: Choice| match kind {
            GameKind::Pig => typed.eq_ignore_ascii_case(transcript::answer(kind, choice)),
            GameKind::Bank => typed == transcript::answer(kind, choice),
        };
        self.ask(Question::Choose(kind), |typed| {
            Choice::BOTH.into_iter().find(|&choice| means(typed, choice))
        })
    }

    /// Asks whether to play again. The end of the input means no.
    fn play_again(&mut self) -> Result<bool, PlainError> {
        let again = self.ask(Question::PlayAgain, |typed| match typed {
            "y" | "Y" => Some(true),
            "n" | "N" => Some(false),
            _ => None,
        });
        if matches!(again, Err(PlainError::OutOfAnswers(_))) {
            writeln!(self.output)?;
            return Ok(false);
        }
        again
    }

    /// Repeats a question until `parse` accepts the answer.
    fn ask<T>(
        &mut self,
        question: Question,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Result<T, PlainError> {
        let mut wrong = 0;
        loop {
            let typed = self.prompt(question)?;
            if let Some(answer) = parse(&typed) {
                return Ok(answer);
            }
            if let Some(error_message) = question.error_message() {
                writeln!(self.output, "{error_message}")?;
            }
            self.unused.record(&typed, self.answers.lines_read(), question);
            wrong += u32::from(!stdin::is_terminal());
            if wrong == MAX_WRONG_ANSWERS {
                return Err(PlainError::TooManyWrongAnswers {
                    last: typed,
                    expected: expected(question),
                });
            }
        }
    }

    /// Asks once, and returns the line that was typed.
    fn prompt(&mut self, question: Question) -> Result<String, PlainError> {
        write!(self.output, "{}", question.prompt())?;
        self.output.flush()?;
        let line = self.answers.read().map_err(PlainError::Input)?;
        let typed = line.ok_or_else(|| PlainError::OutOfAnswers(self.unused.clone()))?;
        let echoes = match self.options.echo {
            Echo::Auto => !stdin::is_echoed(),
            Echo::Always => true,
            Echo::Never => false,
        };
        if echoes {
            let shown = if question == Question::Continue { "" } else { &typed };
            writeln!(self.output, "{shown}")?;
        }
        Ok(typed)
    }
}

/// Prints the transcript of a finished game, up to the winner line.
pub fn replay(record: &Record, output: &mut impl Write) -> io::Result<()> {
    print(output, transcript::opening(&record.start()))?;
    for event in record.events() {
        print(output, transcript::prompt(&event.before))?;
        print(output, transcript::answer_and_narrate(&event))?;
    }
    Ok(())
}

fn print(output: &mut impl Write, passages: impl IntoIterator<Item = Passage>) -> io::Result<()> {
    for passage in passages {
        output.write_all(passage.text.as_bytes())?;
    }
    Ok(())
}

/// The lines of input that did not answer a question. They usually explain why the answers ran out.
#[derive(Clone, Debug, Default)]
pub struct UnusedInput {
    /// The non-empty lines that were used up by Pig's pause.
    at_pauses: Option<UnusedLines>,
    rejected: Option<UnusedLines>,
}

/// A count of unused lines, with the first of them.
#[derive(Clone, Debug)]
struct UnusedLines {
    count: u64,
    first: String,
    first_number: u64,
    asked: Question,
}

impl UnusedInput {
    fn record(&mut self, typed: &str, number: u64, asked: Question) {
        let lines = match asked {
            Question::Continue => &mut self.at_pauses,
            Question::Choose(_) | Question::PlayAgain => &mut self.rejected,
        };
        let first = || UnusedLines { count: 0, first: typed.into(), first_number: number, asked };
        lines.get_or_insert_with(first).count += 1;
    }
}

/// Describes the valid answers to a question, for error messages.
fn expected(question: Question) -> &'static str {
    match question {
        Question::Continue => "an empty line",
        Question::Choose(GameKind::Pig) => "r or h",
        Question::Choose(GameKind::Bank) => "a lower-case y or n",
        Question::PlayAgain => "y or n, for another game",
    }
}

/// Writes the clauses that follow "the answers ran out", or nothing if every line was used.
impl fmt::Display for UnusedInput {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(lines) = &self.at_pauses {
            lines.explain("went to Pig's Enter pause", f)?;
        }
        if let Some(lines) = &self.rejected {
            lines.explain(if lines.count == 1 { "was refused" } else { "were refused" }, f)?;
        }
        Ok(())
    }
}

impl UnusedLines {
    fn explain(&self, what_happened: &str, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let UnusedLines { count, first, first_number, asked } = self;
        let lines = if *count == 1 { "line" } else { "lines" };
        write!(f, "; {count} {lines} {what_happened} (first '{first}' on line {first_number}")?;
        write!(f, ", in place of {})", expected(*asked))
    }
}

//! Plays a game, or replays one, as the exact transcript of the assignments.

use std::io::{self, BufRead, Write};

use super::PlainError;
use super::prompter::Prompter;
use crate::analysis::review::Review;
use crate::engine::live_game::{LiveGame, Step};
use crate::engine::record::Record;
use crate::engine::transcript::{self, Passage, Question};

/// Plays the game, and any rematches that the player accepts.
pub fn play(
    mut live_game: LiveGame,
    prompter: &mut Prompter<impl BufRead, impl Write>,
    prints_review: bool,
) -> Result<(), PlainError> {
    loop {
        play_to_end(&mut live_game, prompter)?;
        let offers_more = Question::at(&live_game.game()) == Some(Question::PlayAgain);
        if prints_review {
            let review = Review::new(live_game.record(), live_game.solution());
            let gap = if offers_more { "\n" } else { "" };
            writeln!(prompter.output, "\n{}{gap}", review.text(live_game.solution()))?;
        }
        if !offers_more || !prompter.play_again()? {
            return Ok(());
        }
        writeln!(prompter.output)?;
        live_game.rematch();
    }
}

fn play_to_end(
    live_game: &mut LiveGame,
    prompter: &mut Prompter<impl BufRead, impl Write>,
) -> Result<(), PlainError> {
    print(&mut prompter.output, transcript::opening(&live_game.game()))?;
    loop {
        if Question::at(&live_game.game()) == Some(Question::Continue) {
            prompter.pause()?;
        }
        let event = match live_game.step()? {
            Step::Played(event) => event,
            Step::NeedsChoice => {
                let choice = prompter.choice(live_game.game().kind())?;
                live_game.choose(choice).expect("the game needs a choice")
            }
            Step::Over => return Ok(()),
        };
        print(&mut prompter.output, transcript::narrate(&event))?;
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

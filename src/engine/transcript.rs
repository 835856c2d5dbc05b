//! The exact text of a game, which both front ends share. Like the assignments, it calls the first
//! seat the human and the second seat the computer.

use super::rules::{BySeat, Choice, Effect, Event, Game, GameKind, Move, Outcome, Phase, Seat};

/// The kind of thing that a passage says. The full screen uses it to pick a style.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Turn(Seat),
    BadNews,
    Scores,
}

/// A piece of the transcript, including its line ends. If it does not end a line, the next passage
/// continues that line.
pub struct Passage {
    pub tone: Tone,
    pub text: String,
}

impl Tone {
    pub fn passage(self, text: impl Into<String>) -> Passage {
        Passage { tone: self, text: text.into() }
    }
}

/// A question that the transcript asks the human.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Continue,
    Choose(GameKind),
    PlayAgain,
}

impl Question {
    /// Returns the question that is asked in this position, if there is one.
    pub fn at(game: &Game) -> Option<Question> {
        match (game.kind(), game.phase()) {
            (GameKind::Pig, Phase::Starting) => Some(Question::Continue),
            (GameKind::Pig, Phase::Over(_)) => Some(Question::PlayAgain),
            (kind, Phase::Choosing) => {
                (game.turn() == Seat::First).then_some(Question::Choose(kind))
            }
            (GameKind::Bank, Phase::Starting | Phase::Over(_)) | (_, Phase::Rolling) => None,
        }
    }

    pub fn prompt(self) -> &'static str {
        match self {
            Question::Continue => "Hit enter to continue",
            Question::Choose(GameKind::Pig) => "     (R)oll again or (H)old? ",
            Question::Choose(GameKind::Bank) => "Bank(y/n)? ",
            Question::PlayAgain => "Do you want to play again (Y or N)? ",
        }
    }

    /// Returns the line that is printed after a wrong answer, if there is one.
    pub fn error_message(self) -> Option<&'static str> {
        match self {
            Question::Choose(GameKind::Pig) => Some("You must enter R or H"),
            Question::PlayAgain => Some("You must enter Y or N"),
            Question::Continue | Question::Choose(GameKind::Bank) => None,
        }
    }
}

/// Returns the assignments' name for a seat.
pub fn seat_name(seat: Seat) -> &'static str {
    match seat {
        Seat::First => "human",
        Seat::Second => "computer",
    }
}

/// Returns the letter that is typed for a choice.
pub fn answer(kind: GameKind, choice: Choice) -> &'static str {
    match (kind, choice) {
        (GameKind::Pig, Choice::Roll) => "r",
        (GameKind::Pig, Choice::Keep) => "h",
        (GameKind::Bank, Choice::Roll) => "n",
        (GameKind::Bank, Choice::Keep) => "y",
    }
}

/// Returns the text before a game's first move.
pub fn opening(game: &Game) -> Vec<Passage> {
    match game.kind() {
        GameKind::Pig => pig_scores(game),
        GameKind::Bank => Vec::new(),
    }
}

/// Returns the text that an event prints, without any question or answer.
pub fn narrate(event: &Event) -> Vec<Passage> {
    match event.before.kind() {
        GameKind::Pig => pig(event),
        GameKind::Bank => bank(event),
    }
}

/// Returns the prompt that is printed in this position, if there is one.
pub fn prompt(game: &Game) -> Option<Passage> {
    let question = Question::at(game)?;
    let asked = if game.is_over() { Seat::First } else { game.turn() };
    Some(Tone::Turn(asked).passage(question.prompt()))
}

/// Returns the answer that led to an event, as if typed correctly, followed by the event's text.
pub fn answer_and_narrate(event: &Event) -> Vec<Passage> {
    let mut passages = Vec::new();
    if Question::at(&event.before).is_some() {
        let typed = match event.action {
            Move::Choose(choice) => answer(event.before.kind(), choice),
            Move::Roll(_) => "",
        };
        passages.push(Tone::Turn(event.seat()).passage(format!("{typed}\n")));
    }
    passages.extend(narrate(event));
    passages
}

fn pig(event: &Event) -> Vec<Passage> {
    let tone = Tone::Turn(event.seat());
    let mut passages = Vec::new();
    if event.effect == Effect::Bust {
        passages.push(Tone::BadNews.passage("Die Roll 1 : BUST\n"));
    } else if let Some(roll) = event.roll() {
        let pot = event.before.stake() + roll.faces()[0].pips();
        let is_asked = event.after.chooser() == Some(Seat::First);
        let end = if is_asked { "" } else { "\n" };
        passages.push(tone.passage(format!("Die Roll : {roll}    Pot : {pot}{end}")));
    }
    if event.ends_turn() {
        passages.push(tone.passage("\n"));
        passages.extend(pig_scores(&event.after));
    }
    passages
}

fn pig_scores(game: &Game) -> Vec<Passage> {
    let BySeat { first, second } = game.scores();
    let scores = Tone::Scores.passage(format!("Score   You : {first} AI : {second}\n\n"));
    let next = match (game.is_over(), game.turn()) {
        (true, Seat::First) => Tone::Scores.passage("User won\n"),
        (true, Seat::Second) => Tone::Scores.passage("Computer won\n"),
        (false, Seat::First) => Tone::Turn(Seat::First).passage("Players Turn\n"),
        (false, Seat::Second) => Tone::Turn(Seat::Second).passage("AI Turn\n"),
    };
    vec![scores, next]
}

fn bank(event: &Event) -> Vec<Passage> {
    let seat = event.seat();
    let tone = Tone::Turn(seat);
    let sum = event.after.stake();
    let mut passages = Vec::new();
    if let Some(roll) = event.roll() {
        passages.push(tone.passage(format!("Rolled {roll}\n")));
    }
    passages.push(match (event.effect, seat) {
        (Effect::Offered, Seat::First) => tone.passage(format!("sum = {sum}\n")),
        (Effect::Offered, Seat::Second) => tone.passage(format!("sum = {sum}")),
        (Effect::Declined | Effect::Scored(_), Seat::First) => tone.passage(""),
        (Effect::Declined, Seat::Second) => tone.passage(" no bank\n"),
        (Effect::Scored(_), Seat::Second) => tone.passage(" bank\n"),
        (Effect::Bust, _) => Tone::BadNews.passage("Single one, lose turn\n"),
        (Effect::Halved, _) => {
            Tone::BadNews.passage("Two ones, lose half of holdings, and lose turn\n")
        }
        (Effect::Wiped, _) => {
            Tone::BadNews.passage("Three ones, lose all holdings, and lose turn\n")
        }
    });
    if event.ends_turn() {
        passages.push(match seat {
            Seat::First => Tone::Turn(Seat::Second).passage("Computer's turn\n"),
            Seat::Second => bank_scores(event.before.round(), &event.after),
        });
    }
    passages
}

fn bank_scores(round: u32, game: &Game) -> Passage {
    let BySeat { first, second } = game.scores();
    let result = match game.outcome() {
        Some(Outcome::Won(Seat::First)) => "Human won\n",
        Some(Outcome::Won(Seat::Second)) => "Computer won\n",
        Some(Outcome::Tie) => "Tie\n",
        None => "",
    };
    let scores = format!("After round {round} human has {first} and computer has {second}");
    Tone::Scores.passage(format!("{scores}\n\n\n{result}"))
}

//! The exact text of a game, for both front ends.

use crate::game::{Choice, Effect, Event, Game, Kind, Move, Outcome, Phase, Player};

/// What a passage is about, for a front end that can show it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Turn(Player),
    BadNews,
    Standing,
}

/// Text with its line ends. A passage that lacks one is continued by the next.
pub type Passage = (Tone, String);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Continue,
    Choose(Kind),
    PlayAgain,
}

impl Question {
    /// What the human is asked in this position, if anything.
    pub fn at(game: &Game) -> Option<Question> {
        match (game.kind(), game.phase()) {
            (Kind::Pig, Phase::Starting) => Some(Question::Continue),
            (Kind::Pig, Phase::Over(_)) => Some(Question::PlayAgain),
            (kind, Phase::Choosing) if game.turn() == Player::Human => Some(Question::Choose(kind)),
            _ => None,
        }
    }

    pub fn prompt(self) -> &'static str {
        match self {
            Question::Continue => "Hit enter to continue",
            Question::Choose(kind) => kind.pick("     (R)oll again or (H)old? ", "Bank(y/n)? "),
            Question::PlayAgain => "Do you want to play again (Y or N)? ",
        }
    }

    /// What follows a wrong answer.
    pub fn complaint(self) -> &'static str {
        match self {
            Question::Continue => "",
            Question::Choose(kind) => kind.pick("You must enter R or H\n", ""),
            Question::PlayAgain => "You must enter Y or N\n",
        }
    }
}

/// How a choice is typed.
pub fn answer(kind: Kind, choice: Choice) -> &'static str {
    match choice {
        Choice::Roll => kind.pick("r", "n"),
        Choice::Keep => kind.pick("h", "y"),
    }
}

/// What comes before a game's first move.
pub fn opening(game: &Game) -> Vec<Passage> {
    game.kind().pick(pig_standing(game), Vec::new())
}

/// What an event prints, apart from the questions around it.
pub fn narrate(event: &Event) -> Vec<Passage> {
    match event.before.kind() {
        Kind::Pig => pig(event),
        Kind::Bank => bank(event),
    }
}

/// The question before a move, as a player who never mistypes would see it.
pub fn prompt(game: &Game) -> Option<Passage> {
    let question = Question::at(game)?;
    let asker = game.outcome().map_or(game.turn(), |_| Player::Human);
    Some((Tone::Turn(asker), question.prompt().into()))
}

/// That player's answer to [`prompt`], followed by what the event prints.
pub fn answer_and_narrate(event: &Event) -> Vec<Passage> {
    let typed = Question::at(&event.before).map(|_| match event.action {
        Move::Choose(choice) => format!("{}\n", answer(event.before.kind(), choice)),
        Move::Roll(_) => "\n".into(),
    });
    let typed = typed.map(|text| (Tone::Turn(event.player()), text));
    typed.into_iter().chain(narrate(event)).collect()
}

fn pig(event: &Event) -> Vec<Passage> {
    let tone = Tone::Turn(event.player());
    let mut text = Vec::new();
    match event.roll() {
        Some(_) if event.effect == Effect::Bust => {
            text.push((Tone::BadNews, "Die Roll 1 : BUST\n".into()));
        }
        Some(roll) => {
            let pot = event.before.stake() + roll.faces()[0].pips();
            let asked = event.after.chooser() == Some(Player::Human);
            let end = if asked { "" } else { "\n" };
            text.push((tone, format!("Die Roll : {roll}    Pot : {pot}{end}")));
        }
        None => {}
    }
    if event.ends_turn() {
        text.push((tone, "\n".into()));
        text.extend(pig_standing(&event.after));
    }
    text
}

fn pig_standing(game: &Game) -> Vec<Passage> {
    let [human, computer] = game.scores();
    let (tone, next) = match game.outcome() {
        Some(_) => (Tone::Standing, game.turn().pick("User won", "Computer won")),
        None => (Tone::Turn(game.turn()), game.turn().pick("Players Turn", "AI Turn")),
    };
    let scores = format!("Score   You : {human} AI : {computer}\n\n");
    vec![(Tone::Standing, scores), (tone, format!("{next}\n"))]
}

fn bank(event: &Event) -> Vec<Passage> {
    let (player, after) = (event.player(), &event.after);
    let mut text = Vec::new();
    if let Some(roll) = event.roll() {
        text.push((Tone::Turn(player), format!("Rolled {roll}\n")));
    }
    let result = match event.effect {
        Effect::Offered => format!("sum = {}{}", after.stake(), player.pick("\n", "")),
        Effect::Declined => player.pick("", " no bank\n").into(),
        Effect::Scored(_) => player.pick("", " bank\n").into(),
        Effect::Bust => "Single one, lose turn\n".into(),
        Effect::Halved => "Two ones, lose half of holdings, and lose turn\n".into(),
        Effect::Wiped => "Three ones, lose all holdings, and lose turn\n".into(),
    };
    let bad = event.effect.is_bad();
    text.push((if bad { Tone::BadNews } else { Tone::Turn(player) }, result));
    if event.ends_turn() {
        text.push(match player {
            Player::Human => (Tone::Turn(Player::Computer), "Computer's turn\n".into()),
            Player::Computer => (Tone::Standing, bank_standing(event.before.round(), after)),
        });
    }
    text
}

fn bank_standing(round: u32, game: &Game) -> String {
    let [human, computer] = game.scores();
    let result = match game.outcome() {
        Some(Outcome::Won(winner)) => winner.pick("Human won\n", "Computer won\n"),
        Some(Outcome::Tie) => "Tie\n",
        None => "",
    };
    format!("After round {round} human has {human} and computer has {computer}\n\n\n{result}")
}

//! A made-up student's program: its habits, its words, and its planted faults.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};

use super::words::Words;

/// The game that a program plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Game {
    Pig,
    Bank,
}

/// A planted fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    BustKeepsPot,
    BustWipesScore,
    PotNotReset,
    ComputerHoldsAt10,
    ComputerRollsAt20,
    PlaysOnAtGoal,
    HumanAlwaysStarts,
    WrongWinner,
    ScoresNotReset,
    DieFrom2To7,
    HalvingRoundsUp,
    TwoOnesCostNothing,
    WipesOtherPlayer,
    DeclinedSumAdded,
    SumOfTwoDice,
    EndsInMidRound,
    DieFrom0To5,
    PotIsLastDie,
    ComputersPotStopsAt20,
    HoldAddsOneMore,
    ResetsOnlyAfterHumanWins,
    SumsPileUp,
    SumIsOneTooHigh,
    MissesOuterOnes,
    ThreeOnesWipeTheHuman,
    SingleOneHalves,
}

/// A habit that makes a program hard to read, but breaks no rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quirk {
    /// The line for a 1 is printed twice. The quirk's text follows the second one.
    OneToldTwice,
    LongRules,
    SaysYouToBoth,
    /// Dice are drawn as pips. The quirk's text is one pip.
    DiceWithoutDigits,
    RedrawsScreen,
    /// The winner is named indirectly. The quirk's text has the lines for the human's and the
    /// computer's win, separated by `|`.
    RoundaboutWinner,
    FiguresAfterGame,
    CountsRolls,
    CountsDown,
    ShowsProgress,
    GivesTips,
    /// In Bank, an extra line shows a score before it is halved.
    ShowsScoreBeforeHalving,
    /// In Pig, an extra line shows an empty pot after a bust.
    ShowsZeroAfterBust,
    /// In Pig, the die that wins is not printed.
    HidesWinningDie,
    /// The roll is printed again after an invalid answer. The quirk's text is the error message.
    RepeatsRoll,
}

/// A simulated student's program. Most of its habits are found in real solutions, though more
/// rarely than here.
#[derive(Clone)]
pub struct Program {
    pub game: Game,
    pub faults: Vec<Fault>,
    pub lines: Lines,
    pub shows_the_one: bool,
    pub shows_own_score_only: bool,
    pub asks_before_rolling: bool,
    pub stops_at_the_goal: bool,
    pub sums_ones: bool,
    pub min_sum_to_bank: u32,
    quirks: Vec<(Quirk, &'static str)>,
}

/// The alternative that a program uses for each field of [`Words`].
#[derive(Clone)]
pub struct Lines {
    pub names: [&'static str; 2],
    pub banner: &'static str,
    pub header: &'static str,
    pub pause: &'static str,
    pub die: &'static str,
    pub pot: &'static str,
    pub if_held: &'static str,
    pub bust: &'static str,
    pub hold: &'static str,
    pub ask_roll: &'static str,
    pub scores: &'static str,
    pub own_score: &'static str,
    pub won: [&'static str; 2],
    pub again: &'static str,
    pub dice: &'static str,
    pub sum: &'static str,
    pub banks: [&'static str; 2],
    pub ask_bank: &'static str,
    pub ones: [&'static str; 3],
    pub round: &'static str,
}

impl Game {
    pub fn name(self) -> &'static str {
        match self {
            Game::Pig => "pig",
            Game::Bank => "bank",
        }
    }

    pub fn goal(self) -> u32 {
        match self {
            Game::Pig => 50,
            Game::Bank => 150,
        }
    }

    /// Returns how many times each program is run. A run of Pig has eight games.
    pub fn runs(self) -> u64 {
        match self {
            Game::Pig => 7,
            Game::Bank => 35,
        }
    }

    /// Returns the faults that are planted in every wording.
    pub fn faults(self) -> &'static [Fault] {
        match self {
            Game::Pig => &[
                Fault::BustKeepsPot,
                Fault::BustWipesScore,
                Fault::PotNotReset,
                Fault::ComputerHoldsAt10,
                Fault::ComputerRollsAt20,
                Fault::PlaysOnAtGoal,
                Fault::HumanAlwaysStarts,
                Fault::WrongWinner,
                Fault::ScoresNotReset,
                Fault::DieFrom2To7,
            ],
            Game::Bank => &[
                Fault::HalvingRoundsUp,
                Fault::TwoOnesCostNothing,
                Fault::WipesOtherPlayer,
                Fault::DeclinedSumAdded,
                Fault::SumOfTwoDice,
                Fault::PlaysOnAtGoal,
                Fault::EndsInMidRound,
                Fault::WrongWinner,
                Fault::DieFrom0To5,
            ],
        }
    }

    /// Returns the faults that `check` does not know as mistakes. Most of them occur on most turns.
    pub fn unusual_faults(self) -> &'static [Fault] {
        match self {
            Game::Pig => &[
                Fault::PotIsLastDie,
                Fault::ComputersPotStopsAt20,
                Fault::HoldAddsOneMore,
                Fault::ResetsOnlyAfterHumanWins,
            ],
            Game::Bank => &[
                Fault::SumsPileUp,
                Fault::SumIsOneTooHigh,
                Fault::MissesOuterOnes,
                Fault::ThreeOnesWipeTheHuman,
                Fault::SingleOneHalves,
            ],
        }
    }
}

impl Program {
    /// Returns a correct program. Its `number` fixes its habits, its words and its quirks.
    pub fn new(game: Game, number: u64, words: &Words, has_quirks: bool) -> Program {
        let seed = 4 * number + 2 * u64::from(has_quirks) + game as u64;
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
        let quirk_count = if has_quirks { rng.random_range(1..=2) } else { 0 };
        let quirks = words.quirks.iter().sample(rng, quirk_count);
        let mut program = Program {
            game,
            faults: Vec::new(),
            lines: Lines::new(words, rng),
            shows_the_one: rng.random_bool(0.7) && !words.are_the_assignments,
            shows_own_score_only: rng.random_bool(0.2),
            asks_before_rolling: rng.random_bool(0.15),
            stops_at_the_goal: rng.random_bool(0.4),
            sums_ones: rng.random_bool(0.2),
            min_sum_to_bank: pick(&[6, 9, 12], rng),
            quirks: quirks.iter().map(|words| (words.quirk, pick(words.texts, rng))).collect(),
        };
        let index = rng.random_range(0..words.replacing_quirks.len() + words.quirks.len());
        if let (Some(words), Some(replaced)) =
            (words.replacing_quirks.get(index), program.quirks.last_mut())
        {
            *replaced = (words.quirk, pick(words.texts, rng));
        }
        program
    }

    /// Returns the faulty twin of program `number`. In the assignments' words, the unusual faults
    /// are planted too, and every third twin has two faults.
    pub fn faulty_twin(&self, number: u64, words: &Words) -> Program {
        let mut choices = self.game.faults().to_vec();
        if words.are_the_assignments {
            choices.extend(self.game.unusual_faults());
        }
        let mut faults = vec![choices.remove(number as usize % choices.len())];
        if words.are_the_assignments && number.is_multiple_of(3) {
            faults.push(pick(&choices, &mut Xoshiro256PlusPlus::seed_from_u64(number)));
        }
        Program { faults, ..self.clone() }
    }

    pub fn has(&self, fault: Fault) -> bool {
        self.faults.contains(&fault)
    }

    /// Returns the text of a quirk, if the program has that quirk.
    pub fn quirk(&self, wanted: Quirk) -> Option<&'static str> {
        self.quirks.iter().find(|(quirk, _)| *quirk == wanted).map(|(_, text)| *text)
    }

    pub fn quirks(&self) -> Vec<Quirk> {
        self.quirks.iter().map(|(quirk, _)| *quirk).collect()
    }
}

impl Lines {
    fn new(words: &Words, rng: &mut Xoshiro256PlusPlus) -> Lines {
        Lines {
            names: pick(words.names, rng),
            banner: pick(words.banner, rng),
            header: pick(words.header, rng),
            pause: pick(words.pause, rng),
            die: pick(words.die, rng),
            pot: pick(words.pot, rng),
            if_held: pick(words.if_held, rng),
            bust: pick(words.bust, rng),
            hold: pick(words.hold, rng),
            ask_roll: pick(words.ask_roll, rng),
            scores: pick(words.scores, rng),
            own_score: pick(words.own_score, rng),
            won: pick(words.won, rng),
            again: pick(words.again, rng),
            dice: pick(words.dice, rng),
            sum: pick(words.sum, rng),
            banks: pick(words.banks, rng),
            ask_bank: pick(words.ask_bank, rng),
            ones: pick(words.ones, rng),
            round: pick(words.round, rng),
        }
    }
}

fn pick<T: Copy>(alternatives: &[T], rng: &mut Xoshiro256PlusPlus) -> T {
    *alternatives.choose(rng).unwrap()
}

//! Runs a generated program. It has its own copy of the rules, and shares no code with the engine.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::program::{Fault, Game, Program, Quirk};

const HUMAN: usize = 0;
const COMPUTER: usize = 1;
const GAMES_OF_PIG: usize = 8;
const MAX_ROUNDS: u32 = 400;

/// The state of one run, and its output so far.
struct Run<'a> {
    program: &'a Program,
    rng: Xoshiro256PlusPlus,
    output: String,
    scores: [u32; 2],
    seat: usize,
    round: u32,
    turns: u32,
    rolls_this_turn: u32,
    dice: [u32; 3],
    /// The pot in Pig, or the sum in Bank.
    pot: u32,
}

/// Returns everything that one run of the program prints.
pub fn transcript(program: &Program, seed: u64) -> String {
    let mut run = Run {
        program,
        rng: Xoshiro256PlusPlus::seed_from_u64(seed),
        output: String::new(),
        scores: [0, 0],
        seat: HUMAN,
        round: 0,
        turns: 0,
        rolls_this_turn: 0,
        dice: [0; 3],
        pot: 0,
    };
    run.say(program.quirk(Quirk::LongRules).unwrap_or(program.lines.banner));
    match program.game {
        Game::Pig => run.play_pig(),
        Game::Bank => run.play_bank(),
    }
    run.output
}

impl Run<'_> {
    fn play_pig(&mut self) {
        let program = self.program;
        for _ in 0..GAMES_OF_PIG {
            self.pot = 0;
            // A program that kept its old scores may skip the game.
            let skips_game = program.has(Fault::ResetsOnlyAfterHumanWins) && self.is_over();
            for _ in 0..if skips_game { 0 } else { 2 * MAX_ROUNDS } {
                if !program.shows_own_score_only {
                    self.say(program.lines.scores);
                }
                self.start_turn();
                self.say_header();
                self.say(program.lines.pause);
                self.pig_turn();
                if program.shows_own_score_only {
                    self.say(program.lines.own_score);
                }
                self.seat = 1 - self.seat;
                if self.is_over() {
                    break;
                }
            }
            self.say(program.lines.scores);
            self.name_winner();
            self.say(program.lines.again);
            if program.has(Fault::HumanAlwaysStarts) {
                self.seat = HUMAN;
            }
            let computer_won = self.scores[COMPUTER] > self.scores[HUMAN];
            let forgets = program.has(Fault::ResetsOnlyAfterHumanWins) && computer_won;
            if !program.has(Fault::ScoresNotReset) && !forgets {
                self.scores = [0, 0];
            }
        }
    }

    fn pig_turn(&mut self) {
        let program = self.program;
        if self.seat == HUMAN && program.asks_before_rolling && self.holds() {
            return;
        }
        if !program.has(Fault::PotNotReset) {
            self.pot = 0;
        }
        loop {
            self.dice[0] = self.roll_die();
            if self.dice[0] == 1 {
                self.bust();
                break;
            }
            self.add_to_pot();
            let has_won = self.wins(self.scores[self.seat] + self.pot);
            if has_won && program.quirk(Quirk::HidesWinningDie).is_some() {
                break;
            }
            self.show_dice(program.lines.die);
            self.say(program.lines.pot);
            self.say(program.lines.if_held);
            if program.stops_at_the_goal && has_won {
                break;
            }
            if self.holds() {
                self.say(program.lines.hold);
                self.scores[self.seat] += u32::from(program.has(Fault::HoldAddsOneMore));
                break;
            }
        }
        self.scores[self.seat] += self.pot;
    }

    fn add_to_pot(&mut self) {
        let total = self.pot + self.dice[0];
        let is_last_die = self.seat == COMPUTER && total >= 20;
        if self.program.has(Fault::PotIsLastDie) && self.seat == HUMAN {
            self.pot = self.dice[0];
        } else if self.program.has(Fault::ComputersPotStopsAt20) && is_last_die {
            self.pot = 20;
        } else {
            self.pot = total;
        }
    }

    fn bust(&mut self) {
        let program = self.program;
        if program.shows_the_one {
            self.show_dice(program.lines.die);
            if let Some(more) = program.quirk(Quirk::OneToldTwice) {
                self.say(program.lines.die.trim_end_matches([' ', '.', ';', '\n']));
                self.say(more);
            }
        }
        self.say(program.lines.bust);
        self.say_quirk(Quirk::ShowsZeroAfterBust);
        if program.has(Fault::BustWipesScore) {
            self.scores[self.seat] = 0;
        }
        if !program.has(Fault::BustKeepsPot) {
            self.pot = 0;
        }
    }

    fn holds(&mut self) -> bool {
        if self.seat == HUMAN {
            let lines = &self.program.lines;
            self.ask(lines.ask_roll, &[lines.die, lines.pot]);
            return self.rng.random_bool(0.25);
        }
        if self.program.has(Fault::ComputerHoldsAt10) {
            return self.pot >= 10;
        }
        self.pot >= 20 + u32::from(self.program.has(Fault::ComputerRollsAt20))
    }

    /// Prints a prompt. With the quirk, one answer in five is invalid, and `roll` is printed again.
    fn ask(&mut self, prompt: &str, roll: &[&str]) {
        self.say(prompt);
        let Some(message) = self.program.quirk(Quirk::RepeatsRoll) else { return };
        while self.rolls_this_turn > 0 && self.rng.random_bool(0.2) {
            self.say(&[message, &roll.concat(), prompt].concat());
        }
    }

    fn play_bank(&mut self) {
        while !self.is_over() && self.round < MAX_ROUNDS {
            self.round += 1;
            self.bank_turn(HUMAN);
            if !(self.program.has(Fault::EndsInMidRound) && self.is_over()) {
                self.bank_turn(COMPUTER);
            }
            self.say(self.program.lines.round);
        }
        if self.is_over() {
            self.name_winner();
        }
    }

    fn bank_turn(&mut self, seat: usize) {
        let program = self.program;
        self.seat = seat;
        self.start_turn();
        if seat == COMPUTER {
            self.say_header();
        }
        self.pot = 0;
        loop {
            self.dice = [self.roll_die(), self.roll_die(), self.roll_die()];
            let added = if program.has(Fault::SumOfTwoDice) { 2 } else { 3 };
            let kept = if program.has(Fault::SumsPileUp) { self.pot } else { 0 };
            let error = kept + u32::from(program.has(Fault::SumIsOneTooHigh));
            self.pot = error + self.dice[..added].iter().sum::<u32>();
            self.show_dice(program.lines.dice);
            let mut ones = self.dice.iter().filter(|&&die| die == 1).count();
            if program.has(Fault::MissesOuterOnes) && ones == 2 && self.dice[1] != 1 {
                ones = 1;
            }
            if ones > 0 {
                return self.lose_turn(ones);
            }
            self.say(program.lines.sum);
            let banks = self.banks();
            if banks || program.has(Fault::DeclinedSumAdded) {
                self.scores[seat] += self.pot;
            }
            if banks {
                return;
            }
        }
    }

    fn banks(&mut self) -> bool {
        if self.seat == HUMAN {
            self.say("\n");
            let lines = &self.program.lines;
            self.ask(lines.ask_bank, &[lines.dice, lines.sum, "\n"]);
            return self.rng.random_bool(0.75);
        }
        let banks = self.pot >= self.program.min_sum_to_bank;
        self.say(self.program.lines.banks[usize::from(!banks)]);
        banks
    }

    fn lose_turn(&mut self, ones: usize) {
        let program = self.program;
        if program.sums_ones {
            self.say(program.lines.sum);
            self.say("\n");
        }
        self.say(program.lines.ones[ones - 1]);
        let score = self.scores[self.seat];
        if ones == 2 {
            self.say_quirk(Quirk::ShowsScoreBeforeHalving);
        }
        match ones {
            1 if program.has(Fault::SingleOneHalves) && self.seat == HUMAN => {
                self.scores[HUMAN] = score / 2;
            }
            1 => {}
            2 if program.has(Fault::TwoOnesCostNothing) => {}
            2 if program.has(Fault::HalvingRoundsUp) => self.scores[self.seat] = score.div_ceil(2),
            2 => self.scores[self.seat] = score / 2,
            _ if program.has(Fault::WipesOtherPlayer) => self.scores[1 - self.seat] = 0,
            _ if program.has(Fault::ThreeOnesWipeTheHuman) => self.scores[HUMAN] = 0,
            _ => self.scores[self.seat] = 0,
        }
    }

    fn start_turn(&mut self) {
        self.turns += 1;
        self.rolls_this_turn = 0;
    }

    fn roll_die(&mut self) -> u32 {
        let die = self.rng.random_range(1..=6);
        die + u32::from(self.program.has(Fault::DieFrom2To7))
            - u32::from(self.program.has(Fault::DieFrom0To5))
    }

    fn wins(&self, score: u32) -> bool {
        score >= self.program.game.goal() + u32::from(self.program.has(Fault::PlaysOnAtGoal))
    }

    fn is_over(&self) -> bool {
        self.scores.iter().any(|&score| self.wins(score))
    }

    fn name_winner(&mut self) {
        let [human, computer] = self.scores;
        let lines = match self.program.quirk(Quirk::RoundaboutWinner) {
            Some(text) => text.split_once('|').unwrap().into(),
            None => self.program.lines.won,
        };
        let names_computer = (computer > human) != self.program.has(Fault::WrongWinner);
        self.say(if human == computer { "Tie\n" } else { lines[usize::from(names_computer)] });
        self.say_quirk(Quirk::FiguresAfterGame);
    }

    fn say_header(&mut self) {
        self.say(self.program.quirk(Quirk::SaysYouToBoth).unwrap_or(self.program.lines.header));
        self.say_quirk(Quirk::ShowsProgress);
        self.say_quirk(Quirk::GivesTips);
    }

    fn show_dice(&mut self, line: &str) {
        self.rolls_this_turn += 1;
        self.say_quirk(Quirk::RedrawsScreen);
        self.say_quirk(Quirk::CountsRolls);
        self.say_quirk(Quirk::CountsDown);
        self.say(line);
    }

    fn say_quirk(&mut self, quirk: Quirk) {
        self.say(self.program.quirk(quirk).unwrap_or_default());
    }

    /// Prints a line, with each `{name}` filled in.
    fn say(&mut self, line: &str) {
        for (index, part) in line.split(['{', '}']).enumerate() {
            let text = if index % 2 == 0 { part.into() } else { self.value(part) };
            self.output += &text;
        }
    }

    fn value(&self, name: &str) -> String {
        let names = self.program.lines.names;
        let goal = self.program.game.goal();
        let own = self.scores[self.seat];
        match name {
            "a" => names[HUMAN].into(),
            "b" => names[COMPUTER].into(),
            "who" => names[self.seat].into(),
            "own_name" => ["human", "computer"][self.seat].into(),
            "x" => self.scores[HUMAN].to_string(),
            "y" => self.scores[COMPUTER].to_string(),
            "own" => own.to_string(),
            "left" => goal.saturating_sub(own).to_string(),
            "live" => (own + self.pot).to_string(),
            "percent" => (100 * own / goal).to_string(),
            "goal" => goal.to_string(),
            "round" => self.round.to_string(),
            "turn" => self.turns.to_string(),
            "count" => self.rolls_this_turn.to_string(),
            "pot" => self.pot.to_string(),
            "die" => self.face(0),
            "die2" => self.face(1),
            "die3" => self.face(2),
            _ => panic!("no value is called {name}"),
        }
    }

    fn face(&self, index: usize) -> String {
        match self.program.quirk(Quirk::DiceWithoutDigits) {
            Some(pip) => format!("({})", pip.repeat(self.dice[index] as usize)),
            None => self.dice[index].to_string(),
        }
    }
}

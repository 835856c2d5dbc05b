//! The words that generated programs print. `{name}` is filled in when a line is printed.

use super::program::Quirk;

/// The alternatives for each of a program's print statements. A program picks one of each.
pub struct Words {
    /// Whether these are the assignments' own words.
    pub are_the_assignments: bool,
    /// The human's name, and the computer's.
    pub names: &'static [[&'static str; 2]],
    pub banner: &'static [&'static str],
    pub header: &'static [&'static str],
    pub pause: &'static [&'static str],
    pub die: &'static [&'static str],
    pub pot: &'static [&'static str],
    pub if_held: &'static [&'static str],
    pub bust: &'static [&'static str],
    pub hold: &'static [&'static str],
    pub ask_roll: &'static [&'static str],
    pub scores: &'static [&'static str],
    pub own_score: &'static [&'static str],
    /// The line for the human's win, and the line for the computer's.
    pub won: &'static [[&'static str; 2]],
    pub again: &'static [&'static str],
    pub dice: &'static [&'static str],
    pub sum: &'static [&'static str],
    /// What follows the computer's sum if it banks, and if it does not.
    pub banks: &'static [[&'static str; 2]],
    pub ask_bank: &'static [&'static str],
    /// The lines for one, two and three ones.
    pub ones: &'static [[&'static str; 3]],
    pub round: &'static [&'static str],
    pub quirks: &'static [QuirkWords],
    /// Quirks that take the place of one of the others in some programs. They are drawn last, so
    /// adding one leaves every other program as it is.
    pub replacing_quirks: &'static [QuirkWords],
}

/// A quirk, and the alternatives for what it prints.
pub struct QuirkWords {
    pub quirk: Quirk,
    pub texts: &'static [&'static str],
}

/// The words that `check` was developed with.
pub const DEVELOPMENT: Words = Words {
    are_the_assignments: false,
    names: &[
        ["You", "AI"],
        ["Player", "Computer"],
        ["User", "CPU"],
        ["Human", "Machine"],
        ["Player 1", "Player 2"],
    ],
    banner: &[
        "",
        "Welcome!\n",
        "*** DICE, first to {goal} ***\n",
        "Lab 4\nRoll a 1 and your turn is over. {goal} points win.\n",
    ],
    header: &[
        "{who} Turn\n",
        "--- {who} to play ---\n",
        "Turn {turn}: {who}\n",
        "It is now the turn of: {who}\n",
    ],
    pause: &["", "", "Hit enter to continue\n", "Press any key... "],
    die: &[
        "Die Roll : {die}   ",
        "{who} rolled a {die}\n",
        "The die landed on {die}. ",
        "Roll result: {die}\n",
    ],
    pot: &[
        "Pot : {pot}\n",
        "Turn total: {pot}\n",
        "{who} total is {pot}\n",
        "That makes {pot} so far\n",
    ],
    if_held: &["", "", "Holding would give {live}\n", "(total with the pot: {live})\n"],
    bust: &[
        "BUST\n",
        "Oh no, a 1! Turn over.\n",
        "Die Roll 1 : BUST\n",
        "Bad luck, {pot} points are gone\n",
        "Pig!\n",
    ],
    hold: &["", "", "{who} holds with {pot} points\n", "Added {pot}.\n"],
    ask_roll: &["(R)oll again or (H)old? ", "roll or hold (r/h): ", "Type r to roll, h to hold\n"],
    scores: &[
        "Score   {a} : {x} {b} : {y}\n",
        "{a}: {x}/{goal}\n{b}: {y}/{goal}\n",
        "{b} has {y}, {a} has {x}\n",
        "[{a} {x} - {y} {b}]\n",
    ],
    own_score: &["{who} score: {own}\n", "{who} now stands at {own}, and needs {left} more\n"],
    won: &[
        ["{a} won\n", "{b} won\n"],
        ["You win!\n", "You lost.\n"],
        ["The winner is {a}\n", "The winner is {b}\n"],
    ],
    again: &["Do you want to play again (Y or N)? ", "Another game? y/n: "],
    dice: &[
        "Rolled {die}, {die2}, {die3}\n",
        "Rolled {die} {die2} {die3}\n",
        "{who} threw [{die}] [{die2}] [{die3}]\n",
        "Die 1: {die}\nDie 2: {die2}\nDie 3: {die3}\n",
    ],
    sum: &["sum = {pot}", "Total of the dice: {pot}", "That adds up to {pot}"],
    banks: &[
        [" bank\n", " no bank\n"],
        [" bank = true\n", " bank = false\n"],
        ["\nbanked\n", "\nbank declined\n"],
        ["\n", "\n"],
    ],
    ask_bank: &["Bank(y/n)? ", "Keep it? (y/n) "],
    ones: &[
        [
            "Single one, lose turn\n",
            "Two ones, lose half of holdings, and lose turn\n",
            "Three ones, lose all holdings, and lose turn\n",
        ],
        ["Lose a turn\n", "Lose a turn and half\n", "Lose everything\n"],
        [
            "You got 1 one\n",
            "You got 2 ones, so your score is halved\n",
            "You got 3 ones, back to 0\n",
        ],
    ],
    round: &[
        "After round {round} human has {x} and computer has {y}\n\n\n",
        "Round {round}: {a} {x}, {b} {y}\n",
        "{a} = {x}\n{b} = {y}\n\n",
    ],
    quirks: &[
        QuirkWords {
            quirk: Quirk::OneToldTwice,
            texts: &[", so the turn is over.\n", "! Nothing scored.\n"],
        },
        QuirkWords {
            quirk: Quirk::LongRules,
            texts: &[
                "Take your turn against the computer.\nRoll: 2 to 6 and your turn total grows.\n\
                 Roll a 1: bust!\nThe first to\n{goal} points wins.\n",
                "Example:\n  You rolled 4\n  Your score: 4\n\
                 When the computer wins, you lose. Good luck!\n",
            ],
        },
        QuirkWords {
            quirk: Quirk::SaysYouToBoth,
            texts: &["{who}, it is your turn.\n", "{who}: your go now\n"],
        },
        QuirkWords { quirk: Quirk::DiceWithoutDigits, texts: &["o", "*"] },
        QuirkWords {
            quirk: Quirk::RedrawsScreen,
            texts: &[
                "\x1b[2J\x1b[1;1H{a} {x}\x1b[2;1H{b} {y}\x1b[4;1H",
                "\x1b[H\x1b[J| {a}: {x} | {b}: {y} |\n",
            ],
        },
        QuirkWords {
            quirk: Quirk::RoundaboutWinner,
            texts: &[
                "{b} didn't win this one\n|Sorry {a}, I win\n",
                "{b} was beaten by {a}\n|Bad luck {a}, no win for you\n",
            ],
        },
        QuirkWords {
            quirk: Quirk::FiguresAfterGame,
            texts: &[
                "Turns played: {turn}\nAverage roll: 3.4\n",
                "You rolled {turn} times. Luck: -12.5\n",
            ],
        },
        QuirkWords {
            quirk: Quirk::CountsRolls,
            texts: &["Roll {count}: ", "Throw number {count} of this turn\n"],
        },
    ],
    replacing_quirks: &[
        QuirkWords {
            quirk: Quirk::ShowsScoreBeforeHalving,
            texts: &["{who} has {own}\n", "{who} score: {own}\n"],
        },
        QuirkWords {
            quirk: Quirk::ShowsZeroAfterBust,
            texts: &["Points this turn: 0\n", "{who} total is 0\n"],
        },
        QuirkWords { quirk: Quirk::HidesWinningDie, texts: &[""] },
    ],
};

/// Other words, and three more quirks. They are kept apart to show how `check` copes with text that
/// it was not designed around, so do not add them to its vocabulary.
pub const FRESH: Words = Words {
    are_the_assignments: false,
    names: &[
        ["Player", "Bot"],
        ["Human", "Computer"],
        ["You", "Dealer"],
        ["Player One", "Robot"],
        ["Guest", "Opponent"],
    ],
    banner: &[
        "",
        "=== Dice Duel v2.0 ===\n",
        "CS 101, assignment 3\nReach {goal} to take the game.\n",
        "Hello! Let's play. Target: {goal}\n\n",
    ],
    header: &[
        "\n>> {who}'s move\n",
        "Now playing: {who}\n",
        "***** {who} is up *****\n",
        "[turn {turn}] {who}\n",
    ],
    pause: &["", "", "<Enter> when ready\n", "(press return)\n"],
    die: &[
        "The die shows {die}\n",
        "{who} got a {die}! ",
        "Dice value = {die}\n",
        "...rolling... {die}\n",
    ],
    pot: &[
        "Points this turn: {pot}\n",
        "Running total = {pot}\n",
        "The pot stands at {pot}.\n",
        "{pot} at stake\n",
    ],
    if_held: &["", "", "Stop now and you have {live}\n", "Potential score: {live}\n"],
    bust: &[
        "Busted! No points this turn.\n",
        "Ouch! The pot is lost.\n",
        "A one ends the turn\n",
        "Sorry, that is a bust\n",
        "Pigged out.\n",
    ],
    hold: &["", "", "{who} stays and keeps {pot}\n", "Holding.\n"],
    ask_roll: &[
        "Continue? [r]oll / [h]old: ",
        "Your choice (R or H) > ",
        "Would you roll or hold? ",
    ],
    scores: &[
        "{a} {x} | {b} {y}\n",
        "Standings\n  {a} ... {x}\n  {b} ... {y}\n",
        "{a} score = {x}; {b} score = {y}\n",
        "Totals -> {a}: {x} pts, {b}: {y} pts\n",
    ],
    own_score: &["{who} has {own} points overall\n", "New total for {who}: {own}\n"],
    won: &[
        ["{a} wins the game!\n", "{b} wins the game!\n"],
        ["Congratulations, you won!\n", "Game over. You lose.\n"],
        ["Winner: {a}\n", "Winner: {b}\n"],
    ],
    again: &["Rematch? (Y/N) ", "Would you like to play once more? [y/n] "],
    dice: &[
        "Dice: {die} - {die2} - {die3}\n",
        "{who} rolls {die}, {die2} and {die3}\n",
        "The three dice show ({die}, {die2}, {die3})\n",
        "| {die} | {die2} | {die3} |\n",
    ],
    sum: &["Sum of roll: {pot}", "Together they make {pot}", "Roll total {pot}"],
    banks: &[
        [" -> banking\n", " -> not banking\n"],
        ["\nThe computer banks.\n", "\nThe computer rolls again.\n"],
        [" (kept)\n", " (discarded)\n"],
        ["\n", "\n"],
    ],
    ask_bank: &["Bank these points? [y/n] ", "Enter y to bank or n to reroll: "],
    ones: &[
        ["One 1: turn lost\n", "Two 1s: half your points lost\n", "Three 1s: all points lost\n"],
        ["Too bad, no score\n", "Snake eyes! Score halved\n", "Triple ones! Score reset\n"],
        [
            "A single one, so the turn passes\n",
            "A pair of ones, so half is gone\n",
            "All ones, so nothing is left\n",
        ],
    ],
    round: &[
        "End of round {round}. {a}: {x}  {b}: {y}\n\n",
        "--- round {round} over ---\n{a} total {x}\n{b} total {y}\n",
        "Scores so far: {a} {x} vs {b} {y}\n",
    ],
    quirks: &[
        QuirkWords { quirk: Quirk::OneToldTwice, texts: &[" - unlucky!\n", " and loses it all\n"] },
        QuirkWords {
            quirk: Quirk::LongRules,
            texts: &[
                "HOW TO PLAY\n1) You go first.\n2) Rolling 2, 3, 4, 5 or 6 is safe.\n\
                 3) The computer holds at 20.\n4) Whoever has {goal} wins.\n",
                "Say you have 12 and roll a 5. Your total is 17.\nBut if you rolled 1, you lose!\n",
            ],
        },
        QuirkWords {
            quirk: Quirk::SaysYouToBoth,
            texts: &["Your turn, {who}!\n", "{who}, you are up\n"],
        },
        QuirkWords { quirk: Quirk::DiceWithoutDigits, texts: &["@", "."] },
        QuirkWords {
            quirk: Quirk::RedrawsScreen,
            texts: &["\x1bc{a}={x}  {b}={y}\n", "\n\n\n+------+\n{b} {y}\n{a} {x}\n+------+\n"],
        },
        QuirkWords {
            quirk: Quirk::RoundaboutWinner,
            texts: &[
                "{b} loses, well played\n|{a} almost won, but not quite\n",
                "{b} wishes it had won\n|Maybe next time {a} wins\n",
            ],
        },
        QuirkWords {
            quirk: Quirk::FiguresAfterGame,
            texts: &["Final: {x} to {y} after {turn} turns\n", "High score: 73\nBest roll: 6\n"],
        },
        QuirkWords { quirk: Quirk::CountsRolls, texts: &["#{count} ", "Attempt {count}\n"] },
        QuirkWords { quirk: Quirk::CountsDown, texts: &["3... 2... 1...\n", "Shaking 1 2 3\n"] },
        QuirkWords {
            quirk: Quirk::ShowsProgress,
            texts: &["{who} is {percent}% of the way there\n", "Progress [{percent}/100]\n"],
        },
        QuirkWords {
            quirk: Quirk::GivesTips,
            texts: &[
                "Tip: the computer wins if you bust too often.\n",
                "(A 1 comes 1 time in 6)\n",
            ],
        },
    ],
    replacing_quirks: &[
        QuirkWords {
            quirk: Quirk::ShowsScoreBeforeHalving,
            texts: &["Halving the {who} total of {own}\n", "DEBUG {who} = {own}\n"],
        },
        QuirkWords {
            quirk: Quirk::ShowsZeroAfterBust,
            texts: &["{who} scores 0\n", "Turn score: 0\n"],
        },
        QuirkWords { quirk: Quirk::HidesWinningDie, texts: &[""] },
    ],
};

/// The assignments' own words, in several spacings and letter cases.
pub const ASSIGNMENT: Words = Words {
    are_the_assignments: true,
    names: &[["Players", "AI"], ["Player's", "Computer's"]],
    banner: &["", "Welcome!\n"],
    header: &["{who} Turn\n"],
    pause: &["", "Hit enter to continue\n", "Hit enter to continue"],
    die: &["Die Roll : {die}    ", "Die roll: {die}\t"],
    pot: &["Pot : {pot}\n", "Pot: {pot}\n"],
    if_held: &[""],
    bust: &["Die Roll 1 : BUST\n", "Die roll 1: Bust!\n"],
    hold: &[""],
    ask_roll: &["(R)oll again or (H)old? "],
    scores: &["\nScore   You : {x} AI : {y}\n\n", "Score You: {x}, AI: {y}\n"],
    own_score: &["\nScore   You : {x} AI : {y}\n\n"],
    won: &[["Human won\n", "Computer won\n"]],
    again: &["Do you want to play again (Y or N)? "],
    dice: &["Rolled {die}, {die2}, {die3}\n", "rolled {die} {die2} {die3}\n"],
    sum: &["sum = {pot}", "Sum={pot}"],
    banks: &[[" bank\n", " no bank\n"]],
    ask_bank: &["Bank(y/n)? ", "Bank (y/n)?\n"],
    ones: &[[
        "Single one, lose turn\n",
        "Two ones, lose half of holdings, and lose turn\n",
        "Three ones, lose all holdings, and lose turn\n",
    ]],
    round: &["After round {round} human has {x} and computer has {y}\n\n\n"],
    quirks: &[
        QuirkWords { quirk: Quirk::ShowsScoreBeforeHalving, texts: &["{own_name} has {own}\n"] },
        QuirkWords { quirk: Quirk::ShowsZeroAfterBust, texts: &["Points this turn: 0\n"] },
        QuirkWords { quirk: Quirk::HidesWinningDie, texts: &[""] },
        QuirkWords { quirk: Quirk::RepeatsRoll, texts: &["", "Invalid answer\n"] },
    ],
    replacing_quirks: &[],
};

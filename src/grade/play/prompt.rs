//! Reads the words of a prompt: which answers it names, and what it says that they do.

use super::run::{Run, Wait};
use crate::engine::rules::Choice;

const FILLERS: &str = "a amount and choice choose dice die do either enter for it like no now or please points \
    pot press score sum the these this those to total type want will wish would yes you your";
/// After one of these words, "roll" is a noun.
const DETERMINERS: [&str; 3] = ["the", "this", "your"];

/// The whole words that a prompt may want as its answer.
const ANSWER_WORDS: [&str; 6] = ["yes", "no", "roll", "hold", "bank", "quit"];
/// The most lines before a prompt that may be its menu.
const MAX_MENU_LINES: usize = 6;
const MAX_KEYS: usize = 5;

/// The words of a prompt.
pub struct Prompt {
    /// The lower-case words of the last line, after any dice or scores on it.
    words: Vec<String>,
    /// The letters or digits that start the lines of a menu.
    menu: Vec<String>,
    pub is_question: bool,
}

impl Prompt {
    pub fn before(run: &Run, wait: &Wait) -> Prompt {
        let mut menu: Vec<String> = Vec::new();
        for line in run.prompt_lines(wait).take(MAX_MENU_LINES) {
            let mut chars = line.trim_start_matches([' ', '\t', '(', '[', '|', '*']).chars();
            if let (Some(key), Some(' ' | ')' | ']' | '.' | ':' | '-')) =
                (chars.next(), chars.next())
            {
                menu.insert(0, key.to_lowercase().collect());
            }
        }
        let line = run.prompt_lines(wait).next().unwrap_or_default();
        Prompt { menu, ..Prompt::new(line) }
    }

    pub fn new(line: &str) -> Prompt {
        // "(R)oll" names the answer r, and says that it rolls. "Let's" names no answer s.
        let mut text = line.to_lowercase().replace("'s ", "s ").replace("n't ", "nt ");
        for verb in ["roll", "hold", "bank"] {
            let (key, rest) = verb.split_at(1);
            for marked in [format!("({key}){rest}"), format!("[{key}]{rest}")] {
                text = text.replace(&marked, &format!(" {key} to {verb}"));
            }
        }
        // A number above 2 is a die or a score, and not the number of an option.
        let is_of_game = |word: &&str| word.parse().is_ok_and(|number: u32| number > 2);
        let words = text.rsplit(|ch: char| !ch.is_alphanumeric()).filter(|word| !word.is_empty());
        let mut words =
            Vec::from_iter(words.take_while(|word| !is_of_game(word)).map(String::from));
        words.reverse();
        Prompt { words, menu: Vec::new(), is_question: line.contains('?') }
    }

    /// Returns what may be the answers that the prompt offers: single characters, and then words.
    pub fn keys(&self) -> Vec<String> {
        let is_key = |word: &&String| word.len() == 1 && !["a", "i"].contains(&word.as_str());
        let words = ANSWER_WORDS.into_iter().filter(|word| self.names(word)).map(String::from);
        let mut keys: Vec<String> = Vec::new();
        let characters = self.words.iter().filter(is_key).chain(&self.menu);
        for key in characters.cloned().chain(words) {
            if !keys.contains(&key) && keys.len() < MAX_KEYS {
                keys.push(key);
            }
        }
        keys
    }

    pub fn names(&self, answer: &str) -> bool {
        self.words.iter().any(|word| word.eq_ignore_ascii_case(answer))
    }

    /// Returns the choice that the prompt promises for `answer`, if it is clear. `other` is the
    /// answer for the opposite choice. A prompt with an unknown word is never clear, because one
    /// word can reverse it, as in "Stop rolling (y/n)?".
    pub fn meaning(&self, answer: &str, other: &str) -> Option<Choice> {
        let is_known = |word: &String| {
            word.len() == 1
                || verb(word).is_some()
                || FILLERS.split(' ').any(|filler| filler == word)
        };
        if !self.words.iter().all(is_known) {
            return None;
        }
        let [answer, other] = [answer, other].map(str::to_lowercase);
        for read in [Prompt::stated_meaning, Prompt::meaning_of_initial, Prompt::meaning_of_yes] {
            match (read(self, &answer), read(self, &other)) {
                (Some(own), Some(others)) => return (own != others).then_some(own),
                (Some(own), None) => return Some(own),
                (None, Some(others)) => return Some(others.other()),
                (None, None) => {}
            }
        }
        None
    }

    /// Reads words such as "y to bank".
    fn stated_meaning(&self, answer: &str) -> Option<Choice> {
        self.words.windows(3).find_map(|words| match words {
            [key, link, word] if key == answer && (link == "to" || link == "for") => verb(word),
            _ => None,
        })
    }

    /// Reads an answer that is the start of its verb, as in "roll or hold (r/h)".
    fn meaning_of_initial(&self, answer: &str) -> Option<Choice> {
        self.words.iter().filter(|word| word.starts_with(answer)).find_map(|word| verb(word))
    }

    /// Reads yes to a question that offers only one choice, as in "Bank this roll (y/n)?".
    fn meaning_of_yes(&self, answer: &str) -> Option<Choice> {
        let is_noun = |at: usize| at > 0 && DETERMINERS.contains(&self.words[at - 1].as_str());
        let mut verbs =
            (0..self.words.len()).filter(|&at| !is_noun(at)).filter_map(|at| verb(&self.words[at]));
        let offered = verbs.next().filter(|_| matches!(answer, "y" | "yes"))?;
        // In "Do you want these points or roll again?", yes could mean either.
        let is_double =
            self.words.windows(2).any(|pair| pair[0] == "or" && !pair[1].starts_with('n'));
        (!is_double && verbs.all(|choice| choice == offered)).then_some(offered)
    }
}

fn verb(word: &str) -> Option<Choice> {
    match word {
        "bank" | "hold" => Some(Choice::Keep),
        "roll" | "reroll" | "again" => Some(Choice::Roll),
        _ => None,
    }
}

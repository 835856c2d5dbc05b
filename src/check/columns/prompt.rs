//! Reads which answer a prompt says will hold or bank.
//!
//! A prompt with any word that is not listed here is not read at all, because one word can reverse
//! it, as in "Stop rolling (y/n)?".

use crate::engine::rules::Choice;

const FILLERS: &str = "a amount and choice choose dice die do either enter for it like no now or please points \
    pot press score sum the these this those to total type want will wish would yes you your";
/// After one of these words, "roll" is a noun.
const DETERMINERS: [&str; 3] = ["the", "this", "your"];

/// The lower-case words of a prompt.
pub struct Prompt(Vec<String>);

impl Prompt {
    pub fn new(text: &str) -> Prompt {
        // "(R)oll" names the answer r, and says that it rolls.
        let mut text = text.to_lowercase();
        for verb in ["roll", "hold", "bank"] {
            let (key, rest) = verb.split_at(1);
            for marked in [format!("({key}){rest}"), format!("[{key}]{rest}")] {
                text = text.replace(&marked, &format!(" {key} to {verb}"));
            }
        }
        let words = text.split(|ch: char| !ch.is_alphanumeric()).filter(|word| !word.is_empty());
        Prompt(words.map(String::from).collect())
    }

    pub fn names(&self, answer: &str) -> bool {
        self.0.iter().any(|word| word.eq_ignore_ascii_case(answer))
    }

    /// Returns the choice that the prompt promises for `answer`, if it is clear. `other` is the
    /// answer for the opposite choice.
    pub fn meaning(&self, answer: &str, other: &str) -> Option<Choice> {
        let is_known = |word: &String| {
            word.len() == 1
                || verb(word).is_some()
                || FILLERS.split(' ').any(|filler| filler == word)
        };
        if !self.0.iter().all(is_known) {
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
        self.0.windows(3).find_map(|words| match words {
            [key, link, word] if key == answer && (link == "to" || link == "for") => verb(word),
            _ => None,
        })
    }

    /// Reads an answer that is the start of its verb, as in "roll or hold (r/h)".
    fn meaning_of_initial(&self, answer: &str) -> Option<Choice> {
        self.0.iter().filter(|word| word.starts_with(answer)).find_map(|word| verb(word))
    }

    /// Reads yes to a question that offers only one choice, as in "Bank this roll (y/n)?".
    fn meaning_of_yes(&self, answer: &str) -> Option<Choice> {
        let is_noun = |at: usize| at > 0 && DETERMINERS.contains(&self.0[at - 1].as_str());
        let mut verbs =
            (0..self.0.len()).filter(|&at| !is_noun(at)).filter_map(|at| verb(&self.0[at]));
        let offered = verbs.next().filter(|_| matches!(answer, "y" | "yes"))?;
        verbs.all(|choice| choice == offered).then_some(offered)
    }
}

fn verb(word: &str) -> Option<Choice> {
    match word {
        "bank" | "hold" => Some(Choice::Keep),
        "roll" | "reroll" | "again" => Some(Choice::Roll),
        _ => None,
    }
}

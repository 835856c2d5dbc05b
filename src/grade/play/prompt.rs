//! Reads the words of a prompt: which answers it names, and what it says that they do.

use super::run::{Answers, Run, Topic, Wait, shorten};

const FILLERS: &str = "a amount and choice choose dice die do either enter for game it keep \
    lets like no now of or pig please points pot press round score sum the these this those to \
    total type want will wish would yes you your";
/// After one of these words, "roll" is a noun.
const DETERMINERS: [&str; 3] = ["the", "this", "your"];
/// The whole words that a prompt may want as its answer.
const ANSWER_WORDS: [&str; 6] = ["yes", "no", "roll", "hold", "bank", "quit"];
/// The most lines before a wait that may be its menu.
const MAX_MENU_LINES: usize = 6;
/// The most lines before a wait that may be its question.
const MAX_QUESTION_LINES: usize = 3;
const QUOTED_LINES: usize = 2;
const MAX_KEYS: usize = 5;

/// The text before a wait.
pub struct Prompt {
    /// The last lines that have letters, the latest first.
    lines: Vec<String>,
    /// The words of the last line.
    words: Vec<String>,
}

/// What a prompt says that an answer does.
#[derive(Clone, Copy, PartialEq)]
enum Meaning {
    Go,
    Stop,
}

/// A word that matters to a prompt's meaning.
#[derive(Clone, Copy, PartialEq)]
enum Token {
    /// One of the answers, with what it really does.
    Key(Meaning),
    Verb(Meaning),
}

impl Prompt {
    pub fn before(run: &Run, wait: &Wait) -> Prompt {
        let lines = Vec::from_iter(run.prompt_lines(wait).take(MAX_MENU_LINES).map(String::from));
        Prompt { words: words(lines.first().map_or("", String::as_str)), lines }
    }

    pub fn is_question(&self) -> bool {
        self.lines.first().is_some_and(|line| line.contains('?'))
    }

    /// Returns true if the prompt asks for something, in whatever words.
    pub fn asks(&self, answers: &Answers) -> bool {
        let is_open = self.lines.first().is_some_and(|line| line.trim_end().ends_with([':', '>']));
        is_open || self.is_question() || self.names(&answers.go) || self.keys().len() > 1
    }

    pub fn names(&self, answer: &str) -> bool {
        self.words.iter().any(|word| word.eq_ignore_ascii_case(answer))
    }

    /// Returns the last lines as one line.
    pub fn quote(&self) -> String {
        let lines = self.lines.iter().take(QUOTED_LINES).rev().map(|line| line.trim());
        format!("\"{}\"", shorten(&Vec::from_iter(lines).join(" ")))
    }

    /// Returns what may be the answers that the prompt offers: single characters, and then words.
    pub fn keys(&self) -> Vec<String> {
        let is_key = |word: &&String| word.len() == 1 && !["a", "i"].contains(&word.as_str());
        let menu = self.lines.iter().rev().filter_map(|line| menu_key(line));
        let words = ANSWER_WORDS.into_iter().filter(|word| self.names(word)).map(String::from);
        let mut keys: Vec<String> = Vec::new();
        for key in self.words.iter().filter(is_key).cloned().chain(menu).chain(words) {
            if !keys.contains(&key) && keys.len() < MAX_KEYS {
                keys.push(key);
            }
        }
        keys
    }

    /// Returns true if the prompt plainly gives the answers these effects, and false if it plainly
    /// gives them the opposite. A prompt with an unknown word is never plain, because one word can
    /// reverse it, as in "Stop rolling (y/n)?".
    pub fn agrees(&self, topic: Topic, answers: &Answers) -> Option<bool> {
        let words = self.question(topic)?;
        let key = |word: &str| {
            let go = word.eq_ignore_ascii_case(&answers.go).then_some(Meaning::Go);
            go.or(word.eq_ignore_ascii_case(&answers.stop).then_some(Meaning::Stop))
        };
        let mut tokens: Vec<Token> = Vec::new();
        for (at, word) in words.iter().enumerate() {
            let is_noun = at > 0 && DETERMINERS.contains(&words[at - 1].as_str());
            match (key(word), verb(topic, word)) {
                (Some(meaning), _) => tokens.push(Token::Key(meaning)),
                (None, Some(meaning)) => tokens.extend((!is_noun).then_some(Token::Verb(meaning))),
                _ if word.len() == 1 || FILLERS.split(' ').any(|filler| filler == word) => {}
                _ => return None,
            }
        }
        tokens.dedup();
        let by_yes = || {
            let yes = key("y").or(key("yes"))?;
            Some(meaning_of_yes(&words, &tokens)? == yes)
        };
        // This reads an answer that is the start of its verb, as in "roll or hold (r/h)".
        let by_initial = || {
            let go = answers.go.to_lowercase();
            let mut starting = words.iter().filter(|word| word.starts_with(&go) && go != "n");
            Some(starting.find_map(|word| verb(topic, word))? == Meaning::Go)
        };
        read_pairs(&tokens).or_else(by_initial).or_else(by_yes)
    }

    /// Returns the words from the last sentence that has a verb to the end of the prompt.
    fn question(&self, topic: Topic) -> Option<Vec<String>> {
        let mut text = String::new();
        let lines = self.lines.iter().take(MAX_QUESTION_LINES);
        lines.flat_map(|line| line.rsplit(['.', '!', '?'])).find_map(|sentence| {
            text = format!("{sentence} {text}");
            Some(words(&text)).filter(|words| words.iter().any(|word| verb(topic, word).is_some()))
        })
    }
}

/// Returns the lower-case words of a text, after any dice or scores in it.
fn words(text: &str) -> Vec<String> {
    // "(R)oll" names the answer r, and says that it rolls. "Let's" names no answer s.
    let mut text = text.to_lowercase().replace("'s ", "s ").replace("n't ", "nt ");
    for verb in ["roll", "hold", "bank"] {
        let (key, rest) = verb.split_at(1);
        for bracketed in [format!("({key}){rest}"), format!("[{key}]{rest}")] {
            text = text.replace(&bracketed, &format!(" {key} to {verb}"));
        }
    }
    // A number above 2 is a die or a score, and not the number of an option.
    let is_of_game = |word: &&str| word.parse().is_ok_and(|number: u32| number > 2);
    let words = text.rsplit(|ch: char| !ch.is_alphanumeric()).filter(|word| !word.is_empty());
    let mut words = Vec::from_iter(words.take_while(|word| !is_of_game(word)).map(String::from));
    words.reverse();
    words
}

/// Returns the letter or digit that starts a line of a menu.
fn menu_key(line: &str) -> Option<String> {
    let mut chars = line.trim_start_matches([' ', '\t', '(', '[', '|', '*']).chars();
    let key = chars.next()?.to_lowercase().collect();
    matches!(chars.next(), Some(' ' | ')' | ']' | '.' | ':' | '-')).then_some(key)
}

/// Reads keys that each stand beside their verb, as in "y to bank" and "to roll, enter r".
fn read_pairs(tokens: &[Token]) -> Option<bool> {
    let mut agreements = tokens.chunks(2).map(|pair| match pair {
        [Token::Key(key), Token::Verb(verb)] | [Token::Verb(verb), Token::Key(key)] => {
            Some(key == verb)
        }
        _ => None,
    });
    let first = agreements.next()?;
    first.filter(|_| agreements.all(|other| other == first))
}

/// Reads a question that offers only one thing, as in "Bank this roll (y/n)?".
fn meaning_of_yes(words: &[String], tokens: &[Token]) -> Option<Meaning> {
    // In "Do you want these points or roll again?", yes could mean either.
    let is_double =
        words.windows(2).any(|pair| pair[0] == "or" && !["n", "no"].contains(&&*pair[1]));
    let offered =
        [Meaning::Go, Meaning::Stop].map(|meaning| tokens.contains(&Token::Verb(meaning)));
    match offered {
        [true, false] if !is_double => Some(Meaning::Go),
        [false, true] if !is_double => Some(Meaning::Stop),
        _ => None,
    }
}

fn verb(topic: Topic, word: &str) -> Option<Meaning> {
    match (topic, word) {
        (Topic::Choice, "roll" | "reroll" | "again") => Some(Meaning::Go),
        (Topic::Choice, "bank" | "hold") => Some(Meaning::Stop),
        (Topic::Offer, "again" | "another" | "new" | "play" | "playing") => Some(Meaning::Go),
        (Topic::Offer, "rematch" | "replay" | "restart") => Some(Meaning::Go),
        (Topic::Offer, "quit" | "exit" | "stop" | "end" | "leave" | "done") => Some(Meaning::Stop),
        _ => None,
    }
}

//! The sound solutions, and their lines as tokens. Their comments never span lines.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Language {
    C,
    Cpp,
    Java,
    Python,
}

pub struct Solution {
    pub name: &'static str,
    pub language: Language,
    pub text: &'static str,
}

macro_rules! solutions {
    ($($language:ident: $($name:literal),*;)*) => {
        &[$($(Solution {
            name: $name,
            language: Language::$language,
            text: include_str!(concat!("../solutions/", $name)),
        }),*),*]
    };
}

pub const SOLUTIONS: &[Solution] = solutions! {
    C: "flat.c", "padded.c", "tables.c";
    Cpp: "contest.cpp", "maze_class.cpp", "twin_dfs.cpp";
    Java: "CandyCorn.java", "Main.java", "Poj3083.java";
    Python: "compass.py", "plain.py", "sets.py";
};

const NOT_CODE: [&str; 5] = ["#include", "import ", "from ", "using ", "\"\"\""];
const LONG_OPERATORS: [&str; 15] =
    ["<=", ">=", "==", "!=", "&&", "||", "++", "--", "+=", "-=", "*=", "<<", ">>", "::", "->"];

pub struct Line {
    pub solution: &'static Solution,
    pub index: usize,
    pub text: &'static str,
    /// The code, without the comment.
    pub tokens: Vec<&'static str>,
    starts: Vec<usize>,
}

impl Line {
    pub fn new(solution: &'static Solution, index: usize, text: &'static str) -> Self {
        let mut line = Self { solution, index, text, tokens: Vec::new(), starts: Vec::new() };
        let comments: &[&str] = if line.is_python() { &["#"] } else { &["//", "/*"] };
        let mut rest = text.trim_start();
        if NOT_CODE.iter().any(|start| rest.starts_with(start)) {
            return line;
        }
        while !rest.is_empty() && !comments.iter().any(|start| rest.starts_with(start)) {
            let (token, after) = rest.split_at(token_length(rest));
            line.starts.push(text.len() - rest.len());
            line.tokens.push(token);
            rest = after.trim_start();
        }
        line
    }

    pub fn is_python(&self) -> bool {
        self.solution.language == Language::Python
    }

    pub fn is_c_or_cpp(&self) -> bool {
        matches!(self.solution.language, Language::C | Language::Cpp)
    }

    pub fn indent(&self) -> &'static str {
        &self.text[..self.text.len() - self.text.trim_start().len()]
    }

    /// The token `offset` places from `at`, or nothing past either end.
    pub fn near(&self, at: usize, offset: isize) -> &'static str {
        at.checked_add_signed(offset).and_then(|at| self.tokens.get(at)).unwrap_or(&"")
    }

    /// Tells a comparison from a template's bracket, and a difference from a negative number.
    pub fn is_spaced(&self, at: usize) -> bool {
        self.text[..self.starts[at]].ends_with(' ') && self.text[self.end(at)..].starts_with(' ')
    }

    /// The text, with `new` for the tokens from `first` to `last`.
    pub fn rewrite(&self, first: usize, last: usize, new: &str) -> String {
        format!("{}{new}{}", &self.text[..self.starts[first]], &self.text[self.end(last)..])
    }

    /// The text, without the tokens from `first` to `last` and the blank before them.
    pub fn cut(&self, first: usize, last: usize) -> String {
        format!("{}{}", self.text[..self.starts[first]].trim_end(), &self.text[self.end(last)..])
    }

    pub fn exchange(&self, first: usize, last: usize) -> String {
        let between = &self.text[self.end(first)..self.starts[last]];
        self.rewrite(first, last, &format!("{}{between}{}", self.tokens[last], self.tokens[first]))
    }

    fn end(&self, at: usize) -> usize {
        self.starts[at] + self.tokens[at].len()
    }
}

pub fn is_word(token: &str) -> bool {
    token.starts_with(is_word_letter)
}

fn is_word_letter(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

fn token_length(text: &str) -> usize {
    let first = text.chars().next().unwrap();
    if is_word_letter(first) {
        text.find(|letter| !is_word_letter(letter)).unwrap_or(text.len())
    } else if first == '"' || first == '\'' {
        text[1..].find(first).expect("a closing quote") + 2
    } else if LONG_OPERATORS.iter().any(|operator| text.starts_with(operator)) {
        2
    } else {
        first.len_utf8()
    }
}

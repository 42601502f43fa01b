//! The sound solutions, and their lines as tokens. Their comments never span lines.

use std::ops::Range;

use cornmaze::internals::token_places;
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

pub struct Line {
    pub solution: &'static Solution,
    pub index: usize,
    pub text: &'static str,
    /// The tokens leave out any comment.
    pub tokens: Vec<&'static str>,
    /// Each token takes these bytes of `text`.
    places: Vec<Range<usize>>,
}

impl Line {
    pub fn new(solution: &'static Solution, index: usize, text: &'static str) -> Self {
        let is_code = !NOT_CODE.iter().any(|start| text.trim_start().starts_with(start));
        let places = if is_code { token_places(solution.name, text) } else { Vec::new() };
        let tokens = places.iter().map(|place| &text[place.clone()]).collect();
        Self { solution, index, text, tokens, places }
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

    /// Returns the token `offset` places from `at`, or nothing past either end.
    pub fn near(&self, at: usize, offset: isize) -> &'static str {
        at.checked_add_signed(offset).and_then(|at| self.tokens.get(at)).unwrap_or(&"")
    }

    /// Tells a comparison from a template's bracket, and a difference from a negative number.
    pub fn is_spaced(&self, at: usize) -> bool {
        self.text[..self.places[at].start].ends_with(' ')
            && self.text[self.places[at].end..].starts_with(' ')
    }

    /// Returns the text, with `new` for the tokens from `first` to `last`.
    pub fn rewrite(&self, first: usize, last: usize, new: &str) -> String {
        format!(
            "{}{new}{}",
            &self.text[..self.places[first].start],
            &self.text[self.places[last].end..]
        )
    }

    /// Returns the text, without the tokens from `first` to `last` and the blank before them.
    pub fn cut(&self, first: usize, last: usize) -> String {
        format!(
            "{}{}",
            self.text[..self.places[first].start].trim_end(),
            &self.text[self.places[last].end..]
        )
    }

    pub fn exchange(&self, first: usize, last: usize) -> String {
        let between = &self.text[self.places[first].end..self.places[last].start];
        self.rewrite(first, last, &format!("{}{between}{}", self.tokens[last], self.tokens[first]))
    }
}

pub fn is_word(token: &str) -> bool {
    token.starts_with(|letter: char| letter.is_alphanumeric() || letter == '_')
}

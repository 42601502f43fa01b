//! Tokens that know which bracket closes which. Every range here counts tokens.

use std::ops::Range;

use super::source::SourceLanguage;
use super::tokens::{SourceToken, TokenKind, tokens};

pub struct Code<'a> {
    pub source: &'a str,
    pub language: SourceLanguage,
    pub tokens: Vec<SourceToken<'a>>,
    partners: Vec<Option<usize>>,
    /// It says of each token whether that is part of a type's arguments, as all of `<int, int>` is.
    /// That is known only in an outline.
    is_in_type: Vec<bool>,
}

impl<'a> Code<'a> {
    pub fn new(source: &'a str, language: SourceLanguage) -> Self {
        let tokens = tokens(source, language);
        let (partners, is_in_type) = (vec![None; tokens.len()], vec![false; tokens.len()]);
        let mut code = Self { source, language, tokens, partners, is_in_type };
        let mut open = Vec::new();
        for at in 0..code.tokens.len() {
            match code.text(at) {
                "(" | "[" | "{" => open.push(at),
                ")" | "]" | "}" => open.pop().into_iter().for_each(|it| code.pair(it, at)),
                _ => {}
            }
        }
        code
    }

    fn pair(&mut self, opening: usize, closing: usize) {
        (self.partners[opening], self.partners[closing]) = (Some(closing), Some(opening));
    }

    /// Pairs the angle brackets that `range` starts and ends with. Only the parser can tell them
    /// from comparisons.
    pub(super) fn mark_type_arguments(&mut self, range: Range<usize>) {
        if range.len() > 1 && self.text(range.start) == "<" && !self.is_in_type[range.start] {
            self.pair(range.start, range.end - 1);
            self.is_in_type[range].fill(true);
        }
    }

    /// The text is empty beyond either end.
    pub fn text(&self, at: usize) -> &'a str {
        self.tokens.get(at).map_or("", |token| token.text)
    }

    pub fn text_before(&self, at: usize) -> &'a str {
        self.text(at.wrapping_sub(1))
    }

    pub fn is(&self, at: usize, kind: TokenKind) -> bool {
        self.tokens.get(at).is_some_and(|token| token.kind == kind)
    }

    pub fn is_member(&self, at: usize) -> bool {
        matches!(self.text_before(at), "." | "->")
    }

    /// `range` must not be empty.
    pub fn written(&self, range: Range<usize>) -> &'a str {
        &self.source[self.bytes(range)]
    }

    pub fn is_in_type(&self, at: usize) -> bool {
        self.is_in_type[at]
    }

    pub fn partner(&self, at: usize) -> Option<usize> {
        self.partners.get(at).copied().flatten()
    }

    /// Returns what is between the bracket that opens at `at` and its partner.
    pub fn inside(&self, at: usize) -> Option<Range<usize>> {
        self.partner(at).filter(|&end| end > at).map(|end| at + 1..end)
    }

    /// Returns the token after the one at `at`, or after all that it opens.
    pub fn after(&self, at: usize) -> usize {
        self.inside(at).map_or(at, |inside| inside.end) + 1
    }

    /// Returns the tokens of `range` that are in no bracket. An opening bracket stands for all that
    /// it holds.
    pub fn level(&self, range: Range<usize>) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(range.start), |&at| Some(self.after(at)))
            .take_while(move |&at| at < range.end)
    }

    pub fn find(&self, range: Range<usize>, texts: &[&str]) -> Option<usize> {
        self.level(range).find(|&at| texts.contains(&self.text(at)) && !self.is_in_type[at])
    }

    /// Returns the pieces of `range` between those `separators` that are in no bracket. Some may be empty.
    pub fn split(&self, mut range: Range<usize>, separators: &[&str]) -> Vec<Range<usize>> {
        let mut pieces = Vec::new();
        while let Some(at) = self.find(range.clone(), separators) {
            pieces.push(range.start..at);
            range.start = at + 1;
        }
        pieces.push(range);
        pieces
    }

    /// Returns the name that the subscripts or the call ending at `at` belong to: `a` in `a[i][j]`.
    pub fn head(&self, mut at: usize) -> Option<usize> {
        while let Some(opening) = self.partner(at).filter(|&partner| partner < at) {
            at = opening.checked_sub(1)?;
        }
        self.is(at, TokenKind::Word).then_some(at)
    }

    /// `range` must not be empty.
    pub fn bytes(&self, range: Range<usize>) -> Range<usize> {
        self.tokens[range.start].bytes.start..self.tokens[range.end - 1].bytes.end
    }

    /// Returns the end of the line that has the token `at`. Brackets and backslashes carry a line on.
    pub fn line_end(&self, at: usize) -> usize {
        let starts_a_line = |&next: &usize| {
            let gap = self.tokens[next - 1].bytes.end..self.tokens[next].bytes.start;
            self.source[gap].contains('\n') && self.text_before(next) != "\\"
        };
        self.level(at..self.tokens.len()).skip(1).find(starts_a_line).unwrap_or(self.tokens.len())
    }
}

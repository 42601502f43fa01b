//! Colouring source code.

use std::collections::HashSet;

use egui::Color32;

use crate::gui::widgets::theme::Colours;
use crate::syntax::{Code, SourceLanguage, TokenKind};

/// The common keywords of all the languages.
const KEYWORDS: &str = "and as auto bool boolean break case catch char class const continue def \
    default define do double elif else enum except false False final float fn for from global if \
    impl import in include inline int let long loop mut namespace new None not null or pass \
    private pub public return short sizeof static struct switch this throws true True try typedef \
    unsigned use using void while";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenColour {
    Plain,
    Keyword,
    Number,
    Quoted,
    /// The space between tokens counts as a comment too.
    Comment,
}

impl TokenColour {
    pub fn colour(self, colours: &Colours) -> Color32 {
        match self {
            Self::Plain => colours.text,
            Self::Keyword => colours.keyword,
            Self::Number => colours.accent,
            Self::Quoted => colours.good,
            Self::Comment => colours.weak,
        }
    }
}

/// Returns one colour for each byte of `text`.
pub fn inks(text: &str, language: SourceLanguage) -> Vec<TokenColour> {
    let keywords: HashSet<_> = KEYWORDS.split(' ').collect();
    let mut inks = vec![TokenColour::Comment; text.len()];
    for token in Code::new(text, language).tokens {
        inks[token.bytes].fill(match token.kind {
            TokenKind::Word if keywords.contains(token.text) => TokenColour::Keyword,
            TokenKind::Word | TokenKind::Symbol => TokenColour::Plain,
            TokenKind::Number => TokenColour::Number,
            TokenKind::Quoted | TokenKind::Header => TokenColour::Quoted,
        });
    }
    inks
}

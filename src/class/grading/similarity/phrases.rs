//! What is left of a program without its names, comments and layout.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash as _, Hasher as _};
use std::path::Path;

use crate::syntax::{Code, SourceFile, SourceLanguage, TokenKind};

/// A phrase has this many tokens, which is about one statement.
pub const PHRASE_LENGTH: usize = 12;
/// That is twenty times a usual solution. The rest is not compared.
const MOST_TOKENS: usize = 20_000;

const KEYWORDS: [&str; 23] = [
    "if", "else", "elif", "for", "while", "do", "loop", "switch", "match", "case", "break",
    "continue", "return", "struct", "class", "def", "fn", "let", "new", "in", "not", "and", "or",
];
/// One can be put for another without thought.
const TYPES: [&str; 8] = ["int", "long", "short", "char", "bool", "boolean", "void", "auto"];
/// These can come or go without thought.
const OPTIONAL: [&str; 14] = [
    "{", "}", ";", "std", "::", "const", "static", "inline", "final", "public", "private",
    "unsigned", "register", "pub",
];
/// A line that starts with one of these is the same in every program.
const PREAMBLE: [&str; 6] = ["#", "using", "import", "from", "package", "use"];

#[derive(Clone, Copy, Hash)]
enum PhrasePart<'a> {
    Fixed(&'a str),
    /// It holds how many tokens ago it was last used, which renaming does not change.
    Name(Option<usize>),
}

pub struct Phrases {
    /// C counts as C++.
    pub language: SourceLanguage,
    /// A hash of the phrase that starts at each token.
    pub hashes: Vec<u64>,
    /// For each token, the index of its file and its line.
    pub places: Vec<(usize, usize)>,
}

impl Phrases {
    /// It is `None` if there is no source. The main file is first.
    pub fn of(sources: &[SourceFile]) -> Option<Self> {
        let main = sources.first()?;
        let named = SourceLanguage::of_path(Path::new(&main.name));
        let language = match named.or_else(|| Some(Code::recognise(&main.text)?.language))? {
            SourceLanguage::C => SourceLanguage::Cpp,
            other => other,
        };
        let (mut parts, mut places, mut last_uses) = (Vec::new(), Vec::new(), HashMap::new());
        for (file, source) in sources.iter().enumerate() {
            let tokens = Code::new(&source.text, language).tokens;
            let lines = tokens.chunk_by(|a, b| a.line == b.line);
            let body = lines.filter(|line| {
                // A whole program may have been joined into that one line.
                !PREAMBLE.contains(&line[0].text) || line.len() > PHRASE_LENGTH
            });
            let kept = body.flatten().filter(|token| !OPTIONAL.contains(&token.text));
            for token in kept.take(MOST_TOKENS - parts.len()) {
                let at = parts.len();
                parts.push(match token.kind {
                    TokenKind::Word if TYPES.contains(&token.text) => PhrasePart::Fixed("int"),
                    TokenKind::Word if !KEYWORDS.contains(&token.text) => {
                        PhrasePart::Name(last_uses.insert(token.text, at).map(|last| at - last))
                    }
                    // An array of 45 does as well as one of 50.
                    TokenKind::Number if token.text.len() > 1 => PhrasePart::Fixed("10"),
                    TokenKind::Quoted => PhrasePart::Fixed(token.content()),
                    _ => PhrasePart::Fixed(token.text),
                });
                places.push((file, token.line));
            }
        }
        Some(Self { language, hashes: parts.windows(PHRASE_LENGTH).map(hash).collect(), places })
    }
}

fn hash(phrase: &[PhrasePart]) -> u64 {
    let mut hasher = DefaultHasher::new();
    for (offset, part) in phrase.iter().enumerate() {
        match *part {
            // What came before the phrase must not matter, or moving a function would hide it.
            PhrasePart::Name(Some(distance)) if distance > offset => {
                PhrasePart::Name(None).hash(&mut hasher)
            }
            part => part.hash(&mut hasher),
        }
    }
    hasher.finish()
}

//! What the tokens of one source file say about it.

use std::collections::HashSet;

use super::code::Code;
use super::source::SourceLanguage;
use super::tokens::{SourceToken, TokenKind};

/// Each of these runs of tokens is a sign that a program reads standard input.
const READING: [&str; 15] = [
    "scanf (",
    "scanf_s (",
    "cin",
    "getchar (",
    "gets (",
    "gets_s (",
    "stdin",
    "STDIN_FILENO",
    "input (",
    "raw_input (",
    "fileinput",
    "open ( 0",
    "read ( 0",
    "System . in",
    "readln (",
];

/// These functions and types take the name of a file.
const OPENING: [&str; 12] = [
    "open",
    "fopen",
    "freopen",
    "freopen_s",
    "fstream",
    "ifstream",
    "ofstream",
    "File",
    "FileReader",
    "FileWriter",
    "FileInputStream",
    "FileOutputStream",
];

const DATA_ENDINGS: [&str; 4] = [".txt", ".in", ".out", ".dat"];

/// A declaration of a function named `main`.
pub struct Main<'a> {
    pub name: &'a SourceToken<'a>,
    pub is_void: bool,
    pub has_parameters: bool,
    /// It is true if the function is outside any braces.
    pub is_outermost: bool,
}

impl<'a> Code<'a> {
    /// Guesses the language of source that was saved under a name such as `answer.txt`.
    pub fn recognise(text: &'a str) -> Option<Self> {
        use SourceLanguage::{Cpp, Java, Python, Rust};

        [Cpp, Java, Rust, Python].into_iter().map(|language| Self::new(text, language)).find(
            |code| match code.language {
                Java => code.has("void main (") && (code.has("System .") || code.has("IO .")),
                Rust => code.has("fn main ("),
                Python => (code.has("print (") || code.has("stdout")) && code.reads_input(),
                _ => code.headers().next().is_some() && code.has_main(),
            },
        )
    }

    /// Returns whether the tokens in `run`, which has spaces between them, stand in a row.
    pub fn has(&self, run: &str) -> bool {
        let run: Vec<_> = run.split(' ').collect();
        let is_run =
            |row: &[SourceToken]| row.iter().zip(&run).all(|(token, text)| token.text == *text);
        self.tokens.windows(run.len()).any(is_run)
    }

    pub fn reads_input(&self) -> bool {
        READING.iter().any(|run| self.has(run))
    }

    pub fn has_main(&self) -> bool {
        match self.language {
            SourceLanguage::Python => self.reads_input() || self.has("__name__ =="),
            _ => self.has("main (") || self.has("_tmain ("),
        }
    }

    pub fn mains(&self) -> Vec<Main<'_>> {
        let outermost: Vec<_> = self.level(0..self.tokens.len()).collect();
        let is_main = |&at: &usize| (self.text(at), self.text(at + 1)) == ("main", "(");
        let main = |at: usize| Main {
            name: &self.tokens[at],
            is_void: self.text_before(at) == "void",
            has_parameters: ![")", "void"].contains(&self.text(at + 2)),
            is_outermost: outermost.binary_search(&at).is_ok(),
        };
        (0..self.tokens.len()).filter(is_main).map(main).collect()
    }

    /// Returns the class that a Java file must be named after.
    pub fn public_class(&self) -> Option<&'a str> {
        let public = self.find(0..self.tokens.len(), &["public"])?;
        let kind =
            self.find(public..self.tokens.len(), &["class", "interface", "enum", "record"])?;
        self.is(kind + 1, TokenKind::Word).then(|| self.text(kind + 1))
    }

    pub fn headers(&self) -> impl Iterator<Item = &SourceToken<'a>> {
        self.tokens.iter().filter(|token| token.kind == TokenKind::Header)
    }

    /// Returns the system headers that are included before anything else is said.
    pub fn opening_headers(&self) -> Vec<&'a str> {
        let is_include = |line: &&[SourceToken]| {
            line[2].kind == TokenKind::Header && line[2].text.starts_with('<')
        };
        self.tokens.chunks_exact(3).take_while(is_include).map(|line| line[2].content()).collect()
    }

    /// Returns the source files that it may be asking for, as paths from its own folder.
    pub fn files_named(&self) -> Vec<String> {
        let lines = self.tokens.chunk_by(|a, b| a.line == b.line);
        let words = self.tokens.iter().filter(|token| token.kind == TokenKind::Word);
        let mut names: Vec<String> = match self.language {
            SourceLanguage::C | SourceLanguage::Cpp => self
                .headers()
                .filter(|header| header.text.starts_with('"'))
                .map(|header| header.content().into())
                .collect(),
            SourceLanguage::Python => lines.flat_map(modules_imported).collect(),
            SourceLanguage::Java => words
                .filter(|word| word.text.starts_with(char::is_uppercase))
                .map(|class| format!("{}.java", class.text))
                .collect(),
            SourceLanguage::Rust => (self.tokens.windows(2))
                .filter(|pair| pair[0].text == "mod")
                .map(|pair| format!("{}.rs", pair[1].text))
                .collect(),
        };
        names.sort();
        names.dedup();
        names
    }

    /// Returns the calls that open a file by name, each with that name.
    pub fn openings(&self) -> Vec<(&SourceToken<'a>, &'a str)> {
        let opening = |index: usize| {
            // A variable's name and a bracket may come between.
            let mut next = self.tokens[index..].iter().take(4);
            let name = next.find(|token| token.kind == TokenKind::Quoted)?.content();
            name.contains('.').then_some((&self.tokens[index], name))
        };
        let calls = (0..self.tokens.len()).filter(|&at| OPENING.contains(&self.tokens[at].text));
        calls.filter_map(opening).collect()
    }

    /// Returns the names of the files that it opens. A name may be kept in a variable first.
    pub fn files_opened(&self) -> Vec<&'a str> {
        let quoted = self.tokens.iter().filter(|token| token.kind == TokenKind::Quoted);
        let is_data = |name: &&str| {
            !name.contains(' ') && DATA_ENDINGS.iter().any(|ending| name.ends_with(ending))
        };
        let opened = self.openings().into_iter().map(|(_, name)| name);
        let mut names: Vec<_> =
            opened.chain(quoted.map(SourceToken::content).filter(is_data)).collect();
        let mut seen = HashSet::new();
        names.retain(|name| seen.insert(*name));
        names
    }
}

/// `from a.b import c` may mean `a/b.py` or `c.py`.
fn modules_imported(line: &[SourceToken]) -> Vec<String> {
    if !line.iter().any(|token| token.text == "import") {
        return Vec::new();
    }
    let module = |dotted: &[SourceToken]| {
        let parts = dotted.iter().filter(|token| token.kind == TokenKind::Word);
        parts.map(|part| part.text).collect::<Vec<_>>().join("/") + ".py"
    };
    let keywords = ["from", "import", "as", ",", ";"];
    line.split(|token| keywords.contains(&token.text)).map(module).collect()
}

#[test]
fn prose_and_comments_are_not_taken_for_code() {
    let language = |text| Code::recognise(text).map(|code| code.language);
    assert_eq!(language("Use print(a) for each maze, or #include a header."), None);
    assert_eq!(language("n = input()\nprint(n) # #include"), Some(SourceLanguage::Python));
    let code = Code::new("/* main() cin */ int medicine; // fopen(\"a.in\")", SourceLanguage::C);
    assert!(!code.has_main() && !code.reads_input() && code.files_opened().is_empty());
    let code = Code::new("ifstream in(\"a.in\");", SourceLanguage::Cpp);
    assert_eq!(code.files_opened(), ["a.in"]);
}

//! A source file, its language, and where in it a tool's message points.

use std::path::Path;

use crate::disk::file;
use crate::disk::folder::SOURCE_ENDINGS;
use crate::text::is_among;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SourceLanguage {
    C,
    Cpp,
    Java,
    Python,
    Rust,
}

impl SourceLanguage {
    pub const ALL: [Self; 5] = [Self::C, Self::Cpp, Self::Java, Self::Python, Self::Rust];

    pub fn of_path(path: &Path) -> Option<Self> {
        let ending = file::extension(path);
        let place = SOURCE_ENDINGS.iter().position(|endings| is_among(endings, &ending))?;
        Some(Self::ALL[place])
    }

    pub fn is_native(self) -> bool {
        matches!(self, Self::C | Self::Cpp)
    }

    /// Returns whether it is compiled to the machine's own code.
    pub fn is_compiled(self) -> bool {
        self.is_native() || self == Self::Rust
    }
}

/// One file of a program, as it was when it was read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SourceFile {
    /// This is the student's own name for the file, without its folder.
    pub name: String,
    pub text: String,
}

/// A place in the student's source, as a compiler, a trace or a sanitizer names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mention<'a> {
    /// This is an index into the program's sources.
    pub file: usize,
    /// Lines and columns are counted from 1.
    pub line: usize,
    pub column: Option<usize>,
    /// This is what the tool says after the place.
    pub rest: &'a str,
}

impl<'a> Mention<'a> {
    /// Finds `name:12`, `name:12:5` or `"name", line 12` in one line of a tool's output.
    pub fn find(words: &'a str, sources: &[SourceFile]) -> Option<Self> {
        sources.iter().enumerate().find_map(|(file, source)| {
            words.match_indices(&source.name).find_map(|(at, name)| {
                let is_whole_name =
                    at == 0 || words[..at].ends_with([' ', '/', '\\', '(', '"', '\'']);
                let after = &words[at + name.len()..];
                let (line, rest) = number(after, ":").or(number(after, "\", line "))?;
                let (column, rest) =
                    number(rest, ":").map_or((None, rest), |(n, rest)| (Some(n), rest));
                let rest = rest.trim_start_matches([':', ' ']);
                is_whole_name.then_some(Self { file, line, column, rest })
            })
        })
    }

    /// Returns the byte of the file that is meant, unless the file has no such line.
    pub fn offset(&self, sources: &[SourceFile]) -> Option<usize> {
        let text = &sources[self.file].text;
        let mut lines = text.split_inclusive('\n');
        let start: usize = lines.by_ref().take(self.line.checked_sub(1)?).map(str::len).sum();
        let line = lines.next()?.trim_end();
        Some(start + line.floor_char_boundary(self.column.unwrap_or(1).saturating_sub(1)))
    }
}

fn number<'a>(text: &'a str, after: &str) -> Option<(usize, &'a str)> {
    let text = text.strip_prefix(after)?;
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    Some((text[..text.len() - rest.len()].parse().ok()?, rest))
}

#[test]
fn each_tool_s_way_of_naming_a_place_is_read() {
    let sources = [SourceFile { name: "hw 3.c".into(), text: "a\n迷宫 b\n".into() }];
    let place = |words| Mention::find(words, &sources).and_then(|it| it.offset(&sources));
    assert_eq!(place("hw 3.c:2:8: warning: x"), Some(9));
    assert_eq!(place("  File \"hw 3.c\", line 2, in main"), Some(2));
    assert_eq!(place("\tat A.b(hw 3.c:1)"), Some(0));
    assert_eq!([place("old_hw 3.c:1"), place("hw 3.c:9"), place("hw 3.c: In function")], [None; 3]);
}

//! The judge's rows as strings in source code, which is how students keep their own tests.

use super::adopt_doors;
use super::dialect::{Line, assemble};
use crate::format::source::{Note, ReadAs};
use crate::format::{Cause, Entry, Refusal, Source};
use crate::maze::{MAX_SIDE, Maze, Square};

/// Just enough of C, Java, Python and their like to find lists of strings.
struct Code<'a> {
    rest: &'a str,
    line: usize,
}

impl<'a> Code<'a> {
    fn skip(&mut self, bytes: usize) {
        self.line += self.rest[..bytes].matches('\n').count();
        self.rest = &self.rest[bytes..];
    }

    /// The next string, if only commas, plus signs and comments come before it.
    /// Otherwise it passes one character of whatever else does.
    fn next_in_list(&mut self) -> Option<Line<'a>> {
        loop {
            let rest = self.rest;
            let up_to = |end: &str| rest.find(end).map_or(rest.len(), |at| at + end.len());
            match rest.chars().next()? {
                first if first == '#' || rest.starts_with("//") => self.skip(up_to("\n")),
                _ if rest.starts_with("/*") => self.skip(up_to("*/")),
                first if first.is_whitespace() || ",+".contains(first) => {
                    self.skip(first.len_utf8())
                }
                first => {
                    self.skip(first.len_utf8());
                    let quote = Some(first).filter(|first| ['"', '\''].contains(first))?;
                    let end = self
                        .rest
                        .find([quote, '\n'])
                        .filter(|&end| self.rest[end..].starts_with(quote))?;
                    let text = self.rest[..end].trim_end_matches("\\n");
                    self.skip(end + 1);
                    return Some((self.line, text));
                }
            }
        }
    }
}

/// Squares, or so nearly that the rest must be typing errors.
fn is_row(&(_, text): &Line) -> bool {
    let known = text.bytes().filter(|&byte| byte == b' ' || Square::is_symbol(byte)).count();
    text.len() >= 3 && text.contains(['#', '.']) && 2 * known > text.len()
}

fn squares((number, text): Line) -> Result<(usize, Vec<Square>), Refusal> {
    let square = |found: char| match u8::try_from(found) {
        Ok(byte) if byte == b' ' || Square::is_symbol(byte) => Ok(Square::from_symbol(byte)),
        _ => Err(Refusal::at(number, Cause::UnknownSquare { found })),
    };
    text.chars().map(square).collect::<Result<_, _>>().map(|squares| (number, squares))
}

/// Each list of three or more rows is a maze. `None` if there is no such list.
pub fn read_quoted(text: &str, found: &mut dyn FnMut(Entry)) -> Result<Option<Source>, Refusal> {
    let (mut code, mut note) = (Code { rest: text, line: 1 }, None);
    while !code.rest.is_empty() {
        // A call may pass other strings before and after the rows.
        let strings = std::iter::from_fn(|| code.next_in_list()).skip_while(|line| !is_row(line));
        let mut rows: Vec<_> = strings.take(MAX_SIDE + 2).collect();
        while rows.pop_if(|line| !is_row(line)).is_some() {}
        if rows.len() >= 3 && rows.iter().any(|(_, row)| row.contains('#')) {
            let mut maze: Maze =
                assemble(rows.into_iter().map(squares).collect::<Result<_, _>>()?)?;
            let doors = adopt_doors(&mut maze);
            note.get_or_insert(Note::new(ReadAs::QuotedRows, doors));
            found(maze.into());
        }
    }
    Ok(note.map(Source::foreign))
}

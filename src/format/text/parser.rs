use std::cmp::Ordering;

use super::lexer::{Lexeme, LexemeKind, Lexer, MOST_NUMBERS, is_heading, is_square};
use super::rows::{self, StatedSize};
use crate::format::{Cause, Refusal};
use crate::language::{excerpt, message};
use crate::maze::{MAX_SIDE, Maze};
use crate::text::{Quirk, Quirks};

/// More prose than this above the mazes is an article, not a title.
const LONGEST_TITLE: usize = 2000;

/// The text around the mazes.
#[derive(Default)]
pub struct Surroundings {
    pub title: String,
    /// The first line that is neither title nor maze.
    pub first_ignored: Option<(usize, String)>,
}

/// A count line, and how many mazes have followed it.
struct Promise {
    count: usize,
    line: usize,
    kept: usize,
}

struct Parser<'a, 'q, 'f> {
    lexer: Lexer<'a, 'q>,
    found: &'f mut dyn FnMut(Maze, bool),
    mazes: usize,
    promise: Option<Promise>,
    /// Numbers since the last maze, with their lines.
    numbers: Vec<(usize, usize)>,
    /// Whether prose came between the last maze and `numbers`.
    after_prose: bool,
    /// How many of `numbers` came before the last line of prose.
    numbers_above_prose: usize,
    saw_answers: bool,
    around: Surroundings,
}

/// Gives `found` each maze, and whether the text stated its size.
pub fn read(
    text: &str,
    quirks: &mut Quirks,
    found: &mut dyn FnMut(Maze, bool),
) -> Result<Surroundings, Refusal> {
    let mut parser = Parser {
        lexer: Lexer::new(text, quirks),
        found,
        mazes: 0,
        promise: None,
        numbers: Vec::new(),
        after_prose: false,
        numbers_above_prose: 0,
        saw_answers: false,
        around: Surroundings::default(),
    };
    while let Some(item) = parser.lexer.take() {
        match &item.kind {
            LexemeKind::Numbers(numbers) => parser.take_numbers(&item, numbers)?,
            LexemeKind::Row => parser.take_grid(item)?,
            LexemeKind::Prose => parser.take_prose(&item)?,
        }
    }
    parser.finish()
}

impl<'a> Parser<'a, '_, '_> {
    fn take_numbers(&mut self, item: &Lexeme, numbers: &[usize]) -> Result<(), Refusal> {
        if let &[width, height] = numbers
            && let Some(maze) = self.lexer.take_clean_rows(width, height)
        {
            self.numbers.extend([(width, item.line), (height, item.line)]);
            self.header()?;
            self.accept(maze, true);
        } else if numbers.len() > 2
            && self.lexer.peek().is_none_or(|next| next.kind != LexemeKind::Row)
        {
            self.saw_answers = true;
            self.ignore(item.line, &item.text);
        } else if self.numbers.len() > MOST_NUMBERS {
            self.ignore(item.line, &item.text);
        } else {
            if numbers.len() == 1 && self.numbers.last().is_some() {
                self.lexer.quirks.add(Quirk::UnusualNumbers);
            }
            self.numbers.extend(numbers.iter().map(|&number| (number, item.line)));
        }
        Ok(())
    }

    fn take_prose(&mut self, item: &Lexeme) -> Result<(), Refusal> {
        if self.lexer.peek().is_some_and(|next| next.gap == 0 && is_spoilt_row(item, next)) {
            rows::check_squares(item, self.mazes + 1)?;
        }
        self.after_prose |= self.numbers.is_empty();
        self.numbers_above_prose = self.numbers.len();
        let text = item.text.trim();
        let is_fence = text.starts_with("```") || text.starts_with("~~~");
        let title = &mut self.around.title;
        if self.mazes > 0 || is_fence || title.len() + text.len() > LONGEST_TITLE {
            self.ignore(item.line, text);
        } else {
            self.lexer.quirks.add(Quirk::Title);
            title.extend([if title.is_empty() { "" } else { "\n" }, text]);
        }
        Ok(())
    }

    fn ignore(&mut self, line: usize, text: &str) {
        self.lexer.quirks.add(Quirk::OtherText);
        self.around.first_ignored.get_or_insert_with(|| (line, excerpt(text, 30)));
    }

    fn take_grid(&mut self, first: Lexeme<'a>) -> Result<(), Refusal> {
        let size = self.header()?;
        let block = self.gather_rows(first, size)?;
        let number = self.mazes + 1;
        let last = &block[block.len() - 1];
        let is_complete = size.is_some_and(|size| block.len() >= size.height);
        if let Some(next) = self.lexer.peek().filter(|_| !is_complete)
            && (next.gap <= last.gap || size.is_some())
            && is_spoilt_row(next, last)
        {
            rows::check_squares(next, number)?;
        }
        if let (None, [lone]) = (size, &block[..]) {
            // A lone row is a rule or an ellipsis, unless it has what only a maze has.
            if lone.text.contains('#') && lone.text.contains(['S', 'E', 's', 'e']) {
                return Err(Refusal::at(lone.line, message!("read-one-line")));
            }
            self.ignore(lone.line, &lone.text);
            return Ok(());
        }
        if size.is_none() {
            self.lexer.quirks.add(Quirk::NoSizes);
        }
        let maze = rows::to_maze(&block, size, number, self.lexer.quirks)?;
        self.accept(maze, size.is_some());
        Ok(())
    }

    /// The rows of one maze. A wider gap than the one between its first two rows ends it.
    fn gather_rows(
        &mut self,
        first: Lexeme<'a>,
        size: Option<StatedSize>,
    ) -> Result<Vec<Lexeme<'a>>, Refusal> {
        let mut block = vec![first];
        loop {
            let is_short = size.is_some_and(|size| block.len() < size.height);
            let usual_gap = block.get(1).map_or(usize::MAX, |second| second.gap);
            let belongs =
                |next: &Lexeme| next.kind == LexemeKind::Row && (is_short || next.gap <= usual_gap);
            let Some(row) = self.lexer.take_if(belongs) else { return Ok(block) };
            if size.is_none() && block.len() == 2 && row.gap < usual_gap {
                let rule = block.remove(0);
                self.ignore(rule.line, &rule.text);
            }
            if block.len() == MAX_SIDE {
                let cause = message!("read-too-many-rows", maze = self.mazes + 1, limit = MAX_SIDE);
                return Err(Refusal::at(row.line, cause));
            }
            block.push(row);
        }
    }

    /// Makes a count and a size of the numbers before a grid.
    fn header(&mut self) -> Result<Option<StatedSize>, Refusal> {
        // With a count and a size of its own, the grid needs no numbers from the text above.
        let above = std::mem::take(&mut self.numbers_above_prose);
        if above > 0 && self.numbers.len() == above + 3 {
            let (first, line) = self.numbers[0];
            self.ignore(line, &first.to_string());
            self.numbers.drain(..above);
        }
        let (count, size) = match self.numbers[..] {
            [] => (None, None),
            [count] => (Some(count), None),
            [(width, line), (height, _)] => (None, Some(StatedSize { width, height, line })),
            [count, (width, line), (height, _)] => {
                (Some(count), Some(StatedSize { width, height, line }))
            }
            [(_, line), ..] => {
                let cause = message!("read-too-many-numbers", maze = self.mazes + 1);
                return Err(Refusal::at(line, cause));
            }
        };
        self.numbers.clear();
        if let Some((count, line)) = count {
            self.check_promise()?;
            if self.mazes > 0 {
                self.lexer.quirks.add(Quirk::JoinedFiles);
            }
            self.promise = Some(Promise { count, line, kept: 0 });
        }
        if let Some(StatedSize { width, height, line }) = size {
            Maze::check_size(width, height).map_err(|error| Refusal::at(line, error))?;
        }
        Ok(size)
    }

    fn accept(&mut self, maze: Maze, is_sized: bool) {
        match &mut self.promise {
            Some(promise) => promise.kept += 1,
            None => self.lexer.quirks.add(Quirk::NoCountLine),
        }
        self.mazes += 1;
        self.after_prose = false;
        (self.found)(maze, is_sized);
    }

    fn check_promise(&self) -> Result<(), Refusal> {
        match self.promise {
            Some(Promise { count, line, kept }) => check_count(line, count, kept),
            None => Ok(()),
        }
    }

    fn finish(mut self) -> Result<Surroundings, Refusal> {
        if let Some(&(_, line)) = self.numbers.last() {
            let is_terminator = self.numbers.iter().all(|&(number, _)| number == 0);
            if !is_terminator && (self.mazes == 0 || !self.after_prose) {
                self.header()?;
                self.check_promise()?;
                return Err(Refusal::at(line, message!("read-size-without-rows")));
            }
            self.ignore(line, &self.numbers[0].0.to_string());
        }
        self.check_promise()?;
        match self.around.first_ignored {
            _ if self.mazes > 0 => Ok(self.around),
            Some((line, _)) if self.saw_answers => Err(Refusal::at(line, message!("read-answers"))),
            _ => Err(Refusal::new(Cause::NoMaze)),
        }
    }
}

/// Says whether a line that reads as prose is really a row like `row`, with wrong characters in it.
fn is_spoilt_row(prose: &Lexeme, row: &Lexeme) -> bool {
    let text = prose.text.trim();
    prose.kind == LexemeKind::Prose
        && row.kind == LexemeKind::Row
        && (text.starts_with(is_square) || text.ends_with('#'))
        && text.contains('#')
        && !is_heading(text)
        && text.chars().count() == row.text.trim().chars().count()
}

/// Refuses a file whose count, on `line`, is not the number of mazes that were found.
pub fn check_count(line: usize, promised: usize, found: usize) -> Result<(), Refusal> {
    match found.cmp(&promised) {
        Ordering::Less => Err(Refusal::at(line, message!("read-fewer-mazes", promised, found))),
        Ordering::Greater => Err(Refusal::at(line, message!("read-more-mazes", promised, found))),
        Ordering::Equal => Ok(()),
    }
}

use super::lexer::{Lexeme, is_square};
use crate::format::{Cause, Refusal};
use crate::language::message;
use crate::maze::{MAX_SIDE, Maze, Square};
use crate::text::{Quirk, Quirks};

/// The size that a file states for a maze.
#[derive(Clone, Copy, Debug)]
pub struct StatedSize {
    pub width: usize,
    pub height: usize,
    pub line: usize,
}

/// One way of taking a block's spaces. It gives `None` where it does not apply.
type SpaceReading = fn(&[Lexeme], Option<StatedSize>) -> Option<Vec<String>>;

const SPACE_READINGS: [(SpaceReading, Quirk); 4] = [
    (spaces_ignored, Quirk::SpacedSquares),
    (spaces_as_gaps_and_floor, Quirk::SpacedSquaresAndBlankFloor),
    (spaces_as_floor, Quirk::BlankFloor),
    (spaces_as_line_breaks, Quirk::LostLineBreaks),
];

/// The maze in `block`, which is not empty. `number` counts from 1.
pub fn to_maze(
    block: &[Lexeme],
    size: Option<StatedSize>,
    number: usize,
    quirks: &mut Quirks,
) -> Result<Maze, Refusal> {
    // Spaces at most double a row, and a lost line break adds one.
    let most = size.map_or(MAX_SIDE, |size| (size.width * size.height).max(MAX_SIDE));
    for item in block {
        if item.text.trim().len() > 2 * most {
            let cause = message!("read-too-many-columns", limit = MAX_SIDE);
            return Err(Refusal::at(item.line, cause));
        }
        check_squares(item, number)?;
    }
    check_filling(block[0].line, block.iter().map(|item| item.text.len()))?;
    for (spacing, quirk) in SPACE_READINGS {
        let Some(rows) = spacing(block, size) else { continue };
        let (width, height) = size.map_or((rows[0].len(), rows.len()), |s| (s.width, s.height));
        if rows.len() != height || rows.iter().any(|row| row.len() != width) {
            continue;
        }
        Maze::check_size(width, height).map_err(|error| Refusal::at(block[0].line, error))?;
        if block.iter().zip(&rows).any(|(item, row)| item.text.trim() != row || row.contains(' ')) {
            quirks.add(quirk);
        }
        if rows.iter().any(|row| row.contains(['s', 'e'])) {
            quirks.add(Quirk::LowerCase);
        }
        let bytes = rows.iter().flat_map(|row| row.bytes());
        let squares = bytes.map(|byte| Square::from_symbol(byte.to_ascii_uppercase()));
        return Ok(Maze::from_squares(width, squares.collect()));
    }
    Err(explain_mismatch(block, size, number))
}

/// Short rows are filled up with floor, so a few kilobytes could stand for gigabytes of squares.
/// This refuses rows that would be nearly all filling. They start on `line`.
pub fn check_filling(line: usize, lengths: impl Iterator<Item = usize>) -> Result<(), Refusal> {
    const MOST_SQUARES_A_BYTE: usize = 64;
    let (mut rows, mut bytes, mut longest) = (0_usize, 0, 0);
    for length in lengths {
        (rows, bytes, longest) = (rows + 1, bytes + length, longest.max(length));
    }
    if rows.saturating_mul(longest) / MOST_SQUARES_A_BYTE > bytes {
        return Err(Refusal::at(line, message!("read-rows-uneven", longest)));
    }
    Ok(())
}

pub fn check_squares(item: &Lexeme, number: usize) -> Result<(), Refusal> {
    let is_unknown = |&(_, c): &(usize, char)| !is_square(c) && c != ' ' && c != '\t';
    match (1..).zip(item.text.chars()).find(is_unknown) {
        Some((column, found)) => {
            let cause = Cause::UnknownSquareInMaze { found, maze: number };
            Err(Refusal::at(item.line, cause).in_column(column))
        }
        None => Ok(()),
    }
}

fn spaces_ignored(block: &[Lexeme], size: Option<StatedSize>) -> Option<Vec<String>> {
    let rows: Vec<String> =
        block.iter().map(|item| item.text.split_whitespace().collect()).collect();
    // With no size to confirm it, spaces are gaps only if they part every square from the next.
    let is_even = |(item, row): (&Lexeme, &String)| {
        [1, row.len()].contains(&item.text.split_whitespace().count())
    };
    let same_length = block.iter().all(|item| item.text.trim().len() == block[0].text.trim().len());
    (size.is_some() || ((has_dots(block) || same_length) && block.iter().zip(&rows).all(is_even)))
        .then_some(rows)
}

fn has_dots(block: &[Lexeme]) -> bool {
    block.iter().any(|item| item.text.contains('.'))
}

/// The rows without the indentation that they share.
fn dedented<'a>(block: &'a [Lexeme]) -> impl Iterator<Item = &'a str> {
    let indent = block.iter().map(|item| item.text.len() - item.text.trim_start().len()).min();
    block.iter().map(move |item| &item.text[indent.unwrap_or(0)..])
}

fn spaces_as_floor(block: &[Lexeme], size: Option<StatedSize>) -> Option<Vec<String>> {
    let longest = dedented(block).map(|row| row.trim_end().len()).max();
    let width = size.map(|size| size.width).or(longest)?;
    // Where dots are the floor, a trailing blank must not pass for a missing square.
    let has_dots = has_dots(block);
    let rows = dedented(block).map(|row| {
        let row = if has_dots {
            row.trim_end()
        } else {
            &row[..row.len().min(width).max(row.trim_end().len())]
        };
        let is_shifted = has_dots && row.starts_with(' ');
        (!row.contains('\t') && !is_shifted).then(|| row.to_owned())
    });
    rows.collect()
}

fn spaces_as_gaps_and_floor(block: &[Lexeme], size: Option<StatedSize>) -> Option<Vec<String>> {
    // A gap in the right border is blank, and so looks like nothing.
    let may_end_in_floor = size.is_none() && !has_dots(block);
    let longest = dedented(block).map(|row| row.trim_end().len()).max()?;
    let width = if may_end_in_floor { longest.div_ceil(2) } else { 0 };
    let rows = dedented(block).map(str::trim_end).map(|row| {
        let is_spaced =
            (row.len() > 1 || width > 1) && row.bytes().skip(1).step_by(2).all(|byte| byte == b' ');
        is_spaced.then(|| format!("{:width$}", row.chars().step_by(2).collect::<String>()))
    });
    rows.collect()
}

fn spaces_as_line_breaks(block: &[Lexeme], size: Option<StatedSize>) -> Option<Vec<String>> {
    let StatedSize { width, height, .. } = size.filter(|size| block.len() < size.height)?;
    let words = block.iter().flat_map(|item| item.text.split_whitespace());
    let (joined, stride): (String, _) = if (words.clone().count() == width * height)
        || words.clone().all(|word| word.len() % width == 0)
    {
        (words.collect(), width)
    } else if let [only] = block {
        (format!("{} ", only.text.trim()), width + 1)
    } else {
        return None;
    };
    let rows = joined.as_bytes().chunks(stride);
    let fits = joined.len() == stride * height
        && rows.clone().all(|row| row[width..].iter().all(|&b| b == b' '));
    fits.then(|| rows.map(|row| String::from_utf8_lossy(&row[..width]).into_owned()).collect())
}

fn explain_mismatch(block: &[Lexeme], size: Option<StatedSize>, maze: usize) -> Refusal {
    let has_dots = has_dots(block);
    let squares = |item: &Lexeme| {
        if has_dots {
            item.text.split_whitespace().map(str::len).sum()
        } else {
            item.text.trim().len()
        }
    };
    let lengths: Vec<usize> = block.iter().map(squares).collect();
    if let Some(StatedSize { width, height, line }) = size {
        if width != height && lengths.len() == width && lengths.iter().all(|&found| found == height)
        {
            let cause = message!("read-height-first", maze, width = height, height = width);
            return Refusal::at(line, cause);
        }
        if lengths.len() != height && lengths.iter().all(|&found| found == width) {
            let rows = lengths.len();
            let cause = if rows < height {
                message!("read-row-missing", maze, height, rows)
            } else {
                message!("read-row-extra", maze, height, rows)
            };
            return Refusal::at(line, cause);
        }
    }
    let mut sorted = lengths.clone();
    sorted.sort_unstable();
    let width = size.map_or(sorted[sorted.len() / 2], |size| size.width);
    match lengths.iter().position(|&found| found != width) {
        Some(index) => {
            let (row, squares) = (index + 1, lengths[index]);
            let cause = if squares < width {
                message!("read-row-short", row, maze, squares, width)
            } else {
                message!("read-row-long", row, maze, squares, width)
            };
            Refusal::at(block[index].line, cause)
        }
        None => Refusal::at(block[0].line, message!("read-rows-misaligned", maze)),
    }
}

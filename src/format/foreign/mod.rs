//! Other programs' mazes. They can be read but not written.

mod characters;
mod ink;
mod picture;
mod quoted;
mod table;
mod thin_walls;

pub use ink::is_picture;
pub use picture::read_picture;
pub use quoted::read_quoted;

use super::{Entry, Origin, ReadError, Source};
use crate::maze::{MAX_SIDE, Maze, Square};
use crate::words::excerpt;

/// Enough lines to tell a format by, even below a long title.
const SAMPLE_LINES: usize = 200;

/// A line of a file and its number.
type Line<'a> = (usize, &'a str);

/// A way of writing mazes as text.
trait Dialect {
    /// Whether `line` is part of a maze, though perhaps with a mistake in it.
    fn is_row(&self, line: &str) -> bool;

    /// The maze in neighbouring rows, and words that follow "read as".
    fn read(&self, rows: &[Line]) -> Result<(Maze, String), ReadError>;
}

/// `None` if the text is in no foreign format.
pub fn read_text(text: &str, found: &mut dyn FnMut(Entry)) -> Option<Result<Source, ReadError>> {
    let sample: Vec<_> =
        text.lines().filter(|line| !line.trim().is_empty()).take(SAMPLE_LINES).collect();
    if let Some(map) = characters::MovingAi::detect(&sample) {
        return Some(read_blocks(text, &map, found));
    }
    let is_judge_row = |line: &&&str| {
        let line = line.trim();
        line.contains('#')
            && !line.contains("\t\t")
            && line.bytes().all(|byte| b"#.SEse \t".contains(&byte))
    };
    let judge_rows = sample.iter().filter(is_judge_row).count();
    let is_from_spreadsheet = sample.iter().any(|line| line.trim().contains("\t\t"));
    if (judge_rows > 2 && !is_from_spreadsheet)
        || (judge_rows > 0 && sample.iter().any(|line| line.contains('.')))
    {
        return None;
    }
    let dialect: Box<dyn Dialect> = if thin_walls::ThinWalls::detect(&sample) {
        Box::new(thin_walls::ThinWalls)
    } else if let Some(table) = table::Table::detect(&sample) {
        Box::new(table)
    } else {
        Box::new(characters::Characters::detect(&sample)?)
    };
    Some(read_blocks(text, &*dialect, found))
}

fn read_blocks(
    text: &str,
    dialect: &dyn Dialect,
    found: &mut dyn FnMut(Entry),
) -> Result<Source, ReadError> {
    let (mut rows, mut how, mut ignored) = (Vec::new(), None, None);
    let is_blank = |line: &str| line.trim().is_empty();
    let follows = text.lines().zip(text.lines().skip(1));
    let is_double_spaced =
        !follows.into_iter().any(|(a, b)| dialect.is_row(a) && dialect.is_row(b));
    let (mut blanks, mut mazes, mut stated_count, mut stated_size) = (0, 0, None, None);
    let mut has_sizes = false;
    for (number, line) in (1..).zip(text.lines().chain(["", ""])) {
        blanks = if is_blank(line) { blanks + 1 } else { 0 };
        if blanks == 0 && dialect.is_row(line) {
            if rows.len() > 2 * MAX_SIDE {
                return Err(ReadError::at(
                    number,
                    format!("the maze is beyond the limit of {MAX_SIDE} rows"),
                ));
            }
            rows.push((number, line));
            continue;
        }
        // The rule under the first row of a Markdown table.
        if (is_double_spaced && blanks == 1)
            || (line.contains("|-") && line.chars().all(|c| "|-: ".contains(c)))
        {
            continue;
        }
        if rows.len() > 1 {
            let (mut maze, reading) = dialect.read(&rows)?;
            if let Some((line, size)) = stated_size.take().filter(|(_, size)| {
                ![[maze.width(), maze.height()], [maze.height(), maze.width()]].contains(size)
            }) {
                let cause = format!(
                    "the size is given as {}x{}, but the maze is {}x{}",
                    size[0],
                    size[1],
                    maze.width(),
                    maze.height()
                );
                return Err(ReadError::at(line, cause));
            }
            mazes += 1;
            let doors = adopt_doors(&mut maze);
            how.get_or_insert(format!("read as {reading}{doors}"));
            found(maze.into());
            rows.clear();
        }
        match line
            .split_whitespace()
            .take(3)
            .map(str::parse)
            .collect::<Result<Vec<usize>, _>>()
            .as_deref()
        {
            Ok(&[count]) if number == 1 && count < 1000 => stated_count = Some(count),
            Ok(&[width, height]) => {
                (stated_size, has_sizes) = (Some((number, [width, height])), true)
            }
            _ => {}
        }
        ignored = ignored.or(rows.pop()).or((blanks == 0).then_some((number, line)));
    }
    if let Some(count) = stated_count.filter(|&count| has_sizes && count != mazes) {
        return Err(ReadError::at(
            1,
            format!("this line promises {count} mazes, but the file has {mazes}"),
        ));
    }
    let mut note =
        how.ok_or_else(|| ReadError::new("no maze was found; a maze has at least two rows"))?;
    if let Some((number, line)) = ignored.filter(|(_, line)| !line.starts_with("type ")) {
        note += &format!(
            "; other text was left out, such as \"{}\" on line {number}",
            excerpt(line, 30)
        );
    }
    Ok(source(note))
}

fn source(note: String) -> Source {
    Source { origin: Origin::Foreign, title: String::new(), note: Some(note), left_out: Vec::new() }
}

/// Makes S and E of exactly two gaps in the border of a maze that has neither. Returns the end of a note.
pub fn adopt_doors(maze: &mut Maze) -> &'static str {
    if maze.markers().next().is_some() {
        return "";
    }
    match maze.border().filter(|&pos| maze.is_open(pos)).take(3).collect::<Vec<_>>()[..] {
        [start, exit] if start.distance(exit) > 1 => {
            maze.set(start, Square::Start);
            maze.set(exit, Square::Exit);
            TOOK_DOORS
        }
        _ => "; it has no S or E, and not exactly two gaps in its border, so it is a draft",
    }
}

pub const TOOK_DOORS: &str = "; the two gaps in its border became S and E";

/// The letters that other programs put on the start and the goal.
fn marker(letter: char) -> Option<Square> {
    match letter.to_ascii_uppercase() {
        'S' | 'Ｓ' => Some(Square::Start),
        'Ｅ' | 'E' | 'F' | 'G' => Some(Square::Exit),
        _ => None,
    }
}

/// A maze from rows of squares, each with its line, which must be equally long.
fn assemble(rows: Vec<(usize, Vec<Square>)>) -> Result<Maze, ReadError> {
    let (first, width) = rows.first().map_or((1, 0), |(line, row)| (*line, row.len()));
    Maze::check_size(width, rows.len()).map_err(|error| ReadError::at(first, error))?;
    if let Some((line, row)) = rows.iter().find(|(_, row)| row.len() != width) {
        let cause = format!("this row has {} squares, but the first row has {width}", row.len());
        return Err(ReadError::at(*line, cause));
    }
    Ok(Maze::from_squares(width, rows.into_iter().flat_map(|(_, row)| row).collect()))
}

/// The characters of each row, without the indentation that all share.
fn dedented(rows: &[Line]) -> Result<Vec<(usize, Vec<char>)>, ReadError> {
    let indent = |line: &str| line.chars().take_while(|c| c.is_whitespace()).count();
    let shared = rows.iter().map(|(_, line)| indent(line)).min().unwrap_or(0);
    let characters = |&(number, line): &Line| {
        let row: Vec<_> = line.trim_end().chars().skip(shared).take(2 * MAX_SIDE + 1).collect();
        if row.len() > 2 * MAX_SIDE {
            return Err(ReadError::at(
                number,
                format!("this row is beyond the limit of {MAX_SIDE} squares"),
            ));
        }
        Ok((number, row))
    };
    rows.iter().map(characters).collect()
}

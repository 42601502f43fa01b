//! Choosing a dialect for some text, and finding its mazes.

use super::dialect::Dialect;
use super::{adopt_doors, characters, table, thin_walls};
use crate::format::source::Note;
use crate::format::{Cause, Entry, Refusal, Source};
use crate::language::excerpt;
use crate::maze::{MAX_SIDE, Size};

/// Enough lines to tell a format by, even below a long title.
const SAMPLE_LINES: usize = 200;

/// `None` if the text is in no foreign format.
pub fn read_text(text: &str, found: &mut dyn FnMut(Entry)) -> Option<Result<Source, Refusal>> {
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
) -> Result<Source, Refusal> {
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
                return Err(Refusal::at(
                    number,
                    Cause::TooManyRows { maze: mazes + 1, limit: MAX_SIDE },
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
            if let Some((line, stated)) = stated_size.take() {
                let found = maze.size();
                let turned = Size { width: found.height, height: found.width };
                if stated != found && stated != turned {
                    return Err(Refusal::at(line, Cause::WrongSize { stated, found }));
                }
            }
            mazes += 1;
            let doors = adopt_doors(&mut maze);
            how.get_or_insert(Note::new(reading, doors));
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
                (stated_size, has_sizes) = (Some((number, Size { width, height })), true)
            }
            _ => {}
        }
        ignored = ignored.or(rows.pop()).or((blanks == 0).then_some((number, line)));
    }
    if let Some(promised) = stated_count.filter(|&count| has_sizes && count != mazes) {
        let cause = if mazes < promised {
            Cause::FewerMazes { promised, found: mazes }
        } else {
            Cause::MoreMazes { promised, found: mazes }
        };
        return Err(Refusal::at(1, cause));
    }
    let mut note = how.ok_or(Refusal::new(Cause::OneRow))?;
    if let Some((number, line)) = ignored
        && !line.starts_with("type ")
    {
        note.stray_line = Some((number, excerpt(line, 30)));
    }
    Ok(Source::foreign(note))
}

//! Choosing a notation for some text, and deciding whether it is judge text after all.

use std::borrow::Cow;

use super::characters::Characters;
use super::drawing::Drawing;
use super::literals::{Arrays, Strings};
use super::maps::{MovingAi, Tiled};
use super::notation::{Notation, ScanEnd, is_blank, stated_size};
use super::table::CellRows;
use crate::format::foreign::conventions::may_be_marker;
use crate::format::foreign::{Hints, Legend, Symbol, SymbolGrid, interpret, roles};
use crate::format::source::Form;
use crate::format::{Cause, Found, Refusal, Source};
use crate::language::{excerpt, message};
use crate::maze::Square;
use crate::text::{Quirks, plain_characters};

/// This many lines are enough to tell a notation by, even below a long title.
const SAMPLE_LINES: usize = 200;
/// These characters only choose how an emoji is drawn.
const VARIATION_SELECTORS: [char; 2] = ['\u{FE0E}', '\u{FE0F}'];

/// How sure it is that some text is not judge text.
#[derive(Clone, Copy, PartialEq)]
pub enum ForeignClaim {
    Certain,
    /// The text is foreign if the judge's reader refuses it.
    OnRefusal,
    /// The text is foreign if the judge's reader finds a square that it does not know.
    OnUnknownSquare,
    None,
}

pub struct ForeignText<'a> {
    text: Cow<'a, str>,
    notation: Box<dyn Notation>,
    pub first: Result<SymbolGrid, Refusal>,
}

impl<'a> ForeignText<'a> {
    /// Finds the text's notation and its first grid. It returns `None` if the text has no grid.
    pub fn find(text: &'a str) -> Option<Self> {
        let mut text = plain_characters(text, &mut Quirks::default());
        if text.contains(VARIATION_SELECTORS) {
            text = text.replace(VARIATION_SELECTORS, "").into();
        }
        let with_first = |notation: Box<dyn Notation>| {
            let first = first_grid(&*notation, &text)?;
            // A frame of `+--+` round other symbols is no line drawing.
            let is_misread = first.as_ref().is_ok_and(|grid| !grid.structure.is_explained());
            (!is_misread).then_some((first, notation))
        };
        let (first, notation) = notations(&text).find_map(with_first)?;
        Some(Self { text, notation, first })
    }

    pub fn claim(&self) -> ForeignClaim {
        let judge_rows: Vec<_> =
            sample(&self.text).into_iter().filter(|line| is_judge_row(line)).collect();
        let has_judge_rows = judge_rows.len() > 2 || judge_rows.iter().any(|row| row.contains('.'));
        let Ok(grid) = &self.first else {
            return if has_judge_rows { ForeignClaim::None } else { ForeignClaim::Certain };
        };
        let is_clear = interpret(grid, &Hints::default()).is_ok();
        if self.may_be_judge_rows(grid, has_judge_rows) {
            self.claim_on_judge_rows(grid, is_clear)
        } else if !has_judge_rows || grid.has("#") {
            ForeignClaim::Certain
        } else if is_clear {
            // Judge rows elsewhere in the file matter more than a table of something else.
            ForeignClaim::OnRefusal
        } else {
            ForeignClaim::None
        }
    }

    /// The judge's reader takes spaces between squares, but no other separator, and no empty cell.
    fn may_be_judge_rows(&self, grid: &SymbolGrid, has_judge_rows: bool) -> bool {
        let is_plain_table = grid.form == Form::Table && has_judge_rows && !grid.has("");
        let is_plain = grid.form == Form::Characters || is_plain_table;
        let is_open_field = grid.has(".") && other_symbols(grid).next().is_none();
        (is_plain && (grid.has("#") || is_open_field))
            || (grid.has("#")
                && grid.form == Form::DoubledCharacters
                && has_judge_header(&self.text))
    }

    fn claim_on_judge_rows(&self, grid: &SymbolGrid, is_clear: bool) -> ForeignClaim {
        let has_judge_floor = grid.has(".") || grid.has("");
        let has_own_floor = !has_judge_floor
            && other_symbols(grid)
                .any(|(symbol, _)| !symbol.name().starts_with(char::is_alphabetic));
        let is_marker =
            |(symbol, count): (&Symbol, usize)| count == 1 && may_be_marker(&symbol.name());
        let has_others = other_symbols(grid).next().is_some();
        if has_judge_header(&self.text) && !has_own_floor {
            ForeignClaim::None
        } else if !has_others && has_two_floors(grid) {
            ForeignClaim::Certain
        } else if !has_others {
            // Only a gap on the right that an editor has trimmed can be made good.
            if is_clear && !grid.has(".") { ForeignClaim::OnRefusal } else { ForeignClaim::None }
        } else if !is_clear {
            ForeignClaim::OnUnknownSquare
        } else if !has_judge_floor || other_symbols(grid).all(is_marker) {
            // The judge's reader would take a row such as `F...` for a caption.
            ForeignClaim::Certain
        } else {
            ForeignClaim::OnRefusal
        }
    }

    pub fn read(&self, hints: &Hints, found: Found) -> Result<Source, Refusal> {
        let mut first_note = None;
        let scanned = self.notation.scan(&self.text, &mut |grid| {
            let (maze, note) = interpret(&grid, hints)?;
            first_note.get_or_insert(note);
            found(maze.into());
            Ok(())
        });
        let passed_over = match scanned {
            Ok(line) => line,
            Err(ScanEnd::HasEnough) => None,
            Err(ScanEnd::Refused(refusal)) => return Err(refusal),
        };
        let mut source = Source::of_symbols(first_note.ok_or(Refusal::new(Cause::NoMaze))?);
        if let Some((line, text)) = passed_over {
            source.remark(message!("note-stray-text", line, text = excerpt(text, 30)));
        }
        Ok(source)
    }
}

/// Says whether the grid has dots and blanks, which the judge's reader takes for floor, though one
/// of them may be wall.
fn has_two_floors(grid: &SymbolGrid) -> bool {
    let roles = roles(grid, &Legend::default());
    let mut all = grid.symbols.iter().zip(roles);
    grid.has(".")
        && grid.has("")
        && all.any(|(it, role)| it.is_among(". ") && role != Some(Square::Floor))
}

/// The symbols that judge text does not have, each with its count.
fn other_symbols(grid: &SymbolGrid) -> impl Iterator<Item = (&Symbol, usize)> {
    let counted = grid.symbols.iter().zip(grid.counts());
    counted.filter(|(it, _)| !it.is_blank() && !it.is_among("# . S E"))
}

fn sample(text: &str) -> Vec<&str> {
    text.lines().filter(|line| !is_blank(line)).take(SAMPLE_LINES).collect()
}

/// The notations that the text may be in, with the most particular first.
fn notations(text: &str) -> impl Iterator<Item = Box<dyn Notation>> {
    fn boxed(notation: Option<impl Notation + 'static>) -> Option<Box<dyn Notation>> {
        Some(Box::new(notation?))
    }
    let sample = sample(text);
    let all = [
        boxed(Tiled::detect(text)),
        boxed(MovingAi::detect(&sample)),
        boxed(text.contains(['[', '{', '(']).then_some(Arrays)),
        boxed(Drawing::detect(&sample)),
        boxed(CellRows::detect(&sample)),
        boxed(Characters::detect(&sample)),
        // This comes last, since a title above other mazes may have quotes too.
        boxed(text.contains(['"', '\'']).then_some(Strings)),
    ];
    all.into_iter().flatten()
}

fn first_grid(notation: &dyn Notation, text: &str) -> Option<Result<SymbolGrid, Refusal>> {
    let mut first = None;
    let scanned = notation.scan(text, &mut |grid| {
        first = Some(grid);
        Err(ScanEnd::HasEnough)
    });
    match scanned {
        Err(ScanEnd::Refused(refusal)) => Some(Err(refusal)),
        _ => first.map(Ok),
    }
}

/// Says whether the text has a judge's header and rows. Such a file is read by the judge's rules
/// alone, so that a stray letter in it stays an error.
pub fn is_judge_file(text: &str) -> bool {
    has_judge_header(text)
        && sample(text).into_iter().any(|line| is_judge_row(line) && line.contains('.'))
}

fn is_judge_row(line: &str) -> bool {
    let line = line.trim();
    line.contains('#')
        && !line.contains("\t\t")
        && line.bytes().all(|byte| b"#.SEse \t".contains(&byte))
}

/// Says whether the text has a count, a size, and then a row with the judge's wall in it.
fn has_judge_header(text: &str) -> bool {
    sample(text).array_windows().any(|[count, size, row]| {
        count.trim().parse::<usize>().is_ok() && stated_size(size).is_some() && row.contains('#')
    })
}

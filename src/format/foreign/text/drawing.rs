//! Line drawings, such as `+--+`, `o---o`, `┌─┐` and `|_|`. Each cell, wall and post becomes a square.

use std::ops::Range;

use super::notation::{Line, MOST_CELLS, RowNotation, characters, shared_indent};
use crate::format::Refusal;
use crate::format::foreign::conventions::may_be_marker;
use crate::format::foreign::grid::common_divisor;
use crate::format::foreign::structure::Structure;
use crate::format::foreign::{Legend, SymbolGrid};
use crate::format::source::Form;
use crate::language::message;
use crate::maze::{Size, Square};

const ACROSS: &str = "-=─━═";
const UPRIGHT: &str = "|│┃║";
/// Box characters with a stroke that goes down.
const DOWNWARD: &str = "│┃║┌┐├┤┬┼╷╻┏┓┣┫┳╋╔╗╠╣╦╬╭╮";
/// Every stroke and post becomes this character.
const WALL: char = '+';
/// A line with more letters than this is prose.
const MOST_LETTERS: usize = 4;

type DrawnLine = (usize, Vec<char>);

#[derive(Clone, Copy, PartialEq)]
pub enum Drawing {
    Posts(char),
    Boxes,
    Underscores,
}

fn is_box(character: char) -> bool {
    ('─'..='╿').contains(&character)
}

impl Drawing {
    pub fn detect(sample: &[&str]) -> Option<Self> {
        let lines_with =
            |is_it: &dyn Fn(&str) -> bool| sample.iter().filter(|it| is_it(it.trim())).count();
        let has_uprights = sample.iter().any(|line| line.contains('|'));
        let is_underscored =
            |line: &str| line.contains('_') && line.contains('|') && Self::Underscores.is_row(line);
        let posts = sample.iter().filter_map(|line| line.trim().chars().next());
        let has_rules = |post: char| {
            let is_post = !ACROSS.contains(post) && !UPRIGHT.contains(post);
            // A character that stands beside itself is a wall and no post, and the dashes are then floor.
            let twice = String::from_iter([post, post]);
            let are_apart = || lines_with(&|line| line.contains(&twice) && line.contains('-')) == 0;
            let is_rule = |line: &str| {
                let others = line.chars().filter(|&c| c != post && !ACROSS.contains(c) && c != ' ');
                line.starts_with(post)
                    && line.contains(['-', '='])
                    && others.count() <= MOST_LETTERS
            };
            is_post && (post == '+' || has_uprights) && lines_with(&is_rule) >= 2 && are_apart()
        };
        let is_box_rule =
            |line: &str| line.starts_with(is_box) && line.contains(|c| ACROSS.contains(c));
        let has_corner = |line: &str| line.contains(|c| is_box(c) && !ACROSS.contains(c));
        let is_top = |line: &str| line.chars().all(|c| "_ .".contains(c)) && line.contains('_');
        if lines_with(&is_box_rule) >= 2 && lines_with(&has_corner) > 0 {
            Some(Self::Boxes)
        } else if let Some(post) = posts.into_iter().find(|&post| has_rules(post)) {
            Some(Self::Posts(post))
        } else {
            (lines_with(&is_top) > 0 && lines_with(&is_underscored) > 0)
                .then_some(Self::Underscores)
        }
    }

    fn is_post(self, character: char) -> bool {
        match self {
            Self::Posts(post) => character == post,
            Self::Boxes => is_box(character) && !ACROSS.contains(character),
            Self::Underscores => character == WALL,
        }
    }

    /// Letters above and below the drawing label the gap beside them.
    fn is_label(line: &str) -> bool {
        let mut letters = line.split_whitespace();
        !line.trim().is_empty()
            && letters.all(|it| may_be_marker(it) && !it.starts_with(char::is_numeric))
    }

    /// The columns of the posts, which must be evenly spaced.
    fn posts(self, rows: &[DrawnLine]) -> Result<Vec<usize>, Refusal> {
        let mut is_post = vec![false; rows.iter().map(|(_, row)| row.len()).max().unwrap_or(0)];
        for (_, row) in rows {
            let is_rule = row.iter().any(|&c| ACROSS.contains(c));
            for (column, &character) in row.iter().enumerate() {
                is_post[column] |=
                    UPRIGHT.contains(character) || (is_rule && self.is_post(character));
            }
        }
        let columns: Vec<_> = (0..is_post.len()).filter(|&column| is_post[column]).collect();
        let line = rows.first().map_or(1, |row| row.0);
        match pitch(&columns) {
            pitch @ 2.. => Ok((columns[0]..=columns[columns.len() - 1]).step_by(pitch).collect()),
            _ => Err(Refusal::at(line, message!("read-posts-misaligned"))),
        }
    }

    /// Says for each row whether it is a rule, which has posts and the walls between them.
    fn rules(self, rows: &[DrawnLine], posts: &[usize]) -> Vec<bool> {
        let is_rule = |(_, row): &DrawnLine| {
            let is_corner = |&c: &char| self.is_post(c) && !UPRIGHT.contains(c);
            row.iter().any(|&c| ACROSS.contains(c))
                || posts.iter().filter_map(|&it| row.get(it)).any(is_corner)
        };
        let rules: Vec<_> = (0..rows.len()).filter(|&at| is_rule(&rows[at])).collect();
        // Between boxes, a rule with only upright walls looks just like a row of cells.
        match (self, pitch(&rules)) {
            (Self::Boxes, pitch @ 1..) => (0..rows.len()).map(|at| at % pitch == 0).collect(),
            _ => rows.iter().map(is_rule).collect(),
        }
    }

    fn square(self, row: &[char], columns: Range<usize>, is_rule: bool) -> char {
        let is_stroke =
            |c: char| ACROSS.contains(c) || UPRIGHT.contains(c) || (is_rule && self.is_post(c));
        let drawn = || {
            row.iter().copied().take(columns.end).skip(columns.start).filter(|c| !c.is_whitespace())
        };
        match drawn().find(|&c| !is_stroke(c)) {
            Some(symbol) => symbol,
            None if drawn().next().is_some() => WALL,
            None => ' ',
        }
    }
}

/// The number of marks between two posts, beyond the one that a square has room for.
fn further_marks(row: &[char], columns: Range<usize>) -> usize {
    let between = &row[columns.start.min(row.len())..columns.end.min(row.len())];
    let marks = between.chunk_by(|a, b| a == b).filter(|run| !run[0].is_whitespace());
    marks.filter(|run| !ACROSS.contains(run[0])).count().saturating_sub(1)
}

/// The greatest step that reaches each of `places` from the first. It is 0 for fewer than two.
fn pitch(places: &[usize]) -> usize {
    places.windows(2).fold(0, |pitch, pair| common_divisor(pitch, pair[1] - pair[0]))
}

/// Each line of `|_|` is a row of cells and the rule below it. The first is only a rule.
fn without_underscores(rows: Vec<DrawnLine>, posts: &[usize]) -> Vec<DrawnLine> {
    let mut spread = Vec::new();
    for (number, row) in rows {
        let cells = row.iter().map(|&c| if "_.".contains(c) { ' ' } else { c }).collect();
        let mut rule: Vec<_> = row.iter().map(|&c| if c == '_' { '-' } else { ' ' }).collect();
        rule.resize(rule.len().max(posts[posts.len() - 1] + 1), ' ');
        posts.iter().for_each(|&post| rule[post] = WALL);
        if !spread.is_empty() {
            spread.push((number, cells));
        }
        spread.push((number, rule));
    }
    spread
}

/// Boxes may have no line for their cells. The strokes that go down then show the walls between them.
fn with_cells_between(rows: Vec<DrawnLine>) -> Vec<DrawnLine> {
    let mut spread = Vec::new();
    for (number, row) in rows {
        let cells = row.iter().map(|&c| if DOWNWARD.contains(c) { '|' } else { ' ' }).collect();
        spread.extend([(number, row), (number, cells)]);
    }
    spread.pop();
    spread
}

/// Puts each character but a blank on its place in `row`.
fn overlay(row: &mut [char], characters: impl IntoIterator<Item = char>) {
    for (place, new) in row.iter_mut().zip(characters).filter(|(_, new)| !new.is_whitespace()) {
        *place = new;
    }
}

impl RowNotation for Drawing {
    fn is_row(&self, line: &str) -> bool {
        let is_upright = |c| UPRIGHT.contains(c);
        let letters = line.chars().filter(|&c| c.is_alphanumeric() && !self.is_post(c)).count();
        let is_drawn = match *self {
            Self::Posts(post) if post.is_alphanumeric() => line.trim().starts_with(post),
            Self::Underscores => line.contains('_'),
            _ => line.contains(|c| self.is_post(c)),
        };
        let is_framed = line.trim().starts_with(is_upright) && line.trim().ends_with(is_upright);
        is_framed
            || Self::is_label(line)
            || ((is_drawn || line.contains(is_upright)) && letters <= MOST_LETTERS)
    }

    fn is_floor(&self, _: &str) -> bool {
        true
    }

    /// A drawing's size may also be stated in cells.
    fn has_size(&self, stated: Size, found: Size) -> bool {
        stated == found || stated == Size { width: found.width / 2, height: found.height / 2 }
    }

    fn grid(&self, lines: &[Line]) -> Result<SymbolGrid, Refusal> {
        let indent = shared_indent(lines);
        let row = |&(number, line): &Line| -> DrawnLine {
            (number, line.trim_end().chars().skip(indent).take(MOST_CELLS).collect())
        };
        let mut rows: Vec<_> = lines.iter().map(row).collect();
        let below = rows.pop_if(|_| Self::is_label(lines[lines.len() - 1].1));
        let above = (Self::is_label(lines[0].1) && !rows.is_empty()).then(|| rows.remove(0));
        let posts = self.posts(&rows)?;
        if *self == Self::Underscores {
            rows = without_underscores(rows, &posts);
        }
        let mut rules = self.rules(&rows, &posts);
        if *self == Self::Boxes && !rules.contains(&false) {
            rows = with_cells_between(rows);
            rules = (0..rows.len()).map(|at| at % 2 == 0).collect();
        }
        for (labels, at) in [(above, 0), (below, rows.len() - 1)] {
            overlay(&mut rows[at].1, labels.unwrap_or_default().1);
        }

        // Letters to the left and the right label a gap too.
        let mut starts = vec![0];
        starts.extend(posts.windows(2).flat_map(|pair| [pair[0] + 1, pair[1]]));
        starts.push(usize::MAX);
        let mut drawn: Vec<DrawnLine> = Vec::new();
        let mut structure = Structure::default();
        for (at, (number, row)) in rows.iter().enumerate() {
            let squares: Vec<_> = starts
                .windows(2)
                .map(|span| self.square(row, span[0]..span[1], rules[at]))
                .collect();
            if (1..rows.len() - 1).contains(&at) {
                structure.kept +=
                    squares[1..squares.len() - 1].iter().filter(|&&it| it == WALL).count();
                structure.lost += posts
                    .windows(2)
                    .map(|pair| further_marks(row, pair[0] + 1..pair[1]))
                    .sum::<usize>();
            }
            match drawn.last_mut() {
                // A cell may be drawn several lines high.
                Some((_, above)) if !rules[at] && !rules[at - 1] => {
                    let are_marks = |(old, new): &(&char, &char)| {
                        ![old, new].iter().any(|it| [' ', WALL].contains(it))
                    };
                    structure.lost += above.iter().zip(&squares).filter(are_marks).count();
                    overlay(above, squares);
                }
                _ => drawn.push((*number, squares)),
            }
        }
        let texts: Vec<_> =
            drawn.into_iter().map(|(line, row)| (line, String::from_iter(row))).collect();
        let rows = texts.iter().map(|(line, text)| (*line, characters(text)));
        let known = Legend::of_characters(&[(&WALL.to_string(), Square::Wall)]);
        Ok(SymbolGrid { known, structure, ..SymbolGrid::of_text(Form::Drawing, rows)? })
    }
}

//! The layout that a sheet's answers share: its table, its width and its headings.

use std::collections::{BTreeMap, BTreeSet};

use super::claim::{Claim, Strength};
use super::describe::describe;
use super::doubt::{Doubt, Question};
use super::gather::gather;
use super::shape::{Context, HeadingStyle, Shape};
use super::table::{Header, USUAL_ORDER};
use super::tidy::{numbers_in, plain, without_thousands};
use super::tokens::Value;
use super::words::only_numbers_mazes;

/// A header is one only if a row follows within this many lines.
const LINES_TO_FIRST_ROW: usize = 50;
const MOST_STYLES_TRIED: usize = 4;

/// The shape of each line.
pub fn shapes(lines: &[&str], mazes: usize, doubts: &mut Vec<Doubt>) -> Vec<Shape> {
    let lines: Vec<_> = lines.iter().map(|line| plain(line)).collect();
    let headers = headers(&lines, mazes, doubts);
    let mut context = Context { mazes, is_four_wide: is_four_wide(&lines), order: USUAL_ORDER };
    let (mut shapes, mut header) = (Vec::with_capacity(lines.len()), None);
    for (line, text) in (1..).zip(&lines) {
        if let Some(next) = headers.get(&line) {
            (header, context.order) = (Some(next), next.order());
            shapes.push(Shape::Empty);
        } else if let Some(row) = header.and_then(|header| header.row(line, text, mazes)) {
            shapes.push(Shape::Claim(row));
        } else {
            shapes.push(describe(line, text, context));
        }
    }
    shapes
}

fn is_four_wide(lines: &[String]) -> bool {
    let is_bare =
        |line: &&String| line.chars().all(|c| c.is_ascii_digit() || " \t,;|\"".contains(c));
    let widths: Vec<_> = lines
        .iter()
        .filter(is_bare)
        .map(|line| numbers_in(&without_thousands(line)).count())
        .collect();
    let lines_with = |numbers| widths.iter().filter(|&&width| width == numbers).count();
    lines_with(4) > lines_with(3)
}

/// The lines that head rows. Where some look more like headers than others, those others are prose.
fn headers(lines: &[String], mazes: usize, doubts: &mut Vec<Doubt>) -> BTreeMap<usize, Header> {
    let mut headers = BTreeMap::new();
    for (line, text) in (1..).zip(lines) {
        let Some(header) = Header::of(text) else { continue };
        let is_row = |text: &String| {
            header
                .row(line, text, mazes)
                .is_some_and(|row| row.strength == Strength::Sure || header.is_wide())
        };
        let first_row = lines[line..].iter().take(LINES_TO_FIRST_ROW).find(|text| is_row(text));
        if first_row.is_some() || header.labels() == 3 {
            headers.insert(line, (header, first_row));
        }
    }
    let merit = |(header, first_row): &(Header, Option<&String>)| {
        (first_row.is_some() && header.is_wide(), header.is_plain, first_row.is_some())
    };
    let best = headers.values().map(merit).max();
    headers.retain(|_, header| Some(merit(header)) == best);
    // What may be a sentence is never allowed to change the order, or to drop a count, in silence.
    headers.retain(|&line, (header, first_row)| {
        let leaves_a_count = first_row.is_some_and(|row| header.leaves_a_count(row));
        let explains_rows = first_row.is_some()
            && (header.numbers_mazes()
                || (!leaves_a_count && (header.is_wide() || header.labels() == 2)));
        let is_trusted = header.is_plain || explains_rows;
        let is_unsure = if is_trusted {
            header.labels() == 2 && leaves_a_count
        } else {
            header.order() != USUAL_ORDER
        };
        if is_unsure {
            doubts.push(Doubt::new(Question::HeaderOrNot, [line]));
        }
        is_trusted
    });
    headers.into_iter().map(|(line, (header, _))| (line, header)).collect()
}

/// The number and style of a line that may head an answer.
fn heading(shape: &Shape) -> Option<(usize, HeadingStyle)> {
    match shape {
        Shape::Heading(number, style) => Some((*number, *style)),
        Shape::Numbers(values) => match values[..] {
            [Value::Number(number)] => {
                Some((number, HeadingStyle { has_prose: false, word: None }))
            }
            _ => None,
        },
        _ => None,
    }
}

/// Everything that may be an answer, in order. Headings number them only if each answer has its own.
pub fn claims(shapes: &[Shape], mazes: usize, doubts: &mut Vec<Doubt>) -> Vec<Claim> {
    let unheaded = gather(shapes, &BTreeMap::new(), mazes, doubts);
    let counts_alone: BTreeSet<_> = unheaded
        .iter()
        .flat_map(|claim| claim.line..=claim.last_line)
        .filter(|&line| matches!(shapes[line - 1], Shape::Numbers(_)))
        .collect();
    let mut styles: BTreeMap<HeadingStyle, BTreeMap<usize, usize>> = BTreeMap::new();
    for (line, shape) in (1..).zip(shapes).filter(|(line, _)| !counts_alone.contains(line)) {
        if let Some((number, style)) = heading(shape).filter(|&(number, _)| number <= mazes) {
            styles.entry(style).or_default().insert(line, number);
        }
    }
    let is_certain =
        |style: &HeadingStyle| !style.has_prose && style.word.is_some_and(only_numbers_mazes);
    let mut styles: Vec<_> = styles.into_iter().collect();
    styles.sort_by_key(|(style, headings)| (!is_certain(style), usize::MAX - headings.len()));

    for (style, headings) in styles.iter().take(MOST_STYLES_TRIED) {
        // One title, or one that is repeated on each page, numbers nothing.
        let numbers: BTreeSet<_> = headings.values().collect();
        if numbers.len() < 2 && !is_certain(style) {
            continue;
        }
        let claims = gather(shapes, headings, mazes, &mut Vec::new());
        let weakest = if is_certain(style) { Strength::Sure } else { Strength::Skipped };
        if let Some(claims) = under_headings(claims, headings, weakest) {
            return claims;
        }
    }
    // In a sheet with too few answers, "Exercise 2" may say where they start.
    let answers: Vec<_> =
        unheaded.iter().filter(|claim| claim.strength < Strength::Broken).collect();
    if answers.len() < mazes && answers.iter().all(|claim| claim.number.is_none()) {
        let moves_an_answer = |&(&line, &number): &(&usize, &usize)| {
            let above = answers.partition_point(|claim| claim.line < line);
            above < answers.len()
                && number > above + 1
                && number + answers.len() - above <= mazes + 1
        };
        let headings = styles.iter().flat_map(|(_, headings)| headings);
        let lines: Vec<_> = headings.filter(moves_an_answer).map(|(&line, _)| line).collect();
        if !lines.is_empty() {
            doubts.push(Doubt::new(Question::HeadingOrTitle, lines));
        }
    }
    unheaded
}

/// `headings` has the number on each such line. `None` unless each answer has a heading to itself,
/// as must every other claim down to `weakest`.
fn under_headings(
    mut claims: Vec<Claim>,
    headings: &BTreeMap<usize, usize>,
    weakest: Strength,
) -> Option<Vec<Claim>> {
    let strongest = claims.iter().map(|claim| claim.strength).min()?;
    let mut last_used = None;
    for claim in claims.iter_mut().filter(|claim| claim.number.is_none()) {
        let heading = headings.range(..claim.line).next_back();
        if claim.strength <= strongest.max(weakest) {
            if heading == last_used {
                return None;
            }
            last_used = heading;
        }
        claim.number = heading.map(|(_, &number)| number);
    }
    last_used.map(|_| claims)
}

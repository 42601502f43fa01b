//! From the shapes of lines to claims, where an answer takes several lines or a line holds several answers.

use std::collections::BTreeMap;

use super::answer::Unreadable;
use super::claim::{Claim, NO_WORDING, Strength};
use super::doubt::{Doubt, Question};
use super::shape::{Part, Shape};
use super::tokens::Value;

/// In the order of their lines. `headings` are the lines that end an answer.
pub fn gather(
    shapes: &[Shape],
    headings: &BTreeMap<usize, usize>,
    mazes: usize,
    doubts: &mut Vec<Doubt>,
) -> Vec<Claim> {
    let mut claims = rows(shapes);
    let sure = claims.iter().filter(|claim| claim.strength == Strength::Sure).count();
    // One row of numbers above a table on its side only numbers the mazes.
    if sure <= 1
        && let Some(columns) = columns(shapes, mazes, doubts)
    {
        return columns;
    }
    claims.extend(named_groups(shapes, headings, mazes, sure > 0));
    if claims.iter().all(|claim| claim.strength > Strength::Likely) {
        claims.extend(in_threes(shapes, mazes, doubts));
    } else {
        claims.extend((1..).zip(shapes).filter_map(|(line, shape)| match shape {
            Shape::Numbers(values) | Shape::Series(_, values) if values.len() > 1 => {
                Some(Claim::new(
                    line,
                    None,
                    Err(Unreadable::NotThree { numbers: values.len() }),
                    Strength::Broken,
                ))
            }
            _ => None,
        }));
    }
    claims.sort_by_key(|claim| claim.line);
    promote_shared_wording(&mut claims, mazes);
    claims
}

fn rows(shapes: &[Shape]) -> Vec<Claim> {
    let (mut claims, mut is_example) = (Vec::new(), false);
    for shape in shapes.iter().filter(|shape| !matches!(shape, Shape::Empty)) {
        if let Shape::Claim(claim) = *shape {
            // Dashes above every answer may only underline a title.
            let is_rule = claims.is_empty()
                && claim.strength == Strength::Broken
                && claim.given == Err(Unreadable::NoNumbers);
            if claim.number.is_none() && (is_example || is_rule) {
                claims.push(Claim { strength: Strength::Possible, wording: NO_WORDING, ..claim });
            } else {
                claims.push(claim);
            }
        }
        is_example = matches!(shape, Shape::ExampleFollows);
    }
    claims
}

/// The wording that most of these share, and how many do.
fn commonest(wordings: impl Iterator<Item = u64>) -> Option<(u64, usize)> {
    let mut tally = BTreeMap::new();
    wordings.for_each(|wording| *tally.entry(wording).or_insert(0) += 1);
    tally.into_iter().max_by_key(|&(_, count)| count)
}

/// What would be prose on another sheet is an answer where the answers are all worded so.
fn promote_shared_wording(claims: &mut [Claim], mazes: usize) {
    let is_possible = |claim: &Claim| claim.strength == Strength::Possible && claim.given.is_ok();
    let wordings = |wanted: &dyn Fn(&Claim) -> bool| {
        commonest(claims.iter().filter(|claim| wanted(claim)).map(|claim| claim.wording))
    };
    let strong = wordings(&|claim| claim.strength <= Strength::Likely);
    let Some((wording, count)) = wordings(&is_possible) else { return };
    let all = claims
        .iter()
        .filter(|claim| is_possible(claim) || claim.strength == Strength::Skipped)
        .count();
    let shared = match strong {
        Some((NO_WORDING, _)) => return,
        Some((wording, _)) => Some(wording),
        None if all == mazes && count < 2 => None,
        None if count >= 2 && wording != NO_WORDING => Some(wording),
        None => return,
    };
    for claim in claims.iter_mut().filter(|claim| is_possible(claim)) {
        if shared.is_none_or(|wording| wording == claim.wording) {
            claim.strength = Strength::Sure;
        }
    }
}

/// A table on its side, with a row for each count.
fn columns(shapes: &[Shape], mazes: usize, doubts: &mut Vec<Doubt>) -> Option<Vec<Claim>> {
    let (mut series, mut lines): ([&[Value]; 3], _) = ([&[]; 3], Vec::new());
    for (line, shape) in (1..).zip(shapes) {
        if let Shape::Series(kind, values) = shape {
            series[*kind] = values;
            lines.push(line);
        }
    }
    let given: Vec<_> =
        series.iter().map(|values| values.len()).filter(|&length| length > 0).collect();
    if given.len() < 2 {
        return None;
    }
    if lines.len() > given.len() || given.iter().any(|&length| length != mazes) {
        doubts.push(Doubt::new(Question::Grouping, lines.iter().copied()));
    }
    let column = |index: usize| {
        let values = series.map(|values| values.get(index).copied().unwrap_or(Value::Missing));
        Claim { last_line: lines[lines.len() - 1], ..Claim::of(lines[0], Some(index + 1), values) }
    };
    Some((0..given.into_iter().max()?).map(column).collect())
}

/// A sheet that has one number to a line, or all of them on one.
fn in_threes(shapes: &[Shape], mazes: usize, doubts: &mut Vec<Doubt>) -> Vec<Claim> {
    let mut lines: Vec<_> =
        (1..)
            .zip(shapes)
            .filter_map(|(line, shape)| {
                if let Shape::Numbers(values) = shape { Some((line, values)) } else { None }
            })
            .collect();
    if lines.iter().any(|(_, values)| values.len() > 1) {
        lines.retain(|(_, values)| values.len() > 1);
    }
    let mut numbers: Vec<_> = lines
        .iter()
        .flat_map(|&(line, values)| values.iter().map(move |&value| (line, value)))
        .collect();
    if numbers.len() == 3 * mazes + 1 && numbers[0].1 == Value::Number(mazes) {
        numbers.remove(0);
    }
    if numbers.len() > 3 && !numbers.len().is_multiple_of(3) {
        doubts.push(Doubt::new(Question::Grouping, lines.iter().map(|&(line, _)| line)));
    }
    let claim = |three: &[(usize, Value); 3]| Claim {
        last_line: three[2].0,
        ..Claim::of(three[0].0, None, three.map(|(_, value)| value))
    };
    numbers.as_chunks().0.iter().map(claim).collect()
}

/// The named counts that belong to answers, without those that a sentence or a name happens to hold.
fn parts(shapes: &[Shape], mazes: usize) -> Vec<(usize, Part)> {
    let mut parts: Vec<_> = (1..)
        .zip(shapes)
        .filter_map(
            |(line, shape)| if let Shape::Part(part) = *shape { Some((line, part)) } else { None },
        )
        .collect();
    let plain_ones = |parts: &[(usize, Part)], kind: usize| {
        parts.iter().filter(|(_, part)| part.values[kind].is_some() && !part.has_prose).count()
    };
    let most_plain = (0..3).map(|kind| plain_ones(&parts, kind)).max().unwrap_or(0);
    if most_plain > 0 {
        let has_enough = [0, 1, 2].map(|kind| plain_ones(&parts, kind) >= most_plain.min(mazes));
        parts.retain(|(_, part)| {
            !part.has_prose || (0..3).all(|kind| part.values[kind].is_none() || !has_enough[kind])
        });
    }
    for kind in 0..3 {
        let of_kind = parts.iter().filter(|(_, part)| part.values[kind].is_some());
        if of_kind.clone().count() > mazes
            && let Some((wording, count)) = commonest(of_kind.map(|(_, part)| part.wording))
            && count == mazes
            && mazes > 1
        {
            parts.retain(|(_, part)| part.values[kind].is_none() || part.wording == wording);
        }
    }
    parts
}

/// Answers whose counts are named on lines of their own.
fn named_groups(
    shapes: &[Shape],
    headings: &BTreeMap<usize, usize>,
    mazes: usize,
    has_rows: bool,
) -> Vec<Claim> {
    let mut groups: Vec<(usize, usize, Part)> = Vec::new();
    for (line, part) in parts(shapes, mazes) {
        match groups.last_mut() {
            Some((_, last, group))
                if (part.number.is_none() || part.number == group.number)
                    && headings.range(*last..line).next().is_none()
                    && (0..3).all(|kind| {
                        group.values[kind].is_none() || part.values[kind].is_none()
                    }) =>
            {
                group.values = [0, 1, 2].map(|kind| group.values[kind].or(part.values[kind]));
                group.has_prose &= part.has_prose;
                *last = line;
            }
            _ => groups.push((line, line, part)),
        }
    }
    let size = |group: &Part| group.values.iter().flatten().count();
    let is_the_layout =
        !has_rows && groups.iter().any(|(_, _, group)| size(group) > 1 && !group.has_prose);
    let claim = |&(line, last_line, group): &(usize, usize, Part)| {
        let claim = Claim::of(
            line,
            group.number,
            group.values.map(|value| value.unwrap_or(Value::Missing)),
        );
        let strength = if is_the_layout {
            Strength::Sure
        } else if group.has_prose || (size(&group) == 1 && group.number.is_none()) {
            Strength::Possible
        } else {
            claim.strength
        };
        Claim { last_line, strength, wording: group.wording, ..claim }
    };
    groups.iter().map(claim).collect()
}

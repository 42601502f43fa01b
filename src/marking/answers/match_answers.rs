//! Which claim answers which maze. It knows how many mazes there are, and nothing of their counts.

use super::claim::{Claim, Strength};
use super::doubt::{Doubt, Question};
use super::shape::Shape;

pub struct Matches {
    pub by_maze: Vec<Option<Claim>>,
    /// The answers that belong to no maze.
    pub surplus: Vec<Claim>,
}

/// Numbered answers go first. The others fill, in order, the mazes left open after the one above them.
pub fn match_answers(
    mut claims: Vec<Claim>,
    shapes: &[Shape],
    mazes: usize,
    doubts: &mut Vec<Doubt>,
) -> Matches {
    let first_number = settle_numbering(&mut claims, mazes, doubts);
    let place = |claim: &Claim| claim.number?.checked_sub(first_number);
    let mut matches = Matches { by_maze: vec![None; mazes], surplus: Vec::new() };

    let mut numbered: Vec<_> = claims
        .iter()
        .filter(|claim| claim.strength < Strength::Possible)
        .filter_map(|claim| Some((place(claim)?, claim)))
        .collect();
    numbered.sort_by_key(|(_, claim)| claim.strength);
    for (place, claim) in numbered {
        match matches.by_maze.get_mut(place) {
            Some(open @ None) => *open = Some(*claim),
            Some(Some(first)) if contradicts(claim, first) => {
                doubts.push(Doubt::new(
                    Question::Twice { maze: place + 1 },
                    [first.line, claim.line],
                ));
                matches.surplus.push(*claim);
            }
            None if claim.strength == Strength::Sure => matches.surplus.push(*claim),
            _ => {}
        }
    }
    if matches.by_maze.iter().all(Option::is_some) {
        return matches;
    }
    if !matches.surplus.is_empty() && doubts.is_empty() {
        doubts.push(Doubt::new(
            Question::NumberingOrCounts,
            matches.surplus.iter().map(|claim| claim.line),
        ));
    }

    let mut runs = vec![(0, Vec::new())];
    for claim in &claims {
        let placed = place(claim).filter(|&place| matches!(matches.by_maze.get(place), Some(Some(there)) if there.line == claim.line));
        if let Some(place) = placed {
            runs.push((place + 1, Vec::new()));
        } else if let (None, Some((_, run))) = (claim.number, runs.last_mut()) {
            run.push(claim);
        }
    }
    for (start, run) in runs.into_iter().filter(|(_, run)| !run.is_empty()) {
        let room = matches.by_maze[start..].iter().take_while(|slot| slot.is_none()).count();
        let mut answers = choose(&run, room, doubts);
        if answers.len() < room {
            doubts.extend(unexplained_gaps(&answers, shapes, room - answers.len()));
        } else if answers.len() > room {
            let question = Question::TooMany { answers: answers.len(), mazes: room };
            doubts.push(Doubt::new(question, answers.iter().map(|claim| claim.line)));
            matches.surplus.extend(answers.drain(room..).copied());
        }
        for (slot, answer) in matches.by_maze[start..].iter_mut().zip(answers) {
            *slot = Some(*answer);
        }
    }
    let is_for_open_maze = |claim: &&Claim| {
        place(claim).is_some_and(|place| matches!(matches.by_maze.get(place), Some(None)))
    };
    doubts.extend(answer_or_not(claims.iter().filter(is_for_open_maze)));
    matches.surplus.sort_by_key(|claim| claim.line);
    matches
}

fn contradicts(claim: &Claim, other: &Claim) -> bool {
    claim.strength == other.strength && claim.given.is_ok() && claim.given != other.given
}

fn answer_or_not<'a>(claims: impl Iterator<Item = &'a Claim>) -> Option<Doubt> {
    let doubt = Doubt::new(Question::AnswerOrNot, claims.map(|claim| claim.line));
    (!doubt.lines.is_empty()).then_some(doubt)
}

/// Takes away numbers that are not those of mazes. Returns what the sheet calls the first maze, which may be 0.
fn settle_numbering(claims: &mut Vec<Claim>, mazes: usize, doubts: &mut Vec<Doubt>) -> usize {
    let count = |is_numbered: bool, weakest: Strength| {
        claims
            .iter()
            .filter(|claim| claim.number.is_some() == is_numbered && claim.strength <= weakest)
            .count()
    };
    // Among answers without numbers, a numbered line is an item of some other list.
    if count(true, Strength::Sure) == 0 {
        let is_full = count(false, Strength::Skipped) >= mazes
            && count(false, Strength::Likely) > count(true, Strength::Likely);
        let are_few = count(true, Strength::Broken) < count(false, Strength::Sure);
        claims.retain(|claim| {
            claim.number.is_none() || !(is_full || (are_few && claim.strength == Strength::Broken))
        });
    }
    let strongest =
        claims.iter().filter(|claim| claim.number.is_some()).map(|claim| claim.strength).min();
    let numbered =
        claims.iter().filter(|claim| Some(claim.strength) == strongest && claim.number.is_some());
    let numbers: Vec<_> = numbered.clone().filter_map(|claim| claim.number).collect();
    let (Some(&least), Some(&most)) = (numbers.iter().min(), numbers.iter().max()) else {
        doubts.extend(counts_that_number(claims));
        return 1;
    };
    // Markdown numbers every item 1, and a student's own number may start every row.
    let is_constant =
        least == most && numbers.len() > 1 && (least > mazes || numbers.len() == mazes);
    if is_constant || least > mazes {
        if !is_constant && !numbers.windows(2).all(|pair| pair[1].checked_sub(pair[0]) == Some(1)) {
            doubts.push(Doubt::new(Question::NumberingOrCounts, numbered.map(|claim| claim.line)));
        }
        claims.iter_mut().for_each(|claim| claim.number = None);
    }
    usize::from(least > 0 || most >= mazes.max(1))
}

/// "1 23 15" above "2 61 25" is likelier to lack a count than to have such short walks.
fn counts_that_number(claims: &[Claim]) -> Option<Doubt> {
    let sure = claims.iter().filter(|claim| claim.strength == Strength::Sure);
    let counts_up = (1..)
        .zip(sure.clone())
        .all(|(number, claim)| claim.given.is_ok_and(|given| given.counts.left == Some(number)));
    (counts_up && sure.clone().count() > 1)
        .then(|| Doubt::new(Question::NumberingOrCounts, sure.map(|claim| claim.line)))
}

/// The answers among claims without numbers, for `room` mazes. Only sure ones can be too many.
fn choose<'a>(run: &[&'a Claim], room: usize, doubts: &mut Vec<Doubt>) -> Vec<&'a Claim> {
    let of = |strength| run.iter().copied().filter(move |claim| claim.strength == strength);
    let mut answers: Vec<_> = of(Strength::Sure).collect();
    for strength in [Strength::Likely, Strength::Skipped, Strength::Broken] {
        let (open, offered) = (room.saturating_sub(answers.len()), of(strength).count());
        let last_line = answers.iter().map(|answer| answer.line).max().unwrap_or(0);
        let changes_a_mark =
            of(strength).any(|claim| strength == Strength::Likely || claim.line < last_line);
        let is_unsure = offered > open || (strength == Strength::Broken && offered < open);
        if open > 0 && changes_a_mark && is_unsure {
            doubts.extend(answer_or_not(of(strength)));
        } else if open == 0 && changes_a_mark && strength == Strength::Skipped {
            // A "?" is left over, so a line with a remark may have taken its place.
            doubts.extend(answer_or_not(
                answers.iter().copied().filter(|answer| answer.strength == Strength::Likely),
            ));
        }
        answers.extend(of(strength).take(open));
    }
    if answers.len() < room {
        doubts.extend(answer_or_not(of(Strength::Possible)));
    }
    answers.sort_by_key(|claim| claim.line);
    answers
}

/// With too few answers, words between two of them may stand for a maze. So may just enough empty lines.
fn unexplained_gaps(answers: &[&Claim], shapes: &[Shape], missing: usize) -> Option<Doubt> {
    let between = answers.windows(2).flat_map(|pair| pair[0].last_line + 1..pair[1].line);
    let is_gap =
        |&line: &usize| matches!(shapes[line - 1], Shape::Empty | Shape::Prose | Shape::Numbers(_));
    let (empty, written): (Vec<_>, Vec<_>) =
        between.filter(is_gap).partition(|&line| matches!(shapes[line - 1], Shape::Empty));
    let lines = if written.is_empty() && empty.len() == missing { empty } else { written };
    (!lines.is_empty()).then(|| Doubt::new(Question::SkippedHere, lines))
}

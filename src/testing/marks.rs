//! Partial marks: for each count, the groups of tests in which a program always had it right.

use std::collections::BTreeSet;

use super::judge::{Judge, first_difference, printed_lines};
use super::options::{Options, Tests};
use super::report::Verdict;
use super::search::SearchResult;
use crate::language::Message;
use crate::marking::answer_text;
use crate::marking::suite::{SUITE, SuiteGroup};
use crate::maze::Maze;

/// Marks say how many groups of tests, or mazes of a sheet, had each count right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Marks {
    /// The order is the left hand, the right hand and the shortest route.
    pub right: [usize; 3],
    pub out_of: usize,
}

impl Marks {
    pub const NONE: Self = Self { right: [0; 3], out_of: 1 };
}

/// This is what was printed for some mazes, beside the right answers.
struct Answered {
    expected: String,
    output: String,
}

/// Returns `None` if the output does not depend on the input.
pub fn earned(
    mut judge: Judge,
    options: &Options,
    searched: &SearchResult,
) -> Result<Option<Marks>, Message> {
    let impatient = judge.impatient();
    let (groups, most_mazes) = match &options.tests {
        Tests::Given(mazes) => (split(mazes), usize::MAX),
        _ => (SUITE.iter().map(SuiteGroup::grids).collect(), options.most_mazes),
    };
    let passed = if searched.setback.is_none() { groups.len() } else { searched.groups_passed };
    // A program that is slow on the teacher's whole file may be quick enough on a part of it.
    if searched.has_run_out_of_time() && !matches!(options.tests, Tests::Given(_)) {
        judge = impatient;
    }
    let mut answers = Vec::<Vec<Answered>>::new();
    for (index, group) in groups.iter().enumerate() {
        let mut runs = Vec::new();
        for mazes in group.chunks(most_mazes) {
            let expected = answer_text(mazes);
            if index < passed {
                runs.push(Answered { output: expected.clone(), expected });
                continue;
            }
            let trial = judge.trial(mazes)?;
            runs.push(Answered { expected, output: trial.run.output });
            if trial.verdict == Verdict::TimeLimit {
                judge = impatient;
                break;
            }
        }
        answers.push(runs);
    }
    let is_fixed = match &options.tests {
        Tests::Given(mazes) => ignores_its_input(impatient, mazes, searched, &answers)?,
        _ => answers.iter().flatten().all(|run| run.output == answers[0][0].output),
    };
    if is_fixed && searched.setback.is_none() {
        return Ok(None);
    }
    let right = [0, 1, 2].map(|count| if is_fixed { 0 } else { groups_right(&answers, count) });
    Ok(Some(Marks { right, out_of: groups.len() }))
}

/// Splits the mazes into as many groups as the suite has, at most.
fn split(mazes: &[Maze]) -> Vec<Vec<Maze>> {
    mazes.chunks(mazes.len().div_ceil(SUITE.len()).max(1)).map(Vec::from).collect()
}

/// Students may know the teacher's mazes, and only print their answers.
fn ignores_its_input(
    judge: Judge,
    given: &[Maze],
    searched: &SearchResult,
    answers: &[Vec<Answered>],
) -> Result<bool, Message> {
    let usual = match answers.first() {
        Some(runs) if searched.setback.is_some() => runs[0].output.clone(),
        _ => answer_text(given),
    };
    let trial = judge.trial(&SUITE[1].grids()[..given.len().min(2) + 1])?;
    let words = |output| printed_lines(output).flat_map(str::split_whitespace);
    Ok(!given.is_empty()
        && first_difference(&trial.expected, &usual).is_some()
        && words(&trial.run.output).eq(words(&usual)))
}

/// A count that is always the same number earns nothing, though it may fit a group of one maze.
fn groups_right(answers: &[Vec<Answered>], count: usize) -> usize {
    let is_right = |run: &Answered| column(&run.expected, count).eq(column(&run.output, count));
    let all = || answers.iter().flatten();
    let printed: BTreeSet<_> = all().flat_map(|run| column(&run.output, count)).flatten().collect();
    let has_always_answered = all().all(|run| printed_lines(&run.output).count() > 0);
    if printed.len() == 1 && has_always_answered && !all().all(is_right) {
        return 0;
    }
    answers.iter().filter(|runs| runs.iter().all(is_right)).count()
}

fn column(output: &str, count: usize) -> impl Iterator<Item = Option<&str>> {
    printed_lines(output).map(move |line| line.split_whitespace().nth(count))
}

#[test]
fn a_count_earns_a_group_only_if_it_is_right_throughout() {
    let right = |groups: &[(&str, &str)]| {
        let group = |&(expected, output): &(&str, &str)| {
            vec![Answered { expected: expected.into(), output: output.into() }]
        };
        let answers: Vec<_> = groups.iter().map(group).collect();
        [0, 1, 2].map(|count| groups_right(&answers, count))
    };
    assert_eq!(
        right(&[("3 5 3\n7 9 5", "3 5 3\n7 9 4"), ("9 9 9", "9 9"), ("5 5 5", "")]),
        [2, 2, 0]
    );
    assert_eq!(right(&[("3 3 3", "3 3 3"), ("5 7 5", "5 3 3")]), [2, 0, 0]);
    assert_eq!(right(&[("3 3 3", "3 3 3"), ("5 7 5", "")]), [1, 1, 1]);
}

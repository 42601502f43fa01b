//! Sharing variants out among a class, fairly, and so that no two sheets have the same answers.

use std::collections::{HashMap, HashSet};

use super::Random;
use super::variants::{AnswerCounts, AnswerGroup, MazeVariant, Variants, is_near, lookalike};

/// This many exchanges are tried to part one sheet from its twin.
const EXCHANGES_EACH: usize = 200;

/// A variant for each student, with every count near the class's median.
/// Answers repeat only when they run out, and then evenly.
pub fn deal(variants: Variants, students: usize, random: &mut Random) -> Vec<MazeVariant> {
    let mut groups = variants.into_groups();
    while let Some(outlier) = last_outlier(&groups, students) {
        groups.remove(outlier);
    }
    let (mut dealt, mut taken) = (Vec::new(), HashSet::new());
    for turn in 0..students {
        let group = &groups[turn % groups.len()];
        let unused = group.mazes.iter().find(|maze| !taken.contains(*maze)).cloned();
        let maze = unused.or_else(|| lookalike(group, &taken, random));
        let maze = maze.unwrap_or_else(|| group.mazes[random.below(group.mazes.len())].clone());
        taken.insert(maze.clone());
        dealt.push(MazeVariant { maze, answer: group.answer });
    }
    random.shuffle(&mut dealt);
    dealt
}

/// A group that would be too far from the median, if the groups were dealt in turn.
fn last_outlier(groups: &[AnswerGroup], students: usize) -> Option<usize> {
    let sorted = [0, 1, 2].map(|kind| {
        let mut counts: Vec<_> =
            groups.iter().cycle().take(students).map(|it| it.answer[kind]).collect();
        counts.sort_unstable();
        counts
    });
    // An even class has two middles. What is near both is near the median, however that is defined.
    let middles = [students.checked_sub(1)? / 2, students / 2]
        .map(|middle| sorted.each_ref().map(|counts| counts[middle]));
    let is_outlier =
        |group: &AnswerGroup| middles.iter().any(|&middle| !is_near(group.answer, middle));
    groups.iter().take(students).rposition(is_outlier)
}

/// Has students exchange mazes until their sheets' answers differ. Each question has a variant for
/// each student. Returns how many different sets of answers there are.
pub fn separate(questions: &mut [Vec<MazeVariant>], random: &mut Random) -> usize {
    let students = questions.first().map_or(0, Vec::len);
    let mut holders = HashMap::<Vec<AnswerCounts>, usize>::new();
    for student in 0..students {
        *holders.entry(answers(questions, student)).or_default() += 1;
    }
    for student in 0..students {
        for _ in 0..EXCHANGES_EACH {
            if questions.len() == 1 || holders[&answers(questions, student)] == 1 {
                break;
            }
            let (question, pair) =
                (random.below(questions.len()), [student, random.below(students)]);
            let different = holders.len();
            exchange(questions, question, pair, &mut holders);
            if holders.len() < different {
                exchange(questions, question, pair, &mut holders);
            }
        }
    }
    holders.len()
}

fn answers(questions: &[Vec<MazeVariant>], student: usize) -> Vec<AnswerCounts> {
    questions.iter().map(|variants| variants[student].answer).collect()
}

/// Has a pair of students exchange one question. `holders` counts the students who have each set of answers.
fn exchange(
    questions: &mut [Vec<MazeVariant>],
    question: usize,
    pair: [usize; 2],
    holders: &mut HashMap<Vec<AnswerCounts>, usize>,
) {
    if pair[0] == pair[1] {
        return;
    }
    for student in pair {
        let old = answers(questions, student);
        if let Some(count @ 2..) = holders.remove(&old) {
            holders.insert(old, count - 1);
        }
    }
    questions[question].swap(pair[0], pair[1]);
    for student in pair {
        *holders.entry(answers(questions, student)).or_default() += 1;
    }
}

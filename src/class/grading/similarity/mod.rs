//! Pairs of programs that are alike after renaming and reformatting. It never changes a mark.
//!
//! Independent solutions resemble each other, and a class may have been given code to start from.
//! So programs are compared only by the phrases that are rare in their class.

mod phrases;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use phrases::{PHRASE_LENGTH, Phrases};

use super::Grade;
use crate::parallel::spread;
use crate::syntax::SourceFile;

/// It is a share of the shorter program's rare phrases, so that padding a copy does not hide it.
const LEAST_PERCENT: usize = 60;
/// That is about ten lines. Fewer may be shared by chance.
const LEAST_SHARED_PHRASES: usize = 100;
/// A phrase is rare if at most one in this many different programs has it...
const RARE_IS_ONE_IN: usize = 4;
/// ...or at most this many do, since a small class cannot show what is usual.
const ALWAYS_RARE: usize = 5;
/// A hundred copies of one program would otherwise make 4,950 pairs.
const ENOUGH_PARTNERS: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Pair {
    /// The indices of their grades, the lower first.
    pub students: [usize; 2],
    /// How much of what is rare in the shorter program is also in the other.
    pub percent: usize,
}

/// Programs that have the same phrases count once, so that copies never make themselves usual.
struct DistinctProgram {
    phrases: Vec<u64>,
    students: Vec<usize>,
}

/// Adds to each grade's `similar_to`, and returns the [`pairs`].
pub fn flag(grades: &mut [Grade]) -> Vec<Pair> {
    let pairs = pairs(grades);
    for &Pair { students: [first, second], .. } in &pairs {
        for (own, other) in [(first, second), (second, first)] {
            let label = grades[other].hand_in.label.clone();
            if !grades[own].similar_to.contains(&label) {
                grades[own].similar_to.push(label);
            }
        }
    }
    pairs
}

/// The most alike come first.
pub fn pairs(grades: &[Grade]) -> Vec<Pair> {
    let read = spread(grades, |grade| {
        let Phrases { language, hashes: mut phrases, .. } = Phrases::of(&grade.findings.sources)?;
        phrases.sort_unstable();
        phrases.dedup();
        Some((language, phrases))
    });
    let mut by_language = BTreeMap::<usize, BTreeMap<Vec<u64>, Vec<usize>>>::new();
    for (student, program) in read.into_iter().enumerate() {
        if let Some((language, phrases)) = program {
            by_language
                .entry(language as usize)
                .or_default()
                .entry(phrases)
                .or_default()
                .push(student);
        }
    }
    let mut pairs = Vec::new();
    for programs in by_language.into_values() {
        let programs =
            programs.into_iter().map(|(phrases, students)| DistinctProgram { phrases, students });
        pairs.extend(pairs_among(programs.collect()));
    }

    let team = |student: usize| grades[student].hand_in.team.as_ref();
    pairs.retain(|&Pair { students: [a, b], .. }| team(a).is_none() || team(a) != team(b));
    // Among equals, neighbours come first, so that no one becomes everyone's partner.
    pairs.sort_by_key(|&Pair { students: [a, b], percent }| (Reverse(percent), b - a, a));
    let mut partners = vec![0; grades.len()];
    pairs.retain(|pair| {
        let is_wanted = pair.students.iter().any(|&student| partners[student] < ENOUGH_PARTNERS);
        pair.students.iter().for_each(|&student| partners[student] += usize::from(is_wanted));
        is_wanted
    });
    pairs
}

/// The programs must be in one language.
fn pairs_among(mut programs: Vec<DistinctProgram>) -> Vec<Pair> {
    let mut holders = HashMap::<u64, Vec<usize>>::new();
    for (index, program) in programs.iter().enumerate() {
        program.phrases.iter().for_each(|&phrase| holders.entry(phrase).or_default().push(index));
    }
    let most_holders = ALWAYS_RARE.max(programs.len() / RARE_IS_ONE_IN);
    for program in &mut programs {
        program.phrases.retain(|phrase| holders[phrase].len() <= most_holders);
    }

    let mut pairs = Vec::new();
    for (index, program) in programs.iter().enumerate() {
        let mut shared = vec![0; programs.len()];
        program.phrases.iter().flat_map(|phrase| &holders[phrase]).for_each(|&at| shared[at] += 1);
        for (at, other) in programs.iter().enumerate().skip(index) {
            if shared[at] < LEAST_SHARED_PHRASES {
                continue;
            }
            let percent = 100 * shared[at] / program.phrases.len().min(other.phrases.len());
            if percent < LEAST_PERCENT {
                continue;
            }
            for &a in &program.students {
                let partners = other.students.iter().filter(|&&b| at != index || b > a);
                pairs.extend(partners.map(|&b| Pair { students: [a.min(b), a.max(b)], percent }));
            }
        }
    }
    pairs
}

/// For each of `own`'s files, the lines that have a phrase of `other`. They count from 1.
pub fn shared_lines(own: &[SourceFile], other: &[SourceFile]) -> Vec<BTreeSet<usize>> {
    let mut lines = vec![BTreeSet::new(); own.len()];
    let (Some(own), Some(other)) = (Phrases::of(own), Phrases::of(other)) else { return lines };
    let theirs: HashSet<_> = other.hashes.into_iter().collect();
    for (phrase, places) in own.hashes.iter().zip(own.places.windows(PHRASE_LENGTH)) {
        if theirs.contains(phrase) {
            for &(file, line) in places {
                lines[file].insert(line);
            }
        }
    }
    lines
}

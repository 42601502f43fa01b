//! Finding each student's row in a gradebook. A row that could be another's is given to no one.

use std::collections::{BTreeSet, HashMap};

use super::layout::Listed;
use crate::class::HandIn;

/// What a row and a hand-in may have in common, the surest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clue {
    StudentNumber,
    PlatformNumber,
    Login,
    Name,
}

#[derive(Clone, Copy, Debug)]
pub struct Place {
    /// Among the gradebook's students.
    pub index: usize,
    pub clue: Clue,
}

type Keys = BTreeSet<String>;

/// For each hand-in, its place if it has one.
pub fn places(hand_ins: &[&HandIn], students: &[Listed]) -> Vec<Option<Place>> {
    let mut places: Vec<Option<Place>> = vec![None; hand_ins.len()];
    let mut is_taken = vec![false; students.len()];
    // The kinds of number that the class and the gradebook have been seen to share.
    let mut shared_numbers = Vec::new();
    for clue in [Clue::StudentNumber, Clue::PlatformNumber, Clue::Login, Clue::Name] {
        let mut rows_with = HashMap::<String, Vec<usize>>::new();
        for index in (0..students.len()).filter(|&index| !is_taken[index]) {
            for key in clue.of_row(&students[index]) {
                rows_with.entry(key).or_default().push(index);
            }
        }
        // Had such numbers been equal, the two would have been matched already.
        let is_namesake = |hand_in: &HandIn, index: usize| {
            let both_have = |number: &Clue| {
                !number.of_hand_in(hand_in).is_empty()
                    && !number.of_row(&students[index]).is_empty()
            };
            clue == Clue::Name && shared_numbers.iter().any(both_have)
        };
        let mut claims = vec![0; students.len()];
        let mut proposals = Vec::new();
        for (at, hand_in) in hand_ins.iter().enumerate().filter(|&(at, _)| places[at].is_none()) {
            let keys = clue.of_hand_in(hand_in);
            let fitting = keys.iter().filter_map(|key| rows_with.get(key)).flatten().copied();
            let fitting: BTreeSet<_> =
                fitting.filter(|&index| !is_namesake(hand_in, index)).collect();
            fitting.iter().for_each(|&index| claims[index] += 1);
            if let [index] = Vec::from_iter(fitting)[..] {
                proposals.push((at, index));
            }
        }
        proposals.retain(|&(_, index)| claims[index] == 1);
        if !proposals.is_empty() && matches!(clue, Clue::StudentNumber | Clue::PlatformNumber) {
            shared_numbers.push(clue);
        }
        for (at, index) in proposals {
            places[at] = Some(Place { index, clue });
            is_taken[index] = true;
        }
    }
    places
}

impl Clue {
    fn of_row(self, listed: &Listed) -> Keys {
        match self {
            Self::StudentNumber => keys([&listed.student_number]),
            Self::PlatformNumber => keys([&listed.platform_number]),
            Self::Login => keys(listed.others.iter().chain([&listed.student_number])),
            Self::Name => spellings(&listed.name),
        }
    }

    fn of_hand_in(self, HandIn { label, student, .. }: &HandIn) -> Keys {
        let is_number = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
        // Without a roster, a file's name may be all that is known: "0240001-Student A".
        let is_anonymous = student.id.is_empty() && student.name.is_empty();
        let label_words = || words(label).filter(|_| is_anonymous);
        match self {
            Self::StudentNumber => keys([&student.id]),
            Self::PlatformNumber => keys(student.aliases.iter().filter(|alias| is_number(alias))),
            Self::Login => {
                let logins = student.aliases.iter().filter(|alias| !is_number(alias));
                let known = logins.chain([&student.id, label]).map(String::as_str);
                // A short one is likelier to count weeks or attempts.
                keys(known.chain(label_words().filter(|word| is_number(word) && word.len() > 4)))
            }
            Self::Name if student.name.is_empty() => spellings(label),
            Self::Name => spellings(&student.name),
        }
    }
}

/// Without leading zeros, which a gradebook loses when Excel saves it.
fn keys(texts: impl IntoIterator<Item: AsRef<str>>) -> Keys {
    let keys = texts.into_iter().map(|text| text.as_ref().trim_start_matches('0').to_lowercase());
    keys.filter(|key| !key.is_empty()).collect()
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty())
}

/// Its words run together, starting from each: the family name may be first or last.
fn spellings(name: &str) -> Keys {
    let words: Vec<_> = words(name).collect();
    keys((0..words.len()).map(|start| words[start..].concat() + &words[..start].concat()))
}

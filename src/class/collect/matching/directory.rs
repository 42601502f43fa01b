//! Finding a share's student on the roster.

use std::collections::{BTreeSet, HashMap};

use super::words::{is_chinese, key, rotations, words};
use crate::class::Student;
use crate::class::collect::share::Share;

/// A shorter number among other words may be a week's or a copy's.
const SHORTEST_KEY_AMONG_WORDS: usize = 4;
/// What stands beside a name in the name of a file, and is not part of another name.
const FILLERS: &str = "hw homework assignment lab week maze mazes poj main solution answer answers \
                       sheet code final report submission v copy 作业 迷宫 答案 代码 实验 实验报告 副本";

/// Places in the roster.
pub type Places = BTreeSet<usize>;

#[derive(Debug, PartialEq, Eq)]
pub enum Found {
    Surely(usize),
    /// The number is the first's, and the name is the second's.
    Conflict(usize, usize),
    /// The name is this student's, but the number is not.
    OtherNumber(usize),
    /// Any of these, or nobody on the roster if there are none.
    Perhaps(Places),
}

pub struct Directory<'a> {
    pub students: &'a [Student],
    names: Vec<Vec<String>>,
    by_key: HashMap<String, Places>,
    by_name: HashMap<String, Places>,
}

impl<'a> Directory<'a> {
    pub fn new(students: &'a [Student]) -> Self {
        let names: Vec<_> = students.iter().map(|student| words(&student.name)).collect();
        let (mut by_key, mut by_name) = (HashMap::<_, Places>::new(), HashMap::<_, Places>::new());
        for (place, student) in students.iter().enumerate() {
            for key in keys(student) {
                by_key.entry(key).or_default().insert(place);
            }
            for name in rotations(&names[place]) {
                by_name.entry(name).or_default().insert(place);
            }
        }
        Self { students, names, by_key, by_name }
    }

    pub fn knows(&self, share: &Share) -> bool {
        matches!(self.find(share, &[]), Found::Surely(_))
    }

    /// `common` are the words that most labels have, such as the assignment's title.
    pub fn find(&self, share: &Share, common: &[String]) -> Found {
        let (numbered, named) = (self.by_number(share), self.named(share, common));
        let both: Places = numbered.intersection(&named).copied().collect();
        match (only(&both), only(&numbered), named.first()) {
            (Some(place), ..) | (_, Some(place), None) => Found::Surely(place),
            (_, Some(place), Some(&other)) => Found::Conflict(place, other),
            _ if !numbered.is_empty() => Found::Perhaps(numbered),
            _ => match only(&named) {
                Some(place) if are_rival_ids(&share.student.id, &self.students[place].id) => {
                    Found::OtherNumber(place)
                }
                Some(place) => Found::Surely(place),
                None if named.is_empty() => Found::Perhaps(self.resembling(share)),
                None => Found::Perhaps(named),
            },
        }
    }

    /// By a number, a login or an address.
    fn by_number(&self, share: &Share) -> Places {
        let mut keys = keys(&share.student);
        // Moodle's own worksheet may be the roster.
        if let Some(participant) = &share.participant {
            keys.extend(["participant", "参与者"].map(|word| format!("{word}{participant}")));
        }
        let mut places = look_up(&self.by_key, keys);
        if places.is_empty() && share.is_free_text {
            let words = words(&told(share));
            // A login among other words may be someone else's first name.
            let is_telling = |span: &&[String]| {
                let digits = span.concat().bytes().filter(u8::is_ascii_digit).count();
                span.len() == words.len() || digits >= SHORTEST_KEY_AMONG_WORDS
            };
            let spans = (1..=words.len()).flat_map(|length| words.windows(length));
            places =
                look_up(&self.by_key, spans.filter(is_telling).map(|span| key(&span.concat())));
        }
        // Leading zeros decide between 01 and 001.
        let is_exact = |place: &usize| self.students[*place].id == share.student.id;
        if !share.student.id.is_empty() && places.iter().any(is_exact) {
            places.retain(is_exact);
        }
        places
    }

    fn named(&self, share: &Share, common: &[String]) -> Places {
        let name = words(&share.student.name);
        if name.is_empty() {
            // A login may be a whole name.
            return look_up(&self.by_name, keys(&share.student));
        }
        let is_filler = |word: &String| {
            word.starts_with(|c: char| c.is_ascii_digit())
                || common.contains(word)
                || FILLERS.split(' ').any(|filler| filler == word)
        };
        let shortest = if share.is_free_text { 1 } else { name.len() };
        for length in (shortest..=name.len()).rev() {
            let mut places = Places::new();
            for (start, span) in name.windows(length).enumerate() {
                if name[..start].iter().chain(&name[start + length..]).all(is_filler) {
                    places.extend(self.with_name(span));
                }
            }
            if !places.is_empty() {
                return places;
            }
        }
        Places::new()
    }

    /// Of Li Wei and Wei Li, the one whose words are in the same order.
    fn with_name(&self, name: &[String]) -> Places {
        let mut places = look_up(&self.by_name, rotations(name));
        if places.iter().any(|&place| self.names[place] == name) {
            places.retain(|&place| self.names[place] == name);
        }
        places
    }

    /// Those whose name stands in what the share tells, or is the same but for a middle name.
    fn resembling(&self, share: &Share) -> Places {
        let told = words(&told(share));
        let joined = told.concat();
        let resembles = |name: &Vec<String>| {
            let is_telling = name.len() > 1 || name.concat().contains(is_chinese);
            let ends = [name.first(), name.last()];
            let has_ends = ends.into_iter().flatten().all(|end| told.contains(end));
            is_telling && (has_ends || rotations(name).iter().any(|name| joined.contains(name)))
        };
        (0..self.names.len()).filter(|&place| resembles(&self.names[place])).collect()
    }
}

fn told(share: &Share) -> String {
    let Student { id, name, aliases } = &share.student;
    format!("{id} {name} {}", aliases.join(" "))
}

/// An address also stands for the login before its `@`.
fn keys(student: &Student) -> Vec<String> {
    let texts = [&student.id].into_iter().chain(&student.aliases);
    let with_logins = texts.flat_map(|text| [text, text.split('@').next().unwrap_or(text)]);
    with_logins.map(key).filter(|key| !key.is_empty()).collect()
}

fn look_up(index: &HashMap<String, Places>, keys: impl IntoIterator<Item = String>) -> Places {
    keys.into_iter().filter_map(|key| index.get(&key)).flatten().copied().collect()
}

fn only(places: &Places) -> Option<usize> {
    places.first().copied().filter(|_| places.len() == 1)
}

/// Numbers of about one length are of one kind, so that one of them must be wrong.
fn are_rival_ids(told: &str, listed: &str) -> bool {
    !told.is_empty() && !listed.is_empty() && told.len().abs_diff(listed.len()) <= 1
}

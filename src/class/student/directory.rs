//! The one matcher. It finds a student in a list, and answers sure, doubtful or nobody.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::identity::{Handle, HandleKind, Student};
use super::words::{rotations, spelling, words};
use crate::language::{Message, excerpt, message};
use crate::text::is_chinese;

/// A shorter number among other words may be a week's or a copy's.
const FEWEST_DIGITS_AMONG_WORDS: usize = 4;
/// These words stand beside a name in the name of a file, and are not part of another name.
const FILLERS: &str = "hw homework assignment lab week maze mazes poj main solution answer answers \
                       sheet code final report submission v copy 作业 迷宫 答案 代码 实验 实验报告 副本";
const NUMBERS: [HandleKind; 3] =
    [HandleKind::StudentNumber, HandleKind::Participant, HandleKind::PlatformNumber];
const MOST_NAMED: usize = 5;

/// Places in the list.
type Places = BTreeSet<usize>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Match {
    Sure(usize, Clue),
    Doubtful(Mismatch),
    Nobody,
}

/// What a sure match rests on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Clue {
    /// A number, an address or a login is the same.
    Number,
    NameAlone,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mismatch {
    /// The number is one student's, and the name is another's.
    Conflict {
        numbered: usize,
        named: usize,
    },
    /// The name is this student's, but the number is not.
    OtherNumber(usize),
    /// The number is this student's, but the name is no one's on the list.
    OtherName(usize),
    AnyOf(Places),
}

impl Mismatch {
    pub fn candidates(&self) -> Places {
        match self {
            Self::Conflict { numbered, named } => [*numbered, *named].into(),
            Self::OtherNumber(place) | Self::OtherName(place) => [*place].into(),
            Self::AnyOf(places) => places.clone(),
        }
    }
}

/// What a whole class shows that one student alone does not.
#[derive(Default)]
struct ClassHabits {
    /// Most of the names have these words, as files have the assignment's title.
    common_words: Vec<String>,
    /// The class and the list share these kinds of number, so a difference in one means something.
    shared_numbers: Vec<HandleKind>,
    /// The words beside a number are nearly always that student's name, so other words mean something.
    gives_names: bool,
}

/// A list of students, ready to be searched.
pub struct Directory<'a> {
    pub students: Vec<&'a Student>,
    /// The list's encoding is not certain, so a name beyond ASCII may have been misread.
    pub may_be_garbled: bool,
    names: Vec<Vec<String>>,
    by_handle: HashMap<Handle, Places>,
    /// It leaves out the kind, since one list's student number may be another's login.
    by_spelling: HashMap<String, Places>,
    by_name: HashMap<String, Places>,
}

impl<'a> Directory<'a> {
    pub fn new(students: impl IntoIterator<Item = &'a Student>) -> Self {
        let students: Vec<_> = students.into_iter().collect();
        let names: Vec<_> = students.iter().map(|student| student.name_words()).collect();
        let mut by_handle = HashMap::<_, Places>::new();
        let mut by_spelling = HashMap::<_, Places>::new();
        let mut by_name = HashMap::<_, Places>::new();
        for (place, student) in students.iter().enumerate() {
            for handle in student.handles() {
                by_spelling.entry(any_kind(&handle)).or_default().insert(place);
                by_handle.entry(handle).or_default().insert(place);
            }
            for name in rotations(&names[place]) {
                by_name.entry(name).or_default().insert(place);
            }
        }
        Self { students, may_be_garbled: false, names, by_handle, by_spelling, by_name }
    }

    pub fn find(&self, sought: &Student) -> Match {
        self.find_with(sought, &ClassHabits::default())
    }

    /// Finds each student of a class. Several may match the same place.
    pub fn find_all(&self, class: &[&Student]) -> Vec<Match> {
        let handles = class.iter().flat_map(|student| student.handles());
        let shared: HashSet<_> =
            handles.filter(|it| self.by_handle.contains_key(it)).map(|(kind, _)| kind).collect();
        let mut habits = ClassHabits {
            common_words: common_words(class),
            shared_numbers: NUMBERS.into_iter().filter(|kind| shared.contains(kind)).collect(),
            gives_names: false,
        };
        let (mut numbered, mut agreeing) = (0, 0);
        for student in class.iter().filter(|it| !own_words(it, &habits.common_words).is_empty()) {
            let named = self.named(student, &habits.common_words);
            let places = self.numbered(student, &named);
            numbered += usize::from(!places.is_empty());
            agreeing += usize::from(!places.is_disjoint(&named));
        }
        habits.gives_names = agreeing > 0 && 3 * agreeing >= 2 * numbered;
        class.iter().map(|student| self.find_with(student, &habits)).collect()
    }

    /// Like [`Self::find_all`], but a place that could be another's is sure for no one.
    pub fn pair_with(&self, class: &[&Student]) -> Vec<Match> {
        let mut matches = self.find_all(class);
        let mut claims = vec![Vec::new(); self.students.len()];
        for (claimant, found) in matches.iter().enumerate() {
            if let Match::Sure(place, clue) = *found {
                claims[place].push((clue, claimant));
            }
        }
        for (place, mut claims) in claims.into_iter().enumerate() {
            claims.sort();
            let has_surest = claims.len() < 2 || claims[0].0 < claims[1].0;
            for &(_, claimant) in claims.iter().skip(usize::from(has_surest)) {
                matches[claimant] = Match::Doubtful(Mismatch::AnyOf([place].into()));
            }
        }
        matches
    }

    fn find_with(&self, sought: &Student, habits: &ClassHabits) -> Match {
        let named = self.named(sought, &habits.common_words);
        let numbered = self.numbered(sought, &named);
        if let Some(place) = only(&(&numbered & &named)) {
            return Match::Sure(place, Clue::Number);
        }
        match (only(&numbered), named.first()) {
            (Some(place), None) if self.has_other_name(sought, place, habits) => {
                return Match::Doubtful(Mismatch::OtherName(place));
            }
            (Some(place), None) => return Match::Sure(place, Clue::Number),
            (Some(numbered), Some(&named)) => {
                return Match::Doubtful(Mismatch::Conflict { numbered, named });
            }
            _ if !numbered.is_empty() => return Match::Doubtful(Mismatch::AnyOf(numbered)),
            _ => {}
        }
        if let Some(place) = only(&named) {
            let listed = self.students[place];
            let differs = |kind: &HandleKind| sought.differs_in(*kind, listed);
            if are_rival_ids(sought, listed) || habits.shared_numbers.iter().any(differs) {
                return Match::Doubtful(Mismatch::OtherNumber(place));
            }
            return Match::Sure(place, Clue::NameAlone);
        }
        let candidates = if named.is_empty() { self.resembling(sought) } else { named };
        if candidates.is_empty() {
            Match::Nobody
        } else {
            Match::Doubtful(Mismatch::AnyOf(candidates))
        }
    }

    /// Whether `sought`, who has the number of the student at `place`, is named as someone else.
    fn has_other_name(&self, sought: &Student, place: usize, habits: &ClassHabits) -> bool {
        let (told, listed) = (own_words(sought, &habits.common_words), self.names[place].concat());
        let is_comparable =
            !told.is_empty() && !listed.is_empty() && (listed.is_ascii() || !self.may_be_garbled);
        if !is_comparable || self.resembling(sought).contains(&place) {
            return false;
        }
        // Moodle writes a name in one way everywhere, and gives out its numbers anew for each assignment.
        if let [(HandleKind::Participant, _)] = sought.handles()[..] {
            return true;
        }
        // A slip, a nickname or a name in another script is no evidence.
        let told_name = told.concat();
        let has_part = told.iter().any(|word| self.names[place].contains(word))
            || self.names[place].iter().any(|word| word.len() > 2 && told_name.contains(word))
            || told_name.chars().any(|c| is_chinese(c) && listed.contains(c));
        habits.gives_names && told_name.is_ascii() == listed.is_ascii() && !has_part
    }

    /// Says why a person must decide who `told` is.
    pub fn in_words(&self, doubt: &Mismatch, told: &Student) -> Message {
        let listed = |place: &usize| self.students[*place];
        match doubt {
            Mismatch::Conflict { numbered, named } => {
                message!("collect-conflict", numbered = listed(numbered), named = listed(named))
            }
            Mismatch::OtherNumber(place) => {
                let number = [&told.id].into_iter().chain(&told.aliases).find(|it| !it.is_empty());
                let id = excerpt(number.unwrap_or(&told.id), 40);
                message!("collect-other-number", student = listed(place), id)
            }
            Mismatch::OtherName(place) => {
                message!(
                    "collect-other-name",
                    student = listed(place),
                    name = excerpt(&told.name, 40)
                )
            }
            Mismatch::AnyOf(places) => {
                let students = Message::series(places.iter().take(MOST_NAMED).map(listed));
                message!("collect-perhaps", students)
            }
        }
    }

    /// Those who have the number, the address or the login. Each try is less sure than the last.
    fn numbered(&self, sought: &Student, named: &Places) -> Places {
        let handles = sought.handles();
        // Two addresses may have the same login before the `@`.
        let sure_handles = handles.iter().filter(|(kind, _)| *kind != HandleKind::Login).cloned();
        let mut places = look_up(&self.by_handle, sure_handles);
        if places.is_empty() {
            places = look_up(&self.by_spelling, handles.iter().map(any_kind));
        }
        if places.is_empty() {
            places = self.numbered_among_words(sought);
        }
        // A file may be named by a login alone, but a login does not tell namesakes apart.
        if places.is_empty() && named.len() < 2 {
            places = look_up(&self.by_spelling, [spelling(&sought.name)]);
        }
        // Leading zeros decide between 01 and 001.
        let is_exact = |place: &usize| self.students[*place].id == sought.id;
        if !sought.id.is_empty() && places.iter().any(is_exact) {
            places.retain(is_exact);
        }
        places
    }

    fn numbered_among_words(&self, sought: &Student) -> Places {
        let words = words(&sought.number_and_name());
        let spans = (1..=words.len()).flat_map(|length| words.windows(length)).map(<[_]>::concat);
        let has_number = |span: &String| {
            span.bytes().filter(u8::is_ascii_digit).count() >= FEWEST_DIGITS_AMONG_WORDS
        };
        look_up(&self.by_spelling, spans.filter(has_number).map(|span| spelling(&span)))
    }

    /// Those who have the name, which may stand among other words, as in the name of a file.
    fn named(&self, sought: &Student, common_words: &[String]) -> Places {
        let name = sought.name_words();
        if name.is_empty() {
            // A login may be a whole name.
            return look_up(&self.by_name, sought.handles().iter().map(any_kind));
        }
        let is_filler = |word: &String| is_filler(word, common_words);
        for length in (1..=name.len()).rev() {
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

    /// Of Li Wei and Wei Li, it takes the one whose words are in the same order.
    fn with_name(&self, name: &[String]) -> Places {
        let mut places = look_up(&self.by_name, rotations(name));
        if places.iter().any(|&place| self.names[place] == name) {
            places.retain(|&place| self.names[place] == name);
        }
        places
    }

    /// Those whose name stands in what is known of `sought`, or is the same but for a middle name.
    fn resembling(&self, sought: &Student) -> Places {
        let told = words(&format!("{} {}", sought.number_and_name(), sought.aliases.join(" ")));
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

fn is_filler(word: &String, common_words: &[String]) -> bool {
    word.starts_with(|c: char| c.is_ascii_digit())
        || common_words.contains(word)
        || FILLERS.split(' ').any(|filler| filler == word)
}

/// The words of a name that could be a person's.
fn own_words(student: &Student, common_words: &[String]) -> Vec<String> {
    student.name_words().into_iter().filter(|word| !is_filler(word, common_words)).collect()
}

/// Moodle's number keeps its word, since it is never anything else.
fn any_kind((kind, text): &Handle) -> String {
    if *kind == HandleKind::Participant { format!("participant{text}") } else { text.clone() }
}

/// The words that more than half of the names have.
fn common_words(class: &[&Student]) -> Vec<String> {
    let mut uses = HashMap::<String, usize>::new();
    for student in class {
        for word in HashSet::<_>::from_iter(student.name_words()) {
            *uses.entry(word).or_default() += 1;
        }
    }
    uses.retain(|_, uses| *uses > 2 && 2 * *uses > class.len());
    uses.into_keys().collect()
}

fn look_up<Key: Eq + std::hash::Hash>(
    index: &HashMap<Key, Places>,
    keys: impl IntoIterator<Item = Key>,
) -> Places {
    keys.into_iter().filter_map(|key| index.get(&key)).flatten().copied().collect()
}

fn only(places: &Places) -> Option<usize> {
    places.first().copied().filter(|_| places.len() == 1)
}

/// Numbers of about one length are of one kind, so that one of them must be wrong.
fn are_rival_ids(one: &Student, other: &Student) -> bool {
    one.differs_in(HandleKind::StudentNumber, other) && one.id.len().abs_diff(other.id.len()) <= 1
}

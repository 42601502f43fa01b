use std::borrow::Cow;
use std::convert::identity;
use std::path::{Path, PathBuf};
use std::{fmt, io};

use fluent_bundle::{FluentArgs, FluentValue};

use super::{Language, message};

/// Something to tell a person, not yet in any language. It is also the error of work that can fail in many ways.
///
/// It displays in English.
#[derive(Clone, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Message {
    Entry {
        id: Cow<'static, str>,
        variables: Vec<(Cow<'static, str>, Message)>,
    },
    /// Words that are the same in every language: a name, an id, or another program's output.
    Text(String),
    /// A number, which can choose a plural.
    Count(u32),
}

/// Something that happened or was found, which can be put into words.
pub trait Fact {
    fn message(&self) -> Message;
}

/// Whoever is being told, such as a window.
pub trait Audience {
    fn language(&self) -> Language;
}

impl Audience for Language {
    fn language(&self) -> Language {
        *self
    }
}

impl Message {
    /// The message for an id that is put together at run time. It is `None` if the catalogue lacks the id.
    pub fn named(id: String) -> Option<Self> {
        Language::English.has(&id).then(|| Self::Entry { id: id.into(), variables: Vec::new() })
    }

    /// Returns what follows `prefix` in the id of a fact's message, which is the fact's own id.
    pub fn id_after(&self, prefix: &str) -> &'static str {
        let Self::Entry { id: Cow::Borrowed(id), .. } = self else { return "" };
        id.trim_start_matches(prefix)
    }

    /// Returns another message of the catalogue, with the same variables.
    pub fn with_id(self, id: String) -> Self {
        let Self::Entry { variables, .. } = self else { return self };
        Self::Entry { id: id.into(), variables }
    }

    /// Replaces each part for which `reword` has other words. It is given the part's id, and a way to
    /// get its variables by name.
    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn reworded(
        self,
        reword: &impl Fn(&str, &dyn Fn(&str) -> Option<Self>) -> Option<Self>,
    ) -> Self {
        let Self::Entry { id, variables } = self else { return self };
        let value = |name: &str| variables.iter().find(|it| it.0 == name).map(|it| it.1.clone());
        if let Some(other) = reword(&id, &value) {
            return other;
        }
        let variables = variables.into_iter().map(|(name, value)| (name, value.reworded(reword)));
        Self::Entry { id, variables: variables.collect() }
    }

    pub fn words(&self, language: Language) -> String {
        let mut words = String::new();
        self.write_words(language, &mut words);
        words
    }

    /// Adds its words to the end of `text`.
    pub fn write_words(&self, language: Language, text: &mut String) {
        let (id, variables) = match self {
            Self::Text(words) => return text.push_str(words),
            Self::Count(count) => return text.push_str(&count.to_string()),
            Self::Entry { id, variables } => (id, variables),
        };
        let write_variable = |name: &str, text: &mut String| {
            let found = variables.iter().find(|(known, _)| known == name);
            found.map(|(_, variable)| variable.write_words(language, text)).is_some()
        };
        if !language.write_plain(id, text, write_variable) {
            let value = |variable: &Self| match variable {
                Self::Count(count) => FluentValue::from(count),
                other => other.words(language).into(),
            };
            let values = variables.iter().map(|(name, variable)| (name.as_ref(), value(variable)));
            *text += &language.format(id, &values.collect::<FluentArgs>());
        }
    }

    /// Closes a clause as a whole sentence.
    pub fn sentence(clause: impl Into<Self>) -> Self {
        message!("sentence", text = clause.into())
    }

    /// Says something about a subject, as in "a.txt: the file is empty".
    pub fn about(subject: impl Into<Self>, detail: impl Into<Self>) -> Self {
        message!("subject-and-detail", subject = subject.into(), detail = detail.into())
    }

    /// Joins items as in "a, b and c".
    pub fn list(items: impl IntoIterator<Item: Into<Self>>) -> Self {
        let mut items: Vec<Self> = items.into_iter().map(Into::into).collect();
        match items.pop() {
            Some(last) if items.is_empty() => last,
            Some(last) => message!("list-and", first = Self::series(items), second = last),
            None => "".into(),
        }
    }

    /// Joins items as in "a, b, c".
    pub fn series(items: impl IntoIterator<Item: Into<Self>>) -> Self {
        Self::joined(items, |first, second| message!("list-comma", first, second))
    }

    /// Joins the first few as a series, and says how many more there are.
    pub fn first_of(items: impl IntoIterator<Item: Into<Self>>, most: usize) -> Self {
        let mut items = items.into_iter();
        let first = Self::series(items.by_ref().take(most));
        match items.count() {
            0 => first,
            more => message!("list-and-more", first, more),
        }
    }

    /// Joins items as in "a; b; c".
    pub fn clauses(items: impl IntoIterator<Item: Into<Self>>) -> Self {
        Self::joined(items, |first, second| message!("list-clauses", first, second))
    }

    fn joined(items: impl IntoIterator<Item: Into<Self>>, join: fn(Self, Self) -> Self) -> Self {
        // Neighbours are joined in pairs. A chain would be nested too deeply to be read back from a file.
        let mut parts: Vec<Self> = items.into_iter().map(Into::into).collect();
        while parts.len() > 1 {
            let mut rest = std::mem::take(&mut parts).into_iter();
            while let Some(first) = rest.next() {
                parts.push(rest.next().into_iter().fold(first, join));
            }
        }
        parts.pop().unwrap_or_else(|| "".into())
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.words(Language::English))
    }
}

impl fmt::Debug for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_string().fmt(f)
    }
}

impl std::error::Error for Message {}

impl<T: Fact> From<T> for Message {
    fn from(fact: T) -> Self {
        fact.message()
    }
}

impl Fact for &Message {
    fn message(&self) -> Message {
        Message::clone(self)
    }
}

impl<T: Fact + ?Sized> Fact for &T {
    fn message(&self) -> Message {
        T::message(self)
    }
}

impl<T: Fact> Fact for Vec<T> {
    fn message(&self) -> Message {
        Message::list(self)
    }
}

/// These are the same in every language.
macro_rules! as_text {
    ($($kind:ty => $text:expr),*) => {
        $(impl Fact for $kind {
            fn message(&self) -> Message {
                Message::Text($text(self).to_string())
            }
        })*
    };
}

as_text!(str => identity, String => identity, i32 => identity);
as_text!(Path => Path::display, PathBuf => Path::display);

/// A character is shown in quotes, and escaped if it could not be seen.
impl Fact for char {
    fn message(&self) -> Message {
        Message::Text(format!("{self:?}"))
    }
}

/// Fluent's numbers are floats, which would round a large seed.
impl Fact for u64 {
    fn message(&self) -> Message {
        u32::try_from(*self).map_or_else(|_| Message::Text(self.to_string()), Message::Count)
    }
}

impl Fact for usize {
    fn message(&self) -> Message {
        (*self as u64).message()
    }
}

impl Fact for io::Error {
    fn message(&self) -> Message {
        message!("system-error", kind = format!("{:?}", self.kind()), text = self.to_string())
    }
}

/// Whether a terminal would obey it, or it would turn round the text that follows it.
fn is_control(character: char) -> bool {
    character.is_control() || matches!(character, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// Someone else's text for a file, with its lines and tabs. Any other control becomes a space.
pub fn without_controls(text: &str) -> String {
    text.replace("\r\n", "\n").replace(|c| is_control(c) && c != '\n' && c != '\t', " ")
}

/// Someone else's text, cut to `most` characters on one line, with nothing that a terminal obeys.
pub fn excerpt(text: &str, most: usize) -> String {
    let mut characters = text.trim().chars().map(|c| if is_control(c) { ' ' } else { c });
    let mut short: String = characters.by_ref().take(most).collect();
    if characters.next().is_some() {
        short.push('…');
    }
    short
}

/// The first `most` lines of someone else's text, with nothing that a terminal obeys.
pub fn printable(text: &str, most: usize) -> String {
    const LONGEST_LINE: usize = 200;
    let harmless = |c: char| if is_control(c) && c != '\t' { '\u{FFFD}' } else { c };
    let plain = |line: &str| line.chars().take(LONGEST_LINE).map(harmless).collect();
    let mut lines: Vec<String> = text.trim_end().lines().take(most + 1).map(plain).collect();
    if let Some(extra) = lines.get_mut(most) {
        *extra = "…".into();
    }
    lines.join("\n")
}

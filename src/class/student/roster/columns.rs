//! Which of a roster's columns holds what.

use std::collections::HashSet;

use super::headings::Heading;
use crate::class::student::Student;
use crate::text::is_chinese;

/// No page has room for more lists side by side.
const MOST_LISTS: usize = 20;

/// The rows that are students, as far as is known.
type Body<'a> = [&'a [String]];

#[derive(Debug, Default)]
pub struct Columns {
    id: Option<usize>,
    /// The whole name, or the given name if there is a column for the family's.
    name: Option<usize>,
    family_name: Option<usize>,
    aliases: Vec<usize>,
    /// Whether names may stand in the column of numbers, as in GitHub Classroom's roster.
    has_names_as_ids: bool,
}

impl Columns {
    /// Returns one for each list, since a page may have several side by side.
    pub fn under(headings: &[String], body: &Body) -> Vec<Self> {
        let mut lists: Vec<Vec<(usize, Heading)>> = Vec::new();
        let mut opening = None;
        for (column, cell) in headings.iter().enumerate() {
            let Some(heading) = Heading::of(cell) else { continue };
            if *opening.get_or_insert(cell) == cell {
                lists.push(Vec::new());
            }
            if let Some(list) = lists.last_mut() {
                list.push((column, heading));
            }
        }
        let is_classroom = headings.iter().any(|cell| cell == "github_username");
        let columns = lists.iter().take(MOST_LISTS).map(|list| Self::headed(list, body));
        columns
            .map(|it| Self { has_names_as_ids: it.has_names_as_ids || is_classroom, ..it })
            .collect()
    }

    fn headed(headings: &[(usize, Heading)], body: &Body) -> Self {
        let all = |wanted| headings.iter().filter(move |it| it.1 == wanted).map(|it| it.0);
        let first = |wanted| all(wanted).next();
        let mut numbers: Vec<_> = all(Heading::StudentNumber).collect();
        numbers.extend(all(Heading::Id));
        numbers.extend(all(Heading::Number).filter(|&column| !counts_rows(body, column)));
        numbers.retain(|&column| values(body, column).next().is_some());
        let id = numbers.first().copied();
        let others = numbers.into_iter().skip(1).filter(|&column| !counts_rows(body, column));
        let (name, family_name) = match (first(Heading::Name), first(Heading::GivenName)) {
            (Some(whole), Some(_)) => (Some(whole), None),
            (name, given) => (name.or(given), first(Heading::FamilyName)),
        };
        let aliases = others.chain(all(Heading::Alias)).collect();
        let has_names_as_ids = id.is_some_and(|id| {
            2 * values(body, id).filter(|cell| is_words(cell)).count() > body.len()
        });
        let mut columns = Self { id, name, family_name, aliases, has_names_as_ids };
        if name.or(family_name).is_none() {
            // The names may be under a heading that we do not know.
            columns.name =
                Self::guessed(body).name.filter(|&it| headings.iter().all(|known| known.0 != it));
        }
        columns
    }

    /// Tells the columns by their cells alone.
    pub fn guessed(body: &Body) -> Self {
        let width = body.iter().map(|row| row.len()).max().unwrap_or(0);
        let mostly = |column: usize, holds: fn(&str) -> bool| {
            2 * values(body, column).filter(|cell| holds(cell)).count() > body.len()
        };
        // A class, a year or a sex is the same for many.
        let is_varied =
            |&column: &usize| 2 * values(body, column).collect::<HashSet<_>>().len() > body.len();
        let (aliases, varied): (Vec<_>, Vec<_>) = (0..width)
            .filter(is_varied)
            .partition(|&column| mostly(column, |cell| cell.contains('@')));
        let (numbers, words): (Vec<_>, Vec<_>) =
            varied.into_iter().partition(|&column| mostly(column, is_code));
        let name = words.first().copied();
        let is_one_word = |column| {
            mostly(column, |cell| {
                cell.len() > 1 && !cell.contains(' ') && !cell.contains(is_chinese)
            })
        };
        Self {
            id: numbers.into_iter().find(|&column| !counts_rows(body, column)),
            name,
            family_name: name
                .filter(|&name| {
                    is_one_word(name) && words.contains(&(name + 1)) && is_one_word(name + 1)
                })
                .map(|name| name + 1),
            aliases,
            has_names_as_ids: false,
        }
    }

    pub fn student(&self, row: &[String]) -> Option<Student> {
        let cell =
            |column: Option<usize>| column.and_then(|it| row.get(it)).map_or("", String::as_str);
        let (id, given, family) = (cell(self.id), cell(self.name), cell(self.family_name));
        let mut aliases: Vec<_> =
            self.aliases.iter().map(|&it| cell(Some(it)).to_owned()).collect();
        aliases.retain(|alias| !alias.is_empty());
        let mut name = Student::full_name(given, family);
        // A name of two characters is often spread to the width of three.
        if name.chars().count() == 3 && name.split(' ').all(|word| word.contains(is_chinese)) {
            name.retain(|c| c != ' ');
        }
        if name.is_empty() && is_words(id) && self.has_names_as_ids {
            name = id.into();
        }
        // Otherwise, words alone among the numbers head a part of the list, or are a signature.
        if name.is_empty() && (id.is_empty() || is_words(id)) {
            name = aliases.first()?.clone();
        }
        Some(Student { id: id.into(), name, aliases })
    }
}

fn values<'a>(body: &Body<'a>, column: usize) -> impl Iterator<Item = &'a str> {
    body.iter()
        .filter_map(move |row| row.get(column))
        .map(String::as_str)
        .filter(|cell| !cell.is_empty())
}

/// Whether a column goes 1, 2, 3, with perhaps a gap where someone has left.
pub fn counts_rows(body: &Body, column: usize) -> bool {
    let numbers =
        || values(body, column).filter_map(|cell| cell.trim_end_matches('.').parse::<usize>().ok());
    let is_padded = values(body, column).any(|cell| cell.len() > 2 && cell.starts_with('0'));
    !is_padded && numbers().next().is_some() && numbers().all(|number| number <= 4 * body.len())
}

fn is_words(cell: &str) -> bool {
    cell.contains(' ') || cell.contains(is_chinese)
}

/// Whether a cell could be a student's number, with or without letters.
fn is_code(cell: &str) -> bool {
    cell.is_ascii() && !cell.contains(' ') && cell.contains(|c: char| c.is_ascii_digit())
}

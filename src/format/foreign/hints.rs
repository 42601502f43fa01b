//! What a user can say about a file that does not speak for itself.

use std::str::FromStr;

use super::symbol::{Symbol, distance};
use crate::language::{Message, message};
use crate::maze::{Area, Size, Square};

const ROLES: [(&str, Square); 4] = [
    ("wall", Square::Wall),
    ("floor", Square::Floor),
    ("start", Square::Start),
    ("exit", Square::Exit),
];
/// A pale red is still what someone calls red, but white is not.
const FARTHEST_COLOUR: u8 = 130;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Hints {
    pub legend: Legend,
    /// In squares.
    pub grid: Option<Size>,
    /// Where the maze is in a picture, in pixels.
    pub frame: Option<Area>,
}

/// The roles of some symbols. Those of the rest are found from the evidence.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Legend(pub Vec<(Symbol, Square)>);

impl Legend {
    /// Each character of a text gets its role.
    pub(super) fn of_characters(roles: &[(&str, Square)]) -> Self {
        let each = |&(characters, role): &(&str, Square)| {
            characters.chars().map(move |it| (Symbol::Text(it.into()), role)).collect::<Vec<_>>()
        };
        Self(roles.iter().flat_map(each).collect())
    }

    pub fn set(&mut self, symbol: Symbol, role: Square) {
        self.0.retain(|(other, _)| *other != symbol);
        self.0.push((symbol, role));
    }

    /// For each entry, its role and its place among `symbols`. A colour means the nearest one.
    pub(super) fn places(
        &self,
        symbols: &[Symbol],
    ) -> impl Iterator<Item = (Square, Option<usize>)> {
        let gap = |named: &Symbol, symbol: &Symbol| match symbol {
            Symbol::Colour(colour) => Some(distance(named.colour()?, *colour)),
            Symbol::Text(_) => (named == symbol).then_some(0),
        };
        self.0.iter().map(move |(named, role)| {
            let gaps = (0..symbols.len()).filter_map(|at| Some((gap(named, &symbols[at])?, at)));
            (*role, gaps.min().filter(|&(gap, _)| gap <= FARTHEST_COLOUR).map(|(_, at)| at))
        })
    }

    /// As `--legend` takes it.
    pub(super) fn text(&self) -> String {
        let entry = |(symbol, role): &(Symbol, Square)| {
            let word = ROLES.iter().find(|(_, it)| it == role).map_or("", |(word, _)| word);
            format!("{word}={}", symbol.name())
        };
        self.0.iter().map(entry).collect::<Vec<_>>().join(",")
    }
}

impl FromStr for Legend {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        let mut legend = Self::default();
        for entry in text.split([',', '，']) {
            let (word, name) = entry.split_once('=').ok_or(message!("cli-write-a-legend"))?;
            let role = ROLES.iter().find(|(it, _)| it.eq_ignore_ascii_case(word.trim()));
            let (&(_, role), symbol) =
                (role.ok_or(message!("cli-write-a-legend"))?, Symbol::named(name.trim()));
            if legend.0.iter().any(|(other, other_role)| *other == symbol && *other_role != role) {
                return Err(message!("cli-legend-twice", symbol));
            }
            legend.set(symbol, role);
        }
        Ok(legend)
    }
}

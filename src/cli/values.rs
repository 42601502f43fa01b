//! Turning raw arguments into checked ones.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::time::Duration;

use super::output;
use crate::disk::fresh_seed;
use crate::language::{Message, message};
use crate::maze::{Direction, Size};
use crate::solve::Counts;

fn numbers<const N: usize>(text: &str, separators: &[char]) -> Option<[usize; N]> {
    let words = text.split(separators).map(str::trim).filter(|word| !word.is_empty());
    words.map(|word| word.parse().ok()).collect::<Option<Vec<_>>>()?.try_into().ok()
}

pub fn size(text: &str) -> Result<Size, Message> {
    let [width, height] =
        numbers(text, &['x', 'X', '×', '*', ',']).ok_or(message!("cli-write-a-size"))?;
    Ok(Size { width, height })
}

pub fn counts(text: &str) -> Result<Counts, Message> {
    let count = |word: &str| match word {
        "any" | "-" | "?" => Some(None),
        _ => word.parse().ok().map(Some),
    };
    let words = text.split([',', '，', ' ']).map(str::trim).filter(|word| !word.is_empty());
    let counts = words
        .map(count)
        .collect::<Option<Vec<_>>>()
        .and_then(|counts| <[_; 3]>::try_from(counts).ok());
    counts.map(Counts::from).ok_or(message!("cli-write-counts"))
}

pub fn number<T>(range: RangeInclusive<T>) -> impl Fn(&str) -> Result<T, Message> + Clone
where
    T: FromStr + PartialOrd + Display + Clone,
{
    move |text| match text.parse() {
        Ok(number) if range.contains(&number) => Ok(number),
        _ => Err(message!(
            "cli-write-a-number",
            least = range.start().to_string(),
            most = range.end().to_string()
        )),
    }
}

pub fn seconds(text: &str) -> Result<Duration, Message> {
    let seconds = text.parse().ok().filter(|seconds| (0.0..=1e6).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or(message!("cli-write-seconds"))
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
pub enum Side {
    #[value(alias = "north")]
    Top,
    #[value(alias = "east")]
    Right,
    #[value(alias = "south")]
    Bottom,
    #[value(alias = "west")]
    Left,
}

impl From<Side> for Direction {
    fn from(side: Side) -> Self {
        Self::ALL[side as usize]
    }
}

/// The seed that was given or a new one, which is shown either way.
pub fn shown_seed(given: Option<u64>) -> u64 {
    let seed = given.unwrap_or_else(fresh_seed);
    output::note(message!("cli-seed", seed));
    seed
}

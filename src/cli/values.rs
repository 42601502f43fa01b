//! Turning raw arguments into checked ones.

use std::time::Duration;

use super::output;
use crate::generate::fresh_seed;
use crate::maze::Direction;

#[derive(Clone, Copy, Debug)]
pub struct Size {
    pub width: usize,
    pub height: usize,
}

fn numbers<const N: usize>(text: &str, separators: &[char]) -> Option<[usize; N]> {
    let words = text.split(separators).map(str::trim).filter(|word| !word.is_empty());
    words.map(|word| word.parse().ok()).collect::<Option<Vec<_>>>()?.try_into().ok()
}

pub fn size(text: &str) -> Result<Size, &'static str> {
    let [width, height] = numbers(text, &['x', 'X', '×', '*', ','])
        .ok_or("write the width and the height, as in 21x15")?;
    Ok(Size { width, height })
}

pub fn counts(text: &str) -> Result<[usize; 3], &'static str> {
    numbers(text, &[',', '，', ' ']).ok_or("write left, right and shortest, as in 37,5,5")
}

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.0..=1e6).contains(seconds));
    seconds
        .map(Duration::from_secs_f64)
        .ok_or("write a number of seconds from 0 to 1000000, as in 2.5")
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
    output::note(format_args!("seed {seed}"));
    seed
}

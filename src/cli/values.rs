//! Checked values for arguments, and the flags that several commands share.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::time::Duration;

use super::output;
use crate::disk::fresh_seed;
use crate::format::{Hints, Legend};
use crate::language::{Message, message};
use crate::maze::{Direction, Size};
use crate::picture::{PageSetup, Paper};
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
    let counts: Option<Vec<_>> = words.map(count).collect();
    let three = counts.and_then(|counts| <[_; 3]>::try_from(counts).ok());
    three.map(Counts::from).ok_or(message!("cli-write-counts"))
}

pub fn number<T>(range: RangeInclusive<T>) -> impl Fn(&str) -> Result<T, Message> + Clone
where
    T: FromStr + PartialOrd + Display + Clone,
{
    let (least, most) = (range.start().to_string(), range.end().to_string());
    move |text| match text.parse() {
        Ok(number) if range.contains(&number) => Ok(number),
        _ => Err(message!("cli-write-a-number", least, most)),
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

// The flags of the commands that print.
#[derive(clap::Args)]
pub struct Pages {
    #[arg(long, ignore_case = true)]
    paper: Option<Paper>,
    #[arg(long, value_name = "N", value_parser = number(1..=PageSetup::MOST_PER_PAGE))]
    per_page: Option<usize>,
}

impl Pages {
    pub fn are_given(&self) -> bool {
        self.paper.is_some() || self.per_page.is_some()
    }

    pub fn setup(&self) -> PageSetup {
        PageSetup { paper: self.paper.unwrap_or_default(), per_page: self.per_page }
    }
}

// The flags that say how to read another program's maze.
#[derive(clap::Args)]
pub struct HintFlags {
    #[arg(long, value_name = "ROLES")]
    legend: Option<Legend>,
    #[arg(long, value_name = "WxH", value_parser = size)]
    grid: Option<Size>,
}

impl HintFlags {
    pub fn hints(&self) -> Hints {
        Hints { legend: self.legend.clone().unwrap_or_default(), grid: self.grid, frame: None }
    }
}

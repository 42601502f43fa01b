//! What the teacher says about a homework, apart from its mazes.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use chrono::{NaiveDateTime, NaiveTime};
use serde::{Deserialize, Serialize};

use crate::class::collect::times;
use crate::language::{Fact, Message, message};
use crate::testing::{Options, Tests};

/// It is fixed, so that marking again gives the same scores.
const CLASS_SEED: u64 = 3083;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Details {
    pub title: String,
    pub due: Option<Due>,
    pub instructions: String,
}

/// The last day for handing in, and perhaps the last minute of that day.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Due {
    time: NaiveDateTime,
    has_clock: bool,
}

impl Due {
    /// `time` is in seconds since 1970, on the same clock.
    pub fn is_missed_at(self, time: i64) -> bool {
        let length = if self.has_clock { 60 } else { 24 * 60 * 60 };
        time >= self.time.and_utc().timestamp() + length
    }
}

impl FromStr for Due {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        let mut readings = times::readings(&[text.trim()]).concat();
        readings.dedup();
        let [Some(time)] = readings[..] else { return Err(message!("assign-write-a-date")) };
        let has_clock = time.time() != NaiveTime::MIN;
        // A clock that could not be read must not pass for the whole day, nor two digits for a year.
        let is_midnight = text.contains("0:00");
        let is_whole = has_clock || is_midnight || !text.to_lowercase().contains([':', '：', '点']);
        if !is_whole || chrono::Datelike::year(&time) < 2000 {
            return Err(message!("assign-write-a-date"));
        }
        Ok(Self { time, has_clock: has_clock || is_midnight })
    }
}

impl fmt::Display for Due {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.time.format(if self.has_clock { "%F %R" } else { "%F" }).fmt(f)
    }
}

impl TryFrom<String> for Due {
    type Error = Message;

    fn try_from(text: String) -> Result<Self, Message> {
        text.parse()
    }
}

impl From<Due> for String {
    fn from(due: Due) -> Self {
        due.to_string()
    }
}

impl Fact for Due {
    fn message(&self) -> Message {
        message!("homework-due-on", date = self.to_string())
    }
}

/// How a class's programs are tested.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct TestLimits {
    /// One run may take this long. The default depends on the language.
    pub time_limit: Option<Duration>,
    pub megabytes: u32,
    pub longest_side: usize,
    pub most_mazes: usize,
    /// Each program gets as many random mazes as slow Python does in this time.
    pub random_time: Duration,
    pub hint_time: Duration,
    pub seed: u64,
}

impl Default for TestLimits {
    fn default() -> Self {
        let usual = Options::new(Tests::Counted(0), CLASS_SEED);
        Self {
            time_limit: usual.time_limit,
            megabytes: (usual.memory_limit >> 20) as u32,
            longest_side: usual.longest_side,
            most_mazes: usual.most_mazes,
            random_time: Duration::from_secs(1),
            hint_time: Duration::ZERO,
            seed: CLASS_SEED,
        }
    }
}

impl TestLimits {
    /// The options for the built-in tests.
    pub fn options(self) -> Options {
        let usual = Options::new(Tests::worth(self.random_time), self.seed);
        Options {
            time_limit: self.time_limit.filter(|limit| !limit.is_zero()),
            memory_limit: u64::from(self.megabytes.max(1)) << 20,
            longest_side: self.longest_side.clamp(3, usual.longest_side),
            most_mazes: self.most_mazes.max(1),
            hint_time: self.hint_time,
            ..usual
        }
    }
}

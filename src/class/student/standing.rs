//! What a roster or a gradebook says of a student: their team, whether their work was late, and
//! whether they have left the class.

use serde::{Deserialize, Serialize};

use super::Student;
use super::words::spelling;
use crate::text::Table;

const TEAM: [&str; 9] =
    ["group", "team", "小组", "分组", "组", "群組", "gruppe", "groupe", "grupo"];
pub const STATUS: [&str; 3] = ["status", "状态", "狀態"];
/// The status reads "Submitted for grading - 2 days late".
const LATE: [&str; 5] = [" late", "迟", "遲", "晚", "zu spät"];

/// A remark that says that a student has left the class. As a heading, it heads a column of ticks.
const DROPPED: &str = "dropped drop droppedout withdrawn withdrew withdraw unenrolled inactive \
    退课 已退课 退选 已退选 退学 已退学 休学 已休学 转出 已转出 退課 退選";
const TICKS: [&str; 9] = ["yes", "y", "x", "true", "1", "是", "✓", "✔", "√"];

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Standing {
    /// It is empty if they are in none.
    pub team: String,
    pub is_late: bool,
    pub is_dropped: bool,
}

impl Standing {
    /// The headings are in the row `top`.
    pub fn read(table: &Table, top: usize, row: usize) -> Self {
        let cell =
            |headings| table.column_headed(top, headings).map_or("", |at| table.get(row, at));
        let is_late = LATE.iter().any(|words| cell(&STATUS).contains(words));
        Self { team: cell(&TEAM).into(), is_late, is_dropped: false }
    }
}

/// Whether a cell under this heading marks its student as dropped. A date may follow the word.
pub fn marks_as_dropped(heading: &str, cell: &str) -> bool {
    let says_dropped = |text: &str| {
        let letters = text.to_lowercase().replace(|c: char| !c.is_alphabetic(), "");
        DROPPED.split(' ').any(|word| word == letters)
    };
    says_dropped(cell) || (says_dropped(heading) && TICKS.contains(&cell.to_lowercase().as_str()))
}

/// Returns the name without a closing remark such as "(dropped)", if it has one.
pub fn before_dropped_remark(name: &str) -> Option<&str> {
    let (name, remark) = name.rsplit_once(['(', '（', '['])?;
    marks_as_dropped("", remark).then(|| name.trim())
}

/// Moodle names a team's folder as it does a student's, but with the team's own number, which may
/// also be some participant's. Returns the places of the members, if `sender` is such a team.
pub fn team_members(sender: &Student, standings: &[Standing]) -> Vec<usize> {
    let name = spelling(&sender.number_and_name());
    if sender.participant().is_none() || name.is_empty() {
        return Vec::new();
    }
    let is_member =
        |standing: &Standing| !standing.team.is_empty() && spelling(&standing.team) == name;
    (0..standings.len()).filter(|&place| is_member(&standings[place])).collect()
}

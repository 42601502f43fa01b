//! What Moodle's worksheet says of a student's work. It may serve as a roster or as a gradebook.

use super::Student;
use super::words::spelling;
use crate::text::Table;

const TEAM: [&str; 9] =
    ["group", "team", "小组", "分组", "组", "群組", "gruppe", "groupe", "grupo"];
pub const STATUS: [&str; 3] = ["status", "状态", "狀態"];
/// The status reads "Submitted for grading - 2 days late".
const LATE: [&str; 5] = [" late", "迟", "遲", "晚", "zu spät"];

#[derive(Clone, Debug, Default)]
pub struct Standing {
    /// It is empty if they are in none.
    pub team: String,
    pub is_late: bool,
}

impl Standing {
    /// The headings are in the row `top`.
    pub fn read(table: &Table, top: usize, row: usize) -> Self {
        let cell =
            |headings| table.column_headed(top, headings).map_or("", |at| table.get(row, at));
        let is_late = LATE.iter().any(|words| cell(&STATUS).contains(words));
        Self { team: cell(&TEAM).into(), is_late }
    }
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

//! What was set, and for whom.

use serde::{Deserialize, Serialize};

use super::details::{Details, TestLimits};
use crate::class::file_names::{Namer, free_stem};
use crate::class::student::{Clue, Directory, Match, Mismatch, Roster, Standing, Student};
use crate::generate::Recipe;
use crate::language::{Language, Message};
use crate::maze::Maze;
use crate::picture::PageSetup;
use crate::text::Encoding;

#[derive(Clone, Debug, Default)]
pub struct Assignment {
    pub details: Details,
    pub kind: HomeworkKind,
    /// Those who have left the class stay here with their mazes, in case they come back.
    pub members: Vec<Member>,
    /// The teacher's mazes for everyone. With none here or for a member, the built-in tests are used.
    pub shared_mazes: Vec<Maze>,
    /// It made the members' mazes, unless they are variants of the teacher's.
    pub recipe: Option<Recipe>,
    /// It is `None` if there are no worksheets, or if version 1 did not say how they were printed.
    pub printing: Option<Printing>,
    pub limits: TestLimits,
    /// The teacher chose it for students' files that are not Unicode.
    pub encoding: Option<Encoding>,
}

/// What a class was asked to hand in, or what one student did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum HomeworkKind {
    /// The counts, on paper or typed.
    Paper,
    Program,
    #[default]
    Either,
}

#[derive(Clone, Debug, Default)]
pub struct Member {
    pub student: Student,
    pub standing: Standing,
    pub mazes: Vec<Maze>,
    /// Their files in the folder have this name, for good.
    pub file_stem: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Printing {
    pub setup: PageSetup,
    pub language: Language,
    /// Whether the key also draws each student's routes.
    pub has_routes: bool,
    /// The name and the notes of each maze.
    pub captions: Vec<(String, String)>,
}

impl Assignment {
    pub fn has_dropped(&self, roster_index: Option<usize>) -> bool {
        roster_index.is_some_and(|at| self.members[at].standing.is_dropped)
    }

    /// It has the members in their order. It is `None` if there are none.
    pub fn roster(&self) -> Option<Roster> {
        let both = self.members.iter().map(|it| (it.student.clone(), it.standing.clone()));
        let (students, standings) = both.unzip();
        (!self.members.is_empty()).then(|| Roster { students, standings, ..Roster::default() })
    }

    /// Those who have not left the class.
    pub fn active(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(|member| !member.standing.is_dropped)
    }

    pub fn has_own_mazes(&self) -> bool {
        self.members.iter().any(|member| !member.mazes.is_empty())
    }

    /// Whether the counts for known mazes are an answer to it.
    pub fn takes_counts(&self) -> bool {
        self.kind != HomeworkKind::Program
            && (self.has_own_mazes() || !self.shared_mazes.is_empty())
    }

    /// Makes the members those of `roster`. Each keeps their mazes, and anyone else is dropped.
    /// Returns a clause for each row whose number is one member's and whose name is another's.
    pub fn follow(&mut self, roster: &Roster) -> Vec<Message> {
        let directory = Directory::new(self.members.iter().map(|member| &member.student));
        let mut matches = directory.pair_with(&Vec::from_iter(&roster.students));
        // A row that has not changed is its member, even if it gives the matcher nothing to go by.
        for (student, found) in roster.students.iter().zip(&mut matches) {
            if !matches!(found, Match::Sure(..))
                && let Some(place) = self.members.iter().position(|it| it.student == *student)
            {
                *found = Match::Sure(place, Clue::Number);
            }
        }
        let mut is_taken = vec![false; self.members.len()];
        for found in &matches {
            if let Match::Sure(place, _) = found {
                is_taken[*place] = true;
            }
        }
        let (mut members, mut conflicts) = (Vec::new(), Vec::new());
        for ((student, standing), found) in
            roster.students.iter().zip(&roster.standings).zip(matches)
        {
            let old = match found {
                Match::Sure(place, _) => self.members[place].clone(),
                // A name may change, but a number does not.
                Match::Doubtful(Mismatch::OtherName(place)) if !is_taken[place] => {
                    is_taken[place] = true;
                    self.members[place].clone()
                }
                Match::Doubtful(doubt @ Mismatch::Conflict { .. }) => {
                    conflicts.push(Message::about(student, directory.in_words(&doubt, student)));
                    Member::default()
                }
                _ => Member::default(),
            };
            members.push(Member { student: student.clone(), standing: standing.clone(), ..old });
        }
        for (mut member, is_taken) in std::mem::take(&mut self.members).into_iter().zip(is_taken) {
            if !is_taken {
                member.standing.is_dropped = true;
                members.push(member);
            }
        }
        self.members = members;
        self.name_files();
        conflicts
    }

    /// Gives a file name to each member who has none.
    pub(super) fn name_files(&mut self) {
        let mut namer = Namer::default();
        self.members.iter().for_each(|member| _ = namer.take(&member.file_stem));
        for member in self.members.iter_mut().filter(|member| member.file_stem.is_empty()) {
            let Student { id, name, .. } = &member.student;
            member.file_stem = free_stem(if id.is_empty() { name } else { id }, &mut namer);
        }
    }
}

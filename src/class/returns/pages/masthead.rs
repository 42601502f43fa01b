//! What every page says of the homework that it is about.

use crate::class::homework::{Due, Homework};
use crate::disk::folder::Digest;
use crate::format::judge_text;
use crate::language::{Language, Message, say};

#[derive(Clone, Debug, Default)]
pub struct Masthead {
    pub title: String,
    pub due: Option<Due>,
    /// For a download that is marked on its own, it is the same for all that had the same mazes and
    /// roster. Such a download may lack work that an earlier one had.
    pub series: Option<String>,
}

impl Masthead {
    pub fn of(homework: &Homework) -> Self {
        let (assignment, mut digest) = (&homework.assignment, Digest::default());
        digest.add(judge_text(&assignment.shared_mazes));
        for member in &assignment.members {
            digest.add(member.student.number_and_name() + &judge_text(&member.mazes));
        }
        let series = homework.folder().is_none().then(|| digest.finish()[..12].to_owned());
        Self { title: homework.title(), due: assignment.details.due, series }
    }

    pub(super) fn line(&self, language: Language) -> String {
        let title = Message::Text(self.title.clone());
        say!(language, Message::series([title].into_iter().chain(self.due.map(Message::from))))
    }
}

use std::path::PathBuf;

use super::output::Outcome;
use super::values::Pages;
use super::{input, languages, output, values};
use crate::class::homework::{Homework, Questions, holds_homework};
use crate::class::student::Roster;
use crate::disk::file;
use crate::generate::{Recipe, Style};
use crate::language::{Message, message};
use crate::maze::Size;

#[derive(clap::Args)]
pub struct Assign {
    #[arg(required_unless_present = "size", conflicts_with_all = ["size", "count", "style"])]
    file: Option<PathBuf>,
    #[arg(long, value_name = "WxH", value_parser = values::size)]
    size: Option<Size>,
    #[arg(long, value_name = "N", default_value_t = Questions::USUAL_COUNT, value_parser = values::number(1..=usize::MAX))]
    count: usize,
    #[arg(long, value_name = "NAME", default_value = "backtracker", ignore_case = true)]
    style: Style,
    #[arg(long, value_name = "N", value_parser = values::number(0..=u64::MAX))]
    seed: Option<u64>,
    #[arg(long)]
    roster: PathBuf,
    #[arg(short, long, value_name = "FOLDER")]
    output: PathBuf,
    #[command(flatten)]
    pages: Pages,
    #[arg(long)]
    force: bool,
}

impl Assign {
    pub fn run(self) -> Result<Outcome, Message> {
        if file::is_standard_stream(&self.output) {
            return Err(message!("assign-needs-a-folder"));
        }
        output::check_folder(&self.output)?;
        if !self.force && holds_homework(&self.output) {
            return Err(message!("assign-folder-in-use", folder = self.output));
        }
        let roster = Roster::open(&self.roster, input::encoding())?;
        if let Some(note) = roster.note() {
            output::note(input::about(&self.roster, note));
        }
        let students = roster.students.len();
        let questions = self.questions(students)?;
        let homework = Homework::set(questions, &roster, values::shown_seed(self.seed))?;
        let inputs: Vec<_> = self.file.iter().chain([&self.roster]).map(PathBuf::as_path).collect();
        let notes =
            homework.write(&self.output, &inputs, self.pages.setup(), languages::of_results())?;
        notes.iter().for_each(output::note);
        output::note(message!("assign-wrote", students, folder = self.output));
        Ok(Outcome::AllWell)
    }

    fn questions(&self, students: usize) -> Result<Questions, Message> {
        if let Some(path) = &self.file {
            let questions = Questions::Like(input::read(path)?);
            questions.check(students).map_err(|cause| input::about(path, cause))?;
            return Ok(questions);
        }
        let Size { width, height } = self.size.ok_or(message!("assign-no-mazes"))?;
        Ok(Questions::New { recipe: Recipe::new(width, height, self.style), count: self.count })
    }
}

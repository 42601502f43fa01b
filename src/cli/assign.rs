use std::path::{Path, PathBuf};

use clap::ArgGroup;

use super::homework_flags::{LimitFlags, RubricFlags};
use super::output::Outcome;
use super::values::Pages;
use super::{input, languages, output, values};
use crate::class::homework::{
    Assignment, Details, Due, Homework, Printing, Questions, USUAL_LOOPS, holds_homework,
    read_roster,
};
use crate::class::review::Review;
use crate::class::student::Roster;
use crate::disk::file;
use crate::generate::{Recipe, Style};
use crate::language::{Message, message};
use crate::maze::Size;

const FOR_NEW_MAZES: [&str; 4] = ["size", "count", "style", "loops"];

#[derive(clap::Args)]
#[command(group(ArgGroup::new("what").args(["file", "size", "program", "homework"]).required(true).multiple(true)))]
pub struct Assign {
    #[arg(conflicts_with_all = FOR_NEW_MAZES)]
    file: Option<PathBuf>,
    #[arg(long, value_name = "WxH", value_parser = values::size)]
    size: Option<Size>,
    #[arg(long, value_name = "N", default_value_t = Questions::USUAL_COUNT, value_parser = values::number(1..=usize::MAX))]
    count: usize,
    #[arg(long, value_name = "NAME", default_value = "backtracker", ignore_case = true)]
    style: Style,
    #[arg(long, value_name = "PERCENT", default_value_t = USUAL_LOOPS, value_parser = values::number(0..=100_usize))]
    loops: usize,
    #[arg(long, value_name = "N", value_parser = values::number(0..=u64::MAX))]
    seed: Option<u64>,
    #[arg(long, conflicts_with_all = FOR_NEW_MAZES, conflicts_with_all = ["routes", "paper", "per_page"])]
    program: bool,
    #[arg(long, value_name = "FOLDER", conflicts_with_all = FOR_NEW_MAZES, conflicts_with_all = ["file", "program", "seed", "output", "force"])]
    homework: Option<PathBuf>,
    #[arg(long, required_unless_present = "homework")]
    roster: Option<PathBuf>,
    #[arg(short, long, value_name = "FOLDER", required_unless_present = "homework")]
    output: Option<PathBuf>,
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    #[arg(long, value_name = "DATE", value_parser = str::parse::<Due>)]
    due: Option<Due>,
    #[arg(long, value_name = "TEXT")]
    instructions: Option<String>,
    #[arg(long)]
    routes: bool,
    #[command(flatten)]
    pages: Pages,
    #[command(flatten)]
    rubric: RubricFlags,
    #[command(flatten)]
    limits: LimitFlags,
    #[arg(long)]
    force: bool,
}

impl Assign {
    pub fn run(self) -> Result<Outcome, Message> {
        let (homework, notes) =
            match (&self.homework, self.output.as_ref().zip(self.roster.as_ref())) {
                (Some(folder), _) => self.change(Homework::open(folder)?)?,
                (None, Some((folder, roster))) => self.set(folder, roster)?,
                (None, None) => return Err(message!("assign-needs-a-folder")),
            };
        Review::update(&homework.review_path(), |review| self.rubric.change(&mut review.rubric))?;
        notes.iter().for_each(output::note);
        Ok(Outcome::AllWell)
    }

    fn set(&self, folder: &Path, roster_path: &Path) -> Result<(Homework, Vec<Message>), Message> {
        if file::is_standard_stream(folder) {
            return Err(message!("assign-needs-a-folder"));
        }
        output::check_folder(folder)?;
        if !self.force && holds_homework(folder) {
            return Err(message!("assign-folder-in-use", folder));
        }
        let roster = roster(roster_path)?;
        let questions = self.questions(roster.active().count())?;
        let (mut details, setup) = (Details::default(), self.pages.setup());
        self.describe(&mut details);
        let (language, has_routes) = (languages::of_results(), self.routes);
        let printing = Printing { setup, language, has_routes, captions: Vec::new() };
        let seed = if self.program { 0 } else { values::shown_seed(self.seed) };
        let (mut assignment, notes) = Assignment::set(questions, &roster, details, printing, seed)?;
        self.limits.change(&mut assignment.limits);
        if let Some(seed) = self.seed.filter(|_| self.program) {
            assignment.limits.seed = seed;
        }
        let inputs: Vec<_> = self.file.as_deref().into_iter().chain([roster_path]).collect();
        let (homework, warnings) = Homework::create(assignment, folder, &inputs)?;
        Ok((homework, [notes, warnings].concat()))
    }

    fn change(&self, mut homework: Homework) -> Result<(Homework, Vec<Message>), Message> {
        let (language, mut notes) = (languages::of_results(), Vec::new());
        if let Some(path) = &self.roster {
            notes = homework.follow(&roster(path)?, language)?;
        }
        let looks = |it: &Homework| (it.assignment.details.clone(), it.assignment.printing.clone());
        let before = looks(&homework);
        homework.update(|assignment| {
            self.describe(&mut assignment.details);
            self.limits.change(&mut assignment.limits);
            if assignment.has_own_mazes() && (self.routes || self.pages.are_given()) {
                let printing =
                    assignment.printing.get_or_insert(Printing { language, ..Printing::default() });
                printing.has_routes |= self.routes;
                printing.setup =
                    if self.pages.are_given() { self.pages.setup() } else { printing.setup };
            }
        })?;
        if looks(&homework) != before {
            notes.extend(homework.print_again(language)?);
        }
        Ok((homework, notes))
    }

    fn describe(&self, details: &mut Details) {
        details.title = self.title.as_ref().unwrap_or(&details.title).trim().into();
        details.due = self.due.or(details.due);
        details.instructions =
            self.instructions.as_ref().unwrap_or(&details.instructions).trim().into();
    }

    fn questions(&self, students: usize) -> Result<Questions, Message> {
        if let Some(path) = &self.file {
            let document = input::read(path)?;
            let questions = if self.program {
                Questions::Program(Some(document))
            } else {
                Questions::Like(document)
            };
            questions.check(students).map_err(|cause| input::about(path, cause))?;
            return Ok(questions);
        }
        let Some(Size { width, height }) = self.size else { return Ok(Questions::Program(None)) };
        let recipe = Recipe { loops: self.loops, ..Recipe::new(width, height, self.style) };
        Ok(Questions::New { recipe, count: self.count })
    }
}

pub fn roster(path: &Path) -> Result<Roster, Message> {
    let roster = read_roster(path, input::encoding())?;
    roster.note().into_iter().for_each(|note| output::note(input::about(path, note)));
    Ok(roster)
}

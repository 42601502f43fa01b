//! `assignment.ron`. Every version that was ever written must stay readable.

use clap::ValueEnum as _;
use serde::{Deserialize, Serialize};

use super::assignment::{Assignment, HomeworkKind, Member, Printing};
use super::details::{Details, TestLimits};
use crate::class::file_names::safe_name;
use crate::class::student::{Standing, Student};
use crate::format::{Cause, Refusal, is_assignment};
use crate::generate::{Recipe, Style};
use crate::language::{Message, message};
use crate::maze::Maze;
use crate::solve::Solver;
use crate::text::{Encoding, Guess, read_text};

const VERSION: u64 = 2;

/// A maze is saved as its rows.
type Rows = Vec<String>;

/// Its name, which opens the file, tells it from a document. Version 1 had only the sheets.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct ClassAssignment {
    version: u64,
    details: Details,
    kind: HomeworkKind,
    limits: TestLimits,
    encoding: Option<String>,
    recipe: Option<SavedRecipe>,
    printing: Option<Printing>,
    shared_mazes: Vec<Rows>,
    sheets: Vec<SavedSheet>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Recipe")]
struct SavedRecipe {
    width: usize,
    height: usize,
    style: String,
    loops: usize,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, rename = "Sheet")]
struct SavedSheet {
    id: String,
    name: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    aliases: Vec<String>,
    #[serde(skip_serializing_if = "is_ordinary")]
    standing: Standing,
    file: String,
    mazes: Vec<Rows>,
}

fn is_ordinary(standing: &Standing) -> bool {
    *standing == Standing::default()
}

impl Assignment {
    /// It is `None` if the file is anything else, such as ordinary mazes.
    pub fn read(
        bytes: &[u8],
        encoding: Option<Encoding>,
    ) -> Result<Option<(Self, Option<Guess>)>, Message> {
        match read_text(bytes, encoding) {
            Ok(file) if is_assignment(&file.text) => {
                Ok(Some((Self::from_ron(&file.text)?, file.guess)))
            }
            _ => Ok(None),
        }
    }

    fn from_ron(text: &str) -> Result<Self, Message> {
        #[derive(Deserialize)]
        #[serde(rename = "ClassAssignment")]
        struct AssignmentVersion {
            version: u64,
        }
        // A newer file may differ in any other way.
        let AssignmentVersion { version } = ron::from_str(text).map_err(syntax_error)?;
        if version > VERSION {
            return Err(Cause::NewerVersion { version, known: VERSION }.into());
        }
        let saved: ClassAssignment = ron::from_str(text).map_err(syntax_error)?;
        if version < 2 && saved.sheets.is_empty() {
            return Err(message!("roster-empty"));
        }
        let members: Vec<_> =
            saved.sheets.into_iter().map(SavedSheet::opened).collect::<Result<_, _>>()?;
        if let Some(member) = members.iter().find(|member| version < 2 && member.mazes.is_empty()) {
            return Err(Message::about(&member.student, Cause::RonWithoutMazes));
        }
        let mut assignment = Self {
            details: saved.details,
            kind: saved.kind,
            members,
            shared_mazes: opened(&saved.shared_mazes)?,
            recipe: saved.recipe.and_then(SavedRecipe::opened),
            printing: saved.printing,
            limits: saved.limits,
            encoding: saved.encoding.map(|name| name.parse()).transpose()?,
        };
        assignment.name_files();
        Ok(assignment)
    }

    pub fn to_ron(&self) -> Result<String, Message> {
        let saved = ClassAssignment {
            version: VERSION,
            details: self.details.clone(),
            kind: self.kind,
            limits: self.limits,
            encoding: self.encoding.map(|encoding| encoding.name().into()),
            recipe: self.recipe.as_ref().and_then(SavedRecipe::of),
            printing: self.printing.clone(),
            shared_mazes: rows(&self.shared_mazes),
            sheets: self.members.iter().map(SavedSheet::of).collect(),
        };
        let layout = ron::ser::PrettyConfig::new().struct_names(true).new_line("\n").indentor(" ");
        let text = ron::ser::to_string_pretty(&saved, layout)
            .map_err(|_| message!("class-cannot-encode"))?;
        Ok(text + "\n")
    }
}

impl SavedRecipe {
    fn of(recipe: &Recipe) -> Option<Self> {
        let style = recipe.style.to_possible_value()?.get_name().into();
        Some(Self { width: recipe.width, height: recipe.height, style, loops: recipe.loops })
    }

    fn opened(self) -> Option<Recipe> {
        let plain = Recipe::new(self.width, self.height, Style::from_str(&self.style, true).ok()?);
        Some(Recipe { loops: self.loops, ..plain }).filter(|recipe| recipe.check().is_ok())
    }
}

impl SavedSheet {
    fn of(member: &Member) -> Self {
        let Member { student: Student { id, name, aliases }, standing, mazes, file_stem } =
            member.clone();
        Self { id, name, aliases, standing, file: file_stem, mazes: rows(&mazes) }
    }

    fn opened(self) -> Result<Member, Message> {
        let Self { id, name, aliases, standing, file, mazes } = self;
        let student = Student { id, name, aliases };
        let mazes = opened(&mazes).map_err(|cause| Message::about(&student, cause))?;
        // The folder may have come from someone else, and a name must not lead out of it.
        let file_stem = if safe_name(&file) == file { file } else { String::new() };
        Ok(Member { student, standing, mazes, file_stem })
    }
}

fn rows(mazes: &[Maze]) -> Vec<Rows> {
    mazes.iter().map(|maze| maze.to_string().lines().map(String::from).collect()).collect()
}

fn opened(mazes: &[Rows]) -> Result<Vec<Maze>, Message> {
    let mut solver = Solver::new();
    let mut open = |rows: &[String]| -> Result<Maze, Message> {
        let maze = Maze::from_rows(rows)?;
        match solver.inspect(&maze).first_flaw() {
            Some(breach) => Err(breach.fault.into()),
            None => Ok(maze),
        }
    };
    let numbered = (1_usize..).zip(mazes);
    numbered
        .map(|(maze, rows)| open(rows).map_err(|detail| message!("about-maze", maze, detail)))
        .collect()
}

fn syntax_error(error: ron::error::SpannedError) -> Refusal {
    let cause = Cause::of_ron(&error.code);
    Refusal::at(error.span.end.line, cause).in_column(error.span.end.col)
}

//! `assignment.ron`. Every version that was ever written must stay readable.

use serde::{Deserialize, Serialize};

use super::{Assignment, OwnMazes};
use crate::class::student::Student;
use crate::format::{Cause, Refusal, is_assignment};
use crate::language::{Message, message};
use crate::maze::Maze;
use crate::solve::Solver;
use crate::text::{Encoding, Guess, read_text};

const VERSION: u64 = 1;

/// Its name, which opens the file, tells it from a document.
#[derive(Serialize, Deserialize)]
struct ClassAssignment {
    version: u64,
    sheets: Vec<SavedSheet>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Sheet")]
struct SavedSheet {
    #[serde(default)]
    id: String,
    #[serde(default)]
    name: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    aliases: Vec<String>,
    /// The rows of each maze.
    mazes: Vec<Vec<String>>,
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
        if saved.sheets.is_empty() {
            return Err(message!("roster-empty"));
        }
        Ok(Self {
            sheets: saved.sheets.into_iter().map(SavedSheet::opened).collect::<Result<_, _>>()?,
        })
    }

    pub fn to_ron(&self) -> Result<String, Message> {
        let saved = ClassAssignment {
            version: VERSION,
            sheets: self.sheets.iter().map(SavedSheet::of).collect(),
        };
        let layout = ron::ser::PrettyConfig::new().struct_names(true).new_line("\n").indentor(" ");
        let text = ron::ser::to_string_pretty(&saved, layout).map_err(|error| error.to_string())?;
        Ok(text + "\n")
    }
}

impl SavedSheet {
    fn of(OwnMazes { student, mazes }: &OwnMazes) -> Self {
        let Student { id, name, aliases } = student.clone();
        let rows = |maze: &Maze| maze.to_string().lines().map(String::from).collect();
        Self { id, name, aliases, mazes: mazes.iter().map(rows).collect() }
    }

    fn opened(self) -> Result<OwnMazes, Message> {
        let Self { id, name, aliases, mazes } = self;
        let student = Student { id, name, aliases };
        if mazes.is_empty() {
            return Err(Message::about(&student, Cause::RonWithoutMazes));
        }
        let mut solver = Solver::new();
        let mut open = |rows: &[String]| -> Result<Maze, Message> {
            let maze = Maze::from_rows(rows)?;
            match solver.inspect(&maze).first_flaw() {
                Some(breach) => Err(breach.fault.into()),
                None => Ok(maze),
            }
        };
        let mazes = (1_usize..).zip(&mazes).map(|(maze, rows)| {
            open(rows)
                .map_err(|detail| Message::about(&student, message!("about-maze", maze, detail)))
        });
        Ok(OwnMazes { mazes: mazes.collect::<Result<_, _>>()?, student })
    }
}

fn syntax_error(error: ron::error::SpannedError) -> Refusal {
    let cause = Cause::of_ron(&error.code);
    Refusal::at(error.span.end.line, cause).in_column(error.span.end.col)
}

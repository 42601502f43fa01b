//! Giving each student of a class their own mazes.

use super::{Assignment, OwnMazes};
use crate::class::student::Roster;
use crate::format::Document;
use crate::generate::{Random, Recipe, Variants, deal, separate};
use crate::language::{Message, message};
use crate::maze::Maze;
use crate::parallel::spread;
use crate::solve::Solver;

/// These limits are for the whole class. 1,200 students may have 25 mazes of the judge's largest size.
const MOST_SQUARES: usize = 50_000_000;
const MOST_MAZES: usize = 100_000;
/// With this many possible sheets for each student, it is easy to make them all differ.
const SHEETS_TO_SPARE: f64 = 20.0;

/// What a sheet asks.
#[derive(Clone, Debug)]
pub enum Questions {
    /// A variant of each of the teacher's mazes, under its name and notes.
    Like(Document),
    New {
        recipe: Recipe,
        count: usize,
    },
}

pub struct Homework {
    pub assignment: Assignment,
    pub(super) questions: Questions,
    /// How many different sets of answers the sheets have.
    pub(super) different: usize,
}

impl Questions {
    pub const USUAL_COUNT: usize = 3;

    fn count(&self) -> usize {
        match self {
            Self::Like(document) => document.mazes.len(),
            Self::New { count, .. } => *count,
        }
    }

    /// Refuses what cannot be set for a class of this size.
    pub fn check(&self, students: usize) -> Result<(), Message> {
        let squares = match self {
            Self::Like(document) => {
                check_rules(document)?;
                document.grids().map(|maze| maze.squares().len()).sum()
            }
            Self::New { recipe, count } => {
                recipe.check()?;
                (recipe.width * recipe.height).saturating_mul(*count)
            }
        };
        if self.count() == 0 {
            return Err(message!("assign-no-mazes"));
        }
        if squares.saturating_mul(students) > MOST_SQUARES
            || self.count().saturating_mul(students) > MOST_MAZES
        {
            return Err(message!("assign-too-much", mazes = MOST_MAZES, squares = MOST_SQUARES));
        }
        Ok(())
    }

    fn variants(&self, index: usize, students: usize, random: &mut Random) -> Variants {
        match self {
            Self::Like(document) => Variants::like(&document.mazes[index].maze, students, random),
            Self::New { recipe, count } => {
                let least_answers = (SHEETS_TO_SPARE * students as f64).powf(1.0 / *count as f64);
                Variants::of_recipe(recipe, students, least_answers.ceil() as usize, random)
            }
        }
    }
}

fn check_rules(document: &Document) -> Result<(), Message> {
    let mut solver = Solver::new();
    for (index, maze) in document.grids().enumerate() {
        if let Some(breach) = solver.inspect(maze).first_flaw() {
            return Err(message!("about-maze", maze = index + 1, detail = breach.fault));
        }
    }
    Ok(())
}

impl Homework {
    /// The same questions, seed and number of students give the same mazes.
    pub fn set(questions: Questions, roster: &Roster, seed: u64) -> Result<Self, Message> {
        let students = roster.students.len();
        questions.check(students)?;
        let mut random = Random::new(seed);
        let seeds: Vec<_> = (0..questions.count()).map(|index| (index, random.seed())).collect();
        let mut dealt = spread(&seeds, |&(index, seed)| {
            let mut random = Random::new(seed);
            deal(questions.variants(index, students, &mut random), students, &mut random)
        });
        let different = separate(&mut dealt, &mut random);
        let mazes_of = |place: usize| -> Vec<Maze> {
            dealt.iter().map(|variants| variants[place].maze.clone()).collect()
        };
        let sheets = roster.students.iter().enumerate();
        let sheets = sheets
            .map(|(place, student)| OwnMazes { student: student.clone(), mazes: mazes_of(place) });
        Ok(Self { assignment: Assignment { sheets: sheets.collect() }, questions, different })
    }
}

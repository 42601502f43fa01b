//! Giving each student of a class their own mazes.

use super::assignment::{Assignment, HomeworkKind, Printing};
use super::details::Details;
use crate::class::student::Roster;
use crate::format::{Document, Entry};
use crate::generate::{Random, Recipe, Variants, deal, separate};
use crate::language::{Message, message};
use crate::maze::Maze;
use crate::parallel::spread;
use crate::picture::gives_answer_away;
use crate::solve::Solver;

/// These limits are for the whole class. 1,200 students may have 25 mazes of the judge's largest size.
const MOST_SQUARES: usize = 50_000_000;
const MOST_MAZES: usize = 100_000;
/// With this many possible sheets for each student, it is easy to make them all differ.
const SHEETS_TO_SPARE: f64 = 20.0;

/// Without loops, the two hands' counts have the same sum in every maze of one size.
pub const USUAL_LOOPS: usize = 10;

/// What a homework asks.
#[derive(Clone, Debug)]
pub enum Questions {
    /// A variant of each of the teacher's mazes, under its name and notes.
    Like(Document),
    New {
        recipe: Recipe,
        count: usize,
    },
    /// A program, which is tested on the teacher's mazes or else on the built-in ones.
    Program(Option<Document>),
}

impl Questions {
    pub const USUAL_COUNT: usize = 3;

    fn count(&self) -> usize {
        match self {
            Self::Like(document) => document.mazes.len(),
            Self::New { count, .. } => *count,
            Self::Program(_) => 0,
        }
    }

    /// Refuses what cannot be set for a class of this size.
    pub fn check(&self, students: usize) -> Result<(), Message> {
        let squares = match self {
            Self::Program(document) => return document.as_ref().map_or(Ok(()), check_rules),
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

    fn variants(&self, index: usize, students: usize, random: &mut Random) -> Option<Variants> {
        Some(match self {
            Self::Like(document) => Variants::like(&document.mazes[index].maze, students, random),
            Self::New { recipe, count } => {
                let least_answers = (SHEETS_TO_SPARE * students as f64).powf(1.0 / *count as f64);
                Variants::of_recipe(recipe, students, least_answers.ceil() as usize, random)
            }
            Self::Program(_) => return None,
        })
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

impl Assignment {
    /// The same questions, seed and number of students give the same mazes. Returns it with what
    /// the teacher should know.
    pub fn set(
        questions: Questions,
        roster: &Roster,
        details: Details,
        mut printing: Printing,
        seed: u64,
    ) -> Result<(Self, Vec<Message>), Message> {
        let students = roster.active().count();
        if students == 0 {
            return Err(message!("roster-empty"));
        }
        questions.check(students)?;
        let mut assignment = Self { details, ..Self::default() };
        assignment.follow(roster);
        let mut notes = Vec::new();
        match &questions {
            Questions::Program(document) => {
                assignment.kind = HomeworkKind::Program;
                assignment.shared_mazes =
                    document.iter().flat_map(Document::grids).cloned().collect();
                return Ok((assignment, notes));
            }
            Questions::Like(models) => {
                if assignment.details.title.trim().is_empty() {
                    assignment.details.title.clone_from(&models.title);
                }
                printing.captions = models.mazes.iter().enumerate().map(caption).collect();
            }
            Questions::New { recipe, .. } => {
                assignment.recipe = Some(*recipe);
                notes.extend((recipe.loops == 0).then(|| message!("assign-no-loops")));
            }
        }
        (assignment.kind, assignment.printing) = (HomeworkKind::Paper, Some(printing));
        let variants = |index, random: &mut Random| questions.variants(index, students, random);
        let (sheets, different) = dealt(questions.count(), students, seed, variants);
        assignment.hand_out(sheets);
        if different < students {
            notes.insert(0, message!("assign-same-answers", different, students));
        }
        Ok((assignment, notes))
    }

    /// Gives mazes like their classmates' to those who have none. No one else's change.
    pub(super) fn set_for_newcomers(&mut self) {
        let students = self.active().filter(|member| member.mazes.is_empty()).count();
        let count = self.members.iter().map(|member| member.mazes.len()).max().unwrap_or(0);
        if students == 0 || count == 0 {
            return;
        }
        let variants = |index: usize, random: &mut Random| {
            let mazes = self.members.iter().filter_map(|member| member.mazes.get(index));
            Some(Variants::beside(&Vec::from_iter(mazes), self.recipe.as_ref(), students, random))
        };
        let (sheets, _) = dealt(count, students, self.members.len() as u64, variants);
        self.hand_out(sheets);
    }

    fn hand_out(&mut self, sheets: Vec<Vec<Maze>>) {
        let members = self.members.iter_mut();
        let waiting = members.filter(|it| it.mazes.is_empty() && !it.standing.is_dropped);
        waiting.zip(sheets).for_each(|(member, mazes)| member.mazes = mazes);
    }
}

/// Returns `count` mazes for each student, and how many different sets of answers they have.
fn dealt(
    count: usize,
    students: usize,
    seed: u64,
    variants: impl Fn(usize, &mut Random) -> Option<Variants> + Sync,
) -> (Vec<Vec<Maze>>, usize) {
    let mut random = Random::new(seed);
    let seeds: Vec<_> = (0..count).map(|index| (index, random.seed())).collect();
    let dealt = spread(&seeds, |&(index, seed)| {
        let mut random = Random::new(seed);
        Some(deal(variants(index, &mut random)?, students, &mut random))
    });
    let mut dealt: Vec<_> = dealt.into_iter().flatten().collect();
    let different = separate(&mut dealt, &mut random);
    let mazes_of = |place: usize| dealt.iter().map(|it| it[place].maze.clone()).collect();
    ((0..students).map(mazes_of).collect(), different)
}

/// Answers are handed in by number. A seed or a target is the model's, and untrue of a variant.
fn caption((index, model): (usize, &Entry)) -> (String, String) {
    let is_shown = !model.name.trim().is_empty() && !gives_answer_away(&model.name);
    let name = if is_shown { format!("{}. {}", index + 1, model.name) } else { String::new() };
    (name, model.notes.clone())
}

//! A score: on how many unseen mazes a program computes each count, however it reads and prints.

use std::cell::RefCell;
use std::collections::hash_map::Entry;
use std::collections::{BTreeMap, HashMap};
use std::sync::{Mutex, PoisonError};

use super::files::FileUser;
use super::judge::{InputForm, Judge, numbers_in, printed_lines};
use super::options::{Options, Tests};
use super::search::SearchResult;
use crate::language::Message;
use crate::marking::answer_text;
use crate::marking::scoring_mazes::{self, LEAST_LONGEST_SIDE, OFFSETS, USUAL_LONGEST_SIDE};
use crate::maze::Maze;
use crate::sandbox::{Ending, Run};
use crate::toolchain::Submission;

/// A count that is right on fewer mazes than this may be so by luck.
const FEWEST_RIGHT: usize = 3;
const SHARE_IF_OFF: f64 = 2.0 / 3.0;

/// So many mazes have S on every side between them.
const SIDES: usize = 4;
/// This is more than a trace of every step fills.
const MOST_LINES: usize = 10_000;
/// A count is looked for among this many numbers at each end of a kind of line.
const NUMBERS_READ: usize = 8;

/// Marks say on how many mazes each count was right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Marks {
    /// The order is the left hand, the right hand and the shortest route.
    pub right: [usize; 3],
    pub out_of: usize,
    /// A program's count may be right only but for this constant, as when it counts moves.
    pub offsets: [isize; 3],
    /// It is true if a program's counts were not read or printed as a judge wants them.
    pub has_slip: bool,
}

impl Marks {
    /// A slip of form costs this share, unless a rubric says otherwise.
    pub const USUAL_SLIP_COST: f64 = 0.1;
    pub const NONE: Self = Self::of([0; 3], 1);

    pub const fn of(right: [usize; 3], out_of: usize) -> Self {
        Self { right, out_of, offsets: [0; 3], has_slip: false }
    }

    /// Returns the share of full marks that the counts at these indices earn.
    pub fn part(self, kinds: &[usize]) -> f64 {
        let earned: f64 = kinds.iter().map(|&it| worth(self.right[it], self.offsets[it])).sum();
        earned / (3 * self.out_of.max(1)) as f64
    }

    pub fn share(self) -> f64 {
        self.part(&[0, 1, 2]) * after_slip(self.has_slip)
    }
}

fn after_slip(has_slip: bool) -> f64 {
    if has_slip { 1.0 - Marks::USUAL_SLIP_COST } else { 1.0 }
}

fn worth(right: usize, offset: isize) -> f64 {
    right as f64 * if offset == 0 { 1.0 } else { SHARE_IF_OFF }
}

type ScoringMazes = Vec<(Maze, [usize; 3])>;

/// The mazes take a while to find, so a class shares them.
fn mazes_for(options: &Options) -> ScoringMazes {
    static MADE: Mutex<BTreeMap<(u64, usize), ScoringMazes>> = Mutex::new(BTreeMap::new());
    // Students may have sized their arrays for the teacher's mazes.
    let longest = match &options.tests {
        Tests::Given(mazes) => mazes.iter().map(|it| it.width().max(it.height())).max(),
        _ => None,
    };
    let longest = longest.unwrap_or(usize::MAX).clamp(LEAST_LONGEST_SIDE, USUAL_LONGEST_SIDE);
    let mut made = MADE.lock().unwrap_or_else(PoisonError::into_inner);
    let make = || scoring_mazes::make(options.seed, longest);
    made.entry((options.seed, longest)).or_insert_with(make).clone()
}

/// Nothing but the marks comes out of these runs, so the mazes stay unseen.
pub fn earned(
    mut judge: Judge,
    submission: &Submission,
    options: &Options,
    searched: &SearchResult,
) -> Result<Marks, Message> {
    if searched.setback.is_some() {
        judge.time = (searched.slowest * 3).clamp(judge.impatient().time, judge.time);
    }
    let cases = mazes_for(options);
    let mazes: Vec<_> = cases.iter().map(|(maze, _)| maze.clone()).collect();
    let may_pass_together = searched.passed > 0 && mazes.len() <= options.most_mazes;
    if may_pass_together && judge.passes(&mazes)? {
        return Ok(Marks::of([mazes.len(); 3], mazes.len()));
    }

    let runs = RefCell::new(HashMap::<String, Run>::new());
    let run_in = |form: InputForm, maze: &[Maze]| match runs.borrow_mut().entry(form.text(maze)) {
        Entry::Occupied(known) => Ok::<_, Message>(known.get().clone()),
        Entry::Vacant(new) => {
            let run = judge.trial_of(new.key(), answer_text(maze))?.run;
            Ok(new.insert(run).clone())
        }
    };
    let in_form =
        |form, maze: &[Maze]| Ok(Printed::of(run_in(form, maze)?, form == InputForm::Usual));
    let mut best = marks_of(&cases, SIDES, |maze| in_form(InputForm::Usual, maze))?;
    if best.share() < 0.5
        && let Some(user) = FileUser::of(submission, judge.task)?
    {
        let marks = marks_of(&cases, SIDES, |maze| {
            let (mut run, files) = user.run(judge, maze, |_| maze)?;
            run.output += &files.concat();
            Ok(Printed::of(run, false))
        })?;
        best = better(best, marks);
    }
    for form in [InputForm::NoCountLine, InputForm::HeightFirst, InputForm::SpareLine] {
        // A program that reads the height first may be right on all the wide mazes even so.
        let may_misread_sizes =
            form == InputForm::HeightFirst && !best.right.contains(&best.out_of);
        let enough = if may_misread_sizes { after_slip(true) } else { 0.5 };
        if best.share() >= enough {
            continue;
        }
        // A program that does just the same with a spare line was not waiting for a key.
        if form == InputForm::SpareLine {
            let [plain, spare] = [InputForm::Usual, form].map(|form| run_in(form, &mazes[..1]));
            let (plain, spare) = (plain?, spare?);
            if (plain.ending, plain.output) == (spare.ending, spare.output) {
                continue;
            }
        }
        best = better(best, marks_of(&cases, 1, |maze| in_form(form, maze))?);
    }
    Ok(best)
}

fn better(first: Marks, second: Marks) -> Marks {
    if second.share() > first.share() { second } else { first }
}

/// Asks for each maze in a run of its own, so that a fault on one costs no other. It gives up if
/// none of the first `patience` mazes gets any of its counts.
fn marks_of(
    cases: &[(Maze, [usize; 3])],
    patience: usize,
    ask: impl Fn(&[Maze]) -> Result<Printed, Message>,
) -> Result<Marks, Message> {
    let (mut answers, mut shows_a_count) = (Vec::new(), false);
    for (maze, counts) in cases {
        let printed = ask(std::slice::from_ref(maze))?;
        let numbers = numbers_by_place(&printed.texts, *counts);
        shows_a_count |=
            numbers.values().any(|&it| counts.iter().any(|&to| offset(it, to).is_some()));
        let is_clean = printed.is_clean && spaced(&printed.texts[0], *counts) == printed.texts[0];
        answers.push(Answer { numbers, counts: *counts, is_clean });
        if answers.len() == patience && !shows_a_count {
            return Ok(Marks::of([0; 3], cases.len()));
        }
    }
    let readings = [0, 1, 2].map(|kind| best_reading(&answers, kind));
    Ok(Marks {
        right: readings.map(|reading| reading.right),
        out_of: answers.len(),
        offsets: readings.map(|reading| reading.offset),
        has_slip: readings.iter().any(|reading| reading.has_slip),
    })
}

fn offset(number: usize, count: usize) -> Option<isize> {
    OFFSETS.into_iter().find(|&by| count.checked_add_signed(by) == Some(number))
}

/// What a program printed for one maze.
struct Printed {
    /// Standard output comes first, and then standard error.
    texts: [String; 2],
    /// It is true if a judge would find nothing amiss but wrong or missing numbers.
    is_clean: bool,
}

impl Printed {
    fn of(run: Run, was_asked_as_usual: bool) -> Self {
        let words: Vec<_> = printed_lines(&run.output).flat_map(str::split_whitespace).collect();
        let is_clean = was_asked_as_usual
            && run.ending == Ending::Exited(0)
            && printed_lines(&run.output).count() == 1
            && words.len() <= 3
            && words.iter().all(|word| word.parse::<i64>().is_ok());
        Self { texts: [run.output, run.errors], is_clean }
    }
}

/// Where a number stands in what was printed.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Place {
    stream: usize,
    /// Only the lines with these words between their numbers are counted, or all if it is `None`.
    wording: Option<String>,
    /// It counts numbers from the start, or from the end if it is negative.
    index: isize,
}

struct Answer {
    numbers: BTreeMap<Place, usize>,
    counts: [usize; 3],
    is_clean: bool,
}

/// Parts the counts where they have run together.
fn spaced(text: &str, [left, right, shortest]: [usize; 3]) -> String {
    let text = text.replace(&format!("{left}{right}"), &format!("{left} {right}"));
    text.replace(&format!("{right}{shortest}"), &format!("{right} {shortest}"))
}

fn numbers_by_place(texts: &[String; 2], counts: [usize; 3]) -> BTreeMap<Place, usize> {
    let mut lists = BTreeMap::<_, Vec<usize>>::new();
    for (stream, text) in texts.iter().enumerate() {
        for line in spaced(text, counts).lines().take(MOST_LINES) {
            let words = line.split(|c: char| c.is_ascii_digit()).filter(|it| !it.is_empty());
            for wording in [None, Some(words.collect::<Vec<_>>().join("0"))] {
                lists.entry((stream, wording)).or_default().extend(numbers_in(line));
            }
        }
    }
    let mut numbers = BTreeMap::new();
    for ((stream, wording), list) in lists {
        let first = (0..).zip(&list).take(NUMBERS_READ);
        let last = (1..).map(|back: isize| -back).zip(list.iter().rev()).take(NUMBERS_READ);
        for (index, &number) in first.chain(last) {
            numbers.insert(Place { stream, wording: wording.clone(), index }, number);
        }
    }
    numbers
}

/// How one count was read from all the answers.
#[derive(Clone, Copy, Default)]
struct Reading {
    right: usize,
    offset: isize,
    has_slip: bool,
}

/// Each count is read from the one place, the same for all mazes, where it earns most. So printing
/// many numbers gains nothing.
fn best_reading(answers: &[Answer], kind: usize) -> Reading {
    let mut fitting = BTreeMap::<(&Place, isize), Vec<&Answer>>::new();
    for answer in answers {
        for (place, &number) in &answer.numbers {
            if let Some(by) = offset(number, answer.counts[kind]) {
                fitting.entry((place, by)).or_default().push(answer);
            }
        }
    }
    let usual = Place { stream: 0, wording: None, index: kind as isize };
    let readings = fitting.into_iter().map(|((place, offset), answers)| Reading {
        right: answers.len(),
        offset,
        has_slip: *place != usual || answers.iter().any(|answer| !answer.is_clean),
    });
    let value = |it: &Reading| worth(it.right, it.offset) * after_slip(it.has_slip);
    let beyond_luck = readings.filter(|reading| reading.right >= FEWEST_RIGHT);
    beyond_luck.max_by(|a, b| value(a).total_cmp(&value(b))).unwrap_or_default()
}

#[test]
fn counts_are_found_wherever_they_always_stand() {
    let score = |output: fn(usize, usize, usize) -> String| {
        let cases: Vec<_> = (10..22).map(|n| (Maze::room(n, 3), [7 * n, 11 * n, 3 * n])).collect();
        let marks = marks_of(&cases, SIDES, |maze| {
            let n = maze[0].width();
            let (output, errors) = (output(7 * n, 11 * n, 3 * n), String::new());
            let (time, idle) = Default::default();
            Ok(Printed::of(Run { ending: Ending::Exited(0), output, errors, time, idle }, true))
        });
        (marks.unwrap().share() * 100.0).round()
    };
    assert_eq!(score(|l, r, s| format!("{l} {r} {s}\n")), 100.0);
    assert_eq!(score(|l, r, _| format!("{l} {r} -1\n")), 67.0);
    assert_eq!(score(|l, r, s| format!("{} {} {}\n", l - 1, r - 1, s - 1)), 67.0);
    assert_eq!(score(|l, r, s| format!("{l} {r} {}\n", s - 1)), 89.0);
    assert_eq!(score(|l, r, s| format!("{l}{r}{s}\n")), 90.0);
    assert_eq!(score(|l, r, s| format!("{l} {r}{s}\n")), 90.0);
    assert_eq!(score(|l, r, s| format!("{s} {l} {r}\n")), 90.0);
    assert_eq!(score(|l, r, s| format!("第1个：{l}.0\n{r}\n{s}\n")), 90.0);
    assert_eq!(score(|l, r, s| format!("{0}{l} {0}{r} {0}{s}\n", "at 1 2\n".repeat(l))), 90.0);
    assert_eq!(score(|_, _, _| "70 110 30\n".into()), 0.0);
    assert_eq!(score(|_, _, _| (0..999).map(|guess| format!("{guess}\n")).collect()), 0.0);
}

//! The order in which edits are tried: what is cheap and likely comes first.

use std::collections::BTreeSet;

use super::confirming::{Outcome, confirm};
use super::exam::Exam;
use super::sieve::{Candidate, Pace, Sieve};
use crate::language::Message;
use crate::maze::Maze;
use crate::parallel::{cores, spread};
use crate::program::suspects::case::Case;
use crate::program::suspects::edits::{Edit, Likelihood};
use crate::runner::{SourceLanguage, Switchboard};

const MOST_MENDS: usize = 3;
/// Of one sifting. More would mean that the switchboard does not behave as the real program does.
const MOST_FALSE_HOPES: usize = 6;
/// Edits that need a build each, and are tried before the slower kinds of sifting.
const EARLY_BUILDS: usize = 4;
/// Edits that help without mending, and are each tried with a second edit.
const EARLY_LEADS: usize = 3;
const MOST_LEADS: usize = 12;
/// So few are left for the later exams that they can be given ample steps.
const AMPLE: usize = 8;

pub struct Search<'a> {
    case: &'a Case<'a>,
    edits: &'a [Edit],
    failing: Exam,
    small: Exam,
    wide: Exam,
    pace: Pace,
    /// Edits that have no switch, in the order of `edits`.
    unswitched: BTreeSet<usize>,
    found: Vec<Candidate>,
}

/// A switchboard, and the edits that it can turn on.
struct Board {
    switchboard: Switchboard,
    numbers: Vec<usize>,
}

impl<'a> Search<'a> {
    pub fn new(case: &'a Case<'a>, edits: &'a [Edit], failing: &[Maze]) -> Self {
        let most = case.options.most_mazes;
        Self {
            case,
            edits,
            failing: Exam::new(failing),
            small: Exam::from_suite(most.min(8), 49),
            wide: Exam::from_suite(most.min(60), 150),
            pace: Pace::usual(case.original.language),
            unswitched: BTreeSet::new(),
            found: Vec::new(),
        }
    }

    /// When the time is up, what has been found by then stands.
    pub fn mends(mut self) -> Vec<Candidate> {
        let _ = self.run();
        self.found
    }

    fn run(&mut self) -> Result<(), Message> {
        // A Java method must stay below 64 KB.
        let size = if self.case.original.language == SourceLanguage::Java { 700 } else { 1200 };
        let numbers: Vec<_> = (0..self.edits.len()).collect();
        let mut chunks = numbers.chunks(size);
        let Some(first) =
            self.board(chunks.next().unwrap_or(&[]))?.filter(|it| !it.numbers.is_empty())
        else {
            return self.build_each(numbers);
        };
        self.pace = self.sieve(&first).fitted_pace(&self.small)?;
        // A fault that depends on how memory is laid out may not show on the switchboard.
        let Some(exam) = self.exam_failed_by(&[], &first)? else { return self.build_each(numbers) };
        self.try_with(&[], &first, &exam)?;

        let is_likely = |number: &usize| self.edits[*number].likelihood == Likelihood::Likely;
        let early = self.unswitched.iter().copied().filter(is_likely).take(EARLY_BUILDS).collect();
        self.build_each(early)?;

        let leads = self.leads(&first)?;
        let (early_leads, late_leads) = leads.split_at(EARLY_LEADS.min(leads.len()));
        self.try_pairs(early_leads, &first)?;
        for chunk in chunks {
            if let Some(board) = self.board(chunk)? {
                self.try_with(&[], &board, &exam)?;
            }
        }
        self.try_pairs(late_leads, &first)?;
        self.build_each(self.unswitched.iter().copied().collect())
    }

    fn sieve<'b>(&self, board: &'b Board) -> Sieve<'b>
    where
        'a: 'b,
    {
        Sieve { case: self.case, board: &board.switchboard, pace: self.pace }
    }

    /// Half as many are tried if the compiler cannot cope. Nothing is built once a mend is known.
    fn board(&mut self, numbers: &[usize]) -> Result<Option<Board>, Message> {
        if !self.found.is_empty() {
            return Ok(None);
        }
        self.unswitched.extend(numbers);
        for numbers in [numbers, &numbers[..numbers.len() / 2]] {
            let switched: Vec<_> =
                numbers.iter().map(|&number| (number, &self.edits[number].rewrite)).collect();
            if let Some(switchboard) =
                Switchboard::build(self.case.original, &switched, self.case.judge.task)?
            {
                self.unswitched
                    .retain(|&it| !switchboard.has_switch(it) && !switchboard.has_refused(it));
                let numbers =
                    numbers.iter().copied().filter(|&it| switchboard.has_switch(it)).collect();
                return Ok(Some(Board { switchboard, numbers }));
            }
        }
        Ok(None)
    }

    /// The smallest that comes to hand.
    fn exam_failed_by(&self, candidate: &[usize], board: &Board) -> Result<Option<Exam>, Message> {
        let sieve = self.sieve(board);
        for exam in [&self.failing, &self.small, &self.wide] {
            let printed = sieve.run_one(candidate, exam)?;
            if exam.is_passed(&printed) {
                continue;
            }
            if exam.mazes.len() > 2
                && let Some(single) = exam.first_missed(&printed)
                && !single.is_passed(&sieve.run_one(candidate, &single)?)
            {
                return Ok(Some(single));
            }
            return Ok(Some(exam.clone()));
        }
        Ok(None)
    }

    /// Tries each edit of `board` together with `lead`, first on an `exam` that the lead fails.
    fn try_with(&mut self, lead: &[usize], board: &Board, exam: &Exam) -> Result<(), Message> {
        let fits = |number: &&usize| {
            lead.iter().all(|&other| {
                !self.edits[other].rewrite.clashes_with(&self.edits[**number].rewrite)
            })
        };
        let candidates =
            board.numbers.iter().filter(fits).map(|number| [lead, &[*number]].concat());
        let sieve = self.sieve(board);
        let ample = Sieve { pace: self.pace.times(AMPLE), ..sieve };
        let mut survivors = sieve.survivors(candidates.collect(), exam)?;
        survivors = sieve.survivors(survivors, &self.small)?;
        survivors = ample.survivors(survivors, &self.failing)?;
        survivors = ample.survivors(survivors, &self.wide)?;

        let mut false_hopes = 0;
        while !survivors.is_empty()
            && self.found.len() < MOST_MENDS
            && false_hopes < MOST_FALSE_HOPES
        {
            let mut round = Vec::<Candidate>::new();
            survivors.retain(|candidate| {
                let is_taken = round.len() < cores()
                    && !round.iter().any(|other| self.share_lines(candidate, other));
                round.extend(is_taken.then(|| candidate.clone()));
                !is_taken
            });
            for exam in self.confirm_all(round)? {
                false_hopes += 1;
                if let Some(exam) = exam {
                    survivors = ample.survivors(survivors, &exam)?;
                }
            }
            survivors.retain(|candidate| {
                !self.found.iter().any(|mend| self.share_lines(candidate, mend))
            });
        }
        Ok(())
    }

    /// A program often has two faults. Mending one of them brings its answers nearer to right.
    fn leads(&self, board: &Board) -> Result<Vec<Candidate>, Message> {
        let mut leads = Vec::<Candidate>::new();
        if self.found.is_empty() {
            let singles = board.numbers.iter().map(|&number| vec![number]).collect();
            for lead in self.sieve(board).improvers(singles, &self.small)? {
                if !leads.iter().any(|other| {
                    self.edits[other[0]].rewrite.clashes_with(&self.edits[lead[0]].rewrite)
                }) {
                    leads.push(lead);
                }
            }
        }
        leads.truncate(MOST_LEADS);
        Ok(leads)
    }

    fn try_pairs(&mut self, leads: &[Candidate], board: &Board) -> Result<(), Message> {
        for lead in leads {
            if self.found.is_empty()
                && let Some(exam) = self.exam_failed_by(lead, board)?
            {
                self.try_with(lead, board, &exam)?;
            }
        }
        Ok(())
    }

    /// Until one mends the program.
    fn build_each(&mut self, numbers: Vec<usize>) -> Result<(), Message> {
        for round in numbers.chunks(cores()) {
            if self.found.is_empty() {
                self.unswitched.retain(|number| !round.contains(number));
                self.confirm_all(round.iter().map(|&number| vec![number]).collect())?;
            }
        }
        Ok(())
    }

    /// Keeps those that mend the program. For each of the others, returns what it failed on.
    fn confirm_all(&mut self, candidates: Vec<Candidate>) -> Result<Vec<Option<Exam>>, Message> {
        let outcomes = spread(&candidates, |candidate| {
            let rewrites: Vec<_> =
                candidate.iter().map(|&number| &self.edits[number].rewrite).collect();
            confirm(self.case, &rewrites, &self.failing)
        });
        let mut failures = Vec::new();
        for (candidate, outcome) in candidates.into_iter().zip(outcomes) {
            match outcome {
                Ok(Outcome::Mends) => self.found.push(candidate),
                Ok(Outcome::Fails(exam)) => failures.push(Ok(exam)),
                Err(trouble) => failures.push(Err(trouble)),
            }
        }
        failures.into_iter().collect()
    }

    fn share_lines(&self, one: &[usize], other: &[usize]) -> bool {
        let line = |number: &usize| {
            let rewrite = &self.edits[*number].rewrite;
            (
                rewrite.file,
                self.case.original.sources[rewrite.file].text[..rewrite.start()].rfind('\n'),
            )
        };
        one.iter().map(line).eq(other.iter().map(line))
    }
}

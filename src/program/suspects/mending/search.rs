//! The order in which edits are tried: what is cheap and likely comes first.

use std::collections::BTreeSet;
use std::slice;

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
const MOST_LEADS: usize = 12;
const EARLY_LEADS: usize = 4;
/// In squares.
const SMALL_INPUT: usize = 60;
const MOST_LEADS_A_LINE: usize = 3;
/// So few are left for the later exams that they can be given ample steps.
const AMPLE: usize = 8;
/// On Windows each trial costs a process, so the time might be up before all the edits were sifted.
const SIFTED_AT_ONCE: usize = if cfg!(windows) { 100 } else { usize::MAX };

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
        let singles = with_each(&[], &first.numbers);
        let mut hopefuls = Vec::new();
        for batch in singles.chunks(SIFTED_AT_ONCE) {
            if self.found.is_empty() {
                let better = self.sieve(&first).improvers(batch.into(), slice::from_ref(&exam))?;
                self.try_all(better.clone(), &first, &exam)?;
                hopefuls.extend(better);
            }
        }
        // A fault that only a large input shows is likely to be in an array's size.
        if exam.squares() > SMALL_INPUT {
            self.build_likeliest()?;
        }

        // A program often has two faults. Mending one of them brings its answers nearer to right.
        let is_likely = |&number: &usize| self.edits[number].likelihood == Likelihood::Likely;
        let (likely, others) = first.numbers.split_at(first.numbers.partition_point(is_likely));
        let mut early_leads = self.leads(&first, &hopefuls, &exam)?;
        early_leads.truncate(EARLY_LEADS);
        self.try_pairs(&early_leads, likely, &first)?;
        self.build_likeliest()?;
        for other_exam in self.small.each_alone().chunks(1).skip(3).step_by(4) {
            if self.found.is_empty() {
                hopefuls.extend(self.sieve(&first).improvers(singles.clone(), other_exam)?);
            }
        }
        let leads = self.leads(&first, &hopefuls, &exam)?;
        let late_leads: Vec<_> =
            leads.iter().filter(|it| !early_leads.contains(it)).cloned().collect();
        self.try_pairs(&late_leads, likely, &first)?;

        for chunk in chunks {
            if let Some(board) = self.board(chunk)? {
                self.try_all(with_each(&[], &board.numbers), &board, &exam)?;
            }
        }
        self.try_pairs(&leads, others, &first)?;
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

    /// `exam` comes first, and should be one that few of them pass.
    fn try_all(
        &mut self,
        candidates: Vec<Candidate>,
        board: &Board,
        exam: &Exam,
    ) -> Result<(), Message> {
        let sieve = self.sieve(board);
        let ample = Sieve { pace: self.pace.times(AMPLE), ..sieve };
        let mut survivors = sieve.survivors(candidates, exam)?;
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
                let is_taken = round.len() < self.builds_at_once()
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

    /// The best of `hopefuls`, from several lines.
    fn leads(
        &self,
        board: &Board,
        hopefuls: &[Candidate],
        exam: &Exam,
    ) -> Result<Vec<Candidate>, Message> {
        let mut leads = Vec::<Candidate>::new();
        if !self.found.is_empty() {
            return Ok(leads);
        }
        let hopefuls = BTreeSet::from_iter(hopefuls.iter().cloned()).into_iter().collect();
        let mut exams = self.small.each_alone();
        exams.push(exam.clone());
        for lead in self.sieve(board).improvers(hopefuls, &exams)? {
            if leads.iter().filter(|other| self.share_lines(other, &lead)).count()
                < MOST_LEADS_A_LINE
            {
                leads.push(lead);
            }
        }
        leads.truncate(MOST_LEADS);

        Ok(leads)
    }

    fn try_pairs(
        &mut self,
        leads: &[Candidate],
        seconds: &[usize],
        board: &Board,
    ) -> Result<(), Message> {
        for lead in leads {
            if self.found.is_empty()
                && let Some(exam) = self.exam_failed_by(lead, board)?
            {
                let mut pairs = with_each(lead, seconds);
                pairs.retain(|pair| {
                    !self.edits[pair[0]].rewrite.clashes_with(&self.edits[pair[1]].rewrite)
                });
                self.try_all(pairs, board, &exam)?;
            }
        }
        Ok(())
    }

    fn build_likeliest(&mut self) -> Result<(), Message> {
        let is_likely = |&number: &usize| self.edits[number].likelihood == Likelihood::Likely;
        self.build_each(
            self.unswitched.iter().copied().filter(is_likely).take(EARLY_BUILDS).collect(),
        )
    }

    /// Until one mends the program.
    fn build_each(&mut self, numbers: Vec<usize>) -> Result<(), Message> {
        for round in numbers.chunks(self.builds_at_once()) {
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

    /// A Java machine that is starting keeps two cores busy.
    fn builds_at_once(&self) -> usize {
        if self.case.original.language == SourceLanguage::Java {
            cores().div_ceil(2)
        } else {
            cores()
        }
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

fn with_each(lead: &[usize], numbers: &[usize]) -> Vec<Candidate> {
    numbers.iter().map(|number| [lead, &[*number]].concat()).collect()
}

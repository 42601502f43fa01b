//! The order in which edits are tried: what is cheap and likely comes first.

use std::collections::BTreeSet;
use std::slice;

use super::sieve::{EditSet, Pace, Sieve};
use super::test_set::TestSet;
use crate::debugging::debuggee::Debuggee;
use crate::debugging::edits::{Likelihood, ProposedEdit};
use crate::debugging::switchboard::Switchboard;
use crate::language::Message;
use crate::maze::Maze;
use crate::parallel::{cores, spread};
use crate::syntax::{Rewrite, SourceLanguage, rewritten};
use crate::testing::{Judge, Options, Setback, TestNote, Tests, search};
use crate::toolchain::{BuildMode, Built};

/// An edited program must pass the suite, and then this many batches of random mazes.
const RANDOM_BATCHES: usize = 2;
const MOST_MENDS: usize = 3;
/// A sifting ends once this many of its survivors have failed a real test. More would mean that the
/// switchboard does not behave as the real program does.
const MOST_REFUTED: usize = 6;
/// This many edits that need a build each are tried before the slower kinds of sifting.
const EARLY_BUILDS: usize = 4;
/// A lead is an edit that helps without mending. Each is tried with a second edit.
const MOST_LEADS: usize = 12;
const EARLY_LEADS: usize = 4;
/// These mazes of the small test set are each tried with every edit, to find more leads.
const SECOND_OPINIONS: [usize; 2] = [3, 7];
/// An input with more squares than this counts as large.
const SMALL_INPUT: usize = 60;
const MOST_LEADS_A_LINE: usize = 3;
/// So few edits are left for the later test sets that they can be given this many times the steps.
const AMPLE: usize = 8;
/// On Windows each trial costs a process, so the time might be up before all the edits were sifted.
const SIFTED_AT_ONCE: usize = if cfg!(windows) { 100 } else { usize::MAX };

pub struct MendSearch<'a> {
    debuggee: &'a Debuggee<'a>,
    edits: &'a [ProposedEdit],
    failing: TestSet,
    small: TestSet,
    wide: TestSet,
    pace: Pace,
    /// These edits have no switch, so each needs a build of its own.
    unswitched: BTreeSet<usize>,
    found: Vec<EditSet>,
}

/// A switchboard, and the edits that it can turn on.
struct WiredEdits {
    switchboard: Switchboard,
    numbers: Vec<usize>,
}

impl<'a> MendSearch<'a> {
    pub fn new(debuggee: &'a Debuggee<'a>, edits: &'a [ProposedEdit], failing: &[Maze]) -> Self {
        let most = debuggee.options.most_mazes;
        Self {
            debuggee,
            edits,
            failing: TestSet::new(failing),
            small: TestSet::from_suite(most.min(8), 49),
            wide: TestSet::from_suite(most.min(60), 150),
            pace: Pace::usual(debuggee.language),
            unswitched: BTreeSet::new(),
            found: Vec::new(),
        }
    }

    /// When the time is up, what has been found by then stands.
    pub fn mends(mut self) -> Vec<EditSet> {
        let _ = self.run();
        self.found
    }

    fn run(&mut self) -> Result<(), Message> {
        // A Java method must stay below 64 KB.
        let size = if self.debuggee.language == SourceLanguage::Java { 700 } else { 1200 };
        let numbers: Vec<_> = (0..self.edits.len()).collect();
        let (likeliest, later) = numbers.split_at(size.min(numbers.len()));
        let Some(wired) = self.wire(likeliest)?.filter(|it| !it.numbers.is_empty()) else {
            return self.build_each(numbers);
        };
        self.pace = self.sieve(&wired).fitted_pace(&self.small)?;
        // A fault that depends on how memory is laid out may not show on the switchboard.
        let Some(failed) = self.test_set_failed_by(&[], &wired)? else {
            return self.build_each(numbers);
        };

        let improvers = self.try_singles(&wired, &failed)?;
        // A fault that only a large input shows is likely to be in an array's size.
        if failed.squares() > SMALL_INPUT {
            self.build_likeliest()?;
        }
        let likely_count = wired.numbers.partition_point(|&number| self.is_likely(number));
        let (likely, unlikely) = wired.numbers.split_at(likely_count);
        let leads = self.try_likely_pairs(improvers, likely, &wired, &failed)?;
        self.try_later_singles(later.chunks(size), &failed)?;
        self.try_pairs(&leads, unlikely, &wired)?;
        self.build_each(self.unswitched.iter().copied().collect())
    }

    /// Tries each edit alone, and returns those that bring the answers nearer to right.
    fn try_singles(
        &mut self,
        wired: &WiredEdits,
        failed: &TestSet,
    ) -> Result<Vec<EditSet>, Message> {
        let mut improvers = Vec::new();
        for batch in with_each(&[], &wired.numbers).chunks(SIFTED_AT_ONCE) {
            if self.found.is_empty() {
                let better = self.sieve(wired).improvers(batch.into(), slice::from_ref(failed))?;
                self.try_all(better.clone(), wired, failed)?;
                improvers.extend(better);
            }
        }
        Ok(improvers)
    }

    /// A program often has two faults, and mending one of them brings its answers nearer to right.
    /// So the best improvers become leads, and each is tried with every likely edit. Returns the leads.
    fn try_likely_pairs(
        &mut self,
        mut improvers: Vec<EditSet>,
        likely: &[usize],
        wired: &WiredEdits,
        failed: &TestSet,
    ) -> Result<Vec<EditSet>, Message> {
        let mut early_leads = self.leads(wired, &improvers, failed)?;
        early_leads.truncate(EARLY_LEADS);
        self.try_pairs(&early_leads, likely, wired)?;
        self.build_likeliest()?;

        improvers.extend(self.improvers_on_other_mazes(wired)?);
        let leads = self.leads(wired, &improvers, failed)?;
        let mut late_leads = leads.clone();
        late_leads.retain(|lead| !early_leads.contains(lead));
        self.try_pairs(&late_leads, likely, wired)?;
        Ok(leads)
    }

    /// On the failing input, one fault may hide all that mending the other does.
    fn improvers_on_other_mazes(&self, wired: &WiredEdits) -> Result<Vec<EditSet>, Message> {
        let mut improvers = Vec::new();
        if self.found.is_empty() {
            for maze in SECOND_OPINIONS.iter().filter_map(|&index| self.small.mazes.get(index)) {
                let (singles, alone) = (with_each(&[], &wired.numbers), slice::from_ref(maze));
                improvers.extend(self.sieve(wired).improvers(singles, &[TestSet::new(alone)])?);
            }
        }
        Ok(improvers)
    }

    /// The edits that did not fit on the first switchboard get others, and are only tried alone.
    fn try_later_singles(
        &mut self,
        chunks: slice::Chunks<usize>,
        failed: &TestSet,
    ) -> Result<(), Message> {
        for chunk in chunks {
            if let Some(wired) = self.wire(chunk)? {
                self.try_all(with_each(&[], &wired.numbers), &wired, failed)?;
            }
        }
        Ok(())
    }

    fn is_likely(&self, number: usize) -> bool {
        self.edits[number].likelihood == Likelihood::Likely
    }

    fn sieve<'b>(&self, wired: &'b WiredEdits) -> Sieve<'b>
    where
        'a: 'b,
    {
        Sieve { debuggee: self.debuggee, switchboard: &wired.switchboard, pace: self.pace }
    }

    /// Builds a switchboard for these edits, or for half of them if the compiler cannot cope.
    /// Nothing is built once a mend is known.
    fn wire(&mut self, numbers: &[usize]) -> Result<Option<WiredEdits>, Message> {
        if !self.found.is_empty() {
            return Ok(None);
        }
        self.unswitched.extend(numbers);
        for numbers in [numbers, &numbers[..numbers.len() / 2]] {
            let switched: Vec<_> =
                numbers.iter().map(|&number| (number, &self.edits[number].rewrite)).collect();
            if let Some(switchboard) = Switchboard::build(self.debuggee, &switched)? {
                self.unswitched
                    .retain(|&it| !switchboard.has_switch(it) && !switchboard.has_refused(it));
                let numbers =
                    numbers.iter().copied().filter(|&it| switchboard.has_switch(it)).collect();
                return Ok(Some(WiredEdits { switchboard, numbers }));
            }
        }
        Ok(None)
    }

    /// Returns the smallest test set at hand that the program fails after these edits.
    fn test_set_failed_by(
        &self,
        candidate: &[usize],
        wired: &WiredEdits,
    ) -> Result<Option<TestSet>, Message> {
        let sieve = self.sieve(wired);
        for test_set in [&self.failing, &self.small, &self.wide] {
            let printed = sieve.run_one(candidate, test_set)?;
            if test_set.is_passed(&printed) {
                continue;
            }
            if test_set.mazes.len() > 2
                && let Some(single) = test_set.first_missed(&printed)
                && !single.is_passed(&sieve.run_one(candidate, &single)?)
            {
                return Ok(Some(single));
            }
            return Ok(Some(test_set.clone()));
        }
        Ok(None)
    }

    /// Sifts `candidates` and confirms the survivors. `test_set` is used first, so it should be one
    /// that few of them pass.
    fn try_all(
        &mut self,
        candidates: Vec<EditSet>,
        wired: &WiredEdits,
        test_set: &TestSet,
    ) -> Result<(), Message> {
        let sieve = self.sieve(wired);
        let ample = Sieve { pace: self.pace.times(AMPLE), ..sieve };
        let mut survivors = sieve.survivors(candidates, test_set)?;
        survivors = sieve.survivors(survivors, &self.small)?;
        survivors = ample.survivors(survivors, &self.failing)?;
        survivors = ample.survivors(survivors, &self.wide)?;

        let mut refuted = 0;
        while !survivors.is_empty() && self.found.len() < MOST_MENDS && refuted < MOST_REFUTED {
            let mut round = Vec::<EditSet>::new();
            survivors.retain(|candidate| {
                let is_taken = round.len() < self.builds_at_once()
                    && !round.iter().any(|other| self.share_lines(candidate, other));
                round.extend(is_taken.then(|| candidate.clone()));
                !is_taken
            });
            for test_set in self.confirm_all(round)? {
                refuted += 1;
                if let Some(test_set) = test_set {
                    survivors = ample.survivors(survivors, &test_set)?;
                }
            }
            survivors.retain(|candidate| {
                !self.found.iter().any(|mend| self.share_lines(candidate, mend))
            });
        }
        Ok(())
    }

    /// Returns the best of `improvers`, from several lines.
    fn leads(
        &self,
        wired: &WiredEdits,
        improvers: &[EditSet],
        test_set: &TestSet,
    ) -> Result<Vec<EditSet>, Message> {
        let mut leads = Vec::<EditSet>::new();
        if !self.found.is_empty() {
            return Ok(leads);
        }
        let improvers = BTreeSet::from_iter(improvers.iter().cloned()).into_iter().collect();
        let mut test_sets = self.small.each_alone();
        test_sets.push(test_set.clone());
        for lead in self.sieve(wired).improvers(improvers, &test_sets)? {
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
        leads: &[EditSet],
        seconds: &[usize],
        wired: &WiredEdits,
    ) -> Result<(), Message> {
        for lead in leads {
            if self.found.is_empty()
                && let Some(test_set) = self.test_set_failed_by(lead, wired)?
            {
                let mut pairs = with_each(lead, seconds);
                pairs.retain(|pair| {
                    !self.edits[pair[0]].rewrite.clashes_with(&self.edits[pair[1]].rewrite)
                });
                self.try_all(pairs, wired, &test_set)?;
            }
        }
        Ok(())
    }

    fn build_likeliest(&mut self) -> Result<(), Message> {
        let likely = self.unswitched.iter().copied().filter(|&number| self.is_likely(number));
        self.build_each(likely.take(EARLY_BUILDS).collect())
    }

    /// Builds and tests each edit until one mends the program.
    fn build_each(&mut self, numbers: Vec<usize>) -> Result<(), Message> {
        for round in numbers.chunks(self.builds_at_once()) {
            if self.found.is_empty() {
                self.unswitched.retain(|number| !round.contains(number));
                self.confirm_all(round.iter().map(|&number| vec![number]).collect())?;
            }
        }
        Ok(())
    }

    /// Keeps the candidates that mend the program. For each of the others, it returns what that failed on.
    fn confirm_all(&mut self, candidates: Vec<EditSet>) -> Result<Vec<Option<TestSet>>, Message> {
        let outcomes = spread(&candidates, |candidate| {
            let rewrites: Vec<_> =
                candidate.iter().map(|&number| &self.edits[number].rewrite).collect();
            confirm(self.debuggee, &rewrites, &self.failing)
        });
        let mut failures = Vec::new();
        for (candidate, outcome) in candidates.into_iter().zip(outcomes) {
            match outcome {
                Ok(Confirmation::Mends) => self.found.push(candidate),
                Ok(Confirmation::Fails(test_set)) => failures.push(Ok(test_set)),
                Err(trouble) => failures.push(Err(trouble)),
            }
        }
        failures.into_iter().collect()
    }

    /// A Java machine that is starting keeps two cores busy.
    fn builds_at_once(&self) -> usize {
        if self.debuggee.language == SourceLanguage::Java { cores().div_ceil(2) } else { cores() }
    }

    fn share_lines(&self, one: &[usize], other: &[usize]) -> bool {
        let line = |number: &usize| {
            let rewrite = &self.edits[*number].rewrite;
            (rewrite.file, self.debuggee.sources[rewrite.file].text[..rewrite.start()].rfind('\n'))
        };
        one.iter().map(line).eq(other.iter().map(line))
    }
}

fn with_each(lead: &[usize], numbers: &[usize]) -> Vec<EditSet> {
    numbers.iter().map(|number| [lead, &[*number]].concat()).collect()
}

enum Confirmation {
    Mends,
    /// It holds the mazes that the edited program fails on, if they are new.
    Fails(Option<TestSet>),
}

/// Builds an edited copy, and tests it like any program.
fn confirm(
    debuggee: &Debuggee,
    rewrites: &[&Rewrite],
    failing: &TestSet,
) -> Result<Confirmation, Message> {
    let needs_plain_build = debuggee.report.notes.contains(&TestNote::MissingReturn);
    let mode = if needs_plain_build { BuildMode::Unoptimised } else { BuildMode::Optimised };
    let Built::Program(program) =
        debuggee.build_copy(rewritten(debuggee.sources, rewrites), mode)?
    else {
        return Ok(Confirmation::Fails(None));
    };
    let judge = Judge { program: &program, ..debuggee.judge };
    if !judge.passes(&failing.mazes)? {
        return Ok(Confirmation::Fails(None));
    }
    let options = Options { tests: Tests::Counted(RANDOM_BATCHES), ..debuggee.options.clone() };
    Ok(match search(judge, &options, &|_, _| {})?.setback {
        None => Confirmation::Mends,
        Some(Setback::Failed(mazes, _)) => Confirmation::Fails(Some(TestSet::new(&mazes))),
        Some(Setback::TooSlow(_)) => Confirmation::Fails(None),
    })
}

//! The order in which edits are tried: what is cheap and likely comes first.

use std::collections::BTreeSet;
use std::slice;
use std::sync::OnceLock;

use super::sieve::{EditSet, Improvement, Pace, Sieve, Sifted, TestSet};
use crate::debugging::debuggee::Debuggee;
use crate::debugging::edits::{Likelihood, ProposedEdit};
use crate::debugging::probes::VARIED;
use crate::debugging::sanitizer::lines_reported;
use crate::debugging::switchboard::Switchboard;
use crate::language::Message;
use crate::marking::squares_in;
use crate::maze::Maze;
use crate::parallel::{cores, spread};
use crate::syntax::{SourceLanguage, rewritten};
use crate::testing::{Judge, Options, Quote, Setback, TestNote, Tests, WalkEnd, search};
use crate::toolchain::{BuildMode, Built};

/// An edited program must pass the suite, and then this many batches of random mazes.
const RANDOM_BATCHES: usize = 2;
const MOST_MENDS: usize = 3;
/// Of the edits that do better on one maze, this many are weighed on others.
const MOST_WEIGHED: usize = 40;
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

/// An error means that the time is up, or that a program could not be run.
type Outcome = Result<(), Message>;

pub struct MendSearch<'a> {
    debuggee: &'a Debuggee<'a>,
    edits: &'a [ProposedEdit],
    failing: TestSet,
    small: TestSet,
    wide: TestSet,
    /// No count of these mazes is right by luck.
    varied: TestSet,
    /// These edits have no switch, so each needs a build of its own.
    unswitched: BTreeSet<usize>,
    found: Vec<EditSet>,
    improvements: Vec<Improvement>,
    /// The sanitizers report these lines of the program as it was written.
    overruns: OnceLock<Vec<Quote>>,
}

pub struct Found {
    /// Each of these makes the program pass.
    pub mends: Vec<EditSet>,
    /// These only make it better. The best comes first, and no two are on one line.
    pub improvements: Vec<Improvement>,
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
            varied: TestSet::new(&VARIED[..10]),
            unswitched: BTreeSet::new(),
            found: Vec::new(),
            improvements: Vec::new(),
            overruns: OnceLock::new(),
        }
    }

    /// When the time is up, what has been found by then stands.
    pub fn found(mut self) -> Found {
        let _ = self.run();
        Found { mends: self.found, improvements: self.improvements }
    }

    fn run(&mut self) -> Outcome {
        // A Java method must stay below 64 KB.
        let size = if self.debuggee.language == SourceLanguage::Java { 700 } else { 1200 };
        let numbers: Vec<_> = (0..self.edits.len()).collect();
        let (likeliest, later) = numbers.split_at(size.min(numbers.len()));
        let Some(switchboard) = self.wire(likeliest)?.filter(|it| !it.numbers().is_empty()) else {
            return self.build_each(numbers);
        };
        let pace = Pace::usual(self.debuggee.language);
        let mut sieve = Sieve { judge: self.debuggee.judge, switchboard: &switchboard, pace };
        sieve.pace = sieve.fitted_pace(&self.small)?;
        // A fault that depends on how memory is laid out may not show on the switchboard.
        let Some(failed) = self.failed_by(&[], sieve)? else { return self.build_each(numbers) };

        let improvers = self.try_singles(sieve, &failed)?;
        self.note_improvements(sieve, &improvers[..improvers.len().min(MOST_WEIGHED)])?;
        // A fault that only a large input shows is likely to be in an array's size.
        if squares_in(&failed.mazes) > SMALL_INPUT {
            self.build_likeliest()?;
        }
        let (likely, unlikely): (Vec<_>, Vec<_>) =
            switchboard.numbers().into_iter().partition(|&number| self.is_likely(number));
        let leads = self.try_likely_pairs(improvers, &likely, sieve, &failed)?;
        // The edits that did not fit on the first switchboard get others, and are only tried alone.
        for chunk in later.chunks(size) {
            if let Some(switchboard) = &self.wire(chunk)? {
                let sieve = Sieve { switchboard, ..sieve };
                self.try_all(singles(sieve), sieve, &failed)?;
            }
        }
        self.try_pairs(&leads, &unlikely, sieve)?;
        self.build_each(self.unswitched.iter().copied().collect())
    }

    /// Tries each edit alone, and returns those that bring the answers nearer to right.
    fn try_singles(&mut self, sieve: Sieve, failed: &TestSet) -> Sifted {
        let mut improvers = Vec::new();
        for batch in singles(sieve).chunks(SIFTED_AT_ONCE) {
            if self.found.is_empty() {
                let better = sieve.improvers(batch.into(), slice::from_ref(failed))?;
                self.try_all(better.clone(), sieve, failed)?;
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
        sieve: Sieve,
        failed: &TestSet,
    ) -> Sifted {
        let mut early_leads = self.leads(sieve, &improvers, failed)?;
        early_leads.truncate(EARLY_LEADS);
        self.try_pairs(&early_leads, likely, sieve)?;
        self.build_likeliest()?;

        // On the failing input, one fault may hide all that mending the other does.
        let alone = self.small.each_alone();
        let mut best = Vec::from_iter(improvers.iter().take(MOST_WEIGHED).cloned());
        for maze in SECOND_OPINIONS.iter().filter_map(|&index| alone.get(index..=index)) {
            if self.found.is_empty() {
                let better = sieve.improvers(singles(sieve), maze)?;
                best.extend(better.iter().take(MOST_WEIGHED).cloned());
                improvers.extend(better);
            }
        }
        self.note_improvements(sieve, &best)?;
        let leads = self.leads(sieve, &improvers, failed)?;
        let mut late_leads = leads.clone();
        late_leads.retain(|lead| !early_leads.contains(lead));
        self.try_pairs(&late_leads, likely, sieve)?;
        Ok(leads)
    }

    /// A program with several faults may never pass, so an edit gets credit for what it does cure.
    fn note_improvements(&mut self, sieve: Sieve, improvers: &[EditSet]) -> Outcome {
        if !self.found.is_empty() {
            return Ok(());
        }
        let candidates = Vec::from_iter(BTreeSet::from_iter(improvers.iter().cloned()));
        let mut best = Vec::<Improvement>::new();
        let mut walks = self.debuggee.report.walks.iter().flat_map(|it| &it.walks);
        let stuck = walks.find(|walk| matches!(walk.ends, WalkEnd::Loop | WalkEnd::Crash));
        for improvement in
            sieve.improvements(candidates, &self.varied.each_alone(), stuck.map(|it| it.kind))?
        {
            let is_new =
                !best.iter().any(|other| self.share_lines(&other.edits, &improvement.edits));
            if is_new && best.len() < MOST_MENDS {
                best.push(improvement);
            }
        }
        self.improvements = best;
        Ok(())
    }

    fn is_likely(&self, number: usize) -> bool {
        self.edits[number].likelihood == Likelihood::Likely
    }

    /// Builds a switchboard for these edits, or for half of them if the compiler cannot cope.
    /// Nothing is built once a mend is known.
    fn wire(&mut self, numbers: &[usize]) -> Result<Option<Switchboard>, Message> {
        if !self.found.is_empty() {
            return Ok(None);
        }
        self.unswitched.extend(numbers);
        for numbers in [numbers, &numbers[..numbers.len() / 2]] {
            let switched: Vec<_> =
                numbers.iter().map(|&number| (number, &self.edits[number].rewrite)).collect();
            if let Some(switchboard) = Switchboard::build(self.debuggee, &switched)? {
                self.unswitched.retain(|&number| !switchboard.accounts_for(number));
                return Ok(Some(switchboard));
            }
        }
        Ok(None)
    }

    /// Returns the smallest test set at hand that the program fails after these edits.
    fn failed_by(&self, candidate: &[usize], sieve: Sieve) -> Result<Option<TestSet>, Message> {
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

    /// Sifts `sets` and confirms the survivors. `first` is used first, so it should be a test set
    /// that few of them pass.
    fn try_all(&mut self, sets: Vec<EditSet>, sieve: Sieve, first: &TestSet) -> Outcome {
        let ample = Sieve { pace: sieve.pace.times(AMPLE), ..sieve };
        let mut survivors = sieve.survivors(sets, first)?;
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
    fn leads(&self, sieve: Sieve, improvers: &[EditSet], test_set: &TestSet) -> Sifted {
        let mut leads = Vec::<EditSet>::new();
        if !self.found.is_empty() {
            return Ok(leads);
        }
        let improvers = BTreeSet::from_iter(improvers.iter().cloned()).into_iter().collect();
        let mut test_sets = self.small.each_alone();
        test_sets.push(test_set.clone());
        for lead in sieve.improvers(improvers, &test_sets)? {
            let on_its_line = leads.iter().filter(|other| self.share_lines(other, &lead)).count();
            if on_its_line < MOST_LEADS_A_LINE && leads.len() < MOST_LEADS {
                leads.push(lead);
            }
        }
        Ok(leads)
    }

    fn try_pairs(&mut self, leads: &[EditSet], seconds: &[usize], sieve: Sieve) -> Outcome {
        for lead in leads {
            if self.found.is_empty()
                && let Some(test_set) = self.failed_by(lead, sieve)?
            {
                let first = &self.edits[lead[0]].rewrite;
                let fits = |second: &&usize| !first.clashes_with(&self.edits[**second].rewrite);
                let pairs = seconds.iter().filter(fits).map(|&second| vec![lead[0], second]);
                self.try_all(pairs.collect(), sieve, &test_set)?;
            }
        }
        Ok(())
    }

    fn build_likeliest(&mut self) -> Outcome {
        let likely = self.unswitched.iter().copied().filter(|&number| self.is_likely(number));
        self.build_each(likely.take(EARLY_BUILDS).collect())
    }

    /// Builds and tests each edit until one mends the program.
    fn build_each(&mut self, numbers: Vec<usize>) -> Outcome {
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
        let outcomes = spread(&candidates, |candidate| self.confirm(candidate));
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

    /// Builds an edited copy, and tests it like any program.
    fn confirm(&self, candidate: &[usize]) -> Result<Confirmation, Message> {
        let Debuggee { sources, report, options, judge, .. } = *self.debuggee;
        let rewrites: Vec<_> = candidate.iter().map(|&at| &self.edits[at].rewrite).collect();
        let needs_plain_build = report.notes.contains(&TestNote::MissingReturn);
        let mode = if needs_plain_build { BuildMode::Unoptimised } else { BuildMode::Optimised };
        let built = self.debuggee.build_copy(rewritten(sources, &rewrites), mode)?;
        let Built::Program(program) = built else { return Ok(Confirmation::Fails(None)) };
        let judge = Judge { program: &program, ..judge };
        if !judge.passes(&self.failing.mazes)? {
            return Ok(Confirmation::Fails(None));
        }
        let options = Options { tests: Tests::Counted(RANDOM_BATCHES), ..options.clone() };
        let has_rivals = false;
        Ok(match search(judge, &options, has_rivals, None, &|_, _| {})?.setback {
            None if self.adds_an_overrun(rewritten(sources, &rewrites))? => {
                Confirmation::Fails(None)
            }
            None => Confirmation::Mends,
            Some(Setback::Failed(mazes, _)) => Confirmation::Fails(Some(TestSet::new(&mazes))),
            Some(Setback::TooSlow(_)) => Confirmation::Fails(None),
        })
    }

    /// An edit of C or C++ may pass only because of what happens to lie outside an array.
    fn adds_an_overrun(&self, texts: Vec<String>) -> Result<bool, Message> {
        if !self.debuggee.language.is_native() {
            return Ok(false);
        }
        let reported = |texts| lines_reported(self.debuggee, texts, &self.small.mazes);
        let overruns = reported(texts)?;
        if !overruns.is_empty() && self.overruns.get().is_none() {
            let _ = self.overruns.set(reported(rewritten(self.debuggee.sources, &[]))?);
        }
        let is_old =
            |new: &Quote| self.overruns.get().into_iter().flatten().any(|it| it.has_line_of(new));
        Ok(!overruns.iter().all(is_old))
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

fn singles(sieve: Sieve) -> Vec<EditSet> {
    sieve.switchboard.numbers().into_iter().map(|number| vec![number]).collect()
}

enum Confirmation {
    Mends,
    /// It holds the mazes that the edited program fails on, if they are new.
    Fails(Option<TestSet>),
}

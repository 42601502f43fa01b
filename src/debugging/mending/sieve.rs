//! Sifting edits on a switchboard.

use std::cmp::Reverse;
use std::time::Duration;

use super::test_set::TestSet;
use crate::debugging::debuggee::Debuggee;
use crate::debugging::switchboard::{SwitchSetting, Switchboard, TrialOutput};
use crate::language::Message;
use crate::parallel::{cores, spread};
use crate::sandbox::RunLimits;
use crate::syntax::SourceLanguage;
use crate::testing::printed_lines;

/// It holds the numbers of the edits that are made together.
pub type EditSet = Vec<usize>;

/// One process runs at most this many trials, since their list must fit in an environment variable
/// on Windows.
const MOST_TRIALS: usize = 250;
const TIME_FOR_A_PROCESS: Duration = Duration::from_secs(2);
/// A mended program may need this many times the steps of the faulty one.
const HEADROOM: usize = 3;

/// A pace says how many steps a trial may take. Most edits that do harm make an endless loop, so
/// fewer is faster.
#[derive(Clone, Copy)]
pub struct Pace {
    for_a_maze: usize,
    for_a_square: usize,
}

impl Pace {
    /// C programs clear a few arrays of the largest size for each maze. A step of Python does more.
    pub fn usual(language: SourceLanguage) -> Self {
        match language {
            SourceLanguage::Python => Self { for_a_maze: 6_000, for_a_square: 150 },
            SourceLanguage::Java => Self { for_a_maze: 20_000, for_a_square: 300 },
            _ => Self { for_a_maze: 60_000, for_a_square: 400 },
        }
    }

    pub fn times(self, factor: usize) -> Self {
        Self { for_a_maze: self.for_a_maze * factor, for_a_square: self.for_a_square * factor }
    }

    fn steps(self, test_set: &TestSet) -> usize {
        self.for_a_maze * test_set.mazes.len() + self.for_a_square * test_set.squares()
    }
}

#[derive(Clone, Copy)]
pub struct Sieve<'a> {
    pub debuggee: &'a Debuggee<'a>,
    pub switchboard: &'a Switchboard,
    pub pace: Pace,
}

impl Sieve<'_> {
    fn run_settings(
        self,
        settings: &[SwitchSetting],
        test_set: &TestSet,
    ) -> Result<Vec<TrialOutput>, Message> {
        let judge = self.debuggee.judge;
        let limits = RunLimits {
            time: TIME_FOR_A_PROCESS,
            memory: judge.memory,
            output: 4 << 20,
            reserves_freely: false,
        };
        let slices: Vec<_> = settings
            .chunks(settings.len().div_ceil(cores()).clamp(MOST_TRIALS / 10, MOST_TRIALS))
            .collect();
        let mut printed = Vec::new();
        for slice in spread(&slices, |slice| {
            self.switchboard.run(slice, &test_set.input, limits, judge.task)
        }) {
            printed.extend(slice?);
        }

        Ok(printed)
    }

    pub fn run(
        self,
        candidates: &[EditSet],
        test_set: &TestSet,
    ) -> Result<Vec<TrialOutput>, Message> {
        let steps = self.pace.steps(test_set);
        let settings: Vec<_> =
            candidates.iter().map(|it| SwitchSetting { rewrites: it.clone(), steps }).collect();
        self.run_settings(&settings, test_set)
    }

    pub fn run_one(self, candidate: &[usize], test_set: &TestSet) -> Result<TrialOutput, Message> {
        Ok(self.run(&[candidate.into()], test_set)?.remove(0))
    }

    pub fn survivors(
        self,
        candidates: Vec<EditSet>,
        test_set: &TestSet,
    ) -> Result<Vec<EditSet>, Message> {
        let printed = self.run(&candidates, test_set)?;
        Ok(candidates
            .into_iter()
            .zip(printed)
            .filter(|(_, it)| test_set.is_passed(it))
            .map(|it| it.0)
            .collect())
    }

    /// Returns each candidate's score, summed over `test_sets`.
    fn scores(self, candidates: &[EditSet], test_sets: &[TestSet]) -> Result<Vec<usize>, Message> {
        let mut scores = vec![0; candidates.len()];
        for test_set in test_sets {
            for (score, printed) in scores.iter_mut().zip(self.run(candidates, test_set)?) {
                *score += test_set.score(&printed);
            }
        }
        Ok(scores)
    }

    /// Returns the candidates that do better than no edit, the best first.
    pub fn improvers(
        self,
        mut candidates: Vec<EditSet>,
        test_sets: &[TestSet],
    ) -> Result<Vec<EditSet>, Message> {
        candidates.push(Vec::new());
        let scores = self.scores(&candidates, test_sets)?;
        let unedited = scores[scores.len() - 1];
        let mut scored: Vec<_> =
            scores.into_iter().zip(candidates).filter(|it| it.0 > unedited).collect();
        scored.sort_by_key(|it| Reverse(it.0));
        Ok(scored.into_iter().map(|it| it.1).collect())
    }

    /// Returns a pace that fits the steps that the unedited program takes for a maze, if it answers any.
    pub fn fitted_pace(self, test_set: &TestSet) -> Result<Pace, Message> {
        let most = self.pace.steps(test_set) * 8;
        let ladder: Vec<_> = (0..12)
            .rev()
            .map(|halvings| SwitchSetting { rewrites: Vec::new(), steps: most >> halvings })
            .collect();
        let printed = self.run_settings(&ladder, test_set)?;
        let answers =
            |it: &TrialOutput| printed_lines(&it.output).count().min(test_set.mazes.len());
        let most_answers = printed.iter().map(answers).max().unwrap_or(0);
        let Some(enough) =
            printed.iter().position(|it| most_answers > 0 && answers(it) == most_answers)
        else {
            return Ok(self.pace);
        };
        let for_a_maze =
            (ladder[enough].steps / most_answers * HEADROOM).clamp(self.pace.for_a_maze / 4, most);
        Ok(Pace { for_a_maze, ..self.pace })
    }
}

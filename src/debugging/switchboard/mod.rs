//! A program with hundreds of rewrites built in at once, since building each would take too long.
//!
//! A driver from `assets/switches` runs it many times in one process. `CORNMAZE_TRIALS` lists the
//! trials: for each, the steps that it may take, its switches, and a semicolon. After a trial's
//! output the driver prints [`END_OF_TRIAL`], then 0 if it ended well and 1 if not.

mod wiring;

use std::collections::{BTreeMap, BTreeSet};

use wiring::{Numbered, Wiring};

use super::debuggee::Debuggee;
use crate::language::Message;
use crate::sandbox::{Ending, RunLimits, Task};
use crate::syntax::{Mention, Outline, SourceLanguage, rewritten};
use crate::toolchain::{BuildMode, Built, BuiltProgram, Complaint, Dialect};

const END_OF_TRIAL: char = '\u{1E}';
/// Each build leaves out the rewrites that the compiler refused in the one before.
const MOST_BUILDS: usize = 5;

/// A setting describes one run. Steps are counted so that an endless loop costs almost no time.
pub struct SwitchSetting {
    /// These are the numbers of the rewrites that are on.
    pub rewrites: Vec<usize>,
    pub steps: usize,
}

pub struct TrialOutput {
    pub output: String,
    pub has_ended_well: bool,
}

pub struct Switchboard {
    program: BuiltProgram,
    /// It holds the text that turns each rewrite on. Every switch has a space before it.
    switches: BTreeMap<usize, String>,
    refused: BTreeSet<usize>,
}

impl Switchboard {
    /// Returns `None` if no such program can be built.
    pub fn build(debuggee: &Debuggee, switched: &[Numbered]) -> Result<Option<Self>, Message> {
        if debuggee.language == SourceLanguage::Python {
            return Self::build_python(debuggee, switched);
        }
        // Tables of directions are static, and only C++ can switch those.
        let dialect = debuggee.judge.program.dialect;
        if debuggee.language != SourceLanguage::C || !dialect.is_c() {
            return Self::compile(debuggee, dialect, switched);
        }
        // Tables of directions are static, and only C++ can switch those.
        match Self::compile(debuggee, Dialect::NEAREST_TO_C, switched)? {
            None => Self::compile(debuggee, dialect, switched),
            switchboard => Ok(switchboard),
        }
    }

    /// The driver edits the main file's text itself, so each switch is a change.
    fn build_python(debuggee: &Debuggee, switched: &[Numbered]) -> Result<Option<Self>, Message> {
        let mode = BuildMode::Switched(debuggee.judge.program.dialect);
        let built = debuggee.build_copy(rewritten(debuggee.sources, &[]), mode)?;
        let Built::Program(program) = built else { return Ok(None) };
        let mut switches = BTreeMap::<usize, String>::new();
        for (number, rewrite) in switched.iter().filter(|(_, rewrite)| rewrite.file == 0) {
            for change in &rewrite.changes {
                let text: String = change.text.bytes().map(|byte| format!("{byte:02x}")).collect();
                *switches.entry(*number).or_default() +=
                    &format!(" {}:{}:{text}", change.bytes.start, change.bytes.end);
            }
        }
        Ok(Some(Self { program, switches, refused: BTreeSet::new() }))
    }

    fn compile(
        debuggee: &Debuggee,
        dialect: Dialect,
        switched: &[Numbered],
    ) -> Result<Option<Self>, Message> {
        let Debuggee { sources, language, .. } = *debuggee;
        let outlines: Vec<_> = sources.iter().map(|it| Outline::new(&it.text, language)).collect();
        let has_static_values = language != SourceLanguage::C || !dialect.is_c();
        let (mut switched, mut refused) = (switched.to_vec(), BTreeSet::new());
        for _ in 0..MOST_BUILDS {
            let mut wiring = Wiring::default();
            for outline in &outlines {
                wiring.add_file(outline, has_static_values, &switched);
            }
            let Wiring { texts, alternatives } = wiring;

            let words = match debuggee.build_copy(texts, BuildMode::Switched(dialect))? {
                Built::Program(program) => {
                    let mut switches = BTreeMap::<usize, String>::new();
                    for (switch, alternative) in alternatives.iter().enumerate() {
                        *switches.entry(alternative.rewrite).or_default() += &format!(" {switch}");
                    }
                    return Ok(Some(Self { program, switches, refused }));
                }
                Built::Refused(Complaint::Compiler(words) | Complaint::Mistake(words)) => words,
                Built::Refused(_) => break,
            };
            let mentions = words.lines().filter_map(|line| Mention::find(line, debuggee.sources));
            let faulty: BTreeSet<_> =
                mentions.map(|mention| (mention.file, mention.line)).collect();
            let mut blamed: Vec<_> = alternatives
                .iter()
                .filter(|it| it.lines.clone().any(|line| faulty.contains(&(it.file, line))))
                .collect();
            // Java reports a variable that may be unset, or a missing return, far from the cause.
            let is_blamed = |&(file, line): &(usize, usize)| {
                blamed.iter().any(|it| it.file == file && it.lines.contains(&line))
            };
            if debuggee.language == SourceLanguage::Java && !faulty.iter().all(is_blamed) {
                blamed.extend(alternatives.iter().filter(|it| it.changes_flow));
            }
            if blamed.is_empty() {
                break;
            }
            refused.extend(blamed.iter().map(|alternative| alternative.rewrite));
            switched.retain(|(number, _)| !refused.contains(number));
        }
        Ok(None)
    }

    /// Returns the numbers of the rewrites that it can turn on, in order.
    pub fn numbers(&self) -> Vec<usize> {
        self.switches.keys().copied().collect()
    }

    /// Returns whether the rewrite has a switch, or is known not to compile.
    pub fn accounts_for(&self, rewrite: usize) -> bool {
        self.switches.contains_key(&rewrite) || self.refused.contains(&rewrite)
    }

    /// Returns what each of `settings` prints for `input`. The `limits` are for one process, which
    /// runs as many as it can.
    pub fn run(
        &self,
        settings: &[SwitchSetting],
        input: &str,
        limits: RunLimits,
        task: &Task,
    ) -> Result<Vec<TrialOutput>, Message> {
        let mut printed = Vec::new();
        while printed.len() < settings.len() {
            let trials: String =
                settings[printed.len()..].iter().map(|it| self.trial(it)).collect();
            // Otherwise each trial of C or C++ would look up the library's functions again.
            let environment = [("CORNMAZE_TRIALS", trials), ("LD_BIND_NOW", "1".into())];
            let run = self.program.run_with(&environment, input, limits, task)?;
            let (before, mut rest) = (printed.len(), run.output.as_str());
            while let Some((output, after)) = rest.split_once(END_OF_TRIAL) {
                let has_ended_well = after.starts_with('0');
                printed.push(TrialOutput { output: output.into(), has_ended_well });
                rest = after.get(1..).unwrap_or("");
            }
            // The first trial took the whole process with it. On Windows, C and C++ always do.
            if printed.len() == before {
                let has_ended_well = run.ending == Ending::Exited(0);
                printed.push(TrialOutput { output: rest.into(), has_ended_well });
            }
        }
        printed.truncate(settings.len());
        Ok(printed)
    }

    fn trial(&self, setting: &SwitchSetting) -> String {
        let switches = setting.rewrites.iter().filter_map(|number| self.switches.get(number));
        format!("{}{};", setting.steps, switches.map(String::as_str).collect::<String>())
    }
}

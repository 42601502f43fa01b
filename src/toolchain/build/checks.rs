//! Checks of a compiler: that it can be confined, that it works, before anything is blamed on a
//! student, and that it is still the one that gave an earlier result.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use super::shared::SharedBuilds;
use super::workshop::{Built, LIMITS, Workshop};
use crate::language::{Message, excerpt, message};
use crate::sandbox::{Ending, Gap, RunLimits, Task, system_gap};
use crate::syntax::SourceLanguage;
use crate::toolchain::compiler::{Toolchain, output_of};
use crate::toolchain::installations::tool_names;
use crate::toolchain::program::BuiltProgram;

/// These compilers have worked.
static PROVED: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());

/// For each language, the compiler that was last checked and its gap.
type Checked = Option<(PathBuf, Option<Gap>)>;
static CHECKED: [Mutex<Checked>; 5] = [const { Mutex::new(None) }; 5];

/// The part of a toolchain that a failure casts doubt on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Doubted {
    Building,
    Running,
}

/// The program prints 3083.
fn trivial_program(language: SourceLanguage) -> &'static str {
    match language {
        // C that does not compile is tried as C++, which must not hide a broken compiler for C.
        SourceLanguage::C => {
            "#include <stdio.h>\nint main(void) { int class = 0; puts(\"3083\"); return class; }\n"
        }
        // Throwing needs the C++ library, and is much quicker to compile than a stream.
        SourceLanguage::Cpp => {
            "#include <cstdio>\nint main() { try { throw 3083; } catch (int n) { printf(\"%d\", n); } }\n"
        }
        SourceLanguage::Java => {
            "class Main { public static void main(String[] a) { System.out.println(3083); } }\n"
        }
        SourceLanguage::Python => "print(3083)\n",
        SourceLanguage::Rust => "fn main() { println!(\"3083\") }\n",
    }
}

/// Returns whether a program must run outside the sandbox. It is an error if the task allows no gap.
/// An executable or a command has no `language`.
pub fn needs_bare_runs(language: Option<SourceLanguage>, task: &Task) -> Result<bool, Message> {
    if let Some(gap) = system_gap(task)? {
        task.meet_gap(&gap)?;
        if gap.needs_bare_runs {
            return Ok(true);
        }
    }
    let Some(language) = language else { return Ok(false) };
    let Some(gap) = toolchain_gap(language, task)? else { return Ok(false) };
    task.meet_gap(&gap)?;
    Ok(true)
}

/// Calls `build`, telling it whether to work outside the sandbox. A compiler nearly always works
/// inside, so the first build does not wait for the check of that.
pub fn build_where_it_works(
    language: SourceLanguage,
    task: &Task,
    build: impl Fn(bool) -> Result<Built, Message>,
) -> Result<Built, Message> {
    let is_checked = CHECKED[language as usize].try_lock().is_ok_and(|it| it.is_some());
    if is_checked || needs_bare_runs(None, task)? {
        return build(needs_bare_runs(Some(language), task)?);
    }
    std::thread::scope(|scope| {
        let check = scope.spawn(|| needs_bare_runs(Some(language), task));
        let sandboxed = build(false);
        let is_bare = check.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))?;
        if is_bare { build(true) } else { sandboxed }
    })
}

/// A compiler has a gap if our own trivial program works only outside the sandbox. No student's
/// code takes part, so none can argue its way out.
fn toolchain_gap(language: SourceLanguage, task: &Task) -> Result<Option<Gap>, Message> {
    let (compiler, full_disks) = (Toolchain::of(language)?.path, task.full_disks());
    let mut found = CHECKED[language as usize].lock().unwrap_or_else(PoisonError::into_inner);
    if let Some((_, gap)) = found.as_ref().filter(|(known, _)| *known == compiler) {
        return Ok(gap.clone());
    }
    let mut gap = None;
    if let Err(cause) = try_trivial(language, false, Doubted::Building, LIMITS, task) {
        if task.full_disks() > full_disks {
            return Err(cause);
        }
        try_trivial(language, true, Doubted::Building, LIMITS, task)?;
        let reason = message!("gap-toolchain", tool = tool_names(language)[0], cause);
        gap = Some(Gap { reason, needs_bare_runs: true, is_system_wide: false });
    }
    *found = Some((compiler, gap.clone()));
    Ok(gap)
}

/// Calls [`prove`], unless the compiler has worked before.
pub fn prove_once(language: SourceLanguage, limits: RunLimits, task: &Task) -> Result<(), Message> {
    let compiler = Toolchain::of(language)?.path;
    if PROVED.lock().is_ok_and(|proved| proved.contains(&compiler)) {
        return Ok(());
    }
    prove(language, Doubted::Running, limits, task)
}

/// Runs a trivial program just as a student's would be run, and builds it afresh if building is
/// in doubt. The error says why that failed.
pub fn prove(
    language: SourceLanguage,
    doubted: Doubted,
    limits: RunLimits,
    task: &Task,
) -> Result<(), Message> {
    try_trivial(language, needs_bare_runs(Some(language), task)?, doubted, limits, task)?;
    let compiler = Toolchain::of(language)?.path;
    PROVED.lock().unwrap_or_else(PoisonError::into_inner).insert(compiler);
    Ok(())
}

fn build_trivial(
    language: SourceLanguage,
    is_bare: bool,
    doubted: Doubted,
    task: &Task,
) -> Result<Arc<BuiltProgram>, Message> {
    let shared = SharedBuilds::current().unwrap_or_default();
    let key = (Toolchain::of(language)?.path, is_bare);
    let kept = || shared.trivial_programs.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(program) = kept().get(&key).filter(|_| doubted == Doubted::Running) {
        return Ok(Arc::clone(program));
    }
    let mut workshop =
        Workshop::new("".as_ref(), "trivial", trivial_program(language).into(), task)?;
    workshop.is_bare = is_bare;
    match workshop.build(language)? {
        Built::Program(program) => {
            let program = Arc::new(program);
            kept().insert(key, Arc::clone(&program));
            Ok(program)
        }
        Built::Refused(complaint) => {
            let words = complaint.words().unwrap_or("");
            Err(message!("run-cannot-build", tool = tool_names(language)[0], cause = reason(words)))
        }
    }
}

fn try_trivial(
    language: SourceLanguage,
    is_bare: bool,
    doubted: Doubted,
    limits: RunLimits,
    task: &Task,
) -> Result<(), Message> {
    let tool = tool_names(language)[0];
    let run = build_trivial(language, is_bare, doubted, task)?.run("", limits, task)?;
    let cause = match run.ending {
        Ending::Exited(0) if run.output.trim() == "3083" => return Ok(()),
        Ending::OutOfTime | Ending::OutOfMemory => message!("run-limits-too-low"),
        _ => reason(&format!("{} {}", run.errors, run.output)),
    };
    Err(message!("run-cannot-run", tool, cause))
}

fn reason(words: &str) -> Message {
    if words.trim().is_empty() { message!("run-no-result") } else { excerpt(words, 300).into() }
}

/// The stamp changes when the file is replaced.
pub fn file_stamp(path: &Path) -> Option<String> {
    let about = path.metadata().ok()?;
    Some(format!("{:?} {} {:?}", path.canonicalize().ok()?, about.len(), about.modified().ok()?))
}

/// The stamp changes when another compiler would build `language`.
pub fn toolchain_stamp(language: SourceLanguage) -> String {
    let tool = Toolchain::of(language).ok();
    // The file may only start the real compiler, so it is asked too.
    let flag = if language == SourceLanguage::Java { "-version" } else { "--version" };
    let own = tool.map(|tool| (file_stamp(&tool.path), output_of(&tool.path, &[flag])));
    // C that does not compile is tried as C++.
    let fallback = (language == SourceLanguage::C).then(|| toolchain_stamp(SourceLanguage::Cpp));
    format!("{own:?} {fallback:?}")
}

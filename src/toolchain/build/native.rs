//! C and C++, as written for any judge old or new.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

use super::errors::{first_error, is_mistyped, lacks_a_variable};
use super::precompiled;
use super::shared::SharedBuilds;
use super::stand_ins::{self, FIRST, LAST};
use super::workshop::{BuildMode, BuildProduct, Complaint, EXECUTABLE, Workshop};
use crate::disk::file;
use crate::language::Message;
use crate::sandbox::{Ending, Run};
use crate::syntax::{Code, SourceLanguage};
use crate::toolchain::compiler::Toolchain;
use crate::toolchain::dialect::{Dialect, Standard};
use crate::toolchain::program::BuiltWith;

/// These warnings nearly always mean a fault. GCC 4.9 and clang know them all.
const WARNINGS: &str = "-Wreturn-type -Wparentheses -Wformat -Wuninitialized -Wempty-body \
    -Wunused-value -Warray-bounds -Wsequence-point";

/// With these flags a program goes on after a report, since a harmless one can come before the real one.
/// The other checks for undefined behaviour make the build half as long again, and overlap with the address check.
/// The `--param` makes each check a call, which compiles sooner than an inline one.
const SANITIZED: &str = "-O0 -g1 -D_GLIBCXX_ASSERTIONS -fsanitize-recover=address \
    -fsanitize=address,bounds,vla-bound,shift,signed-integer-overflow,integer-divide-by-zero \
    -fno-sanitize-address-use-after-scope --param asan-instrumentation-with-call-threshold=0 -w -pipe";

/// Gold links in less than half the time. The sandbox does not let it reserve room for a mapped file.
const GOLD: &str = "-fuse-ld=gold -Wl,--no-mmap-output-file";

const VISUAL_CPP: &str = "/nologo /EHsc /utf-8 /DONLINE_JUDGE /D__inline__=__inline";

const SWITCHES: &str = include_str!("../../../assets/switches/switches.c");
const LOG: &str = include_str!("../../../assets/logging/log.c");
const LOG_SOURCE: &str = "cornmaze-log.c";
const LOG_OBJECT: &str = "cornmaze-log.o";

impl Workshop<'_> {
    pub(super) fn native(&mut self, language: SourceLanguage) -> Result<BuildProduct, Message> {
        let level = match self.mode {
            BuildMode::Optimised => "-O2",
            BuildMode::Unoptimised => "-O0",
            BuildMode::Sanitized(_) => SANITIZED,
            BuildMode::Switched(_) | BuildMode::Logged(_) => "-O0 -w -pipe",
        };
        let name = if language == SourceLanguage::C { "submission.c" } else { "submission.cpp" };
        let text = String::from_utf8_lossy(&self.source).into_owned();
        let code = Code::new(&text, language);
        if let Some(proper) = stand_ins::with_proper_main(&text, &code) {
            self.source = proper.into();
        }
        stand_ins::write(&self.place, &self.headers)?;
        self.write_source(name)?;
        let tool = Toolchain::of(language)?;
        if file::name(&tool.path).eq_ignore_ascii_case("cl.exe") {
            return self.visual_cpp(tool);
        }
        let dialects = self.dialects(language, &text, &code);
        if self.is_switched() {
            self.add_helper("cornmaze-switches.c", SWITCHES)?;
        } else if self.is_logged() {
            fs::write(self.place.join(LOG_SOURCE), LOG)?;
        }
        // A forced header would also be read before each of the student's other sources.
        let has_one_source = self.helpers.is_empty() && language == SourceLanguage::Cpp;
        let opening = if has_one_source { code.opening_headers() } else { Vec::new() };
        let (mut is_source_at_fault, mut usual_error) = (true, String::new());
        for (index, dialect) in dialects.into_iter().enumerate() {
            let (taken_as, standard, extras) = dialect.parts();
            let tool = match Toolchain::of(taken_as) {
                Err(_) if self.is_switched() => break,
                // Without a C++ compiler, broken C is still the student's.
                Err(_) if index > 0 && !code.has("namespace") && !code.has("::") => break,
                tool => tool?,
            };
            let standard = match self.flag_for(standard, &tool, taken_as)? {
                Some(flag) => flag,
                // The standard is left to the compiler's own default.
                None if index == 0 => String::new(),
                None => {
                    is_source_at_fault = false;
                    continue;
                }
            };
            let recast = if taken_as == language { "" } else { "-x c++" };
            let mut flags = vec![level, &standard, extras, recast];
            flags.retain(|flag| !flag.is_empty());
            let flags = flags.join(" ");
            // Too few programs need another dialect to pay for its precompiled headers.
            let opening = if dialect == Dialect::usual_for(language) { &opening[..] } else { &[] };
            let run = self.compile_native(&tool, &flags, opening)?;
            is_source_at_fault &= self.stops_at_a_mistake(&run);
            let error = first_error(&run.errors);
            if dialect == Dialect::usual_for(SourceLanguage::Cpp) {
                usual_error = error.to_owned();
            }
            let is_hopeless = (language == SourceLanguage::Cpp && is_mistyped(&usual_error))
                || (dialect.is_lenient() && lacks_a_variable(&usual_error, error, &code));
            match self.keep_words(run) {
                Ending::Exited(0) => {
                    self.dialect = dialect;
                    let recipe = if index == 0 { BuiltWith::Command } else { BuiltWith::Fallback };
                    let command = format!("{} {flags}", file::name(&tool.path));
                    return self.executable(&tool, recipe(command));
                }
                Ending::Exited(_) if !is_hopeless => {}
                _ => break,
            }
        }
        if is_source_at_fault && let Some(Complaint::Compiler(words)) = &mut self.complaint {
            self.complaint = Some(Complaint::Mistake(std::mem::take(words)));
        }
        Ok(None)
    }

    /// Returns the dialects to try, in order. `text` is the main source.
    fn dialects(&self, language: SourceLanguage, text: &str, code: &Code) -> Vec<Dialect> {
        if let BuildMode::Sanitized(dialect)
        | BuildMode::Switched(dialect)
        | BuildMode::Logged(dialect) = self.mode
        {
            return vec![dialect];
        }
        let mut dialects = Dialect::all_for(language);
        let has_other_files = !self.helpers.is_empty() || !code.files_named().is_empty();
        if !has_other_files && !stand_ins::mentions_a_habit(text) {
            dialects.retain(|dialect| *dialect != Dialect::CPP_WITH_HABITS);
        }
        dialects
    }

    /// Compiles and links in one dialect. The program opens by including the headers in `opening`.
    fn compile_native(
        &self,
        tool: &Toolchain,
        flags: &str,
        opening: &[&str],
    ) -> Result<Run, Message> {
        let mut all_flags = format!(
            "{flags} -I {FIRST} -idirafter {LAST} {WARNINGS} -DONLINE_JUDGE -o {EXECUTABLE}"
        );
        // Only the first attempt's errors are shown.
        if self.complaint.is_some() {
            all_flags += " -Wfatal-errors";
        }
        // A build that gives a verdict is linked as a judge's is.
        let is_copy = matches!(self.mode, BuildMode::Sanitized(_) | BuildMode::Logged(_));
        if is_copy && self.links_with_gold(tool)? {
            all_flags = format!("{all_flags} {GOLD}");
        }
        let shared = SharedBuilds::current().filter(|_| !self.is_bare);
        let mut files = self.sources();
        if self.is_logged() {
            files.push(self.logging_helper(tool, flags, shared.as_deref())?);
        }
        files.push("-lm".into());
        let header = shared.as_ref().and_then(|shared| {
            let builds = self.builds_like_this(shared.programs());
            shared.headers.header_for(opening, tool, flags, builds, self.task)
        });
        if let Some(header) = header {
            let mut tool = tool.clone();
            tool.homes.extend(header.parent().map(PathBuf::from));
            let files = [&["-include".into(), header.display().to_string()], &files[..]].concat();
            let mut run = self.run(&tool, &all_flags, &files)?;
            // Any other failure may be the header's doing, so the build is then done again without it.
            let is_student_s_error = run.errors.contains(&format!("{}:", self.names.ours))
                && !run.errors.contains("internal compiler error");
            if run.ending == Ending::Exited(0) || is_student_s_error {
                let lines = run.errors.split_inclusive('\n');
                run.errors = lines.filter(|line| !line.contains(precompiled::FILE_NAME)).collect();
                return Ok(run);
            }
        }
        self.run(tool, &all_flags, &files)
    }

    /// Guesses how many of a class's `programs` are built in this mode.
    fn builds_like_this(&self, programs: usize) -> usize {
        match self.mode {
            BuildMode::Optimised => programs,
            // Programs that pass are sanitized. Those that fail are logged, and some are sanitized too.
            BuildMode::Sanitized(_) => programs * 2 / 3,
            BuildMode::Logged(_) | BuildMode::Switched(_) => programs / 3,
            BuildMode::Unoptimised => 0,
        }
    }

    /// Returns the argument that adds the logging functions. A class compiles them only once.
    fn logging_helper(
        &self,
        tool: &Toolchain,
        flags: &str,
        shared: Option<&SharedBuilds>,
    ) -> Result<String, Message> {
        let Some(shared) = shared.filter(|it| it.programs() > 1) else {
            return Ok(LOG_SOURCE.into());
        };
        let (key, path) = ((tool.path.clone(), flags.to_owned()), self.place.join(LOG_OBJECT));
        let compiling = format!("{flags} -I {FIRST} -idirafter {LAST} -c {LOG_SOURCE}");
        let mut objects = shared.logging_objects.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(object) = objects.get(&key) {
            fs::write(path, object)?;
        } else if self.run(tool, &compiling, &[])?.ending == Ending::Exited(0) {
            objects.insert(key, fs::read(path)?);
        } else {
            return Ok(LOG_SOURCE.into());
        }
        // After `-x c++`, a plain name would be taken for a source.
        Ok(format!("-Wl,{LOG_OBJECT}"))
    }

    /// Asks the compiler once, since few systems but Linux have gold.
    fn links_with_gold(&self, tool: &Toolchain) -> Result<bool, Message> {
        static KNOWN: Mutex<BTreeMap<PathBuf, bool>> = Mutex::new(BTreeMap::new());
        let known = || KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(&has_gold) = known().get(&tool.path) {
            return Ok(has_gold);
        }
        let has_gold = cfg!(target_os = "linux")
            && self.run(tool, &format!("{GOLD} -shared -nostdlib -lm -o .probe.so"), &[])?.ending
                == Ending::Exited(0);
        known().insert(tool.path.clone(), has_gold);
        Ok(has_gold)
    }

    /// It has one dialect. The builds that look for suspect lines need GCC or clang.
    fn visual_cpp(&mut self, mut tool: Toolchain) -> Result<BuildProduct, Message> {
        let level = match self.mode {
            BuildMode::Optimised => "/O2",
            BuildMode::Unoptimised => "/Od",
            _ => return Ok(None),
        };
        for (_, folders) in tool.environment.iter_mut().filter(|(name, _)| *name == "INCLUDE") {
            *folders = format!("{FIRST};{folders};{LAST}");
        }
        let flags = format!("{level} {VISUAL_CPP} /Fe{EXECUTABLE}");
        if self.compile(&tool, &flags, &self.sources())? != Ending::Exited(0) {
            return Ok(None);
        }
        self.executable(&tool, BuiltWith::Command(format!("cl {level}")))
    }

    /// Returns whether the compiler got as far as an ordinary error in the main source.
    fn stops_at_a_mistake(&self, run: &Run) -> bool {
        let is_in_source = first_error(&run.errors).starts_with(&format!("{}:", self.names.ours));
        let has_other_trouble =
            ["fatal error", "internal compiler error"].iter().any(|sign| run.errors.contains(sign));
        run.ending == Ending::Exited(1) && is_in_source && !has_other_trouble
    }

    /// Asks the compiler which name for `standard` it takes, so that our flag is never the student's error.
    fn flag_for(
        &self,
        standard: Standard,
        tool: &Toolchain,
        language: SourceLanguage,
    ) -> Result<Option<String>, Message> {
        static TAKEN: Mutex<BTreeMap<(PathBuf, Standard), String>> = Mutex::new(BTreeMap::new());
        let question = (tool.path.clone(), standard);
        // Builds that start together ask only once.
        let mut taken = TAKEN.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(flag) = taken.get(&question) {
            return Ok(Some(flag.clone()));
        }
        let probe = if language == SourceLanguage::C { ".probe.c" } else { ".probe.cpp" };
        fs::write(self.place.join(probe), "int probe;\n")?;
        for flag in standard.iter().map(|name| format!("-std={name}")) {
            let run = self.run(tool, &format!("{flag} -c {probe} -o .probe.o"), &[])?;
            if run.ending == Ending::Exited(0) {
                taken.insert(question, flag.clone());
                return Ok(Some(flag));
            }
        }
        Ok(None)
    }
}

#[test]
#[ignore = "needs g++"]
fn the_compiler_stays_in_doubt_unless_every_dialect_stops_at_the_source() {
    use super::workshop::Built;

    let task = crate::sandbox::Task::default();
    let complaint = |source: &str| {
        let workshop = Workshop::new("".as_ref(), "a.cpp", source.into(), &task).unwrap();
        let Built::Refused(complaint) = workshop.build(SourceLanguage::Cpp).unwrap() else {
            panic!()
        };
        complaint
    };
    assert!(matches!(complaint("int main() { return typo; }"), Complaint::Mistake(_)));
    assert!(matches!(complaint("#include <absent>\n"), Complaint::Compiler(_)));
    // Only the first dialect stops at the source. The next gets as far as the linker.
    let old = "int nullptr; int absent(); int main() { return absent(); }";
    assert!(matches!(complaint(old), Complaint::Compiler(words) if words.contains("a.cpp:1")));
}

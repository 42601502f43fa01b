//! Results of earlier gradings, each kept under a digest of everything that it depends on.
//!
//! Nothing is lost with them, so trouble in reading or writing one only means that the work is done again.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::disk::folder::{self, Digest};
use crate::format::judge_text;
use crate::syntax::SourceLanguage;
use crate::testing::{Marks, Options, TestReport, Tests, Verdict};
use crate::text::Encoding;
use crate::toolchain::{Submission, file_stamp, toolchain_stamp};

const KEPT_FOR: Duration = Duration::from_secs(60 * 24 * 60 * 60);

/// What grading one student's programs gave.
#[derive(Clone, Serialize, Deserialize)]
pub struct ProgramResult {
    /// The place of the program that counted.
    pub chosen: usize,
    pub findings: TestReport,
    pub marks: Marks,
    pub is_explained: bool,
}

impl ProgramResult {
    /// Returns whether the student's own files decide the result. Installing a module or a header
    /// may mend a failure, and so may a quieter computer, but no digest would show that.
    fn is_lasting(&self, programs: &[Submission]) -> bool {
        let [program] = programs else { return self.findings.verdict == Verdict::Accepted };
        match self.findings.verdict {
            Verdict::Accepted => true,
            // A program may also catch the error of a missing module, and then give no answers.
            Verdict::WrongAnswer => self.marks.share() > 0.0,
            Verdict::RuntimeError => {
                matches!(program, Submission::Source(it) if it.language.is_compiled())
            }
            _ => false,
        }
    }
}

pub struct Cache {
    is_used: bool,
    folder: Option<PathBuf>,
    /// Two builds may have one version number.
    release: String,
    toolchains: [OnceLock<String>; 5],
}

impl Cache {
    /// A cache that is not used only forgets each result that it is asked for.
    pub fn open(is_used: bool) -> Self {
        let home = directories::ProjectDirs::from("", "", "cornmaze");
        let folder = home.map(|home| home.cache_dir().join("grades"));
        let is_old = |path: &PathBuf| {
            folder::written(path).and_then(|time| time.elapsed().ok()) > Some(KEPT_FOR)
        };
        let entries = folder.iter().flat_map(|folder| folder::entries(folder).unwrap_or_default());
        entries.filter(is_old).for_each(|path| _ = fs::remove_file(path));
        let program = std::env::current_exe().ok().and_then(|path| file_stamp(&path));
        let folder =
            folder.filter(|folder| program.is_some() && fs::create_dir_all(folder).is_ok());
        let release = format!("{} {program:?}", env!("CARGO_PKG_VERSION"));
        Self { is_used, folder, release, toolchains: Default::default() }
    }

    /// Says where the result for `programs` is kept, if it can be.
    pub fn entry(
        &self,
        programs: &[Submission],
        options: &Options,
        encoding: Option<Encoding>,
    ) -> Option<CacheEntry> {
        let mut digest = Digest::default();
        digest.add(format!("{} {encoding:?}", self.release));
        if let Tests::Given(mazes) = &options.tests {
            digest.add(judge_text(mazes));
            digest.add(format!("{:?}", Options { tests: Tests::Given(Vec::new()), ..*options }));
        } else {
            digest.add(format!("{options:?}"));
        }
        let whole = |path: &Path| path.canonicalize().ok();
        let all_files: Vec<_> =
            programs.iter().flat_map(Submission::files).filter_map(whole).collect();
        let top = folder::holding(&all_files);
        for program in programs {
            // A script may run on Python.
            let language = match program {
                Submission::Source(source) => source.language,
                _ => SourceLanguage::Python,
            };
            digest
                .add(self.toolchains[language as usize].get_or_init(|| toolchain_stamp(language)));
            program.files().try_for_each(|path| digest.add_file(&whole(path)?, &top))?;
        }
        let path = self.folder.as_ref()?.join(digest.finish());
        if !self.is_used {
            let _ = fs::remove_file(path);
            return None;
        }
        Some(CacheEntry(path))
    }
}

pub struct CacheEntry(PathBuf);

impl CacheEntry {
    pub fn read(&self) -> Option<ProgramResult> {
        serde_json::from_slice(&fs::read(&self.0).ok()?).ok()
    }

    /// Half a file does not parse, so it is written plainly.
    pub fn write(&self, result: &ProgramResult, programs: &[Submission]) {
        if result.is_lasting(programs)
            && let Ok(bytes) = serde_json::to_vec(result)
        {
            let _ = fs::write(&self.0, bytes);
        }
    }
}

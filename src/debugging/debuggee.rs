//! The program whose faulty lines are being looked for.

use crate::language::Message;
use crate::syntax::{SourceFile, SourceLanguage};
use crate::testing::{Judge, Options, TestReport};
use crate::toolchain::{BuildMode, Built, Submission, build};

/// A program that was built from source, and what testing it has found.
#[derive(Clone, Copy)]
pub struct Debuggee<'a> {
    pub submission: &'a Submission,
    pub language: SourceLanguage,
    pub sources: &'a [SourceFile],
    pub report: &'a TestReport,
    pub options: &'a Options,
    /// It runs the program as the student wrote it.
    pub judge: Judge<'a>,
}

impl Debuggee<'_> {
    /// Builds a copy whose files hold `texts`. The student's own files are never written.
    pub fn build_copy(&self, texts: Vec<String>, mode: BuildMode) -> Result<Built, Message> {
        build(&self.submission.with_texts(texts), mode, self.judge.task)
    }
}

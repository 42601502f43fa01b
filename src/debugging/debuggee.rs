use super::switchboard::Original;
use crate::testing::{Judge, Options, TestReport};

/// A program that was built from source, and what testing it has found.
#[derive(Clone, Copy)]
pub struct Debuggee<'a> {
    pub original: Original<'a>,
    pub report: &'a TestReport,
    pub options: &'a Options,
    pub judge: Judge<'a>,
}

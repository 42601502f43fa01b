use crate::program::judge::Judge;
use crate::program::{Findings, Options};
use crate::runner::Original;

/// A program that was built from source, and what testing it has found.
#[derive(Clone, Copy)]
pub struct Case<'a> {
    pub original: Original<'a>,
    pub findings: &'a Findings,
    pub options: &'a Options,
    pub judge: Judge<'a>,
}

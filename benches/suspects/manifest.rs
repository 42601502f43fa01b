//! What was done to each faulty program: one line of JSON for each.

use std::fmt;
use std::fs::{self, File};
use std::io::Write as _;
use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::source::Language;

const FILE: &str = "manifest.jsonl";

#[derive(Serialize, Deserialize)]
pub struct FaultyProgram {
    /// The path is relative to the folder.
    pub file: String,
    pub language: Language,
    pub faults: Vec<Fault>,
}

#[derive(Serialize, Deserialize)]
pub struct Fault {
    pub kind: String,
    /// This is the line of the faulty program, counted from 1.
    pub line: usize,
    /// It is empty for a line that was put in.
    pub before: String,
    /// It is empty for a line that was taken out.
    pub after: String,
}

impl Fault {
    pub fn is_at(&self, line: usize) -> bool {
        line == self.line || (self.after.is_empty() && line + 1 == self.line)
    }
}

impl fmt::Display for FaultyProgram {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}", self.file)?;
        for Fault { kind, line, before, after } in &self.faults {
            write!(out, "\n  edit: {kind} at line {line}: `{before}` -> `{after}`")?;
        }
        Ok(())
    }
}

pub fn create(folder: &Path) -> File {
    fs::create_dir_all(folder).unwrap();
    File::create_new(folder.join(FILE)).expect("a folder that holds no programs yet")
}

pub fn append(manifest: &mut File, program: &FaultyProgram) {
    writeln!(manifest, "{}", serde_json::to_string(program).unwrap()).unwrap();
}

pub fn read(folder: &Path) -> Vec<FaultyProgram> {
    let text = fs::read_to_string(folder.join(FILE)).expect("a folder written by `make`");
    let mut programs: Vec<FaultyProgram> =
        text.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    programs.sort_by(|one, other| one.file.cmp(&other.file));
    programs
}

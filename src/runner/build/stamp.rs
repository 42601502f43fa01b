//! Telling whether a toolchain is still the one that gave an earlier result.

use std::path::Path;

use super::workshop::Workshop;
use crate::language::Message;
use crate::runner::scratch::Scratch;
use crate::runner::toolchain::Toolchain;
use crate::runner::{SourceLanguage, Task};

/// It changes when the file is replaced.
pub fn file_stamp(path: &Path) -> Option<String> {
    let about = path.metadata().ok()?;
    Some(format!("{:?} {} {:?}", path.canonicalize().ok()?, about.len(), about.modified().ok()?))
}

/// It changes when another compiler would build `language`.
pub fn toolchain_stamp(language: SourceLanguage, task: &Task) -> String {
    let own = stamp(language, task);
    // C that does not compile is tried as C++.
    let fallback = (language == SourceLanguage::C).then(|| stamp(SourceLanguage::Cpp, task));
    format!("{own:?} {fallback:?}")
}

fn stamp(language: SourceLanguage, task: &Task) -> Result<String, Message> {
    let (tool, scratch) = (Toolchain::of(language)?, Scratch::new()?);
    // The file may only start the real compiler, so it is asked too.
    let flag = if language == SourceLanguage::Java { "-version" } else { "--version" };
    let run = Workshop::new(&scratch, "".as_ref(), Vec::new(), task)?.run(&tool, &[flag])?;
    Ok(format!("{:?} {} {}", file_stamp(&tool.path), run.output, run.errors))
}

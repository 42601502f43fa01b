//! Rust, in either of its last two editions.

use super::workshop::{BuildProduct, EXECUTABLE, Workshop};
use crate::language::Message;
use crate::sandbox::Ending;
use crate::syntax::SourceLanguage;
use crate::toolchain::compiler::Toolchain;
use crate::toolchain::program::BuiltWith;

impl Workshop<'_> {
    pub(super) fn rust(&mut self) -> Result<BuildProduct, Message> {
        let tool = Toolchain::of(SourceLanguage::Rust)?;
        self.write_source("submission.rs")?;
        for edition in ["2021", "2024"] {
            let flags = format!("-O --edition {edition}");
            let all_flags = format!("{flags} -o {EXECUTABLE} submission.rs");
            if self.compile(&tool, &all_flags, &[])? == Ending::Exited(0) {
                return self.executable(&tool, BuiltWith::Command(format!("rustc {flags}")));
            }
        }
        Ok(None)
    }
}

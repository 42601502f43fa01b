//! Rust, in either of its last two editions.

use super::workshop::{BuildProduct, Workshop, executable_name};
use crate::language::Message;
use crate::syntax::SourceLanguage;
use crate::toolchain::compiler::Toolchain;
use crate::toolchain::program::BuiltWith;

impl Workshop<'_> {
    pub(super) fn rust(&mut self) -> Result<Option<BuildProduct>, Message> {
        let tool = Toolchain::of(SourceLanguage::Rust)?;
        self.write_source("submission.rs")?;
        for edition in ["2021", "2024"] {
            if let Ok(warnings) = self.compile(
                &tool,
                &["-O", "--edition", edition, "-o", &executable_name(), "submission.rs"],
            )? {
                return self.executable(
                    &tool,
                    BuiltWith::Command(format!("rustc -O --edition {edition}")),
                    warnings,
                );
            }
        }
        Ok(None)
    }
}

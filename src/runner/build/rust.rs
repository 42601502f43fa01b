use super::workshop::{Made, Workshop, executable_name};
use crate::language::Message;
use crate::runner::BuiltWith;
use crate::runner::SourceLanguage;
use crate::runner::toolchain::Toolchain;

impl Workshop<'_> {
    pub(super) fn rust(&mut self) -> Result<Option<Made>, Message> {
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

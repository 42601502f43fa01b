use super::workshop::{Made, Workshop, executable_name};
use crate::runner::Language;
use crate::runner::toolchain::Tool;

impl Workshop<'_> {
    pub(super) fn rust(&mut self) -> anyhow::Result<Option<Made>> {
        let tool = Tool::of(Language::Rust)?;
        self.write_source("submission.rs")?;
        for edition in ["2021", "2024"] {
            if let Ok(warnings) = self.compile(
                &tool,
                &["-O", "--edition", edition, "-o", &executable_name(), "submission.rs"],
            )? {
                return self.executable(&tool, format!("rustc -O --edition {edition}"), warnings);
            }
        }
        Ok(None)
    }
}

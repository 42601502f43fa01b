use super::workshop::{Made, Workshop, launch};
use crate::disk::file;
use crate::runner::Language;
use crate::runner::toolchain::Tool;

impl Workshop<'_> {
    pub(super) fn python(&mut self) -> anyhow::Result<Option<Made>> {
        let tool = Tool::of(Language::Python)?;
        self.write_source("submission.py")?;
        let Ok(warnings) = self.compile(&tool, &["-I", "-m", "py_compile", "submission.py"])?
        else {
            return Ok(None);
        };
        let mut launch = launch(&tool, &["-B"]);
        launch.arguments.push(self.place.join("submission.py").into());
        Ok(Some(Made { launch, recipe: file::name(&tool.path), warnings }))
    }
}

use super::workshop::{Made, Workshop, launch};
use crate::disk::file;
use crate::language::Message;
use crate::runner::BuiltWith;
use crate::runner::SourceLanguage;
use crate::runner::toolchain::Toolchain;

impl Workshop<'_> {
    pub(super) fn python(&mut self) -> Result<Option<Made>, Message> {
        let tool = Toolchain::of(SourceLanguage::Python)?;
        self.write_source("submission.py")?;
        let Ok(warnings) = self.compile(&tool, &["-I", "-m", "py_compile", "submission.py"])?
        else {
            return Ok(None);
        };
        let mut launch = launch(&tool, &["-B"]);
        launch.arguments.push(self.place.join("submission.py").into());
        Ok(Some(Made { launch, recipe: BuiltWith::Command(file::name(&tool.path)), warnings }))
    }
}

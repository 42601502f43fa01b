//! Python, which is only checked for syntax errors before it runs.

use super::workshop::{BuildMode, BuildProduct, Workshop, launch};
use crate::disk::file;
use crate::language::Message;
use crate::syntax::SourceLanguage;
use crate::toolchain::compiler::Toolchain;
use crate::toolchain::program::BuiltWith;

const DRIVER: &str = "cornmaze-switches.py";

impl Workshop<'_> {
    pub(super) fn python(&mut self) -> Result<Option<BuildProduct>, Message> {
        let tool = Toolchain::of(SourceLanguage::Python)?;
        self.write_source("submission.py")?;
        let Ok(warnings) = self.compile(&tool, &["-I", "-m", "py_compile", "submission.py"])?
        else {
            return Ok(None);
        };
        let mut launch = launch(&tool, &["-B"]);
        if matches!(self.mode, BuildMode::Switched(_)) {
            self.add_helper(DRIVER, include_str!("../../../assets/switches/switches.py"))?;
            launch.arguments.push(self.place.join(DRIVER).into());
        }
        launch.arguments.push(self.place.join("submission.py").into());
        Ok(Some(BuildProduct {
            launch,
            recipe: BuiltWith::Command(file::name(&tool.path)),
            warnings,
        }))
    }
}

//! Python, which is only checked for syntax errors before it runs.

use super::workshop::{BuildProduct, Workshop};
use crate::disk::file;
use crate::language::Message;
use crate::sandbox::Ending;
use crate::syntax::SourceLanguage;
use crate::toolchain::compiler::Toolchain;
use crate::toolchain::program::BuiltWith;

const DRIVER: &str = "cornmaze-switches.py";
const LOGGER: &str = "cornmaze-log.py";

impl Workshop<'_> {
    pub(super) fn python(&mut self) -> Result<BuildProduct, Message> {
        let tool = Toolchain::of(SourceLanguage::Python)?;
        self.write_source("submission.py")?;
        if self.compile(&tool, "-I -m py_compile submission.py", &[])? != Ending::Exited(0) {
            return Ok(None);
        }
        let mut launch = tool.launch("-B");
        if self.is_switched() {
            self.add_helper(DRIVER, include_str!("../../../assets/switches/switches.py"))?;
            launch.arguments.push(self.place.join(DRIVER).into());
        } else if self.is_logged() {
            self.add_helper(LOGGER, include_str!("../../../assets/logging/log.py"))?;
            launch.arguments.push(self.place.join(LOGGER).into());
        }
        launch.arguments.push(self.place.join("submission.py").into());
        Ok(Some((launch, BuiltWith::Command(file::name(&tool.path)))))
    }
}

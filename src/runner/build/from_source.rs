use super::workshop::{Built, Complaint, Made, Workshop};
use crate::language::Message;
use crate::runner::program::Renaming;
use crate::runner::scratch::Scratch;
use crate::runner::{Program, SourceLanguage};

/// Builds what has been laid out in `workshop`, which is in `scratch`.
/// In all that tools then say, the main source is called `own_name`.
pub fn from_source(
    mut workshop: Workshop,
    scratch: Scratch,
    language: SourceLanguage,
    own_name: String,
) -> Result<Built, Message> {
    let made = match language {
        SourceLanguage::C | SourceLanguage::Cpp => workshop.native(language)?,
        SourceLanguage::Java => workshop.java()?,
        SourceLanguage::Python => workshop.python()?,
        SourceLanguage::Rust => workshop.rust()?,
    };
    let renaming = Renaming { ours: workshop.source_name, own: own_name };
    let Some(Made { mut launch, recipe, warnings }) = made else {
        return Ok(Built::Refused(match workshop.complaint {
            Some(Complaint::Compiler(words)) => Complaint::Compiler(renaming.apply(&words)),
            Some(complaint) => complaint,
            None => Complaint::Compiler(String::new()),
        }));
    };
    launch.readable.push(workshop.top);
    Ok(Built::Program(Program {
        language: Some(language),
        warnings: renaming.apply(&warnings),
        dialect: workshop.dialect,
        renaming: Some(renaming),
        ..Program::new(launch, scratch, recipe)
    }))
}

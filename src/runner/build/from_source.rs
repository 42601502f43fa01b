use super::workshop::{Built, Complaint, Made, Variant, Workshop};
use crate::language::Message;
use crate::runner::scratch::Scratch;
use crate::runner::{Program, SourceLanguage};

/// Builds what has been laid out in `workshop`, which is in `scratch`.
pub fn from_source(
    mut workshop: Workshop,
    scratch: Scratch,
    language: SourceLanguage,
    variant: Variant,
) -> Result<Built, Message> {
    let made = match language {
        SourceLanguage::C | SourceLanguage::Cpp => workshop.native(language, variant)?,
        SourceLanguage::Java => workshop.java()?,
        SourceLanguage::Python => workshop.python()?,
        SourceLanguage::Rust => workshop.rust()?,
    };
    let Some(Made { mut launch, recipe, warnings }) = made else {
        let complaint = workshop.complaint.unwrap_or(Complaint::Compiler(String::new()));
        return Ok(Built::Refused(complaint));
    };
    launch.readable.push(workshop.top);
    Ok(Built::Program(Program {
        language: Some(language),
        misses_a_return: warnings.contains("-Wreturn-type"),
        ..Program::new(launch, scratch, recipe)
    }))
}

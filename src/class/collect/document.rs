//! The text of a document that a student handed in, within a limit that suits homework.

use std::path::{Path, PathBuf};

use crate::disk::{file, folder};
use crate::language::{Message, message};
use crate::text::{Encoding, Guess, document_text, has_pictures};

/// A report with photos may be this large.
pub const MOST_FILE_MEBIBYTES: u64 = 32;
/// No source that is built, and no answer sheet, is longer.
const MOST_TEXT_MEBIBYTES: usize = 4;
/// One student's documents may have this much text together.
pub const MOST_MEBIBYTES_TOGETHER: usize = 16;

#[derive(Default)]
pub struct DocumentText {
    pub text: String,
    pub guess: Option<Guess>,
    pub has_pictures: bool,
}

pub fn read_document(path: &Path, encoding: Option<Encoding>) -> Result<DocumentText, Message> {
    check_size(path.metadata()?.len())?;
    let bytes = file::load(path)?;
    let (text, guess) = document_text(&bytes, encoding)?;
    if text.len() > MOST_TEXT_MEBIBYTES << 20 {
        return Err(message!("collect-too-much-text", mebibytes = MOST_TEXT_MEBIBYTES));
    }
    Ok(DocumentText { text, guess, has_pictures: has_pictures(&bytes) })
}

/// Refuses work with so many text files that looking for code in them would hold up the class.
pub fn check_text_files(work: &Path) -> Result<(), Message> {
    let is_text = |path: &PathBuf| ["", "txt", "md"].contains(&file::extension(path).as_str());
    let sizes = folder::each_file_under(work).filter(is_text).flat_map(|path| path.metadata());
    let searched =
        sizes.map(|about| about.len() as usize).filter(|&it| it <= MOST_TEXT_MEBIBYTES << 20);
    if searched.sum::<usize>() > MOST_MEBIBYTES_TOGETHER << 20 {
        return Err(message!("collect-too-much-text", mebibytes = MOST_MEBIBYTES_TOGETHER));
    }
    Ok(())
}

pub fn check_size(bytes: u64) -> Result<(), Message> {
    if bytes > MOST_FILE_MEBIBYTES << 20 {
        return Err(message!("collect-file-too-large", mebibytes = MOST_FILE_MEBIBYTES));
    }
    Ok(())
}

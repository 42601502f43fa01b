use std::path::{Path, PathBuf};

use super::{languages, output};
use crate::disk::{file, system_fonts};
use crate::format::{Document, Entry, Format, Origin, Source};
use crate::language::{Message, message};
use crate::picture::{Appearance, PictureFormat};

/// Where mazes go, checked before any slow work is done.
pub enum Destination {
    StandardOutput,
    Text(PathBuf, Format),
    Picture(PathBuf, PictureFormat),
}

impl Destination {
    pub fn of(path: Option<&Path>) -> Result<Self, Message> {
        let Some(path) = path.filter(|path| !file::is_standard_stream(path)) else {
            return Ok(Self::StandardOutput);
        };
        output::check_folder(path)?;
        let extension = file::extension(path);
        match (Format::of_extension(&extension), PictureFormat::of_extension(&extension)) {
            (Some(format), _) => Ok(Self::Text(path.into(), format)),
            (_, Some(format)) => Ok(Self::Picture(path.into(), format)),
            _ => Err(message!("cli-unknown-ending", file = path)),
        }
    }

    /// Refuses to write over the file at `read`, which held `mazes`, if that would lose part of it.
    pub fn check_spares(
        &self,
        read: &Path,
        source: &Source,
        mazes: &[Entry],
    ) -> Result<(), Message> {
        let (path, can_hold_it) = match self {
            Self::StandardOutput => return Ok(()),
            Self::Text(path, format) => (
                path,
                format.cannot_hold(&source.title, &source.judge, &source.book, mazes).is_empty(),
            ),
            Self::Picture(path, _) => (path, false),
        };
        let was_read_whole = source.origin != Origin::Foreign && source.left_out.is_empty();
        if file::same(path, read) && !(was_read_whole && can_hold_it) {
            return Err(message!("cli-would-lose-part", file = read));
        }
        Ok(())
    }

    pub fn is_file(&self, other: &Path) -> bool {
        matches!(self, Self::Text(path, _) | Self::Picture(path, _) if file::same(path, other))
    }

    pub fn picture(&self) -> Option<PictureFormat> {
        if let Self::Picture(_, format) = self { Some(*format) } else { None }
    }

    pub fn is_judge_text(&self) -> bool {
        matches!(self, Self::StandardOutput | Self::Text(_, Format::JudgeText))
    }

    pub fn write(&self, document: &Document) -> Result<(), Message> {
        self.write_as(document, Appearance::with_routes(false))
    }

    pub fn write_as(&self, document: &Document, appearance: Appearance) -> Result<(), Message> {
        match self {
            Self::StandardOutput => output::print(Format::JudgeText.text(document)?),
            Self::Text(path, format) => format
                .text(document)
                .and_then(|text| file::save(path, text.as_bytes()))
                .map_err(|cause| file::cannot_write(path, cause)),
            Self::Picture(path, format) => {
                let picture =
                    format.draw(document, appearance, languages::of_results(), system_fonts)?;
                picture.warning.iter().for_each(output::note);
                output::save(path, &picture.bytes)
            }
        }
    }
}

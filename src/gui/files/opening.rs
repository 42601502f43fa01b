use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::home::{Home, fingerprint};
use crate::disk::file;
use crate::format::{Decoded, Document, Source};
use crate::gui::command::{Command, Edit, FileCommand, Question, SideCommand, StudyCommand};
use crate::gui::purpose::{Leaving, PictureUse};
use crate::language::{Message, message};
use crate::picture::{Logo, png_of_pixels};

pub enum Opened {
    /// Standard input gives no home.
    Whole {
        document: Document,
        home: Option<Home>,
        note: Option<Message>,
    },
    Refused(Question),
}

/// After an error, the document has the mazes that came before it.
pub fn read(bytes: Result<Vec<u8>, Message>) -> (Document, Result<Source, Message>) {
    let mut document = Document::default();
    let result = bytes.and_then(|bytes| Ok(Decoded::of(bytes)?.read_into(&mut document)?));
    (document, result)
}

pub fn open(path: PathBuf) -> Opened {
    let (bytes, is_stream) = (file::load_argument(&path), file::is_standard_stream(&path));
    let name = if is_stream { message!("standard-input") } else { file::name(&path).into() };
    let fingerprint = bytes.as_deref().ok().map(fingerprint);
    match read(bytes) {
        (document, Ok(source)) => {
            let path = std::path::absolute(&path).unwrap_or(path);
            let home =
                Home { left_out: source.left_out, ..Home::new(path, source.origin, fingerprint) };
            let note = source.note.map(|note| message!("open-note", name, note));
            Opened::Whole { document, home: (!is_stream).then_some(home), note }
        }
        (salvaged, Err(error)) => Opened::Refused(refusal(
            message!("open-refused", name),
            error,
            salvaged,
            as_new_document,
        )),
    }
}

/// What to do with the picture at `path`.
pub fn picture(usage: PictureUse, path: &Path) -> Command {
    let decoded = file::load_argument(path).and_then(|bytes| Ok(Logo::decode(&bytes)?));
    match (decoded.map(Arc::new), usage) {
        (Ok(logo), PictureUse::Tracing) => StudyCommand::Trace(Some(logo)).into(),
        (Ok(logo), PictureUse::Logo) => SideCommand::UseLogo(
            path.file_stem().unwrap_or_default().to_string_lossy().into(),
            logo,
        )
        .into(),
        (Err(error), _) => Question::new(
            message!("open-refused", name = file::name(path)),
            Message::sentence(error),
        )
        .into(),
    }
}

/// Pasted mazes join the document, unless they may replace it.
pub fn paste(bytes: Vec<u8>, replaces: bool) -> Vec<Command> {
    let keep = if replaces { as_new_document } else { appended };
    match read(Ok(bytes)) {
        (document, Ok(source)) => vec![
            keep(document),
            Command::Notify(source.note.map(|note| message!("paste-note", note))),
        ],
        (salvaged, Err(error)) => {
            vec![refusal(message!("paste-refused"), error, salvaged, keep).into()]
        }
    }
}

pub fn as_png(picture: &egui::ColorImage) -> Vec<u8> {
    let on_paper = picture.pixels().iter().map(|&pixel| egui::Color32::WHITE.blend(pixel));
    let bytes: Vec<u8> = on_paper.flat_map(|pixel| [pixel.r(), pixel.g(), pixel.b()]).collect();
    png_of_pixels(picture.resolution(), &bytes, "").unwrap_or_default()
}

/// It gets no file, so that saving cannot cut a damaged original down to what was salvaged.
fn as_new_document(document: Document) -> Command {
    FileCommand::LeaveNow(Leaving::Adopt { document, is_unsaved: true }).into()
}

fn appended(document: Document) -> Command {
    Edit::Append(document.mazes).into()
}

fn refusal(
    title: Message,
    error: Message,
    salvaged: Document,
    keep: fn(Document) -> Command,
) -> Question {
    let question = Question::new(title, Message::sentence(error));
    match salvaged.mazes.len() {
        0 => question,
        mazes => question.choice(message!("open-salvage", mazes), keep(salvaged)),
    }
}

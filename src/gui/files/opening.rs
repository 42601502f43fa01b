//! Reading mazes and pictures from a file or from the clipboard.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::requests::{ClassFile, Import, Leaving, PICTURE_EXTENSIONS, PictureUse};
use super::saving::{Home, fingerprint};
use crate::disk::file;
use crate::format::{Decoded, Document, Format, Hints, Source, Tracing};
use crate::gui::command::{
    Command, Edit, FileCommand, MessageBox, Prompt, SideCommand, WorkCommand, Workspace,
};
use crate::gui::platform::is_source;
use crate::language::{Message, message};
use crate::picture::{Logo, png_of_pixels};
use crate::text::Spreadsheet;

/// A larger file is not held twice just so that its encoding can be chosen.
const MOST_BYTES_KEPT: usize = 16 << 20;

pub struct Opened {
    pub document: Document,
    /// It is `None` if the document came from standard input.
    pub home: Option<Home>,
    pub note: Option<Message>,
}

/// Where a file's mazes are to go.
struct Arrival {
    name: Message,
    refused: Message,
    is_appended: bool,
    /// Whether the user wants the import dialog even for a file that is clear.
    always_asks: bool,
}

impl Arrival {
    fn read(self, bytes: Result<Vec<u8>, Message>) -> Result<(Document, Source), Box<Command>> {
        let mut document = Document::default();
        let small = bytes.as_deref().ok().filter(|bytes| bytes.len() <= MOST_BYTES_KEPT);
        let copy = small.map(Arc::from);
        let file = match bytes.and_then(|bytes| Ok(Decoded::of(bytes, None)?)) {
            Ok(file) => file,
            Err(error) => return Err(Box::new(self.refusal(error, document).into())),
        };
        let result = file.read_into(&mut document);
        let bytes = copy.filter(|_| file.guess.is_some());
        let has_guess = bytes.is_some();
        let has_choices =
            || has_guess || file.pixels().is_some() || file.first_grid(&Hints::default()).is_some();
        let is_unclear = result.as_ref().is_err_and(|refusal| refusal.cause.is_question());
        let asks = is_unclear || (self.always_asks && has_choices());
        let (name, is_appended) = (self.name.clone(), self.is_appended);
        let dialog = Prompt::Import(Arc::new(Import { name, file, bytes, is_appended }));
        match result {
            _ if asks => Err(Box::new(dialog.into())),
            Ok(source) => Ok((document, source)),
            Err(refusal) => {
                let mut question = self.refusal(refusal.into(), document);
                if has_guess {
                    question = question.choice(message!("encoding-choose"), dialog);
                }
                Err(Box::new(question.into()))
            }
        }
    }

    /// `salvaged` has the mazes that came before the fault.
    fn refusal(self, error: Message, salvaged: Document) -> MessageBox {
        let question = MessageBox::new(self.refused, Message::sentence(error));
        match salvaged.mazes.len() {
            0 => question,
            mazes => question
                .choice(message!("open-salvage", mazes), Command::keep(salvaged, self.is_appended)),
        }
    }
}

/// The error gives the reason, or opens the import dialog.
pub fn open(path: PathBuf, always_asks: bool) -> Result<Opened, Box<Command>> {
    let (bytes, is_stream) = (file::load_argument(&path), file::is_standard_stream(&path));
    let name = if is_stream { message!("standard-input") } else { file::name(&path).into() };
    let fingerprint = bytes.as_deref().ok().map(fingerprint);
    let refused = message!("open-refused", name);
    let arrival = Arrival { name: name.clone(), refused, is_appended: false, always_asks };
    let (document, source) = arrival.read(bytes)?;
    let path = std::path::absolute(&path).unwrap_or(path);
    let home = Home { left_out: source.left_out, ..Home::new(path, source.origin, fingerprint) };
    let note = source.note.map(|note| {
        if source.is_inferred {
            message!("open-note-inferred", name, note)
        } else {
            message!("open-note", name, note)
        }
    });
    Ok(Opened { document, home: (!is_stream).then_some(home), note })
}

/// What to do with the picture at `path`.
pub fn picture(usage: PictureUse, path: &Path) -> Command {
    let decoded = file::load_argument(path).and_then(|bytes| Logo::decode(&bytes));
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let refused = message!("open-refused", name = file::name(path));
    match (decoded.map(Arc::new), usage) {
        (Ok(logo), PictureUse::Tracing) => {
            let tracing = Tracing::new(logo.png().unwrap_or_default().into());
            Edit::Trace(Some(tracing.into())).into()
        }
        (Ok(logo), PictureUse::Logo) => SideCommand::UseLogo(stem.into(), logo).into(),
        (Err(error), _) => MessageBox::new(refused, Message::sentence(error)).into(),
    }
}

/// Pasted mazes join the document, unless they may replace it.
pub fn paste(bytes: Vec<u8>, replaces: bool) -> Vec<Command> {
    let (name, refused) = (message!("import-clipboard"), message!("paste-refused"));
    match (Arrival { name, refused, is_appended: !replaces, always_asks: false }).read(Ok(bytes)) {
        Ok((document, source)) => {
            let note = source.note.map(|note| Command::notice(message!("paste-note", note)));
            [Command::keep(document, !replaces), Workspace::Mazes.into()]
                .into_iter()
                .chain(note)
                .collect()
        }
        Err(halt) => vec![*halt],
    }
}

pub fn as_png(picture: &egui::ColorImage) -> Vec<u8> {
    let on_paper = picture.pixels().iter().map(|&pixel| egui::Color32::WHITE.blend(pixel));
    let bytes: Vec<u8> = on_paper.flat_map(|pixel| [pixel.r(), pixel.g(), pixel.b()]).collect();
    png_of_pixels(picture.resolution(), &bytes).unwrap_or_default()
}

/// Says what a dropped file is for. A workspace takes what it can use. Otherwise a folder is a class,
/// source is a program, a picture has several uses, and anything else is opened as mazes.
pub fn dropped(path: PathBuf, workspace: Workspace, wants_logo: bool) -> Command {
    let extension = file::extension(&path);
    let is_one_of = |extensions: &[&str]| extensions.contains(&extension.as_str());
    let (is_picture, is_mazes) =
        (is_one_of(PICTURE_EXTENSIONS), Format::of_extension(&extension).is_some());
    let title = message!("dropped-title", name = file::name(&path));
    let load = |usage| FileCommand::LoadPicture(usage, path.clone());
    let for_class = |kind| WorkCommand::Class(kind, path.clone());
    let open = FileCommand::Leave(Leaving::Open(path.clone()));
    match workspace {
        Workspace::Class if is_mazes => for_class(ClassFile::Homework).into(),
        Workspace::Class if is_one_of(&Spreadsheet::EXTENSIONS) => {
            MessageBox::new(title, message!("dropped-table"))
                .choice(message!("dropped-roster"), for_class(ClassFile::Roster))
                .choice(message!("dropped-work"), for_class(ClassFile::Download))
                .into()
        }
        _ if is_one_of(&["zip", "7z"]) => for_class(ClassFile::Download).into(),
        Workspace::Program if !is_picture && !is_mazes => WorkCommand::Program(path).into(),
        _ if path.is_dir() => for_class(ClassFile::Download).into(),
        _ if is_source(&path) => WorkCommand::Program(path).into(),
        _ if is_picture && wants_logo => load(PictureUse::Logo).into(),
        _ if is_picture => MessageBox::new(title, message!("dropped-text"))
            .choice(message!("dropped-open"), open)
            .choice(message!("dropped-logo"), load(PictureUse::Logo))
            .choice(message!("dropped-trace"), load(PictureUse::Tracing))
            .into(),
        _ => open.into(),
    }
}

//! Saving the document, and asking first if anything would be lost.

use std::hash::{DefaultHasher, Hasher as _};
use std::path::PathBuf;

use super::requests::{Leaving, Purpose, SaveRequest};
use crate::disk::file;
use crate::format::{Document, Format, Loss, Origin};
use crate::gui::command::{FileCommand, MessageBox};
use crate::language::{Message, message};

pub struct Saved {
    pub home: Home,
    /// The document's state as it was written. It may have been edited since.
    pub state: u64,
}

pub fn ask_before(leaving: Leaving, name: Message) -> MessageBox {
    MessageBox::new(message!("leave-title", name), message!("leave-text"))
        .choice(message!("leave-save"), FileCommand::Save { then: Some(leaving.clone()) })
        .choice(message!("leave-discard"), FileCommand::LeaveNow(leaving))
}

/// What would be missing from the file after saving. `replaced` is the document's own file, if that is the one.
fn losses(format: Format, document: &Document, replaced: Option<&Home>) -> Vec<Loss> {
    let mut losses =
        format.cannot_hold(&document.title, &document.judge, &document.book, &document.mazes);
    losses.extend((document.is_quiz && format != Format::Ron).then_some(Loss::Quiz));
    losses.extend(replaced.into_iter().flat_map(|home| home.left_out.clone()));
    losses
}

/// Returns `None` if nothing would be lost that the user has not accepted.
pub fn ask_about_losses(
    request: &SaveRequest,
    document: &Document,
    replaced: Option<&Home>,
) -> Option<MessageBox> {
    let losses = losses(request.format, document, replaced);
    // Any stroke makes a drawing, and its squares are saved, so that alone is not worth a question.
    let is_accepted = |loss| replaced.is_some_and(|home| home.accepted.contains(loss));
    if losses.iter().all(|loss| *loss == Loss::Drawing || is_accepted(loss)) {
        return None;
    }
    let text = match request.format {
        Format::JudgeText => message!("lossy-judge-text", losses),
        Format::Ron => message!("lossy-ron", losses),
    };
    let question = MessageBox::new(message!("lossy-title", name = file::name(&request.path)), text)
        .choice(message!("lossy-save-as-ron"), elsewhere(request))
        .choice(message!("lossy-save-anyway"), FileCommand::SaveNow(request.clone()));
    Some(question)
}

pub fn save(
    request: SaveRequest,
    document: &Document,
    state: u64,
    replaced: Option<&Home>,
) -> Result<Saved, MessageBox> {
    if !request.overrules_others && replaced.is_some_and(was_changed) {
        return Err(ask_about_changes(request));
    }
    let SaveRequest { path, format, .. } = &request;
    let failure = |error| {
        let cause = Message::sentence(file::cannot_write(path, error));
        let title = message!("unsaved-title", name = file::name(path));
        MessageBox::new(title, message!("unsaved-text", cause))
            .choice(message!("unsaved-elsewhere"), elsewhere(&request))
    };
    let text = format.text(document).map_err(failure)?;
    file::save(path, text.as_bytes()).map_err(failure)?;
    let home = Home::new(path.clone(), Origin::Own(*format), Some(fingerprint(text.as_bytes())));
    Ok(Saved { home: Home { accepted: losses(*format, document, replaced), ..home }, state })
}

/// Whether another program has written to the file since we last read or wrote it.
fn was_changed(home: &Home) -> bool {
    let Some(known) = home.fingerprint else { return false };
    home.path.is_file() && file::load(&home.path).is_ok_and(|now| fingerprint(&now) != known)
}

fn ask_about_changes(request: SaveRequest) -> MessageBox {
    let reopen = FileCommand::LeaveNow(Leaving::Open(request.path.clone()));
    let title = message!("changed-title", name = file::name(&request.path));
    let overwrite = FileCommand::SaveNow(SaveRequest { overrules_others: true, ..request.clone() });
    MessageBox::new(title, message!("changed-text"))
        .choice(message!("action-save-as"), elsewhere(&request))
        .choice(message!("changed-overwrite"), overwrite)
        .choice(message!("changed-reload"), reopen)
}

fn elsewhere(request: &SaveRequest) -> FileCommand {
    FileCommand::Pick(Purpose::save_as(request.then.clone()))
}

/// The file that the document came from or was last saved to.
#[derive(Clone, Debug)]
pub struct Home {
    pub path: PathBuf,
    pub origin: Origin,
    /// What the file holds that the document does not.
    pub left_out: Vec<Loss>,
    /// Warnings that the user has already accepted for this file.
    pub accepted: Vec<Loss>,
    /// A hash of the bytes last read or written, to notice when another program changes them.
    pub fingerprint: Option<u64>,
}

impl Home {
    pub fn new(path: PathBuf, origin: Origin, fingerprint: Option<u64>) -> Self {
        Self { path, origin, left_out: Vec::new(), accepted: Vec::new(), fingerprint }
    }
}

pub fn fingerprint(bytes: &[u8]) -> u64 {
    let mut hasher = DefaultHasher::new();
    hasher.write(bytes);
    hasher.finish()
}

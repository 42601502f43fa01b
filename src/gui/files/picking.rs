//! What to ask a file dialog, and what to make of its answer.

use std::path::{Path, PathBuf};

use super::export::answers_path;
use super::requests::{
    ClassFile, ClassOutput, Export, FileKind, HomeworkChoice, Leaving, Output, PackageChoice,
    PathRequest, Purpose, extensions,
};
use super::saving::Home;
use crate::disk::{file, is_occupied};
use crate::format::Origin;
use crate::gui::command::{Command, FileCommand, MessageBox, Prompt, SideCommand, WorkCommand};
use crate::gui::platform::IS_BROWSER;
use crate::language::{Message, message};
use crate::package::plain_name;
use crate::picture::{Appearance, PictureFormat};

/// The dialog's title, and the kinds of file that it offers.
fn describe(output: &Output) -> (Message, Vec<FileKind>) {
    let Output::Export(export) = output else {
        let text: FileKind = (message!("kind-judge-text"), &["txt", "in"]);
        return (message!("pick-save-as"), vec![(message!("kind-ron"), &["ron"]), text]);
    };
    let (title, name, extensions): (_, _, &[_]) = match export {
        Export::Package(PackageChoice { is_folder: true, .. }) => {
            return (message!("pick-package-folder"), Vec::new());
        }
        Export::Homework(_) => return (message!("homework-pick-folder"), Vec::new()),
        Export::Package(choice) if choice.settings.format.is_one_file() => {
            (message!("pick-package"), message!("kind-xml"), &["xml"])
        }
        Export::Package(_) => (message!("pick-package"), message!("kind-zip"), &["zip"]),
        Export::Quiz => (message!("pick-quiz"), message!("kind-ron"), &["ron"]),
        Export::InputAndAnswers(_) => {
            (message!("pick-judge-text"), message!("kind-judge-text"), &["in", "txt"])
        }
        Export::Class(_, ClassOutput::Table) => {
            // A workbook comes first, since Excel changes a student's number in a CSV file.
            let workbook: FileKind = (message!("kind-xlsx"), &["xlsx"]);
            return (message!("pick-table"), vec![workbook, (message!("kind-csv"), &["csv"])]);
        }
        Export::Class(_, ClassOutput::Feedback) => return (message!("pick-feedback"), Vec::new()),
        Export::Class(_, ClassOutput::FeedbackZip) => {
            (message!("pick-feedback-zip"), message!("kind-zip"), &["zip"])
        }
        Export::Class(_, ClassOutput::Report) => {
            (message!("pick-report"), message!("kind-html"), &["html"])
        }
        Export::Class(_, ClassOutput::Gradebook { .. }) => {
            (message!("pick-filled-gradebook"), message!("kind-csv"), &["csv"])
        }
        Export::Picture(choice) => match choice.format {
            PictureFormat::Png => (message!("pick-picture"), message!("kind-png"), &["png"]),
            PictureFormat::Svg => (message!("pick-picture"), message!("kind-svg"), &["svg"]),
            PictureFormat::Gif => (message!("pick-picture"), message!("kind-gif"), &["gif"]),
            PictureFormat::Pdf if choice.appearance.is_book => {
                (message!("pick-book"), message!("kind-pdf"), &["pdf"])
            }
            PictureFormat::Pdf => (message!("pick-worksheet"), message!("kind-pdf"), &["pdf"]),
        },
    };
    (title, vec![(name, extensions)])
}

/// `home` is the document's own file.
pub fn request(purpose: Purpose, home: Option<&Path>) -> PathRequest {
    let mut kinds = Vec::new();
    let title = match &purpose {
        Purpose::Open | Purpose::Import => message!("pick-open"),
        Purpose::Answers => message!("pick-answers"),
        Purpose::Program | Purpose::Solution { .. } => message!("pick-program"),
        Purpose::ClassFolder(ClassFile::Homework) => message!("pick-homework-folder"),
        Purpose::ClassFolder(_) => message!("pick-class"),
        Purpose::HomeworkRoster(_) => message!("homework-pick-roster"),
        Purpose::Class { kind, .. } => kind.into(),
        Purpose::Gradebook(_) => message!("pick-gradebook"),
        Purpose::Picture(_) => message!("pick-logo"),
        Purpose::CompilerFolder => message!("pick-compiler"),
        Purpose::Write(output) => {
            let title;
            (title, kinds) = describe(output);
            title
        }
    };
    let stem = match (&purpose, home.and_then(Path::file_stem)) {
        #[cfg(not(target_family = "wasm"))]
        (Purpose::Write(Output::Export(Export::Class(results, output))), _) => {
            crate::gui::class::export::stem(results, output).into()
        }
        (Purpose::Write(Output::Export(Export::Package(choice))), stem)
            if choice.settings.format.needs_plain_name() =>
        {
            plain_name(&stem.unwrap_or_default().to_string_lossy()).into()
        }
        (Purpose::Write(Output::Export(Export::Quiz)), Some(stem)) => {
            format!("{}-quiz", stem.display()).into()
        }
        (Purpose::Write(Output::Export(Export::Picture(choice))), stem)
            if choice.format == PictureFormat::Pdf =>
        {
            let ending = match choice.appearance {
                Appearance { is_book: true, .. } => "-book",
                Appearance { routes: [false, false, false], .. } => "",
                _ => "-key",
            };
            format!("{}{ending}", stem.unwrap_or("mazes".as_ref()).display()).into()
        }
        (_, Some(stem)) => stem.to_string_lossy(),
        (_, None) => "mazes".into(),
    };
    let wants_folder = match purpose {
        Purpose::Write(_) => kinds.is_empty(),
        Purpose::Solution { is_folder } => is_folder,
        _ => matches!(purpose, Purpose::ClassFolder(_) | Purpose::CompilerFolder),
    };
    let near = match &purpose {
        Purpose::Class { near: Some(near), .. } => Some(near.as_path()),
        #[cfg(not(target_family = "wasm"))]
        Purpose::Gradebook(results) | Purpose::Write(Output::Export(Export::Class(results, _))) => {
            // The example class is kept in a hidden folder, where nobody would look for results.
            results
                .homework
                .place()
                .parent()
                .filter(|it| !it.starts_with(crate::disk::data_folder()))
        }
        _ => home,
    };
    // rfd fails in silence on a folder that does not exist.
    let folder = match near.and_then(|path| path.ancestors().find(|folder| folder.is_dir())) {
        Some(folder) => folder.into(),
        None => std::env::current_dir().unwrap_or_default(),
    };
    let new_name = match extensions(&kinds).first() {
        Some(extension) => Some(format!("{stem}.{extension}")),
        // The folder is downloaded as a zip.
        None if IS_BROWSER && wants_folder => Some(stem.into_owned()),
        None => None,
    };
    PathRequest { purpose, title, folder, new_name, kinds, wants_folder }
}

/// What follows from a chosen path. `was_asked` is whether the dialog itself asks before replacing a file.
pub fn confirm(purpose: Purpose, chosen: PathBuf, was_asked: bool, home: Option<&Home>) -> Command {
    match purpose {
        Purpose::Open => FileCommand::Leave(Leaving::Open(chosen)).into(),
        Purpose::Import => FileCommand::Leave(Leaving::Import(chosen)).into(),
        Purpose::Picture(usage) => FileCommand::LoadPicture(usage, chosen).into(),
        Purpose::Answers => SideCommand::OpenAnswers(chosen).into(),
        Purpose::Program => WorkCommand::Program(chosen).into(),
        Purpose::ClassFolder(kind) | Purpose::Class { kind, .. } => {
            WorkCommand::Class(kind, chosen).into()
        }
        Purpose::CompilerFolder => FileCommand::UseCompilers(chosen).into(),
        Purpose::Gradebook(results) => Prompt::Gradebook(results, chosen).into(),
        Purpose::Write(output @ Output::Export(Export::Package(_))) if is_occupied(&chosen) => {
            offer_inner_folder(output, chosen).into()
        }
        Purpose::Solution { .. } => Prompt::ExportPackage { solution: Some(chosen) }.into(),
        Purpose::HomeworkRoster(choice) => {
            Prompt::SetHomework(Some(HomeworkChoice { roster: Some(chosen), ..choice })).into()
        }
        #[cfg(not(target_family = "wasm"))]
        Purpose::Write(output @ Output::Export(Export::Homework(_)))
            if crate::class::homework::holds_homework(&chosen) =>
        {
            ask_about_homework(output, chosen).into()
        }
        Purpose::Write(output) => confirm_writing(output, chosen, was_asked, home),
    }
}

fn ask_about_homework(output: Output, folder: PathBuf) -> MessageBox {
    let title = message!("homework-there-title", name = file::name(&folder));
    let other = FileCommand::Pick(Purpose::Write(output.clone()));
    MessageBox::new(title, message!("homework-there-text"))
        .choice(message!("homework-other-folder"), other)
        .choice(message!("button-replace"), FileCommand::Write(output, folder))
}

fn offer_inner_folder(output: Output, folder: PathBuf) -> MessageBox {
    let title = message!("occupied-title", name = file::name(&folder));
    let names =
        ["cornmaze".into()].into_iter().chain((2..).map(|number| format!("cornmaze{number}")));
    let inner = names.map(|name| folder.join(name)).find(|path| !path.exists());
    let write = FileCommand::Write(output, inner.unwrap_or(folder));
    MessageBox::new(title, message!("occupied-text")).choice(message!("occupied-use-inner"), write)
}

/// Completes the name, and asks before replacing any file that the dialog did not ask about.
fn confirm_writing(
    output: Output,
    chosen: PathBuf,
    was_asked: bool,
    home: Option<&Home>,
) -> Command {
    let extensions = extensions(&describe(&output).1);
    let Some(usual) = extensions.first() else { return FileCommand::Write(output, chosen).into() };
    let is_complete = extensions.contains(&file::extension(&chosen).as_str());
    let path = if is_complete { chosen } else { chosen.with_added_extension(usual) };
    if let Some(home) = home
        && file::same(&home.path, &path)
    {
        // A recovered document has not read its original, and may replace it.
        let is_foreign = home.origin == Origin::Foreign && home.fingerprint.is_some();
        if is_foreign || matches!(output, Output::Export(_)) {
            let title = message!("protected-title", name = file::name(&path));
            let question = MessageBox::new(title, message!("protected-text"));
            let again = FileCommand::Pick(Purpose::Write(output));
            return question.choice(message!("protected-other-name"), again).into();
        }
    }
    let mut replaced = Vec::new();
    if !(is_complete && was_asked) {
        replaced.push(path.clone());
    }
    if matches!(output, Output::Export(Export::InputAndAnswers(_))) {
        replaced.push(answers_path(&path));
    }
    replaced.retain(|path| path.exists());
    let write = FileCommand::Write(output, path);
    if replaced.is_empty() {
        return write.into();
    }
    let names = Message::list(replaced.iter().map(|path| file::name(path)));
    MessageBox::new(message!("replace-title", names), message!("replace-text"))
        .choice(message!("button-replace"), write)
        .into()
}

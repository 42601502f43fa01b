//! Asking for a path: through the system's dialog, or our own where there is none.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use super::export;
use crate::class::{report, table};
use crate::disk::file;
use crate::disk::is_occupied;
use crate::format::{Format, Origin};
use crate::gui::app::App;
use crate::gui::check::Mode;
use crate::gui::command::{Command, Leaving, PackageChoice, Purpose};
use crate::gui::dialogs::{Dialog, PathForm, PathRequest, Question};
use crate::gui::job::Job;
use crate::language::{Audience as _, Language, Message, message, say};
use crate::picture::PictureFormat;

/// A missing dialog answers just as Cancel does, but faster than a person can.
const TOO_QUICK_FOR_A_PERSON: Duration = Duration::from_millis(600);

pub struct Picked {
    request: PathRequest,
    path: Option<PathBuf>,
    took: Duration,
}

type Filter = (Message, &'static [&'static str]);

/// The dialog's title and the kinds of file that it offers. The first extension is the default.
fn describe(purpose: &Purpose) -> (Message, Vec<Filter>) {
    match purpose {
        Purpose::Open => (message!("pick-open"), vec![]),
        Purpose::ExportPackage(PackageChoice { is_zip: true, .. }) => {
            (message!("pick-package-zip"), vec![(message!("kind-zip"), &["zip"])])
        }
        Purpose::ExportPackage(_) => (message!("pick-package-folder"), vec![]),
        Purpose::Check(Mode::Answers) => (message!("pick-answers"), vec![]),
        Purpose::Check(Mode::Program) => (message!("pick-program"), vec![]),
        Purpose::Check(Mode::Class) => (message!("pick-class"), vec![]),
        Purpose::SaveGrades => (message!("pick-table"), vec![(message!("kind-csv"), &["csv"])]),
        Purpose::SaveReport => (message!("pick-report"), vec![(message!("kind-html"), &["html"])]),
        Purpose::ExportPicture(choice) => match choice.format {
            PictureFormat::Png => {
                (message!("pick-picture"), vec![(message!("kind-png"), &["png"])])
            }
            PictureFormat::Svg => {
                (message!("pick-picture"), vec![(message!("kind-svg"), &["svg"])])
            }
            PictureFormat::Pdf => {
                (message!("pick-worksheet"), vec![(message!("kind-pdf"), &["pdf"])])
            }
        },
        Purpose::SaveAs { .. } => (
            message!("pick-save-as"),
            vec![(message!("kind-ron"), &["ron"]), (message!("kind-judge-text"), &["txt", "in"])],
        ),
        Purpose::ExportJudgeText => {
            (message!("pick-judge-text"), vec![(message!("kind-judge-text"), &["in", "txt"])])
        }
    }
}

fn extensions(purpose: &Purpose) -> Vec<&'static str> {
    describe(purpose).1.into_iter().flat_map(|(_, extensions)| extensions.iter().copied()).collect()
}

impl App {
    pub fn pick(&mut self, purpose: Purpose) {
        let home = self.files.home.as_ref().map(|home| home.path.as_path());
        // rfd fails in silence on a folder that does not exist.
        let folder = home.and_then(|path| path.ancestors().find(|folder| folder.is_dir()));
        let stem = home
            .and_then(|path| path.file_stem())
            .map_or("mazes".into(), |stem| stem.to_string_lossy());
        let stem = if matches!(purpose, Purpose::SaveGrades | Purpose::SaveReport) {
            "grades".into()
        } else {
            stem
        };
        let request = PathRequest {
            wants_folder: matches!(
                purpose,
                Purpose::Check(Mode::Class)
                    | Purpose::ExportPackage(PackageChoice { is_zip: false, .. })
            ),
            title: describe(&purpose).0,
            folder: folder
                .map(PathBuf::from)
                .or_else(|| std::env::current_dir().ok())
                .unwrap_or_default(),
            new_name: extensions(&purpose).first().map(|extension| format!("{stem}.{extension}")),
            extensions: extensions(&purpose),
            purpose,
        };
        if self.files.has_native_dialogs {
            let language = self.ctx.language();
            self.files.picking =
                Some(Job::start(&self.ctx, move || ask_the_system(request, language)));
        } else {
            self.dialog = Some(Dialog::Path(PathForm::new(request)));
        }
    }

    pub(super) fn finish_picking(&mut self, Picked { request, path, took }: Picked) {
        match path {
            Some(path) => self.confirm(request.purpose, path, true),
            None if took < TOO_QUICK_FOR_A_PERSON => {
                self.files.has_native_dialogs = false;
                self.dialog = Some(Dialog::Path(PathForm::new(request)));
            }
            None => {}
        }
    }

    pub fn picked(&mut self, purpose: Purpose, path: PathBuf) {
        self.confirm(purpose, path, false);
    }

    /// Completes the name, and asks before replacing any file that the dialog did not ask about.
    fn confirm(&mut self, purpose: Purpose, chosen: PathBuf, was_asked: bool) {
        if matches!(purpose, Purpose::ExportPackage(_)) && is_occupied(&chosen) {
            let inner = (1..)
                .map(|number| {
                    chosen.join(if number == 1 {
                        "cornmaze".into()
                    } else {
                        format!("cornmaze{number}")
                    })
                })
                .find(|path| !path.exists());
            let question = Question::new(
                message!("occupied-title", name = file::name(&chosen)),
                message!("occupied-text"),
            )
            .choice(
                message!("occupied-use-inner"),
                Command::Write(purpose, inner.unwrap_or(chosen)),
            );
            return self.dialog = Some(question.into());
        }
        let extensions = extensions(&purpose);
        let Some(usual) = extensions.first() else { return self.write(purpose, chosen) };
        let is_complete = extensions.contains(&file::extension(&chosen).as_str());
        let path = if is_complete { chosen } else { chosen.with_added_extension(usual) };
        let is_export = !matches!(purpose, Purpose::SaveAs { .. });
        // A recovered document has not read its original, and may replace it.
        let is_protected = |home: &super::Home| {
            is_export || (home.origin == Origin::Foreign && home.fingerprint.is_some())
        };
        if self.home_at(&path).is_some_and(is_protected) {
            let text = message!("protected-text");
            let question =
                Question::new(message!("protected-title", name = file::name(&path)), text);
            return self.dialog = Some(
                question.choice(message!("protected-other-name"), Command::Pick(purpose)).into(),
            );
        }
        let mut replaced = Vec::new();
        if !(is_complete && was_asked) {
            replaced.push(path.clone());
        }
        if matches!(purpose, Purpose::ExportJudgeText) {
            replaced.push(export::answers_path(&path));
        }
        replaced.retain(|path| path.exists());
        if replaced.is_empty() {
            return self.write(purpose, path);
        }
        let title = message!(
            "replace-title",
            names = Message::list(replaced.iter().map(|path| file::name(path)))
        );
        let question = Question::new(title, message!("replace-text"));
        self.dialog =
            Some(question.choice(message!("button-replace"), Command::Write(purpose, path)).into());
    }

    pub fn write(&mut self, purpose: Purpose, path: PathBuf) {
        match purpose {
            _ if self.files.is_writing() => self.files.waiting.push(Command::Write(purpose, path)),
            Purpose::Open => self.ask_before(Leaving::Open(path)),
            Purpose::ExportPackage(choice) => self.export_package(choice, path),
            Purpose::Check(mode) => {
                self.side.open_check(mode);
                self.side.check.choose(mode, path);
            }
            Purpose::SaveGrades => self.export_grades(table, path),
            Purpose::SaveReport => {
                self.export_grades(|grades, language| report(grades, language).into(), path)
            }
            Purpose::ExportPicture(choice) => self.export_picture(choice, path),
            Purpose::SaveAs { then } => {
                let format = Format::of_extension(&file::extension(&path)).unwrap_or(Format::Ron);
                self.save_to(path, format, then);
            }
            Purpose::ExportJudgeText => {
                self.start_exporting(move |document| export::input_and_answers(document, &path))
            }
        }
    }
}

fn ask_the_system(request: PathRequest, language: Language) -> Picked {
    let mut dialog = rfd::FileDialog::new()
        .set_title(say!(language, request.title))
        .set_directory(&request.folder);
    for (name, extensions) in describe(&request.purpose).1 {
        dialog = dialog.add_filter(say!(language, name), extensions);
    }
    let started = Instant::now();
    let path = match &request.new_name {
        Some(name) => dialog.set_file_name(name).save_file(),
        None if request.wants_folder => dialog.pick_folder(),
        None => dialog.pick_file(),
    };
    Picked { request, path, took: started.elapsed() }
}

//! Asking for a path: through the system's dialog, or our own where there is none.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use super::export;
use crate::class::report;
use crate::disk::file;
use crate::disk::is_occupied;
use crate::format::{Format, Origin};
use crate::gui::app::App;
use crate::gui::check::Mode;
use crate::gui::command::{Command, Leaving, PackageChoice, Purpose};
use crate::gui::dialogs::{Dialog, PathForm, PathRequest, Question};
use crate::gui::job::Job;
use crate::picture::PictureFormat;
use crate::words::listed;

/// A missing dialog answers just as Cancel does, but faster than a person can.
const TOO_QUICK_FOR_A_PERSON: Duration = Duration::from_millis(600);

pub struct Picked {
    request: PathRequest,
    path: Option<PathBuf>,
    took: Duration,
}

type Filter = (&'static str, &'static [&'static str]);

/// The dialog's title and the kinds of file that it offers. The first extension is the default.
fn describe(purpose: &Purpose) -> (&'static str, &'static [Filter]) {
    match purpose {
        Purpose::Open => ("Open", &[]),
        Purpose::ExportPackage(PackageChoice { is_zip: true, .. }) => {
            ("Export the package", &[("Zip archive", &["zip"])])
        }
        Purpose::ExportPackage(_) => ("Choose an empty folder for the package", &[]),
        Purpose::Check(Mode::Answers) => ("Open answers", &[]),
        Purpose::Check(Mode::Program) => ("Choose a program", &[]),
        Purpose::Check(Mode::Class) => ("Choose the class's folder", &[]),
        Purpose::SaveGrades => ("Save the table", &[("CSV table", &["csv"])]),
        Purpose::SaveReport => ("Save the report", &[("Web page", &["html"])]),
        Purpose::ExportPicture(choice) => match choice.format {
            PictureFormat::Png => ("Export a picture", &[("PNG picture", &["png"])]),
            PictureFormat::Svg => ("Export a picture", &[("SVG picture", &["svg"])]),
            PictureFormat::Pdf => ("Export a worksheet", &[("PDF document", &["pdf"])]),
        },
        Purpose::SaveAs { .. } => {
            ("Save as", &[("cornmaze document", &["ron"]), ("Judge text", &["txt", "in"])])
        }
        Purpose::ExportJudgeText => {
            ("Export input and answers", &[("Judge input", &["in", "txt"])])
        }
    }
}

fn extensions(purpose: &Purpose) -> Vec<&'static str> {
    describe(purpose).1.iter().flat_map(|(_, extensions)| extensions.iter().copied()).collect()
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
            self.files.picking = Some(Job::start(&self.ctx, move || ask_the_system(request)));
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
                format!("{} is not empty", file::name(&chosen)),
                "The package can go into a new folder inside it.",
            )
            .choice("Use a new folder inside", Command::Write(purpose, inner.unwrap_or(chosen)));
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
            let text =
                "The open mazes came from this file, and what would replace it is in another form.";
            let question =
                Question::new(format!("{} will not be replaced", file::name(&path)), text);
            return self.dialog =
                Some(question.choice("Choose another name…", Command::Pick(purpose)).into());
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
        let title = format!("Replace {}?", listed(replaced.iter().map(|path| file::name(path))));
        let question = Question::new(title, "What is there now will be lost.");
        self.dialog = Some(question.choice("Replace", Command::Write(purpose, path)).into());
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
            Purpose::SaveGrades => self.export_grades(report::csv, path),
            Purpose::SaveReport => {
                self.export_grades(|grades| Ok(report::html(grades).into()), path)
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

fn ask_the_system(request: PathRequest) -> Picked {
    let mut dialog = rfd::FileDialog::new().set_title(request.title).set_directory(&request.folder);
    for (name, extensions) in describe(&request.purpose).1 {
        dialog = dialog.add_filter(*name, extensions);
    }
    let started = Instant::now();
    let path = match &request.new_name {
        Some(name) => dialog.set_file_name(name).save_file(),
        None if request.wants_folder => dialog.pick_folder(),
        None => dialog.pick_file(),
    };
    Picked { request, path, took: started.elapsed() }
}

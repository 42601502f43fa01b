//! One test of one program: what runs on its thread, and what the window hears of it.

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Weak};

use super::findings::FindingsView;
use crate::disk::folder::Names;
use crate::disk::{Watcher, file, fresh_seed};
use crate::language::{Message, message};
use crate::sandbox::Task;
use crate::syntax::SourceFile;
use crate::testing::{Options, TestReport};
use crate::toolchain::Submission;

pub enum Subject {
    File(PathBuf),
    Command(String),
    Pasted(SourceFile),
}

pub enum News {
    /// The suspects are still to come.
    Verdict(Box<FindingsView>),
    /// One of the program's files has changed since the test began.
    Saved,
}

/// The window's end. Dropping it ends the watching.
pub struct Listener {
    pub news: Receiver<News>,
    _alive: Arc<()>,
}

pub struct Trial {
    ctx: egui::Context,
    news: Sender<News>,
    listener: Weak<()>,
}

impl Trial {
    pub fn new(ctx: &egui::Context) -> (Self, Listener) {
        let ((sender, news), alive) = (mpsc::channel(), Arc::new(()));
        let trial = Self { ctx: ctx.clone(), news: sender, listener: Arc::downgrade(&alive) };
        (trial, Listener { news, _alive: alive })
    }

    /// Returns the findings with their suspects.
    pub fn run(
        self,
        subject: Subject,
        options: Options,
        task: &Task,
    ) -> Result<TestReport, Message> {
        let options = Options { seed: fresh_seed(), ..options };
        match subject {
            Subject::File(path) => {
                let programs = Submission::chosen(&path);
                self.watch(match &programs {
                    Ok(programs) => Watcher::new(programs.iter().flat_map(Submission::files)),
                    Err(_) => Watcher::new([&path]),
                });
                self.test(file::name(&path), &programs?, &options, task)
            }
            Subject::Command(line) => {
                self.test(line.clone(), &[Submission::Command(line)], &options, task)
            }
            Subject::Pasted(source) => {
                let folder = tempfile::tempdir()
                    .map_err(|cause| message!("run-no-scratch-folder", cause))?;
                let path = folder.path().join(&source.name);
                std::fs::write(&path, &source.text)
                    .map_err(|cause| file::cannot_write(&path, cause))?;
                self.test(source.name, &Submission::handed_in(&path), &options, task)
            }
        }
    }

    fn test(
        &self,
        name: String,
        programs: &[Submission],
        options: &Options,
        task: &Task,
    ) -> Result<TestReport, Message> {
        let names = Names::of(programs.iter().flat_map(Submission::files));
        let report = |share, words| task.report(share, words);
        let mut tested = test_programs(programs, names, options, task, &report)?;
        let view = FindingsView::new(name, tested.report.clone());
        let _ = self.news.send(News::Verdict(Box::new(view)));
        self.ctx.request_repaint();
        // Stop keeps what is known.
        let _ = tested.find_suspects(options, task);
        Ok(tested.report)
    }

    /// On a thread, so that the window sleeps until there is a save.
    fn watch(&self, watcher: Watcher) {
        let (ctx, news, listener) = (self.ctx.clone(), self.news.clone(), self.listener.clone());
        std::thread::spawn(move || {
            watcher.wait(|| listener.strong_count() == 0);
            if news.send(News::Saved).is_ok() {
                ctx.request_repaint();
            }
        });
    }
}

//! Where commands take effect.

use egui::ViewportCommand;

use super::action::Action;
use super::app::App;
use super::command::{Command, Leaving, Purpose};
use super::dialogs::{Dialog, SizeForm};
use super::panels;
use crate::edit::{Patch, Tool, resized};
use crate::format::{self, Document, Entry};
use crate::maze::{Maze, Square};

impl App {
    pub fn apply(&mut self, command: Command) {
        if !leaves_gesture_alone(&command) {
            self.toolbox.finish(&mut self.editor);
        }
        let editor = &mut self.editor;
        let (index, Entry { name, notes, .. }) = (editor.current(), editor.entry());
        match command {
            Command::Do(action) => self.act(action),
            Command::Pointer(pointer) => self.toolbox.handle(&mut self.editor, pointer),
            Command::SelectMaze(index) => self.editor.select(index),
            Command::Reorder { from, to } => self.editor.reorder(from, to),
            Command::SetName(name) => {
                editor.type_text("rename", Patch::Words { index, name, notes: notes.clone() })
            }
            Command::SetNotes(notes) => {
                editor.type_text("notes", Patch::Words { index, name: name.clone(), notes })
            }
            Command::SetTitle(title) => editor.type_text("title", Patch::Title(title)),
            Command::AddMaze { width, height } => {
                editor.insert("add maze", vec![Maze::room(width, height).into()])
            }
            Command::Resize { width, height, anchor } => {
                editor.replace("resize", resized(editor.maze(), width, height, anchor));
            }
            Command::Paste(text) => self.paste(text.as_bytes()),
            Command::Append(document) => editor.insert("add mazes", document.mazes),
            Command::Reveal(pos) => self.canvas.reveal(pos),
            Command::SetTheme(theme) => self.ctx.set_theme(theme),
            Command::DismissNotice => self.notice = None,
            Command::Leave(leaving) => self.ask_before(leaving),
            Command::LeaveNow(leaving) => self.leave(leaving),
            Command::Pick(purpose) => self.pick(purpose),
            Command::Picked(purpose, path) => self.picked(purpose, path),
            Command::Write(purpose, path) => self.write(purpose, path),
            Command::Save { then } => self.save(then),
            Command::SaveNow { path, format, then } => self.start_saving(path, format, then),
        }
    }

    fn act(&mut self, action: Action) {
        if !self.is_enabled(action) {
            return;
        }
        let (editor, toolbox, preferences) =
            (&mut self.editor, &mut self.toolbox, &mut self.preferences);
        let index = editor.current();
        match action {
            Action::New => {
                self.ask_before(Leaving::Adopt { document: Document::default(), is_unsaved: false })
            }
            Action::Open => self.pick(Purpose::Open),
            Action::Save => self.save(None),
            Action::SaveAs => self.pick(Purpose::SaveAs { then: None }),
            Action::ExportJudgeText => self.export_judge_text(),
            Action::Quit => self.ask_before(Leaving::Quit),

            Action::Undo => editor.undo(),
            Action::Redo => editor.redo(),
            Action::Copy => self.ctx.copy_text(format::judge_text([editor.maze()])),
            Action::CopyAll => self.ctx.copy_text(format::to_judge_text(editor.document())),
            Action::CopyAnswer => {
                if let Some(analysis) = self.fresh_analysis() {
                    self.ctx.copy_text(analysis.summary.report.counts.to_string());
                }
            }
            Action::Paste => self.ctx.send_viewport_cmd(ViewportCommand::RequestPaste),
            Action::Cancel => toolbox.cancel(editor),

            Action::Brush => toolbox.tool = Tool::Brush,
            Action::Eraser => toolbox.tool = Tool::Eraser,
            Action::Wall => self.choose_ink(Square::Wall),
            Action::Floor => self.choose_ink(Square::Floor),
            Action::Start => self.choose_ink(Square::Start),
            Action::Exit => self.choose_ink(Square::Exit),

            Action::AddMaze => self.dialog = Some(Dialog::Size(SizeForm::for_new())),
            Action::Duplicate => {
                let mut copy = editor.entry().clone();
                if !copy.name.is_empty() {
                    copy.name.push_str(" copy");
                }
                editor.insert("duplicate", vec![copy]);
            }
            Action::Rename => panels::focus_name(&self.ctx),
            Action::DeleteMaze => editor.remove(),
            Action::PreviousMaze => editor.select(index - 1),
            Action::NextMaze => editor.select(index + 1),
            Action::MoveUp => editor.reorder(index, index - 1),
            Action::MoveDown => editor.reorder(index, index + 1),
            Action::Resize => self.dialog = Some(Dialog::Size(SizeForm::for_resize(editor.maze()))),

            Action::ZoomIn => self.canvas.view.zoom_by(1.25, None),
            Action::ZoomOut => self.canvas.view.zoom_by(0.8, None),
            Action::Fit => self.canvas.view.fit(),
            Action::Grid => preferences.grid ^= true,
            Action::LeftRoute => preferences.routes[0] ^= true,
            Action::RightRoute => preferences.routes[1] ^= true,
            Action::ShortestRoute => preferences.routes[2] ^= true,
            Action::Help => self.dialog = Some(Dialog::Help),
        }
    }

    fn choose_ink(&mut self, ink: Square) {
        self.toolbox.ink = ink;
        if self.toolbox.tool == Tool::Eraser {
            self.toolbox.tool = Tool::Brush;
        }
    }
}

/// Any other command first ends a stroke in progress, so that it never acts on half a step.
fn leaves_gesture_alone(command: &Command) -> bool {
    matches!(
        command,
        Command::Pointer(_)
            | Command::Do(Action::Cancel | Action::ZoomIn | Action::ZoomOut | Action::Fit)
    )
}

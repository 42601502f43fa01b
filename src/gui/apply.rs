//! Where commands take effect.

use egui::ViewportCommand;

use super::action::Action;
use super::analysis::Analysis;
use super::app::App;
use super::check::Mode;
use super::command::{Command, Leaving, Purpose};
use super::dialogs::{Dialog, ExportForm, PictureForm, SizeForm};
use super::panels::{self, Notice};
use super::playback::Playback;
use super::preferences::Layer;
use super::side::Tab;
use crate::edit::{Selection, Tool, resized};
use crate::format::Document;
use crate::language::{message, say};
use crate::maze::{Direction, Maze, Square, Transform};
use crate::solve::RouteKind;

impl App {
    pub fn apply(&mut self, command: Command) {
        let shown = |app: &Self| (app.editor.stamp().maze, app.editor.maze().area());
        let before = shown(self);
        self.obey(command);
        if shown(self) != before {
            self.toolbox.forget_places();
            self.playback.stop();
        }
    }

    fn obey(&mut self, command: Command) {
        if !leaves_gesture_alone(&command) {
            self.toolbox.finish(&mut self.editor);
        }
        let editor = &mut self.editor;
        let index = editor.current();
        match command {
            Command::Do(action) => self.act(action),
            Command::Pointer(pointer) => self.toolbox.handle(&mut self.editor, pointer),
            Command::SelectMaze(index) => self.editor.select(index),
            Command::Reorder { from, to } => self.editor.reorder(from, to),
            Command::SetName(name) => editor.type_name(name),
            Command::SetNotes(notes) => editor.type_notes(notes),
            Command::SetTitle(title) => editor.type_title(title),
            Command::SetLanguage(language) => self.set_language(language),
            Command::AddMaze { width, height } => {
                editor.insert(vec![Maze::room(width, height).into()])
            }
            Command::Resize { width, height, anchor } => {
                editor.replace(resized(editor.maze(), width, height, anchor));
            }
            Command::Paste(text) => self.paste_text(&text),
            Command::PastePicture(picture) => self.paste_picture(&picture),
            Command::Fix(rule) => self.fix(Some(rule)),
            Command::ShiftReleased => {
                if std::mem::take(&mut self.draws_while_shift) {
                    self.toolbox.finish(editor);
                }
            }
            Command::Watch(focus) => self.playback.focus = focus,
            Command::Seek(index) => self.seek(|playback| playback.seek(index)),
            Command::SetSpeed(speed) => self.playback.speed = speed,
            Command::DeleteAbandoned(lock) => self.delete_abandoned(&lock),
            Command::Append(mazes) => editor.insert(mazes),
            Command::Replace(maze) => editor.replace(maze),
            Command::Land(found) => self.land(found),
            Command::Study { mazes, shown } => {
                editor.insert(mazes);
                editor.select(index + 1 + shown);
                if self.side.check.mode == Mode::Class {
                    self.side.tab = Tab::Solve;
                }
            }
            Command::Compare(comparison) => {
                self.comparison = comparison.map(|comparison| (editor.stamp(), comparison))
            }
            Command::Answered(stamps) => {
                self.quiz.iter_mut().for_each(|answered| answered.extend(&stamps))
            }
            Command::Reveal(pos) => self.canvas.reveal(pos),
            Command::SetTheme(theme) => self.set_theme(theme),
            Command::DismissNotice => self.notice = None,
            Command::Leave(leaving) => self.ask_before(leaving),
            Command::LeaveNow(leaving) => self.leave(leaving),
            Command::Pick(purpose) => self.pick(purpose),
            Command::Picked(purpose, path) => self.picked(purpose, path),
            Command::Write(purpose, path) => self.write(purpose, path),
            Command::Save { then } => self.save(then),
            Command::SaveNow(request) => self.start_saving(request),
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
            Action::Export => self.dialog = Some(Dialog::Export(ExportForm::default())),
            Action::ExportPicture => self.dialog = Some(Dialog::Picture(PictureForm::default())),
            Action::Recover => {
                if !self.offer_recovery() {
                    self.notice = Some(Notice(message!("recovery-nothing")));
                }
            }
            Action::Quit => self.ask_before(Leaving::Quit),

            Action::Undo => editor.undo(),
            Action::Redo => editor.redo(),
            Action::Cut => {
                self.copy();
                self.clear();
            }
            Action::Copy => self.copy(),
            Action::CopyAll => self.ctx.copy_text(crate::format::to_judge_text(editor.document())),
            Action::CopyAnswer => {
                if let Some(analysis) = self.fresh_analysis() {
                    self.ctx.copy_text(analysis.summary.report.counts.to_string());
                }
            }
            Action::Paste => self.ctx.send_viewport_cmd(ViewportCommand::RequestPaste),
            Action::SelectAll => {
                toolbox.selection = Some(Selection::new(editor.maze().area()));
                self.choose_tool(Tool::Select);
            }
            Action::Clear => self.clear(),
            Action::Cancel => self.cancel(),
            Action::RotateRight => self.transform(Transform::RotateRight),
            Action::RotateLeft => self.transform(Transform::RotateLeft),
            Action::FlipHorizontal => self.transform(Transform::FlipHorizontal),
            Action::FlipVertical => self.transform(Transform::FlipVertical),
            Action::Invert => self.transform(Transform::Invert),
            Action::ExchangeEnds => self.transform(Transform::ExchangeEnds),
            Action::FixFirst => self.fix(None),
            Action::Up => self.arrow(Direction::North, false),
            Action::Down => self.arrow(Direction::South, false),
            Action::Left => self.arrow(Direction::West, false),
            Action::Right => self.arrow(Direction::East, false),
            Action::DragUp => self.arrow(Direction::North, true),
            Action::DragDown => self.arrow(Direction::South, true),
            Action::DragLeft => self.arrow(Direction::West, true),
            Action::DragRight => self.arrow(Direction::East, true),
            // Until the cursor shows, Enter only shows it.
            Action::Press if toolbox.cursor.is_none() => self.arrow(Direction::North, false),
            Action::Press => toolbox.press_cursor(editor, false),

            Action::Play => {
                if let Some(Analysis { routes: Some(routes), .. }) =
                    self.analysis().cloned().as_deref()
                {
                    self.seek(|playback| playback.play_or_pause(routes));
                }
            }
            Action::StepOn => self.seek(|playback| playback.step(1)),
            Action::StepBack => self.seek(|playback| playback.step(-1)),
            Action::Rewind => self.seek(|playback| playback.seek(0)),
            Action::Stop => self.playback.stop(),
            Action::Faster => self.playback.change_speed(2.0),
            Action::Slower => self.playback.change_speed(0.5),
            Action::WatchNext => {
                let next = self.playback.focus.map_or(0, |kind| kind as usize + 1);
                self.playback.focus = RouteKind::ALL.get(next).copied();
            }
            Action::Walk => self.toggle_walk(),
            Action::Visits => preferences.toggle(Layer::Visits),
            Action::StepNumbers => preferences.toggle(Layer::StepNumbers),
            Action::Distance => preferences.toggle(Layer::Distance),
            Action::Unreachable => preferences.shows_unreachable ^= true,

            Action::Brush => self.choose_tool(Tool::Brush),
            Action::Eraser => self.choose_tool(Tool::Eraser),
            Action::Line => self.choose_tool(Tool::Line),
            Action::Rectangle => self.choose_tool(Tool::Rectangle),
            Action::FilledRectangle => self.choose_tool(Tool::FilledRectangle),
            Action::Fill => self.choose_tool(Tool::Fill),
            Action::Select => self.choose_tool(Tool::Select),
            Action::MirrorAcross => toolbox.brush.mirrors_across ^= true,
            Action::MirrorDown => toolbox.brush.mirrors_down ^= true,
            Action::Wall => self.choose_ink(Square::Wall),
            Action::Floor => self.choose_ink(Square::Floor),
            Action::Start => self.choose_ink(Square::Start),
            Action::Exit => self.choose_ink(Square::Exit),

            Action::AddMaze => self.dialog = Some(Dialog::Size(SizeForm::for_new())),
            Action::Duplicate => {
                let mut copy = editor.entry().clone();
                if !copy.name.is_empty() {
                    copy.name = say!(self.ctx, "copy-of-maze", name = copy.name);
                }
                editor.insert(vec![copy]);
            }
            Action::Rename => {
                self.side.tab = Tab::Solve;
                panels::focus_name(&self.ctx);
            }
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
            Action::ShowSolve => (self.side.tab, self.comparison) = (Tab::Solve, None),
            Action::ShowCheck => self.side.tab = Tab::Check,
            Action::CheckAnswers => self.side.open_check(Mode::Answers),
            Action::CheckProgram => self.side.open_check(Mode::Program),
            Action::CheckClass => self.side.open_check(Mode::Class),
            Action::Quiz => {
                self.quiz = self.quiz.is_none().then(Default::default);
                self.comparison = None;
                self.playback.stop();
            }
            Action::ShowMake | Action::Reroll => self.side.tab = Tab::Make,
            Action::Help => self.dialog = Some(Dialog::Help),
        }
    }

    fn seek(&mut self, change: impl FnOnce(&mut Playback)) {
        self.walk = None;
        change(&mut self.playback);
    }

    fn choose_ink(&mut self, ink: Square) {
        self.toolbox.brush.ink = ink;
        if matches!(self.toolbox.brush.tool, Tool::Eraser | Tool::Select) {
            self.choose_tool(Tool::Brush);
        }
    }
}

/// Any other command first ends a stroke in progress, so that it never acts on half a step.
fn leaves_gesture_alone(command: &Command) -> bool {
    use Action::*;
    matches!(
        command,
        Command::Pointer(_)
            | Command::ShiftReleased
            | Command::Do(
                Cancel
                    | ZoomIn
                    | ZoomOut
                    | Fit
                    | Press
                    | Up
                    | Down
                    | Left
                    | Right
                    | DragUp
                    | DragDown
                    | DragLeft
                    | DragRight
            )
    )
}

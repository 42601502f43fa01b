//! The open document, the tools in hand, and what has been worked out about the current maze.

use std::sync::Arc;

use egui::{Context, ViewportCommand};

use super::analysis::{self, Analysis};
use crate::edit::examples::has_an_example;
use crate::edit::{
    Brush, Editor, Patch, Pointer, Scope, Selection, Stamp, Tool, Toolbox, sorted_order,
};
use crate::format::{Document, Entry, to_judge_text};
use crate::gui::command::{Command, Edit, FileCommand, ViewCommand};
use crate::gui::jobs::{Job, Latest};
use crate::language::{Message, message, say};
use crate::maze::{Area, Direction, Drawing, Maze, Pos, Square, Transform};
use crate::solve::{Flips, Rule, Solver, fixed};

/// Flipping every square of a maze this size takes less than a frame.
const QUICK_FLIPS: usize = 1000;

/// Work on fewer squares than this takes only a frame or two.
const SLOW_SQUARES: usize = 1 << 20;

/// Edits that would hold the window up are made on a copy, in the background. They come back as this.
enum SlowResult {
    Edited { entry: Option<Entry>, selection: Option<Area>, effect: Option<Box<Command>> },
    Sorted(Vec<usize>),
}

#[derive(Default)]
pub struct Editing {
    pub editor: Editor,
    pub toolbox: Toolbox,
    ctx: Context,
    analysis: Latest<Stamp, Analysis>,
    flips: Latest<Stamp, Flips>,
    slow: Job<SlowResult>,
    /// These edits wait for the slow one to end.
    waiting: Vec<Edit>,
    copied_region: Option<Maze>,
    /// Whether the gesture in hand ends when Shift is let go.
    draws_while_shift: bool,
}

impl Editing {
    pub fn new(ctx: &Context, document: Document) -> Self {
        Self { editor: Editor::new(document), ctx: ctx.clone(), ..Self::default() }
    }

    /// The analysis of the current maze. For a large one it may be a few edits behind.
    pub fn analysis(&self) -> Option<&Arc<Analysis>> {
        let (stamp, analysis) = self.analysis.last()?;
        (stamp.maze == self.editor.stamp().maze && analysis.area == self.editor.maze().area())
            .then_some(analysis)
    }

    pub fn fresh_analysis(&self) -> Option<&Arc<Analysis>> {
        self.analysis.get(&self.editor.stamp())
    }

    pub fn analyse(&mut self) -> Result<(), Message> {
        let (maze, stamp) = (self.editor.maze(), self.editor.stamp());
        self.analysis.request(&self.ctx, stamp, analysis::is_quick(maze), || {
            let maze = maze.clone();
            move || Analysis::of(&maze, stamp)
        })
    }

    /// Returns `None` until the flips are ready, and for a maze so large that they never would be.
    pub fn flips(&mut self) -> Result<Option<Arc<Flips>>, Message> {
        let (maze, stamp) = (self.editor.maze(), self.editor.stamp());
        if analysis::is_quick(maze) {
            self.flips.request(&self.ctx, stamp, maze.squares().len() <= QUICK_FLIPS, || {
                let maze = maze.clone();
                move || Flips::of(&maze)
            })?;
        }
        Ok(self.flips.get(&stamp).cloned())
    }

    /// Ends a stroke in progress, so that nothing else acts on half a step.
    pub fn finish_gesture(&mut self) {
        self.toolbox.finish(&mut self.editor);
    }

    fn obey_now(&mut self, edit: Edit, paste_at: Pos) -> Option<Command> {
        let (editor, toolbox) = (&mut self.editor, &mut self.toolbox);
        match edit {
            Edit::Pointer(pointer) => toolbox.handle(editor, pointer),
            Edit::MoveCursor { way, draws } => return self.move_cursor(way, draws),
            Edit::PressCursor => toolbox.press_cursor(editor, false),
            Edit::ShiftReleased if self.draws_while_shift => {
                self.draws_while_shift = false;
                toolbox.finish(editor);
            }
            Edit::ShiftReleased => {}
            Edit::Cancel => toolbox.cancel(editor),
            Edit::Undo => editor.undo(),
            Edit::Redo => editor.redo(),
            Edit::Cut => {
                self.copy();
                self.clear();
            }
            Edit::Copy => self.copy(),
            Edit::CopyAll => self.ctx.copy_text(to_judge_text(editor.document())),
            Edit::CopyAnswer => {
                self.ctx.copy_text(self.fresh_analysis()?.summary.report.counts.to_string())
            }
            Edit::RequestPaste => self.ctx.send_viewport_cmd(ViewportCommand::RequestPaste),
            Edit::Paste(text) => return self.paste(text, paste_at),
            Edit::SelectAll => {
                let reach = toolbox.brush.reach(editor.maze());
                toolbox.selection = Selection::new(reach, reach);
                toolbox.brush.tool = Tool::Select;
            }
            Edit::Clear => self.clear(),
            Edit::Transform(transform) => self.transform(transform),
            Edit::Fix(rule) => return self.fix(rule).err().map(Command::notice),
            Edit::ToggleTool(tool) if toolbox.brush.tool == tool => {
                toolbox.brush.tool = Tool::Brush
            }
            Edit::ChooseTool(tool) | Edit::ToggleTool(tool) => toolbox.brush.tool = tool,
            Edit::ChooseInk(ink) => self.choose_ink(ink),
            Edit::ToggleMirrorAcross => toolbox.brush.mirrors_across ^= true,
            Edit::ToggleMirrorDown => toolbox.brush.mirrors_down ^= true,
            Edit::ToggleBorderLock => {
                toolbox.brush.locks_border ^= true;
                let reach = toolbox.brush.reach(editor.maze());
                toolbox.selection =
                    toolbox.selected_area().and_then(|area| Selection::new(area, reach));
            }
            Edit::SetBrushSize(size) => {
                toolbox.brush.size = size.clamp(*Brush::SIZES.start(), *Brush::SIZES.end())
            }
            Edit::UnlockAll => {
                editor.set_drawing(Default::default());
                editor.commit();
            }
            Edit::LockWalls => {
                let maze = editor.maze();
                let walls = Drawing::of(maze.inside(), |pos| !maze.is_open(pos));
                editor.set_drawing(editor.entry().drawing.with(&walls));
                editor.commit();
            }
            Edit::PutMakingToolAway if matches!(toolbox.brush.tool, Tool::Lock | Tool::Grow) => {
                toolbox.brush.tool = Tool::Brush
            }
            Edit::PutMakingToolAway => {}
            Edit::Trace(tracing) => editor.trace(tracing),
            Edit::ForgetPlaces => toolbox.forget_places(),
            Edit::SetName(name) => editor.type_name(name),
            Edit::SetNotes(notes) => editor.type_notes(notes),
            Edit::SetTitle(title) => editor.type_title(title),
            Edit::SetAuthor(author) => editor.type_author(author),
            Edit::SetInstructions(instructions) => editor.type_instructions(instructions),
            Edit::SetJudgeSettings(judge) => editor.type_judge_settings(judge),
            Edit::Resize { width, height, anchor } => editor.resize(width, height, anchor),
            Edit::SelectMaze(index, how) => editor.choose(index, how),
            Edit::SelectMazes(indices) => editor.choose_exactly(&indices),
            Edit::MoveMazes { before } => editor.move_chosen(before),
            Edit::MoveUp => editor.move_chosen(editor.chosen()[0].saturating_sub(1)),
            Edit::MoveDown => editor.move_chosen(editor.chosen().last()? + 2),
            Edit::TurnBy(rows) => editor.choose_exactly(&[editor
                .current()
                .saturating_add_signed(rows)
                .min(editor.stamps().len() - 1)]),
            Edit::Sort(key) => editor.arrange(sorted_order(editor.document(), key)),
            Edit::Duplicate => self.duplicate(),
            Edit::DeleteMaze => editor.remove_chosen(),
            Edit::Append(entries) => editor.insert(entries),
            Edit::Add(entries) => self.add(entries),
            Edit::Replace(maze) => editor.replace(maze),
            Edit::ReplaceWith(entry) => editor.replace_with(entry),
            Edit::Land { entry, replaces } => self.land(entry, replaces),
            Edit::Adopt { document, is_unsaved } => {
                *editor = Editor::new(document);
                if is_unsaved {
                    editor.set_saved(None);
                }
            }
            Edit::MarkSaved(state) => editor.set_saved(Some(state)),
        }
        None
    }

    fn move_cursor(&mut self, way: Direction, draws: bool) -> Option<Command> {
        self.draws_while_shift |= draws && !self.toolbox.is_busy();
        self.toolbox.move_cursor(&mut self.editor, way, draws);
        Some(ViewCommand::Follow(self.toolbox.cursor?).into())
    }

    fn choose_ink(&mut self, ink: Square) {
        let brush = &mut self.toolbox.brush;
        brush.ink = ink;
        if matches!(brush.tool, Tool::Eraser | Tool::Select | Tool::Lock | Tool::Grow) {
            brush.tool = Tool::Brush;
        }
    }

    fn copy(&mut self) {
        let maze = self.editor.maze();
        self.copied_region = self.toolbox.selection.as_ref().map(|selection| selection.copy(maze));
        self.ctx.copy_text(match &self.copied_region {
            Some(region) => region.to_string(),
            None => to_judge_text(&self.editor.copy_of(Scope::Chosen)),
        });
    }

    fn clear(&mut self) {
        if let Some(selection) = self.toolbox.selection.take() {
            selection.clear(&mut self.editor);
            self.editor.commit();
        } else if self.toolbox.cursor.is_some() {
            self.toolbox.press_cursor(&mut self.editor, true);
        }
    }

    /// Bare rows are a region if they were copied as one, or if the Select tool is in hand.
    fn paste(&mut self, text: String, at: Pos) -> Option<Command> {
        let is_region = |rows: &Maze| {
            self.toolbox.brush.tool == Tool::Select || self.copied_region.as_ref() == Some(rows)
        };
        let Some(region) = text.parse().ok().filter(is_region) else {
            return Some(FileCommand::PasteMazes(text.into()).into());
        };
        let reach =
            Some(self.toolbox.brush.reach(self.editor.maze())).filter(|reach| !reach.is_empty())?;
        self.toolbox.selection =
            Some(Selection::paste(&mut self.editor, region, reach.nearest(at).into(), reach));
        self.editor.commit();
        self.toolbox.brush.tool = Tool::Select;
        None
    }

    fn transform(&mut self, transform: Transform) {
        match &mut self.toolbox.selection {
            Some(selection) if transform != Transform::ExchangeEnds => {
                *selection = selection.transformed(&mut self.editor, transform)
            }
            _ => self.editor.add(Patch::Transform { index: self.editor.current(), transform }),
        }
        self.editor.commit();
    }

    fn fix(&mut self, rule: Option<Rule>) -> Result<(), Message> {
        // The list that the user saw may be a few edits behind.
        let inspection = Solver::new().inspect(self.editor.maze());
        let is_broken = |rule: &Rule| inspection.breaches.iter().any(|breach| breach.rule == *rule);
        let first = inspection.first_flaw().map(|breach| breach.rule);
        if let Some(rule) = rule.or(first).filter(is_broken) {
            self.editor
                .replace(fixed(self.editor.maze(), rule).ok_or(message!("fix-others-first"))?);
        }
        Ok(())
    }

    fn duplicate(&mut self) {
        let mut copies = self.editor.copy_of(Scope::Chosen).mazes;
        for copy in copies.iter_mut().filter(|copy| !copy.name.is_empty()) {
            copy.name = say!(self.ctx, "copy-of-maze", name = copy.name);
        }
        self.editor.insert(copies);
    }

    /// New mazes go below all the examples, and not among them.
    fn add(&mut self, entries: Vec<Entry>) {
        if has_an_example(self.editor.document()) {
            self.editor.choose_exactly(&[self.editor.stamps().len() - 1]);
        }
        self.editor.insert(entries);
    }

    fn land(&mut self, entry: Entry, replaces: Option<Stamp>) {
        match self.editor.stamps().iter().position(|&stamp| Some(stamp) == replaces) {
            Some(index) => {
                self.editor.select(index);
                self.editor.replace(entry.maze);
            }
            None => self.add(vec![entry]),
        }
    }
    pub fn is_working(&self) -> bool {
        self.slow.is_running()
    }

    /// `paste_at` is where a pasted region would go. Returns what another part must do as a result.
    pub fn obey(&mut self, edit: Edit, paste_at: Pos) -> Option<Command> {
        // The file has already changed, so a save must not find the old document here.
        if matches!(edit, Edit::Adopt { .. }) {
            (self.slow, self.waiting) = Default::default();
        }
        if self.is_working() {
            self.waiting.push(edit);
            return None;
        }
        self.slow = self.start_if_slow(&edit, paste_at).unwrap_or_default();
        if self.is_working() { None } else { self.obey_now(edit, paste_at) }
    }

    fn start_if_slow(&self, edit: &Edit, paste_at: Pos) -> Option<Job<SlowResult>> {
        let is_heavy = match *edit {
            Edit::Sort(key) => {
                let squares: usize =
                    self.editor.document().grids().map(|maze| maze.squares().len()).sum();
                let document = (squares > SLOW_SQUARES).then(|| self.editor.document().clone())?;
                return Some(Job::start(&self.ctx, move || {
                    Ok(SlowResult::Sorted(sorted_order(&document, key)))
                }));
            }
            Edit::Transform(_) | Edit::Fix(_) | Edit::Resize { .. } => true,
            Edit::Clear => self.toolbox.selection.is_some(),
            Edit::Pointer(Pointer::Press { at, .. }) => {
                self.would_fill(at.clamped(self.editor.maze()))
            }
            Edit::PressCursor => self.toolbox.cursor.is_some_and(|pos| self.would_fill(pos)),
            _ => false,
        };
        if !is_heavy || self.editor.maze().squares().len() <= SLOW_SQUARES {
            return None;
        }
        let mut copy = Self::new(&self.ctx, Document::from_iter([self.editor.entry().clone()]));
        copy.toolbox = self.toolbox.clone();
        let edit = edit.clone();
        Some(Job::start(&self.ctx, move || {
            let effect = copy.obey_now(edit, paste_at).map(Box::new);
            copy.finish_gesture();
            let entry = copy.editor.is_modified().then(|| copy.editor.entry().clone());
            Ok(SlowResult::Edited { entry, selection: copy.toolbox.selected_area(), effect })
        }))
    }

    fn would_fill(&self, pos: Pos) -> bool {
        let brush = self.toolbox.brush;
        brush.tool == Tool::Fill
            && !brush.ink.is_marker()
            && !self.editor.maze().get(pos).is_marker()
    }

    /// Takes over finished work. Returns what follows from it, and the edits that have waited.
    pub fn poll(&mut self) -> Vec<Command> {
        let mut effects = Vec::new();
        match self.slow.finished() {
            None => return effects,
            Some(Err(error)) => effects.push(Command::failure(error)),
            Some(Ok(SlowResult::Sorted(order))) => self.editor.arrange(order),
            Some(Ok(SlowResult::Edited { entry, selection, effect })) => {
                if let Some(Entry { maze, drawing, .. }) = entry {
                    self.editor.set_drawing(drawing);
                    self.editor.change(Patch::Grid { index: self.editor.current(), maze });
                }
                let reach = self.toolbox.brush.reach(self.editor.maze());
                self.toolbox.selection = selection.and_then(|area| Selection::new(area, reach));
                effects.extend(effect.map(|effect| *effect));
            }
        }
        effects.extend(self.waiting.drain(..).map(Command::from));
        effects
    }
}

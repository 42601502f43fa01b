//! The large maze on which a program's own walks are played. It can be painted, and the program is
//! then run on it again.

mod canvas;
mod timeline;

use std::sync::Arc;

use canvas::{StageCanvas, StageScene};
use egui::{Button, CentralPanel, DragValue, Frame, Panel, RichText, Ui, vec2};
use lucide_icons::Icon;
use timeline::Timeline;

use super::running::ProgramJob;
use crate::debugging::{Outing, Specimen};
use crate::edit::{Anchor, Editor};
use crate::format::{Document, Entry};
use crate::gui::command::{Edit, SideCommand};
use crate::gui::mazes::analysis::is_quick;
use crate::gui::widgets::{
    Controls, Described as _, bar, bold_text, colours, icon, inform, number, problem, remark,
};
use crate::language::{Message, message, say};
use crate::maze::Maze;
use crate::solve::{Inspection, JUDGE_SIDES, RouteKind, Routes, Solver};
use crate::testing::{ProgramWalk, TestReport, Verdict, WalkEnd, WalkStep, Walks};

pub struct Stage {
    specimen: Arc<Specimen>,
    /// These mazes come before the painted one in every run, as they did in the failing input.
    earlier: Vec<Maze>,
    original: Maze,
    editor: Editor,
    truth: Truth,
    /// This is the last run that has finished. Its maze may have been painted since.
    outing: Option<Outing>,
    /// These are shown until the first run has finished.
    first_walks: Option<Walks>,
    job: ProgramJob<Outing>,
    kind: RouteKind,
    timeline: Timeline,
    canvas: StageCanvas,
}

/// What is right for one maze.
struct Truth {
    maze: Maze,
    inspection: Inspection,
    routes: Option<Routes>,
}

impl Truth {
    fn of(maze: &Maze) -> Self {
        let mut solver = Solver::new();
        Self { maze: maze.clone(), inspection: solver.inspect(maze), routes: solver.routes(maze) }
    }
}

impl Stage {
    /// `usual` is the maze for a program that fails on none. Returns `None` for a maze too large to play.
    pub fn new(specimen: Arc<Specimen>, report: &TestReport, usual: Maze) -> Option<Self> {
        let mut earlier = report.failure.as_ref().map_or(vec![usual], |it| it.mazes.clone());
        let original = earlier.pop().filter(is_quick)?;
        let telling = report.walks.as_ref().and_then(Walks::telling);
        Some(Self {
            specimen,
            earlier,
            editor: Editor::new(Document::from_iter([original.clone()])),
            truth: Truth::of(&original),
            original,
            outing: None,
            first_walks: report.walks.clone(),
            job: ProgramJob::default(),
            kind: telling.map_or(RouteKind::Left, |walk| walk.kind),
            timeline: Timeline::default(),
            canvas: StageCanvas::default(),
        })
    }

    /// Keeps what the user has painted when the program is tested again, unless there is a new failure to see.
    pub fn take_over(&mut self, old: Self, report: &TestReport) {
        if report.failure.is_none() {
            (self.earlier, self.original, self.editor) = (old.earlier, old.original, old.editor);
            self.kind = old.kind;
        }
    }

    /// Returns the run on the maze as it is now.
    fn outing(&self) -> Option<&Outing> {
        self.outing.as_ref().filter(|outing| outing.walks.maze == self.truth.maze)
    }

    fn walks(&self) -> Option<&Walks> {
        let first = self.first_walks.as_ref().filter(|walks| walks.maze == self.truth.maze);
        self.outing().map(|outing| &outing.walks).or(first)
    }

    fn walk(&self) -> Option<&ProgramWalk> {
        self.walks()?.of(self.kind)
    }

    /// Returns the step that the timeline is at, once the user has moved it.
    pub fn lit_step(&self) -> Option<WalkStep> {
        let walk = self.walk()?;
        walk.steps.get(self.timeline.step()?.min(walk.steps.len() - 1)).copied()
    }

    /// Runs the program on the maze as it now is, unless it has been or is being run.
    pub fn poll(&mut self, ctx: &egui::Context) {
        if self.truth.maze != *self.editor.maze() {
            (self.truth, self.timeline) = (Truth::of(self.editor.maze()), Timeline::default());
            if self.job.error().is_some() {
                self.job = ProgramJob::default();
            }
        }
        if let Some(outing) = self.job.succeeded() {
            // A walk that hangs keeps the program from the others.
            if outing.walks.of(self.kind).is_none()
                && let Some(walk) = outing.walks.telling().filter(|walk| walk.is_at_fault)
            {
                self.kind = walk.kind;
            }
            self.outing = Some(outing);
        }
        let is_due = self.outing().is_none() && self.truth.inspection.first_flaw().is_none();
        if is_due && !self.job.is_running() && self.job.error().is_none() {
            let specimen = Arc::clone(&self.specimen);
            let mazes = [&self.earlier[..], std::slice::from_ref(&self.truth.maze)].concat();
            self.job.restart(ctx, move |task, _| specimen.outing(&mazes, task));
        }
    }

    /// `name` is the program's, and `open` is the maze in the Mazes workspace.
    pub fn show(&mut self, ui: &mut Ui, name: &str, open: &Maze, controls: &mut Controls) {
        bar(ui, Panel::top("stage tools"), 4, |ui| {
            self.show_counts(ui);
            ui.horizontal_wrapped(|ui| self.show_tools(ui, name, open, controls));
        });
        bar(ui, Panel::bottom("stage timeline"), 6, |ui| {
            // The maze must not change its size as the words do, or it would move under the brush.
            ui.allocate_ui(vec2(ui.available_width(), 58.0), |ui| {
                ui.set_min_size(ui.available_size());
                egui::ScrollArea::vertical()
                    .id_salt("sentences")
                    .min_scrolled_height(58.0)
                    .show(ui, |ui| self.show_sentences(ui));
            });
            let walk = self.walk().cloned();
            self.timeline.show(ui, walk.as_ref());
        });
        CentralPanel::default().frame(Frame::new().fill(colours(ui).backdrop)).show(ui, |ui| {
            let walk = self.walk().cloned();
            let route = self.truth.routes.as_ref().map(|routes| &routes[self.kind as usize]);
            let scene = StageScene {
                kind: self.kind,
                walk: walk.as_ref(),
                route,
                position: self.timeline.position(),
            };
            self.canvas.show(ui, &mut self.editor, scene);
        });
        if self.truth.maze != *self.editor.maze() {
            ui.ctx().request_repaint();
        }
    }

    /// Each route has a button with the program's count and the right one.
    fn show_counts(&mut self, ui: &mut Ui) {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            let width = (ui.available_width() - 8.0) / 3.0;
            for kind in RouteKind::ALL {
                let right = self.truth.inspection.counts.text(kind).to_string();
                let (own, is_right) = self.own_count(kind);
                let (mark, ink) = match is_right {
                    Some(true) => (Icon::Check, colours(ui).good),
                    Some(false) => (Icon::X, colours(ui).bad),
                    None => (Icon::Minus, colours(ui).weak),
                };
                let counts = say!(ui, "player-counts", own, right);
                let mut text = egui::text::LayoutJob::default();
                let parts = [
                    bold_text(say!(ui, kind) + "\n", 13.5).color(colours(ui).route(kind)),
                    RichText::new(&counts).size(12.5).color(colours(ui).text),
                ];
                for part in parts {
                    part.append_to(
                        &mut text,
                        ui.style(),
                        egui::FontSelection::Default,
                        egui::Align::Center,
                    );
                }
                let button =
                    Button::new((icon(mark, 16.0).color(ink), text)).selected(kind == self.kind);
                let response = ui.add_sized([width, 40.0], button);
                if response.accessible_name(say!(ui, Message::about(kind, counts))).clicked() {
                    (self.kind, self.timeline) = (kind, Timeline::default());
                }
            }
        });
    }

    /// Returns what the program gives for a count, and whether that is right.
    fn own_count(&self, kind: RouteKind) -> (Message, Option<bool>) {
        let Some(outing) = self.outing() else { return ("…".into(), None) };
        let walk = outing.walks.of(kind);
        match (outing.counts.map(|counts| counts[kind as usize]), walk.map(|walk| walk.ends)) {
            (Some(count), _) => (
                count.to_string().into(),
                Some(count.try_into().ok() == self.truth.inspection.counts.get(kind)),
            ),
            (None, Some(WalkEnd::Loop)) => (message!("player-endless"), Some(false)),
            (None, Some(WalkEnd::Exit))
                if let Some(walk) = walk.filter(|_| kind != RouteKind::Shortest) =>
            {
                (message!("player-walked", squares = walk.steps.len()), Some(!walk.is_at_fault))
            }
            (None, Some(WalkEnd::Crash)) => (message!("player-crash"), Some(false)),
            (None, _) => (
                message!("player-no-count"),
                walk.is_some_and(|it| it.is_at_fault).then_some(false),
            ),
        }
    }

    fn show_tools(&mut self, ui: &mut Ui, name: &str, open: &Maze, controls: &mut Controls) {
        ui.spacing_mut().item_spacing.x = 4.0;
        let tool = |ui: &mut Ui, mark, is_enabled, name: String| {
            ui.add_enabled(is_enabled, Button::new(icon(mark, 15.0))).named(name).clicked()
        };
        let [mut width, mut height] = [self.editor.maze().width(), self.editor.maze().height()];
        let sides = *JUDGE_SIDES.start()..=width.max(height).max(*JUDGE_SIDES.end());
        let wider =
            number(ui, DragValue::new(&mut width).range(sides.clone()).update_while_editing(false))
                .named(say!(ui, "player-width"));
        ui.weak("×");
        let taller =
            number(ui, DragValue::new(&mut height).range(sides).update_while_editing(false))
                .named(say!(ui, "player-height"));
        if wider.changed() || taller.changed() {
            self.editor.resize(width, height, Anchor::default());
        }
        if tool(ui, Icon::Undo2, self.editor.can_undo(), say!(ui, "player-undo")) {
            self.editor.undo();
        }
        if tool(ui, Icon::Redo2, self.editor.can_redo(), say!(ui, "player-redo")) {
            self.editor.redo();
        }
        if tool(
            ui,
            Icon::RotateCcw,
            *self.editor.maze() != self.original,
            say!(ui, "player-restore"),
        ) {
            self.editor.replace(self.original.clone());
        }
        if ui
            .add_enabled(is_quick(open), Button::new(say!(ui, "player-use-open")))
            .on_hover_text(say!(ui, "player-use-open-tip"))
            .clicked()
        {
            self.editor.replace(open.clone());
        }
        let mazes = self.earlier.len() + 1;
        if ui
            .button(say!(ui, "findings-open"))
            .on_hover_text(say!(ui, "findings-open-tip", mazes))
            .clicked()
        {
            let has_passed = self.outing().is_some_and(|it| it.verdict == Verdict::Accepted);
            let name =
                if has_passed { String::new() } else { say!(ui, "findings-maze-name", name) };
            let all = self.earlier.iter().chain([self.editor.maze()]);
            controls.send(Edit::Add(all.map(|maze| Entry::named(&name, maze.clone())).collect()));
            controls.send(Edit::TurnBy(self.earlier.len() as isize));
            controls.send(SideCommand::Solve);
        }
    }

    fn show_sentences(&self, ui: &mut Ui) {
        ui.spacing_mut().item_spacing.y = 2.0;
        if let Some(breach) = self.truth.inspection.first_flaw() {
            return inform(ui, message!("player-breaks-rule", fault = breach.fault));
        }
        if let Some(error) = self.job.error() {
            return problem(ui, error);
        }
        match (self.walk(), self.walks()) {
            (Some(walk), _) => {
                let (mark, ink) = if walk.is_at_fault {
                    (Icon::CircleX, colours(ui).bad)
                } else {
                    (Icon::CircleCheck, colours(ui).good)
                };
                let sentences: Vec<_> = walk.sentences.iter().map(|it| say!(ui, it)).collect();
                remark(ui, mark, ink, sentences.join("\n"));
            }
            (None, Some(walks)) if walks.walks.is_empty() => {
                inform(ui, message!("walk-not-followed"))
            }
            (None, Some(_)) => inform(ui, message!("player-not-followed")),
            (None, None) => _ = ui.weak(say!(ui, "player-running")),
        }
        if !self.earlier.is_empty() {
            inform(ui, message!("player-after-others", mazes = self.earlier.len()));
        }
    }
}

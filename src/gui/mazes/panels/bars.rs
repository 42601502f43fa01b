//! The bars around the canvas: tools and inks above, and the pointer's square, the file and the zoom below.

use egui::{Button, DragValue, Label, RichText, Sense, Ui, vec2};

use crate::edit::{self, Tool};
use crate::format::Tracing;
use crate::gui::actions::Action::{self, *};
use crate::gui::command::Edit;
use crate::gui::mazes::canvas::{Canvas, paint_swatch};
use crate::gui::scene::Scene;
use crate::gui::widgets::{
    Controls, colours, dimensions, from_left, number, row_from_right, truncated,
};
use crate::language::{Message, message, say};
use crate::maze::{Pos, Square};
use crate::solve::RouteKind;

const TOOLS: [Action; 10] =
    [Brush, Eraser, Line, Rectangle, FilledRectangle, Ellipse, FilledEllipse, Fill, Grow, Select];

/// In a narrower window the inks show only as swatches.
const WIDTH_WITH_NAMES: f32 = 1095.0;

pub fn tool_bar(ui: &mut Ui, scene: Scene, controls: &mut Controls) {
    if scene.study.quiz.is_some() {
        return quiz_bar(ui, controls);
    }
    let names_inks = ui.available_width() >= WIDTH_WITH_NAMES;
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        group(ui, controls, &[Open, Save]);
        group(ui, controls, &[Undo, Redo]);
        group(ui, controls, &TOOLS);
        brush_size(ui, scene.toolbox.brush.size, controls);
        divider(ui);
        let inks = [Square::Wall, Square::Floor, Square::Start, Square::Exit];
        for (action, ink) in [Wall, Floor, Start, Exit].into_iter().zip(inks) {
            ink_button(ui, controls, action, ink, names_inks);
        }
        divider(ui);
        group(ui, controls, &[BorderLock, MirrorAcross, MirrorDown]);
        let maze = scene.editor.maze();
        controls.button(ui, Resize, dimensions(maze.area()));
    });
}

/// Moves, scales and fades the picture that is being traced.
pub fn tracing_bar(ui: &mut Ui, scene: Scene, controls: &mut Controls) {
    let Some(old) = scene.editor.entry().tracing.as_deref() else { return };
    let mut tracing = old.clone();
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 5.0;
        controls.icon_button(ui, StopTracing);
        for (name, value, range) in [
            (message!("speller-scale"), &mut tracing.scale, 10..=Tracing::LARGEST_SCALE),
            (message!("speller-across"), &mut tracing.across, 0..=100),
            (message!("speller-down"), &mut tracing.down, 0..=100),
            (message!("tracing-opacity"), &mut tracing.opacity, 0..=100),
        ] {
            ui.weak(say!(ui, name));
            let field = DragValue::new(value)
                .range(range)
                .clamp_existing_to_range(false)
                .speed(0.3)
                .suffix("%");
            number(ui, field)
                .accessible_name(say!(ui, "tracing-field", name))
                .on_hover_text(say!(ui, "tracing-tip"));
        }
    });
    if [tracing.scale, tracing.across, tracing.down, tracing.opacity]
        != [old.scale, old.across, old.down, old.opacity]
    {
        controls.send(Edit::Trace(Some(tracing.into())));
    }
}

/// A quiz has no tools. This stands in their place.
fn quiz_bar(ui: &mut Ui, controls: &mut Controls) {
    ui.horizontal(|ui| {
        ui.set_height(28.0);
        controls.button(ui, Quiz, say!(ui, "quiz-end"));
        truncated(ui, RichText::new(say!(ui, "quiz-hint")).weak());
    });
}

fn brush_size(ui: &mut Ui, mut size: usize, controls: &mut Controls) {
    let field = DragValue::new(&mut size).range(edit::Brush::SIZES).speed(0.05);
    let response = number(ui, field).accessible_name(say!(ui, "brush-size"));
    if response.on_hover_text(say!(ui, "brush-size-tip")).changed() {
        controls.send(Edit::SetBrushSize(size));
    }
}

fn divider(ui: &mut Ui) {
    let (rect, _) = ui.allocate_exact_size(vec2(10.0, 20.0), Sense::hover());
    ui.painter().vline(rect.center().x, rect.y_range(), (1.0, colours(ui).outline));
}

fn group(ui: &mut Ui, controls: &mut Controls, actions: &[Action]) {
    actions.iter().for_each(|&action| controls.icon_button(ui, action));
    divider(ui);
}

fn ink_button(ui: &mut Ui, controls: &mut Controls, action: Action, ink: Square, is_named: bool) {
    let swatch = egui::Atom::custom(egui::IdSalt::new(ink), vec2(18.0, 18.0));
    let is_active = controls.active.contains(&action);
    let button = if is_named {
        Button::selectable(is_active, (swatch, action.label(ui.ctx())))
    } else {
        Button::selectable(is_active, swatch)
    };
    let response = controls.add(ui, action, button.min_size(vec2(0.0, 28.0)));
    let centre = response.rect.left_center() + vec2(ui.spacing().button_padding.x + 8.0, 0.0);
    paint_swatch(ui, centre, 18.0, ink);
    response.on_hover_text(action.tooltip(ui.ctx()));
}

pub fn status_bar(
    ui: &mut Ui,
    scene: Scene,
    canvas: &Canvas,
    saved: Message,
    controls: &mut Controls,
) {
    row_from_right(ui, |ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        for action in [Action::SidePanel, Action::ListPanel, Action::Present] {
            controls.icon_button(ui, action);
        }
        ui.add_space(12.0);
        controls.icon_button(ui, Action::Fit);
        controls.icon_button(ui, Action::ZoomIn);
        ui.add_sized([46.0, 20.0], Label::new(RichText::new(canvas.view.percent()).small()));
        controls.icon_button(ui, Action::ZoomOut);
        ui.add_space(12.0);
        ui.label(RichText::new(say!(ui, saved)).small().weak());
        from_left(ui, |ui| {
            let pointed = canvas.pointed(scene.toolbox);
            let text = match pointed.filter(|&pos| scene.editor.maze().contains(pos)) {
                Some(pos) => about_square(ui, scene, pos),
                None if scene.study.is_read_only() => say!(ui, "status-read-only"),
                None => say!(ui, "status-hint"),
            };
            truncated(ui, RichText::new(text).small().weak());
        });
    });
}

fn about_square(ui: &Ui, scene: Scene, pos: Pos) -> String {
    let (maze, brush) = (scene.editor.maze(), scene.toolbox.brush);
    let visits = scene.survey().map(|survey| survey.visits[maze.index(pos)]).unwrap_or_default();
    let passers = RouteKind::ALL.into_iter().filter(|&kind| visits.by(kind) > 0);
    let passes: Vec<_> = passers
        .map(|kind| message!("status-visits", route = kind.in_sentence(), times = visits.by(kind)))
        .collect();
    let mut parts = vec![if passes.is_empty() {
        say!(ui, pos)
    } else {
        say!(ui, Message::about(pos, Message::series(passes)))
    }];
    let is_painting =
        !matches!(brush.tool, Tool::Select | Tool::Lock | Tool::Grow) && !brush.ink.is_marker();
    if is_painting
        && !scene.study.is_read_only()
        && !maze.get(pos).is_marker()
        && !scene.toolbox.mask(maze).contains(pos)
    {
        let is_locked = !brush.reach(maze).contains(pos);
        let masked = say!(ui, "status-masked");
        parts.push(if is_locked { say!(ui, "status-border-locked") } else { masked });
    }
    if let Some(preview) = scene.preview {
        let (button, counts) = (preview.button(), preview.counts);
        parts.push(say!(ui, "status-click-gives", button, counts));
    }
    if let Some(area) = scene.toolbox.selected_area() {
        parts.push(say!(ui, "status-selected", width = area.width(), height = area.height()));
    }
    parts.join("   ·   ")
}

//! The dialog that adds or resizes a maze.

use egui::{Button, DragValue, Grid, Ui, vec2};

use super::buttons::{Reply, buttons};
use crate::edit::Anchor;
use crate::gui::command::Edit;
use crate::gui::scene::Scene;
use crate::gui::widgets::{Controls, Described as _, number};
use crate::language::{Message, message, say};
use crate::maze::{MAX_SIDE, Maze};
use crate::solve::JUDGE_SIDES;

fn anchor_names() -> [[Message; 3]; 3] {
    [
        [message!("place-top-left"), message!("place-top"), message!("place-top-right")],
        [message!("place-left"), message!("place-centre"), message!("place-right")],
        [message!("place-bottom-left"), message!("place-bottom"), message!("place-bottom-right")],
    ]
}

/// Asks for the size of a new maze, or a new size for the current one.
pub struct SizeForm {
    width: usize,
    height: usize,
    /// It is `None` for a new maze.
    anchor: Option<Anchor>,
    has_taken_focus: bool,
}

impl SizeForm {
    pub fn for_new() -> Self {
        Self { width: 21, height: 15, anchor: None, has_taken_focus: false }
    }

    pub fn for_resize(maze: &Maze) -> Self {
        let (width, height) = (maze.width().max(3), maze.height().max(3));
        Self { width, height, anchor: Some(Anchor::default()), has_taken_focus: false }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, _: Scene, _: &mut Controls) -> Reply {
        ui.set_width(300.0);
        let is_new = self.anchor.is_none();
        ui.heading(if is_new { say!(ui, "size-add-title") } else { say!(ui, "size-resize-title") });
        ui.add_space(4.0);
        Grid::new("size").min_col_width(70.0).show(ui, |ui| {
            for (name, side) in [
                (say!(ui, "field-width"), &mut self.width),
                (say!(ui, "field-height"), &mut self.height),
            ] {
                let label = ui.label(name);
                // Focus must come first, or the number is not selected for typing over.
                if !ui.is_sizing_pass() && !std::mem::replace(&mut self.has_taken_focus, true) {
                    let field = ui.next_auto_id();
                    ui.memory_mut(|memory| memory.request_focus(field));
                }
                number(ui, DragValue::new(side).range(3..=MAX_SIDE).speed(0.2))
                    .labelled_by(label.id);
                ui.end_row();
            }
            if let Some(anchor) = &mut self.anchor {
                ui.label(say!(ui, "size-anchor"));
                ui.vertical(|ui| anchor_picker(ui, anchor));
                ui.end_row();
            }
        });
        let Self { width, height, anchor, .. } = *self;
        let fits = JUDGE_SIDES.contains(&width.max(height));
        ui.weak(if fits { say!(ui, "size-stays-closed") } else { say!(ui, "size-beyond-judge") });
        let (label, command) = match anchor {
            Some(anchor) => (message!("size-resize"), Edit::Resize { width, height, anchor }),
            None => (message!("button-add"), Edit::Add(vec![Maze::room(width, height).into()])),
        };
        buttons(ui, &[label], |_| Reply::Chose(command.clone().into()))
    }
}

fn anchor_picker(ui: &mut Ui, anchor: &mut Anchor) {
    ui.spacing_mut().item_spacing = vec2(3.0, 3.0);
    for (down, names) in anchor_names().into_iter().enumerate() {
        ui.horizontal(|ui| {
            for (across, name) in names.into_iter().enumerate() {
                let name = say!(ui, name);
                let this = Anchor { down, across };
                let button =
                    Button::new(if *anchor == this { "•" } else { "" }).selected(*anchor == this);
                if ui.add_sized([28.0, 26.0], button).named(name).clicked() {
                    *anchor = this;
                }
            }
        });
    }
}

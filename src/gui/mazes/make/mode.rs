//! What a designer may want, and the buttons that choose it.

use egui::{Button, RichText, Ui};

use crate::edit::Tool;
use crate::gui::command::Edit;
use crate::gui::widgets::{Controls, bold_text};
use crate::language::{Message, facts, message, say};
use crate::maze::Square;

facts! {
    #[derive(Clone, Copy, Debug, Default, PartialEq)]
    pub enum MakeMode {
        #[default]
        Plain => "make-plain",
        Shape => "make-shape",
        Word => "make-word",
        Hidden => "make-hidden",
        Fill => "make-fill",
        Route => "make-route",
        Tune => "make-tune",
        Longest => "make-longest",
    }
}

impl MakeMode {
    /// Whether it grows corridors in the current maze's drawing.
    pub fn grows(self) -> bool {
        matches!(self, Self::Fill | Self::Route)
    }

    pub fn takes_picture(self) -> bool {
        matches!(self, Self::Shape | Self::Word | Self::Hidden)
    }

    /// Whether `tool`, which belongs to the Make panel, works with this form.
    pub fn has_tool(self, tool: Tool) -> bool {
        self.grows() || (self == Self::Tune && tool == Tool::Lock)
    }

    fn purpose(self) -> Message {
        match self {
            Self::Plain => message!("make-plain-tip"),
            Self::Shape => message!("make-shape-tip"),
            Self::Word => message!("make-word-tip"),
            Self::Hidden => message!("make-hidden-tip"),
            Self::Fill => message!("make-fill-tip"),
            Self::Route => message!("make-route-tip"),
            Self::Tune => message!("make-tune-tip"),
            Self::Longest => message!("make-longest-tip"),
        }
    }

    pub fn show_choice(&mut self, ui: &mut Ui, controls: &mut Controls) {
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing = egui::vec2(3.0, 2.0);
            ui.spacing_mut().button_padding.x = 2.0;
            self.show_group(
                ui,
                message!("make-group-new"),
                &[Self::Plain, Self::Shape, Self::Word, Self::Hidden],
                controls,
            );
            ui.add_space(2.0);
            ui.columns_const(|[left, right]| {
                self.show_group(
                    left,
                    message!("make-group-drawing"),
                    &[Self::Fill, Self::Route],
                    controls,
                );
                self.show_group(
                    right,
                    message!("make-group-counts"),
                    &[Self::Tune, Self::Longest],
                    controls,
                );
            });
        });
        ui.separator();
    }

    fn show_group(&mut self, ui: &mut Ui, title: Message, modes: &[Self], controls: &mut Controls) {
        ui.label(bold_text(say!(ui, title), 11.5).weak());
        ui.horizontal(|ui| {
            let gap = ui.spacing().item_spacing.x;
            let width = (ui.available_width() + gap) / modes.len() as f32 - gap;
            for &mode in modes {
                let button =
                    Button::new(RichText::new(say!(ui, mode)).size(13.0)).selected(*self == mode);
                if !ui
                    .add_sized([width, 26.0], button.truncate())
                    .on_hover_text(say!(ui, mode.purpose()))
                    .clicked()
                {
                    continue;
                }
                // A route is sketched in floor, and all else is drawn in wall.
                if mode == Self::Route {
                    controls.send(Edit::ChooseInk(Square::Floor));
                } else if *self == Self::Route {
                    controls.send(Edit::ChooseInk(Square::Wall));
                }
                *self = mode;
            }
        });
    }
}

//! What the Check panel asks of each of its tabs.

use egui::{Context, Ui};

use crate::format::Document;
use crate::gui::command::SideCommand;
use crate::gui::scene::Scene;
use crate::gui::widgets::Controls;

pub trait CheckTab {
    /// Shows the tab in the side panel.
    fn show(&mut self, ui: &mut Ui, scene: Scene, controls: &mut Controls);

    /// The tab is given only the commands that are meant for it.
    fn obey(&mut self, _: SideCommand) {}

    /// Takes in what the tab's job has found. This is called whichever tab is showing.
    fn poll(&mut self, _: &Context, _: &Document) {}

    /// Whether pasted text is meant for this tab, and not for the maze.
    fn takes_paste(&self, _: &str) -> bool {
        false
    }

    /// Whether the tab takes the canvas's place, with [`Self::show_middle`].
    fn fills_middle(&self) -> bool {
        false
    }

    fn show_middle(&mut self, _: &mut Ui, _: Scene, _: &mut Controls) {}
}

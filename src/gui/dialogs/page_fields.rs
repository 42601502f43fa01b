use egui::Ui;

use crate::gui::widgets::{choice, field};
use crate::language::{Fact as _, message, say};
use crate::picture::{PageSetup, Paper};

const MAZES_A_PAGE: [usize; 7] = [1, 2, 3, 4, 6, 8, 12];

/// The rows of a form that prints.
pub fn page_fields(ui: &mut Ui, setup: &mut PageSetup) {
    let papers = [Paper::A4, Paper::Letter].map(|paper| (paper, paper.message()));
    field(ui, say!(ui, "pages-paper"), |ui| {
        choice(ui, say!(ui, "pages-paper-name"), &mut setup.paper, &papers)
    });
    let mut counts = vec![(None, message!("pages-as-many-as-fit"))];
    counts.extend(MAZES_A_PAGE.map(|mazes| (Some(mazes), message!("pages-mazes", mazes))));
    field(ui, say!(ui, "pages-layout"), |ui| {
        choice(ui, say!(ui, "pages-layout-name"), &mut setup.per_page, &counts)
    });
}

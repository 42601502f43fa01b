//! The statement and the subtasks, as the package will have them.

use egui::{ColorImage, Grid, TextureHandle, TextureOptions, Ui};

use super::markdown;
use crate::gui::widgets::inform;
use crate::language::{Audience as _, Language, Message, say};
use crate::package::{Package, Problem, Statement};

const MOST_TESTS_LISTED: usize = 100;

#[derive(Default)]
pub struct StatementPreview {
    /// Until a language is chosen here, the window's is used.
    language: Option<Language>,
    picture: Option<(Language, TextureHandle)>,
}

impl StatementPreview {
    pub fn show(&mut self, ui: &mut Ui, package: &Package) {
        let mut language = self.language.unwrap_or(ui.language());
        ui.horizontal(|ui| {
            for option in Language::ALL {
                let name = say!(option, "package-statement-language");
                if ui.selectable_value(&mut language, option, name).clicked() {
                    self.language = Some(option);
                }
            }
        });
        for note in package.notes() {
            inform(ui, Message::sentence(note));
        }
        let statement = Statement { problem: &package.problem, language };
        if self.picture.as_ref().is_none_or(|(drawn_in, _)| *drawn_in != language) {
            self.picture = texture(ui, statement).map(|texture| (language, texture));
        }
        let (address, picture) = (statement.picture_name(), self.picture.as_ref());
        markdown::show(ui, &statement.whole(address), address, picture.map(|(_, texture)| texture));
    }
}

fn texture(ui: &Ui, statement: Statement) -> Option<TextureHandle> {
    let pixels = image::load_from_memory(&statement.picture().ok()?).ok()?.into_rgb8();
    let image = ColorImage::from_rgb([pixels.width() as usize, pixels.height() as usize], &pixels);
    Some(ui.ctx().load_texture("statement", image, TextureOptions::LINEAR))
}

pub fn show_subtasks(ui: &mut Ui, problem: &Problem) {
    let subtasks = Statement { problem, language: ui.language() }.subtasks();
    if subtasks.is_empty() {
        ui.label(say!(ui, "package-no-subtasks", tests = problem.tests.len()));
    } else {
        markdown::show(ui, &subtasks, "", None);
    }
    ui.separator();
    ui.spacing_mut().interact_size.y = 16.0;
    Grid::new("tests").striped(true).show(ui, |ui| {
        for (number, test) in problem.numbered_tests().take(MOST_TESTS_LISTED) {
            ui.label(say!(ui, "package-test-number", number));
            ui.weak(say!(ui, "package-test-mazes", mazes = test.mazes.len()));
            ui.end_row();
        }
    });
    if problem.tests.len() > MOST_TESTS_LISTED {
        ui.weak(say!(ui, "package-more-tests", tests = problem.tests.len() - MOST_TESTS_LISTED));
    }
}

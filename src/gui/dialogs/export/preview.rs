//! The statement and the subtasks, as the package will have them.

use egui::text::LayoutJob;
use egui::{ColorImage, FontId, Grid, TextFormat, TextureHandle, TextureOptions, Ui};
use pulldown_cmark::{Event, Tag, TagEnd};

use crate::gui::widgets::{inform, theme};
use crate::language::{Audience as _, Language, Message, say};
use crate::package::{Package, Problem, Statement, markdown_events};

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
        show_markdown(ui, &statement.whole(address), address, picture.map(|(_, texture)| texture));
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
        show_markdown(ui, &subtasks, "", None);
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

const TEXT_SIZE: f32 = 13.5;
const HEADING_SIZE: f32 = 16.0;
const PICTURE_WIDTH: f32 = 260.0;

/// Shows Markdown nearly as a judge will. Any picture but the one at `address` is shown by its caption.
fn show_markdown(ui: &mut Ui, markdown: &str, address: &str, picture: Option<&TextureHandle>) {
    let plain = TextFormat::simple(FontId::proportional(TEXT_SIZE), ui.visuals().text_color());
    let (mut block, mut formats) = (LayoutJob::default(), Vec::new());
    // This holds the number of the next item of each list that is open.
    let mut lists = Vec::new();
    for event in markdown_events(markdown) {
        let format: TextFormat = formats.last().unwrap_or(&plain).clone();
        match event {
            Event::Start(tag) => {
                match &tag {
                    Tag::List(first) => {
                        end_block(ui, &mut block);
                        lists.push(*first);
                    }
                    Tag::Item => {
                        let indent = TEXT_SIZE * (lists.len() - 1) as f32;
                        block.append(&item_mark(&mut lists), indent, plain.clone());
                    }
                    Tag::Image { dest_url, .. } if &**dest_url == address => {
                        if let Some(picture) = picture {
                            ui.add(egui::Image::new(picture).max_width(PICTURE_WIDTH));
                        }
                    }
                    _ => {}
                }
                formats.push(inside(&tag, format));
            }
            Event::End(end) => {
                formats.pop();
                match end {
                    TagEnd::List(_) => _ = lists.pop(),
                    TagEnd::TableCell => block.append("    ", 0.0, format),
                    TagEnd::Emphasis | TagEnd::Strong | TagEnd::Link | TagEnd::Image => {}
                    _ => end_block(ui, &mut block),
                }
            }
            Event::Text(text) => block.append(&text, 0.0, format),
            Event::Code(code) => block.append(&code, 0.0, monospaced(format)),
            Event::SoftBreak => block.append(" ", 0.0, format),
            Event::HardBreak => block.append("\n", 0.0, format),
            Event::Rule => _ = ui.separator(),
            _ => {}
        }
    }
}

fn end_block(ui: &mut Ui, block: &mut LayoutJob) {
    if !block.is_empty() {
        ui.label(std::mem::take(block));
    }
}

fn item_mark(lists: &mut [Option<u64>]) -> String {
    let Some(Some(next)) = lists.last_mut() else { return "•  ".into() };
    *next += 1;
    format!("{}.  ", *next - 1)
}

fn monospaced(outer: TextFormat) -> TextFormat {
    TextFormat { font_id: FontId::monospace(TEXT_SIZE), ..outer }
}

fn inside(tag: &Tag, outer: TextFormat) -> TextFormat {
    match tag {
        Tag::Heading { .. } => TextFormat { font_id: theme::bold(HEADING_SIZE), ..outer },
        Tag::Strong | Tag::TableHead => {
            TextFormat { font_id: theme::bold(outer.font_id.size), ..outer }
        }
        Tag::Emphasis => TextFormat { italics: true, ..outer },
        Tag::CodeBlock(_) => monospaced(outer),
        _ => outer,
    }
}

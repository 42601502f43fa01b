//! Markdown, shown nearly as a judge will show it.

use egui::text::LayoutJob;
use egui::{FontId, TextFormat, TextureHandle, Ui};
use pulldown_cmark::{Event, Tag, TagEnd};

use crate::gui::widgets::theme;
use crate::package::markdown_events;

const TEXT_SIZE: f32 = 13.5;
const HEADING_SIZE: f32 = 16.0;
const PICTURE_WIDTH: f32 = 260.0;

/// Any picture but the one at `picture_address` is shown by its caption.
pub fn show(ui: &mut Ui, markdown: &str, picture_address: &str, picture: Option<&TextureHandle>) {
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
                    Tag::Image { dest_url, .. } if &**dest_url == picture_address => {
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

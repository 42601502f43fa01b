//! A program that is pasted into a box, and edited there.

use egui::text::{CCursor, LayoutJob};
use egui::{
    Align, Align2, Frame, Id, ScrollArea, TextBuffer, TextEdit, TextFormat, TextStyle, Ui, Vec2,
    pos2, vec2,
};
use lucide_icons::Icon;

use super::listing::inks;
use crate::gui::widgets::{choice_field, colours, focus_text, remark};
use crate::language::{Message, say};
use crate::syntax::{Code, SourceFile, SourceLanguage};
use crate::toolchain::as_utf8;

const GUTTER: f32 = 44.0;

/// Each language, with its name and the name that its file gets.
const LANGUAGES: [(SourceLanguage, &str, &str); 5] = [
    (SourceLanguage::Cpp, "C++", "main.cpp"),
    (SourceLanguage::C, "C", "main.c"),
    (SourceLanguage::Java, "Java", "Main.java"),
    (SourceLanguage::Python, "Python", "main.py"),
    (SourceLanguage::Rust, "Rust", "main.rs"),
];

#[derive(Default)]
pub struct Pasted {
    text: String,
    recognised: Option<SourceLanguage>,
    /// The user's choice, which overrules the language that was recognised.
    chosen: Option<SourceLanguage>,
    /// Whether the code has been edited since it was last tested.
    pub is_edited: bool,
    /// The line to put the cursor on.
    goal: Option<usize>,
}

impl Pasted {
    pub fn replace(&mut self, text: String) {
        *self = Self { text, ..Self::default() };
        self.note_edit();
    }

    pub fn focus(&mut self, line: Option<usize>) {
        self.goal = Some(line.unwrap_or(1));
    }

    fn note_edit(&mut self) {
        let recognised = Code::recognise(&self.text).map(|code| code.language);
        // A slip while editing must not lose the language, and another program brings its own.
        if recognised.is_some() && self.recognised.is_some() && recognised != self.recognised {
            self.chosen = None;
        }
        self.recognised = recognised.or(self.recognised);
        self.is_edited = true;
    }

    fn language(&self) -> Option<SourceLanguage> {
        self.chosen.or(self.recognised)
    }

    /// The code as a file. It is `None` until there is code in a known language.
    pub fn source(&self) -> Option<SourceFile> {
        let &(language, _, name) = LANGUAGES.iter().find(|it| Some(it.0) == self.language())?;
        let source = SourceFile { name: name.into(), text: as_utf8(&self.text, language) };
        (!self.text.trim().is_empty()).then_some(source)
    }

    pub fn show_language(&mut self, ui: &mut Ui) {
        let options = LANGUAGES.map(|(language, name, _)| (Some(language), Message::from(name)));
        let mut language = self.language();
        let names = [say!(ui, "pasted-language"), say!(ui, "pasted-language-name")];
        choice_field(ui, names, &mut language, &options);
        if language != self.language() {
            (self.chosen, self.is_edited) = (language, true);
        }
        if language.is_none() && !self.text.trim().is_empty() {
            remark(ui, Icon::Info, colours(ui).accent, say!(ui, "pasted-unknown"));
        }
    }

    pub fn show(&mut self, ui: &mut Ui) {
        let frame = Frame::new().fill(colours(ui).card).stroke((1.0, colours(ui).outline));
        frame.inner_margin(4).show(ui, |ui| {
            let room = ui.available_size() - Vec2::splat(ui.spacing().scroll.allocated_width());
            ScrollArea::both().id_salt("pasted").auto_shrink(false).show(ui, |ui| {
                ui.horizontal_top(|ui| {
                    ui.add_space(GUTTER);
                    self.show_box(ui, room - vec2(GUTTER, 0.0));
                });
            });
        });
    }

    fn show_box(&mut self, ui: &mut Ui, room: Vec2) {
        let language = self.language().unwrap_or(SourceLanguage::Cpp);
        let mut layouter = |ui: &Ui, text: &dyn TextBuffer, _: f32| {
            ui.painter().layout_job(coloured(ui, text.as_str(), language))
        };
        let shown = TextEdit::multiline(&mut self.text)
            .id(Id::unique("pasted code"))
            .code_editor()
            .frame(Frame::NONE)
            .hint_text(say!(ui, "pasted-hint"))
            .desired_width(room.x)
            .min_size(room)
            .layouter(&mut layouter)
            .show(ui);
        let response = shown.response.response.clone().accessible_name(say!(ui, "pasted-name"));
        let font = TextStyle::Monospace.resolve(ui.style());
        for (number, row) in (1_usize..).zip(&shown.galley.rows) {
            let rect = row.rect().translate(shown.galley_pos.to_vec2());
            if ui.clip_rect().y_range().intersects(rect.y_range()) {
                let end = pos2(shown.galley_pos.x - 12.0, rect.top());
                ui.painter().text(end, Align2::RIGHT_TOP, number, font.clone(), colours(ui).weak);
            }
        }
        if let Some(line) = self.goal.take() {
            let above = self.text.split_inclusive('\n').take(line - 1);
            let place = above.flat_map(str::chars).count();
            let rect = shown.galley.pos_from_cursor(CCursor::new(place));
            ui.scroll_to_rect(rect.translate(shown.galley_pos.to_vec2()), Some(Align::Center));
            focus_text(ui, shown, place..place);
        }
        if response.changed() {
            self.note_edit();
            ui.ctx().request_repaint();
        }
    }
}

fn coloured(ui: &Ui, text: &str, language: SourceLanguage) -> LayoutJob {
    let (mut job, font) = (LayoutJob::default(), TextStyle::Monospace.resolve(ui.style()));
    // Without a section, an empty box would have no height for its cursor.
    job.append("", 0.0, TextFormat::simple(font.clone(), colours(ui).text));
    for run in inks(text, language).chunk_by(|a, b| a == b) {
        let format = TextFormat::simple(font.clone(), run[0].colour(colours(ui)));
        job.append(&text[job.text.len()..][..run.len()], 0.0, format);
    }
    job
}

//! The word or the picture that a new maze is made from.

use std::sync::Arc;

use egui::{TextEdit, Ui};
use lucide_icons::Icon;

use super::fields::percent_field;
use crate::disk::system_fonts;
use crate::gui::command::FileCommand;
use crate::gui::files::requests::{PictureUse, Purpose};
use crate::gui::jobs::Latest;
use crate::gui::platform::IS_BROWSER;
use crate::gui::widgets::{Controls, field, icon, or_drop_it};
use crate::language::{Message, message, say};
use crate::picture::{Inking, Logo, Motif};

/// A threshold starts here when the user first asks for one.
const FIRST_THRESHOLD: usize = 50;

#[derive(Clone, PartialEq)]
pub enum MotifKey {
    Word(String),
    /// The number counts the pictures that have been chosen.
    Picture(usize, Inking),
}

pub type SharedMotif = Arc<Result<Motif, Message>>;

pub struct SubjectFields {
    text: String,
    /// The picture, with its name. It is used until a word is typed.
    picture: Option<(String, Arc<Logo>)>,
    pictures_chosen: usize,
    inking: Inking,
    motif: Latest<MotifKey, Result<Motif, Message>>,
}

impl Default for SubjectFields {
    fn default() -> Self {
        let (inking, motif) = Default::default();
        Self { text: "MAZE".into(), picture: None, pictures_chosen: 0, inking, motif }
    }
}

impl SubjectFields {
    pub fn use_picture(&mut self, name: String, logo: Arc<Logo>) {
        (self.picture, self.inking) = (Some((name, logo)), Inking::default());
        self.pictures_chosen += 1;
        self.text.clear();
    }

    pub fn has_picture(&self) -> bool {
        self.picture.is_some()
    }

    pub fn name(&self) -> &str {
        self.picture.as_ref().map_or(&self.text, |(name, _)| name).trim()
    }

    pub fn key(&self) -> MotifKey {
        if self.has_picture() {
            MotifKey::Picture(self.pictures_chosen, self.inking)
        } else {
            MotifKey::Word(self.text.clone())
        }
    }

    /// The last motif that was worked out, which may be a little behind the fields.
    pub fn motif(&mut self, ui: &Ui, controls: &mut Controls) -> Option<(MotifKey, SharedMotif)> {
        let key = self.key();
        controls.or_report(self.motif.request(ui.ctx(), key, false, || {
            let (text, picture, inking) = (self.text.clone(), self.picture.clone(), self.inking);
            move || match picture {
                Some((_, logo)) => Motif::figure(&logo, inking),
                None => Motif::word(&text, system_fonts),
            }
        }));
        self.motif.last().map(|(key, motif)| (key.clone(), Arc::clone(motif)))
    }

    /// Shows a field for a word if it `takes_word`, and a button that chooses a picture.
    pub fn show(&mut self, ui: &mut Ui, takes_word: bool, controls: &mut Controls) {
        let name = self.picture.as_ref().map(|(name, _)| name.clone());
        let label = if takes_word { say!(ui, "speller-word") } else { say!(ui, "subject-picture") };
        field(ui, label, |ui| {
            ui.spacing_mut().button_padding.x = 6.0;
            let mut choose = name.clone().unwrap_or(say!(ui, "subject-choose"));
            if takes_word {
                let word = TextEdit::singleline(&mut self.text)
                    .hint_text(name.unwrap_or(say!(ui, "speller-hint")));
                let word = word.desired_width(ui.available_width() - 108.0).margin(4);
                if ui.add(word).accessible_name(say!(ui, "speller-word-name")).changed() {
                    self.picture = None;
                }
                choose = say!(ui, "speller-logo");
            }
            let pick = ui.add(egui::Button::new((icon(Icon::Image, 15.0), choose)).truncate());
            let tip = or_drop_it(ui, say!(ui, "speller-logo-tip"));
            if pick.accessible_name(say!(ui, "subject-choose")).on_hover_text(tip).clicked() {
                controls.send(FileCommand::Pick(Purpose::Picture(PictureUse::Logo)));
            }
        });
        if self.has_picture() {
            self.show_inking(ui);
        } else if !takes_word && !IS_BROWSER && ui.link(say!(ui, "try-picture")).clicked() {
            controls.send(FileCommand::PickExample(Purpose::Picture(PictureUse::Logo)));
        }
    }

    fn show_inking(&mut self, ui: &mut Ui) {
        let Inking { threshold, is_inverted } = &mut self.inking;
        field(ui, say!(ui, "subject-ink"), |ui| {
            let mut has_threshold = threshold.is_some();
            ui.checkbox(&mut has_threshold, say!(ui, "subject-threshold"))
                .on_hover_text(say!(ui, "subject-threshold-tip"));
            *threshold = has_threshold.then(|| threshold.unwrap_or(FIRST_THRESHOLD));
            ui.checkbox(is_inverted, say!(ui, "subject-invert"))
                .on_hover_text(say!(ui, "subject-invert-tip"));
        });
        if let Some(threshold) = threshold {
            percent_field(ui, message!("subject-contrast"), threshold, 1);
        }
    }
}

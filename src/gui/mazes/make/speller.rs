//! The Word tab: a maze that is grown around a word or a logo.

use std::sync::Arc;

use egui::{Slider, TextEdit, Ui};
use lucide_icons::Icon;

use super::fields::{seed_field, size_field, style_field};
use crate::disk::{fresh_seed, system_fonts};
use crate::format::Entry;
use crate::generate::{Recipe, Style};
use crate::gui::command::{Edit, FileCommand};
use crate::gui::files::requests::{PictureUse, Purpose};
use crate::gui::jobs::Latest;
use crate::gui::mazes::miniature::Miniature;
use crate::gui::widgets::{
    Controls, button, field, icon, inform, number, or_drop_it, primary_button, ready,
};
use crate::language::{Message, message, say};
use crate::maze::Size;
use crate::picture::{Logo, Motif, Placing};

/// The word, and how many logos have been chosen if one is in use.
type MotifKey = (String, Option<usize>);

#[derive(Clone, PartialEq)]
struct WordMazeKey {
    subject: MotifKey,
    recipe: Recipe,
    placing: Placing,
    seed: u64,
}

struct WordMaze {
    miniature: Miniature,
    is_legible: bool,
}

impl WordMazeKey {
    fn make(&self, motif: &Result<Motif, Message>) -> Result<WordMaze, Message> {
        let size = Size { width: self.recipe.width, height: self.recipe.height };
        let placed = motif.as_ref().map_err(Clone::clone)?.place(size, self.placing)?;
        let maze = self.recipe.make_around(&placed.walls, placed.at, self.seed);
        Ok(WordMaze { miniature: Miniature::of(maze), is_legible: placed.is_legible })
    }
}

pub struct SpellerTab {
    text: String,
    /// The logo, with its name. It is used until a word is typed.
    logo: Option<(String, Arc<Logo>)>,
    logos_chosen: usize,
    recipe: Recipe,
    /// It is `None` until the user moves a slider.
    placing: Option<Placing>,
    seed: u64,
    motif: Latest<MotifKey, Result<Motif, Message>>,
    preview: Latest<WordMazeKey, Result<WordMaze, Message>>,
}

impl Default for SpellerTab {
    fn default() -> Self {
        Self {
            text: "MAZE".into(),
            logo: None,
            logos_chosen: 0,
            recipe: Recipe::new(40, 40, Style::Backtracker),
            placing: None,
            seed: fresh_seed(),
            motif: Latest::default(),
            preview: Latest::default(),
        }
    }
}

impl SpellerTab {
    pub fn use_logo(&mut self, name: String, logo: Arc<Logo>) {
        (self.logo, self.placing) = (Some((name, logo)), None);
        self.logos_chosen += 1;
        self.text.clear();
    }

    pub fn show(&mut self, ui: &mut Ui, controls: &mut Controls) {
        ui.spacing_mut().item_spacing.y = 4.0;
        self.show_subject(ui, controls);
        size_field(ui, &mut self.recipe.width, &mut self.recipe.height);
        style_field(ui, &mut self.recipe.style);
        let subject = (self.text.clone(), self.logo.as_ref().map(|_| self.logos_chosen));
        controls.or_report(self.motif.request(ui.ctx(), subject.clone(), false, || {
            let (text, logo) = (self.text.clone(), self.logo.clone());
            move || match logo {
                Some((_, logo)) => Motif::logo(&logo),
                None => Motif::word(&text, system_fonts),
            }
        }));
        let Some((shaped, motif)) =
            self.motif.last().map(|(shaped, motif)| (shaped.clone(), Arc::clone(motif)))
        else {
            ui.weak(say!(ui, "generator-working"));
            return;
        };
        let usual = motif.as_ref().as_ref().map(Motif::usual_placing).unwrap_or_default();
        let placing = self.show_placing(ui, usual);
        seed_field(ui, &mut self.seed, controls);
        let key = WordMazeKey { subject: shaped, recipe: self.recipe, placing, seed: self.seed };
        controls.or_report(self.preview.request(ui.ctx(), key.clone(), false, || {
            let key = key.clone();
            move || key.make(&motif)
        }));
        // The last preview stays while the next is made, so that dragging a slider does not flicker.
        let is_ready = key.subject == subject && self.preview.get(&key).is_some();
        let made = self.preview.last().map(|(_, made)| Arc::clone(made));
        if let Some(made) = ready(ui, made.as_deref(), say!(ui, "generator-working")) {
            self.show_made(ui, made, is_ready, controls);
        }
    }

    fn show_subject(&mut self, ui: &mut Ui, controls: &mut Controls) {
        field(ui, say!(ui, "speller-word"), |ui| {
            let hint =
                self.logo.as_ref().map_or(say!(ui, "speller-hint"), |(name, _)| name.clone());
            let width = ui.available_width() - 94.0;
            let word = TextEdit::singleline(&mut self.text).hint_text(hint).desired_width(width);
            if ui.add(word.margin(4)).accessible_name(say!(ui, "speller-word-name")).changed() {
                self.logo = None;
            }
            ui.spacing_mut().button_padding.x = 6.0;
            let label = say!(ui, "speller-logo");
            let pick = ui.button((icon(Icon::Image, 15.0), &label)).accessible_name(label);
            if pick.on_hover_text(or_drop_it(ui, say!(ui, "speller-logo-tip"))).clicked() {
                controls.send(FileCommand::Pick(Purpose::Picture(PictureUse::Logo)));
            }
        });
    }

    fn show_placing(&mut self, ui: &mut Ui, usual: Placing) -> Placing {
        let mut placing = self.placing.unwrap_or(usual);
        for (name, value, least) in [
            (message!("speller-scale"), &mut placing.scale, 10),
            (message!("speller-across"), &mut placing.across, 0),
            (message!("speller-down"), &mut placing.down, 0),
        ] {
            field(ui, say!(ui, name), |ui| {
                ui.spacing_mut().slider_width = ui.available_width() - 64.0;
                ui.name_inputs(say!(ui, name), |ui| {
                    number(ui, Slider::new(value, least..=100).suffix("%"))
                });
            });
        }
        self.placing = (placing != usual).then_some(placing);
        placing
    }

    fn show_made(&mut self, ui: &mut Ui, made: &WordMaze, is_ready: bool, controls: &mut Controls) {
        let maze = &made.miniature.maze;
        ui.horizontal(|ui| {
            if primary_button(ui, say!(ui, "button-add"), say!(ui, "generator-add-tip")) && is_ready
            {
                let name = self.logo.as_ref().map_or(&self.text, |(name, _)| name);
                controls.send(Edit::Add(vec![Entry::named(name.trim(), maze.clone())]));
                // The same seed would add the same maze again.
                self.seed = fresh_seed();
            }
            let tip = say!(ui, "generator-replace-tip");
            if button(ui, say!(ui, "button-replace"), tip) && is_ready {
                controls.send(Edit::Replace(maze.clone()));
                self.seed = fresh_seed();
            }
            if !is_ready {
                ui.weak(say!(ui, "generator-working"));
            }
        });
        if !made.is_legible {
            inform(ui, Message::sentence(message!("motif-cramped")));
        }
        made.miniature.show(ui, say!(ui, "generator-preview"), ui.available_width());
    }
}

//! The form for a new maze: a plain one, or one that is made from a word or a picture.

use std::sync::Arc;

use egui::{DragValue, Ui};

use super::fields::{
    Levels, difficulty_field, more_fields, percent_field, reroll_button, seed_box, size_boxes,
    style_field,
};
use super::mode::MakeMode;
use super::preview::MadeMaze;
use super::subject::{MotifKey, SharedMotif, SubjectFields};
use crate::disk::fresh_seed;
use crate::edit::making::{Made, MotifUse, Order, Subject, usual_plain_size};
use crate::format::Entry;
use crate::generate::{Recipe, Style};
use crate::gui::command::{Command, Edit, SideCommand};
use crate::gui::jobs::{Job, Latest};
use crate::gui::mazes::analysis::QUICK_SQUARES;
use crate::gui::mazes::canvas::DrawnFloor;
use crate::gui::scene::Scene;
use crate::gui::widgets::{
    Controls, button, choice, choice_field, field, labelled, number, primary, problem, ready,
};
use crate::language::{Audience as _, Language, Message, message, say};
use crate::maze::{Direction, Drawing, Size};
use crate::picture::{Motif, Placing};
use crate::solve::RouteKind;

/// Choosing a rising difficulty for one maze asks for this many.
const USUAL_SERIES: usize = 8;

fn sides() -> [(Option<Direction>, Message); 5] {
    [
        (None, message!("generator-any-side")),
        (Some(Direction::North), message!("place-top")),
        (Some(Direction::East), message!("place-right")),
        (Some(Direction::South), message!("place-bottom")),
        (Some(Direction::West), message!("place-left")),
    ]
}

/// What is remembered for each kind of new maze. What is `None` follows the word or the picture.
#[derive(Clone, Copy, Default)]
struct Choices {
    size: Option<Size>,
    placing: Option<Placing>,
    levels: Levels,
}

/// Everything that the mazes depend on.
#[derive(Clone, PartialEq)]
struct Request {
    recipe: Recipe,
    is_sized_by_level: bool,
    subject: Option<(MotifKey, MotifUse, Placing, String)>,
    levels: Levels,
    seed: u64,
    language: Language,
}

impl Request {
    fn make(&self, motif: Option<&Motif>, count: usize) -> Result<Made, Message> {
        let subject = self.subject.as_ref().zip(motif);
        let subject = subject.map(|(&(_, usage, placing, ref name), motif)| Subject {
            motif,
            usage,
            placing,
            name,
        });
        let Self { recipe, is_sized_by_level, seed, .. } = *self;
        let levels = self.levels.map(|(first, last)| first..=last);
        Order { recipe, is_sized_by_level, subject, levels, seed, count }.make(self.language)
    }
}

pub struct GeneratorForm {
    pub subject: SubjectFields,
    /// Its size is not used.
    recipe: Recipe,
    /// They are in the order of `MakeMode`.
    choices: [Choices; 4],
    route: RouteKind,
    shows_answer: bool,
    seed: u64,
    count: usize,
    preview: Latest<Request, Result<MadeMaze, Message>>,
    series: Job<Made>,
    /// The drawing that was last put in the document. The form that made it may replace it with another try.
    last_drawing: Drawing,
    last_mode: MakeMode,
}

impl Default for GeneratorForm {
    fn default() -> Self {
        // Left as it comes, a maze around a drawing often has a short way past it.
        let (any, hard) =
            (Choices::default(), Choices { levels: Some((4, 4)), ..Choices::default() });
        Self {
            subject: SubjectFields::default(),
            recipe: Recipe::new(3, 3, Style::Backtracker),
            choices: [any, hard, hard, any],
            route: RouteKind::Shortest,
            shows_answer: true,
            seed: fresh_seed(),
            count: 1,
            preview: Latest::default(),
            series: Job::default(),
            last_drawing: Drawing::default(),
            last_mode: MakeMode::Plain,
        }
    }
}

fn usable(motif: &Option<SharedMotif>) -> Option<&Motif> {
    motif.as_deref()?.as_ref().ok()
}

impl GeneratorForm {
    /// Returns what follows from a series that has just been made.
    pub fn poll(&mut self) -> Vec<Command> {
        match self.series.finished() {
            None => Vec::new(),
            Some(Err(error)) => vec![Command::failure(error)],
            Some(Ok(Made { mazes, notes })) => {
                // The preview has shown the notes on a single maze.
                let note = (mazes.len() > 1 && !notes.is_empty())
                    .then(|| Message::sentence(Message::clauses(notes)));
                self.last_drawing =
                    mazes.first().map(|entry| entry.drawing.clone()).unwrap_or_default();
                [Edit::Add(mazes).into()].into_iter().chain(note.map(Command::notice)).collect()
            }
        }
    }

    pub fn show(&mut self, ui: &mut Ui, mode: MakeMode, scene: Scene, controls: &mut Controls) {
        if std::mem::replace(&mut self.last_mode, mode) != mode {
            self.last_drawing = Drawing::default();
        }
        let (mut key, mut motif) = (None, None);
        if mode.takes_picture() {
            self.subject.show(ui, mode != MakeMode::Shape, controls);
            if mode == MakeMode::Shape && !self.subject.has_picture() {
                ui.weak(say!(ui, "make-shape-first"));
                return;
            }
            (key, motif) = self.subject.motif(ui, controls).unzip();
        }
        let is_motif_fresh = !mode.takes_picture() || key == Some(self.subject.key());
        let request = self.show_fields(ui, mode, key.zip(usable(&motif)));
        if let Some(Err(error)) = motif.as_deref() {
            return problem(ui, error);
        }
        if mode.takes_picture() && motif.is_none() {
            ui.weak(say!(ui, "generator-working"));
            return;
        }
        let is_small = request.recipe.width * request.recipe.height <= QUICK_SQUARES;
        let is_quick = is_small && motif.is_none() && request.levels.is_none();
        controls.or_report(self.preview.request(ui.ctx(), request.clone(), is_quick, || {
            let (request, motif) = (request.clone(), motif.clone());
            move || {
                request
                    .make(usable(&motif), 1)
                    .map(|mut made| MadeMaze::new(made.mazes.remove(0), made.notes))
            }
        }));
        // The last preview stays while the next is made, so that dragging a slider does not flicker.
        let is_ready = is_motif_fresh && self.preview.get(&request).is_some();
        let last = self.preview.last().map(|(_, made)| Arc::clone(made));
        let Some(made) = ready(ui, last.as_deref(), say!(ui, "generator-working")) else { return };
        made.show(
            ui,
            if self.shows_answer && made.entry.picture_route.is_some() {
                DrawnFloor::Shaded
            } else {
                DrawnFloor::Plain
            },
        );
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            ui.spacing_mut().button_padding.x = 7.0;
            self.show_add(ui, request, motif, is_ready);
            self.show_replace(ui, &made.entry, is_ready, scene, controls);
            reroll_button(ui, &mut self.seed, controls);
        });
    }

    fn show_fields(
        &mut self,
        ui: &mut Ui,
        mode: MakeMode,
        motif: Option<(MotifKey, &Motif)>,
    ) -> Request {
        if mode == MakeMode::Hidden {
            let names = [say!(ui, "hidden-route"), say!(ui, "hidden-route-name")];
            let routes = [RouteKind::Shortest, RouteKind::Left, RouteKind::Right];
            choice_field(ui, names, &mut self.route, &routes.map(labelled));
        }
        let usage = match mode {
            MakeMode::Shape => MotifUse::Shape,
            MakeMode::Hidden => MotifUse::Hidden(self.route),
            _ => MotifUse::Walls,
        };
        let (choices, recipe) = (&mut self.choices[mode as usize], &mut self.recipe);
        let usual_size = match motif {
            Some((_, motif)) => usage.usual_size(motif),
            None => usual_plain_size(choices.levels.map(|(_, last)| last)),
        };
        let Size { width, height } = size_field(ui, &mut choices.size, usual_size);
        let before = choices.levels;
        difficulty_field(ui, &mut choices.levels, true);
        if choices.levels != before
            && self.count == 1
            && choices.levels.is_some_and(|(first, last)| first < last)
        {
            self.count = USUAL_SERIES;
        }
        let usual_placing = motif.as_ref().map(|(_, motif)| usage.usual_placing(motif));
        let mut placing = choices.placing.or(usual_placing).unwrap_or_default();
        match mode {
            MakeMode::Plain => style_field(ui, &mut recipe.style),
            // Its route takes the row, and the preview needs the rest.
            MakeMode::Hidden => {}
            _ => percent_field(ui, message!("speller-scale"), &mut placing.scale, 10),
        }
        more_fields(ui, |ui| {
            if mode == MakeMode::Hidden {
                ui.checkbox(&mut self.shows_answer, say!(ui, "hidden-show"));
                percent_field(ui, message!("speller-scale"), &mut placing.scale, 10);
            }
            if mode.takes_picture() {
                percent_field(ui, message!("speller-across"), &mut placing.across, 0);
                percent_field(ui, message!("speller-down"), &mut placing.down, 0);
                style_field(ui, &mut recipe.style);
            }
            field(ui, say!(ui, "generator-sides"), |ui| {
                ui.spacing_mut().combo_width = 86.0;
                choice(ui, say!(ui, "generator-start-side"), &mut recipe.start_side, &sides());
                choice(ui, say!(ui, "generator-exit-side"), &mut recipe.exit_side, &sides());
            });
            percent_field(ui, message!("generator-loops"), &mut recipe.loops, 0);
            field(ui, say!(ui, "generator-seed"), |ui| seed_box(ui, &mut self.seed));
        });
        if let Some(usual) = usual_placing {
            choices.placing = (placing != usual).then_some(placing);
        }
        Request {
            recipe: Recipe { width, height, ..*recipe },
            is_sized_by_level: choices.size.is_none(),
            subject: motif.map(|(key, _)| (key, usage, placing, self.subject.name().into())),
            levels: choices.levels,
            seed: self.seed,
            language: ui.language(),
        }
    }

    fn show_add(
        &mut self,
        ui: &mut Ui,
        request: Request,
        motif: Option<SharedMotif>,
        is_ready: bool,
    ) {
        let count = self.count;
        let can_add =
            is_ready && !self.series.is_running() && request.recipe.check_series(count).is_ok();
        let add = ui.add_enabled(can_add, primary(ui, say!(ui, "button-add")));
        let add = add.on_hover_text(say!(ui, "generator-add-tip"));
        if add.on_disabled_hover_text(say!(ui, "generator-cannot-add")).clicked() {
            self.series = Job::start(ui.ctx(), move || request.make(usable(&motif), count));
            // The same seed would add the same mazes again.
            self.seed = fresh_seed();
        }
        let suffix = say!(ui, "generator-count-unit", count);
        let how_many = DragValue::new(&mut self.count).range(1..=10_000).speed(0.1).suffix(suffix);
        let how_many = number(ui, how_many).accessible_name(say!(ui, "generator-count"));
        how_many.on_hover_text(say!(ui, "generator-count-tip"));
    }

    /// A drawing of the user's own is never replaced. Corridors can be grown around it instead.
    fn show_replace(
        &mut self,
        ui: &mut Ui,
        made: &Entry,
        is_ready: bool,
        scene: Scene,
        controls: &mut Controls,
    ) {
        let drawing = &scene.editor.entry().drawing;
        if !drawing.is_empty() && self.last_drawing != *drawing {
            if button(ui, say!(ui, "generator-regrow"), say!(ui, "generator-regrow-tip")) {
                controls.send(SideCommand::Grow);
            }
            return;
        }
        let replace = ui.add_enabled(is_ready, egui::Button::new(say!(ui, "button-replace")));
        if replace.on_hover_text(say!(ui, "generator-replace-tip")).clicked() {
            controls.send(Edit::ReplaceWith(made.clone()));
            (self.last_drawing, self.seed) = (made.drawing.clone(), fresh_seed());
        }
    }
}

/// Returns the size to use. It follows `usual` until the user changes it.
fn size_field(ui: &mut Ui, chosen: &mut Option<Size>, usual: Size) -> Size {
    let (shown, mut is_automatic) = (chosen.unwrap_or(usual), chosen.is_none());
    let mut size = shown;
    field(ui, say!(ui, "field-size"), |ui| {
        ui.spacing_mut().item_spacing.x = 5.0;
        size_boxes(ui, &mut size.width, &mut size.height);
        ui.checkbox(&mut is_automatic, say!(ui, "generator-auto-size"))
            .on_hover_text(say!(ui, "generator-auto-size-tip"));
    });
    *chosen = (size != shown || !is_automatic).then_some(size);
    chosen.unwrap_or(usual)
}

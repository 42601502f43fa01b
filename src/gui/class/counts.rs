//! A student's own mazes with their counts, and the fields for what they wrote instead.

use egui::{Button, Event, Grid, Key, Modifiers, RichText, ScrollArea, TextEdit, Ui, vec2};
use lucide_icons::Icon;

use crate::class::grading::{Grade, GradedClass};
use crate::format::Entry;
use crate::gui::command::{Edit, SideCommand, StudyCommand};
use crate::gui::mazes::miniature::Miniature;
use crate::gui::widgets::{
    Controls, Described as _, bold_text, card, colours, icon, labelled_button, primary, problem,
};
use crate::language::{Message, message, say};
use crate::marking::with_mistake_named;
use crate::solve::{Counts, RouteKind, Solver};

/// More mazes than this are not marked by hand.
const MOST_MAZES: usize = 100;
pub const CARD_WIDTH: f32 = 340.0;
const FIELDS_WIDTH: f32 = 172.0;
const BLANK: &str = "-";

/// The keys that were pressed for this form while none of its fields had the keyboard.
#[derive(Clone, Copy, Default)]
pub struct Keys {
    enter: bool,
    tab: bool,
    /// Whether Enter works without a field, so that the button can say so.
    is_offered: bool,
}

impl Keys {
    pub fn read(ui: &Ui, is_listening: bool) -> Self {
        if !is_listening {
            return Self { is_offered: true, ..Self::default() };
        }
        let tab = ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Tab));
        Self { enter: is_entered(ui), tab, is_offered: true }
    }

    /// For work that the teacher cannot see, which Enter must not call right.
    pub fn without_enter(self) -> Self {
        Self { tab: self.tab, ..Self::default() }
    }
}

/// A key that is held down must not mark one student after another.
pub fn is_entered(ui: &Ui) -> bool {
    let is_press = |event: &Event| {
        matches!(event, Event::Key { key: Key::Enter, pressed: true, repeat: false, .. })
    };
    ui.input(|input| input.events.iter().any(is_press))
}

pub struct CountsForm {
    mazes: Vec<(Miniature, Counts)>,
    /// A field that is empty stands for the right count.
    fields: Vec<[String; 3]>,
    /// What the fields would earn. It is `None` until that has been worked out.
    preview: Option<Result<Box<Grade>, Message>>,
}

impl CountsForm {
    /// It is `None` if the work is a program, or if it is not known which mazes it is about.
    pub fn new(grade: &Grade) -> Option<Self> {
        let is_program = grade.marks.is_some() || !grade.findings.sources.is_empty();
        if !(1..=MOST_MAZES).contains(&grade.mazes.len()) || (is_program && grade.correct.is_none())
        {
            return None;
        }
        let mut solver = Solver::new();
        let mazes: Vec<_> =
            grade.mazes.iter().map(|it| (Miniature::of(it.clone()), solver.counts(it))).collect();
        let fields = |(index, (_, key)): (usize, &(Miniature, Counts))| {
            let given = grade.answers.get(index).unwrap_or(key);
            let differs = |kind| given.get(kind) != key.get(kind);
            RouteKind::ALL.map(|kind| {
                if differs(kind) { given.text(kind).to_string() } else { String::new() }
            })
        };
        Some(Self { fields: mazes.iter().enumerate().map(fields).collect(), mazes, preview: None })
    }

    /// For when the rubric or the student's lateness may have changed.
    pub fn forget_preview(&mut self) {
        self.preview = None;
    }

    fn answers(&self) -> Result<Vec<Counts>, Message> {
        let mut answers = Vec::new();
        for (maze, ((_, key), fields)) in (1_usize..).zip(self.mazes.iter().zip(&self.fields)) {
            let mut counts = [None; 3];
            for (kind, field) in RouteKind::ALL.into_iter().zip(fields) {
                let not_a_count =
                    || message!("counts-not-a-count", maze, route = kind.in_sentence());
                counts[kind as usize] = count_in(field, key.get(kind)).ok_or_else(not_a_count)?;
            }
            answers.push(counts.into());
        }
        Ok(answers)
    }

    /// Returns the answers once the teacher says that they are what was written.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        class: &GradedClass,
        index: usize,
        keys: Keys,
        controls: &mut Controls,
    ) -> Option<Vec<Counts>> {
        let mut is_confirmed = keys.enter | self.show_buttons(ui, class, index, keys);
        ScrollArea::vertical().id_salt("counts").auto_shrink(false).show(ui, |ui| {
            self.show_outcome(ui);
            let across =
                ((ui.available_width() / CARD_WIDTH) as usize).clamp(1, self.mazes.len().max(2));
            for first in (0..self.mazes.len()).step_by(across) {
                ui.columns(across, |columns| {
                    for (ui, maze) in columns.iter_mut().zip(first..self.mazes.len()) {
                        is_confirmed |= card(ui, |ui| {
                            self.show_maze(ui, maze, keys.tab && maze == 0, controls)
                        });
                    }
                });
            }
        });
        self.answers().ok().filter(|_| is_confirmed)
    }

    fn show_buttons(&mut self, ui: &mut Ui, class: &GradedClass, index: usize, keys: Keys) -> bool {
        if self.preview.is_none() {
            self.preview = Some(self.answers().map(|it| Box::new(class.with_answers(index, it))));
        }
        let is_all_right = self.fields.as_flattened().iter().all(|field| field.trim().is_empty());
        let score = self.preview.iter().flatten().find_map(|grade| grade.score(class.points()));
        let label = match score.filter(|_| !is_all_right) {
            Some(score) => say!(ui, "counts-save", score = score.to_string()),
            None => say!(ui, "counts-all-right"),
        };
        let shown = ui.horizontal(|ui| {
            let mut button = primary(ui, label.clone());
            if keys.is_offered {
                button = button.shortcut_text("Enter");
            }
            let mut is_confirmed =
                ui.add_enabled(score.is_some(), button).accessible_name(label).clicked();
            if !is_all_right && labelled_button(ui, Icon::CheckCheck, say!(ui, "counts-all-right"))
            {
                self.fields.fill(Default::default());
                (self.preview, is_confirmed) = (None, true);
            }
            if is_all_right {
                let hint = RichText::new(say!(ui, "counts-hint", blank = BLANK)).small().weak();
                ui.add(egui::Label::new(hint).wrap());
            }
            is_confirmed
        });
        shown.inner
    }

    fn show_outcome(&self, ui: &mut Ui) {
        match &self.preview {
            Some(Ok(grade)) if !grade.findings.mistakes().is_empty() => {
                for sentence in grade.findings.explanation() {
                    ui.label(say!(ui, with_mistake_named(sentence)));
                }
            }
            Some(Err(error)) => problem(ui, error),
            _ => {}
        }
    }

    /// Returns whether Enter was pressed in one of its fields.
    fn show_maze(
        &mut self,
        ui: &mut Ui,
        maze: usize,
        takes_keyboard: bool,
        controls: &mut Controls,
    ) -> bool {
        let (title, mut is_confirmed) = (say!(ui, "maze-number", number = maze + 1), false);
        ui.horizontal_top(|ui| {
            let width = (ui.available_width() - FIELDS_WIDTH).max(60.0);
            ui.allocate_ui(vec2(width, 0.0), |ui| {
                ui.set_width(width);
                self.mazes[maze].0.show_with(ui, title.clone(), width * 0.8, |_| {});
            });
            ui.vertical(|ui| {
                ui.spacing_mut().interact_size = vec2(20.0, 20.0);
                ui.spacing_mut().item_spacing.y = 3.0;
                ui.horizontal(|ui| {
                    ui.label(bold_text(title, 13.5));
                    self.show_opener(ui, maze, controls);
                });
                Grid::new(("counts", maze)).spacing([6.0, 3.0]).show(ui, |ui| {
                    for kind in RouteKind::ALL {
                        is_confirmed |= self.show_count(
                            ui,
                            maze,
                            kind,
                            takes_keyboard && kind == RouteKind::Left,
                        );
                        ui.end_row();
                    }
                });
            });
        });
        is_confirmed
    }

    fn show_count(
        &mut self,
        ui: &mut Ui,
        maze: usize,
        kind: RouteKind,
        takes_keyboard: bool,
    ) -> bool {
        let (key, text) = (self.mazes[maze].1, &mut self.fields[maze][kind as usize]);
        ui.label(RichText::new(say!(ui, kind)).color(colours(ui).route(kind)));
        ui.label(bold_text(key.text(kind).to_string(), 16.0));
        let is_right = count_in(text, key.get(kind)) == Some(key.get(kind));
        let ink = if is_right { colours(ui).good } else { colours(ui).bad };
        // Its own id keeps the keyboard in it when a mistake's name appears above.
        let field = TextEdit::singleline(text).id_salt((maze, kind as usize)).text_color(ink);
        let field = ui.add_sized([44.0, 20.0], field.margin(egui::Margin::symmetric(4, 1)));
        if takes_keyboard {
            field.request_focus();
            // Tab would also move the keyboard on from here.
            ui.memory_mut(|memory| memory.move_focus(egui::FocusDirection::None));
        }
        if field.gained_focus() {
            field.scroll_to_me(None);
        }
        if field.changed() {
            self.preview = None;
            ui.ctx().request_repaint();
        }
        let field = field.accessible_name(say!(ui, "counts-field", maze = maze + 1, route = kind));
        field.lost_focus() && is_entered(ui)
    }

    /// Offers to show a maze that was answered wrongly in the editor, with the mistaken route.
    fn show_opener(&self, ui: &mut Ui, maze: usize, controls: &mut Controls) {
        let Some(Ok(grade)) = &self.preview else { return };
        let Some(wrong) = grade.wrong_mazes.iter().find(|wrong| wrong.index == maze) else {
            return;
        };
        // Tab goes from one count to the next, so this takes only clicks.
        let button =
            Button::new(icon(Icon::ExternalLink, 14.0)).frame(false).sense(egui::Sense::CLICK);
        if ui.add(button).named(say!(ui, "findings-open")).clicked() {
            let grid = &self.mazes[maze].0.maze;
            let name = say!(ui, "findings-maze-name", name = grade.hand_in.label);
            controls.send(Edit::Add(vec![Entry::named(name, grid.clone())]));
            controls.send(SideCommand::Solve);
            controls.send(StudyCommand::Compare(wrong.diagnosis.comparison(grid, None)));
        }
    }
}

/// The count that a field stands for, which is `None` if it was left blank. A Chinese keyboard may
/// give wide digits.
fn count_in(field: &str, right: Option<usize>) -> Option<Option<usize>> {
    let plain = icu_normalizer::ComposingNormalizerBorrowed::new_nfkc().normalize(field.trim());
    match &*plain {
        "" => Some(right),
        BLANK | "?" | "—" => Some(None),
        digits => digits.parse().ok().map(Some),
    }
}

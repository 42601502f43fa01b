//! Finding the student of each worksheet in a pile on the desk.

use egui::{Button, Id, Key, Modifiers, TextEdit, Ui};

use super::counts::Keys;
use crate::class::grading::Grade;
use crate::class::returns::who;
use crate::language::{excerpt, say};

const MOST_LISTED: usize = 12;

#[derive(Default)]
pub struct Pile {
    search: String,
    /// The indices of the grades that fit the search. It is `None` until they have been looked for.
    matches: Option<Vec<usize>>,
    /// The place among them that the teacher has picked.
    picked: Option<usize>,
    has_had_keyboard: bool,
}

impl Pile {
    pub fn search_again(&mut self) {
        (self.matches, self.picked) = (None, None);
    }

    pub fn go_to(&mut self, grade: &Grade, index: usize) {
        *self = Self { search: who(grade), matches: Some(vec![index]), ..Self::default() };
    }

    /// Returns the keys that were meant for the student who is found.
    pub fn show_search(&mut self, ui: &mut Ui, grades: &[Grade], is_keyboard_free: bool) -> Keys {
        let id = Id::unique("pile search");
        let has_keyboard = ui.memory(|memory| memory.has_focus(id));
        let keys = Keys::read(ui, is_keyboard_free || has_keyboard);
        if has_keyboard {
            self.step_by_key(ui);
        }
        let hint = say!(ui, "pile-search");
        let field =
            TextEdit::singleline(&mut self.search).id(id).hint_text(&hint).desired_width(260.0);
        // Enter and Tab are for the student who is found, so the field keeps the keyboard.
        let field = ui.add(field.return_key(None).lock_focus(true)).accessible_name(hint);
        if !std::mem::replace(&mut self.has_had_keyboard, true) {
            field.request_focus();
        }
        if field.changed() {
            self.search_again();
        }
        let students = grades.iter().filter(|grade| grade.is_student);
        let (done, total) =
            (students.clone().filter(|it| it.score(1.0).is_some()).count(), students.count());
        ui.weak(say!(ui, "pile-progress", done, total));
        keys
    }

    fn step_by_key(&mut self, ui: &Ui) {
        let is_pressed = |key| ui.input_mut(|input| input.consume_key(Modifiers::NONE, key));
        let listed = self.matches.as_ref().map_or(0, |all| all.len().min(MOST_LISTED));
        if listed > 1 && is_pressed(Key::ArrowDown) {
            self.picked = Some(self.picked.map_or(0, |place| (place + 1) % listed));
        } else if listed > 1 && is_pressed(Key::ArrowUp) {
            self.picked =
                Some(self.picked.map_or(listed - 1, |place| (place + listed - 1) % listed));
        }
    }

    /// Lists the students if several fit. Returns the index of the grade that is meant, if that is sure.
    pub fn show_matches(&mut self, ui: &mut Ui, grades: &[Grade]) -> Option<usize> {
        let matches = self.matches.get_or_insert_with(|| matches(&self.search, grades));
        match matches[..] {
            [index] => return Some(index),
            [] if self.search.trim().is_empty() => _ = ui.weak(say!(ui, "pile-hint")),
            [] => _ = ui.weak(say!(ui, "pile-no-one")),
            _ => {
                ui.horizontal_wrapped(|ui| {
                    for (place, &index) in matches.iter().take(MOST_LISTED).enumerate() {
                        let name = excerpt(&who(&grades[index]), 40);
                        if ui.add(Button::new(name).selected(self.picked == Some(place))).clicked()
                        {
                            (self.picked, self.has_had_keyboard) = (Some(place), false);
                        }
                    }
                    ui.weak(say!(ui, "pile-several", students = matches.len()));
                });
            }
        }
        matches.get(self.picked?).copied()
    }
}

/// People type the end of a number, since a class shares its start. So a number that ends in the
/// digits goes before one that only has them.
fn matches(search: &str, grades: &[Grade]) -> Vec<usize> {
    let sought = search.trim().to_lowercase();
    let closeness = |grade: &Grade| {
        let student = &grade.hand_in.student;
        let (id, name) = (student.id.to_lowercase(), student.name.to_lowercase());
        let tests = [id == sought, id.ends_with(&sought), format!("{id} {name}").contains(&sought)];
        tests.iter().position(|&holds| holds).filter(|_| grade.is_student && !sought.is_empty())
    };
    let ranks: Vec<_> = grades.iter().map(closeness).collect();
    let best = ranks.iter().flatten().min().copied();
    (0..grades.len()).filter(|&index| best.is_some() && ranks[index] == best).collect()
}

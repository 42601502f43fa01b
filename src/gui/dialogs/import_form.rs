//! Another program's maze beside what we make of it, with a role to choose for each symbol.

use std::sync::Arc;

use egui::{
    Color32, DragValue, Key, Label, Modifiers, RichText, ScrollArea, Sense, Ui, Vec2, vec2,
};

use super::buttons::{Reply, buttons, close_button};
use super::import_picture::FramedPicture;
use crate::format::{
    Decoded, Document, Entry, Hints, Refusal, Source, Symbol, likely_frame, roles,
};
use crate::gui::command::Command;
use crate::gui::files::requests::Import;
use crate::gui::jobs::Latest;
use crate::gui::mazes::miniature::Miniature;
use crate::gui::scene::Scene;
use crate::gui::widgets::{
    Controls, Sketch as _, card, choice, colours, encoding_field, fit_width, halves, is_narrow,
    number, problem, truncated,
};
use crate::language::{Message, excerpt, message, say};
use crate::maze::{Area, MAX_SIDE, Maze, Size, Square, Transform};
use crate::text::Encoding;

const PANE: Vec2 = vec2(380.0, 250.0);
const ROLES_HEIGHT: f32 = 70.0;
const ROLE_WIDTH: f32 = 185.0;
/// Of the source that is shown.
const MOST_LINES: usize = 200;
const MOST_CHARACTERS: usize = 300;
/// A grid has at least this many squares a side. A side of 0 is one that nobody has given.
const SHORTEST_SIDE: usize = 3;

/// What the user has said about the file.
#[derive(Clone, Default, PartialEq)]
struct ImportChoices {
    hints: Hints,
    exchanges_ends: bool,
}

/// What a file gives with some choices.
struct ImportReading {
    /// Of its first maze, the commonest first.
    symbols: Vec<(Symbol, usize, Option<Square>)>,
    size: Option<Size>,
    frame: Option<Area>,
    miniature: Option<Miniature>,
    document: Result<Document, Refusal>,
}

impl ImportReading {
    fn of(import: &Import, ImportChoices { hints, exchanges_ends }: &ImportChoices) -> Self {
        let turned = |maze: Maze| {
            if *exchanges_ends { maze.transformed(Transform::ExchangeEnds) } else { maze }
        };
        let mut mazes = Vec::new();
        let source = import.file.read_with(hints, &mut |entry| {
            mazes.push(Entry { maze: turned(entry.maze), ..entry });
        });
        let document = source.map(|Source { title, judge, book, is_quiz, .. }| Document {
            title,
            judge,
            book,
            is_quiz,
            mazes,
        });
        let Some(grid) = import.file.first_grid(hints) else {
            let frame = import.file.pixels().and_then(likely_frame);
            return Self { symbols: Vec::new(), size: None, frame, miniature: None, document };
        };
        let roles = roles(&grid, &hints.legend);
        let first = document.as_ref().ok().and_then(|document| document.mazes.first());
        let maze = first.map_or_else(|| turned(grid.maze(&roles)), |entry| entry.maze.clone());
        let counts = grid.counts();
        let symbol = |at: usize| (grid.symbols[at].clone(), counts[at], roles[at]);
        let symbols = grid.commonest_first().into_iter().map(symbol).collect();
        let (size, miniature) = (Some(grid.size()), Some(Miniature::of(maze)));
        Self { symbols, size, frame: grid.frame, miniature, document }
    }
}

pub struct ImportForm {
    import: Arc<Import>,
    encoding: Option<Encoding>,
    choices: ImportChoices,
    /// The width and the height in the fields, once either has been changed.
    typed_size: Option<Size>,
    outcome: Latest<ImportChoices, ImportReading>,
    picture: Option<FramedPicture>,
}

impl ImportForm {
    pub fn new(import: Arc<Import>) -> Self {
        let picture = import.file.pixels().map(FramedPicture::new);
        let (choices, outcome) = Default::default();
        Self { import, encoding: None, choices, typed_size: None, outcome, picture }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, scene: Scene, controls: &mut Controls) -> Reply {
        controls.or_report(self.outcome.request(ui.ctx(), self.choices.clone(), false, || {
            let (import, choices) = (Arc::clone(&self.import), self.choices.clone());
            move || ImportReading::of(&import, &choices)
        }));
        fit_width(ui, 2.0 * PANE.x + 20.0);
        truncated(ui, RichText::new(say!(ui, "import-title", name = &self.import.name)).heading());
        let Some(outcome) = self.outcome.last().map(|(_, outcome)| Arc::clone(outcome)) else {
            ui.add_sized([ui.available_width(), PANE.y], egui::Spinner::new());
            return close_button(ui);
        };
        halves(ui, |ui, is_first| {
            if is_first {
                self.show_source(ui, &outcome)
            } else {
                self.show_maze(ui, scene, &outcome)
            }
        });
        ui.separator();
        let roles = ScrollArea::vertical().id_salt("roles").auto_shrink(false);
        roles.max_height(ROLES_HEIGHT).show(ui, |ui| self.show_roles(ui, &outcome));
        self.show_state(ui, &outcome);

        let is_current = self.outcome.get(&self.choices).is_some();
        let Some(document) = outcome.document.as_ref().ok().filter(|_| !self.lacks_a_side()) else {
            return close_button(ui);
        };
        buttons(ui, &[message!("import-open")], |_| {
            if is_current {
                Reply::Chose(Command::keep(document.clone(), self.import.is_appended))
            } else {
                Reply::Open
            }
        })
    }

    fn show_source(&mut self, ui: &mut Ui, outcome: &ImportReading) {
        let Some(picture) = &mut self.picture else {
            show_text(ui, self.import.file.text().unwrap_or_default());
            return self.show_encoding(ui);
        };
        let hints = &mut self.choices.hints;
        let found_frame = hints.frame.or(outcome.frame).unwrap_or(picture.whole());
        let found_size = self.typed_size.or(outcome.size).unwrap_or(Size { width: 0, height: 0 });
        let (mut frame, mut size) = (found_frame, found_size);
        picture.show(ui, vec2(PANE.x.min(ui.available_width()), PANE.y), &mut frame, size);
        let mut finds_grid = false;
        ui.horizontal_wrapped(|ui| {
            show_size(ui, &mut size);
            let find = egui::Button::new(say!(ui, "import-find-grid"));
            finds_grid = ui.add_enabled(self.typed_size.is_some(), find).clicked();
        });
        // Until the user moves the frame, the best one for the size is found.
        if frame != found_frame {
            hints.frame = Some(frame);
        }
        if (frame, size) != (found_frame, found_size) {
            self.typed_size = Some(size);
        }
        if finds_grid {
            (self.typed_size, hints.frame) = (None, None);
        }
        hints.grid = self.typed_size.filter(|size| size.width.min(size.height) >= SHORTEST_SIDE);
    }

    fn lacks_a_side(&self) -> bool {
        self.typed_size.is_some() && self.choices.hints.grid.is_none()
    }

    fn show_maze(&mut self, ui: &mut Ui, scene: Scene, outcome: &ImportReading) {
        if !is_narrow(ui.ctx()) {
            ui.set_min_height(PANE.y + 30.0);
        }
        if let Some(miniature) = outcome.miniature.as_ref().filter(|_| !self.lacks_a_side()) {
            match scene.study.quiz {
                Some(_) => miniature.show_with(ui, say!(ui, "import-result"), PANE.y, |_| {}),
                None => miniature.show(ui, say!(ui, "import-result"), PANE.y),
            }
            ui.checkbox(&mut self.choices.exchanges_ends, say!(ui, "action-exchange-ends"));
        }
    }

    fn show_encoding(&mut self, ui: &mut Ui) {
        let Import { name, file, bytes: Some(bytes), is_appended } = &*self.import else { return };
        let mut encoding = self.encoding;
        // An encoding in which the file is not valid cannot be the right one, and is not taken.
        if encoding_field(ui, &mut encoding, file.guess)
            && let Ok(file) = Decoded::of(bytes.to_vec(), encoding)
        {
            let (name, bytes) = (name.clone(), Some(Arc::clone(bytes)));
            let import = Import { name, file, bytes, is_appended: *is_appended };
            *self = Self { encoding, ..Self::new(Arc::new(import)) };
        }
    }

    fn show_roles(&mut self, ui: &mut Ui, outcome: &ImportReading) {
        // The legend has the roles before the exchange, and the user sees them after it.
        let exchanges_ends = self.choices.exchanges_ends;
        let seen = |role: Square| if exchanges_ends { role.other_end() } else { role };
        for row in outcome.symbols.chunks((ui.available_width() / ROLE_WIDTH).max(1.0) as usize) {
            ui.horizontal(|ui| {
                for (symbol, count, role) in row {
                    ui.allocate_ui(vec2(ROLE_WIDTH, 26.0), |ui| {
                        ui.set_min_width(ROLE_WIDTH);
                        if let Some(role) = show_role(ui, symbol, *count, role.map(seen)) {
                            self.choices.hints.legend.set(symbol.clone(), seen(role));
                        }
                    });
                }
            });
        }
    }

    fn show_state(&self, ui: &mut Ui, outcome: &ImportReading) {
        let has_open_roles = outcome.symbols.iter().any(|(.., role)| role.is_none());
        match &outcome.document {
            _ if self.lacks_a_side() => problem(ui, &message!("import-size-missing")),
            Ok(_) if self.picture.is_some() => _ = ui.weak(say!(ui, "import-drag-hint")),
            Ok(document) => _ = ui.weak(say!(ui, "import-ready", mazes = document.mazes.len())),
            Err(_) if has_open_roles => problem(ui, &message!("import-choose-roles")),
            Err(refusal) if refusal.cause.is_question() && outcome.size.is_none() => {
                problem(ui, &message!("import-place-grid"))
            }
            Err(refusal) => problem(ui, &refusal.into()),
        }
    }
}

fn show_text(ui: &mut Ui, text: &str) {
    let line = |line: &str| line.chars().take(MOST_CHARACTERS).collect::<String>();
    let start: Vec<_> = text.lines().take(MOST_LINES).map(line).collect();
    card(ui, |ui| {
        ScrollArea::both()
            .id_salt("source")
            .auto_shrink(false)
            .max_height(if is_narrow(ui.ctx()) { PANE.y / 2.0 } else { PANE.y })
            .show(ui, |ui| {
                ui.add(Label::new(RichText::new(start.join("\n")).monospace()).extend());
            });
    });
}

/// The fields for a grid's size. Enter in one of them only ends the typing, or goes on to a blank height.
fn show_size(ui: &mut Ui, size: &mut Size) {
    let (width_name, height_name) = (say!(ui, "field-width"), say!(ui, "field-height"));
    let mut side = |name: String, side: &mut usize| {
        let shown = |side: f64, _| if side == 0.0 { String::new() } else { side.to_string() };
        let (label, field) = (ui.label(name), DragValue::new(side).range(0..=MAX_SIDE));
        number(ui, field.speed(0.1).custom_formatter(shown)).labelled_by(label.id)
    };
    let width = side(width_name, &mut size.width);
    let height = side(height_name, &mut size.height);
    let is_left = width.lost_focus() || height.lost_focus();
    let is_entered = is_left && ui.input_mut(|it| it.consume_key(Modifiers::NONE, Key::Enter));
    if is_entered && size.height == 0 {
        height.request_focus();
    }
}

/// Returns the role if the user chooses another.
fn show_role(ui: &mut Ui, symbol: &Symbol, count: usize, role: Option<Square>) -> Option<Square> {
    let swatch = vec2(44.0, 22.0);
    let shown = match symbol {
        Symbol::Colour([red, green, blue]) => {
            let (rect, response) = ui.allocate_exact_size(swatch, Sense::hover());
            let fill = Color32::from_rgb(*red, *green, *blue);
            ui.painter().outlined(rect, 3, fill, colours(ui).weak);
            response
        }
        Symbol::Text(text) if text.is_empty() => {
            ui.add_sized(swatch, Label::new(say!(ui, "import-blank")).truncate())
        }
        Symbol::Text(text) => ui.add_sized(
            swatch,
            Label::new(RichText::new(excerpt(text, 12)).monospace().size(15.0)).truncate(),
        ),
    };
    shown.on_hover_text(say!(ui, "symbol-count", symbol, count));
    let mut options: Vec<(Option<Square>, Message)> = vec![
        (Some(Square::Wall), message!("action-wall")),
        (Some(Square::Floor), message!("action-floor")),
        (Some(Square::Start), message!("action-start")),
        (Some(Square::Exit), message!("action-exit")),
    ];
    if role.is_none() {
        options.insert(0, (None, message!("import-choose")));
        ui.visuals_mut().override_text_color = Some(colours(ui).bad);
    }
    let mut chosen = role;
    ui.spacing_mut().combo_width = 110.0;
    choice(ui, say!(ui, "import-role-of", symbol), &mut chosen, &options);
    chosen.filter(|_| chosen != role)
}

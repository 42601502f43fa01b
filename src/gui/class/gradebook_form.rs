//! Choosing a gradebook's column, and seeing what filling it in will do.

use std::path::PathBuf;
use std::sync::Arc;

use egui::{ScrollArea, TextEdit, Ui};
use lucide_icons::Icon;

use crate::class::returns::{Filled, Gradebook};
use crate::disk::file;
use crate::gui::command::FileCommand;
use crate::gui::dialogs::buttons::{Reply, buttons, close_button};
use crate::gui::files::requests::{ClassOutput, ClassResults, Export};
use crate::gui::widgets::{choice_field, colours, encoding_field, fit_width, problem, remark};
use crate::language::{Audience as _, Language, Message, excerpt, message, say};
use crate::testing::Verdict;
use crate::text::Encoding;

#[derive(Clone, Copy, PartialEq)]
enum ColumnChoice {
    Unchosen,
    /// It holds its place among the assignments.
    Existing(usize),
    New,
}

pub struct GradebookForm {
    results: Arc<ClassResults>,
    path: PathBuf,
    book: Result<Gradebook, Message>,
    encoding: Option<Encoding>,
    target: ColumnChoice,
    new_title: String,
    /// It is `None` until a column is chosen.
    filled: Option<Result<Filled, Message>>,
}

impl GradebookForm {
    pub fn new(results: Arc<ClassResults>, path: PathBuf, encoding: Option<Encoding>) -> Self {
        let book = Gradebook::open(&path, encoding);
        let target = book.as_ref().ok().and_then(obvious_target).unwrap_or(ColumnChoice::Unchosen);
        Self { results, path, book, encoding, target, new_title: String::new(), filled: None }
    }

    pub fn show(&mut self, ui: &mut Ui) -> Reply {
        fit_width(ui, 480.0);
        ui.heading(say!(ui, "fill-title", file = file::name(&self.path)));
        let guess = self.book.as_ref().ok().and_then(Gradebook::guess);
        if (guess.is_some() || self.encoding.is_some())
            && encoding_field(ui, &mut self.encoding, guess)
        {
            *self = Self::new(Arc::clone(&self.results), self.path.clone(), self.encoding);
        }
        if let Err(error) = &self.book {
            problem(ui, error);
            return close_button(ui);
        }
        if self.show_target(ui) || self.filled.is_none() {
            self.filled = self.fill(ui.language());
        }
        let filled = self.filled.as_ref().map(Result::as_ref);
        let Some(Ok(filled)) = filled.map(|it| it.inspect_err(|error| problem(ui, error))) else {
            return close_button(ui);
        };
        ScrollArea::vertical().max_height(300.0).show(ui, |ui| self.show_outcome(ui, filled));
        buttons(ui, &[message!("fill-save")], |_| {
            let (original, bytes) = (self.path.clone(), filled.bytes.clone());
            let output = ClassOutput::Gradebook { original, bytes };
            let export = Export::Class(Arc::clone(&self.results), output);
            Reply::Chose(FileCommand::export(export).into())
        })
    }

    /// Returns whether it was changed.
    fn show_target(&mut self, ui: &mut Ui) -> bool {
        let Ok(book) = &self.book else { return false };
        let headings = book.assignments().iter().map(|it| Message::Text(excerpt(&it.heading, 60)));
        let mut targets: Vec<_> = (0..).map(ColumnChoice::Existing).zip(headings).collect();
        if book.takes_new_columns() {
            targets.push((ColumnChoice::New, message!("fill-new-column")));
        }
        if self.target == ColumnChoice::Unchosen {
            targets.insert(0, (ColumnChoice::Unchosen, message!("fill-choose-column")));
        }
        let before = self.target;
        let names = [say!(ui, "fill-column"), say!(ui, "fill-column-name")];
        choice_field(ui, names, &mut self.target, &targets);
        let mut is_changed = self.target != before;
        if self.target == ColumnChoice::New {
            let name = say!(ui, "fill-new-title");
            let title = TextEdit::singleline(&mut self.new_title).hint_text(&name);
            is_changed |=
                ui.add(title.desired_width(f32::INFINITY)).accessible_name(name).changed();
        }
        is_changed
    }

    fn fill(&self, language: Language) -> Option<Result<Filled, Message>> {
        let (book, ClassResults { grades, points, .. }) =
            (self.book.as_ref().ok()?, &*self.results);
        let column = match self.target {
            ColumnChoice::Existing(place) => Ok(book.assignments()[place].clone()),
            ColumnChoice::New if !self.new_title.trim().is_empty() => {
                book.column(Some(&self.new_title))
            }
            _ => return None,
        };
        Some(column.and_then(|column| book.fill(&column, grades, *points, language)))
    }

    fn show_outcome(&self, ui: &mut Ui, filled: &Filled) {
        let summary = say!(ui, Message::sentence(&filled.summary));
        remark(ui, Icon::CircleCheck, colours(ui).good, summary);
        filled.warnings.iter().for_each(|warning| problem(ui, warning));
        let handed_in =
            self.results.grades.iter().filter(|it| it.findings.verdict != Verdict::Missing);
        let unscored = handed_in.filter(|it| it.score(1.0).is_none() && !it.is_set_aside()).count();
        if unscored > 0 {
            problem(ui, &message!("fill-unscored", unscored));
        }
    }
}

fn obvious_target(book: &Gradebook) -> Option<ColumnChoice> {
    let obvious = book.column(None).ok()?;
    let place = book.assignments().iter().position(|it| it.heading == obvious.heading)?;
    Some(ColumnChoice::Existing(place))
}

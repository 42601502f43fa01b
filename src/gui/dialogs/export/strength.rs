//! Which mistakes the mazes catch, and which they miss.

use std::sync::Arc;

use egui::{Grid, RichText, Ui};
use lucide_icons::Icon;

use crate::edit::{Editor, Scope};
use crate::gui::command::Edit;
use crate::gui::jobs::Latest;
use crate::gui::widgets::{Controls, Described as _, button, colours, icon, remark};
use crate::language::{Audience as _, Fact, Message, message, say};
use crate::marking::Mistake;
use crate::maze::Direction;
use crate::package::{Coverage, Duplicate, MazeShape, duplicates, fill};

const MOST_DUPLICATES_LISTED: usize = 20;

#[derive(Default)]
pub struct StrengthView {
    /// Its key is the document's state and the mazes that are chosen.
    coverage: Latest<(u64, Scope), (Coverage, Vec<Duplicate>)>,
}

pub fn show_suite(ui: &mut Ui) {
    remark(ui, Icon::CircleCheck, colours(ui).good, say!(ui, "strength-suite"));
}

impl StrengthView {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        editor: &Editor,
        chosen_scope: &mut Scope,
        controls: &mut Controls,
    ) {
        let scope = *chosen_scope;
        let key = (editor.state(), scope);
        controls.or_report(self.coverage.request(ui.ctx(), key, false, || {
            let mazes = editor.copy_of(scope);
            move || {
                let repeats = duplicates(mazes.grids()).take(MOST_DUPLICATES_LISTED).collect();
                (Coverage::of(mazes.grids()), repeats)
            }
        }));
        let Some((coverage, duplicates)) = self.coverage.get(&key).map(Arc::as_ref) else {
            ui.weak(say!(ui, "strength-working"));
            return;
        };
        ui.horizontal_wrapped(|ui| {
            let (caught, all) = (coverage.caught.len(), Mistake::ALL.len());
            ui.strong(say!(ui, "strength-tally", caught, all));
            let can_fill = !coverage.is_complete() && scope == Scope::All;
            if can_fill && button(ui, say!(ui, "strength-fill"), say!(ui, "strength-fill-tip")) {
                controls.send(Edit::Append(fill(
                    editor.document().grids(),
                    coverage,
                    ui.language(),
                )));
            }
            let mazes = editor.document().mazes.len();
            let can_leave_out = scope == Scope::All
                && (1..mazes).contains(&coverage.broken)
                && coverage.broken == coverage.first_broken.len();
            if can_leave_out && ui.button(say!(ui, "strength-leave-out")).clicked() {
                let sound = (0..mazes).filter(|index| !coverage.first_broken.contains(index));
                controls.send(Edit::SelectMazes(sound.collect()));
                *chosen_scope = Scope::Chosen;
            }
        });
        details(ui, coverage, duplicates, editor, scope);
    }
}

fn details(
    ui: &mut Ui,
    coverage: &Coverage,
    duplicates: &[Duplicate],
    editor: &Editor,
    scope: Scope,
) {
    let colours = colours(ui);
    ui.spacing_mut().interact_size.y = 16.0;
    let (sides, lacks): (Vec<_>, Vec<_>) =
        coverage.lacks().into_iter().partition(|shape| matches!(shape, MazeShape::Sides(..)));
    show_sides(ui, &sides);
    ui.separator();
    let mut line = |mark, ink, text: Message, tooltip: Message| {
        let (text, tooltip) = (say!(ui, text), say!(ui, tooltip));
        let shown = ui.scope(|ui| remark(ui, mark, ink, RichText::new(text).size(13.0)));
        shown.response.on_hover_text(tooltip);
    };
    for &place in &coverage.first_broken {
        let index = if scope == Scope::All { place } else { editor.chosen()[place] };
        let text = message!("strength-broken", maze = editor.document().mazes[index].label(index));
        line(Icon::TriangleAlert, colours.bad, text, message!("strength-broken-tip"));
    }
    for mistake in &coverage.missed {
        let text = message!("strength-missed", mistake);
        line(Icon::X, colours.bad, text, message!("strength-missed-tip"));
    }
    for catch in &coverage.caught {
        let ink = if catch.is_complete { colours.good } else { colours.accent };
        let mut in_document = *catch;
        if scope != Scope::All {
            in_document.by = editor.chosen()[catch.by];
        }
        line(Icon::Check, ink, in_document.worded(catch.mistake), catch.mistake.explanation());
    }
    if !lacks.is_empty() {
        let text = message!("strength-lacks", shapes = Message::clauses(lacks));
        line(Icon::Info, colours.accent, text, message!("strength-lacks-tip"));
    }
    for duplicate in duplicates {
        line(Icon::Copy, colours.weak, duplicate.message(), message!("strength-duplicate-tip"));
    }
}

/// Each pair of sides for S and E, with whether some maze has it.
fn show_sides(ui: &mut Ui, lacking: &[MazeShape]) {
    ui.weak(say!(ui, "strength-sides", had = 16 - lacking.len()));
    Grid::new("sides").min_col_width(52.0).spacing([6.0, 3.0]).show(ui, |ui| {
        ui.label("");
        for exit in Direction::ALL {
            ui.small(say!(ui, "strength-exit-side", side = exit.side_name()));
        }
        ui.end_row();
        for start in Direction::ALL {
            ui.small(say!(ui, "strength-start-side", side = start.side_name()));
            for shape in Direction::ALL.map(|exit| MazeShape::Sides(start, exit)) {
                let (mark, ink, name) = match lacking.contains(&shape) {
                    true => (Icon::X, colours(ui).bad, say!(ui, "strength-lacks", shapes = shape)),
                    false => (Icon::Check, colours(ui).good, say!(ui, shape)),
                };
                ui.label(icon(mark, 16.0).color(ink)).named(name);
            }
            ui.end_row();
        }
    });
}

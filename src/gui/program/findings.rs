//! A program's verdict, with the maze that it fails on.

use egui::{Button, Color32, Label, RichText, ScrollArea, Ui};
use lucide_icons::Icon;

use super::listing::{LineMark, SourceListing, file_tabs};
use crate::format::Entry;
use crate::gui::command::{Edit, SideCommand, StudyCommand};
use crate::gui::mazes::analysis::is_quick;
use crate::gui::mazes::canvas::draw_comparison;
use crate::gui::mazes::miniature::Miniature;
use crate::gui::widgets::theme::colour;
use crate::gui::widgets::{
    Controls, bold_text, button, card, colours, inform, labelled_button, remark, section,
};
use crate::language::{Message, message, printable, say};
use crate::marking::Comparison;
use crate::picture::{Pen, Rgb, draw_route};
use crate::solve::{RouteKind, Routes, Solver};
use crate::syntax::SourceFile;
use crate::testing::{
    ProgramWalk, Quote, Suspect, TestReport, Verdict, WalkInks, WalkStep, draw_right_route,
    unnumbered,
};

pub fn verdict_style(ui: &Ui, verdict: Verdict) -> (Icon, Color32) {
    match verdict {
        Verdict::Accepted => (Icon::CircleCheck, colours(ui).good),
        Verdict::NotGraded | Verdict::NeedsReview | Verdict::Missing => {
            (Icon::CircleMinus, colours(ui).weak)
        }
        _ => (Icon::CircleX, colours(ui).bad),
    }
}

pub fn walk_inks(ui: &Ui) -> WalkInks<'static> {
    let colours = colours(ui);
    let [red, green, blue, _] = colours.bad.to_array();
    WalkInks { palette: &colours.maze, own: colours.own, wrong: Rgb([red, green, blue]) }
}

/// What was found of one program or sheet, ready to draw.
pub struct FindingsView {
    pub name: String,
    pub findings: TestReport,
    picture: Option<Miniature>,
    comparison: Option<Comparison>,
    routes: Option<Routes>,
}

impl FindingsView {
    pub fn new(name: String, findings: TestReport) -> Self {
        let failure = findings.failure.as_ref();
        let picture = failure.map(|failure| Miniature::of(failure.mazes[failure.culprit].clone()));
        let comparison = failure.and_then(|failure| {
            let previous = failure.culprit.checked_sub(1).map(|index| &failure.mazes[index]);
            failure.diagnosis.comparison(&failure.mazes[failure.culprit], previous)
        });
        let small = picture.as_ref().filter(|picture| is_quick(&picture.maze));
        let routes = small.and_then(|picture| Solver::new().routes(&picture.maze));
        Self { name, findings, picture, comparison, routes }
    }

    pub fn show_verdict(&self, ui: &mut Ui) {
        let (mark, ink) = verdict_style(ui, self.findings.verdict);
        remark(ui, mark, ink, bold_text(say!(ui, self.findings.verdict), 15.0));
        self.findings.sentences().into_iter().for_each(|it| _ = ui.label(say!(ui, unnumbered(it))));
    }

    /// The failing maze is at most `tallest` high.
    pub fn show(&self, ui: &mut Ui, tallest: f32, controls: &mut Controls) {
        self.show_verdict(ui);
        if let Some(failure) = &self.findings.failure {
            let (number, mazes) = (failure.culprit + 1, failure.mazes.len());
            section(
                ui,
                if mazes == 1 {
                    say!(ui, "findings-picture")
                } else {
                    say!(ui, "findings-among", number, mazes)
                },
            );
            self.show_picture(ui, tallest);
            let sentences = self.findings.walks.iter().flat_map(|walks| walks.sentences());
            sentences.for_each(|sentence| _ = ui.label(say!(ui, sentence)));
            if button(ui, say!(ui, "findings-open"), say!(ui, "findings-open-tip", mazes)) {
                let name = say!(ui, "findings-maze-name", name = self.name);
                controls.send(Edit::Add(
                    failure.mazes.iter().map(|maze| Entry::named(&name, maze.clone())).collect(),
                ));
                controls.send(Edit::TurnBy(failure.culprit as isize));
                controls.send(SideCommand::Solve);
                controls.send(StudyCommand::Compare(self.comparison.clone()));
            }
        }
        self.show_details(ui);
    }

    /// Shows what the program printed and should have, and the notes.
    pub fn show_details(&self, ui: &mut Ui) {
        let findings = &self.findings;
        if let Some(failure) = &findings.failure {
            ui.columns_const(|[expected, given]| {
                verbatim(expected, message!("heading-expected"), &failure.expected);
                verbatim(given, message!("heading-output"), &failure.output);
            });
        }
        if !findings.messages.trim().is_empty() {
            verbatim(ui, message!("heading-messages"), &findings.messages);
        }
        findings.further_notes().for_each(|note| inform(ui, Message::sentence(note)));
        if let Some(recipe) = &findings.recipe {
            ui.label(RichText::new(say!(ui, "findings-build", recipe)).small().weak());
        }
    }

    /// Returns the program's own walk that goes wrong on the maze in the picture.
    fn walk(&self) -> Option<&ProgramWalk> {
        let walks = self
            .findings
            .walks
            .as_ref()
            .filter(|it| self.picture.as_ref().is_some_and(|picture| picture.maze == it.maze));
        walks?.telling().filter(|walk| walk.is_at_fault)
    }

    fn show_picture(&self, ui: &mut Ui, tallest: f32) {
        let (Some(picture), colours) = (&self.picture, colours(ui)) else { return };
        if let Some((walk, routes)) = self.walk().zip(self.routes.as_ref()) {
            let (inks, margin) =
                (walk_inks(ui), if walk.overhang(&picture.maze) > 0 { 44 } else { 0 });
            egui::Frame::new().inner_margin(margin).show(ui, |ui| {
                picture.show_with(ui, say!(ui, "findings-picture"), tallest, |screen| {
                    draw_right_route(screen, &routes[walk.kind as usize], walk.kind, inks);
                    walk.draw(screen, usize::MAX, inks);
                });
            });
            return;
        }
        // The margin makes room for a route that leaves the grid.
        let margin = if self.comparison.is_some() { 24 } else { 0 };
        egui::Frame::new().inner_margin(margin).show(ui, |ui| {
            picture.show_with(ui, say!(ui, "findings-picture"), tallest, |screen| {
                let is_drawn =
                    |kind: &RouteKind| self.comparison.as_ref().is_none_or(|it| it.kind == *kind);
                if let Some(routes) = &self.routes {
                    for kind in RouteKind::ALL.into_iter().filter(is_drawn) {
                        draw_route(
                            screen,
                            routes[kind as usize].steps(),
                            Pen::among(routes, kind, &colours.maze),
                        );
                    }
                }
                if let Some(comparison) = &self.comparison {
                    draw_comparison(screen, comparison, colours);
                }
            });
        });
    }
}

fn verbatim(ui: &mut Ui, title: Message, text: &str) {
    let title = say!(ui, title);
    section(ui, title.clone());
    card(ui, |ui| {
        let label = egui::Label::new(RichText::new(printable(text, 20)).monospace())
            .extend()
            .selectable(true);
        ScrollArea::horizontal().id_salt(title).show(ui, |ui| ui.add(label));
    });
}

/// The list of suspects takes at most this share of the height.
const LIST_SHARE: f32 = 0.36;

/// The view must be shown with the same findings that it was made from.
pub struct SourceView {
    listings: Vec<SourceListing>,
    file: usize,
    /// The index of the suspect, and the line of it that was asked for.
    chosen: Option<(usize, Quote)>,
    /// The byte to scroll to.
    goal: Option<usize>,
    /// For each suspect, whether the user has asked to see its fix.
    shows_fix: Vec<bool>,
    /// This step of a walk is being shown, so the line that made it is lit.
    lit: Option<WalkStep>,
}

impl SourceView {
    pub fn new(findings: &TestReport) -> Self {
        let listings = findings.sources.iter().map(SourceListing::new).collect();
        let shows_fix = vec![false; findings.suspects.len()];
        let mut view = Self { listings, file: 0, chosen: None, goal: None, shows_fix, lit: None };
        if let Some(best) = findings.suspects.first() {
            view.go_to(findings, 0, &best.quote);
        }
        view
    }

    /// The line that was last gone to.
    pub fn line(&self) -> Option<usize> {
        self.chosen.as_ref().map(|(_, quote)| quote.line)
    }

    /// Lights the line that made `step`, and brings it into sight.
    pub fn light(&mut self, step: Option<WalkStep>) {
        let place = |step: WalkStep| (step.file, step.line);
        if let Some(step) = step.filter(|&it| Some(place(it)) != self.lit.map(place))
            && let Some(listing) = self.listings.get(step.file)
        {
            self.file = step.file;
            listing.reveal(step.line);
        }
        self.lit = step;
    }

    fn go_to(&mut self, findings: &TestReport, suspect: usize, quote: &Quote) {
        self.chosen = Some((suspect, quote.clone()));
        let holds_it =
            |file: &SourceFile| file.name == quote.file && file.text.is_char_boundary(quote.offset);
        if let Some(file) = findings.sources.iter().position(holds_it) {
            (self.file, self.goal) = (file, Some(quote.offset));
        }
    }

    pub fn show(&mut self, ui: &mut Ui, findings: &TestReport) {
        if !findings.suspects.is_empty() {
            self.show_suspects(ui, findings);
        }
        if findings.sources.len() > 1 {
            file_tabs(ui, &findings.sources, &mut self.file);
        }
        let Some(file) = findings.sources.get(self.file) else { return };
        let mut marks = self.marks(ui, findings, &file.name);
        if let Some(WalkStep { line, .. }) = self.lit.filter(|step| step.file == self.file) {
            let edge = colour(colours(ui).own);
            marks.insert(0, LineMark { line, fill: edge.gamma_multiply(0.28), edge });
        }
        self.listings[self.file].show(ui, file, &marks, self.goal.take());
    }

    /// The lines of `file` that stand out. If a line has two marks, the first counts.
    fn marks(&self, ui: &Ui, findings: &TestReport, file: &str) -> Vec<LineMark> {
        let colours = colours(ui);
        let mark = |quote: &Quote, fill, edge| {
            let edge = if self.is_at(quote) { edge } else { fill };
            (quote.file == file).then_some(LineMark { line: quote.line, fill, edge })
        };
        let suspects = findings.suspects.iter();
        let declarations = suspects.clone().filter_map(|suspect| suspect.declaration.as_ref());
        suspects
            .filter_map(|suspect| mark(&suspect.quote, colours.suspect, colours.bad))
            .chain(declarations.filter_map(|quote| mark(quote, colours.chosen, colours.accent)))
            .collect()
    }

    fn is_at(&self, quote: &Quote) -> bool {
        self.chosen.as_ref().is_some_and(|(_, at)| (&at.file, at.line) == (&quote.file, quote.line))
    }

    fn show_suspects(&mut self, ui: &mut Ui, findings: &TestReport) {
        let height = ui.available_height() * LIST_SHARE;
        ui.label(bold_text(say!(ui, "heading-suspects"), 15.0));
        ScrollArea::vertical().id_salt("suspects").max_height(height).show(ui, |ui| {
            for (index, suspect) in findings.suspects.iter().enumerate() {
                if let Some(quote) = card(ui, |ui| self.show_suspect(ui, index, suspect)) {
                    self.go_to(findings, index, quote);
                }
            }
        });
    }

    /// Returns the line that was clicked.
    fn show_suspect<'a>(
        &mut self,
        ui: &mut Ui,
        index: usize,
        suspect: &'a Suspect,
    ) -> Option<&'a Quote> {
        let mut clicked = None;
        ui.spacing_mut().item_spacing.y = 4.0;
        let show_reasons = |ui: &mut Ui| {
            suspect.reasons().for_each(|it| _ = ui.label(say!(ui, Message::sentence(it))))
        };
        ui.horizontal_wrapped(|ui| {
            let mut link = |ui: &mut Ui, quote: &'a Quote, label: String| {
                let is_chosen =
                    self.chosen.as_ref().is_some_and(|it| (it.0, &it.1) == (index, quote));
                let response = ui.add(Button::new(label).selected(is_chosen));
                if response.on_hover_text(&quote.text).clicked() {
                    clicked = Some(quote);
                }
            };
            let Quote { file, line, .. } = &suspect.quote;
            link(ui, &suspect.quote, say!(ui, "source-place", file, line = *line));
            if let Some(quote) = &suspect.declaration {
                link(ui, quote, say!(ui, "source-declared", file = &quote.file, line = quote.line));
            }
            if suspect.edit.is_some() {
                let (mark, label) = if self.shows_fix[index] {
                    (Icon::EyeOff, say!(ui, "source-hide-fix"))
                } else {
                    (Icon::Lightbulb, say!(ui, "source-show-fix"))
                };
                self.shows_fix[index] ^= labelled_button(ui, mark, label);
            }
            if suspect.further.is_empty() {
                show_reasons(ui);
            }
        });
        if !suspect.further.is_empty() {
            show_reasons(ui);
        }
        if self.shows_fix[index]
            && let Some(edit) = &suspect.edit
        {
            let fix = match edit.as_str() {
                "" => RichText::new(say!(ui, "fix-remove")),
                edit => RichText::new(edit).monospace(),
            };
            let old = RichText::new(&suspect.quote.text).monospace();
            for line in [old.color(colours(ui).bad), fix.color(colours(ui).good)] {
                ui.add(Label::new(line).wrap().selectable(true));
            }
        }
        clicked
    }
}

#[test]
fn suspects_lead_to_their_lines_and_the_fix_waits_to_be_asked_for() {
    use egui_kittest::Harness;
    use egui_kittest::kittest::Queryable as _;

    use crate::testing::{EvidenceKind, Headline, Verdict};

    let main = SourceFile { name: "a.c".into(), text: "f();\n".repeat(5000) + "a[4] = 0;\n" };
    let header = SourceFile { name: "a.h".into(), text: "int a[4];\n".into() };
    let mut findings = TestReport::new(Verdict::WrongAnswer, Headline::Stopped);
    findings.suspects.push(Suspect {
        quote: Quote::at(&main, 25_000),
        evidence: EvidenceKind::Edit,
        message: "it overruns".into(),
        further: Vec::new(),
        declaration: Some(Quote::at(&header, 0)),
        edit: Some("a[3] = 0;".into()),
    });
    findings.sources = vec![main, header];
    let (mut view, mut has_fonts) = (SourceView::new(&findings), false);
    let mut harness = Harness::new_ui(|ui| {
        if std::mem::replace(&mut has_fonts, true) {
            view.show(ui, &findings)
        } else {
            crate::gui::widgets::theme::install(ui.ctx())
        }
    });
    harness.run_steps(3);
    let has = |harness: &Harness, label| harness.query_by_label(label).is_some();
    assert!(has(&harness, "5001 a[4] = 0;") && !has(&harness, "1 f();"));
    assert!(!has(&harness, "a[3] = 0;"));
    for (click, shown) in [
        ("Show the fix", "a[3] = 0;"),
        ("Declared in a.h, line 1", "1 int a[4];"),
        ("a.c, line 5001", "5001 a[4] = 0;"),
    ] {
        harness.get_by_label(click).click();
        harness.run_steps(3);
        assert!(has(&harness, shown), "{shown}");
    }
}

//! A program's source, with its suspect lines.

use egui::{Button, Label, RichText, ScrollArea, Ui};
use lucide_icons::Icon;

use super::listing::{LineMark, SourceListing, file_tabs};
use crate::gui::widgets::theme::colour;
use crate::gui::widgets::{bold_text, card, colours, labelled_button};
use crate::language::{Message, say};
use crate::syntax::SourceFile;
use crate::testing::{Quote, Suspect, TestReport, WalkStep};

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
            for (sign, line, ink) in [("-", old, colours(ui).bad), ("+", fix, colours(ui).good)] {
                ui.horizontal_top(|ui| {
                    ui.label(RichText::new(sign).monospace().color(ink));
                    ui.add(Label::new(line.color(ink)).wrap().selectable(true));
                });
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

use egui::{Color32, RichText, ScrollArea, Ui};
use lucide_icons::Icon;

use crate::format::Entry;
use crate::gui::canvas::draw_comparison;
use crate::gui::command::Command;
use crate::gui::miniature::Miniature;
use crate::gui::theme::{self, colours};
use crate::gui::widgets::{Controls, card, primary, remark, section};
use crate::marking::Comparison;
use crate::program::{Findings, Verdict};
use crate::words::{counted, printable, sentence};

pub fn verdict_style(ui: &Ui, verdict: Verdict) -> (Icon, Color32) {
    match verdict {
        Verdict::Accepted => (Icon::CircleCheck, colours(ui).good),
        Verdict::NotGraded => (Icon::CircleMinus, colours(ui).weak),
        _ => (Icon::CircleX, colours(ui).bad),
    }
}

/// What was found of one program or sheet, ready to draw.
pub struct FindingsView {
    name: String,
    findings: Findings,
    picture: Option<Miniature>,
    comparison: Option<Comparison>,
}

impl FindingsView {
    pub fn new(name: String, findings: Findings) -> Self {
        let failure = findings.failure.as_ref();
        let picture = failure.map(|failure| Miniature::of(failure.mazes[failure.culprit].clone()));
        let comparison = failure.and_then(|failure| {
            let previous = failure.culprit.checked_sub(1).map(|index| &failure.mazes[index]);
            failure.diagnosis.comparison(&failure.mazes[failure.culprit], previous)
        });
        Self { name, findings, picture, comparison }
    }

    pub fn show(&self, ui: &mut Ui, controls: &mut Controls) {
        let (findings, colours) = (&self.findings, colours(ui));
        let (mark, ink) = verdict_style(ui, findings.verdict);
        ui.separator();
        remark(ui, mark, ink, RichText::new(findings.verdict.label()).font(theme::bold(15.0)));
        ui.label(sentence(&findings.summary));
        findings.explanation().into_iter().for_each(|line| _ = ui.weak(line));
        if let Some((failure, picture)) = findings.failure.as_ref().zip(self.picture.as_ref()) {
            if ui
                .add(primary(ui, "Open in the editor"))
                .on_hover_text(format!(
                    "Adds {} to the document",
                    counted(failure.mazes.len(), "maze")
                ))
                .clicked()
            {
                let entries = failure
                    .mazes
                    .iter()
                    .map(|maze| Entry::named(format!("Breaks {}", self.name), maze.clone()));
                controls.send(Command::Study { mazes: entries.collect(), shown: failure.culprit });
                controls.send(Command::Compare(self.comparison.clone()));
            }
            // Room for a route that leaves the grid.
            egui::Frame::new().inner_margin(if self.comparison.is_some() { 18 } else { 0 }).show(
                ui,
                |ui| {
                    picture.show_with(ui, "The failing maze", 120.0, |screen| {
                        self.comparison
                            .iter()
                            .for_each(|comparison| draw_comparison(screen, comparison, colours));
                    });
                },
            );
            ui.columns_const(|[expected, given]| {
                verbatim(expected, "Expected", &failure.expected);
                verbatim(given, "Given", &failure.output);
            });
        }
        if !findings.messages.trim().is_empty() {
            verbatim(ui, "Messages", &findings.messages);
        }
        findings
            .notes
            .iter()
            .for_each(|note| remark(ui, Icon::Info, colours.accent, sentence(note)));
        if !findings.recipe.is_empty() {
            ui.label(RichText::new(format!("Build: {}", findings.recipe)).small().weak());
        }
    }
}

fn verbatim(ui: &mut Ui, title: &str, text: &str) {
    section(ui, title);
    card(ui, |ui| {
        let label = egui::Label::new(RichText::new(printable(text, 20)).monospace())
            .extend()
            .selectable(true);
        ScrollArea::horizontal().id_salt(title).show(ui, |ui| ui.add(label));
    });
}

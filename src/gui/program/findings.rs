//! A program's verdict, with the maze that it fails on.

use egui::{Color32, RichText, ScrollArea, Ui};
use lucide_icons::Icon;

use crate::format::Entry;
use crate::gui::command::{Edit, SideCommand, StudyCommand};
use crate::gui::mazes::canvas::draw_comparison;
use crate::gui::mazes::miniature::Miniature;
use crate::gui::scene::Scene;
use crate::gui::widgets::theme::colours;
use crate::gui::widgets::{Controls, bold_text, card, inform, primary_button, remark, section};
use crate::language::{Message, message, printable, say};
use crate::marking::Comparison;
use crate::testing::{TestReport, Verdict};

pub fn verdict_style(ui: &Ui, verdict: Verdict) -> (Icon, Color32) {
    match verdict {
        Verdict::Accepted => (Icon::CircleCheck, colours(ui).good),
        Verdict::NotGraded | Verdict::NeedsReview | Verdict::Missing => {
            (Icon::CircleMinus, colours(ui).weak)
        }
        _ => (Icon::CircleX, colours(ui).bad),
    }
}

/// What was found of one program or sheet, ready to draw.
pub struct FindingsView {
    name: String,
    pub findings: TestReport,
    picture: Option<Miniature>,
    comparison: Option<Comparison>,
}

impl FindingsView {
    pub fn new(name: String, findings: TestReport) -> Self {
        let failure = findings.failure.as_ref();
        let picture = failure.map(|failure| Miniature::of(failure.mazes[failure.culprit].clone()));
        let comparison = failure.and_then(|failure| {
            let previous = failure.culprit.checked_sub(1).map(|index| &failure.mazes[index]);
            failure.diagnosis.comparison(&failure.mazes[failure.culprit], previous)
        });
        Self { name, findings, picture, comparison }
    }

    /// `hides_canvas` is whether only another tab can show the canvas.
    /// Returns whether the failing mazes were opened in the editor.
    pub fn show(
        &self,
        ui: &mut Ui,
        scene: Scene,
        hides_canvas: bool,
        controls: &mut Controls,
    ) -> bool {
        let (findings, colours) = (&self.findings, colours(ui));
        let (mark, ink) = verdict_style(ui, findings.verdict);
        remark(ui, mark, ink, bold_text(say!(ui, findings.verdict), 15.0));
        ui.label(say!(ui, Message::sentence(&findings.headline)));
        // The maze comes before the longer words, so that a low window shows it.
        self.show_picture(ui);
        findings.explanation().into_iter().for_each(|line| _ = ui.weak(say!(ui, line)));
        let mut is_opened = false;
        if let Some(failure) = &findings.failure {
            let tip = say!(ui, "findings-open-tip", mazes = failure.mazes.len());
            is_opened = primary_button(ui, say!(ui, "findings-open"), tip);
            if is_opened {
                let entries = failure.mazes.iter().map(|maze| {
                    Entry::named(say!(ui, "findings-maze-name", name = self.name), maze.clone())
                });
                controls.send(Edit::Append(entries.collect()));
                controls.send(Edit::select_maze(scene.editor.current() + 1 + failure.culprit));
                if hides_canvas {
                    controls.send(SideCommand::Solve);
                }
                controls.send(StudyCommand::Compare(self.comparison.clone()));
            }

            ui.columns_const(|[expected, given]| {
                verbatim(expected, message!("heading-expected"), &failure.expected);
                verbatim(given, message!("heading-output"), &failure.output);
            });
        }
        if !findings.messages.trim().is_empty() {
            verbatim(ui, message!("heading-messages"), &findings.messages);
        }
        findings.notes.iter().for_each(|note| inform(ui, Message::sentence(note)));
        if let Some(recipe) = &findings.recipe {
            ui.label(RichText::new(say!(ui, "findings-build", recipe)).small().weak());
        }
        is_opened
    }

    fn show_picture(&self, ui: &mut Ui) {
        let (Some(picture), colours) = (&self.picture, colours(ui)) else { return };
        // The margin makes room for a route that leaves the grid.
        let margin = if self.comparison.is_some() { 18 } else { 0 };
        egui::Frame::new().inner_margin(margin).show(ui, |ui| {
            picture.show_with(ui, say!(ui, "findings-picture"), 120.0, |screen| {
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

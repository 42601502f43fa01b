//! A program's verdict, with the maze that it fails on.

use egui::{Color32, RichText, ScrollArea, Ui};
use lucide_icons::Icon;

use crate::format::Entry;
use crate::gui::command::{Edit, SideCommand, StudyCommand};
use crate::gui::mazes::analysis::is_quick;
use crate::gui::mazes::canvas::draw_comparison;
use crate::gui::mazes::miniature::Miniature;
use crate::gui::widgets::{Controls, bold_text, button, card, colours, inform, remark, section};
use crate::language::{Message, message, printable, say};
use crate::marking::Comparison;
use crate::picture::{Pen, Rgb, draw_route};
use crate::solve::{RouteKind, Routes, Solver};
use crate::testing::{
    ProgramWalk, TestReport, Verdict, WalkInks, draw_right_route, for_teacher, unnumbered,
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
    /// It is true if the reader did not do this work.
    pub is_for_teacher: bool,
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
        Self { name, findings, picture, comparison, routes, is_for_teacher: false }
    }

    fn show_sentence(&self, ui: &mut Ui, sentence: Message) {
        let sentence = unnumbered(sentence);
        ui.label(say!(ui, if self.is_for_teacher { for_teacher(sentence) } else { sentence }));
    }

    pub fn show_verdict(&self, ui: &mut Ui) {
        let (mark, ink) = verdict_style(ui, self.findings.verdict);
        remark(ui, mark, ink, bold_text(say!(ui, self.findings.verdict), 15.0));
        self.findings.sentences().into_iter().for_each(|it| self.show_sentence(ui, it));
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
            sentences.for_each(|sentence| self.show_sentence(ui, sentence));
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

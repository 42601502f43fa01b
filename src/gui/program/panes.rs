//! Where the maze, the source and the result go, in a wide window and a narrow one.

use std::ops::RangeInclusive;

use egui::{CentralPanel, CollapsingHeader, Frame, Panel, ScrollArea, Ui, vec2};
use lucide_icons::Icon;

use super::{Pane, ProgramOrigin, ProgramWorkspace, Shown};
use crate::gui::actions::Action;
use crate::gui::scene::Scene;
use crate::gui::widgets::{
    Controls, bar, colours, is_narrow, labelled_button, panel_frame, remark, tabs,
};
use crate::language::{message, say};

const FINDINGS_WIDTHS: RangeInclusive<f32> = 340.0..=720.0;
const OLD_OPACITY: f32 = 0.6;

impl ProgramWorkspace {
    /// The maze is the largest thing, with the source or the rest of the result beside it.
    pub(super) fn show_with_stage(&mut self, ui: &mut Ui, scene: Scene, controls: &mut Controls) {
        let mut panes = vec![(Pane::Result, message!("program-details"))];
        if self.has_source() {
            panes.insert(0, (Pane::Source, message!("program-source")));
        }
        if is_narrow(ui.ctx()) {
            panes.insert(0, (Pane::Maze, message!("program-maze")));
        }
        let mut pane = panes.iter().find(|it| it.0 == self.pane).unwrap_or(&panes[0]).0;
        let mut show_side = |workspace: &mut Self, ui: &mut Ui| {
            if let Some(shown) = &workspace.shown {
                shown.show_with_age(ui, |ui| shown.view.show_verdict(ui));
            }
            let before = pane;
            if panes.len() > 1 {
                tabs(ui, &mut pane, &panes);
            }
            if pane != before {
                workspace.pane = pane;
            }
            match pane {
                Pane::Source => workspace.show_code(ui),
                Pane::Result => workspace.show_details(ui, controls),
                Pane::Maze => {}
            }
        };
        let frame = panel_frame(ui, 12, 8);
        if !is_narrow(ui.ctx()) {
            let widest = ui.available_width() * 0.6;
            let panel = Panel::right("beside the stage")
                .resizable(true)
                .size_range(*FINDINGS_WIDTHS.start()..=widest);
            panel
                .default_size(ui.available_width() * 0.45)
                .frame(frame)
                .show(ui, |ui| show_side(self, ui));
        } else if self.pane == Pane::Maze {
            Panel::top("above the stage").frame(frame).show(ui, |ui| show_side(self, ui));
        } else {
            CentralPanel::default().frame(frame).show(ui, |ui| show_side(self, ui));
            return;
        }
        if let Some(Shown { view, source, stage: Some(stage), .. }) = &mut self.shown {
            let lit = stage.lit_step();
            stage.show(ui, &view.name, scene.editor.maze(), controls);
            source.light(stage.lit_step());
            if stage.lit_step() != lit {
                ui.ctx().request_repaint();
            }
        }
    }

    fn show_details(&mut self, ui: &mut Ui, controls: &mut Controls) {
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            self.shown.iter().for_each(|shown| shown.view.show_details(ui));
            ui.separator();
            self.show_settings(ui, controls);
        });
    }

    pub(super) fn show_without_stage(
        &mut self,
        ui: &mut Ui,
        scene: Scene,
        controls: &mut Controls,
    ) {
        let has_code = self.origin == ProgramOrigin::Pasted || self.has_source();
        let side_frame = panel_frame(ui, 12, 8);
        if has_code && is_narrow(ui.ctx()) {
            let panes = [
                (Pane::Maze, message!("program-result")),
                (Pane::Source, message!("program-source")),
            ];
            bar(ui, Panel::top("program views"), 4, |ui| tabs(ui, &mut self.pane, &panes));
        } else if has_code {
            let widest = FINDINGS_WIDTHS.end().min(ui.available_width() / 2.0);
            let panel = Panel::right("findings")
                .resizable(true)
                .size_range(*FINDINGS_WIDTHS.start()..=widest);
            panel
                .default_size(ui.available_width() * 0.4)
                .frame(side_frame)
                .show(ui, |ui| self.show_result(ui, scene, controls));
        }
        if has_code && (self.pane == Pane::Source || !is_narrow(ui.ctx())) {
            let frame = Frame::new().fill(colours(ui).backdrop).inner_margin(10);
            CentralPanel::default().frame(frame).show(ui, |ui| self.show_code(ui));
        } else {
            let spare = (ui.available_width() - FINDINGS_WIDTHS.end()).max(0.0) / 2.0;
            CentralPanel::default().frame(side_frame).show(ui, |ui| {
                let column = ui.max_rect().shrink2(vec2(spare, 0.0));
                ui.scope_builder(egui::UiBuilder::new().max_rect(column), |ui| {
                    self.show_result(ui, scene, controls)
                });
            });
        }
    }

    /// The settings, and what was found.
    fn show_result(&mut self, ui: &mut Ui, scene: Scene, controls: &mut Controls) {
        if !is_narrow(ui.ctx()) {
            self.show_start(ui, scene);
        }
        let tallest = ui.available_height() * 0.45;
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            self.show_settings(ui, controls);
            let Some(shown) = &self.shown else { return };
            ui.separator();
            shown.show_with_age(ui, |ui| shown.view.show(ui, tallest, controls));
        });
    }

    fn show_settings(&mut self, ui: &mut Ui, controls: &mut Controls) {
        let header = CollapsingHeader::new(say!(ui, "program-settings"))
            .id_salt("settings")
            .default_open(true);
        header.open(std::mem::take(&mut self.folds_settings).then_some(false)).show_unindented(
            ui,
            |ui| {
                ui.add_enabled_ui(!self.job.is_running(), |ui| self.form.show(ui));
                controls.button(ui, Action::ChooseCompiler, Action::ChooseCompiler.label(ui.ctx()));
            },
        );
    }

    fn show_code(&mut self, ui: &mut Ui) {
        // Pasted code stays in its box until its own result has come.
        let is_pasted = self.origin == ProgramOrigin::Pasted;
        let has_result = self.shown.as_ref().is_some_and(|shown| !(is_pasted && shown.is_old));
        if is_pasted && has_result && self.is_editing {
            self.is_editing = !labelled_button(ui, Icon::Code, say!(ui, "source-show"));
        } else if is_pasted
            && has_result
            && (!self.has_stage() || is_narrow(ui.ctx()))
            && labelled_button(ui, Icon::Pencil, say!(ui, "source-edit"))
        {
            self.open_code_box();
        }
        match &mut self.shown {
            Some(shown) if has_result && !(is_pasted && self.is_editing) => {
                ui.multiply_opacity(shown.opacity());
                shown.source.show(ui, &shown.view.findings);
            }
            _ => self.pasted.show(ui),
        }
    }
}

impl Shown {
    fn opacity(&self) -> f32 {
        if self.is_old { OLD_OPACITY } else { 1.0 }
    }

    /// Shows `contents`, faded and with a remark if the result is old.
    fn show_with_age(&self, ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
        if self.is_old {
            remark(ui, Icon::History, colours(ui).accent, say!(ui, "program-old"));
        }
        ui.scope(|ui| {
            ui.multiply_opacity(self.opacity());
            contents(ui);
        });
    }
}

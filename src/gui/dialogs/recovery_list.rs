//! All the unsaved work that was left behind, to recover or delete.

use chrono::{DateTime, Local};
use egui::{Align, Layout, ScrollArea, Ui, vec2};

use super::buttons::{Reply, is_entered};
use crate::disk::file;
use crate::format::Decoded;
use crate::gui::command::FileCommand;
use crate::gui::files::requests::{Abandoned, CopyState, Leaving};
use crate::gui::jobs::Job;
use crate::gui::mazes::miniature::Miniature;
use crate::gui::scene::Scene;
use crate::gui::widgets::{
    Controls, bold_text, button, card, fit_width, from_right, is_narrow, primary, row_from_right,
    truncated,
};
use crate::language::{Message, message, say};

const THUMBNAIL: egui::Vec2 = vec2(96.0, 64.0);

struct RecoveryRow {
    work: Abandoned,
    reading: Job<(Miniature, usize)>,
    /// The maze that was being edited, and how many there are.
    contents: Option<Result<(Miniature, usize), Message>>,
    /// The row stays where it is, so that a second click cannot land on the next one.
    is_deleted: bool,
}

pub struct RecoveryList(Vec<RecoveryRow>);

impl RecoveryList {
    pub fn new(copies: Vec<Abandoned>) -> Self {
        let row =
            |work| RecoveryRow { work, reading: Job::default(), contents: None, is_deleted: false };
        Self(copies.into_iter().map(row).collect())
    }

    pub(super) fn show(&mut self, ui: &mut Ui, _: Scene, controls: &mut Controls) -> Reply {
        fit_width(ui, 520.0);
        ui.heading(say!(ui, "recovery-title"));
        ui.label(say!(ui, "recovery-text"));
        let mut chosen = None;
        if is_entered(ui) {
            chosen = self.0.iter().find(|row| !row.is_deleted).map(|row| row.work.clone());
        }
        let height = ui.ctx().content_rect().height() - 260.0;
        ScrollArea::vertical().max_height(height).show(ui, |ui| {
            for row in &mut self.0 {
                if card(ui, |ui| ui.horizontal(|ui| row.show(ui, controls)).inner) {
                    chosen = Some(row.work.clone());
                }
            }
        });
        let mut reply = Reply::Open;
        ui.add_space(12.0);
        row_from_right(ui, |ui| {
            if button(ui, say!(ui, "recovery-later"), "Esc".into()) {
                reply = Reply::Closed
            }
        });
        chosen.map_or(reply, |work| Reply::Chose(FileCommand::Leave(Leaving::Recover(work)).into()))
    }
}

impl RecoveryRow {
    /// Returns whether it is to be recovered.
    fn show(&mut self, ui: &mut Ui, controls: &mut Controls) -> bool {
        if self.contents.is_none() && !self.reading.is_running() {
            let work = self.work.clone();
            self.reading = Job::start(ui.ctx(), move || contents(&work));
        }
        if let Some(result) = self.reading.finished() {
            self.contents = Some(result);
        }
        let name = self.work.original.as_deref().map_or(say!(ui, "untitled"), file::name);
        ui.allocate_ui_with_layout(THUMBNAIL, Layout::top_down(Align::Center), |ui| {
            ui.set_min_size(THUMBNAIL);
            if let Some(Ok((miniature, _))) = &self.contents {
                miniature.show_with(ui, say!(ui, "recovery-thumbnail", name), THUMBNAIL.y, |_| {});
            }
        });
        let mut is_chosen = false;
        ui.vertical(|ui| {
            ui.set_width(200.0_f32.min(ui.available_width()));
            truncated(ui, bold_text(&name, 14.0));
            let written = DateTime::<Local>::from(self.work.written);
            ui.weak(written.format("%Y-%m-%d %H:%M").to_string());
            if self.work.state == CopyState::Behind {
                ui.weak(say!(ui, "recovery-behind"));
            }
            match &self.contents {
                Some(Ok((_, mazes))) => _ = ui.weak(say!(ui, "recovery-mazes", mazes)),
                Some(Err(error)) => truncated(ui, say!(ui, error)),
                None => {}
            }
            if is_narrow(ui.ctx()) {
                is_chosen = ui.horizontal(|ui| self.show_buttons(ui, &name, controls)).inner;
            }
        });
        is_chosen
            || (!is_narrow(ui.ctx()) && from_right(ui, |ui| self.show_buttons(ui, &name, controls)))
    }

    fn show_buttons(&mut self, ui: &mut Ui, name: &str, controls: &mut Controls) -> bool {
        if self.is_deleted {
            ui.weak(say!(ui, "recovery-deleted"));
            return false;
        }
        let recover = ui.add(primary(ui, say!(ui, "recovery-recover")));
        let delete = ui.button(say!(ui, "recovery-delete"));
        if delete.accessible_name(say!(ui, "recovery-delete-name", name)).clicked() {
            self.is_deleted = true;
            controls.send(FileCommand::DeleteAbandoned(self.work.lock.clone()));
        }
        recover.clicked()
    }
}

fn contents(work: &Abandoned) -> Result<(Miniature, usize), Message> {
    let (mut shown, mut mazes) = (None, 0);
    Decoded::of(file::load(&work.copy)?, None)?.read_each(&mut |entry| {
        if mazes <= work.current {
            shown = Some(entry.maze);
        }
        mazes += 1;
    })?;
    Ok((Miniature::of(shown.ok_or(message!("read-ron-no-mazes"))?), mazes))
}

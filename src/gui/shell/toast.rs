//! A message that floats over the work, and goes away by itself.

use egui::{Align2, Context, Frame, Id, Ui, vec2};
use lucide_icons::Icon;

use crate::gui::command::{FileCommand, Notice};
use crate::gui::platform::IS_BROWSER;
use crate::gui::widgets::{Controls, colours, cross, labelled_button, remark};
use crate::language::say;

/// A toast stays for this many seconds, and longer for each byte that there is to read.
const SHORTEST_STAY: f64 = 5.0;
const STAY_PER_BYTE: f64 = 0.06;
const WIDEST: f32 = 520.0;
/// It floats this far above the window's bottom, clear of the bars there.
const HEIGHT: f32 = 84.0;

pub struct Toast {
    notice: Notice,
    /// When the user last could not read it, or had the pointer on it.
    since: Option<f64>,
}

impl Toast {
    pub fn new(notice: Notice) -> Self {
        Self { notice, since: None }
    }

    /// Returns whether it is to stay. Its time does not run while a dialog covers it.
    pub fn show(&mut self, ctx: &Context, is_covered: bool, controls: &mut Controls) -> bool {
        let (text, now) = (say!(ctx, self.notice.text), ctx.input(|input| input.time));
        let area = egui::Area::new(Id::unique(("toast", &text)))
            .anchor(Align2::CENTER_BOTTOM, vec2(0.0, -HEIGHT));
        let widest = WIDEST.min(ctx.content_rect().width() - 40.0);
        let shown = area.default_width(widest).show(ctx, |ui| {
            Frame::popup(ui.style())
                .fill(colours(ui).card)
                .inner_margin(10)
                .show(ui, |ui| {
                    ui.set_max_width(widest);
                    self.show_contents(ui, &text, controls)
                })
                .inner
        });
        if is_covered || shown.response.contains_pointer() {
            self.since = None;
        }
        let left =
            *self.since.get_or_insert(now) + SHORTEST_STAY + STAY_PER_BYTE * text.len() as f64
                - now;
        ctx.request_repaint_after_secs(left.max(0.0) as f32);
        !shown.inner && left > 0.0
    }

    /// Returns whether it was dismissed.
    fn show_contents(&self, ui: &mut Ui, text: &str, controls: &mut Controls) -> bool {
        let is_dismissed = ui.horizontal_top(|ui| {
            ui.vertical(|ui| {
                ui.set_max_width(ui.available_width() - 28.0);
                remark(ui, Icon::Info, colours(ui).accent, text);
            });
            cross(ui, say!(ui, "notice-dismiss"))
        });
        // A page's file is with the browser's downloads.
        if let Some(path) = self.notice.file.as_ref().filter(|_| !IS_BROWSER) {
            ui.horizontal(|ui| {
                if labelled_button(ui, Icon::ExternalLink, say!(ui, "notice-open")) {
                    controls.send(FileCommand::Launch(path.clone()));
                }
                if let Some(folder) = path.parent()
                    && labelled_button(ui, Icon::FolderOpen, say!(ui, "notice-folder"))
                {
                    controls.send(FileCommand::Launch(folder.into()));
                }
            });
        }
        is_dismissed.inner
    }
}

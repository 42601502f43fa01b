//! Our own file dialog.

use std::path::{Path, PathBuf};

use egui::{Button, ScrollArea, TextEdit, Ui};
use lucide_icons::Icon;

use super::buttons::{Reply, buttons};
use crate::disk::file;
use crate::gui::command::FileCommand;
use crate::gui::files::requests::PathRequest;
use crate::gui::platform::IS_BROWSER;
use crate::gui::widgets::{card, fit_width, focus_text, icon, truncated};
use crate::language::{Message, message, say};

/// The file dialog for systems that have none. In a browser it only names a download.
pub struct PathForm {
    request: PathRequest,
    name: String,
    /// The folder's entries, each with whether it is a folder. Folders come first.
    listing: std::io::Result<Vec<(bool, PathBuf)>>,
    wants_focus: bool,
}

impl PathForm {
    pub fn new(request: PathRequest) -> Self {
        let (name, listing) = (request.new_name.clone().unwrap_or_default(), list(&request.folder));
        Self { request, name, listing, wants_focus: true }
    }

    fn enter(&mut self, folder: PathBuf) {
        self.listing = list(&folder);
        self.request.folder = folder;
        self.wants_focus = true;
    }

    pub(super) fn show(&mut self, ui: &mut Ui) -> Reply {
        fit_width(ui, 520.0);
        ui.heading(say!(ui, self.request.title));
        let mut chosen = if IS_BROWSER { None } else { self.show_folder(ui) };
        self.show_name(ui);
        for (kind, extensions) in &self.request.kinds {
            let endings = extensions.iter().map(|extension| format!(".{extension}"));
            ui.weak(say!(ui, "path-endings", kind, endings = Message::series(endings)));
        }
        let typed = self.request.folder.join(self.name.trim().trim_matches('"'));
        let reply = buttons(ui, &[message!("path-choose")], |_| {
            chosen = Some(typed.clone());
            Reply::Open
        });
        match chosen {
            Some(folder) if folder.is_dir() && !self.request.wants_folder => {
                self.name = self.request.new_name.clone().unwrap_or_default();
                self.enter(folder);
                Reply::Open
            }
            Some(path) => {
                Reply::Chose(FileCommand::Picked(self.request.purpose.clone(), path).into())
            }
            None => reply,
        }
    }

    /// Returns a file that was double-clicked.
    fn show_folder(&mut self, ui: &mut Ui) -> Option<PathBuf> {
        ui.horizontal(|ui| {
            let up = ui.button(icon(Icon::FolderUp, 16.0)).accessible_name(say!(ui, "path-up"));
            if up.on_hover_text(say!(ui, "path-up-tip")).clicked()
                && let Some(parent) = self.request.folder.parent()
            {
                self.enter(parent.to_owned());
            }
            truncated(ui, self.request.folder.display().to_string());
        });
        match card(ui, |ui| self.show_listing(ui))? {
            (folder, _) if folder.is_dir() => self.enter(folder),
            (path, true) => return Some(path),
            (path, false) => self.name = file::name(&path),
        }
        None
    }

    fn show_name(&mut self, ui: &mut Ui) {
        ui.horizontal(|ui| {
            let label = if IS_BROWSER { say!(ui, "path-download") } else { say!(ui, "path-name") };
            let label = ui.label(label);
            let field = TextEdit::singleline(&mut self.name).desired_width(f32::INFINITY).show(ui);
            field.response.response.clone().labelled_by(label.id);
            if !ui.is_sizing_pass() && std::mem::take(&mut self.wants_focus) {
                focus_text(ui, field, 0..self.name.chars().count());
            }
        });
    }

    /// Returns the entry that was clicked, and whether it was a double-click.
    fn show_listing(&self, ui: &mut Ui) -> Option<(PathBuf, bool)> {
        ui.set_height(220.0);
        let entries = self.listing.as_ref().map_err(|error| ui.label(say!(ui, error))).ok()?;
        let mut clicked = None;
        ui.spacing_mut().item_spacing.y = 0.0;
        ScrollArea::vertical().auto_shrink(false).show_rows(ui, 26.0, entries.len(), |ui, rows| {
            for (is_folder, path) in &entries[rows] {
                let name = file::name(path);
                let mark = icon(if *is_folder { Icon::Folder } else { Icon::File }, 15.0);
                let button =
                    Button::selectable(name == self.name, (mark, name.as_str())).truncate();
                let response = ui.add(button).accessible_name(&name);
                if response.clicked() {
                    clicked = Some((path.clone(), response.double_clicked()));
                }
            }
        });
        clicked
    }
}

fn list(folder: &Path) -> std::io::Result<Vec<(bool, PathBuf)>> {
    let paths = folder.read_dir()?.flatten().map(|entry| entry.path());
    let shown = paths.filter(|path| !file::name(path).starts_with('.'));
    let mut entries: Vec<_> = shown.map(|path| (path.is_dir(), path)).collect();
    entries.sort_by_cached_key(|(is_folder, path)| (!is_folder, file::name(path).to_lowercase()));
    Ok(entries)
}

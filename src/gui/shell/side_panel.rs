//! The panel on the right, and its tabs.

use std::sync::Arc;

use egui::accesskit::Role;
use egui::{Align2, ScrollArea, Sense, Ui, WidgetInfo, vec2};

use super::check_panel::CheckPanel;
use crate::edit::Stamp;
use crate::format::Document;
use crate::gui::actions::Action;
use crate::gui::command::{Command, SideCommand, StudyCommand};
use crate::gui::files::requests::CheckMode;
use crate::gui::mazes::analysis::Proposal;
use crate::gui::mazes::make::{MakeMode, MakePanel};
use crate::gui::mazes::panels::{MazeWords, solve_panel};
use crate::gui::scene::Scene;
use crate::gui::widgets::Controls;
use crate::gui::widgets::theme::{self, colours};
use crate::language::{Language, facts, say};

facts! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub enum Tab {
        #[default]
        Solve => "tab-solve",
        Check => "tab-check",
        Make => "tab-make",
    }
}

const TABS: [(Tab, Action); 3] = [
    (Tab::Solve, Action::ShowSolve),
    (Tab::Check, Action::ShowCheck),
    (Tab::Make, Action::ShowMake),
];

#[derive(Default)]
pub struct SidePanel {
    tab: Tab,
    words: MazeWords,
    check: CheckPanel,
    make: MakePanel,
}

impl SidePanel {
    pub fn show(&mut self, ui: &mut Ui, scene: Scene, controls: &mut Controls) {
        self.show_tabs(ui, controls);
        ScrollArea::vertical().id_salt(self.tab).auto_shrink(false).show(ui, |ui| match self.tab {
            Tab::Solve => {
                self.words.show(ui, scene, controls);
                solve_panel(ui, scene, controls);
            }
            Tab::Check => self.check.show(ui, scene, controls),
            Tab::Make => self.make.show(ui, scene, controls),
        });
    }

    /// Returns what another part must do as a result.
    pub fn obey(&mut self, command: SideCommand) -> Option<Command> {
        match command {
            SideCommand::Solve => {
                self.tab = Tab::Solve;
                return Some(StudyCommand::Compare(None).into());
            }
            SideCommand::Rename => {
                self.tab = Tab::Solve;
                self.words.starts_renaming = true;
            }
            SideCommand::AnswerQuiz => {
                self.tab = Tab::Check;
                self.check.answer_quiz();
            }
            SideCommand::Make => self.tab = Tab::Make,
            SideCommand::Tune => (self.tab, self.make.mode) = (Tab::Make, MakeMode::Tune),
            SideCommand::UseLogo(name, logo) => {
                (self.tab, self.make.mode) = (Tab::Make, MakeMode::Word);
                self.make.speller.use_logo(name, logo);
            }
            SideCommand::Check(mode) => {
                self.tab = Tab::Check;
                self.check.mode = mode.unwrap_or(self.check.mode);
            }
            SideCommand::CheckPath(mode, path) => {
                self.tab = Tab::Check;
                self.check.choose(mode, path);
            }
            SideCommand::ClassFile(kind, path) => self.check.class.choose(kind, path),
            SideCommand::PasteCode(text) => self.check.program.paste(text),
        }
        None
    }

    pub fn wants_logo(&self) -> bool {
        (self.tab, self.make.mode) == (Tab::Make, MakeMode::Word)
    }

    /// It shows only beside the buttons that accept or discard it.
    pub fn proposal(&self, stamp: Stamp) -> Option<Arc<Proposal>> {
        self.make
            .tuner
            .proposal(stamp)
            .filter(|_| (self.tab, self.make.mode) == (Tab::Make, MakeMode::Tune))
    }

    /// The result of a search that has just ended, whichever tab is showing.
    pub fn poll(&mut self, language: Language) -> Option<Command> {
        self.make.designer.poll(language)
    }

    pub fn keep_testing(&mut self, ctx: &egui::Context, document: &Document) {
        self.check.keep_testing(ctx, document);
    }

    pub fn takes_as_code(&self, text: &str) -> bool {
        self.tab == Tab::Check && self.check.takes_as_code(text)
    }

    /// Whether a class's grades or a program's source take the canvas's place.
    pub fn fills_middle(&self) -> bool {
        self.tab == Tab::Check && self.check.fills_middle()
    }

    /// Whether a program has the middle. Its lines need the room of the list of mazes too.
    pub fn shows_source(&self) -> bool {
        self.fills_middle() && self.check.mode == CheckMode::Program
    }

    /// Whether a class's grades have all of the window below the menus.
    pub fn fills_window(&self) -> bool {
        self.fills_middle() && self.check.mode == CheckMode::Class
    }

    pub fn show_middle(&mut self, ui: &mut Ui, scene: Scene, controls: &mut Controls) {
        if self.fills_window() {
            return self.check.class.show_review(ui, scene, controls);
        }
        let frame = egui::Frame::new().fill(colours(ui).backdrop).inner_margin(12);
        egui::CentralPanel::default()
            .frame(frame)
            .show(ui, |ui| self.check.program.show_middle(ui));
    }

    fn show_tabs(&self, ui: &mut Ui, controls: &mut Controls) {
        let (size, colours) = (vec2(ui.available_width() / TABS.len() as f32, 28.0), colours(ui));
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 0.0;
            for (tab, action) in TABS {
                let (is_chosen, label) = (tab == self.tab, say!(ui, tab));
                let (rect, response) = ui.allocate_exact_size(size, Sense::click());
                response.widget_info(|| WidgetInfo::selected(Role::Tab, true, is_chosen, &label));
                let is_lit = is_chosen || response.hovered() || response.has_focus();
                let ink = if is_lit { colours.text } else { colours.weak };
                ui.painter().text(
                    rect.center() - vec2(0.0, 2.0),
                    Align2::CENTER_CENTER,
                    &label,
                    theme::bold(14.0),
                    ink,
                );
                let line = if is_chosen { (3.0, colours.accent) } else { (1.0, colours.outline) };
                ui.painter().hline(rect.x_range(), rect.bottom() - 1.0, line);
                if response.on_hover_text(action.tooltip(ui.ctx())).clicked() {
                    controls.send(action);
                }
            }
        });
        ui.add_space(2.0);
    }
}

//! The panel on the right, and its tabs.

use std::sync::Arc;

use egui::accesskit::Role;
use egui::{ScrollArea, Sense, Ui, WidgetInfo, vec2};

use super::check_tab::CheckTab;
use crate::edit::Stamp;
use crate::format::Document;
use crate::gui::actions::Action;
use crate::gui::command::{Command, SideCommand, StudyCommand};
use crate::gui::files::requests::CheckMode;
use crate::gui::mazes::analysis::Proposal;
use crate::gui::mazes::answers::AnswersPanel;
use crate::gui::mazes::make::{MakeMode, MakePanel};
use crate::gui::mazes::panels::{MazeWords, solve_panel};
use crate::gui::scene::Scene;
use crate::gui::widgets::{Controls, Sketch as _, colours, labelled, tabs, theme};
use crate::language::{Audience as _, facts, say};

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

pub struct SidePanel {
    tab: Tab,
    words: MazeWords,
    check_mode: CheckMode,
    /// The tabs of the Check panel, in the order of `CheckMode`.
    checks: [Box<dyn CheckTab>; 3],
    make: MakePanel,
}

#[cfg(not(target_family = "wasm"))]
fn judging_tabs() -> [Box<dyn CheckTab>; 2] {
    use crate::gui::{class::ClassPanel, program::ProgramPanel};

    [Box::<ProgramPanel>::default(), Box::<ClassPanel>::default()]
}

/// A page can run no program, and its tabs say so.
#[cfg(target_family = "wasm")]
fn judging_tabs() -> [Box<dyn CheckTab>; 2] {
    struct NeedsDesktop;
    impl CheckTab for NeedsDesktop {
        fn show(&mut self, ui: &mut Ui, _: Scene, _: &mut Controls) {
            crate::gui::widgets::needs_desktop(ui);
        }
    }
    [Box::new(NeedsDesktop), Box::new(NeedsDesktop)]
}

impl Default for SidePanel {
    fn default() -> Self {
        let [program, class] = judging_tabs();
        Self {
            tab: Tab::default(),
            words: MazeWords::default(),
            check_mode: CheckMode::default(),
            checks: [Box::<AnswersPanel>::default(), program, class],
            make: MakePanel::default(),
        }
    }
}

impl SidePanel {
    pub fn show(&mut self, ui: &mut Ui, scene: Scene, controls: &mut Controls) {
        self.show_tabs(ui, controls);
        ScrollArea::vertical().id_salt(self.tab).auto_shrink(false).show(ui, |ui| match self.tab {
            Tab::Solve => {
                self.words.show(ui, scene, controls);
                solve_panel(ui, scene, controls);
            }
            Tab::Check => self.show_check(ui, scene, controls),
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
                (self.tab, self.check_mode) = (Tab::Check, CheckMode::Answers);
                self.check(CheckMode::Answers).obey(command);
            }
            SideCommand::Make => self.tab = Tab::Make,
            SideCommand::Tune => (self.tab, self.make.mode) = (Tab::Make, MakeMode::Tune),
            SideCommand::UseLogo(name, logo) => {
                (self.tab, self.make.mode) = (Tab::Make, MakeMode::Word);
                self.make.speller.use_logo(name, logo);
            }
            SideCommand::Check(mode) => {
                (self.tab, self.check_mode) = (Tab::Check, mode.unwrap_or(self.check_mode));
            }
            SideCommand::CheckPath(mode, _) => {
                (self.tab, self.check_mode) = (Tab::Check, mode);
                self.check(mode).obey(command);
            }
            SideCommand::ClassFile(..) => self.check(CheckMode::Class).obey(command),
            SideCommand::PasteCode(_) => self.check(CheckMode::Program).obey(command),
        }
        None
    }

    pub fn wants_logo(&self) -> bool {
        (self.tab, self.make.mode) == (Tab::Make, MakeMode::Word)
    }

    /// A proposal shows only beside the buttons that accept or discard it.
    pub fn proposal(&self, stamp: Stamp) -> Option<Arc<Proposal>> {
        let is_showing = (self.tab, self.make.mode) == (Tab::Make, MakeMode::Tune);
        self.make.tuner.proposal(stamp).filter(|_| is_showing)
    }

    /// Takes in what the jobs have found, whichever tab is showing. Returns what follows from it.
    pub fn poll(&mut self, ctx: &egui::Context, document: &Document) -> Option<Command> {
        for check in &mut self.checks {
            check.poll(ctx, document);
        }
        self.make.designer.poll(ctx.language())
    }

    /// Whether pasted text is meant as a program, and not for the maze.
    pub fn takes_as_code(&self, text: &str) -> bool {
        self.tab == Tab::Check && self.checks[self.check_mode as usize].takes_paste(text)
    }

    /// Whether a class's grades or a program's source take the canvas's place.
    pub fn fills_middle(&self) -> bool {
        self.tab == Tab::Check && self.checks[self.check_mode as usize].fills_middle()
    }

    /// Whether a program has the middle. Its lines need the room of the list of mazes too.
    pub fn shows_source(&self) -> bool {
        self.fills_middle() && self.check_mode == CheckMode::Program
    }

    /// Whether a class's grades have all of the window below the menus.
    pub fn fills_window(&self) -> bool {
        self.fills_middle() && self.check_mode == CheckMode::Class
    }

    pub fn show_middle(&mut self, ui: &mut Ui, scene: Scene, controls: &mut Controls) {
        self.check(self.check_mode).show_middle(ui, scene, controls);
    }

    fn check(&mut self, mode: CheckMode) -> &mut dyn CheckTab {
        self.checks[mode as usize].as_mut()
    }

    fn show_check(&mut self, ui: &mut Ui, scene: Scene, controls: &mut Controls) {
        let modes = [CheckMode::Answers, CheckMode::Program, CheckMode::Class].map(labelled);
        tabs(ui, &mut self.check_mode, &modes);
        self.check(self.check_mode).show(ui, scene, controls);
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
                ui.painter().centred(
                    rect.center() - vec2(0.0, 2.0),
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

//! The panel on the right, and its tabs.

use std::sync::Arc;

use egui::accesskit::Role;
use egui::{Context, ScrollArea, Sense, Ui, WidgetInfo, vec2};

use super::analysis::Proposal;
use super::answers::AnswersPanel;
use super::make::{MakeMode, MakePanel};
use super::panels::{MazeWords, solve_panel};
use crate::gui::actions::Action;
use crate::gui::command::{Command, SideCommand, StudyCommand};
use crate::gui::scene::Scene;
use crate::gui::widgets::{Controls, Sketch as _, colours, theme};
use crate::language::{Audience as _, facts, say};

facts! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub enum Tab {
        #[default]
        Solve => "tab-solve",
        Answers => "tab-answers",
        Make => "tab-make",
    }
}

const TABS: [(Tab, Action); 3] = [
    (Tab::Solve, Action::ShowSolve),
    (Tab::Answers, Action::ShowCheck),
    (Tab::Make, Action::ShowMake),
];

#[derive(Default)]
pub struct SidePanel {
    pub tab: Tab,
    words: MazeWords,
    answers: AnswersPanel,
    make: MakePanel,
}

impl SidePanel {
    pub fn show(&mut self, ui: &mut Ui, scene: Scene, controls: &mut Controls) {
        ScrollArea::vertical().id_salt(self.tab).auto_shrink(false).show(ui, |ui| match self.tab {
            Tab::Solve => {
                self.words.show(ui, scene, controls);
                solve_panel(ui, scene, controls);
            }
            Tab::Answers => self.answers.show(ui, scene, controls),
            Tab::Make => self.make.show(ui, scene, controls),
        });
    }

    /// Returns what another part must do as a result.
    pub fn obey(&mut self, command: SideCommand, scene: Scene) -> Option<Command> {
        self.tab = match command {
            SideCommand::Solve | SideCommand::Rename => Tab::Solve,
            SideCommand::Answers | SideCommand::AnswerQuiz | SideCommand::OpenAnswers(_) => {
                Tab::Answers
            }
            SideCommand::Make
            | SideCommand::Tune
            | SideCommand::Grow
            | SideCommand::UseLogo(..) => Tab::Make,
        };
        match command {
            SideCommand::Solve => return Some(StudyCommand::Compare(None).into()),
            SideCommand::Rename => self.words.starts_renaming = true,
            SideCommand::AnswerQuiz => self.answers.answer_this_maze(),
            SideCommand::OpenAnswers(path) => self.answers.open(&path, scene),
            SideCommand::Tune => self.make.mode = MakeMode::Tune,
            SideCommand::Grow if self.make.mode.grows() => {}
            SideCommand::Grow => self.make.mode = MakeMode::Fill,
            SideCommand::UseLogo(name, logo) => self.make.use_picture(name, logo),
            SideCommand::Answers | SideCommand::Make => {}
        }
        None
    }

    /// The form that the Make tab has, if that tab is chosen.
    pub fn making(&self) -> Option<MakeMode> {
        (self.tab == Tab::Make).then_some(self.make.mode)
    }

    pub fn proposal(&self, scene: Scene) -> Option<Arc<Proposal>> {
        self.make.proposal(scene)
    }

    /// Takes in what the jobs have found, whichever tab is showing. Returns what follows from it.
    pub fn poll(&mut self, ctx: &Context, scene: Scene) -> Vec<Command> {
        if scene.study.quiz.is_some() && self.tab == Tab::Make {
            self.tab = Tab::Answers;
        }
        let mut effects = self.answers.poll(scene);
        effects.extend(self.make.poll(ctx.language()));
        effects
    }

    pub fn show_tabs(&self, ui: &mut Ui, controls: &mut Controls) {
        let tabs: Vec<_> =
            TABS.into_iter().filter(|(_, action)| !controls.disabled.contains(action)).collect();
        let (size, colours) = (vec2(ui.available_width() / tabs.len() as f32, 28.0), colours(ui));
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 0.0;
            for (tab, action) in tabs {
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

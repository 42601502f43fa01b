//! The Solve panel: the maze's name, its counts, the rules that it breaks, its layers and its figures.

use egui::accesskit::Role;
use egui::{
    Align2, Button, Color32, FontId, Id, Key, Painter, Rect, RichText, Sense, TextEdit, Ui,
    WidgetInfo, vec2,
};
use lucide_icons::Icon;

use crate::gui::actions::Action;
use crate::gui::command::{Command, Edit, Prompt, SettingsCommand, ViewCommand};
use crate::gui::mazes::analysis::Analysis;
use crate::gui::mazes::canvas::paint_route_sample;
use crate::gui::mazes::miniature::show_difficulty;
use crate::gui::scene::Scene;
use crate::gui::settings::preferences::FloorLayer;
use crate::gui::widgets::theme::{self, colour, colours};
use crate::gui::widgets::{
    Controls, Described as _, bold_text, card, focus_text, from_right, is_narrow, primary_button,
    remark, reserve, section,
};
use crate::language::{Message, message, say};
use crate::solve::{Breach, Inspection, Route, RouteKind, Rule};

const MOST_PLACES_LISTED: usize = 3;

pub fn solve_panel(ui: &mut Ui, scene: Scene, controls: &mut Controls) {
    ui.add_space(2.0);
    let Some(analysis) = scene.analysis else {
        ui.weak(say!(ui, "solve-working"));
        return;
    };
    let report = &analysis.summary.report;
    // A narrow window has the counts below the maze.
    if !is_narrow(ui.ctx()) {
        card(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            for kind in RouteKind::ALL {
                count_row(ui, scene, kind, controls);
            }
            if let Some(walk) = scene.study.walk() {
                own_count(ui, walk);
            }
        });
    }
    if scene.is_hidden() {
        return;
    }
    if let Some(reason) = why_no_count(analysis) {
        remark(ui, Icon::Info, colours(ui).accent, say!(ui, reason));
    }
    if scene.is_fresh {
        controls.button(ui, Action::CopyAnswer, say!(ui, "solve-copy", counts = report.counts));
    } else {
        ui.add_enabled(false, egui::Button::new(say!(ui, "solve-working")));
    }
    rules(ui, report, controls);
    layers_and_figures(ui, scene, controls);
}

fn own_count(ui: &mut Ui, walk: &Route) {
    let label = if walk.arrives { say!(ui, "walk-you") } else { say!(ui, "walk-you-so-far") };
    let (count, size) = (walk.squares(), vec2(ui.available_width(), 36.0));
    let rect = reserve(ui, size, Role::Label, format!("{label} {count}"));
    let (painter, ink) = (ui.painter(), colour(colours(ui).own));
    painter.hline(rect.left() + 27.0..=rect.left() + 57.0, rect.center().y, (3.0, ink));
    paint_label(ui, rect, &label);
    paint_count(painter, rect, &count.to_string(), ink);
}

fn paint_label(ui: &Ui, row: Rect, label: &str) {
    let at = row.left_center() + vec2(66.0, 0.0);
    ui.painter().text(at, Align2::LEFT_CENTER, label, FontId::proportional(14.0), colours(ui).text);
}

fn paint_count(painter: &Painter, row: Rect, count: &str, ink: Color32) {
    let font = theme::bold(if count.len() > 6 { 17.0 } else { 24.0 });
    painter.text(row.right_center() - vec2(6.0, 0.0), Align2::RIGHT_CENTER, count, font, ink);
}

/// A count in its route's colour, which shows and hides that route.
fn count_row(ui: &mut Ui, scene: Scene, kind: RouteKind, controls: &mut Controls) {
    let (action, colours) = (Action::ROUTES[kind as usize], colours(ui));
    let is_shown = controls.active.contains(&action);
    let count = scene.count(kind);
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 36.0), Sense::click());
    response.widget_info(|| {
        WidgetInfo::selected(Role::CheckBox, true, is_shown, format!("{} {count}", say!(ui, kind)))
    });
    let mut painter = ui.painter().clone();
    if response.hovered() || response.has_focus() {
        painter.rect_filled(rect, 5, colours.button);
    }
    let eye = if is_shown { Icon::Eye } else { Icon::EyeOff }.unicode();
    let at = rect.left_center() + vec2(4.0, 0.0);
    painter.text(at, Align2::LEFT_CENTER, eye, theme::icons(15.0), colours.weak);
    paint_label(ui, rect, &say!(ui, kind));
    painter.set_opacity(if is_shown && scene.is_fresh { 1.0 } else { 0.5 });
    paint_route_sample(ui, &painter, rect.left_center() + vec2(27.0, 0.0), kind);
    paint_count(&painter, rect, &count, colours.route(kind));
    let tip = say!(ui, "solve-toggle-route", route = action.tooltip(ui.ctx()));
    if response.on_hover_text(tip).clicked() {
        controls.send(action);
    }
}

fn why_no_count(analysis: &Analysis) -> Option<Message> {
    let counts = analysis.summary.report.counts;
    if analysis.routes.is_none() {
        Some(message!("solve-no-ends"))
    } else if counts.shortest.is_none() {
        Some(message!("solve-no-route"))
    } else if counts.left.is_none() || counts.right.is_none() {
        Some(message!("solve-circling"))
    } else {
        None
    }
}

fn rules(ui: &mut Ui, report: &Inspection, controls: &mut Controls) {
    let by_rule: Vec<_> = report.breaches.chunk_by(|a, b| a.rule == b.rule).collect();
    if by_rule.is_empty() {
        section(ui, say!(ui, "solve-rules"));
        return remark(ui, Icon::CircleCheck, colours(ui).good, say!(ui, "solve-rules-hold"));
    }
    section(ui, say!(ui, "solve-rules-broken", rules = by_rule.len()));
    for breaches in by_rule {
        card(ui, |ui| broken_rule(ui, breaches, controls));
    }
}

fn broken_rule(ui: &mut Ui, breaches: &[Breach], controls: &mut Controls) {
    let ink = if breaches[0].rule == Rule::Size { colours(ui).accent } else { colours(ui).bad };
    for alike in breaches.chunk_by(|a, b| a.fault == b.fault).take(MOST_PLACES_LISTED) {
        remark(ui, Icon::TriangleAlert, ink, say!(ui, alike[0].fault));
        if alike[0].at.is_none() {
            continue;
        }
        ui.horizontal_wrapped(|ui| {
            for pos in alike.iter().filter_map(|breach| breach.at).take(MOST_PLACES_LISTED) {
                let button = egui::Button::new(RichText::new(say!(ui, pos)).small());
                if ui.add(button).on_hover_text(say!(ui, "solve-show-place")).clicked() {
                    controls.send(ViewCommand::Reveal(pos));
                }
            }
            if alike.len() > MOST_PLACES_LISTED {
                ui.small(say!(ui, "solve-more-places", places = alike.len() - MOST_PLACES_LISTED));
            }
        });
    }
    let rule = breaches[0].rule;
    let label = match rule {
        Rule::Size => say!(ui, "action-resize"),
        Rule::OneStart | Rule::OneExit if breaches[0].at.is_none() => say!(ui, "fix-place-one"),
        Rule::OneStart | Rule::OneExit => say!(ui, "fix-keep-one"),
        Rule::ClosedBorder => say!(ui, "fix-close-border"),
        Rule::Reachable => say!(ui, "fix-open-walls"),
        _ => say!(ui, "fix-move"),
    };
    if primary_button(ui, label, say!(ui, "fix-tip")) {
        controls.send(if rule == Rule::Size {
            Command::from(Prompt::Resize)
        } else {
            Edit::Fix(Some(rule)).into()
        });
    }
}

/// Chooses the count that the layer of flips is for. A click on the chosen one hides the layer.
pub fn flip_counts(ui: &mut Ui, scene: Scene, controls: &mut Controls) {
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.spacing_mut().button_padding.x = 6.0;
        for kind in RouteKind::ALL {
            let is_shown =
                controls.active.contains(&Action::Flips) && scene.preferences.flip_count() == kind;
            let response =
                ui.add(Button::new(RichText::new(say!(ui, kind)).size(13.0)).selected(is_shown));
            let name = say!(ui, "legend-flips", route = kind);
            if response.named(name).clicked() {
                let hide = SettingsCommand::ToggleLayer(FloorLayer::Flips);
                controls.send(if is_shown { hide } else { SettingsCommand::FlipCount(kind) });
            }
        }
    });
}

fn layers_and_figures(ui: &mut Ui, scene: Scene, controls: &mut Controls) {
    let Some(figures) = scene.survey().map(|survey| survey.figures) else { return };
    section(ui, say!(ui, "layers"));
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.spacing_mut().button_padding.x = 4.0;
        for (action, name) in Action::LAYERS.into_iter().zip([
            say!(ui, "layer-visits"),
            say!(ui, "layer-steps"),
            say!(ui, "layer-distance"),
            say!(ui, "layer-cut-off"),
            say!(ui, "layer-flips"),
        ]) {
            let button = Button::new(RichText::new(name).size(13.0))
                .selected(controls.active.contains(&action));
            controls.add_with_tooltip(ui, action, button);
        }
    });
    if controls.active.contains(&Action::Flips) {
        flip_counts(ui, scene, controls);
    }
    section(ui, say!(ui, "figures"));
    let floor = figures.reachable + figures.unreachable;
    let mut counted = vec![
        (say!(ui, "figure-dead-ends"), figures.dead_ends),
        (say!(ui, "figure-unreachable"), figures.unreachable),
    ];
    counted.retain(|&(_, count)| count > 0);
    let shares = RouteKind::ALL.map(|kind| {
        let share = (100 * figures.touched[kind as usize] + floor / 2) / floor;
        (say!(ui, "figure-touches", route = kind), say!(ui, "figure-share", percent = share))
    });
    ui.spacing_mut().interact_size.y = 16.0;
    ui.spacing_mut().item_spacing.y = 3.0;
    if let Some(difficulty) = scene.analysis.and_then(|analysis| analysis.summary.difficulty) {
        ui.horizontal(|ui| {
            let name = ui.label(RichText::new(say!(ui, difficulty)).size(13.0).weak());
            name.on_hover_text(say!(ui, difficulty.explanation()));
            from_right(ui, |ui| show_difficulty(ui, difficulty));
        });
    }
    for (name, value) in
        counted.into_iter().map(|(name, count)| (name, count.to_string())).chain(shares)
    {
        ui.horizontal(|ui| {
            ui.label(RichText::new(name).size(13.0).weak());
            from_right(ui, |ui| ui.label(RichText::new(value).size(13.0)));
        });
    }
}

/// Each maze's fields have ids of their own, since egui keeps a caret and an undo history for each id.
#[derive(Default)]
pub struct MazeWords {
    /// Whether the name is to be selected for typing over.
    pub starts_renaming: bool,
    /// The name as it was when its field last had no focus, for Esc to bring back.
    old_name: String,
}

impl MazeWords {
    pub fn show(&mut self, ui: &mut Ui, scene: Scene, controls: &mut Controls) {
        if scene.study.is_read_only() {
            ui.label(bold_text(say!(ui, scene.label()), 17.0));
            let entry = scene.entry(scene.editor.current());
            if !entry.notes.is_empty() {
                ui.label(RichText::new(&entry.notes).size(13.0));
            }
            return;
        }
        self.show_name(ui, scene, controls);
        let mut notes = scene.editor.entry().notes.clone();
        let field = TextEdit::multiline(&mut notes)
            .id(Id::unique(("notes", scene.editor.stamp().maze)))
            .hint_text(say!(ui, "solve-notes"))
            .desired_rows(1)
            .font(FontId::proportional(13.0));
        let response = ui.add(field.desired_width(f32::INFINITY).margin(5));
        if response.accessible_name(say!(ui, "solve-notes")).changed() {
            controls.send(Edit::SetNotes(notes));
        }
    }

    fn show_name(&mut self, ui: &mut Ui, scene: Scene, controls: &mut Controls) {
        let (entry, id) = (scene.editor.entry(), Id::unique(("name", scene.editor.stamp().maze)));
        let mut name = entry.name.clone();
        let hint = bold_text(say!(ui, entry.label(scene.editor.current())), 17.0);
        let field = TextEdit::singleline(&mut name).id(id).font(theme::bold(17.0)).hint_text(hint);
        let shown = field.desired_width(f32::INFINITY).margin(5).show(ui);
        let response = shown.response.response.clone().accessible_name(say!(ui, "solve-name"));
        if response.lost_focus() && ui.input(|input| input.key_pressed(Key::Escape)) {
            controls.send(Edit::SetName(self.old_name.clone()));
        } else if response.changed() {
            controls.send(Edit::SetName(name));
        } else if !response.has_focus() {
            self.old_name.clone_from(&entry.name);
        }
        if std::mem::take(&mut self.starts_renaming) {
            focus_text(ui, shown, 0..entry.name.chars().count());
        }
        response.on_hover_text(Action::Rename.tooltip(ui.ctx()));
    }
}

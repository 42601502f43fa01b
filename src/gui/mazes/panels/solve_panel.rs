//! The Solve panel: the counts, and the rules that the maze breaks.

use egui::accesskit::Role;
use egui::{Align2, Color32, FontId, Painter, Rect, RichText, Sense, Ui, WidgetInfo, vec2};
use lucide_icons::Icon;

use crate::gui::actions::Action;
use crate::gui::command::{Command, Edit, Prompt, SideCommand, ViewCommand};
use crate::gui::mazes::analysis::Analysis;
use crate::gui::mazes::canvas::paint_route_sample;
use crate::gui::scene::Scene;
use crate::gui::widgets::theme::{self, colour, colours};
use crate::gui::widgets::{Controls, card, primary, primary_button, remark, reserve, section};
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
    card(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        for kind in RouteKind::ALL {
            count_row(ui, scene, report, kind, controls);
        }
        if let Some(walk) = scene.walk {
            own_count(ui, walk);
        }
    });
    if let Some(reason) = why_no_count(analysis).filter(|_| !scene.is_hidden()) {
        remark(ui, Icon::Info, colours(ui).accent, say!(ui, reason));
    }
    if scene.is_hidden() {
        if ui.add(primary(ui, say!(ui, "solve-answer-quiz"))).clicked() {
            controls.send(SideCommand::AnswerQuiz);
        }
    } else if scene.is_fresh {
        controls.button(ui, Action::CopyAnswer, say!(ui, "solve-copy", counts = report.counts));
    } else {
        ui.add_enabled(false, egui::Button::new(say!(ui, "solve-working")));
    }
    rules(ui, report, controls);
    super::figures::layers_and_figures(ui, scene, controls);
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
fn count_row(
    ui: &mut Ui,
    scene: Scene,
    report: &Inspection,
    kind: RouteKind,
    controls: &mut Controls,
) {
    let (action, colours) = (Action::ROUTES[kind as usize], colours(ui));
    let is_shown = controls.active.contains(&action);
    let count = if scene.is_hidden() { "?".into() } else { report.counts.text(kind).to_string() };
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

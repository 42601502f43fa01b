//! What surrounds a maze that is being watched: the playback bar, a search's queue, and the
//! presentation's bar.

use egui::accesskit::Role;
use egui::{Align2, Button, DragValue, FontId, RichText, Slider, Ui, vec2};

use crate::gui::actions::Action;
use crate::gui::command::StudyCommand;
use crate::gui::mazes::study::Playback;
use crate::gui::scene::Scene;
use crate::gui::widgets::theme::{self, colour, colours};
use crate::gui::widgets::{
    Controls, bold_text, from_left, from_right, number, reserve, row_from_right, truncated,
};
use crate::language::{Message, say};
use crate::picture::playback::state_colour;
use crate::solve::{Exploration, Reason, RouteKind, Routes, Show, SquareState};

pub fn playback_bar(ui: &mut Ui, scene: Scene, controls: &mut Controls) {
    ui.spacing_mut().item_spacing = egui::vec2(2.0, 2.0);
    row_from_right(ui, |ui| {
        controls.button(ui, Action::Walk, say!(ui, "playback-walk"));
        ui.add_space(6.0);
        controls.icon_button(ui, Action::ExportAnimation);
        ui.add_space(6.0);
        speed(ui, scene.playback, controls);
        ui.add_space(6.0);
        from_left(ui, |ui| {
            for action in
                [Action::Rewind, Action::StepBack, Action::Play, Action::StepOn, Action::Stop]
            {
                controls.icon_button(ui, action);
            }
            ui.add_space(4.0);
            scrubber(ui, scene, controls);
        });
    });
    ui.horizontal(|ui| {
        ui.spacing_mut().button_padding.x = 6.0;
        for show in Show::ALL {
            let label = RichText::new(say!(ui, show)).small();
            let button = Button::selectable(scene.playback.show == show, label);
            if ui.add(button).on_hover_text(Action::WatchNext.tooltip(ui.ctx())).clicked() {
                controls.send(StudyCommand::Watch(show));
            }
        }
        ui.add_space(8.0);
        if let Some((routes, index)) = scene.routes().zip(scene.playback.index()) {
            running_counts(ui, scene.playback, routes, index);
        }
    });
    ui.horizontal(|ui| {
        ui.add_space(6.0);
        truncated(ui, commentary(ui, scene));
    });
}

fn speed(ui: &mut Ui, playback: &Playback, controls: &mut Controls) {
    let mut speed = playback.speed;
    let field = DragValue::new(&mut speed)
        .range(Playback::SPEEDS)
        .speed(playback.speed / 40.0)
        .max_decimals(0);
    let response = number(ui, field.suffix(say!(ui, "playback-speed-unit")))
        .accessible_name(say!(ui, "playback-speed"));
    if response.on_hover_text(say!(ui, "playback-speed-tip")).changed() {
        controls.send(StudyCommand::SetSpeed(speed));
    }
}

fn scrubber(ui: &mut Ui, scene: Scene, controls: &mut Controls) {
    let moves = scene.routes().map_or(0, |routes| scene.playback.moves(routes));
    let mut index = scene.playback.index().unwrap_or(0).min(moves);
    ui.spacing_mut().slider_width = ui.available_width().max(20.0);
    let slider = Slider::new(&mut index, 0..=moves.max(1)).show_value(false).smart_aim(false);
    let response = ui.add_enabled(moves > 0, slider).accessible_name(say!(ui, "playback-place"));
    if response.on_hover_text(say!(ui, "playback-place-tip")).changed() {
        controls.send(StudyCommand::Seek(index));
    }
}

fn running_counts(ui: &mut Ui, playback: &Playback, routes: &Routes, index: usize) {
    for kind in playback.kinds() {
        let route = &routes[kind as usize];
        let total = if route.arrives { route.squares().to_string() } else { "-".into() };
        let text = RichText::new(format!("{} / {total}", route.squares().min(index + 1)));
        ui.label(text.font(theme::bold(14.0)).color(colours(ui).route(kind)));
        ui.add_space(10.0);
    }
}

fn commentary(ui: &Ui, scene: Scene) -> RichText {
    if let Some((search, now)) = scene.search() {
        return say!(ui, search.moment(now)).into();
    }
    let is_too_large = scene.maze().squares().len() > Exploration::MOST_SQUARES;
    if is_too_large && scene.playback.show.order().is_some() {
        return say!(ui, "playback-too-large").into();
    }
    match (scene.study.walk(), scene.routes().zip(scene.playback.index())) {
        (Some(walk), _) if walk.arrives => {
            say!(ui, "walk-arrived", squares = walk.squares()).into()
        }
        (Some(_), _) => say!(ui, "walk-hint").into(),
        (None, Some((routes, index))) => {
            // In a race, the commentary follows the first who is still walking.
            let is_walking = |kind: &RouteKind| index + 1 < routes[*kind as usize].squares();
            let kinds = || scene.playback.kinds();
            let kind = kinds().find(is_walking).or(kinds().next()).unwrap_or(RouteKind::Left);
            let why = Reason::of(scene.maze(), kind, routes[kind as usize].step(index));
            say!(ui, Message::about(kind, why)).into()
        }
        (None, None) => match scene
            .study
            .comparison()
            .and_then(|comparison| comparison.parting.inside(scene.editor.maze()))
        {
            Some(pos) => say!(ui, "playback-parting", place = pos).into(),
            None => RichText::new(say!(ui, "playback-hint")).weak(),
        },
    }
}

/// All that a presentation keeps of the bars and panels: the maze's name and its counts.
pub fn presentation_bar(ui: &mut Ui, scene: Scene, controls: &mut Controls) {
    ui.horizontal(|ui| {
        ui.set_height(36.0);
        from_right(ui, |ui| {
            for action in [Action::Present, Action::Quiz, Action::NextMaze, Action::PreviousMaze] {
                controls.icon_button(ui, action);
            }
            for kind in RouteKind::ALL.into_iter().rev() {
                let known = scene.analysis.filter(|_| !scene.is_hidden());
                let count = known.map_or("?".into(), |analysis| {
                    analysis.summary.report.counts.text(kind).to_string()
                });
                ui.add_space(10.0);
                let ink = colours(ui).route(kind);
                ui.label(bold_text(count, 26.0).color(ink));
                ui.label(say!(ui, kind));
            }
            from_left(ui, |ui| {
                let name = say!(ui, scene.editor.entry().label(scene.editor.current()));
                truncated(ui, bold_text(name, 22.0));
            });
        });
    });
}

const QUEUE_ROW_HEIGHT: f32 = 22.0;

/// Lists the squares that a search has still to take, beside the maze.
pub fn queue(ui: &mut Ui, search: &Exploration, now: usize) {
    let (waiting, palette) = (search.waiting(now), &colours(ui).maze);
    ui.spacing_mut().item_spacing.y = 3.0;
    ui.spacing_mut().interact_size.y = 16.0;
    ui.label(bold_text(say!(ui, search.order), 15.0));
    ui.small(say!(ui, "queue-tally", waiting = waiting.len(), taken = search.taken_by(now)));
    ui.label(RichText::new(say!(ui, "queue-columns")).small().weak());
    let rows = (ui.available_height() / (QUEUE_ROW_HEIGHT + 3.0) - 1.0).max(1.0) as usize;
    for square in waiting.iter().take(rows) {
        let size = vec2(ui.available_width(), QUEUE_ROW_HEIGHT);
        let rect = reserve(ui, size, Role::ListItem, say!(ui, square.pos));
        let (painter, ink, text) = (ui.painter(), colour(palette.letter), rect.shrink(7.0));
        painter.rect_filled(rect, 4, colour(state_colour(SquareState::Waiting, palette)));
        let place = format!("({}, {})", square.pos.row + 1, square.pos.col + 1);
        let (plain, bold) = (FontId::proportional(13.0), theme::bold(13.0));
        painter.text(text.left_center(), Align2::LEFT_CENTER, place, plain, ink);
        painter.text(text.right_center(), Align2::RIGHT_CENTER, square.count, bold, ink);
    }
    if waiting.len() > rows {
        ui.small(say!(ui, "queue-more", squares = waiting.len() - rows));
    }
}

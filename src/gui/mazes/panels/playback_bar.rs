//! What surrounds a maze that is being watched: the playback bar, a search's queue, and the
//! presentation's bar.

use egui::accesskit::Role;
use egui::{Align2, DragValue, FontId, Label, RichText, Sense, Ui, WidgetInfo, vec2};

use crate::gui::actions::Action;
use crate::gui::command::{SideCommand, StudyCommand};
use crate::gui::mazes::study::Playback;
use crate::gui::scene::Scene;
use crate::gui::widgets::playing;
use crate::gui::widgets::theme::{self, colour, colours};
use crate::gui::widgets::{
    Controls, Sketch as _, bold_text, choice, from_left, from_right, is_narrow, labelled, number,
    primary, reserve, row_from_right, truncated,
};
use crate::language::{Message, message, say};
use crate::picture::playback::state_colour;
use crate::solve::{Exploration, Reason, RouteKind, Routes, Show, SquareState};

/// A narrower bar chooses its route from a drop-down list.
const WIDTH_WITH_ROUTES: f32 = 470.0;

/// Idle, it is one row. The rest unfolds above that row, so that Play stays under the pointer.
pub fn playback_bar(ui: &mut Ui, scene: Scene, controls: &mut Controls) {
    ui.spacing_mut().item_spacing = vec2(4.0, 2.0);
    if let Some(commentary) = commentary(scene) {
        ui.horizontal(|ui| {
            ui.set_min_height(if is_narrow(ui.ctx()) { 36.0 } else { 22.0 });
            if let Some((routes, index)) = scene.routes().zip(scene.playback.index()) {
                running_counts(ui, scene.playback, routes, index);
            }
            let text = Label::new(say!(ui, commentary));
            ui.add(if is_narrow(ui.ctx()) { text.wrap() } else { text.truncate() });
        });
    }
    if scene.playback.position.is_some() {
        transport(ui, scene, controls);
    }
    ui.horizontal(|ui| {
        if !scene.is_hidden() {
            play_button(ui, scene, controls);
            route_choice(ui, scene, controls);
        } else if !scene.study.is_presenting
            && ui.add(primary(ui, say!(ui, "solve-answer-quiz"))).clicked()
        {
            controls.send(SideCommand::AnswerQuiz);
        }
        // Walking needs the arrow keys.
        if !ui.input(|input| input.has_touch_screen()) || !is_narrow(ui.ctx()) {
            from_right(ui, |ui| controls.button(ui, Action::Walk, say!(ui, "playback-walk")));
        }
    });
}

fn play_button(ui: &mut Ui, scene: Scene, controls: &mut Controls) {
    let button = playing::play_button(ui, scene.playback.is_playing);
    controls.add_with_tooltip(ui, Action::Play, button);
}

fn route_choice(ui: &mut Ui, scene: Scene, controls: &mut Controls) {
    let mut show = scene.playback.show;
    if ui.max_rect().width() < WIDTH_WITH_ROUTES {
        choice(ui, Action::WatchNext.label(ui.ctx()), &mut show, &Show::ALL.map(labelled));
    } else {
        ui.spacing_mut().button_padding.x = 6.0;
        for option in Show::ALL {
            let label = RichText::new(say!(ui, option)).size(13.0);
            ui.selectable_value(&mut show, option, label)
                .on_hover_text(Action::WatchNext.tooltip(ui.ctx()));
        }
    }
    if show != scene.playback.show {
        controls.send(StudyCommand::Watch(show));
    }
}

fn transport(ui: &mut Ui, scene: Scene, controls: &mut Controls) {
    row_from_right(ui, |ui| {
        if !is_narrow(ui.ctx()) {
            controls.icon_button(ui, Action::ExportAnimation);
        }
        speed(ui, scene.playback, controls);
        from_left(ui, |ui| {
            for action in [Action::Rewind, Action::StepBack, Action::StepOn, Action::Stop] {
                controls.icon_button(ui, action);
            }
            scrubber(ui, scene, controls);
        });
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
    let response = playing::scrubber(ui, &mut index, moves);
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

/// What is happening on the maze, if anything is.
fn commentary(scene: Scene) -> Option<Message> {
    if let Some((search, now)) = scene.search() {
        return Some(search.moment(now).into());
    }
    if let Some(walk) = scene.study.walk() {
        return Some(if walk.arrives {
            message!("walk-arrived", squares = walk.squares())
        } else {
            message!("walk-hint")
        });
    }
    let Some((routes, index)) = scene.routes().zip(scene.playback.index()) else {
        let place = scene.study.comparison()?.parting.inside(scene.editor.maze())?;
        return Some(message!("playback-parting", place));
    };
    if scene.playback.show.order().is_some() {
        return Some(message!("playback-too-large"));
    }
    // In a race, the commentary follows the first who is still walking.
    let is_walking = |kind: &RouteKind| index + 1 < routes[*kind as usize].squares();
    let kind = scene.playback.kinds().find(is_walking).or(scene.playback.kinds().next())?;
    Some(Message::about(kind, Reason::of(scene.maze(), kind, routes[kind as usize].step(index))))
}

/// The top of a narrow window: the maze's name, and the way to the others.
pub fn name_bar(ui: &mut Ui, scene: Scene, controls: &mut Controls) {
    row_from_right(ui, |ui| {
        ui.set_height(32.0);
        if scene.study.is_presenting {
            controls.icon_button(ui, Action::Present);
        }
        if scene.study.quiz.is_some() {
            controls.icon_button(ui, Action::Quiz);
        }
        controls.icon_button(ui, Action::Fit);
        let (number, mazes) = (scene.editor.current() + 1, scene.editor.stamps().len());
        if mazes > 1 {
            controls.icon_button(ui, Action::NextMaze);
            ui.weak(format!("{number} / {mazes}"));
            controls.icon_button(ui, Action::PreviousMaze);
        }
        from_left(ui, |ui| truncated(ui, bold_text(say!(ui, scene.label()), 16.0)));
    });
}

/// The three counts of a narrow window. Each shows or hides its route.
pub fn count_buttons(ui: &mut Ui, scene: Scene, controls: &mut Controls) {
    ui.columns_const(|columns: &mut [Ui; 3]| {
        for (ui, kind) in columns.iter_mut().zip(RouteKind::ALL) {
            let (action, name, count) =
                (Action::ROUTES[kind as usize], say!(ui, kind), scene.count(kind));
            let (rect, response) =
                ui.allocate_exact_size(vec2(ui.available_width(), 46.0), Sense::click());
            let is_shown = controls.active.contains(&action);
            response.widget_info(|| {
                WidgetInfo::selected(Role::CheckBox, true, is_shown, format!("{name} {count}"))
            });
            let ink = colours(ui).route(kind).gamma_multiply(if is_shown { 1.0 } else { 0.45 });
            ui.painter().centred(
                rect.center() - vec2(0.0, 14.0),
                name,
                FontId::proportional(12.5),
                colours(ui).weak,
            );
            ui.painter().centred(rect.center() + vec2(0.0, 8.0), count, theme::bold(24.0), ink);
            if response.clicked() {
                controls.send(action);
            }
        }
    });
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
                let count = scene.count(kind);
                ui.add_space(10.0);
                let ink = colours(ui).route(kind);
                ui.label(bold_text(count, 26.0).color(ink));
                ui.label(say!(ui, kind));
            }
            from_left(ui, |ui| {
                let name = say!(ui, scene.label());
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

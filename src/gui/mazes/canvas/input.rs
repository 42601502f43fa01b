//! The mouse and fingers, read from their events: polling them would lose quick clicks and most of a fast drag.

use egui::{CursorIcon, Event, Key, MouseWheelSource, MouseWheelUnit, PointerButton, Pos2, Ui};

use super::View;
use crate::edit::Pointer;
use crate::gui::command::Edit;
use crate::gui::platform::{IS_BROWSER, is_finger};
use crate::gui::scene::Scene;
use crate::gui::widgets::{Controls, ForeignPress};
use crate::maze::{Spot, Square};

const POINTS_PER_LINE: f32 = 40.0;
/// A press that moves no farther than this is a click.
const CLICK_SLIP: f32 = 8.0;

#[derive(Clone, Copy)]
enum Drag {
    /// A press that paints nothing yet. A finger's may still become a pinch.
    Waiting {
        at: Pos2,
        paints: bool,
    },
    Panning(Pos2),
    Drawing(Spot),
}

#[derive(Default)]
pub struct Mouse {
    held: Option<(PointerButton, Drag)>,
    elsewhere: ForeignPress,
    is_straight: bool,
}

impl Mouse {
    /// Returns the square that was clicked, if clicks only point just now.
    pub fn read(
        &mut self,
        ui: &Ui,
        view: &mut View,
        scene: Scene,
        finger_paints: bool,
        controls: &mut Controls,
    ) -> Option<Spot> {
        let (events, pointer) =
            ui.input(|input| (input.events.clone(), input.pointer.latest_pos()));
        let is_space_down = ui.input(|input| input.key_down(Key::Space));
        let canvas = view.canvas;
        self.is_straight = ui.input(|input| input.modifiers.shift);
        let is_ours = |point: Pos2| {
            let is_uncovered =
                ui.ctx().layer_id_at(point).is_none_or(|layer| layer == ui.layer_id());
            scene.takes_pointer && canvas.contains(point) && is_uncovered
        };
        if let Some(fingers) =
            ui.input(|input| input.multi_touch()).filter(|it| is_ours(it.start_pos))
        {
            // What the first finger painted was not meant.
            if let Some((_, Drag::Drawing(_))) = self.held.take() {
                controls.send(Edit::Cancel);
            }
            view.zoom_by(fingers.zoom_delta, Some(fingers.center_pos));
            view.pan_by(fingers.translation_delta);
            return None;
        }
        let is_finger = is_finger(ui.ctx());
        let paints = !scene.study.is_read_only() && (finger_paints || !is_finger);
        let mut pointed = None;
        for event in events {
            match event {
                Event::PointerButton { pos, pressed: true, .. }
                    if !is_ours(pos) || self.elsewhere.is_repeated_at(pos, ui.ctx()) =>
                {
                    self.elsewhere = ForeignPress::at(pos, ui.ctx());
                }
                Event::PointerButton { pos, button, pressed: true, modifiers }
                    if self.held.is_none() =>
                {
                    let drag = match button {
                        _ if is_space_down || button == PointerButton::Middle => Drag::Panning(pos),
                        _ if is_finger || !paints => Drag::Waiting { at: pos, paints },
                        PointerButton::Primary | PointerButton::Secondary => {
                            let (at, joins_last) = (view.spot_at(pos), modifiers.shift);
                            let erases = button == PointerButton::Secondary;
                            controls.send(Edit::Pointer(Pointer::Press { at, erases, joins_last }));
                            Drag::Drawing(at)
                        }
                        _ => continue,
                    };
                    self.held = Some((button, drag));
                }
                Event::PointerMoved(pos) => self.move_to(pos, view, controls),
                Event::PointerButton { pos, button, pressed: false, .. }
                    if self.held.is_some_and(|(held, _)| held == button) =>
                {
                    self.move_to(pos, view, controls);
                    match self.held {
                        Some((_, Drag::Waiting { at, paints: true })) => {
                            self.start_painting(view.spot_at(at), controls)
                        }
                        Some((_, Drag::Waiting { at, .. })) => pointed = Some(view.spot_at(at)),
                        _ => {}
                    }
                    self.release(controls);
                }
                Event::WindowFocused(false) => self.release(controls),
                Event::Zoom(factor) if pointer.is_some_and(is_ours) => {
                    view.zoom_by(factor, pointer)
                }
                Event::MouseWheel { unit, delta, source, modifiers, .. }
                    if pointer.is_some_and(is_ours) =>
                {
                    let is_smooth = unit == MouseWheelUnit::Point;
                    let points = if is_smooth { delta } else { delta * POINTS_PER_LINE };
                    let is_trackpad = match source {
                        // A browser gives a wheel's turns in pixels too.
                        MouseWheelSource::Unknown => (is_smooth && !IS_BROWSER) || delta.x != 0.0,
                        other => other != MouseWheelSource::Wheel,
                    };
                    if is_trackpad && !modifiers.command {
                        view.pan_by(points);
                    } else {
                        view.zoom_by((points.y / 200.0).exp(), pointer);
                    }
                }
                _ => continue,
            }
        }
        pointed
    }

    fn start_painting(&mut self, at: Spot, controls: &mut Controls) {
        controls.send(Edit::Pointer(Pointer::Press { at, erases: false, joins_last: false }));
        self.held = Some((PointerButton::Primary, Drag::Drawing(at)));
    }

    fn move_to(&mut self, point: Pos2, view: &mut View, controls: &mut Controls) {
        if let Some((button, Drag::Waiting { at, paints })) = self.held
            && at.distance(point) > CLICK_SLIP
        {
            if paints {
                self.start_painting(view.spot_at(at), controls);
            } else {
                self.held = Some((button, Drag::Panning(at)));
            }
        }
        match &mut self.held {
            Some((_, Drag::Panning(last))) => view.pan_by(point - std::mem::replace(last, point)),
            Some((_, Drag::Drawing(last))) if *last != view.spot_at(point) => {
                *last = view.spot_at(point);
                let movement = if self.is_straight { Pointer::MoveStraight } else { Pointer::Move };
                controls.send(Edit::Pointer(movement(*last)));
            }
            _ => {}
        }
    }

    fn release(&mut self, controls: &mut Controls) {
        if let Some((_, Drag::Drawing(_))) = self.held.take() {
            controls.send(Edit::Pointer(Pointer::Release));
        }
    }

    pub fn cursor(&self, ui: &Ui, hovered: Option<Square>) -> CursorIcon {
        let is_movable = hovered.is_some_and(Square::is_marker);
        match self.held {
            Some((_, Drag::Panning(_))) => CursorIcon::Grabbing,
            _ if is_movable || ui.input(|input| input.key_down(Key::Space)) => CursorIcon::Grab,
            _ if hovered.is_some() => CursorIcon::Crosshair,
            _ => CursorIcon::Default,
        }
    }
}

//! Reading the keyboard and the clipboard.

use egui::Key::{self, ArrowDown, ArrowLeft, ArrowRight, ArrowUp, End, Enter, Escape, Home};
use egui::{Event, Modifiers, Popup};

use super::Action::{self, *};
use super::Request;
use crate::gui::command::{Edit, FileCommand};
use crate::gui::platform::IS_BROWSER;

/// These keys work even while a text field has the keyboard.
const ALWAYS: [Action; 12] = [
    New,
    Open,
    Save,
    SaveAs,
    Export,
    Quit,
    Help,
    ShowProgram,
    ShowSolve,
    ShowCheck,
    ShowMake,
    ShowTune,
];

/// A control that has the keyboard keeps these keys for itself.
const MOVE_FOCUS: [Key; 8] = [ArrowUp, ArrowDown, ArrowLeft, ArrowRight, Enter, Escape, Home, End];

/// Turns this frame's keys and clipboard events into commands, in the order in which they came.
pub fn read(ctx: &egui::Context) -> Vec<Request> {
    let is_typing = ctx.text_edit_focused();
    let is_navigating = ctx.memory(|memory| memory.focused().is_some()) || Popup::is_any_open(ctx);
    let command = |event: &Event| match event {
        Event::Copy if !is_typing => Some(Copy.into()),
        Event::Cut if !is_typing => Some(Cut.into()),
        Event::PasteImage(picture) if !is_typing => {
            Some(FileCommand::PastePicture(picture.clone()).into())
        }
        Event::ModifiersChanged(modifiers) if !modifiers.shift => Some(Edit::ShiftReleased.into()),
        Event::Paste(text) if !is_typing => Some(Edit::Paste(text.clone()).into()),
        Event::Key { key, pressed: true, modifiers, .. } => {
            // Esc must also work while Shift is held to draw.
            let modifiers = if *key == Escape { Modifiers::NONE } else { *modifiers };
            let action = Action::all().find(|action| {
                let mut shortcuts = action.shortcuts().iter();
                shortcuts.any(|s| s.logical_key == *key && modifiers.matches_exact(s.modifiers))
            })?;
            if IS_BROWSER && action.uses_clipboard_keys() {
                return None;
            }
            let moves_focus = MOVE_FOCUS.contains(key);
            let is_taken = is_typing || (is_navigating && moves_focus);
            // With Alt, a key may be typing a character.
            let is_global = ALWAYS.contains(&action) && !modifiers.alt;
            (!is_taken || is_global).then_some(action.into())
        }
        _ => None,
    };
    ctx.input(|input| input.events.iter().filter_map(command).collect())
}

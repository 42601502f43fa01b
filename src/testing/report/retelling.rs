//! A report's words, changed to suit where they are shown.

use crate::language::{Message, message};

/// A failing maze is in no document, so it must not be called by a number like those that are.
pub fn unnumbered(message: Message) -> Message {
    message.reworded(&|id, value| match id {
        "about-maze" => value("detail"),
        "summary-wrong-numbers" => {
            let (given, expected) = (value("given")?, value("expected")?);
            Some(message!("findings-wrong-numbers", given, expected))
        }
        _ => None,
    })
}

/// A report speaks to the student, but a teacher did not do the work.
#[cfg(feature = "gui")]
pub fn for_teacher(message: Message) -> Message {
    message.reworded(&|id, value| match id {
        "walker-left" => Some(message!("walker-their-left")),
        "walker-right" => Some(message!("walker-their-right")),
        "walker-search" => Some(message!("walker-their-search")),
        "mark-wrong-count" => {
            let (route, given, expected) = (value("route")?, value("given")?, value("expected")?);
            Some(message!("mark-their-wrong-count", route, given, expected))
        }
        _ => None,
    })
}

//! Mistakes in the arguments. Clap words them only in English.

use std::error::Error as _;
use std::process::ExitCode;

use clap::error::{ContextKind, ErrorKind};

use super::{languages, output};
use crate::language::{Language, Message, message};

/// Shows a mistake in the arguments. Clap also hands over help and the version as errors.
pub fn show(error: &clap::Error) -> ExitCode {
    if error.use_stderr() && languages::of_notes() != Language::English {
        output::error(worded(error));
        output::note(message!("usage-see-help"));
    } else {
        // With the stream closed there is nobody left to tell.
        let _ = error.print();
    }
    ExitCode::from(error.exit_code() as u8)
}

fn worded(error: &clap::Error) -> Message {
    let detail = |kind| error.get(kind).map(ToString::to_string).filter(|text| !text.is_empty());
    let argument = detail(ContextKind::InvalidArg).unwrap_or_default();
    let mut clauses = vec![match error.kind() {
        ErrorKind::UnknownArgument => message!("usage-unknown-argument", argument),
        ErrorKind::InvalidSubcommand => {
            message!(
                "usage-unknown-command",
                command = detail(ContextKind::InvalidSubcommand).unwrap_or_default()
            )
        }
        ErrorKind::MissingRequiredArgument => message!("usage-missing", arguments = argument),
        ErrorKind::InvalidValue | ErrorKind::ValueValidation | ErrorKind::TooManyValues => {
            match detail(ContextKind::InvalidValue) {
                Some(value) => message!("usage-bad-value", argument, value),
                None => message!("usage-no-value", argument),
            }
        }
        ErrorKind::ArgumentConflict => match detail(ContextKind::PriorArg) {
            Some(other) if other != argument => message!("usage-conflict", argument, other),
            _ => message!("usage-repeated", argument),
        },
        _ => message!("usage-not-understood"),
    }];
    clauses.extend(error.source().and_then(|source| source.downcast_ref::<Message>()).cloned());
    let hints = [
        ContextKind::SuggestedSubcommand,
        ContextKind::SuggestedArg,
        ContextKind::SuggestedValue,
        ContextKind::ValidValue,
    ];
    clauses.extend(
        hints
            .into_iter()
            .find_map(detail)
            .map(|suggestions| message!("usage-did-you-mean", suggestions)),
    );
    Message::clauses(clauses)
}

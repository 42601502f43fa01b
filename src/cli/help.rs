//! The help of each command and argument, which the catalogue holds under its name, and mistakes in the
//! arguments, which Clap words only in English.

use std::error::Error as _;
use std::process::ExitCode;

use clap::builder::styling::Styles;
use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, Command};

use super::{languages, output};
use crate::language::{Language, Message, message, say};

pub fn described(mut root: Command, language: Language) -> Command {
    // This adds `--help` and the like, so that they are described too.
    root.build();
    for command in root.get_subcommands_mut() {
        *command = describe_command(command.clone(), language);
    }
    describe_command(root, language)
}

fn describe_command(command: Command, language: Language) -> Command {
    let id = format!("help-{}", command.get_name());
    let words = |id: String| Message::named(id).map(|message| message.words(language));
    // Clap would close its own headings with an ASCII colon, also in Chinese.
    let style = *Styles::default().get_usage();
    let heading = |title: Message| format!("{style}{}{style:#}", title.words(language));
    let mut template = format!("{{about}}\n\n{} {{usage}}", heading(message!("layout-usage")));
    for (is_there, title, list) in [
        (command.has_subcommands(), message!("layout-commands"), "{subcommands}"),
        (command.get_positionals().count() > 0, message!("layout-arguments"), "{positionals}"),
        (command.get_arguments().count() > 0, message!("layout-options"), "{options}"),
    ] {
        if is_there {
            template += &format!("\n\n{}\n{list}", heading(title));
        }
    }
    let mut command = command
        .help_template(template + "{after-help}")
        .mut_args(|argument| describe_argument(argument, &id, language));
    if let Some(examples) = words(format!("{id}-examples")) {
        command = command.after_help(examples);
    }
    command.about(words(id).unwrap_or_default())
}

fn describe_argument(argument: Arg, command_id: &str, language: Language) -> Arg {
    let name = argument.get_id().as_str().replace('_', "-");
    let id = format!("{command_id}-{name}");
    let Some(mut help) =
        Message::named(id.clone()).or_else(|| Message::named(format!("help-any-{name}")))
    else {
        return argument;
    };
    let (mut values, mut explained_values) = (Vec::new(), String::new());
    let takes_values = argument.get_action().takes_values();
    if takes_values {
        if let [value] = argument.get_default_values() {
            help = message!("layout-default", help, value = value.display().to_string());
        }
        values
            .extend(argument.get_possible_values().iter().map(|value| value.get_name().to_owned()));
    }
    if !values.is_empty() {
        help = message!("layout-values", help, values = values.join(", "));
    }
    for value in values {
        if let Some(explanation) = Message::named(format!("{id}-{value}")) {
            explained_values += "\n- ";
            explained_values += &say!(language, Message::about(value, explanation));
        }
    }
    argument
        .help(help.words(language) + &explained_values)
        .long_help(None)
        .hide_default_value(takes_values)
        .hide_possible_values(takes_values)
}

/// Shows a mistake in the arguments. Clap also hands over help and the version as errors.
pub fn show_error(error: &clap::Error) -> ExitCode {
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
    let command = detail(ContextKind::InvalidSubcommand).unwrap_or_default();
    let mut clauses = vec![match error.kind() {
        ErrorKind::UnknownArgument => message!("usage-unknown-argument", argument),
        ErrorKind::InvalidSubcommand => message!("usage-unknown-command", command),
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
    let suggestions = hints.into_iter().find_map(detail);
    clauses.extend(suggestions.map(|suggestions| message!("usage-did-you-mean", suggestions)));
    Message::clauses(clauses)
}

//! This module gives each command and argument its help, which the catalogue holds under its name.

use clap::builder::styling::Styles;
use clap::{Arg, Command};

use crate::language::{Language, Message, message, say};

pub fn described(mut root: Command, language: Language) -> Command {
    // This adds `--help` and the like, so that they are described too.
    root.build();
    let names: Vec<_> =
        root.get_subcommands().map(|command| command.get_name().to_owned()).collect();
    for name in names {
        if let Some(command) = root.find_subcommand_mut(name) {
            *command = describe_command(command.clone(), language);
        }
    }
    describe_command(root, language)
}

fn describe_command(command: Command, language: Language) -> Command {
    let id = format!("help-{}", command.get_name());
    let words = |id: String| Message::named(id).map(|message| message.words(language));
    let heading = *Styles::default().get_usage();
    let usage = say!(language, "layout-usage");
    let mut command = command
        .help_template(format!(
            "{{about}}\n\n{heading}{usage}{heading:#} {{usage}}\n\n{{all-args}}{{after-help}}"
        ))
        .subcommand_help_heading(say!(language, "layout-commands"))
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
    let heading = if argument.is_positional() {
        say!(language, "layout-arguments")
    } else {
        say!(language, "layout-options")
    };
    argument
        .help(help.words(language) + &explained_values)
        .long_help(None)
        .help_heading(heading)
        .hide_default_value(takes_values)
        .hide_possible_values(takes_values)
}

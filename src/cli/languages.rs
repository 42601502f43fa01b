//! Which language each output is in. What is piped or redirected stays English unless another
//! language is asked for, so that a script sees the same in any locale.

use std::io::{self, IsTerminal};
use std::sync::LazyLock;

use super::early_flags::early_flag;
use crate::language::{Language, Message, message};

const VARIABLE: &str = "CORNMAZE_LANG";

pub fn parse(tag: &str) -> Result<Language, Message> {
    Language::of_tag(tag).ok_or(message!("cli-unknown-language"))
}

fn setting() -> Option<String> {
    std::env::var(VARIABLE).ok().filter(|tag| !tag.is_empty())
}

pub fn unknown_setting() -> Option<Message> {
    Some(Message::about(VARIABLE, parse(&setting()?).err()?))
}

/// The language that the user asked for, by the flag or in the environment.
pub fn asked() -> Option<Language> {
    Language::of_tag(&early_flag("--lang").or_else(setting)?)
}

fn of_stream(stream: impl IsTerminal) -> Language {
    asked().unwrap_or_else(|| {
        if stream.is_terminal() { Language::of_system() } else { Language::English }
    })
}

/// The language of standard output, and of the files that are written.
pub fn of_results() -> Language {
    static LANGUAGE: LazyLock<Language> = LazyLock::new(|| of_stream(io::stdout()));
    *LANGUAGE
}

/// The language of standard error.
pub fn of_notes() -> Language {
    static LANGUAGE: LazyLock<Language> = LazyLock::new(|| of_stream(io::stderr()));
    *LANGUAGE
}

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use fluent_syntax::ast::{Expression, InlineExpression, PatternElement};
use serde::{Deserialize, Serialize};

/// The files in one language's folder, joined.
macro_rules! catalogue {
    ($folder:literal) => {
        catalogue!($folder: "answers" "assigning" "basics" "collecting" "commands" "files" "grading" "help" "importing" "making" "packages" "programs" "returning" "reviewing" "sandbox" "scores" "suspects" "walks" "window")
    };
    ($folder:literal: $($file:literal)*) => {
        concat!($(include_str!(concat!("../../assets/catalogue/", $folder, "/", $file, ".ftl"))),*)
    };
}

type Bundle = FluentBundle<FluentResource>;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Language {
    #[default]
    English,
    /// Simplified Chinese.
    Chinese,
}

impl Language {
    pub const ALL: [Self; 2] = [Self::English, Self::Chinese];

    /// Reads a tag or a locale's name, such as `zh`, `zh-Hans` or `zh_CN.UTF-8`.
    pub fn of_tag(tag: &str) -> Option<Self> {
        match tag.split(['-', '_', '.']).next()?.to_lowercase().as_str() {
            "en" => Some(Self::English),
            "zh" => Some(Self::Chinese),
            _ => None,
        }
    }

    pub fn of_system() -> Self {
        sys_locale::get_locale().and_then(|locale| Self::of_tag(&locale)).unwrap_or_default()
    }

    pub fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Chinese => "zh-CN",
        }
    }

    /// The text of this language's catalogue.
    pub fn catalogue(self) -> &'static str {
        match self {
            Self::English => catalogue!("en"),
            Self::Chinese => catalogue!("zh"),
        }
    }

    fn bundle(self) -> &'static Bundle {
        static ENGLISH: LazyLock<Bundle> = LazyLock::new(|| load(Language::English));
        static CHINESE: LazyLock<Bundle> = LazyLock::new(|| load(Language::Chinese));
        match self {
            Self::English => &ENGLISH,
            Self::Chinese => &CHINESE,
        }
    }

    pub(super) fn has(self, id: &str) -> bool {
        self.bundle().has_message(id)
    }

    /// Writes a message that is only text and variables, and returns whether it was. Fluent's own
    /// way is several times slower, which shows when a million mazes each break a rule.
    pub(super) fn write_plain(
        self,
        id: &str,
        text: &mut String,
        write_variable: impl Fn(&str, &mut String) -> bool,
    ) -> bool {
        let Some(pattern) = self.bundle().get_message(id).and_then(|it| it.value()) else {
            return false;
        };
        let start = text.len();
        let is_plain = pattern.elements.iter().all(|element| match element {
            PatternElement::TextElement { value } => {
                text.push_str(value);
                true
            }
            PatternElement::Placeable {
                expression: Expression::Inline(InlineExpression::VariableReference { id }),
            } => write_variable(id.name, text),
            PatternElement::Placeable { .. } => false,
        });
        if !is_plain {
            text.truncate(start);
        }
        is_plain
    }

    /// The tests check every id and variable, so nothing here can be missing.
    pub(super) fn format(self, id: &str, arguments: &FluentArgs) -> String {
        let bundle = self.bundle();
        let Some(pattern) = bundle.get_message(id).and_then(|message| message.value()) else {
            return id.into();
        };
        bundle.format_pattern(pattern, Some(arguments), &mut Vec::new()).into_owned()
    }
}

fn load(language: Language) -> Bundle {
    let mut bundle = Bundle::new_concurrent(vec![language.tag().parse().unwrap_or_default()]);
    // The marks that isolate right-to-left text would end up in JSON and file names.
    bundle.set_use_isolating(false);
    // A checkout on Windows may have changed the line ends.
    let resource = FluentResource::try_new(language.catalogue().replace('\r', ""));
    bundle.add_resource_overriding(resource.unwrap_or_else(|(readable_part, _)| readable_part));
    // These fail only on a name that is taken.
    let _ = bundle.add_function("CAPITALIZED", capitalized);
    let _ = bundle.add_function("CLOSED", closed);
    bundle
}

fn capitalized<'a>(positional: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    let [FluentValue::String(text)] = positional else { return FluentValue::Error };
    let mut characters = text.chars();
    let capital = characters.next().into_iter().flat_map(char::to_uppercase);
    capital.chain(characters).collect::<String>().into()
}

/// The text, with one full stop at its end.
fn closed<'a>(positional: &[FluentValue<'a>], named: &FluentArgs) -> FluentValue<'a> {
    match (positional, named.get("stop")) {
        ([FluentValue::String(text)], Some(FluentValue::String(stop))) => {
            format!("{}{stop}", text.trim_end_matches(stop.as_ref())).into()
        }
        _ => FluentValue::Error,
    }
}

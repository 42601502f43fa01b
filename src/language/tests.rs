use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use proc_macro2::{Delimiter, TokenStream, TokenTree};

use super::*;

/// The variables of each id.
type Variables = BTreeMap<String, BTreeSet<String>>;

fn catalogue(language: Language) -> Variables {
    let resource =
        fluent_syntax::parser::parse(language.catalogue()).map_err(|(_, errors)| errors).unwrap();
    let mut messages = Variables::new();
    for entry in resource.body {
        if let Entry::Message(message) = entry {
            let mut variables = BTreeSet::new();
            in_pattern(&message.value.unwrap(), &mut variables);
            let id = message.id.name;
            assert!(messages.insert(id.into(), variables).is_none(), "{id} is repeated");
        }
    }
    messages
}

fn in_pattern(pattern: &Pattern<&str>, variables: &mut BTreeSet<String>) {
    for element in &pattern.elements {
        match element {
            PatternElement::TextElement { .. } => {}
            PatternElement::Placeable { expression: Expression::Inline(inline) } => {
                in_expression(inline, variables)
            }
            PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                in_expression(selector, variables);
                variants.iter().for_each(|variant| in_pattern(&variant.value, variables));
            }
        }
    }
}

fn in_expression(expression: &InlineExpression<&str>, variables: &mut BTreeSet<String>) {
    match expression {
        InlineExpression::VariableReference { id } => _ = variables.insert(id.name.into()),
        InlineExpression::FunctionReference { arguments, .. } => {
            arguments.positional.iter().for_each(|argument| in_expression(argument, variables));
        }
        _ => {}
    }
}

fn is_punctuation(token: &TokenTree, wanted: char) -> bool {
    matches!(token, TokenTree::Punct(punctuation) if punctuation.as_char() == wanted)
}

/// The first token of each item of a list.
fn heads(list: TokenStream) -> Vec<String> {
    let tokens: Vec<_> = list.into_iter().collect();
    let items = tokens.split(|token| is_punctuation(token, ','));
    items.filter_map(|item| Some(item.first()?.to_string())).collect()
}

/// Finds the ids in `message!` and `say!`, and in the tables of `facts!` and `actions!`.
fn find_uses(code: TokenStream, is_table: bool, uses: &mut Vec<(String, BTreeSet<String>)>) {
    let tokens: Vec<_> = code.into_iter().collect();
    let id_of = |token: &str| Some(token.strip_prefix('"')?.strip_suffix('"')?.to_owned());
    for (index, token) in tokens.iter().enumerate() {
        match (&tokens[..index], token) {
            ([.., TokenTree::Ident(name), bang], TokenTree::Group(group))
                if is_punctuation(bang, '!') =>
            {
                if name == "message" || name == "say" {
                    let mut items =
                        heads(group.stream()).into_iter().skip(usize::from(name == "say"));
                    let id = items.next().and_then(|id| id_of(&id));
                    uses.extend(id.map(|id| (id, items.collect())));
                }
                find_uses(group.stream(), name == "facts" || name == "actions", uses);
            }
            (_, TokenTree::Group(group)) => {
                find_uses(group.stream(), is_table && group.delimiter() == Delimiter::Brace, uses);
            }
            (before, TokenTree::Literal(id)) if is_table => {
                let fields = match before {
                    [.., TokenTree::Group(fields), _, arrow] if is_punctuation(arrow, '>') => {
                        heads(fields.stream())
                    }
                    _ => Vec::new(),
                };
                uses.extend(id_of(&id.to_string()).map(|id| (id, BTreeSet::from_iter(fields))));
            }
            _ => {}
        }
    }
}

#[test]
fn each_language_has_every_message_with_the_same_variables() {
    let (english, chinese) = (catalogue(Language::English), catalogue(Language::Chinese));
    for id in english.keys().chain(chinese.keys()) {
        assert_eq!(english.get(id), chinese.get(id), "{id}");
    }
}

#[test]
fn the_code_and_the_catalogue_agree() {
    let mut uses = Vec::new();
    for file in walkdir::WalkDir::new(concat!(env!("CARGO_MANIFEST_DIR"), "/src")) {
        let file = file.unwrap();
        if file.file_type().is_file() {
            let code = std::fs::read_to_string(file.path()).unwrap();
            find_uses(code.parse().unwrap(), false, &mut uses);
        }
    }
    // A mistake has a name, a cause and an explanation, which are all found by its id.
    for (id, variables) in uses.clone().into_iter().filter(|(id, _)| !id.ends_with("-why")) {
        let Some(("mistake" | "cause", id)) = id.split_once('-') else { continue };
        uses.push((format!("mistake-{id}"), BTreeSet::new()));
        uses.push((format!("cause-{id}"), variables.clone()));
        uses.push((format!("mistake-{id}-why"), variables));
    }
    let mut messages = catalogue(Language::English);
    for (id, variables) in &uses {
        assert_eq!(messages.get(id), Some(variables), "{id}");
    }
    // Help and examples are looked up by name, and have tests of their own.
    let is_named = |id: &str| id.starts_with("help-") || id.starts_with("example-");
    // The launcher for Windows is built with this one.
    assert!(messages.remove("launcher-incomplete").is_some());
    messages.retain(|id, _| !is_named(id) && uses.iter().all(|(used, _)| used != id));
    assert!(messages.is_empty(), "unused: {:?}", messages.keys());
}

#[test]
fn no_chinese_message_is_left_in_english() {
    for id in catalogue(Language::English).into_keys().filter(|id| id != "sentence") {
        let [english, chinese] =
            Language::ALL.map(|language| Message::named(id.clone()).unwrap().words(language));
        let is_only_variables =
            english.split(['{', '}']).step_by(2).all(|text| text.trim().is_empty());
        assert!(is_only_variables || !chinese.is_ascii(), "{id}");
    }
}

#[test]
fn grammar_comes_from_the_catalogue() {
    let both = |message: Message| Language::ALL.map(|language| message.words(language));
    assert_eq!(both(Message::list(["a", "b", "c"])), ["a, b and c", "a、b和c"]);
    let passed = |mazes: usize| message!("summary-passed", mazes);
    assert_eq!(both(Message::sentence(passed(1))), ["It passed 1 maze.", "通过了 1 组数据。"]);
    assert_eq!(passed(12_000).to_string(), "it passed 12000 mazes");
    assert_eq!(message!("cli-seed", seed = u64::MAX).to_string(), "seed 18446744073709551615");
    assert_eq!(message!("quoted", text = "{ $x }").to_string(), "\"{ $x }\"");
}

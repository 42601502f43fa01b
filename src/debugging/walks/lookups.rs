//! The places where a program may look at its grid. Every range here counts tokens.

use std::ops::Range;

use crate::syntax::{Code, Outline, SourceLanguage, TokenKind};

/// A bracket after one of these words starts a list, and is no subscript.
const KEYWORDS: [&str; 10] =
    ["in", "return", "and", "or", "not", "if", "else", "yield", "while", "delete"];

pub struct Lookup {
    /// This is the name of the array, the set or the pointer.
    pub name: usize,
    /// There is one key, or a row and a column in either order.
    pub keys: Vec<Key>,
    /// It is true if what is found is only compared with `S` or `E`.
    pub asks_for_marker: bool,
}

pub struct Key {
    pub range: Range<usize>,
    pub kind: KeyKind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum KeyKind {
    Subscript,
    /// A key of a set or a map may be a whole square.
    Any,
    Pointer,
}

/// Returns the names in the code that is run, as opposed to the code that the compiler works out.
fn names_run(outline: &Outline) -> Vec<usize> {
    let code = &outline.code;
    let is_run = |part: &&Range<usize>| {
        let line = code.tokens[part.start].line;
        let mut before = code.tokens[..part.start].iter().rev().take_while(|it| it.line == line);
        code.language == SourceLanguage::Python
            || outline.functions.iter().any(|it| it.body.contains(&part.start))
            || before.any(|token| token.text == "define")
    };
    let mut words: Vec<_> = outline.parts.iter().filter(is_run).cloned().flatten().collect();
    words.retain(|&at| code.is(at, TokenKind::Word) && !KEYWORDS.contains(&code.text(at)));
    words.sort_unstable();
    words.dedup();
    words
}

/// Returns the subscripts of C or C++ into tables such as those of directions.
pub fn table_subscripts(outline: &Outline) -> Vec<Range<usize>> {
    let code = &outline.code;
    let is_array = |&name: &usize| {
        outline.declaration_of(name).is_some_and(|it| it.range.len() > 1 && it.name != name)
    };
    let names = names_run(outline)
        .into_iter()
        .filter(|&it| code.text(it + 1) == "[")
        .filter(is_array)
        .filter(|&it| is_table(outline, it));
    names.filter_map(|name| code.inside(name + 1)).filter(|it| !is_constant(code, it)).collect()
}

pub fn lookups(outline: &Outline) -> Vec<Lookup> {
    let (code, words) = (&outline.code, names_run(outline));
    let subscripted = words.iter().filter_map(|&name| subscripted(outline, name));
    let pointed = words.iter().filter_map(|&name| pointed(code, name));
    let tested = outline.memberships.iter().filter_map(|[item, collection]| {
        let name = collection.end.checked_sub(1).filter(|&at| code.is(at, TokenKind::Word))?;
        let keys = vec![Key { range: item.clone(), kind: KeyKind::Any }];
        (!is_constant(code, item)).then_some(Lookup { name, keys, asks_for_marker: false })
    });
    subscripted.chain(pointed).chain(tested).collect()
}

fn is_constant(code: &Code, range: &Range<usize>) -> bool {
    !range.clone().any(|at| code.is(at, TokenKind::Word))
}

/// Finds `a[i][j]`, `a[i].charAt(j)`, `a.count(key)` and the like, if `a` is at `name`.
fn subscripted(outline: &Outline, name: usize) -> Option<Lookup> {
    let code = &outline.code;
    let (mut keys, mut end) = (Vec::new(), name + 1);
    while let Some((key, next)) = key_at(code, end) {
        keys.push(key);
        end = next;
    }
    keys.truncate(2);
    if let [only] = &keys[..] {
        if let Some(items) = code.inside(only.range.start)
            && code.text(only.range.start) == "{"
        {
            let key = |range| Key { range, kind: KeyKind::Subscript };
            keys = code.split(items, &[","]).into_iter().take(2).map(key).collect();
        } else if code.text(end) == ">>" && code.text(code.after(end + 1)) == "&" {
            // A row may be one number, with a bit for each square.
            keys.push(Key { range: end + 1..code.after(end + 1), kind: KeyKind::Subscript });
        }
    }
    let is_in_type = |at: &usize| code.is(*at, TokenKind::Word) || code.text(*at) == "::";
    let is_made = (0..name).rev().take_while(is_in_type).any(|at| code.text(at) == "new");
    let is_look = !keys.is_empty()
        && !keys.iter().any(|key| is_constant(code, &key.range))
        && code.text(end) != "="
        && !is_made
        && !is_table(outline, name);
    is_look.then(|| Lookup { name, keys, asks_for_marker: is_marker_test(code, end) })
}

/// Returns the key of the subscript or the method that starts at `at`, and the token after it.
fn key_at(code: &Code, at: usize) -> Option<(Key, usize)> {
    let methods: &[&str] = match code.language {
        SourceLanguage::Java => &["charAt", "get", "getOrDefault", "contains", "containsKey"],
        SourceLanguage::Python => &["get"],
        SourceLanguage::Cpp => &["at", "count", "find", "contains", "erase"],
        _ => &[],
    };
    let is_method = matches!(code.text(at), "." | "->") && methods.contains(&code.text(at + 1));
    let (bracket, expected) = if is_method { (at + 2, "(") } else { (at, "[") };
    let inside = code.inside(bracket).filter(|_| code.text(bracket) == expected)?;
    if code.find(inside.clone(), &[":", "for"]).is_some() && code.language == SourceLanguage::Python
    {
        return None;
    }
    let range =
        if is_method { code.split(inside.clone(), &[","]).remove(0) } else { inside.clone() };
    let is_subscript = !is_method || code.text(at + 1) == "charAt";
    let kind = if is_subscript { KeyKind::Subscript } else { KeyKind::Any };
    Some((Key { range, kind }, inside.end + 1))
}

/// Finds `*p == '#'`, `p->kind == 'E'` and `*(grid + i)`, if `p` or `grid` is at `name`.
fn pointed(code: &Code, name: usize) -> Option<Lookup> {
    let is_compared =
        |at: usize| matches!(code.text(at), "==" | "!=") && code.text(at + 1).starts_with('\'');
    let is_star = |at: usize| {
        let before = at.wrapping_sub(1);
        let is_product = !code.is(before, TokenKind::Symbol) && code.text(before) != "return";
        code.text(at) == "*" && !is_product && !matches!(code.text(before), ")" | "]")
    };
    if !code.language.is_native() || code.is_member(name) || code.text(name) == "this" {
        return None;
    }
    let itself = Key { range: name..name + 1, kind: KeyKind::Pointer };
    let (key, end) = match code.text(name + 1) {
        "->" if is_compared(name + 3) => (itself, name + 3),
        "+" if code.text_before(name) == "(" && is_star(name.wrapping_sub(2)) => {
            let end = code.partner(name - 1)?;
            (Key { range: name + 2..end, kind: KeyKind::Subscript }, end + 1)
        }
        _ if is_star(name.wrapping_sub(1)) && is_compared(name + 1) => (itself, name + 1),
        _ => return None,
    };
    let is_look = !is_constant(code, &key.range) && code.text(end) != "=";
    is_look.then(|| Lookup { name, keys: vec![key], asks_for_marker: is_marker_test(code, end) })
}

fn is_marker_test(code: &Code, at: usize) -> bool {
    matches!(code.text(at), "==" | "!=")
        && code.is(at + 1, TokenKind::Quoted)
        && matches!(code.tokens[at + 1].content(), "S" | "E")
}

/// Returns whether the name is that of a table which the source spells out, as directions are.
fn is_table(outline: &Outline, name: usize) -> bool {
    let code = &outline.code;
    let is_spelled_out = |sign: usize| {
        let items = code.inside(sign + 1).filter(|_| code.text(sign) == "=");
        let is_literal = code.language == SourceLanguage::Python || code.text(sign + 1) == "{";
        is_literal
            && items.is_some_and(|items| {
                code.find(items.clone(), &[","]).is_some() && code.find(items, &["for"]).is_none()
            })
    };
    if code.language == SourceLanguage::Python {
        let starts = outline.statements.iter().map(|statement| statement.head.start);
        return starts
            .filter(|&at| code.text(at) == code.text(name))
            .any(|at| is_spelled_out(at + 1));
    }
    outline.declaration_of(name).is_some_and(|declared| is_spelled_out(declared.range.end))
}

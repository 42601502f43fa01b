//! GCC's errors that no other dialect would let pass, so that trying the rest is a waste of time.

use crate::syntax::{Code, TokenKind};

/// These are its words for a missing semicolon or closing brace.
const MISTYPED: [&str; 4] =
    [";’ before", ";' before", "at end of input", "function-definition is not allowed"];

pub fn first_error(words: &str) -> &str {
    words.lines().find(|line| line.contains("error: ")).unwrap_or("")
}

pub fn is_mistyped(error: &str) -> bool {
    MISTYPED.iter().any(|sign| error.contains(sign))
}

/// Returns whether two dialects stop on one line, where `code` uses a variable that it has not
/// declared. `lenient` is the error with C's headers forced in, which rules out their names.
pub fn lacks_a_variable(usual: &str, lenient: &str, code: &Code) -> bool {
    let is_on_one_line = usual.split(':').take(2).eq(lenient.split(':').take(2));
    let Some(name) = undeclared_name(lenient).filter(|_| is_on_one_line) else { return false };
    // Newer standards add keywords, types and constants that look like this.
    if name == "nullptr" || name.contains('_') {
        return false;
    }
    let Some(at) = code.tokens.iter().position(|token| token.text == name) else { return false };
    let is_function_or_type =
        ["(", "{", "<", "::"].contains(&code.text(at + 1)) || code.is(at + 1, TokenKind::Word);
    !is_function_or_type
}

fn undeclared_name(error: &str) -> Option<&str> {
    let (quoted, _) = error.split_once("error: ")?.1.split_once(" was not declared")?;
    Some(quoted.trim_matches(['‘', '’', '\'']))
}

#[test]
fn only_a_plain_variable_is_beyond_every_dialect() {
    let is_hopeless = |source, name: &str, usual_line: usize| {
        let usual = format!("a.cpp:{usual_line}:1: error: anything");
        let lenient = format!("a.cpp:7:9: error: ‘{name}’ was not declared in this scope");
        lacks_a_variable(&usual, &lenient, &Code::new(source, crate::syntax::SourceLanguage::Cpp))
    };
    assert!(is_hopeless("for (i = 0; i < n; i++)", "i", 7));
    assert!(is_hopeless("seen[y][x] = 1;", "seen", 7));
    assert!(!is_hopeless("seen[y][x] = 1;", "seen", 9));
    for (source, name) in [
        ("n = ssize(rows);", "ssize"),
        ("span<int> row;", "span"),
        ("jthread walker;", "jthread"),
        ("strtok(nullptr, blank);", "nullptr"),
        ("n = (__int64)m;", "__int64"),
        ("#include \"maze.h\"", "elsewhere"),
    ] {
        assert!(!is_hopeless(source, name, 7), "{source}");
    }
}

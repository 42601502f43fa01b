//! GCC's errors after which it is a waste of time to try other dialects.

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

/// Returns whether two dialects stop at one variable that `code` has not declared. `lenient` is the
/// error with C's headers forced in, which rules out their names.
pub fn lacks_a_variable(usual: &str, lenient: &str, code: &Code) -> bool {
    let Some(name) = undeclared_name(lenient) else { return false };
    let is_on_one_line = usual.split(':').take(2).eq(lenient.split(':').take(2));
    // A newer library takes a missing `next` or `end` for a function of its own.
    let is_same_fault =
        undeclared_name(usual) == Some(name) || usual.contains("overloaded function");
    // Later dialects add types and constants with an underscore, such as `char8_t` and `__int64`.
    if !is_on_one_line || !is_same_fault || name.contains('_') {
        return false;
    }
    let Some(at) = code.tokens.iter().position(|token| token.text == name) else { return false };
    // Before `#`, the name ends a macro and may be anything.
    let may_be_function_or_type =
        ["(", "{", "<", "::", "#"].contains(&code.text(at + 1)) || code.is(at + 1, TokenKind::Word);
    !may_be_function_or_type
}

fn undeclared_name(error: &str) -> Option<&str> {
    let (quoted, _) = error.split_once("error: ")?.1.split_once(" was not declared")?;
    Some(quoted.trim_matches(['‘', '’', '\'']))
}

#[test]
fn only_a_plain_variable_ends_the_search_for_a_dialect() {
    let undeclared = |name| format!("a.cpp:7:9: error: ‘{name}’ was not declared in this scope");
    let is_hopeless = |source, name, usual: Option<&str>| {
        let (lenient, code) =
            (undeclared(name), Code::new(source, crate::syntax::SourceLanguage::Cpp));
        lacks_a_variable(usual.unwrap_or(&lenient), &lenient, &code)
    };
    assert!(is_hopeless("for (i = 0; i < n; i++)", "i", None));
    assert!(is_hopeless("seen[y][x] = 1;", "seen", None));
    let as_function =
        "a.cpp:7:2: error: no match for ‘push(<unresolved overloaded function type>)’";
    assert!(is_hopeless("q.push(next);", "next", Some(as_function)));
    assert!(!is_hopeless("q.push(next);", "next", Some(&as_function.replace(":7:", ":3:"))));
    assert!(!is_hopeless("strtok(nullptr, blank);", "nullptr", Some(&undeclared("strtok"))));
    for (source, name) in [
        ("n = ssize(rows);", "ssize"),
        ("span<int> row;", "span"),
        ("jthread walker;", "jthread"),
        ("n = (__int64)m;", "__int64"),
        ("#define PAUSE getch\n#define N 41", "getch"),
        ("#include \"maze.h\"", "elsewhere"),
    ] {
        assert!(!is_hopeless(source, name, None), "{source}");
    }
}

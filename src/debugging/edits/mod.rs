//! The small edits that might mend a program. Each undoes a slip that people make.

mod constants;
mod exchanges;
mod names;
mod omissions;
mod operators;
mod proposals;
mod statements;

use std::collections::HashSet;

use proposals::Proposals;
pub use proposals::{EditKind, Likelihood, ProposedEdit};

use crate::syntax::{Change, Code, Outline, SourceFile, SourceLanguage, TokenKind};

/// A longer file is no solution to this problem, but a library that came with one.
const MOST_TOKENS: usize = 12_000;

/// Returns the edits, the likeliest first. `squares` is the size of the input that the program fails on.
pub fn edits(
    sources: &[SourceFile],
    language: SourceLanguage,
    squares: usize,
) -> Vec<ProposedEdit> {
    let mut edits = Vec::new();
    for (file, source) in sources.iter().enumerate() {
        let outline = Outline::new(&source.text, language);
        if outline.code.tokens.len() > MOST_TOKENS {
            continue;
        }
        let mut proposals = Proposals::new(&outline, file);
        constants::propose(&mut proposals, squares);
        operators::propose(&mut proposals);
        statements::propose(&mut proposals);
        operators::conditions(&mut proposals);
        exchanges::propose(&mut proposals);
        names::propose(&mut proposals);
        omissions::propose(&mut proposals);
        let mut proposed = proposals.into_edits();
        keep_those_in_reach(&mut proposed, &outline);
        edits.extend(proposed);
    }
    edits.sort_by_key(|edit| edit.likelihood);
    edits
}

/// Drops the edits that use a variable where it is out of reach. GCC reports each unknown name only
/// once in a function, so a switchboard would need a build for each of them.
fn keep_those_in_reach(edits: &mut Vec<ProposedEdit>, outline: &Outline) {
    let variables = plain_variables(outline);
    let is_in_reach = |change: &Change| {
        let code = &outline.code;
        let place = code.tokens.partition_point(|token| token.bytes.start < change.bytes.start);
        let is_seen = |name: &str| {
            outline.declared.iter().any(|it| code.text(it.name) == name && it.is_seen_from(place))
        };
        let old_text = Code::new(&code.source[change.bytes.clone()], code.language);
        let new_text = Code::new(&change.text, code.language);
        let is_member = |at: usize| new_text.is_member(at) || (at == 0 && code.is_member(place));
        (0..new_text.tokens.len()).filter(|&at| !is_member(at)).all(|at| {
            let name = new_text.text(at);
            !variables.contains(name)
                || is_seen(name)
                || old_text.tokens.iter().any(|token| token.text == name)
        })
    };
    edits.retain(|edit| edit.rewrite.changes.iter().all(is_in_reach));
}

/// Returns names whose every use has a declaration that the outline knows.
fn plain_variables<'a>(outline: &Outline<'a>) -> HashSet<&'a str> {
    let code = &outline.code;
    let mut names: HashSet<_> = outline.declared.iter().map(|it| code.text(it.name)).collect();
    for at in outline.parts.iter().cloned().flatten() {
        if code.is(at, TokenKind::Word) && outline.declaration_of(at).is_none() {
            names.remove(code.text(at));
        }
    }
    names
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::syntax::SourceLanguage::{Cpp, Java, Python};
    use crate::syntax::rewritten;

    fn versions(text: &str, language: SourceLanguage) -> Vec<String> {
        let sources = [SourceFile { name: "a".into(), text: text.into() }];
        let version = |edit: &ProposedEdit| rewritten(&sources, &[&edit.rewrite]).remove(0);
        edits(&sources, language, 1600).iter().map(version).collect()
    }

    #[test]
    fn each_kind_of_slip_is_undone() {
        let slips = [
            ("if (x <= w) f();", "if (x < w) f();"),
            ("if (x < w || y < w) f();", "if (x < w && y < w) f();"),
            ("if (x && y || w) f();", "if (x && (y || w)) f();"),
            ("if (g[x][y]) f();", "if (!g[x][y]) f();"),
            ("if (g[x][y]) f();", "if (g[y][x]) f();"),
            ("if (x = y) f();", "if (x == y) f();"),
            ("if (x); f();", "if (x) f();"),
            ("x = (x - 1) % 4;", "x = (x - 1 + 4) % 4;"),
            ("x = x + 1 % 4;", "x = (x + 1) % 4;"),
            ("x = x + 1; f(x);", "x = x + 1; f(x + 1);"),
            ("return h(x);", "return h(x) + 1;"),
            ("f(x + 1, x);", "f(x + 1, y);"),
            ("char row[40];", "char row[50];"),
            ("int d[2][2] = {{0, 1}, {-1, 0}};", "int d[2][2] = {{-1, 0}, {0, 1}};"),
            ("int d[2] = {1, 0};", "int d[2] = {-1, 0};"),
            ("cin >> x >> y;", "cin >> y >> x;"),
            ("scanf(\"%d\", x);", "scanf(\"%d\", &x);"),
            ("puts(\"here\"); f();", "; f();"),
            ("f('S');", "f('E');"),
            ("x = g[y][0];", "x += g[y][0];"),
            ("y += 2;", "x += 2; y += 2;"),
            ("if (x > 0) f();", "if (x > 0 && y > 0) f();"),
            ("if (w) g[x][y] = 1;", "if (w && !g[x][y]) g[x][y] = 1;"),
            ("if (!g[x][y]) f();", "if (!g[x][y]) { g[x][y] = 1; f(); }"),
            ("w = 1; while (x) { f(); }", "w = 1; while (x) { w += 1; f(); }"),
            ("g[x][y] = 1;", "memset(g, 0, sizeof g); g[x][y] = 1;"),
        ];
        for (faulty, mended) in slips {
            let program = |body| format!("int x, y, w, g[99][99]; void f() {{ {body} }}");
            assert!(versions(&program(faulty), Cpp).contains(&program(mended)), "{faulty}");
        }
        for (faulty, mended) in [
            ("x = q.pop()", "x = q.popleft()"),
            ("w, h = f()", "h, w = f()"),
            ("if a or b: f()", "if a and b: f()"),
        ] {
            assert!(versions(faulty, Python).contains(&mended.into()), "{faulty}");
        }
    }

    #[test]
    fn comments_strings_and_types_are_left_alone() {
        assert_eq!(versions("// a < b\nvector<int> a; string b = \"a < b\";", Cpp), [""; 0]);
    }

    #[test]
    fn no_edit_uses_a_variable_that_is_out_of_reach() {
        let program =
            "int g[9][9]; void f() { int front = 0; if (front) { int i = 1; g[i][i] = front; } }";
        let versions = versions(program, Cpp);
        assert!(versions.iter().any(|it| it.contains("g[front][i]")));
        for version in versions {
            assert!(!version.contains("back") && !version.contains("(front && !g[i]"), "{version}");
        }
    }

    proptest::proptest! {
        #[test]
        fn any_text_can_be_edited(text in "(if |for| in |\\.add|#define |int |a|b|迷|1|40|'S'|not |&&|\\|\\||<<|[(){}\\[\\];,=<:\n%!+.-]| ){0,40}") {
            for language in [Cpp, Java, Python] {
                assert!(versions(&text, language).iter().all(|version| *version != text));
            }
        }
    }
}

//! The small edits that might mend a program. Each undoes a slip that people make.

mod conditions;
mod constants;
mod exchanges;
mod names;
mod omissions;
mod operators;
mod proposals;
mod statements;
mod twins;

use proposals::Proposals;
pub use proposals::{Edit, Likelihood};

use crate::runner::{Outline, SourceFile, SourceLanguage};

/// A longer file is no solution to this problem, but a library that came with one.
const MOST_TOKENS: usize = 12_000;

/// The likeliest first. `squares` is the size of the input that the program fails on.
pub fn edits(sources: &[SourceFile], language: SourceLanguage, squares: usize) -> Vec<Edit> {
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
        conditions::propose(&mut proposals);
        exchanges::propose(&mut proposals);
        names::propose(&mut proposals);
        omissions::propose(&mut proposals);
        edits.extend(proposals.into_edits());
    }
    edits.sort_by_key(|edit| edit.likelihood);
    edits
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::runner::SourceLanguage::{Cpp, Java, Python};
    use crate::runner::rewritten;

    fn versions(text: &str, language: SourceLanguage) -> Vec<String> {
        let sources = [SourceFile { name: "a".into(), text: text.into() }];
        let version = |edit: &Edit| rewritten(&sources, &[&edit.rewrite]).remove(0);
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

    proptest::proptest! {
        #[test]
        fn any_text_can_be_edited(text in "(if |for| in |\\.add|#define |int |a|b|迷|1|40|'S'|not |&&|\\|\\||<<|[(){}\\[\\];,=<:\n%!+.-]| ){0,40}") {
            for language in [Cpp, Java, Python] {
                assert!(versions(&text, language).iter().all(|version| *version != text));
            }
        }
    }
}

use std::path::Path;

use super::*;
use crate::class::samples::marked;
use crate::syntax::{Code, SourceLanguage, TokenKind};

fn project_file(path: impl AsRef<Path>) -> SourceFile {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(path);
    let text = std::fs::read_to_string(&path).unwrap();
    SourceFile { name: crate::disk::file::name(&path), text }
}

/// Solutions that are not copies of each other.
fn solutions() -> Vec<SourceFile> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/solutions");
    let mut paths = crate::disk::folder::entries(&folder).unwrap();
    paths.push("tests/programs/sound/plain.cpp".into());
    paths.iter().map(project_file).collect()
}

fn class(programs: impl IntoIterator<Item = SourceFile>) -> Vec<Grade> {
    let grade = |(index, program)| {
        let mut grade = marked("", &format!("s{index}"), 3);
        grade.findings.sources = vec![program];
        grade
    };
    programs.into_iter().enumerate().map(grade).collect()
}

fn flagged(programs: impl IntoIterator<Item = SourceFile>) -> Vec<[usize; 2]> {
    pairs(&class(programs)).iter().map(|pair| pair.students).collect()
}

/// With other names, sizes and line breaks, and with comments.
fn disguised(program: &SourceFile) -> SourceFile {
    let language = SourceLanguage::of_path(Path::new(&program.name)).unwrap();
    let comment = if language == SourceLanguage::Python { " # mine\n" } else { " // mine\n\n" };
    let (mut text, mut line) = (String::new(), 1);
    for token in Code::new(&program.text, language).tokens {
        text += if token.line > line { comment } else { " " };
        line = token.line;
        let is_short_keyword = ["if", "in", "or", "do"].contains(&token.text);
        text += &match token.kind {
            TokenKind::Word if token.text.len() < 3 && !is_short_keyword => {
                format!("my_{}", token.text)
            }
            TokenKind::Number if token.text.len() > 1 => "64".into(),
            TokenKind::Symbol if token.text == "{" => "\n{\n".into(),
            _ => token.text.into(),
        };
    }
    SourceFile { name: program.name.clone(), text }
}

#[test]
fn independent_solutions_are_not_flagged_even_two_at_a_time() {
    let all = solutions();
    assert!(flagged(all.clone()).is_empty());
    for (index, a) in all.iter().enumerate() {
        for b in &all[..index] {
            assert!(flagged([a.clone(), b.clone()]).is_empty(), "{} {}", a.name, b.name);
        }
    }
}

#[test]
fn a_disguised_copy_of_any_solution_stands_out() {
    let all = solutions();
    for (index, original) in all.iter().enumerate() {
        let class = all.iter().cloned().chain([disguised(original)]);
        assert_eq!(flagged(class), [[index, all.len()]], "{}", original.name);
    }
}

#[test]
fn moving_functions_changing_lines_and_padding_do_not_hide_a_copy() {
    let all = solutions();
    let plain = all.last().unwrap();
    let (start, rest) = plain.text.split_once("int bfs").unwrap();
    let padding: String =
        (0..60).map(|n| format!("int f{n}(int a) {{ return a ^ '{n}'; }}\n")).collect();
    let text =
        format!("int bfs{rest}{padding}{start}").replace("i++", "++i").replace("n++", "n += 1");
    let copy = disguised(&SourceFile { name: "copy.cpp".into(), text });
    assert_eq!(flagged(all.iter().cloned().chain([copy])), [[all.len() - 1, all.len()]]);
}

#[test]
fn code_that_everyone_was_given_does_not_count() {
    let given = project_file("tests/programs/sound.c").text.clone()
        + &project_file("assets/solutions/accepted.cpp").text;
    let own =
        solutions().into_iter().filter(|it| it.name.ends_with(".c") || it.name.ends_with(".cpp"));
    let mut texts: Vec<_> = own.map(|it| given.clone() + &it.text[it.text.len() / 2..]).collect();
    let copied = texts.len() - 1;
    // Two hand in only what they were given.
    texts.extend([texts[copied].clone(), given.clone(), given]);
    let programs = texts.into_iter().map(|text| SourceFile { name: "a.cpp".into(), text });
    assert_eq!(flagged(programs), [[copied, copied + 1]]);
}

#[test]
fn a_large_ring_is_flagged_whole_in_few_pairs_and_keeps_its_marks() {
    let mut grades = class(vec![project_file("tests/programs/sound/plain.cpp"); 100]);
    flag(&mut grades);
    assert!(flag(&mut grades).len() < 600);
    for grade in &grades {
        assert!((10..20).contains(&grade.similar_to.len()), "{:?}", grade.similar_to);
        assert!(!grade.similar_to.contains(&grade.hand_in.label));
        assert_eq!(grade.score(100.0), Some(100.0));
    }
}

#[test]
fn tiny_programs_are_never_flagged() {
    let hello =
        SourceFile { name: "a.c".into(), text: "int main() { puts(\"1 1 1\"); return 0; }".into() };
    let empty = SourceFile { name: "a.py".into(), text: String::new() };
    assert!(flagged([hello.clone(), hello, empty.clone(), empty]).is_empty());
}

#[test]
fn shared_lines_are_found_in_each_file() {
    let file = |name: &str, text: &str| SourceFile { name: name.into(), text: text.into() };
    let own = [file("a.c", "puts(\"a\");"), file("a.h", "\nfor (i = 0; i < n; i++) s += i;")];
    let other = [file("b.c", "for (k = 0; k < m; k++)\n  t += k;")];
    assert_eq!(shared_lines(&own, &other), [BTreeSet::new(), [2].into()]);
}

//! Finding the faulty line.

use serde_json::Value;

use crate::common::{Scratch, cornmaze, project, read};
use crate::programs::sample;

/// The search stops once it has a mend, so ample time costs nothing.
const AMPLE: &str = "300";

fn suspects(name: &str, source: &str, hint_seconds: &str) -> Vec<Value> {
    let scratch = Scratch::new();
    let path = scratch.write(name, source);
    let flags = ["--seconds", "0", "--hint-seconds", hint_seconds, "--show-fix", "--json"];
    let report = cornmaze(&[&["test", &path], &flags[..]].concat(), "").json();
    assert_eq!(read(&path), source);
    let suspects = report["suspects"].as_array().unwrap().clone();
    assert!(suspects.iter().all(|suspect| suspect["file"] == name), "{report}");
    suspects
}

fn has(value: &Value, words: &str) -> bool {
    value.as_str().is_some_and(|text| text.contains(words))
}

/// Each slip is what is right, then what is written instead.
#[track_caller]
fn assert_mended(name: &str, sound: &str, slips: &[(&str, &str)]) {
    let faulty =
        slips.iter().fold(sound.to_owned(), |text, (right, wrong)| text.replacen(right, wrong, 1));
    let suspects = suspects(name, &faulty, AMPLE);
    for (right, wrong) in slips {
        let line = sound[..sound.find(right).unwrap()].matches('\n').count() + 1;
        let is_it =
            |it: &Value| it["line"] == line && it["evidence"] == "edit" && has(&it["text"], wrong);
        assert!(suspects.iter().take(3).any(is_it), "{wrong}: {suspects:#?}");
    }
}

#[test]
#[ignore = "needs g++, Java and Python"]
fn a_slip_is_mended_in_each_language() {
    assert_mended(
        "hw 3.cpp",
        &read(project("assets/solutions/accepted.cpp")),
        &[("row < height &&", "row <= height &&")],
    );
    assert_mended("作业.c", &sample("sound.c"), &[("way + 4 - turn", "way + 4 + turn")]);
    assert_mended("Corn.java", &sample("sound.java"), &[("!seen.add", "seen.add")]);
    assert_mended(
        "a.py",
        &read(project("assets/solutions/accepted.py")),
        &[("heading - turn", "heading + turn")],
    );
}

#[test]
#[ignore = "needs g++"]
fn two_slips_are_mended_together() {
    assert_mended(
        "a.cpp",
        &sample("sound/plain.cpp"),
        &[("n = 1;", "n = 0;"), ("dist[x][y] + 1", "dist[x][y] + 2")],
    );
}

#[test]
#[ignore = "needs g++"]
fn an_array_that_is_too_small_is_grown() {
    assert_mended("a.cpp", &sample("sound/plain.cpp"), &[("dist[45][45]", "dist[45][25]")]);
}

#[test]
#[ignore = "needs g++, Java and Python"]
fn each_kind_of_evidence_is_found_without_edits() {
    for (path, evidence, text, declaration) in [
        ("sound/no_room_for_nul.cpp", "sanitizer", "scanf(\"%s\", field[r])", "field[40][40]"),
        ("faulty/ring_no_wrap.cpp", "sanitizer", "todo[take++ % 61]", "todo[60]"),
        ("faulty/negative_modulo.cpp", "sanitizer", "dx[d]", "dx[4]"),
        ("faulty/precedence.cpp", "warning", "== '!' ||", ""),
        ("faulty/opens_a_file.cpp", "warning", "freopen", ""),
        ("faulty/final_input.py", "trace", "input()", ""),
        ("faulty/Endless.java", "trace", "wander(n + 1)", ""),
        ("faulty/Typo.java", "warning", "int n = ;", ""),
    ] {
        let suspects = suspects(path.rsplit('/').next().unwrap(), &sample(path), "0");
        let first = suspects.first().expect(path);
        assert!(first["evidence"] == evidence && has(&first["text"], text), "{first}");
        assert!(
            declaration.is_empty() || has(&first["declaration"]["text"], declaration),
            "{first}"
        );
    }
}

#[test]
#[ignore = "needs g++"]
fn a_library_assertion_points_at_the_student_s_own_line() {
    let source =
        "#include <vector>\nint main() {\n  std::vector<int> row(3);\n  return row[3] * 0;\n}\n";
    let first = suspects("a.cpp", source, "0").remove(0);
    assert!(first["line"] == 4 && first["declaration"]["line"] == 3, "{first}");
}

#[test]
#[ignore = "needs g++"]
fn nothing_is_said_without_evidence() {
    assert_eq!(suspects("a.cpp", &sample("sound/plain.cpp"), AMPLE), [Value::Null; 0]);
    // An edit may make it pass the failing input, but none gives it a search.
    let suspects = suspects("a.cpp", &sample("faulty/no_search.cpp"), "10");
    assert!(suspects.len() == 1 && suspects[0]["evidence"] == "output", "{suspects:#?}");
    assert!(has(&suspects[0]["text"], "walk(1), 0)"));
}

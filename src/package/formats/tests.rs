use std::collections::BTreeMap;

use clap::ValueEnum as _;
use yaml_rust2::{Yaml, YamlLoader};

use super::PackageFormat::*;
use super::*;
use crate::format::Document;
use crate::maze::Maze;
use crate::package::statement::html;

const TITLE: &str = "迷宫: \\input{x} 50% <b>\"@UUID@\" ]]> *\nkey: 1";

fn settings(format: PackageFormat) -> PackageSettings {
    let (title, author) = (TITLE.into(), "a: b".into());
    let judge = JudgeSettings { title, author, seconds: Some(2), story: String::new() };
    PackageSettings { format, judge }
}

fn changed(format: PackageFormat, change: impl FnOnce(&mut JudgeSettings)) -> PackageSettings {
    let mut settings = settings(format);
    change(&mut settings.judge);
    settings
}

fn rooms(count: usize) -> Vec<Entry> {
    Document::from_iter((0..count).map(|index| Maze::room(40 - index / 38 % 38, 3 + index % 38)))
        .mazes
}

fn files(mazes: Option<&[Entry]>, settings: &PackageSettings) -> BTreeMap<String, String> {
    let mut files = BTreeMap::new();
    let mut keep = |path: &str, bytes: &[u8]| {
        files.insert(path.to_owned(), String::from_utf8_lossy(bytes).into_owned());
        Ok(())
    };
    Package::of(mazes, settings).unwrap().write(&mut keep).unwrap();
    files
}

fn yaml(text: &str) -> Yaml {
    YamlLoader::load_from_str(text).unwrap().remove(0)
}

fn refusal(mazes: Option<&[Entry]>, settings: &PackageSettings) -> String {
    Package::of(mazes, settings).err().unwrap().message().to_string()
}

/// The file at `path`, for a story.
fn told(story: &str, format: PackageFormat, path: &str) -> String {
    let settings = changed(format, |judge| judge.story = story.into());
    files(Some(&rooms(1)), &settings).remove(path).unwrap()
}

#[test]
fn a_title_stays_text_in_every_format() {
    let (one_line, mazes) = (TITLE.replace('\n', " "), rooms(1));
    let of = |format| files(Some(&mazes), &settings(format));
    let kattis = of(Kattis);
    let metadata = yaml(&kattis["problem.yaml"]);
    assert_eq!(metadata["name"].as_str(), Some(&*one_line));
    assert_eq!(metadata["author"].as_str(), Some("a: b"));
    let tex = &kattis["problem_statement/problem.en.tex"];
    assert!(tex.contains("\\problemname{迷宫: \\textbackslash{}input\\{x\\} 50\\% "));
    assert!(kattis["problem.html"].contains("&#60;b&#62;") && kattis[".timelimit"] == "2\n");
    assert!(!kattis.contains_key("submissions/wrong_answer/walks_outside.py"));
    assert_eq!(yaml(&of(Hydro)["cornmaze/problem.yaml"])["title"].as_str(), Some(&*one_line));
    let xml = &of(Fps)["problem.xml"];
    assert!(xml.contains("50% &lt;b&gt;&quot;@UUID@&quot; ]]&gt; * key: 1</title>"));
    let page = html(&of(Dmoj)["statement/problem_zh.md"]);
    let heading = "<h1>迷宫: \\input{x} 50% &lt;b&gt;\"@UUID@\" ]]&gt; * key: 1</h1>";
    assert!(page.starts_with(heading), "{page}");
}

#[test]
fn the_points_add_up_to_100_and_each_test_is_in_one_subtask() {
    let documents = [1, 5, 30, 400].map(rooms);
    for mazes in documents.iter().map(|mazes| Some(&mazes[..])).chain([None]) {
        let hydro = files(mazes, &changed(Hydro, |judge| judge.seconds = Some(1)));
        let subtasks =
            yaml(&hydro["cornmaze/testdata/config.yaml"])["subtasks"].clone().into_vec().unwrap();
        assert_eq!(subtasks.iter().map(|it| it["score"].as_i64().unwrap()).sum::<i64>(), 100);
        let cases = subtasks.iter().flat_map(|it| it["cases"].as_vec().unwrap());
        let inputs = hydro.keys().filter(|path| path.ends_with(".in")).count();
        let named = cases.map(|it| it["input"].as_str().unwrap().to_owned());
        assert!(named.eq((1..=inputs).map(|it| format!("{it}.in"))));

        let luogu = files(mazes, &settings(Luogu));
        let tests = yaml(&luogu["config.yml"]).into_hash().unwrap();
        let scores: Vec<_> = tests.values().map(|it| it["score"].as_i64().unwrap()).collect();
        assert!(scores.iter().sum::<i64>() == 100 && !scores.contains(&0));
        assert_eq!(luogu.len(), 2 * tests.len() + 1);
    }
}

#[test]
fn a_failed_test_loses_its_subtask_or_only_its_share() {
    let mut passed = [true; 13];
    passed[12] = false;
    let earned =
        |format| Package::of(None, &settings(format)).unwrap().problem.points_earned(&passed);
    assert_eq!([Hydro, Luogu, Fps].map(earned), [Some(80), Some(93), None]);
}

#[test]
fn a_judge_s_limits_are_kept_or_the_reason_is_given() {
    let slow = changed(Hydro, |judge| judge.seconds = Some(10));
    assert_eq!(Package::of(Some(&rooms(30)), &slow).unwrap().problem.tests.len(), 5);
    let advice = "130 seconds, but Hydro allows 60; set a time limit of at most 4 seconds";
    assert!(refusal(None, &slow).ends_with(advice));
    assert!(refusal(Some(&rooms(1400)), &settings(Hydro)).contains("under 100 files"));
    let wordy = changed(Fps, |judge| judge.title = "迷".repeat(129));
    assert!(refusal(None, &wordy).contains("a title of at most 128 characters"));
}

#[test]
fn every_statement_has_the_rules_and_lets_the_doors_share_a_side() {
    for &format in PackageFormat::value_variants() {
        let all: String = files(Some(&rooms(1)), &settings(format)).into_values().collect();
        let is_inside = format.has_statement() && !format.keeps_statement_apart();
        assert_eq!(all.contains("They may be on the same side"), is_inside, "{format:?}");
        assert_eq!(all.contains("左手走法"), is_inside && format != Kattis2025);
    }
}

#[test]
fn a_story_replaces_ours_but_not_the_input_and_output() {
    let story = "A robot.\r\n\r\n## Input:\r\n\r\nAt most 5.\r\n\r\n### More\r\n\r\nOr 6.\r\n\r\n## Hint\r\n\r\nTurn.";
    let text = told(story, Hydro, "cornmaze/problem_en.md");
    assert!(text.starts_with("A robot.\n") && text.contains("Turn."));
    assert!(text.contains("from 1 to 200"));
    assert!(["farmer", "At most 5", "Or 6"].iter().all(|gone| !text.contains(gone)), "{text}");
    let notes = Story::new(&format!("{story} ![](a.png)")).unwrap().unwrap().notes;
    assert!(
        notes[0].to_string().contains("\"Input:\"") && notes[1].to_string().contains("\"a.png\"")
    );
}

#[test]
fn a_story_cannot_run_anything_or_swallow_the_rest() {
    let story = "<div>\n<script>x</script> `<i>`\n\n[a](javascript:x) <vbscript:x> [b](https://example.org)\u{1}\n\n<!-- open";
    let page = html(&told(story, Hydro, "cornmaze/problem_zh.md"));
    assert!(page.contains("&lt;script&gt;x&lt;/script&gt; <code>&lt;i&gt;</code>"), "{page}");
    assert!(page.matches("<a ").count() == 1 && page.contains("<h2>输入格式</h2>"), "{page}");
    assert!(!told(story, Fps, "problem.xml").contains('\u{1}'));

    let unclosed = changed(Hydro, |judge| judge.story = "Look:\n\n```c\nint x;".into());
    assert!(refusal(None, &unclosed).contains("line 3"));

    let story = "```\n\\end{document}\n```\n\n- [x] $\\input{a}$";
    let tex = told(story, Kattis, "problem_statement/problem.en.tex");
    assert!(!tex.contains("\\end{document}"), "{tex}");
    assert!(tex.contains("\\item{} [x] \\$\\textbackslash{}input"), "{tex}");
}

#[test]
fn a_name_is_proposed_that_domjudge_takes() {
    assert_eq!(["Week 3", "玉米迷宫", "第3周"].map(plain_name), ["week3", "cornmaze", "cornmaze3"]);
    let advice = Kattis.advice_on_name("玉米.zip").unwrap().to_string();
    assert!(advice.ends_with("such as cornmaze.zip"));
    assert!(Kattis.advice_on_name("3083.zip").is_none());
}

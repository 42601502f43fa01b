//! Every command in the READMEs and the manual is run as printed, on a terminal, beside a copy of
//! the files that are shipped. A page's commands run in order, so one may use what another wrote.

use std::path::Path;

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag};
use walkdir::WalkDir;

use crate::common::{Scratch, on_a_terminal, project, read};

/// These build, fetch or install cornmaze. CI and `release/build` run them.
const NOT_RUN: [&str; 7] = ["cargo ", "apt ", "sudo ", "tar ", "cornmaze-", ".ci/", "release/"];

/// In shown output, this line stands for any number of lines.
const GAP: &str = "...";

struct Example {
    command: String,
    /// These are the lines that the page shows below the command, in a `console` block.
    shown: Option<Vec<String>>,
}

fn examples_in(page: &str) -> Vec<Example> {
    let (mut examples, mut block) = (Vec::<Example>::new(), String::new());
    let unshown = |command: &str| Example { command: command.into(), shown: None };
    for event in Parser::new(page) {
        match event {
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(kind))) => block = kind.to_string(),
            Event::End(_) => block.clear(),
            Event::Code(code) if code.starts_with("cornmaze ") => examples.push(unshown(&code)),
            Event::Text(text) if block == "sh" => {
                examples.extend(text.replace("\\\n", "").lines().map(unshown));
            }
            Event::Text(text) if block == "console" => {
                for line in text.lines() {
                    match line.strip_prefix("$ ") {
                        Some(command) => {
                            examples.push(Example { shown: Some(Vec::new()), ..unshown(command) })
                        }
                        None => {
                            examples.last_mut().unwrap().shown.as_mut().unwrap().push(line.into())
                        }
                    }
                }
            }
            _ => {}
        }
    }
    examples.retain(|example| !NOT_RUN.iter().any(|start| example.command.starts_with(start)));
    examples
}

fn fits(shown: &[String], printed: &[&str]) -> bool {
    match shown {
        [] => printed.is_empty(),
        [gap, rest @ ..] if gap == GAP => (0..=printed.len()).any(|at| fits(rest, &printed[at..])),
        [line, rest @ ..] => printed.first() == Some(&line.as_str()) && fits(rest, &printed[1..]),
    }
}

/// Returns what is wrong with each example of the page at `path`.
fn faults_in(path: &Path) -> Vec<String> {
    let scratch = Scratch::new();
    for folder in ["examples", "saves"] {
        let files = WalkDir::new(project(folder)).into_iter().flatten();
        for file in files.filter(|entry| entry.file_type().is_file()) {
            let name = file.path().strip_prefix(project("")).unwrap().to_str().unwrap();
            scratch.write(name, std::fs::read(file.path()).unwrap());
        }
    }
    let program = Path::new(env!("CARGO_BIN_EXE_cornmaze")).parent().unwrap();
    let is_chinese = path.to_string_lossy().contains("zh-CN");
    let fault = |Example { command, shown }: Example| {
        let run = on_a_terminal(&command)
            .current_dir(scratch.path(""))
            .env("PATH", format!("{}:{}", program.display(), std::env::var("PATH").unwrap()))
            .envs(["XDG_CACHE_HOME", "XDG_DATA_HOME"].map(|name| (name, scratch.path("home"))))
            .env("CORNMAZE_LANG", if is_chinese { "zh" } else { "en" })
            .env_remove("DISPLAY")
            .output()
            .unwrap();
        let printed = String::from_utf8_lossy(&run.stdout);
        let lines: Vec<_> = printed.lines().map(str::trim_end).collect();
        let holds = match shown {
            Some(shown) => fits(&shown, &lines),
            // Exit 1 only says that what was examined falls short.
            None => matches!(run.status.code(), Some(0 | 1)),
        };
        (!holds).then(|| format!("{}\n$ {command}\n{printed}", path.display()))
    };
    examples_in(&read(path)).into_iter().filter_map(fault).collect()
}

#[test]
#[ignore = "needs g++, and script from util-linux"]
fn every_command_in_the_manual_runs_and_prints_what_is_shown() {
    let places = ["README.md", "README.zh-CN.md", "docs", "examples"];
    let files = places.into_iter().flat_map(|place| WalkDir::new(project(place))).flatten();
    let pages: Vec<_> = files.filter(|it| it.path().extension() == Some("md".as_ref())).collect();
    let commands: usize = pages.iter().map(|page| examples_in(&read(page.path())).len()).sum();
    assert!(commands > 40, "{commands}");
    let faults: Vec<_> = pages.iter().flat_map(|page| faults_in(page.path())).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn every_link_in_the_manual_leads_to_a_file_and_a_heading() {
    let places = ["README.md", "README.zh-CN.md", "CHANGELOG.md", "CONTRIBUTING.md", "docs"];
    let files = places.into_iter().flat_map(|place| WalkDir::new(project(place))).flatten();
    let anchor = |heading: &str| -> String {
        let words = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
        words.chars().filter(|&it| it.is_alphanumeric() || it == '-').collect()
    };
    let mut broken = Vec::new();
    for page in files.filter(|it| it.path().extension() == Some("md".as_ref())) {
        for event in Parser::new(&read(page.path())) {
            let Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) = event
            else {
                continue;
            };
            let (file, heading) = dest_url.split_once('#').unwrap_or((&dest_url, ""));
            let beside = page.path().parent().unwrap().join(file);
            let target = if file.is_empty() { page.path() } else { &beside };
            let has_heading = || {
                read(target).lines().any(|line| line.starts_with('#') && anchor(line) == heading)
            };
            let is_whole = target.exists() && (heading.is_empty() || has_heading());
            if !is_whole && !file.starts_with("https://") {
                broken.push(format!("{}: {dest_url}", page.path().display()));
            }
        }
    }
    assert!(broken.is_empty(), "{broken:#?}");
}

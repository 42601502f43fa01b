//! One program's report, as text and as JSON.

use clap::builder::styling::AnsiColor;
use serde_json::{Value, json};

use super::json;
use crate::format::judge_text;
use crate::language::{Message, excerpt, message, printable};
use crate::maze::{Maze, Spot};
use crate::solve::RouteKind;
use crate::testing::{ProgramWalk, Quote, Suspect, TestNote, TestReport, Verdict, Walks};

const LONGEST_FILE_NAME: usize = 255;

/// Returns the verdict and its cause. Scripts know them by their ids, and people get words and colour.
pub fn opening_lines(report: &TestReport, is_for_people: bool, has_colour: bool) -> Vec<Message> {
    let mut lines = vec![Message::about(report.verdict.id(), &report.headline)];
    lines.extend(report.explanation());
    if is_for_people {
        lines = report.sentences();
        lines.insert(0, report.verdict.into());
    }
    if has_colour {
        let colour =
            if report.verdict == Verdict::Accepted { AnsiColor::Green } else { AnsiColor::Red };
        let style = colour.on_default().bold();
        let styled = |text: Message| {
            message!("cli-styled", start = style.to_string(), text, end = format!("{style:#}"))
        };
        lines[0] = if is_for_people {
            styled(report.verdict.into())
        } else {
            Message::about(styled(report.verdict.id().into()), &report.headline)
        };
    }
    lines
}

/// Returns what follows the opening lines, but for the suspects.
pub fn detail_lines(report: &TestReport, shows_all_walks: bool) -> Vec<Message> {
    let block = |title: Message, text: &str| {
        [message!("cli-heading", title), text.trim_end().into(), "".into()]
    };
    let mut lines = Vec::new();
    if let Some(failure) = &report.failure {
        lines.push("".into());
        lines.extend(block(message!("heading-input"), &judge_text(&failure.mazes)));
        lines.extend(block(message!("heading-expected"), &failure.expected));
        lines.extend(block(message!("heading-output"), &printable(&failure.output, 20)));
    }
    if !report.messages.trim().is_empty() {
        lines.extend(block(message!("heading-messages"), &printable(&report.messages, 30)));
    }
    lines.extend(report.walks.iter().flat_map(|walks| walk_lines(walks, shows_all_walks)));
    lines.extend(report.recipe.iter().map(|recipe| message!("findings-build", recipe)));
    lines.extend(report.further_notes().map(note_line));
    lines
}

fn walk_lines(walks: &Walks, shows_all: bool) -> Vec<Message> {
    if walks.walks.is_empty() {
        return [walks.sentences(), vec!["".into()]].concat();
    }
    let mut lines = Vec::new();
    for walk in walks.walks.iter().filter(|walk| walk.is_at_fault || shows_all) {
        let title = match walk.kind {
            RouteKind::Shortest => message!("heading-search"),
            route => message!("heading-walk", route),
        };
        lines.extend([message!("cli-heading", title), drawn(walk, &walks.maze).into()]);
        lines.extend(walk.sentences.iter().cloned().chain(["".into()]));
    }
    for route in RouteKind::ALL.into_iter().filter(|&kind| shows_all && walks.of(kind).is_none()) {
        lines.extend([message!("walk-one-not-followed", route), "".into()]);
    }
    lines
}

/// Each square shows the way that a hand last left it. `!` is where it first went wrong, and `x` is
/// a look outside the grid.
fn drawn(walk: &ProgramWalk, maze: &Maze) -> String {
    let symbol = |spot: Spot| {
        let square = spot.inside(maze).map(|pos| maze.get(pos));
        let visit = walk.steps.iter().rposition(|step| step.spot == spot);
        let way = walk
            .steps
            .windows(2)
            .rfind(|pair| pair[0].spot == spot)
            .and_then(|it| spot.way_to(it[1].spot));
        match (square, visit, way) {
            (Some(marker), ..) if marker.is_marker() => marker.symbol(),
            _ if walk.parting() == Some(spot) => '!',
            (_, _, Some(way)) if walk.kind != RouteKind::Shortest => {
                ['^', '>', 'v', '<'][way as usize]
            }
            (_, Some(_), _) => 'o',
            (Some(square), ..) => square.symbol(),
            _ if walk.strays.iter().any(|stray| stray.spot == spot) => 'x',
            _ => ' ',
        }
    };
    let margin = walk.overhang(maze) as isize;
    let span = |side: usize| -margin..side as isize + margin;
    let row = |row| String::from_iter(span(maze.width()).map(|col| symbol(Spot { row, col })));
    let rows: Vec<_> = span(maze.height()).map(row).filter(|row| !row.trim().is_empty()).collect();
    rows.iter().map(|row| row.trim_end()).collect::<Vec<_>>().join("\n")
}

pub fn note_line(note: &TestNote) -> Message {
    message!("findings-note", note)
}

pub fn suspect_lines(suspects: &[Suspect], shows_fix: bool) -> Vec<Message> {
    if suspects.is_empty() {
        return Vec::new();
    }
    let indented = |line: Message| message!("cli-indented", line);
    let mut lines = vec!["".into(), message!("cli-heading", title = message!("heading-suspects"))];
    for suspect in suspects {
        lines.push(quoted(&suspect.quote));
        lines.extend(suspect.reasons().map(indented));
        if let Some(declaration) = &suspect.declaration {
            lines.push(indented(message!("cli-declared", quote = quoted(declaration))));
        }
        if shows_fix && let Some(edit) = &suspect.edit {
            lines.push(indented(match edit.as_str() {
                "" => message!("fix-remove"),
                edit => message!("cli-fix", edit = printable(edit, 1)),
            }));
        }
    }
    if !shows_fix && suspects.iter().any(|suspect| suspect.edit.is_some()) {
        lines.push(message!("cli-fix-on-request"));
    }
    lines
}

/// A place is written as compilers write it, so that an editor's terminal makes it a link.
fn quoted(Quote { file, line, text, .. }: &Quote) -> Message {
    format!("{}:{line}: {text}", excerpt(file, LONGEST_FILE_NAME)).into()
}

pub fn to_json(report: &TestReport, seed: u64, shows_fix: bool) -> Value {
    let failure = report.failure.as_ref();
    let suspects = report.suspects.iter().map(|suspect| suspect_json(suspect, shows_fix));
    json!({
        "verdict": report.verdict.id(),
        "summary": json::english(&report.headline),
        "input": failure.map(|failure| judge_text(&failure.mazes)),
        "expected": failure.map(|failure| &failure.expected),
        "output": failure.map(|failure| &failure.output),
        "diagnosis": report.diagnosis(),
        "notes": report.notes.iter().map(json::english).collect::<Vec<_>>(),
        "messages": report.messages,
        "build": report.recipe.as_ref().map(json::english).unwrap_or_default(),
        "mazes_passed": report.mazes_passed,
        "seed": seed,
        "suspects": suspects.collect::<Vec<_>>(),
        "walks": report.walks.iter().flat_map(|it| &it.walks).map(walk_json).collect::<Vec<_>>(),
    })
}

fn walk_json(walk: &ProgramWalk) -> Value {
    let from_one = |spot: Spot| [spot.row + 1, spot.col + 1];
    let count = ["left", "right", "shortest"][walk.kind as usize];
    json!({
        "count": count,
        "squares": walk.steps.iter().map(|step| from_one(step.spot)).collect::<Vec<_>>(),
        "lines": walk.steps.iter().map(|step| step.line).collect::<Vec<_>>(),
        "reversed": walk.is_reversed,
        "parts_at": walk.parts_at.map(|index| index + 1),
        "ends": walk.ends,
        "loop_from": walk.loop_start.map(|index| index + 1),
        "outside": walk.strays.iter().map(|stray| from_one(stray.spot)).collect::<Vec<_>>(),
        "sentences": walk.sentences.iter().map(json::english).collect::<Vec<_>>(),
    })
}

fn suspect_json(suspect: &Suspect, shows_fix: bool) -> Value {
    let place = |quote: &Quote| json!({"file": quote.file, "line": quote.line, "text": quote.text});
    let mut fields = place(&suspect.quote);
    fields["evidence"] = suspect.evidence.id().into();
    fields["message"] = json::english(&suspect.message).into();
    if !suspect.further.is_empty() {
        let further = suspect.further.iter().map(
            |(kind, message)| json!({"evidence": kind.id(), "message": json::english(message)}),
        );
        fields["further"] = further.collect();
    }
    if let Some(declaration) = &suspect.declaration {
        fields["declaration"] = place(declaration);
    }
    if shows_fix && let Some(edit) = suspect.edit.as_deref() {
        fields["edit"] = edit.into();
    }
    fields
}

#[test]
fn the_edit_is_given_only_on_request() {
    use crate::syntax::SourceFile;
    use crate::testing::EvidenceKind;

    let file = SourceFile { name: "a.c".into(), text: "int a[4];\n  a[4] = 0;\n".into() };
    let suspects = [Suspect {
        quote: Quote::at(&file, 12),
        evidence: EvidenceKind::Sanitizer,
        message: "it overruns".into(),
        further: Vec::new(),
        declaration: Some(Quote::at(&file, 0)),
        edit: Some("a[3] = 0;".into()),
    }];
    let text = |shows_fix| {
        suspect_lines(&suspects, shows_fix)
            .iter()
            .map(|line| format!("{line}\n"))
            .collect::<String>()
    };
    let known = "\nSuspect lines:\na.c:2: a[4] = 0;\n    Sanitizer: it overruns\n    Declared at a.c:1: int a[4];\n";
    assert_eq!(text(true), format!("{known}    Fix: a[3] = 0;\n"));
    assert_eq!(text(false), format!("{known}Add --show-fix to see the edit.\n"));
    assert!(suspect_lines(&[], false).is_empty());

    let mut fields = json!({
        "file": "a.c", "line": 2, "text": "a[4] = 0;", "evidence": "sanitizer", "message": "it overruns",
        "declaration": {"file": "a.c", "line": 1, "text": "int a[4];"},
    });
    assert_eq!(suspect_json(&suspects[0], false), fields);
    fields["edit"] = "a[3] = 0;".into();
    assert_eq!(suspect_json(&suspects[0], true), fields);
}

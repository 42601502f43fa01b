//! Following each piece of output back to the statement that printed it, and each wrong count back
//! to the statements that worked it out.

use std::collections::BTreeSet;

use super::inquiry::{Inquiry, Tracing, arguments_of, split};
use crate::debugging::ranking::{Clue, Finding};
use crate::debugging::walks::{ChartedStatement, Log, Print};
use crate::language::{excerpt, message};
use crate::maze::Maze;
use crate::solve::{RouteKind, Solver};
use crate::syntax::StatementKind;
use crate::testing::{EvidenceKind, Flaw, Suspect, WalkEnd, numbers_in, printed_lines};

const PRINTING: [&str; 5] = ["format", "printf", "print", "println", "write"];

pub fn clues(inquiry: Inquiry) -> Vec<Clue> {
    let mut clues = Clue::all(Finding::StrayOutput, stray_output(inquiry));
    if clues.is_empty() {
        clues.extend(broken_line(inquiry));
    }
    clues.extend(RouteKind::ALL.into_iter().flat_map(|kind| wrong_count(inquiry, kind)));
    clues
}

fn is_only_numbers(text: &str) -> bool {
    text.split_whitespace().all(|word| word.parse::<i64>().is_ok())
}

/// Returns the statements that print something other than the counts.
fn stray_output(inquiry: Inquiry) -> Vec<Suspect> {
    let mazes = inquiry.report.failure.as_ref().map_or(1, |failure| failure.mazes.len());
    let trials = inquiry.recorder.trial_logs().map(|(log, _)| (log, 1));
    let mut suspects = Vec::new();
    for (log, mazes) in [(inquiry.log(), mazes)].into_iter().chain(trials) {
        let statement = |print: &Print| log.moments[print.moment].statement;
        let numbers_from = |source: usize| -> usize {
            log.prints
                .iter()
                .filter(|it| statement(it) == source)
                .map(|it| numbers_in(&it.text).count())
                .sum()
        };
        let mut seen = BTreeSet::new();
        let sources: Vec<_> =
            log.prints.iter().map(statement).filter(|&it| seen.insert(it)).collect();
        // The counts are the last numbers to be printed, so any that come before them are too many.
        let mut wanted = 3 * mazes;
        let (mut stray, mut calls) = (Vec::new(), Vec::new());
        for &source in sources.iter().rev() {
            let mut own = log.prints.iter().filter(|it| statement(it) == source);
            let numbers = numbers_from(source);
            if numbers > wanted || own.any(|it| !is_only_numbers(&it.text)) {
                stray.push(source);
            }
            if numbers <= wanted {
                wanted -= numbers;
            }
        }
        for source in stray.into_iter().rev() {
            let own = log.prints.iter().filter(|it| statement(it) == source);
            let text: String = own.take(8).map(|it| it.text.as_str()).collect();
            let message = message!(
                "clue-stray-output",
                text = excerpt(text.trim().lines().next().unwrap_or(""), 40)
            );
            let suspect = |statement| {
                Suspect::new(inquiry.quote(statement), EvidenceKind::Output, message.clone())
            };
            suspects.push(suspect(source));
            // A function that prints and gives nothing back is there only to print, so its call can go.
            let caller = log
                .prints
                .iter()
                .find(|it| statement(it) == source)
                .and_then(|it| log.moments[it.moment].caller);
            calls.extend(
                caller
                    .filter(|_| only_prints(inquiry, source))
                    .map(|it| suspect(log.moments[it].statement)),
            );
        }
        suspects.append(&mut calls);
    }
    suspects
}

fn only_prints(inquiry: Inquiry, print: usize) -> bool {
    let (chart, function) = (inquiry.chart(), inquiry.statement(print).function);
    let mut own = chart.statements.iter().filter(|it| it.function == function);
    own.all(|it| {
        it.kind == StatementKind::Loop
            || (it.writes.iter().all(|name| name == "System") && !it.reads_input())
    })
}

/// Finds an answer that is nothing but numbers, and still is not one line of three.
fn broken_line(inquiry: Inquiry) -> Vec<Clue> {
    let has_ended = |log: &&Log| !log.is_full && !log.has_crashed && !log.prints.is_empty();
    let logs: Vec<_> =
        inquiry.recorder.trial_logs().map(|(log, _)| log).filter(has_ended).collect();
    let Some(log) = logs.first() else { return Vec::new() };
    let always = |holds: fn(&str) -> bool| logs.iter().all(|log| holds(&log.output));
    let message = if always(|output| output.split_whitespace().count() < 3) {
        message!("clue-too-few-numbers", numbers = log.output.split_whitespace().count())
    } else if always(|output| printed_lines(output).count() > 1) {
        message!("clue-several-lines")
    } else if always(|output| !output.contains('\n'))
        && printed_lines(&inquiry.log().output).count() == 1
        && numbers_in(&inquiry.log().output).count() > 3
    {
        message!("clue-no-line-end")
    } else {
        return Vec::new();
    };
    let statements = log.prints.iter().rev().map(|print| log.moments[print.moment].statement);
    inquiry.clues(Finding::UnfinishedCount, EvidenceKind::Output, message, statements)
}

/// Returns the values that a statement prints, without the texts between them.
fn values(tokens: &[String]) -> Vec<&[String]> {
    let call = PRINTING.iter().map(|name| arguments_of(name, tokens)).find(|it| !it.is_empty());
    let is_text = |value: &[String]| {
        value.iter().all(|it| {
            it.ends_with(['"', '\'']) || matches!(&**it, "cout" | "endl" | "std" | "::" | ";")
        })
    };
    let mut values = match call {
        Some(arguments)
            if arguments.len() == 1 && arguments[0].iter().any(|it| it.starts_with('"')) =>
        {
            split(arguments[0], &["+"])
        }
        // Python puts the values for a format in brackets after a `%`.
        Some(_)
            if tokens
                .windows(3)
                .any(|run| run[0].ends_with(['"', '\'']) && run[1] == "%" && run[2] == "(") =>
        {
            arguments_of("%", tokens)
        }
        Some(arguments) => arguments,
        None => split(tokens, &["<<"]),
    };
    values.retain(|value| !is_text(value) && !value.iter().any(|it| it == "="));
    values
}

/// Returns the print that wrote the last maze's count, and the expression that it printed for it.
fn printed_value<'a>(inquiry: Inquiry<'a>, kind: RouteKind) -> Option<(&'a Print, &'a [String])> {
    let log = inquiry.log();
    let (mut printed, mut prints) = (Vec::new(), log.prints.iter().rev().peekable());
    while printed.len() < 3 {
        let print = prints.next()?;
        // One statement may write in several pieces.
        while prints.next_if(|earlier| earlier.moment == print.moment).is_some() {}
        let tokens = &inquiry.statement(log.moments[print.moment].statement).tokens;
        printed.extend(values(tokens).into_iter().rev().map(|value| (print, value)));
    }
    (printed.len() == 3).then(|| printed[2 - kind as usize])
}

fn wrong_count(inquiry: Inquiry, kind: RouteKind) -> Vec<Clue> {
    let followed = inquiry.followed;
    let Some(last_print) = inquiry.log().prints.last() else { return Vec::new() };
    let (print, value) = printed_value(inquiry, kind).unwrap_or((last_print, &[]));
    let printing = inquiry.log().moments[print.moment].statement;
    let mut origins = match value {
        [] => returned_by_walk(inquiry, kind),
        value => inquiry.origins(value, 0, print.time, Tracing::Values),
    };
    origins.retain(|&it| !inquiry.statement(it).reads_input());
    let walk = followed.walks.iter().map(|it| &it.walk).find(|it| it.kind == kind);
    let count = kind.in_sentence();
    if walk.is_none()
        && followed.idle_spans.is_empty()
        && is_made_up(inquiry, kind, Some(&origins[..]).filter(|_| !value.is_empty()))
    {
        let calls = origins.iter().map(|&it| &inquiry.statement(it).tokens[..]).chain([value]);
        let stubs: Vec<_> = calls.filter_map(|tokens| stub_called(inquiry, tokens)).collect();
        origins.truncate(2);
        let origins = stubs.into_iter().chain(origins).chain([printing]);
        let message = message!("clue-not-computed", count);
        return inquiry.clues(Finding::UnfinishedCount, EvidenceKind::Output, message, origins);
    }
    let is_wrong = followed.printed.is_some_and(|counts| !is_right(counts, kind, &followed.maze));
    let has_walked_well = walk.is_none_or(|it| it.parts_at.is_none() && it.ends == WalkEnd::Exit);
    if !is_wrong || !has_walked_well || inquiry.report.flaw == Some(Flaw::PreviousMaze) {
        return Vec::new();
    }
    let is_counting =
        |it: &ChartedStatement| it.kind != StatementKind::Loop || it.has_any(&["++", "+="]);
    origins.retain(|&it| is_counting(inquiry.statement(it)));
    origins.sort_by_key(|&it| !does_sums(&inquiry.statement(it).tokens));
    if does_sums(value) && !value.iter().any(|it| it == "(") {
        origins.insert(0, printing);
    }
    let (finding, message) = match walk {
        Some(_) if kind != RouteKind::Shortest => {
            (Finding::Miscount, message!("clue-miscounts", count))
        }
        _ => (Finding::LastSeen, message!("clue-counts", count)),
    };
    inquiry.clues(finding, EvidenceKind::Walk, message, origins)
}

/// Where the print does not show which value is which, the count is what the walk's function returns.
fn returned_by_walk(inquiry: Inquiry, kind: RouteKind) -> Vec<usize> {
    let (log, mut walks) = (inquiry.log(), inquiry.followed.walks.iter());
    let Some(walk) = walks.find(|it| it.walk.kind == kind) else { return Vec::new() };
    let span = &log.spans[walk.span];
    let returns = |&time: &usize| {
        inquiry.statement(log.moments[time].statement).has("return")
            && log.moments[time].depth <= span.depth
    };
    let near_end = span.moments.end.saturating_sub(1)..log.moments.len().min(span.moments.end + 2);
    let Some(time) = near_end.into_iter().find(returns) else { return Vec::new() };
    let returning = log.moments[time].statement;
    [
        vec![returning],
        inquiry.origins(&inquiry.statement(returning).tokens, 0, time, Tracing::Values),
    ]
    .concat()
}

/// Returns the only statement of a function that `tokens` call.
fn stub_called(inquiry: Inquiry, tokens: &[String]) -> Option<usize> {
    let chart = inquiry.chart();
    (0..chart.functions.len()).find_map(|function| {
        let is_own = |&it: &usize| chart.statements[it].function == Some(function);
        let is_called =
            tokens.windows(2).any(|run| run[0] == chart.functions[function].name && run[1] == "(");
        match (0..chart.statements.len()).filter(is_own).collect::<Vec<_>>()[..] {
            [only] if is_called => Some(only),
            _ => None,
        }
    })
}

fn is_right(counts: [i64; 3], kind: RouteKind, maze: &Maze) -> bool {
    counts[kind as usize].try_into().ok() == Solver::new().counts(maze).get(kind)
}

fn does_sums(tokens: &[String]) -> bool {
    const SUMS: [&str; 8] = ["++", "+=", "+", "-", "len", "size", "min", "max"];
    tokens.iter().any(|token| token.parse::<i64>().is_ok() || SUMS.contains(&token.as_str()))
}

/// Returns whether a count is wrong on the trial mazes, and is either always the same, or a copy of
/// another count, or comes out of no loop.
fn is_made_up(inquiry: Inquiry, kind: RouteKind, origins: Option<&[usize]>) -> bool {
    let words = |log: &Log| {
        let words: Vec<_> =
            printed_lines(&log.output).last()?.split_whitespace().map(String::from).collect();
        words.last_chunk::<3>().cloned().filter(|_| !log.is_full && !log.has_crashed)
    };
    let is_wrong = |(log, maze): (&Log, &Maze)| {
        words(log)
            .is_none_or(|it| it[kind as usize] != Solver::new().counts(maze).text(kind).to_string())
    };
    let logs = inquiry.recorder.trial_logs().map(|(log, _)| log);
    let answers: Vec<_> = logs.chain([inquiry.log()]).filter_map(words).collect();
    let always = |holds: &dyn Fn(&[String; 3]) -> bool| answers.iter().all(holds);
    let is_constant = always(&|it| it[kind as usize] == answers[0][kind as usize]);
    let is_copy = always(&|it| it[..kind as usize].contains(&it[kind as usize]));
    let is_repeated = |&it: &usize| {
        let is_loop = |&outer: &usize| inquiry.statement(outer).kind == StatementKind::Loop;
        inquiry.chart().ancestry(it).filter(is_loop).count() > 1
            || inquiry.chart().is_recursive(it)
            || inquiry.statement(it).has_any(&["++", "+="])
    };
    answers.len() > 1
        && inquiry.recorder.trial_logs().all(is_wrong)
        && (is_constant || is_copy || origins.is_some_and(|it| !it.iter().any(is_repeated)))
}

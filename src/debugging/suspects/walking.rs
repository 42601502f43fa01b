//! The lines that a program's own walks point at.

use std::ops::Range;

use super::inquiry::{Inquiry, Tracing, is_name};
use super::searching;
use crate::debugging::ranking::{Clue, Finding};
use crate::debugging::walks::{ChartedStatement, FollowedWalk, Span};
use crate::language::message;
use crate::marking::Mistake;
use crate::maze::Square;
use crate::solve::RouteKind;
use crate::syntax::StatementKind;
use crate::testing::{Flaw, NamedMistake, Verdict, WalkEnd};

pub fn clues(inquiry: Inquiry) -> Vec<Clue> {
    // From then on it reads whatever lies before the table, so its steps say nothing more.
    if let Some(moment) = inquiry.log().negative_index {
        return negative_index(inquiry, moment);
    }
    let mut clues = Vec::new();
    for walk in inquiry.followed.walks.iter().filter(|it| it.walk.is_at_fault) {
        let outside = strays(inquiry, walk);
        let found = match walk.walk.parts_at {
            _ if walk.walk.kind != RouteKind::Shortest && walk.has_retraced => {
                refusals_to_return(inquiry, walk)
            }
            _ if walk.walk.kind == RouteKind::Shortest && outside.is_empty() => {
                searching::clues(inquiry, walk)
            }
            Some(parting) if walk.walk.kind != RouteKind::Shortest => {
                parted(inquiry, walk, parting)
            }
            _ => Vec::new(),
        };
        // A walker that sets off outwards looks outside through no fault of the look.
        if !found.iter().any(|clue| clue.finding == Finding::FirstStep) {
            clues.extend(outside);
        }
        clues.extend(found);
    }
    for &span in &inquiry.followed.idle_spans {
        clues.extend(stopped(inquiry, &inquiry.log().spans[span], true));
    }
    clues.extend(exchanged_start(inquiry));
    clues.extend(swapped_hands(inquiry));
    if clues.is_empty() {
        clues.extend(last_seen(inquiry));
    }
    clues
}

fn negative_index(inquiry: Inquiry, moment: usize) -> Vec<Clue> {
    let using = inquiry.log().moments[moment].statement;
    let mut statements = turns(inquiry, using, moment.saturating_sub(40), moment);
    statements.truncate(2);
    statements.insert(0, using);
    inquiry.walk_clues(Finding::Overrun, message!("clue-negative-index"), statements)
}

/// Both hands walk well, so the fault is where they are set going or printed.
fn swapped_hands(inquiry: Inquiry) -> Vec<Clue> {
    if !inquiry.report.mistakes().contains(&NamedMistake::Counting(Mistake::HandsSwapped)) {
        return Vec::new();
    }
    let log = inquiry.log();
    let hands = inquiry.followed.walks.iter().filter(|it| it.walk.kind != RouteKind::Shortest);
    let calls = hands.filter_map(|it| log.moments.get(log.spans[it.span].moments.start)?.caller);
    let moments = calls.chain(log.prints.first().map(|print| print.moment));
    let statements = moments.map(|moment| log.moments[moment].statement).collect();
    inquiry.walk_clues(Finding::SuspectIdiom, message!("clue-hands-swapped"), statements)
}

/// A hand that only goes back by returning has refused a square that it had stood on.
fn refusals_to_return(inquiry: Inquiry, followed: &FollowedWalk) -> Vec<Clue> {
    let (log, chart) = (inquiry.log(), inquiry.chart());
    let span = &log.spans[followed.span];
    let statements = || log.moments[span.moments.clone()].iter().map(|it| it.statement);
    let marks: Vec<_> =
        statements().filter(|&it| inquiry.statement(it).has_run(&["]", "="])).collect();
    let tests_a_mark = |&it: &usize| {
        let mut marked = marks.iter().flat_map(|&mark| &chart.statements[mark].writes);
        inquiry.statement(it).kind == StatementKind::Branch
            && marked.any(|name| inquiry.statement(it).has(name))
    };
    let found = statements().filter(tests_a_mark).take(1).chain(marks.first().copied()).collect();
    inquiry.walk_clues(Finding::SuspectIdiom, message!("clue-refuses-to-return"), found)
}

/// Returns the tests of bounds at `times` that kept the walker from looking at a square. Every
/// neighbour of an inner square is in the grid, so there such a test is wrong.
fn refusals_to_look(inquiry: Inquiry, times: Range<usize>) -> Vec<usize> {
    let log = inquiry.log();
    let is_refusal = |&time: &usize| {
        let statement = inquiry.statement(log.moments[time].statement);
        let comparisons = statement
            .tokens
            .iter()
            .filter(|it| matches!(it.as_str(), "<" | "<=" | ">" | ">="))
            .count();
        let next_look = log.looks.get(log.looks.partition_point(|look| look.time <= time));
        let is_followed_by_look = next_look.is_some_and(|look| look.time <= time + 2);
        statement.kind != StatementKind::Loop && comparisons > 1 && !is_followed_by_look
    };
    times.filter(is_refusal).map(|time| log.moments[time].statement).collect()
}

/// A look outside counts only where it did harm, since a border of walls is there to be looked at.
fn strays(inquiry: Inquiry, followed: &FollowedWalk) -> Vec<Clue> {
    let (log, walk) = (inquiry.log(), &followed.walk);
    let is_from_earlier_maze = inquiry.report.flaw != Some(Flaw::NotReset);
    for (stray, &look) in walk.strays.iter().zip(&followed.stray_looks) {
        let is_fatal = walk.ends == WalkEnd::Crash && look + 1 == log.looks.len();
        let is_entered = walk.steps.iter().any(|step| step.spot == stray.spot);
        let (finding, message) = if stray.is_stale && is_from_earlier_maze {
            (Finding::StaleLook, message!("clue-stale-look"))
        } else if is_fatal || is_entered {
            (Finding::Overrun, message!("clue-looks-outside"))
        } else {
            continue;
        };
        let moment = log.looks[look].moment;
        let asking = log.own_statement(moment, &log.spans[followed.span], inquiry.chart());
        // A test of the bounds that let it through is as likely to be at fault.
        let earlier = log.moments[..moment].iter().rev().take(2).map(|it| it.statement);
        let guards = earlier.filter(|&it| {
            let statement = inquiry.statement(it);
            statement.kind == StatementKind::Branch && statement.has_any(&["<", "<=", ">", ">="])
        });
        let statements = [log.moments[moment].statement].into_iter().chain(guards).chain([asking]);
        return inquiry.walk_clues(finding, message, statements.collect());
    }
    Vec::new()
}

fn parted(inquiry: Inquiry, followed: &FollowedWalk, parting: usize) -> Vec<Clue> {
    let (log, walk) = (inquiry.log(), &followed.walk);
    let span = &log.spans[followed.span];
    let Some(next) = walk.steps.get(parting) else {
        return match walk.ends {
            WalkEnd::Loop | WalkEnd::Crash => stuck(inquiry, followed),
            _ => stopped(inquiry, span, parting == 1),
        };
    };
    let (maze, goal) =
        (&inquiry.followed.maze, if walk.is_reversed { Square::Start } else { Square::Exit });
    if walk.steps[parting - 1].spot.inside(maze).is_some_and(|pos| maze.get(pos) == goal) {
        let first = log.moments[span.moments.clone()].iter().map(|it| it.statement);
        let test = first.filter(|&it| {
            matches!(inquiry.statement(it).kind, StatementKind::Loop | StatementKind::Branch)
        });
        return inquiry.walk_clues(
            Finding::StopsEarly,
            message!("clue-passes-goal"),
            test.take(1).collect(),
        );
    }
    let Some(choice) = followed.choices[parting].map(|look| log.looks[look]) else {
        return Vec::new();
    };
    let choosing = log.own_statement(choice.moment, span, inquiry.chart());
    if parting == 1 {
        return first_step(inquiry, span, choosing, choice.time);
    }
    let message = message!("clue-wrong-step", step = parting + 1);
    let two_back = parting.checked_sub(2).and_then(|step| followed.choices[step]);
    let earliest = two_back.map_or(span.moments.start, |look| log.looks[look].time);
    let mut statements = alternatives(inquiry, span, choosing);
    if !next.spot.is_open_in(maze) {
        statements.insert(0, log.moments[choice.moment].statement);
    }
    if statements.len() < 2 {
        statements.extend(turns(inquiry, choosing, earliest, choice.time));
    }
    // The right square may have been passed over by a test that follows the look.
    let since = followed.choices[parting - 1].map_or(earliest, |look| log.looks[look].time);
    let passed_over = log.moments[since.min(choice.time)..choice.time]
        .windows(2)
        .filter(|pair| inquiry.statement(pair[1].statement).has("continue"));
    statements.extend(passed_over.map(|pair| pair[0].statement).chain([choosing]));
    let is_inner =
        walk.steps[parting - 1].spot.inside(maze).is_some_and(|pos| !maze.is_border(pos));
    let refusals =
        if is_inner { refusals_to_look(inquiry, since..choice.time) } else { Vec::new() };
    let mut clues = inquiry.walk_clues(Finding::WrongTurn, message, statements);
    clues.extend(inquiry.walk_clues(
        Finding::SuspectIdiom,
        message!("clue-bounds-too-tight"),
        refusals,
    ));
    clues
}

/// Returns the branches of the `if` and `else if` that `choosing` is one of, if several look at the grid.
fn alternatives(inquiry: Inquiry, span: &Span, choosing: usize) -> Vec<usize> {
    let (log, chart) = (inquiry.log(), inquiry.chart());
    let is_branch = |&it: &usize| {
        inquiry.statement(it).kind == StatementKind::Branch && !inquiry.statement(it).has("switch")
    };
    let top = |statement| chart.ancestry(statement).take_while(is_branch).last();
    let Some(own_top) = top(choosing) else { return Vec::new() };
    let looking = |statement: usize| {
        let looks = &log.looks[span.looks.clone()];
        looks.iter().take(200).any(|look| log.own_statement(look.moment, span, chart) == statement)
    };
    // A branch that did not run looks at the grid if it calls or reads what the others do.
    let head =
        inquiry.statement(choosing).tokens.iter().skip(1).find(|it| is_name(it) && *it != "not");
    let is_alike =
        |&it: &usize| looking(it) || head.is_some_and(|head| inquiry.statement(it).has(head));
    let mut branches: Vec<_> = (0..chart.statements.len())
        .filter(|&it| top(it) == Some(own_top))
        .filter(is_alike)
        .collect();
    branches.sort_by_key(|&it| it.abs_diff(choosing));
    if branches.len() < 2 { Vec::new() } else { branches }
}

/// Returns whether the statement only takes a step in a direction that was chosen elsewhere.
fn only_moves(statement: &ChartedStatement) -> bool {
    let adds_an_offset = |run: &[String]| {
        matches!(&*run[0], "+" | "+=")
            && is_name(&run[1])
            && matches!(&*run[2], "[" | ";" | "," | ".")
    };
    statement.tokens.windows(3).any(adds_an_offset) && !statement.has_any(&["%", "&"])
}

/// Returns the statements that worked out the direction which `looking` looked in.
fn turns(inquiry: Inquiry, looking: usize, earliest: usize, time: usize) -> Vec<usize> {
    let mut origins =
        inquiry.origins(&inquiry.statement(looking).tokens, earliest, time, Tracing::AllNames);
    origins.retain(|&it| !inquiry.statement(it).has("return") || inquiry.chart().is_recursive(it));
    origins.sort_by_key(|&it| {
        let statement = inquiry.statement(it);
        (only_moves(statement), !statement.has_any(&["%", "&", "-", "*", "for"]))
    });
    origins
}

/// There is only one way in from a door, so a wrong first step comes from the first heading.
fn first_step(inquiry: Inquiry, span: &Span, looking: usize, time: usize) -> Vec<Clue> {
    let mut origins = turns(inquiry, looking, 0, time);
    let before: Vec<_> =
        inquiry.log().moments[..span.moments.start].iter().map(|it| it.statement).collect();
    let chooses = |statement: &ChartedStatement| {
        let is_choice = statement.has_any(&["?", "if"])
            || statement
                .parent
                .is_some_and(|it| inquiry.statement(it).kind == StatementKind::Branch);
        let finds_marker = |it: &ChartedStatement| it.has_any(&["'S'", "\"S\"", "'E'", "\"E\""]);
        is_choice
            && !finds_marker(statement)
            && !statement.parent.is_some_and(|it| finds_marker(inquiry.statement(it)))
    };
    origins.retain(|it| before.contains(it) && chooses(inquiry.statement(*it)));
    let finding = if origins.is_empty() { Finding::WrongTurn } else { Finding::FirstStep };
    let mut clues = inquiry.walk_clues(finding, message!("clue-first-step"), origins);
    clues.extend(inquiry.walk_clues(
        Finding::LastSeen,
        message!("clue-wrong-step", step = 2_usize),
        vec![looking],
    ));
    clues
}

/// The walk crashed or began to spin where it was still right.
fn stuck(inquiry: Inquiry, followed: &FollowedWalk) -> Vec<Clue> {
    let (log, walk) = (inquiry.log(), &followed.walk);
    let span = &log.spans[followed.span];
    let look = log.looks[span.looks.end - 1];
    let looking = log.own_statement(look.moment, span, inquiry.chart());
    if walk.ends == WalkEnd::Crash {
        let is_first = walk.steps.len() == 1;
        return if is_first {
            first_step(inquiry, span, looking, look.time)
        } else {
            last_seen(inquiry)
        };
    }
    let mut statements = turns(inquiry, looking, look.time.saturating_sub(40), look.time);
    statements.truncate(2);
    statements.push(log.moments[look.moment].statement);
    inquiry.walk_clues(Finding::WrongTurn, message!("clue-spins"), statements)
}

fn stopped(inquiry: Inquiry, span: &Span, is_at_once: bool) -> Vec<Clue> {
    let moments = &inquiry.log().moments[span.moments.clone()];
    // The last test is the one that let it stop.
    let is_test = |it: &usize| {
        matches!(inquiry.statement(*it).kind, StatementKind::Loop | StatementKind::Branch)
    };
    let deepest = moments
        .iter()
        .filter(|it| inquiry.chart().is_recursive(it.statement))
        .map(|it| it.depth)
        .max();
    let own = moments.iter().filter(|it| it.depth == deepest.unwrap_or(span.depth));
    let Some(test) = own.map(|it| it.statement).rfind(is_test) else { return Vec::new() };
    let mut statements = vec![test];
    if is_at_once {
        let tokens = &inquiry.statement(test).tokens;
        let origins = inquiry.origins(
            tokens,
            span.moments.start.saturating_sub(6),
            span.moments.start,
            Tracing::AllNames,
        );
        statements.extend(origins);
        statements.extend(
            moments.first().and_then(|it| it.caller).map(|it| inquiry.log().moments[it].statement),
        );
    }
    inquiry.walk_clues(Finding::StopsEarly, message!("clue-stops"), statements)
}

/// A program that keeps S as column and row, and uses it as row and column, never starts on S.
fn exchanged_start(inquiry: Inquiry) -> Vec<Clue> {
    if !inquiry.recorder.starts_transposed() {
        return Vec::new();
    }
    let finds = |marker: &str| {
        let quoted = [format!("'{marker}'"), format!("\"{marker}\"")];
        let asks = move |it: &ChartedStatement| it.has_any(&[&quoted[0], &quoted[1]]);
        let mut statements = inquiry.chart().statements.iter();
        statements.position(|it| {
            let is_asked = asks(it)
                || it.parent.is_some_and(|parent| {
                    inquiry.statement(parent).kind == StatementKind::Branch
                        && asks(inquiry.statement(parent))
                });
            is_asked && it.has("=") && it.kind != StatementKind::Loop
        })
    };
    inquiry.walk_clues(
        Finding::FirstStep,
        message!("clue-exchanged-start"),
        ["S", "E"].into_iter().filter_map(finds).collect(),
    )
}

/// Without sanitizers, and in any loop, the log still shows where the program was.
fn last_seen(inquiry: Inquiry) -> Vec<Clue> {
    let (log, verdict) = (inquiry.log(), inquiry.report.verdict);
    let Some(last) = log.moments.len().checked_sub(1) else { return Vec::new() };
    if log.has_crashed && verdict == Verdict::RuntimeError {
        let statements = log.stack(last).take(1).map(|it| it.statement).collect();
        return inquiry.walk_clues(Finding::LastSeen, message!("clue-crashes"), statements);
    }
    let is_long = |span: &&Span| !span.has_ended && span.moments.len() > log.moments.len() / 3;
    if let Some(span) = log
        .spans
        .iter()
        .rfind(is_long)
        .filter(|_| log.ends_in_a_loop() && verdict != Verdict::WrongAnswer)
    {
        // What should have ended the loop is its test, or what changes the values in that.
        let test = log.moments[span.moments.start].statement;
        let changes = inquiry.origins(
            &inquiry.statement(test).tokens,
            last.saturating_sub(40),
            last,
            Tracing::AllNames,
        );
        let statements = [test].into_iter().chain(changes).collect();
        return inquiry.walk_clues(Finding::LastSeen, message!("clue-loops"), statements);
    }
    Vec::new()
}

//! Lines that are plainly at fault once a run has shown how the program fails.

use std::collections::BTreeSet;

use super::inquiry::{Inquiry, arguments_of, split};
use crate::debugging::ranking::{Clue, Finding};
use crate::debugging::walks::{Chart, ChartedStatement, Log};
use crate::language::{Message, message};
use crate::syntax::StatementKind;
use crate::testing::{EvidenceKind, Flaw, Suspect};

const GROWING: [&str; 10] =
    ["++", "+=", "push", "push_back", "emplace", "add", "append", "insert", "offer", "put"];
const CLEARING: [&str; 4] = ["memset", "clear", "fill", "assign"];

pub fn clues(inquiry: Inquiry) -> Vec<Clue> {
    let reads = || {
        inquiry.statements_run().into_iter().filter(move |&it| inquiry.statement(it).reads_input())
    };
    let one = |finding, message: Message, statement: Option<usize>| {
        inquiry.clues(finding, EvidenceKind::Warning, message, statement)
    };
    let mut clues = match inquiry.report.flaw {
        Some(Flaw::CountLineUnread) => {
            one(Finding::MisreadInput, message!("clue-count-line"), reads().next())
        }
        Some(Flaw::WidthHeightSwapped) => {
            one(Finding::MisreadInput, message!("clue-width-first"), reads().nth(1))
        }
        Some(Flaw::OneMazeOnly) => {
            one(Finding::SuspectIdiom, message!("clue-one-maze"), reads().next())
        }
        Some(Flaw::WaitsForKey) => {
            one(Finding::SuspectIdiom, message!("clue-waits"), reads().next_back())
        }
        _ => Vec::new(),
    };
    if inquiry.report.failure.as_ref().is_some_and(|failure| failure.mazes.len() > 1) {
        clues.extend(never_reset(inquiry));
    }
    if inquiry.report.mazes_passed == 0
        && inquiry.followed.walks.iter().all(|it| it.walk.is_at_fault)
    {
        clues.extend(one(
            Finding::SuspectIdiom,
            message!("clue-line-end"),
            reads_a_line_end(inquiry, reads().collect()),
        ));
    }
    let shares_rows = |&it: &usize| {
        let statement = inquiry.statement(it);
        statement.has_run(&["[", "["])
            && statement.tokens.windows(2).filter(|run| *run == ["]", "*"]).count() > 1
            && !statement.has("for")
    };
    clues.extend(one(
        Finding::SuspectIdiom,
        message!("clue-shared-rows"),
        inquiry.statements_run().into_iter().find(shares_rows),
    ));
    clues
}

/// Returns how many numbers a statement of C or C++ reads, if it reads nothing else.
fn numbers_read(statement: &ChartedStatement) -> Option<usize> {
    let format = arguments_of("scanf", &statement.tokens).first().and_then(|it| it.first());
    match format {
        Some(format) => {
            Some(format.matches("%d").count()).filter(|&it| it == format.matches('%').count())
        }
        None => statement.has("cin").then(|| split(&statement.tokens, &[">>"]).len() - 1),
    }
}

/// The input starts with one number, and then two. A program that starts by reading two takes the
/// number of mazes for a width.
pub fn starts_with_two_numbers(log: &Log, chart: &Chart) -> bool {
    let mut statements = log.moments.iter().map(|moment| &chart.statements[moment.statement]);
    statements.find(|it| it.reads_input()).is_some_and(|first| numbers_read(first) == Some(2))
}

/// Finds a read of characters or of a whole line that comes right after a read of numbers, and so
/// gets the end of their line.
fn reads_a_line_end(inquiry: Inquiry, reads: Vec<usize>) -> Option<usize> {
    let takes_numbers = |it: &ChartedStatement| {
        let eats_spaces =
            it.tokens.iter().any(|token| token.ends_with("\\n\"") || token.ends_with(" \""));
        (it.has("nextInt") || numbers_read(it).is_some()) && !eats_spaces && !it.has("nextLine")
    };
    let takes_all = |it: &ChartedStatement| {
        let is_kept = it.has("=") || !it.has_any(&["nextLine", "getchar"]);
        is_kept && it.has_any(&["\"%c\"", "getline", "nextLine", "gets", "fgets", "getchar"])
    };
    let skips = |it: &usize| inquiry.statement(*it).has_any(&["ignore", "ws", "'\\n'"]);
    let pair = reads.windows(2).rfind(|pair| takes_numbers(inquiry.statement(pair[0])))?;
    let is_slip = takes_all(inquiry.statement(pair[1])) && pair[1] == *reads.last()?;
    (is_slip && !inquiry.statements_run().iter().any(skips)).then_some(pair[1])
}

/// Finds a variable that grows or is marked for every maze, and is set afresh for none.
fn never_reset(inquiry: Inquiry) -> Vec<Clue> {
    let (log, chart) = (inquiry.log(), inquiry.chart());
    let mut runs = vec![0; chart.statements.len()];
    log.moments.iter().for_each(|moment| runs[moment.statement] += 1);
    let repeated: Vec<_> =
        inquiry.statements_run().into_iter().filter(|&it| runs[it] > 1).collect();
    let condition = |statement: &ChartedStatement| {
        statement
            .parent
            .map(|it| inquiry.statement(it))
            .filter(|it| it.kind == StatementKind::Branch)
    };
    let keeps_a_record = |statement: &ChartedStatement| {
        condition(statement).is_some_and(|it| {
            it.has_any(&["<", ">"]) && statement.writes.iter().any(|name| it.has(name))
        })
    };
    let piles_up = |statement: &ChartedStatement| {
        let marks = statement.has_run(&["]", "="])
            && !statement.reads_input()
            && (condition(statement).is_some() || statement.has_any(&["1", "true", "True"]));
        let grows = statement.has_any(&GROWING) || statement.has("min");
        statement.kind != StatementKind::Loop && (grows || keeps_a_record(statement) || marks)
    };
    let resets = |statement: &ChartedStatement, name: &str| {
        // One statement may set one variable and step another, as `at = queue[head++]` does.
        let is_assigned = statement.has_run(&[name, "="])
            && !statement.has("static")
            && statement.tokens.iter().filter(|it| *it == name).count() == 1
            && !keeps_a_record(statement);
        let is_changed =
            statement.writes.contains(name) && !statement.has_any(&["pop", "poll", "popleft"]);
        let is_set = is_assigned || (is_changed && !piles_up(statement));
        is_set || (statement.has(name) && (statement.has_any(&CLEARING) || statement.reads_input()))
    };
    let is_parameter = |statement: &ChartedStatement, name: &String| {
        let parameters = statement.function.map_or(&[][..], |it| &chart.functions[it].parameters);
        let is_default = parameters.windows(2).any(|run| run[0] == *name && run[1] == "=");
        parameters.contains(name) && !is_default
    };
    let (mut suspects, mut names) = (Vec::new(), BTreeSet::new());
    for &number in repeated.iter().filter(|&&it| piles_up(inquiry.statement(it))) {
        let statement = inquiry.statement(number);
        let is_stale = |name: &&String| {
            !is_parameter(statement, name)
                && !chart.functions.iter().any(|it| it.name == **name)
                && !repeated.iter().any(|&other| resets(inquiry.statement(other), name))
        };
        if let Some(name) =
            statement.writes.iter().find(is_stale).filter(|&name| names.insert(name))
        {
            let suspect = |quote| {
                Suspect::new(quote, EvidenceKind::Warning, message!("clue-never-reset", name))
            };
            suspects.push(suspect(inquiry.quote(number)));
            suspects.extend(inquiry.first_mention(name, statement.file).map(suspect));
        }
    }
    Clue::all(Finding::NeverReset, suspects.into_iter().take(4))
}

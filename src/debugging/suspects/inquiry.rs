//! A failing run's log, and the questions that all evidence from it asks.

use std::collections::BTreeSet;

use crate::debugging::ranking::{Clue, Finding};
use crate::debugging::walks::{Chart, ChartedStatement, Followed, Log, Recorder};
use crate::language::Message;
use crate::syntax::{Code, SourceFile, SourceLanguage, StatementKind};
use crate::testing::{EvidenceKind, Quote, Suspect, TestReport};

/// A value is traced back through this many moments at most.
const FURTHEST_BACK: usize = 20_000;

#[derive(Clone, Copy)]
pub struct Inquiry<'a> {
    pub report: &'a TestReport,
    pub sources: &'a [SourceFile],
    pub language: SourceLanguage,
    pub recorder: &'a Recorder,
    pub followed: &'a Followed,
}

/// This says which names of a statement are traced further back.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tracing {
    AllNames,
    /// These are the names outside subscripts and outside calls of the program's own functions.
    Values,
}

impl<'a> Inquiry<'a> {
    pub fn chart(self) -> &'a Chart {
        &self.recorder.chart
    }

    pub fn log(self) -> &'a Log {
        &self.followed.log
    }

    pub fn statement(self, number: usize) -> &'a ChartedStatement {
        &self.chart().statements[number]
    }

    /// Returns the statements that ran, each once, in the order in which they first did.
    pub fn statements_run(self) -> Vec<usize> {
        let mut seen = BTreeSet::new();
        self.log().moments.iter().map(|it| it.statement).filter(|&it| seen.insert(it)).collect()
    }

    /// Returns a clue for each of the first few `statements`, which are in order of likelihood.
    pub fn clues(
        self,
        finding: Finding,
        evidence: EvidenceKind,
        message: Message,
        statements: impl IntoIterator<Item = usize>,
    ) -> Vec<Clue> {
        let suspect = |number| Suspect::new(self.quote(number), evidence, message.clone());
        let mut clues = Clue::all(finding, statements.into_iter().map(suspect));
        clues.truncate(3);
        clues
    }

    pub fn walk_clues(
        self,
        finding: Finding,
        message: Message,
        statements: Vec<usize>,
    ) -> Vec<Clue> {
        self.clues(finding, EvidenceKind::Walk, message, statements)
    }

    pub fn quote(self, statement: usize) -> Quote {
        let ChartedStatement { file, offset, .. } = *self.statement(statement);
        Quote::at(&self.sources[file], offset)
    }

    /// Returns the first line of a file that has `name`, which is where a variable is made.
    pub fn first_mention(self, name: &str, file: usize) -> Option<Quote> {
        let code = Code::new(&self.sources[file].text, self.language);
        let token = code.tokens.iter().find(|token| token.text == name)?;
        Some(Quote::at(&self.sources[file], token.bytes.start))
    }

    /// Returns the statements that gave the names in `tokens` the values which they had at `time`,
    /// the latest first. It looks back no further than `earliest`.
    pub fn origins(
        self,
        tokens: &'a [String],
        earliest: usize,
        time: usize,
        tracing: Tracing,
    ) -> Vec<usize> {
        let (log, mut found) = (self.log(), Vec::new());
        let mut wanted = BTreeSet::from_iter(self.names(tokens, tracing));
        for moment in log.moments[earliest.min(time)..time].iter().rev().take(FURTHEST_BACK) {
            let statement = self.statement(moment.statement);
            let mut sources = Vec::new();
            if statement.writes.iter().any(|name| wanted.contains(name.as_str())) {
                if let Some(name) = overwritten_by(statement) {
                    wanted.remove(name);
                }
                let value = statement
                    .tokens
                    .iter()
                    .position(|it| it == "=")
                    .filter(|_| overwritten_by(statement).is_some());
                wanted.extend(self.names(&statement.tokens[value.unwrap_or(0)..], tracing));
                sources.push(moment.statement);
            }
            if let Some((function, caller)) =
                statement.function.zip(moment.caller).filter(|_| moment.is_entry)
            {
                let function = &self.chart().functions[function];
                let call = log.moments[caller].statement;
                let arguments = arguments_of(&function.name, &self.statement(call).tokens);
                let mut parameters = split(&function.parameters, &[","]);
                parameters.retain(|parameter| parameter != &["self"]);
                for (parameter, argument) in parameters.into_iter().zip(arguments) {
                    if parameter.iter().any(|name| wanted.contains(name.as_str())) {
                        wanted.extend(self.names(argument, tracing));
                        sources.push(call);
                    }
                }
            }
            for source in sources {
                if !found.contains(&source) {
                    found.push(source);
                }
            }
        }
        found
    }

    fn names(self, tokens: &'a [String], tracing: Tracing) -> Vec<&'a str> {
        let is_own_function = |name: &str| self.chart().functions.iter().any(|it| it.name == name);
        let (mut names, mut at) = (Vec::new(), 0);
        while let Some(token) = tokens.get(at) {
            let follows_name = at > 0 && (is_name(&tokens[at - 1]) || tokens[at - 1] == "]");
            let is_skipped = (token == "[" && follows_name)
                || (token == "(" && follows_name && is_own_function(&tokens[at - 1]));
            if tracing == Tracing::Values && is_skipped {
                at = closing(tokens, at);
            } else if is_name(token) && !TYPES.contains(&token.as_str()) {
                names.push(token.as_str());
            }
            at += 1;
        }
        names
    }
}

const TYPES: [&str; 8] = ["int", "char", "bool", "boolean", "long", "const", "str", "self"];

pub fn is_name(token: &str) -> bool {
    token.starts_with(|c: char| c.is_alphabetic() || c == '_') && !token.ends_with(['"', '\''])
}

/// Returns the variable whose old value the statement throws away, if it sets only one.
fn overwritten_by(statement: &ChartedStatement) -> Option<&str> {
    let sign = statement.tokens.iter().position(|it| it == "=")?;
    let is_simple = matches!(statement.kind, StatementKind::Plain | StatementKind::Declaration);
    let name = statement.tokens[..sign].last().filter(|it| is_name(it))?;
    (is_simple && statement.writes.len() == 1).then_some(name)
}

/// Returns where the bracket that opens at `opening` is closed.
fn closing(tokens: &[String], opening: usize) -> usize {
    let mut depth = 0;
    let closes = |token: &String| {
        depth += i32::from(matches!(&**token, "(" | "[" | "{"))
            - i32::from(matches!(&**token, ")" | "]" | "}"));
        depth == 0
    };
    tokens[opening..].iter().position(closes).map_or(tokens.len(), |length| opening + length)
}

/// Returns the pieces of `tokens` between those `separators` that are in no bracket.
pub fn split<'a>(tokens: &'a [String], separators: &[&str]) -> Vec<&'a [String]> {
    let (mut pieces, mut start, mut at) = (Vec::new(), 0, 0);
    while at < tokens.len() {
        if separators.contains(&tokens[at].as_str()) {
            pieces.push(&tokens[start..at]);
            start = at + 1;
        }
        at = closing(tokens, at) + 1;
    }
    pieces.push(&tokens[start..]);
    pieces
}

/// Returns the arguments of the first call of `function` in `tokens`.
pub fn arguments_of<'a>(function: &str, tokens: &'a [String]) -> Vec<&'a [String]> {
    let Some(name) = tokens.windows(2).position(|pair| pair == [function, "("]) else {
        return Vec::new();
    };
    split(&tokens[name + 2..closing(tokens, name + 1).max(name + 2)], &[","])
}

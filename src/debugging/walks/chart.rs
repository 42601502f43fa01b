//! What the numbers in a log stand for: a program's statements, functions and looks at the grid.

use std::collections::BTreeSet;
use std::ops::Range;

use super::lookups::Lookup;
use crate::syntax::{Code, Outline, SourceLanguage, Statement, StatementKind, TokenKind};

const ASSIGNING: [&str; 11] = ["=", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "++", "--"];
const READING: [&str; 15] = [
    "scanf",
    "scanf_s",
    "getchar",
    "gets",
    "gets_s",
    "fgets",
    "getline",
    "input",
    "readline",
    "readlines",
    "read",
    "readLine",
    "nextInt",
    "nextLine",
    "nextToken",
];

/// A statement that the log can name. All that is said of it is about its head alone.
pub struct ChartedStatement {
    pub file: usize,
    pub line: usize,
    pub offset: usize,
    pub kind: StatementKind,
    /// This is the branch or the loop that it is in.
    pub parent: Option<usize>,
    pub function: Option<usize>,
    pub tokens: Vec<String>,
    /// It changes the variables of these names. A `return` counts as changing its function.
    pub writes: BTreeSet<String>,
}

impl ChartedStatement {
    pub fn has(&self, token: &str) -> bool {
        self.tokens.iter().any(|own| own == token)
    }

    pub fn has_any(&self, tokens: &[&str]) -> bool {
        tokens.iter().any(|token| self.has(token))
    }

    /// Returns whether the tokens of `run` stand in a row.
    pub fn has_run(&self, run: &[&str]) -> bool {
        self.tokens.windows(run.len()).any(|own| own == run)
    }

    pub fn reads_input(&self) -> bool {
        READING.iter().any(|call| self.has_run(&[call, "("]))
            || self.has_run(&["cin", ">>"])
            || self.has_run(&[".", "next", "("])
    }
}

pub struct ChartedFunction {
    pub file: usize,
    pub line: usize,
    pub name: String,
    pub parameters: Vec<String>,
    /// Functions that call each other in a ring share the number of the first of them.
    pub ring: Option<usize>,
}

/// A place that may look at the grid.
pub struct Site {
    /// The name has brackets for each key, since a row of the grid is not the grid.
    pub array: String,
    pub keys: usize,
    pub asks_for_marker: bool,
}

#[derive(Default)]
pub struct Chart {
    pub statements: Vec<ChartedStatement>,
    pub functions: Vec<ChartedFunction>,
    pub sites: Vec<Site>,
}

impl Chart {
    /// The file's statements, functions and lookups are numbered on from those of the files before.
    pub fn add_file(&mut self, file: usize, outline: &Outline, lookups: &[Lookup]) {
        let code = &outline.code;
        let (first_statement, first_function) = (self.statements.len(), self.functions.len());
        let texts = |range: Range<usize>| range.map(|at| code.text(at).to_owned()).collect();
        for statement in &outline.statements {
            let first = &code.tokens[statement.head.start];
            self.statements.push(ChartedStatement {
                file,
                line: first.line,
                offset: first.bytes.start,
                kind: statement.kind,
                parent: statement.parent.map(|parent| first_statement + parent),
                function: statement.function.map(|function| first_function + function),
                tokens: texts(statement.head.clone()),
                writes: written_by(statement, outline).map(|at| code.text(at).into()).collect(),
            });
        }
        self.functions.extend(outline.functions.iter().map(|function| ChartedFunction {
            file,
            line: code.tokens.get(function.name).map_or(0, |name| name.line),
            name: code.text(function.name).into(),
            parameters: texts(function.parameters.clone()),
            ring: None,
        }));
        self.sites.extend(lookups.iter().map(|lookup| Site {
            array: code.text(lookup.name).to_owned() + &"[]".repeat(lookup.keys.len()),
            keys: lookup.keys.len(),
            asks_for_marker: lookup.asks_for_marker,
        }));
    }

    /// Finds the functions that are recursive, once every file has been added.
    pub fn find_rings(&mut self) {
        let count = self.functions.len();
        let mut calls = vec![BTreeSet::new(); count];
        for statement in &self.statements {
            let is_called =
                |&callee: &usize| statement.has_run(&[&self.functions[callee].name, "("]);
            if let Some(caller) = statement.function {
                calls[caller].extend((0..count).filter(is_called));
            }
        }
        for between in 0..count {
            let onward = calls[between].clone();
            calls.iter_mut().filter(|it| it.contains(&between)).for_each(|it| it.extend(&onward));
        }
        for (own, function) in self.functions.iter_mut().enumerate() {
            function.ring = calls[own].iter().copied().find(|&other| calls[other].contains(&own));
        }
    }

    /// Returns whether a function marks a square, calls itself, and takes the mark away again.
    pub fn backtracks(&self) -> bool {
        let marks = |it: &&ChartedStatement| {
            it.has_run(&["]", "="]) || it.has_any(&["add", "remove", "discard"])
        };
        (0..self.statements.len()).filter(|&it| self.is_recursive(it)).any(|call| {
            let function = self.statements[call].function;
            let is_own = |it: &&ChartedStatement| it.function == function;
            let (before, after) = self.statements.split_at(call);
            let is_call =
                function.is_some_and(|it| after[0].has_run(&[&self.functions[it].name, "("]));
            let mut unmarks = after[1..].iter().filter(is_own).filter(marks);
            is_call
                && unmarks.any(|it| {
                    before.iter().filter(is_own).filter(marks).any(|mark| mark.writes == it.writes)
                })
        })
    }

    pub fn is_recursive(&self, statement: usize) -> bool {
        self.statements[statement].function.is_some_and(|it| self.functions[it].ring.is_some())
    }

    /// Returns the statement, and then the branches and loops around it.
    pub fn ancestry(&self, statement: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(statement), |&inner| self.statements[inner].parent)
    }
}

/// Returns the tokens that name what a statement changes.
fn written_by(statement: &Statement, outline: &Outline) -> impl Iterator<Item = usize> {
    let (code, head) = (&outline.code, statement.head.clone());
    let mut names = Vec::new();
    for at in head.clone() {
        match code.text(at) {
            "++" | "--"
                if !code.is(at.wrapping_sub(1), TokenKind::Word) && code.text_before(at) != "]" =>
            {
                names.push(at + 1 + usize::from(code.text(at + 1) == "*"));
            }
            sign if ASSIGNING.contains(&sign) => names.extend(targets_before(code, at)),
            ">>" if code.text(head.start) == "cin" => names.push(at + 1),
            "&" if matches!(code.text_before(at), "," | "(") => names.push(at + 1),
            _ => {}
        }
    }
    let is_method_call =
        matches!(code.text(head.start + 1), "." | "->") && code.text(head.start + 3) == "(";
    if is_method_call {
        names.push(head.start);
    } else if code.text(head.start) == "return" {
        names.extend(statement.function.map(|function| outline.functions[function].name));
    } else if let Some(sign) = code.find(head.clone(), &["=", "in"])
        && code.language == SourceLanguage::Python
        && (code.text(sign) == "=" || code.text(head.start) == "for")
    {
        // Python assigns to several names at once.
        names.extend(code.level(head.start..sign));
    }
    names.extend(outline.declared.iter().map(|it| it.name).filter(|name| head.contains(name)));
    names.into_iter().filter(|&at| code.is(at, TokenKind::Word))
}

/// Returns `a` and `b` for `a[i].b`, if that ends before `end`.
fn targets_before(code: &Code, mut end: usize) -> Vec<usize> {
    let mut names = Vec::new();
    while let Some(name) = end.checked_sub(1).and_then(|last| code.head(last)) {
        names.push(name);
        if !code.is_member(name) {
            break;
        }
        end = name - 1;
    }
    names.retain(|&name| !matches!(code.text(name), "self" | "this"));
    names
}

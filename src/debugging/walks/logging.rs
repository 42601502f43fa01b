//! Writing the copy of a program that logs its statements and its looks at the grid. The functions
//! that it calls are in `assets/logging`.

use std::cmp::Reverse;
use std::ops::Range;

use super::chart::Chart;
use super::lookups::{Key, KeyKind, Lookup, lookups, table_subscripts};
use crate::syntax::{
    Change, Code, Outline, Seat, SourceFile, SourceLanguage, Statement, StatementKind, TokenKind,
    changed,
};

const PRELUDE: &str = include_str!("../../../assets/logging/log.h");
const PRINTING: [&str; 9] =
    ["printf", "puts", "putchar", "fprintf", "fputs", "fputc", "putc", "fwrite", "cout"];

/// Returns the text of each file of the copy, and what the numbers in its log stand for.
pub fn logging_copy(sources: &[SourceFile], language: SourceLanguage) -> (Vec<String>, Chart) {
    let (mut texts, mut chart) = (Vec::new(), Chart::default());
    for (file, source) in sources.iter().enumerate() {
        let outline = Outline::new(&source.text, language);
        let lookups = lookups(&outline);
        let mut copy = Copy { outline: &outline, wrappings: Vec::new() };
        // Python's own tracing tells of its functions and statements.
        if language != SourceLanguage::Python {
            copy.log_functions(chart.functions.len());
            copy.log_statements(chart.statements.len());
        }
        copy.log_lookups(&lookups, chart.sites.len());
        for subscript in table_subscripts(&outline).into_iter().filter(|_| language.is_native()) {
            copy.wrap(subscript, "cornmaze_entry((".into(), "))");
        }
        texts.push(copy.text());
        chart.add_file(file, &outline, &lookups);
    }
    chart.find_rings();
    (texts, chart)
}

/// Text that goes before and after some bytes.
struct Wrapping {
    bytes: Range<usize>,
    before: String,
    after: String,
}

struct Copy<'a> {
    outline: &'a Outline<'a>,
    /// Of two around the same bytes, the first goes outside.
    wrappings: Vec<Wrapping>,
}

impl Copy<'_> {
    fn code(&self) -> &Code<'_> {
        &self.outline.code
    }

    fn wrap(&mut self, tokens: Range<usize>, before: String, after: impl Into<String>) {
        if !tokens.is_empty() {
            let bytes = self.code().bytes(tokens);
            self.wrappings.push(Wrapping { bytes, before, after: after.into() });
        }
    }

    fn event(&self, kind: char, number: usize) -> String {
        let is_java = self.code().language == SourceLanguage::Java;
        let function = if is_java { "cornmazelog.Log.event" } else { "cornmaze_event" };
        format!("{function}('{kind}', {number})")
    }

    fn log_functions(&mut self, first: usize) {
        for (number, function) in (first..).zip(&self.outline.functions) {
            let (enter, leave) = (self.event('e', number), self.event('l', 0));
            let (before, after) = if self.code().language == SourceLanguage::Java {
                (format!("{enter}; try {{ "), format!(" }} finally {{ {leave}; }}"))
            } else {
                let guard = "cornmaze_frame cornmaze_here __attribute__((cleanup(cornmaze_leave)))";
                // The body may open with `#ifndef`, which must start its line.
                (format!("{guard} = {enter};\n"), String::new())
            };
            if function.can_be_extended {
                self.wrap(function.body.start + 1..function.body.end - 1, before, after);
            }
        }
    }

    fn log_statements(&mut self, first: usize) {
        let Outline { statements, functions, .. } = self.outline;
        let is_clearing = self.clearing_loops();
        for (index, statement) in statements.iter().enumerate() {
            let is_logged = statement.function.is_some_and(|it| functions[it].can_be_extended)
                && !statement.parent.is_some_and(|parent| is_clearing[parent]);
            if !is_logged {
                continue;
            }
            let (event, printed) = (self.event('s', first + index), self.after_print(statement));
            let range = statement.range.clone();
            match statement.seat {
                Seat::InBlock => self.wrap(range, format!("{event}; "), printed),
                Seat::Alone => self.wrap(range, format!("{{ {event}; "), format!("{printed} }}")),
                Seat::Fixed => {}
            }
            if let Some(test) = statement.test.clone().filter(|_| !is_clearing[index]) {
                self.wrap(test, format!("{} && (", self.event('t', first + index)), ")");
            }
        }
    }

    /// Says of each statement whether it only fills an array, or is a loop of such statements. An
    /// array of a million squares would fill the log.
    fn clearing_loops(&self) -> Vec<bool> {
        let (code, statements) = (self.code(), &self.outline.statements);
        let is_plain =
            |mut range: Range<usize>| !range.any(|at| matches!(code.text(at), "(" | "["));
        let is_clearing = |Statement { kind, head, .. }: &Statement| match kind {
            StatementKind::Loop => {
                code.text(head.start) == "for" && is_plain(head.start + 2..head.end)
            }
            StatementKind::Plain => {
                let sign = head.clone().rfind(|&at| code.text(at) == "=");
                sign.is_some_and(|sign| code.text_before(sign) == "]" && is_plain(sign..head.end))
            }
            _ => false,
        };
        let mut are_clearing: Vec<_> = statements.iter().map(is_clearing).collect();
        for (index, statement) in statements.iter().enumerate().rev() {
            if let Some(parent) = statement.parent {
                are_clearing[parent] &= are_clearing[index];
            }
        }
        are_clearing
    }

    /// Java's and Python's streams log what is written to them, but those of C and C++ must be asked.
    fn after_print(&self, statement: &Statement) -> &'static str {
        let has =
            |words: &[&str]| statement.head.clone().any(|at| words.contains(&self.code().text(at)));
        if !self.code().language.is_native()
            || statement.kind != StatementKind::Plain
            || !has(&PRINTING)
        {
            ""
        } else if has(&["cout"]) {
            " std::cout.flush(); cornmaze_printed();"
        } else {
            " cornmaze_printed();"
        }
    }

    fn log_lookups(&mut self, lookups: &[Lookup], first: usize) {
        for (site, lookup) in (first..).zip(lookups) {
            for (axis, Key { range, kind }) in lookup.keys.iter().enumerate() {
                let number = 2 * site + axis;
                let function = match (self.code().language, kind) {
                    (_, KeyKind::Pointer) => {
                        let pointer = self.code().text(range.start);
                        let place =
                            format!("(long)((cornmaze_address)&*{pointer} / sizeof *{pointer})");
                        self.wrap(
                            range.clone(),
                            format!("(cornmaze_index({number}, {place}), "),
                            ")",
                        );
                        continue;
                    }
                    (SourceLanguage::Java, KeyKind::Subscript) => "cornmazelog.Log.index",
                    (SourceLanguage::Java, KeyKind::Any) => "cornmazelog.Log.key",
                    _ => "cornmaze_key",
                };
                // A keyword may stand right before the key, as in `if(x,y)in walls`.
                let follows_word = self.code().is(range.start.wrapping_sub(1), TokenKind::Word)
                    && self.code().text(range.start) == "("
                    && self.code().tokens[range.start - 1].bytes.end
                        == self.code().tokens[range.start].bytes.start;
                let gap = if follows_word { " " } else { "" };
                self.wrap(range.clone(), format!("{gap}{function}({number}, ("), "))");
            }
        }
    }

    fn text(self) -> String {
        let code = self.code();
        // At one byte, what ends there comes first, the innermost first; then what starts, the outermost first.
        let mut insertions = Vec::new();
        for (order, Wrapping { bytes, before, after }) in (0_isize..).zip(&self.wrappings) {
            insertions.push(((bytes.end, false, Reverse(bytes.start), -order), after.clone()));
            insertions.push(((bytes.start, true, Reverse(bytes.end), order), before.clone()));
        }
        if code.language.is_native() {
            insertions.push(((self.after_headers(), false, Reverse(0), 0), format!("\n{PRELUDE}")));
        }
        insertions.sort();
        let changes: Vec<_> =
            insertions.into_iter().map(|((at, ..), text)| Change { bytes: at..at, text }).collect();
        changed(code.source, 0..code.source.len(), &changes)
    }

    /// Returns the byte after the library headers that the file starts with. They may have been
    /// compiled beforehand, and the macros that follow may give `int` another meaning.
    fn after_headers(&self) -> usize {
        let headers = self.code().tokens.chunks_exact(3).map(|line| &line[2]);
        let leading =
            headers.take_while(|it| it.kind == TokenKind::Header && it.text.starts_with('<'));
        leading.last().map_or(0, |header| header.bytes.end)
    }
}

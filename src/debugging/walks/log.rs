//! Reading the log of one run.
//!
//! Each line of a log is one event. The numbers are those of a [`Chart`], except that Python gives
//! lines in place of statements and functions.
//!
//! | Line | Event |
//! | --- | --- |
//! | `s N`, `t N` | Statement N starts, or loop N makes its test |
//! | `e N`, `l 0` | Function N is entered, or the innermost is left |
//! | `n N A`, `n N A B` | Key N % 2 of site N / 2 has this value |
//! | `m N` | A table is given the index -N |
//! | `o N` | N bytes have been printed so far |
//! | `full` | The log has no more room, and the run stops |

use std::collections::HashMap;
use std::ops::Range;

use super::chart::Chart;
use crate::sandbox::{Ending, Run};
use crate::syntax::StatementKind;
use crate::testing::printed_lines;

/// Python numbers its lines through all files, with this many for each.
const LINES_A_FILE: usize = 100_000;
/// No grid has an index this far from 0, and sums of smaller ones cannot overflow.
const LARGEST_INDEX: i64 = 1 << 56;

/// One run of one statement.
#[derive(Clone, Copy)]
pub struct Moment {
    pub statement: usize,
    /// This is the moment that called its function.
    pub caller: Option<usize>,
    pub depth: usize,
    /// It is true for the first statement of a call.
    pub is_entry: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Index {
    Flat(i64),
    Pair(i64, i64),
}

#[derive(Clone, Copy)]
pub struct Look {
    pub site: usize,
    pub index: Index,
    pub moment: usize,
    /// This many moments had begun by then. It is more than `moment` after a call has returned.
    pub time: usize,
    /// Recursive functions had returned this often by then.
    pub returns: usize,
}

/// A piece of code that may be a whole walk.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Root {
    Function(usize),
    Loop(usize),
}

/// One run of a root, with all that it calls.
pub struct Span {
    pub root: Root,
    pub depth: usize,
    pub moments: Range<usize>,
    pub looks: Range<usize>,
    /// It is false if the run crashed or was stopped in it.
    pub has_ended: bool,
}

pub struct Print {
    pub moment: usize,
    pub time: usize,
    pub text: String,
}

pub struct Log {
    pub moments: Vec<Moment>,
    pub looks: Vec<Look>,
    /// The spans are in the order in which they began.
    pub spans: Vec<Span>,
    pub prints: Vec<Print>,
    /// This is the first moment at which a table was given an index below 0.
    pub negative_index: Option<usize>,
    pub output: String,
    pub is_full: bool,
    pub has_crashed: bool,
}

impl Log {
    pub fn read(text: &str, run: Run, chart: &Chart, names_lines: bool) -> Self {
        let is_full = is_full(text);
        let has_crashed =
            !is_full && matches!(run.ending, Ending::Exited(1..) | Ending::Crashed(_));
        let (moments, looks, spans, prints, negative_index) = Default::default();
        let log = Self {
            moments,
            looks,
            spans,
            prints,
            negative_index,
            output: run.output,
            is_full,
            has_crashed,
        };
        let mut reader = Reader {
            chart,
            lines: names_lines.then(|| statements_by_line(chart)),
            log,
            frames: vec![Frame::default()],
            halves: HashMap::new(),
            returns: 0,
            printed: 0,
        };
        // An exception leaves every function on its way out.
        let text = if has_crashed { text.trim_end_matches("l 0\n") } else { text };
        for line in text.lines() {
            reader.take(line);
        }
        let has_ended = !is_full && run.ending == Ending::Exited(0);
        while let Some(frame) = reader.frames.pop() {
            frame.spans.into_iter().for_each(|span| reader.close(span, has_ended));
        }
        reader.log
    }

    /// Returns the three numbers that the run printed for the last of its `mazes`.
    pub fn counts(&self, mazes: usize) -> Option<[i64; 3]> {
        let lines = printed_lines(&self.output).count();
        let has_ended = !self.is_full && !self.has_crashed;
        last_counts(&self.output).filter(|_| lines == mazes || (lines > mazes && has_ended))
    }

    pub fn spans_of(&self, root: Root) -> impl Iterator<Item = &Span> {
        self.spans.iter().filter(move |span| span.root == root)
    }

    /// Returns the statements that were running at `moment`, the innermost first.
    pub fn stack(&self, moment: usize) -> impl Iterator<Item = &Moment> {
        std::iter::successors(self.moments.get(moment), |it| Some(&self.moments[it.caller?]))
    }

    /// Returns the statement of the span's own code that was running at `moment`, perhaps in a helper.
    pub fn own_statement(&self, moment: usize, span: &Span, chart: &Chart) -> usize {
        let is_own = |it: &&Moment| it.depth <= span.depth || chart.is_recursive(it.statement);
        self.stack(moment).find(is_own).unwrap_or(&self.moments[moment]).statement
    }

    /// Returns whether the run was stopped while it did the same things over and over.
    pub fn ends_in_a_loop(&self) -> bool {
        let statements: Vec<_> = self.moments.iter().map(|moment| moment.statement).collect();
        self.is_full && period(&statements).is_some()
    }
}

/// Returns the last line of `output`, if it is three numbers. A program may well print -1.
pub fn last_counts(output: &str) -> Option<[i64; 3]> {
    let numbers = printed_lines(output).last()?.split_whitespace().map(|word| word.parse().ok());
    numbers.collect::<Option<Vec<_>>>()?.try_into().ok()
}

pub fn is_full(log: &str) -> bool {
    log.ends_with("full\n")
}

/// Returns the length of the lap that the second half of `items` repeats, if it has two or more.
pub fn period<T: PartialEq>(items: &[T]) -> Option<usize> {
    let tail = &items[items.len() / 2..];
    // This is the failure function of Knuth, Morris and Pratt.
    let mut borders = vec![0; tail.len()];
    for at in 1..tail.len() {
        let mut border = borders[at - 1];
        while border > 0 && tail[at] != tail[border] {
            border = borders[border - 1];
        }
        borders[at] = border + usize::from(tail[at] == tail[border]);
    }
    Some(tail.len() - borders.last()?).filter(|lap| lap * 2 <= tail.len())
}

fn statements_by_line(chart: &Chart) -> HashMap<usize, usize> {
    let statements = chart.statements.iter().enumerate().rev();
    statements.map(|(number, it)| (it.file * LINES_A_FILE + it.line, number)).collect()
}

#[derive(Default)]
struct Frame {
    caller: Option<usize>,
    moment: Option<usize>,
    /// These spans of the frame are open, the outermost first.
    spans: Vec<usize>,
    is_recursive: bool,
    /// A recursion is one span, whatever happens inside it.
    is_in_recursion: bool,
}

struct Reader<'a> {
    chart: &'a Chart,
    lines: Option<HashMap<usize, usize>>,
    log: Log,
    frames: Vec<Frame>,
    /// It holds one key of each site that is waiting for its other key.
    halves: HashMap<usize, i64>,
    returns: usize,
    printed: usize,
}

impl Reader<'_> {
    /// The program may have written over its log, so a line that makes no sense is passed over.
    fn take(&mut self, line: &str) -> Option<()> {
        let mut words = line.split(' ');
        let (kind, number) = (words.next()?, words.next()?.parse().ok()?);
        let mut value =
            || Some(words.next()?.parse::<i64>().ok()?.clamp(-LARGEST_INDEX, LARGEST_INDEX));
        match kind {
            "s" | "t" => self.statement(number, kind == "t"),
            "e" => self.enter(number),
            "l" => self.leave(),
            "n" => self.key(number, value()?, value()),
            "o" => self.print(number),
            "m" => {
                self.log.negative_index = self.log.negative_index.or(self.moment());
                Some(())
            }
            _ => None,
        }
    }

    fn open(&mut self, root: Root) -> Option<()> {
        let (moment, look, depth) =
            (self.log.moments.len(), self.log.looks.len(), self.frames.len());
        self.frames.last_mut()?.spans.push(self.log.spans.len());
        let (moments, looks) = (moment..moment, look..look);
        self.log.spans.push(Span { root, depth, moments, looks, has_ended: false });
        Some(())
    }

    fn close(&mut self, span: usize, has_ended: bool) {
        let span = &mut self.log.spans[span];
        (span.moments.end, span.looks.end) = (self.log.moments.len(), self.log.looks.len());
        span.has_ended = has_ended;
    }

    fn statement(&mut self, number: usize, is_test: bool) -> Option<()> {
        let statement = match &self.lines {
            Some(lines) => *lines.get(&number)?,
            None => number,
        };
        let is_loop = self.chart.statements.get(statement)?.kind == StatementKind::Loop;
        // Python names a loop's line again each time round.
        let may_go_on = is_test || self.lines.is_some();
        let mut goes_on = false;
        while let Some(&span) = self.frames.last()?.spans.last()
            && let Root::Loop(open) = self.log.spans[span].root
        {
            goes_on = open == statement && may_go_on;
            if goes_on || self.chart.ancestry(statement).skip(1).any(|outer| outer == open) {
                break;
            }
            self.frames.last_mut()?.spans.pop();
            self.close(span, true);
        }
        if is_loop && !goes_on && !self.frames.last()?.is_in_recursion {
            self.open(Root::Loop(statement));
        }
        let depth = self.frames.len();
        let frame = self.frames.last_mut()?;
        let is_entry = frame.moment.replace(self.log.moments.len()).is_none();
        self.log.moments.push(Moment { statement, caller: frame.caller, depth, is_entry });
        Some(())
    }

    fn enter(&mut self, number: usize) -> Option<()> {
        let functions = &self.chart.functions;
        let outer = self.frames.last()?;
        let (caller, is_in_recursion) = (outer.moment.or(outer.caller), outer.is_in_recursion);
        let function = match self.lines {
            // The first frame is that of the whole file.
            Some(_) if caller.is_none() => None,
            Some(_) => functions.iter().position(|it| it.file * LINES_A_FILE + it.line == number),
            None => (number < functions.len()).then_some(number),
        };
        let ring = function.and_then(|function| functions[function].ring);
        let is_recursive = ring.is_some();
        self.frames.push(Frame {
            caller,
            is_recursive,
            is_in_recursion: is_in_recursion || is_recursive,
            ..Frame::default()
        });
        self.open(Root::Function(ring.or(function).filter(|_| !is_in_recursion)?))
    }

    fn leave(&mut self) -> Option<()> {
        let can_leave = self.frames.len() > 1;
        let frame = self.frames.pop_if(|_| can_leave)?;
        self.returns += usize::from(frame.is_recursive);
        frame.spans.into_iter().for_each(|span| self.close(span, true));
        Some(())
    }

    fn moment(&self) -> Option<usize> {
        let frame = self.frames.last()?;
        frame.moment.or(frame.caller)
    }

    /// C does not say which of two subscripts is worked out first.
    fn key(&mut self, number: usize, value: i64, second: Option<i64>) -> Option<()> {
        let site = number / 2;
        let index = match (self.chart.sites.get(site)?.keys, second) {
            (1, Some(second)) => Index::Pair(value, second),
            (1, None) => Index::Flat(value),
            _ => match self.halves.remove(&(number ^ 1)) {
                Some(other) if number.is_multiple_of(2) => Index::Pair(value, other),
                Some(other) => Index::Pair(other, value),
                None => return self.halves.insert(number, value).and(None),
            },
        };
        let (moment, time) = (self.moment()?, self.log.moments.len());
        self.log.looks.push(Look { site, index, moment, time, returns: self.returns });
        Some(())
    }

    fn print(&mut self, end: usize) -> Option<()> {
        let end = self.log.output.floor_char_boundary(end);
        let text = self.log.output.get(self.printed..end).filter(|it| !it.is_empty())?.into();
        self.printed = end;
        let (moment, time) = (self.moment()?, self.log.moments.len());
        self.log.prints.push(Print { moment, time, text });
        Some(())
    }
}

#[test]
fn a_lap_is_found_after_a_lead_in() {
    assert_eq!(period(b"xyzabaabaabaabaaba"), Some(3));
    assert_eq!(period(b"abcdefghabcdefgh"), None);
    assert_eq!(period(b""), None);
}

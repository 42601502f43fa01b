//! The statements and declarations of a source file. Every range here counts tokens.

use std::ops::Range;

use super::code::Code;
use super::source::SourceLanguage;
use super::tokens::{SourceToken, TokenKind};

/// Blocks nested deeper than this are not looked into, so that no source can overflow our stack.
const DEEPEST: usize = 100;
/// These words are followed by a name without declaring it.
const NOT_TYPES: [&str; 7] = ["return", "delete", "throw", "new", "break", "continue", "assert"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SlotKind {
    /// A statement includes its semicolon.
    Statement,
    Expression,
    /// This is the first value of something static, which C must know while it compiles.
    StaticValue,
}

/// A slot is code that can be replaced by a choice that is made while the program runs.
#[derive(Clone, Debug)]
pub struct CodeSlot {
    pub range: Range<usize>,
    pub kind: SlotKind,
}

pub struct Declared {
    pub name: usize,
    /// It runs from the name to the end of the array's sizes.
    pub range: Range<usize>,
    /// This is the type, which stands before the first name of the declaration.
    pub kind: Range<usize>,
    /// This is the block that the declaration is in.
    pub scope: Range<usize>,
}

impl Declared {
    pub fn is_seen_from(&self, at: usize) -> bool {
        self.name <= at && self.scope.contains(&at)
    }
}

pub struct Outline<'a> {
    pub code: Code<'a>,
    /// The parts are the code that computes something: statements, conditions and first values. In
    /// Python they are the lines.
    pub parts: Vec<Range<usize>>,
    /// The slots are in order, and none is inside another. Python has none.
    pub slots: Vec<CodeSlot>,
    pub declared: Vec<Declared>,
}

#[derive(Clone)]
struct Block {
    range: Range<usize>,
    is_in_function: bool,
    depth: usize,
}

impl<'a> Outline<'a> {
    pub fn new(source: &'a str, language: SourceLanguage) -> Self {
        let code = Code::new(source, language);
        let range = 0..code.tokens.len();
        let mut outline = Self { code, parts: Vec::new(), slots: Vec::new(), declared: Vec::new() };
        match language {
            SourceLanguage::Python => outline.python_lines(),
            SourceLanguage::Rust => {}
            _ => outline.block(&Block { range, is_in_function: false, depth: 0 }),
        }
        outline.parts.retain(|part| !part.is_empty());
        // Brackets that do not match could leave one slot inside another.
        let mut end = 0;
        outline.slots.retain(|slot| {
            let is_next = slot.range.start >= end && !slot.range.is_empty();
            if is_next {
                end = slot.range.end;
            }
            is_next
        });
        outline
    }

    /// Returns where the name at `at` was declared, if that is plain.
    pub fn declaration_of(&self, at: usize) -> Option<&Declared> {
        let namesakes =
            self.declared.iter().filter(|it| self.code.text(it.name) == self.code.text(at));
        if self.code.is_member(at) {
            return namesakes.min_by_key(|it| it.name);
        }
        namesakes.filter(|it| it.is_seen_from(at)).max_by_key(|it| it.name)
    }

    fn python_lines(&mut self) {
        let mut at = 0;
        while at < self.code.tokens.len() {
            let end = self.code.line_end(at);
            if !["import", "from", "class", "global", "nonlocal"].contains(&self.code.text(at)) {
                self.parts.push(at..end);
            }
            at = end;
        }
    }

    fn block(&mut self, block: &Block) {
        let mut at = block.range.start;
        while at < block.range.end && block.depth < DEEPEST {
            at = self.statement(at, block);
        }
    }

    fn braces(&mut self, at: usize, outer: &Block, is_function: bool) {
        if let Some(range) = self.code.inside(at) {
            let is_in_function = is_function || outer.is_in_function;
            self.block(&Block { range, is_in_function, depth: outer.depth + 1 });
        }
    }

    /// Reads one statement, and returns where the next starts. The body of an `if` or a loop counts
    /// as the next.
    fn statement(&mut self, at: usize, block: &Block) -> usize {
        let rest = at..block.range.end;
        match (self.code.text(at), self.code.inside(at + 1)) {
            ("#", _) => return self.directive(at),
            ("{", _) => self.braces(at, block, false),
            (";" | "else" | "do" | "try" | "finally", _) => {}
            ("if" | "while" | "switch", Some(condition)) => {
                // Java must still see that `while (true)` never ends.
                if (condition.len(), self.code.text(condition.start)) != (1, "true") {
                    self.value(condition.clone(), SlotKind::Expression, block);
                }
                return condition.end + 1;
            }
            ("for", Some(header)) => {
                self.for_header(header.clone(), block);
                return header.end + 1;
            }
            ("case" | "default", _) => match self.code.find(rest, &[":", "->"]) {
                // What follows an arrow may be a bare value.
                Some(arrow)
                    if self.code.text(arrow) == "->" && self.code.text(arrow + 1) != "{" =>
                {
                    let end = self.code.find(arrow..block.range.end, &[";"]).unwrap_or(arrow + 1);
                    self.parts.push(arrow + 1..end);
                    return end;
                }
                Some(end) => return end + 1,
                None => {}
            },
            _ if self.code.text(at + 1) == ":" => return at + 2,
            _ => return self.plain_statement(at, block),
        }
        self.code.after(at)
    }

    fn directive(&mut self, at: usize) -> usize {
        let end = self.code.line_end(at);
        if self.code.text(at + 1) == "define" && at + 3 < end {
            let name = &self.code.tokens[at + 2];
            let has_parameters = self.code.source[name.bytes.end..].starts_with('(');
            self.parts.push(if has_parameters { self.code.after(at + 3) } else { at + 3 }..end);
        }
        end
    }

    fn plain_statement(&mut self, start: usize, block: &Block) -> usize {
        let (mut at, mut is_value) = (start, false);
        while at < block.range.end {
            match self.code.text(at) {
                "=" | "return" | "new" => is_value = true,
                "{" if !is_value => {
                    self.definition(start..at, block);
                    return self.code.after(at);
                }
                ";" if self.is_declaration(start) => {
                    self.declaration(start..at, block);
                    return at + 1;
                }
                ";" => {
                    // A call of another constructor must stay the first statement.
                    let opening = (self.code.text(start), self.code.text(start + 1));
                    let is_first = matches!(opening, ("this" | "super", "("));
                    if block.is_in_function && !is_first {
                        self.value(start..at + 1, SlotKind::Statement, block);
                    }
                    return at + 1;
                }
                _ => {}
            }
            at = self.code.after(at);
        }
        block.range.end
    }

    /// Reads the type or the function whose braces follow `heading`.
    fn definition(&mut self, heading: Range<usize>, outer: &Block) {
        if self.code.find(heading.clone(), &["enum"]).is_some() {
            return self.enumeration(heading.end, outer);
        }
        let whole = heading.start..self.code.after(heading.end);
        let brackets = self.code.find(heading.clone(), &["("]).and_then(|it| self.code.inside(it));
        self.braces(heading.end, outer, brackets.is_some());
        for parameter in brackets.map_or(Vec::new(), |all| self.code.split(all, &[","])) {
            self.declare(parameter.start, parameter.end, whole.clone());
        }
    }

    /// In Java an enum's constants may have arguments, and members may follow them.
    fn enumeration(&mut self, at: usize, outer: &Block) {
        let is_java = self.code.language == SourceLanguage::Java;
        let Some(mut rest) = self.code.inside(at).filter(|_| is_java) else { return };
        let end = self.code.find(rest.clone(), &[";"]).unwrap_or(rest.end);
        while let Some(bracket) = self.code.find(rest.start..end, &["("]) {
            if let Some(arguments) = self.code.inside(bracket) {
                self.list(arguments, SlotKind::Expression, outer);
            }
            rest.start = self.code.after(bracket);
        }
        self.block(&Block { range: end..rest.end, is_in_function: false, depth: outer.depth + 1 });
    }

    fn for_header(&mut self, header: Range<usize>, block: &Block) {
        let [first, condition, step] = &self.code.split(header.clone(), &[";"])[..] else { return };
        let body = self.code.find(header.end + 1..block.range.end, &["{", ";"]);
        let whole_loop = header.start..body.map_or(header.end, |at| self.code.after(at));
        if self.is_declaration(first.start) {
            self.declaration(first.clone(), &Block { range: whole_loop, ..block.clone() });
        } else {
            self.loop_step(first.clone(), block);
        }
        self.value(condition.clone(), SlotKind::Expression, block);
        self.loop_step(step.clone(), block);
    }

    fn loop_step(&mut self, step: Range<usize>, block: &Block) {
        // Java takes only statements there.
        if self.code.language == SourceLanguage::Java {
            self.parts.push(step);
        } else {
            self.value(step, SlotKind::Expression, block);
        }
    }

    /// Notes the name that ends before `end`, in a declaration that begins at `start`.
    fn declare(&mut self, start: usize, end: usize, scope: Range<usize>) -> Option<usize> {
        let name = self.code.head(end.checked_sub(1)?).filter(|&name| name > start)?;
        let first = self.declared.last().filter(|it| it.kind.start == start);
        let kind = first.map_or(start..name, |first| first.kind.clone());
        self.declared.push(Declared { name, range: name..end, kind, scope });
        Some(name)
    }

    /// Returns whether a type and then a name stand at `start`.
    fn is_declaration(&self, start: usize) -> bool {
        let is_in_type = |at: &usize| match self.code.text(*at) {
            "::" | "." | "*" | "&" => true,
            "<" => self.code.is_in_type(*at),
            "[" => self.code.text(at + 1) == "]",
            _ => matches!(self.code.text_before(*at), "::" | "."),
        };
        let name = self.code.level(start + 1..self.code.tokens.len()).find(|at| !is_in_type(at));
        self.code.is(start, TokenKind::Word)
            && !NOT_TYPES.contains(&self.code.text(start))
            && name.is_some_and(|name| self.code.is(name, TokenKind::Word))
    }

    fn declaration(&mut self, range: Range<usize>, block: &Block) {
        let has = |words| self.code.find(range.clone(), words).is_some();
        if has(&["typedef", "using", "import", "package", "goto"]) {
            return;
        }
        let is_static = has(&["static"]) || !block.is_in_function;
        let kind = if is_static { SlotKind::StaticValue } else { SlotKind::Expression };
        let (is_const, is_constexpr) = (has(&["const"]), has(&["constexpr"]));
        for piece in self.code.split(range.clone(), &[","]) {
            let sign = self.code.find(piece.clone(), &["=", "("]).unwrap_or(piece.end);
            let Some(name) = self.declare(range.start, sign, block.range.clone()) else { continue };
            let value = (sign + 1).min(piece.end)..piece.end;
            // The compiler may need it for an array's size or a label.
            let is_fixed = is_constexpr || (is_const && value.len() == 1) || self.is_label(name);
            match self.code.inside(sign).filter(|_| self.code.text(sign) == "(") {
                Some(arguments) if block.is_in_function => self.list(arguments, kind, block),
                Some(_) => {}
                None if is_fixed => self.parts.push(value),
                None => self.value(value, kind, block),
            }
        }
    }

    fn is_label(&self, name: usize) -> bool {
        let is_case =
            |pair: &[SourceToken]| pair[0].text == "case" && pair[1].text == self.code.text(name);
        self.code.language == SourceLanguage::Java && self.code.tokens.windows(2).any(is_case)
    }

    fn list(&mut self, items: Range<usize>, kind: SlotKind, block: &Block) {
        self.parts.push(items.clone());
        for item in self.code.split(items, &[","]) {
            self.add_slots(item, kind, block.depth);
        }
    }

    fn value(&mut self, range: Range<usize>, kind: SlotKind, block: &Block) {
        let has_statement = |mut inside: Range<usize>| inside.any(|at| self.code.text(at) == ";");
        let is_body = |&at: &usize| {
            self.code.text(at) == "{" && self.code.inside(at).is_some_and(has_statement)
        };
        // A lambda or a nameless class has statements of its own.
        if let Some(body) = range.clone().find(is_body) {
            self.braces(body, block, true);
        } else {
            self.parts.push(range.clone());
            self.add_slots(range, kind, block.depth);
        }
    }

    /// A table in braces is not a value, but each of its items is.
    fn add_slots(&mut self, range: Range<usize>, kind: SlotKind, depth: usize) {
        match self.code.inside(range.start).filter(|_| self.code.text(range.start) == "{") {
            Some(items) if depth < DEEPEST => {
                for item in self.code.split(items, &[","]) {
                    self.add_slots(item, kind, depth + 1);
                }
            }
            Some(_) => {}
            None => self.slots.push(CodeSlot { range, kind }),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn slots(source: &str, language: SourceLanguage) -> String {
        let outline = Outline::new(source, language);
        let texts =
            outline.slots.iter().map(|slot| &source[outline.code.bytes(slot.range.clone())]);
        texts.collect::<Vec<_>>().join(" | ")
    }

    #[test]
    fn slots_are_the_statements_and_the_values_that_need_not_be_constant() {
        let source = "#define N 4\nconst int M = 9; int d[2][2] = {{0, -1}, {1, 0}};
            struct P { int x; P(int a) : x(a) {} };
            int f() { map<int, P> m; vector<int> v(w, 0); int a = 1, b;
              for (int i = 0; i < a; i++) if (a < b) cout << i; else return 2;
              switch (a) { case 1: b = 3; } auto g = [&]() { a++; }; }";
        assert_eq!(
            slots(source, SourceLanguage::Cpp),
            "0 | -1 | 1 | 0 | w | 0 | 1 | 0 | i < a | i++ | a < b | cout << i; | return 2; | a | b = 3; | a++;"
        );
        let source =
            "import a.b; class A { static final int U = 1, V = 2; int[][] g = new int[4][4];
            void f() { while (true) switch (k) { case U: g[0][1]++; } } }";
        assert_eq!(slots(source, SourceLanguage::Java), "2 | new int[4][4] | k | g[0][1]++;");
    }

    proptest::proptest! {
        #[test]
        fn any_text_has_slots_that_are_in_order(source in "(if|for|case|#|define|int|a|return|->|[(){}\\[\\];,=<>:\n]| ){0,40}") {
            for language in [SourceLanguage::Cpp, SourceLanguage::Java, SourceLanguage::Python] {
                let outline = Outline::new(&source, language);
                assert!(outline.slots.windows(2).all(|pair| pair[0].range.end <= pair[1].range.start));
                assert!(outline.parts.iter().all(|part| part.end <= outline.code.tokens.len()));
            }
        }
    }
}

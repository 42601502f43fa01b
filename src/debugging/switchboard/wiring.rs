//! Writing source in which each rewrite stands beside the original, behind a numbered switch.

use std::ops::Range;

use crate::syntax::{Change, Outline, Rewrite, SlotKind, SourceLanguage, changed};

/// G++ takes time in the square of a chain's length, so a long chain is cut into several.
const LONGEST_CHAIN: usize = 12;

/// A rewrite, with whatever number the caller gave it.
pub type Numbered<'a> = (usize, &'a Rewrite);

/// One rewrite's version of one slot.
pub struct Alternative {
    pub rewrite: usize,
    pub file: usize,
    /// These are its lines in the new source, counted from 1.
    pub lines: Range<usize>,
    /// It is true if the rewrite changes what a statement assigns to or where it jumps.
    pub changes_flow: bool,
}

/// The place of an alternative in the list is the number of its switch.
#[derive(Default)]
pub struct Wiring {
    pub texts: Vec<String>,
    pub alternatives: Vec<Alternative>,
}

struct WiredSlot<'a> {
    bytes: Range<usize>,
    kind: SlotKind,
    rewrites: Vec<Numbered<'a>>,
}

impl Wiring {
    /// Adds the next file. A rewrite that does not lie wholly in slots gets no switch.
    pub fn add_file(&mut self, outline: &Outline, has_static_values: bool, switched: &[Numbered]) {
        let (file, source) = (self.texts.len(), &without_final_fields(outline));
        let mut slots = Vec::new();
        for slot in &outline.slots {
            let bytes = outline.code.bytes(slot.range.clone());
            if has_static_values || slot.kind != SlotKind::StaticValue {
                slots.push(WiredSlot { bytes, kind: slot.kind, rewrites: Vec::new() });
            }
        }
        for &(number, rewrite) in switched.iter().filter(|(_, rewrite)| rewrite.file == file) {
            let slot_of = |change: &Change| {
                let index = slots.partition_point(|slot| slot.bytes.end < change.bytes.end);
                (slots.get(index)?.bytes.start <= change.bytes.start).then_some(index)
            };
            let mut touched: Vec<_> =
                rewrite.changes.iter().map(slot_of).collect::<Option<_>>().unwrap_or_default();
            touched.dedup();
            touched.into_iter().for_each(|index| slots[index].rewrites.push((number, rewrite)));
        }
        let mut text =
            WiredText { language: outline.code.language, written: String::new(), line: 1 };
        if text.language.is_native() {
            text.push("int cornmaze_idle(int, int), cornmaze_any(int, int);\n");
        }
        let mut copied = 0;
        // Java has no timer to end a loop, so there every statement counts a step.
        let counts_all = text.language == SourceLanguage::Java;
        let is_wired = |slot: &&WiredSlot| {
            !slot.rewrites.is_empty() || (counts_all && slot.kind == SlotKind::Statement)
        };
        for slot in slots.iter().filter(is_wired) {
            text.push(&source[copied..slot.bytes.start]);
            self.write_slot(&mut text, source, slot);
            copied = slot.bytes.end;
        }
        text.push(&source[copied..]);
        self.texts.push(text.written.replace("System.exit(", "cornmazeswitches.Switches.exit("));
    }

    /// Each alternative gets lines of its own, so that a compiler's error shows which is at fault.
    fn write_slot(&mut self, text: &mut WiredText, source: &str, slot: &WiredSlot) {
        let is_statement = slot.kind == SlotKind::Statement;
        let branch = |test: Option<String>, extra: &[Change]| {
            let code = changed(source, slot.bytes.clone(), extra);
            match (test, is_statement) {
                (Some(test), true) => format!("if ({test}) {{ {code} }} else\n"),
                (Some(test), false) => format!("{test} ? ({code}) :\n"),
                (None, true) => format!("{{ {code} }}\n"),
                (None, false) => format!("({code})\n"),
            }
        };
        let (opening, closing) = if is_statement { ("{", "}") } else { ("(", ")") };
        let first = self.alternatives.len();
        text.push(opening);
        text.push(&branch(Some(text.call("idle", first, first + slot.rewrites.len())), &[]));
        let mut chains = slot.rewrites.chunks(LONGEST_CHAIN).peekable();
        while let Some(chain) = chains.next() {
            let is_last = chains.peek().is_none();
            if !is_last {
                let first = self.alternatives.len();
                let test = text.call("any", first, first + chain.len());
                let branch = if is_statement { ["if (", ") {\n"] } else { ["", " ? (\n"] };
                text.push(&branch.join(&test));
            }
            for &(number, rewrite) in chain {
                let (switch, start) = (self.alternatives.len(), text.line);
                text.push(&branch(Some(text.call("any", switch, switch + 1)), &rewrite.changes));
                self.alternatives.push(Alternative {
                    rewrite: number,
                    file: rewrite.file,
                    lines: start..text.line,
                    changes_flow: is_statement && rewrite.start() == slot.bytes.start,
                });
            }
            if !is_last {
                text.push(&branch(None, &[]));
                text.push(if is_statement { "} else\n" } else { ") :\n" });
            }
        }
        text.push(&branch(None, &[]));
        text.push(closing);
    }
}

/// Java lets only one statement assign to a final field, and each alternative is a statement.
/// Every other byte keeps its place.
fn without_final_fields(outline: &Outline) -> String {
    let code = &outline.code;
    let mut source = code.source.to_owned();
    for (at, token) in code.tokens.iter().enumerate() {
        let is_constant = code.text_before(at) == "static" || code.text(at + 1) == "static";
        if code.language == SourceLanguage::Java && token.text == "final" && !is_constant {
            source.replace_range(token.bytes.clone(), &" ".repeat(token.text.len()));
        }
    }
    source
}

struct WiredText {
    language: SourceLanguage,
    written: String,
    line: usize,
}

impl WiredText {
    fn push(&mut self, text: &str) {
        self.written += text;
        self.line += text.matches('\n').count();
    }

    fn call(&self, function: &str, first: usize, end: usize) -> String {
        let prefix =
            if self.language.is_native() { "cornmaze_" } else { "cornmazeswitches.Switches." };
        format!("{prefix}{function}({first}, {end})")
    }
}

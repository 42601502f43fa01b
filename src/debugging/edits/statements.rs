//! Edits for a statement that should go or is in the wrong place, and for slips in reading and printing.

use std::ops::Range;

use super::proposals::Likelihood::{Likely, Possible, Remote};
use super::proposals::Proposals;
use crate::syntax::{Change, SourceLanguage, TokenKind};

/// These calls are left in from trying a program out. A program may have several of one group.
const LEFT_IN: [&[&str]; 3] = [
    &["freopen", "open", "setIn", "setOut"],
    &["system", "getch", "getchar", "input", "read"],
    &["printf", "puts", "putchar", "cout", "print", "println"],
];

pub fn propose(proposals: &mut Proposals) {
    let (code, statements) = (proposals.code, proposals.statements());
    let nothing = if proposals.is_python() { "pass" } else { ";" };
    for words in LEFT_IN {
        let with_word = statements.iter().filter(|it| code.find((*it).clone(), words).is_some());
        let drops: Vec<_> = with_word.map(|it| proposals.change(it.clone(), nothing)).collect();
        drops.iter().for_each(|drop| proposals.add(Likely, vec![drop.clone()]));
        proposals.add(Likely, drops);
    }
    // Java refuses a program in which a variable may be unset, or a function may not return.
    let may_move = |statement: &Range<usize>| {
        let steers = code.find(statement.clone(), &["=", "return", "throw", "break", "continue"]);
        code.language != SourceLanguage::Java || steers.is_none()
    };
    for statement in statements.iter().filter(|it| may_move(it)) {
        proposals.replace(Remote, statement.clone(), nothing);
    }
    let neighbours = statements.windows(2).filter(|pair| pair[0].end == pair[1].start);
    for pair in neighbours.filter(|pair| pair.iter().all(may_move)) {
        let moved = |from: usize, to: usize| {
            proposals.change(pair[to].clone(), code.written(pair[from].clone()))
        };
        proposals.add(Remote, vec![moved(0, 1), moved(1, 0)]);
    }
    if proposals.is_python() {
        indentation(proposals);
    } else {
        (0..code.tokens.len()).for_each(|at| calls_and_loops(proposals, at));
    }
}

fn calls_and_loops(proposals: &mut Proposals, at: usize) {
    let code = proposals.code;
    let Some(inside) = code.inside(at + 1) else { return };
    match code.text(at) {
        // The semicolon of `do {} while ();` belongs there.
        "if" | "for" | "while"
            if code.text(inside.end + 1) == ";"
                && (code.text_before(at), code.text(at)) != ("}", "while") =>
        {
            proposals.put(Likely, inside.end + 1, "");
        }
        "scanf" => {
            if code.text(inside.start) == "\"%c\"" {
                proposals.put(Likely, inside.start, "\" %c\"");
            }
            let mut bare = code.split(inside, &[","]);
            bare.retain(|argument| argument.len() == 1 && code.is(argument.start, TokenKind::Word));
            let with_sign = |name: Range<usize>| {
                proposals.change(name.clone(), format!("&{}", code.written(name)))
            };
            proposals.add(Likely, bare.into_iter().map(with_sign).collect());
        }
        "printf" => {
            let format = code.text(inside.start).strip_suffix('"');
            if let Some(format) = format.filter(|format| !format.ends_with("\\n")) {
                proposals.put(Possible, inside.start, format!("{format}\\n\""));
                proposals.put(Possible, inside.start, format!("{format} \""));
            }
        }
        _ => {}
    }
}

/// The last line of a block may belong after it, and the line after a block inside it.
fn indentation(proposals: &mut Proposals) {
    let code = proposals.code;
    let margin = |line: &Range<usize>| {
        let end = code.tokens[line.start].bytes.start;
        code.source[..end].trim_end_matches([' ', '\t']).len()..end
    };
    let mut margins: Vec<_> = proposals.outline.parts.iter().map(margin).collect();
    margins.retain(|margin| margin.start == 0 || code.source[..margin.start].ends_with('\n'));
    for pair in margins.windows(2).filter(|pair| pair[0].len() > pair[1].len()) {
        let moved = |line: usize, like: usize| Change {
            bytes: pair[line].clone(),
            text: code.source[pair[like].clone()].into(),
        };
        proposals.add(Possible, vec![moved(0, 1)]);
        proposals.add(Possible, vec![moved(1, 0)]);
    }
}

//! The kinds of slip that students make. Each gives every way of making it on one line.

use crate::source::{Language, Line, is_word};

#[derive(Clone, PartialEq)]
pub enum Change {
    Replace(String),
    InsertBefore(String),
    Remove,
}

pub enum Slip {
    /// The function gives the line's new texts, for the token at an index.
    AtToken(fn(&Line, usize) -> Vec<String>),
    /// The function sees the line before as well.
    WholeLine(fn(&Line, &Line) -> Option<Change>),
}

pub const KINDS: [(&str, Slip); 14] = [
    ("comparison", Slip::AtToken(comparison)),
    ("bound", Slip::AtToken(bound)),
    ("constant", Slip::AtToken(constant)),
    ("size", Slip::AtToken(size)),
    ("and-or", Slip::AtToken(and_or)),
    ("exchanged-pair", Slip::AtToken(exchanged_pair)),
    ("wrong-variable", Slip::AtToken(wrong_variable)),
    ("sign", Slip::AtToken(sign)),
    ("wrong-square", Slip::AtToken(wrong_square)),
    ("dropped-symbol", Slip::AtToken(dropped_symbol)),
    ("dropped-condition", Slip::AtToken(dropped_condition)),
    ("dropped-statement", Slip::WholeLine(dropped_statement)),
    ("debug-print", Slip::WholeLine(debug_print)),
    ("debug-file", Slip::WholeLine(debug_file)),
];

/// These names are typed for each other, two by two.
const TWINS: &str = "x y  i j  r c  w h  W H  n m  u v  X Y  dx dy  DX DY  dr dc  di dj  nx ny  \
    nr nc  ni nj  sx sy  si sj  ei ej  qx qy  qi qj  xx yy  vx vy  row col  rows cols  \
    width height  startX startY  across down";
const JOINS: [&str; 4] = ["&&", "||", "and", "or"];
/// This is the judge's longest side. A number this large is the size of something.
const SIDE: u32 = 40;

fn twin(name: &str) -> Option<&'static str> {
    let names: Vec<_> = TWINS.split_whitespace().collect();
    names.iter().position(|other| *other == name).map(|index| names[index ^ 1])
}

/// Replaces the token by its partner in each pair that holds it.
fn partners(line: &Line, at: usize, pairs: &[(&str, &str)]) -> Vec<String> {
    let both_ways = pairs.iter().flat_map(|&(one, other)| [(one, other), (other, one)]);
    let found = both_ways.filter(|(old, _)| *old == line.tokens[at]);
    found.map(|(_, new)| line.rewrite(at, at, new)).collect()
}

fn comparison(line: &Line, at: usize) -> Vec<String> {
    if !line.is_spaced(at) {
        return Vec::new();
    }
    partners(line, at, &[("<", "<="), (">", ">="), ("==", "!=")])
}

/// Adds a `- 1` to a limit, or drops a `+ 1` or `- 1`.
fn bound(line: &Line, at: usize) -> Vec<String> {
    let (before, token, after) = (line.near(at, -1), line.tokens[at], line.near(at, 1));
    if ["+", "-"].contains(&token) && after == "1" && line.is_spaced(at) {
        return vec![line.cut(at, at + 1)];
    }
    let compared = ["<", "<=", ">="].contains(&before) && line.is_spaced(at - 1);
    let is_limit = compared || line.near(at, -2) == "range";
    let ends = [";", ")", ":"].contains(&after) || JOINS.contains(&after);
    if is_limit && ends && token.starts_with(char::is_alphabetic) {
        return vec![line.rewrite(at, at, &format!("{token} - 1"))];
    }
    Vec::new()
}

fn constant(line: &Line, at: usize) -> Vec<String> {
    let values = match line.tokens[at].parse::<u32>() {
        Ok(0) => vec![1],
        Ok(value) if value < SIDE => vec![value - 1, value + 1],
        _ => Vec::new(),
    };
    values.iter().map(|value| line.rewrite(at, at, &value.to_string())).collect()
}

/// Leaves no room for the margin, or makes a size far too small.
fn size(line: &Line, at: usize) -> Vec<String> {
    let values = match line.tokens[at].parse::<u32>() {
        Ok(value) if value >= SIDE * SIDE => vec![value / 10, 1000],
        Ok(SIDE) => vec![SIDE - 1, 30],
        Ok(value) if value > SIDE => vec![SIDE, 30],
        _ => Vec::new(),
    };
    values.iter().map(|value| line.rewrite(at, at, &value.to_string())).collect()
}

fn and_or(line: &Line, at: usize) -> Vec<String> {
    partners(line, at, &[("&&", "||"), ("and", "or")])
}

/// Turns `a, b`, `&a, &b`, `>> a >> b` or `[a][b]` the other way round.
fn exchanged_pair(line: &Line, at: usize) -> Vec<String> {
    let last = match (line.near(at, 1), line.near(at, 2)) {
        (",", "&") | ("]", "[") => at + 3,
        ("," | ">>", _) => at + 2,
        _ => return Vec::new(),
    };
    let stands_alone = ["(", "[", "{", ",", "&", ">>", "for", ""].contains(&line.near(at, -1))
        && [")", "]", "}", ",", ";", "=", "in"].contains(&line.near(last, 1));
    let (one, other) = (line.tokens[at], line.near(last, 0));
    if stands_alone && is_word(one) && is_word(other) && one != other {
        return vec![line.exchange(at, last)];
    }
    Vec::new()
}

fn wrong_variable(line: &Line, at: usize) -> Vec<String> {
    let declared = line.near(at, -1) == "int";
    let mut words = line.solution.text.split(|letter: char| !letter.is_alphanumeric());
    match twin(line.tokens[at]) {
        Some(name) if !declared && words.any(|word| word == name) => {
            vec![line.rewrite(at, at, name)]
        }
        _ => Vec::new(),
    }
}

fn sign(line: &Line, at: usize) -> Vec<String> {
    partners(line, at, &[("+", "-"), ("++", "--"), ("+=", "-=")])
}

fn wrong_square(line: &Line, at: usize) -> Vec<String> {
    let pairs = [("'#'", "'.'"), ("'S'", "'E'"), ("\"#\"", "\".\""), ("\"S\"", "\"E\"")];
    partners(line, at, &pairs)
}

/// Drops a `!`, a `not`, the `&` of `scanf`, or half of `==` or `+=`.
fn dropped_symbol(line: &Line, at: usize) -> Vec<String> {
    match line.tokens[at] {
        "!" => vec![line.rewrite(at, at, "")],
        "not" => vec![line.cut(at, at)],
        "&" if line.tokens.contains(&"scanf") => vec![line.rewrite(at, at, "")],
        "==" if line.is_c_or_cpp() => vec![line.rewrite(at, at, "=")],
        "+=" => vec![line.rewrite(at, at, "=")],
        _ => Vec::new(),
    }
}

/// Drops the condition after an `&&` or `||`.
fn dropped_condition(line: &Line, at: usize) -> Vec<String> {
    if !JOINS.contains(&line.tokens[at]) {
        return Vec::new();
    }
    let mut depth = 0;
    for (index, token) in line.tokens.iter().enumerate().skip(at + 1) {
        if depth == 0 && (JOINS.contains(token) || [")", ";", ":"].contains(token)) {
            return vec![line.cut(at, index - 1)];
        }
        depth += i32::from(*token == "(") - i32::from(*token == ")");
    }
    vec![line.cut(at, line.tokens.len() - 1)]
}

/// Returns whether a statement can be put in or taken out here, and leave the others' meaning alone.
fn starts_statement(previous: &Line, line: &Line) -> bool {
    let continues = ["", "{", "}", "else", "elif", "case", "default", "def"];
    let follows_one =
        line.is_python() || matches!(previous.tokens.last(), Some(&(";" | "{" | "}")));
    follows_one && !line.indent().is_empty() && !continues.contains(&line.near(0, 0))
}

/// Drops a reset, a mark or a step.
fn dropped_statement(previous: &Line, line: &Line) -> Option<Change> {
    let updates = ["=", "+=", "-=", "%=", "++", "memset", "fill", "pop", "pop_front"];
    let is_update = line.tokens.iter().any(|token| updates.contains(token));
    let declares = is_word(line.near(0, 0)) && is_word(line.near(0, 1));
    let whole = line.tokens.last() == Some(&";") || line.is_python();
    (starts_statement(previous, line) && is_update && whole && !declares).then_some(Change::Remove)
}

fn debug_print(previous: &Line, line: &Line) -> Option<Change> {
    let is_number = |&at: &usize| {
        let assigned_or_indexed = ["=", "[", ","].contains(&line.near(at, 1));
        twin(line.tokens[at]).is_some() && line.near(at, -1) != "." && !assigned_or_indexed
    };
    let name = line.tokens[(0..line.tokens.len()).find(is_number)?];
    let print = match line.solution.language {
        Language::Python => format!("print({name})"),
        Language::Java => format!("System.out.println(\"{name}=\" + {name});"),
        _ if line.solution.text.contains("cout") => format!("std::cout << {name} << std::endl;"),
        _ => format!("printf(\"{name}=%d\\n\", {name});"),
    };
    let is_loop = line.tokens[0] == "for";
    (starts_statement(previous, line) && !is_loop).then_some(Change::InsertBefore(print))
}

fn debug_file(previous: &Line, line: &Line) -> Option<Change> {
    let opens_block = previous.tokens.contains(&"main") || previous.tokens == ["{"];
    let above = line.solution.text.lines().take(line.index);
    let in_main = above.skip(line.index.saturating_sub(2)).any(|text| text.starts_with("int main"));
    let open = "freopen(\"in.txt\", \"r\", stdin);".to_owned();
    (opens_block && in_main && starts_statement(previous, line))
        .then_some(Change::InsertBefore(open))
}

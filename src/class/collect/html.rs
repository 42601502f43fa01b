//! What was typed into a platform's text box, from the HTML that it is kept as.

use super::node::{Kind, Node};
use crate::language::Message;

/// Canvas puts the assignment's title and the student's name in the first three.
const UNTYPED: [&str; 5] = ["head", "title", "h1", "style", "script"];
const BLOCKS: [&str; 11] =
    ["p", "div", "pre", "li", "tr", "h2", "h3", "h4", "h5", "h6", "blockquote"];
/// Those that an editor writes for code and prose. Any other stays as it is.
const ENTITIES: [(&str, char); 16] = [
    ("lt", '<'),
    ("gt", '>'),
    ("amp", '&'),
    ("quot", '"'),
    ("apos", '\''),
    ("nbsp", ' '),
    ("ensp", ' '),
    ("emsp", ' '),
    ("lsquo", '‘'),
    ("rsquo", '’'),
    ("ldquo", '“'),
    ("rdquo", '”'),
    ("ndash", '–'),
    ("mdash", '—'),
    ("hellip", '…'),
    ("times", '×'),
];
const LONGEST_ENTITY: usize = "&#x10FFFF;".len();

pub fn text_box(page: &Node) -> Result<Node, Message> {
    Ok(Node::new(format!("{}.txt", page.stem()), Kind::TextBox(text(&page.text()?))))
}

/// Spaces are kept, since they may be Python's indentation.
pub fn text(html: &str) -> String {
    let mut pieces = html.split('<');
    let mut text = unescaped(pieces.next().unwrap_or_default());
    let (mut hidden_by, mut is_in_pre) = (None, false);
    for piece in pieces {
        let is_tag = piece.starts_with(|c: char| c.is_ascii_alphabetic() || "/!?".contains(c));
        let Some((tag, mut words)) = piece.split_once('>').filter(|_| is_tag) else {
            if hidden_by.is_none() {
                text += &unescaped(&format!("<{piece}"));
            }
            continue;
        };
        let is_end = tag.starts_with('/');
        let name = tag.trim_start_matches('/').split(|c: char| !c.is_ascii_alphanumeric()).next();
        let name = name.unwrap_or_default().to_ascii_lowercase();
        match &hidden_by {
            Some(opener) if is_end && *opener == name => hidden_by = None,
            None if !is_end && UNTYPED.contains(&name.as_str()) => hidden_by = Some(name.clone()),
            _ => {}
        }
        if hidden_by.is_some() {
            continue;
        }
        let ends_line = BLOCKS.contains(&name.as_str()) && !text.ends_with('\n');
        match name.as_str() {
            "br" => text.push('\n'),
            "td" | "th" if !is_end && !text.ends_with('\n') => text.push('\t'),
            _ if ends_line => text.push('\n'),
            _ => {}
        }
        if name == "pre" {
            is_in_pre = !is_end;
        }
        // A line break between tags only lays out the HTML.
        let is_layout = text.ends_with('\n') || text.is_empty() || name == "td" || name == "th";
        if !is_in_pre && is_layout && words.starts_with('\n') {
            words = if words.trim_ascii().is_empty() { "" } else { &words[1..] };
        }
        text += &unescaped(words);
    }
    text.trim_start_matches('\n').into()
}

fn unescaped(words: &str) -> String {
    let mut pieces = words.split('&');
    let mut text = String::from(pieces.next().unwrap_or_default());
    for piece in pieces {
        let entity = piece.split_once(';').filter(|(name, _)| name.len() < LONGEST_ENTITY);
        match entity.and_then(|(name, rest)| Some((character(name)?, rest))) {
            Some((character, rest)) => text += &format!("{character}{rest}"),
            None => text += &format!("&{piece}"),
        }
    }
    text
}

fn character(entity: &str) -> Option<char> {
    let Some(number) = entity.strip_prefix('#') else {
        return ENTITIES.iter().find(|(name, _)| *name == entity).map(|&(_, character)| character);
    };
    let code = match number.strip_prefix(['x', 'X']) {
        Some(digits) => u32::from_str_radix(digits, 16),
        None => number.parse(),
    };
    char::from_u32(code.ok()?)
}

#[test]
fn lines_indentation_and_signs_come_back() {
    let page = "<!DOCTYPE html>\n<html><head><title>hw3</title></head><body><h1>hw3: A</h1>\n\
        <p>if a &lt; b &amp;&amp; c < d:<br />\n&nbsp; <b>x</b> = &#39;&#x23;&#39; &y;</p>\n\
        <pre>a\n  b</pre><table><tr><td>1</td>\n<td>2</td></tr></table></body></html>";
    assert_eq!(text(page), "if a < b && c < d:\n  x = '#' &y;\na\n  b\n1\t2\n");
}

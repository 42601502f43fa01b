//! What was typed into a platform's text box, from the HTML that it is kept as.

use html5gum::{DefaultEmitter, StartTag, Token, Tokenizer};

use super::node::{Node, NodeKind};

/// Nobody typed what these elements hold.
const UNTYPED: [&[u8]; 3] = [b"title", b"style", b"script"];
const STRUCK_OUT: [&[u8]; 3] = [b"s", b"strike", b"del"];
const BLOCKS: [&[u8]; 12] =
    [b"p", b"div", b"pre", b"li", b"tr", b"h1", b"h2", b"h3", b"h4", b"h5", b"h6", b"blockquote"];

/// The box that the file `page` stands for, which holds `html`.
pub fn text_box(page: &Node, html: &str) -> Node {
    Node::new(format!("{}.txt", page.stem()), NodeKind::TextBox(text(html)))
}

/// Spaces are kept, since they may be Python's indentation. What was struck out is left out.
pub fn text(html: &str) -> String {
    let mut emitter = DefaultEmitter::default();
    emitter.naively_switch_states(true);
    let (mut text, mut last_tag) = (String::new(), Vec::new());
    let (mut is_hidden, mut is_in_pre) = (false, false);
    // These elements are open, and the first of them strikes out its text.
    let mut struck_out: Vec<Vec<u8>> = Vec::new();
    for token in Tokenizer::new_with_emitter(html, emitter).flatten() {
        let (name, is_start) = match token {
            Token::StartTag(tag) => {
                if strikes_out(&tag) || struck_out.first() == Some(&*tag.name) {
                    struck_out.push(tag.name.to_vec());
                    text.push(' ');
                }
                (tag.name.to_vec(), true)
            }
            Token::EndTag(tag) => {
                struck_out.pop_if(|name| *name == *tag.name);
                (tag.name.to_vec(), false)
            }
            Token::String(words) if !is_hidden && struck_out.is_empty() => {
                let words = String::from_utf8_lossy(&words);
                // A line break between tags only lays out the HTML.
                let is_between_lines =
                    text.is_empty() || text.ends_with('\n') || is_cell(&last_tag);
                match words.strip_prefix('\n') {
                    Some(rest) if is_between_lines && !is_in_pre => {
                        text += if rest.trim_ascii().is_empty() { "" } else { rest };
                    }
                    _ => text += &words,
                }
                continue;
            }
            _ => continue,
        };
        let is_line_open = !text.is_empty() && !text.ends_with('\n');
        if name == b"br" || (is_line_open && BLOCKS.contains(&&name[..])) {
            text.push('\n');
        } else if is_line_open && is_start && is_cell(&name) {
            text.push('\t');
        }
        is_hidden = is_start && UNTYPED.contains(&&name[..]);
        if name == b"pre" {
            is_in_pre = is_start;
        }
        last_tag = name;
    }
    text.trim_start_matches('\n').replace('\u{A0}', " ")
}

fn strikes_out(tag: &StartTag<()>) -> bool {
    let style = tag.attributes.get(&b"style"[..]).map(|style| String::from_utf8_lossy(style));
    STRUCK_OUT.contains(&&tag.name[..]) || style.is_some_and(|it| it.contains("line-through"))
}

fn is_cell(tag: &[u8]) -> bool {
    tag == b"td" || tag == b"th"
}

#[test]
fn lines_indentation_and_signs_come_back() {
    let page = "<!DOCTYPE html>\n<html><head><title>hw3</title></head><body><h1>23 15 13</h1>\n\
        <p>if a &lt; b &amp;&amp; c < d:<br />\n&nbsp; <b>x</b> = &#39;&#x23;&#39; &y; &le;</p>\n\
        <!-- 1 > 0 --><pre>a\n  b</pre><table><tr><td>1</td>\n<td>2</td></tr></table></body></html>";
    assert_eq!(text(page), "23 15 13\nif a < b && c < d:\n  x = '#' &y; ≤\na\n  b\n1\t2\n");
}

#[test]
fn what_was_struck_out_is_left_out() {
    let page = r#"<p>23<s>21</s>15 <span style="text-decoration: line-through;"><span>9</span>1</span>13</p>"#;
    assert_eq!(Vec::from_iter(text(page).split_whitespace()), ["23", "15", "13"]);
}

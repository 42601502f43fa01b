//! The text of a Word document: a line for each paragraph or row, with tabs between cells.
//! What its writer struck out is left out.

use std::io::BufRead;

use quick_xml::events::{BytesStart, Event};

use super::delimited::one_line;

pub fn word_text(xml: impl BufRead) -> Result<String, quick_xml::Error> {
    let (mut reader, mut buffer) = (quick_xml::Reader::from_reader(xml), Vec::new());
    reader.config_mut().expand_empty_elements = true;
    let mut text = String::new();
    // For each open row of a table, where its cells start in `text`.
    let mut rows: Vec<Vec<usize>> = Vec::new();
    let (mut is_text, mut is_struck_out) = (false, false);
    loop {
        buffer.clear();
        match reader.read_event_into(&mut buffer)? {
            Event::Start(tag) => match tag.local_name().as_ref() {
                "r" => is_struck_out = false,
                "strike" | "dstrike" => is_struck_out |= is_switched_on(&tag),
                "t" if is_struck_out => text.push(' '),
                "t" => is_text = true,
                "tab" => text.push('\t'),
                "br" | "cr" => text.push('\n'),
                "noBreakHyphen" => text.push('-'),
                "tr" => rows.push(Vec::new()),
                "tc" => rows.last_mut().into_iter().for_each(|cells| cells.push(text.len())),
                // These hold tab stops, earlier formats, and second copies of boxes and moved text.
                "pPr" | "rPrChange" | "Fallback" | "moveFrom" => {
                    reader.read_to_end_into(tag.name(), &mut Vec::new())?;
                }
                _ => {}
            },
            Event::End(tag) => match tag.local_name().as_ref() {
                "t" => is_text = false,
                "p" => text.push('\n'),
                "tr" => join_cells(&mut text, &rows.pop().unwrap_or_default()),
                _ => {}
            },
            Event::Text(words) if is_text => text += &words,
            Event::GeneralRef(reference) if is_text => {
                match quick_xml::escape::resolve_xml_entity(&reference) {
                    Some(sign) => text += sign,
                    None => text.push(reference.resolve_char_ref().ok().flatten().unwrap_or(' ')),
                }
            }
            Event::Eof => return Ok(text),
            _ => {}
        }
    }
}

fn is_switched_on(format: &BytesStart) -> bool {
    let value = format.try_get_attribute("w:val").ok().flatten();
    value.is_none_or(|it| !["0", "false", "off"].contains(&&*it.value))
}

/// Makes one line of a row. A row of one cell is only a box round its paragraphs.
fn join_cells(text: &mut String, starts: &[usize]) {
    if starts.len() < 2 {
        return;
    }
    let mut cells: Vec<_> =
        starts.iter().rev().map(|&start| one_line(text.split_off(start).trim())).collect();
    cells.reverse();
    *text += &cells.join("\t");
    text.push('\n');
}

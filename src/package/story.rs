//! A teacher's own story, made safe to stand above our sections of the statement.

use std::ops::Range;

use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag, TagEnd};

use crate::language::{Message, excerpt, message};

/// A story may be this long, which is many pages of text. Judges keep a statement in a database
/// field of about this size.
const MOST_BYTES: usize = 60_000;

/// Headings of the sections that must match the data, in lower case and with only their letters.
const OUR_HEADINGS: &str = "input output inputformat outputformat inputspecification \
    outputspecification sample samples sampleinput sampleoutput example examples subtasks \
    输入 输出 输入格式 输出格式 输入描述 输出描述 样例 示例 样例输入 样例输出 输入样例 输出样例 \
    输入输出样例 子任务";

/// Parses the Markdown that every judge knows.
pub fn markdown_events(markdown: &str) -> Parser<'_> {
    Parser::new_ext(markdown, Options::ENABLE_TABLES)
}

pub struct Story {
    /// The story has no HTML, and ends outside any block.
    pub markdown: String,
    /// What the teacher should know about how the story was taken.
    pub notes: Vec<Message>,
}

impl Story {
    /// Makes a teacher's text safe. It returns `None` if the text is blank.
    pub fn new(text: &str) -> Result<Option<Self>, Message> {
        if text.trim().is_empty() {
            return Ok(None);
        }
        if text.len() > MOST_BYTES {
            return Err(message!("story-too-long", kilobytes = MOST_BYTES / 1000));
        }
        // XML cannot hold these, even escaped.
        let is_unwritable = |c: char| {
            (c.is_control() && !matches!(c, '\n' | '\t')) || matches!(c, '\u{FFFE}' | '\u{FFFF}')
        };
        let mut markdown =
            text.replace("\r\n", "\n").replace('\r', "\n").replace(is_unwritable, "");
        turn_html_into_text(&mut markdown);
        if let Some(line) = unclosed_code_block(&markdown) {
            return Err(message!("story-unclosed-code", line));
        }
        let mut notes = Vec::new();
        let left_out = remove_our_sections(&mut markdown);
        if !left_out.is_empty() {
            notes.push(message!("story-sections-left-out", headings = quoted(left_out)));
        }
        let pictures = local_pictures(&markdown);
        if !pictures.is_empty() {
            notes.push(message!("story-pictures-left-out", pictures = quoted(pictures)));
        }
        Ok(Some(Self { markdown: markdown.trim_end().into(), notes }))
    }
}

fn quoted(texts: Vec<String>) -> Message {
    const MOST_NAMED: usize = 10;
    let named = texts.iter().take(MOST_NAMED);
    Message::list(named.map(|text| message!("quoted", text = excerpt(text, 60))))
}

/// Escapes the first character of each tag, and of each link that does not lead to a page.
fn turn_html_into_text(markdown: &mut String) {
    // What was inside a block of HTML is Markdown now, and may have tags of its own.
    loop {
        let mut starts = Vec::new();
        for (event, range) in markdown_events(markdown).into_offset_iter() {
            match event {
                Event::Html(_) | Event::InlineHtml(_) => {
                    starts.extend(markdown[range.clone()].find('<').map(|at| range.start + at));
                }
                Event::Start(Tag::Link { dest_url, .. }) if !leads_to_a_page(&dest_url) => {
                    starts.push(range.start);
                }
                _ => {}
            }
        }
        if starts.is_empty() {
            return;
        }
        starts.sort_unstable();
        for start in starts.into_iter().rev() {
            let entity = if markdown[start..].starts_with('<') { "&lt;" } else { "&#91;" };
            markdown.replace_range(start..=start, entity);
        }
    }
}

fn leads_to_a_page(address: &str) -> bool {
    address.split_once(':').is_none_or(|(scheme, _)| {
        ["http", "https", "mailto", "file"].contains(&scheme.to_lowercase().as_str())
    })
}

/// The line on which a code block starts that is never closed. Such a block would swallow the rest
/// of the statement.
fn unclosed_code_block(markdown: &str) -> Option<usize> {
    let followed = format!("{markdown}\n\n# next");
    let (last, range) = markdown_events(&followed).into_offset_iter().last()?;
    let line = followed[..range.start].matches('\n').count() + 1;
    (last == Event::End(TagEnd::CodeBlock)).then_some(line)
}

struct StoryHeading {
    level: HeadingLevel,
    start: usize,
    text: String,
}

impl StoryHeading {
    fn is_ours(&self) -> bool {
        let letters: String = self.text.chars().filter(|c| c.is_alphabetic()).collect();
        OUR_HEADINGS.split(' ').any(|ours| ours == letters.to_lowercase())
    }
}

fn headings(markdown: &str) -> Vec<StoryHeading> {
    let (mut headings, mut open) = (Vec::new(), None);
    for (event, range) in markdown_events(markdown).into_offset_iter() {
        match (event, &mut open) {
            (Event::Start(Tag::Heading { level, .. }), _) => {
                let start = markdown[..range.start].rfind('\n').map_or(0, |end| end + 1);
                open = Some(StoryHeading { level, start, text: String::new() });
            }
            (Event::Text(text), Some(heading)) => heading.text += &text,
            (Event::End(TagEnd::Heading(_)), _) => headings.extend(open.take()),
            _ => {}
        }
    }
    headings
}

/// Removes the sections that we write ourselves, and returns their headings.
fn remove_our_sections(markdown: &mut String) -> Vec<String> {
    let headings = headings(markdown);
    let (mut removed, mut sections) = (Vec::new(), Vec::<Range<usize>>::new());
    for (index, heading) in headings.iter().enumerate() {
        let is_inside_last = sections.last().is_some_and(|last| last.contains(&heading.start));
        if heading.is_ours() && !is_inside_last {
            let next = headings[index + 1..].iter().find(|next| next.level <= heading.level);
            sections.push(heading.start..next.map_or(markdown.len(), |next| next.start));
            removed.push(heading.text.clone());
        }
    }
    for section in sections.into_iter().rev() {
        markdown.replace_range(section, "\n");
    }
    removed
}

fn local_pictures(markdown: &str) -> Vec<String> {
    let is_elsewhere =
        |address: &str| ["http:", "https:", "data:"].iter().any(|it| address.starts_with(it));
    let local = |event| match event {
        Event::Start(Tag::Image { dest_url, .. }) if !is_elsewhere(&dest_url) => {
            Some(dest_url.to_string())
        }
        _ => None,
    };
    markdown_events(markdown).filter_map(local).collect()
}

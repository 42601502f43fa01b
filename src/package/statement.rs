//! The one statement, in the two forms that judges take.

use askama::Template;
use base64::Engine as _;
use pulldown_cmark::{Event, Parser, Tag, TagEnd};

use super::cases::TestFile;
use super::quoting::tex;

const MARKDOWN: &str = include_str!("../../assets/package/statement.md");

/// `title` must be on one line, or it would escape from its comment.
pub fn in_tex(title: &str) -> String {
    let mut text = format!("%% plainproblemname: {title}\n\\problemname{{{}}}\n\n", tex(title));
    for event in Parser::new(MARKDOWN) {
        text += &match event {
            Event::Text(words) => tex(&words),
            Event::Code(code) => format!("\\texttt{{{}}}", tex(&code)),
            Event::Start(Tag::Image { dest_url, .. }) => format!(
                "\\begin{{figure}}[h]\n\\centering\n\\includegraphics[width=0.55\\textwidth]{{{dest_url}}}\n\\caption{{"
            ),
            other => tex_markup(&other).into(),
        };
    }
    text
}

fn tex_markup(event: &Event) -> &'static str {
    match event {
        Event::Start(Tag::Heading { .. }) => "\\section*{",
        Event::End(TagEnd::Heading(_)) => "}\n\n",
        Event::Start(Tag::List(_)) => "\\begin{itemize}\n",
        Event::End(TagEnd::List(_)) => "\\end{itemize}\n\n",
        Event::Start(Tag::Item) => "\\item ",
        Event::End(TagEnd::Item) | Event::SoftBreak => "\n",
        Event::Start(Tag::Emphasis) | Event::End(TagEnd::Emphasis) => "$",
        Event::End(TagEnd::Image) => "}\n\\end{figure}",
        Event::End(TagEnd::Paragraph) => "\n\n",
        _ => "",
    }
}

#[derive(Template)]
#[template(path = "statement.html")]
struct Page<'a> {
    title: &'a str,
    /// HTML.
    body: String,
    sample: &'a TestFile,
}

/// One page, with its picture and the sample inside it.
pub fn in_html(title: &str, picture: &[u8], sample: &TestFile) -> String {
    let data = base64::engine::general_purpose::STANDARD.encode(picture);
    let markdown = MARKDOWN.replace("routes.png", &format!("data:image/png;base64,{data}"));
    let mut body = String::new();
    pulldown_cmark::html::push_html(&mut body, Parser::new(&markdown));
    Page { title, body, sample }.to_string()
}

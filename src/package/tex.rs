//! The statement as the Kattis tools' LaTeX.

use pulldown_cmark::{Event, Tag, TagEnd};

use super::quoting::tex;
use super::statement::Statement;
use super::story::markdown_events;

/// Writes the statement without its sample, which the tools add themselves.
pub fn of_statement(statement: Statement) -> String {
    let (title, picture) = (&statement.title(), statement.picture_name());
    // `verifyproblem` takes a plain name with either of these for LaTeX, so they get their full-width forms.
    let plain = title.replace('$', "\u{FF04}").replace('\\', "\u{FF3C}");
    let mut text = format!("%% plainproblemname: {plain}\n\\problemname{{{}}}\n\n", tex(title));
    let markdown = statement.task(picture);
    // This stack holds the text that closes each open tag.
    let mut closings = Vec::new();
    let mut is_in_code = false;
    for event in markdown_events(&markdown) {
        match event {
            Event::Start(tag) => {
                is_in_code = matches!(tag, Tag::CodeBlock(_));
                let (opening, closing) = markup(&tag, picture);
                text += &opening;
                closings.push(closing);
            }
            Event::End(end) => {
                is_in_code = false;
                if matches!(end, TagEnd::TableHead | TagEnd::TableRow) {
                    text.truncate(text.len() - AFTER_CELL.len());
                }
                text += &closings.pop().unwrap_or_default();
            }
            // Code is not set as `verbatim`, which the text itself could end.
            Event::Text(code) if is_in_code => {
                for line in code.lines() {
                    text +=
                        &format!("\\noindent\\texttt{{{}~}}\\par\n", tex(line).replace(' ', "~"));
                }
            }
            Event::Text(words) | Event::Html(words) | Event::InlineHtml(words) => {
                text += &tex(&words)
            }
            Event::Code(code) => text += &format!("\\texttt{{{}}}", tex(&code)),
            Event::SoftBreak => text += "\n",
            Event::HardBreak => text += "\\newline\n",
            _ => {}
        }
    }
    text
}

const AFTER_CELL: &str = " & ";

/// What goes before and after a tag's contents. The empty braces keep a `[` from starting an option.
fn markup(tag: &Tag, picture: &str) -> (String, String) {
    let around = |opening: &str, closing: &str| (opening.into(), closing.into());
    match tag {
        Tag::Paragraph | Tag::CodeBlock(_) => around("", "\n\n"),
        Tag::Heading { .. } => around("\\section*{", "}\n\n"),
        Tag::List(None) => around("\\begin{itemize}\n", "\\end{itemize}\n\n"),
        Tag::List(Some(_)) => around("\\begin{enumerate}\n", "\\end{enumerate}\n\n"),
        Tag::Item => around("\\item{} ", "\n"),
        Tag::BlockQuote(_) => around("\\begin{quote}\n", "\\end{quote}\n\n"),
        Tag::Emphasis => around("\\emph{", "}"),
        Tag::Strong => around("\\textbf{", "}"),
        Tag::Link { dest_url, .. } => around("", &format!(" ({})", tex(dest_url))),
        Tag::Table(columns) => around(
            &format!("\\begin{{tabular}}{{{}}}\n", "l".repeat(columns.len())),
            "\\end{tabular}\n\n",
        ),
        Tag::TableHead | Tag::TableRow => around("{}", " \\\\\n"),
        Tag::TableCell => around("", AFTER_CELL),
        Tag::Image { dest_url, .. } if &**dest_url == picture => around(
            &format!(
                "\\begin{{figure}}[h]\n\\centering\n\\includegraphics[width=0.55\\textwidth]{{{picture}}}\n\\caption{{"
            ),
            "}\n\\end{figure}",
        ),
        _ => around("", ""),
    }
}

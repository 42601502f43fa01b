//! The program in a document, without the prose round it.

use std::ops::Range;

use crate::syntax::{Code, SourceLanguage};

const BRACED_STARTS: [&str; 12] = [
    "#include",
    "# include",
    "#define",
    "#pragma",
    "#if",
    "import java",
    "package ",
    "public class ",
    "public final class ",
    "use std",
    "fn ",
    "class ",
];
const PYTHON_STARTS: [&str; 4] = ["import ", "from ", "def ", "class "];
const PYTHON_BLOCKS: [&str; 9] =
    ["if", "elif", "else", "for", "while", "try", "except", "finally", "with"];

/// The program in `text`, if there is one. Prose becomes blank lines, so each line keeps its number.
pub fn program_in(text: &str) -> Option<String> {
    let lines: Vec<_> = text.lines().collect();
    let kept = |range: Range<usize>| {
        let code = "\n".repeat(range.start) + &lines[range].join("\n") + "\n";
        let language = Code::recognise(&code)?.language;
        Some((code, language == SourceLanguage::Python))
    };
    let braced = braced_lines(&lines).and_then(kept).filter(|(_, is_python)| !is_python);
    let found = braced.or_else(|| kept(python_lines(&lines)?).filter(|(_, is_python)| *is_python));
    found.or_else(|| kept(0..lines.len())).map(|(code, _)| code)
}

/// Undoes what a word processor or a web page does to code.
pub fn untypeset(text: &str) -> String {
    let line = |line: &str| {
        let line = line.replace(|c: char| c.is_whitespace() && !c.is_ascii(), " ");
        // Beside straight quotes, curly ones are a string's own text.
        let line = if line.contains('"') && line.matches('"').count().is_multiple_of(2) {
            line
        } else {
            line.replace(['“', '”'], "\"")
        };
        // Two hyphens become a dash, and so does one with spaces round it.
        line.replace(['‘', '’'], "'").replace(" – ", " - ").replace(['–', '—'], "--") + "\n"
    };
    text.lines().map(line).collect()
}

fn is_only_comments(lines: &[&str], language: SourceLanguage) -> bool {
    Code::new(&lines.join("\n"), language).tokens.is_empty()
}

/// From the first line that can start a C, C++, Java or Rust file, to the last closing brace.
fn braced_lines(lines: &[&str]) -> Option<Range<usize>> {
    let starts_file = |line: &&str| {
        let line = line.trim();
        let is_plain_word = line.starts_with("class ") || line.starts_with("package ");
        BRACED_STARTS.iter().any(|start| line.starts_with(start))
            && (!is_plain_word || line.ends_with(['{', ';']) || line == "class Main")
    };
    let closes = |line: &&str| {
        let code = line.split("//").next().unwrap_or(line).trim();
        code.starts_with('}')
            || code.starts_with("#endif")
            || code.trim_end_matches(';').ends_with('}')
    };
    let mut start = lines.iter().position(starts_file)?;
    let mut end = start + lines[start..].iter().rposition(closes)? + 1;
    let is_code = |line: &&str| line.trim().is_empty() || (line.is_ascii() && line.ends_with(';'));
    start -= lines[..start].iter().rev().take_while(|line| is_code(line)).count();
    end += lines[end..].iter().take_while(|line| is_code(line)).count();
    if is_only_comments(&lines[..start], SourceLanguage::Cpp) {
        start = 0;
    }
    if is_only_comments(&lines[end..], SourceLanguage::Cpp) {
        end = lines.len();
    }
    Some(start..end)
}

/// From the first statement to the last, with all that is indented under it.
fn python_lines(lines: &[&str]) -> Option<Range<usize>> {
    let start = lines.iter().position(|line| is_python_statement(line))?;
    let last = lines.iter().rposition(|line| is_python_statement(line))?;
    let continues =
        |line: &&&str| line.is_empty() || line.starts_with([' ', '\t', ')', ']', '}', '#']);
    let end = last + 1 + lines[last + 1..].iter().take_while(continues).count();
    // A docstring may hold anything.
    let is_quoted =
        |lines: &[&str]| lines.iter().any(|it| it.contains("\"\"\"") || it.contains("'''"));
    let keeps = |lines| is_only_comments(lines, SourceLanguage::Python) || is_quoted(lines);
    let start = if keeps(&lines[..start]) { 0 } else { start };
    Some(start..if keeps(&lines[end..]) { lines.len() } else { end })
}

/// One that is not indented.
fn is_python_statement(line: &str) -> bool {
    let line = line.split(" #").next().unwrap_or(line).trim_end();
    let is_in_name = |c: char| c.is_ascii_alphanumeric() || "_.".contains(c);
    let (word, rest) = line.split_at(line.find(|c| !is_in_name(c)).unwrap_or(line.len()));
    let targets = line.split_once('=').map(|(targets, _)| targets.split(','));
    let is_target = |target: &str| {
        let target = target.trim_matches(|c| " +-*()".contains(c));
        !target.is_empty() && target.chars().all(|c| is_in_name(c) || "[]".contains(c))
    };
    line.starts_with('@')
        || (PYTHON_STARTS.iter().any(|start| line.starts_with(start)) && !line.ends_with('.'))
        || (PYTHON_BLOCKS.contains(&word) && rest.contains(':'))
        || (!word.is_empty() && rest.starts_with('('))
        || (!word.is_empty() && targets.is_some_and(|mut targets| targets.all(is_target)))
}

#[cfg(test)]
mod tests {
    use super::*;

    const C: &str = "#include <stdio.h>\nint main() {\n  scanf(\"%d\");\n}\n";
    const PYTHON: &str = "n, m = input().split()\nfor _ in n:\n    print(m)\n";

    #[test]
    fn prose_is_blanked_and_lines_keep_their_numbers() {
        let java = "class Main {\n  static void main(String[] a) { System.in.read(); }\n}\n";
        for code in [C, PYTHON, java] {
            let report = format!(
                "Name: Student A (0240001)\nHere's my code:\n```\n{code}```\n总结：用了 BFS。"
            );
            assert_eq!(program_in(&report), Some(format!("\n\n\n{code}")));
        }
        assert_eq!(program_in("Use print(n), and #include what you need.\n17 19 15"), None);
    }

    #[test]
    fn a_whole_program_stays_as_it_is() {
        for text in [
            format!("/* Week 3\n#define is not used */\n{C}// The end\n"),
            format!("typedef long big;\n\n{C}\nint unused;\n"),
            format!("#!/usr/bin/python3\n\"\"\"\nWeek 3\nn = mazes\n\"\"\"\n{PYTHON}"),
        ] {
            assert_eq!(program_in(&text), Some(text));
        }
    }

    #[test]
    fn a_word_processor_s_quotes_and_dashes_are_undone() {
        let typeset = "\u{A0}while (t–) f(“%d”, a – 1, ‘#’);\nputs(\"“a”\");";
        assert_eq!(untypeset(typeset), " while (t--) f(\"%d\", a - 1, '#');\nputs(\"“a”\");\n");
    }
}

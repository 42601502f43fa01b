//! The one parser, which is tree-sitter.

use tree_sitter::{Node, Parser, Tree};

use super::code::Code;
use super::source::SourceLanguage;

/// Returns the tree of `code`, and the text that was parsed, in which every byte has kept its place.
/// Rust has no tree.
pub fn parse(code: &Code) -> Option<(Tree, String)> {
    let text = without_loop_macros(code);
    let parse_as = |grammar: tree_sitter::Language| {
        let mut parser = Parser::new();
        parser.set_language(&grammar).ok()?;
        parser.parse(&text, None)
    };
    let tree = match code.language {
        SourceLanguage::C => {
            let as_c = parse_as(tree_sitter_c::LANGUAGE.into())?;
            // A file named `.c` may hold C++.
            let as_cpp = as_c.root_node().has_error().then(|| tree_sitter_cpp::LANGUAGE.into());
            as_cpp.and_then(parse_as).filter(|it| !it.root_node().has_error()).unwrap_or(as_c)
        }
        SourceLanguage::Cpp => parse_as(tree_sitter_cpp::LANGUAGE.into())?,
        SourceLanguage::Java => parse_as(tree_sitter_java::LANGUAGE.into())?,
        SourceLanguage::Python => parse_as(tree_sitter_python::LANGUAGE.into())?,
        SourceLanguage::Rust => return None,
    };
    Some((tree, text))
}

/// Returns the named children of `node`, without its comments.
pub fn children(node: Node) -> Vec<Node> {
    node.named_children(&mut node.walk()).filter(|it| !it.kind().ends_with("comment")).collect()
}

pub fn fields<'a>(node: Node<'a>, name: &str) -> Vec<Node<'a>> {
    node.children_by_field_name(name, &mut node.walk()).collect()
}

/// No grammar knows that `rep(i, n)` starts a loop, so a plain heading is written over each use.
fn without_loop_macros(code: &Code) -> String {
    let mut text = code.source.to_owned();
    let defined = |at: usize| {
        let is_definition = code.text(at) == "#" && code.text(at + 1) == "define";
        let body = code.inside(at + 3).filter(|_| is_definition)?.end + 1;
        let is_heading = code.text_before(code.line_end(at)) == ")";
        (is_heading && matches!(code.text(body), "for" | "while")).then(|| code.text(at + 2))
    };
    let macros: Vec<_> = (0..code.tokens.len()).filter_map(defined).collect();
    for at in 0..code.tokens.len() {
        if macros.contains(&code.text(at))
            && code.text_before(at) != "define"
            && code.inside(at + 1).is_some()
        {
            let bytes = code.bytes(at..code.after(at + 1));
            if let Some(heading) = ["for(;;)", "if(1)"].iter().find(|it| it.len() <= bytes.len()) {
                text.replace_range(bytes.clone(), &format!("{heading:0$}", bytes.len()));
            }
        }
    }
    text
}

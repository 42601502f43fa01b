//! Taking an outline from the parser's tree. The four grammars name most things alike.

use std::ops::Range;

use tree_sitter::Node;

use super::code::Code;
use super::outline::{
    CodeSlot, Declared, Function, Outline, Seat, SlotKind, Statement, StatementKind,
};
use super::source::SourceLanguage;
use super::tokens::TokenKind;
use super::tree::{children, fields, parse};

/// Nodes nested deeper than this are not looked into, so that no source can overflow our stack.
const DEEPEST: usize = 150;

/// These nodes hold a list of statements.
const BLOCKS: [&str; 9] = [
    "compound_statement",
    "block",
    "constructor_body",
    "case_statement",
    "switch_block_statement_group",
    "preproc_if",
    "preproc_ifdef",
    "preproc_elif",
    "preproc_else",
];
const SCOPES: [&str; 9] = [
    "compound_statement",
    "block",
    "constructor_body",
    "field_declaration_list",
    "class_body",
    "enum_body",
    "switch_block",
    "catch_clause",
    "try_with_resources_statement",
];

/// This says where a node is.
#[derive(Clone)]
struct Around {
    scope: Range<usize>,
    function: Option<usize>,
    statement: Option<usize>,
    depth: usize,
}

struct Outliner<'a> {
    outline: Outline<'a>,
    /// This is the source as the parser saw it.
    parsed: String,
}

impl<'a> Outline<'a> {
    pub fn new(source: &'a str, language: SourceLanguage) -> Self {
        let code = Code::new(source, language);
        let (tree, scope) = (parse(&code), 0..code.tokens.len());
        let (parts, slots, declared, statements, functions, memberships) = Default::default();
        let outline = Self { code, parts, slots, declared, statements, functions, memberships };
        let Some((tree, parsed)) = tree else { return outline };
        let mut outliner = Outliner { outline, parsed };
        outliner
            .visit(tree.root_node(), &Around { scope, function: None, statement: None, depth: 0 });
        outliner.finish()
    }
}

impl<'a> Outliner<'a> {
    fn finish(self) -> Outline<'a> {
        let mut outline = self.outline;
        outline.parts.retain(|part| !part.is_empty());
        outline.parts.sort_by_key(|part| part.start);
        outline.slots.sort_by_key(|slot| slot.range.start);
        // A value that holds a function is no slot, since the function's statements are.
        let bodies: Vec<_> = outline.functions.iter().map(|it| it.body.start).collect();
        let holds_a_body = |range: &Range<usize>| bodies.iter().any(|at| range.contains(at));
        let is_python = outline.code.language == SourceLanguage::Python;
        outline.parts.retain(|part| is_python || !holds_a_body(part));
        let mut end = 0;
        outline.slots.retain(|CodeSlot { range, .. }| {
            let is_next = range.start >= end && !range.is_empty() && !holds_a_body(range);
            if is_next {
                end = range.end;
            }
            is_next
        });
        outline
    }

    fn code(&self) -> &Code<'a> {
        &self.outline.code
    }

    fn is_python(&self) -> bool {
        self.code().language == SourceLanguage::Python
    }

    fn tokens(&self, node: Node) -> Range<usize> {
        let first_from = |byte| self.code().tokens.partition_point(|it| it.bytes.start < byte);
        first_from(node.start_byte())..first_from(node.end_byte())
    }

    fn visit(&mut self, node: Node, outer: &Around) {
        if outer.depth == DEEPEST {
            return;
        }
        let range = self.tokens(node);
        let mut around = Around { depth: outer.depth + 1, ..outer.clone() };
        if let Some(kind) = statement_kind(node.kind()).filter(|_| !range.is_empty()) {
            self.statement(node, kind, &mut around);
        }
        match node.kind() {
            "function_definition"
            | "method_declaration"
            | "constructor_declaration"
            | "lambda_expression" => self.function(node, &mut around),
            "declaration" | "field_declaration" | "local_variable_declaration" => {
                self.declaration(node, &around);
            }
            "parameter_declaration" | "optional_parameter_declaration" | "formal_parameter" => {
                // Those of a prototype are never used.
                let function = around.function.map(|it| &self.outline.functions[it]);
                if function.is_some_and(|it| it.parameters.contains(&range.start)) {
                    let name = node.child_by_field_name("declarator");
                    self.declare(node, name.or(node.child_by_field_name("name")), true, &around);
                }
            }
            "preproc_def" | "preproc_function_def" if !range.is_empty() => {
                let start = node.child_by_field_name("value").map(|it| self.tokens(it).start);
                let end = self.code().line_end(range.start);
                self.outline.parts.extend(start.map(|start| start..end));
            }
            "enum_constant" => {
                if let Some(arguments) = node.child_by_field_name("arguments") {
                    self.list(arguments, SlotKind::Expression);
                }
            }
            "template_argument_list" | "template_parameter_list" | "type_arguments" => {
                self.outline.code.mark_type_arguments(range.clone());
            }
            "comparison_operator" => self.membership(node),
            kind if SCOPES.contains(&kind) && !self.is_python() => around.scope = range,
            _ => {}
        }
        children(node).into_iter().for_each(|child| self.visit(child, &around));
    }

    fn statement(&mut self, node: Node, kind: StatementKind, around: &mut Around) {
        let mut range = self.tokens(node);
        let is_in_heading = around.statement.is_some_and(|outer| {
            let outer = &self.outline.statements[outer];
            outer.head.contains(&range.start)
        });
        if is_in_heading || !(around.function.is_some() || self.is_python()) {
            return;
        }
        let (head, seat) = (self.head(node, kind), self.seat(node));
        let mut test = None;
        if self.is_python() {
            self.outline.parts.push(head.clone());
        } else if matches!(kind, StatementKind::Branch | StatementKind::Loop) {
            around.scope = range.clone();
            test = self.heading(node, around).filter(|_| kind == StatementKind::Loop);
        } else if kind != StatementKind::Declaration && self.code().text(range.start) != ";" {
            self.outline.parts.push(range.clone());
            let slot = CodeSlot { range: range.clone(), kind: SlotKind::Statement };
            self.outline.slots.extend((seat != Seat::Fixed).then_some(slot));
        }
        if let Some(labelled) = self.java_label(node) {
            range = self.tokens(labelled);
        }
        let Around { function, statement: parent, .. } = *around;
        if matches!(kind, StatementKind::Branch | StatementKind::Loop) {
            around.statement = Some(self.outline.statements.len());
        }
        self.outline.statements.push(Statement { kind, range, head, test, parent, function, seat });
    }

    /// Java wants a label right before its loop.
    fn java_label<'t>(&self, node: Node<'t>) -> Option<Node<'t>> {
        let is_java = self.code().language == SourceLanguage::Java;
        node.parent().filter(|parent| is_java && parent.kind() == "labeled_statement")
    }

    fn head(&self, node: Node, kind: StatementKind) -> Range<usize> {
        let range = self.tokens(node);
        let body = node.child_by_field_name("body").or(node.child_by_field_name("consequence"));
        match body.map(|body| self.tokens(body)) {
            Some(body) if node.kind() == "do_statement" && body.end < range.end => {
                body.end..range.end
            }
            Some(body) if kind != StatementKind::Plain && body.start > range.start => {
                range.start..body.start
            }
            _ => range,
        }
    }

    fn seat(&self, node: Node) -> Seat {
        let node = self.java_label(node).unwrap_or(node);
        let parent = node.parent().map_or("", |parent| parent.kind());
        let is_whole = matches!(self.code().text_before(self.tokens(node).end), ";" | "}");
        let is_value = node.kind() == "switch_expression" && !BLOCKS.contains(&parent);
        // What the parser did not understand may be a macro that this statement belongs to.
        let follows_error = node.prev_named_sibling().is_some_and(|it| it.has_error());
        let declares = node.kind().ends_with("declaration");
        if !is_whole || is_value || matches!(parent, "switch_rule" | "ERROR") {
            Seat::Fixed
        } else if BLOCKS.contains(&parent) && !follows_error {
            Seat::InBlock
        } else if declares || node.has_error() {
            Seat::Fixed
        } else {
            Seat::Alone
        }
    }

    /// Notes the values in the heading of a branch or loop, and returns its test.
    fn heading(&mut self, node: Node, around: &Around) -> Option<Range<usize>> {
        let steps = ["initializer", "init", "update"].into_iter().flat_map(|it| fields(node, it));
        for step in steps.filter(|it| !it.kind().ends_with("declaration")) {
            self.outline.parts.push(self.tokens(step));
            // Java takes only statements there.
            if self.code().language != SourceLanguage::Java {
                self.add_slots(step, SlotKind::Expression);
            }
        }
        if let Some(items) = node.child_by_field_name("right").or(node.child_by_field_name("value"))
        {
            let name = node.child_by_field_name("declarator").or(node.child_by_field_name("name"));
            self.declare(node, name, false, around);
            self.outline.parts.push(self.tokens(items));
        }
        let mut test = node.child_by_field_name("condition")?;
        if node.kind() != "for_statement" {
            test = *children(test).last()?;
        }
        let range = self.tokens(test);
        let is_a_macro_s =
            self.parsed.get(test.byte_range()) != self.code().source.get(test.byte_range());
        // Java must still see that `while (true)` never ends.
        let is_variable =
            |at| self.code().is(at, TokenKind::Word) && self.code().text(at) != "true";
        if test.kind() == "declaration" || is_a_macro_s || !range.clone().any(is_variable) {
            return None;
        }
        self.outline.parts.push(range.clone());
        self.add_slots(test, SlotKind::Expression);
        (!test.has_error()).then_some(range)
    }

    fn function(&mut self, node: Node, around: &mut Around) {
        let Some(body) = node.child_by_field_name("body") else { return };
        let (whole, body) = (self.tokens(node), self.tokens(body));
        let code = self.code();
        let heading = whole.start..body.start;
        let bracket = code.find(heading.clone(), &["("]);
        let parameters = bracket.and_then(|at| code.inside(at)).unwrap_or(heading.clone());
        let name = match (node.kind(), bracket) {
            // A lambda goes by the name of the variable that it is given to.
            ("lambda_expression", _) => whole.start.saturating_sub(2),
            (_, Some(bracket)) => bracket.saturating_sub(1),
            (_, None) => whole.start,
        };
        if self.is_python() {
            self.outline.parts.push(heading.clone());
        } else if code.text(body.start) != "{" {
            return;
        }
        let code = self.code();
        let can_be_extended = node.kind() != "constructor_declaration"
            && code.partner(body.start) == body.end.checked_sub(1)
            && code.find(heading, &["constexpr"]).is_none();
        around.function = Some(self.outline.functions.len());
        (around.scope, around.statement) = (whole, None);
        self.outline.functions.push(Function { name, parameters, body, can_be_extended });
    }

    fn declaration(&mut self, node: Node, around: &Around) {
        let range = self.tokens(node);
        let has = |word| self.code().find(range.clone(), &[word]).is_some();
        let is_static = has("static") || around.function.is_none();
        let kind = if is_static { SlotKind::StaticValue } else { SlotKind::Expression };
        let (is_const, is_constexpr) = (has("const"), has("constexpr"));
        for declarator in fields(node, "declarator") {
            // In a function, `vector<int> v(n)` only looks like a prototype.
            if declarator.kind() == "function_declarator" && around.function.is_none() {
                continue;
            }
            let Some(name) = self.declare(node, Some(declarator), false, around) else { continue };
            let own_value = declarator.child_by_field_name("value");
            let next = declarator.next_named_sibling().filter(|next| {
                fields(node, "default_value").contains(next) || fields(node, "value").contains(next)
            });
            let Some(value) = own_value.or(next) else { continue };
            // The compiler may need it for an array's size or a label.
            let is_fixed = is_constexpr
                || (is_const && self.tokens(value).len() == 1)
                || self.code().has(&format!("case {}", self.code().text(name)));
            if value.kind() == "argument_list" {
                self.list(value, kind);
            } else {
                self.outline.parts.push(self.tokens(value));
                if !is_fixed {
                    self.add_slots(value, kind);
                }
            }
        }
    }

    /// Notes the name in `declarator`, which is part of `declaration`, and returns its token.
    fn declare(
        &mut self,
        declaration: Node,
        declarator: Option<Node>,
        is_parameter: bool,
        around: &Around,
    ) -> Option<usize> {
        let (code, range) = (self.code(), self.tokens(declarator?));
        let is_name = |&at: &usize| code.is(at, TokenKind::Word) && code.text(at) != "const";
        let name = range.clone().find(is_name)?;
        let mut end = name + 1;
        while end < range.end && code.text(end) == "[" {
            end = code.after(end);
        }
        let pointers = (range.start..name).filter(|&at| code.text(at) == "*").count();
        let kind = declaration.child_by_field_name("type").map_or(0..0, |it| self.tokens(it));
        let (range, scope) = (name..end, around.scope.clone());
        self.outline.declared.push(Declared { name, range, kind, pointers, scope, is_parameter });
        Some(name)
    }

    fn list(&mut self, arguments: Node, kind: SlotKind) {
        self.outline.parts.extend(self.code().inside(self.tokens(arguments).start));
        children(arguments).into_iter().for_each(|item| self.add_slots(item, kind));
    }

    /// A table in braces is not a value, but each of its items is. Nor can a string that fills an
    /// array be chosen.
    fn add_slots(&mut self, value: Node, kind: SlotKind) {
        let mut pending = vec![value];
        while let Some(node) = pending.pop() {
            match node.kind() {
                "initializer_list" | "array_initializer" => pending.extend(children(node)),
                "string_literal" | "initializer_pair" => {}
                _ if node.has_error() => {}
                _ => self.outline.slots.push(CodeSlot { range: self.tokens(node), kind }),
            }
        }
    }

    fn membership(&mut self, comparison: Node) {
        if let [item, collection] = children(comparison)[..]
            && self.code().text_before(self.tokens(collection).start) == "in"
        {
            self.outline.memberships.push([self.tokens(item), self.tokens(collection)]);
        }
    }
}

fn statement_kind(node_kind: &str) -> Option<StatementKind> {
    Some(match node_kind {
        "expression_statement"
        | "pass_statement"
        | "delete_statement"
        | "assert_statement"
        | "print_statement" => StatementKind::Plain,
        "declaration" | "local_variable_declaration" => StatementKind::Declaration,
        "return_statement" | "break_statement" | "continue_statement" | "throw_statement"
        | "raise_statement" | "goto_statement" => StatementKind::Jump,
        "if_statement" | "elif_clause" | "switch_statement" | "switch_expression"
        | "with_statement" => StatementKind::Branch,
        "while_statement"
        | "do_statement"
        | "for_statement"
        | "for_range_loop"
        | "enhanced_for_statement" => StatementKind::Loop,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn slots(source: &str, language: SourceLanguage) -> String {
        let outline = Outline::new(source, language);
        let texts = outline.slots.iter().map(|slot| outline.code.written(slot.range.clone()));
        texts.collect::<Vec<_>>().join(" | ")
    }

    #[test]
    fn slots_are_the_statements_and_the_values_that_need_not_be_constant() {
        let source = "#define N 4\nconst int M = 9; int d[2][2] = {{0, -1}, {1, 0}};
            struct P { int x; P(int a) : x(a) {} };
            int f() { map<int, P> m; vector<int> v(w, 0); int a = 1, b;
              for (int i = 0; i < a; i++) if (a < b) cout << i; else return 2;
              switch (a) { case 1: b = 3; } auto g = [&]() { a++; }; }";
        assert_eq!(
            slots(source, SourceLanguage::Cpp),
            "0 | -1 | 1 | 0 | w | 0 | 1 | 0 | i < a | i++ | a < b | cout << i; | return 2; | a | b = 3; | a++;"
        );
        let source =
            "import a.b; class A { static final int U = 1, V = 2; int[][] g = new int[4][4];
            void f() { while (true) switch (k) { case U: g[0][1]++; } } }";
        assert_eq!(slots(source, SourceLanguage::Java), "2 | new int[4][4] | k | g[0][1]++;");
    }

    #[test]
    fn a_declaration_in_a_condition_is_no_value() {
        let source = "void f() { if (char *s = strchr(row, 'S')) x = s - row; }";
        assert_eq!(slots(source, SourceLanguage::Cpp), "strchr(row, 'S') | x = s - row;");
    }

    #[test]
    fn a_statement_after_a_loop_s_macro_is_its_body() {
        let source = "#define F(i,n) for(i=0;i<n;i++)\nvoid f() { F(i,n) F(j, 40) g(); h(); }";
        let outline = Outline::new(source, SourceLanguage::C);
        let seats = Vec::from_iter(outline.statements.iter().map(|it| it.seat));
        assert_eq!(seats, [Seat::InBlock, Seat::Alone, Seat::Alone, Seat::InBlock]);
    }

    proptest::proptest! {
        #[test]
        fn any_text_has_slots_that_are_in_order(source in "(void f\\(\\) \\{|if|for|case|#|define|int |a|return|->|[(){}\\[\\];,=<>:\n]| ){0,40}") {
            for language in SourceLanguage::ALL {
                let outline = Outline::new(&source, language);
                assert!(outline.slots.windows(2).all(|pair| pair[0].range.end <= pair[1].range.start));
                assert!(outline.parts.iter().all(|part| part.end <= outline.code.tokens.len()));
                assert!(outline.statements.iter().all(|it| !it.head.is_empty()));
            }
        }
    }
}

//! Finding which array a line overran.

use crate::syntax::{Mention, Outline, SourceFile, SourceLanguage};
use crate::testing::Quote;

/// Returns the declaration of the array whose subscript `place` is in, or of the only array on its line.
pub fn declaration_used_at(
    place: Mention,
    sources: &[SourceFile],
    language: SourceLanguage,
) -> Option<Quote> {
    let (source, offset) = (&sources[place.file], place.offset(sources)?);
    let outline = Outline::new(&source.text, language);
    let code = &outline.code;
    let line_start = source.text[..offset].rfind('\n').map_or(0, |end| end + 1);
    let line_end = source.text[offset..].find('\n').map_or(source.text.len(), |end| offset + end);
    let is_subscript_on_line = |&at: &usize| {
        code.text(at) == "[" && (line_start..line_end).contains(&code.tokens[at].bytes.start)
    };
    let mut subscripts: Vec<_> = (1..code.tokens.len()).filter(is_subscript_on_line).collect();
    if place.column.is_some() {
        let holds_place = |&at: &usize| code.bytes(at..code.after(at)).contains(&offset);
        if let Some(innermost) = subscripts.iter().copied().rfind(holds_place) {
            subscripts = vec![innermost];
        }
    }
    let declared = |at: usize| Some(outline.declaration_of(code.head(at - 1)?)?.name);
    let mut names: Vec<_> = subscripts.into_iter().map(declared).collect();
    names.dedup();
    let [Some(name)] = names[..] else { return None };
    Some(Quote::at(source, code.tokens[name].bytes.start))
}

#[test]
fn an_array_is_named_only_where_it_is_certain() {
    let text = "int g[4][4];\nint d[4];\nvoid f() {\ng[d[1]][2] = 0;\nd[5] = d[6];\n}";
    let sources = [SourceFile { name: "a.c".into(), text: text.into() }];
    let line = |place| {
        declaration_used_at(Mention::find(place, &sources)?, &sources, SourceLanguage::C)
            .map(|it| it.line)
    };
    assert_eq!(
        ["a.c:4:10", "a.c:4:6", "a.c:4", "a.c:5"].map(line),
        [Some(1), Some(2), None, Some(2)]
    );
}

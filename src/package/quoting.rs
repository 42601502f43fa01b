//! Users' words, made safe for the formats that they go into.

pub fn one_line(text: &str) -> String {
    let is_gap = |c: char| {
        c.is_whitespace() || c.is_control() || matches!(c, '\u{FEFF}' | '\u{FFFE}' | '\u{FFFF}')
    };
    text.split(is_gap).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

/// A JSON string is also a YAML one.
pub fn yaml(text: &str) -> String {
    serde_json::Value::from(one_line(text)).to_string()
}

/// Replaces each character that `escape` gives another form for.
fn escaped(text: &str, escape: fn(char) -> Option<String>) -> String {
    text.chars().map(|character| escape(character).unwrap_or(character.into())).collect()
}

pub fn tex(text: &str) -> String {
    escaped(text, |character| match character {
        '\\' => Some("\\textbackslash{}".into()),
        '^' => Some("\\textasciicircum{}".into()),
        '~' => Some("\\textasciitilde{}".into()),
        _ => "#$%&_{}".contains(character).then(|| format!("\\{character}")),
    })
}

/// Escapes one line of text for Markdown. `$` and `~` start formulas on some judges.
pub fn markdown(text: &str) -> String {
    let escape = |character| "\\`*_[]#$~|".contains(character).then(|| format!("\\{character}"));
    escaped(&quick_xml::escape::partial_escape(text), escape)
}

/// Puts values in place of `@NAME@`, in one pass, so that a value is never taken for a name.
pub fn fill_in(template: &str, values: &[(&str, &str)]) -> String {
    let mut text = String::new();
    for (index, piece) in template.split('@').enumerate() {
        let value = values.iter().find(|&&(name, _)| index % 2 == 1 && name == piece);
        text.push_str(value.map_or(piece, |(_, value)| value));
    }
    text
}

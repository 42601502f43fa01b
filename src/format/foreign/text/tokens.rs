//! Just enough of JSON, C, Java, Python and their like to find lists.

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ListToken<'a> {
    Opening,
    Closing,
    /// A number or a name.
    Word(&'a str),
    /// A string, without its quotes.
    Quoted(&'a str),
    Other,
}

/// The tokens of a text. It passes over comments, commas and the plus signs that join strings.
#[derive(Clone)]
pub struct ListTokens<'a> {
    rest: &'a str,
    pub line: usize,
}

impl<'a> ListTokens<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text, line: 1 }
    }

    fn take(&mut self, bytes: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(bytes);
        self.line += taken.bytes().filter(|&byte| byte == b'\n').count();
        self.rest = rest;
        taken
    }

    fn take_through(&mut self, end: &str) {
        self.take(self.rest.find(end).map_or(self.rest.len(), |at| at + end.len()));
    }

    /// An apostrophe that is not closed on its line is no string.
    fn string(&mut self, quote: char) -> ListToken<'a> {
        match self.rest.find([quote, '\n']).filter(|&end| self.rest[end..].starts_with(quote)) {
            Some(end) => ListToken::Quoted(self.take(end + 1)[..end].trim_end_matches("\\n")),
            None => ListToken::Other,
        }
    }
}

impl<'a> Iterator for ListTokens<'a> {
    type Item = ListToken<'a>;

    fn next(&mut self) -> Option<ListToken<'a>> {
        let is_in_word = |c: char| c.is_alphanumeric() || "_.-".contains(c);
        loop {
            let first = self.rest.chars().next()?;
            if first == '#' || self.rest.starts_with("//") {
                self.take_through("\n");
            } else if self.rest.starts_with("/*") {
                self.take_through("*/");
            } else if is_in_word(first) {
                // A number's exponent has a plus sign.
                let is_part = |c| is_in_word(c) || (c == '+' && first.is_ascii_digit());
                let end = self.rest.find(|c| !is_part(c)).unwrap_or(self.rest.len());
                return Some(ListToken::Word(self.take(end)));
            } else {
                self.take(first.len_utf8());
                match first {
                    '[' | '{' | '(' => return Some(ListToken::Opening),
                    ']' | '}' | ')' => return Some(ListToken::Closing),
                    '"' | '\'' => return Some(self.string(first)),
                    ',' | '+' => {}
                    _ if first.is_whitespace() => {}
                    _ => return Some(ListToken::Other),
                }
            }
        }
    }
}

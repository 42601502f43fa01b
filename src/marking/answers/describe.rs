//! From a line to its shape.

use std::hash::{DefaultHasher, Hash as _, Hasher as _};

use super::answer::Unreadable;
use super::claim::{Claim, NO_WORDING, Strength};
use super::shape::{Context, HeadingStyle, Part, Shape};
use super::tidy::{is_spaced_date, may_be_date_or_time, numbers_in, three_numbers};
use super::tokens::{Token, Value, tokens, without_asides};
use super::words::Word;

/// Alone on a line, a number this large is a student's or a date.
const LEAST_IDENTIFIER: usize = 100_000;

fn wording(text: &str) -> u64 {
    if text.chars().all(|c| c.is_ascii_digit() || c.is_whitespace() || c == ',') {
        return NO_WORDING;
    }
    let mut hasher = DefaultHasher::new();
    text.chars()
        .filter(|c| !c.is_ascii_digit() && !c.is_whitespace())
        .for_each(|c| c.hash(&mut hasher));
    hasher.finish()
}

fn count_numbers(tokens: &[Token]) -> usize {
    tokens.iter().filter_map(|token| token.value()?.number()).count()
}

/// `text` is [plain](super::tidy::plain).
pub fn describe(line: usize, text: &str, context: Context) -> Shape {
    // Most lines of a long sheet are like this, and need none of the slow work below.
    if !context.is_four_wide
        && let Some(numbers) = three_numbers(text, ' ')
    {
        return bare(
            line,
            None,
            &numbers.map(|number| Token::Value(Value::Number(number))),
            context,
        );
    }
    let mut tokens = without_asides(tokens(text));
    let is_example = tokens.contains(&Token::Word(Word::Example));
    let numbers = count_numbers(&tokens);
    if numbers == 0 && !tokens.iter().any(|token| token.label().is_some()) {
        return without_numbers(line, text, &tokens);
    }
    if numbers == 1
        && numbers_in(text).any(|digits| digits.parse().is_ok_and(|n: usize| n >= LEAST_IDENTIFIER))
    {
        return Shape::Prose;
    }
    if let [Token::Value(Value::Dash), next, ..] = tokens[..]
        && (numbers >= 3 || matches!(next, Token::Word(_)))
    {
        tokens.remove(0);
    }
    let numbering = take_numbering(&mut tokens, text, context.mazes);
    if count_numbers(&tokens) > 0 {
        mark_blanks(&mut tokens);
    }
    tokens.retain(|token| !matches!(token, Token::Mark(_)));
    let number = numbering.map(|(number, _)| number);
    let has_prose = tokens.iter().any(Token::is_prose);
    let mut shape = named(line, number, &tokens).unwrap_or_else(|| match numbering {
        Some((number, word)) if tokens.iter().all(|token| token.value().is_none()) => {
            Shape::Heading(number, HeadingStyle { has_prose, word })
        }
        _ if has_prose => among_prose(line, numbering, &tokens, context),
        _ => bare(line, number, &tokens, context),
    });
    match &mut shape {
        Shape::Part(part) => part.wording = wording(text),
        Shape::Claim(claim) => {
            claim.wording = wording(text);
            if (is_example && number.is_none()) || may_be_date_or_time(text) {
                claim.strength = Strength::Possible;
            }
        }
        _ => {}
    }
    shape
}

/// In "left: right: 25", nothing follows the first colon, so that count was left blank.
fn mark_blanks(tokens: &mut [Token]) {
    for place in 1..tokens.len() {
        let follows_name = matches!(tokens[place - 1], Token::Word(Word::Label(_) | Word::Filler));
        let has_nothing = tokens.get(place + 1).is_none_or(|next| next.label().is_some());
        if tokens[place] == Token::Mark(':') && follows_name && has_nothing {
            tokens[place] = Token::Value(Value::Missing);
        }
    }
}

fn without_numbers(line: usize, text: &str, tokens: &[Token]) -> Shape {
    let is_gap = |token: &Token| matches!(token, Token::Value(_) | Token::Word(Word::Skip));
    let tokens: Vec<_> =
        tokens.iter().filter(|token| !matches!(token, Token::Mark(_))).copied().collect();
    let skipped =
        |strength| Shape::Claim(Claim::new(line, None, Err(Unreadable::NoNumbers), strength));
    let is_rule = text.contains("----")
        || (text.contains("--") && text.contains('|'))
        || text.trim().chars().all(|c| c == '_');
    if tokens.is_empty() || is_rule {
        Shape::Empty
    } else if tokens == [Token::Value(Value::Dash); 3] {
        Shape::Claim(Claim::of(line, None, [Value::Dash; 3]))
    } else if tokens.iter().all(is_gap) {
        // Three dashes are also Markdown's rule.
        skipped(if text.trim() == "---" { Strength::Broken } else { Strength::Skipped })
    } else if tokens[0] == Token::Word(Word::Example) && tokens.len() <= 2 {
        Shape::ExampleFollows
    } else {
        Shape::Prose
    }
}

/// Takes out "Case #1:", "1." and the like. Returns the number, and the place of its word.
fn take_numbering(
    tokens: &mut Vec<Token>,
    text: &str,
    mazes: usize,
) -> Option<(usize, Option<usize>)> {
    let place = tokens.iter().position(|token| token.value().is_some())?;
    let number = tokens[place].value()?.number()?;
    let (before, after) = (&tokens[..place], &tokens[place + 1..]);
    let mark = if let Some(&Token::Mark(mark)) = after.first() { Some(mark) } else { None };
    let others = count_numbers(after);
    // In "37、5、5" the mark is only a separator, and in "23.5" a decimal point.
    let is_separator = others == 2 && mark.is_some_and(|mark| text.matches(mark).count() > 1);
    let is_decimal = mark == Some('.') && number > mazes && !text.contains(". ");
    let is_marked = mark.is_some() && !is_separator && !is_decimal;

    let word = match before {
        [.., Token::Word(Word::Numbering(word))]
        | [.., Token::Word(Word::Numbering(word)), Token::Mark('.')] => Some(*word),
        _ => None,
    };
    let labels = after.iter().filter_map(Token::label).count();
    let is_numbering = match word {
        // "Answer 37 5 5" has no number to spare.
        Some(_) => others != 2 || is_marked || number <= mazes,
        None => place == 0 && (is_marked || (labels > 1 && labels == others)),
    };
    if !is_numbering {
        return None;
    }
    tokens.drain(place - usize::from(word.is_some())..=place);
    Some((number, word))
}

/// Counts that each stand by their name.
fn named(line: usize, number: Option<usize>, tokens: &[Token]) -> Option<Shape> {
    let has_prose = tokens.iter().any(Token::is_prose);
    let mut items: Vec<_> = tokens
        .iter()
        .filter(|token| token.label().is_some() || token.value().is_some())
        .copied()
        .collect();
    items.dedup_by(|next, first| first.label().is_some() && first == next);
    if let [Token::Word(Word::Label(kind)), rest @ ..] = &items[..]
        && rest.len() > 1
        && rest[0] != Token::Value(Value::Dash)
        && count_numbers(rest) > 1
        && !has_prose
        && let Some(values) = rest.iter().map(Token::value).collect()
    {
        return Some(Shape::Series(*kind, values));
    }
    // In "37 left, 5 right" the names come after. In "Answers: left 37" a blank stands first.
    let first_value = items.first()?.value();
    if first_value == Some(Value::Missing) && items.last()?.label().is_none() {
        items.remove(0);
    } else if first_value.is_some_and(|value| value != Value::Dash) {
        items.reverse();
    }
    let mut values = [None; 3];
    for group in items.chunk_by(|_, next| next.label().is_none()) {
        let (kind, given) = match group {
            [Token::Value(Value::Dash)] => continue,
            [Token::Word(Word::Label(kind)), given @ ..] => (*kind, given),
            _ => return None,
        };
        // Beside a number, a dash is a separator and a blank is the line that it stands on.
        let mut given = given.iter().filter_map(Token::value);
        let mut written = given.clone().filter(|it| !matches!(it, Value::Dash | Value::Missing));
        let value = written.next().or(given.next_back())?;
        if written.next().is_some() {
            return None;
        }
        if values[kind].replace(value).is_some() {
            return None;
        }
    }
    match values {
        [None, None, None] => None,
        [Some(left), Some(right), Some(shortest)] => {
            let claim = Claim::of(line, number, [left, right, shortest]);
            Some(Shape::Claim(claim.at_most(strength_among_words(has_prose, number))))
        }
        _ => Some(Shape::Part(Part { number, values, has_prose, wording: NO_WORDING })),
    }
}

fn strength_among_words(has_prose: bool, number: Option<usize>) -> Strength {
    match (has_prose, number) {
        (false, _) => Strength::Sure,
        (true, Some(_)) => Strength::Likely,
        (true, None) => Strength::Possible,
    }
}

/// A line with words that are not ours.
fn among_prose(
    line: usize,
    numbering: Option<(usize, Option<usize>)>,
    tokens: &[Token],
    context: Context,
) -> Shape {
    let number = numbering.map(|(number, _)| number);
    let runs = tokens.split(Token::is_prose).enumerate();
    let Some((place, run)) = runs.filter(|(_, run)| matches!(count_numbers(run), 3 | 4)).last()
    else {
        return match number {
            Some(_) => Shape::Claim(Claim::new(
                line,
                number,
                not_three(count_numbers(tokens)),
                Strength::Broken,
            )),
            None => Shape::Prose,
        };
    };
    let is_four_wide = context.is_four_wide || (place > 0 && count_numbers(run) == 4);
    let Shape::Claim(claim) = bare(line, number, run, Context { is_four_wide, ..context }) else {
        return Shape::Prose;
    };
    let strength = match (place, numbering) {
        (0, Some(_)) => Strength::Sure,
        (0, None) | (_, Some((_, None))) if claim.given.is_ok() => Strength::Likely,
        _ => Strength::Possible,
    };
    Shape::Claim(claim.at_most(strength))
}

fn not_three<T>(numbers: usize) -> Result<T, Unreadable> {
    Err(if numbers == 0 { Unreadable::NoNumbers } else { Unreadable::NotThree { numbers } })
}

/// Values with no names.
fn bare(line: usize, mut number: Option<usize>, tokens: &[Token], context: Context) -> Shape {
    let mut values: Vec<_> = tokens.iter().filter_map(Token::value).collect();
    let has_words = values.len() < tokens.len();
    let numbers = count_numbers(tokens);
    if number.is_none()
        && let [Value::Number(first), _, ..] = values[..]
    {
        let is_a_maze = first <= context.mazes;
        let has_one_to_spare = numbers == 4 || (numbers == 1 && values.len() == 4);
        if (context.is_four_wide && is_a_maze && numbers <= 4)
            || (has_one_to_spare && (is_a_maze || context.is_four_wide))
        {
            number = Some(first);
            values.remove(0);
        }
    }
    let numbers = values.iter().filter_map(|value| value.number()).count();
    // Beside three numbers, a dash is a separator and an empty cell is only spacing.
    if numbers == 3 {
        values.retain(|value| !matches!(value, Value::Dash | Value::Missing));
    }
    match values[..] {
        [_, _, _] => {
            let claim = Claim::of(line, number, context.order.map(|place| values[place]));
            let is_date = number.is_none()
                && numbers == 3
                && is_spaced_date([0, 1, 2].map(|place| values[place].number().unwrap_or(0)));
            Shape::Claim(match (is_date, has_words && number.is_none()) {
                (true, _) => claim.at_most(Strength::Possible),
                (false, true) => claim.at_most(Strength::Likely),
                (false, false) => claim,
            })
        }
        _ if number.is_none() && has_words => Shape::Prose,
        _ if number.is_none() && (values.len() == 1 || values.len() > 5) => Shape::Numbers(values),
        _ => {
            let strength = if numbers == 0 { Strength::Skipped } else { Strength::Broken };
            Shape::Claim(Claim::new(line, number, not_three(numbers), strength))
        }
    }
}

//! A trace of endless recursion says the same few lines a thousand times.

/// Of a group that is repeated: Python gives a frame three lines, and two functions may take turns.
const MOST_LINES: usize = 6;
const FEWEST_REPEATS: usize = 4;

/// `text` with each repeated group of lines written once, followed by how often it came.
pub fn folded(text: &str) -> String {
    let lines: Vec<_> = text.split_inclusive('\n').collect();
    let (mut result, mut rest) = (String::new(), &lines[..]);
    while let Some(first) = rest.first() {
        let times = |length: usize| {
            rest.chunks_exact(length).take_while(|group| **group == rest[..length]).count()
        };
        match (1..=MOST_LINES)
            .map(|length| (length, times(length)))
            .find(|it| it.1 >= FEWEST_REPEATS)
        {
            Some((length, times)) => {
                result += &format!("{}    ... ×{times}\n", rest[..length].concat());
                rest = &rest[length * times..];
            }
            None => {
                result += first;
                rest = &rest[1..];
            }
        }
    }
    result
}

#[test]
fn a_repeated_group_is_written_once() {
    assert_eq!(
        folded(&format!("a\n{}b\nb\nend", "f\ng\n".repeat(500))),
        "a\nf\ng\n    ... ×500\nb\nb\nend"
    );
}

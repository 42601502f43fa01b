//! What the words of a heading in a form's export say of its column.

use crate::class::student::Heading;
use crate::text::{chinese_numerals, plain};

/// These words name the counts, in the order left, right, shortest.
const COUNTS: [&str; 3] = ["left l lh 左", "right r rh 右", "shortest short s bfs 最短"];
/// The number after one of these is surely a maze's.
const MAZE_WORDS: &str = "maze 迷宫 图 case";
/// The number after one of these is a maze's, or only the question's.
const QUESTION_WORDS: &str = "第 题 problem question q response answer 回答 答案";
const WORK: &str = "answer answers response solution 答案 回答";
const CODE: &str = "code program source 代码 程序";
const CLASSES: &str = "class section group 班";
/// A quiz adds such columns to each question.
const MARKING: &str = "score points feedback grade 得分 分数 总分 反馈";
/// A platform fills in such columns.
const RECORDS: &str = "time duration ip 时间 用时 来源 序号";
/// Such a column of Moodle's holds the teacher's key.
const KEYS: [&str; 4] = ["right answer", "correct answer", "正确答案", "标准答案"];
/// A question's worth follows its number, as in "(2 points)".
const WORTH: [&str; 7] = ["points", "point", "pts", "pt", "marks", "mark", "分"];
/// These words make a question of a heading.
const ASKING: [&str; 11] = [
    "what is",
    "what's",
    "please",
    "enter",
    "your",
    "请输入",
    "请填写",
    "你的",
    "您的",
    "是什么",
    "提交者",
];

#[derive(Default)]
pub struct Words {
    pub who: Option<Heading>,
    /// The counts that it names, as places in left, right, shortest.
    pub kinds: Vec<usize>,
    pub maze: Option<usize>,
    /// Any other number in it, which may be a maze's too.
    pub number: Option<usize>,
    pub asks_answer: bool,
    pub asks_code: bool,
    pub asks_class: bool,
    /// Whether the student did not write what stands below it.
    pub is_record: bool,
}

impl Words {
    pub fn of(heading: &str) -> Self {
        let mut heading = without_worth(plain(heading).to_lowercase());
        for (number, numeral) in chinese_numerals() {
            for word in ["第", "迷宫"] {
                heading = heading.replace(&format!("{word}{numeral}"), &format!("{word}{number}"));
            }
        }
        let words: Vec<_> =
            heading.split(|c: char| !c.is_ascii_alphabetic() && c != '\'').collect();
        let has = |list: &str| {
            list.split(' ')
                .any(|it| if it.is_ascii() { words.contains(&it) } else { heading.contains(it) })
        };
        let is_key = KEYS.iter().any(|key| heading.starts_with(key));
        if is_key || has(MARKING) {
            return Self { is_record: is_key, ..Self::default() };
        }
        let kinds: Vec<_> = (0..COUNTS.len()).filter(|&kind| has(COUNTS[kind])).collect();
        let maze = number_after(MAZE_WORDS, &heading);
        let bare = ASKING.iter().fold(heading.clone(), |bare, words| bare.replace(words, ""));
        let mut digits = heading.split(|c: char| !c.is_ascii_digit());
        Self {
            who: Heading::of(bare.trim_start_matches(|c: char| !c.is_alphabetic())),
            is_record: has(RECORDS) && kinds.is_empty() && maze.is_none(),
            kinds,
            maze,
            number: number_after(QUESTION_WORDS, &heading)
                .or(digits.rfind(|it| !it.is_empty()).and_then(|it| it.parse().ok())),
            asks_answer: has(WORK) || number_after(QUESTION_WORDS, &heading).is_some(),
            asks_code: has(CODE),
            asks_class: has(CLASSES),
        }
    }
}

fn without_worth(mut heading: String) -> String {
    for word in WORTH {
        let Some(at) = heading.rfind(word) else { continue };
        let before = heading[..at].trim_end();
        let start = before.trim_end_matches(|c: char| c.is_ascii_digit() || c == '.').len();
        // "Maze 1 points" heads a column of marks, and its number is the maze's.
        let mut numbering = MAZE_WORDS.split(' ').chain(QUESTION_WORDS.split(' '));
        let is_numbering = numbering.any(|word| heading[..start].trim_end().ends_with(word));
        if start < before.len() && !is_numbering {
            heading.replace_range(start..at + word.len(), "");
        }
    }
    heading
}

/// An earlier one of `words` wins.
fn number_after(words: &str, heading: &str) -> Option<usize> {
    let number = |(at, word): (usize, &str)| {
        let rest = heading[at + word.len()..].trim_start_matches([' ', '#', '_']);
        rest.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
    };
    words.split(' ').flat_map(|word| heading.match_indices(word)).find_map(number)
}

//! The words that answers are written with. Any other word is prose.

use std::collections::HashMap;
use std::sync::LazyLock;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Word {
    /// It names a count, by its place in left, right, shortest.
    Label(usize),
    /// A number after it may be a maze's. It holds its place in [`NUMBERING`].
    Numbering(usize),
    Filler,
    Example,
    /// It says that there is no answer.
    Skip,
    Prose,
}

const LABELS: [&str; 3] = [
    "left l lh lhs lhr lefthand 左",
    "right r rh rhs rhr righthand 右",
    "shortest short s sp bfs min minimum optimal shortestpath 最短 最少 最优",
];
/// Each is also a title's word, as in "Exercise 2", except the first two.
const NUMBERING: [&str; 9] = [
    "maze 迷宫 迷宮 图",
    "case",
    "第 题 题目 question q",
    "problem",
    "answer ans 答案 答",
    "exercise 练习 习题",
    "task",
    "test",
    "no number id index 序号 编号 题号 号",
];
const FILLERS: &str = "and hand handed step steps square squares cells moves path route rule wall \
    follower count length distance is the 手 步 格 数 路 径 线 法 则 长度 距离 个 组 边 侧 扶墙 为 是 和";
const EXAMPLES: &str = "example examples sample eg demo 例 例如 例子 示例 样例 范例 举例";
const SKIPS: &str =
    "skip skipped none blank unknown todo idk na x 不会 不会做 不知道 跳过 没做 未做 空 无 略";
const MOST_CHINESE_CHARACTERS: usize = 3;

/// Whether a number after this word can only be a maze's.
pub fn only_numbers_mazes(numbering: usize) -> bool {
    numbering < 2
}

/// Only a whole word counts, so that "Administrator" does not hold "min".
pub fn meaning(word: &str) -> Word {
    static MEANINGS: LazyLock<HashMap<&str, Word>> = LazyLock::new(|| {
        let labels = (0..).map(Word::Label).zip(LABELS);
        let numbering = (0..).map(Word::Numbering).zip(NUMBERING);
        let others = [(Word::Filler, FILLERS), (Word::Example, EXAMPLES), (Word::Skip, SKIPS)];
        let lists = labels.chain(numbering).chain(others);
        lists.flat_map(|(meaning, list)| list.split(' ').map(move |word| (word, meaning))).collect()
    });
    MEANINGS.get(word).copied().unwrap_or(Word::Prose)
}

/// Chinese has no spaces. A run of it is our words only if all of it is, so that 左同学 holds no 左.
pub fn chinese_words(run: &str) -> Vec<Word> {
    let (mut words, mut rest) = (Vec::new(), run);
    while !rest.is_empty() {
        let ends = rest.char_indices().map(|(start, c)| start + c.len_utf8());
        let known =
            ends.take(MOST_CHINESE_CHARACTERS).filter(|&end| meaning(&rest[..end]) != Word::Prose);
        let Some(end) = known.last() else { return vec![Word::Prose] };
        words.push(meaning(&rest[..end]));
        rest = &rest[end..];
    }
    words
}

//! What each column of a form's export asks.

use std::collections::HashSet;

use crate::class::student::Heading;
use crate::text::plain;

/// These words name the counts, in the order left, right, shortest.
const COUNTS: [&str; 3] = ["left l lh 左", "right r rh 右", "shortest short s bfs 最短"];
/// The number after one of these is a maze's. An earlier word wins, as in "Q4 Maze 2".
const NUMBERING: &str = "maze 迷宫 图 第 题 case problem question q";
const WORK: &str = "answer answers code program source solution 答案 代码 程序";
const TIMES: &str = "timestamp time date submitted 时间 日期";
/// A quiz adds such columns to each question.
const MARKING: &str = "score points feedback grade 得分 分数 总分 反馈";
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FormColumn {
    Who(Heading),
    When,
    /// `kind` is a place in left, right, shortest.
    Count {
        maze: Option<usize>,
        kind: usize,
    },
    AllCounts {
        maze: usize,
    },
    /// Code, or all the answers together.
    Work,
    Other,
}

pub fn questions(headings: &[String]) -> Vec<FormColumn> {
    let mut questions: Vec<_> = headings.iter().map(|heading| question(heading)).collect();
    number_mazes(&mut questions);
    questions
}

fn question(heading: &str) -> FormColumn {
    let mut heading = plain(heading).to_lowercase();
    for (number, numeral) in (1..).zip("一二三四五六七八九十".chars()) {
        for word in ["第", "迷宫"] {
            heading = heading.replace(&format!("{word}{numeral}"), &format!("{word}{number}"));
        }
    }
    let words: Vec<_> = heading.split(|c: char| !c.is_ascii_alphabetic() && c != '\'').collect();
    let has = |list: &str| {
        list.split(' ')
            .any(|it| if it.is_ascii() { words.contains(&it) } else { heading.contains(it) })
    };
    if has(MARKING) {
        return FormColumn::Other;
    }
    let bare = ASKING.iter().fold(heading.clone(), |bare, words| bare.replace(words, ""));
    if let Some(who) = Heading::of(bare.trim_start_matches(|c: char| !c.is_alphabetic())) {
        return FormColumn::Who(who);
    }
    let kinds: Vec<_> = (0..COUNTS.len()).filter(|&kind| has(COUNTS[kind])).collect();
    match (&kinds[..], maze_number(&heading)) {
        (&[kind], maze) => FormColumn::Count { maze: maze.or(last_number(&heading)), kind },
        _ if has(TIMES) => FormColumn::When,
        ([], _) if has("code program source 代码 程序") => FormColumn::Work,
        (_, Some(maze)) => FormColumn::AllCounts { maze },
        _ if has(WORK) || !kinds.is_empty() => FormColumn::Work,
        _ => FormColumn::Other,
    }
}

fn maze_number(heading: &str) -> Option<usize> {
    let number_after = |(at, word): (usize, &str)| {
        let rest = heading[at + word.len()..].trim_start_matches([' ', '#', '_']);
        rest.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
    };
    NUMBERING.split(' ').flat_map(|word| heading.match_indices(word)).find_map(number_after)
}

fn last_number(heading: &str) -> Option<usize> {
    heading.rsplit(|c: char| !c.is_ascii_digit()).find_map(|digits| digits.parse().ok())
}

/// A number may be only the question's, as in "4. Left", "5. Right". Then the second Left is maze 2's.
fn number_mazes(questions: &mut [FormColumn]) {
    let mut counts = Vec::new();
    for question in questions {
        if let FormColumn::Count { maze, kind } = question {
            counts.push((maze, *kind));
        }
    }
    let pairs: HashSet<_> =
        counts.iter().filter_map(|(maze, kind)| Some(((**maze)?, *kind))).collect();
    let mazes: HashSet<_> = pairs.iter().map(|(maze, _)| maze).collect();
    let kinds: HashSet<_> = pairs.iter().map(|(_, kind)| kind).collect();
    if pairs.len() == counts.len() && (mazes.len() < pairs.len() || kinds.len() == 1) {
        return;
    }
    let mut seen = [0; 3];
    for (maze, kind) in counts {
        seen[kind] += 1;
        *maze = Some(seen[kind]);
    }
}

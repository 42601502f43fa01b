//! Mazes in a link's fragment: `#maze=1S1-101-1E1`. Chat programs would cut a link at `#` or a last `.`.
//!
//! `_` starts another maze, and `#quiz=` asks for the mazes to be opened as a quiz.

use super::Document;
use crate::language::{Message, message};
use crate::maze::Maze;

const MAZE: &str = "#maze=";
const QUIZ: &str = "#quiz=";
/// Forums and mail break much longer links.
const MOST_SQUARES: usize = 10_000;

pub fn fragment(document: &Document) -> Result<String, Message> {
    if document.grids().map(|maze| maze.squares().len()).sum::<usize>() > MOST_SQUARES {
        return Err(message!("link-too-large", squares = MOST_SQUARES));
    }
    let rows = |maze: &Maze| {
        maze.to_string().trim_end().replace('#', "1").replace('.', "0").replace('\n', "-")
    };
    let mazes: Vec<_> = document.grids().map(rows).collect();
    Ok(format!("{}{}", if document.is_quiz { QUIZ } else { MAZE }, mazes.join("_")))
}

/// Reads the mazes in a fragment. It returns `None` if the fragment is not meant as mazes.
pub fn read(fragment: &str) -> Option<Result<Document, Message>> {
    let text = fragment.strip_prefix(MAZE).or(fragment.strip_prefix(QUIZ))?;
    // The sentence around a link often adds its punctuation, which a browser may spell with `%`.
    let text =
        text.split('%').next()?.trim_end_matches(|c: char| !c.is_ascii_alphanumeric() && c != '#');
    let text = text.replace('1', "#").replace('0', ".");
    let mazes = text.split('_').map(|maze| Maze::from_rows(&maze.split('-').collect::<Vec<_>>()));
    Some(match mazes.collect::<Result<Document, _>>() {
        Ok(document) => Ok(Document { is_quiz: fragment.starts_with(QUIZ), ..document }),
        Err(cause) => Err(message!("link-damaged", cause)),
    })
}

#[test]
fn a_link_carries_mazes_and_a_quiz_and_one_that_was_cut_is_refused() {
    let maze = Maze::from_rows(&["#S#", "#.#", "#E#"]).unwrap();
    let one = Document::from_iter([maze.clone()]);
    let quiz = Document { is_quiz: true, ..Document::from_iter([maze.clone(), maze]) };
    for (document, link) in [(one, "#maze=1S1-101-1E1"), (quiz, "#quiz=1S1-101-1E1_1S1-101-1E1")] {
        assert_eq!(fragment(&document).unwrap(), link);
        for punctuation in ["", ".", ").", ",", "。", "%E3%80%82", "%22."] {
            assert_eq!(read(&format!("{link}{punctuation}")).unwrap().unwrap(), document);
        }
    }
    assert!(read("#maze=1S1-101-1E").unwrap().is_err());
    assert!(read("#top").is_none());
    assert!(fragment(&Document::from_iter([Maze::room(101, 100)])).is_err());
}

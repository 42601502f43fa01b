//! A maze in a link's fragment: `#maze=1S1-101-1E1`. Chat programs would cut a link at `#` or a last `.`.

use crate::language::{Message, message};
use crate::maze::Maze;

const PREFIX: &str = "#maze=";
/// Forums and mail break much longer links.
const LARGEST_SIDE: usize = 100;

pub fn fragment(maze: &Maze) -> Result<String, Message> {
    if maze.squares().len() > LARGEST_SIDE * LARGEST_SIDE {
        return Err(message!("link-too-large", side = LARGEST_SIDE));
    }
    let rows = maze.to_string().trim_end().replace('#', "1").replace('.', "0").replace('\n', "-");
    Ok(format!("{PREFIX}{rows}"))
}

/// Reads the maze in a fragment. It returns `None` if the fragment is not meant as a maze.
pub fn read(fragment: &str) -> Option<Result<Maze, Message>> {
    let rows = fragment.strip_prefix(PREFIX)?.replace('1', "#").replace('0', ".");
    let maze = Maze::from_rows(&rows.split('-').collect::<Vec<_>>());
    Some(maze.map_err(|cause| message!("link-damaged", cause)))
}

#[test]
fn a_link_carries_a_maze_and_one_that_was_cut_is_refused() {
    let maze = Maze::from_rows(&["#S#", "#.#", "#E#"]).unwrap();
    assert_eq!(fragment(&maze).unwrap(), "#maze=1S1-101-1E1");
    assert_eq!(read("#maze=1S1-101-1E1").unwrap().unwrap(), maze);
    assert!(read("#maze=1S1-101-1E").unwrap().is_err());
    assert!(read("#top").is_none());
    assert!(fragment(&Maze::room(101, 100)).is_err());
}

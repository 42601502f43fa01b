//! A route that gives one hand a picture to walk.
//!
//! Walls run between posts, which stand on the even rows and columns. In a maze without loops, the route parts
//! the left hand's posts from the right hand's, and each hand visits the cells around its own. So the picture's
//! posts go to one hand, and the route is their contour. The dead ends inside it then hang on that hand's side.

use std::collections::VecDeque;

use super::tour::lead_out;
use crate::generate::connect::bridges;
use crate::generate::{Random, Recipe};
use crate::maze::{Area, Direction, Mask, Maze, Pos, Square};
use crate::solve::RouteKind;

/// The steps to the eight posts around one, clockwise from north.
const AROUND: [(isize, isize); 8] =
    [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)];
/// The percentage of the posts on the picture's edge that are tried for a notch.
const NOTCHES: usize = 60;

/// Solid wall but for a route from S to E round `picture`, which has a pixel for each cell. It is
/// `None` if the picture is blank.
pub fn route(recipe: Recipe, picture: &Mask, hand: RouteKind, random: &mut Random) -> Option<Maze> {
    let mut wanted = posts_of(picture);
    let area = wanted.area();
    let frame = wanted.positions().map(Area::square).reduce(Area::union)?;
    let mut sides = match (recipe.start_side, recipe.exit_side) {
        (None, None) => [nearest_side(frame, area); 2],
        _ => recipe.sides(Direction::South),
    };
    let mut markers = [Square::Start, Square::Exit];
    // The left hand's part of the border runs clockwise from S, and the right hand's from E.
    if hand == RouteKind::Right {
        sides.reverse();
        markers.reverse();
    }
    let arc = border_arc(&wanted, sides)?;
    arc.iter().for_each(|&post| wanted.set(post, true));
    for post in bridges(&wanted, arc[0], |post| area.inside().contains(post).then_some(1)) {
        wanted.set(post, true);
    }
    let mut posts = without_rings(&wanted, &arc);
    notch(&mut posts, random);

    let mut maze = Maze::filled(recipe.width, recipe.height, Square::Wall);
    let square = |post: Pos| Pos::new(2 * post.row, 2 * post.col);
    for (post, way) in posts.positions().flat_map(|post| Direction::ALL.map(|way| (post, way))) {
        let next = post.step(way);
        if area.contains(next)
            && !posts.has(next)
            && (area.inside().contains(post) || area.inside().contains(next))
        {
            let gap = square(post).step(way);
            maze.fill(
                Area::spanning(gap.step(way.turned(1)), gap.step(way.turned(3))),
                Square::Floor,
            );
        }
    }
    // Clockwise, the border runs a quarter turn to the right of the way out.
    for ((post, turn), (side, marker)) in
        [(arc[0], 3), (*arc.last()?, 1)].into_iter().zip(sides.into_iter().zip(markers))
    {
        let cell = square(post).step(side.turned(turn)).step(side.opposite());
        lead_out(&mut maze, cell, side, marker);
    }
    Some(maze)
}

/// The four cells around a post that is inside the border.
fn cells_at(post: Pos) -> impl Iterator<Item = Pos> {
    Area::spanning(post.shifted(-1, -1), post).positions()
}

/// The four posts around a cell.
fn posts_at(cell: Pos) -> impl Iterator<Item = Pos> {
    Area::spanning(cell, cell.shifted(1, 1)).positions()
}

/// Posts inside the border that touch all the cells of `picture`, and few others.
fn posts_of(picture: &Mask) -> Mask {
    let area = Area::of_size(picture.area().width() + 1, picture.area().height() + 1);
    let inked = |post| {
        let is_inside = area.inside().contains(post);
        if is_inside { cells_at(post).filter(|&cell| picture.has(cell)).count() } else { 0 }
    };
    let mut posts = Mask::of(area, |post| inked(post) == 4);
    for cell in picture.positions() {
        if !posts_at(cell).any(|post| posts.has(post))
            && let Some(post) = posts_at(cell).max_by_key(|&post| inked(post))
        {
            posts.set(post, true);
        }
    }
    posts
}

fn nearest_side(frame: Area, area: Area) -> Direction {
    let gaps = [
        (area.bottom - frame.bottom, Direction::South),
        (frame.left, Direction::West),
        (frame.top, Direction::North),
        (area.right - frame.right, Direction::East),
    ];
    gaps.into_iter().min_by_key(|&(gap, _)| gap).map_or(Direction::South, |(_, side)| side)
}

/// The posts of the border between the two doors, clockwise. On one side, it is the post nearest to the picture.
fn border_arc(picture: &Mask, [first, second]: [Direction; 2]) -> Option<Vec<Pos>> {
    let area = picture.area();
    let to_edge = |from: Pos, way: Direction| {
        std::iter::successors(Some(from), move |post| Some(post.step(way)))
            .take_while(move |&post| area.contains(post))
    };
    if first == second {
        let (down, right) = first.offset();
        let nearest = picture
            .positions()
            .max_by_key(|post| post.row as isize * down + post.col as isize * right)?;
        return Some(vec![to_edge(nearest, first).last()?]);
    }
    let corner = to_edge(to_edge(Pos::default(), first).last()?, first.turned(1)).last()?;
    let (mut arc, mut side) = (vec![corner.step(first.turned(3)), corner], first.turned(1));
    while side != second {
        arc.extend(to_edge(*arc.last()?, side.turned(1)).skip(1));
        side = side.turned(1);
    }
    arc.push(arc.last()?.step(second.turned(1)));
    Some(arc)
}

/// Says whether `post` can change hands, with the posts of each hand staying in one piece.
fn may_change_hands(posts: &Mask, post: Pos) -> bool {
    let ours = AROUND.map(|(down, right)| posts.has(post.shifted(down, right)));
    let stretches = (0..8).filter(|&index| ours[index] && !ours[(index + 1) % 8]).count();
    let beside = ours.iter().step_by(2).filter(|&&is_ours| is_ours).count();
    stretches == 1 && (1..4).contains(&beside)
}

/// The wanted posts, with a slit in each ring so that the other hand's wall reaches its hole.
fn without_rings(wanted: &Mask, arc: &[Pos]) -> Mask {
    let mut posts = Mask::empty(wanted.area());
    arc.iter().for_each(|&post| posts.set(post, true));
    let around = |post: Pos| AROUND.map(|(down, right)| post.shifted(down, right));
    let mut waiting: VecDeque<_> = arc.iter().flat_map(|&post| around(post)).collect();
    let mut slits = Vec::new();
    loop {
        let is_left = |post| wanted.has(post) && !posts.has(post);
        let post = match waiting.pop_front() {
            Some(post) if !is_left(post) => continue,
            Some(post) if may_change_hands(&posts, post) => post,
            Some(post) => {
                slits.push(post);
                continue;
            }
            // A slit may have cut a stroke off. It is closed again, and the hole's wall becomes an island.
            None => {
                let Some(post) = slits.pop() else { return posts };
                let beside = Direction::ALL.map(|way| post.step(way));
                let leads_on = beside.iter().any(|&next| is_left(next) && !posts.is_near(next));
                if !is_left(post) || !leads_on || !beside.iter().any(|&next| posts.has(next)) {
                    continue;
                }
                post
            }
        };
        posts.set(post, true);
        waiting.extend(around(post));
    }
}

/// Gives away posts along the edge whose cells the hand visits anyway. Otherwise a straight edge of
/// the picture would show as a long, straight corridor.
fn notch(posts: &mut Mask, random: &mut Random) {
    let inside = posts.area().inside();
    let mut edge: Vec<_> = posts
        .positions()
        .filter(|&post| inside.contains(post) && may_change_hands(posts, post))
        .collect();
    random.shuffle(&mut edge);
    for &post in &edge[..edge.len() * NOTCHES / 100] {
        let is_kept = |cell| posts_at(cell).any(|other| other != post && posts.has(other));
        if may_change_hands(posts, post) && cells_at(post).all(is_kept) {
            posts.set(post, false);
        }
    }
}

//! Saying in a sentence or two how a walk went.

use super::log::Span;
use super::tracker::Recording;
use crate::language::{Message, message};
use crate::maze::{Direction, Spot};
use crate::solve::{RouteKind, first_heading};
use crate::testing::{ProgramWalk, WalkEnd};

/// Gives `walk` its sentences. The program printed `count` for it.
pub fn tell(walk: &mut ProgramWalk, recording: &Recording, span: &Span, count: Option<i64>) {
    let right = recording.route(walk.kind as usize, walk.is_reversed);
    let wrong_count =
        count.filter(|&count| count != right.len() as i64).map(|count| count.to_string());
    let mut sentences = match walk.kind {
        RouteKind::Shortest => of_search(walk, span, wrong_count, right.len()),
        _ => of_hand(walk, recording, wrong_count, &right),
    };
    walk.is_at_fault = !sentences.is_empty();
    let walker = walker(walk.kind);
    if let Some(stray) = walk.strays.iter().find(|it| it.is_stale).filter(|_| walk.is_at_fault) {
        sentences.insert(0, message!("walk-stale", walker, place = place(stray.spot)));
    } else if sentences.is_empty() {
        sentences.push(match walk.kind {
            RouteKind::Shortest => {
                message!("walk-search-right", walker, squares = walk.steps.len())
            }
            _ => message!("walk-right", walker, squares = right.len()),
        });
    }
    if walk.is_reversed {
        sentences.push(message!("walk-reversed", walker));
    }
    walk.sentences = sentences.into_iter().map(Message::sentence).collect();
}

fn walker(kind: RouteKind) -> Message {
    match kind {
        RouteKind::Left => message!("walker-left"),
        RouteKind::Right => message!("walker-right"),
        RouteKind::Shortest => message!("walker-search"),
    }
}

/// Rows and columns are counted from 1, so 0 is outside the grid.
fn place(spot: Spot) -> Message {
    message!("position", row = (spot.row + 1).to_string(), column = (spot.col + 1).to_string())
}

fn of_hand(
    walk: &ProgramWalk,
    recording: &Recording,
    wrong_count: Option<String>,
    right: &[Spot],
) -> Vec<Message> {
    let (walker, maze) = (walker(walk.kind), &recording.maze);
    let Some(parting) = walk.parts_at else {
        let miscounts = |count| message!("walk-miscounts", walker, squares = right.len(), count);
        return wrong_count.map(miscounts).into_iter().collect();
    };
    let spot = |index: usize| walk.steps.get(index).map(|step| step.spot);
    let here = walk.steps[parting - 1].spot;
    let entered = parting.checked_sub(2).and_then(spot).and_then(|before| before.way_to(here));
    let facing = entered.unwrap_or_else(|| first_heading(maze, here.clamped(maze)));
    let turn_to = |next: Spot| Some(turn(facing, here.way_to(next)?));
    let did = match (spot(parting), walk.ends) {
        (Some(_), _) if parting == right.len() => message!("did-pass-goal"),
        (Some(next), _) if next.inside(maze).is_none() => message!("did-leave-grid"),
        (Some(next), _) if !next.is_open_in(maze) => message!("did-enter-wall"),
        (Some(next), _) => match turn_to(next) {
            Some(0) => message!("did-go-ahead"),
            Some(1) => message!("did-turn-right"),
            Some(3) => message!("did-turn-left"),
            _ => message!("did-turn-back"),
        },
        (None, WalkEnd::Loop) => message!("did-spin"),
        (None, WalkEnd::Crash) => message!("did-crash"),
        (None, _) => message!("did-stop"),
    };
    let should = match right.get(parting).and_then(|&next| turn_to(next)) {
        Some(0) => message!("should-go-ahead"),
        Some(1) => message!("should-turn-right"),
        Some(3) => message!("should-turn-left"),
        Some(_) => message!("should-turn-back"),
        None => message!("should-stop"),
    };
    let (step, place) = (parting + 1, place(here));
    let mut sentences = vec![message!("walk-parts", step, place, facing, walker, did, should)];
    let (last, end) = (walk.steps.len(), self::place(walk.steps[walk.steps.len() - 1].spot));
    sentences.extend(match (walk.ends, walk.loop_start) {
        _ if parting == last => None,
        (WalkEnd::Loop, Some(start)) if start + 1 < last => {
            Some(message!("walk-loops", walker, step = start + 1, moves = last - 1 - start))
        }
        (WalkEnd::Loop, _) => Some(message!("walk-spins", walker, place = end)),
        (WalkEnd::Crash, _) => Some(message!("walk-crashes", walker, place = end)),
        _ => None,
    });
    sentences
}

/// Returns the quarter turns clockwise from `facing` to `way`.
fn turn(facing: Direction, way: Direction) -> usize {
    (4 + way as usize - facing as usize) % 4
}

fn of_search(
    walk: &ProgramWalk,
    span: &Span,
    wrong_count: Option<String>,
    right: usize,
) -> Vec<Message> {
    let (walker, last) = (walker(walk.kind), walk.steps[walk.steps.len() - 1].spot);
    let has_gone_wrong = wrong_count.is_some() || walk.ends != WalkEnd::Exit;
    let outside = walk.parts_at.filter(|_| has_gone_wrong).map(|step| walk.steps[step].spot);
    let has_looked_last = walk.strays.last().filter(|stray| stray.step == walk.steps.len());
    let ending = match walk.ends {
        WalkEnd::Loop => Some(message!("walk-search-endless", walker)),
        WalkEnd::Crash => Some(match has_looked_last {
            Some(stray) => {
                message!("walk-search-crashes-outside", walker, place = place(stray.spot))
            }
            None => message!("walk-crashes", walker, place = place(last)),
        }),
        WalkEnd::Stopped if !span.has_ended => Some(message!("walk-search-long", walker)),
        WalkEnd::Stopped => Some(message!("walk-search-stops", walker, squares = walk.steps.len())),
        WalkEnd::Exit => {
            wrong_count.map(|count| message!("walk-search-miscounts", walker, count, right))
        }
    };
    let leaving = outside.map(|spot| message!("walk-search-outside", walker, place = place(spot)));
    leaving.into_iter().chain(ending).collect()
}

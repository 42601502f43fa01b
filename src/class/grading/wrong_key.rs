//! Noticing that a class's answer sheets were marked against other mazes than theirs.

use super::Grade;
use crate::language::{Message, message};
use crate::solve::{Counts, RouteKind};

/// Fewer sheets may all be wrong by themselves.
const FEWEST_SHEETS: usize = 3;
/// Luck is measured against the keys of this many classmates.
const OTHER_KEYS: usize = 20;
/// A class that is this much better than luck has had the right key.
const LEAST_LEAD_OVER_LUCK: f64 = 0.2;
/// So has a class in which this share of the sheets clearly fit it.
const LEAST_SHARE_THAT_FITS: f64 = 0.15;

/// If nearly all sheets fit the key no better than chance, says why none should have a score.
pub fn suspicion(grades: &[Grade]) -> Option<Message> {
    let sheets: Vec<_> = grades.iter().filter(|grade| grade.correct.is_some()).collect();
    if sheets.len() < FEWEST_SHEETS {
        return None;
    }
    let luck = luck(&sheets);
    let fits: Vec<_> = sheets.iter().map(|grade| fit(grade)).collect();
    let clear_fits = fits.iter().map(|&fit| f64::from(fit > luck.midpoint(1.0)));
    if mean(fits.iter().copied()) >= luck + LEAST_LEAD_OVER_LUCK
        || mean(clear_fits) >= LEAST_SHARE_THAT_FITS
    {
        return None;
    }
    Some(message!("wrong-key", sheets = sheets.len()))
}

fn fit(grade: &Grade) -> f64 {
    if grade.fits_a_known_mistake() { 1.0 } else { grade.earned().unwrap_or(0.0) }
}

/// The share of counts that fit a classmate's mazes. It is 0 if all have the same.
fn luck(sheets: &[&Grade]) -> f64 {
    let mut shares = Vec::new();
    for (place, own) in sheets.iter().enumerate() {
        let others = sheets.iter().cycle().skip(place + 1).take(OTHER_KEYS);
        for other in others.filter(|other| other.key != own.key) {
            shares.push(mean(own.answers.iter().zip(&other.key).map(share_right)));
        }
    }
    mean(shares.into_iter())
}

fn share_right((answer, key): (&Counts, &Counts)) -> f64 {
    let is_right = |kind| answer.get(kind) == key.get(kind);
    mean(RouteKind::ALL.into_iter().map(|kind| f64::from(is_right(kind))))
}

fn mean(shares: impl ExactSizeIterator<Item = f64>) -> f64 {
    let count = shares.len().max(1);
    shares.sum::<f64>() / count as f64
}

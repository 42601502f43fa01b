//! What the teacher says that work is worth.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::language::{Message, message};
use crate::testing::Marks;

/// Each cost is a percentage of what the work had earned before it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Rubric {
    /// Full marks.
    pub points: f64,
    /// The left hand, the right hand and the shortest route share the points in these proportions.
    pub weights: [f64; 3],
    pub slip_cost: f64,
    pub late_cost: f64,
    /// Each key is a mistake's id. Its cost takes the place of the counts that the mistake spoils.
    pub mistake_costs: BTreeMap<String, f64>,
    /// Work that is not accepted, and pays no cost for that, gets at most this percentage.
    pub most_unless_accepted: f64,
}

impl Default for Rubric {
    fn default() -> Self {
        Self {
            points: 100.0,
            weights: [1.0; 3],
            slip_cost: 100.0 * Marks::USUAL_SLIP_COST,
            late_cost: 0.0,
            mistake_costs: BTreeMap::new(),
            most_unless_accepted: 95.0,
        }
    }
}

impl Rubric {
    pub const POINTS: std::ops::RangeInclusive<f64> = 0.01..=1e6;

    pub fn check(&self) -> Result<(), Message> {
        let own = [&self.slip_cost, &self.late_cost, &self.most_unless_accepted];
        let mut percentages = own.into_iter().chain(self.mistake_costs.values());
        let are_weights = self.weights.iter().all(|weight| (0.0..=1e6).contains(weight));
        if !Self::POINTS.contains(&self.points) {
            Err(message!("grade-write-points"))
        } else if !are_weights || self.weights == [0.0; 3] {
            Err(message!("rubric-bad-weights"))
        } else if !percentages.all(|percent| (0.0..=100.0).contains(percent)) {
            Err(message!("rubric-bad-cost"))
        } else {
            Ok(())
        }
    }
}

//! The flags that change how a homework is marked. One that is left out changes nothing.

use std::time::Duration;

use super::values;
use crate::class::grading::named_mistakes;
use crate::class::homework::TestLimits;
use crate::class::review::Rubric;
use crate::language::{Message, message};
use crate::testing::MOST_MAZES_CHOICES;

#[derive(clap::Args)]
pub struct LimitFlags {
    #[arg(long, value_name = "SECONDS", value_parser = time_limit)]
    time_limit: Option<Duration>,
    #[arg(long = "memory-limit", value_name = "MB", value_parser = values::number(1..=u32::MAX))]
    class_memory_limit: Option<u32>,
    #[arg(long = "max-side", value_name = "N", value_parser = values::number(3..=40_usize))]
    class_max_side: Option<usize>,
    #[arg(long = "max-mazes", value_name = "N", value_parser = values::number(MOST_MAZES_CHOICES))]
    class_max_mazes: Option<usize>,
    #[arg(long = "seconds", value_name = "N", value_parser = values::seconds)]
    class_seconds: Option<Duration>,
}

fn time_limit(text: &str) -> Result<Duration, Message> {
    Some(values::seconds(text)?).filter(|it| !it.is_zero()).ok_or(message!("cli-zero-time-limit"))
}

impl LimitFlags {
    pub fn change(&self, limits: &mut TestLimits) {
        limits.time_limit = self.time_limit.or(limits.time_limit);
        limits.megabytes = self.class_memory_limit.unwrap_or(limits.megabytes);
        limits.longest_side = self.class_max_side.unwrap_or(limits.longest_side);
        limits.most_mazes = self.class_max_mazes.unwrap_or(limits.most_mazes);
        limits.random_time = self.class_seconds.unwrap_or(limits.random_time);
    }
}

#[derive(clap::Args)]
pub struct RubricFlags {
    #[arg(long, value_name = "N", value_parser = points)]
    pub points: Option<f64>,
    #[arg(long, value_name = "L,R,S", value_parser = weights)]
    weights: Option<[f64; 3]>,
    #[arg(long, value_name = "PERCENT", value_parser = percent)]
    slip_cost: Option<f64>,
    #[arg(long, value_name = "PERCENT", value_parser = percent)]
    late_cost: Option<f64>,
    #[arg(long, value_name = "ID=PERCENT", value_parser = mistake_cost)]
    mistake_cost: Vec<(String, Option<f64>)>,
}

fn points(text: &str) -> Result<f64, Message> {
    let points = text.parse().ok().filter(|points| Rubric::POINTS.contains(points));
    points.ok_or(message!("grade-write-points"))
}

fn weights(text: &str) -> Result<[f64; 3], Message> {
    let numbers: Option<Vec<f64>> =
        text.split([',', '，', ':']).map(|it| it.trim().parse().ok()).collect();
    let weights =
        numbers.and_then(|it| it.try_into().ok()).ok_or(message!("rubric-bad-weights"))?;
    Rubric { weights, ..Rubric::default() }.check().map(|()| weights)
}

fn percent(text: &str) -> Result<f64, Message> {
    let percent = text.trim_end_matches('%').parse().ok().filter(|it| (0.0..=100.0).contains(it));
    percent.ok_or(message!("rubric-bad-cost"))
}

fn mistake_cost(text: &str) -> Result<(String, Option<f64>), Message> {
    let ids = Vec::from_iter(named_mistakes().map(|mistake| mistake.id()));
    match text.split_once('=').filter(|(id, _)| ids.contains(id)) {
        Some((id, "none")) => Ok((id.into(), None)),
        Some((id, cost)) => Ok((id.into(), Some(percent(cost)?))),
        None => Err(message!("rubric-write-a-mistake", ids = Message::series(ids))),
    }
}

impl RubricFlags {
    pub fn change(&self, rubric: &mut Rubric) {
        rubric.points = self.points.unwrap_or(rubric.points);
        rubric.weights = self.weights.unwrap_or(rubric.weights);
        rubric.slip_cost = self.slip_cost.unwrap_or(rubric.slip_cost);
        rubric.late_cost = self.late_cost.unwrap_or(rubric.late_cost);
        for (id, cost) in &self.mistake_cost {
            match cost {
                Some(cost) => rubric.mistake_costs.insert(id.clone(), *cost),
                None => rubric.mistake_costs.remove(id),
            };
        }
    }
}

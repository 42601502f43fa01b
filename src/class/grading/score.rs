//! How the rubric makes a score of marks.

use crate::class::review::Rubric;
use crate::language::{Message, message};
use crate::marking::Mistake;
use crate::solve::RouteKind;
use crate::testing::{Flaw, Marks, NamedMistake, PageDirection, TestReport, Verdict};

/// What a score is made from.
pub struct MarkedWork<'a> {
    pub marks: Marks,
    pub findings: &'a TestReport,
    /// For an answer sheet, it has the counts that would be right but for a mistake that explains
    /// all its whole answers.
    pub but_for_mistake: Option<[usize; 3]>,
    pub is_late: bool,
}

enum Cost {
    Slip,
    Mistake(NamedMistake),
    NotAccepted,
    Late,
}

/// A score with its parts. Each is a share of full marks.
pub struct Sum {
    marked: Marks,
    /// These are the marks, with what a mistake with a cost of its own had taken given back.
    counted: Marks,
    earnings: [f64; 3],
    /// Each cost has its percentage in the rubric, and the share that it takes.
    costs: Vec<(Cost, f64, f64)>,
}

impl Sum {
    pub fn of(work: MarkedWork, rubric: &Rubric) -> Self {
        let is_accepted = work.findings.verdict == Verdict::Accepted;
        let priced = if is_accepted { Vec::new() } else { priced_mistakes(work.findings, rubric) };
        let all_right = Marks::of([work.marks.out_of; 3], work.marks.out_of);
        let marked = if is_accepted { all_right } else { work.marks };
        let mut counted = marked;
        for &(mistake, _) in &priced {
            match work.but_for_mistake {
                Some(right) => counted.right = right,
                None => forgive(mistake, &mut counted),
            }
        }
        let all_weights: f64 = rubric.weights.iter().sum();
        let earnings =
            [0, 1, 2].map(|at| counted.part(&[at]) * (3.0 * rubric.weights[at] / all_weights));
        let mut sum = Self { marked, counted, earnings, costs: Vec::new() };

        for (mistake, percent) in priced {
            sum.charge(Cost::Mistake(mistake), percent);
        }
        if counted.has_slip {
            sum.charge(Cost::Slip, rubric.slip_cost);
        }
        let excess = sum.share() - rubric.most_unless_accepted / 100.0;
        if !is_accepted && sum.costs.is_empty() && excess > 0.0 {
            sum.costs.push((Cost::NotAccepted, rubric.most_unless_accepted, excess));
        }
        if work.is_late && rubric.late_cost > 0.0 {
            sum.charge(Cost::Late, rubric.late_cost);
        }
        sum
    }

    fn charge(&mut self, cost: Cost, percent: f64) {
        self.costs.push((cost, percent, self.share() * percent / 100.0));
    }

    pub fn share(&self) -> f64 {
        let costs: f64 = self.costs.iter().map(|&(.., share)| share).sum();
        (self.earnings.iter().sum::<f64>() - costs).clamp(0.0, 1.0)
    }

    /// A clause for each part, out of `points`.
    pub fn lines(&self, points: f64) -> Vec<Message> {
        let in_points = |share: f64| two_places(share * points).to_string();
        let (marked, counted) = (self.marked, self.counted);
        let earning = |(at, count): (usize, RouteKind)| {
            let (right, total) = (counted.right[at], counted.out_of);
            let points = in_points(self.earnings[at]);
            match counted.offsets[at].unsigned_abs() {
                0 if (right, 0) != (marked.right[at], marked.offsets[at]) => {
                    message!("score-count-forgiven", count, right, total, points)
                }
                0 => message!("score-count", count, right, total, points),
                by => message!("score-count-off", count, right, total, by, points),
            }
        };
        let cost = |(cost, percent, share): &(Cost, f64, f64)| {
            let (percent, points) = (percent.to_string(), in_points(*share));
            match cost {
                Cost::Slip => message!("score-slip", percent, points),
                Cost::Mistake(mistake) => message!("score-mistake", mistake, percent, points),
                Cost::NotAccepted => message!("score-not-accepted", percent, points),
                Cost::Late => message!("score-late", percent, points),
            }
        };
        let earnings = RouteKind::ALL.into_iter().enumerate().map(earning);
        earnings.chain(self.costs.iter().map(cost)).collect()
    }
}

pub fn two_places(number: f64) -> f64 {
    (number * 100.0).round() / 100.0
}

/// The mistakes whose costs take the place of counts, each with its percentage. Of rivals it is the
/// cheapest. Two that were made together both need a cost.
fn priced_mistakes(findings: &TestReport, rubric: &Rubric) -> Vec<(NamedMistake, f64)> {
    if rubric.mistake_costs.is_empty() {
        return Vec::new();
    }
    let price = |mistake: NamedMistake| Some((mistake, *rubric.mistake_costs.get(mistake.id())?));
    let prices = findings.mistakes().into_iter().map(price);
    let are_rivals = findings.failure.as_ref().is_some_and(|it| it.diagnosis.has_rivals());
    if are_rivals {
        Vec::from_iter(prices.flatten().min_by(|a, b| a.1.total_cmp(&b.1)))
    } else {
        prices.collect::<Option<_>>().unwrap_or_default()
    }
}

/// Gives a program back what this mistake took. It may have other faults, so it gets no more.
fn forgive(mistake: NamedMistake, marks: &mut Marks) {
    use NamedMistake::{Counting, Program};

    let rerouted = match mistake {
        Counting(Mistake::CountsMoves | Mistake::CountsOneMore) => return marks.offsets = [0; 3],
        Program(Flaw::NotReset | Flaw::OneMazeOnly | Flaw::TooManyMazes { .. }) => return,
        Counting(Mistake::DistinctSquares | Mistake::DropsDeadEnds | Mistake::AheadFirst) => 0..2,
        Program(Flaw::MissingDirection { .. } | Flaw::WrapsAround | Flaw::PreviousMaze) => 2..3,
        Counting(Mistake::HandsSwapped) | Program(_) => return marks.has_slip = false,
        Counting(_) => 2..3,
    };
    for kind in rerouted {
        (marks.right[kind], marks.offsets[kind]) = (marks.out_of, 0);
    }
}

/// Every mistake that may have a cost. No two have one id.
pub fn named_mistakes() -> impl Iterator<Item = NamedMistake> {
    let flaws = [
        Flaw::CountLineUnread,
        Flaw::OneMazeOnly,
        Flaw::TooManyMazes { most: 0 },
        Flaw::NumberMissing,
        Flaw::ExtraOutput,
        Flaw::OpensAFile,
        Flaw::WaitsForKey,
        Flaw::NotReset,
        Flaw::MissingDirection { step: PageDirection::Up },
        Flaw::WrapsAround,
        Flaw::WidthHeightSwapped,
    ];
    Mistake::ALL.map(NamedMistake::Counting).into_iter().chain(flaws.map(NamedMistake::Program))
}

#[test]
fn a_mistake_s_cost_gives_a_program_back_only_what_that_mistake_took() {
    let percent = |flaw, marks, rubric: &Rubric| {
        let mut findings =
            TestReport::new(Verdict::WrongAnswer, crate::testing::Headline::NothingPrinted);
        findings.flaw = Some(flaw);
        let work = MarkedWork { marks, findings: &findings, but_for_mistake: None, is_late: false };
        two_places(100.0 * Sum::of(work, rubric).share())
    };
    let costs = [("extra-output".into(), 2.0), ("wraps-around".into(), 10.0)];
    let priced = Rubric { mistake_costs: costs.into(), ..Rubric::default() };
    let with_slip = |right| Marks { has_slip: true, ..Marks::of(right, 12) };
    assert_eq!(percent(Flaw::ExtraOutput, with_slip([12; 3]), &Rubric::default()), 90.0);
    assert_eq!(percent(Flaw::ExtraOutput, with_slip([12; 3]), &priced), 98.0);
    assert_eq!(percent(Flaw::ExtraOutput, with_slip([12, 0, 0]), &priced), 32.67);
    assert_eq!(percent(Flaw::WrapsAround, Marks::of([12, 0, 3], 12), &priced), 60.0);
    assert_eq!(percent(Flaw::NotReset, Marks::of([12; 3], 12), &priced), 95.0);
}

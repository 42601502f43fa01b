//! Edits for a test that is turned round, is one too many, or is grouped with the wrong neighbour.

use super::proposals::Likelihood::{Likely, Possible, Remote};
use super::proposals::{JOINS, Proposals};

const COMPARISONS: [&str; 9] = ["<", "<=", ">", ">=", "==", "!=", "in", "is", "not"];

pub fn propose(proposals: &mut Proposals) {
    let code = proposals.code;
    for expression in proposals.conditions() {
        let tests = code.split(expression.clone(), &JOINS);
        for test in &tests {
            if code.find(test.clone(), &COMPARISONS).is_none() && code.text(test.start) != "!" {
                proposals.surround(
                    Likely,
                    if proposals.is_python() { "not " } else { "!" },
                    test.clone(),
                    "",
                );
            }
        }
        let has = |joins| code.find(expression.clone(), joins).is_some();
        let is_mixed = has(&["&&", "and"]) && has(&["||", "or"]);
        for (index, pair) in tests.windows(2).enumerate() {
            let both = pair[0].start..pair[1].end;
            let [first, second] = [&pair[0], &pair[1]].map(|test| code.written(test.clone()));
            proposals.replace(Remote, both.clone(), first);
            proposals.replace(Remote, both.clone(), second);
            // A square is often read before its place is checked.
            proposals.replace(
                Possible,
                both,
                format!("{second} {} {first}", code.text(pair[0].end)),
            );
            if is_mixed {
                tests[index + 1..]
                    .iter()
                    .for_each(|last| proposals.surround(Likely, "(", pair[0].start..last.end, ")"));
            }
        }
    }
}

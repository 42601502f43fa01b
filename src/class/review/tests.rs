use super::*;
use crate::class::samples;

fn work(label: &str, id: &str, fingerprint: &str) -> HandIn {
    let work = if fingerprint.is_empty() { Work::Missing } else { Work::Files("".into()) };
    HandIn { fingerprint: fingerprint.into(), work, ..samples::hand_in(id, label) }
}

fn participant(number: &str, fingerprint: &str) -> HandIn {
    let mut hand_in = work("Student A", "", fingerprint);
    hand_in.student.aliases.push(Student::participant_alias(number));
    HandIn { key: hand_in.student.key(), ..hand_in }
}

fn with_half_for(hand_in: &HandIn) -> Review {
    let mut review = Review::default();
    review.decide(&[hand_in], 0, Ruling::Score(Some(0.5)));
    review.decide(&[hand_in], 0, Ruling::Comment("Seen in class".into()));
    review
}

fn half(is_outdated: bool) -> Option<Decision> {
    Some(Decision {
        share: Some(0.5),
        comment: "Seen in class".into(),
        is_outdated,
        ..Decision::default()
    })
}

#[test]
fn every_version_opens_whole_and_is_saved_whole() {
    for version in ["1", "2"] {
        let path = format!("{}/tests/inputs/review/{version}.json", env!("CARGO_MANIFEST_DIR"));
        let opened = Review::read(&std::fs::read(path).unwrap()).unwrap();
        let review = Review::read(&serde_json::to_vec(&opened).unwrap()).unwrap();
        let class = [&work("Student A", "0240001", "abc"), &work("学生乙", "", "changed")];
        let comment =
            Decision {
                comment: "请来办公室一趟".into(), is_outdated: true, ..Decision::default()
            };
        assert_eq!(review.decisions(&class), (vec![half(false), Some(comment)], None));
        assert!(
            review.owner(&work("hw3-final", "", "x")).is_some() && review.owner(class[0]).is_none()
        );
        let roster = [work("Student C", "0240003", "").student];
        assert!(matches!(Directory::new(&roster).find(&review.owners[0].student), Match::Sure(..)));
    }
}

#[test]
fn a_decision_follows_its_student_and_is_marked_until_it_is_made_again() {
    let mut review = with_half_for(&work("Student A", "01", ""));
    let class = [&work("b", "02", "x"), &work("studenta", "1", "arrived")];
    assert_eq!(review.decisions(&class), (vec![None, half(true)], None));

    // A comment says nothing about whether the score still holds.
    review.decide(&class, 1, Ruling::Comment("Seen in class".into()));
    assert_eq!(review.decisions(&class).0, [None, half(true)]);
    review.decide(&class, 1, Ruling::Renew);
    assert_eq!(review.decisions(&class), (vec![None, half(false)], None));
    assert!(review.decisions(&class[..1]).1.unwrap().to_string().contains("studenta"));

    review.decide(&class, 1, Ruling::Replace(Decision::default()));
    assert_eq!(review, Review::default());
}

#[test]
fn a_decision_finds_its_student_when_a_roster_is_added() {
    let review = with_half_for(&participant("701", "a"));
    let mut listed = work("Student A", "0240001", "b");
    listed.label += " (701)";
    listed.student.aliases.push(Student::participant_alias("701"));
    assert_eq!(review.decisions(&[&participant("702", "a"), &listed]).0, [None, half(true)]);
}

#[test]
fn a_decision_never_lands_on_a_namesake() {
    let first_version =
        Review::read(include_bytes!("../../../tests/inputs/review/1.json")).unwrap();
    let numbered = work("Student A", "0240002", "abc");
    for (review, namesake) in [
        (with_half_for(&participant("701", "abc")), &participant("702", "abc")),
        (with_half_for(&work("Student A", "0240001", "abc")), &numbered),
        (first_version, &numbered),
    ] {
        let (decisions, warning) = review.decisions(&[namesake]);
        assert!(decisions == [None] && warning.is_some(), "{review:?}");
    }
}

#[test]
fn updates_add_up_and_never_replace_a_file_that_cannot_be_read() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("week3.zip.review.json");
    let students: Vec<_> = (0..20).map(|number| work(&format!("s{number}"), "", "1")).collect();
    let class = Vec::from_iter(&students);
    let rule = |index, ruling| Review::update(&path, |it| it.decide(&class, index, ruling));
    let decide = |index| rule(index, Ruling::Score(Some(0.5)));
    std::thread::scope(|scope| {
        scope.spawn(|| (0..20).for_each(|index| _ = decide(index).unwrap()));
        (0..20).for_each(|index| _ = rule(index, Ruling::Comment("Seen in class".into())).unwrap());
    });
    assert_eq!(Review::open(&path).unwrap().decisions(&class).0, vec![half(false); 20]);

    for (text, cause) in [
        ("{\n\"version\": 1,", "line 2"),
        (r#"{"version": 4, "decisions": {}}"#, "newer"),
        (r#"{"version": 1, "rulings": {"a": {"share": 85}}}"#, "between 0 and 1"),
    ] {
        std::fs::write(&path, text).unwrap();
        let error = decide(0).unwrap_err().to_string();
        assert!(error.contains(cause) && error.contains("week3.zip.review.json"), "{error}");
        assert_eq!(std::fs::read_to_string(&path).unwrap(), text);
    }
}

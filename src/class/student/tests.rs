use super::*;

/// Reads "id|name|alias|alias".
fn student(text: &str) -> Student {
    let mut parts = text.split('|').map(String::from);
    let (id, name) = (parts.next().unwrap(), parts.next().unwrap_or_default());
    Student { id, name, aliases: parts.collect() }
}

const LIST: [&str; 5] = [
    "0240001|Zoë Łukasz Nguyễn|zoe@example.org",
    "0240002|Student B|Participant 702",
    "0240003|Student B|Participant 703|studentb",
    "0240004|学生丁|参与人704",
    "701|Student E",
];

fn find(text: &str) -> Match {
    Directory::new(&LIST.map(student)).find(&student(text))
}

#[test]
fn a_student_is_found_however_they_are_written() {
    for (text, place, clue) in [
        ("240001", 0, Clue::Number),
        ("０２４０００１", 0, Clue::Number),
        ("||ZOE@example.org", 0, Clue::Number),
        ("|zoe", 0, Clue::Number),
        ("|Nguyen, Zoe Lukasz", 0, Clue::NameAlone),
        ("|hw3 zoe_lukasz_nguyen final", 0, Clue::NameAlone),
        ("|Student B|Participant 703", 2, Clue::Number),
        ("||Participant 704", 3, Clue::Number),
        ("|作业3-学生丁", 3, Clue::NameAlone),
    ] {
        assert_eq!(find(text), Match::Sure(place, clue), "{text}");
    }
}

#[test]
fn what_could_be_another_student_is_doubtful() {
    for (text, doubt) in [
        ("|Student B", Mismatch::AnyOf([1, 2].into())),
        ("0240001|学生丁", Mismatch::Conflict { numbered: 0, named: 3 }),
        ("0240009|学生丁", Mismatch::OtherNumber(3)),
        ("|Zoe Nguyen", Mismatch::AnyOf([0].into())),
    ] {
        assert_eq!(find(text), Match::Doubtful(doubt), "{text}");
    }
    assert_eq!(find("||Participant 701"), Match::Nobody);
}

#[test]
fn a_platforms_number_tells_namesakes_apart_only_if_both_lists_use_it() {
    let list = LIST.map(student);
    let found = |other: &str| {
        let class = ["|学生丁|Participant 9", other].map(student);
        Directory::new(&list).find_all(&class.each_ref()).remove(0)
    };
    assert_eq!(found("|Student B|Participant 702"), Match::Doubtful(Mismatch::OtherNumber(3)));
    assert_eq!(found("|Student B|Participant 8"), Match::Sure(3, Clue::NameAlone));
}

#[test]
fn a_name_that_disagrees_with_its_number_is_doubtful_where_names_are_given() {
    assert_eq!(find("|Team Red|Participant 702"), Match::Doubtful(Mismatch::OtherName(1)));
    let list = ["70001|Ann Lee", "70002|Bo Wu", "70003|Cy Young", "70004|学生丁"].map(student);
    let found =
        |class: [&str; 3]| Directory::new(&list).find_all(&class.map(student).each_ref()).remove(0);
    let sure = |place| Match::Sure(place, Clue::Number);
    for (first, expected) in [
        ("70001|Di Park", Match::Doubtful(Mismatch::OtherName(0))),
        ("70001|Annie Lee", sure(0)),
        ("70001|hw3 final", sure(0)),
        ("70004|Ding", sure(3)),
        ("70004|学生叮", sure(3)),
    ] {
        assert_eq!(found([first, "70002|Bo Wu", "70003|Cy Young"]), expected, "{first}");
    }
    assert_eq!(found(["70001|walker", "70002|bfs", "70003|Cy Young"]), sure(0));
}

#[test]
fn a_key_survives_a_spreadsheet_and_differs_for_namesakes() {
    let key = |text| student(text).key();
    assert_eq!(key("0240001|Zoë"), key("240001|Zoe|zoe@example.org"));
    assert_eq!(key("|Zoë  Ng"), key("|zoe ng"));
    assert_ne!(key("|Student B|Participant 702"), key("|Student B|Participant 703"));
    assert_ne!(key("701"), key("||Participant 701"));
}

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
fn a_key_survives_a_spreadsheet_and_differs_for_namesakes() {
    let key = |text| student(text).key();
    assert_eq!(key("0240001|Zoë"), key("240001|Zoe|zoe@example.org"));
    assert_eq!(key("|Zoë  Ng"), key("|zoe ng"));
    assert_ne!(key("|Student B|Participant 702"), key("|Student B|Participant 703"));
    assert_ne!(key("701"), key("||Participant 701"));
}

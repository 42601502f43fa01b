use super::*;

/// Each student's label and sheet, and the leftovers that have a digit.
fn read(csv: &str) -> Vec<String> {
    let described = |share: &Share| {
        let mut parts = vec![share.label.clone()];
        for node in share.nodes.iter().flatten() {
            let NodeKind::TextBox(text) = &node.kind else { unreachable!() };
            let sheet = crate::marking::Sheet::of_text(text, 2).unwrap();
            let answers = sheet.by_maze.into_iter().flatten();
            parts.extend(answers.map(|answer| answer.given.unwrap().counts.to_string()));
        }
        let leftovers = share.leftovers.iter().filter_map(|it| it.text.clone());
        parts.extend(
            leftovers.filter(|it| it.contains(char::is_numeric)).map(|it| format!("+{it}")),
        );
        parts.join("/")
    };
    Form::read(csv.as_bytes(), None).unwrap().shares.iter().map(described).collect()
}

#[test]
fn answer_columns_are_told_by_their_headings_and_their_cells() {
    let (six, two) = ("23,15,13,61,25,17", "23 15 13,61 25 17");
    for (headings, cells) in [
        ("Left,Right,Shortest,Left,Right,Shortest", "2.3E+01,15.0,13,61,25,17"),
        ("2. Left,3. Right,4. Shortest,5. Left,6. Right,7. Shortest", six),
        ("Left 2,Left 1,Right 1,Right 2,Shortest 1,Shortest 2", "61,23,15,25,13,17"),
        ("Maze 1: left,right,shortest,Maze 2: left,right,shortest", six),
        ("第1题左手（2分）,第1题右手（2分）,第1题最短（1.5分）,第2题（5分）", "23,15,13,61 25 17"),
        ("Response 1,Response 2,Response 3,Response 4,Response 5,Response 6", six),
        ("Question 1,Response 1,Right answer 1,Response 2", "Solve it,23 15 13,1 1 1,61 25 17"),
        (
            "Maze 1 worth 2 pts,Points - Maze 1,Maze 2 (short answer),Maze 2 [Score]",
            "23 15 13,,61 25 17,-",
        ),
        ("Are you left-handed?,Q3,Q4,Is that right?", "No,23 15 13,61 25 17,Yes"),
        ("图一 图1,图2", two),
        ("Your answers", "\"23 15 13\n61 25 17\""),
    ] {
        assert_eq!(
            read(&format!("Name,{headings}\nA,{cells}")),
            ["A/23 15 13/61 25 17"],
            "{headings}"
        );
    }
    let rows = read("Name,Hours left,Maze 1,Maze 2,Remarks\nA,4,23 15 13,1 1 1,Make that 61 25 17");
    assert_eq!(rows, ["A/23 15 13/1 1 1/+4/+Make that 61 25 17"]);
}

#[test]
fn the_teacher_is_told_which_column_is_which() {
    let csv = "Timestamp,Name,Maze 1 L,Maze 2,Fun?\n2026-12-20,A,23,1 1 1,yes";
    let reading = Form::read(csv.as_bytes(), None).unwrap().reading.to_string();
    for words in [
        "student is in “Name”",
        "time is in “Timestamp”",
        "maze 1 is in “Maze 1 L” (",
        "from “Fun?”",
    ] {
        assert!(reading.contains(words), "{reading}");
    }
}

#[test]
fn an_earlier_row_is_set_aside_only_as_far_as_it_is_surely_replaced() {
    let form = |first: &str, second: &str, other: &str| {
        let rows = format!("{first},A,1 1 1,2 2 2\n{second},A,3 3 3,\n{other},B,,");
        read(&format!("When,Name,Maze 1,Maze 2\n{rows}")).remove(0)
    };
    assert_eq!(form("02/01/2026", "01/02/2026", "01/13/2026"), "A/1 1 1/2 2 2");
    assert_eq!(form("02/01/2026", "01/02/2026", "13/01/2026"), "A/3 3 3/+2 2 2");
    assert_eq!(form("02/01/2026", "01/02/2026", "01/01/2026"), "A/1 1 1/2 2 2/+3 3 3");
    assert_eq!(form("", "", ""), "A/3 3 3/+1 1 1/+2 2 2");
}

#[test]
fn namesakes_in_two_classes_are_two_students_unless_they_have_one_number() {
    let rows = "一班,甲,7001,1 1 1\n二班,甲,7001,2 2 2";
    assert_eq!(read(&format!("班级,姓名,手机,第1题\n{rows}")).len(), 2);
    assert_eq!(read(&format!("班级,姓名,学号,第1题\n{rows}")), ["甲/2 2 2/+1 1 1"]);
}

use super::*;

/// "id|name|aliases" for each student, or the refusal.
fn read(bytes: impl AsRef<[u8]>) -> String {
    let line =
        |it: &Student| [&[it.id.clone(), it.name.clone()], &it.aliases[..]].concat().join("|");
    match Roster::read(bytes.as_ref(), None) {
        Ok(roster) => roster.students.iter().map(line).collect::<Vec<_>>().join(" / "),
        Err(error) => error.to_string(),
    }
}

#[test]
fn any_encoding_and_separator_gives_the_same_class() {
    for text in ["学号,姓名\r\n007,张三\r\n008,李四\r\n", "007,张三\n008,李四"] {
        for separator in [",", ";", "\t"] {
            let text = text.replace(',', separator);
            let utf16 =
                format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
            let gbk = encoding_rs::GBK.encode(&text).0.into_owned();
            for bytes in [text.clone().into_bytes(), utf16, gbk] {
                assert_eq!(read(&bytes), "007|张三 / 008|李四", "{bytes:?}");
            }
        }
    }
}

#[test]
fn lists_are_read_as_schools_lay_them_out() {
    let (both, names) = ("0241|Ann Lee / 0242|Bo Wu", "|Ann Lee / |Bo Wu");
    for (text, students) in [
        (
            "Algorithms, week 3\n\nNo.,Student ID,Name\n1,0241,Ann Lee\n\n2,0242,Bo Wu\nTotal,2,",
            both,
        ),
        (
            "序号,学 号,姓名(必填)\n1,'0241,Ann Lee\n序号,学 号,姓名(必填)\n2,=\"0242\",Bo Wu\n,共2人\n教师：,王,五",
            both,
        ),
        ("Surname,First name,学号 Student ID\nLee,Ann,0241\nWu,Bo,0242", both),
        ("序号,学号,姓名,序号,学号,姓名\n1,0241,Ann Lee,2,0242,Bo Wu", both),
        ("sep=;\nNumber;Name\n0241;Ann Lee\n0242;Bo Wu", both),
        ("Week 3\n1,0241,Ann Lee,CS1\n2,0242,Bo Wu,CS1", both),
        ("Matrikel,Vorname,Nachname\n0241,Ann,Lee\n0242,Bo,Wu", both),
        ("ID,Pupil\n0241,Ann Lee\n0242,Bo Wu", both),
        ("序号,姓名\n1,Ann Lee\n2,Bo Wu", names),
        ("No.,Name\n1,Ann Lee\n2,Bo Wu", names),
        ("Class list\nAnn Lee\nBo Wu\n", names),
        ("Student 1\nStudent 2", "|Student 1 / |Student 2"),
        ("Student R\nStudent S", "|Student R / |Student S"),
        ("学号,姓名\n0241,张　三", "0241|张三"),
        ("ID,Name\n1,Ann Lee\n,Bo Wu", "1|Ann Lee / |Bo Wu"),
        ("姓,名,E-mail\n张,三,z@example.org", "|张三|z@example.org"),
        (
            "Student,ID,SIS User ID,SIS Login ID\n  Points Possible,,,\n\"Lee, Ann\",5000,0241,ann",
            "0241|Lee, Ann|5000|ann",
        ),
    ] {
        assert_eq!(read(text), students, "{text}");
    }
}

#[test]
fn platforms_own_class_lists_are_read_and_a_row_that_is_left_out_is_named() {
    for (text, students, note) in [
        (
            "OrgDefinedId,Username,Last Name,First Name,End-of-Line Indicator\n#0241,#ann.l,Lee,Ann,#",
            "0241|Ann Lee|ann.l",
            "",
        ),
        (
            "identifier,github_username,github_id,name\n0241,ann,77,Ann Lee\n0242,,,\nCy Young,,,",
            "0241|Ann Lee|ann / 0242| / Cy Young|Cy Young",
            "",
        ),
        (
            "Student,ID\n\"Lee, Ann\",5000\n\"Student, Test\",5001",
            "5000|Lee, Ann",
            "row 3 (Student, Test)",
        ),
        (
            "ID,Name\n0241,Ann Lee\nBo Wu,\n0243,Cy\nTotal,2",
            "0241|Ann Lee / 0243|Cy",
            "row 3 (Bo Wu), row 5 (Total)",
        ),
    ] {
        assert_eq!(read(text), students);
        let said = Roster::read(text.as_bytes(), None).unwrap().note().map(|it| it.to_string());
        assert!(
            said.map_or(note.is_empty(), |said| !note.is_empty() && said.ends_with(note)),
            "{text}"
        );
    }
}

#[test]
fn a_workbook_may_have_numeric_cells_and_a_sheet_for_each_group() {
    let workbook = |ids: [f64; 2]| {
        let mut book = rust_xlsxwriter::Workbook::new();
        book.add_worksheet().write(0, 0, "Fill in both sheets").unwrap();
        for (id, name) in ids.into_iter().zip(["Ann \"Nan\" Lee", "Bo\nWu"]) {
            let sheet = book.add_worksheet().write_row(2, 1, ["学号", "姓名"]).unwrap();
            sheet.write(3, 1, id).unwrap().write(3, 2, name).unwrap();
        }
        book.save_to_buffer().unwrap()
    };
    assert_eq!(read(workbook([202301020304.0, 7.0])), "202301020304|Ann \"Nan\" Lee / 7|Bo Wu");
    assert_eq!(
        read(workbook([7.0, 7.0])),
        "row 4 of Sheet3: the student number 7 is also in row 4 of Sheet2"
    );
}

#[test]
fn a_list_that_would_mix_students_up_is_refused() {
    for (text, start) in [
        ("ID,Name\r\n\r\n7,Ann\r\n\r\n7,Bo", "row 5: the student number 7 is also in row 3"),
        ("Name\nAnn\nAnn", "row 3: Ann is also in row 2"),
        ("ID,Name\n2.02301E+11,Ann", "row 2: a spreadsheet has rounded"),
        ("ID,Name\n", "it lists no students"),
        ("", "it lists no students"),
        ("%PDF-1.7", "this is neither"),
        ("<table><tr><td>7</td></tr></table>", "this is a web page"),
    ] {
        assert!(read(text).starts_with(start), "{}", read(text));
    }
}

#[test]
fn a_number_keeps_the_zeros_that_its_cell_shows_and_may_be_on_two_sheets() {
    let mut book = rust_xlsxwriter::Workbook::new();
    let padded = rust_xlsxwriter::Format::new().set_num_format("0000000");
    for _ in 0..2 {
        let sheet = book.add_worksheet().write_row(0, 0, ["ID", "Name"]).unwrap();
        sheet.write_with_format(1, 0, 240_001, &padded).unwrap().write(1, 1, "Student A").unwrap();
    }
    assert_eq!(read(book.save_to_buffer().unwrap()), "0240001|Student A");
}

#[test]
fn every_kind_of_workbook_is_read() {
    for ending in ["xls", "ods"] {
        let path = format!("{}/tests/inputs/rosters/titled.{ending}", env!("CARGO_MANIFEST_DIR"));
        assert_eq!(read(std::fs::read(path).unwrap()), "0240001|学生甲 / 202301020304|学生乙");
    }
}

#[test]
fn rows_that_are_marked_as_dropped_are_known_for_it() {
    for text in [
        "ID,Name,Status\n01,Student A,Enrolled\n02,Student B,Dropped 2027-01-12\n03,Student C,",
        "ID,Name,Withdrawn\n01,Student A,no\n02,Student B,Yes\n03,Student C,",
        "学号,姓名,备注\n01,学生甲,\n02,学生乙,已退课\n03,学生丙,重修",
        "ID,Name\n01,Student A\n02,Student B (dropped)\n03,Student Drop",
        "学号,姓名,备注,学号,姓名,备注\n01,学生甲,,02,学生乙,退选\n03,学生丙,,,,",
    ] {
        let roster = super::Roster::read(text.as_bytes(), None).unwrap();
        assert_eq!(Vec::from_iter(roster.active().map(|it| &*it.id)), ["01", "03"], "{text}");
        assert!(roster.note().unwrap().to_string().contains("marked as dropped: 02 "), "{text}");
    }
}

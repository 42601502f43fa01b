use std::collections::BTreeMap;

use proptest::prelude::*;

use super::*;

fn encoding(name: &str) -> Encoding {
    name.parse().unwrap()
}

fn rows(bytes: impl AsRef<[u8]>) -> String {
    let table = Delimited::read(bytes.as_ref(), None).unwrap().table;
    Vec::from_iter(table.rows.iter().map(|row| row.join("|"))).join("/")
}

#[test]
fn a_guess_is_named_and_can_be_overruled() {
    let text = "Participant 701,Студент Первый\nParticipant 703,Student C,No\u{A0}submission\n";
    let bytes = encoding("windows-1251").encode(text);
    let guessed = decode(&bytes, None);
    assert_eq!((&*guessed.text, guessed.guess), (text, Some(Guess(encoding("cp1251")))));
    let chosen = decode(&bytes, Some(encoding("latin1")));
    assert!(chosen.text.contains("Ñòóäåíò") && chosen.guess.is_none());
}

#[test]
fn a_file_that_says_what_it_is_needs_no_guess_and_takes_no_choice() {
    for bytes in ["学生".into(), "\u{FEFF}学生".into(), encoding("utf-16be").encode("\u{FEFF}学生")]
    {
        for chosen in [None, Some(encoding("big5"))] {
            let decoding = read_text(&bytes, chosen).unwrap();
            assert_eq!((&*decoding.text, decoding.guess), ("学生", None));
        }
    }
}

#[test]
fn a_wrong_choice_is_refused_at_its_line() {
    let refusal = read_text(&b"ID\nM\xFC,1"[..], Some(encoding("gbk"))).err();
    assert_eq!(refusal, Some(NotText::Damaged { line: 2, encoding: "GBK" }));
}

#[test]
fn cells_are_split_as_spreadsheets_write_them() {
    for (text, cells) in [
        ("a,\"b,\"\"c\"\"\"\r\n\r\n\"d\r\ne\",\r\n", "a|b,\"c\"//d\ne|"),
        ("Lee, Ann;1\rWu, Bo;2", "Lee, Ann|1/Wu, Bo|2"),
        ("sep=;\na,b;c\nd,e,f;g", "/a,b|c/d,e,f|g"),
        ("\u{FEFF}\"sep=|\"\na|b,c", "/a|b,c"),
        ("1,\"Nan Lee\n2,\"Wu\"\n", "1|\"Nan Lee/2|Wu"),
    ] {
        assert_eq!(rows(text), cells, "{text}");
    }
    assert_eq!(Vec::from_iter(split_line(" a, \"b,c\" ,", b',')), ["a", "b,c", ""]);
}

#[test]
fn changing_cells_keeps_every_other_byte() {
    let changes = BTreeMap::from([((1, 1), "乙,1".to_owned()), ((2, 3), "x".to_owned())]);
    let before = "\"学号\" ,  成绩\r\n\"甲\n\",\"\"\n丙,\u{A0}";
    let after = "\"学号\" ,  成绩\r\n\"甲\n\",\"乙,1\"\n丙,\u{A0},,x";
    for (name, mark) in
        [("utf-8", ""), ("utf-8", "\u{FEFF}"), ("utf-16le", "\u{FEFF}"), ("gb18030", "")]
    {
        let saved = |text| encoding(name).encode(&[mark, text].concat());
        let file = Delimited::read(&saved(before), Some(encoding(name))).unwrap();
        assert_eq!(file.with_cells(&changes, &[]), saved(after), "{name}");
    }
    // Shift JIS has two codes for this character, and encoding it again would give the other.
    let file = Delimited::read(b"\xED\x40,\n", Some(encoding("sjis"))).unwrap();
    assert_eq!(file.with_cells(&BTreeMap::from([((0, 1), "1".into())]), &[]), b"\xED\x40,1\n");
}

#[test]
fn a_small_workbook_that_would_fill_the_memory_is_refused() {
    for name in ["far.ods", "far.xls", "shared.xlsx"] {
        let path = format!("{}/tests/inputs/too-costly/{name}", env!("CARGO_MANIFEST_DIR"));
        let refusal = Spreadsheet::read(&std::fs::read(path).unwrap(), None).err().unwrap();
        assert!(refusal.to_string().contains("2000000 cells"), "{name}: {refusal}");
    }
}

proptest! {
    #[test]
    fn what_the_csv_crate_writes_is_read_back(
        table in prop::collection::vec(prop::array::uniform3("[a学,;\" \n]{0,4}"), 1..5)
    ) {
        let mut writer = csv::Writer::from_writer(Vec::from("sep=,\n"));
        table.iter().for_each(|row| writer.write_record(row).unwrap());
        let read = Delimited::read(&writer.into_inner().unwrap(), None).unwrap().table;
        prop_assert_eq!(&read.rows[1..], table);
    }
}

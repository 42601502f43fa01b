//! The words in a roster that are not students: its title, headings and totals.

use crate::text::{Table, is_among};

/// What a heading says of its column. Of the kinds of number, the surest comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Heading {
    StudentNumber,
    /// The student's number, or else a platform's.
    Id,
    /// The student's number, or else the row's.
    Number,
    Name,
    GivenName,
    FamilyName,
    Alias,
}

/// Each heading is in lower case, with only its letters.
const WORDS: [(Heading, &str); 7] = [
    (
        Heading::StudentNumber,
        "studentid studentnumber studentno studentnum studentidnumber stuid stuno sid sisuserid \
         sisid idnumber idno matricno matricnumber matriculationnumber rollno rollnumber regno \
         registrationnumber orgdefinedid 学号 學號 学生学号 学生编号 学籍号 学工号 学号工号 考号 准考证号",
    ),
    (Heading::Id, "id userid uid identifier 标识符"),
    (Heading::Number, "no number num 编号"),
    (
        Heading::Name,
        "name names fullname student students studentname 姓名 学生 学生姓名 全名 名字",
    ),
    (Heading::GivenName, "first firstname givenname givennames forename 名"),
    (Heading::FamilyName, "last lastname familyname surname 姓 姓氏"),
    (
        Heading::Alias,
        "email mail emailaddress studentemail login loginid sisloginid username user netid account \
         github githubusername githublogin 邮箱 电子邮箱 电子邮件 电子邮件地址 邮箱地址 邮件 用户名 \
         账号 帐号 登录名",
    ),
];
const TOTALS: &str = "total totals totalstudents grandtotal subtotal count average pointspossible \
                      合计 总计 小计 共计 共人 合计人 总计人 共计人 共名学生 人数 总人数 平均 平均分 备注";
const TITLE_WORDS: [&str; 8] =
    ["roster", "list", "class", "course", "名单", "名册", "课程", "班级"];

fn letters(text: &str) -> String {
    text.to_lowercase().replace(|c: char| !c.is_alphabetic(), "")
}

impl Heading {
    /// A heading may have an aside in brackets, or be in both languages.
    pub fn of(cell: &str) -> Option<Self> {
        // "Student 1", "Student S" and "ID001" are people.
        let has_initial =
            cell.split(' ').skip(1).any(|word| matches!(word.as_bytes(), [b'A'..=b'Z']));
        if has_initial || cell.contains(|c: char| c.is_ascii_digit()) {
            return None;
        }
        if letters(cell) == "student" && cell.contains('#') {
            return Some(Self::StudentNumber);
        }
        let letters = letters(cell.split(['(', '（']).next()?);
        let (english, chinese): (String, String) = letters.chars().partition(char::is_ascii);
        let word = if chinese.is_empty() || chinese == "学生" && !english.is_empty() {
            english
        } else {
            chinese
        };
        WORDS.iter().find(|(_, words)| is_among(words, &word)).map(|&(heading, _)| heading)
    }
}

pub fn heading_row(table: &Table) -> Option<usize> {
    table.heading_row(|row| {
        let headings = row.iter().filter_map(|cell| Heading::of(cell)).count();
        // A student may be called No, or Last, but headings have no long number beside them.
        let is_long_number = |cell: &String| cell.len() > 4 && cell.parse::<u64>().is_ok();
        if headings == 1 && row.iter().any(is_long_number) { 0 } else { headings }
    })
}

/// Whether it is a blank row, a total, or a line such as "Teacher: ...".
pub fn is_remark(row: &[String]) -> bool {
    let Some(first) = row.iter().find(|cell| cell.contains(char::is_alphanumeric)) else {
        return true;
    };
    let has_colon = |cell: &&String| cell.contains([':', '：']);
    // A student's number may have a colon too, but then a name stands beside it.
    let is_number = first.is_ascii()
        && first.contains(|c: char| c.is_ascii_digit())
        && row.iter().any(|cell| !cell.is_empty() && !has_colon(&cell));
    let is_label =
        has_colon(&first) && !is_number && !first.starts_with(|c: char| c.is_ascii_digit());
    is_label || is_among(TOTALS, &letters(first))
}

/// Whether a row at the top of a list without headings is no student. `body` is the whole list.
pub fn is_title(row: &[String], body: &[(usize, &[String])]) -> bool {
    let filled = |row: &[String]| row.iter().filter(|cell| !cell.is_empty()).count();
    let has_digits = |row: &[String]| row.concat().contains(|c: char| c.is_ascii_digit());
    let most = |holds: &dyn Fn(&[String]) -> bool| {
        2 * body.iter().filter(|(_, other)| holds(other)).count() >= body.len()
    };
    let text = row.concat().to_lowercase();
    let names_a_list = |word: &&str| {
        text.split(' ').any(|own| own == *word) || (!word.is_ascii() && text.contains(word))
    };
    let is_alone = filled(row) == 1;
    (is_alone && (TITLE_WORDS.iter().any(names_a_list) || most(&|other| filled(other) > 1)))
        || (!has_digits(row) && most(&has_digits))
}

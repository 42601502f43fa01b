//! The times in a form's export.

use chrono::NaiveDateTime;
use chrono::format::{Parsed, StrftimeItems, parse_and_remainder};

/// A clock of 12 hours is tried first, since the other would pass over its "PM".
const CLOCKS: [&str; 7] =
    ["%I:%M:%S %p", "%I:%M %p", "%p %I:%M:%S", "%p %I:%M", "%H:%M:%S", "%H:%M", ""];

/// Reads a time that starts with its year. Any other could have its day or its month first.
pub fn time(cell: &str) -> Option<NaiveDateTime> {
    let cell =
        cell.replace("上午", " AM").replace("下午", " PM").replace(['/', '.', '年', '月'], "-");
    let cell = cell.replacen(['日', 'T', ','], " ", 1);
    let read = |clock: &&str| {
        let mut parsed = Parsed::new();
        let format = format!("%Y-%m-%d {clock}");
        parse_and_remainder(&mut parsed, &cell, StrftimeItems::new(&format)).ok()?;
        let day = parsed.to_naive_date().ok().filter(|_| parsed.year() > Some(1900))?;
        Some(day.and_time(parsed.to_naive_time().unwrap_or_default()))
    };
    CLOCKS.iter().find_map(read)
}

#[test]
fn times_are_read_as_platforms_write_them() {
    for cell in [
        "2026-12-20 13:05:00",
        "2026/12/20 1:05:00 PM GMT+8",
        "2026/12/20 下午1:05",
        "2026年12月20日 13:05",
        "2026-12-20T13:05:00.000Z",
    ] {
        assert_eq!(time(cell).unwrap().to_string(), "2026-12-20 13:05:00", "{cell}");
    }
    assert_eq!(time("01/02/2026 13:05"), None);
}

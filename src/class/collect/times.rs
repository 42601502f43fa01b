//! The times at which work was handed in.

use chrono::NaiveDateTime;
use chrono::format::{Parsed, StrftimeItems, parse_and_remainder};

const DAYS: [&str; 7] =
    ["%Y-%m-%d", "%m-%d-%Y", "%d-%m-%Y", "%B %d %Y", "%d %B %Y", "%A %d %B %Y", "%A %B %d %Y"];
/// A clock of 12 hours is tried first, since the other would pass over its "PM".
const CLOCKS: [&str; 7] =
    ["%I:%M:%S %p", "%I:%M %p", "%p %I:%M:%S", "%p %I:%M", "%H:%M:%S", "%H:%M", ""];

/// Each way in which all of `cells` can be read as times. One cell may not show whether its day
/// or its month comes first, but the whole column usually does. A blank cell has no time.
pub fn readings(cells: &[&str]) -> Vec<Vec<Option<NaiveDateTime>>> {
    let reading = |day: &&str| {
        let read =
            |cell: &&str| if cell.is_empty() { Some(None) } else { time(cell, day).map(Some) };
        let times: Vec<_> = cells.iter().map(read).collect::<Option<_>>()?;
        times.iter().any(Option::is_some).then_some(times)
    };
    DAYS.iter().filter_map(reading).collect()
}

fn time(cell: &str, day: &str) -> Option<NaiveDateTime> {
    let cell =
        cell.replace("上午", " AM").replace("下午", " PM").replace(['/', '.', '年', '月'], "-");
    let mut cell = cell.replace(['日', ','], " ");
    if cell.as_bytes().get("2026-12-20".len()) == Some(&b'T') {
        cell = cell.replacen('T', " ", 1);
    }
    let read = |clock: &&str| {
        let mut parsed = Parsed::new();
        let format = format!("{day} {clock}");
        parse_and_remainder(&mut parsed, &cell, StrftimeItems::new(&format)).ok()?;
        // A year that comes last may have only two digits. Those still put times in order.
        let has_year = !day.starts_with("%Y") || parsed.year() > Some(1900);
        let day = parsed.to_naive_date().ok().filter(|_| has_year)?;
        Some(day.and_time(parsed.to_naive_time().unwrap_or_default()))
    };
    CLOCKS.iter().find_map(read)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn times_are_read_as_platforms_write_them() {
        for cell in [
            "2026-12-20 13:05:00",
            "2026/12/20 1:05:00 PM GMT+8",
            "2026/12/20 下午1:05",
            "2026年12月20日 13:05",
            "2026-12-20T13:05:00.000Z",
            "12/20/2026 13:05",
            "20.12.2026 13:05",
            "20 December 2026  1:05 PM",
            "Sunday, 20 December 2026, 1:05 PM",
            "Dec 20, 2026 1:05 PM",
        ] {
            let times = Vec::from_iter(
                readings(&[cell]).concat().iter().flatten().map(ToString::to_string),
            );
            assert_eq!(times, ["2026-12-20 13:05:00"], "{cell}");
        }
    }

    #[test]
    fn one_day_past_the_twelfth_settles_a_whole_column() {
        assert_eq!(readings(&["01/02/2026", ""]).len(), 2);
        assert_eq!(readings(&["01/02/2026", "13/02/2026"]).len(), 1);
        assert!(readings(&["23 15 13"]).is_empty() && readings(&[""]).is_empty());
    }
}

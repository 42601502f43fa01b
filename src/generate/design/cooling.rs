use std::ops::Range;
use std::time::Duration;

/// A temperature that falls over a stretch of the search's time.
pub struct Cooling {
    pub time: Range<Duration>,
    pub from: f64,
    pub to: f64,
}

impl Cooling {
    /// The temperature at `now`. It is `None` once the time is up.
    pub fn temperature(&self, now: Duration) -> Option<f64> {
        let Range { start, end } = self.time;
        let share = now.saturating_sub(start).div_duration_f64(end.saturating_sub(start));
        (now < end).then(|| self.from * (self.to / self.from).powf(share))
    }
}

//! Reads the wall clock in the player's own time zone.

use std::time::Duration;

use chrono::{DateTime, Local, NaiveDate, TimeZone};

const MAX_DATE_CHECK_INTERVAL: Duration = Duration::from_secs(30);

/// A moment of wall-clock time, as it looks in one time zone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LocalTime {
    /// The milliseconds since 1970, which are the same in every zone.
    pub millis: u64,
    pub today: NaiveDate,
    /// The time until the date changes, rounded up to a second.
    pub until_midnight: Duration,
}

impl LocalTime {
    pub fn now() -> LocalTime {
        LocalTime::at(Local::now())
    }

    pub fn at<Zone: TimeZone>(time: DateTime<Zone>) -> LocalTime {
        let today = time.date_naive();
        let is_today_after = |wait: Duration| (time.clone() + wait).date_naive() <= today;
        // Daylight saving can skip or repeat midnight itself, so this searches for the change of
        // date, in smaller and smaller steps.
        let mut left = Duration::ZERO;
        for step in [3600, 600, 60, 10, 1].map(Duration::from_secs) {
            while is_today_after(left + step) {
                left += step;
            }
        }
        let millis = time.timestamp_millis().try_into().unwrap_or(0);
        LocalTime { millis, today, until_midnight: left + Duration::from_secs(1) }
    }

    /// Returns how long to wait before reading the date again. A timer stops while the computer
    /// sleeps, so one that is set for midnight could be hours late.
    pub fn until_date_check(&self) -> Duration {
        self.until_midnight.min(MAX_DATE_CHECK_INTERVAL)
    }

    /// Returns the minutes until the date changes, rounded up.
    pub fn minutes_to_midnight(&self) -> i64 {
        self.until_midnight.as_secs().div_ceil(60) as i64
    }
}

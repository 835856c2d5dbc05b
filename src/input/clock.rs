//! Reads the wall clock in the player's own time zone.

use chrono::{DateTime, Local, NaiveDate, TimeDelta, TimeZone};

/// A moment of wall-clock time, as it looks in one time zone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LocalTime {
    /// The milliseconds since 1970, which are the same in every zone.
    pub millis: u64,
    pub today: NaiveDate,
    /// The minutes until the date changes, rounded up.
    pub minutes_to_midnight: i64,
}

impl LocalTime {
    pub fn now() -> LocalTime {
        LocalTime::at(Local::now())
    }

    pub fn at<Zone: TimeZone>(time: DateTime<Zone>) -> LocalTime {
        let today = time.date_naive();
        // This steps through the minutes, because daylight saving can skip or repeat midnight
        // itself.
        let mut minutes_to_midnight: i64 = 1;
        while (time.clone() + TimeDelta::minutes(minutes_to_midnight)).date_naive() <= today {
            minutes_to_midnight += 1;
        }
        let millis = time.timestamp_millis().try_into().unwrap_or(0);
        LocalTime { millis, today, minutes_to_midnight }
    }
}

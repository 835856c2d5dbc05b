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
        let is_today_after =
            |minutes: i64| (time.clone() + TimeDelta::minutes(minutes)).date_naive() <= today;
        // Daylight saving can skip or repeat midnight itself, so this searches for the change of
        // date, first by hours and then by minutes.
        let mut whole_minutes_left: i64 = 0;
        for step in [60, 1] {
            while is_today_after(whole_minutes_left + step) {
                whole_minutes_left += step;
            }
        }
        let millis = time.timestamp_millis().try_into().unwrap_or(0);
        LocalTime { millis, today, minutes_to_midnight: whole_minutes_left + 1 }
    }
}

//! Tests of the local date in several time zones.

use std::process::Command;
use std::{env, thread};

use chrono::{DateTime, Local};

use crate::input::clock::LocalTime;

/// Asserts the date and the minutes to midnight at each time. A process cannot safely change its
/// own time zone, so the test runs itself again with `TZ` set to `zone`.
fn assert_in_zone(zone: &str, cases: &[(&str, &str, i64)]) {
    if env::var("TZ").as_deref() != Ok(zone) {
        let test = thread::current().name().unwrap().to_owned();
        let mut command = Command::new(env::current_exe().unwrap());
        let output = command.args(["--exact", &test]).env("TZ", zone).output().unwrap();
        let printed = String::from_utf8_lossy(&output.stdout);
        return assert!(printed.contains("1 passed"), "{printed}");
    }
    for &(utc, date, minutes) in cases {
        let time = LocalTime::at(utc.parse::<DateTime<Local>>().unwrap());
        assert_eq!((time.today.to_string(), time.minutes_to_midnight()), (date.into(), minutes));
    }
}

#[test]
fn the_date_changes_at_midnight_east_of_utc() {
    let kathmandu = "NPT-5:45";
    assert_in_zone(
        kathmandu,
        &[("2026-12-24T18:14:59Z", "2026-12-24", 1), ("2026-12-24T18:15:00Z", "2026-12-25", 1440)],
    );
}

#[test]
fn the_date_changes_at_midnight_west_of_utc_and_daylight_saving_changes_a_days_length() {
    let los_angeles = "PST8PDT,M3.2.0,M11.1.0";
    assert_in_zone(
        los_angeles,
        &[
            ("2026-12-25T07:59:59Z", "2026-12-24", 1),
            ("2026-12-25T08:00:00Z", "2026-12-25", 24 * 60),
            ("2026-03-08T08:00:00Z", "2026-03-08", 23 * 60),
            ("2026-11-01T07:00:00Z", "2026-11-01", 25 * 60),
        ],
    );
}

#[test]
fn the_date_changes_where_daylight_saving_skips_or_repeats_midnight() {
    let havana = "CST5CDT,M3.2.0/0,M11.1.0/1";
    assert_in_zone(
        havana,
        &[
            ("2026-03-08T04:30:00Z", "2026-03-07", 30),
            ("2026-03-08T05:00:00Z", "2026-03-08", 23 * 60),
            ("2026-11-01T03:30:00Z", "2026-10-31", 30),
        ],
    );
}

#[test]
fn the_date_is_read_again_within_a_minute_and_at_midnight() {
    let wait = |time| {
        let time = chrono::DateTime::parse_from_rfc3339(time).unwrap();
        LocalTime::at(time).until_date_check().as_secs()
    };
    assert!(wait("2026-12-25T12:00:00Z") < 60);
    assert_eq!(wait("2026-12-25T23:59:55Z"), 5);
}

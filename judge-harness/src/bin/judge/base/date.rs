//! A day of the calendar, written as `2026-12-29`.

use std::fmt;
use std::time::SystemTime;

pub const SECONDS_PER_DAY: i64 = 86_400;

/// A day from the year 1970 to 9999.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Date {
    days_since_1970: i64,
}

impl Date {
    /// Returns the day that a clock shows, `seconds` after it showed the start of 1970.
    pub fn at(seconds: i64) -> Self {
        Self { days_since_1970: seconds.max(0) / SECONDS_PER_DAY }
    }

    /// Reads exactly the form `2026-12-29`.
    pub fn parse(text: &str) -> Option<Self> {
        let mut numbers = text.split('-').map(|part| part.parse::<u16>().ok().map(i64::from));
        let (year, month, day) = (numbers.next()??, numbers.next()??, numbers.next()??);
        if !(1970..=9999).contains(&year) || !(1..=12).contains(&month) || day == 0 {
            return None;
        }
        let date = Self::first_of(year, month).plus_days(day - 1);
        // A day such as February 30 is written differently.
        (date.to_string() == text).then_some(date)
    }

    pub fn plus_days(self, days: i64) -> Self {
        Self { days_since_1970: self.days_since_1970 + days }
    }

    pub fn days_since(self, earlier: Self) -> i64 {
        self.days_since_1970 - earlier.days_since_1970
    }

    fn first_of(year: i64, month: i64) -> Self {
        const DAYS_BEFORE_MONTH: [i64; 12] =
            [0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334];
        let leap_days_through = |year: i64| year / 4 - year / 100 + year / 400;
        let last_february = if month > 2 { year } else { year - 1 };
        let leap_days = leap_days_through(last_february) - leap_days_through(1969);
        let plain_days = (year - 1970) * 365 + DAYS_BEFORE_MONTH[month as usize - 1];
        Self { days_since_1970: plain_days + leap_days }
    }
}

impl fmt::Display for Date {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut year = 1970 + self.days_since_1970 / 365;
        while Self::first_of(year, 1) > *self {
            year -= 1;
        }
        let month = (1..=12).rfind(|&month| Self::first_of(year, month) <= *self).unwrap_or(1);
        let day = self.days_since(Self::first_of(year, month)) + 1;
        write!(out, "{year}-{month:02}-{day:02}")
    }
}

/// The seconds since the start of 1970 in UTC.
pub fn unix_time() -> i64 {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs() as i64
}

#[cfg(test)]
mod tests {
    use super::*;
    use rstest::rstest;

    #[rstest]
    #[case(0, "1970-01-01")]
    #[case(951_868_799, "2000-02-29")]
    #[case(951_868_800, "2000-03-01")]
    #[case(1_798_761_599, "2026-12-31")]
    #[case(4_107_542_400, "2100-03-01")]
    fn writes_and_reads_a_day(#[case] seconds: i64, #[case] text: &str) {
        assert_eq!(Date::at(seconds).to_string(), text);
        assert_eq!(Date::parse(text), Some(Date::at(seconds)));
    }

    #[test]
    fn refuses_what_is_no_day() {
        for text in
            ["", "2100-02-29", "2026-13-01", "1970-01-00", "2026-1-1", "2026-01-01-", "1-1-1"]
        {
            assert_eq!(Date::parse(text), None, "{text}");
        }
    }
}

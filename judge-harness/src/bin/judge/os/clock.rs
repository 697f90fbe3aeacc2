//! The user's calendar. std knows no time zones.

use super::utc_offset;
use crate::base::date::{self, Date};

/// Today's date in the user's time zone.
pub fn today() -> Date {
    let now = date::unix_time();
    Date::at(now + utc_offset())
}

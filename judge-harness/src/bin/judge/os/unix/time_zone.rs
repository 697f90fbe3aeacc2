//! Asks the C library for the time zone.

use crate::base::date;
use std::ffi::{c_char, c_int, c_long};
use std::ptr;

/// `struct tm`, which is the same on Linux and macOS.
#[repr(C)]
struct CalendarTime {
    fields: [c_int; 9],
    utc_offset: c_long,
    zone_name: *const c_char,
}

unsafe extern "C" {
    fn localtime_r(time: *const i64, result: *mut CalendarTime) -> *mut CalendarTime;
}

/// How many seconds the user's clock is ahead of UTC now.
pub fn utc_offset() -> i64 {
    let mut local = CalendarTime { fields: [0; 9], utc_offset: 0, zone_name: ptr::null() };
    // SAFETY: both pointers are valid during the call. If it fails, the offset stays 0.
    unsafe { localtime_r(&date::unix_time(), &mut local) };
    local.utc_offset
}

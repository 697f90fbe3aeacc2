//! Regular expressions for the formats of times and dates, such as "HH:MM" and "YYYY-MM-DD".

/// The days of a year that is not a leap year.
const MONTH_AND_DAY: &str =
    r"((0[1-9]|1[0-2])-(0[1-9]|1\d|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)";
const LEAP_YEAR: &str = r"([1-9]\d(0[48]|[2468][048]|[13579][26])|([2468][048]|[13579][26])00)";

/// Returns the expression for a format, or `None` if it is not a known time or date.
pub fn regex(format: &str) -> Option<String> {
    let hour = r"([01]\d|2[0-3])";
    Some(match format.to_lowercase().as_str() {
        "hhmm" => format!(r"{hour}[0-5]\d"),
        "hh:mm" => format!(r"{hour}:[0-5]\d"),
        "hh:mm:ss" => format!(r"{hour}:[0-5]\d:[0-5]\d"),
        "mm-dd" => MONTH_AND_DAY.to_owned(),
        "yyyy-mm-dd" => format!("<1000..9999>-{MONTH_AND_DAY}|{LEAP_YEAR}-02-29"),
        _ => return None,
    })
}

/// Returns the expression for exactly this text. One character may also stand inside `[...]`.
pub fn literal(text: &str) -> String {
    let mut regex = String::new();
    for character in text.chars() {
        if r"\.*+?()[]{}|^$<-".contains(character) {
            regex.push('\\');
        }
        regex.push(character);
    }
    regex
}

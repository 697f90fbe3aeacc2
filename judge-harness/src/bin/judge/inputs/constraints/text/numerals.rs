//! Turns a range like `<-5..10^100-1>` into a regular expression for its integers, as they are
//! written without `+` or leading zeros. A bound has at most [`MAX_DIGITS`] digits.

use super::syntax::RegexNode;

const MAX_DIGITS: usize = 120;

/// An integer that may be too large for any of Rust's types.
struct Numeral {
    is_negative: bool,
    /// ASCII digits, without leading zeros.
    digits: Vec<u8>,
}

/// Returns the expression for the integers from `least` to `most`, or the reason why there is none.
pub fn between(least: &str, most: &str) -> Result<RegexNode, String> {
    let (Some(least), Some(most)) = (Numeral::read(least), Numeral::read(most)) else {
        return Err(format!("a bound is like -5, 2*10^9 or 2^31-1, of up to {MAX_DIGITS} digits"));
    };
    let negative = |node| RegexNode::literal(b'-').then(node);
    let node = match (least.is_negative, most.is_negative) {
        (false, false) => naturals(&least.digits, &most.digits),
        (true, true) => naturals(&most.digits, &least.digits).map(negative),
        (true, false) => naturals(b"1", &least.digits)
            .zip(naturals(b"0", &most.digits))
            .map(|(below, above)| RegexNode::Choice(vec![negative(below), above])),
        (false, true) => None,
    };
    node.ok_or_else(|| "this range is empty; put the lesser bound first".to_owned())
}

impl Numeral {
    /// Reads a product of powers, which may have a minus sign before it or `-1` after it.
    fn read(text: &str) -> Option<Self> {
        let unsigned = text.strip_prefix('-');
        let magnitude = unsigned.unwrap_or(text);
        let less_one = magnitude.strip_suffix("-1").filter(|_| unsigned.is_none());
        let mut digits = b"1".to_vec();
        for factor in less_one.unwrap_or(magnitude).split('*') {
            let (base, exponent) = factor.split_once('^').unwrap_or((factor, "1"));
            let base: u64 = base.parse().ok()?;
            for _ in 0..exponent.parse::<u8>().ok()? {
                multiply(&mut digits, base);
                if digits.len() > MAX_DIGITS {
                    return None;
                }
            }
        }
        if less_one.is_some() {
            let last_nonzero = digits.iter().rposition(|&digit| digit != b'0')?;
            digits[last_nonzero] -= 1;
            digits[last_nonzero + 1..].fill(b'9');
        }
        let zeros = digits.iter().take_while(|&&digit| digit == b'0').count();
        digits.drain(..zeros.min(digits.len() - 1));
        Some(Self { is_negative: unsigned.is_some() && digits != b"0", digits })
    }
}

fn multiply(digits: &mut Vec<u8>, factor: u64) {
    let mut carry = 0;
    for digit in digits.iter_mut().rev() {
        carry += u128::from(*digit - b'0') * u128::from(factor);
        *digit = b'0' + (carry % 10) as u8;
        carry /= 10;
    }
    if carry > 0 {
        digits.splice(..0, carry.to_string().into_bytes());
    }
}

/// Returns `None` if `least` is greater than `most`.
fn naturals(least: &[u8], most: &[u8]) -> Option<RegexNode> {
    if least.len() >= most.len() {
        return (least.len() == most.len() && least <= most).then(|| equally_long(least, most));
    }
    let mut power_of_ten = vec![b'0'; most.len()];
    power_of_ten[0] = b'1';
    let mut choices =
        vec![equally_long(least, &vec![b'9'; least.len()]), equally_long(&power_of_ten, most)];
    if most.len() > least.len() + 1 {
        let tail = RegexNode::range(b'0', b'9').repeated(least.len(), Some(most.len() - 2));
        choices.push(RegexNode::range(b'1', b'9').then(tail));
    }
    Some(RegexNode::Choice(choices))
}

/// Returns the expression for the digit strings between two that have the same length.
fn equally_long(least: &[u8], most: &[u8]) -> RegexNode {
    let ([low, least_tail @ ..], [high, most_tail @ ..]) = (least, most) else {
        return RegexNode::Sequence(Vec::new());
    };
    if low == high {
        return RegexNode::literal(*low).then(equally_long(least_tail, most_tail));
    }
    let length = least_tail.len();
    let zeros = vec![b'0'; length];
    let nines = vec![b'9'; length];
    // After a first digit from `free_from` to `free_to`, any digits may follow.
    let mut free_from = *low;
    let mut free_to = *high;
    let mut choices = Vec::new();
    if least_tail != zeros {
        choices.push(RegexNode::literal(*low).then(equally_long(least_tail, &nines)));
        free_from += 1;
    }
    if most_tail != nines {
        choices.push(RegexNode::literal(*high).then(equally_long(&zeros, most_tail)));
        free_to -= 1;
    }
    if free_from <= free_to {
        let tail = RegexNode::range(b'0', b'9').repeated(length, Some(length));
        choices.push(RegexNode::range(free_from, free_to).then(tail));
    }
    RegexNode::Choice(choices)
}

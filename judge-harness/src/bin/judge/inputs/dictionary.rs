//! The numbers and quoted strings that stand in a text. A solution often goes wrong exactly at one of
//! its own constants, or at one that the statement names, such as the 255 of an IP address.
//!
//! It reads Rust, Python and prose alike. It takes only the first values, and only short strings.

const MAX_VALUES: usize = 32;
const MAX_STRING_BYTES: usize = 24;
/// Random inputs are full of smaller numbers anyway.
const LEAST_NOTABLE: i128 = 3;

#[derive(Debug, Default, PartialEq)]
pub struct Dictionary {
    pub numbers: Vec<i128>,
    pub strings: Vec<String>,
}

impl Dictionary {
    /// Each text adds at most [`MAX_VALUES`] numbers, and as many strings.
    pub fn add(&mut self, text: &str) {
        let limit = self.numbers.len() + MAX_VALUES;
        for word in text.split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '_') {
            if let Some(number) = number(word).filter(|&number| number >= LEAST_NOTABLE) {
                add_new(&mut self.numbers, number, limit);
            }
        }
        self.add_strings(text);
    }

    pub fn add_strings(&mut self, text: &str) {
        let limit = self.strings.len() + MAX_VALUES;
        for line in text.lines() {
            for string in line.split('"').skip(1).step_by(2).chain(characters(line)) {
                let is_plain = string
                    .bytes()
                    .all(|byte| matches!(byte, b' '..=b'~' if byte != b'\\' && byte != b'"'));
                if is_plain && (1..=MAX_STRING_BYTES).contains(&string.len()) {
                    add_new(&mut self.strings, string.to_owned(), limit);
                }
            }
        }
    }
}

/// Reads `1_000`, `255u8` and `0xFF`.
fn number(word: &str) -> Option<i128> {
    if !word.starts_with(|first: char| first.is_ascii_digit()) {
        return None;
    }
    let digits = word.split(['i', 'u']).next()?.replace('_', "");
    let number = match digits.strip_prefix("0x") {
        Some(hexadecimal) => u64::from_str_radix(hexadecimal, 16),
        None => digits.parse(),
    };
    number.ok().map(i128::from)
}

/// The characters in single quotes. Longer stretches may lie between two apostrophes or lifetimes.
fn characters(line: &str) -> impl Iterator<Item = &str> {
    let after_quotes = line.match_indices('\'').map(|(offset, _)| &line[offset + 1..]);
    after_quotes.filter_map(|rest| rest.get(..2)?.strip_suffix('\''))
}

fn add_new<T: PartialEq>(values: &mut Vec<T>, value: T, limit: usize) {
    if values.len() < limit && !values.contains(&value) {
        values.push(value);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use judge_harness::Random;

    const SOURCE: &str = r#"fn f<'a>(x1: &'a str) -> i32 { if x == "Neither" || c == b'.' { 255u8 }
        else { 1_000 + 0xFF + 0x10 + 1 + 99999999999999999999999 } } // it's "字""#;

    #[test]
    fn finds_the_constants_of_a_source() {
        let mut dictionary = Dictionary::default();
        dictionary.add(SOURCE);
        assert_eq!(dictionary.numbers, [255, 1000, 16]);
        assert_eq!(dictionary.strings, ["Neither", "."]);
    }

    #[test]
    fn keeps_its_limits_on_mutated_text() {
        let mut text = String::new();
        let random = &mut Random::new(1);
        for _ in 0..2000 {
            let mut letters: Vec<char> = SOURCE.chars().collect();
            for _ in 0..8 {
                let [from, to] = [0; 2].map(|_| random.below(letters.len()));
                letters[to] = letters[from];
            }
            text.extend(letters);
        }
        let mut dictionary = Dictionary::default();
        dictionary.add(&text);
        assert_eq!((dictionary.numbers.len(), dictionary.strings.len()), (MAX_VALUES, MAX_VALUES));
        assert!(dictionary.strings.iter().all(|string| string.len() <= MAX_STRING_BYTES));
    }
}

//! Turns the input of a stdin program into values for the shrinker, and back.
//!
//! The words of the first line, where the counts usually are, become one value each. The other lines
//! become one list of lists.

use judge_harness::notation::Value;

pub fn from_text(text: &str) -> Vec<Value> {
    let mut lines = text.lines().map(|line| line.split(' ').map(read_word).collect::<Vec<_>>());
    let mut values = lines.next().unwrap_or_default();
    values.push(Value::List(lines.map(Value::List).collect()));
    values
}

pub fn to_text(values: &[Value]) -> String {
    let [first_line @ .., Value::List(other_lines)] = values else { return String::new() };
    let mut text = write_line(first_line);
    for line in other_lines {
        if let Value::List(words) = line {
            text += &write_line(words);
        }
    }
    text
}

/// A word such as `007` stays text, so that it is written back unchanged.
fn read_word(word: &str) -> Value {
    match word.parse::<i64>() {
        Ok(number) if number.to_string() == word => Value::Integer(number.into()),
        _ => Value::Text(word.to_owned()),
    }
}

fn write_line(words: &[Value]) -> String {
    let write_word = |word: &Value| match word {
        Value::Text(text) => text.clone(),
        _ => word.to_string(),
    };
    words.iter().map(write_word).collect::<Vec<_>>().join(" ") + "\n"
}

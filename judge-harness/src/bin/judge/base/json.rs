//! Reads JSON. LeetCode's notation is JSON without objects, so its reader does most of the work.

use judge_harness::notation::{Data, Reader};
use judge_harness::{Fault, Value};

/// The limit on how deep values are nested, which keeps the reader from overflowing the stack.
const NESTING_LIMIT: usize = 1000;
/// The limit on the number of values. A value of two bytes takes about 40 bytes in memory.
const VALUE_LIMIT: usize = 1_000_000;

#[derive(Debug, PartialEq)]
pub enum Json {
    Scalar(Value),
    List(Vec<Json>),
    Object(Vec<(String, Json)>),
}

impl Json {
    pub fn parse(text: &str) -> Result<Self, Fault> {
        let mut reader = Reader::new(text);
        let json = Self::read(&mut reader, 0, &mut 0)?;
        if reader.peek().is_some() {
            return Err(reader.expected("the end of the text"));
        }
        Ok(json)
    }

    /// Reads one value. `count` is the number of values that were read so far.
    fn read(reader: &mut Reader<'_>, depth: usize, count: &mut usize) -> Result<Self, Fault> {
        *count += 1;
        if *count > VALUE_LIMIT {
            return Err(reader.fault("this is past the limit of a million values"));
        }
        if depth > NESTING_LIMIT {
            return Err(reader.fault("values are nested past the limit of 1,000 deep"));
        }
        if reader.peek() == Some('[') {
            Self::read_list(reader, depth, count)
        } else if reader.peek() == Some('"') {
            // `Some` keeps every character as it is written.
            let text = reader.string_of(Some)?;
            Ok(Self::Scalar(Value::Text(text)))
        } else if reader.eat('{') {
            Self::read_object(reader, depth, count)
        } else {
            Value::read(reader).map(Self::Scalar)
        }
    }

    fn read_list(reader: &mut Reader<'_>, depth: usize, count: &mut usize) -> Result<Self, Fault> {
        let mut items = Vec::new();
        reader.list(&mut |reader| {
            items.push(Self::read(reader, depth + 1, count)?);
            Ok(())
        })?;
        Ok(Self::List(items))
    }

    /// Reads the rest of an object, after its `{`.
    fn read_object(
        reader: &mut Reader<'_>,
        depth: usize,
        count: &mut usize,
    ) -> Result<Self, Fault> {
        let mut fields = Vec::new();
        while !reader.eat('}') {
            if !fields.is_empty() && !reader.eat(',') {
                return Err(reader.expected("`,` or `}`"));
            }
            let key = reader.string()?;
            if !reader.eat(':') {
                return Err(reader.expected("`:`"));
            }
            fields.push((key, Self::read(reader, depth + 1, count)?));
        }
        Ok(Self::Object(fields))
    }

    /// Returns a field of an object, or `null` if there is no such field.
    pub fn get(&self, key: &str) -> &Self {
        if let Self::Object(fields) = self
            && let Some((_, value)) = fields.iter().find(|(name, _)| name == key)
        {
            return value;
        }
        &Self::Scalar(Value::Null)
    }

    /// Returns the items of a list. Any other value has no items.
    pub fn items(&self) -> &[Self] {
        if let Self::List(items) = self { items } else { &[] }
    }

    pub fn string(&self) -> Option<&str> {
        if let Self::Scalar(Value::Text(text)) = self { Some(text) } else { None }
    }

    /// Returns the text of a string. Any other value gives the empty text.
    pub fn text(&self) -> &str {
        self.string().unwrap_or_default()
    }

    /// Returns the value of a number, or of a string that holds a number, such as `"2.5"`.
    pub fn number(&self) -> Option<f64> {
        match *self {
            Self::Scalar(Value::Integer(number)) => Some(number as f64),
            Self::Scalar(Value::Float(number)) => Some(number),
            _ => self.text().parse().ok(),
        }
    }

    /// Returns the value of an integer that is not negative.
    pub fn count(&self) -> Option<usize> {
        if let Self::Scalar(Value::Integer(count)) = self { (*count).try_into().ok() } else { None }
    }

    pub fn is_true(&self) -> bool {
        *self == Self::Scalar(Value::Bool(true))
    }
}

#[cfg(test)]
mod tests {
    use super::Json;
    use judge_harness::Random;
    use rstest::rstest;

    #[test]
    fn reads_fields_at_any_depth() {
        let json = Json::parse(r#"{"a": [{}, {"b": "\"}\n", "c": 12}], "d": true}"#).unwrap();
        let inner = &json.get("a").items()[1];
        assert_eq!((inner.get("b").text(), inner.get("c").count()), ("\"}\n", Some(12)));
        assert!(json.get("d").is_true() && !json.get("d").get("e").is_true());
    }

    #[rstest]
    #[case(r#"{"a": 1 "b": 2}"#, "1:9: expected `,` or `}`")]
    #[case(r#"{"a" 1}"#, "1:6: expected `:`")]
    #[case("{", "1:2: expected a string")]
    #[case("{} {}", "1:4: expected the end")]
    #[case(&r#"{"":"#.repeat(5000), "1:4005: values are nested past the limit")]
    fn an_error_gives_its_position(#[case] text: &str, #[case] message: &str) {
        let fault = Json::parse(text).unwrap_err().to_string();
        assert!(fault.starts_with(message), "{fault}");
    }

    #[test]
    fn damaged_text_gives_a_value_or_a_fault_inside_the_text() {
        let original: Vec<char> =
            r#"{"a": [{}, {"b": "\"}\u00e9é", "c": -1.5e3}], "d": [true, null]}"#.chars().collect();
        let mut random = Random::new(1);
        for _ in 0..5000 {
            let mut damaged = original.clone();
            let start = random.below(damaged.len());
            let end = damaged.len().min(start + random.below(4));
            damaged.splice(start..end, [original[random.below(original.len())]]);
            let text: String = damaged.iter().collect();
            let Err(fault) = Json::parse(&text) else { continue };
            // The message starts with `line:column:`.
            let message = fault.to_string();
            let column: usize = message.split(':').nth(1).unwrap().parse().unwrap();
            assert!(message.starts_with("1:") && column <= damaged.len() + 1, "{text}: {message}");
        }
    }
}

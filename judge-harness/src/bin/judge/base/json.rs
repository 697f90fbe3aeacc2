//! Reads JSON, of which LeetCode's notation has all but the objects.

use judge_harness::notation::{Data, Reader};
use judge_harness::{Fault, Value};

const NESTING_LIMIT: usize = 1000;
/// A value of two bytes takes some twenty times as many once it is read.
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
        reader.peek().map_or(Ok(json), |_| Err(reader.expected("the end of the text")))
    }

    fn read(reader: &mut Reader<'_>, depth: usize, count: &mut usize) -> Result<Self, Fault> {
        *count += 1;
        if *count > VALUE_LIMIT {
            return Err(reader.fault("this is past the limit of a million values"));
        }
        if depth > NESTING_LIMIT {
            return Err(reader.fault("values are nested past the limit of 1,000 deep"));
        }
        if reader.peek() == Some('[') {
            let mut items = Vec::new();
            reader.list(&mut |reader| {
                Self::read(reader, depth + 1, count).map(|item| items.push(item))
            })?;
            return Ok(Self::List(items));
        }
        if reader.peek() == Some('"') {
            return reader.string_of(Some).map(|text| Self::Scalar(Value::Text(text)));
        } else if !reader.eat('{') {
            return Value::read(reader).map(Self::Scalar);
        }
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

    /// `null` where there is no such field.
    pub fn get(&self, key: &str) -> &Self {
        let fields = if let Self::Object(fields) = self { &fields[..] } else { &[] };
        let found = fields.iter().find(|(name, _)| name == key);
        found.map_or(&Self::Scalar(Value::Null), |(_, value)| value)
    }

    /// Empty for what is no list.
    pub fn items(&self) -> &[Self] {
        if let Self::List(items) = self { items } else { &[] }
    }

    pub fn string(&self) -> Option<&str> {
        if let Self::Scalar(Value::Text(text)) = self { Some(text) } else { None }
    }

    /// Empty for what is no string.
    pub fn text(&self) -> &str {
        self.string().unwrap_or_default()
    }

    /// Also of a string that holds one.
    pub fn number(&self) -> Option<f64> {
        match *self {
            Self::Scalar(Value::Integer(number)) => Some(number as f64),
            Self::Scalar(Value::Float(number)) => Some(number),
            _ => self.text().parse().ok(),
        }
    }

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
    fn says_where_it_is_no_json(#[case] text: &str, #[case] message: &str) {
        let fault = Json::parse(text).unwrap_err().to_string();
        assert!(fault.starts_with(message), "{fault}");
    }
}

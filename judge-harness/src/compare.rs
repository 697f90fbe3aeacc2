//! Decides whether an answer is the expected one, and if not, where it first differs.

use crate::notation::{Data, Reader, Type, Value, written};
use crate::text::{clip, counted};

/// For a function's floats, where the problem sets none.
const DEFAULT_TOLERANCE: f64 = 1e-5;
/// How much of a differing value a message shows.
const SHOWN: usize = 60;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Comparison {
    pub order: Order,
    pub tolerance: Option<f64>,
}

/// Which lists of an answer may come in any order.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Order {
    pub free_outer: bool,
    pub free_inner: bool,
}

impl Comparison {
    /// The first difference between two values, each as [`Data::write`] wrote it.
    pub fn values(&self, expected: &str, got: &str) -> Option<String> {
        if expected == got {
            return None;
        }
        let [Ok(expected), Ok(got)] = [expected, got].map(|text| {
            Value::read(&mut Reader::new(text)).map(|value| self.order.normalised(value))
        }) else {
            return Some(mismatch(expected, got));
        };
        let tolerance = self.tolerance.unwrap_or(DEFAULT_TOLERANCE);
        let (path, difference) = first_difference(&expected, &got, tolerance)?;
        let sorted = if self.order == Order::default() { "" } else { "once sorted, " };
        let place = if path.is_empty() { path } else { format!("at {path}: ") };
        Some(format!("{sorted}{place}{difference}"))
    }

    /// The first difference between two programs' outputs, token by token.
    pub fn tokens(&self, expected: &str, got: &str) -> Option<String> {
        let (mut expected, mut got) = (self.order.tokens(expected), self.order.tokens(got));
        let alike = |expected: &str, got: &str| {
            expected == got || self.tolerance.is_some_and(|it| close_tokens(expected, got, it))
        };
        let (line, difference) = loop {
            break match (expected.next(), got.next()) {
                (None, None) => return None,
                (Some((_, expected)), Some((_, got))) if alike(expected, got) => continue,
                (Some((_, expected)), Some((line, got))) => {
                    (line, mismatch(expected, got) + self.hint(expected, got))
                }
                (Some((line, expected)), None) => (line, mismatch(expected, "no more output")),
                (None, Some((line, got))) => (line, mismatch("no more output", got)),
            };
        };
        Some(format!("line {line}: {difference}"))
    }

    /// For two tokens that many a problem would take for the same.
    fn hint(&self, expected: &str, got: &str) -> &'static str {
        if expected.eq_ignore_ascii_case(got) {
            "\nonly capitals differ; if the problem allows either, print it as the sample does"
        } else if self.tolerance.is_none() && close_tokens(expected, got, 1e-4) {
            "\nif the problem allows an error, set it in Cargo.toml, like `tolerance = 1e-6`"
        } else {
            ""
        }
    }
}

impl Order {
    /// Each order under its name in the settings, none freer than a later one.
    pub const NAMED: [(&str, Self); 4] = [
        ("exact", Self { free_outer: false, free_inner: false }),
        ("any-order", Self { free_outer: true, free_inner: false }),
        ("any-order-inner", Self { free_outer: false, free_inner: true }),
        ("any-order-nested", Self { free_outer: true, free_inner: true }),
    ];

    /// As much of this order as an answer of a type has. Trees, linked lists and a class's calls are
    /// written as lists too, but their order is never free.
    pub fn within(self, answer: &Type) -> Self {
        let (outer, inner) = match answer {
            Type::Results(results) => (false, results.iter().any(|result| result.list_depth() > 0)),
            _ => (answer.list_depth() > 0, answer.list_depth() > 1),
        };
        Self { free_outer: self.free_outer && outer, free_inner: self.free_inner && inner }
    }

    /// Sorts the lists whose order is free.
    fn normalised(self, mut value: Value) -> Value {
        if let Value::List(outer) = &mut value {
            for item in outer.iter_mut().filter(|_| self.free_inner) {
                if let Value::List(inner) = item {
                    inner.sort_by(Value::order);
                }
            }
            if self.free_outer {
                outer.sort_by(Value::order);
            }
        }
        value
    }

    /// Each token of an output, after the number of its line. The lines are the outer list.
    fn tokens(self, text: &str) -> Box<dyn Iterator<Item = (usize, &str)> + '_> {
        let lines = (1..).zip(text.lines());
        let lines = lines.map(|(at, line)| line.split_whitespace().map(move |token| (at, token)));
        if self == Self::default() {
            return Box::new(lines.flatten());
        }
        let mut lines = Vec::from_iter(lines.map(Vec::from_iter));
        lines.iter_mut().filter(|_| self.free_inner).for_each(|line| line.sort_unstable());
        if self.free_outer {
            lines.sort_by(|a, b| a.iter().map(|it| it.1).cmp(b.iter().map(|it| it.1)));
        }
        Box::new(lines.into_iter().flatten())
    }
}

/// The indices that lead to the first difference, and the difference.
fn first_difference(expected: &Value, got: &Value, tolerance: f64) -> Option<(String, String)> {
    let here = |difference| Some((String::new(), difference));
    match (expected, got) {
        (Value::List(expected), Value::List(got)) => {
            for (index, (expected, got)) in expected.iter().zip(got).enumerate() {
                if let Some((path, difference)) = first_difference(expected, got, tolerance) {
                    return Some((format!("[{index}]{path}"), difference));
                }
            }
            if expected.len() == got.len() {
                return None;
            }
            here(mismatch(&counted(expected.len(), "element"), &got.len().to_string()))
        }
        (&Value::Float(expected), &Value::Float(got)) if close(expected, got, tolerance) => None,
        _ if expected == got => None,
        (Value::Text(expected), Value::Text(got)) if expected.len().max(got.len()) > SHOWN => {
            let same = expected.chars().zip(got.chars()).take_while(|(a, b)| a == b).count();
            let rest =
                |text: &str| written(&text.chars().skip(same).take(SHOWN).collect::<String>());
            Some((format!("[{same}..]"), mismatch(&rest(expected), &rest(got))))
        }
        _ => here(mismatch(&written(expected), &written(got))),
    }
}

/// Within the tolerance, absolutely or relatively. The tolerance itself is within it, though as
/// floats 0.50001 - 0.5 and 1e-5 differ in their last bits.
fn close(expected: f64, got: f64, tolerance: f64) -> bool {
    let allowed = tolerance * expected.abs().max(1.0) * (1.0 + 1e-9);
    expected.is_finite() && (expected - got).abs() <= allowed
}

/// Two integers are never close: a count that is off by one in a billion is wrong.
fn close_tokens(expected: &str, got: &str, tolerance: f64) -> bool {
    let is_real = [expected, got].iter().any(|token| token.contains(['.', 'e', 'E']));
    let numbers = expected.parse().ok().zip(got.parse().ok());
    is_real && numbers.is_some_and(|(expected, got)| close(expected, got, tolerance))
}

fn mismatch(expected: &str, got: &str) -> String {
    format!("expected {}, got {}", clip(expected, SHOWN), clip(got, SHOWN))
}

#[cfg(test)]
mod tests {
    use super::*;
    use pretty_assertions::assert_eq;
    use rstest::rstest;

    const EXACT: Order = Order { free_outer: false, free_inner: false };
    const OUTER: Order = Order { free_outer: true, free_inner: false };
    const INNER: Order = Order { free_outer: false, free_inner: true };
    const NESTED: Order = Order { free_outer: true, free_inner: true };

    #[rstest]
    #[case(EXACT, "5", "6", Some("expected 5, got 6"))]
    #[case(EXACT, "[[1],[2,3]]", "[[1],[2,4]]", Some("at [1][1]: expected 3, got 4"))]
    #[case(EXACT, "[[1],[2,3]]", "[[1],[2]]", Some("at [1]: expected 2 elements, got 1"))]
    #[case(
        EXACT,
        "9007199254740993",
        "9007199254740992",
        Some("expected 9007199254740993, got 9007199254740992")
    )]
    #[case(EXACT, "0.5", "NaN", Some("expected 0.5, got NaN"))]
    #[case(EXACT, "inf", "1.0", Some("expected inf, got 1.0"))]
    #[case(EXACT, "[1.00000,0.33333]", "[1.0,0.33334]", None)]
    #[case(EXACT, "1000000.0", "1000005.0", None)]
    #[case(EXACT, "0.5", "0.50002", Some("expected 0.5, got 0.50002"))]
    #[case(OUTER, "[1,2,2]", "[2,1,2]", None)]
    #[case(OUTER, "[1,2,2]", "[1,1,2]", Some("once sorted, at [1]: expected 2, got 1"))]
    #[case(OUTER, "[[1,2]]", "[[2,1]]", Some("once sorted, at [0][0]: expected 1, got 2"))]
    #[case(INNER, "[[1,2],[3]]", "[[2,1],[3]]", None)]
    #[case(INNER, "[[1],[3]]", "[[3],[1]]", Some("once sorted, at [0][0]: expected 1, got 3"))]
    #[case(NESTED, "[[1,4],[3]]", "[[3],[4,1]]", None)]
    fn values(
        #[case] order: Order,
        #[case] expected: &str,
        #[case] got: &str,
        #[case] difference: Option<&str>,
    ) {
        let comparison = Comparison { order, tolerance: None };
        assert_eq!(comparison.values(expected, got).as_deref(), difference);
    }

    #[test]
    fn long_strings_are_shown_from_where_they_differ() {
        let [expected, got] = ["ab", "ac"].map(|end| written(&("字".repeat(99) + end)));
        let difference = Comparison::default().values(&expected, &got);
        assert_eq!(difference.as_deref(), Some(r#"at [100..]: expected "b", got "c""#));
    }

    #[rstest]
    #[case(None, "5", "5 \r\n", None)]
    #[case(None, "1 2\n3", "1\n2\n\n3\n", None)]
    #[case(None, "1\n2\n", "1\n3\n", Some("line 2: expected 2, got 3"))]
    #[case(None, "1\n2\n", "1\n", Some("line 2: expected 2, got no more output"))]
    #[case(None, "1\n", "1 2", Some("line 1: expected no more output, got 2"))]
    #[case(
        Some(1e-6),
        "1000000000",
        "1000000001",
        Some("line 1: expected 1000000000, got 1000000001")
    )]
    #[case(Some(1e-6), "3 2.000", "3.0000001 2", None)]
    #[case(Some(1e-6), "1.0 yes", "1.0000001 yes", None)]
    #[case(Some(1e-6), "0.5", "NaN", Some("line 1: expected 0.5, got NaN"))]
    fn tokens(
        #[case] tolerance: Option<f64>,
        #[case] expected: &str,
        #[case] got: &str,
        #[case] difference: Option<&str>,
    ) {
        let comparison = Comparison { order: EXACT, tolerance };
        assert_eq!(comparison.tokens(expected, got).as_deref(), difference);
    }

    #[rstest]
    #[case("1.0", "1.00", "line 1: expected 1.0, got 1.00\nif the problem allows an error")]
    #[case("YES", "Yes", "line 1: expected YES, got Yes\nonly capitals differ")]
    fn a_near_miss_gets_a_hint(#[case] expected: &str, #[case] got: &str, #[case] start: &str) {
        let difference = Comparison::default().tokens(expected, got).unwrap();
        assert!(difference.starts_with(start), "{difference}");
    }

    #[rstest]
    #[case("3\n1 2\n", [false, true, false, true])]
    #[case("2 1\n3\n", [false, false, true, true])]
    #[case("3\n\n2 1", [false, false, false, true])]
    #[case("1 3\n2\n", [false; 4])]
    fn the_lines_of_an_output_are_its_outer_list(#[case] got: &str, #[case] is_right: [bool; 4]) {
        let comparison = |(_, order)| Comparison { order, tolerance: None };
        assert_eq!(Order::NAMED.map(|it| comparison(it).tokens("1 2\n3", got).is_none()), is_right);
    }
}

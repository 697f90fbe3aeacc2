//! The layouts that can be guessed, and how each one reads a sample.

/// The words of a line that is not blank.
pub type SampleLine<'a> = Vec<&'a str>;

/// The words that one name of the format has in one test.
pub type FieldWords<'a> = Vec<&'a str>;

/// The fields of one test, in the order of the format.
pub type TestWords<'a> = Vec<FieldWords<'a>>;

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct GuessedLayout {
    /// Whether the first line is the number of tests. The parts then describe one test.
    pub is_repeated: bool,
    pub parts: Vec<Part>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    /// `n k`
    Scalars { count: usize },
    /// `a_1 ... a_n`
    Row { width: Length },
    /// Lines like `u_i v_i`.
    Columns { height: Length, count: usize },
    /// Lines like `a_{i,1} ... a_{i,m}`.
    Matrix { height: Length, width: Length },
    /// Lines like `k_i a_{i,1} ... a_{i,k_i}`.
    CountedRows { height: Length },
}

/// Where a field stands in a layout.
#[derive(Clone, Copy)]
pub struct FieldPlace {
    pub part: Part,
    /// How many fields of the part come before it.
    pub column: usize,
}

/// A length that follows from a scalar, such as `n-1`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Length {
    /// The index of the scalar's field.
    pub field: usize,
    pub formula: Formula,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Formula {
    Same,
    MinusOne,
    PlusOne,
    Twice,
}

impl Formula {
    pub const ALL: [Self; 4] = [Self::Same, Self::MinusOne, Self::PlusOne, Self::Twice];
}

impl Length {
    /// Returns `None` if the scalar is not a count.
    pub fn value(self, test: &TestWords<'_>) -> Option<usize> {
        let scalar = count(test[self.field][0])?;
        match self.formula {
            Formula::Same => Some(scalar),
            Formula::MinusOne => scalar.checked_sub(1),
            Formula::PlusOne => scalar.checked_add(1),
            Formula::Twice => scalar.checked_mul(2),
        }
    }
}

/// Reads an integer only in its usual spelling: `007` and `+7` are strings.
pub fn integer(word: &str) -> Option<i64> {
    word.parse().ok().filter(|number: &i64| number.to_string() == word)
}

pub fn count(word: &str) -> Option<usize> {
    integer(word)?.try_into().ok()
}

impl Part {
    pub fn field_count(self) -> usize {
        match self {
            Self::Scalars { count } | Self::Columns { count, .. } => count,
            Self::Row { .. } | Self::Matrix { .. } => 1,
            Self::CountedRows { .. } => 2,
        }
    }

    pub fn lengths(self) -> Vec<Length> {
        match self {
            Self::Scalars { .. } => Vec::new(),
            Self::Row { width } => vec![width],
            Self::Columns { height, .. } | Self::CountedRows { height } => vec![height],
            Self::Matrix { height, width } => vec![height, width],
        }
    }

    /// Takes its lines from the start of `lines`, and returns its fields. `test` has the fields
    /// before it.
    pub fn read<'a>(
        self,
        test: &TestWords<'_>,
        lines: &mut &[SampleLine<'a>],
    ) -> Option<Vec<FieldWords<'a>>> {
        let mut take = |height: usize, width: usize| {
            let taken = lines.split_off(..if width == 0 { 0 } else { height })?;
            taken.iter().all(|line| line.len() == width).then_some(taken)
        };
        let columns = |lines: &[SampleLine<'a>], count| {
            (0..count).map(|column| lines.iter().map(|line| line[column]).collect()).collect()
        };
        Some(match self {
            Self::Scalars { count } => columns(take(1, count)?, count),
            Self::Row { width } => vec![take(1, width.value(test)?)?.concat()],
            Self::Columns { height, count } => columns(take(height.value(test)?, count)?, count),
            Self::Matrix { height, width } => {
                vec![take(height.value(test)?, width.value(test)?)?.concat()]
            }
            Self::CountedRows { height } => {
                let rows = lines.split_off(..height.value(test)?)?;
                if rows.iter().any(|row| count(row[0]) != Some(row.len() - 1)) {
                    return None;
                }
                let counts = rows.iter().map(|row| row[0]).collect();
                vec![counts, rows.iter().flat_map(|row| &row[1..]).copied().collect()]
            }
        })
    }
}

impl GuessedLayout {
    /// The place of each field.
    pub fn places(&self) -> Vec<FieldPlace> {
        let places =
            |&part: &Part| (0..part.field_count()).map(move |column| FieldPlace { part, column });
        self.parts.iter().flat_map(places).collect()
    }

    /// The fields that hold one word in each test.
    pub fn scalars(&self) -> Vec<usize> {
        let places = self.places();
        (0..places.len())
            .filter(|&field| matches!(places[field].part, Part::Scalars { .. }))
            .collect()
    }

    pub fn lengths(&self) -> impl Iterator<Item = Length> {
        self.parts.iter().flat_map(|part| part.lengths())
    }

    /// Takes the line with the number of tests from the start of `lines`, if the layout has one.
    pub fn read_test_count(&self, lines: &mut &[SampleLine<'_>]) -> Option<usize> {
        if !self.is_repeated {
            return Some(1);
        }
        match lines.split_off_first()?[..] {
            [word] => count(word).filter(|tests| (1..=lines.len()).contains(tests)),
            _ => None,
        }
    }

    /// Takes one test from the start of `lines`.
    pub fn read_test<'a>(&self, lines: &mut &[SampleLine<'a>]) -> Option<TestWords<'a>> {
        let mut test = TestWords::new();
        for part in &self.parts {
            test.extend(part.read(&test, lines)?);
        }
        Some(test)
    }

    /// Returns the tests of all samples, if the layout fits each sample to its end.
    pub fn read_all<'a>(&self, samples: &[Vec<SampleLine<'a>>]) -> Option<Vec<TestWords<'a>>> {
        let mut tests = Vec::new();
        for sample in samples {
            let mut lines = &sample[..];
            for _ in 0..self.read_test_count(&mut lines)? {
                tests.push(self.read_test(&mut lines)?);
            }
            if !lines.is_empty() {
                return None;
            }
        }
        Some(tests)
    }
}

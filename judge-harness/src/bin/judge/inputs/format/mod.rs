//! A problem's `format.txt`: the input of a stdin program, as a statement draws it.
//!
//! A format turns one test into named, typed values, like the arguments of a function, and those
//! values back into text. So the engine in [`super::constraints`] makes and checks them.
//!
//! | Module | Job |
//! |---|---|
//! | `latex`, `tokens` | Turn a line of either file into plain tokens |
//! | `parse`, `count` | Read `format.txt` into an [`InputFormat`] |
//! | `kinds` | Decides which fields are numbers, from the samples and the constraints |
//! | `variables` | Stores the fields in the engine's variables |
//! | `read`, `write` | Convert between the text of an input and its values |
//! | `rules` | Rewrites `constraints.txt` in the engine's notation |
//! | `stdin`, `make` | Join all that, and put several tests into one input |

mod count;
mod kinds;
mod latex;
mod make;
mod parse;
mod read;
mod rules;
mod stdin;
#[cfg(test)]
mod tests;
mod tokens;
mod variables;
mod write;

pub use stdin::{FormatFault, Sample, StdinInputs};

use count::Count;
use judge_harness::notation::Value;
use variables::{PackedVariable, Slot};

/// The values of one test, with one for each variable.
pub type Test = Vec<Value>;

/// The index of a field in its [`InputFormat`].
type FieldId = usize;

/// The layout of an input.
#[derive(Default)]
struct InputFormat {
    fields: Vec<Field>,
    /// The lines that come once, before the tests. There are none if an input is one test.
    header: Vec<Block>,
    /// The field of the header that counts the tests.
    test_count: Option<FieldId>,
    /// The lines of one test.
    blocks: Vec<Block>,
    variables: Vec<PackedVariable>,
}

/// One name of the format, such as `n`, the `a` of `a_1 ... a_n`, or a column of a table.
struct Field {
    name: String,
    /// The subscripts that belong to the name, such as the 1 of a lone `x_1`.
    label: Vec<String>,
    /// The table that has the field in each row.
    table: Option<Rows>,
    /// The indices of its values, if it has many on one line.
    run: Option<Indices>,
    kind: Kind,
    slot: Slot,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Kind {
    Integer,
    /// An integer that may need all 64 bits.
    Unsigned,
    /// It is written with so many decimals.
    Real(usize),
    Character,
    Word,
    /// The rest of the line, with its spaces.
    Sentence,
    /// A run of characters with no spaces between them, which is stored as one string.
    Joined,
}

/// The subscripts of a run or a table.
#[derive(Clone, PartialEq)]
struct Indices {
    first: i128,
    count: Count,
    /// How much longer a run is than the one in the row above. It is 1 or -1 in a triangle.
    growth: i128,
}

#[derive(Clone, PartialEq)]
struct Rows {
    /// The line where the table starts, which tells it from other tables.
    line: usize,
    indices: Indices,
    /// Whether its names are drawn with the row's subscript. Under `repeat`, they are not.
    has_subscript: bool,
}

enum Block {
    Line(FormatLine),
    /// Each row is all of these lines.
    Table(Rows, Vec<FormatLine>),
    /// Each row is one of these lines. The field `choice` says which, counting from 1.
    Queries {
        rows: Rows,
        forms: Vec<FormatLine>,
        choice: FieldId,
    },
}

struct FormatLine {
    number: usize,
    text: String,
    items: Vec<LineItem>,
}

enum LineItem {
    /// A word that is always there, such as the type of a query.
    Literal(String),
    One(FieldId),
    /// `a_1 ... a_n` has one field, and `x_1 y_1 ... x_n y_n` has two.
    Run(Vec<FieldId>, Indices),
}

impl InputFormat {
    fn header_fields(&self) -> Vec<FieldId> {
        let items = self.header.iter().flat_map(Block::lines).flat_map(|line| &line.items);
        items
            .filter_map(|item| if let LineItem::One(id) = item { Some(*id) } else { None })
            .collect()
    }
}

impl Block {
    fn lines(&self) -> &[FormatLine] {
        match self {
            Self::Line(line) => std::slice::from_ref(line),
            Self::Table(_, lines) | Self::Queries { forms: lines, .. } => lines,
        }
    }
}

impl Field {
    /// The name with its label, such as `x_1`.
    fn full_name(&self) -> String {
        self.label.iter().fold(self.name.clone(), |name, part| format!("{name}_{part}"))
    }

    fn is_scalar(&self) -> bool {
        self.table.is_none() && self.run.is_none()
    }
}

impl Kind {
    fn is_text(self) -> bool {
        !matches!(self, Self::Integer | Self::Unsigned | Self::Real(_))
    }
}

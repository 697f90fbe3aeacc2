//! A problem's `constraints.txt`: reads its lines into rules, checks inputs against the rules, and
//! makes inputs that satisfy them.
//!
//! | Module | Job |
//! |---|---|
//! | `model`, `rule` | The data: variables, places such as `grid[i][0]`, expressions and rules |
//! | `read` | Turns the text of a line into rules |
//! | `forms` | Rules about a whole list or tree, such as a count or a mountain, and their checks |
//! | `gaps` | Adds bounds that no line states, taken from the examples |
//! | `typed_rows` | Finds the bounds of rows that start with their type |
//! | `totals` | Sums over the tests of one input |
//! | `check` | Says whether a complete input satisfies the rules |
//! | `clamp` | Pulls numbers back into their bounds after a count was lowered |
//! | `graph` | The rules about graphs, and their checks |
//! | `make` | Makes inputs that satisfy the rules |
//! | `text` | Regular expressions, and the other rules about whole strings |
//! | `evaluate`, `narrow`, `span` | Arithmetic on ranges, for inputs that are only partly made |
//!
//! # Adding a kind of constraint
//!
//! A sentence with a fixed frame, such as "there is exactly one X in the grid", is a template in
//! `read/wordings`. A rule about a whole list is a `ListForm`, in `forms` and `make/forms`.
//!
//! If the existing rules can express it, add a row to `SPELLINGS` in `read/lexicon.rs` and go to
//! step 6. For example, `Word::Means("_ > 0")` defines "positive". Otherwise:
//!
//! 1. `rule.rs`: add a variant to `Rule`, and list its variables in `Rule::variables`.
//! 2. `read/lexicon.rs`: add a `Word`, with its English and Chinese spellings.
//! 3. `read/sentence.rs`: make the rule from that word in `SentenceReader::read_word`.
//! 4. `check.rs`: check the rule in `Rule::holds`.
//! 5. `make/`: select the rule in `applies_to` in `level.rs`, and follow it in `values.rs`. Without
//!    this step inputs are still legal, but the maker finds them only by chance. If the rule bounds
//!    a value, also say so in `is_bounded_by` in `gaps.rs`.
//! 6. Add a case to `understands` in `tests.rs`, and describe the line in `docs/stress.md`.
//! 7. If a statement may give the rule only in its description, see `PROPERTIES` in
//!    `import/statement/constraints/description.rs`.

mod calls;
mod check;
mod clamp;
mod evaluate;
mod forms;
mod gaps;
mod graph;
mod make;
mod model;
mod narrow;
mod read;
mod rule;
mod span;
#[cfg(test)]
mod tests;
mod text;
mod totals;
mod typed_rows;

pub use graph::has_row_for_each_node;
pub use make::{MANY_TESTS, Maker, PATTERNS, Pattern};
pub use read::normalize;
pub use totals::{Restated, Total};

use judge_harness::notation::{Arguments, Layout, Type, Value};
use model::{InputPlace, Model};
use read::{Claim, NameTable};
use rule::{Condition, Rule};

/// The rules of one problem.
#[derive(Clone)]
pub struct Constraints {
    model: Model,
    rules: Vec<Rule>,
    /// The reasons why an input that satisfies the rules may still be illegal.
    pub doubts: Vec<Doubt>,
}

/// An example from the problem's statement.
pub struct Example {
    pub name: String,
    pub arguments: Vec<Value>,
}

/// A way in which the rules may differ from what the statement means.
#[derive(Clone, Debug, PartialEq)]
pub enum Doubt {
    /// The line could not be read, and is ignored.
    NotUnderstood(Line),
    /// The line has a regular expression with this fault, and is ignored.
    BadRegex(Line, String),
    /// The line promises that the answer fits in an integer type. Only a solution can check that.
    AnswerFits(Line),
    /// The example with this name breaks the line, so the line is ignored.
    NotTrusted(Line, String),
    /// No line bounds this value, so its bounds come from the examples.
    Unbounded(String),
}

/// A line of `constraints.txt`.
#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub number: usize,
    pub text: String,
}

/// Parses an input that has one argument on each line.
pub fn values(input: &str) -> Option<Vec<Value>> {
    input.lines().map(|line| Value::read_all(line, &[]).ok()).collect()
}

impl Example {
    /// Returns `None` if `input` does not fit the layout.
    pub fn read(name: &str, input: &str, layout: &Layout) -> Option<Self> {
        let input = layout.read(input).ok()?;
        let arguments = values(&input.arguments.join("\n"))?;
        Some(Self { name: name.to_owned(), arguments })
    }
}

impl Constraints {
    /// Reads the text of `constraints.txt`. A line that cannot be used becomes a [`Doubt`].
    pub fn read(text: &str, layout: &Layout, examples: &[Example]) -> Self {
        let lines = lines_of(text);
        let texts: Vec<String> = lines.iter().map(|line| read::normalize(&line.text)).collect();
        Self::of_texts(lines, &texts, Model::of(layout), examples)
    }

    /// `texts` has the normalized text of each line.
    fn of_texts(
        lines: Vec<Line>,
        texts: &[String],
        mut model: Model,
        examples: &[Example],
    ) -> Self {
        let mut rules = retype_tree_nodes(&mut model, examples);
        let mut names = NameTable::new(model, texts);
        let mut claims: Vec<_> = texts.iter().map(|text| read::claims(&mut names, text)).collect();

        let mut results = choose_readings(&names.model, &lines, &claims, examples);
        // A line that an example breaks may have been misread, so the templates get their turn.
        for (index, text) in texts.iter().enumerate() {
            if matches!(results[index], Err(Doubt::NotTrusted(..)))
                && let Some(other_claims) = read::template_claims(&mut names, text)
            {
                claims[index] = Some(other_claims);
                results = choose_readings(&names.model, &lines, &claims, examples);
            }
        }
        for (result, text) in results.iter_mut().zip(texts) {
            if let Err(Doubt::NotUnderstood(line)) = result
                && read::promises_fit(&names, text)
            {
                *result = Err(Doubt::AnswerFits(line.clone()));
            }
        }
        let model = names.model;
        let accepted_rules = results.iter().flatten().flatten();
        let is_defined = defined_variables(&model, &rule::equations(accepted_rules));
        let is_usable = |rule: &Rule| rule.variables(&model).iter().all(|&id| is_defined[id]);
        let mut doubts = Vec::new();
        for (line, result) in lines.into_iter().zip(results) {
            match result {
                Ok(line_rules) if line_rules.iter().all(is_usable) => rules.extend(line_rules),
                Ok(_) => doubts.push(Doubt::NotUnderstood(line)),
                Err(doubt) => doubts.push(doubt),
            }
        }
        let mut constraints = Self { model, rules, doubts };
        let implied = text::implied_bounds(&mut constraints.model, &constraints.rules);
        constraints.rules.extend(implied);
        gaps::fill(&mut constraints, examples);
        constraints
    }

    /// Returns whether the arguments of a case satisfy every rule.
    pub fn allow(&self, arguments: &[Value]) -> bool {
        check::satisfies(&self.model, &rule::equations(&self.rules), &self.rules, arguments)
    }
}

/// Returns the lines that are neither blank nor comments.
fn lines_of(text: &str) -> Vec<Line> {
    let mut lines = Vec::new();
    for (index, text) in text.lines().map(str::trim).enumerate() {
        if !text.starts_with('#') && !read::normalize(text).is_empty() {
            lines.push(Line { number: index + 1, text: text.to_owned() });
        }
    }
    lines
}

/// Handles signatures like `(root, p, q)`, where `p` has the type of a tree but a case gives it as
/// a number. Makes `p` an integer, and returns the rule that `p` is a value in the first tree.
fn retype_tree_nodes(model: &mut Model, examples: &[Example]) -> Vec<Rule> {
    let Some(example) = examples.first() else { return Vec::new() };
    let mut rules = Vec::new();
    for (id, (variable, argument)) in model.variables.iter_mut().zip(&example.arguments).enumerate()
    {
        if variable.kind == Type::Tree && matches!(argument, Value::Integer(_)) {
            variable.kind = Type::Scalar("i32");
            let whole = InputPlace::whole(0).each();
            rules.push(Rule::Among { part: InputPlace::whole(id), whole });
        }
    }
    rules
}

/// Returns the rules of each line, or the doubt about it. `claims` has `None` for a line that was
/// not understood.
fn choose_readings(
    model: &Model,
    lines: &[Line],
    claims: &[Option<Vec<Claim>>],
    examples: &[Example],
) -> Vec<Result<Vec<Rule>, Doubt>> {
    let all_claims = claims.iter().flatten().flatten();
    let strictest_rules = all_claims.filter_map(|claim| claim.readings.first()).flatten();
    let equations = rule::equations(strictest_rules);
    let rules_of = |(line, claims): (&Line, &Option<Vec<Claim>>)| {
        let Some(claims) = claims else {
            return Err(match read::regex_fault(&line.text) {
                Some(fault) => Doubt::BadRegex(line.clone(), fault),
                None => Doubt::NotUnderstood(line.clone()),
            });
        };
        let mut rules = Vec::new();
        for claim in claims {
            let reading = choose_reading(model, &equations, claim, examples)
                .map_err(|example| Doubt::NotTrusted(line.clone(), example))?;
            rules.extend_from_slice(reading);
        }
        Ok(rules)
    };
    lines.iter().zip(claims).map(rules_of).collect()
}

/// Returns the strictest reading that every example satisfies. If there is none, returns the name
/// of an example that breaks the last reading.
fn choose_reading<'a>(
    model: &Model,
    equations: &[&Condition],
    claim: &'a Claim,
    examples: &[Example],
) -> Result<&'a [Rule], String> {
    let mut broken_by = "";
    for rules in &claim.readings {
        let breaks =
            |example: &&Example| !check::satisfies(model, equations, rules, &example.arguments);
        match examples.iter().find(breaks) {
            Some(example) => broken_by = &example.name,
            None => return Ok(rules),
        }
    }
    Err(broken_by.to_owned())
}

/// Returns, for each variable, whether a case determines its value. That is true of a parameter,
/// and of a free name that equations tie to parameters.
fn defined_variables(model: &Model, equations: &[&Condition]) -> Vec<bool> {
    let mut is_defined: Vec<bool> =
        (0..model.variables.len()).map(|variable| !model.is_free(variable)).collect();
    for _ in 0..model.variables.len() {
        for equation in equations {
            let variables = equation.places.iter().map(|&id| model.place(id).variable);
            let undefined: Vec<_> = variables.filter(|&variable| !is_defined[variable]).collect();
            if let [only] = undefined[..] {
                is_defined[only] = true;
            }
        }
    }
    is_defined
}

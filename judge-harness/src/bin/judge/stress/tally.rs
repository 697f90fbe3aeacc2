//! Counts what became of the inputs.

#[derive(Clone, Debug, Default)]
pub struct Tally {
    pub tried: usize,
    /// Inputs that both the solution and the reference answered.
    pub compared: usize,
    /// Answers that the checker accepted with no expected answer, since it needs none.
    pub checked: usize,
    /// Answers in which the checker found no fault, though it needs an expected answer and had none.
    pub plausible: usize,
    /// Answers that a checker program did not accept, though it may need an expected answer to tell.
    pub undecided: Incidents,
    /// Answers that differ from the reference's, where the checker is still `todo!()`.
    pub may_be_right: usize,
    /// Inputs on which the reference failed an assertion, which marks them as illegal.
    pub ruled_out: Incidents,
    /// Inputs on which the reference failed in another way, except by being slow.
    pub reference_failures: Incidents,
    /// Inputs that the solution could not read.
    pub unreadable: Incidents,
}

impl Tally {
    pub fn add(&mut self, later: Self) {
        self.tried += later.tried;
        self.compared += later.compared;
        self.checked += later.checked;
        self.plausible += later.plausible;
        self.undecided.add(later.undecided);
        self.may_be_right += later.may_be_right;
        self.ruled_out.add(later.ruled_out);
        self.reference_failures.add(later.reference_failures);
        self.unreadable.add(later.unreadable);
    }
}

/// How often something happened, and the first time that it did.
#[derive(Clone, Debug, Default)]
pub struct Incidents {
    pub count: usize,
    pub first: Option<Incident>,
}

#[derive(Clone, Debug)]
pub struct Incident {
    pub input: String,
    pub cause: String,
}

impl Incidents {
    pub fn record(&mut self, input: &str, cause: String) {
        self.count += 1;
        self.first.get_or_insert_with(|| Incident { input: input.to_owned(), cause });
    }

    fn add(&mut self, later: Self) {
        self.count += later.count;
        self.first = self.first.take().or(later.first);
    }
}

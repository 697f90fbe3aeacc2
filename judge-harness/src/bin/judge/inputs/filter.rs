//! Drops the inputs made from `constraints.txt` that the check in `src/inputs.rs` refuses.

use super::own::InputsProgram;
use crate::base::error::Error;
use judge_harness::child::inputs::{InputsReply, InputsRequest};
use std::sync::{Arc, Mutex};

/// The user is told if the check keeps less than one input in so many.
const INPUTS_PER_KEPT: usize = 20;

/// An `src/inputs.rs` that has a check and no family.
pub struct InputFilter<'a> {
    pub program: Arc<InputsProgram<'a>>,
    small: Mutex<FilterCount>,
    large: Mutex<FilterCount>,
}

/// Small and large inputs are counted apart, since a promise that holds by chance in a small input
/// seldom does in a large one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum InputScale {
    Small,
    Large,
}

#[derive(Clone, Copy, Default)]
pub struct FilterCount {
    pub made: usize,
    pub kept: usize,
}

/// The check has refused nearly all inputs of one scale.
pub struct FilterShortage<'a> {
    /// The name of the check's file in messages.
    pub label: &'a str,
    pub scale: InputScale,
    pub count: FilterCount,
}

impl<'a> InputFilter<'a> {
    pub(super) fn new(program: Arc<InputsProgram<'a>>) -> Self {
        Self { program, small: Mutex::default(), large: Mutex::default() }
    }

    /// Returns the inputs that the check allows. It is an error if the check crashes.
    pub(super) fn keep_legal<T>(
        &self,
        slot: usize,
        scale: InputScale,
        inputs: Vec<T>,
        text: fn(&T) -> &String,
    ) -> Result<Vec<T>, Error> {
        let requests: Vec<_> =
            inputs.iter().map(|input| InputsRequest::Validate(text(input).clone())).collect();
        let replies = self.program.ask(slot, &requests, "cannot check an input")?;
        let legal =
            inputs.into_iter().zip(replies).filter(|(_, reply)| *reply == InputsReply::Legal);
        let kept: Vec<T> = legal.map(|(input, _)| input).collect();
        if let Ok(mut count) = self.count(scale).lock() {
            count.made += requests.len();
            count.kept += kept.len();
        }
        Ok(kept)
    }

    fn count(&self, scale: InputScale) -> &Mutex<FilterCount> {
        match scale {
            InputScale::Small => &self.small,
            InputScale::Large => &self.large,
        }
    }

    pub(super) fn shortages(&self) -> Vec<FilterShortage<'_>> {
        let shortage = |scale| {
            let count = *self.count(scale).lock().ok()?;
            let label = &self.program.label;
            (count.kept * INPUTS_PER_KEPT < count.made).then_some(FilterShortage {
                label,
                scale,
                count,
            })
        };
        [InputScale::Small, InputScale::Large].into_iter().filter_map(shortage).collect()
    }
}

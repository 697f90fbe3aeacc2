//! The `main` of the program that is built from a problem's `src/inputs.rs`. It is the problem's
//! validator and its generator.

use super::batch;
use crate::inputs::InputSet;
use crate::{Fault, Size, wire};
use std::process::ExitCode;

pub enum InputsRequest {
    Describe,
    Validate(String),
    /// Make the `index`th input of a family, and validate it.
    Generate {
        family: usize,
        seed: u64,
        index: usize,
        size: Size,
    },
}

wire!(enum InputsRequest {
    0 => Describe,
    1 => Validate(input),
    2 => Generate { family, seed, index, size },
});
wire!(enum Size { 0 => Usual, 1 => Within(reach), 2 => Halved(times) });

#[derive(Debug, PartialEq)]
pub enum InputsReply {
    Description {
        families: Vec<String>,
        has_validator: bool,
    },
    Legal,
    /// The validator refuses the input that was given or generated.
    Illegal(Fault),
    Generated(String),
}

wire!(enum InputsReply {
    0 => Description { families, has_validator },
    1 => Legal,
    2 => Illegal(fault),
    3 => Generated(input),
});

/// Replies to each request of a batch. `names` are the problem's parameters.
pub fn main(inputs: &InputSet, names: &[&str]) -> ExitCode {
    batch::serve_if_asked(&|request| {
        reply(inputs, names, request).unwrap_or_else(InputsReply::Illegal)
    });
    ExitCode::from(2)
}

fn reply(inputs: &InputSet, names: &[&str], request: InputsRequest) -> Result<InputsReply, Fault> {
    match request {
        InputsRequest::Describe => Ok(InputsReply::Description {
            families: inputs.families.iter().map(|family| family.name.to_owned()).collect(),
            has_validator: inputs.has_validator(),
        }),
        InputsRequest::Validate(input) => {
            inputs.validate(&input, names)?;
            Ok(InputsReply::Legal)
        }
        InputsRequest::Generate { family, seed, index, size } => {
            let input = inputs.families[family].input(seed, index, size);
            inputs.validate(&input, names)?;
            Ok(InputsReply::Generated(input))
        }
    }
}

//! The workspace, and a problem's files, settings and cases.

pub mod adapters;
mod binding;
pub mod case_name;
mod case_text;
mod edition;
mod files;
pub mod kept;
mod loaded;
mod manifest;
mod misfit;
pub mod own_adapter;
pub mod package;
pub mod query;
pub mod shipped_toolbox;
pub mod store;
pub mod workspace;

pub use binding::{Adapter, Binding, ProblemKind, is_binding};
pub use case_text::CaseText;
pub use files::{ADAPTER_FILE, CONSTRAINTS_FILE, CONTEST_TABLE, INPUTS_FILE, Problem};
pub use loaded::LoadedProblem;
pub use workspace::Workspace;

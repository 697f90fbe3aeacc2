//! Turns what people copy from a site into the files of a workspace.
//!
//! `texts` gets the starter and the statement from the user. `code` reads the starter, and
//! `statement` reads the statement. `new_problem`, `new_case` and `new_constraints` write what those
//! two found. `reference` saves a second solution. `own_starters` reads the user's own starters.
//! `redo` keeps a solution, and puts its starter back.
//!
//! `fetch` gets the same two texts from LeetCode itself.
//!
//! `listen` receives problems from the browser, and `contest` writes them. `workspace` writes a
//! workspace that has no problems yet, and `toolbox` adds new modules to an old one.

pub mod code;
pub mod contest;
pub mod fetch;
pub mod hidden_api;
pub mod interactive;
pub mod listen;
pub mod new_case;
pub mod new_constraints;
pub mod new_problem;
pub mod own_starters;
pub mod redo;
pub mod reference;
pub mod statement;
pub mod texts;
pub mod toolbox;
pub mod workspace;

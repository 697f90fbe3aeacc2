//! What a crate's `src/interactor.rs` works with: the [`HiddenCase`], and the [`Player`] to talk to.
//!
//! The interactor plays the site's part in an interactive problem. It returns `Err` with the reason
//! if the solution is wrong. A panic is its own fault, and gives the verdict `BAD`.
//!
//! ```
//! use judge_harness::interactor::{HiddenCase, Player};
//!
//! pub fn interact(case: &mut HiddenCase, solution: &mut Player) -> Result<(), String> {
//!     let (n, secret): (u32, u32) = (case.read(), case.read());
//!     solution.say(n);
//!     for _ in 0..30 {
//!         let guess = solution.read_in(1..=n)?;
//!         if guess == secret {
//!             solution.say("correct");
//!             return Ok(());
//!         }
//!         solution.say(if secret < guess { "lower" } else { "higher" });
//!     }
//!     Err("30 guesses were wrong".into())
//! }
//! ```

mod case;
mod player;

pub use case::HiddenCase;
pub use player::Player;

/// The type of the function `interact`.
#[doc(hidden)]
pub type Interact = fn(&mut HiddenCase, &mut Player) -> Result<(), String>;

/// The message of the panic of a `todo!()`.
#[doc(hidden)]
pub const UNWRITTEN: &str = "not yet implemented";
/// The cause of a `WA` for a solution that stopped talking too soon.
#[doc(hidden)]
pub const ENDED_EARLY: &str = "the solution ended while the interactor waited for more";
/// The cause of a `WA` for output that the interactor did not ask for.
#[doc(hidden)]
pub const SURPLUS_OUTPUT: &str = "the solution printed more after the dialogue was over";

/// The name of a type without its module, for a message.
fn type_name<T>() -> &'static str {
    std::any::type_name::<T>().rsplit("::").next().unwrap_or_default()
}

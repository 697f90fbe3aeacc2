//! Drives a design class. A case holds two lists: the names of the calls, and their arguments.

use crate::notation::{Arguments, Call, Data, Layout, Reader, Signature, Type, close_list};
use crate::solver::{CallResult, Driver, Ready};
use crate::{Fault, Solver};
use std::time::Instant;

/// After a panic in a method, a line on stderr starts with this text and names the call.
pub const IN_CALL: &str = "in call ";

/// Calls the constructor or one method. Its parameters are the object (`None` until the constructor
/// has run), the text of the arguments, and the string to which it appends the result.
type MemberCaller<C> = Box<dyn Fn(&mut Option<C>, &str, &mut String)>;

/// The name of each parameter, and a function that returns its type.
pub type Parameters = &'static [(&'static str, fn() -> Type)];

/// A class `C` with its constructor and methods. The `judge!` macro builds it from closures, each of
/// which takes its arguments as one tuple.
pub struct Class<C> {
    /// The constructor comes first. `members` has the same order.
    signatures: Vec<Signature>,
    members: Vec<MemberCaller<C>>,
}

impl<C: 'static> Class<C> {
    pub fn new<A: Arguments>(name: &str, parameters: Parameters, new: fn(A) -> C) -> Self {
        let constructor: MemberCaller<C> = Box::new(move |object, arguments, out| {
            *object = Some(new(read_checked(arguments)));
            out.push_str("null");
        });
        Self {
            signatures: vec![signature(name, parameters, <()>::kind())],
            members: vec![constructor],
        }
    }

    #[must_use]
    pub fn method<A: Arguments, R: Data>(
        mut self,
        name: &str,
        parameters: Parameters,
        method: fn(&mut C, A) -> R,
    ) -> Self {
        self.signatures.push(signature(name, parameters, R::kind()));
        self.members.push(Box::new(move |object, arguments, out| {
            let object = object.as_mut().expect("the first call is the constructor's");
            let mut result = method(object, read_checked(arguments));
            result.write(out);
            result.dismantle();
        }));
        self
    }

    pub fn solver(self) -> Solver {
        Solver { driver: Box::new(self), names: &[] }
    }
}

fn signature(name: &str, parameters: Parameters, answer: Type) -> Signature {
    let parameters = parameters.iter().map(|&(name, kind)| (name.to_owned(), kind())).collect();
    Signature { name: name.to_owned(), parameters, answer }
}

/// Reads arguments that [`Layout::read`] has already checked.
fn read_checked<A: Arguments>(arguments: &str) -> A {
    // A method with no parameters takes `()`, which the notation writes as `null`.
    let arguments = if arguments.is_empty() { "null" } else { arguments };
    A::read_in_order(&mut Reader::new(arguments))
        .unwrap_or_else(|fault| panic!("a call's arguments: {fault}"))
}

/// A guard that prints which call was running, if that call panics.
struct CallGuard<'a> {
    number: usize,
    call: &'a Call,
    methods: &'a [Signature],
}

impl Drop for CallGuard<'_> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("{IN_CALL}{}, {}", self.number, self.call.spelled(self.methods));
        }
    }
}

impl<C> Driver for Class<C> {
    fn read(&self, input: String, _: &[&str]) -> Result<Ready<'_>, Fault> {
        let input = Layout::Class(self.signatures.clone()).read(&input)?;
        let calls = input.calls;
        let call = Box::new(move || {
            let mut object = None;
            let mut answer = "[".to_owned();
            let start = Instant::now();
            for (number, call) in (1..).zip(&calls) {
                let _guard = CallGuard { number, call, methods: &self.signatures };
                self.members[call.method](&mut object, &call.arguments, &mut answer);
                answer.push(',');
            }
            close_list(&mut answer);
            CallResult { answer, time: start.elapsed(), ..CallResult::default() }
        });
        Ok(Ready { answer: input.answer, call })
    }
}

//! Calls a design class as a case's two lists say: the calls' names, and their arguments.

use crate::notation::{Arguments, Call, Data, Layout, Reader, Signature, Type, close_list};
use crate::solver::{Driver, Outcome, Ready};
use crate::{Fault, Solver};

/// Starts the line on stderr that follows a panic in a method.
pub const IN_CALL: &str = "in call ";

/// Takes the object, if there is one yet, and the text of the arguments, and writes the result.
type Member<C> = Box<dyn Fn(&mut Option<C>, &str, &mut String)>;

pub type Parameters = &'static [(&'static str, fn() -> Type)];

/// The binding line builds one: a class `C` with its constructor and methods, each of which takes
/// its arguments as one tuple.
pub struct Class<C> {
    signatures: Vec<Signature>,
    members: Vec<Member<C>>,
}

impl<C: 'static> Class<C> {
    pub fn new<A: Arguments>(name: &str, parameters: Parameters, new: fn(A) -> C) -> Self {
        let member: Member<C> = Box::new(move |object, arguments, out| {
            *object = Some(new(checked(arguments)));
            ().write(out);
        });
        Self { signatures: vec![signature(name, parameters, <()>::kind())], members: vec![member] }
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
            let mut result = method(object, checked(arguments));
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

/// Reads arguments that the layout has passed. The tuple of none is `()`, which is written `null`.
fn checked<A: Arguments>(arguments: &str) -> A {
    let arguments = if arguments.is_empty() { "null" } else { arguments };
    A::read_in_order(&mut Reader::new(arguments))
        .unwrap_or_else(|fault| panic!("a call's arguments: {fault}"))
}

/// Names the call under way if that panics.
struct Witness<'a> {
    number: usize,
    call: &'a Call,
    methods: &'a [Signature],
}

impl Drop for Witness<'_> {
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
            let (mut object, mut answer) = (None, "[".to_owned());
            let start = std::time::Instant::now();
            for (number, call) in (1..).zip(&calls) {
                let _witness = Witness { number, call, methods: &self.signatures };
                self.members[call.method](&mut object, &call.arguments, &mut answer);
                answer.push(',');
            }
            close_list(&mut answer);
            Outcome { answer, time: start.elapsed(), ..Outcome::default() }
        });
        Ok(Ready { answer: input.answer, call })
    }
}

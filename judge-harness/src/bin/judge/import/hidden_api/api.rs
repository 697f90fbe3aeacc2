//! Works out which types and functions a starter takes from the site's driver.

use super::comments::{Comments, DeclaredFunction, is_identifier};
use crate::problem::Binding;
use crate::rust::lexer::Token;
use crate::rust::{FnSignature, items, kind_of, outline};
use judge_harness::text::is_in_name;

/// The words of a type that need no definition, besides those that a case can hold.
const KNOWN_WORDS: [&str; 19] = [
    "mut",
    "dyn",
    "str",
    "f32",
    "Self",
    "Vec",
    "Option",
    "Box",
    "Rc",
    "RefCell",
    "ListNode",
    "TreeNode",
    "GridMaster",
    "Ordering",
    "HashMap",
    "HashSet",
    "BTreeMap",
    "BTreeSet",
    "VecDeque",
];

#[derive(Default)]
pub struct HiddenApi {
    pub types: Vec<HiddenType>,
    /// The functions that the solution calls as `name(…)`.
    pub free_functions: Vec<DeclaredFunction>,
    /// The functions that the solution calls as `self.name(…)`.
    pub own_methods: Vec<DeclaredFunction>,
}

pub struct HiddenType {
    pub name: String,
    /// Whether a signature has it as `dyn Name`.
    pub is_trait: bool,
    /// The name and the type of each field that the solution can see.
    pub fields: Vec<(String, String)>,
    pub methods: Vec<DeclaredFunction>,
}

impl HiddenApi {
    /// Returns `None` if nothing is hidden, or if no adapter could name the types of `binding`.
    pub fn find(code: &str, binding: &Binding) -> Option<Self> {
        let tokens = items::code(code).ok()?;
        let is_usable = |kind: &str| is_type(kind, &tokens);
        let bound_types: Vec<&str> = binding.functions.iter().flat_map(types).collect();
        if !bound_types.iter().all(|kind| is_usable(kind)) {
            return None;
        }
        let mut comments = Comments::read(code);
        comments.functions.retain(|function| types(&function.signature).all(is_usable));
        comments.fields.retain(|field| is_usable(&field.kind) && !field.kind.contains('&'));

        // The comments then describe that type, which the judge has.
        if bound_types.iter().any(|kind| kind.ends_with("GridMaster")) {
            comments.functions.retain(|function| function.owner.is_some());
        }

        let mut api = Self::default();
        for kind in bound_types {
            api.add_types(kind, &comments);
        }
        let is_starter = outline::methods(&items::items(&tokens))
            .iter()
            .all(|method| method.is_empty() || items::starts_with(method.body, "{ todo !"));
        for function in &comments.functions {
            let name = &function.signature.name;
            let is_outside_types =
                function.owner.as_ref().is_none_or(|owner| *owner == binding.owner);
            let is_needed = is_starter || is_called(name, &tokens);
            if is_outside_types && is_needed && !function.has_code && !is_defined(name, &tokens) {
                api.add_function(function, binding, &comments, code);
            }
        }
        let is_empty = api.types.is_empty() && !api.has_functions();
        (!is_empty).then_some(api)
    }

    /// Whether a part of the API belongs to no hidden type.
    pub fn has_functions(&self) -> bool {
        !self.free_functions.is_empty() || !self.own_methods.is_empty()
    }

    /// Adds the hidden types that `kind` names, and those that their own members name.
    fn add_types(&mut self, kind: &str, comments: &Comments) {
        for name in unknown_words(kind) {
            if self.types.iter().any(|known| known.name == name) {
                continue;
            }
            let mut hidden = HiddenType {
                name: name.to_owned(),
                is_trait: kind.contains(&format!("dyn {name}")),
                fields: Vec::new(),
                methods: Vec::new(),
            };
            let mut member_types = Vec::new();
            for field in comments.fields.iter().filter(|field| field.owner == name) {
                if hidden.fields.iter().all(|(earlier, _)| *earlier != field.name) {
                    hidden.fields.push((field.name.clone(), field.kind.clone()));
                    member_types.push(field.kind.as_str());
                }
            }
            for method in
                comments.functions.iter().filter(|found| found.owner.as_deref() == Some(name))
            {
                push_once(&mut hidden.methods, method);
                member_types.extend(types(&method.signature));
            }
            self.types.push(hidden);
            for member_type in member_types {
                self.add_types(member_type, comments);
            }
        }
    }

    /// Adds a function that stands outside the braces of any hidden type.
    fn add_function(
        &mut self,
        function: &DeclaredFunction,
        binding: &Binding,
        comments: &Comments,
        code: &str,
    ) {
        let signature = &function.signature;
        let is_written = |call: String| code.contains(&call);
        let is_method = signature.takes_self || is_written(format!(".{}(", signature.name));
        let solution_has_self = binding.functions.iter().any(|bound| bound.takes_self);
        let list = if is_written(format!("self.{}(", signature.name)) || function.owner.is_some() {
            &mut self.own_methods
        } else if let Some(hidden) = self.types.first_mut().filter(|_| is_method) {
            &mut hidden.methods
        } else if is_method || solution_has_self {
            &mut self.own_methods
        } else {
            &mut self.free_functions
        };
        push_once(list, function);
        for kind in types(signature) {
            self.add_types(kind, comments);
        }
    }
}

fn push_once(functions: &mut Vec<DeclaredFunction>, function: &DeclaredFunction) {
    if functions.iter().all(|earlier| earlier.signature.name != function.signature.name) {
        functions.push(function.clone());
    }
}

/// The types of the parameters and of the answer.
fn types(function: &FnSignature) -> impl Iterator<Item = &str> {
    function.types().chain([function.answer.as_str()])
}

fn unknown_words(kind: &str) -> impl Iterator<Item = &str> {
    let words = kind.split(|c| !is_in_name(c)).filter(|word| !word.is_empty());
    words.filter(|word| kind_of(word).is_none() && !KNOWN_WORDS.contains(word))
}

/// Whether an adapter can name this type. Each unknown word must then be a type that `code` lacks.
fn is_type(kind: &str, code: &[Token<'_>]) -> bool {
    let is_hidden = |word: &str| {
        is_identifier(word)
            && word.starts_with(char::is_uppercase)
            && word.len() > 1
            && !is_defined(word, code)
    };
    let has_hidden_generic = unknown_words(kind).any(|word| kind.contains(&format!("{word}<")));
    !kind.is_empty()
        && kind.chars().all(|c| is_in_name(c) || "&<>[](), ".contains(c))
        && !has_hidden_generic
        && unknown_words(kind).all(is_hidden)
}

/// Whether the code defines or imports `name`.
fn is_defined(name: &str, code: &[Token<'_>]) -> bool {
    const DEFINERS: [&str; 6] = ["fn", "struct", "enum", "trait", "type", "let"];
    let defines = |(index, token): (usize, &Token<'_>)| match &code[..index] {
        _ if token.text != name => false,
        // `&mut Name` is a use, and `let mut name` a definition.
        [.., before, last] if last.text == "mut" => before.text == "let",
        [.., last] => DEFINERS.contains(&last.text),
        [] => false,
    };
    let imports = |statement: &[Token<'_>]| {
        let mut path = statement.iter().skip_while(|token| token.text != "use");
        path.any(|token| token.text == name)
    };
    code.iter().enumerate().any(defines) || code.split(|token| token.text == ";").any(imports)
}

/// Whether the code has the call `name(…)` or `self.name(…)`.
fn is_called(name: &str, code: &[Token<'_>]) -> bool {
    code.windows(4).any(|window| {
        let [receiver, mark, called, open] = window else { return false };
        let is_of_other = mark.text == ":" || (mark.text == "." && receiver.text != "self");
        called.text == name && open.text == "(" && !is_of_other
    })
}

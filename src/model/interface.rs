//! What a solution must provide: one function, a class with methods, a codec, or a whole program.
//!
//! A case of a class is a sequence of calls on one object. Its input is the constructor's arguments and then
//! the list of calls, each like `["put", 1, 2]`. Its answer is the list of their results, with null for a
//! `void` method. So the whole sequence is batched, retried, compared and shrunk as one input.

use std::borrow::Cow;
use std::fmt;

use super::codec::Codec;
use super::program::WholeProgram;
use super::signature::{AnswerForm, Signature};
use super::value::Value;

#[derive(Clone, Debug, PartialEq)]
pub enum Interface {
    Function(Signature),
    Class(Class),
    Codec(Box<Codec>),
    Program(Box<WholeProgram>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Class {
    /// Its name is that of the class, and it returns nothing.
    pub constructor: Signature,
    pub methods: Vec<Signature>,
}

/// One call of a method.
#[derive(Clone, Debug, PartialEq)]
pub struct Call<'a> {
    /// The method's position in [`Class::methods`].
    pub index: usize,
    pub method: &'a Signature,
    pub arguments: Cow<'a, [Value]>,
}

impl Interface {
    /// The function, the constructor of the class, the round trip of the codec, or one test of the program.
    pub fn signature(&self) -> &Signature {
        match self {
            Interface::Function(signature) => signature,
            Interface::Class(class) => &class.constructor,
            Interface::Codec(codec) => &codec.round_trip,
            Interface::Program(program) => &program.signature,
        }
    }

    /// Lets each `int` of an answer take 64 bits.
    pub fn widen_answers(&mut self) {
        let functions = match self {
            Interface::Function(signature) => std::slice::from_mut(signature),
            Interface::Class(class) => &mut class.methods[..],
            // Its answer is its argument, which cannot be wider.
            Interface::Codec(_) | Interface::Program(_) => return,
        };
        for function in functions {
            if function.answer == AnswerForm::Returned && function.returns.is_some() {
                function.answer = AnswerForm::Wide;
            }
        }
    }

    /// The signature, if one input is one call that gives one answer.
    pub fn function(&self) -> Option<&Signature> {
        self.class().is_none().then(|| self.signature())
    }

    /// A name that every solution defines. A codec's class may have any name, or be missing.
    pub fn defined_name(&self) -> &str {
        &self.codec().map_or(self.signature(), |codec| &codec.methods[0]).name
    }

    /// The class that a stub declares, unless it declares a function.
    pub fn declared_class(&self) -> Option<Class> {
        match self {
            Interface::Function(_) | Interface::Program(_) => None,
            Interface::Class(class) => Some(class.clone()),
            Interface::Codec(codec) => {
                let constructor = Signature::new(&codec.round_trip.name, Vec::new(), None);
                Some(Class { constructor, methods: codec.methods.to_vec() })
            }
        }
    }

    pub fn codec(&self) -> Option<&Codec> {
        match self {
            Interface::Codec(codec) => Some(codec),
            _ => None,
        }
    }

    pub fn program(&self) -> Option<&WholeProgram> {
        match self {
            Interface::Program(program) => Some(program),
            _ => None,
        }
    }

    pub fn class(&self) -> Option<&Class> {
        match self {
            Interface::Class(class) => Some(class),
            _ => None,
        }
    }
}

impl From<Signature> for Interface {
    fn from(signature: Signature) -> Self {
        Interface::Function(signature)
    }
}

/// A function on one line; a class or a codec on one line and one more for each method; a program
/// with the lines of its layout.
impl fmt::Display for Interface {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Interface::Function(signature) => signature.fmt(f),
            Interface::Class(class) => {
                write!(f, "class {}", class.constructor.head())?;
                class.methods.iter().try_for_each(|method| write!(f, "\n  {method}"))
            }
            Interface::Program(program) => {
                f.write_str("a whole program on standard input")?;
                let layout = program.layout.as_ref().map(ToString::to_string).unwrap_or_default();
                layout.lines().try_for_each(|line| write!(f, "\n  {line}"))
            }
            Interface::Codec(codec) => {
                write!(f, "codec {}", codec.round_trip.name)?;
                codec.methods.iter().try_for_each(|method| write!(f, "\n  {method}"))
            }
        }
    }
}

impl Class {
    /// The calls of an input. Values that are not calls of this class are left out.
    pub fn calls<'a>(&'a self, input: &'a [Value]) -> Vec<Call<'a>> {
        let calls = input.get(self.constructor.params.len()).and_then(Value::as_list);
        let call = |value: Cow<'a, Value>| match value {
            Cow::Borrowed(value) => self.call(value),
            Cow::Owned(_) => None,
        };
        calls.into_iter().flat_map(|calls| calls.iter()).filter_map(call).collect()
    }

    /// Reads a value such as `["put", 1, 2]`.
    pub fn call<'a>(&'a self, value: &'a Value) -> Option<Call<'a>> {
        let Cow::Borrowed([Value::Str(name), arguments @ ..]) = value.as_list()?.values() else {
            return None;
        };
        let index = self.methods.iter().position(|method| method.name == *name)?;
        Some(Call { index, method: &self.methods[index], arguments: Cow::Borrowed(arguments) })
    }
}

impl Call<'_> {
    /// The value that stands for a call in an input.
    pub fn value(method: &str, arguments: impl IntoIterator<Item = Value>) -> Value {
        Value::List([Value::Str(method.to_owned())].into_iter().chain(arguments).collect())
    }
}

/// Such as `put(1, 2)`.
impl fmt::Display for Call<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let arguments: Vec<String> = self.arguments.iter().map(Value::to_string).collect();
        write!(f, "{}({})", self.method.name, arguments.join(", "))
    }
}

//! Reads the cases in a piece of a case file.

use std::cell::RefCell;
use std::fmt;
use std::sync::Arc;

use serde::de::{self, Deserializer, MapAccess, SeqAccess, Visitor};

use super::calls::{self, Calls};
use super::context::{BareScalars, Context, Seed};
use super::nodes;
use super::numbers::Extracted;
use super::pieces::Piece;
use super::scalar::boolean;
use super::value::Typed;
use crate::model::{AnswerForm, Case, CaseOrigin, Diagnostic, Interface, Place, Signature, Source, Value};

pub const KEYS: [&str; 9] =
    ["name", "input", "expected", "calls", "unchecked", "doubt", "source", "also_right", "wrong"];

/// A case as its file has it, before it has an id.
#[derive(Debug, Default, PartialEq)]
pub struct ParsedCase {
    pub name: Option<String>,
    pub input: Vec<Value>,
    pub expected: Option<Value>,
    pub unchecked: bool,
    pub doubt: Option<String>,
    pub source: Option<Source>,
    pub also_right: Option<Value>,
    pub wrong: Option<Value>,
}

impl ParsedCase {
    pub fn into_case(self, id: Arc<str>, origin: CaseOrigin) -> Case {
        let ParsedCase { name: _, input, expected, unchecked, doubt, source, also_right, wrong } = self;
        Case { id, input, expected, unchecked, doubt, source, also_right, wrong, origin }
    }

    fn answer(&mut self, key: &str) -> &mut Option<Value> {
        match key {
            "expected" => &mut self.expected,
            "also_right" => &mut self.also_right,
            _ => &mut self.wrong,
        }
    }
}

/// The cases of a piece, up to the first error.
#[derive(Debug, Default, PartialEq)]
pub struct ParsedPiece {
    pub cases: Vec<ParsedCase>,
    pub error: Option<Diagnostic>,
}

pub fn cases(file: &str, piece: &Piece, interface: &Interface) -> ParsedPiece {
    match read_by_fast_path(file, piece, interface) {
        Some(cases) => ParsedPiece { cases, error: None },
        None => read_by_parser(file, piece, interface, None),
    }
}

/// Where the `index`-th case of the piece starts. The parser tells positions only in errors.
pub fn place_of_case(file: &str, piece: &Piece, interface: &Interface, index: usize) -> Option<Place> {
    read_by_parser(file, piece, interface, Some(index)).error?.place.map(|place| *place)
}

/// The cases, if the piece has lists or pictures of numbers and nothing unusual.
pub(super) fn read_by_fast_path(file: &str, piece: &Piece, interface: &Interface) -> Option<Vec<ParsedCase>> {
    if interface.program().is_some() {
        return None;
    }
    let (marked, extracted) = Extracted::from(&piece.text(file))?;
    let mut context = Context::for_piece(&marked, piece.len(), piece.has_runs);
    context.extracted = extracted;
    let found = RefCell::default();
    Cases { context: &context, interface, found: &found, fail_at: None }.read_documents().ok()?;
    (context.extracted.is_all_taken() && !context.bare_scalars.needs_another_reading()).then(|| found.take())
}

pub(super) fn read_by_parser(
    file: &str,
    piece: &Piece,
    interface: &Interface,
    fail_at: Option<usize>,
) -> ParsedPiece {
    let text = piece.text(file);
    let mut bare_scalars = BareScalars::default();
    loop {
        let mut context = Context::for_piece(&text, piece.len(), piece.has_runs);
        context.bare_scalars = bare_scalars;
        let found = RefCell::default();
        let result = Cases { context: &context, interface, found: &found, fail_at }.read_documents();
        let mut cases = found.take();
        if context.bare_scalars.needs_another_reading() {
            bare_scalars = context.bare_scalars.for_next_reading();
            continue;
        }
        let error = result.err().map(|error| context.explain(&error, file, piece.offset()));
        // A syntax error may have cut the last case short, perhaps before its `expected`.
        if error.as_ref().is_some_and(|error| error.is_syntax) {
            cases.pop();
        }
        return ParsedPiece { cases, error: error.map(|error| error.diagnostic) };
    }
}

/// A document, which is a case, a list of cases or nothing; or an item of that list.
#[derive(Clone, Copy)]
struct Cases<'a> {
    context: &'a Context<'a>,
    interface: &'a Interface,
    found: &'a RefCell<Vec<ParsedCase>>,
    fail_at: Option<usize>,
}

impl Cases<'_> {
    fn read_documents(self) -> Result<(), serde_yaml::Error> {
        let mut documents = serde_yaml::Deserializer::from_str(self.context.text);
        documents.try_for_each(|document| document.deserialize_any(self))
    }
}

impl<'de> Visitor<'de> for Cases<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let second = if self.interface.class().is_some() { "calls" } else { "expected" };
        write!(f, "a case, with the keys `input` and `{second}`")
    }

    fn visit_unit<E: de::Error>(self) -> Result<(), E> {
        Ok(())
    }

    fn visit_none<E: de::Error>(self) -> Result<(), E> {
        Ok(())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        while items.next_element_seed(Seed::Map(self))?.is_some() {}
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
        let Cases { context, interface, .. } = self;
        let signature = interface.signature();
        if self.fail_at == Some(self.found.borrow().len()) {
            return Err(context.fail("", ""));
        }
        context.spend(4)?;
        let mut case = ParsedCase::default();
        let (mut input, mut entries, mut seen) = (None, None, 0);
        let text = |what| context.scalar(what, |text: &str| Ok(Some(text.trim().to_owned())));
        while let Some(key) = context.key(&mut map, &KEYS, &mut seen, "key")? {
            match (KEYS[key], interface) {
                ("name", _) => case.name = map.next_value_seed(text("a name"))?,
                ("doubt", _) => case.doubt = map.next_value_seed(text("the promise that is in doubt"))?,
                ("source", _) => {
                    case.source =
                        map.next_value_seed(text("who gave the answer"))?.map(|name| Source::named(&name))
                }
                ("input", Interface::Program(program)) => {
                    let read = |text: &str| Ok(program.input(text));
                    input = Some(map.next_value_seed(context.scalar("the text of the input", read))?);
                }
                (key @ ("expected" | "also_right" | "wrong"), Interface::Program(_)) => {
                    let read = |text: &str| Ok(Value::Str(text.to_owned()));
                    *case.answer(key) =
                        Some(map.next_value_seed(context.scalar("the text of the output", read))?);
                }
                ("input", _) => input = Some(map.next_value_seed(Seed::Map(Input { context, signature }))?),
                (
                    key @ ("expected" | "also_right" | "wrong"),
                    Interface::Function(_) | Interface::Codec(_),
                ) => {
                    let allows_null = matches!(signature.answer, AnswerForm::NodeOf(_));
                    let seed = Typed { context, ty: &signature.answer_type(), allows_null };
                    *case.answer(key) = Some(map.next_value_seed(seed)?);
                }
                ("calls", Interface::Class(class)) => {
                    entries = Some(map.next_value_seed(Seed::Any(Calls { context, class }))?)
                }
                (key @ ("expected" | "also_right" | "wrong"), Interface::Class(_)) => {
                    let help = "write each result after its call, such as `- get(1) -> 2`";
                    return Err(context.fail(format!("a case of a class has no `{key}`"), help));
                }
                ("calls", _) => {
                    let help = "use `input` and `expected`, or declare `class` and `methods` in problem.yaml";
                    return Err(context.fail("the case has `calls`, but the problem is no class", help));
                }
                _ => case.unchecked = map.next_value_seed(context.scalar("true or false", boolean))?,
            }
        }

        let needs_input = interface.class().is_none() || !signature.params.is_empty();
        if input.is_none() && needs_input {
            let help = match interface {
                Interface::Program(_) => "add it, with the text that the program reads".to_owned(),
                _ => format!("add it, with the arguments of `{}`", signature.head()),
            };
            return Err(context.fail("the case has no `input`", help));
        }
        case.input = input.unwrap_or_default();
        if let Interface::Class(class) = interface {
            let help = "add them, one a line, such as `- get(1) -> 2`";
            let entries = entries.ok_or_else(|| context.fail("the case has no `calls`", help))?;
            let separated = context.report(calls::separate(entries, class))?;
            case.input.push(separated.calls);
            case.expected = separated.results;
        }
        self.found.borrow_mut().push(case);
        Ok(())
    }
}

struct Input<'a> {
    context: &'a Context<'a>,
    signature: &'a Signature,
}

impl<'de> Visitor<'de> for Input<'_> {
    type Value = Vec<Value>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the arguments, each on a line as `name: value`")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Vec<Value>, A::Error> {
        let Input { context, signature } = self;
        let names: Vec<&str> = signature.params.iter().map(|param| param.name.as_str()).collect();
        let (mut values, mut seen) = (vec![Value::Null; names.len()], 0);
        while let Some(index) = context.key(&mut map, &names, &mut seen, "argument")? {
            values[index] = map.next_value_seed(Typed::new(context, &signature.params[index].ty))?;
        }
        let help = || format!("the arguments are those of `{}`", signature.head());
        if let Some(name) = names.get(seen.trailing_ones() as usize) {
            return Err(context.fail(format!("the input lacks the argument `{name}`"), help()));
        }
        if !context.bare_scalars.needs_another_reading() {
            context.report(nodes::check_references(signature, &values))?;
        }
        Ok(values)
    }
}

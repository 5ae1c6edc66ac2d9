//! Reads `problem.yaml`.

use std::fmt;
use std::sync::Arc;
use std::time::Duration;

use serde::de::{self, Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};

use super::context::{Context, Seed, place};
use super::scalar::boolean;
use super::{pieces, program};
use crate::model::program::{Layout, WholeProgram};
use crate::model::{
    Class, Codec, Diagnostic, Difficulty, Interface, Mark, Order, Problem, Signature, Site, Solution,
    StubForm, Type, check_node_classes, nearest, parse_bytes, parse_duration, same_name,
};

pub const KEYS: [&str; 32] = [
    "signature",
    "class",
    "codec",
    "methods",
    "same_object",
    "title",
    "difficulty",
    "topics",
    "form",
    "site",
    "constraints",
    "several_answers",
    "wide_answer",
    "keep_input",
    "deep_copy",
    "compare",
    "tolerance",
    "time_limit",
    "memory_limit",
    "steps",
    "mark",
    "checker",
    "validator",
    "generator",
    "wordings",
    "same_as",
    "layout",
    "ignore_case",
    "exact_spacing",
    "absolute_tolerance",
    "relative_tolerance",
    "checker_protocol",
];

/// Follows a time limit that slower languages do not get a multiple of.
pub const UNSCALED: &str = " in every language";

/// Values above these are allowed, but are more likely a typing mistake than meant.
const LARGEST_USUAL_TOLERANCE: f64 = 0.1;
const LONGEST_USUAL_TIME_LIMIT: Duration = Duration::from_secs(99);

type FindHelper<'a> = &'a dyn Fn(&str) -> Option<Arc<Solution>>;

/// All that a `problem.yaml` says.
#[derive(Debug)]
pub struct Definition {
    pub problem: Problem,
    pub constraints: Vec<String>,
    pub warnings: Vec<Diagnostic>,
}

pub fn problem(name: &str, file: &str, find_helper: FindHelper<'_>) -> Result<Definition, Diagnostic> {
    let text = pieces::whole(file)?;
    let context = &Context::new(&text);
    // Other keys name the signature's arguments, so the first reading is for the signature alone.
    let interface = read_document(context, file, InterfaceKeys { context })?.unwrap_or_default();
    let problem = Problem::new(name, interface.into_interface(file)?);
    let mut definition = Definition { problem, constraints: Vec::new(), warnings: Vec::new() };
    read_document(context, file, OtherKeys { context, file, definition: &mut definition, find_helper })?;
    Ok(definition)
}

/// Reads the one document of the file, if it has one.
fn read_document<'a, V: Visitor<'a>>(
    context: &Context<'a>,
    file: &str,
    keys: V,
) -> Result<Option<V::Value>, Diagnostic> {
    let explain = |error| context.explain(&error, file, 0).diagnostic;
    let mut documents = serde_yaml::Deserializer::from_str(context.text);
    let value = documents.next().map(|first| first.deserialize_map(keys)).transpose().map_err(explain)?;
    documents.try_for_each(|later| later.deserialize_any(Nothing)).map_err(explain)?;
    Ok(value)
}

/// Points a diagnostic at the line that starts with `key`, if there is one.
fn at_key(diagnostic: Diagnostic, file: &str, key: &str) -> Diagnostic {
    let mut offset = 0;
    for line in file.split_inclusive('\n') {
        if line.split_once(':').is_some_and(|(name, _)| same_name(name.trim_matches([' ', '"']), key)) {
            return diagnostic.at(Some(place(file, offset)));
        }
        offset += line.len();
    }
    diagnostic
}

struct Nothing;

impl Visitor<'_> for Nothing {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("nothing after `---`")
    }

    fn visit_unit<E: de::Error>(self) -> Result<(), E> {
        Ok(())
    }
}

const EXPECTED_KEYS: &str = "keys such as `signature` and `constraints`";

#[derive(Default)]
struct InterfaceParts {
    function: Option<Signature>,
    constructor: Option<Signature>,
    /// The constructor of a codec.
    codec: Option<Signature>,
    methods: Vec<Signature>,
    is_program: bool,
    layout: Option<Layout>,
}

impl InterfaceParts {
    fn into_interface(self, file: &str) -> Result<Interface, Diagnostic> {
        let InterfaceParts { function, constructor, codec, methods, is_program, layout } = self;
        let fail =
            |key, message: &str, help: &str| Err(at_key(Diagnostic::new(message).help(help), file, key));
        if is_program {
            if function.is_some() || constructor.is_some() || codec.is_some() || !methods.is_empty() {
                return fail(
                    "form",
                    "a whole program has no signature or class",
                    "describe its input with `layout`",
                );
            }
            return Ok(Interface::Program(Box::new(WholeProgram::new(layout))));
        }
        if layout.is_some() {
            return fail("layout", "only a whole program has a `layout`", "add `form: program`");
        }
        if let Some(codec) = codec {
            if function.is_some() || constructor.is_some() {
                return fail("codec", "it has `codec` beside `signature` or `class`", "remove one of them");
            }
            if !codec.params.is_empty() {
                return fail(
                    "codec",
                    "the constructor of a codec takes nothing",
                    "write only the name of the class",
                );
            }
            let help = "write them as `methods: [\"pack(words: string[]) -> string\", \"unpack(text: string) -> string[]\"]`";
            return match Codec::new(&codec.name, methods) {
                Ok(codec) => Ok(Interface::Codec(Box::new(codec))),
                Err(why) => fail("codec", &why, help),
            };
        }
        match (function, constructor) {
            (Some(_), Some(_)) => fail("class", "it has both `signature` and `class`", "remove one of them"),
            (_, None) if !methods.is_empty() => fail(
                "methods",
                "it has `methods` but no `class`",
                "declare the constructor in place of a signature, such as `class: \"Cache(capacity: int)\"`",
            ),
            (None, Some(_)) if methods.is_empty() => fail(
                "class",
                "the class has no `methods`",
                "add a line such as `methods: [\"get(key: int) -> int\"]`",
            ),
            (None, Some(constructor)) => match check_node_classes([&constructor].into_iter().chain(&methods))
            {
                Ok(()) => Ok(Interface::Class(Class { constructor, methods })),
                Err(why) => fail("methods", &why, "use only one of them"),
            },
            (Some(function), None) => Ok(Interface::Function(function)),
            (None, None) => fail(
                "signature",
                "it has no `signature`",
                "add a line such as `signature: \"solve(board: int[][], k: int) -> int\"`",
            ),
        }
    }
}

struct InterfaceKeys<'a> {
    context: &'a Context<'a>,
}

impl<'de> Visitor<'de> for InterfaceKeys<'_> {
    type Value = InterfaceParts;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(EXPECTED_KEYS)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<InterfaceParts, A::Error> {
        let context = self.context;
        let (mut parts, mut seen) = (InterfaceParts::default(), 0);
        while let Some(key) = context.key(&mut map, &KEYS, &mut seen, "key")? {
            match KEYS[key] {
                "signature" => {
                    let read = |text: &str| text.parse::<Signature>().map_err(Diagnostic::new);
                    parts.function =
                        Some(map.next_value_seed(context.scalar("a signature, in quotes", read))?);
                }
                "class" => {
                    let seed = context.scalar("a constructor, in quotes", constructor);
                    parts.constructor = Some(map.next_value_seed(seed)?);
                }
                "codec" => {
                    parts.codec =
                        Some(map.next_value_seed(context.scalar("the name of a class", constructor))?)
                }
                "methods" => {
                    parts.methods = map.next_value_seed(Seed::Any(Lines { context, read: methods }))?
                }
                "form" => {
                    let read = |text: &str| match text.trim().to_ascii_lowercase().as_str() {
                        "program" => Ok(true),
                        "method" | "function" => Ok(false),
                        _ => Err(Diagnostic::new(format!("unknown form `{text:.60}`"))
                            .help("write method, function or program")),
                    };
                    parts.is_program = map.next_value_seed(context.scalar("one value", read))?;
                }
                "layout" => {
                    let help = "docs/programs.md shows how to write it";
                    let read =
                        |text: &str| text.parse().map_err(|why: String| Diagnostic::new(why).help(help));
                    parts.layout =
                        Some(map.next_value_seed(context.scalar("lines of text, after `|`", read))?);
                }
                _ => drop(map.next_value::<IgnoredAny>()?),
            }
        }
        Ok(parts)
    }
}

fn constructor(text: &str) -> Result<Signature, Diagnostic> {
    let with_arguments = if text.contains('(') { text.to_owned() } else { format!("{text}()") };
    let help = "write the class's name and its constructor's arguments, such as `Cache(capacity: int)`";
    match Signature::parse_method(&with_arguments) {
        Ok(constructor) if constructor.returns.is_none() => Ok(constructor),
        Ok(_) => Err(Diagnostic::new("a constructor returns nothing").help(help)),
        Err(why) => Err(Diagnostic::new(why).help(help)),
    }
}

fn methods(lines: Vec<String>) -> Result<Vec<Signature>, Diagnostic> {
    const MAX_METHODS: usize = 256;
    if lines.len() > MAX_METHODS {
        return Err(Diagnostic::new(format!("a class has at most {MAX_METHODS} methods")));
    }
    let mut methods: Vec<Signature> = Vec::new();
    for line in lines {
        let method = Signature::parse_method(&line)
            .map_err(|why| Diagnostic::new(format!("in the method `{line:.60}`: {why}")))?;
        if methods.iter().any(|earlier| same_name(&earlier.name, &method.name)) {
            let error = Diagnostic::new(format!("two methods are named `{}`", method.name));
            return Err(error.help("give each method its own name"));
        }
        methods.push(method);
    }
    Ok(methods)
}

struct OtherKeys<'a> {
    context: &'a Context<'a>,
    file: &'a str,
    definition: &'a mut Definition,
    find_helper: FindHelper<'a>,
}

impl<'de> Visitor<'de> for OtherKeys<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(EXPECTED_KEYS)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
        let OtherKeys { context, file, definition, find_helper } = self;
        let Definition { problem, constraints, warnings } = definition;
        let mut seen = 0;
        while let Some(key) = context.key(&mut map, &KEYS, &mut seen, "key")? {
            match KEYS[key] {
                "signature" | "class" | "codec" | "methods" | "layout" => {
                    map.next_value::<IgnoredAny>()?;
                }
                "constraints" => {
                    *constraints = map.next_value_seed(Seed::Any(Lines { context, read: Ok }))?
                }
                "topics" => {
                    problem.topics = map.next_value_seed(Seed::Any(Lines { context, read: topics }))?
                }
                "wordings" => {
                    problem.wordings = map.next_value_seed(Seed::Any(Lines { context, read: topics }))?
                }
                "mark" => {
                    let read = |names: Vec<String>| mark(&names, function(problem, "mark")?);
                    problem.mark = Some(map.next_value_seed(Seed::Any(Lines { context, read }))?);
                }
                key => map.next_value_seed(context.scalar("one value", |text| {
                    set(problem, key, text.trim(), find_helper)?;
                    let warning = likely_mistake(problem, key, text.trim());
                    warnings.extend(warning.map(|warning| at_key(warning, file, key)));
                    Ok(())
                }))?,
            }
        }
        Ok(())
    }
}

fn topics(lines: Vec<String>) -> Result<Vec<String>, Diagnostic> {
    let topics = lines.iter().flat_map(|line| line.split(',')).map(str::trim);
    Ok(topics.filter(|topic| !topic.is_empty()).map(str::to_owned).collect())
}

/// The problem's function, for a key that a class cannot have.
fn function<'a>(problem: &'a Problem, key: &str) -> Result<&'a Signature, Diagnostic> {
    match &problem.interface {
        Interface::Function(signature) => Ok(signature),
        Interface::Program(_) => Err(program::cannot_have(key)),
        Interface::Codec(_) => Err(Diagnostic::new(format!("a codec cannot have `{key}`")).help("remove it")),
        Interface::Class(_) => Err(Diagnostic::new(format!("a class cannot have `{key}`"))
            .help("remove it: a failure shows the calls up to the first wrong result")),
    }
}

fn set(problem: &mut Problem, key: &str, text: &str, find_helper: FindHelper<'_>) -> Result<(), Diagnostic> {
    let helper = || {
        let missing = Diagnostic::new(format!("there is no file `{text}`"));
        find_helper(text).ok_or(missing.help("give its path from the problem's folder")).map(Some)
    };
    let unknown = |what: &str, help: &str| Diagnostic::new(format!("unknown {what} `{text:.60}`")).help(help);
    let is_for_programs = program::KEYS.contains(&key);
    if let Interface::Program(program) = &mut problem.interface
        && (is_for_programs || matches!(key, "tolerance" | "compare" | "keep_input"))
    {
        return program::set(program, key, text);
    }
    match key {
        "absolute_tolerance" => problem.comparison.absolute_tolerance = program::tolerance(text)?,
        _ if is_for_programs => {
            return Err(Diagnostic::new(format!("only a whole program can have `{key}`")).help("remove it"));
        }
        "title" => problem.title = text.to_owned(),
        "difficulty" => {
            let difficulty = Difficulty::named(text);
            problem.difficulty =
                Some(difficulty.ok_or_else(|| unknown("difficulty", "write easy, medium or hard"))?);
        }
        "form" if text.eq_ignore_ascii_case("function") => problem.form = StubForm::Function,
        "form" => problem.form = StubForm::Method,
        "site" => {
            let site = Site::named(text);
            problem.site =
                site.ok_or_else(|| unknown("site", "write LeetCode, HackerRank, CodeSignal or Codility"))?;
        }
        "several_answers" => {
            problem.several_answers = match boolean(text) {
                Ok(true) => Some("Several answers may be right.".to_owned()),
                Ok(false) => None,
                Err(_) => Some(text.to_owned()),
            };
        }
        "wide_answer" => {
            if boolean(text)? {
                problem.interface.widen_answers();
            }
        }
        "same_object" => match &mut problem.interface {
            Interface::Codec(codec) => codec.same_object = boolean(text)?,
            _ => return Err(Diagnostic::new("only a codec can have `same_object`").help("remove it")),
        },
        "keep_input" if boolean(text)? && problem.signature().has_hidden_argument() => {
            return Err(
                Diagnostic::new("changes to a hidden argument cannot be checked").help("remove the key")
            );
        }
        "keep_input" => problem.keep_input = boolean(text)?,
        "deep_copy" if boolean(text)? && !problem.signature().can_check_copy() => {
            let help = "remove it; it needs a function that returns one tree, or one list of `Node`s";
            return Err(Diagnostic::new("this answer cannot be checked for being a copy").help(help));
        }
        "deep_copy" => problem.deep_copy = boolean(text)?,
        "compare" => {
            let order = Order::NAMES.iter().find(|(name, _)| same_name(name, &text.replace(' ', "")));
            let order =
                order.ok_or_else(|| unknown("comparison", "write exact, any-order or any-order-deep"))?;
            problem.comparison.order = order.1;
        }
        "tolerance" => problem.comparison.tolerance = program::tolerance(text)?,
        "time_limit" => {
            let unscaled = text.strip_suffix(UNSCALED);
            problem.limits.time = parse_duration(unscaled.unwrap_or(text)).map_err(Diagnostic::new)?;
            problem.limits.scale_time = unscaled.is_none();
        }
        "memory_limit" => problem.limits.memory = parse_bytes(text).map_err(Diagnostic::new)?,
        "steps" => {
            let has_elements = |ty: &Type| ty.element().is_some();
            problem.steps =
                Some(argument(text, function(problem, key)?, "a list or a string", has_elements)?);
        }
        "same_as" => problem.same_as = Some(text.to_owned()),
        "checker" => problem.checker = helper()?,
        "validator" => problem.validator = helper()?,
        _ => problem.generator = helper()?,
    }
    Ok(())
}

/// A warning if `key`, which has just been set to `text`, is so large that it checks nothing.
fn likely_mistake(problem: &Problem, key: &str, text: &str) -> Option<Diagnostic> {
    let of_program = problem.interface.program().and_then(|program| program.matching.absolute_tolerance);
    let tolerance = of_program.unwrap_or(problem.comparison.tolerance);
    match key {
        "tolerance" if tolerance > LARGEST_USUAL_TOLERANCE => {
            let help = match text.split_once(['e', 'E']) {
                Some((digits, exponent)) if !exponent.starts_with('-') => {
                    format!("did you mean `{digits}e-{}`?", exponent.trim_start_matches('+'))
                }
                _ => "it is the error that is allowed, such as 1e-5".to_owned(),
            };
            let message = format!("the tolerance {text} is so large that wrong answers pass");
            Some(Diagnostic::new(message).help(help))
        }
        "time_limit" if problem.limits.time > LONGEST_USUAL_TIME_LIMIT && text.parse::<f64>().is_ok() => {
            let message = format!("the time limit is {text} seconds, so slow solutions pass");
            Some(Diagnostic::new(message).help(format!("did you mean `{text}ms`? If not, write `{text}s`")))
        }
        _ => None,
    }
}

/// The position of the argument `name`, whose type must fit.
fn argument(
    name: &str,
    signature: &Signature,
    expected: &str,
    fits: impl Fn(&Type) -> bool,
) -> Result<usize, Diagnostic> {
    let index = signature.position(name).ok_or_else(|| {
        let near = nearest(name, signature.params.iter().map(|param| param.name.as_str()));
        Diagnostic::new(format!("there is no argument `{name}`")).help(near.map_or_else(
            || format!("the signature is `{signature}`"),
            |near| format!("did you mean `{near}`?"),
        ))
    })?;
    let ty = &signature.params[index].ty;
    if fits(ty) {
        Ok(index)
    } else {
        Err(Diagnostic::new(format!("`{name}` is {ty}")).help(format!("name an argument that is {expected}")))
    }
}

fn mark(names: &[String], signature: &Signature) -> Result<Mark, Diagnostic> {
    let ints = |name: &str, depth: usize| {
        let wanted = (0..depth).fold(Type::Int, |ty, _| Type::list(ty));
        argument(name, signature, &wanted.to_string(), |ty| ty.widened() == wanted.widened())
    };
    match names {
        [row, col] => Ok(Mark::Coordinates(ints(row, 0)?, ints(col, 0)?)),
        [name] => match name.strip_suffix("[i]") {
            Some(steps) => ints(steps, 2).map(Mark::Step),
            None => ints(name, 1).map(Mark::Pair),
        },
        _ => Err(Diagnostic::new("`mark` names one cell")
            .help("write `[row, col]`, a pair such as `click`, or `operations[i]`")),
    }
}

/// A list of scalars, or one scalar of one or more lines.
struct Lines<'a, F> {
    context: &'a Context<'a>,
    read: F,
}

impl<'de, T, F: FnOnce(Vec<String>) -> Result<T, Diagnostic>> Visitor<'de> for Lines<'_, F> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list")
    }

    fn visit_unit<E: de::Error>(self) -> Result<T, E> {
        self.visit_str("")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<T, E> {
        let lines = text.lines().map(str::trim).filter(|line| !line.is_empty()).map(str::to_owned).collect();
        self.context.report((self.read)(lines))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<T, A::Error> {
        let (context, mut lines) = (self.context, Vec::new());
        let line = |text: &str| {
            // In `- s[i] is . or #`, YAML takes the last value for a comment.
            let is_cut = context.around(text).is_some_and(|(_, after)| after.starts_with(" #"))
                && [",", " or", " and", " is", " of", " only"].iter().any(|end| text.ends_with(end));
            if is_cut {
                return Err(Diagnostic::new("YAML reads the `#` and what follows it as a comment")
                    .help("put the whole line in double quotes"));
            }
            Ok(text.trim().to_owned())
        };
        while let Some(line) =
            items.next_element_seed(context.scalar("a line of text (quote one that holds `: `)", line))?
        {
            lines.push(line);
        }
        context.report((self.read)(lines))
    }
}

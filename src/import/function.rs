//! Works out a function's signature, and turns the examples into its cases.

use super::layout::samples;
use super::literal::Literal;
use super::page::{Example, Item, Page, Values, arranged};
use super::stub::{self, Code};
use super::text::{excerpt, regex};
use super::wording::{self, Prose};
use super::{infer, nodes, shared_tail, site_node, unsupported};
use crate::lang::declared::{Declaration, DeclaredParam, DeclaredType};
use crate::model::{
    AnswerForm, Case, Diagnostic, NodeKind, Param, Passing, Signature, Type, Value, same_name,
};

/// The name that examples give to the position at which a linked list's tail joins it again.
const CYCLE_POSITION: &str = "pos";

/// The function as the code or the page declares it. Afterwards the page's examples hold only its arguments.
pub fn declaration(page: &mut Page, text: &str, code: &Code) -> Result<Option<Declaration>, Diagnostic> {
    let described = page.function.clone().filter(|function| !function.params.is_empty());
    let in_code = code.function(page).cloned();
    let found = match described {
        Some(described) if !code.is_stub && described.states_every_type() => Some(described),
        _ => in_code.or_else(|| stub::find_on_page(text, &page.argument_names())).or(described),
    };
    let Some(mut function) = found else { return Ok(None) };
    unsupported::check_types(&function)?;
    site_node::resolve(&mut function, &code.text(), &page.description)?;

    if !page.samples.is_empty() {
        page.examples = samples::read(page, Some(&function));
    }
    for values in page.examples.iter_mut().filter_map(|example| example.values.as_mut().ok()) {
        drop_lengths(values, &function);
    }
    Ok(Some(function))
}

fn takes(function: &Declaration, item: &Item) -> bool {
    item.name.as_deref().is_none_or(|name| function.params.iter().any(|param| same_name(&param.name, name)))
}

/// Some pages show `n = 3` beside a list of three, although the function takes only the list.
fn drop_lengths(values: &mut Values, function: &Declaration) {
    let mut lengths = Vec::new();
    for item in &values.arguments {
        let first_row = item.literal.items().and_then(<[Literal]>::first).and_then(Literal::items);
        lengths.extend(item.literal.items().into_iter().chain(first_row).map(|items| items.len() as i64));
        if let Literal::Quoted(text) = &item.literal {
            lengths.push(text.chars().count() as i64);
        }
    }
    let is_length = |item: &Item| {
        let is_length = item.literal.integer().is_some_and(|n| lengths.contains(&n));
        is_length
            && !takes(function, item)
            && !matches!(item.name.as_deref(), Some(CYCLE_POSITION | shared_tail::COUNT))
    };
    if values.arguments.iter().filter(|item| !is_length(item)).count() == function.params.len() {
        values.arguments.retain(|item| !is_length(item));
    }
}

/// The declared function, completed from the examples. Without one, the examples give everything.
pub fn signature(
    declared: Option<Declaration>,
    page: &Page,
    prose: &Prose<'_>,
    notes: &mut Vec<String>,
) -> Result<Signature, Diagnostic> {
    let is_declared = declared.is_some();
    let mut function = declared.unwrap_or_else(|| from_examples(page));
    let hides_first =
        if is_declared { add_hidden_nodes(&mut function, page) } else { shows_only_nodes(page) };
    add_unpassed_number(&mut function, page)?;
    let names: Vec<&str> = function.params.iter().map(|param| param.name.as_str()).collect();
    let rows: Vec<Vec<&Item>> =
        page.values().filter_map(|values| arranged(&values.arguments, &names).ok()).collect();

    let mut params: Vec<Param> = Vec::new();
    for (index, declared) in function.params.iter().enumerate() {
        let shown =
            rows.first().and_then(|row| row[index].name.as_deref()).filter(|shown| !names.contains(shown));
        let name = argument_name(&declared.name, shown, prose.constraints, notes);
        let values: Vec<&Literal> = rows.iter().map(|row| &row[index].literal).collect();
        let seen = nodes::guess_argument(name, &values, &page.description)
            .filter(|_| declared.ty == DeclaredType::Unstated)
            .unwrap_or_else(|| infer::type_of(values.iter().copied(), Some(name), prose.constraints));
        let ty = infer::settle(&declared.ty, function.has_widths, seen);
        let is_number = !values.is_empty() && values.iter().all(|value| value.integer().is_some());
        let is_node = matches!(ty, Type::Nodes(_))
            || (declared.ty == DeclaredType::Unstated && nodes::is_called_node(name, &page.description));
        let is_cycle_position = name == CYCLE_POSITION && index + 1 == names.len() && is_cycle(page);
        let passing = match first_nodes(&params) {
            Some((owner, NodeKind::List)) if is_cycle_position => Passing::CycleOf(owner),
            Some((0, NodeKind::List)) if index == 2 && page.has_shared_tail => Passing::TailOf(0, 1),
            Some((owner, _)) if is_number && is_node => Passing::NodeOf(owner),
            _ => Passing::ByValue,
        };
        let ty = if passing == Passing::ByValue { ty } else { Type::Int };
        params.push(Param { passing, ..Param::new(name, ty) });
    }

    if hides_first && params.iter().any(|param| param.passing == Passing::NodeOf(0)) {
        params[0].passing = Passing::Hidden;
    }

    let mut signature = Signature::new(&function.name, params, None);
    set_answer(&mut signature, &function, page);
    // Reading it back applies the model's own rules on names, depth and `void`.
    let mut signature: Signature = signature.to_string().parse().map_err(|reason| {
        Diagnostic::new(format!("cannot use the signature: {reason}"))
            .help("give one such as `name(a: int[], k: int) -> int` with --signature")
    })?;
    if signature.answer == AnswerForm::Returned {
        let has_no_width = !function.has_widths || function.returns == DeclaredType::Unstated;
        signature.answer = wording::answer(prose, &signature, has_no_width, notes);
        if matches!(signature.answer, AnswerForm::PrefixOf(_)) && !page.examples.iter().any(shows_prefix) {
            notes.push("No example shows the changed list, so only the count is judged.".to_owned());
            signature.answer = AnswerForm::Returned;
        }
    }
    if !is_declared {
        notes.push(format!("Found no signature, so inferred `{signature}` from the examples."));
    } else if !function.states_every_type() {
        notes.push(format!("Completed the stub's types from the examples: `{signature}`."));
    }
    Ok(signature)
}

fn from_examples(page: &Page) -> Declaration {
    let param = |(number, name): (usize, &str)| DeclaredParam {
        name: if name.is_empty() { format!("arg{number}") } else { name.to_owned() },
        ty: DeclaredType::Unstated,
    };
    let described = page.function.clone();
    Declaration {
        params: (1..).zip(page.argument_names()).map(param).collect(),
        has_widths: false,
        ..described.unwrap_or(Declaration { name: "solution".to_owned(), ..Declaration::default() })
    }
}

fn is_cycle(page: &Page) -> bool {
    page.description.contains("cycle")
}

/// Adds the list or tree that the examples start with, if the function takes only nodes of it. Such nodes must
/// link back, or the function could not reach the rest.
fn add_hidden_nodes(function: &mut Declaration, page: &Page) -> bool {
    let (Some(first), Some(values)) = (function.params.first(), page.values().next()) else { return false };
    let links_back = matches!(first.ty, DeclaredType::Known(Type::Nodes(kind)) if kind.back_link().is_some());
    let [whole, node, ..] = &values.arguments[..] else { return false };
    let has_one_more = values.arguments.len() == function.params.len() + 1;
    if !links_back || !has_one_more || whole.literal.items().is_none() || node.literal.integer().is_none() {
        return false;
    }
    let hidden =
        DeclaredParam { name: whole.name.clone().unwrap_or("root".to_owned()), ty: first.ty.clone() };
    if first.name == hidden.name {
        function.params[0].name = node.name.clone().unwrap_or("node".to_owned());
    }
    function.params.insert(0, hidden);
    true
}

/// Without a stub: whether the nodes link back, and the description does not give their root or head.
fn shows_only_nodes(page: &Page) -> bool {
    site_node::from_words(&page.description).is_some_and(|kind| kind.back_link().is_some())
        && !regex!(r"(?i)\bgiven the (root|head)\b").is_match(&page.description)
}

/// Adds `pos` or the length of a shared tail, if the examples give one.
/// Any other value that the function does not take is refused.
fn add_unpassed_number(function: &mut Declaration, page: &Page) -> Result<(), Diagnostic> {
    let Some(first) = page.values().next() else { return Ok(()) };
    if page.values().any(|values| values.arguments.len() <= function.params.len()) {
        return Ok(());
    }
    match first.arguments.iter().rfind(|item| !takes(function, item)).and_then(|item| item.name.as_deref()) {
        Some(name) if (name == CYCLE_POSITION && is_cycle(page)) || page.has_shared_tail => {
            function.params.push(DeclaredParam { name: name.to_owned(), ty: DeclaredType::Known(Type::Int) });
            Ok(())
        }
        Some(name) => Err(unsupported::hidden_argument(name, &function.name)),
        None => Ok(()),
    }
}

fn argument_name<'a>(
    own: &'a str,
    shown: Option<&'a str>,
    constraints: &[String],
    notes: &mut Vec<String>,
) -> &'a str {
    let Some(shown) = shown else { return own };
    if infer::prefers_shown_name(shown, own, constraints) {
        notes.push(format!("Named the argument `{own}` as the statement does, `{shown}`."));
        return shown;
    }
    notes.push(format!("Took the examples' `{shown}` for the argument `{own}`."));
    own
}

/// The position and the kind of the first argument that is nodes.
fn first_nodes(params: &[Param]) -> Option<(usize, NodeKind)> {
    params.iter().enumerate().find_map(|(index, param)| match param.ty {
        Type::Nodes(kind) => Some((index, kind)),
        _ => None,
    })
}

fn set_answer(signature: &mut Signature, function: &Declaration, page: &Page) {
    let answers = || page.values().map(|values| &values.output.literal);
    let takes_chars = signature.params.iter().any(|param| *param.ty.scalar() == Type::Char);
    let owner = first_nodes(&signature.params);
    let is_stated = function.returns != DeclaredType::Unstated;
    let guessed_nodes = if is_stated { None } else { nodes::guess_answer(page, owner.map(|(_, kind)| kind)) };
    let seen = guessed_nodes.unwrap_or_else(|| infer::answer_type(answers(), takes_chars));
    let is_void = match is_stated {
        true => function.returns == DeclaredType::Void,
        false => works_in_place(page, signature.params.first(), &seen),
    };
    if is_void {
        return;
    }
    let ty = infer::settle(&function.returns, function.has_widths, seen);

    // An answer that is one node of the input is shown as its value, or described in words.
    let shows_one_node =
        answers().all(|answer| answer.items().is_none()) && answers().any(|answer| !answer.is_null());
    let asks_for_node = || {
        page.has_shared_tail
            || regex!(r"\bancestor\b|\bsuccessor\b|[Rr]eturn the node\b").is_match(&page.description)
    };
    let names_node =
        signature.params.iter().any(|param| param.passing != Passing::ByValue) && ty != Type::Bool;
    let is_node = if is_stated { matches!(ty, Type::Nodes(_)) } else { names_node && asks_for_node() };
    match owner {
        Some((owner, kind)) if shows_one_node && is_node => {
            signature.answer = AnswerForm::NodeOf(owner);
            signature.returns = Some(Type::Nodes(kind));
        }
        _ => signature.returns = Some(ty),
    }
}

fn works_in_place(page: &Page, first: Option<&Param>, output: &Type) -> bool {
    let description = &page.description;
    let in_place = regex!(r"(?i)\bin[- ]place\b");
    // A page about a tree may say so only in a follow-up, which comes after the constraints.
    let little_space = regex!(r"(?i)\bin[- ]place\b|\b(constant|O\(1\)) (extra )?(space|memory)");
    let mut texts = page.constraint_blocks.iter().chain([description]);
    let is_stated = match output {
        Type::Nodes(NodeKind::Tree) => texts.any(|text| little_space.is_match(text)),
        Type::List(_) | Type::Nodes(_) => in_place.is_match(description),
        _ => false,
    };
    is_stated
        && first.is_some_and(|param| param.ty == *output)
        && (!regex!(r"(?i)\breturn\b").is_match(description) || description.contains("not return"))
}

pub fn input(arguments: &[Item], signature: &Signature) -> Result<Vec<Value>, String> {
    let names: Vec<&str> = signature.params.iter().map(|param| param.name.as_str()).collect();
    let mut input = Vec::new();
    for (item, param) in arranged(arguments, &names)?.into_iter().zip(&signature.params) {
        let value = match param.passing {
            Passing::NodeOf(owner) => {
                nodes::node_in(&input[owner], &signature.params[owner].ty, &item.literal)
            }
            _ => item.literal.typed(&param.ty),
        };
        input.push(value.map_err(|reason| format!("{reason} (in `{}`)", param.name))?);
    }
    Ok(input)
}

pub fn case(example: &Example, signature: &Signature) -> Result<Case, String> {
    let values = example.values.as_ref().map_err(String::clone)?;
    let input = input(&values.arguments, signature)?;
    let output = &values.output.literal;
    let expected = match signature.answer {
        AnswerForm::NodeOf(owner) => nodes::node_in(&input[owner], &signature.params[owner].ty, output),
        AnswerForm::PrefixOf(_) => match prefix(example) {
            Some(prefix) => prefix.typed(&signature.answer_type()),
            None => Err(format!("nothing shows the first {} elements", excerpt(&values.output.source))),
        },
        _ if signature.answer_is_levels() => nodes::levels(output),
        _ => output.typed(&signature.answer_type()),
    };
    Ok(Case::new(input, Some(expected.map_err(|reason| format!("{reason} (in the output)"))?)))
}

fn shows_prefix(example: &Example) -> bool {
    prefix(example).is_some_and(|prefix| prefix != Literal::List(Vec::new()))
}

/// For a function that returns a count: that many elements of the list that the example shows afterwards.
fn prefix(example: &Example) -> Option<Literal> {
    let count = usize::try_from(example.values.as_ref().ok()?.output.literal.integer()?).ok()?;
    let lists = |text: &str| -> Vec<Vec<Literal>> {
        let literals = text.match_indices('[').take(20).filter_map(|(at, _)| Literal::read(&text[at..]).ok());
        literals.filter_map(|(literal, _)| literal.items().map(<[Literal]>::to_vec)).collect()
    };
    let beside_output = lists(example.after_output.as_deref().unwrap_or_default()).into_iter().next();
    let explained = || lists(&example.explanation).into_iter().find(|list| list.len() == count);
    let list = beside_output.or_else(explained).unwrap_or_default();
    Some(Literal::List(list.get(..count)?.to_vec()))
}

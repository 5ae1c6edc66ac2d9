//! Drafts: inputs in the form in which they are edited, where every string is a list of characters.

use crate::constraints::rule::{Path, Step};
use crate::model::{Signature, Type, Value};

/// Turns an input into a draft.
pub fn open(input: &[Value]) -> Vec<Value> {
    input.iter().map(open_value).collect()
}

pub fn open_value(value: &Value) -> Value {
    match value {
        Value::Str(text) => {
            // One more leaves room for the usual edit, an insertion.
            let mut characters = Vec::with_capacity(text.len() + 1);
            characters.extend(text.chars().map(Value::Char));
            Value::list(characters)
        }
        Value::List(items) if items.as_ints().is_none() => Value::list(open(&items.values())),
        other => other.clone(),
    }
}

/// Turns a draft into an input, with its rows of integers packed.
pub fn close(draft: &[Value], signature: &Signature) -> Vec<Value> {
    draft.iter().zip(&signature.params).map(|(value, param)| close_value(value, &param.ty)).collect()
}

fn close_value(value: &Value, ty: &Type) -> Value {
    let Value::List(items) = value else { return value.clone() };
    match ty {
        Type::Str => {
            let character = |item: &Value| if let Value::Char(c) = item { Some(*c) } else { None };
            let mut text = String::with_capacity(items.len());
            text.extend(items.values().iter().filter_map(character));
            Value::Str(text)
        }
        Type::List(element) if items.as_ints().is_none() => match **element {
            Type::Int | Type::Long => {
                Value::list(items.values().iter().filter_map(Value::as_int).collect::<Vec<i64>>())
            }
            _ => Value::List(items.values().iter().map(|item| close_value(item, element)).collect()),
        },
        _ => value.clone(),
    }
}

/// The elements of a list. A scalar has none.
pub fn items(value: &mut Value) -> Option<&mut Vec<Value>> {
    if let Value::List(items) = value { Some(items.to_mut()) } else { None }
}

/// Every place that the steps lead to, in reading order. Computed steps lead nowhere.
pub fn places<'a>(value: &'a mut Value, steps: &[Step]) -> Vec<&'a mut Value> {
    steps.iter().fold(vec![value], |places, step| {
        let lists = places.into_iter().filter_map(items);
        match step {
            Step::Each => lists.flatten().collect(),
            Step::At(index) => lists.filter_map(|list| list.get_mut(*index)).collect(),
            Step::Computed(_) => Vec::new(),
        }
    })
}

pub fn place<'a>(value: &'a mut Value, indices: &[usize]) -> Option<&'a mut Value> {
    indices.iter().try_fold(value, |value, &index| items(value)?.get_mut(index))
}

/// The path of one place.
pub fn path_of(argument: usize, indices: &[usize]) -> Path {
    Path { argument, steps: indices.iter().copied().map(Step::At).collect() }
}

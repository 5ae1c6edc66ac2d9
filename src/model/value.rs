//! The values that cases hold and solutions return.

use std::fmt;

use serde::{Serialize, Serializer};

/// A value of some [`Type`](super::Type). `int` and `long` share one variant.
#[derive(Clone, Debug, PartialEq, PartialOrd)]
pub enum Value {
    Int(i64),
    Double(f64),
    Bool(bool),
    Char(char),
    Str(String),
    List(Vec<Value>),
}

impl Value {
    pub fn as_int(&self) -> Option<i64> {
        match self {
            Value::Int(n) => Some(*n),
            _ => None,
        }
    }

    pub fn as_list(&self) -> Option<&[Value]> {
        match self {
            Value::List(items) => Some(items),
            _ => None,
        }
    }

    /// The number of elements of a list, or of characters of a string.
    pub fn length(&self) -> Option<usize> {
        match self {
            Value::List(items) => Some(items.len()),
            Value::Str(text) => Some(text.chars().count()),
            _ => None,
        }
    }

    /// The number of scalars and characters inside, at any depth.
    pub fn size(&self) -> usize {
        match self {
            Value::List(items) => items.iter().map(Value::size).sum(),
            _ => self.length().unwrap_or(1),
        }
    }
}

/// The measure by which one input is smaller than another.
pub fn input_size(input: &[Value]) -> usize {
    input.iter().map(Value::size).sum()
}

/// One line, as a literal, with control characters escaped.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Value::Int(n) => n.fmt(f),
            Value::Double(x) => write!(f, "{x:?}"),
            Value::Bool(b) => b.fmt(f),
            Value::Char(c) => write!(f, "{c:?}"),
            Value::Str(text) => write!(f, "{text:?}"),
            Value::List(items) => {
                f.write_str("[")?;
                for (index, item) in items.iter().enumerate() {
                    if index > 0 {
                        f.write_str(", ")?;
                    }
                    item.fmt(f)?;
                }
                f.write_str("]")
            }
        }
    }
}

impl Serialize for Value {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Value::Int(n) => serializer.serialize_i64(*n),
            Value::Double(x) if x.is_finite() => serializer.serialize_f64(*x),
            // JSON has no such numbers, and `null` would hide which one it was.
            Value::Double(x) => serializer.collect_str(x),
            Value::Bool(b) => serializer.serialize_bool(*b),
            Value::Char(c) => serializer.serialize_char(*c),
            Value::Str(text) => serializer.serialize_str(text),
            Value::List(items) => serializer.collect_seq(items),
        }
    }
}

//! The types of arguments and answers, and their written form.

use std::fmt;
use std::str::FromStr;

use super::node_kind::NodeKind;

/// Lists nest at most this deep, which bounds every recursion over a value.
const MAX_DEPTH: usize = 16;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Type {
    Int,
    Long,
    Double,
    Bool,
    Char,
    Str,
    List(Box<Type>),
    /// A linked structure. Its value is the list that the sites print, such as `[1,null,2]`.
    Nodes(NodeKind),
}

impl Type {
    pub fn list(element: Type) -> Type {
        Type::List(Box::new(element))
    }

    /// The type of a list's element, or of a string's character.
    pub fn element(&self) -> Option<&Type> {
        match self {
            Type::List(element) => Some(element),
            Type::Str => Some(&Type::Char),
            _ => None,
        }
    }

    /// The innermost type: `int` for `int[][]`.
    pub fn scalar(&self) -> &Type {
        if let Type::List(element) = self { element.scalar() } else { self }
    }

    /// The type of a cell, if values of this type have rows and columns.
    pub fn cell(&self) -> Option<&Type> {
        self.element()?.element().filter(|cell| !matches!(cell, Type::List(_) | Type::Nodes(_)))
    }

    /// The same type with each kind of node replaced by its [`form`](NodeKind::form).
    pub fn form(&self) -> Type {
        match self {
            Type::Nodes(kind) => Type::Nodes(kind.form()),
            Type::List(element) => Type::list(element.form()),
            _ => self.clone(),
        }
    }

    /// The same type with `long` in place of `int`.
    pub fn widened(&self) -> Type {
        match self {
            Type::Int => Type::Long,
            Type::List(element) => Type::list(element.widened()),
            _ => self.clone(),
        }
    }
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Type::Int => f.write_str("int"),
            Type::Long => f.write_str("long"),
            Type::Double => f.write_str("double"),
            Type::Bool => f.write_str("bool"),
            Type::Char => f.write_str("char"),
            Type::Str => f.write_str("string"),
            Type::List(element) => write!(f, "{element}[]"),
            Type::Nodes(kind) => f.write_str(kind.name()),
        }
    }
}

impl FromStr for Type {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let compact = text.split_whitespace().collect::<String>().to_lowercase();
        let base = compact.trim_end_matches("[]");
        let depth = (compact.len() - base.len()) / 2;
        if depth > MAX_DEPTH {
            return Err(format!("lists nest at most {MAX_DEPTH} deep"));
        }
        let scalar = match base {
            "int" => Type::Int,
            "long" => Type::Long,
            "double" => Type::Double,
            "bool" | "boolean" => Type::Bool,
            "char" => Type::Char,
            "string" => Type::Str,
            _ => match NodeKind::ALL.into_iter().find(|kind| kind.name().eq_ignore_ascii_case(base)) {
                Some(kind) => Type::Nodes(kind),
                None => {
                    return Err(format!(
                        "unknown type `{}`; the types are int, long, double, bool, char, string, T[], {}",
                        text.trim(),
                        NodeKind::ALL.map(NodeKind::name).join(", ")
                    ));
                }
            },
        };
        Ok((0..depth).fold(scalar, |ty, _| Type::list(ty)))
    }
}

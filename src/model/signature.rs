//! Types and function signatures, and their written form.

use std::fmt;
use std::str::FromStr;

/// Lists nest at most this deep, which bounds every recursion over a value.
const MAX_DEPTH: usize = 16;
/// A function takes at most this many arguments.
const MAX_PARAMS: usize = 32;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Type {
    Int,
    Long,
    Double,
    Bool,
    Char,
    Str,
    List(Box<Type>),
}

impl Type {
    pub fn list(element: Type) -> Type {
        Type::List(Box::new(element))
    }

    /// What indexing yields: a list's element, or a string's character.
    pub fn element(&self) -> Option<&Type> {
        match self {
            Type::List(element) => Some(element),
            Type::Str => Some(&Type::Char),
            _ => None,
        }
    }

    /// What is left when all lists are taken off.
    pub fn scalar(&self) -> &Type {
        if let Type::List(element) = self { element.scalar() } else { self }
    }

    /// The type of a cell, if values of this type have rows and columns.
    pub fn cell(&self) -> Option<&Type> {
        self.element()?.element().filter(|cell| !matches!(cell, Type::List(_)))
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
            _ => {
                return Err(format!(
                    "unknown type `{}`; the types are int, long, double, bool, char, string and T[]",
                    text.trim()
                ));
            }
        };
        Ok((0..depth).fold(scalar, |ty, _| Type::list(ty)))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Param {
    pub name: String,
    pub ty: Type,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Signature {
    pub name: String,
    pub params: Vec<Param>,
    /// `None` is `void`: the first argument, after the call, is the answer.
    pub returns: Option<Type>,
}

impl Signature {
    pub fn answer_type(&self) -> &Type {
        self.returns.as_ref().unwrap_or_else(|| &self.params[0].ty)
    }

    pub fn position(&self, name: &str) -> Option<usize> {
        self.params.iter().position(|param| param.name == name)
    }

    /// The first argument that has rows and columns: the one that `mark` points into.
    pub fn board(&self) -> Option<usize> {
        self.params.iter().position(|param| param.ty.cell().is_some())
    }
}

impl fmt::Display for Signature {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let params: Vec<String> = self.params.iter().map(|p| format!("{}: {}", p.name, p.ty)).collect();
        write!(f, "{}({}) -> ", self.name, params.join(", "))?;
        match &self.returns {
            Some(ty) => ty.fmt(f),
            None => f.write_str("void"),
        }
    }
}

impl FromStr for Signature {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let shape = || "a signature looks like `name(a: int[], k: int) -> int`".to_owned();
        let text = text.replace('→', "->");
        let (name, rest) = text.split_once('(').ok_or_else(shape)?;
        let (list, rest) = rest.split_once(')').ok_or_else(shape)?;
        let returns = rest.trim().strip_prefix("->").ok_or_else(shape)?.trim();

        let mut params: Vec<Param> = Vec::new();
        for item in list.split(',').filter(|item| !item.trim().is_empty()) {
            let (name, ty) = item.split_once(':').ok_or_else(shape)?;
            let name = identifier(name)?;
            if params.iter().any(|param| param.name == name) {
                return Err(format!("two arguments are named `{name}`"));
            }
            params.push(Param { name, ty: ty.parse()? });
        }
        if params.len() > MAX_PARAMS {
            return Err(format!("a function takes at most {MAX_PARAMS} arguments"));
        }
        let returns = if returns.eq_ignore_ascii_case("void") { None } else { Some(returns.parse()?) };
        if returns.is_none() && !matches!(params.first(), Some(Param { ty: Type::List(_), .. })) {
            return Err("with `-> void` the first argument is the answer, so it must be a list".to_owned());
        }
        Ok(Signature { name: identifier(name)?, params, returns })
    }
}

/// Names reach generated code, so only plain identifiers are let through.
fn identifier(text: &str) -> Result<String, String> {
    let name = text.trim();
    let plain = name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    if plain && name.starts_with(|c: char| !c.is_ascii_digit()) {
        Ok(name.to_owned())
    } else {
        Err(format!("`{name}` is not a name: use ASCII letters, digits and `_`"))
    }
}

/// Whether two names are the same once letter case, `_` and `-` are ignored.
pub fn same_name(a: &str, b: &str) -> bool {
    fn letters(name: &str) -> impl Iterator<Item = u8> {
        name.bytes().filter(|b| !matches!(b, b'_' | b'-')).map(|b| b.to_ascii_lowercase())
    }
    letters(a).eq(letters(b))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_any_letter_case_and_either_arrow() {
        let signature: Signature = "f(a: String[], b : INT [] [], c: Long) → Bool".parse().unwrap();
        assert_eq!(signature.to_string(), "f(a: string[], b: int[][], c: long) -> bool");
    }

    #[test]
    fn void_answers_with_the_first_argument() {
        let signature: Signature = "f(a: char[][], k: int) -> void".parse().unwrap();
        assert_eq!(signature.answer_type().to_string(), "char[][]");
    }

    #[test]
    fn names_what_is_wrong() {
        for (text, complaint) in [
            ("f(a: int) -> void", "must be a list"),
            ("f(a: int, a: int) -> int", "two arguments"),
            ("f(a: ListNode) -> int", "unknown type `ListNode`"),
            ("f;x(a: int) -> int", "not a name"),
            ("f(a: int)", "looks like"),
        ] {
            assert!(text.parse::<Signature>().unwrap_err().contains(complaint), "{text}");
        }
    }
}

//! Reads a type as any of the five languages, or a site, spells it.

use super::literal::MAX_DEPTH;
use super::text::{excerpt, words};
use crate::model::Type;

/// A return type, in which `None` is `void`.
pub fn parse_return(text: &str) -> Result<Option<Type>, String> {
    match text.trim() {
        "void" | "None" | "()" | "undefined" => Ok(None),
        _ => parse(text).map(Some),
    }
}

/// Every spelling is some lists around one scalar, so counting the lists and finding the scalar is enough.
pub fn parse(text: &str) -> Result<Type, String> {
    let unknown = || format!("the type `{}` is not supported", excerpt(text));
    let lower = text.to_lowercase().replace("'a ", "").replace("'static ", "");
    // A bracket after a name is Python's, and that name is counted instead.
    let slices = lower.match_indices('[').filter(|&(at, _)| {
        lower[at + 1..].trim_start().starts_with(']') || !lower[..at].ends_with(char::is_alphanumeric)
    });
    let mut depth = slices.count();
    let mut scalar = None;
    for word in words(&lower) {
        let found = match word {
            "list" | "vec" | "vector" | "array" | "arraylist" | "sequence" => {
                depth += 1;
                continue;
            }
            "const" | "final" | "mut" | "std" | "java" | "util" | "typing" | "signed" => continue,
            "int" | "integer" | "i32" | "short" | "i16" | "int32_t" | "number" => Type::Int,
            "long" | "i64" | "integer64" | "int64_t" | "bigint" => Type::Long,
            "unsigned" | "u32" | "uint32_t" | "u64" | "usize" | "isize" | "size_t" => Type::Long,
            "double" | "float" | "f64" | "f32" => Type::Double,
            "bool" | "boolean" => Type::Bool,
            "char" | "character" => Type::Char,
            "string" | "str" => Type::Str,
            _ => return Err(unknown()),
        };
        scalar = match (scalar, found) {
            (None, found) | (Some(Type::Long), found @ Type::Double) => Some(found),
            (Some(Type::Long), Type::Long | Type::Int) => Some(Type::Long),
            _ => return Err(unknown()),
        };
    }
    if depth > MAX_DEPTH || text.contains(['*', ',']) {
        return Err(unknown());
    }
    Ok((0..depth).fold(scalar.ok_or_else(unknown)?, |ty, _| Type::list(ty)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_every_language() {
        for (text, expected) in [
            ("List<List<Integer>>", "int[][]"),
            ("List<int[]>", "int[][]"),
            ("List[List[str]]", "string[][]"),
            ("const std::vector<vector<char>>&", "char[][]"),
            ("long long int", "long"),
            ("&mut Vec<Vec<f64>>", "double[][]"),
            ("&'a [[i64]]", "long[][]"),
            ("&[Vec<i32>]", "int[][]"),
            ("array.array.integer64", "long[][]"),
            ("character[][]", "char[][]"),
        ] {
            assert_eq!(parse(text).unwrap().to_string(), expected);
        }
    }

    #[test]
    fn refuses_what_has_no_counterpart() {
        for text in ["Map<String, Integer>", "Optional[int]", "int*", "List", "(i32, i32)", ""] {
            assert!(parse(text).is_err(), "{text}");
        }
    }
}

//! One function, method or constructor, as its source text declares it.

use super::words::is_name_char;
use crate::model::Type;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Declaration {
    pub name: String,
    /// The class that holds it. A constructor has the name of its class.
    pub class: Option<String>,
    pub params: Vec<DeclaredParam>,
    pub returns: DeclaredType,
    /// Whether the language tells `int` from `long`, and `char` from `string`.
    pub has_widths: bool,
    pub is_private: bool,
    /// Whether another function in the text, other than `main`, calls it.
    pub is_helper: bool,
    /// Where its parameter list starts in the text.
    pub offset: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct DeclaredParam {
    pub name: String,
    pub ty: DeclaredType,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum DeclaredType {
    #[default]
    Unstated,
    Void,
    Known(Type),
    /// The sites' `Node`, inside this many lists. Only its fields or the statement tell which kind it is.
    Node {
        lists: usize,
    },
    /// The type as it was written.
    Unsupported(String),
}

impl Declaration {
    pub fn is_constructor(&self) -> bool {
        self.class.as_ref() == Some(&self.name)
    }

    /// Whether it is a free function, or a method of the class that the sites wrap a function in.
    pub fn is_plain_function(&self) -> bool {
        matches!(self.class.as_deref(), None | Some("Solution" | "Result")) && !self.is_constructor()
    }

    /// The types of the parameters, and then the return type.
    pub fn types(&self) -> impl Iterator<Item = &DeclaredType> {
        self.params.iter().map(|param| &param.ty).chain([&self.returns])
    }

    pub fn unsupported_type(&self) -> Option<&str> {
        self.types().find_map(|ty| match ty {
            DeclaredType::Unsupported(text) => Some(text.as_str()),
            _ => None,
        })
    }

    pub fn states_every_type(&self) -> bool {
        self.types().all(|ty| *ty != DeclaredType::Unstated)
    }
}

/// Sets `is_helper`, and leaves out `main`. `code` has no comments, and the declarations are in its order.
pub fn mark_helpers(code: &str, mut declarations: Vec<Declaration>) -> Vec<Declaration> {
    for index in 0..declarations.len() {
        let name = &declarations[index].name;
        let is_call = |at: usize| {
            let end = at + name.len();
            let caller = declarations.partition_point(|other| other.offset <= end).checked_sub(1);
            code[end..].starts_with('(')
                && !code[..at].ends_with(is_name_char)
                && caller
                    .is_some_and(|caller| ![name.as_str(), "main"].contains(&&*declarations[caller].name))
        };
        declarations[index].is_helper = code.match_indices(name.as_str()).any(|(at, _)| is_call(at));
    }
    declarations.retain(|declaration| declaration.name != "main");
    declarations
}

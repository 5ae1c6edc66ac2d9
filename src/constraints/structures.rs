//! The rules of problems that are more than a function of plain values.

use std::any::Any;
use std::sync::Arc;

use super::calls::CallRules;
use super::nodes::{NodeRules, node_kind};
use super::{Constraints, NotUnderstood, Structure, Violation};
use crate::model::{Interface, Value};

#[derive(Clone, Debug)]
pub enum StructureRules {
    Nodes(Box<NodeRules>),
    Calls(Box<CallRules>),
}

impl Constraints {
    /// Reads the lines of any problem. [`parse`](Self::parse) is for functions of plain values.
    pub fn of_interface(lines: &[String], interface: &Interface) -> Self {
        let Some(structure) = StructureRules::read(lines, interface) else {
            return Constraints::parse(lines, interface.signature());
        };
        let answers = match &structure {
            StructureRules::Nodes(rules) => Constraints::parse(lines, &rules.flat_signature).answers,
            StructureRules::Calls(_) => Vec::new(),
        };
        let not_understood = structure.not_understood();
        let structure: Option<Arc<dyn Structure>> = Some(Arc::new(structure));
        Constraints { lines: lines.to_vec(), answers, not_understood, structure, ..Constraints::default() }
    }

    pub fn structure(&self) -> Option<&StructureRules> {
        let structure: &dyn Any = self.structure.as_deref()?;
        structure.downcast_ref()
    }
}

impl StructureRules {
    /// Reads the lines of a class, or of a function that takes nodes or the traversals of a tree.
    fn read(lines: &[String], interface: &Interface) -> Option<Self> {
        let signature = match interface {
            Interface::Class(class) => {
                return Some(StructureRules::Calls(Box::new(CallRules::read(lines, class))));
            }
            _ => interface.signature(),
        };
        let takes_nodes = signature.params.iter().any(|param| node_kind(&param.ty).is_some());
        if !takes_nodes && !lines.iter().any(|line| line.contains("traversal")) {
            return None;
        }
        let rules = NodeRules::read(lines, signature);
        (takes_nodes || !rules.traversals.is_empty()).then(|| StructureRules::Nodes(Box::new(rules)))
    }

    fn not_understood(&self) -> Vec<NotUnderstood> {
        match self {
            StructureRules::Nodes(rules) => rules.not_understood(),
            StructureRules::Calls(rules) => rules.not_understood(),
        }
    }
}

impl Structure for StructureRules {
    fn check(&self, input: &[Value]) -> Result<(), Violation> {
        match self {
            StructureRules::Nodes(rules) => rules.check(input),
            StructureRules::Calls(rules) => rules.check(input),
        }
    }
}

//! The rules that the lines give for one signature, and the check of an input against them.

use std::borrow::Cow;
use std::collections::HashSet;
use std::sync::LazyLock;

use regex_lite::Regex;

use super::flat::{flat_signature, flatten, node_kind};
use super::read::{Claim, pattern, read};
use super::shape::Shape;
use super::traversals::{TraversalRule, common_tree};
use super::words::Words;
use crate::constraints::property::{Promise, Property};
use crate::constraints::rule::Key;
use crate::constraints::{Constraints, NotUnderstood, Violation};
use crate::model::nodes::{NodeTable, shared_tail_starts};
use crate::model::{NodeKind, Passing, Signature, Type, Value};

#[derive(Clone, Debug)]
pub struct NodeRules {
    /// The signature [as a case writes it](Signature::as_written).
    pub signature: Signature,
    /// The same arguments, with each list, tree or graph as the plain list of its values.
    pub flat_signature: Signature,
    /// The rules for those plain lists and for the other arguments.
    pub flat: Constraints,
    pub shapes: Vec<ShapeRule>,
    pub members: Vec<MemberRule>,
    pub leaves: Vec<LeafRule>,
    pub traversals: Vec<TraversalRule>,
    /// The problem's lines, then one for each thing that the signature itself requires.
    lines: Vec<String>,
    flat_lines: Vec<FlatLine>,
    /// The positions of lines that the plain grammar would read wrongly.
    dropped_lines: Vec<usize>,
}

#[derive(Clone, Debug)]
struct FlatLine {
    text: String,
    /// The position of the line that it was made from.
    line: usize,
}

#[derive(Clone, Debug)]
pub struct ShapeRule {
    pub line: usize,
    pub argument: usize,
    pub shape: Shape,
}

/// The argument, or each of its elements, is or is not among the values of the container.
#[derive(Clone, Debug)]
pub struct MemberRule {
    pub line: usize,
    pub argument: usize,
    pub container: usize,
    pub is_present: bool,
}

/// The argument is a node of the tree that has no children.
#[derive(Clone, Debug)]
pub struct LeafRule {
    line: usize,
    pub argument: usize,
    tree: usize,
}

impl NodeRules {
    pub fn read(lines: &[String], signature: &Signature) -> Self {
        let signature = &signature.as_written();
        let mut rules = NodeRules {
            signature: signature.clone(),
            flat_signature: flat_signature(signature),
            flat: Constraints::default(),
            shapes: Vec::new(),
            members: Vec::new(),
            leaves: Vec::new(),
            traversals: Vec::new(),
            lines: lines.to_vec(),
            flat_lines: Vec::new(),
            dropped_lines: Vec::new(),
        };
        for (line, text) in lines.iter().enumerate() {
            read(text, signature).into_iter().for_each(|claim| rules.add(line, claim));
        }
        rules.add_signature_rules();
        rules.define_node_count();
        rules.flat = rules.flat_with(&[]);
        rules.drop_lines_about_links();
        rules
    }

    /// The plain grammar takes a line such as `root is connected` to be about a list of parents or edges,
    /// which the values of nodes are not.
    fn drop_lines_about_links(&mut self) {
        let is_misread = |promise: &&Promise| {
            let has_nodes = |&argument: &usize| node_kind(&self.signature.params[argument].ty).is_some();
            matches!(promise.property, Property::Graph(_) | Property::ParentArray { .. })
                && promise.property.arguments().iter().any(has_nodes)
        };
        let misread: Vec<usize> =
            self.flat.promises().iter().filter(is_misread).map(|promise| promise.line).collect();
        for &flat_line in &misread {
            let FlatLine { text, line } = &mut self.flat_lines[flat_line];
            text.clear();
            self.dropped_lines.push(*line);
        }
        if !misread.is_empty() {
            self.flat = self.flat_with(&[]);
        }
    }

    fn add(&mut self, line: usize, claim: Claim) {
        match claim {
            Claim::Flat(text) => self.flat_lines.push(FlatLine { text, line }),
            Claim::Shape { argument, shape } => self.shapes.push(ShapeRule { line, argument, shape }),
            Claim::Member { argument, container, is_present } => {
                self.members.push(MemberRule { line, argument, container, is_present });
            }
            Claim::Leaf { argument, tree } => self.leaves.push(LeafRule { line, argument, tree }),
            Claim::Traversal { argument, order, of_search_tree } => {
                self.traversals.push(TraversalRule { line, argument, order, of_search_tree });
            }
        }
    }

    /// A `node of`, `cycle of` or `tail of` argument must name nodes that exist.
    fn add_signature_rules(&mut self) {
        for (argument, param) in self.signature.params.clone().iter().enumerate() {
            let (container, lowest) = match param.passing {
                Passing::ByValue | Passing::Hidden => continue,
                Passing::TailOf(first, second) => {
                    for list in [first, second] {
                        let text =
                            format!("0 <= {} <= {}.length", param.name, self.signature.params[list].name);
                        self.lines.push(text.clone());
                        self.add(self.lines.len() - 1, Claim::Flat(text));
                    }
                    continue;
                }
                Passing::NodeOf(container) => (container, 0),
                Passing::CycleOf(container) => (container, -1),
            };
            let (name, of) = (&param.name, &self.signature.params[container]);
            let (text, claim) = if of.ty == Type::Nodes(NodeKind::List) {
                let text = format!("{lowest} <= {name} < {}.length", of.name);
                (text.clone(), Claim::Flat(text))
            } else {
                (
                    format!("{name} is a node of {}", of.name),
                    Claim::Member { argument, container, is_present: true },
                )
            };
            self.lines.push(text);
            self.add(self.lines.len() - 1, claim);
        }
    }

    /// Statements often say only in their prose that `n` is the number of nodes.
    fn define_node_count(&mut self) {
        static DEFINITION: LazyLock<Regex> = LazyLock::new(|| pattern(r"\bn ==? |[^<>!]= n\b"));
        let mut nodes = self.signature.params.iter().filter(|param| node_kind(&param.ty).is_some());
        let (Some(only), None) = (nodes.next(), nodes.next()) else { return };
        let is_defined = self.signature.position("n").is_some()
            || self.flat_lines.iter().any(|line| DEFINITION.is_match(&line.text));
        let uses_n = |line: &&FlatLine| Words::of(&line.text).has("n") && !line.text.contains("-ary");
        if let Some(line) = self.flat_lines.iter().find(uses_n).map(|line| line.line)
            && !is_defined
            && matches!(only.ty, Type::Nodes(_))
        {
            self.flat_lines.push(FlatLine { text: format!("n == {}.length", only.name), line });
        }
    }

    /// The flat rules, with those of some more lines.
    pub fn flat_with(&self, more: &[String]) -> Constraints {
        let own = self.flat_lines.iter().map(|line| line.text.clone());
        Constraints::parse(&own.chain(more.iter().cloned()).collect::<Vec<_>>(), &self.flat_signature)
    }

    /// A copy with only the rules whose arguments pass `keep`.
    pub fn only(&self, keep: impl Fn(&[usize]) -> bool) -> Self {
        let mut rules = self.clone();
        rules.shapes.retain(|rule| keep(&[rule.argument]));
        rules.members.retain(|rule| keep(&[rule.argument, rule.container]));
        rules.leaves.retain(|rule| keep(&[rule.argument, rule.tree]));
        rules.traversals.retain(|rule| keep(&[rule.argument]));
        rules.flat = self.flat.only(keep);
        rules
    }

    /// The same rules for a signature that ends after `count` arguments.
    pub fn for_first_arguments(&self, count: usize) -> Self {
        let mut rules = self.only(|arguments| arguments.iter().all(|&argument| argument < count));
        rules.signature.params.truncate(count);
        rules.flat_signature.params.truncate(count);
        rules
    }

    pub fn not_understood(&self) -> Vec<NotUnderstood> {
        let original = |flat: &NotUnderstood| {
            let line = self.flat_lines[flat.line].line;
            NotUnderstood { line, text: self.lines[line].clone(), ..flat.clone() }
        };
        let mut lines: Vec<NotUnderstood> = self.flat.not_understood().iter().map(original).collect();
        lines.extend(self.dropped_lines.iter().map(|&line| NotUnderstood {
            line,
            text: self.lines[line].clone(),
            reason: "this wording is understood for lists of edges or parents, but not for nodes".to_owned(),
        }));
        lines.sort_by_key(|line| line.line);
        lines.dedup_by_key(|line| line.line);
        lines
    }

    /// The arguments with nodes replaced by their values, unless some nodes are malformed.
    pub fn flatten(&self, input: &[Value]) -> Option<Vec<Value>> {
        self.signature.params.iter().zip(input).map(|(param, value)| flatten(&param.ty, value)).collect()
    }

    pub fn check(&self, input: &[Value]) -> Result<(), Violation> {
        let Some(flat) = self.flatten(input) else {
            let (text, detail) = (self.signature.head(), "its nodes are not written correctly".to_owned());
            return Err(Violation { line: self.lines.len(), text, detail });
        };
        self.check_flat(&flat)?;
        for (param, count) in self.signature.params.iter().zip(input) {
            if let Passing::TailOf(first, second) = param.passing
                && shared_tail_starts(&input[first], &input[second], count).is_none()
            {
                let detail = format!("the two lists do not end in {count} equal values");
                return Err(Violation { line: self.lines.len(), text: self.signature.head(), detail });
            }
        }
        for rule in &self.members {
            self.check_member(rule, &flat[rule.argument], &members(&flat[rule.container]))?;
        }
        for rule in &self.leaves {
            if !self.leaf_values(rule, input).contains(&input[rule.argument]) {
                return Err(
                    self.violation(rule.line, format!("the node {} has a child", input[rule.argument]))
                );
            }
        }
        for rule in &self.shapes {
            if let Some(detail) =
                self.tables(rule, input).iter().find_map(|table| rule.shape.violation(table))
            {
                return Err(self.violation(
                    rule.line,
                    format!("{} {detail}", self.signature.params[rule.argument].name),
                ));
            }
        }
        match self.traversals.last() {
            Some(rule) if !self.has_repeats(input) && common_tree(&self.traversals, input).is_none() => {
                Err(self.violation(rule.line, "no tree has these traversals".to_owned()))
            }
            _ => Ok(()),
        }
    }

    /// The values that the rule's argument may have.
    pub fn leaf_values(&self, rule: &LeafRule, input: &[Value]) -> Vec<Value> {
        let kind = node_kind(&self.signature.params[rule.tree].ty);
        let tree =
            kind.and_then(|kind| NodeTable::from_value(kind, &input[rule.tree]).ok()).unwrap_or_default();
        let leaves = tree.nodes.iter().filter(|node| node.links.iter().all(Option::is_none));
        leaves.map(|leaf| Value::Int(leaf.value)).collect()
    }

    /// Traversals with repeated values do not tell which tree they came from.
    fn has_repeats(&self, input: &[Value]) -> bool {
        self.traversals
            .iter()
            .any(|rule| Some(members(&input[rule.argument]).len()) != input[rule.argument].length())
    }

    /// Whether the input has its promised shapes under every reading of the lines.
    pub fn shapes_certainly_hold(&self, input: &[Value]) -> bool {
        let holds =
            |rule: &ShapeRule| self.tables(rule, input).iter().all(|table| rule.shape.certainly_holds(table));
        self.shapes.iter().all(holds) && !self.has_repeats(input)
    }

    /// Checks only the rules about lengths and values, given flattened arguments.
    pub fn check_flat(&self, flat: &[Value]) -> Result<(), Violation> {
        self.flat.check(flat).map_err(|broken| {
            let is_tree = |name: &str| {
                let param = self.signature.position(name).map(|position| &self.signature.params[position]);
                param.is_some_and(|param| param.ty == Type::Nodes(NodeKind::Tree))
            };
            let mut detail = broken.detail;
            if detail.split_once('[').is_some_and(|(name, _)| is_tree(name)) {
                detail += ", counting its nodes from left to right";
            }
            self.violation(self.flat_lines[broken.line].line, detail)
        })
    }

    pub fn check_member(
        &self,
        rule: &MemberRule,
        value: &Value,
        container: &HashSet<Key<'_>>,
    ) -> Result<(), Violation> {
        let is_wrong =
            |item: &Cow<'_, Value>| container.contains(&Key(Cow::Borrowed(item))) != rule.is_present;
        let wrong = match value {
            Value::List(items) => items.iter().find(is_wrong),
            _ => Some(Cow::Borrowed(value)).filter(is_wrong),
        };
        let Some(wrong) = wrong else { return Ok(()) };
        let verb = if rule.is_present { "does not hold" } else { "holds" };
        Err(self
            .violation(rule.line, format!("{} {verb} {wrong}", self.signature.params[rule.container].name)))
    }

    /// Each list, tree or graph in the rule's argument.
    fn tables(&self, rule: &ShapeRule, input: &[Value]) -> Vec<NodeTable> {
        fn collect(ty: &Type, value: &Value, tables: &mut Vec<NodeTable>) {
            match (ty, value) {
                (Type::Nodes(kind), _) => tables.extend(NodeTable::from_value(*kind, value)),
                (Type::List(element), Value::List(items)) => {
                    items.iter().for_each(|item| collect(element, &item, tables))
                }
                _ => {}
            }
        }
        let mut tables = Vec::new();
        collect(&self.signature.params[rule.argument].ty, &input[rule.argument], &mut tables);
        tables
    }

    fn violation(&self, line: usize, detail: String) -> Violation {
        Violation { line, text: self.lines[line].clone(), detail }
    }
}

/// The elements of a list, as a set.
pub fn members(container: &Value) -> HashSet<Key<'_>> {
    container.as_list().into_iter().flat_map(|items| items.iter()).map(Key).collect()
}

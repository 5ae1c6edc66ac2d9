//! Reads one line about nodes, mostly by rewriting it as a line about a plain list.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::flat::{Traversal, node_kind};
use super::shape::Shape;
use super::words::Words;
use crate::model::{NodeKind, Passing, Signature, Type};

/// A longer line is left to the plain grammar, which refuses it.
pub const LONGEST_LINE: usize = 600;
/// Words that only name the list, tree or graph.
const CONTAINERS: &str = "tree trees list lists linked linkedlist singly doubly multilevel graph binary n ary bst search two original";
const NODES: &str = "node nodes value values val vals key keys";
const NUMBER: &str = r"(-?[\d^* ]*\d|[a-z])";

/// What a line says. The numbers are positions of arguments.
#[derive(Debug, PartialEq)]
pub enum Claim {
    /// A line for the plain grammar, in which each node argument is the list of its values.
    Flat(String),
    Shape {
        argument: usize,
        shape: Shape,
    },
    /// The argument, or each of its elements, is or is not among the values of the container.
    Member {
        argument: usize,
        container: usize,
        is_present: bool,
    },
    /// The `node of` argument has no children.
    Leaf {
        argument: usize,
        tree: usize,
    },
    Traversal {
        argument: usize,
        order: Traversal,
        of_search_tree: bool,
    },
}

pub fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the pattern is a constant")
}

/// The claims of a line. There are none if the signature already ensures what the line says.
pub fn read(line: &str, signature: &Signature) -> Vec<Claim> {
    let unchanged = || vec![Claim::Flat(line.to_owned())];
    if line.len() > LONGEST_LINE {
        return unchanged();
    }
    let params = &signature.params;
    let reader = Reader {
        signature,
        names: params.iter().map(|param| param.name.as_str()).collect(),
        node_arguments: (0..params.len())
            .filter(|&position| node_kind(&params[position].ty).is_some())
            .collect(),
    };
    let text = simplify(line);
    let claims = if reader.node_arguments.is_empty() {
        reader.traversal(&text).or_else(|| reader.membership(&text))
    } else {
        let forms = [
            Reader::node_count,
            Reader::depth,
            Reader::distinct,
            Reader::property,
            Reader::link,
            Reader::membership,
            Reader::values,
        ];
        forms.into_iter().find_map(|form| form(&reader, &text))
    };
    claims.unwrap_or_else(unchanged)
}

/// Respells the commonest variations of a sentence in one way.
fn simplify(line: &str) -> String {
    static REWRITES: LazyLock<Vec<(Regex, &str)>> = LazyLock::new(|| {
        let rewrites = [
            (
                r"(?i)^(it is|it's|you may assume|the \w+( cases)? (is|are) generated such)( guaranteed)? that ",
                "",
            ),
            (r"\b(is|are) guaranteed to be\b|\b(will|must) be\b", "is"),
            (r"\b(will|does) not exceed\b|\bis (less than or equal to|no more than)", "is at most"),
            (r"\bis (the range|between|in|within the range|in range) \[", "is in the range ["),
            (r"\[(\d+) - (\d+)\]$", "[$1, $2]"),
            (r"\bunique Node\.val$", "unique values"),
            (r"(?i)\b(List|Tree)?Node\.val(ue)?\b", "Node.val"),
            (
                r"(?i)^((each|every) node's value|(all )?(the )?node values|the values? of (each|every|the) nodes?)\b",
                "Node.val",
            ),
            (r"([<≤]=? )(node|element) value\b", "${1}Node.val"),
            (r"([<≤]=? )(tree|list) size\b", "${1}number of nodes"),
            (r"([<≤]=? \w+) size\b", "${1}.length"),
            (r"^[01] (?:≤|<=) tree depth (?:≤|<=) ", "depth is at most "),
            (r"^Node\.val (in the (tree|list) )?(is|are)\b", "Node.val is"),
        ];
        rewrites.into_iter().map(|(text, replacement)| (pattern(text), replacement)).collect()
    });
    let plain = line.replace('`', "").replace('’', "'");
    let mut text = plain.split_whitespace().collect::<Vec<_>>().join(" ").trim_end_matches('.').to_owned();
    for (pattern, replacement) in REWRITES.iter() {
        text = pattern.replace_all(&text, *replacement).into_owned();
    }
    text
}

struct Reader<'a> {
    signature: &'a Signature,
    names: Vec<&'a str>,
    node_arguments: Vec<usize>,
}

impl Reader<'_> {
    /// The node arguments that the words name, or all of them if they name none.
    fn take_targets(&self, words: &mut Words<'_>) -> Vec<usize> {
        let names: Vec<&str> = self.node_arguments.iter().map(|&argument| self.names[argument]).collect();
        let named: Vec<usize> =
            words.take_names(&names).into_iter().map(|at| self.node_arguments[at]).collect();
        if named.is_empty() { self.node_arguments.clone() } else { named }
    }

    /// The node arguments that a phrase such as `both trees` refers to.
    fn targets(&self, phrase: &str) -> Option<Vec<usize>> {
        let mut words = Words::of(phrase);
        let targets = self.take_targets(&mut words);
        words.are_all(CONTAINERS).then_some(targets)
    }

    fn kind(&self, argument: usize) -> Option<NodeKind> {
        node_kind(&self.signature.params[argument].ty)
    }

    /// How a plain line refers to one list or tree of the argument, and to one of its values.
    fn flat_names(&self, argument: usize) -> FlatNames {
        let name = self.names[argument];
        match self.signature.params[argument].ty {
            Type::Nodes(_) => FlatNames { list: name.to_owned(), value: format!("{name}[i]") },
            _ => FlatNames { list: format!("{name}[i]"), value: format!("{name}[i][j]") },
        }
    }

    fn flat_lines(&self, targets: &[usize], line: impl Fn(FlatNames) -> String) -> Vec<Claim> {
        targets.iter().map(|&argument| Claim::Flat(line(self.flat_names(argument)))).collect()
    }

    /// The shape for each of the targets that is of one of these kinds, if there is any.
    fn shapes(&self, targets: &[usize], kinds: &[NodeKind], shape: Shape) -> Option<Vec<Claim>> {
        let fitting =
            targets.iter().filter(|&&argument| self.kind(argument).is_some_and(|kind| kinds.contains(&kind)));
        let claims: Vec<Claim> = fitting.map(|&argument| Claim::Shape { argument, shape }).collect();
        (!claims.is_empty()).then_some(claims)
    }

    /// `The number of nodes in the tree is in the range [0, 100]`
    fn node_count(&self, text: &str) -> Option<Vec<Claim>> {
        static SENTENCE: LazyLock<Regex> = LazyLock::new(|| {
            pattern(
                r"(?i)^(?:the )?(?:total )?(?:number of (?:the )?nodes?|length|size)\b(.*?) (?:is|are) (.*)$",
            )
        });
        static HAS: LazyLock<Regex> =
            LazyLock::new(|| pattern(r"(?i)^(.*?) (?:will )?(?:has|have|contains?) (.*) nodes?$"));
        static FORMULA: LazyLock<Regex> = LazyLock::new(|| {
            pattern(r"(?i)(?:the )?number of (?:the )?nodes(?: in (?:the|each) (?:tree|list))?")
        });
        static NAME: LazyLock<Regex> = LazyLock::new(|| pattern(r"^(?:in the )?([a-z]{1,2})$"));
        let Some(parts) = SENTENCE.captures(text).or_else(|| HAS.captures(text)) else {
            let formula =
                |names: FlatNames| FORMULA.replace_all(text, format!("{}.length", names.list)).into_owned();
            let is_formula = FORMULA.is_match(text) && text.contains(['<', '≤', '=']);
            return is_formula.then(|| self.flat_lines(&self.node_arguments, formula));
        };
        let (targets, claim) = (self.targets(&parts[1])?, &parts[2]);
        Some(self.flat_lines(&targets, |FlatNames { list, .. }| {
            if let Some(name) = NAME.captures(claim) {
                return format!("{} == {list}.length", &name[1]);
            }
            let claim = claim
                .replace(" integer in the range", &format!(" integer and {list}.length is in the range"));
            format!("{list}.length is {claim}")
        }))
    }

    /// `The height of the tree is at most 1000`
    fn depth(&self, text: &str) -> Option<Vec<Claim>> {
        static SENTENCE: LazyLock<Regex> = LazyLock::new(|| {
            pattern(
                r"(?i)^(?:the )?(?:maximum )?(?:depth|height)\b(.*?) is (?:at most |in the range \[[01], ?)(\d+)(?:\^(\d))?\]?$",
            )
        });
        let parts = SENTENCE.captures(text)?;
        let exponent = parts.get(3).map_or(Some(1), |exponent| exponent.as_str().parse().ok())?;
        let levels = parts[2].parse::<usize>().ok()?.checked_pow(exponent).filter(|&levels| levels > 1)?;
        self.shapes(&self.targets(&parts[1])?, &[NodeKind::Tree, NodeKind::Nary], Shape::MaxDepth(levels))
    }

    /// `All Node.val are unique`, `Each node has a distinct value between 1 and 1000`
    fn distinct(&self, text: &str) -> Option<Vec<Claim>> {
        static RANGE: LazyLock<Regex> = LazyLock::new(|| {
            pattern(&format!(r" (?:between|from|in the range) \[?{NUMBER}(?: and | to |, ?){NUMBER}\]?$"))
        });
        let range = RANGE.captures(text);
        let mut words = Words::of(range.as_ref().map_or(text, |range| &text[..text.len() - range[0].len()]));
        let targets = self.take_targets(&mut words);
        let is_distinct = words.take("unique distinct different")
            || words.take_phrase("no duplicate")
            || (words.has("same") && words.take_phrase("no two") && words.take("same"));
        if !words.take(NODES) || !words.are_all(CONTAINERS) || (!is_distinct && range.is_none()) {
            return None;
        }
        let mut claims = Vec::new();
        if is_distinct {
            claims = self.flat_lines(&targets, |names| format!("{} has no duplicates", names.list));
        }
        if let Some(range) = range {
            claims.extend(
                self.flat_lines(&targets, |names| {
                    format!("{} <= {} <= {}", &range[1], names.value, &range[2])
                }),
            );
        }
        Some(claims)
    }

    /// `root is a binary search tree`, `The list is sorted in ascending order`
    fn property(&self, text: &str) -> Option<Vec<Claim>> {
        let mut words = Words::of(text);
        let targets = self.take_targets(&mut words);
        // Whether the line has these words, and nothing else but the optional ones.
        let says = |required: &[&str], optional: &str| {
            let mut rest = words.clone();
            required.iter().all(|choices| rest.take(choices))
                && rest.are_all(&format!("{CONTAINERS} valid {optional}"))
        };
        let flat = |claim: &str| Some(self.flat_lines(&targets, |names| format!("{} {claim}", names.list)));
        let tree = |shape| self.shapes(&targets, &[NodeKind::Tree], shape);
        let are_all = |kind| targets.iter().all(|&argument| self.kind(argument) == Some(kind));

        if are_all(NodeKind::Tree) && says(&["search bst", "duplicates"], "") {
            flat("is sorted in non-decreasing order")
        } else if are_all(NodeKind::Tree) && says(&["search bst"], "") {
            flat("is strictly increasing")
        } else if says(&["complete"], "") {
            tree(Shape::Complete)
        } else if says(&["perfect"], "") {
            tree(Shape::Perfect)
        } else if says(&["full"], "") || says(&["0 zero no", "2", "children"], "node exactly either") {
            tree(Shape::Full)
        } else if says(&["balanced"], "height") {
            tree(Shape::Balanced)
        } else if says(&["not non", "empty null"], "") {
            flat("is not empty")
        } else if says(
            &["no not without", "leading", "zero zeros zeroes"],
            "represents represent number does except 0 itself",
        ) {
            self.shapes(&targets, &[NodeKind::List], Shape::NoLeadingZeros)
        } else if says(&["sorted", "circular circle"], "ascending order") {
            self.shapes(&targets, &[NodeKind::List], Shape::SortedCircle)
        } else if says(&["no", "repeated loops"], "edges self") {
            self.shapes(&targets, &[NodeKind::Graph], Shape::SimpleGraph)
        } else if are_all(NodeKind::Graph) && says(&["connected"], "nodes node visited starting") {
            Some(Vec::new())
        } else if (are_all(NodeKind::Tree) || are_all(NodeKind::Nary))
            && says(&["valid rooted"], "represents")
        {
            // Nodes can be written in no other way.
            Some(Vec::new())
        } else if are_all(NodeKind::List)
            && says(&["sorted"], "order strictly non ascending descending increasing decreasing")
        {
            flat(&format!("is {}", &text[text.find("sorted")?..]))
        } else {
            None
        }
    }

    /// `pos is -1 or a valid index`, `Node.random is null or is pointing to some node`
    fn link(&self, text: &str) -> Option<Vec<Claim>> {
        let mut words = Words::of(text);
        let named = words.take_names(&self.names);
        let is_cycle =
            |&argument: &usize| matches!(self.signature.params[argument].passing, Passing::CycleOf(_));
        if named.iter().any(is_cycle)
            && words.take("index")
            && words.are_all(&format!("{CONTAINERS} 1 valid"))
        {
            return Some(Vec::new());
        }
        if words.take("random")
            && words.take("null")
            && words.are_all(&format!("{CONTAINERS} {NODES} pointing points some"))
        {
            return Some(Vec::new());
        }
        let are_lists = self.node_arguments.iter().all(|&list| self.kind(list) == Some(NodeKind::List));
        let mut rest = Words::of(text);
        if are_lists
            && !(0..self.names.len()).any(|argument| is_cycle(&argument))
            && (rest.take_phrase("no cycles") || rest.take_phrase("no cycle"))
            && rest.are_all(&format!("{CONTAINERS} anywhere entire whole structure"))
        {
            return Some(Vec::new());
        }
        let argument = *named.first()?;
        let Passing::NodeOf(list) = self.signature.params[argument].passing else { return None };
        // The argument itself may be called `leaf`.
        if self.kind(list) != Some(NodeKind::List)
            && text.starts_with(&format!("{} is a leaf", self.names[argument]))
            && named.iter().all(|other| [argument, list].contains(other))
            && words.are_all(&format!("{CONTAINERS} leaf node"))
        {
            return Some(vec![Claim::Leaf { argument, tree: list }]);
        }
        let is_not_last = self.kind(list) == Some(NodeKind::List)
            && words.take("not")
            && words.take("tail last")
            && words.are_all(&format!("{CONTAINERS} {NODES} deleted"));
        is_not_last
            .then(|| vec![Claim::Flat(format!("{} < {}.length - 1", self.names[argument], self.names[list]))])
    }

    /// `p and q will exist in the tree`, `word is in words`
    fn membership(&self, text: &str) -> Option<Vec<Claim>> {
        let text = text.replace("Node.val ==", "").replace("[i]", "");
        let mut words = Words::of(&text);
        let params = &self.signature.params;
        let mut members = words.take_names(&self.names);
        let container = match (members.last(), &self.node_arguments[..]) {
            (Some(&last), _) if members.len() > 1 && !matches!(params[last].ty, Type::Int | Type::Str) => {
                members.pop()?
            }
            (Some(_), &[only]) if words.has(CONTAINERS) => only,
            _ => return None,
        };
        let element = match &params[container].ty {
            Type::Nodes(_) => &Type::Int,
            Type::List(element) => element,
            _ => return None,
        };
        let is_present = !words.take("not");
        let are_different = words.take("different distinct") && members.len() == 2;
        let known = format!(
            "{CONTAINERS} {NODES} exist exists appear appears present some where rooted at does do integer one"
        );
        let fits = |&member: &usize| {
            params[member].ty == *element || params[member].ty == Type::list(element.clone())
        };
        if !words.has("in from of") || !words.are_all(&known) || !members.iter().all(fits) {
            return None;
        }
        if Words::of(&text).has("different distinct") && !are_different {
            return None;
        }
        // A `node of` argument is always in its container, and in a list it is a position.
        let by_value = members.iter().filter(|&&member| params[member].passing == Passing::ByValue);
        let mut claims: Vec<Claim> =
            by_value.map(|&argument| Claim::Member { argument, container, is_present }).collect();
        if are_different {
            claims.push(Claim::Flat(format!("{} != {}", self.names[members[0]], self.names[members[1]])));
        }
        Some(claims)
    }

    /// `preorder is the preorder traversal of the tree`
    fn traversal(&self, text: &str) -> Option<Vec<Claim>> {
        static SENTENCE: LazyLock<Regex> =
            LazyLock::new(|| pattern(r"(?i)^(\w+) is the (pre|in|post)-?order traversal of (.*)$"));
        let parts = SENTENCE.captures(text)?;
        let argument = self.signature.position(&parts[1])?;
        let tree = Words::of(&parts[3]);
        if self.signature.params[argument].ty != Type::list(Type::Int)
            || !tree.are_all(&format!("{CONTAINERS} same"))
        {
            return None;
        }
        let order = match parts[2].to_lowercase().as_str() {
            "pre" => Traversal::Preorder,
            "in" => Traversal::Inorder,
            _ => Traversal::Postorder,
        };
        Some(vec![Claim::Traversal { argument, order, of_search_tree: tree.has("search bst") }])
    }

    /// `0 <= Node.val <= 9`, and `0 <= root.val <= 9`, by which statements mean every node of that tree.
    fn values(&self, text: &str) -> Option<Vec<Claim>> {
        if let Some(claim) =
            text.strip_prefix("Node.val").filter(|claim| claim.starts_with(" is a permutation"))
        {
            return Some(self.flat_lines(&self.node_arguments, |names| format!("{}{claim}", names.list)));
        }
        if text.contains("Node.val") {
            return Some(
                self.flat_lines(&self.node_arguments, |names| text.replace("Node.val", &names.value)),
            );
        }
        let mut line = text.to_owned();
        for &argument in self.node_arguments.iter().filter(|_| !text.contains("!=") && !text.contains("==")) {
            let field = pattern(&format!(r"\b{}\.val\b", self.names[argument]));
            line = field.replace_all(&line, self.flat_names(argument).value).into_owned();
        }
        (line != text || text.contains(".length")).then(|| vec![Claim::Flat(line)])
    }
}

struct FlatNames {
    list: String,
    value: String,
}

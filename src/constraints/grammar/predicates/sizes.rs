//! The lengths of lists and strings, and the names of the parts of a record.

use super::prelude::*;

pub const LENGTH: Predicate = Predicate {
    wordings: &[
        "X has length [of] {amount}",
        "X [is|has] [,] [both|each|also] of|with [same|equal] length|size [,|of] {amount}",
        "X is length {amount}",
    ],
    rules: ForEachSubject(|m, list, operands| {
        m.has_amount(&m.reader.length_of(list.whole()?)?, operands.amount()?)
    }),
};

pub const RECTANGULAR: Predicate = Predicate {
    wordings: &[
        "X is rectangular [grid|matrix|board]",
        "X is a rectangle",
        "X [is] rectangular grid|matrix|board",
    ],
    rules: ForEachSubject(|m, board, _| m.is_rectangular(board.whole()?)),
};

pub const PREDICATES: &[Predicate] = &[
    Predicate {
        wordings: &["X =|== {tuple}", "X is [a pair|triple|tuple] [of form] {tuple}"],
        rules: ForEachSubject(tuple),
    },
    LENGTH,
    Predicate {
        wordings: &[
            "X has {amount} elements",
            "X (has|contains | $consists) {amount} $member",
            "X [consists] of|with|contains {number} integer|number|string|element|character|word",
        ],
        rules: ForEachSubject(|m, list, operands| {
            let path =
                list.whole().filter(|path| !matches!(m.reader.ty(path).element(), Some(Type::List(_))))?;
            m.has_amount(&m.reader.length_of(path)?, operands.amount()?)
        }),
    },
    Predicate {
        wordings: &[
            "X has lengths {number} and {number} respectively",
            "X [is] [,] of length|size {number} and {number} [,] [respectively]",
        ],
        rules: Once(|m, operands| {
            let lists = Some(operands.subjects()).filter(|lists| lists.len() == 2)?;
            let mut pairs = lists.into_iter().zip(operands.amounts());
            pairs.try_for_each(|(list, length)| m.has_amount(&m.reader.length_of(list.whole()?)?, length))
        }),
    },
    Predicate {
        wordings: &[
            "X has {number} rows and {number} columns",
            "X [is] [of size|dimension] {side} x|*|by {side}",
            "X with|of {number} rows and {number} columns",
        ],
        rules: ForEachSubject(|m, board, operands| {
            let board = board.whole().filter(|path| m.reader.ty(path).cell().is_some())?;
            let mut sides =
                [board.clone(), board.clone().then(Step::Each)].into_iter().zip(operands.amounts());
            sides.try_for_each(|(list, length)| m.has_amount(&m.reader.length_of(&list)?, length))
        }),
    },
    Predicate {
        wordings: &["X has the same length", "X [has|is] [,] [of] same|equal length|size"],
        rules: Once(same_length),
    },
    RECTANGULAR,
    Predicate {
        wordings: &["X is square [grid|matrix|board]", "X [is] square grid|matrix|board"],
        rules: ForEachSubject(|m, board, _| {
            let board = board.whole()?;
            m.length_is(&board.clone().then(Step::Each), Relation::Equal, m.reader.length_of(board)?)
        }),
    },
    Predicate {
        wordings: &["X is not empty|null", "X [is] (non empty | nonempty) [$kind]"],
        rules: ForEachSubject(|m, list, _| m.length_is_at_least(list.whole()?, constant(1))),
    },
    Predicate {
        wordings: &[
            "X has an even length",
            "X [is] [of] even length",
            "X has|contains an even number of ($element | integer)",
        ],
        rules: ForEachSubject(|m, list, _| {
            m.has_remainder(&m.reader.length_of(list.whole()?)?, Expr::int(2), 0)
        }),
    },
    Predicate {
        wordings: &[
            "X has an odd length",
            "X [is] [of] odd length",
            "X has|contains an odd number of ($element | integer)",
        ],
        rules: ForEachSubject(|m, list, _| {
            m.has_remainder(&m.reader.length_of(list.whole()?)?, Expr::int(2), 1)
        }),
    },
];

/// `edges[i] = [ui, vi]` gives the length of each edge, and names its parts.
fn tuple(m: &mut Meaning<'_>, record: &Subject, operands: &Operands) -> Option<()> {
    let Operand::Names(names) = operands.first("{tuple}")? else { return None };
    let record = record.whole().filter(|path| matches!(m.reader.ty(path), Type::List(_)))?;
    for (position, name) in names.iter().enumerate() {
        let mut part = record.clone().then(Step::At(position));
        if let [first @ Step::Each, _] = &mut part.steps[..] {
            *first = Step::Computed(Expr::Index(usize::from(if name.ends_with('j') { b'j' } else { b'i' })));
        }
        let part = Expr::Term(Term::Value(part));
        let is_argument = m.reader.signature.position(name).is_some();
        match m.reader.defined(name) {
            None if !is_argument => m.check(Check::Name(name.clone(), part))?,
            Some(meaning) if meaning == part => {}
            _ => m.doubt = Some(format!("`{name}` already names something else")),
        }
    }
    m.length_is(record, Relation::Equal, constant(names.len() as i128))
}

fn same_length(m: &mut Meaning<'_>, operands: &Operands) -> Option<()> {
    let lists = |subject: &Subject| {
        let path = subject.path()?.clone();
        Some(if subject.parts == Parts::Elements { path.then(Step::Each) } else { path })
    };
    let paths: Vec<Path> = operands.subjects().into_iter().map(lists).collect::<Option<_>>()?;
    match &paths[..] {
        // `an array of strings of the same length`
        [only] if !only.varies() => m.is_rectangular(only),
        _ => {
            let first = m.reader.length_of(&indices::first(paths[0].clone()))?;
            paths.iter().try_for_each(|path| m.length_is(path, Relation::Equal, first.clone()))
        }
    }
}

impl Meaning<'_> {
    pub fn is_rectangular(&mut self, board: &Path) -> Option<()> {
        let width = self.reader.length_of(&indices::first(board.clone().then(Step::Each)))?;
        self.length_is(&board.clone().then(Step::Each), Relation::Equal, width)
    }
}

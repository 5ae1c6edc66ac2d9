//! The form of a string: no leading zeros, balanced brackets, single spaces, a date.

use std::ops::RangeInclusive;

use super::prelude::*;
use crate::constraints::nodes::{Links, Shape};
use crate::constraints::property::{DateLayout, Format, Property};
use crate::model::NodeKind;

pub const NO_OUTER_SPACES: Predicate = Predicate {
    wordings: &[
        "X has no leading or trailing spaces",
        "X $has_no leading or|and trailing space|whitespace",
        "there is no leading or|and trailing space|whitespace $in_text",
    ],
    rules: ForEachSubject(|m, text, _| has_format(m, text, Format::NoOuterSpaces)),
};

pub const SINGLE_SPACES: Predicate = Predicate {
    wordings: &[
        "the words in X are separated by a single space",
        "[all|every] [two] [consecutive] word|token (in|of X $single_spaces | $single_spaces $in_text)",
        "there is [only|exactly] [one|single] space between [2|two] [consecutive] word|token $in_text",
    ],
    rules: ForEachSubject(|m, text, _| has_format(m, text, Format::NoDoubleSpaces)),
};

pub const PREDICATES: &[Predicate] = &[
    Predicate {
        wordings: &[
            "X has no leading zeros",
            "X [represents number [that]] [,] $has_no leading zero|0 [[,|'('] except [for] [number] zero|0 [itself] [')']]",
        ],
        rules: ForEachSubject(no_leading_zeros),
    },
    Predicate {
        wordings: &["X represents a positive integer", "X [is|represents] positive integer|number"],
        rules: ForEachSubject(|m, text, _| {
            let first_digit = strings(m, text)?.then(Step::At(0));
            m.member(Term::Value(first_digit), Set::of_ranges([('1' as i128, '9' as i128)]))
        }),
    },
    NO_OUTER_SPACES,
    SINGLE_SPACES,
    Predicate {
        wordings: &["X has|contains at least one word", "there is at least one word $in_text"],
        rules: ForEachSubject(|m, text, _| has_format(m, text, Format::HasWord)),
    },
    Predicate {
        wordings: &[
            "X is a balanced parentheses string",
            "X [is] balanced|valid parentheses|bracket [string|sequence|expression]",
            "X is balanced|vps",
            "all parentheses|bracket $in_text is (balanced | [properly] matched)",
        ],
        rules: ForEachSubject(|m, text, _| has_format(m, text, Format::Balanced)),
    },
    Predicate {
        wordings: &["X is a valid IPv4 address", "X [is] [valid] ['('] ipv4 [')'] [ip] address"],
        rules: ForEachSubject(|m, text, _| has_format(m, text, Format::Ipv4)),
    },
    Predicate {
        wordings: &["X is a palindrome", "X [is] palindromic"],
        rules: ForEachSubject(|m, text, _| has_format(m, text, Format::Palindrome)),
    },
    Predicate {
        wordings: &[
            "X is a valid Roman numeral [{amount}]",
            "X [is|represents] [valid] roman numeral [{amount}]",
        ],
        rules: ForEachSubject(|m, text, operands| {
            let range = operands.amount().map_or(Some(1..=3999), integer_range)?;
            (*range.start() >= 1 && *range.end() <= 3999)
                .then(|| has_format(m, text, Format::Roman(range)))?
        }),
    },
    Predicate {
        wordings: &[
            "X is ({value} ,)* or an integer {amount}",
            "X ([is] represents | is) [valid] integer {amount}",
            "X is [either] [operator :] ({value} [,] [or])* [string represents] integer {amount}",
        ],
        rules: ForEachSubject(|m, text, operands| {
            let or_words =
                operands.sets(&Type::Str)?.into_iter().flat_map(|set| set.words().to_vec()).collect();
            has_format(m, text, Format::Integer { range: integer_range(operands.amount()?)?, or_words })
        }),
    },
    Predicate {
        wordings: &[
            "X is in the format {layout}",
            "X [is|follows|has|represents] [[valid] $moment] [written|formatted] [in|as|with] [24 hour] \
             (format|form [of] {layout} | {layout} [format|form])",
            "[all] [{word}] date|time {strings} is|follows [in] (format {layout} | {layout} format)",
        ],
        rules: ForEachSubject(|m, text, operands| {
            let Operand::Layout(layout) = operands.first("{layout}")? else { return None };
            has_format(m, text, Format::Date(layout.clone()))
        }),
    },
    Predicate {
        wordings: &[
            "X is a valid date [between the years {side} and {side}]",
            "(X | [all] dates {strings}) is|represents [valid] [gregorian] [calendar] date \
             [between ([year] {side} and {side} | jan|january 1 [^] [st] [,] {side} and dec|december 31 [^] [st] [,] {side}) \
             [[,|'('] [both] inclusive [')']]]",
        ],
        rules: ForEachSubject(date_between),
    },
    Predicate {
        wordings: &["X starts|begins with {values}"],
        rules: ForEachSubject(|m, text, operands| {
            let first =
                text.whole().filter(|path| *m.reader.ty(path) == Type::Str)?.clone().then(Step::At(0));
            m.member(Term::Value(first), operands.set(&Type::Char)?)
        }),
    },
];

/// The strings that the subject is, or holds.
fn strings(m: &Meaning<'_>, subject: &Subject) -> Option<Path> {
    let characters = m.reader.leaves(subject.path().filter(|path| path.is_fixed())?);
    let strings = characters.prefix(characters.steps.len().checked_sub(1)?);
    (*m.reader.ty(&strings) == Type::Str && strings.steps.len() >= subject.path()?.steps.len())
        .then_some(strings)
}

fn has_format(m: &mut Meaning<'_>, subject: &Subject, format: Format) -> Option<()> {
    let strings = strings(m, subject)?;
    if let Format::Date(layout) = &format {
        m.length_is(&strings, Relation::Equal, constant(layout.length() as i128))?;
    }
    m.promise(Property::Format { strings, format })
}

fn no_leading_zeros(m: &mut Meaning<'_>, subject: &Subject, _: &Operands) -> Option<()> {
    let path = subject.path()?;
    match (m.reader.node_kind(path.argument), m.reader.ty(path)) {
        (Some(NodeKind::List), _) => {
            m.check(Check::Links(Links::Shape { argument: path.argument, shape: Shape::NoLeadingZeros }))
        }
        (None, Type::Int | Type::Long) => Some(()),
        (None, digits) if *digits == Type::list(Type::Int) => {
            m.promise(Property::Format { strings: path.clone(), format: Format::NoLeadingZeros })
        }
        _ => has_format(m, subject, Format::NoLeadingZeros),
    }
}

fn integer_range(amount: &Amount) -> Option<RangeInclusive<i64>> {
    let range = amount.constant_range().filter(|range| !range.is_empty())?;
    Some((*range.start()).try_into().ok()?..=(*range.end()).try_into().ok()?)
}

/// The layout is that of another line, or else `YYYY-MM-DD`.
fn date_between(m: &mut Meaning<'_>, subject: &Subject, operands: &Operands) -> Option<()> {
    let dates = strings(m, subject)?;
    let stated = m.known().find_map(|check| match check {
        Check::Property(Property::Format { strings, format: Format::Date(layout) }) if *strings == dates => {
            Some(layout.clone())
        }
        _ => None,
    });
    let mut layout = stated.or_else(|| DateLayout::new("YYYY-MM-DD"))?;
    let year =
        |amount: &Amount| i64::try_from(whole_number(amount.exact()?)?).ok().filter(|year| *year <= 9999);
    if let [first, last] = operands.amounts().map(year).collect::<Option<Vec<_>>>()?[..] {
        layout.years = Some(first..=last).filter(|years| !years.is_empty())?;
    }
    has_format(m, subject, Format::Date(layout))
}

//! Claims that no one sentence makes, but that the description and the examples show together.

use super::ProseReader;
use super::sentence::{Sentence, has};
use crate::constraints::check::Check;
use crate::constraints::grammar::amount::Amount;
use crate::constraints::grammar::claim::{Claim, Direction, Operand};
use crate::constraints::grammar::definitions::Unknown;
use crate::constraints::grammar::formula::constant;
use crate::constraints::grammar::meaning::{End, Meaning};
use crate::constraints::grammar::predicates::{
    DIRECTED_TREE, LEGEND, LENGTH, NO_OUTER_SPACES, ONE_OF, ONE_PAIR_SUM, RECTANGULAR, SINGLE_SPACES, TREE,
};
use crate::constraints::grammar::token::{Kind, Token, Tokens, normalize};
use crate::constraints::rule::{Number, Path, Set, Test};
use crate::model::Type;

/// More quoted values than this are unlikely to be a list of choices, or the cells of a legend.
const MAX_CHOICES: usize = 12;
/// Fewer rows than this may have the same length by chance.
const FEWEST_ROWS: usize = 3;

impl ProseReader<'_> {
    pub(super) fn add_implied(&mut self, sentences: &[Sentence<'_>]) {
        let texts: Vec<String> = sentences.iter().map(|sentence| normalize(sentence.text)).collect();
        let is_rule = |text: &&String| !has(text, "example|instance|e.g");
        let rules: Vec<Tokens<'_>> = texts.iter().filter(is_rule).map(|text| Tokens::new(text)).collect();
        self.stricter_readings();
        for argument in self.reader.arguments(|ty| matches!(ty.scalar(), Type::Str | Type::Char)) {
            self.vocabulary(argument, &rules);
        }
        if self.reader.class.is_none() {
            self.one_pair_sum();
            self.lengths();
            self.rectangle();
            self.row_lengths();
            self.legends(&rules);
        }
    }

    /// Statements say "non-decreasing" where values may repeat, so "increasing" is taken strictly if the examples
    /// allow. Likewise the edges of a tree lead away from its root, if the description speaks of parents, and a
    /// space that separates words stands nowhere else.
    fn stricter_readings(&mut self) {
        let claims: Vec<Claim> =
            self.reader.readings.iter().flat_map(|reading| reading.claims.clone()).collect();
        for mut claim in claims {
            if claim.operands.text("{direction}") == Some("increasing") && self.reader.class.is_none() {
                let strictly = Operand::Direction(Direction { descends: false, is_strict: true });
                claim.operands.0.retain(|filled| filled.role != "{direction}");
                self.accept(&claim.with("{direction}", strictly, "strictly increasing"));
            } else if claim.is(&TREE)
                && self.description.lines().any(|line| has(line, "parent") && has(line, "edges"))
            {
                self.accept(&Claim { predicate: &DIRECTED_TREE, ..claim });
            } else if claim.is(&SINGLE_SPACES) {
                self.accept(&Claim { predicate: &NO_OUTER_SPACES, ..claim });
            }
        }
    }

    fn one_pair_sum(&mut self) {
        let says = |phrases| has(self.description, phrases);
        let is_promised = says("two numbers|two integers|two elements|pair")
            && says("add up to|adds up to|sum to|sums to|sum up to")
            && says("exactly one solution|exactly one pair|exactly one such pair|exactly one answer");
        let targets = self.reader.arguments(|ty| *ty == Type::Int);
        if let (true, [target]) = (is_promised, &targets[..]) {
            let target = Operand::Subjects(vec![self.reader.subject(&Path::of(*target))]);
            self.accept(&Claim::about(self.reader.the_only_sequence(), &ONE_PAIR_SUM).with("Y", target, ""));
        }
    }

    /// If nothing limits the length of a list, an argument such as `n` may be that length. So may an `n` that
    /// the lines use and nothing defines.
    fn lengths(&mut self) {
        let mut lists = self.reader.arguments(|ty| ty.element().is_some());
        lists.retain(|&list| !Meaning::new(&self.reader).knows_length(&Path::of(list)));
        for &list in &lists {
            let is_count = |argument: &usize| {
                let name = self.reader.signature.params[*argument].name.to_lowercase();
                ["n", "m", "q"].contains(&&*name)
                    || ["size", "len", "count"].iter().any(|word| name.contains(word))
            };
            let counts = self.reader.arguments(|ty| *ty == Type::Int).into_iter().filter(is_count);
            let sides = counts
                .filter(|_| !self.examples.is_empty())
                .map(|count| self.reader.value_of(&Path::of(count)));
            let mut amounts: Vec<_> = sides.map(|side| (side.text.clone(), Amount::Bare(side))).collect();
            if lists.len() == 1 && self.reader.meaning("n").is_none() && self.is_needed("n") {
                amounts.push(("n".to_owned(), Amount::Unknown(Unknown::new("n"))));
            }
            let claim = Claim::about(vec![self.reader.subject(&Path::of(list))], &LENGTH);
            amounts.into_iter().any(|(name, amount)| {
                self.accept(&claim.clone().with("{amount}", Operand::Amount(amount), &name))
            });
        }
    }

    /// Lines that speak of `columns`, and not of each row's length, take all rows to be as long as the first.
    fn rectangle(&mut self) {
        let uses_columns = self.reader.readings.iter().any(|line| has(&line.text, "columns|cols"));
        let is_said = has(self.description, "rectangular|equal length|same length|equal-length|same-length");
        let board = self.reader.the_board();
        let has_letter_rows =
            board.iter().any(|board| *self.reader.type_of(&board.side.expr) == Type::list(Type::Str));
        if !board.is_empty() && (uses_columns || (is_said && has_letter_rows)) {
            self.accept(&Claim::about(board, &RECTANGULAR));
        }
    }

    /// If no line says how long the rows are, and the examples have only pairs or only triples, so does every input.
    fn row_lengths(&mut self) {
        for list in
            self.reader.arguments(|ty| matches!(ty.cell(), Some(Type::Int | Type::Long | Type::Double)))
        {
            let rows = Path::every(list, 1);
            let is_open =
                !Meaning::new(&self.reader).knows_length(&rows) && !self.reader.is_named_as_board(list);
            if !is_open
                || self.examples.iter().map(|input| input[list].items().len()).sum::<usize>() < FEWEST_ROWS
            {
                continue;
            }
            let claim = Claim::about(vec![self.reader.subject(&rows)], &LENGTH);
            [2, 3].into_iter().any(|length| {
                let amount = Operand::Amount(Amount::Bare(constant(length)));
                self.accept(&claim.clone().with("{amount}", amount, &length.to_string()))
            });
        }
    }

    /// The quoted words of one sentence, or the quoted characters of the description, if the examples use no others.
    fn vocabulary(&mut self, argument: usize, rules: &[Tokens<'_>]) {
        let is_described = |check: &Check| match check {
            Check::Test(Test::Member(term, _)) => term.path().argument == argument,
            Check::Property(property) => property.arguments().contains(&argument),
            _ => false,
        };
        if self.examples.is_empty() || self.reader.checks().any(is_described) {
            return;
        }
        let characters = self.reader.leaves(&Path::of(argument));
        let words = characters.prefix(characters.steps.len().saturating_sub(1));
        let mut claims = Vec::new();
        for sentence in rules.iter().filter(|sentence| has(sentence.text, "either|one of|or")) {
            claims.extend(self.one_of(&words, quotations(&sentence.tokens).collect()));
        }
        let mut letters: Vec<&str> = rules.iter().flat_map(|sentence| quotations(&sentence.tokens)).collect();
        letters.retain(|letter| letter.chars().count() == 1);
        letters.sort_unstable();
        letters.dedup();
        claims.extend(self.one_of(&characters, letters));
        claims.iter().any(|claim| self.accept(claim));
    }

    fn one_of(&self, path: &Path, choices: Vec<&str>) -> Option<Claim> {
        (2..=MAX_CHOICES).contains(&choices.len()).then_some(())?;
        let ty = self.reader.ty(path).clone();
        let (set, quote) = match ty {
            Type::Str => (Set::of_words(choices.iter().map(|&word| word.to_owned()).collect()), '"'),
            _ => {
                (Set::of_ranges(choices.iter().flat_map(|c| c.chars()).map(|c| (c as i128, c as i128))), '\'')
            }
        };
        let text =
            choices.iter().map(|choice| format!("{quote}{choice}{quote}")).collect::<Vec<_>>().join(", ");
        Some(Claim::about(vec![self.reader.subject(path)], &ONE_OF).with(
            "{values}",
            Operand::Values(ty, set),
            &text,
        ))
    }

    /// Finds the value behind a word in a line such as "there is at least one thief in the grid".
    fn legends(&mut self, rules: &[Tokens<'_>]) {
        let unclear = self.reader.readings.iter().filter(|reading| reading.doubt.is_some());
        for text in unclear.map(|reading| normalize(&reading.text)).collect::<Vec<_>>() {
            let line = Tokens::new(&text);
            let mut words: Vec<&Token<'_>> =
                line.tokens.iter().filter(|word| word.kind == Kind::Word).collect();
            words.retain(|word| word.text.len() > 3 && self.reader.meaning(word.text).is_none());
            let legends = words.iter().filter_map(|word| self.reading_of(&self.legend(word, rules)?));
            let count = self.reader.readings.len();
            self.reader.readings.extend(legends.collect::<Vec<_>>());
            let reading = self.reader.read(&text);
            let legends = self.reader.readings.split_off(count);
            if reading.doubt.is_none() && self.breaking_example(&reading).is_none() {
                let used = reading.claims.iter().flat_map(|claim| claim.operands.of("{values}"));
                let used: Vec<&str> = used.map(|filled| filled.text.as_str()).collect();
                let is_used = |word: &str| used.contains(&word);
                for legend in legends
                    .into_iter()
                    .filter(|line| line.claims[0].operands.text("{word}").is_some_and(is_used))
                {
                    self.add(legend);
                }
            }
        }
    }

    /// The value that stands nearest to the word in the description. On a board of amounts, such as of gold, a word
    /// means any amount but 0.
    fn legend(&self, word: &Token<'_>, rules: &[Tokens<'_>]) -> Option<Claim> {
        let board = self.reader.the_board();
        let cells = self.reader.scalars(board.first()?).expr;
        let known = Meaning::new(&self.reader);
        let range = known.bound(&cells, End::Lowest).zip(known.bound(&cells, End::Highest));
        let ty = self.reader.type_of(&cells).clone();
        let value = |token: &Token<'_>| match token.kind {
            Kind::Quoted if ty == Type::Char => {
                Some((token.text.parse::<char>().ok()? as i128, format!("'{}'", token.text)))
            }
            Kind::Number(Number::Int(number)) if ty == Type::Int => Some((number, number.to_string())),
            _ => None,
        };
        let (set, text) = match range {
            Some((0, highest)) if ty == Type::Int && highest > MAX_CHOICES as i128 && !word.is("empty") => {
                (Set::of_ranges([(1, i64::MAX.into())]), "a positive number".to_owned())
            }
            _ => {
                let mut nearby = Vec::new();
                for clause in
                    rules.iter().flat_map(|sentence| sentence.tokens.split(|token| token.is_any(",|;|and")))
                {
                    let Some(at) = clause.iter().position(|token| token.stem == word.stem) else { continue };
                    let is_signed = |index: usize| index > 0 && clause[index - 1].is("-");
                    let values = clause.iter().enumerate().filter(|(index, _)| !is_signed(*index));
                    nearby.extend(
                        values.filter_map(|(index, token)| Some((index.abs_diff(at), value(token)?))),
                    );
                }
                let (_, (number, text)) = nearby.into_iter().min()?;
                (Set::of_ranges([(number, number)]), text)
            }
        };
        let claim = Claim::about(board, &LEGEND).with("{word}", Operand::Text, word.text);
        Some(claim.with("{values}", Operand::Values(ty, set), &text))
    }
}

fn quotations<'a>(tokens: &[Token<'a>]) -> impl Iterator<Item = &'a str> {
    tokens.iter().filter(|token| token.kind == Kind::Quoted && token.text.len() <= 30).map(|token| token.text)
}

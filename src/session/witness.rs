//! Finds a reference for a problem that has none of the user's: one of the same problem, a drafted one, or one of
//! a problem that looks the same.

use std::collections::HashSet;
use std::sync::Arc;

use sha2::{Digest, Sha256};

use super::{Session, mock_rules};
use crate::constraints::{Constraints, prose};
use crate::generate::{Generator, GeneratorOptions, schedule};
use crate::import;
use crate::judge::{self, Overrides};
use crate::lang;
use crate::model::{Author, Diagnostic, Interface, Loan, Problem, Role, Signature, Solution};
use crate::worker::Halt;
use crate::workspace::{Lender, Selection, bundled_lenders};

/// Two descriptions look the same if they share this much of their words.
const SHARED_WORDS: f64 = 0.6;
/// How many random inputs, besides the largest ones, must obey a lender's constraints.
const TRIAL_INPUTS: u64 = 200;
const DIFFERENCES_SHOWN: usize = 4;
/// The value of `same_as` that stops all borrowing.
pub const NO_LENDER: &str = "none";

/// A known problem that a pasted one may be.
pub struct Match {
    pub lender: Lender,
    /// Empty if it is the very same problem.
    pub differences: Vec<String>,
}

/// A sentence in lower case, without its spacing and punctuation. Signs and quoted values stay.
fn plain(sentence: &str) -> String {
    let kept = sentence.trim_end_matches(['.', ':', ' ']).replace(['`', ',', ';'], " ");
    let word = |word: &str| {
        if word.len() > 1 && !word.contains(['\'', '"']) { word.to_lowercase() } else { word.to_owned() }
    };
    kept.split_whitespace().map(word).collect::<Vec<_>>().join(" ")
}

fn sentences(statement: &str) -> Vec<String> {
    let description = import::description(statement);
    prose::sentences_of(&description)
        .filter(|sentence| !plain(sentence).is_empty())
        .map(str::to_owned)
        .collect()
}

/// The rules of a statement, whatever its line breaks are.
fn rules(sentences: &[String]) -> String {
    sentences.iter().map(|sentence| plain(sentence)).collect::<Vec<_>>().join(" ")
}

/// What a problem lists under `wordings` in order to recognise this statement.
pub fn fingerprint(statement: &str) -> String {
    Sha256::digest(rules(&sentences(statement)))[..8].iter().map(|byte| format!("{byte:02x}")).collect()
}

fn has_same_types(a: &Problem, b: &Problem) -> bool {
    let types = |signature: &Signature| {
        let params: Vec<_> = signature.params.iter().map(|param| (param.ty.clone(), param.passing)).collect();
        (params, signature.returns.clone(), signature.answer)
    };
    // A page without a typed stub cannot show how wide its answer is.
    let [mut a, mut b] = [a, b].map(|problem| problem.interface.clone());
    a.widen_answers();
    b.widen_answers();
    match (&a, &b) {
        (Interface::Function(a), Interface::Function(b)) => types(a) == types(b),
        (a, b) => a.class().is_some() && a == b,
    }
}

fn share_of_words(a: &str, b: &str) -> f64 {
    let [a, b] = [a, b].map(|text| text.split(' ').collect::<HashSet<&str>>());
    a.intersection(&b).count() as f64 / a.union(&b).count() as f64
}

/// A line of the lender's that some input of the borrower's breaks, or may break.
fn broken_constraint(selection: &Selection, options: &GeneratorOptions, lender: &Lender) -> Option<String> {
    let (own, theirs) =
        (&selection.loaded.constraints, Constraints::read(&lender.constraints, &lender.problem.interface));
    let is_stated = |text: &str| own.lines().iter().any(|line| plain(&line.text) == plain(text));
    if let Some(line) = theirs.not_understood().iter().find(|line| !is_stated(&line.text)) {
        return Some(line.text.clone());
    }
    let generator = Generator::new(&selection.loaded.problem, own, options).ok()?;
    let hard = (0..generator.hard_styles())
        .flat_map(|style| [0.0, 1.0].map(|scale| generator.hard(0, style, scale)));
    let random = (0..TRIAL_INPUTS).map(|index| generator.input(0, index, schedule(index)));
    let mut inputs = options.examples.iter().cloned().chain(random.chain(hard).flatten());
    inputs.find_map(|input| theirs.check(&input).err()).map(|violation| violation.text)
}

impl Session<'_> {
    /// The known problem that this one is, or is most like.
    pub fn recognise(&self, selection: &Selection) -> Option<Match> {
        let (problem, workspace) = (&selection.loaded.problem, &self.workspace);
        // A repository's own problems are many and often alike, so they only lend.
        workspace.adopted_files(&problem.name).ok().filter(Vec::is_empty)?;
        let statement = workspace.statement(&problem.name).ok()??;
        let own = sentences(&statement);
        let own_rules = rules(&own);
        if own.is_empty() || problem.same_as.as_deref() == Some(NO_LENDER) {
            return None;
        }
        let fits = |other: &Problem| has_same_types(problem, other);
        let reference_of = |name: &str| mock_rules::select_problem(workspace, name).ok()?.reference;
        let lenders =
            workspace.lenders(&problem.name, &fits, &reference_of).into_iter().chain(bundled_lenders(&fits));
        let likeness = |lender: &Lender| {
            let (other, their_rules) = (&lender.problem, rules(&sentences(&lender.statement)));
            if problem.same_as.as_ref() == Some(&other.name) {
                return Likeness::Confirmed;
            }
            let has_same_name = other.title.eq_ignore_ascii_case(&problem.title)
                || (lender.is_bundled() && other.signature().name == problem.signature().name);
            match share_of_words(&own_rules, &their_rules) {
                _ if own_rules == their_rules || other.wordings.contains(&fingerprint(&statement)) => {
                    Likeness::SameRules
                }
                share if share >= SHARED_WORDS || has_same_name => Likeness::Alike((share * 100.0) as u8),
                _ => Likeness::Unlike,
            }
        };
        let (likeness, lender) =
            lenders.map(|lender| (likeness(&lender), lender)).max_by_key(|(likeness, _)| *likeness)?;

        let mut differences = Vec::new();
        match likeness {
            Likeness::Unlike => return None,
            Likeness::Confirmed => return Some(Match { lender, differences }),
            Likeness::SameRules => {}
            Likeness::Alike(_) => {
                let theirs = sentences(&lender.statement);
                for (side, sentences, others) in
                    [("here", &own, rules(&theirs)), ("there", &theirs, own_rules)]
                {
                    let only = sentences.iter().filter(|sentence| !others.contains(&plain(sentence)));
                    differences.extend(
                        only.take(DIFFERENCES_SHOWN).map(|sentence| format!("only {side}: {sentence}")),
                    );
                }
                if differences.is_empty() {
                    differences.push("the same sentences stand in another order".to_owned());
                }
            }
        }
        let examples = workspace.examples(&selection.loaded).into_iter().map(|case| case.input).collect();
        let options = GeneratorOptions { examples, ..GeneratorOptions::default() };
        differences.extend(
            broken_constraint(selection, &options, &lender).map(|line| format!("only there: {line}")),
        );
        let judging = |problem: &Problem| {
            (problem.comparison, problem.several_answers.is_some() || problem.checker.is_some())
        };
        if judging(problem) != judging(&lender.problem) {
            differences.push("the answers are compared in another way".to_owned());
        }
        Some(Match { lender, differences })
    }

    /// Adds the drafted files that the problem has a use for, and a reference if it needs one.
    pub fn supply_reference(&self, selection: &mut Selection) -> Result<(), Halt> {
        let drafted = self.drafted_files(selection)?;
        let problem = Arc::make_mut(&mut selection.loaded.problem);
        drafted.fill_gaps(problem, &selection.loaded.constraints);
        let problem = &selection.loaded.problem;
        let is_copy = |reference: &Arc<Solution>| {
            let source = |solution: &Solution| self.source(solution, problem).unwrap_or_default();
            let is_copy = |solution: &Arc<Solution>| {
                solution.role != Role::Reference && judge::is_copy(reference, solution, &source)
            };
            !selection.named.is_empty() && selection.named.iter().all(is_copy)
        };
        if problem.interface.codec().is_some()
            || selection.reference.as_ref().is_some_and(|own| !is_copy(own))
        {
            return Ok(());
        }

        let (same, alike) = match self.recognise(selection) {
            Some(found) if found.differences.is_empty() => (Some(found), None),
            found => (None, found),
        };
        let borrowed = |found: Option<Match>| found.map(|found| self.borrow(found)).transpose();
        let own = selection.reference.take();
        for reference in [borrowed(same)?, drafted.reference(), borrowed(alike)?].into_iter().flatten() {
            selection.reference = Some(Arc::clone(&reference));
            let stored = || self.readable_cases(selection);
            match self.with_evaluator(selection, Overrides::default(), |evaluator| {
                judge::check_usable(evaluator, &stored)
            }) {
                Ok(()) => {
                    self.warn_of_lookalike(selection);
                    return Ok(());
                }
                Err(Halt::Fault(fault)) => {
                    let name = &selection.loaded.problem.name;
                    let warning = Diagnostic::new(format!("{} is not used: {fault}", reference.describe()));
                    self.warn(warning.help(format!("`gridjudge draft {name}` asks for another")));
                }
                Err(Halt::Stopped) => return Err(Halt::Stopped),
            }
        }
        selection.reference = own;
        Ok(())
    }

    /// The reference that a user who has solved the problem may read.
    pub fn reference_to_read(&self, selection: &Selection) -> Result<Option<Arc<Solution>>, Diagnostic> {
        if let Some(reference) =
            selection.reference.clone().or_else(|| self.drafted_reference(&selection.loaded.problem))
        {
            return Ok(Some(reference));
        }
        self.recognise(selection)
            .filter(|found| found.differences.is_empty())
            .map(|found| self.borrow(found))
            .transpose()
    }

    fn warn_of_lookalike(&self, selection: &Selection) {
        let name = &selection.loaded.problem.name;
        if let Some(Author::Borrowed(loan)) = selection.reference.as_ref().map(|reference| &reference.author)
            && !loan.differences.is_empty()
        {
            let message = format!(
                "{name} looks like {}, whose reference is only a suggestion here:\n{}",
                loan.lender,
                loan.differences.join("\n")
            );
            self.warn(
                Diagnostic::new(message)
                    .help(format!("`gridjudge review {name}` asks whether they are the same problem")),
            );
        }
    }

    /// For each problem among the targets that has no reference, the one that it looks like but may not be.
    pub fn unconfirmed_matches(&self, targets: &[String]) -> Result<Vec<(String, Match)>, Diagnostic> {
        let unconfirmed = |selection: Selection| {
            let problem = &selection.loaded.problem;
            let is_open = !selection.has_answers()
                && !selection.is_partial
                && self.drafted_reference(problem).is_none();
            let found = is_open.then(|| self.recognise(&selection))??;
            (!found.differences.is_empty()).then(|| (problem.name.clone(), found))
        };
        Ok(self.select(targets)?.into_iter().filter_map(unconfirmed).collect())
    }

    fn borrow(&self, Match { lender, differences }: Match) -> Result<Arc<Solution>, Diagnostic> {
        let loan = Loan { lender: lender.problem.name.clone(), differences, is_bundled: lender.is_bundled() };
        let mut reference = self.workspace.reference_of(&lender)?;
        if lang::alternatives(
            &reference.path,
            &self.source(&reference, &lender.problem)?,
            &lender.problem.interface,
        )
        .len()
            > 1
        {
            reference.alternative = Some(0);
        }
        Ok(Arc::new(Solution { author: Author::Borrowed(loan), ..reference }))
    }

    /// Writes down whether a problem is the one that it looks like. Returns a sentence on what follows.
    pub fn confirm_match(&self, problem: &str, lender: &str, is_same: bool) -> Result<String, Diagnostic> {
        self.workspace.add_key(problem, "same_as", if is_same { lender } else { NO_LENDER })?;
        Ok(match is_same {
            true => format!("The reference of {lender} is now trusted here."),
            false => format!("Nothing is borrowed now. `gridjudge draft {problem}` gets a reference."),
        })
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Likeness {
    Unlike,
    /// The percentage of words that the descriptions share.
    Alike(u8),
    SameRules,
    Confirmed,
}

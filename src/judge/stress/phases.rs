//! The order of a search for one candidate.

use super::budget::{Budget, Deadlines, PATIENT_WAIT};
use super::guide::Guide;
use super::large::LargeInputs;
use super::options::StressOptions;
use super::search::{Counterexample, Reported, Search, SearchRecord};
use super::shrink::shrink;
use super::small::SmallInputs;
use super::stored::failing_stored_case;
use super::strategy::{Settings, Strategy};
use super::variants::LazyBuild;
use super::{overflow, worst_case};
use crate::judge::calls::Wait;
use crate::judge::context::ignore_faults;
use crate::judge::evidence::Input;
use crate::judge::inputs::Inputs;
use crate::lang::Variant;
use crate::model::{Case, Doubt, Source, input_size};
use crate::worker::Halt;

/// In a timed search, inputs above this scale are left to the large inputs.
const LARGEST_SMALL_SCALE: f64 = 0.72;
/// The guided search runs over its time, if it may, until it has chosen this many inputs.
const FEWEST_GUIDED_INPUTS: u64 = 800;
/// The clock is read between such groups of stored cases.
const CASES_TRACED_AT_ONCE: usize = 8;

/// A failure as it is shown.
pub struct Found {
    pub counterexample: Counterexample,
    /// The stored case that has this very input.
    pub case: Option<Case>,
    /// The size of the input before shrinking.
    pub original_size: usize,
    /// Whether only the sanitized build fails, so that `run` would pass the case.
    pub needs_sanitizer: bool,
}

impl Found {
    pub fn input(&self) -> Input<'_> {
        self.case.as_ref().map_or(Input::Generated, Input::Stored)
    }
}

pub struct Phases<'a, 'o> {
    pub search: Search<'a>,
    /// Inputs without the cap of `--max-len`, if there is one.
    pub uncapped: Option<&'a Inputs<'a>>,
    pub small_cases: &'a [Case],
    pub options: &'a StressOptions<'o>,
}

impl Phases<'_, '_> {
    /// A certain failure if one is found, or else the first doubt.
    pub fn run(&self) -> Result<Option<Found>, Halt> {
        let deadlines = self.options.budget.start();
        let first = self.first_failure(self.search, self.options.budget)?;
        let Some(doubt) = first.as_ref().and_then(|found| self.doubt(found)) else { return Ok(first) };

        let mut certain = self.stored(self.search)?.filter(|found| self.doubt(found).is_none());
        if certain.is_none() && !matches!(doubt, Doubt::Promise(_)) {
            // Another thread may have found a time-out that lost to the doubt, and must be found again.
            let record = SearchRecord::default();
            let search = Search { record: &record, reported: Reported::AllButDifferences, ..self.search };
            certain =
                self.first_failure(search, deadlines.rest())?.filter(|found| self.doubt(found).is_none());
        }
        Ok(certain.or(first))
    }

    fn doubt(&self, found: &Found) -> Option<Doubt> {
        self.search.evaluator.doubt(
            found.input(),
            &found.counterexample.test,
            &found.counterexample.evaluation,
        )
    }

    fn first_failure(&self, search: Search<'_>, budget: Budget) -> Result<Option<Found>, Halt> {
        if self.options.stored_first
            && let Some(found) = self.stored(search)?
        {
            return Ok(Some(found));
        }
        let [traced, checked, sanitized] = [Variant::Traced, Variant::Checked, Variant::Sanitized]
            .map(|variant| LazyBuild::new(search, variant));
        let parts = budget.parts(traced.is_used(), checked.is_used() || sanitized.is_used());
        // A failure is reported only once these builds end, so each starts when one has become unlikely.
        std::thread::scope(|scope| {
            let start_traced_build = || {
                if parts.guided.is_some() {
                    scope.spawn(|| traced.prepare());
                }
            };
            if let Some(found) = self.generated(search, parts.usual.start(), &start_traced_build)? {
                return self.shrunk(&search, found).map(Some);
            }
            if !self.options.stored_first
                && let Some(found) = self.stored(search)?
            {
                return Ok(Some(found));
            }

            let checks_overflow = search.answers.has_missed_some() && search.reported == Reported::All;
            if checks_overflow {
                scope.spawn(|| checked.prepare());
            }
            scope.spawn(|| sanitized.prepare());
            if let Some(budget) = parts.guided
                && let Some(found) = self.guided(search, &traced, budget)?
            {
                return self.shrunk(&search, found).map(Some);
            }
            if checks_overflow
                && let Some(checked) = ignore_faults(checked.get())?
                && let Some(found) = overflow::search(&search, &*checked.callable, parts.checks.start())?
            {
                return self.shrunk(&search, found).map(Some);
            }
            self.under_sanitizers(&sanitized, parts.checks)
        })
    }

    /// Without a traced build, as for a bundled file and no compiler, the budget goes to more plain inputs.
    fn guided(
        &self,
        search: Search<'_>,
        traced: &LazyBuild<'_>,
        budget: Budget,
    ) -> Result<Option<Counterexample>, Halt> {
        let search = Search { seed: !search.seed, ..search };
        let plain = self.strategy(&search, None);
        let Some(traced) = ignore_faults(traced.get())? else {
            return SmallInputs::new(plain, budget.count).search(&search, budget.start().end());
        };
        let deadlines = budget.start();
        let edits = deadlines.guided_edits();
        let wait = if budget.count.is_some() { PATIENT_WAIT } else { Wait::Short };
        let mut guide = Guide::new(&*traced.callable, wait, plain, search.inputs.can_edit());
        for cases in self.small_cases.chunks(CASES_TRACED_AT_ONCE) {
            guide.watch(cases.iter().map(|case| &case.input[..]).collect(), edits.usual)?;
        }

        let mut small = SmallInputs::new(guide, budget.count);
        let mut found = small.search(&search, edits.usual)?;
        if found.is_none() && budget.count.is_none() {
            found = small.search_up_to(&search, FEWEST_GUIDED_INPUTS, edits.in_overtime)?;
        }
        if found.is_none() && search.inputs.can_edit() && self.options.max_len.is_none() {
            found = worst_case::search(&search, &small.chooser, deadlines)?;
        }
        if found.is_none() {
            found = small.search(&search, deadlines.end())?;
        }
        let mut coverage = search.record.coverage();
        coverage.has_reached_count &= small.has_reached_count();
        coverage.unreached_lines = small.chooser.unreached_lines();
        // The text of helper files may follow the solution's own in its build.
        let own_lines = (self.options.source)(&search.solution.solution).lines().count();
        coverage.unreached_lines.retain(|&line| line <= own_lines);
        Ok(found)
    }

    /// `after_large_inputs` is called once a timed search has passed those.
    fn generated(
        &self,
        search: Search<'_>,
        deadlines: Deadlines,
        after_large_inputs: &dyn Fn(),
    ) -> Result<Option<Counterexample>, Halt> {
        let count = deadlines.budget.count;
        let mut small = SmallInputs::new(self.strategy(&search, count), count);
        let mut found = None;
        if let Some(start) = deadlines.start_of_large_inputs() {
            found = small.search(&search, Some(start))?;
            let uncapped = self.uncapped.filter(|_| search.reported != Reported::SanitizerFindings);
            let uncapped =
                uncapped.map(|inputs| Search { inputs, reported: Reported::BrokenLimits, ..search });
            for search in [search].into_iter().chain(uncapped) {
                if let (None, Some(time)) = (&found, deadlines.large_inputs()) {
                    found = LargeInputs::new(search, time).search()?;
                }
            }
        }
        if found.is_none() {
            if count.is_none() {
                after_large_inputs();
            }
            found = small.search(&search, deadlines.end())?;
        }
        let deadlines = deadlines.with_full_overtime();
        let compares = search.reported == Reported::All && search.evaluator.reference.is_some();
        while found.is_none()
            && compares
            && !small.has_reached_count()
            && search.record.coverage().wants_more()
            && let Some(step) = deadlines.overtime_step()
        {
            found = small.search(&search, Some(step))?;
        }
        search.record.coverage().has_reached_count = small.has_reached_count();
        Ok(found)
    }

    fn strategy(&self, search: &Search<'_>, count: Option<u64>) -> Strategy {
        let settings = Settings {
            hard_styles: search.inputs.hard_styles().len(),
            can_edit: search.inputs.can_edit(),
            inputs_may_be_invalid: search.evaluator.unenforced_promises().is_some(),
            largest_scale: if count.is_some() { 1.0 } else { LARGEST_SMALL_SCALE },
        };
        Strategy::new(settings, self.small_cases.iter().map(|case| case.input.clone()).collect())
    }

    fn stored(&self, search: Search<'_>) -> Result<Option<Found>, Halt> {
        let Some((case, counterexample)) = failing_stored_case(&search, self.options.stored)? else {
            return Ok(None);
        };
        search.record.coverage().tried += 1;
        let evaluator = search.evaluator;
        // Shrinking could turn a certain failure into a doubt.
        let stays_certain = evaluator.unenforced_promises().is_none()
            && evaluator.source_of_answers() == Source::Reference
            && case.wrong.is_none();
        let original_size = input_size(&case.input);
        let mut found = match stays_certain {
            true => self.shrunk(&search, counterexample)?,
            false => Found { counterexample, case: None, original_size, needs_sanitizer: false },
        };
        found.case = Some(case).filter(|case| case.input == found.counterexample.test.input);
        Ok(Some(found))
    }

    /// Runs the candidate's sanitized build, if its language has one.
    fn under_sanitizers(&self, sanitized: &LazyBuild<'_>, budget: Budget) -> Result<Option<Found>, Halt> {
        let sanitized = match sanitized.get() {
            Ok(Some(sanitized)) => sanitized,
            Ok(None) => return Ok(None),
            Err(Halt::Fault(why)) => {
                self.search.evaluator.judge.warn(why);
                return Ok(None);
            }
            Err(Halt::Stopped) => return Err(Halt::Stopped),
        };
        let record = SearchRecord::default();
        let search = Search {
            solution: sanitized,
            record: &record,
            reported: Reported::SanitizerFindings,
            ..self.search
        };
        let mut found = match self.generated(search, budget.start(), &|| ())? {
            Some(found) => Some(self.shrunk(&search, found)?),
            None => self.stored(search)?,
        };
        if let Some(Found { counterexample, needs_sanitizer, .. }) = &mut found {
            *needs_sanitizer = true;
            counterexample
                .evaluation
                .add_to_message("a sanitizer found this; `stress` and `submit` use them, and `run` does not");
        }
        Ok(found)
    }

    fn shrunk(&self, search: &Search<'_>, found: Counterexample) -> Result<Found, Halt> {
        let original_size = input_size(&found.test.input);
        let counterexample = shrink(search, found, self.options.budget)?;
        // A stored case is certainly allowed, however the search came by its input.
        let case = self.small_cases.iter().find(|case| case.input == counterexample.test.input);
        Ok(Found { counterexample, case: case.cloned(), original_size, needs_sanitizer: false })
    }
}

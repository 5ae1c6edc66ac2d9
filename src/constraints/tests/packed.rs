//! Packed rows are checked by a quicker loop, which must decide as the plain one does.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::fixture::Fixture;
use crate::model::Value;

fn number() -> impl Strategy<Value = i64> {
    let centre = prop::sample::select(vec![0, 0, 0, 1 << 62, -(1 << 62), i64::MAX, i64::MIN]);
    (centre, -2_i64..=2).prop_map(|(centre, offset)| centre.saturating_add(offset))
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 1000, ..ProptestConfig::default() })]

    #[test]
    fn a_bound_means_the_same_for_packed_rows(
        line in prop::sample::select(vec!["a[i] < k", "a[i] <= k", "k < a[i]", "k <= a[i]"]),
        numbers in prop::collection::vec(number(), 0..3),
        bound in number(),
    ) {
        let constraints = Fixture::new("a: long[], k: long", line).constraints;
        let holds = |n: &i64| match line {
            "a[i] < k" => *n < bound,
            "a[i] <= k" => *n <= bound,
            "k < a[i]" => bound < *n,
            _ => bound <= *n,
        };
        let expected = numbers.iter().all(holds);
        prop_assert_eq!(constraints.allows(&[Value::list(numbers), Value::Int(bound)]), expected);
    }
}

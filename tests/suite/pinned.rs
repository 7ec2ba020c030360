//! The vectors and digests that `cargo xtask accuracy --exhaustive --record` wrote.

use anyhow::Result;
use math::Float;
use math::probe::{Bounded, Rung};
use math_tests::arguments::Arguments;
use math_tests::case::{Case, Unrounded};
use math_tests::digest::{self, Digest, EVERY_F32};
use math_tests::subject::{Strain, Subject, UNARY_NAMES, default_tier};
use math_tests::vectors;

test_arities!(
    results_match_the_vectors,
    the_last_rung_matches_the_vectors,
    estimates_keep_their_bounds,
    every_path_has_the_recorded_digest
);
test_types!(the_vectors_reach_the_cold_step: f32, f64);

/// The functions that have rungs to test.
fn laddered<T: Float, X: Arguments<T>>() -> impl Iterator<Item = Subject<T, X>> {
    X::subjects()
        .into_iter()
        .filter(|function| !function.exact && !function.fast)
}

fn cases<T: Float, X: Arguments<T>>(function: &Subject<T, X>) -> Vec<Case<T, X>> {
    let cases = vectors::read(default_tier(function.name));
    assert!(
        cases.len() >= 50,
        "{}({}) lacks vectors",
        function.name,
        T::NAME
    );
    cases
}

fn assert_all_hold<T: Float, X: Arguments<T>>(
    name: &str,
    strains: impl Iterator<Item = Strain<X>>,
) {
    let worst = strains.max_by(|a, b| a.size.total_cmp(&b.size));
    let worst = worst.unwrap_or_else(|| panic!("{name}({}) makes no estimate", T::NAME));
    assert!(
        worst.holds(),
        "{name}({}) breaks its bound: {}",
        T::NAME,
        worst.shown::<T>()
    );
}

fn results_match_the_vectors<T: Float, X: Arguments<T>>() -> Result<()> {
    for function in X::subjects() {
        let cases = cases(&function);
        function.check_cases(&cases)?;
        if function.fast {
            assert_all_hold::<T, X>(function.name, function.deviations(&cases));
        }
    }
    Ok(())
}

fn the_last_rung_matches_the_vectors<T: Float, X: Arguments<T>>() -> Result<()> {
    let ordinary = |x: T| x.widen().is_finite() && (X::COUNT == 1 || x.widen() != 0.0);
    for function in laddered::<T, X>() {
        let cases = cases(&function);
        let taken = cases
            .iter()
            .filter(|case| case.input.each().chain([case.result]).all(ordinary));
        assert_eq!(
            function.check_last_rung(&cases)?,
            taken.count(),
            "{}",
            function.name
        );
    }
    Ok(())
}

fn estimates_keep_their_bounds<T: Float, X: Arguments<T>>() -> Result<()> {
    for function in laddered::<T, X>() {
        let strains =
            |case: Case<T, X>| function.strains(case.input, case.value, Unrounded::PRECISION);
        assert_all_hold::<T, X>(
            function.name,
            cases(&function).into_iter().flat_map(strains),
        );
    }
    Ok(())
}

/// Some vectors must defeat a type's first rung, or no test would branch to the cold step. That
/// branch is shared, and a few functions' bounds are too tight for any search to reach.
fn the_vectors_reach_the_cold_step<T: Float>() -> Result<()> {
    let first = if T::BITS == 64 {
        Rung::Pair
    } else {
        Rung::Double
    };
    let undecided = |Bounded {
                         high,
                         low,
                         error,
                         scale,
                     }| {
        let [below, above] =
            [-error, error].map(|error| T::nearest((high + (low + error)) * scale));
        below != above
    };
    let reached = laddered::<T, T>().filter(|function| {
        let cases = cases(function).into_iter();
        cases
            .filter_map(|case| (function.estimate)(first, case.input))
            .any(undecided)
    });
    let (reached, all) = (reached.count(), laddered::<T, T>().count());
    assert!(
        4 * reached >= 3 * all,
        "only {reached} of {all} functions have a hard {} vector",
        T::NAME
    );
    Ok(())
}

fn every_path_has_the_recorded_digest<T: Float, X: Arguments<T>>() -> Result<()> {
    let sample = X::sample();
    for function in X::subjects() {
        let results = function.by_slice(&sample);
        digest::check(function.name, T::NAME, Digest::of_run(0, &results))?;
        function.check_every_path(&sample, "recorded", &results)?;
    }
    Ok(())
}

#[test]
fn every_unary_function_has_a_digest_of_all_f32_inputs() {
    let recorded = digest::recorded();
    for &name in UNARY_NAMES {
        assert!(recorded.contains_key(&(name, EVERY_F32)), "{name} has none");
    }
}

//! Measuring the errors of estimates and of `fast` results.

use math::Float;
use math::probe::Rung;

use super::{Subject, default_tier};
use crate::arguments::Arguments;
use crate::case::{Case, Unrounded};
use crate::tolerance;

/// The rungs that make estimates, with the name of each one's working type.
const RUNGS: [(Rung, &str); 4] = [
    (Rung::Single, "f32"),
    (Rung::Double, "f64"),
    (Rung::Pair, "pair"),
    (Rung::Shortcut, "shortcut"),
];

/// An error at one input: an estimate's as a fraction of its bound, or a `fast` result's in ulps.
#[derive(Clone, Copy, Debug)]
pub struct Strain<X> {
    /// The type that the estimate is computed in, or "ulps".
    pub place: &'static str,
    /// What was measured.
    pub size: f64,
    /// The most that it may be.
    pub limit: f64,
    /// The arguments.
    pub input: X,
}

impl<X: Copy> Strain<X> {
    /// Whether it is within its limit.
    pub fn holds(&self) -> bool {
        self.size <= self.limit
    }

    /// Writes it for a report.
    pub fn shown<T: Float>(&self) -> String
    where
        X: Arguments<T>,
    {
        format!(
            "{:.3} in {} at {}",
            self.size,
            self.place,
            self.input.shown()
        )
    }
}

impl<T: Float, X: Arguments<T>> Subject<T, X> {
    /// Measures every estimate at `input`, where the function's `value` is known to `precision`
    /// bits.
    pub fn strains(
        &self,
        input: X,
        value: Unrounded,
        precision: i32,
    ) -> impl Iterator<Item = Strain<X>> {
        RUNGS.into_iter().filter_map(move |(rung, working_type)| {
            let ratio = value.error_over_bound(precision, (self.estimate)(rung, input)?);
            Some(Strain {
                place: working_type,
                size: ratio,
                limit: 1.0,
                input,
            })
        })
    }

    /// Measures the result at each of `cases` in ulps, as the `fast` tier is held to.
    pub fn deviations<'a>(
        &self,
        cases: &'a [Case<T, X>],
    ) -> impl Iterator<Item = Strain<X>> + use<'a, T, X> {
        let name = default_tier(self.name);
        let (limit, range) = (tolerance::allowed_ulps(name), tolerance::range(name));
        let results = self.by_slice(&Vec::from_iter(cases.iter().map(|case| case.input)));
        cases.iter().zip(results).map(move |(case, y)| Strain {
            place: "ulps",
            size: tolerance::ulps(case, y, range),
            limit,
            input: case.input,
        })
    }
}

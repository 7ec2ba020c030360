//! Each listed function on one type, as plain function pointers, and the checks that it must pass.
//!
//! Only the pointers are compiled for each function, so checks cost no build time as the list
//! grows.

mod list;
mod strain;

use math::Float;
use math::probe::{Bounded, Path, Rung};
use math::slice::LengthMismatch;

use crate::arguments::Arguments;
use crate::case::Case;
pub use crate::inputs::default_tier;
use crate::mismatch::{Comparison, Mismatch};
pub(crate) use list::listed;
pub use list::{BINARY_NAMES, UNARY_NAMES, binary_subjects, names, subjects};
pub use strain::Strain;

/// Every way to evaluate one function with results of type `T`, from the arguments `X`.
#[derive(Clone, Copy)]
pub struct Subject<T, X = T> {
    /// The function's name.
    pub name: &'static str,
    /// Whether it is an exact operation, which has no estimates and no last rung.
    pub exact: bool,
    /// Whether it belongs to the `fast` tier, which has none either.
    pub fast: bool,
    /// The scalar call.
    pub scalar: fn(X) -> T,
    /// The slice form.
    pub slice: fn(&[X], &mut [T]) -> Result<(), LengthMismatch>,
    /// The slice form in place, where the output holds the first of these arguments already.
    pub in_place: fn(&[X], &mut [T]),
    on_path: fn(Path, &[X], &mut [T]),
    /// What a rung claims of the value.
    pub estimate: fn(Rung, X) -> Option<Bounded>,
    upper_rungs: fn(X) -> Option<[T; 2]>,
}

impl<T: Float, X: Arguments<T>> Subject<T, X> {
    /// The function called `name`, if it is listed.
    pub fn named(name: &str) -> Option<Self> {
        X::subjects()
            .into_iter()
            .find(|subject| subject.name == name)
    }

    /// The results of scalar calls.
    pub fn by_scalar(&self, inputs: &[X]) -> Vec<T> {
        inputs.iter().map(|&x| (self.scalar)(x)).collect()
    }

    /// The results of the slice form.
    pub fn by_slice(&self, inputs: &[X]) -> Vec<T> {
        let mut results = vec![T::default(); inputs.len()];
        (self.slice)(inputs, &mut results).expect("the lengths are equal");
        results
    }

    /// Runs the slice form on `path`.
    pub fn map_on(&self, path: Path, inputs: &[X], results: &mut [T]) {
        (self.on_path)(path, inputs, results);
    }

    /// Checks the `results` of `form` against those `expected` by `source`.
    pub fn compare(
        &self,
        inputs: &[X],
        (form, results): (&str, &[T]),
        (source, expected): (&str, &[T]),
    ) -> Result<(), Mismatch> {
        let comparison = Comparison {
            function: self.name,
            actual: form,
            expected: source,
        };
        comparison.compare(T::NAME, inputs, |x| x.shown(), results, expected)
    }

    /// Checks scalar calls and the slice form against the results that `source` expects.
    pub fn check(&self, inputs: &[X], source: &str, expected: &[T]) -> Result<(), Mismatch> {
        self.compare(
            inputs,
            ("scalar", &self.by_scalar(inputs)),
            (source, expected),
        )?;
        self.compare(
            inputs,
            ("slice", &self.by_slice(inputs)),
            (source, expected),
        )
    }

    /// Like [`Self::check`], and also on every path that this CPU can run.
    pub fn check_every_path(
        &self,
        inputs: &[X],
        source: &str,
        expected: &[T],
    ) -> Result<(), Mismatch> {
        self.check(inputs, source, expected)?;
        Path::available().try_for_each(|path| {
            let mut results = vec![T::default(); inputs.len()];
            self.map_on(path, inputs, &mut results);
            self.compare(
                inputs,
                (&format!("{path} path"), &results),
                (source, expected),
            )
        })
    }

    /// Checks the results of `cases` on every path. A `fast` function's need only agree with each
    /// other: [`Self::deviations`] holds them to the cases.
    pub fn check_cases(&self, cases: &[Case<T, X>]) -> Result<(), Mismatch> {
        let (inputs, expected): (Vec<X>, Vec<T>) =
            cases.iter().map(|case| (case.input, case.result)).unzip();
        if self.fast {
            return self.check_every_path(&inputs, "slice", &self.by_slice(&inputs));
        }
        self.check_every_path(&inputs, "MPFR", &expected)
    }

    /// Checks the cold step and the last rung, each alone, and returns how many of `cases` they
    /// take.
    pub fn check_last_rung<'a>(
        &self,
        cases: impl IntoIterator<Item = &'a Case<T, X>>,
    ) -> Result<usize, Mismatch> {
        let (inputs, results, expected): (Vec<X>, Vec<[T; 2]>, Vec<T>) = cases
            .into_iter()
            .filter_map(|case| Some((case.input, (self.upper_rungs)(case.input)?, case.result)))
            .collect();
        for (index, rung) in ["cold step", "last rung"].into_iter().enumerate() {
            let results: Vec<T> = results.iter().map(|both| both[index]).collect();
            self.compare(&inputs, (rung, &results), ("MPFR", &expected))?;
        }
        Ok(inputs.len())
    }
}

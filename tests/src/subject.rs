//! Each listed function on one type, as plain function pointers, and the checks that it must pass.
//!
//! Only the pointers are compiled for each function, so checks cost no build time as the list
//! grows.

use std::fmt;

use math::Float;
use math::function::Function;
use math::probe::{self, Bounded, Path, Rung};
use math::slice::LengthMismatch;

use crate::case::{Case, Unrounded};
use crate::mismatch::{Comparison, Mismatch, show};

/// Every way to evaluate one function on `T`.
#[derive(Clone, Copy)]
pub struct Subject<T> {
    /// The function's name.
    pub name: &'static str,
    /// Whether it is an exact operation, which has no estimates and no last rung.
    pub exact: bool,
    /// The scalar call.
    pub scalar: fn(T) -> T,
    /// The slice form.
    pub slice: fn(&[T], &mut [T]) -> Result<(), LengthMismatch>,
    /// The slice form, in place.
    pub in_place: fn(&mut [T]),
    on_path: fn(Path, &[T], &mut [T]),
    /// What a rung claims of the value.
    pub estimate: fn(Rung, T) -> Option<Bounded>,
    upper_rungs: fn(T) -> Option<[T; 2]>,
}

macro_rules! list {
    ($($name:ident $function:ident),* $(,)?) => {
        /// The name of every function.
        pub const NAMES: &[&str] = &[$(stringify!($name)),*];

        /// Every function on `T`.
        pub fn subjects<T: Float>() -> Vec<Subject<T>> {
            vec![$(Subject::of::<math::function::$function>()),*]
        }
    };
}
math::for_each_function!(list);

/// The rungs that make estimates, with the name of each one's working type.
const RUNGS: [(Rung, &str); 3] = [
    (Rung::Single, "f32"),
    (Rung::Double, "f64"),
    (Rung::Pair, "pair"),
];

impl<T: Float> Subject<T> {
    fn of<F: Function>() -> Self {
        Self {
            name: F::NAME,
            exact: F::EXACT,
            scalar: F::apply::<T>,
            slice: F::map::<T>,
            in_place: F::map_in_place::<T>,
            on_path: |path, input, output| path.map::<probe::Unary, F, T>(input, output),
            estimate: probe::estimate::<probe::Unary, F, T>,
            upper_rungs: probe::upper_rungs::<probe::Unary, F, T>,
        }
    }

    /// The function called `name`, if it is listed.
    pub fn named(name: &str) -> Option<Self> {
        subjects().into_iter().find(|subject| subject.name == name)
    }

    /// The results of scalar calls.
    pub fn by_scalar(&self, inputs: &[T]) -> Vec<T> {
        inputs.iter().map(|&x| (self.scalar)(x)).collect()
    }

    /// The results of the slice form.
    pub fn by_slice(&self, inputs: &[T]) -> Vec<T> {
        let mut results = vec![T::default(); inputs.len()];
        (self.slice)(inputs, &mut results).expect("the lengths are equal");
        results
    }

    /// Runs the slice form on `path`.
    pub fn map_on(&self, path: Path, inputs: &[T], results: &mut [T]) {
        (self.on_path)(path, inputs, results);
    }

    /// Checks the `results` of `form` against those `expected` by `source`.
    pub fn compare(
        &self,
        inputs: &[T],
        (form, results): (&str, &[T]),
        (source, expected): (&str, &[T]),
    ) -> Result<(), Mismatch> {
        let comparison = Comparison {
            function: self.name,
            actual: form,
            expected: source,
        };
        comparison.floats(inputs, results, expected)
    }

    /// Checks scalar calls and the slice form against the results that `source` expects.
    pub fn check(&self, inputs: &[T], source: &str, expected: &[T]) -> Result<(), Mismatch> {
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
        inputs: &[T],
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

    /// Checks the results of `cases` on every path.
    pub fn check_cases(&self, cases: &[Case<T>]) -> Result<(), Mismatch> {
        let (inputs, expected): (Vec<T>, Vec<T>) =
            cases.iter().map(|case| (case.input, case.result)).unzip();
        self.check_every_path(&inputs, "MPFR", &expected)
    }

    /// Checks the cold step and the last rung, each alone, and returns how many of `cases` they
    /// take.
    pub fn check_last_rung<'a>(
        &self,
        cases: impl IntoIterator<Item = &'a Case<T>>,
    ) -> Result<usize, Mismatch> {
        let (inputs, results, expected): (Vec<T>, Vec<[T; 2]>, Vec<T>) = cases
            .into_iter()
            .filter_map(|case| Some((case.input, (self.upper_rungs)(case.input)?, case.result)))
            .collect();
        for (index, rung) in ["cold step", "last rung"].into_iter().enumerate() {
            let results: Vec<T> = results.iter().map(|both| both[index]).collect();
            self.compare(&inputs, (rung, &results), ("MPFR", &expected))?;
        }
        Ok(inputs.len())
    }

    /// Measures every estimate at `input`, where the function's `value` is known to `precision`
    /// bits.
    pub fn strains(
        &self,
        input: T,
        value: Unrounded,
        precision: i32,
    ) -> impl Iterator<Item = Strain<T>> {
        RUNGS.into_iter().filter_map(move |(rung, working_type)| {
            let ratio = value.error_over_bound(precision, (self.estimate)(rung, input)?);
            Some(Strain {
                working_type,
                ratio,
                input,
            })
        })
    }
}

/// How much of its claimed error bound an estimate uses at one input.
#[derive(Clone, Copy, Debug)]
pub struct Strain<T> {
    /// The type that the estimate is computed in.
    pub working_type: &'static str,
    /// The measured error over the claimed bound.
    pub ratio: f64,
    /// The argument.
    pub input: T,
}

impl<T> Strain<T> {
    /// Whether the estimate keeps its claim.
    pub fn holds(&self) -> bool {
        self.ratio <= 1.0
    }
}

impl<T: Float> fmt::Display for Strain<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            working_type,
            ratio,
            input,
        } = *self;
        write!(formatter, "{ratio:.3} in {working_type} at {}", show(input))
    }
}

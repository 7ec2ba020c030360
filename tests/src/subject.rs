//! Each listed function on one type, as plain function pointers, and the checks that it must pass.
//!
//! Only the pointers are compiled for each function, so checks cost no build time as the list
//! grows.

use std::any::Any;
use std::sync::LazyLock;

use math::function::{self, BinaryFunction, Function};
use math::probe::{self, Bounded, OneArgument, Path, Rung, TwoArguments};
use math::slice::LengthMismatch;
use math::{Float, bf16, f16};

use crate::arguments::Arguments;
use crate::case::{Case, Unrounded};
pub use crate::inputs::default_tier;
use crate::mismatch::{Comparison, Mismatch};
use crate::tolerance;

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

macro_rules! names {
    ($($name:ident $function:ident),*) => { &[$(stringify!($name)),*] };
}

/// The name of every function of one argument.
pub const UNARY_NAMES: &[&str] = math::for_each_function!(names);

/// The name of every function of two.
pub const BINARY_NAMES: &[&str] = math::for_each_binary_function!(names);

/// The name of every function.
pub fn names() -> Vec<&'static str> {
    [UNARY_NAMES, BINARY_NAMES].concat()
}

/// Every function of one `T`.
pub fn subjects<T: Float>() -> Vec<Subject<T>> {
    T::subjects()
}

/// Every function of two `T`.
pub fn binary_subjects<T: Float>() -> Vec<Subject<T, [T; 2]>> {
    <[T; 2]>::subjects()
}

/// Every list of subjects. Generic code that made its own would compile each function again.
static LISTS: LazyLock<[Box<dyn Any + Send + Sync>; 8]> = LazyLock::new(|| {
    [
        Box::new(unary::<f16>()),
        Box::new(unary::<bf16>()),
        Box::new(unary::<f32>()),
        Box::new(unary::<f64>()),
        Box::new(binary::<f16>()),
        Box::new(binary::<bf16>()),
        Box::new(binary::<f32>()),
        Box::new(binary::<f64>()),
    ]
});

/// Every function from `X` to `T`.
pub(crate) fn listed<T: Float, X: Arguments<T>>() -> Vec<Subject<T, X>> {
    let found = LISTS.iter().find_map(|list| list.downcast_ref());
    found.cloned().expect("the float types are sealed")
}

fn unary<T: Float>() -> Vec<Subject<T>> {
    fn of<F: Function, T: Float>() -> Subject<T> {
        Subject {
            name: F::NAME,
            exact: F::EXACT,
            fast: F::FAST,
            scalar: F::apply::<T>,
            slice: F::map::<T>,
            in_place: |_, values| F::map_in_place(values),
            on_path: |path, input, output| path.map::<OneArgument, F, T>(input, output),
            estimate: probe::estimate::<OneArgument, F, T>,
            upper_rungs: probe::upper_rungs::<OneArgument, F, T>,
        }
    }
    macro_rules! list {
        ($($name:ident $function:ident),*) => { vec![$(of::<function::$function, T>()),*] };
    }
    math::for_each_function!(list)
}

fn binary<T: Float>() -> Vec<Subject<T, [T; 2]>> {
    fn of<F: BinaryFunction, T: Float>() -> Subject<T, [T; 2]> {
        Subject {
            name: F::NAME,
            exact: F::EXACT,
            fast: F::FAST,
            scalar: |[x, y]| F::apply(x, y),
            slice: |rows, output| Arguments::<T>::in_columns(rows, |[x, y]| F::map(x, y, output)),
            in_place: |rows, x| {
                let outcome = Arguments::<T>::in_columns(rows, |[_, y]| F::map_in_place(x, y));
                outcome.expect("the lengths are equal");
            },
            on_path: |path, rows, output| {
                Arguments::<T>::in_columns(rows, |x| path.map::<TwoArguments, F, T>(x, output));
            },
            estimate: probe::estimate::<TwoArguments, F, T>,
            upper_rungs: probe::upper_rungs::<TwoArguments, F, T>,
        }
    }
    macro_rules! list {
        ($($name:ident $function:ident),*) => { vec![$(of::<function::$function, T>()),*] };
    }
    math::for_each_binary_function!(list)
}

/// The rungs that make estimates, with the name of each one's working type.
const RUNGS: [(Rung, &str); 4] = [
    (Rung::Single, "f32"),
    (Rung::Double, "f64"),
    (Rung::Pair, "pair"),
    (Rung::Shortcut, "shortcut"),
];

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

//! Comparing results bit for bit, and reporting the first few that differ.

use std::any::type_name;
use std::fmt::{Debug, Display, Formatter, LowerHex};

use math::Float;

/// The most differing results that a report shows.
const SHOWN: usize = 3;

/// Two sources of one function's results, which must agree.
#[derive(Clone, Copy, Debug)]
pub struct Comparison<'a> {
    /// The function's name.
    pub function: &'a str,
    /// The source under test, such as "device" or "slice".
    pub actual: &'a str,
    /// The trusted source, such as "host" or "MPFR".
    pub expected: &'a str,
}

impl Comparison<'_> {
    /// Compares the results for float inputs.
    ///
    /// # Panics
    /// If the three lengths differ.
    pub fn floats<X: Float, T: Float>(
        &self,
        inputs: &[X],
        actual: &[T],
        expected: &[T],
    ) -> Result<(), Mismatch> {
        self.compare(X::NAME, inputs, |&x| show(x), actual, expected)
    }

    /// Compares the results for integer inputs.
    ///
    /// # Panics
    /// If the three lengths differ.
    pub fn integers<X: Display + LowerHex, T: Float>(
        &self,
        inputs: &[X],
        actual: &[T],
        expected: &[T],
    ) -> Result<(), Mismatch> {
        let show = |n: &X| format!("{n:#x} ({n})");
        self.compare(type_name::<X>(), inputs, show, actual, expected)
    }

    /// Compares the results for inputs of any kind.
    ///
    /// # Panics
    /// If the three lengths differ.
    pub fn compare<X, T: Float>(
        &self,
        type_name: &str,
        inputs: &[X],
        show_input: fn(&X) -> String,
        actual: &[T],
        expected: &[T],
    ) -> Result<(), Mismatch> {
        assert_eq!([actual.len(), expected.len()], [inputs.len(); 2]);
        let mut differing =
            (0..inputs.len()).filter(|&i| actual[i].to_raw() != expected[i].to_raw());
        let describe = |index: usize| {
            format!(
                "\n  {:>12}: {} at index {index}\n  {:>12}: {}\n  {:>12}: {}",
                "input",
                show_input(&inputs[index]),
                self.actual,
                show(actual[index]),
                self.expected,
                show(expected[index]),
            )
        };
        let first: Vec<_> = differing.by_ref().take(SHOWN).map(describe).collect();
        if first.is_empty() {
            return Ok(());
        }
        Err(Mismatch(format!(
            "{}({type_name}): {} of {} results differ{}",
            self.function,
            first.len() + differing.count(),
            inputs.len(),
            first.concat(),
        )))
    }
}

/// A report of differing results: the function, the type, and the first inputs with both results.
#[derive(thiserror::Error)]
#[error("{0}")]
pub struct Mismatch(String);

/// A failing test prints its error with `Debug`, so this is the readable form too.
impl Debug for Mismatch {
    fn fmt(&self, formatter: &mut Formatter<'_>) -> std::fmt::Result {
        Display::fmt(self, formatter)
    }
}

/// Writes `x` as its bits in hex and its value in decimal.
pub fn show<T: Float>(x: T) -> String {
    let width = 2 + T::BITS as usize / 4;
    format!("{:#0width$x} ({x:?})", x.to_raw())
}

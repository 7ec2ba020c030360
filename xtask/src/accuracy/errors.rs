//! The table of measured errors in each `fast` function's documentation.

use indicatif::HumanCount;
use math::Float;
use math_tests::arguments::Arguments;
use math_tests::subject::Strain;

/// The lines before the rows.
pub const HEADER: &str = "| Type | Worst error, in ulps | At | Inputs |\n|---|---|---|---|\n";

/// The row for the `worst` of so many `inputs`.
pub fn row<T: Float, X: Arguments<T>>(worst: &Strain<X>, inputs: usize) -> String {
    let at = Vec::from_iter(worst.input.each().map(|x| format!("{x:?}"))).join(", ");
    let inputs = match inputs as u64 >> (T::BITS * X::COUNT as u32).min(63) {
        0 => HumanCount(inputs as u64).to_string(),
        _ => "all".into(),
    };
    let ulps = (worst.size * 100.0).ceil() / 100.0;
    format!("| `{}` | {ulps:.2} | `{at}` | {inputs} |\n", T::NAME)
}

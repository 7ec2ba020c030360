//! What is particular to each family of functions: its ties, identities and ranges.

mod arc;
mod exp;
mod gamma;
mod gauss;
mod log;
mod power;
mod trig;

use anyhow::{Result, ensure};
use math::Float;
use math_tests::format::Format;
use math_tests::subject::Subject;

use crate::subject;

/// The values of `T` within `reach` steps of each point.
fn around<T: Float>(points: impl IntoIterator<Item = f64>, reach: i64) -> Vec<T> {
    let neighbours = |x| (-reach..=reach).map(move |steps| T::nearest(x).stepped(steps));
    points.into_iter().flat_map(neighbours).collect()
}

/// Checks that slices on every path give what scalar calls do, each of which has a lane to itself.
fn check_paths<T: Float>(names: &[&str], inputs: &[T]) -> Result<()> {
    for function in names.iter().map(|name| subject::<T>(name)) {
        function.check_every_path(inputs, "scalar calls", &function.by_scalar(inputs))?;
    }
    Ok(())
}

/// Checks the function called `name` on every path. A case is two arguments and their result.
fn check_cases<T: Float>(name: &str, cases: &[[T; 3]]) -> Result<()> {
    ensure!(!cases.is_empty(), "{name} has no cases of {}", T::NAME);
    let (inputs, expected): (Vec<_>, Vec<_>) = cases.iter().map(|&[x, y, z]| ([x, y], z)).unzip();
    let function = Subject::<T, [T; 2]>::named(name).expect("it is listed");
    Ok(function.check_every_path(&inputs, "expected", &expected)?)
}

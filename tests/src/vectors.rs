//! Cases that MPFR worked out, kept in one file a function so that tests need no MPFR.
//!
//! A row holds a type, the bits of the arguments and of the result, and the [`Unrounded`] value.

use std::fs;
use std::path::PathBuf;

use math::Float;

use crate::arguments::Arguments;
use crate::case::{Case, Unrounded};
use crate::ptx::root;

/// The first line of a file.
pub const HEADER: &str = "type\tinput\tresult\thigh\tlow\texponent\n";

/// The file of `function`'s vectors, relative to the workspace.
pub fn file(function: &str) -> PathBuf {
    format!("tests/data/vectors/{function}.tsv").into()
}

/// Reads the vectors of `function` on `T`.
///
/// # Panics
/// If the file is missing or malformed.
pub fn read<T: Float, X: Arguments<T>>(function: &str) -> Vec<Case<T, X>> {
    let path = root().join(file(function));
    let text = fs::read_to_string(&path).unwrap_or_else(|error| {
        let remedy = format!("cargo xtask accuracy --exhaustive --record --function {function}");
        panic!(
            "cannot read {}, which `{remedy}` writes: {error}",
            path.display()
        )
    });
    text.lines()
        .filter_map(|row| row.strip_prefix(T::NAME))
        .map(|row| {
            parse(row).unwrap_or_else(|| panic!("{} has a malformed row: {row}", path.display()))
        })
        .collect()
}

fn parse<T: Float, X: Arguments<T>>(row: &str) -> Option<Case<T, X>> {
    let mut fields = row.split_whitespace();
    let arguments = fields.next()?.split(',');
    let arguments = arguments.map(|hex| u64::from_str_radix(hex, 16).ok());
    let arguments: Vec<u64> = arguments.collect::<Option<_>>()?;
    let mut bits = || u64::from_str_radix(fields.next()?, 16).ok();
    Some(Case {
        input: (arguments.len() == X::COUNT)
            .then(|| X::from_fn(|index| T::from_raw(arguments[index])))?,
        result: T::from_raw(bits()?),
        value: Unrounded {
            high: f64::from_bits(bits()?),
            low: f64::from_bits(bits()?),
            exponent: fields.next()?.parse().ok()?,
        },
    })
}

/// The line of a file that holds `case`.
pub fn to_row<T: Float, X: Arguments<T>>(case: &Case<T, X>) -> String {
    let Unrounded {
        high,
        low,
        exponent,
    } = case.value;
    let width = T::BITS as usize / 4;
    format!(
        "{}\t{}\t{:0width$x}\t{:016x}\t{:016x}\t{exponent}\n",
        T::NAME,
        Vec::from_iter(
            case.input
                .each()
                .map(|x| format!("{:0width$x}", x.to_raw()))
        )
        .join(","),
        case.result.to_raw(),
        high.to_bits(),
        low.to_bits(),
    )
}

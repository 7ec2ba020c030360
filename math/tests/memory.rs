//! Reaches each `unsafe` block of the host with hostile arguments. CI runs this under
//! AddressSanitizer, which is why it compiles as few functions as will read every table.

#![cfg(feature = "probe")]

use math::function::*;
use math::probe::{OneArgument, Path};
use math::{Float, Strict, bf16};

/// Both ends of every binade in both signs, which takes in zeros, infinities and NaNs. Then
/// scrambled bits, and steps of 1/256 that pass the last row of each table of evenly spaced points.
fn hostile<T: Float>() -> Vec<T> {
    let shift = T::PRECISION - 1;
    let binades = (0..1 << (T::BITS - shift)).map(|binade: u64| binade << shift);
    let ends = binades.flat_map(|first| [first, first + ((1 << shift) - 1)]);
    let scrambled = (0..2048).map(|n: u64| n.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - T::BITS));
    let steps = (-8 * 256..40 * 256).map(|step| T::nearest(f64::from(step) / 256.0));
    Vec::from_iter(ends.chain(scrambled).map(T::from_raw).chain(steps))
}

fn assert_same<T: Float>(what: &str, inputs: &[T], actual: &[T], expected: &[T]) {
    assert_eq!([actual.len(), expected.len()], [inputs.len(); 2]);
    for ((x, actual), expected) in inputs.iter().zip(actual).zip(expected) {
        let [x_bits, actual_bits, expected_bits] = [x, actual, expected].map(|x| x.to_raw());
        assert!(
            actual_bits == expected_bits,
            "{what} of the {} {x_bits:#x} ({x}) is {actual_bits:#x} ({actual}), \
             not {expected_bits:#x} ({expected})",
            T::NAME,
        );
    }
}

/// Every path agrees with scalar calls: on all the inputs, and then on short slices that start
/// anywhere and end with their allocations.
fn paths_agree<F: Function, T: Float>() {
    let all = hostile::<T>();
    let expected = Vec::from_iter(all.iter().map(|&x| F::apply(x)));
    let ragged = (0..70).map(|len| (len * 97, len % 5, len));
    for (first, skipped, len) in ragged.chain([(0, 0, all.len())]) {
        let inputs = all[first..][..skipped + len].to_vec();
        for path in Path::available() {
            let mut results = vec![T::default(); 1 + len];
            path.map::<OneArgument, F, T>(&inputs[skipped..], &mut results[1..]);
            assert_same(
                &format!("{} on {path}", F::NAME),
                &inputs[skipped..],
                &results[1..],
                &expected[first + skipped..][..len],
            );
        }
    }
}

#[test]
fn tables_of_angles() {
    paths_agree::<Sin, bf16>();
    paths_agree::<Sin, f64>();
    paths_agree::<Tan, bf16>();
    paths_agree::<Tan, f32>();
    paths_agree::<FastSin, f32>();
}

#[test]
fn tables_of_arcs() {
    paths_agree::<Atan, f32>();
    paths_agree::<Atan, f64>();
}

#[test]
fn tables_of_exponentials_and_logarithms() {
    paths_agree::<Exp, f32>();
    paths_agree::<Exp, f64>();
    paths_agree::<Log, f64>();
}

#[test]
fn tables_of_the_gaussian() {
    paths_agree::<Erf, f64>();
    paths_agree::<Erfc, f64>();
    paths_agree::<Gelu, f32>();
}

#[test]
fn the_table_of_quadrants() {
    let inputs = hostile::<f32>();
    let (sines, cosines): (Vec<_>, Vec<_>) = inputs.iter().map(|&x| math::sincos(x)).unzip();
    let each = |function: fn(f32) -> f32| Vec::from_iter(inputs.iter().copied().map(function));
    assert_same("the sine", &inputs, &sines, &each(math::sin));
    assert_same("the cosine", &inputs, &cosines, &each(math::cos));
}

#[test]
fn slices_of_strict() {
    let all = hostile::<f32>();
    for len in [0, 1, 33, all.len()] {
        let inputs = all[..len].to_vec();
        let mut results = vec![Strict::default(); len];
        math::slice::exp(Strict::from_slice(&inputs), &mut results).unwrap();
        math::slice::exp_in_place(&mut results);
        let results = Vec::from_iter(results.into_iter().map(Strict::get));
        let expected = Vec::from_iter(inputs.iter().map(|&x| math::exp(math::exp(x))));
        assert_same("exp of exp", &inputs, &results, &expected);
    }
}

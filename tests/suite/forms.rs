//! Slices, arrays and integer arguments give what scalar calls on floats give.

use std::fmt::{Display, LowerHex};

use anyhow::Result;
use math::function::Function;
use math::probe::Path;
use math::{Float, Scalar};
use math_tests::inputs::integer_edges;
use math_tests::mismatch::Comparison;
use math_tests::subject::subjects;
use proptest::collection::vec;
use proptest::prelude::*;

use crate::strategy::{any_value, for_all};
use crate::subject;

test_types!(
    slices_equal_scalars,
    arrays_equal_scalars,
    unequal_lengths_are_refused
);

/// Lengths reach past four of the widest vectors, and offsets past a cache line.
fn slices_equal_scalars<T: Float>() -> Result<()> {
    let ordinary = (-10.0..10.0).prop_map(T::nearest);
    let contents = prop_oneof![vec(any_value::<T>(), 0..150), vec(ordinary, 0..150)];
    for_all(
        32,
        (contents, 0..33_usize, 0..33_usize),
        |(values, from, to)| {
            let padding = T::nearest(-7.5);
            let padded =
                |offset, middle: &[T]| [&vec![padding; offset], middle, &[padding; 32]].concat();
            let source = padded(from, &values);
            let input = &source[from..from + values.len()];
            let window = to..to + values.len();

            for function in subjects::<T>() {
                // The padding is compared too, so that a write outside the window is caught.
                let (before, after) = (
                    padded(to, &values),
                    padded(to, &function.by_scalar(&values)),
                );
                let check = |form: &str, run: &dyn Fn(&mut [T])| {
                    let mut buffer = before.clone();
                    run(&mut buffer[window.clone()]);
                    function.compare(&before, (form, &buffer), ("scalar", &after))
                };
                check("in place", &|output| (function.in_place)(input, output))?;
                check("slice", &|output| {
                    output.fill(padding);
                    (function.slice)(input, output).expect("the lengths are equal");
                })?;
                for path in Path::available() {
                    check(&format!("{path} path"), &|output| {
                        output.fill(padding);
                        function.map_on(path, input, output);
                    })?;
                }
            }
            Ok(())
        },
    )
}

fn unequal_lengths_are_refused<T: Float>() -> Result<()> {
    let untouched = T::nearest(-7.5);
    for function in subjects::<T>() {
        for (from, to) in [(37, 41), (41, 37), (0, 53), (53, 0)] {
            let mut output = vec![untouched; to];
            let error = (function.slice)(&vec![T::nearest(0.5); from], &mut output)
                .expect_err(function.name);
            let message = error.to_string();
            let named = [from, to]
                .iter()
                .all(|length| message.contains(&length.to_string()));
            assert!(
                named,
                "{}: {message:?} should name {from} and {to}",
                function.name
            );
            assert_eq!(
                output,
                vec![untouched; to],
                "{} wrote to its output",
                function.name
            );
        }
    }
    Ok(())
}

fn array_equals_scalars<F: Function, T: Float>() -> Result<()> {
    let function = subject::<T>(F::NAME);
    let no_values: [T; 0] = F::apply::<[T; 0]>([]);
    assert!(no_values.is_empty());
    for_all(64, proptest::array::uniform5(any_value::<T>()), |inputs| {
        let scalars = function.by_scalar(&inputs);
        Ok(function.compare(&inputs, ("array", &F::apply(inputs)), ("scalar", &scalars))?)
    })
}

/// `convert` is the language's own conversion, which rounds to nearest.
fn integer_acts_as_f64<F: Function, X>(convert: fn(X) -> f64) -> Result<()>
where
    X: Scalar<Float = f64> + Copy + Display + LowerHex + TryFrom<u128> + TryFrom<i128>,
{
    let inputs = integer_edges::<X>();
    let floats: Vec<f64> = inputs.iter().copied().map(convert).collect();
    let expected = subject(F::NAME).by_scalar(&floats);

    let scalars: Vec<f64> = inputs.iter().copied().map(F::apply).collect();
    let mut slice = vec![0.0; inputs.len()];
    F::map(&inputs, &mut slice)?;
    for (actual, results) in [("scalar", scalars), ("slice", slice)] {
        let comparison = Comparison {
            function: F::NAME,
            actual,
            expected: "as f64",
        };
        comparison.integers(&inputs, &results, &expected)?;
    }
    Ok(())
}

fn integers_act_as_f64<F: Function>() -> Result<()> {
    macro_rules! check {
        ($($integer:ty),*) => { $(integer_acts_as_f64::<F, $integer>(|n| n as f64)?;)* };
    }
    check!(
        i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize
    );

    let function = subject::<f64>(F::NAME);
    let (floats, array) = ([-3.0, 0.0, 7.0], F::apply([-3_i32, 0, 7]));
    Ok(function.check(&floats, "i32 array", &array)?)
}

macro_rules! for_each {
    ($($name:ident $function:ident),* $(,)?) => {
        fn arrays_equal_scalars<T: Float>() -> Result<()> {
            $(array_equals_scalars::<math::function::$function, T>()?;)*
            Ok(())
        }

        #[test]
        fn integers_are_promoted_to_f64() -> Result<()> {
            $(integers_act_as_f64::<math::function::$function>()?;)*
            Ok(())
        }
    };
}
math::for_each_function!(for_each);

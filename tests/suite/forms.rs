//! Slices, arrays and integer arguments give what scalar calls on floats give.

use std::fmt::{Display, LowerHex};

use anyhow::Result;
use math::function::{self, BinaryFunction, Function, Pow};
use math::probe::Path;
use math::slice::LengthMismatch;
use math::{Float, Scalar};
use math_tests::arguments::Arguments;
use math_tests::inputs::integer_edges;
use math_tests::mismatch::Comparison;
use math_tests::subject::Subject;
use proptest::array::{uniform2, uniform5};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::strategy::{any_value, for_all};
use crate::subject;

test_arities!(slices_equal_scalars, unequal_lengths_are_refused);
test_types!(arrays_equal_scalars, a_short_second_argument_is_refused);

/// Lengths reach past four of the widest vectors, and offsets past a cache line.
fn slices_equal_scalars<T: Float, X: Arguments<T>>() -> Result<()> {
    let ordinary = uniform2((-10.0..10.0).prop_map(T::nearest));
    let contents = prop_oneof![
        vec(uniform2(any_value::<T>()), 0..150),
        vec(ordinary, 0..150)
    ];
    for_all(
        32,
        (contents, 0..33_usize, 0..33_usize),
        |(rows, from, to)| {
            let padding = T::nearest(-7.5);
            let values = Vec::from_iter(rows.iter().map(|row| X::from_fn(|index| row[index])));
            let source = padded(X::from_fn(|_| padding), from, &values);
            let input = &source[from..from + values.len()];
            let window = to..to + values.len();
            // The padding is compared too, so that a write outside the window is caught.
            let shown = padded(source[source.len() - 1], to, &values);
            let before = padded(padding, to, &Vec::from_iter(rows.iter().map(|row| row[0])));

            for function in X::subjects() {
                let after = padded(padding, to, &function.by_scalar(&values));
                let check = |form: &str, run: &dyn Fn(&mut [T])| {
                    let mut buffer = before.clone();
                    run(&mut buffer[window.clone()]);
                    function.compare(&shown, (form, &buffer), ("scalar", &after))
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

fn padded<X: Copy>(padding: X, offset: usize, middle: &[X]) -> Vec<X> {
    [&vec![padding; offset], middle, &[padding; 32]].concat()
}

fn a_short_second_argument_is_refused<T: Float>() -> Result<()> {
    let (ones, mut output) = ([T::nearest(1.0); 3], [T::default(); 3]);
    let refusal = Err(LengthMismatch {
        input: 2,
        output: 3,
    });
    assert_eq!(Pow::map(&ones, &ones[..2], &mut output), refusal);
    assert_eq!(Pow::map_in_place(&mut output, &ones[..2]), refusal);
    assert_eq!(output, [T::default(); 3]);
    Ok(())
}

fn unequal_lengths_are_refused<T: Float, X: Arguments<T>>() -> Result<()> {
    let untouched = T::nearest(-7.5);
    for function in X::subjects() {
        for (from, to) in [(37, 41), (41, 37), (0, 53), (53, 0)] {
            let mut output = vec![untouched; to];
            let error =
                (function.slice)(&vec![X::default(); from], &mut output).expect_err(function.name);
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
    for_all(64, uniform5(any_value::<T>()), |inputs| {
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

fn pair_of_arrays_equals_scalars<F: BinaryFunction, T: Float>() -> Result<()> {
    let function = Subject::<T, [T; 2]>::named(F::NAME).expect("it is listed");
    for_all(64, uniform5(uniform2(any_value::<T>())), |rows| {
        let array = F::apply(rows.map(|[x, _]| x), rows.map(|[_, y]| y));
        Ok(function.compare(
            &rows,
            ("array", &array),
            ("scalar", &function.by_scalar(&rows)),
        )?)
    })
}

/// Promotion is the same code for every function, so one is tried on every type.
#[test]
fn integers_are_promoted_to_f64() -> Result<()> {
    macro_rules! check {
        ($($integer:ty),*) => { $(integer_acts_as_f64::<function::Sin, $integer>(|n| n as f64)?;)* };
    }
    check!(
        i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize
    );
    Ok(subject("sin").check(&[-3.0, 0.0, 7.0], "i32 array", &math::sin([-3_i32, 0, 7]))?)
}

/// The slices are longer than the blocks in which second arguments are promoted.
#[test]
fn both_integer_arguments_are_promoted() -> Result<()> {
    let (x, y): (Vec<i32>, Vec<i32>) = (-300..300).map(|n| (n, n % 7)).unzip();
    let rows = Vec::from_iter(x.iter().zip(&y).map(|(&x, &y)| [x, y].map(f64::from)));
    let scalars = Vec::from_iter(x.iter().zip(&y).map(|(&x, &y)| math::pow(x, y)));
    let mut slice = vec![0.0; x.len()];
    math::slice::pow(&x, &y, &mut slice)?;
    let pow = Subject::<f64, [f64; 2]>::named("pow").expect("it is listed");
    pow.check(&rows, "i32 scalars", &scalars)?;
    Ok(pow.check(&rows, "i32 slices", &slice)?)
}

fn arrays_equal_scalars<T: Float>() -> Result<()> {
    macro_rules! unary {
        ($($name:ident $function:ident),*) => { $(array_equals_scalars::<function::$function, T>()?;)* };
    }
    macro_rules! binary {
        ($($name:ident $function:ident),*) => {
            $(pair_of_arrays_equals_scalars::<function::$function, T>()?;)*
        };
    }
    math::for_each_function!(unary);
    math::for_each_binary_function!(binary);
    Ok(())
}

//! N-dimensional arrays through the public interface, and at sizes that only a GPU can take.

use anyhow::{Result, ensure};
use math::Complex;
use math::array::{self, Broadcast, Cpu, View};
use math::ops::DivisionError;
use math_gpu::Error;
use math_tests::inputs::Workload;
use math_tests::parity::with_host;

use crate::open;

/// Odd bytes that do not repeat at any power of two.
fn bytes(len: usize, seed: usize) -> Vec<u8> {
    Vec::from_iter((0..len).map(|index| (index * seed % 65_521 % 251) as u8 | 1))
}

fn array_error(outcome: Result<(), Error>) -> array::Error {
    match outcome {
        Err(Error::Array(error)) => *error,
        other => panic!("{other:?}"),
    }
}

#[test]
#[ignore = "needs a GPU with 3 GB"]
fn an_outer_product_passes_31_bits() -> Result<()> {
    const SHAPE: [usize; 2] = [65_536, 32_769];
    let (context, kernels) = open()?;
    let stream = context.default_stream();
    let (column, row) = (bytes(SHAPE[0], 7919), bytes(SHAPE[1], 104_729));
    let mut output = stream.alloc_zeros(SHAPE[0] * SHAPE[1])?;
    kernels.on(&stream).mul(
        View::new(&stream.clone_htod(&column)?, &[SHAPE[0], 1]),
        View::new(&stream.clone_htod(&row)?, &[1, SHAPE[1]]),
        View::new(&mut output, &SHAPE),
    )?;
    let times = |a: u8| Vec::from_iter(row.iter().map(|b| b.wrapping_mul(a)));
    let expected = Vec::from_iter((0..=u8::MAX).map(times));
    for (index, actual) in stream.clone_dtoh(&output)?.chunks(SHAPE[1]).enumerate() {
        ensure!(
            actual == expected[usize::from(column[index])],
            "row {index} differs"
        );
    }
    Ok(())
}

#[test]
#[ignore = "needs a GPU with 13 GB"]
fn a_flat_array_passes_32_bits() -> Result<()> {
    const PERIOD: usize = 16_777_259;
    const LEN: usize = 257 * PERIOD;
    let (context, kernels) = open()?;
    let stream = context.default_stream();
    let repeated = |period: &[u8]| {
        let (period, mut buffer) = (stream.clone_htod(period)?, stream.alloc_zeros(LEN)?);
        for start in (0..LEN).step_by(PERIOD) {
            stream.memcpy_dtod(&period, &mut buffer.slice_mut(start..))?;
        }
        anyhow::Ok(buffer)
    };
    let (a, b) = (bytes(PERIOD, 7919), bytes(PERIOD, 104_729));
    let (left, mut right, mut output) = (repeated(&a)?, repeated(&b)?, stream.alloc_zeros(LEN)?);
    let gpu = kernels.on(&stream);
    gpu.mul(
        View::new(&left, &[LEN]),
        View::new(&right, &[LEN]),
        View::new(&mut output, &[LEN]),
    )?;

    // This division fails, and so must leave the products as they are.
    let lowest = (1 << 32) + 5;
    for index in [lowest, LEN - 1] {
        stream.memcpy_htod(&[0], &mut right.slice_mut(index..=index))?;
    }
    let failed = gpu.div_in_place(View::new(&mut output, &[LEN]), View::new(&right, &[LEN]));
    let expected = array::Error::Division {
        cause: DivisionError::ByZero,
        index: lowest,
        shape: array::Shape::new(&[LEN])?,
    };
    assert_eq!(array_error(failed), expected);

    let products = Vec::from_iter(a.iter().zip(&b).map(|(a, &b)| a.wrapping_mul(b)));
    let mut actual = vec![0; PERIOD];
    for start in (0..LEN).step_by(PERIOD) {
        stream.memcpy_dtoh(&output.slice(start..start + PERIOD), &mut actual)?;
        ensure!(actual == products, "the elements from {start} differ");
    }
    Ok(())
}

#[test]
#[ignore = "needs a GPU"]
fn no_elements_broadcast_with_one_and_refusals_write_nothing() -> Result<()> {
    let (context, kernels) = open()?;
    let stream = context.default_stream();
    let (input, mut output) = (stream.clone_htod(&[0])?, stream.clone_htod(&[7])?);
    let (none, gpu) = (input.slice(..0), kernels.on(&stream));
    let (left, right) = (View::new(&none, &[0]), View::new(&input, &[1]));
    gpu.div(left, right, View::new(&mut output.slice_mut(..0), &[0]))?;

    let refusals = [
        gpu.div(left, right, View::new(&mut output, &[1])),
        gpu.broadcast(Broadcast::None)
            .div(left, right, View::new(&mut output, &[0])),
        gpu.add_in_place(View::new(&mut output, &[2]), right),
    ];
    let expected = [
        "the result has shape [0] but the output has shape [1]",
        "the shapes [0] and [1] differ, and broadcasting is off",
        "the output, of shape [2], reaches element 1 of a buffer that holds 1",
    ];
    assert_eq!(
        refusals.map(|refusal| array_error(refusal).to_string()),
        expected
    );
    assert_eq!(stream.clone_dtoh(&output)?, [7]);
    Ok(())
}

#[test]
#[ignore = "needs a GPU"]
fn divisions_on_two_streams_keep_their_outcomes_apart() -> Result<()> {
    let (context, kernels) = open()?;
    let streams = [context.new_stream()?, context.new_stream()?];
    let mut values = streams[0].clone_htod(&[64, -128])?;
    for (turn, divisor) in [2, 2, 0, 2, 0, 2].into_iter().enumerate() {
        let (stream, divisors) = (&streams[turn % 2], streams[0].clone_htod(&[divisor])?);
        let gpu = kernels.on(stream);
        let outcome = gpu.int_div_in_place(View::new(&mut values, &[2]), View::new(&divisors, &[]));
        assert_eq!(outcome.is_ok(), divisor != 0, "turn {turn}: {outcome:?}");
    }
    assert_eq!(streams[0].clone_dtoh(&values)?, [4, -8]);
    Ok(())
}

#[test]
#[ignore = "needs a GPU"]
fn a_function_fills_a_gapped_output_that_is_larger_than_the_scratch() -> Result<()> {
    let (context, kernels) = open()?;
    let stream = context.new_stream()?;
    let inputs = Workload::Normal.generate::<f32>(3001 * 3005);
    let input = View::new((), &[3001, 3003]).strides(&[1, 3001]).layout;
    let output = View::new((), &[3001, 3003]).strides(&[3005, 1]).layout;
    let (mut expected, mut actual) = (inputs.clone(), stream.clone_htod(&inputs)?);
    Cpu::new().erf(input.over(&inputs), output.over(&mut expected))?;
    (kernels.on(&stream)).erf(
        input.over(&stream.clone_htod(&inputs)?),
        output.over(&mut actual),
    )?;
    Ok(with_host("transposed erf").floats(&inputs, &stream.clone_dtoh(&actual)?, &expected)?)
}

#[test]
#[ignore = "needs a GPU"]
fn sincos_fills_two_arrays_of_any_layouts() -> Result<()> {
    let (context, kernels) = open()?;
    let stream = context.default_stream();
    let inputs = Workload::Normal.generate::<f32>(301 * 303 + 8);
    let input = stream.clone_htod(&inputs)?;
    let rows = |offset| View::new((), &[301, 303]).offset(offset).layout;
    let columns = View::new((), &[301, 303]).strides(&[1, 301]).layout;
    let backward = View::new((), &[301, 303]).strides(&[-303, -1]);
    let backward = backward.offset(301 * 303).layout;
    let empty = View::new((), &[0]).offset(usize::MAX).layout;
    for [from, first, second] in [
        // One kernel.
        [rows(0); 3],
        [rows(3), rows(1), rows(5)],
        [columns; 3],
        [backward; 3],
        // Two.
        [rows(0), rows(0), rows(1)],
        [rows(0), rows(0), columns],
        [rows(0), backward, rows(0)],
        [empty; 3],
    ] {
        let mut expected = [inputs.clone(), inputs.clone()];
        Cpu::new().sin(from.over(&inputs), first.over(&mut expected[0]))?;
        Cpu::new().cos(from.over(&inputs), second.over(&mut expected[1]))?;
        let (mut sines, mut cosines) = (input.try_clone()?, input.try_clone()?);
        let outputs = (first.over(&mut sines), second.over(&mut cosines));
        (kernels.on(&stream)).sincos(from.over(&input), outputs.0, outputs.1)?;

        let call = format!("sincos from {from:?} to {first:?} and {second:?}");
        for (actual, expected) in [sines, cosines].iter().zip(expected) {
            with_host(&call).floats(&inputs, &stream.clone_dtoh(actual)?, &expected)?;
        }
    }
    Ok(())
}

#[test]
#[ignore = "needs a GPU"]
fn pairs_of_floats_are_complex_numbers() -> Result<()> {
    let (context, kernels) = open()?;
    let stream = context.default_stream();
    let (mut values, divisor) = (
        stream.clone_htod(&[[1.0_f32, 2.0]])?,
        stream.clone_htod(&[[3.0, 4.0]])?,
    );
    (kernels.on(&stream)).div_in_place(View::new(&mut values, &[1]), View::new(&divisor, &[]))?;
    let quotient = math::ops::div(Complex::new(1.0_f32, 2.0), Complex::new(3.0, 4.0));
    assert_eq!(stream.clone_dtoh(&values)?, [[quotient.re, quotient.im]]);
    Ok(())
}

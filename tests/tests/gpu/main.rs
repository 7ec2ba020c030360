//! The host interface of `math_gpu`, on a real GPU.
//!
//! After `cargo xtask ptx`, run `cargo test --test gpu -- --ignored`. `LOCKSTEP_PTX` names another
//! folder of PTX.

mod arrays;

use std::assert_matches;
use std::path::PathBuf;
use std::sync::{Arc, LazyLock};

use anyhow::{Context, Result};
use math::f16;
use math_gpu::cudarc::driver::CudaContext;
use math_gpu::device::{Device, Gpu};
use math_gpu::kernel::Grid;
use math_gpu::{Error, Kernels};
use math_tests::inputs::Workload;
use math_tests::parity::with_host;

fn folder() -> Result<PathBuf> {
    static FOLDER: LazyLock<Option<PathBuf>> =
        LazyLock::new(|| math_tests::ptx::for_tests().expect("the PTX builds"));
    FOLDER.clone().context("run `cargo xtask ptx` first")
}

fn open() -> Result<(Arc<CudaContext>, Kernels)> {
    let context = math_gpu::context(0)?;
    // SAFETY: the folder is the output of `xtask ptx`.
    let kernels = unsafe { Kernels::from_folder(&context, folder()?) };
    Ok((context, kernels))
}

#[test]
#[ignore = "needs a GPU"]
fn calls_on_views_are_ordered_across_streams() -> Result<()> {
    let (context, kernels) = open()?;
    let (first, second) = (context.new_stream()?, context.new_stream()?);
    let inputs = Workload::Normal.generate::<f32>(1_000_003);
    let input = first.clone_htod(&inputs)?;
    let mut output = first.alloc_zeros(inputs.len())?;

    kernels.erf(
        &first,
        &input.slice(3..),
        &mut output.slice_mut(1..inputs.len() - 2),
    )?;
    kernels.erf_in_place(&second, &mut output)?;

    let expected: Vec<_> = inputs[3..]
        .iter()
        .map(|&x| math::erf(math::erf(x)))
        .collect();
    let actual = first.clone_dtoh(&output.slice(1..inputs.len() - 2))?;
    Ok(with_host("erf of erf").floats(&inputs[3..], &actual, &expected)?)
}

#[test]
#[ignore = "needs a GPU with 9 GB"]
fn indices_pass_32_bits() -> Result<()> {
    const END: usize = 20_001;
    let (context, kernels) = open()?;
    let stream = context.default_stream();
    let mut values = stream.alloc_zeros::<f16>((1 << 32) + END)?;
    kernels.cos_in_place(&stream, &mut values)?;
    // A wrapped index would leave the end untouched, and visit the start twice.
    for start in [0, 1 << 31, 1 << 32] {
        let actual = stream.clone_dtoh(&values.slice(start..start + END))?;
        with_host("cos").floats(&[f16::ZERO; END], &actual, &[f16::ONE; END])?;
    }
    Ok(())
}

#[test]
#[ignore = "needs a GPU"]
fn differing_lengths_are_named_and_nothing_is_written() -> Result<()> {
    let (context, kernels) = open()?;
    let stream = context.default_stream();
    let input = stream.clone_htod(&[0.5; 3])?;
    let mut output = stream.clone_htod(&[7.5; 2])?;
    let error = kernels.ceil(&stream, &input, &mut output).unwrap_err();
    assert_eq!(
        error.to_string(),
        "the input has 3 elements and the output has 2"
    );
    kernels.ceil(&stream, &input.slice(..0), &mut output.slice_mut(..0))?;
    assert_eq!(stream.clone_dtoh(&output)?, [7.5; 2]);
    Ok(())
}

#[test]
#[ignore = "needs a GPU"]
fn another_contexts_buffer_is_refused() -> Result<()> {
    let (context, kernels) = open()?;
    let other = CudaContext::new_non_primary(0, 0)?;
    let mut values = other.default_stream().alloc_zeros::<f32>(1)?;
    let result = kernels.ceil_in_place(&context.default_stream(), &mut values);
    assert!(
        matches!(result, Err(Error::ForeignContext(_))),
        "{result:?}"
    );
    Ok(())
}

#[test]
#[ignore = "needs a GPU"]
fn another_contexts_stream_is_refused_and_left_usable() -> Result<()> {
    let (context, kernels) = open()?;
    let (own, other) = (context.new_stream()?, CudaContext::new_non_primary(0, 0)?);
    let (mut values, foreign) = (own.clone_htod(&[0.5_f32])?, other.new_stream()?);
    let result = kernels.ceil_in_place(&foreign, &mut values);
    assert!(
        matches!(result, Err(Error::ForeignContext("stream"))),
        "{result:?}"
    );
    foreign.synchronize()?;
    assert_eq!(own.clone_dtoh(&values)?, [0.5]);
    Ok(())
}

#[test]
#[ignore = "needs a GPU"]
fn the_drivers_refusals_are_named() -> Result<()> {
    let gpu = Gpu::open(0)?;
    let result = gpu.allocate(1 << 40);
    assert_matches!(result, Err(Error::OutOfMemory));

    let ptx = math_gpu::device::read_ptx(&folder()?, "ceil")?;
    for broken in [&ptx[..ptx.rfind('}').unwrap()], "\0"] {
        let result = gpu.load(broken);
        assert_matches!(result, Err(Error::InvalidPtx(_)));
    }

    // SAFETY: the grid is empty.
    let result = unsafe { gpu.launch(&gpu.load(&ptx)?, "absent", Grid::covering(0), &mut [], &[]) };
    assert_matches!(result, Err(Error::MissingEntry(_)));
    Ok(())
}

#[test]
#[ignore = "needs a GPU"]
fn sincos_fills_outputs_at_any_distance() -> Result<()> {
    let (context, kernels) = open()?;
    let stream = context.default_stream();
    let inputs = Workload::Normal.generate::<f32>(100_003);
    let input = stream.clone_htod(&inputs)?;
    let expected: (Vec<_>, Vec<_>) = inputs.iter().map(|&x| math::sincos(x)).unzip();
    for offset in [0, 1] {
        let mut sines = stream.alloc_zeros(inputs.len())?;
        let mut cosines = stream.alloc_zeros(inputs.len() + offset)?;
        kernels.sincos(
            &stream,
            &input,
            &mut sines,
            &mut cosines.slice_mut(offset..),
        )?;
        with_host("sines").floats(&inputs, &stream.clone_dtoh(&sines)?, &expected.0)?;
        let cosines = stream.clone_dtoh(&cosines.slice(offset..))?;
        with_host("cosines").floats(&inputs, &cosines, &expected.1)?;
    }
    Ok(())
}

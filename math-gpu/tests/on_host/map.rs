//! The flat kernel.

use math::function::{Erf, Function};
use math::ops::Element;
use math::{Float, bf16, f16};
use math_gpu::kernel::{Mapping, SinCos, lanes, map, map_grid, tile_len};

/// Runs every thread of the grid.
///
/// # Safety
///
/// As for [`map`].
unsafe fn launch<F: Mapping, T: Float + Element, const N: usize>(
    input: *const T,
    [output, twin]: [*mut T; 2],
    len: usize,
) {
    for thread in crate::threads(map_grid::<T>(len)) {
        // SAFETY: the caller vouches for the arrays, and the thread is in the grid.
        unsafe { map::<F, T, N>(thread, input, output, twin, len) }
    }
}

fn values<T: Float>(len: usize) -> Vec<T> {
    Vec::from_iter((0..len).map(|index| T::nearest(0.25 + (index % 251) as f64 / 256.0)))
}

fn assert_same<T: Float + Element>(call: &str, actual: &[T], expected: &[T]) {
    for (index, (actual, expected)) in actual.iter().zip(expected).enumerate() {
        assert!(
            actual == expected,
            "{call} in {}: element {index} is {:#x} ({actual}), not {:#x} ({expected})",
            T::NAME,
            actual.to_raw(),
            expected.to_raw(),
        );
    }
}

/// Checks that exactly the output's elements change, each once. In place, a second visit would
/// apply the function twice.
fn maps_each_element_once<T: Float + Element, const N: usize>() {
    let tile = tile_len::<T>();
    let inputs = values::<T>(3 * tile);
    let mut results = inputs.clone();
    Erf::map(&inputs, &mut results).unwrap();

    // In bytes from a cache line. `None` is in place.
    let starts = [(None, 0), (None, 8), (Some(8), 0), (Some(0), 120)];
    let at = |array: &[T], bytes| array.as_ptr().align_offset(128) + bytes / size_of::<T>();
    for len in [0, 1, 7, tile - 1, tile, tile + 1, tile + 70, 2 * tile + 3] {
        for (from, to) in starts {
            let mut output = inputs.clone();
            let (from, to) = (from.map(|from| at(&inputs, from)), at(&output, to));
            let target = output[to..to + len].as_mut_ptr();
            let source = from.map_or(target.cast_const(), |from| inputs[from..].as_ptr());
            // SAFETY: both arrays hold `len` elements, and are the same or separate.
            unsafe { launch::<Erf, T, N>(source, [target; 2], len) };

            let mut expected = inputs.clone();
            expected[to..to + len].copy_from_slice(&results[from.unwrap_or(to)..][..len]);
            let call = format!("erf of {len} elements from {from:?} to {to}");
            assert_same(&call, &output, &expected);
        }
    }
}

#[test]
fn every_length_and_alignment_maps_each_element_once() {
    maps_each_element_once::<f16, { lanes::<f16>() }>();
    maps_each_element_once::<bf16, { lanes::<bf16>() }>();
    maps_each_element_once::<f32, { lanes::<f32>() }>();
    maps_each_element_once::<f64, { lanes::<f64>() }>();
}

/// Each array has an allocation to itself, so that the sanitizer sees an access beyond any of them.
fn fills_both_outputs<T: Float + Element, const N: usize>() {
    let tile = tile_len::<T>();
    for len in [1, tile - 1, tile, tile + 70] {
        for skipped in [0, 1] {
            let inputs = values::<T>(skipped + len);
            let [mut sines, mut cosines] = [(); 2].map(|()| vec![T::default(); len]);
            let (inputs, outputs) = (
                &inputs[skipped..],
                [sines.as_mut_ptr(), cosines.as_mut_ptr()],
            );
            let distance = outputs[0].addr().abs_diff(outputs[1].addr());
            assert!(distance.is_multiple_of(16), "the allocator aligns to 16");
            // SAFETY: the arrays are separate, hold `len` elements, and are rightly far apart.
            unsafe { launch::<SinCos<true>, T, N>(inputs.as_ptr(), outputs, len) };

            let expected: (Vec<T>, Vec<T>) = inputs.iter().map(|&x| math::fast::sincos(x)).unzip();
            assert_same(&format!("{len} sines"), &sines, &expected.0);
            assert_same(&format!("{len} cosines"), &cosines, &expected.1);
        }
    }
}

#[test]
fn sincos_fills_both_outputs() {
    fills_both_outputs::<f32, { lanes::<f32>() }>();
    fills_both_outputs::<f64, { lanes::<f64>() }>();
}

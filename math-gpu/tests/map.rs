//! Runs the flat kernel's own code on the host, one thread after another.

use math::function::{Erf, Function};
use math::ops::Element;
use math::{Float, bf16, f16};
use math_gpu::kernel::{Thread, lanes, map, map_grid, tile_len};

/// Runs every thread of the grid.
///
/// # Safety
///
/// As for [`map`].
unsafe fn launch<T: Float + Element, const N: usize>(input: *const T, output: *mut T, len: usize) {
    let grid = map_grid::<T>(len);
    for block in 0..grid.blocks {
        for index in 0..grid.threads {
            // SAFETY: the caller vouches for the arrays, and the thread is in the grid.
            unsafe { map::<Erf, T, N>(Thread { block, index }, input, output, output, len) }
        }
    }
}

/// Checks that exactly the output's elements change, each once. In place, a second visit would
/// apply the function twice.
fn maps_each_element_once<T: Float + Element, const N: usize>() {
    let tile = tile_len::<T>();
    let value = |index| T::nearest(0.25 + (index % 251) as f64 / 256.0);
    let inputs: Vec<T> = (0..3 * tile).map(value).collect();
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
            unsafe { launch::<T, N>(source, target, len) };

            let mut expected = inputs.clone();
            expected[to..to + len].copy_from_slice(&results[from.unwrap_or(to)..][..len]);
            for (index, (actual, expected)) in output.iter().zip(expected).enumerate() {
                assert!(
                    *actual == expected,
                    "erf({}), {len} elements from {from:?} to {to}: element {index} is \
                     {:#x} ({actual}), not {:#x} ({expected})",
                    T::NAME,
                    actual.to_raw(),
                    expected.to_raw(),
                );
            }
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

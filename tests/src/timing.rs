//! Timing work on a GPU.

use std::time::Instant;

use anyhow::Result;

/// The least time that `work` takes for each of its `elements`, in nanoseconds. It must wait for
/// the GPU, and run for long enough to dwarf that wait's few microseconds.
pub fn best_time(elements: usize, mut work: impl FnMut() -> Result<()>) -> Result<f64> {
    const TRIALS: usize = 4;
    let mut best = f64::INFINITY;
    for _ in 0..TRIALS {
        let start = Instant::now();
        work()?;
        best = best.min(start.elapsed().as_nanos() as f64);
    }
    Ok(best / elements as f64)
}

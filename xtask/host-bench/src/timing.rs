//! Timing on a noisy machine: many short runs of every kernel in turn, of which the best counts.

use std::array;
use std::hint::black_box;
use std::time::{Duration, Instant};

use math::Float;
use math_tests::format::power_of_two;
use math_tests::inputs::{Domain, Workload};
use math_tests::mismatch::show;
use xtask_common::report::progress;

use crate::kernel::Kernel;

/// Elements in a slice.
const LENGTH: usize = 4096;

/// How often each kernel is timed.
const ROUNDS: u64 = 100;

/// One timing: long beside the cost of reading the clock, and short beside a scheduler's quantum.
const SPAN: Duration = Duration::from_micros(20);

/// Aligned to a cache line, so that timings do not depend on the allocator.
#[repr(align(64))]
struct Buffers<T> {
    input: [T; LENGTH],
    second: [T; LENGTH],
    output: [T; LENGTH],
}

impl<T: Float> Buffers<T> {
    fn new(function: &str, workload: Workload) -> Box<Self> {
        let data = workload.generate_in(Domain::of(function), LENGTH);
        let second = workload.generate_second(LENGTH);
        Box::new(Self {
            input: array::from_fn(|i| data[i]),
            second: array::from_fn(|i| second[i]),
            output: [T::default(); LENGTH],
        })
    }
}

/// Makes sure that `rival` computes the same function as `ours`, to within a few ulps of the result or,
/// since a formula may cancel, of 1.
pub fn assert_comparable<T: Float>(function: &str, ours: &Kernel<T>, rival: &Kernel<T>) {
    let [a, b] = [ours, rival].map(|kernel| {
        let mut buffers = Buffers::new(function, Workload::Uniform);
        (kernel.run)(&buffers.input, &buffers.second, &mut buffers.output);
        buffers
    });
    let noise = power_of_two(5 - T::PRECISION as i32);
    for ((&x, &y), &z) in a.input.iter().zip(&a.output).zip(&b.output) {
        assert!(
            y.to_raw().abs_diff(z.to_raw()) <= 8
                || y.widen().is_nan() && z.widen().is_nan()
                || (y.widen() - z.widen()).abs() < noise,
            "{function}({}) at {}: ours is {}, but {}'s is {}",
            T::NAME,
            show(x),
            show(y),
            rival.name,
            show(z),
        );
    }
}

/// One kernel on its data, and the best time that it has reached.
pub struct Timer {
    pub name: &'static str,
    /// Nanoseconds an element.
    pub best: f64,
    run: Box<dyn FnMut()>,
}

impl Timer {
    pub fn new<T: Float>(function: &str, kernel: &Kernel<T>, workload: Workload) -> Self {
        let mut buffers = Buffers::new(function, workload);
        let kernel = kernel.clone();
        Self {
            name: kernel.name,
            best: f64::INFINITY,
            run: Box::new(move || {
                (kernel.run)(
                    black_box(&buffers.input),
                    black_box(&buffers.second),
                    black_box(&mut buffers.output),
                )
            }),
        }
    }

    /// Runs for a span to warm the caches and find how many runs fit, and then times that many.
    fn time(&mut self) {
        let (start, mut runs) = (Instant::now(), 0);
        while runs == 0 || start.elapsed() < SPAN {
            (self.run)();
            runs += 1;
        }
        for _ in 0..3 {
            let start = Instant::now();
            (0..runs).for_each(|_| (self.run)());
            let nanoseconds = start.elapsed().as_secs_f64() * 1e9;
            self.best = self.best.min(nanoseconds / (runs * LENGTH) as f64);
        }
    }
}

/// Times all of `timers` in each round, so that a busy spell costs each of them a few rounds.
pub fn time_in_turn(mut timers: Vec<&mut Timer>) {
    let bar = progress(ROUNDS).with_message("timing the host");
    for _ in bar.wrap_iter(0..ROUNDS) {
        timers.iter_mut().for_each(|timer| timer.time());
    }
}

//! Timing on a noisy machine: many short runs of every kernel in turn, of which the best counts.

use std::any::Any;
use std::cell::RefCell;
use std::collections::HashMap;
use std::hint::black_box;
use std::rc::Rc;
use std::time::{Duration, Instant};

use math::Float;
use math_inputs::format::power_of_two;
use math_inputs::{Domain, Workload};
use xtask_common::report::progress;

use crate::kernel::Kernel;

/// Elements in a slice.
const LENGTH: usize = 4096;

/// One timing: long beside the cost of reading the clock, and short beside a scheduler's quantum.
const SPAN: Duration = Duration::from_micros(20);

/// Two inputs and an output. Each starts a cache line, so that timings do not depend on the
/// allocator.
struct Buffers<T>([Vec<T>; 3]);

impl<T: Float> Buffers<T> {
    /// Enough elements to reach the next cache line.
    const SLACK: usize = 32;

    fn new(domain: Domain, workload: Workload) -> Self {
        let contents = [
            workload.generate_in(domain, LENGTH),
            workload.generate_second(LENGTH),
        ];
        let mut buffers = Self([(); 3].map(|()| vec![T::default(); LENGTH + Self::SLACK]));
        for (column, values) in buffers.aligned().into_iter().zip(contents) {
            column.copy_from_slice(&values);
        }
        buffers
    }

    fn aligned(&mut self) -> [&mut [T]; 3] {
        self.0.each_mut().map(|column| {
            let start = column.as_ptr().align_offset(64);
            &mut column[start..][..LENGTH]
        })
    }
}

/// Makes sure that `rival` computes the same function as `ours`, to within a few ulps of the result
/// or, since a formula may cancel, of 1.
pub fn assert_comparable<T: Float>(function: &str, ours: &Kernel<T>, rival: &Kernel<T>) {
    let mut buffers = Buffers::new(Domain::of(function), Workload::Uniform);
    let [first, second, output] = buffers.aligned();
    let [a, b] = [ours, rival].map(|kernel| {
        (kernel.run)(first, second, output);
        output.to_vec()
    });
    let noise = power_of_two(5 - T::PRECISION as i32);
    for ((&x, y), z) in first.iter().zip(a).zip(b) {
        assert!(
            y.to_raw().abs_diff(z.to_raw()) <= 8
                || y.widen().is_nan() && z.widen().is_nan()
                || (y.widen() - z.widen()).abs() < noise,
            "{function}({}) at {}: ours is {}, but {}'s is {}",
            T::NAME,
            x,
            y,
            rival.name,
            z,
        );
    }
}

/// One kernel on its data, and the best time that it has reached.
pub struct Timer {
    pub name: &'static str,
    /// Nanoseconds an element.
    pub best: f64,
    /// Runs it so many times, and returns how long that took.
    run: Box<dyn FnMut(usize) -> Duration>,
}

/// Makes timers. Those with the same data share their buffers.
#[derive(Default)]
pub struct Timers {
    buffers: HashMap<(&'static str, Domain, Workload), Rc<dyn Any>>,
}

impl Timers {
    pub fn of<T: Float>(
        &mut self,
        function: &str,
        kernel: &Kernel<T>,
        workload: Workload,
    ) -> Timer {
        let (domain, kernel) = (Domain::of(function), kernel.clone());
        // Drawn on first use, since most timers never run.
        let entry = self.buffers.entry((T::NAME, domain, workload));
        let shared = entry
            .or_insert_with(|| Rc::new(RefCell::new(None::<Buffers<T>>)))
            .clone();
        let shared: Rc<RefCell<Option<Buffers<T>>>> =
            shared.downcast().expect("the key has the type");
        Timer {
            name: kernel.name,
            best: f64::INFINITY,
            run: Box::new(move |runs| {
                let mut buffers = shared.borrow_mut();
                let buffers = buffers.get_or_insert_with(|| Buffers::new(domain, workload));
                let [first, second, output] = buffers.aligned();
                let start = Instant::now();
                for _ in 0..runs {
                    (kernel.run)(black_box(first), black_box(second), black_box(output));
                }
                start.elapsed()
            }),
        }
    }
}

impl Timer {
    /// Finds how many runs fill a span, which warms the caches too, and then times that many.
    fn time(&mut self) {
        let mut runs = 1;
        while (self.run)(runs) < SPAN / 2 {
            runs *= 2;
        }
        for _ in 0..3 {
            let nanoseconds = (self.run)(runs).as_secs_f64() * 1e9;
            self.best = self.best.min(nanoseconds / (runs * LENGTH) as f64);
        }
    }
}

/// Times all of `timers` in each round, so that a busy spell costs each of them a few rounds.
pub fn time_in_turn(mut timers: Vec<&mut Timer>) {
    const ROUNDS: u64 = 100;
    let bar = progress(ROUNDS).with_message("timing the host");
    for _ in bar.wrap_iter(0..ROUNDS) {
        timers.iter_mut().for_each(|timer| timer.time());
    }
}

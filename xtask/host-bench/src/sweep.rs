//! The host's sweep: every function and operator, through each interface and at each length.

use std::hint::black_box;
use std::time::{Duration, Instant};

use anyhow::Result;
use math::ops::Element;
use math_inputs::{Domain, PERIOD, Swept};
use xtask_common::bench::Options;
use xtask_common::report::progress;
use xtask_common::speed::Race;
use xtask_common::sweep::{LENGTHS, label, report};

use crate::heats::{Listed, functions};
use crate::kernel::{Forms, Kernel, through_ndarray};
use crate::peers::AroundLibm;
use crate::{operators, others};

/// Rivals take turns until this has passed, and the best time of each counts.
const HEAT: Duration = Duration::from_millis(25);

/// Each gets this many turns at least, lest one pause of the machine decide a race.
const TURNS: usize = 3;

/// The heat at the longest length, where only a call that memory bounds gets several turns.
const LONG_HEAT: Duration = Duration::from_millis(400);

/// Our kernel and its rivals, through one interface.
pub struct Heat<T> {
    interface: &'static str,
    ours: Kernel<T>,
    rivals: Vec<Kernel<T>>,
}

/// The interfaces.
pub const SCALAR: &str = "scalar calls";
pub const SLICE: &str = "slices";
pub const ARRAY: &str = "arrays";

impl<T: Clone> Heat<T> {
    pub fn new(interface: &'static str, ours: Kernel<T>, rivals: Vec<Kernel<T>>) -> Self {
        Self {
            interface,
            ours,
            rivals,
        }
    }

    /// One for each interface.
    pub fn all(ours: Forms<T>, peers: &[Forms<T>]) -> [Self; 3] {
        let rivals = |form: fn(&Forms<T>) -> &Kernel<T>| peers.iter().map(form).cloned().collect();
        [
            Self::new(SCALAR, ours.scalar, rivals(|peer| &peer.scalar)),
            Self::new(SLICE, ours.slice, rivals(|peer| &peer.slice)),
            Self::new(ARRAY, ours.array, rivals(|peer| &peer.array)),
        ]
    }
}

/// The races so far.
pub struct Sweep<'a> {
    pub options: &'a Options,
    races: Vec<Race>,
}

pub fn run(options: &Options, path: &str) -> Result<()> {
    let races = Vec::new();
    let mut sweep = Sweep { options, races };
    let bar = progress(functions().len() as u64).with_message("sweeping the host");
    for function in bar.wrap_iter(functions().into_iter()) {
        sweep.function(function)?;
    }
    others::enter(&mut sweep);
    operators::enter(&mut sweep);
    drop(bar);
    println!("Sweep ({path}) beside the fastest peer\n");
    Ok(report(&format!("sweep-{path}"), sweep.races, options)?)
}

impl Sweep<'_> {
    fn function(&mut self, function: Listed) -> Result<()> {
        let (name, peers) = (function.name, function.peers()?);
        let (half, brain, single, double) = (function.ours)();
        self.time(name, of_halves(half, peers.halves.0));
        self.time(name, of_halves(brain, peers.halves.1));
        self.time(name, Heat::all(single, &peers.single));
        self.time(name, Heat::all(double, &peers.double));
        Ok(())
    }

    /// Times `heats` in the domain of the function called `name`, if that was chosen.
    pub fn time<T: Swept>(&mut self, name: &'static str, heats: impl IntoIterator<Item = Heat<T>>) {
        if !self.options.has_function(name) {
            return;
        }
        let (operands, mut buffers) = (T::operands(Domain::of(name)), Buffers::default());
        for mut heat in heats {
            let lengths = match heat.interface {
                // A call on one value has no length of its own.
                SCALAR => vec![PERIOD],
                _ => self.options.lengths().collect(),
            };
            for length in lengths {
                buffers.grow(&operands, length);
                let (ours, theirs) = buffers.race(&mut heat, length);
                self.races.push(Race {
                    function: name,
                    exact: false,
                    type_name: T::TYPE_NAME,
                    data: label(heat.interface, length),
                    ours,
                    peer: heat.rivals[0].name.into(),
                    theirs,
                });
            }
        }
    }
}

fn of_halves<T: Element>(ours: Forms<T>, libm: AroundLibm<T>) -> [Heat<T>; 3] {
    let [scalars, mut slices, mut arrays] = Heat::all(ours, &[libm.singly]);
    arrays.rivals.push(through_ndarray(libm.in_bulk.clone()));
    slices.rivals.push(libm.in_bulk);
    [scalars, slices, arrays]
}

/// Two inputs and an output, wherever the allocator puts them.
#[derive(Default)]
struct Buffers<T>([Vec<T>; 3]);

impl<T: Element> Buffers<T> {
    fn grow(&mut self, [first, second]: &[Vec<T>; 2], length: usize) {
        for (buffer, period) in self.0.iter_mut().zip([first, second, first]) {
            buffer.reserve(length.next_multiple_of(PERIOD).saturating_sub(buffer.len()));
            while buffer.len() < length {
                buffer.extend_from_slice(period);
            }
        }
    }

    /// Returns our best time and the fastest rival's, whom it puts first.
    fn race(&mut self, heat: &mut Heat<T>, length: usize) -> (f64, f64) {
        let (mut limit, mut turns) = (HEAT, TURNS);
        if length == LENGTHS[4] {
            (limit, turns) = (LONG_HEAT, 1);
            // One call takes up to seconds, so only the winner of the last length runs.
            heat.rivals.truncate(1);
        }
        let mut best = vec![f64::INFINITY; 1 + heat.rivals.len()];
        let start = Instant::now();
        while turns > 0 || start.elapsed() < limit {
            turns = turns.saturating_sub(1);
            for (kernel, best) in [&heat.ours].into_iter().chain(&heat.rivals).zip(&mut best) {
                *best = best.min(self.nanoseconds(kernel, length));
            }
        }
        let fastest = (1..best.len()).min_by(|&a, &b| best[a].total_cmp(&best[b]));
        let fastest = fastest.expect("a heat has a rival");
        heat.rivals.swap(0, fastest - 1);
        (best[0], best[fastest])
    }

    /// The time for one element. Short calls follow each other through a whole period.
    fn nanoseconds(&mut self, kernel: &Kernel<T>, length: usize) -> f64 {
        let total = length * (PERIOD / length).max(1);
        let [first, second, output] = self.0.each_mut().map(|buffer| &mut buffer[..total]);
        let inputs = first.chunks_exact(length).zip(second.chunks_exact(length));
        let start = Instant::now();
        for ((first, second), output) in inputs.zip(output.chunks_exact_mut(length)) {
            (kernel.run)(first, second, black_box(output));
        }
        start.elapsed().as_secs_f64() * 1e9 / total as f64
    }
}

//! The array kernels, through the public interface, beside a device-to-device copy.

use std::collections::{BTreeSet, HashMap};
use std::fs;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Result;
use comfy_table::Table;
use math_gpu::Kernels;
use math_gpu::cudarc::driver::CudaStream;
use math_tests::inputs::{Domain, Workload};
use math_tests::subject::BINARY_NAMES;
use math_tests::timing::best_time;
use rayon::prelude::*;
use xshell::{Shell, TempDir};
use xtask_common::bench::Options;
use xtask_common::speed::{Race, Targets};
use zerocopy::IntoBytes;

use super::{Element, subjects};
use crate::bench::peer::{Peer, function_case};
use crate::bench::repeat;
use crate::report;

pub const LEN: usize = 1 << 28;

/// How many launches a trial queues back to back.
const LAUNCHES: usize = 2;

/// The inputs repeat after this many elements, which spares the host from drawing them all.
const PERIOD: usize = 1 << 20;

/// Uniform data that starts one element off the output's alignment.
const MISALIGNED: &str = "misaligned";

pub struct Bench<'a> {
    options: &'a Options,
    stream: Arc<CudaStream>,
    builds: Vec<Kernels>,
    /// For each build, in the order of type, data and function.
    pub races: Vec<Vec<Race>>,
    /// One period of both inputs, for PyTorch to read.
    samples: TempDir,
    /// Its nanoseconds an element, by function and type.
    pytorch: HashMap<(&'static str, &'static str), f64>,
}

impl<'a> Bench<'a> {
    pub fn new(options: &'a Options, folders: &[PathBuf]) -> Result<Self> {
        let context = math_gpu::context(0)?;
        let stream = context.default_stream();
        // SAFETY: `--ptx` asks for the output of `xtask ptx`.
        let open = |folder| unsafe { Kernels::from_folder(&context, folder) };
        let builds: Vec<_> = folders.iter().map(open).collect();

        Ok(Self {
            options,
            stream,
            races: vec![Vec::new(); builds.len()],
            builds,
            samples: Shell::new()?.create_temp_dir()?,
            pytorch: HashMap::new(),
        })
    }

    pub fn time<T: Element>(&mut self) -> Result<()> {
        let (stream, subjects) = (&self.stream, subjects::<T>(self.options));
        // A first call compiles its kernel, so make them all at once.
        self.builds.par_iter().try_for_each(|kernels| {
            subjects.par_iter().try_for_each(|subject| {
                let input = stream.alloc_zeros(1)?;
                (subject.map)(
                    kernels,
                    stream,
                    [&input.as_view(); 2],
                    &mut [input.clone(), input.clone()],
                )
            })
        })?;

        let mut first = stream.alloc_zeros::<T>(LEN + 1)?;
        let mut second = stream.alloc_zeros::<T>(LEN)?;
        let mut outputs = [stream.alloc_zeros(LEN)?, stream.alloc_zeros(LEN)?];
        let aligned = Workload::ORDINARY.into_iter().chain(Workload::CLIFFS);
        let aligned = aligned.map(|workload| (workload, workload.to_string(), 0));
        for (workload, data, offset) in aligned.chain([(Workload::Uniform, MISALIGNED.into(), 1)]) {
            let seconds = workload.generate_second(PERIOD);
            repeat(stream, &seconds, &mut second)?;
            let copy = self.timed(|| Ok(stream.memcpy_dtod(&second, &mut outputs[0])?))?;
            for alike in subjects.chunk_by(|a, b| Domain::of(a.name) == Domain::of(b.name)) {
                let domain = Domain::of(alike[0].name);
                let firsts = workload.generate_in(domain, PERIOD);
                repeat(stream, &firsts, &mut first)?;
                if workload == Workload::Uniform {
                    let sample = [firsts.as_bytes(), seconds.as_bytes()].concat();
                    fs::write(self.sample_file(domain, T::NAME), sample)?;
                }
                let inputs = [&first.slice(offset..offset + LEN), &second.as_view()];
                for subject in alike {
                    // As many bytes as the function moves.
                    let copy = copy * subject.arrays as f64 / 2.0;
                    for (build, kernels) in self.builds.iter().enumerate() {
                        let ours =
                            self.timed(|| (subject.map)(kernels, stream, inputs, &mut outputs))?;
                        self.races[build].push(subject.race(&data, ours, "copy", copy));
                    }
                }
            }
        }
        Ok(())
    }

    fn sample_file(&self, domain: Domain, type_name: &str) -> PathBuf {
        self.samples.path().join(format!("{domain:?}-{type_name}"))
    }

    /// Times PyTorch on the uniform data of each function that falls short of a copy in any build.
    pub fn time_pytorch(&mut self) -> Result<()> {
        let short = (0..self.builds.len()).flat_map(|build| self.short(build));
        let short = BTreeSet::from_iter(short.map(|race| (race.function, race.type_name)));
        if short.is_empty() {
            return Ok(());
        }
        let case = |&(name, type_name): &(&str, &str)| {
            let file = self.sample_file(Domain::of(name), type_name);
            let arity = 1 + usize::from(BINARY_NAMES.contains(&name));
            function_case(name, type_name, arity, &file, &[[LEN, LAUNCHES]])
        };
        let mut peer = Peer::pytorch(&Vec::from_iter(short.iter().map(case)))?;
        peer.line()?;
        for key in short {
            self.pytorch.insert(key, peer.times()?[0] / LEN as f64);
        }
        Ok(())
    }

    /// The default tier's races on uniform data that miss their share of a copy's speed.
    fn short(&self, build: usize) -> impl Iterator<Item = &Race> {
        let share = |race: &Race| if race.type_name == "f64" { 0.7 } else { 0.9 };
        self.on(build, Workload::Uniform)
            .filter(move |race| !race.is_fast() && race.ratio() < share(race))
    }

    /// Those beside PyTorch, whose name tells its own share of a copy's speed.
    pub fn beside_pytorch(&self, build: usize) -> Vec<Race> {
        let beside = |race: &Race| {
            let theirs = self.pytorch[&(race.function, race.type_name)];
            let peer = format!("PyTorch, at {:.0}% of a copy", 100.0 * race.theirs / theirs);
            Race {
                peer,
                theirs,
                ..race.clone()
            }
        };
        self.short(build).map(beside).collect()
    }

    fn timed(&self, mut launch: impl FnMut() -> Result<(), math_gpu::Error>) -> Result<f64> {
        best_time(LAUNCHES * LEN, || {
            (0..LAUNCHES).try_for_each(|_| launch())?;
            Ok(self.stream.synchronize()?)
        })
    }

    /// The races of one build on `data`, in the order of type and function.
    fn on(&self, build: usize, data: impl ToString) -> impl Iterator<Item = &Race> {
        let data = data.to_string();
        self.races[build]
            .iter()
            .filter(move |race| race.data == data)
    }

    /// A row for each function and type, and a column for each kind of data.
    pub fn table(&self, build: usize) -> Table {
        let mut columns: Vec<_> = [&Workload::ORDINARY[..], &Workload::CLIFFS]
            .concat()
            .iter()
            .map(Workload::to_string)
            .collect();
        columns.push(MISALIGNED.into());
        let header = ["function", "type", "copy, G/s"].map(String::from);
        let mut table = report::table(header.iter().chain(&columns));
        for (row, race) in self.on(build, Workload::Uniform).enumerate() {
            let copy = format!("{:.0}", race.theirs.recip());
            let cells = columns
                .iter()
                .filter_map(|data| self.on(build, data).nth(row));
            let cells = cells.map(|race| format!("{:.1}", 100.0 * race.ratio()));
            let labels = [race.function.into(), race.type_name.into(), copy];
            table.add_row(labels.into_iter().chain(cells));
        }
        table
    }

    pub fn add_targets(&self, build: usize, targets: &mut Targets) {
        let ordinary = Workload::ORDINARY
            .iter()
            .flat_map(|data| self.on(build, data));
        let (fast, default): (Vec<&Race>, Vec<_>) = ordinary.partition(|race| race.is_fast());
        let (double, narrow): (Vec<&Race>, Vec<_>) = default
            .into_iter()
            .partition(|race| race.type_name == "f64");
        targets.each("arrays of f16, bf16, f32 to a copy", 0.9, narrow);
        targets.each("arrays of f64 to a copy", 0.7, double);
        targets.each(
            "those that fall short, to PyTorch",
            0.6,
            &self.beside_pytorch(build),
        );
        targets.each("fast arrays to a copy", 0.95, fast);

        for cliff in Workload::CLIFFS {
            let pairs = self.on(build, cliff).zip(self.on(build, Workload::Uniform));
            let beside_uniform = pairs.map(|(race, uniform)| Race {
                theirs: uniform.ours,
                ..race.clone()
            });
            let name = format!("{cliff} to {}", Workload::Uniform);
            let least = cliff.allowed_slowdown().recip();
            targets.each(&name, least, &Vec::from_iter(beside_uniform));
        }
    }
}

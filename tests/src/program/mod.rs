//! Runs an example in both tiers, compares its bits with the host's, and times it beside CUDA C++.

mod twin;

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::Parser;
use math::Float;
use math_gpu::device::{Argument, Buffer, Device, Gpu, read_ptx};
use math_gpu::kernel::Grid;
use rayon::prelude::*;
use zerocopy::{FromBytes, Immutable, IntoBytes};

use crate::parity::{Target, decode, upload, with_host};
use crate::ptx;
use crate::timing::best_time;
use twin::Twin;

/// The folders in `tests/examples`.
pub const NAMES: [&str; 3] = ["bias_gelu", "black_scholes", "pendulum"];

/// Each tier's path, and the suffix of an example's module of PTX in it.
pub const TIERS: [(&str, &str); 2] = [("math", "-call"), ("math::fast", "-fast-call")];

/// Compiles a file as the modules `rounded` and `fast`, in which `tier` names each tier.
#[macro_export]
macro_rules! in_both_tiers {
    ($file:literal) => {
        mod rounded {
            use math as tier;
            include!($file);
        }
        mod fast {
            use math::fast as tier;
            include!($file);
        }
    };
}

/// Runs on the GPU if there is one, or else on the simulator.
#[derive(Parser)]
struct Options {
    /// Also time it on the GPU beside its twin in CUDA C++, which needs nvcc
    #[arg(long)]
    time: bool,
    /// A folder from `xtask ptx`; repeat it for several builds [default: build with rustc]
    #[arg(long = "ptx", value_name = "DIR")]
    folders: Vec<PathBuf>,
}

/// The result on the host, from an item's index, its input and the parameters.
pub type Body<X, Y, P> = fn(usize, X, &P) -> Y;

/// An example, whose kernel is `program(input, output, len, parameters)` with a thread an item.
pub struct Program<X, T, P, const N: usize> {
    /// One of [`NAMES`].
    pub name: &'static str,
    /// Makes so many inputs.
    pub inputs: fn(usize) -> Vec<X>,
    /// Makes what all items share, given whether a real GPU runs them.
    pub parameters: fn(bool) -> P,
    /// In each of the [`TIERS`].
    pub host: [Body<X, [T; N], P>; 2],
    /// How many items are compared on the simulator, and on a GPU.
    pub compared: [usize; 2],
    /// How many are timed: a multiple of those.
    pub timed: usize,
    /// CUDA C++ that defines `Input`, `Output`, `Parameters` and `body`.
    pub twin: &'static str,
}

impl<X, T, P, const N: usize> Program<X, T, P, N>
where
    X: Copy + Sync + IntoBytes + Immutable,
    T: Float + FromBytes,
    P: Sync + IntoBytes + Immutable,
{
    /// Does what the command line asks, and fails if any bit differs.
    pub fn run(&self) -> Result<()> {
        let options = Options::parse();
        let folders = ptx::given_or_built(&options.folders)?;
        match Target::best()? {
            Target::Gpu(gpu) => {
                folders
                    .iter()
                    .try_for_each(|folder| self.compare(&gpu, true, folder))?;
                if options.time {
                    self.time(&gpu, &folders)?;
                }
            }
            Target::Simulator(ends) => {
                ensure!(!options.time, "--time needs a GPU");
                for folder in &folders {
                    ends.iter()
                        .try_for_each(|end| self.compare(end, false, folder))?;
                }
            }
        }
        Ok(())
    }

    fn compare(&self, device: &impl Device, on_gpu: bool, folder: &Path) -> Result<()> {
        let inputs = (self.inputs)(self.compared[usize::from(on_gpu)]);
        let parameters = (self.parameters)(on_gpu);
        let mut launch = Launch::new(device, &inputs, &parameters, size_of::<[T; N]>())?;
        for ((tier, suffix), host) in TIERS.into_iter().zip(self.host) {
            launch.run(&device.load(&read_ptx(folder, &[self.name, suffix].concat())?)?)?;
            let actual: Vec<T> = decode(launch.results()?);
            let items = inputs.par_iter().enumerate();
            let expected: Vec<T> = items
                .flat_map_iter(|(item, &x)| host(item, x, &parameters))
                .collect();
            let items = Vec::from_iter((0..actual.len()).map(|index| index / N));
            with_host(self.name).integers(&items, &actual, &expected)?;
            let (build, device, count) = (ptx::label(folder), device.name()?, actual.len());
            println!(
                "{} in {tier}, by {build}: {count} results agree on {device}",
                self.name
            );
        }
        Ok(())
    }

    fn time(&self, gpu: &Gpu, folders: &[PathBuf]) -> Result<()> {
        let (sample, parameters) = ((self.inputs)(self.compared[1]), (self.parameters)(true));
        let twin = Twin::new(self.twin, parameters.as_bytes(), sample.as_bytes())?;
        let inputs = sample.repeat(self.timed / sample.len());
        let mut launch = Launch::new(gpu, &inputs, &parameters, size_of::<[T; N]>())?;
        let milliseconds = |launch: &mut Launch<Gpu>, ptx: &str| {
            let module = gpu.load(ptx)?;
            best_time(1_000_000, || launch.run(&module))
        };

        let theirs = milliseconds(&mut launch, &twin.ptx)?;
        let [on_host, on_device] =
            [&twin.on_host, launch.results()?].map(|bytes| bytes.chunks(size_of::<T>()));
        let count = on_host.len();
        let differing = on_host.zip(on_device).filter(|(a, b)| a != b).count();
        println!(
            "CUDA C++: {theirs:.3} ms, and {differing} of {count} results differ from its host build's"
        );
        for folder in folders {
            for (tier, suffix) in TIERS {
                let ours = milliseconds(
                    &mut launch,
                    &read_ptx(folder, &[self.name, suffix].concat())?,
                )?;
                let (build, ratio) = (ptx::label(folder), theirs / ours);
                println!("{tier}, by {build}: {ours:.3} ms, {ratio:.2}x CUDA C++");
            }
        }
        Ok(())
    }
}

/// An example's inputs, outputs and parameters on a device.
struct Launch<'a, D: Device> {
    device: &'a D,
    buffers: [D::Buffer; 3],
    len: usize,
}

impl<'a, D: Device> Launch<'a, D> {
    fn new<X: IntoBytes + Immutable>(
        device: &'a D,
        inputs: &[X],
        parameters: &(impl IntoBytes + Immutable),
        output_size: usize,
    ) -> Result<Self> {
        let len = inputs.len();
        let buffers = [
            upload(device, inputs.as_bytes())?,
            device.allocate(len * output_size)?,
            upload(device, parameters.as_bytes())?,
        ];
        Ok(Self {
            device,
            buffers,
            len,
        })
    }

    fn run(&mut self, module: &D::Module) -> Result<()> {
        let start = |buffer| Argument::Address { buffer, offset: 0 };
        let arguments = [
            start(0),
            start(1),
            Argument::Value(self.len as u64),
            start(2),
        ];
        let grid = Grid::covering(self.len);
        // SAFETY: every example's kernel takes these parameters, and `new` sized the buffers.
        Ok(unsafe {
            self.device
                .launch(module, "program", grid, &mut self.buffers, &arguments)
        }?)
    }

    fn results(&mut self) -> Result<&[u8]> {
        Ok(self.buffers[1].read()?)
    }
}

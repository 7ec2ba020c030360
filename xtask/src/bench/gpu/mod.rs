//! The GPU's benchmarks, for each build of the PTX.

mod arrays;
mod registers;

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Result;
use math::array::View;
use math::function::{self, BinaryFunction, Function};
use math::{Float, bf16, f16, ops};
use math_gpu::cudarc::driver::{CudaSlice, CudaStream, CudaView, DeviceRepr, ValidAsZeroBits};
use math_gpu::device::{Device, Gpu};
use math_gpu::{Error, Kernels, Stored};
use math_tests::inputs::{Domain, Workload};
use math_tests::ptx;
use xtask_common::bench::Options;
use xtask_common::speed::{Race, Targets, Unit, races_table};
use zerocopy::{Immutable, IntoBytes};

use crate::report;

/// Times every build on the first GPU, and prints its timings and its targets. Having no GPU is
/// an error only if this part was asked for by name.
pub fn run(options: &Options) -> Result<()> {
    let gpu = match Gpu::open(0) {
        Err(absent @ (Error::NoDriver | Error::NoDevice)) if options.parts.is_empty() => {
            println!("\nThe GPU was not timed: {absent}");
            return Ok(());
        }
        gpu => gpu?,
    };
    let folders = ptx::given_or_built(&options.ptx)?;
    let bar = report::progress(9).with_message("GPU");
    let mut arrays = arrays::Bench::new(options, &folders)?;
    let mut registers = registers::Bench::new(&gpu, options, &folders)?;
    bar.inc(1);
    macro_rules! time {
        ($($float:ident)*) => {$(
            arrays.time::<$float>()?;
            bar.inc(1);
            registers.time::<$float>(&Workload::ORDINARY)?;
            bar.inc(1);
        )*};
    }
    time!(f16 bf16 f32 f64);
    arrays.time_pytorch()?;
    drop(bar);

    for (build, folder) in folders.iter().enumerate() {
        let mut targets = Targets::default();
        arrays.add_targets(build, &mut targets);
        registers.add_targets(build, &mut targets);
        let label = ptx::label(folder);
        options.save(&format!("{label}-arrays"), &arrays.races[build])?;
        options.save(&format!("{label}-registers"), &registers.races[build])?;
        println!("\n## {label} on {}", gpu.name()?);
        println!(
            "\nArrays of {}, in percent of a copy's speed\n",
            arrays::LEN
        );
        println!("{}", arrays.table(build));
        println!("\nThose that fall short of a copy, beside PyTorch\n");
        println!(
            "{}",
            races_table(&arrays.beside_pytorch(build), Unit::BillionsPerSecond)
        );
        println!("\nIn registers, each evaluation with two additions\n");
        let races = &registers.races[build];
        println!("{}", races_table(races, Unit::BillionsPerSecond));
        println!("\n{targets}");
    }
    Ok(())
}

/// Returns each build's races in registers, on a sweep's data.
pub fn in_registers(options: &Options, folders: &[PathBuf]) -> Result<Vec<Vec<Race>>> {
    let gpu = Gpu::open(0)?;
    let mut bench = registers::Bench::new(&gpu, options, folders)?;
    bench.time::<f16>(&[Workload::Spread])?;
    bench.time::<bf16>(&[Workload::Spread])?;
    bench.time::<f32>(&[Workload::Spread])?;
    bench.time::<f64>(&[Workload::Spread])?;
    (bench.races.iter_mut().flatten()).for_each(|race| race.data = "in registers".into());
    Ok(bench.races)
}

/// One function on one type.
struct Subject<T> {
    name: &'static str,
    exact: bool,
    /// How many arrays it reads or writes.
    arrays: usize,
    map: Map<T>,
}

type Map<T> =
    fn(&Kernels, &Arc<CudaStream>, [&CudaView<T>; 2], &mut [CudaSlice<T>; 2]) -> Result<(), Error>;

/// A float type that device buffers can hold.
trait Element:
    Float + Stored<Element: Float> + DeviceRepr + ValidAsZeroBits + IntoBytes + Immutable
{
}
impl<T: Float + Stored<Element: Float> + DeviceRepr + ValidAsZeroBits + IntoBytes + Immutable>
    Element for T
{
}

impl<T: Element> Subject<T> {
    fn unary<F: Function>() -> Self {
        Self {
            name: F::NAME,
            exact: F::EXACT,
            arrays: 2,
            map: |kernels, stream, [input, _], [output, _]| {
                kernels.map::<F, T>(stream, input, output)
            },
        }
    }

    fn binary<F: BinaryFunction + ops::Binary<T::Element>>() -> Self {
        Self {
            name: <F as BinaryFunction>::NAME,
            exact: F::EXACT,
            arrays: 3,
            map: |kernels, stream, inputs, [output, _]| {
                let shape = [output.len()];
                let [left, right] = inputs.map(|input| View::new(input, &shape));
                kernels
                    .on(stream)
                    .binary::<F, T>(left, right, View::new(output, &shape))
            },
        }
    }

    fn race(&self, data: impl ToString, ours: f64, peer: impl ToString, theirs: f64) -> Race {
        Race {
            function: self.name,
            exact: self.exact,
            type_name: T::NAME,
            data: data.to_string(),
            ours,
            peer: peer.to_string(),
            theirs,
        }
    }
}

/// The chosen functions, with those of one domain together.
fn subjects<T: Element>(options: &Options) -> Vec<Subject<T>> {
    macro_rules! unary {
        ($($name:ident $function:ident),*) => { vec![$(Subject::unary::<function::$function>()),*] };
    }
    macro_rules! binary {
        ($($name:ident $function:ident),*) => { [$(Subject::binary::<function::$function>()),*] };
    }
    let mut subjects = math::for_each_function!(unary);
    subjects.extend(math::for_each_binary_function!(binary) as [Subject<T>; _]);
    let twins: [Map<T>; 2] = [
        |kernels, stream, [x, _], [sines, cosines]| kernels.sincos(stream, x, sines, cosines),
        |kernels, stream, [x, _], [sines, cosines]| kernels.fast_sincos(stream, x, sines, cosines),
    ];
    let twins = math_gpu::TWINS.into_iter().zip(twins);
    subjects.extend(twins.map(|(name, map)| Subject {
        name,
        exact: false,
        arrays: 3,
        map,
    }));
    subjects.retain(|subject| options.has_function(subject.name));
    subjects.sort_by_key(|subject| Domain::of(subject.name));
    subjects
}

//! The checks of kernels that call `math` on one value a thread.

use anyhow::Result;
use math::{bf16, f16};
use math_gpu::device::Device;
use math_gpu::kernel::Grid;
use test_kernels::{INTEGERS, facts};

use super::arrays::{seeded, with_host};
use super::rig::{Placement, Rig, decode};
use super::{Element, Run, SEED, sample};
use crate::inputs;
use crate::mismatch::Mismatch;

/// The module of the trigonometric facts.
pub const FACTS: &str = "facts";

/// The module of a function's scalar calls.
pub fn module(function: &str) -> String {
    format!("{function}-call")
}

fn call_kernel<T: Element>(function: &str, len: usize) -> (String, String, Grid) {
    let entry = format!("{function}_call_{}", T::NAME);
    (module(function), entry, Grid::covering(len))
}

impl<D: Device> Run<'_, D> {
    pub(super) fn calls<T: Element>(&self) -> Result<()> {
        self.once::<T, T>(call_kernel::<T>, &sample(), Placement::ALIGNED)?;
        let pairs = [inputs::edge_pairs(), inputs::varied_pairs(SEED, 0, 1 << 14)].concat();
        self.once::<T, [T; 2]>(call_kernel::<T>, &pairs, Placement::ALIGNED)
    }

    pub(super) fn billion_pairs(&self) -> Result<()> {
        fn of<T: Element>(run: &Run<impl Device>) -> Result<()> {
            run.sweep::<T, [T; 2]>(call_kernel::<T>, 250_000_000, 0.25, seeded)
        }
        [of::<f16>, of::<bf16>, of::<f32>, of::<f64>]
            .iter()
            .try_for_each(|of| of(self))
    }

    pub(super) fn integers(&self) -> Result<()> {
        let inputs = integer_bits();
        let (len, grid) = (inputs.len(), Grid::covering(inputs.len()));
        let device = self.suite.device;
        let mut rig = Rig::new::<u128, [f64; INTEGERS]>(device, len, Placement::ALIGNED)?;
        rig.set_inputs(&inputs)?;

        let promote = |&bits: &u128| INTEGER_TYPES.map(|integer| (integer.promote)(bits));
        let promoted: Vec<_> = inputs.iter().map(promote).collect();
        let mut expected = promoted.clone();
        for subject in self.subjects::<f64, f64>() {
            let function = subject.name;
            (subject.slice)(promoted.as_flattened(), expected.as_flattened_mut())?;
            let entry = format!("{function}_integers");
            self.on_each_build(&module(function), &entry, len * INTEGERS, |module| {
                let actual = decode(rig.run(module, &entry, grid)?);
                let compared = (0..INTEGERS).try_for_each(|index| {
                    let column =
                        |rows: &[[f64; INTEGERS]]| rows.iter().map(|row| row[index]).collect();
                    let (actual, expected): (Vec<_>, Vec<_>) = (column(&actual), column(&expected));
                    (INTEGER_TYPES[index].compare)(function, &inputs, &actual, &expected)
                });
                Ok(compared.err().map(|mismatch| mismatch.to_string()))
            })?;
        }
        Ok(())
    }

    pub(super) fn facts<T: Element>(&self) -> Result<()> {
        let device = self.suite.device;
        let mut rig = Rig::new::<[T; facts::ARGUMENTS], u32>(device, 1, Placement::ALIGNED)?;
        rig.set_inputs(&[facts::arguments::<T>()])?;
        let entry = format!("{FACTS}_{}", T::NAME);
        let count = facts::failures(u32::MAX).count();
        self.on_each_build(FACTS, &entry, count, |module| {
            let outcome: u32 = decode(rig.run(module, &entry, Grid::covering(1))?)[0];
            let failed = Vec::from_iter(facts::failures(outcome)).join("\n  ");
            Ok((outcome != 0).then(|| format!("false on the device for {}:\n  {failed}", T::NAME)))
        })
    }
}

/// Values whose low parts take in the edge cases of every integer type, and seeded ones of every
/// width.
fn integer_bits() -> Vec<u128> {
    let negative = inputs::integer_edges::<i128>().into_iter();
    let seeded = inputs::Workload::RandomBits.generate::<f64>(2048);
    let seeded = seeded
        .as_chunks()
        .0
        .iter()
        .zip(0..)
        .map(|([high, low], index)| {
            (u128::from(high.to_bits()) << 64 | u128::from(low.to_bits())) >> (index % 128)
        });
    let mut bits = inputs::integer_edges::<u128>();
    bits.extend(negative.map(i128::cast_unsigned).chain(seeded));
    bits
}

/// The host's view of one column of [`test_kernels::of_integers`].
struct IntegerType {
    promote: fn(u128) -> f64,
    compare: CompareIntegers,
}

type CompareIntegers = fn(&str, &[u128], &[f64], &[f64]) -> Result<(), Mismatch>;

macro_rules! integer_types {
    ($($integer:ident)*) => {
        #[allow(clippy::unnecessary_cast, reason = "one of the types is `u128`")]
        const INTEGER_TYPES: [IntegerType; INTEGERS] = [$(IntegerType {
            promote: |bits| bits as $integer as f64,
            compare: |function, bits, actual, expected| {
                let inputs: Vec<_> = bits.iter().map(|&bits| bits as $integer).collect();
                with_host(function).integers(&inputs, actual, expected)
            },
        }),*];
    };
}
test_kernels::for_each_integer!(integer_types);

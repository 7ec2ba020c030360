//! Device buffers that serve every type, and calls on them through the public interface.

use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result};
use math::array::View;
use math::function;
use math::ops::types::{bf16, f16};
use math::ops::{self, Element};
use math_gpu::cudarc::driver::{CudaContext, CudaSlice, CudaStream, CudaView, CudaViewMut};
use math_gpu::{Arrays, Error, Kernels, Stored};
use math_tests::inputs::{Domain, Swept};
use math_tests::timing::best_time;

use super::cases::Case;
use crate::bench::repeat;

/// A trial moves about this many bytes, which dwarfs the wait at its end.
const TRIAL_BYTES: usize = 1 << 34;

/// How many calls that move `bytes` make a trial.
pub fn calls(bytes: usize) -> usize {
    (TRIAL_BYTES / bytes).clamp(2, 2000)
}

pub fn open(context: &Arc<CudaContext>, folder: &Path) -> Kernels {
    // SAFETY: `--ptx` asks for the output of `xtask ptx`.
    unsafe { Kernels::from_folder(context, folder) }
}

/// One function or operator on one type.
#[derive(Clone, Copy)]
pub struct Subject {
    pub name: &'static str,
    pub type_name: &'static str,
    pub size: usize,
    /// How many operands it takes.
    pub arity: usize,
    /// Draws the bytes of a sweep's operands.
    pub operands: fn(Domain) -> [Vec<u8>; 2],
    /// Makes one call.
    pub call: fn(Arrays, &mut Rig, &Case) -> Result<(), Error>,
}

/// Every function and operator, on each of its types.
pub fn subjects() -> Vec<Subject> {
    #[allow(non_camel_case_types)]
    type complex_f32 = [f32; 2];
    #[allow(non_camel_case_types)]
    type complex_f64 = [f64; 2];

    macro_rules! subject {
        ($name:ident $element:ident $method:ident<$type:ty>) => {
            Subject {
                name: stringify!($name),
                type_name: <$element as Stored>::Element::TYPE_NAME,
                size: size_of::<$element>(),
                arity: subject!(arity $method),
                operands: operands::<<$element as Stored>::Element>,
                call: |arrays, rig, case| {
                    let ([left, right], mut output) = rig.typed::<$element>();
                    let [first, second] = case.operands.each_ref().map(|array| array.layout());
                    let inputs = [first.over(&left), second.over(&right)];
                    subject!($method<$type>(arrays, inputs, View::new(&mut output, &case.output)))
                },
            }
        };
        (arity binary) => { 2 };
        (arity $method:ident) => { 1 };
        (binary<$type:ty>($arrays:ident, $inputs:ident, $output:expr)) => {
            $arrays.binary::<$type, _>($inputs[0], $inputs[1], $output)
        };
        ($method:ident<$type:ty>($arrays:ident, $inputs:ident, $output:expr)) => {
            $arrays.$method::<$type, _>($inputs[0], $output)
        };
    }
    macro_rules! functions {
        ($($name:ident $type:ident),*) => { [$(functions!($name $type [f16 bf16 f32 f64])),*].concat() };
        ($name:ident $type:ident [$($float:ident)*]) => { [$(subject!($name $float map<function::$type>)),*] };
    }
    macro_rules! binary_functions {
        ($($name:ident $type:ident),*) => { vec![$(
            subject!($name f16 binary<function::$type>), subject!($name bf16 binary<function::$type>),
            subject!($name f32 binary<function::$type>), subject!($name f64 binary<function::$type>),
        )*] };
    }
    macro_rules! operators {
        ($($name:ident $type:ident $arity:ident [$($element:ident)*]),*) => {
            vec![$($(subject!($name $element $arity<ops::$type>),)*)*]
        };
    }
    [
        math::for_each_operator!(operators),
        math::for_each_function!(functions),
        math::for_each_binary_function!(binary_functions),
    ]
    .concat()
}

fn operands<T: Swept>(domain: Domain) -> [Vec<u8>; 2] {
    let bytes = |x: T| {
        x.to_pattern()
            .to_le_bytes()
            .into_iter()
            .take(size_of::<T>())
    };
    T::operands(domain).map(|column| column.into_iter().flat_map(bytes).collect())
}

impl Subject {
    pub fn named(name: &str, type_name: &str) -> Result<Self> {
        let mut all = subjects().into_iter();
        let found = all.find(|subject| (subject.name, subject.type_name) == (name, type_name));
        found.with_context(|| format!("there is no {name} of {type_name}"))
    }
}

/// Two inputs and an output.
pub struct Rig {
    pub stream: Arc<CudaStream>,
    inputs: [CudaSlice<u8>; 2],
    output: CudaSlice<u8>,
}

impl Rig {
    /// Buffers of at least `bytes`. The inputs' bytes are odd and close to 0x3d, so that every
    /// float is normal and no division fails.
    pub fn new(context: &Arc<CudaContext>, bytes: usize) -> Result<Self> {
        let stream = context.default_stream();
        let buffer = || stream.alloc_zeros(bytes);
        let (inputs, output) = ([buffer()?, buffer()?], buffer()?);
        let mut rig = Self {
            stream,
            inputs,
            output,
        };
        let period = |modulus: u8| Vec::from_iter((0..modulus).map(|index| 0x39 + 2 * (index % 4)));
        rig.fill([7, 11].map(period))?;
        Ok(rig)
    }

    /// Repeats one of `periods` through each input.
    pub fn fill(&mut self, periods: [Vec<u8>; 2]) -> Result<()> {
        for (input, period) in self.inputs.iter_mut().zip(periods) {
            repeat(&self.stream, &period, input)?;
        }
        Ok(())
    }

    fn typed<T: Stored>(&mut self) -> ([CudaView<'_, T>; 2], CudaViewMut<'_, T>) {
        let len = self.output.len() / size_of::<T>();
        // SAFETY: on a device, any bytes are values of a stored type.
        unsafe {
            let inputs =
                (self.inputs.each_ref()).map(|input| input.transmute(len).expect("it fits"));
            (inputs, self.output.transmute_mut(len).expect("it fits"))
        }
    }

    /// The nanoseconds that a copy takes for each byte that it reads or writes.
    pub fn time_copy(&mut self) -> Result<f64> {
        let bytes = 2 * self.output.len();
        best_time(calls(bytes) * bytes, || {
            for _ in 0..calls(bytes) {
                self.stream.memcpy_dtod(&self.inputs[0], &mut self.output)?;
            }
            Ok(self.stream.synchronize()?)
        })
    }

    /// The nanoseconds that a call takes, among others queued back to back.
    pub fn time(&mut self, kernels: &Kernels, subject: Subject, case: &Case) -> Result<f64> {
        self.time_calls(kernels, subject, case, calls(case.traffic() * subject.size))
    }

    /// The same, with so many `calls` in a trial.
    pub fn time_calls(
        &mut self,
        kernels: &Kernels,
        subject: Subject,
        case: &Case,
        calls: usize,
    ) -> Result<f64> {
        let stream = self.stream.clone();
        best_time(calls, || {
            (0..calls).try_for_each(|_| (subject.call)(kernels.on(&stream), self, case))?;
            Ok(stream.synchronize()?)
        })
    }
}

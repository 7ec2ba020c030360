//! One function or operator on one type.

#![allow(clippy::result_large_err, reason = "these are `math`'s own errors")]

use math::array::{Cpu, Error, View};
use math::function::{self, Function};
use math::ops::types::*;
use math::ops::{self, Binary, DivisionError, Element, Unary};
use math_gpu::schedule::Job;

use super::Case;
use crate::format::show_element;
use crate::inputs::Operand;

/// How many seeded operands of each kind an operation gets.
const SEEDED: usize = 512;

/// A call on the host. It works in place if there is no first operand.
type Call<T> = fn(Cpu, Option<View<&[T]>>, View<&[T]>, View<&mut [T]>) -> Result<(), Error>;

/// One function or operator on one type.
#[derive(Clone, Copy)]
pub struct Operation {
    /// The function's or the operator's name.
    pub name: &'static str,
    /// The element type's name.
    pub type_name: &'static str,
    /// The bytes in an element.
    pub size: usize,
    /// Whether there is a second operand.
    pub binary: bool,
    /// What a device runs.
    pub job: Job,
    /// Edge cases and seeded pairs of operands, or every pair of an 8-bit type.
    pub pairs: fn() -> Vec<[u128; 2]>,
    /// The scalar call.
    pub scalar: fn(u128, u128) -> Result<u128, DivisionError>,
    /// Makes the call on the host, and returns the output's buffer too.
    pub host: fn(Cpu, &Case) -> Results,
    /// Writes an element in hex and in decimal.
    pub show: fn(u128) -> String,
}

/// How a call ended, and the output's buffer after it.
pub type Results = (Result<(), Error>, Vec<u128>);

/// Every function and every operator, on each of its types.
pub fn operations() -> Vec<Operation> {
    macro_rules! functions {
        ($($name:ident $type:ident),*) => {
            [$(functions!(@ $type f16 bf16 f32 f64)),*].concat()
        };
        (@ $type:ident $($float:ident)*) => { [$(map::<function::$type, $float>()),*] };
    }
    macro_rules! binary_functions {
        ($($name:ident $type:ident),*) => { vec![$(
            binary::<function::$type, f16>(), binary::<function::$type, bf16>(),
            binary::<function::$type, f32>(), binary::<function::$type, f64>(),
        )*] };
    }
    macro_rules! operators {
        ($($name:ident $type:ident $arity:ident [$($element:ident)*]),*) => {
            vec![$($($arity::<ops::$type, $element>(),)*)*]
        };
    }
    [
        math::for_each_function!(functions),
        math::for_each_binary_function!(binary_functions),
        math::for_each_operator!(operators),
    ]
    .concat()
}

fn map<F: Function, T: math::Float + Operand>() -> Operation {
    Operation {
        name: F::NAME,
        type_name: T::TYPE_NAME,
        size: size_of::<T>(),
        binary: false,
        job: const { Job::function::<F, T>() },
        pairs: pairs::<T>,
        scalar: |a, _| Ok(F::apply(T::from_pattern(a)).to_pattern()),
        host: |cpu, case| {
            on_host::<T>(cpu, case, |cpu, input, _, output| match input {
                Some(input) => cpu.map::<F, T>(input, output),
                None => cpu.map_in_place::<F, T>(output),
            })
        },
        show: show::<T>,
    }
}

fn unary<O: Unary<T>, T: Operand>() -> Operation {
    Operation {
        name: O::NAME,
        type_name: T::TYPE_NAME,
        size: size_of::<T>(),
        binary: false,
        job: const { Job::unary::<O, T>() },
        pairs: pairs::<T>,
        scalar: |a, _| Ok(O::apply(T::from_pattern(a)).to_pattern()),
        host: |cpu, case| {
            on_host::<T>(cpu, case, |cpu, input, _, output| match input {
                Some(input) => cpu.unary::<O, T>(input, output),
                None => cpu.unary_in_place::<O, T>(output),
            })
        },
        show: show::<T>,
    }
}

fn binary<O: Binary<T>, T: Operand>() -> Operation {
    Operation {
        name: O::NAME,
        type_name: T::TYPE_NAME,
        size: size_of::<T>(),
        binary: true,
        job: const { Job::binary::<O, T>() },
        pairs: pairs::<T>,
        scalar: |a, b| {
            let [a, b] = [a, b].map(T::from_pattern);
            O::failure(a, b).map_or(Ok(O::apply(a, b).to_pattern()), Err)
        },
        host: |cpu, case| {
            on_host::<T>(cpu, case, |cpu, left, right, output| match left {
                Some(left) => cpu.binary::<O, T>(left, right, output),
                None => cpu.binary_in_place::<O, T>(output, right),
            })
        },
        show: show::<T>,
    }
}

/// A device's `bool` may be any byte, so it gets every pair of those.
fn pairs<T: Operand>() -> Vec<[u128; 2]> {
    match T::TYPE_NAME {
        "bool" => pairs::<u8>(),
        _ => Vec::from_iter(T::tuples(SEEDED).iter().map(|pair| pair.map(T::to_pattern))),
    }
}

fn show<T: Element>(pattern: u128) -> String {
    show_element(T::from_pattern(pattern))
}

#[inline(never)]
fn on_host<T: Element>(cpu: Cpu, case: &Case, call: Call<T>) -> Results {
    let typed =
        |patterns: &Vec<u128>| Vec::from_iter(patterns.iter().copied().map(T::from_pattern));
    let [mut output, left, right] = case.buffers.each_ref().map(typed);
    let [to, first, second] = case.arrays.each_ref().map(|array| array.layout());
    let left = (!case.in_place).then(|| first.over(&left[..]));
    let outcome = call(cpu, left, second.over(&right[..]), to.over(&mut output[..]));
    (outcome, output.into_iter().map(T::to_pattern).collect())
}

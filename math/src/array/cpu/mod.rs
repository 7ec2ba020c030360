//! Arrays on the host.
//!
//! An operation brings only a routine for contiguous slices. All that deals with shapes is compiled
//! once for each element type.

mod blocks;
#[cfg(feature = "ndarray")]
mod ndarray;
mod operand;
mod rows;
mod stage;
mod task;

pub use operand::{Input, Output};
use task::Task;

use super::plan::Plan;
use super::{Broadcast, Error};
use crate::arithmetic::Float;
use crate::function::{self, Function};
use crate::ops::{self, Binary, Element, Unary, slices};

/// Computes over arrays on the host, with the CPU's widest vectors.
///
/// Each function and operator is a method, with a second one that works in place. Every method
/// fails with an [`Error`] before it writes anything.
///
/// ```
/// use math::array::{Broadcast, Cpu, View};
///
/// let cpu = Cpu::new().broadcast(Broadcast::EqualRanks);
/// let mut values = [8, 6, 4, 2];
/// cpu.div_in_place(View::new(&mut values, &[2, 2]), View::new(&[2, -2], &[2, 1]))?;
/// assert_eq!(values, [4, 3, -2, -1]);
///
/// let error = cpu.div_in_place(View::new(&mut values, &[2, 2]), View::new(&[1, 0], &[2, 1]));
/// assert!(matches!(error, Err(math::array::Error::Division { index: 2, .. })));
/// assert_eq!(values, [4, 3, -2, -1]);
/// # Ok::<(), math::array::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct Cpu {
    rule: Broadcast,
    parallel: bool,
}

impl Cpu {
    /// Works on the calling thread, and broadcasts as NumPy does.
    pub fn new() -> Self {
        Self::default()
    }

    /// Broadcasts by `rule`.
    #[must_use]
    pub fn broadcast(self, rule: Broadcast) -> Self {
        Self { rule, ..self }
    }

    /// Shares large arrays among the threads of the current `rayon` pool.
    #[cfg(feature = "rayon")]
    #[must_use]
    pub fn parallel(mut self) -> Self {
        self.parallel = true;
        self
    }

    /// Writes the function `F` of each element of `input` to `output`, which has the same shape.
    pub fn map<F: Function, T: Float + Element>(
        self,
        input: impl Input<T>,
        mut output: impl Output<T>,
    ) -> Result<(), Error> {
        Task::new(self, function::<F, T>).run(Some(&input), None, &mut output)
    }

    /// Replaces each element with the function `F` of it.
    pub fn map_in_place<F: Function, T: Float + Element>(
        self,
        mut values: impl Output<T>,
    ) -> Result<(), Error> {
        Task::new(self, function::<F, T>).run(None, None, &mut values)
    }

    /// Writes the operator `O` of each element of `input` to `output`, which has the same shape.
    pub fn unary<O: Unary<T>, T: Element>(
        self,
        input: impl Input<T>,
        mut output: impl Output<T>,
    ) -> Result<(), Error> {
        Task::new(self, slices::unary::<O, T>).run(Some(&input), None, &mut output)
    }

    /// Replaces each element with the operator `O` of it.
    pub fn unary_in_place<O: Unary<T>, T: Element>(
        self,
        mut values: impl Output<T>,
    ) -> Result<(), Error> {
        Task::new(self, slices::unary::<O, T>).run(None, None, &mut values)
    }

    /// Writes the operator `O` of `left` and `right` to `output`, which has the shape that they
    /// broadcast to.
    pub fn binary<O: Binary<T>, T: Element>(
        self,
        left: impl Input<T>,
        right: impl Input<T>,
        mut output: impl Output<T>,
    ) -> Result<(), Error> {
        Task::binary::<O>(self).run(Some(&left), Some(&right), &mut output)
    }

    /// Replaces `left` with the operator `O` of it and `right`, which broadcasts to its shape.
    pub fn binary_in_place<O: Binary<T>, T: Element>(
        self,
        mut left: impl Output<T>,
        right: impl Input<T>,
    ) -> Result<(), Error> {
        Task::binary::<O>(self).run(None, Some(&right), &mut left)
    }
}

fn function<F: Function, T: Float>(input: Option<&[T]>, _: &[T], output: &mut [T]) {
    match input {
        Some(input) => F::map(input, output).expect("a block's arrays have one length"),
        None => F::map_in_place(output),
    }
}

/// Names a generic method and its in-place form after one function or operator.
macro_rules! methods {
    ($name:ident = $method:ident<$type:ty>($first:ident $(, $second:ident)?), $($bound:tt)*) => {
        pastey::paste! {
            #[doc = concat!("[`", stringify!($method), "`](Self::", stringify!($method), ") with [`", stringify!($type), "`].")]
            pub fn $name<T>(
                self,
                $first: impl Input<T>,
                $($second: impl Input<T>,)?
                output: impl Output<T>,
            ) -> Result<(), Error> where T: Element, $($bound)* {
                self.$method::<$type, T>($first, $($second,)? output)
            }

            #[doc = "[`" $name "`](Self::" $name "), in place."]
            pub fn [<$name _in_place>]<T>(
                self,
                $first: impl Output<T>,
                $($second: impl Input<T>,)?
            ) -> Result<(), Error> where T: Element, $($bound)* {
                self.[<$method _in_place>]::<$type, T>($first, $($second)?)
            }
        }
    };
}

macro_rules! named {
    ($($name:ident $type:ident $($arity:ident $elements:tt)?),*) => {
        impl Cpu { $(named!(@ $($arity)? $name $type);)* }
    };
    (@ unary $name:ident $type:ident) => {
        methods!($name = unary<ops::$type>(input), ops::$type: Unary<T>);
    };
    (@ binary $name:ident $type:ident) => {
        methods!($name = binary<ops::$type>(left, right), ops::$type: Binary<T>);
    };
    (@ $name:ident $type:ident) => {
        methods!($name = map<function::$type>(input), T: Float);
    };
}

macro_rules! twins {
    ($($name:ident = $slices:path, $sin:ident $cos:ident, $path:literal;)*) => {
        impl Cpu {$(
            #[doc = concat!("Writes [`", $path, "`](crate::", $path, "()) of each element of `input` to two arrays of its shape.")]
            pub fn $name<T: Float + Element>(
                self,
                input: impl Input<T>,
                mut sines: impl Output<T>,
                mut cosines: impl Output<T>,
            ) -> Result<(), Error> {
                let shape = input.outline().layout.shape;
                if !self.parallel
                    && let Some(x) = operand::as_slice(&input, shape)
                    && let Some(sines) = operand::as_mut_slice(&mut sines, shape)
                    && let Some(cosines) = operand::as_mut_slice(&mut cosines, shape)
                {
                    $slices(x, sines, cosines).expect("arrays of one shape have one length");
                    return Ok(());
                }
                // Other calls take a pass for each output. The second must not be refused after the
                // first has written.
                Plan::new(self.rule, Some(input.outline()), None, cosines.outline())?;
                Task::new(self, function::<function::$sin, T>).run(Some(&input), None, &mut sines)?;
                Task::new(self, function::<function::$cos, T>).run(Some(&input), None, &mut cosines)
            }
        )*}
    };
}

twins! {
    sincos = crate::slice::sincos, Sin Cos, "sincos";
    fast_sincos = crate::fast::slice::sincos, FastSin FastCos, "fast::sincos";
}

macro_rules! named_binary {
    ($($name:ident $type:ident),*) => {
        impl Cpu { $(methods!($name = binary<function::$type>(left, right), T: Float);)* }
    };
}

crate::for_each_function!(named);
crate::for_each_binary_function!(named_binary);
crate::for_each_operator!(named);

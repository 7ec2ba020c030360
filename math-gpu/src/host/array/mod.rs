//! Every function and operator over n-dimensional arrays in device buffers.

pub mod schedule;
mod stream;
mod task;

use std::sync::Arc;

use cudarc::driver::{CudaStream, DevicePtr, DevicePtrMut};
use math::array::plan::Plan;
use math::array::{Broadcast, View};
use math::function::{self, Function};
use math::ops::{self, Binary, Element, Unary};
use math::{Complex, Float, bf16, f16};

use super::{Error, Kernels};
use schedule::Job;
use stream::OnStream;

/// What a device buffer holds: an [`Element`], or `[re, im]` for a complex one, since `cudarc` has
/// no buffers of [`Complex`]. In a buffer of `bool`, any byte but 0 is true.
pub trait Stored: Sealed {
    /// The element that this stands for.
    type Element: Element;
}

pub trait Sealed {}

macro_rules! stored {
    ($($same:ty)*; $($stored:ty => $element:ty),*) => {
        stored!($($same => $same,)* $($stored => $element),*);
    };
    ($($stored:ty => $element:ty),*) => {$(
        impl Sealed for $stored {}

        impl Stored for $stored {
            type Element = $element;
        }
    )*};
}

stored! {
    bool i8 i16 i32 i64 u8 u16 u32 u64 f16 bf16 f32 f64;
    [f32; 2] => Complex<f32>, [f64; 2] => Complex<f64>
}

/// Computes over arrays on one stream, as [`math::array::Cpu`] does on the host.
///
/// A call checks its shapes, queues its launches and returns. Only integer division waits for the
/// stream, to learn whether it failed.
///
/// ```no_run
/// # fn example(kernels: &math_gpu::Kernels) -> Result<(), math_gpu::Error> {
/// # let stream = math_gpu::context(0)?.default_stream();
/// use math::array::View;
///
/// let matrix = stream.clone_htod(&[1, 2, 3, 4, 5, 6])?;
/// let row = stream.clone_htod(&[10, 20, 30])?;
/// let mut sums = stream.alloc_zeros(6)?;
/// kernels.on(&stream).add(
///     View::new(&matrix, &[2, 3]),
///     View::new(&row, &[3]),
///     View::new(&mut sums, &[2, 3]),
/// )?;
/// assert_eq!(stream.clone_dtoh(&sums)?, [11, 22, 33, 14, 25, 36]);
/// # Ok(())
/// # }
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Arrays<'a> {
    pub(super) kernels: &'a Kernels,
    pub(super) stream: &'a Arc<CudaStream>,
    rule: Broadcast,
}

impl Kernels {
    /// Works on n-dimensional arrays on `stream`, and broadcasts as NumPy does.
    pub fn on<'a>(&'a self, stream: &'a Arc<CudaStream>) -> Arrays<'a> {
        Arrays {
            kernels: self,
            stream,
            rule: Broadcast::default(),
        }
    }
}

type Input<'a, T> = Option<View<'a, &'a dyn DevicePtr<T>>>;

fn erased<'a, T>(input: View<'a, &'a impl DevicePtr<T>>) -> Input<'a, T> {
    Some(input.layout.over(input.buffer as _))
}

impl Arrays<'_> {
    /// Broadcasts by `rule`.
    #[must_use]
    pub fn broadcast(self, rule: Broadcast) -> Self {
        Self { rule, ..self }
    }

    /// Writes the function `F` of each element of `input` to `output`, which has the same shape.
    pub fn map<F: Function, T: Float>(
        self,
        input: View<&impl DevicePtr<T>>,
        output: View<&mut impl DevicePtrMut<T>>,
    ) -> Result<(), Error> {
        self.run(
            const { Job::function::<F, T>() },
            [erased(input), None],
            output,
        )
    }

    /// Replaces each element with the function `F` of it.
    pub fn map_in_place<F: Function, T: Float>(
        self,
        values: View<&mut impl DevicePtrMut<T>>,
    ) -> Result<(), Error> {
        self.run(const { Job::function::<F, T>() }, [None, None], values)
    }

    /// Writes the operator `O` of each element of `input` to `output`, which has the same shape.
    pub fn unary<O: Unary<T::Element>, T: Stored>(
        self,
        input: View<&impl DevicePtr<T>>,
        output: View<&mut impl DevicePtrMut<T>>,
    ) -> Result<(), Error> {
        self.run(
            const { Job::unary::<O, T::Element>() },
            [erased(input), None],
            output,
        )
    }

    /// Replaces each element with the operator `O` of it.
    pub fn unary_in_place<O: Unary<T::Element>, T: Stored>(
        self,
        values: View<&mut impl DevicePtrMut<T>>,
    ) -> Result<(), Error> {
        self.run(
            const { Job::unary::<O, T::Element>() },
            [None, None],
            values,
        )
    }

    /// Writes the operator `O` of `left` and `right` to `output`, which has the shape that they
    /// broadcast to.
    pub fn binary<O: Binary<T::Element>, T: Stored>(
        self,
        left: View<&impl DevicePtr<T>>,
        right: View<&impl DevicePtr<T>>,
        output: View<&mut impl DevicePtrMut<T>>,
    ) -> Result<(), Error> {
        let inputs = [erased(left), erased(right)];
        self.run(const { Job::binary::<O, T::Element>() }, inputs, output)
    }

    /// Replaces `left` with the operator `O` of it and `right`, which broadcasts to its shape.
    pub fn binary_in_place<O: Binary<T::Element>, T: Stored>(
        self,
        left: View<&mut impl DevicePtrMut<T>>,
        right: View<&impl DevicePtr<T>>,
    ) -> Result<(), Error> {
        self.run(
            const { Job::binary::<O, T::Element>() },
            [None, erased(right)],
            left,
        )
    }

    /// `job` must be for the type `T`, and take a second operand exactly if one is given.
    fn run<T>(
        self,
        job: Job,
        inputs: [Input<T>; 2],
        output: View<&mut impl DevicePtrMut<T>>,
    ) -> Result<(), Error> {
        let (kernels, stream) = (self.kernels, self.stream);
        let [left, right] =
            inputs.map(|input| input.map(|view| view.layout.over(view.buffer.len())));
        let plan = Plan::new(
            self.rule,
            left,
            right,
            output.layout.over(output.buffer.len()),
        )?;
        let owners = inputs.iter().flatten().map(|input| input.buffer.stream());
        kernels.check_contexts(stream, owners, [output.buffer.stream()])?;

        let reading = inputs.map(|input| input.map(|view| view.buffer.device_ptr(stream)));
        let [first, second] =
            (reading.each_ref()).map(|input| input.as_ref().map_or(0, |input| input.0));
        let (output, _writing) = output.buffer.device_ptr_mut(stream);
        let mut queue = OnStream {
            kernels,
            stream,
            addresses: [output, first, second, 0],
            scratch: None,
        };
        // SAFETY: the plan was checked against these buffers, the borrows make the output disjoint
        // from the others, and the guards order the launches among their other uses.
        unsafe { job.run(&mut queue, &plan, left.is_none()) }
    }
}

/// Names a generic method and its in-place form after one function or operator.
macro_rules! methods {
    ($name:ident = $method:ident<$type:ty>($first:ident $(, $second:ident)?), $($bound:tt)*) => {
        pastey::paste! {
            #[doc = concat!("[`", stringify!($method), "`](Self::", stringify!($method), ") with [`", stringify!($type), "`].")]
            pub fn $name<T>(
                self,
                $first: View<&impl DevicePtr<T>>,
                $($second: View<&impl DevicePtr<T>>,)?
                output: View<&mut impl DevicePtrMut<T>>,
            ) -> Result<(), Error> where $($bound)* {
                self.$method::<$type, T>($first, $($second,)? output)
            }

            #[doc = "[`" $name "`](Self::" $name "), in place."]
            pub fn [<$name _in_place>]<T>(
                self,
                $first: View<&mut impl DevicePtrMut<T>>,
                $($second: View<&impl DevicePtr<T>>,)?
            ) -> Result<(), Error> where $($bound)* {
                self.[<$method _in_place>]::<$type, T>($first, $($second)?)
            }
        }
    };
}

macro_rules! named {
    ($($name:ident $type:ident $($arity:ident $elements:tt)?),*) => {
        impl Arrays<'_> { $(named!(@ $($arity)? $name $type);)* }
    };
    (@ unary $name:ident $type:ident) => {
        methods!($name = unary<ops::$type>(input), T: Stored, ops::$type: Unary<T::Element>);
    };
    (@ binary $name:ident $type:ident) => {
        methods!($name = binary<ops::$type>(left, right), T: Stored, ops::$type: Binary<T::Element>);
    };
    (@ $name:ident $type:ident) => {
        methods!($name = map<function::$type>(input), T: Float);
    };
}

macro_rules! named_binary {
    ($($name:ident $type:ident),*) => {
        impl Arrays<'_> {
            $(methods!($name = binary<function::$type>(left, right), T: Stored<Element: Float>);)*
        }
    };
}

math::for_each_function!(named);
math::for_each_binary_function!(named_binary);
math::for_each_operator!(named);

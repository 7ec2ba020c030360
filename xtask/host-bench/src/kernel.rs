//! The loops that are timed. Ours and the peers' come from the same text.

use std::hint::black_box;
use std::rc::Rc;

use math::Float;
use math::array::{Cpu, Error, View};
use math::function::{BinaryFunction, Function};
use math::ops::{self, Element};
use math::probe::{OneArgument, TwoArguments};
use ndarray::{ArrayViewD, ArrayViewMutD};

pub const OURS: &str = "ours";

pub const EQUAL: &str = "the lengths are equal";

/// A named loop from two input slices to an output slice of the same length. A function of one
/// argument ignores the second.
#[derive(Clone)]
pub struct Kernel<T> {
    pub name: &'static str,
    #[expect(
        clippy::type_complexity,
        reason = "an alias would only hide the signature"
    )]
    pub run: Rc<dyn Fn(&[T], &[T], &mut [T])>,
}

impl<T> Kernel<T> {
    pub fn new(name: &'static str, run: impl Fn(&[T], &[T], &mut [T]) + 'static) -> Self {
        Self {
            name,
            run: Rc::new(run),
        }
    }
}

/// A function of as many arguments as `A` says.
pub trait Callable<T, A>: Copy + 'static {
    fn call(self, x: T, y: T) -> T;
}

impl<T, F: Fn(T) -> T + Copy + 'static> Callable<T, OneArgument> for F {
    #[inline(always)]
    fn call(self, x: T, _: T) -> T {
        self(x)
    }
}

impl<T, F: Fn(T, T) -> T + Copy + 'static> Callable<T, TwoArguments> for F {
    #[inline(always)]
    fn call(self, x: T, y: T) -> T {
        self(x, y)
    }
}

/// One library's version of one function, through each interface.
pub struct Forms<T> {
    /// One call at a time, which the compiler may inline but not vectorise.
    pub scalar: Kernel<T>,
    /// Over a slice, which the compiler may vectorise.
    pub slice: Kernel<T>,
    /// Over arrays whose rank is known only at run time.
    pub array: Kernel<T>,
}

impl<T: Element> Forms<T> {
    pub fn of<A>(name: &'static str, function: impl Callable<T, A>) -> Self {
        let slice = element_by_element(name, move |x, y| function.call(x, y));
        Self {
            scalar: one_at_a_time(name, function),
            array: through_ndarray(slice.clone()),
            slice,
        }
    }
}

impl<T: Float + Element> Forms<T> {
    /// Our function `F`.
    pub fn unary<F: Function>() -> Self {
        Self {
            scalar: one_at_a_time(OURS, F::apply::<T>),
            slice: Kernel::new(OURS, |x, _, output| F::map(x, output).expect(EQUAL)),
            array: over_views(|x, _, output| Cpu::new().map::<F, T>(x, output)),
        }
    }

    /// The same, for two arguments.
    pub fn binary<F: BinaryFunction + ops::Binary<T>>() -> Self {
        Self {
            scalar: one_at_a_time(OURS, <F as BinaryFunction>::apply::<T>),
            slice: Kernel::new(OURS, |x, y, output| F::map(x, y, output).expect(EQUAL)),
            array: over_views(|x, y, output| Cpu::new().binary::<F, T>(x, y, output)),
        }
    }
}

pub fn one_at_a_time<T: Copy, A>(name: &'static str, function: impl Callable<T, A>) -> Kernel<T> {
    element_by_element(name, move |x, y| function.call(black_box(x), y))
}

fn element_by_element<T: Copy>(
    name: &'static str,
    function: impl Fn(T, T) -> T + 'static,
) -> Kernel<T> {
    Kernel::new(name, move |first, second, output| {
        for ((&x, &y), result) in first.iter().zip(second).zip(output) {
            *result = function(x, y);
        }
    })
}

/// One of our array methods.
pub fn over_views<T>(
    method: impl Fn(View<&[T]>, View<&[T]>, View<&mut [T]>) -> Result<(), Error> + 'static,
) -> Kernel<T> {
    Kernel::new(OURS, move |x, y, output| {
        let shape = [output.len()];
        let shape = black_box(&shape[..]);
        method(
            View::new(x, shape),
            View::new(y, shape),
            View::new(output, shape),
        )
        .expect(EQUAL);
    })
}

/// The least that `ndarray` can do: check three views, and find that they are contiguous.
pub fn through_ndarray<T: 'static>(slice: Kernel<T>) -> Kernel<T> {
    Kernel::new(slice.name, move |x, y, output| {
        let shape = [output.len()];
        let shape = black_box(&shape[..]);
        let [x, y] = [x, y].map(|input| ArrayViewD::from_shape(shape, input).expect(EQUAL));
        let output = ArrayViewMutD::from_shape(shape, output).expect(EQUAL);
        let [x, y] = [x, y].map(|input| input.to_slice().expect("it is contiguous"));
        (slice.run)(x, y, output.into_slice().expect("it is contiguous"));
    })
}

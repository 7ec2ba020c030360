//! The loops that are timed. Ours and the peers' come from the same text.

use std::hint::black_box;
use std::rc::Rc;

use math::Float;
use math::function::{BinaryFunction, Function};
use math::probe::{OneArgument, Path, TwoArguments};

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

/// One library's version of one function, in both of the forms that are timed.
pub struct Forms<T> {
    /// Over a slice, which the compiler may vectorise.
    pub slice: Kernel<T>,
    /// One call at a time, which the compiler may inline but not vectorise.
    pub scalar: Kernel<T>,
}

impl<T: Float> Forms<T> {
    pub fn of<A>(name: &'static str, function: impl Callable<T, A>) -> Self {
        Self {
            slice: element_by_element(name, move |x, y| function.call(x, y)),
            scalar: element_by_element(name, move |x, y| function.call(black_box(x), y)),
        }
    }

    /// Our function `F`. Its slices run on `path`, or without one through the public slice form.
    pub fn unary<F: Function>(path: Option<Path>) -> Self {
        let slice = Kernel::new("ours", move |x, _, output| match path {
            Some(path) => path.map::<OneArgument, F, T>(x, output),
            None => F::map(x, output).expect("the lengths are equal"),
        });
        Self {
            slice,
            ..Self::of("ours", F::apply::<T>)
        }
    }

    /// The same, for two arguments.
    pub fn binary<F: BinaryFunction>(path: Option<Path>) -> Self {
        let slice = Kernel::new("ours", move |x, y, output| match path {
            Some(path) => path.map::<TwoArguments, F, T>([x, y], output),
            None => F::map(x, y, output).expect("the lengths are equal"),
        });
        Self {
            slice,
            ..Self::of("ours", F::apply::<T>)
        }
    }
}

pub fn element_by_element<T: Copy>(
    name: &'static str,
    function: impl Fn(T, T) -> T + 'static,
) -> Kernel<T> {
    Kernel::new(name, move |first, second, output| {
        for ((&x, &y), result) in first.iter().zip(second).zip(output) {
            *result = function(x, y);
        }
    })
}

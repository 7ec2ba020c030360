//! The loops that are timed. Ours and the peers' come from the same text.

use std::hint::black_box;
use std::rc::Rc;

use math::Float;
use math::function::Function;
use math::probe::Path;

/// A named loop from an input slice to an output slice of the same length.
#[derive(Clone)]
pub struct Kernel<T> {
    pub name: &'static str,
    #[expect(
        clippy::type_complexity,
        reason = "an alias would only hide the signature"
    )]
    pub run: Rc<dyn Fn(&[T], &mut [T])>,
}

impl<T> Kernel<T> {
    pub fn new(name: &'static str, run: impl Fn(&[T], &mut [T]) + 'static) -> Self {
        Self {
            name,
            run: Rc::new(run),
        }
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
    pub fn of(name: &'static str, function: impl Fn(T) -> T + Copy + 'static) -> Self {
        Self {
            slice: element_by_element(name, function),
            scalar: element_by_element(name, move |x| function(black_box(x))),
        }
    }

    /// Our function `F`. Its slices run on `path`, or without one through the public slice form.
    pub fn ours<F: Function>(path: Option<Path>) -> Self {
        let slice = Kernel::new("ours", move |input, output| match path {
            Some(path) => path.map::<math::probe::Unary, F, T>(input, output),
            None => F::map(input, output).expect("the lengths are equal"),
        });
        Self {
            slice,
            ..Self::of("ours", F::apply::<T>)
        }
    }
}

pub fn element_by_element<T: Copy>(
    name: &'static str,
    function: impl Fn(T) -> T + 'static,
) -> Kernel<T> {
    Kernel::new(name, move |input, output| {
        for (&x, y) in input.iter().zip(output) {
            *y = function(x);
        }
    })
}

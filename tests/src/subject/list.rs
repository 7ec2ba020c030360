//! The subjects of `math`'s list of functions.

use std::any::Any;
use std::sync::LazyLock;

use math::function::{self, BinaryFunction, Function};
use math::probe::{self, OneArgument, TwoArguments};
use math::{Float, bf16, f16};

use super::Subject;
use crate::arguments::Arguments;

macro_rules! names {
    ($($name:ident $function:ident),*) => { &[$(stringify!($name)),*] };
}

/// The name of every function of one argument.
pub const UNARY_NAMES: &[&str] = math::for_each_function!(names);

/// The name of every function of two.
pub const BINARY_NAMES: &[&str] = math::for_each_binary_function!(names);

/// The name of every function.
pub fn names() -> Vec<&'static str> {
    [UNARY_NAMES, BINARY_NAMES].concat()
}

/// Every function of one `T`.
pub fn subjects<T: Float>() -> Vec<Subject<T>> {
    T::subjects()
}

/// Every function of two `T`.
pub fn binary_subjects<T: Float>() -> Vec<Subject<T, [T; 2]>> {
    <[T; 2]>::subjects()
}

/// Every list of subjects. Generic code that made its own would compile each function again.
static LISTS: LazyLock<[Box<dyn Any + Send + Sync>; 8]> = LazyLock::new(|| {
    [
        Box::new(unary::<f16>()),
        Box::new(unary::<bf16>()),
        Box::new(unary::<f32>()),
        Box::new(unary::<f64>()),
        Box::new(binary::<f16>()),
        Box::new(binary::<bf16>()),
        Box::new(binary::<f32>()),
        Box::new(binary::<f64>()),
    ]
});

/// Every function from `X` to `T`.
pub fn listed<T: Float, X: Arguments<T>>() -> Vec<Subject<T, X>> {
    let found = LISTS.iter().find_map(|list| list.downcast_ref());
    found.cloned().expect("the float types are sealed")
}

fn unary<T: Float>() -> Vec<Subject<T>> {
    fn of<F: Function, T: Float>() -> Subject<T> {
        Subject {
            name: F::NAME,
            exact: F::EXACT,
            fast: F::FAST,
            scalar: F::apply::<T>,
            slice: F::map::<T>,
            in_place: |_, values| F::map_in_place(values),
            on_path: |path, input, output| path.map::<OneArgument, F, T>(input, output),
            estimate: probe::estimate::<OneArgument, F, T>,
            upper_rungs: probe::upper_rungs::<OneArgument, F, T>,
        }
    }
    macro_rules! list {
        ($($name:ident $function:ident),*) => { vec![$(of::<function::$function, T>()),*] };
    }
    math::for_each_function!(list)
}

fn binary<T: Float>() -> Vec<Subject<T, [T; 2]>> {
    fn of<F: BinaryFunction, T: Float>() -> Subject<T, [T; 2]> {
        Subject {
            name: F::NAME,
            exact: F::EXACT,
            fast: F::FAST,
            scalar: |[x, y]| F::apply(x, y),
            slice: |rows, output| Arguments::<T>::in_columns(rows, |[x, y]| F::map(x, y, output)),
            in_place: |rows, x| {
                let outcome = Arguments::<T>::in_columns(rows, |[_, y]| F::map_in_place(x, y));
                outcome.expect("the lengths are equal");
            },
            on_path: |path, rows, output| {
                Arguments::<T>::in_columns(rows, |x| path.map::<TwoArguments, F, T>(x, output));
            },
            estimate: probe::estimate::<TwoArguments, F, T>,
            upper_rungs: probe::upper_rungs::<TwoArguments, F, T>,
        }
    }
    macro_rules! list {
        ($($name:ident $function:ident),*) => { vec![$(of::<function::$function, T>()),*] };
    }
    math::for_each_binary_function!(list)
}

//! Checks every function's samples against their digests, on each path that this CPU can take.
//!
//! It needs little but `math`, so it is quick to build for another CPU or with other features.

use std::process::ExitCode;

use math::probe::{OneArgument, Path, TwoArguments};
use math::{Float, bf16, f16, function};
use math_digests::{Digest, check, sample, second_sample};

/// A function's name, and the function on any path. One of one argument ignores the second.
type Listed<T> = (&'static str, fn(Path, [&[T]; 2], &mut [T]));

fn functions<T: Float>() -> Vec<Listed<T>> {
    macro_rules! unary {
        ($($name:ident $function:ident),*) => {
            &[$((stringify!($name), |path, [x, _], y| path.map::<OneArgument, function::$function, T>(x, y))),*]
        };
    }
    macro_rules! binary {
        ($($name:ident $function:ident),*) => {
            &[$((stringify!($name), |path, x, y| path.map::<TwoArguments, function::$function, T>(x, y))),*]
        };
    }
    let unary: &[Listed<T>] = math::for_each_function!(unary);
    let binary: &[Listed<T>] = math::for_each_binary_function!(binary);
    [unary, binary].concat()
}

fn main() -> ExitCode {
    let mut status = ExitCode::SUCCESS;
    for path in Path::available() {
        let types = [on::<f16>, on::<bf16>, on::<f32>, on::<f64>];
        let passed = types.map(|on| on(path)).concat();
        let count = passed.iter().filter(|&&passed| passed).count();
        println!("{path}: {count} of {} digests match", passed.len());
        if count < passed.len() {
            status = ExitCode::FAILURE;
        }
    }
    status
}

/// Returns whether each function passes, and prints why any does not.
fn on<T: Float>(path: Path) -> Vec<bool> {
    let (inputs, second) = (sample::<T>(), second_sample::<T>());
    let passes = |(name, map): Listed<T>| {
        let mut results = vec![T::default(); inputs.len()];
        map(path, [&inputs, &second], &mut results);
        let outcome = check(name, T::NAME, Digest::of_run(0, &results));
        outcome
            .inspect_err(|error| eprintln!("{path}: {error}"))
            .is_ok()
    };
    functions().into_iter().map(passes).collect()
}

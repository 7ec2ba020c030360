//! Checks every function's samples against their digests, on each path that this CPU can take.
//!
//! It needs little but `math`, so it is quick to build for another CPU or with other features.

use std::process::ExitCode;

use math::function::{self, Function};
use math::probe::Path;
use math::{Float, bf16, f16};
use math_digests::{Digest, check, sample};

/// A function's name, and the function on any path.
type Listed<T> = (&'static str, fn(Path, &[T], &mut [T]));

macro_rules! list {
    ($($name:ident $function:ident),* $(,)?) => {
        fn functions<T: Float>() -> Vec<Listed<T>> {
            vec![$((function::$function::NAME, Path::map::<math::probe::Unary, function::$function, T>)),*]
        }
    };
}
math::for_each_function!(list);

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
    let inputs = sample::<T>();
    let passes = |(name, map): Listed<T>| {
        let mut results = vec![T::default(); inputs.len()];
        map(path, &inputs, &mut results);
        let outcome = check(name, T::NAME, Digest::of_run(0, &results));
        outcome
            .inspect_err(|error| eprintln!("{path}: {error}"))
            .is_ok()
    };
    functions().into_iter().map(passes).collect()
}

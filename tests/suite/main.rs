//! The host's tests. They are one program, so that each function is compiled for them once.

use anyhow::Result;
use math::Float;
use math_tests::subject::Subject;

/// Makes a test of each generic function on each of the four float types, or on those listed.
macro_rules! test_types {
    ($($test:ident),+ $(,)?) => {
        $(test_types!($test: f16, bf16, f32, f64);)+
    };
    ($test:ident: $($type:ident),+) => {
        mod $test {
            #[allow(unused_imports, reason = "not every test runs on the half types")]
            use math::{bf16, f16};
            $(
                #[test]
                fn $type() -> anyhow::Result<()> {
                    super::$test::<$type>()
                }
            )+
        }
    };
}

/// Does the same for functions that are generic over the arguments too, for one and for two.
macro_rules! test_arities {
    ($($test:ident),+) => {
        mod both_arities {
            $(fn $test<T: math::Float>() -> anyhow::Result<()> {
                super::$test::<T, T>()?;
                super::$test::<T, [T; 2]>()
            })+
            test_types!($($test),+);
        }
    };
}

mod arrays;
mod facts;
mod families;
mod forms;
mod peers;
mod pinned;
mod pitfalls;
mod properties;
mod scalar;
mod special_values;
mod strategy;

fn subject<T: Float>(name: &str) -> Subject<T> {
    Subject::named(name).unwrap_or_else(|| panic!("no function is called {name}"))
}

/// Checks the function called `name` on every path, against `rule` rounded to `T`.
fn check_rule<T: Float>(
    name: &str,
    inputs: &[T],
    source: &str,
    rule: impl Fn(f64) -> f64,
) -> Result<()> {
    assert!(
        !inputs.is_empty(),
        "{name} has no inputs of type {}",
        T::NAME
    );
    let expected: Vec<T> = inputs.iter().map(|x| T::nearest(rule(x.widen()))).collect();
    Ok(subject(name).check_every_path(inputs, source, &expected)?)
}

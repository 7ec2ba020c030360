//! Correctly rounded libraries must agree with each other, so two in pure Rust stand in for MPFR.

use anyhow::Result;
use math::Float;
use math_tests::inputs::{edges, varied};
use math_tests::subject::Subject;

use crate::{check_rule, subject};

/// A function's name, and a peer's name and its f64 and f32 versions.
type Peer = (&'static str, &'static str, fn(f64) -> f64, fn(f32) -> f32);

/// Both peers' versions of each named function.
macro_rules! peers {
    ($($name:ident)*) => {
        pastey::paste! { &[$(
            (stringify!($name), "metallic", metallic::$name, metallic::[<$name f>]),
            (stringify!($name), "pxfm", pxfm::[<f_ $name>], pxfm::[<f_ $name f>]),
        )*] }
    };
}

const PEERS: &[Peer] = peers!(
    acos acosh asin asinh atan atanh cbrt cos cosh erf erfc exp exp10 exp2 expm1 log log10 log1p log2
    sin sinh tan tanh
);

const EXACT: &[Peer] = &[
    ("ceil", "std", f64::ceil, f32::ceil),
    ("floor", "std", f64::floor, f32::floor),
    ("rint", "std", f64::round_ties_even, f32::round_ties_even),
    ("round", "std", f64::round, f32::round),
    ("sqrt", "std", f64::sqrt, f32::sqrt),
    ("trunc", "std", f64::trunc, f32::trunc),
];

test_types!(results_agree: f32, f64);
test_types!(estimates_keep_their_bounds: f16, bf16, f32);

/// A stride of 7 takes each sign and each neighbour of the edges in turn.
fn inputs<T: Float>() -> Vec<T> {
    edges()
        .into_iter()
        .step_by(7)
        .chain(varied(3, 0, 1664))
        .collect()
}

fn results_agree<T: Float>() -> Result<()> {
    let inputs = inputs::<T>();
    for &(name, peer, double, single) in PEERS.iter().chain(EXACT) {
        check_rule(name, &inputs, peer, |x| {
            if T::BITS == 64 {
                double(x)
            } else {
                single(x as f32).into()
            }
        })?;
    }
    Ok(())
}

/// An f64 result is precise enough to measure the rungs that the narrower types start on, at many
/// more inputs than the vectors hold.
fn estimates_keep_their_bounds<T: Float>() -> Result<()> {
    let inputs = inputs::<T>();
    for &(name, _, double, _) in PEERS {
        let function: Subject<T> = subject(name);
        // A subnormal f64 has too few bits to measure with.
        for &x in inputs.iter().filter(|x| double(x.widen()).is_normal()) {
            for strain in function.strains(x, double(x.widen()).into(), 52) {
                assert!(
                    strain.holds(),
                    "{name}({}) breaks its bound: {}",
                    T::NAME,
                    strain.shown::<T>()
                );
            }
        }
    }
    Ok(())
}

//! The operands of a sweep, for every element type.

use math::ops::Element;
use math::{Complex, Float, bf16, f16};

use crate::{Domain, Workload};

/// The operands repeat after this many elements: too many for a branch predictor to learn.
pub const PERIOD: usize = 1 << 16;

/// A type with operands that nothing was tuned to, and for which no division fails.
pub trait Swept: Element {
    /// Draws one [`PERIOD`] of both. A float's first operands are in `domain`.
    fn operands(domain: Domain) -> [Vec<Self>; 2];
}

macro_rules! swept {
    ($($($element:ty),*: |$domain:pat_param| $draw:expr;)*) => {$($(
        impl Swept for $element {
            fn operands($domain: Domain) -> [Vec<Self>; 2] {
                $draw
            }
        }
    )*)*};
}

swept! {
    bool: |_| integers::<u8>().map(|column| column.iter().map(|n| n & 2 != 0).collect());
    i8, i16, i32, i64, u8, u16, u32, u64: |_| integers();
    f16, bf16, f32, f64: |domain| floats(domain, PERIOD);
    Complex<f32>, Complex<f64>: |domain| floats(domain, 2 * PERIOD)
        .map(|parts| parts.chunks(2).map(|z| Complex::new(z[0], z[1])).collect());
}

/// Any bits, and divisors or counts from 1 to 64.
fn integers<T: Element>() -> [Vec<T>; 2] {
    let bits = Workload::RandomBits.generate::<f64>(PERIOD);
    let column = |pick: fn(u64) -> u64| {
        Vec::from_iter(
            bits.iter()
                .map(|x| T::from_pattern(pick(x.to_bits()).into())),
        )
    };
    [column(|bits| bits), column(|bits| 1 + (bits >> 58))]
}

fn floats<T: Float>(domain: Domain, len: usize) -> [Vec<T>; 2] {
    [
        Workload::Spread.generate_in(domain, len),
        Workload::Spread.generate_second(len),
    ]
}

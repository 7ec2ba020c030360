//! Seeded `f32` values over a given range.

use rand::RngExt;

use super::random;
use crate::format::power_of_two;

/// How values are spread. Every other one is drawn near 0 or 1, where bounds are tightest.
#[derive(Clone, Copy)]
pub enum Spread {
    /// Evenly between two values, and within a sixteenth of that.
    Uniform(f64, f64),
    /// Evenly over the binades between two exponents, and over `[1/4, 4)`.
    Binades(i32, i32),
}

/// Returns `count` values. Each `stream` has its own.
pub fn spread(spread: Spread, stream: u32, count: usize) -> Vec<f32> {
    let random = &mut random(5, stream);
    let draw = |index: usize| match (spread, index.is_multiple_of(2)) {
        (Spread::Uniform(from, to), near) => {
            random.random_range(from..to) / if near { 16.0 } else { 1.0 }
        }
        (Spread::Binades(from, to), near) => {
            let exponent = random.random_range(if near { -2..2 } else { from..to });
            random.random_range(1.0..2.0) * power_of_two(exponent)
        }
    };
    (0..count)
        .map(draw)
        .map(|x| (x as f32).min(f32::MAX))
        .collect()
}

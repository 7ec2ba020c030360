//! Sums of Hermite polynomials, of which the bell curve's derivatives are made.

use crate::arithmetic::{Real, Register};

/// Sums `weights[n] H(n)` from `n = first` on, where `H(n + 1) = u H(n) + n coupling z H(n - 1)`.
///
/// This is Clenshaw's recurrence, which needs no `H` until its end. It returns `(b, c)`, and the sum
/// is `b H(first) + first coupling z c H(first - 1)`.
#[inline(always)]
pub fn hermite_sum<R: Register>(
    u: Real<R>,
    (coupling, z): (f64, Real<R>),
    weights: &[f64],
    first: usize,
) -> (Real<R>, Real<R>) {
    let link = |n| coupling * (n + 1) as f64;
    // The first two steps have constants for operands.
    let mut n = weights.len() - 3;
    let mut previous = u.mul_add(weights[n + 2], weights[n + 1]);
    let mut sum = u.mul_add(previous, z.mul_add(link(n) * weights[n + 2], weights[n]));
    while n > first {
        n -= 1;
        let carried = (z * link(n)).mul_add(previous, weights[n]);
        (previous, sum) = (sum, u.mul_add(sum, carried));
    }
    (sum, previous)
}

//! Generated approximations, and their evaluation.

use super::real::Real;
use super::register::Register;

/// Something that has one version for working in `f32` and one for `f64`.
#[derive(Clone, Copy)]
pub struct ByRung<T> {
    pub single: T,
    pub double: T,
}

impl<T: Copy> ByRung<T> {
    /// Returns the version for registers like `R`.
    #[inline(always)]
    pub const fn on<R: Register>(self) -> T {
        if R::SINGLE { self.single } else { self.double }
    }
}

/// A polynomial of degree one or more.
#[derive(Clone, Copy)]
pub struct Polynomial {
    /// The coefficients, the constant one first.
    pub coefficients: &'static [f64],
    /// A proved bound on the relative error, were it evaluated exactly.
    pub error: f64,
}

impl Polynomial {
    /// Evaluates by Horner's rule, in `x^2` where a shorter chain is worth one more product.
    ///
    /// In `f32` the order is the same on every target, because the bounds there are measured, and
    /// so it is in the `fast` tier.
    #[inline(always)]
    pub fn at<R: Register>(self, x: Real<R>) -> Real<R> {
        let c = self.coefficients;
        let mut power = c.len() - 1;
        let mut sum = x.splat(c[power]);
        let in_pairs = R::ON_CPU && !R::SINGLE && !R::FAST && c.len() > 4;
        while power > 0 && !(in_pairs && power.is_multiple_of(2)) {
            power -= 1;
            sum = x.mul_add(sum, c[power]);
        }
        while power > 0 {
            power -= 2;
            sum = (x * x).mul_add(sum, x.mul_add(c[power + 1], c[power]));
        }
        sum
    }
}

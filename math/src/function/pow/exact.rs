//! The powers that may be ties, which no precision decides.
//!
//! Let `x = m 2^e` with `m` odd, and `y = n / 2^k` in lowest terms. Then `x^y` is rational only if
//! `x` has an exact `2^k`-th root. It has finitely many bits only if also `m` is 1 or `n` is not
//! negative, and a tie has one bit more than the result at most (Lauter and Lefèvre).

use crate::arithmetic::{Float, Mask, Real, Register, Wide, integer_parts, power_of_two};

/// Multiplies out squares, and cubes of `bf16`, if that is what all lanes are.
///
/// These are the most common powers and also the richest in ties: one square of a `bf16` in 43.
/// A half type's product is exact in `f32` wherever it may be a tie.
#[inline(always)]
pub fn plain_product<T: Float, R: Register>(x: Real<R>, y: Real<R>) -> Option<Real<R>> {
    let with_cubes = T::PRECISION == 8;
    let distance = match with_cubes {
        true => (y - 2.5).abs() - 0.5,
        false => y - 2.0,
    };
    if distance.magnitude_below(R::UNIT).not().any() {
        return None;
    }
    let mut product = x * x;
    if with_cubes {
        product = below_even_ties(product * x.replace(y.less(2.5), 1.0));
    }
    Some(product.with_canonical_nans::<T>(product))
}

/// Takes an ulp off each `f32` that is a tie above an even `bf16`, which a store would round up.
#[inline(always)]
fn below_even_ties<R: Register>(x: Real<R>) -> Real<R> {
    // The last 17 bits of such a tie are 0x8000, and become the least signed integer.
    let last_bits = x.0.shift_bits_left(15).xor_bits(x.pattern(0xc000_0000));
    let lower = Real(x.0.xor_bits(x.pattern(0xffff)));
    x.replace(last_bits.bits_less(x.pattern(0x8000_0001)), lower)
}

/// Returns `|x|^y` for finite arguments, whenever that may be a tie of `T`.
#[inline(always)]
pub fn short_power<T: Float>(x: f64, mut y: f64) -> Option<Wide<2>> {
    let (mut m, mut e) = odd_parts(x);
    // Only 1 has more than ten exact square roots in a row.
    for _ in 0..=10 {
        if Real(y).trunc().0 == y {
            return whole_power::<T>(m, e, y);
        }
        let root = Real(m as f64).sqrt().0 as u64;
        if e % 2 != 0 || root * root != m {
            break;
        }
        (m, e, y) = (root, e / 2, 2.0 * y);
    }
    None
}

/// Returns `(m 2^e)^n` for an odd `m` and a whole `n`, on the same terms.
#[inline(always)]
fn whole_power<T: Float>(m: u64, e: i32, n: f64) -> Option<Wide<2>> {
    let mut power = 1_u64;
    if m > 1 {
        // Even 3^35 has over 54 bits.
        if !(0.0..35.0).contains(&n) {
            return None;
        }
        let mut size = 1.0;
        for _ in 0..n as u32 {
            size *= m as f64;
            if size > power_of_two(T::PRECISION as i32 + 2) {
                return None;
            }
            power *= m;
        }
    }
    let exponent = Real(f64::from(e) * n).clamped(4096.0).0 as i32;
    let digits = [(power >> 32) as u32, power as u32];
    Some(Wide::from_digits(digits, exponent + 64))
}

/// Returns `(m, e)` with `|x| = m 2^e` and `m` odd, for an `x` that is not zero.
#[inline(always)]
fn odd_parts(x: f64) -> (u64, i32) {
    let (mut m, mut e) = integer_parts(x);
    // In two steps, since rust-cuda miscounts the bits of a 64-bit integer.
    for _ in 0..2 {
        let zeros = (m as u32).trailing_zeros();
        (m, e) = (m >> zeros, e + zeros as i32);
    }
    (m, e)
}

//! Complex division, as `(a + bi) / (c + di) = ((ac + bd) + (bc - ad)i) / (cc + dd)`.
//!
//! Each sum of products is formed from exact products, in a range where nothing overflows or
//! underflows. So cancellation costs nothing, and each part has the error of its last rounding and
//! little more: 0.5 ulp and a hair, or 0.75 where an `f64` is subnormal.

use num_complex::Complex;

use super::{Binary, Div, DivNoNan, RealDiv};
use crate::arithmetic::basic::{Ieee, canonical, infinity, is_nan, is_zero, nan, select};
use crate::arithmetic::{ON_CPU, Pair, Real, Single, power_of_two, with_fma};

/// The type of a complex number's parts.
pub trait Part: Ieee {
    /// Divides finite numbers, the divisor not being zero.
    fn ordinary_quotient<const MODERATE: bool>(
        numerator: [Self; 2],
        divisor: [Self; 2],
    ) -> [Self; 2];

    /// Tells whether this is finite and needs no scaling. Four such parts are `MODERATE`.
    fn is_moderate(self) -> bool;
}

impl Part for f32 {
    #[inline(always)]
    fn ordinary_quotient<const MODERATE: bool>([a, b]: [f32; 2], [c, d]: [f32; 2]) -> [f32; 2] {
        // An `f64` holds any product of two `f32`, and any quotient of two sums of those.
        let widen = |x| Real(Single::widen(x));
        let (a, b, c, d) = (widen(a), widen(b), widen(c), widen(d));
        let reciprocal = (Real(1.0) / (c * c + d * d)).0;
        let (re, im) = ((a * c + b * d) * reciprocal, (b * c - a * d) * reciprocal);
        [f32::narrow(re.0), f32::narrow(im.0)]
    }

    #[inline(always)]
    fn is_moderate(self) -> bool {
        is_finite(self)
    }
}

impl Part for f64 {
    #[inline(always)]
    fn ordinary_quotient<const MODERATE: bool>([a, b]: [f64; 2], [c, d]: [f64; 2]) -> [f64; 2] {
        // Each part has an exponent of its own, since one may be 2^2000 times the other.
        let [a, b] = [split::<MODERATE>(a), split::<MODERATE>(b)];
        let [c, d] = [split::<MODERATE>(c), split::<MODERATE>(d)];
        let norm = sum_of_products([c, c], [d, d]);
        let reciprocal = Real(1.0) / norm.0.high;
        let re = sum_of_products([a, c], [b, d]);
        let im = sum_of_products([b, c], [Scaled(-a.0, a.1), d]);
        [ratio(re, norm, reciprocal), ratio(im, norm, reciprocal)]
    }

    // Two products of these are under 2^200 apart, so scaling them would change no bit.
    #[inline(always)]
    fn is_moderate(self) -> bool {
        let x = Real(self);
        x.magnitude_below(power_of_two(48))
            & (!x.magnitude_below(power_of_two(-48)) | is_zero(self))
    }
}

/// A value, times two to an exponent.
#[derive(Clone, Copy)]
struct Scaled<V>(V, i32);

/// Returns a value that is zero or has a magnitude in `[1, 2)`, unless `x` serves as it is.
#[inline(always)]
fn split<const MODERATE: bool>(x: f64) -> Scaled<Real<f64>> {
    /// Puts any product with a zero below every other.
    const ZERO_EXPONENT: i32 = -4096;
    if MODERATE {
        return Scaled(Real(x), 0);
    }
    let field = |x: f64| (x.to_bits() >> 52) as i32 & 0x7ff;
    let lift = if field(x) == 0 { 64 } else { 0 };
    let normal = (Real(x) * power_of_two(lift)).0;
    let (exponent, zero) = (field(normal) - 1023, field(normal) == 0);
    let bits = normal.to_bits().wrapping_sub((exponent as u64) << 52);
    Scaled(
        Real(select(zero, x, f64::from_bits(bits))),
        if zero { ZERO_EXPONENT } else { exponent - lift },
    )
}

/// Returns `pq + rs` as a normalised pair, within 2^-104 of itself.
#[inline(always)]
fn sum_of_products(
    [p, q]: [Scaled<Real<f64>>; 2],
    [r, s]: [Scaled<Real<f64>>; 2],
) -> Scaled<Pair<f64>> {
    let exponent = (p.1 + q.1).max(r.1 + s.1);
    // A product that is 2^200 times less than the other is as good as any smaller one.
    let aligned = |own: i32| power_of_two((own - exponent).max(-200));
    let first = Pair::product(p.0 * aligned(p.1 + q.1), q.0);
    let second = Pair::product(r.0 * aligned(r.1 + s.1), s.0);
    // The accurate sum of two pairs (Joldes, Muller and Popescu).
    let (highs, lows) = (
        Pair::sum(first.high, second.high),
        Pair::sum(first.low, second.low),
    );
    let sum = highs
        .plus_low(lows.high)
        .normalised()
        .plus_low(lows.low)
        .normalised();
    // A zero has the sign that the leading terms give it.
    Scaled(sum.replace(is_zero(sum.high.0), highs), exponent)
}

/// Returns `numerator / norm`, given the reciprocal of the norm's high part.
#[inline(always)]
fn ratio(numerator: Scaled<Pair<f64>>, norm: Scaled<Pair<f64>>, reciprocal: Real<f64>) -> f64 {
    let (Scaled(numerator, exponent), Scaled(norm, less)) = (numerator, norm);
    let high = numerator.high * reciprocal;
    let remainder =
        (-high).mul_add(norm.high, numerator.high) + (-high).mul_add(norm.low, numerator.low);
    let value = remainder
        .mul_add(reciprocal, high)
        .replace(is_zero(high.0), high);
    // A scaled value is zero or in [2^-110, 8], so only the second scaling can round.
    let exponent = (exponent - less).clamp(-1200, 1200);
    (value * power_of_two(exponent >> 1) * power_of_two(exponent - (exponent >> 1))).0
}

#[inline(always)]
fn is_finite<T: Part>(x: T) -> bool {
    x.abs().less(infinity())
}

#[inline(always)]
fn is_infinite<T: Part>(x: T) -> bool {
    !is_finite(x) & !is_nan(x)
}

/// Returns the direction in which an infinite `z` lies, with parts of ±1 and ±0, or else `z`.
#[inline(always)]
fn direction<T: Part>([x, y]: [T; 2]) -> [Real<T>; 2] {
    let unit = |x: T| {
        Real(x)
            .splat(0.0)
            .replace(is_infinite(x), 1.0)
            .times_sign_of(Real(x))
    };
    let infinite = is_infinite(x) | is_infinite(y);
    [
        Real(x).replace(infinite, unit(x)),
        Real(y).replace(infinite, unit(y)),
    ]
}

/// Divides where an operand is not finite or the divisor is zero, as C's Annex G says.
#[inline(always)]
fn special_quotient<T: Part>(numerator: [T; 2], divisor: [T; 2]) -> [T; 2] {
    let finite = |[x, y]: [T; 2]| is_finite(x) & is_finite(y);
    let (vanishes, overflows) = (finite(numerator), finite(divisor));
    let by_zero = is_zero(divisor[0]) & is_zero(divisor[1]);
    let ([a, b], [c, d]) = (direction(numerator), direction(divisor));
    let part = |own: T, sum: Real<T>| {
        let zero = sum.splat(0.0).times_sign_of(sum);
        let limit = select(vanishes, zero.0, (sum * f64::INFINITY).0);
        let limit = select(is_nan(sum.0) | !(vanishes | overflows), nan(), limit);
        let pole = Real(own).times_sign_of(c) * f64::INFINITY;
        canonical(select(by_zero, pole.0, limit))
    };
    [
        part(numerator[0], a * c + b * d),
        part(numerator[1], b * c - a * d),
    ]
}

#[inline(always)]
fn quotient<T: Part>(numerator: Complex<T>, divisor: Complex<T>) -> Complex<T> {
    let (Complex { re: a, im: b }, Complex { re: c, im: d }) = (numerator, divisor);
    let finite = is_finite(a) & is_finite(b) & is_finite(c) & is_finite(d);
    let ordinary = finite & !(is_zero(c) & is_zero(d));
    let [mut re, mut im] = T::ordinary_quotient::<false>([a, b], [c, d]);
    // A branch would keep a CPU's loop from vectorising.
    if ON_CPU || !ordinary {
        let special = special_quotient([a, b], [c, d]);
        (re, im) = (
            select(ordinary, re, special[0]),
            select(ordinary, im, special[1]),
        );
    }
    Complex { re, im }
}

#[inline(always)]
fn quotient_or_zero<T: Part>(numerator: Complex<T>, divisor: Complex<T>) -> Complex<T> {
    let Complex { re, im } = quotient(numerator, divisor);
    let part = |x| select(is_zero(divisor.re) & is_zero(divisor.im), T::from_raw(0), x);
    Complex::new(part(re), part(im))
}

/// Tells whether [`moderate_quotient`] serves.
#[inline(always)]
fn are_moderate<T: Part>(a: Complex<T>, b: Complex<T>) -> bool {
    let moderate = |z: Complex<T>| z.re.is_moderate() & z.im.is_moderate();
    moderate(a) & moderate(b) & !(is_zero(b.re) & is_zero(b.im))
}

/// Gives the bits of [`quotient`] in a fraction of the time.
#[inline(always)]
fn moderate_quotient<T: Part>(a: Complex<T>, b: Complex<T>) -> Complex<T> {
    let [re, im] = T::ordinary_quotient::<true>([a.re, a.im], [b.re, b.im]);
    Complex { re, im }
}

/// Divides slices block by block, and leaves a block to `O` unless all of it is moderate.
#[cfg(not(target_arch = "nvptx64"))]
fn in_blocks<O: Binary<Complex<T>>, T: Part>(
    left: Option<&[Complex<T>]>,
    right: &[Complex<T>],
    output: &mut [Complex<T>],
) {
    use super::slices::{any, binary, zip};

    const BLOCK: usize = 256;
    for (index, (right, output)) in right
        .chunks(BLOCK)
        .zip(output.chunks_mut(BLOCK))
        .enumerate()
    {
        let left = left.map(|left| &left[index * BLOCK..][..right.len()]);
        match any(
            left.unwrap_or(output),
            right,
            #[inline(always)]
            |a, b| !are_moderate(a, b),
        ) {
            true => binary::<O, _>(left, right, output),
            false => zip(
                left,
                right,
                output,
                #[inline(always)]
                |a, b| moderate_quotient(a, b),
            ),
        }
    }
}

macro_rules! divisions {
    ($($operator:ident = $function:ident),*) => {$(
        #[diagnostic::do_not_recommend]
        impl<T: Part> Binary<Complex<T>> for $operator {
            type Output = Complex<T>;

            #[cfg(not(target_arch = "nvptx64"))]
            const SLICES: Option<super::Routine<Complex<T>>> = Some(in_blocks::<Self, T>);

            #[inline(always)]
            fn apply(a: Complex<T>, b: Complex<T>) -> Complex<T> {
                $function(a, b)
            }

            #[inline]
            fn call(a: Complex<T>, b: Complex<T>) -> Complex<T> {
                with_fma(#[inline(always)] move || match ON_CPU && are_moderate(a, b) {
                    true => moderate_quotient(a, b),
                    false => $function(a, b),
                })
            }
        }
    )*};
}

divisions!(
    Div = quotient,
    RealDiv = quotient,
    DivNoNan = quotient_or_zero
);

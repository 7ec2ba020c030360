//! IEEE 754's basic operations on one value of any float type.
//!
//! All are free of branches, so that a loop over them vectorises.
//!
//! A half type computes in `f32` and rounds a second time. For a sum, product, quotient or root of
//! `p` bits, that changes nothing if the first rounding keeps `2p + 2` (Figueroa). A subnormal
//! `bf16` loses no more bits in `f32` than in its own type, so it has that margin too.

pub mod bits;
mod scale;

use core::cmp::Ordering;
use core::hint::select_unpredictable;

use half::{bf16, f16};

use super::ON_CPU;
use super::directed::Directed;
use super::format::{Float, power_of_two};
use super::real::Real;
use super::register::{Arithmetic, Native, Register};
use super::target::basic::{f16_to_f32, f32_to_bf16, f32_to_f16};

/// What one `f32` or `f64` can do beyond [`Arithmetic`], on the same terms.
pub trait Ieee: Native + Register<Element = Self, Mask = bool> {
    /// Returns the greater operand, with -0 below +0. A GPU passes over a NaN, and a CPU may not.
    fn greater(self, other: Self) -> Self;
    /// Returns the lesser one, on the same terms.
    fn lesser(self, other: Self) -> Self;
    /// Truncates and saturates, which `as` does not under rust-cuda. A NaN may give anything.
    fn saturating_i32(self) -> i32;
    /// Does the same for a wider integer.
    fn saturating_i64(self) -> i64;
}

/// How a format enters and leaves the type that computes for it.
pub trait Carried: Sized {
    type Carrier: Directed;

    /// Converts exactly.
    fn to_carrier(self) -> Self::Carrier;
    /// Rounds to nearest, with ties to even. A half type's NaN comes out canonical.
    fn from_carrier(x: Self::Carrier) -> Self;
    /// Tells whether `self` is below `other` in IEEE 754's total order.
    fn precedes(self, other: Self) -> bool;
}

macro_rules! carried {
    ($($float:ident in $carrier:ident: $to:expr, $from:expr;)*) => {$(
        impl Carried for $float {
            type Carrier = $carrier;

            #[inline(always)]
            fn to_carrier(self) -> $carrier {
                $to(self)
            }

            #[inline(always)]
            fn from_carrier(x: $carrier) -> Self {
                $from(x)
            }

            #[inline(always)]
            fn precedes(self, other: Self) -> bool {
                let key = |x: Self| {
                    let bits = x.to_bits().cast_signed();
                    bits ^ ((bits >> (<Self as Float>::BITS - 1)).cast_unsigned() >> 1).cast_signed()
                };
                key(self) < key(other)
            }
        }
    )*};
}

carried! {
    f16 in f32: f16_to_f32, f32_to_f16;
    bf16 in f32: super::target::convert::bf16_to_f32, f32_to_bf16;
    f32 in f32: core::convert::identity, core::convert::identity;
    f64 in f64: core::convert::identity, core::convert::identity;
}

/// Returns the pattern of the canonical NaN, which is also the mask of a magnitude.
const fn all_but_sign<T: Float>() -> u64 {
    u64::MAX >> (65 - T::BITS)
}

/// Returns the canonical NaN.
#[inline(always)]
pub fn nan<T: Float>() -> T {
    T::from_raw(all_but_sign::<T>())
}

/// Returns positive infinity.
#[inline(always)]
pub fn infinity<T: Float>() -> T {
    T::from_raw(all_but_sign::<T>() >> (T::PRECISION - 1) << (T::PRECISION - 1))
}

/// Chooses on integers, because an optimiser may take any float NaN for any other.
#[inline(always)]
pub fn select<T: Float>(condition: bool, yes: T, no: T) -> T {
    T::from_raw(select_unpredictable(condition, yes.to_raw(), no.to_raw()))
}

#[inline(always)]
pub fn is_nan<T: Float>(x: T) -> bool {
    if T::BITS == 16 {
        return x.to_raw() & all_but_sign::<T>() > infinity::<T>().to_raw();
    }
    x.to_carrier().unordered(x.to_carrier())
}

#[inline(always)]
pub fn is_zero<T: Float>(x: T) -> bool {
    // Not a mask of the sign bit, which a back end might turn into an `abs` that flushes.
    T::from_raw(x.to_raw() << 1).to_raw() == 0
}

/// Replaces any NaN with the canonical one.
#[inline(always)]
pub fn canonical<T: Float>(x: T) -> T {
    if const { !ON_CPU && T::BITS == 32 } {
        // A GPU's `f32` arithmetic gives no other NaN, and `ptxas` keeps this sum for that.
        return add(x, T::from_raw(1 << 31));
    }
    // The exponent is taken from `x`, since LLVM drops a choice between a constant NaN and a root.
    let fraction = (1 << (T::PRECISION - 1)) - 1;
    let nan = T::from_raw(x.to_raw() & all_but_sign::<T>() | fraction);
    select(is_nan(x), nan, x)
}

/// Makes canonical what has just come from [`Carried::from_carrier`].
#[inline(always)]
pub fn settled<T: Float>(x: T) -> T {
    if T::BITS == 16 { x } else { canonical(x) }
}

macro_rules! rounded_once {
    ($($name:ident)*) => {$(
        /// Rounds once. A NaN is yet to be [`settled`].
        #[inline(always)]
        pub fn $name<T: Float>(a: T, b: T) -> T {
            T::from_carrier(a.to_carrier().$name(b.to_carrier()))
        }
    )*};
}

rounded_once!(add sub mul div);

/// Does as [`div`], with the CPU's own `f16` conversions if the build has them. A loop over those
/// does not vectorise.
#[inline(always)]
pub fn lone_div<T: Float>(a: T, b: T) -> T {
    if const { T::PRECISION != 11 || !cfg!(target_feature = "f16c") } {
        return div(a, b);
    }
    let ([a, b], mut quotient) = ([a, b].map(|x| T::load_single::<f32>((), &[x])), [a]);
    T::store_single(canonical(a / b), &mut quotient);
    quotient[0]
}

/// Rounds to an integer, toward zero. A NaN is yet to be [`settled`].
#[inline(always)]
pub fn truncate<T: Float>(x: T) -> T {
    if T::BITS > 16 {
        return T::from_carrier(x.to_carrier().trunc());
    }
    // Cutting a half's bits takes less than converting it twice.
    let (exponent, fraction_bits) = (bits::exponent(x), T::PRECISION - 1);
    let whole_bits = match T::PRECISION {
        11 => exponent.cast_unsigned() & 31,
        _ => exponent.cast_unsigned().min(31),
    };
    let fraction = ((1_u32 << fraction_bits) - 1) >> whole_bits;
    let below_one = (exponent >> 31).cast_unsigned();
    T::from_raw(x.to_raw() & !(u64::from(fraction | below_one) & all_but_sign::<T>()))
}

/// Returns the operand on the given `side` of the other, with -0 below +0, or the canonical NaN.
#[inline(always)]
pub fn extreme<T: Float>(side: Ordering, a: T, b: T) -> T {
    // A CPU compares a half's bits sooner than it converts them.
    if ON_CPU && T::BITS == 16 {
        let chosen = select(a.precedes(b) == side.is_lt(), a, b);
        return select(is_nan(a) | is_nan(b), nan(), chosen);
    }
    let (a, b) = (a.to_carrier(), b.to_carrier());
    select(a.unordered(b), nan(), T::from_carrier(outer(side, a, b)))
}

/// Does as [`extreme`], but passes over an operand that is NaN.
#[inline(always)]
pub fn extreme_number<T: Float>(side: Ordering, a: T, b: T) -> T {
    if !ON_CPU {
        return from_exact(outer(side, a.to_carrier(), b.to_carrier()));
    }
    let first = select(is_nan(a), nan(), a);
    if T::BITS == 16 {
        let beyond = !is_nan(a) & (a.precedes(b) == side.is_lt());
        return select(beyond | is_nan(b), first, b);
    }
    // One instruction makes this choice, and gives `b` for equals and beside a NaN.
    let beyond = if side.is_lt() {
        less(first, b)
    } else {
        less(b, first)
    };
    let chosen = select(is_nan(b), first, if beyond { first } else { b });
    // That leaves zeros. The lesser number is negative if either is, and the greater if both are.
    let (bits, magnitude) = (chosen.to_raw(), all_but_sign::<T>());
    match side {
        Ordering::Less => T::from_raw(bits | first.to_raw() & !magnitude),
        _ => select(
            is_nan(a),
            chosen,
            T::from_raw(bits & (a.to_raw() | magnitude)),
        ),
    }
}

/// Converts a value that `T` holds exactly, or a NaN to the canonical one.
#[inline(always)]
fn from_exact<T: Float>(x: T::Carrier) -> T {
    match T::PRECISION {
        8 => T::from_raw(canonical(x).to_raw() >> 16),
        _ => settled(T::from_carrier(x)),
    }
}

#[inline(always)]
fn outer<W: Ieee>(side: Ordering, a: W, b: W) -> W {
    match side {
        Ordering::Less => a.lesser(b),
        _ => a.greater(b),
    }
}

/// Tells whether `a` is below `b`, which no NaN is.
#[inline(always)]
pub fn less<T: Float>(a: T, b: T) -> bool {
    a.to_carrier().less(b.to_carrier())
}

/// Returns the low bits of `a / b` truncated, for integers of at most `PRECISION - 8` bits.
///
/// Floats divide in SIMD where integers do not, and on a GPU in fewer instructions.
#[inline(always)]
pub fn whole_quotient<W: Ieee>(a: W, b: W) -> u64 {
    // Half a unit more keeps the quotient 1 / 2b from any integer, far more than its error. Less a
    // half, it then rounds to its floor, which the last sum leaves in the significand's low bits.
    let (a, b) = (Real(a), Real(b));
    let magnitude = (a.abs() + 0.5).quotient(b.abs()) - 0.5;
    let signed = magnitude.times_sign_of(Real(a.0.xor_bits(b.0)));
    // The extra 1 comes off as an integer: where a narrow store takes a float instruction's result
    // directly, `ptxas` converts its value instead of cutting its bits.
    let shift = 1.5 * power_of_two(W::PRECISION as i32 - 1) + 1.0;
    (signed + shift).0.to_raw().wrapping_sub(1)
}

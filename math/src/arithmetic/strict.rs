//! The [`Strict`] type, and all that touches its field.

use core::cmp::Ordering;
use core::ops::Neg;

use super::basic::{self, bits, canonical};
use super::convert::convert;
use super::directed::{Directed, Rounding};
use super::format::Float;
use super::register::Arithmetic;
use super::remainder::remainder;

/// A float whose arithmetic no compiler setting fuses, flushes or approximates.
///
/// A whole formula in `Strict` has the same bits on the host and on the GPU. Each operator rounds
/// once, as IEEE 754 says, and comparisons and conversions see subnormals as they are.
///
/// Every function of this crate takes a `Strict` where it takes a float, also in arrays and slices,
/// and so do the [operators](crate::ops). A plain `T` may stand on the right of an operator. It
/// implements [`num_traits::Float`], so generic code such as `num-complex`'s keeps its bits too.
///
/// Hardware disagrees on a NaN's bits. Rather than mend them after each operation, `Strict` makes a
/// NaN canonical whenever its bits or its sign are read. The layout is that of `T`, so a buffer of
/// `T` may be read as `Strict<T>`. Write results back with [`get`](Self::get).
///
/// ```
/// use math::Strict;
///
/// let x = Strict::new(1e20_f32);
/// assert_eq!((x * 1e10 - 1e30).get(), 0.0); // fused, this would be 5e21
/// assert_eq!(math::cos(x - x).get(), 1.0);
/// assert_eq!((x * x * 0.0).get().to_bits(), 0x7fff_ffff);
/// ```
#[derive(Clone, Copy, Default)]
#[repr(transparent)]
pub struct Strict<T>(T);

impl<T: Float> Strict<T> {
    /// Wraps a float.
    #[inline(always)]
    pub const fn new(value: T) -> Self {
        Self(value)
    }

    /// Returns the float, or the canonical NaN for any NaN.
    #[inline(always)]
    pub fn get(self) -> T {
        canonical(self.0)
    }

    /// Views floats as `Strict`, without a copy.
    #[inline(always)]
    pub fn from_slice(values: &[T]) -> &[Self] {
        // SAFETY: `Self` is a transparent wrapper of any `T`.
        unsafe { core::slice::from_raw_parts(values.as_ptr().cast(), values.len()) }
    }

    /// Converts to another float type, as [`convert`] does.
    #[inline(always)]
    pub fn convert<U: Float>(self) -> Strict<U> {
        Strict(convert(self.0))
    }

    /// Tells whether this is NaN.
    #[inline(always)]
    pub fn is_nan(self) -> bool {
        basic::is_nan(self.0)
    }

    /// Tells whether the sign bit is set, which it is in no NaN.
    #[inline(always)]
    pub fn is_sign_negative(self) -> bool {
        bits::is_sign_negative(self.get())
    }

    /// Returns the magnitude.
    #[inline(always)]
    pub fn abs(self) -> Self {
        Self(bits::abs(self.0))
    }

    /// Returns the magnitude of `self` with the sign of `sign`. A NaN counts as positive.
    #[inline(always)]
    pub fn copysign(self, sign: Self) -> Self {
        Self(bits::copysign(self.0, sign.get()))
    }

    /// Returns the square root, rounded once.
    #[inline(always)]
    pub fn sqrt(self) -> Self {
        Self(T::from_carrier(Directed::root(
            Rounding::Nearest,
            self.0.to_carrier(),
        )))
    }

    /// Returns the float, for code whose result does not depend on a NaN's bits.
    #[inline(always)]
    pub(crate) fn unsettled(self) -> T {
        self.0
    }

    /// Does [`Self::unsettled`] to a slice.
    #[inline(always)]
    pub(crate) fn unsettled_slice(values: &[Self]) -> &[T] {
        // SAFETY: `Self` is a transparent wrapper of `T`.
        unsafe { core::slice::from_raw_parts(values.as_ptr().cast(), values.len()) }
    }

    /// The same, to write to.
    #[inline(always)]
    pub(crate) fn unsettled_slice_mut(values: &mut [Self]) -> &mut [T] {
        // SAFETY: `Self` is a transparent wrapper of any `T`, and the borrow passes to the result.
        unsafe { core::slice::from_raw_parts_mut(values.as_mut_ptr().cast(), values.len()) }
    }
}

impl<T: Float> PartialEq for Strict<T> {
    #[inline(always)]
    fn eq(&self, other: &Self) -> bool {
        self.partial_cmp(other) == Some(Ordering::Equal)
    }
}

impl<T: Float> PartialOrd for Strict<T> {
    #[inline(always)]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        let (a, b) = (self.0.to_carrier(), other.0.to_carrier());
        if a.less(b) {
            Some(Ordering::Less)
        } else if b.less(a) {
            Some(Ordering::Greater)
        } else {
            (!a.unordered(b)).then_some(Ordering::Equal)
        }
    }

    // These two are one comparison each, which the optimiser cannot see through inline PTX.
    #[inline(always)]
    fn lt(&self, other: &Self) -> bool {
        basic::less(self.0, other.0)
    }

    #[inline(always)]
    fn gt(&self, other: &Self) -> bool {
        other.lt(self)
    }
}

impl<T: Float> Neg for Strict<T> {
    type Output = Self;

    #[inline(always)]
    fn neg(self) -> Self {
        Self(T::from_carrier(self.0.to_carrier().neg()))
    }
}

/// Implements an operator and its assigning form, for each kind of right operand.
macro_rules! operators {
    ($($operator:ident $method:ident = $function:path),*) => {$(
        operators!($operator $method $function, Strict<T>: |other| other.0);
        operators!($operator $method $function, &Strict<T>: |other| other.0);
        operators!($operator $method $function, T: |other| other);
    )*};
    ($operator:ident $method:ident $function:path, $right:ty: |$other:ident| $float:expr) => {
        pastey::paste! {
            impl<T: Float> core::ops::$operator<$right> for Strict<T> {
                type Output = Self;

                #[inline(always)]
                fn $method(self, $other: $right) -> Self {
                    Self($function(self.0, $float))
                }
            }

            impl<T: Float> core::ops::$operator<$right> for &Strict<T> {
                type Output = Strict<T>;

                #[inline(always)]
                fn $method(self, other: $right) -> Strict<T> {
                    (*self).$method(other)
                }
            }

            impl<T: Float> core::ops::[<$operator Assign>]<$right> for Strict<T> {
                #[inline(always)]
                fn [<$method _assign>](&mut self, other: $right) {
                    *self = core::ops::$operator::$method(*self, other);
                }
            }
        }
    };
}

operators! {
    Add add = basic::add,
    Sub sub = basic::sub,
    Mul mul = basic::mul,
    Div div = basic::div,
    Rem rem = remainder
}

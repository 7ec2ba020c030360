//! The operators of inference runtimes, with one answer for every case.
//!
//! Both operands have one type. Integers are those of 8 to 64 bits, and floats are `f16`, `bf16`,
//! `f32` and `f64`. A float result is rounded once, and a NaN result is the canonical NaN.
//!
//! | Operators | Types |
//! |---|---|
//! | [`logical_and`], [`logical_or`], [`logical_xor`], [`logical_not`] | `bool` |
//! | [`bit_and`], [`bit_or`], [`bit_xor`], [`bit_not`] | integers, `bool` |
//! | [`shift_left`], [`shift_right`] | integers |
//! | [`rounding_shift_right`], [`int_div`] | signed integers |
//! | [`add`], [`sub`], [`mul`], [`maximum`], [`minimum`], [`truncate_div`] | integers, floats |
//! | [`div`] | integers, floats, `Complex<f32>`, `Complex<f64>` |
//! | [`real_div`], [`div_no_nan`] | floats, `Complex<f32>`, `Complex<f64>` |
//!
//! Whatever takes a float also takes a [`Strict`](crate::Strict).
//!
//! Each operator is also a type, for generic code:
//!
//! ```
//! use math::ops::{Binary, Maximum, Mul};
//!
//! fn fold<O: Binary<i8>>(values: [i8; 3]) -> i8 {
//!     O::apply(O::apply(values[0], values[1]), values[2])
//! }
//! assert_eq!(fold::<Maximum>([4, 8, 5]), 8);
//! assert_eq!(fold::<Mul>([4, 8, 5]), -96);
//! ```

mod complex;
mod element;
mod float;
mod functions;
mod integer;
mod list;
mod operator;
#[cfg(not(target_arch = "nvptx64"))]
pub(crate) mod slices;

pub use element::{Element, types};
pub use operator::{Binary, Operator, Routine, Unary};

pub use crate::error::DivisionError;

macro_rules! operator_types {
    ($($name:ident $operator:ident $arity:ident $elements:tt),*) => {$(
        #[doc = concat!("The type of [`", stringify!($name), "`].")]
        #[derive(Clone, Copy, Debug, Default)]
        pub struct $operator;

        impl operator::Sealed for $operator {}

        impl Operator for $operator {
            const NAME: &str = stringify!($name);
        }
    )*};
}

crate::for_each_operator!(operator_types);

macro_rules! functions {
    ($($(#[$doc:meta])* $name:ident($($operand:ident),*) -> $output:ty = $operator:ident: $arity:ident::$method:ident;)*) => {$(
        $(#[$doc])*
        #[inline(always)]
        pub fn $name<T: Copy>($($operand: T),*) -> $output
        where
            $operator: $arity<T>,
        {
            $operator::$method($($operand),*)
        }
    )*};
}

functions! {
    /// Tells whether both are true.
    logical_and(a, b) -> T = LogicalAnd: Binary::apply;

    /// Tells whether either is true.
    logical_or(a, b) -> T = LogicalOr: Binary::apply;

    /// Tells whether exactly one is true.
    logical_xor(a, b) -> T = LogicalXor: Binary::apply;

    /// Tells whether `a` is false.
    logical_not(a) -> T = LogicalNot: Unary::apply;

    /// Returns the bits that are set in both.
    bit_and(a, b) -> T = BitAnd: Binary::apply;

    /// Returns the bits that are set in either.
    bit_or(a, b) -> T = BitOr: Binary::apply;

    /// Returns the bits that are set in exactly one.
    bit_xor(a, b) -> T = BitXor: Binary::apply;

    /// Inverts every bit. A `bool` has one bit.
    ///
    /// ```
    /// assert_eq!(math::ops::bit_not(1_u8), 254);
    /// assert_eq!(math::ops::bit_not(true), false);
    /// ```
    bit_not(a) -> T = BitNot: Unary::apply;

    /// Shifts left. A count that is negative or at least the width gives 0.
    ///
    /// ```
    /// assert_eq!(math::ops::shift_left(3_i8, 6), -64);
    /// assert_eq!(math::ops::shift_left(1_i32, 32), 0);
    /// ```
    shift_left(a, count) -> T = ShiftLeft: Binary::apply;

    /// Shifts right, copying the sign of a signed type.
    ///
    /// A count that is negative or at least the width gives 0, or -1 if `a` is negative.
    ///
    /// ```
    /// assert_eq!(math::ops::shift_right(-5_i16, 1), -3);
    /// assert_eq!(math::ops::shift_right(-5_i16, -1), -1);
    /// ```
    shift_right(a, count) -> T = ShiftRight: Binary::apply;

    /// Shifts right and adds the last bit shifted out: TOSA's `ArithmeticRightShift` with `round`.
    ///
    /// A count that is negative or at least the width gives 0.
    ///
    /// ```
    /// assert_eq!(math::ops::rounding_shift_right(3, 1), 2);
    /// assert_eq!(math::ops::rounding_shift_right(-3, 1), -1);
    /// ```
    rounding_shift_right(a, count) -> T = RoundingShiftRight: Binary::apply;

    /// Returns `a + b`. Integers wrap.
    ///
    /// ```
    /// assert_eq!(math::ops::add(200_u8, 100), 44);
    /// assert_eq!(math::ops::add(f32::INFINITY, f32::NEG_INFINITY).to_bits(), 0x7fff_ffff);
    /// ```
    add(a, b) -> T = Add: Binary::apply;

    /// Returns `a - b`. Integers wrap.
    sub(a, b) -> T = Sub: Binary::apply;

    /// Returns `a * b`. Integers wrap, and a float product is never fused with a later sum.
    mul(a, b) -> T = Mul: Binary::apply;

    /// Returns the greater operand. As in IEEE 754-2019, NaN wins and -0 is below +0.
    ///
    /// ```
    /// assert!(math::ops::maximum(1.0, f64::NAN).is_nan());
    /// assert!(math::ops::maximum(-0.0, 0.0_f32).is_sign_positive());
    /// ```
    maximum(a, b) -> T = Maximum: Binary::apply;

    /// Returns the lesser operand. As in IEEE 754-2019, NaN wins and -0 is below +0.
    minimum(a, b) -> T = Minimum: Binary::apply;

    /// Returns `a / b`: as [`real_div`] does, or for integers as [`truncate_div`] does.
    ///
    /// # Errors
    ///
    /// Integers give a `Result`, which is an error if `b` is zero.
    ///
    /// ```
    /// assert_eq!(math::ops::div(-7.0, 2.0), -3.5);
    /// assert_eq!(math::ops::div(-7, 2), Ok(-3));
    /// ```
    div(a, b) -> <Div as Binary<T>>::Output = Div: Binary::call;

    /// Returns `a / b`, truncated toward zero.
    ///
    /// A float quotient is rounded to its type first. `MIN / -1` wraps to `MIN`, as in TensorFlow.
    ///
    /// # Errors
    ///
    /// Integers give a `Result`, which is an error if `b` is zero.
    ///
    /// ```
    /// assert_eq!(math::ops::truncate_div(1.0, 0.1), 10.0); // the exact quotient is below 10
    /// assert_eq!(math::ops::truncate_div(i8::MIN, -1), Ok(i8::MIN));
    /// ```
    truncate_div(a, b) -> <TruncateDiv as Binary<T>>::Output = TruncateDiv: Binary::call;

    /// Returns `a / b`, truncated toward zero: TOSA's `IntDiv`.
    ///
    /// # Errors
    ///
    /// If `b` is zero, and for `MIN / -1`.
    ///
    /// ```
    /// use math::ops::{DivisionError, int_div};
    ///
    /// assert_eq!(int_div(i32::MIN, -1), Err(DivisionError::Overflow));
    /// ```
    int_div(a, b) -> <IntDiv as Binary<T>>::Output = IntDiv: Binary::call;

    /// Returns `a / b`, for real or complex floats.
    ///
    /// Each part of a complex quotient is within 1 ulp, and overflows or underflows only if the
    /// true part does. As in C's Annex G, a number with an infinite part is infinite, whatever the
    /// other:
    ///
    /// | `a` | `b` | complex result |
    /// |---|---|---|
    /// | infinite | finite | infinite |
    /// | finite | infinite | zero |
    /// | infinite, or finite and not zero | zero | infinite |
    /// | zero | zero | NaN |
    /// | infinite | infinite | NaN |
    ///
    /// ```
    /// let z = math::Complex::new(1e-30_f32, 1e-30);
    /// assert_eq!(math::ops::real_div(z, z), math::Complex::new(1.0, 0.0));
    /// ```
    real_div(a, b) -> <RealDiv as Binary<T>>::Output = RealDiv: Binary::call;

    /// Returns +0 if `b` is ±0, whatever `a` is, and otherwise [`real_div`].
    ///
    /// ```
    /// assert_eq!(math::ops::div_no_nan(f32::NAN, -0.0).to_bits(), 0);
    /// ```
    div_no_nan(a, b) -> <DivNoNan as Binary<T>>::Output = DivNoNan: Binary::call;
}

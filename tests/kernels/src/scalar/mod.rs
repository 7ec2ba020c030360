//! Scalar calls of the operators, conversions, intrinsics and `Strict`.
//!
//! The two lists here invoke a macro named `call` once for each entry, as in
//! `call!(add i8: function)`: a name, the type of the operands, and a function of their
//! array. The device defines it to make a kernel, and the host to make the same call itself.

pub mod exact;
pub mod generic;

use math::ops::{Binary, DivisionError, Element};
use math::{Float, Strict};

/// The patterns of up to three operands.
pub type Row = [u128; 3];

/// Calls `function` with the first `N` operands of `row`, and returns its result's pattern.
#[inline(always)]
pub fn evaluate<X: Element, Y: Element, const N: usize>(
    row: Row,
    function: impl Fn([X; N]) -> Y,
) -> u128 {
    let mut operands = [X::default(); N];
    for index in 0..N {
        operands[index] = X::from_pattern(row[index]);
    }
    function(operands).to_pattern()
}

/// Numbers the failure of `O`, from 1.
#[inline(always)]
pub fn failure<O: Binary<T>, T>([a, b]: [T; 2]) -> u8 {
    match O::failure(a, b) {
        None => 0,
        Some(DivisionError::ByZero) => 1,
        Some(DivisionError::Overflow) => 2,
    }
}

/// A formula with products to fuse, a quotient and a root to approximate, and subnormals to flush.
#[inline(always)]
pub fn formula<T: Float>([a, b, c]: [T; 3]) -> T {
    let (a, b, c) = (Strict::new(a), Strict::new(b), Strict::new(c));
    let y = (a * b + c) / b - (-a).abs().sqrt() * c;
    y.copysign(a * b - c).get()
}

/// A sum of a product in plain `f32`, which shows whether a back end changes arithmetic.
#[inline(always)]
pub fn unguarded([a, b, c]: [f32; 3]) -> f32 {
    Strict::new(a * b + c).get()
}

/// One bit for each comparison, and for the sign of a quotient that may be NaN.
#[inline(always)]
pub fn comparisons<T: Float>([a, b]: [T; 2]) -> u8 {
    let (a, b) = (Strict::new(a), Strict::new(b));
    let bit = |truth: bool, place: u8| u8::from(truth) << place;
    let order = bit(a < b, 0) | bit(a <= b, 1) | bit(a == b, 2) | bit(a >= b, 3) | bit(a > b, 4);
    order | bit((a / b).is_sign_negative(), 5)
}

/// Lists the calls that have the same bits on both sides.
#[macro_export]
macro_rules! exact_calls {
    () => {
        math::for_each_operator!(test_kernels::operator_calls);
        $crate::exact_calls!(failures div Div: i8 i16 i32 i64 u8 u16 u32 u64);
        $crate::exact_calls!(failures int_div IntDiv: i8 i16 i32 i64);
        $crate::exact_calls!(floats f16 bf16 f32 f64);
        $crate::generic_calls!(complex_f32 complex_f64);
        $crate::exact_calls!(directed f32: fadd[x y] fsub[x y] fmul[x y] fdiv[x y] fsqrt[x] fmaf[x y z]);
        $crate::exact_calls!(directed f64: dadd[x y] dsub[x y] dmul[x y] ddiv[x y] dsqrt[x] fma[x y z]);
    };
    (failures $name:ident $operator:ident: $($integer:ident)*) => {
        math_gpu::paste! {$(
            call!([<$name _failure>] $integer: $crate::scalar::failure::<math::ops::$operator, _>);
        )*}
    };
    (floats $($float:ident)*) => {$(
        call!(convert_to_f16 $float: |[x]| math::convert::<f16>(x));
        call!(convert_to_bf16 $float: |[x]| math::convert::<bf16>(x));
        call!(convert_to_f32 $float: |[x]| math::convert::<f32>(x));
        call!(convert_to_f64 $float: |[x]| math::convert::<f64>(x));
        call!(strict_formula $float: $crate::scalar::formula);
        call!(strict_comparisons $float: $crate::scalar::comparisons);
        call!(strict_remainder $float: |[a, b]| (math::Strict::new(a) % b).get());
        call!(strict_ceil $float: |[a, b]| math::ceil([math::Strict::new(a) * b; 2])[1].get());
        $crate::exact_operation_calls!($float);
    )*};
    (directed $float:ident: $($name:ident $operands:tt)*) => {
        math_gpu::paste! {$(
            $crate::intrinsic_calls!($float: [<$name _rn>] $operands [<$name _rz>] $operands);
            $crate::intrinsic_calls!($float: [<$name _ru>] $operands [<$name _rd>] $operands);
        )*}
    };
}

/// Lists the approximate intrinsics.
#[macro_export]
macro_rules! approximate_calls {
    () => {
        $crate::intrinsic_calls!(f32: sinf[x] cosf[x] tanf[x] expf[x] exp10f[x]);
        $crate::intrinsic_calls!(f32: logf[x] log2f[x] log10f[x] powf[x y] fdividef[x y]);
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! intrinsic_calls {
    ($float:ident: $($name:ident[$($operand:ident)*])*) => {$(
        call!($name $float: |[$($operand),*]| math::intrinsics::$name($($operand),*));
    )*};
}

#[doc(hidden)]
#[macro_export]
macro_rules! operator_calls {
    ($($name:ident $operator:ident $arity:ident [$($element:ident)*]),*) => {
        $($($crate::operator_calls!($arity $name $operator $element =>);)*)*
    };
    (unary $name:ident $operator:ident $element:ident =>) => {
        call!($name $element: |[a]| math::ops::$name(a));
    };
    (binary $name:ident $operator:ident $element:ident =>) => {
        call!($name $element: |[a, b]| <math::ops::$operator as math::ops::Binary<$element>>::apply(a, b));
    };
}

/// A kernel for every listed call: `add_i8`, `fadd_rz_f32` and so on.
#[rustfmt::skip] // It indents the inner macro further on every run.
#[macro_export]
macro_rules! scalar_kernels {
    () => {
        use math::ops::types::*;
        use math_gpu::kernel::Thread;
        use $crate::scalar::{Row, evaluate};

        macro_rules! call {
            ($name:ident $element:ident: $function:expr) => {
                $crate::scalar_kernels!($name $element $function);
            };
        }
        $crate::exact_calls!();
        $crate::approximate_calls!();
        call!(unguarded f32: $crate::scalar::unguarded);
    };
    ($name:ident $element:ident $function:expr) => {
        math_gpu::paste! {
            math_gpu::kernel! {
                unsafe fn [<$name _ $element>](input: *const Row, output: *mut u128, len: usize) {
                    let body = |row| evaluate::<$element, _, _>(row, $function);
                    // SAFETY: the launcher takes on the conditions of `each`.
                    unsafe { $crate::each(Thread::current(), input, output, len, body) }
                }
            }
        }
    };
}

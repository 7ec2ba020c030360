//! The operators on integers and `bool`.

use super::operator::total;
use super::{Binary, BitNot, Div, DivisionError, IntDiv, LogicalNot, TruncateDiv, Unary};
use crate::arithmetic::ON_CPU;
use crate::arithmetic::basic::whole_quotient;

total! { impl[] bool:
    LogicalAnd(a, b) = a & b;
    LogicalOr(a, b) = a | b;
    LogicalXor(a, b) = a ^ b;
}

impl Unary<bool> for LogicalNot {
    #[inline(always)]
    fn apply(a: bool) -> bool {
        !a
    }
}

/// Returns `count` as a shift distance, which is at least `width` if `count` is out of `0..width`.
#[inline(always)]
fn distance(count: u64, width: u32) -> u32 {
    // A negative count has its top bit set. The halves are tested apart, because LLVM compiles a
    // shift that compares a 64-bit count to PTX that sees only the lower half.
    let count = count & (u64::MAX >> (64 - width));
    count as u32 | if count >> 32 == 0 { 0 } else { width }
}

macro_rules! bitwise {
    ($($element:ident)*) => {$(
        total! { impl[] $element:
            BitAnd(a, b) = a & b;
            BitOr(a, b) = a | b;
            BitXor(a, b) = a ^ b;
        }

        impl Unary<$element> for BitNot {
            #[inline(always)]
            fn apply(a: $element) -> $element {
                !a
            }
        }
    )*};
}

/// Implements a division that truncates, and fails on a zero divisor or where `overflows`.
macro_rules! division {
    ($operator:ident $integer:ident, |$a:pat_param, $b:ident| $overflows:expr) => {
        impl Binary<$integer> for $operator {
            type Output = Result<$integer, DivisionError>;

            #[inline(always)]
            fn apply(a: $integer, b: $integer) -> $integer {
                let b = if b == 0 { 1 } else { b };
                match $integer::BITS {
                    ..=16 => whole_quotient(a as f32, b as f32) as $integer,
                    // Most GPUs have few FP64 units.
                    32 if ON_CPU => whole_quotient(a as f64, b as f64) as $integer,
                    _ => a.checked_div(b).unwrap_or(a),
                }
            }

            // Floats pay only in a loop, or on a GPU.
            #[inline(always)]
            fn call(a: $integer, b: $integer) -> Self::Output {
                match Self::failure(a, b) {
                    Some(cause) if ON_CPU => Err(cause),
                    None if ON_CPU => Ok(a.wrapping_div(b)),
                    failure => failure.map_or(Ok(Self::apply(a, b)), Err),
                }
            }

            #[inline(always)]
            fn failure($a: $integer, $b: $integer) -> Option<DivisionError> {
                if $b == 0 {
                    Some(DivisionError::ByZero)
                } else if $overflows {
                    Some(DivisionError::Overflow)
                } else {
                    None
                }
            }
        }
    };
}

macro_rules! integers {
    ($($integer:ident)*) => {$(
        total! { impl[] $integer:
            Add(a, b) = a.wrapping_add(b);
            Sub(a, b) = a.wrapping_sub(b);
            Mul(a, b) = a.wrapping_mul(b);
            Maximum(a, b) = if a < b { b } else { a };
            Minimum(a, b) = if a < b { a } else { b };
            ShiftLeft(a, count) = a.unbounded_shl(distance(count as u64, $integer::BITS));
            ShiftRight(a, count) = a.unbounded_shr(distance(count as u64, $integer::BITS));
        }

        division!(Div $integer, |_, b| false);
        division!(TruncateDiv $integer, |_, b| false);
    )*};
}

macro_rules! signed {
    ($($integer:ident)*) => {$(
        total! { impl[] $integer:
            RoundingShiftRight(a, count) = {
                // Stop one short, to see the last bit. Out of range, that leaves 0 or -1, and both
                // give 0.
                let distance = distance(count as u64, $integer::BITS);
                let short = a >> distance.wrapping_sub(1).min($integer::BITS - 1);
                let rounded = || (short >> 1) + (short & 1);
                if const { crate::arithmetic::ON_CPU } {
                    // With a branch, the loop over an array is not vectorised.
                    core::hint::select_unpredictable(distance == 0, a, rounded())
                } else if distance == 0 {
                    a
                } else {
                    rounded()
                }
            };
        }

        division!(IntDiv $integer, |a, b| (a == $integer::MIN) & (b == -1));
    )*};
}

bitwise!(bool i8 i16 i32 i64 u8 u16 u32 u64);
integers!(i8 i16 i32 i64 u8 u16 u32 u64);
signed!(i8 i16 i32 i64);

//! The operators on real floats.

use core::cmp::Ordering::{Greater, Less};

use super::operator::total;
use super::{Binary, DivNoNan, TruncateDiv};
use crate::arithmetic::basic::{
    add, div, extreme, is_zero, lone_div, mul, select, settled, sub, truncate,
};
use crate::arithmetic::{Float, Strict};

total! { impl[T: Float] T:
    Add(a, b) = settled(add(a, b));
    Sub(a, b) = settled(sub(a, b));
    Mul(a, b) = settled(mul(a, b));
    Div(a, b) = settled(div(a, b));
    RealDiv(a, b) = settled(div(a, b));
    Maximum(a, b) = extreme(Greater, a, b);
    Minimum(a, b) = extreme(Less, a, b);
}

/// Defines operators that go on from a quotient, which a lone call may find sooner.
macro_rules! of_quotient {
    ($($operator:ident($a:ident, $b:ident) by $divide:ident = $result:expr;)*) => {$(
        #[diagnostic::do_not_recommend]
        impl<T: Float> Binary<T> for $operator {
            type Output = T;

            #[inline(always)]
            fn apply($a: T, $b: T) -> T {
                let $divide = div::<T>;
                $result
            }

            #[inline(always)]
            fn call($a: T, $b: T) -> T {
                let $divide = lone_div::<T>;
                $result
            }
        }
    )*};
}

of_quotient! {
    DivNoNan(a, b) by divide = select(is_zero(b), T::from_raw(0), settled(divide(a, b)));
    TruncateDiv(a, b) by divide = settled(truncate(divide(a, b)));
}

macro_rules! strict {
    ($($operator:ident)*) => {
        total! { impl[T: Float] Strict<T>:
            $($operator(a, b) = Strict::new(super::$operator::apply(a.unsettled(), b.unsettled()));)*
        }
    };
}

strict!(Add Sub Mul Div RealDiv DivNoNan TruncateDiv Maximum Minimum);

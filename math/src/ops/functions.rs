//! The functions of two arguments as operators, which is how arrays take them.

use super::operator::Sealed;
use super::{Binary, Operator, Routine};
use crate::arithmetic::Float;
use crate::function::{self, BinaryFunction};

macro_rules! operators {
    ($($name:ident $function:ident),*) => {$(
        impl Sealed for function::$function {}

        impl Operator for function::$function {
            const NAME: &str = stringify!($name);
        }

        #[diagnostic::do_not_recommend]
        impl<T: Float> Binary<T> for function::$function {
            type Output = T;

            const SLICES: Option<Routine<T>> = Some(function::binary_routine::<Self, T>);

            #[inline(always)]
            fn apply(a: T, b: T) -> T {
                <Self as BinaryFunction>::apply(a, b)
            }
        }
    )*};
}

crate::for_each_binary_function!(operators);

//! `num-complex`'s generic code, unchanged, on `Strict`.

use math::{Complex, Float, Strict};

/// Calls `function` on `Strict` parts.
#[inline(always)]
pub fn strictly<T: Float, const N: usize>(
    operands: [Complex<T>; N],
    function: impl Fn([Complex<Strict<T>>; N]) -> Complex<Strict<T>>,
) -> Complex<T> {
    let y = function(operands.map(|z| Complex::new(Strict::new(z.re), Strict::new(z.im))));
    Complex::new(y.re.get(), y.im.get())
}

/// Lists the calls on each complex type.
#[doc(hidden)]
#[macro_export]
macro_rules! generic_calls {
    ($($complex:ident)*) => {$(
        $crate::generic_calls!($complex: generic_quotient |[z, w]| (z * w + z) / w);
        $crate::generic_calls!($complex: generic_exp |[z]| z.exp());
        $crate::generic_calls!($complex: generic_ln |[z]| z.ln());
        $crate::generic_calls!($complex: generic_sqrt |[z]| z.sqrt());
        $crate::generic_calls!($complex: generic_tanh |[z]| z.tanh());
        $crate::generic_calls!($complex: generic_powc |[z, w]| z.powc(w));
    )*};
    ($complex:ident: $name:ident $function:expr) => {
        call!($name $complex: |operands| $crate::scalar::generic::strictly(operands, $function));
    };
}

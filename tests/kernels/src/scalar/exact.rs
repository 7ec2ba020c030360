//! Calls of the exact operations that have only a scalar form.

use math::{Float, Strict};

/// Scales by a power that the second operand's bits pick, up to twice the width of the range.
#[inline(always)]
pub fn scaled<T: Float>([x, picker]: [T; 2]) -> T {
    let range = 2 << (T::BITS - T::PRECISION);
    math::scalbln(
        x,
        (picker.to_raw() % (2 * range)).cast_signed() - range.cast_signed(),
    )
}

/// Scales the legs 3 and 4, whose hypotenuse is then often a tie, which `z` may break.
#[inline(always)]
pub fn length_near_a_tie<T: Float>([scale, z]: [T; 2]) -> T {
    let short = Strict::new(T::from_raw(scale.to_raw() & !3));
    let leg = |length: f64| (short * T::nearest(length)).get();
    math::hypot3(leg(3.0), z, leg(4.0))
}

/// One bit for each predicate.
#[inline(always)]
pub fn predicates<T: Float>([x, y]: [T; 2]) -> u16 {
    let truths = [
        math::isnan(x),
        math::isinf(x),
        math::isfinite(x),
        math::isnormal(x),
        math::signbit(x),
        math::signbit(Strict::new(x) * y),
        math::isless(x, y),
        math::islessequal(x, y),
        math::isgreater(x, y),
        math::isgreaterequal(x, y),
        math::islessgreater(x, y),
        math::isunordered(x, y),
    ];
    let class = math::fpclassify(x) as u16;
    truths
        .into_iter()
        .fold(class, |bits, truth| bits << 1 | u16::from(truth))
}

/// Takes the sign of a product, which hardware disagrees on where that is NaN.
#[inline(always)]
pub fn signed_by_product<T: Float>([x, y, z]: [T; 3]) -> T {
    math::copysign(Strict::new(z), Strict::new(x) * y).get()
}

/// Lists the calls on one float type.
#[doc(hidden)]
#[macro_export]
macro_rules! exact_operation_calls {
    ($float:ident) => {
        call!(fma $float: |[x, y, z]| math::fma(x, y, z));
        call!(fma_on_ties $float: |[x, z]| math::fma(x, math::convert(1.5), z));
        call!(frexp_exponent $float: |[x]| math::frexp(x).1);
        call!(frexp_fraction $float: |[x]| math::frexp(x).0);
        call!(hypot3 $float: |[x, y, z]| math::hypot3(x, y, z));
        call!(hypot3_on_ties $float: $crate::scalar::exact::length_near_a_tie);
        call!(ilogb $float: |[x]| math::ilogb(x));
        call!(lerp $float: |[a, b, t]| math::lerp(a, b, t));
        call!(lrint $float: |[x]| math::lrint(x));
        call!(lround $float: |[x]| math::lround(x));
        call!(modf_fraction $float: |[x]| math::modf(x).0);
        call!(modf_whole $float: |[x]| math::modf(x).1);
        call!(nexttoward $float: |[x, y]| math::nexttoward(x, math::convert(y)));
        call!(predicates $float: $crate::scalar::exact::predicates);
        call!(remquo_quotient $float: |[x, y]| math::remquo(x, y).1);
        call!(remquo_remainder $float: |[x, y]| math::remquo(x, y).0);
        call!(scalbln $float: $crate::scalar::exact::scaled);
        call!(strict_copysign $float: $crate::scalar::exact::signed_by_product);
    };
}

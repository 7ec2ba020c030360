//! What the `fast` tier may return.

use libm::scalbn;
use math::Float;

use crate::arguments::Arguments;
use crate::case::Case;
use crate::format::Format;

/// The greatest error, in ulps, of the `fast` form of the function called `name`.
pub fn allowed_ulps(name: &str) -> f64 {
    match name {
        "erfc" | "gelu" | "pow" | "silu" | "tan" => 4.0,
        _ => 2.5,
    }
}

/// The range that the function called `name` never leaves.
pub fn range(name: &str) -> [f64; 2] {
    match name {
        "cos" | "erf" | "sin" | "tanh" => [-1.0, 1.0],
        "erfc" => [0.0, 2.0],
        "expm1" => [-1.0, f64::INFINITY],
        "sigmoid" => [0.0, 1.0],
        _ => [f64::NEG_INFINITY, f64::INFINITY],
    }
}

/// The distance from `y` to the exact value, in ulps of that value.
///
/// It is infinite if the sign is wrong, if `y` is outside `range`, or if a special value differs
/// from the correctly rounded one.
#[inline]
pub fn ulps<T: Float, X: Arguments<T>>(case: &Case<T, X>, y: T, [least, most]: [f64; 2]) -> f64 {
    let is_special = |x: f64| x == 0.0 || !x.is_finite();
    let (value, right) = (case.value, case.result.to_raw());
    let special = is_special(value.high) || case.input.each().any(|x| is_special(x.widen()));
    if special || (y.to_raw() ^ right) & T::SIGN_BIT != 0 || !(least..=most).contains(&y.widen()) {
        return if y.to_raw() == right {
            0.0
        } else {
            f64::INFINITY
        };
    }
    // Infinity counts as the number after the greatest, and so does a value beyond that.
    let (top, precision) = (T::GREATEST_EXPONENT + 1, T::PRECISION as i32);
    let ulp = (value.exponent.min(top) - precision).max(T::LEAST_EXPONENT);
    let most = scalbn(1.0, top - ulp);
    let [y, high] = [
        scalbn(y.widen(), -ulp),
        scalbn(value.high, value.exponent - ulp),
    ];
    let low = if value.exponent > top {
        0.0
    } else {
        scalbn(value.low, value.exponent - ulp)
    };
    (y.clamp(-most, most) - high.clamp(-most, most) - low).abs()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn measures_from_the_exact_value_and_forgives_no_special_value() {
        let error = |input: f32, value: f64, y: f32| {
            let (result, value) = (value as f32, value.into());
            ulps(
                &Case {
                    input,
                    result,
                    value,
                },
                y,
                [-4.0, f64::INFINITY],
            )
        };
        let step = f64::from(f32::EPSILON);
        assert_eq!(error(1.0, 1.0 + step / 4.0, 1.0 + 2.0 * f32::EPSILON), 1.75);
        assert_eq!(error(1.0, 1e-300, f32::from_bits(3)), 3.0);
        assert_eq!(error(1.0, f32::MAX.into(), f32::INFINITY), 1.0);
        assert_eq!(error(1.0, 1e300, f32::INFINITY), 0.0);
        assert_eq!(error(1.0, 1e-300, -0.0), f64::INFINITY);
        assert_eq!(error(1.0, -4.0, (-4.0_f32).next_down()), f64::INFINITY);
        assert_eq!(error(0.0, 1.0, 1.0_f32.next_up()), f64::INFINITY);
        assert_eq!(error(1.0, 1.0, f32::NAN), f64::INFINITY);
    }
}

//! `Strict` through `num_traits`, beside the primitive floats and `half`'s constants.

use anyhow::Result;
use math::{Complex, Strict, bf16, f16};
use num_traits::float::FloatCore;
use num_traits::{Float, FloatConst, FromPrimitive, Num, NumCast, ToPrimitive};

use super::{Modelled, SEEDED};

test_types!(exact_methods_agree: f32, f64);
test_types!(functions_agree_nearly: f32, f64);

/// Gives the text and the value of each expression.
macro_rules! evaluated {
    ($($value:expr),* $(,)?) => { vec![$((stringify!($value), $value)),*] };
}

#[rustfmt::skip]
fn exact_values<F: Float + FloatConst>(x: F, y: F) -> Vec<(&'static str, F)> {
    evaluated![
        F::infinity(), F::neg_infinity(), F::neg_zero(), F::nan(), F::zero(), F::one(),
        F::max_value(), F::min_value(), F::min_positive_value(), F::epsilon(),
        F::E(), F::FRAC_1_PI(), F::FRAC_1_SQRT_2(), F::FRAC_2_PI(), F::FRAC_2_SQRT_PI(),
        F::FRAC_PI_2(), F::FRAC_PI_3(), F::FRAC_PI_4(), F::FRAC_PI_6(), F::FRAC_PI_8(), F::LN_10(),
        F::LN_2(), F::LOG10_2(), F::LOG10_E(), F::LOG2_10(), F::LOG2_E(), F::PI(), F::SQRT_2(),
        F::TAU(),
        x.abs(), x.ceil(), x.floor(), x.round(), x.trunc(), x.fract(), x.signum(), x.recip(),
        x.sqrt(), x.copysign(y), x.mul_add(y, x), x.abs().max(y.abs()), x.abs().min(y.abs()),
    ]
}

fn facts<F: Float>(x: F) -> String {
    let classes = (
        x.is_nan(),
        x.is_infinite(),
        x.is_finite(),
        x.is_normal(),
        x.is_zero(),
    );
    let signs = (x.is_sign_negative(), x.is_sign_positive());
    let integers = (
        x.to_i8(),
        x.to_u32(),
        x.to_i64(),
        x.to_u64(),
        x.to_i128(),
        x.to_u128(),
    );
    let floats = (x.to_f32(), x.to_f64());
    format!(
        "{:?}",
        (
            classes,
            x.classify(),
            signs,
            x.integer_decode(),
            integers,
            floats
        )
    )
}

fn exact_methods_agree<T: Modelled + Float + FloatConst>() -> Result<()> {
    for pair in T::tuples(SEEDED / 4) {
        let [x, y] = pair.map(Strict::new);
        let (ours, theirs) = (exact_values(x, y), exact_values(x.get(), y.get()));
        for ((text, ours), (_, theirs)) in ours.into_iter().zip(theirs) {
            let theirs = Strict::new(theirs).get();
            assert_eq!(
                ours.get().to_raw(),
                theirs.to_raw(),
                "{text} at {x:?}, {y:?}"
            );
        }
        assert_eq!(facts(x), facts(x.get()), "at {x:?}");
    }
    Ok(())
}

#[rustfmt::skip]
fn rounded_values<F: Float>(x: F, y: F) -> Vec<(&'static str, F)> {
    let z = Complex::new(x, y);
    evaluated![
        x.cbrt(), x.hypot(y), x.powf(y), x.powi(-3), x.abs_sub(y), y.abs_sub(x), x.exp(), x.exp2(),
        x.exp_m1(), x.ln(), x.ln_1p(), x.log(y), x.log2(), x.log10(), x.sin(), x.cos(), x.tan(),
        x.sin_cos().0, x.sin_cos().1, x.asin(), x.acos(), x.atan(), x.atan2(y), x.sinh(), x.cosh(),
        x.tanh(), x.asinh(), y.acosh(), x.atanh(), x.to_degrees(), x.to_radians(),
        z.exp().im, z.ln().re, z.sqrt().re, z.powc(z).im,
    ]
}

/// The platform's library is within a few ulps, which tells each method from every other.
fn functions_agree_nearly<T: Modelled + Float>() -> Result<()> {
    let [x, y] = [0.375, 1.75].map(T::nearest);
    let ours = rounded_values(Strict::new(x), Strict::new(y));
    for ((text, ours), (_, theirs)) in ours.into_iter().zip(rounded_values(x, y)) {
        let distance = ours.get().to_raw().abs_diff(theirs.to_raw());
        assert!(distance <= 16, "{text} is {ours:?}, not {theirs:?}");
    }
    Ok(())
}

#[test]
fn the_half_types_have_their_limits() {
    fn limits<T: math::Float>() -> [T; 5] {
        let methods = [
            FloatCore::max_value,
            FloatCore::min_value,
            FloatCore::min_positive_value,
            FloatCore::epsilon,
            FloatConst::PI,
        ];
        methods.map(|method: fn() -> Strict<T>| method().get())
    }
    assert_eq!(
        limits::<f16>(),
        [f16::MAX, f16::MIN, f16::MIN_POSITIVE, f16::EPSILON, f16::PI]
    );
    assert_eq!(
        limits::<bf16>(),
        [
            bf16::MAX,
            bf16::MIN,
            bf16::MIN_POSITIVE,
            bf16::EPSILON,
            bf16::PI
        ]
    );
    let decoded = FloatCore::integer_decode(Strict::new(f16::from_f32(-6.0)));
    assert_eq!(decoded, (1536, -8, -1));
}

#[test]
fn casts_round_once() {
    // Just above a tie, which it would become by way of `f32`.
    let x = 1.00048828125_f64.next_up();
    let above = Some(Strict::new(f16::from_bits(0x3c01)));
    assert_eq!(<Strict<f16> as NumCast>::from(x), above);
    assert_eq!(Strict::<f16>::from_f64(x), above);
    assert_eq!(
        Strict::<f16>::from_str_radix(&x.to_string(), 10).ok(),
        above
    );
    assert_eq!(
        Strict::<f32>::from_u128(u128::MAX >> 1),
        Some(Strict::new(2_f32.powi(127)))
    );
    assert_eq!(
        Strict::<f32>::from_str_radix("-f.8", 16)
            .ok()
            .and_then(|x| x.to_i8()),
        Some(-15)
    );
}

//! The scalar operators, conversions, intrinsics and `Strict`.

mod c;
mod complex;
mod conversions;
mod exact;
mod floats;
mod generic;
mod hypot3;
mod integers;
mod intrinsics;
mod lerp;
mod strict;

use anyhow::{Result, ensure};
use math::ops::Element;
use math::{Float, bf16, f16};
use math_tests::format::{Format, show_element};
use math_tests::inputs::Operand;
use rustc_apfloat::ieee::{BFloat, Double, Half, Quad, Single};
use rustc_apfloat::{Float as _, FloatConvert};

/// How many seeded operands of each kind a check gets.
const SEEDED: usize = 1536;

/// Compares the bits of `ours` and of `model` on the sample of operands.
fn check<X: Operand, Y: Element, const N: usize>(
    name: &str,
    ours: impl Fn([X; N]) -> Y,
    model: impl Fn([X; N]) -> Y,
) -> Result<()> {
    check_on(&X::tuples(SEEDED), name, &ours, &model)
}

fn check_on<X: Element, Y: Element, const N: usize>(
    tuples: &[[X; N]],
    name: &str,
    ours: &dyn Fn([X; N]) -> Y,
    model: &dyn Fn([X; N]) -> Y,
) -> Result<()> {
    for &operands in tuples {
        let (ours, model) = (ours(operands), model(operands));
        ensure!(
            ours.to_pattern() == model.to_pattern(),
            "{name}({})\n  input: {}\n   ours: {}\n  model: {}",
            X::TYPE_NAME,
            operands.map(show_element).join(", "),
            show_element(ours),
            show_element(model)
        );
    }
    Ok(())
}

/// Compares a function of two floats with its model.
fn agrees<T: Modelled>(
    name: &str,
    ours: fn(T, T) -> T,
    model: impl Fn(T::Soft, T::Soft) -> T::Soft,
) -> Result<()> {
    check(
        name,
        |[x, y]| ours(x, y),
        |[x, y]| T::hard(model(x.soft(), y.soft())),
    )
}

/// Packs truths into one result for [`check`].
fn flags<const N: usize>(truths: [bool; N]) -> u8 {
    truths
        .into_iter()
        .fold(0, |bits, truth| bits << 1 | u8::from(truth))
}

/// A float type with its twin in `rustc_apfloat`, which shares no code with `math`.
trait Modelled: Float + Operand {
    type Soft: rustc_apfloat::Float + FloatConvert<Quad>;

    fn soft(self) -> Self::Soft {
        Self::Soft::from_bits(self.to_raw().into())
    }

    /// Gives the canonical NaN for any NaN.
    fn hard(x: Self::Soft) -> Self {
        Self::from_raw(if x.is_nan() {
            Self::NAN_BITS
        } else {
            x.to_bits() as u64
        })
    }

    /// Converts to a type that holds any product of two values.
    fn quad(self) -> Quad {
        self.soft().convert(&mut false).value
    }

    fn from_quad(x: Quad) -> Self;
}

macro_rules! modelled {
    ($($float:ident $soft:ident),*) => {$(
        impl Modelled for $float {
            type Soft = $soft;

            fn from_quad(x: Quad) -> Self {
                Self::hard(x.convert(&mut false).value)
            }
        }
    )*};
}

modelled!(f16 Half, bf16 BFloat, f32 Single, f64 Double);

//! Each operator on real floats beside `rustc_apfloat`.

use anyhow::Result;
use math::ops;
use rustc_apfloat::{Float, Round};

use super::{Modelled, agrees};

test_types!(
    arithmetic_rounds_once,
    divisions,
    nan_wins_and_zeros_are_ordered
);

fn arithmetic_rounds_once<T: Modelled>() -> Result<()> {
    agrees::<T>("add", ops::add, |a, b| (a + b).value)?;
    agrees::<T>("sub", ops::sub, |a, b| (a - b).value)?;
    agrees::<T>("mul", ops::mul, |a, b| (a * b).value)
}

fn divisions<T: Modelled>() -> Result<()> {
    agrees::<T>("div", ops::div, |a, b| (a / b).value)?;
    agrees::<T>("real_div", ops::real_div, |a, b| (a / b).value)?;
    agrees::<T>("div_no_nan", ops::div_no_nan, |a, b| {
        if b.is_zero() {
            Float::ZERO
        } else {
            (a / b).value
        }
    })?;
    agrees::<T>("truncate_div", ops::truncate_div, |a, b| {
        (a / b).value.round_to_integral(Round::TowardZero).value
    })
}

fn nan_wins_and_zeros_are_ordered<T: Modelled>() -> Result<()> {
    agrees::<T>("maximum", ops::maximum, Float::maximum)?;
    agrees::<T>("minimum", ops::minimum, Float::minimum)
}

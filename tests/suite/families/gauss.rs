//! The error functions and the GELUs.

use anyhow::{Result, ensure};
use math::Float;
use math_tests::format::{Format, power_of_two};
use math_tests::inputs::{Workload, with_both_signs};
use math_tests::mismatch::show;

use crate::{check_rule, subject};

const GELUS: [&str; 2] = ["gelu", "gelu_tanh"];

test_types!(ties_break_upward, tails_end_where_they_should);
test_types!(reflections_add_up: f32, f64);

/// Half of an odd multiple of the least subnormal is a tie, and the next term is positive.
fn ties_break_upward<T: Float>() -> Result<()> {
    let least = power_of_two(T::LEAST_EXPONENT);
    // In `f16` the next term soon grows to a whole step.
    let end = if T::PRECISION == 11 {
        1 << 10
    } else {
        2 * T::LEAST_NORMAL_BITS
    };
    let inputs = with_both_signs((0..32).chain(end - 32..end).map(T::from_raw));
    for name in GELUS {
        check_rule(name, &inputs, "the tie's upper neighbour", |x| {
            ((x / least / 2.0).ceil() * least).copysign(x)
        })?;
    }
    Ok(())
}

/// Each tail passes through the least subnormal on its way to a zero, and never comes back.
fn tails_end_where_they_should<T: Float>() -> Result<()> {
    for (name, sign) in [("erfc", 1.0), ("gelu", -1.0), ("gelu_tanh", -1.0)] {
        let function = subject::<T>(name).scalar;
        let at = |bits| function(T::nearest(sign * T::from_raw(bits).widen()));
        let zero = T::nearest(sign * 0.0);
        let (mut last, mut beyond) = (T::nearest(1.0).to_raw(), T::INFINITY_BITS);
        while beyond - last > 1 {
            let middle = last.midpoint(beyond);
            if at(middle).to_raw() == zero.to_raw() {
                beyond = middle;
            } else {
                last = middle;
            }
        }
        // One step of a `bf16` argument moves the result by up to three binades.
        let steps = at(last).to_raw() ^ zero.to_raw();
        let allowed = if T::PRECISION == 8 { 4 } else { 1 };
        ensure!(steps <= allowed, "{name} ends on {}", show(at(last)));

        let first = T::from_raw(beyond).widen();
        let farther =
            (0..256).map(|i| T::nearest(sign * first * (1.0 + f64::from(i * i) / 1024.0)));
        check_rule(name, &farther.collect::<Vec<_>>(), "zero", |_| sign * 0.0)?;
    }
    Ok(())
}

/// `erf(x) + erfc(x) = 1` and `gelu(x) - gelu(-x) = x`, but for the roundings.
fn reflections_add_up<T: Float>() -> Result<()> {
    let unit = power_of_two(-(T::PRECISION as i32));
    let [erf, erfc] = ["erf", "erfc"].map(|name| subject::<T>(name).scalar);
    let gelus = GELUS.map(|name| (name, subject::<T>(name).scalar));
    for x in Workload::Normal.generate::<T>(1024) {
        let excess = erfc(x).widen() - 1.0 + erf(x).widen();
        ensure!(excess.abs() <= 2.0 * unit, "erfc at {}", show(x));
        for (name, gelu) in gelus {
            let excess = gelu(x).widen() - x.widen() - gelu(x.negated()).widen();
            let allowed = 2.0 * unit * x.widen().abs();
            ensure!(excess.abs() <= allowed, "{name} at {}", show(x));
        }
    }
    Ok(())
}

/// The series about two neighbouring points of the table must meet, so `erfc` falls across the seam.
#[test]
fn erfc_falls_across_each_seam() {
    for k in 0..870 {
        let seam = (f64::from(k) + 0.5) / 32.0;
        let results = [seam.next_down(), seam, seam.next_up()].map(math::erfc);
        assert!(results.is_sorted_by(|a, b| a >= b), "{seam}: {results:?}");
    }
}

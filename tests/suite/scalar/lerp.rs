//! The guarantees of `lerp`, and its distance from the true line.

use anyhow::{Result, ensure};
use math_tests::format::{Format, power_of_two};

use super::{Modelled, SEEDED, check};

test_types!(keeps_its_guarantees, stays_near_the_line, a_nan_gives_nan);

fn finite_pairs<T: Modelled>() -> impl Iterator<Item = [T; 2]> {
    let finite = |pair: &[T; 2]| pair.iter().all(|x| x.decode().is_finite());
    T::tuples(SEEDED / 4).into_iter().filter(finite)
}

/// Ascends through both infinities, with runs of neighbours where the cases meet.
fn fractions<T: Modelled>() -> Vec<T> {
    let centres = [0.0, 0.3, 0.5, 1.0, 2.0, 1000.0, f64::INFINITY].map(T::nearest);
    let runs = centres
        .into_iter()
        .flat_map(|t| (-3..=3).map(move |steps| t.stepped(steps)));
    let mut fractions = Vec::from_iter(runs.flat_map(|t| [t, t.negated()]));
    fractions.sort_by(|s, t| s.decode().total_cmp(&t.decode()));
    fractions
}

fn keeps_its_guarantees<T: Modelled>() -> Result<()> {
    let fractions = fractions::<T>();
    for [a, b] in finite_pairs::<T>() {
        let direction = if a < b { 1.0 } else { -1.0 };
        let mut before = f64::NEG_INFINITY;
        for &t in &fractions {
            let y = math::lerp(a, b, t);
            let holds = match t.decode() {
                0.0 => y.to_raw() == a.to_raw(),
                1.0 => y.to_raw() == b.to_raw(),
                t if a == b && t.is_infinite() => continue,
                _ => a != b || y == a,
            };
            let now = direction * y.decode();
            ensure!(holds && before <= now, "lerp({a:?}, {b:?}, {t:?}) is {y:?}");
            before = now;
        }
    }
    Ok(())
}

fn stays_near_the_line<T: Modelled>() -> Result<()> {
    for [a, b] in finite_pairs::<T>() {
        for t in [0.001, 0.3, 0.5, 0.9].map(T::nearest) {
            let rise = ((b.quad() - a.quad()).value * t.quad()).value;
            let (y, line) = (math::lerp(a, b, t), T::from_quad((a.quad() + rise).value));
            let larger = a.decode().abs().max(b.decode().abs());
            let ulp = (larger * power_of_two(1 - T::PRECISION as i32))
                .max(power_of_two(T::LEAST_EXPONENT));
            ensure!(
                (y.decode() - line.decode()).abs() <= ulp,
                "lerp({a:?}, {b:?}, {t:?}) is {y:?}, and the line is at {line:?}"
            );
        }
    }
    Ok(())
}

fn a_nan_gives_nan<T: Modelled>() -> Result<()> {
    let nan = T::from_raw(T::INFINITY_BITS + 1).negated();
    for place in 0..3 {
        let ours = |[x, y]: [T; 2]| {
            let mut operands = [x, y, nan];
            operands.rotate_right(place);
            math::lerp(operands[0], operands[1], operands[2])
        };
        check("lerp", ours, |_| T::from_raw(T::NAN_BITS))?;
    }
    Ok(())
}

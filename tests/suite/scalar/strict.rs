//! `Strict` beside `rustc_apfloat`, and as an argument.

use std::cmp::Ordering;

use anyhow::Result;
use math::{Strict, ops};
use math_tests::format::Format;
use rustc_apfloat::Float;

use super::{Modelled, check, flags};

test_types!(
    arithmetic,
    comparisons,
    signs,
    as_an_argument,
    a_nan_is_canonical_when_read
);

type Operator<T> = fn(T, T) -> T;

fn agrees<T: Modelled>(
    name: &str,
    ours: Operator<Strict<T>>,
    model: Operator<T::Soft>,
) -> Result<()> {
    let ours = |[a, b]: [T; 2]| ours(a.into(), b.into()).get();
    check(name, ours, |[a, b]| T::hard(model(a.soft(), b.soft())))
}

fn arithmetic<T: Modelled>() -> Result<()> {
    agrees::<T>(
        "a * b - a",
        |a, b| a * b - a,
        |a, b| ((a * b).value - a).value,
    )?;
    agrees::<T>(
        "a / b + b",
        |a, b| a / b + b,
        |a, b| ((a / b).value + b).value,
    )?;
    agrees::<T>("a % b", |a, b| a % b, |a, b| a.c_fmod(b).value)?;
    agrees::<T>("sum", |a, b| [a, b].iter().sum(), |a, b| (a + b).value)?;
    agrees::<T>(
        "product",
        |a, b| [a, b].into_iter().product(),
        |a, b| (a * b).value,
    )?;
    let assigned = |mut a, b: Strict<T>| {
        a -= b;
        a /= b.get();
        a
    };
    agrees::<T>("-= and /=", assigned, |a, b| ((a - b).value / b).value)?;
    // An `f64` has enough bits that rounding again changes no narrower root.
    check(
        "sqrt",
        |[x]: [T; 1]| Strict::new(x).sqrt().get(),
        |[x]| T::nearest(x.decode().sqrt()),
    )
}

fn comparisons<T: Modelled>() -> Result<()> {
    fn bits<C: PartialOrd>(a: C, b: C) -> u8 {
        let order = a.partial_cmp(&b);
        flags([
            a < b,
            a <= b,
            a == b,
            a >= b,
            a > b,
            order.is_none(),
            order == Some(Ordering::Less),
        ])
    }
    check(
        "comparisons",
        |[a, b]: [T; 2]| bits(Strict::new(a), Strict::new(b)),
        |[a, b]| bits(a.soft(), b.soft()),
    )
}

fn signs<T: Modelled>() -> Result<()> {
    agrees::<T>("-a", |a, _| -a, |a, _| -a)?;
    agrees::<T>("abs", |a, _| a.abs(), |a, _| a.abs())?;
    agrees::<T>("copysign", Strict::copysign, |a, b| {
        if b.is_nan() { a.abs() } else { a.copy_sign(b) }
    })
}

fn as_an_argument<T: Modelled>() -> Result<()> {
    let plain = |[a, b]: [T; 2]| math::erf(ops::maximum(a, b));
    let larger = |[a, b]: [T; 2]| ops::maximum(Strict::new(a), Strict::new(b));
    check("scalar", |x| math::erf(larger(x)).get(), plain)?;
    check(
        "array",
        |x| math::erf([Strict::default(), larger(x)])[1].get(),
        plain,
    )?;

    let inputs = [0.25, -2.5].map(T::nearest);
    let mut results = [Strict::default(); 2];
    math::slice::erf(Strict::from_slice(&inputs), &mut results)?;
    math::slice::erf_in_place(&mut results);
    assert_eq!(results.map(Strict::get), math::erf(math::erf(inputs)));
    Ok(())
}

fn a_nan_is_canonical_when_read<T: Modelled>() -> Result<()> {
    let zero = Strict::<T>::default();
    for nan in [
        zero / T::default(),
        -(zero / T::default()),
        Strict::new(T::from_raw(T::INFINITY_BITS + 1).negated()),
    ] {
        assert_eq!(nan.get().to_raw(), T::NAN_BITS);
        assert!(nan.is_nan() && !nan.is_sign_negative());
    }
    Ok(())
}

/// An optimiser knows when a root is NaN, and would take that NaN for the canonical one.
#[test]
fn a_plain_root_is_made_canonical_too() {
    let root = std::hint::black_box(-1.0_f32).sqrt();
    assert_eq!(Strict::new(root).get().to_bits(), 0x7fff_ffff);
}

#[test]
fn text_round_trips() -> Result<()> {
    let x: Strict<f32> = "1.5e3".parse()?;
    assert_eq!(format!("{x} {x:?} {x:.2e}"), "1500 1500.0 1.50e3");
    assert_eq!(f64::from(Strict::<f64>::from(x)), 1500.0);
    Ok(())
}

//! Complex division beside the plain formula in 113 bits, where no product rounds or overflows.

use anyhow::{Result, ensure};
use math::Complex;
use math::array::{Cpu, View};
use math::ops::{self, Binary, Div, DivNoNan, Element, RealDiv};
use math_tests::format::{Format, show_element};
use math_tests::inputs::{Domain, Operand, Swept};
use rustc_apfloat::Float;
use rustc_apfloat::ieee::Quad;

use super::{Modelled, SEEDED, check};

test_types!(each_part_is_within_an_ulp: f32, f64);
test_types!(special_cases_follow_annex_g: f32, f64);
test_types!(a_number_over_itself_is_one: f32, f64);
test_types!(the_other_divisions: f32, f64);
test_types!(moderate_operands_keep_their_bits: f32, f64);

#[derive(Clone, Copy, Debug, PartialEq)]
enum Class {
    Zero,
    Finite,
    Infinite,
    Nan,
}

fn class<T: Modelled>(z: Complex<T>) -> Class {
    let parts = [z.re, z.im].map(T::decode);
    match parts {
        [0.0, 0.0] => Class::Zero,
        _ if parts.iter().any(|x| x.is_infinite()) => Class::Infinite,
        _ if parts.iter().any(|x| x.is_nan()) => Class::Nan,
        _ => Class::Finite,
    }
}

/// Checks that `holds(a, b, a / b)` on the sample of operands.
fn for_all_quotients<T: Modelled>(
    holds: impl Fn(Complex<T>, Complex<T>, Complex<T>) -> bool,
) -> Result<()>
where
    Complex<T>: Operand,
    Div: Binary<Complex<T>, Output = Complex<T>>,
{
    for [a, b] in Complex::<T>::tuples(SEEDED) {
        let quotient = ops::div(a, b);
        let shown = || [a, b, quotient].map(show_element).join("\n  ");
        ensure!(
            holds(a, b, quotient),
            "Complex<{}>: a, b and a / b are\n  {}",
            T::NAME,
            shown()
        );
    }
    Ok(())
}

/// Tells whether `y` is one of the two neighbours of `exact`, with its sign.
fn is_faithful<T: Modelled>(y: T, exact: Quad) -> bool {
    let nearest = T::from_quad(exact);
    let side = exact
        .abs()
        .partial_cmp(&nearest.quad().abs())
        .map_or(0, |order| order as i64);
    y.to_raw() == nearest.to_raw()
        || y.to_raw() == nearest.stepped(side).to_raw() && y.decode().is_finite()
}

fn each_part_is_within_an_ulp<T: Modelled>() -> Result<()>
where
    Complex<T>: Operand,
    Div: Binary<Complex<T>, Output = Complex<T>>,
{
    for_all_quotients::<T>(|numerator, divisor, quotient| {
        if !matches!(
            (class(numerator), class(divisor)),
            (Class::Zero | Class::Finite, Class::Finite)
        ) {
            return true;
        }
        let [a, b, c, d] = [numerator.re, numerator.im, divisor.re, divisor.im].map(T::quad);
        let dot = |p: Quad, q: Quad| ((p * c).value + (q * d).value).value;
        let part = |p, q| (dot(p, q) / dot(c, d)).value;
        is_faithful(quotient.re, part(a, b)) && is_faithful(quotient.im, part(b, -a))
    })
}

fn special_cases_follow_annex_g<T: Modelled>() -> Result<()>
where
    Complex<T>: Operand,
    Div: Binary<Complex<T>, Output = Complex<T>>,
{
    use Class::{Finite, Infinite, Nan, Zero};
    for_all_quotients::<T>(|a, b, quotient| {
        let canonical = |x: T| !x.decode().is_nan() || x.to_raw() == T::NAN_BITS;
        let right = match (class(a), class(b), class(quotient)) {
            (Infinite, Finite | Zero, got) | (Finite, Zero, got) => got == Infinite,
            (Zero | Finite, Infinite, got) | (Zero, Finite, got) => got == Zero,
            (Finite, Finite, got) => got != Nan,
            // The part that is not NaN may be infinite.
            (Nan, Zero, got) => got == Nan || got == Infinite,
            (.., got) => got == Nan,
        };
        right && canonical(quotient.re) && canonical(quotient.im)
    })
}

fn a_number_over_itself_is_one<T: Modelled>() -> Result<()>
where
    Complex<T>: Operand,
    Div: Binary<Complex<T>, Output = Complex<T>>,
{
    let one = Complex::new(T::nearest(1.0), T::default());
    for_all_quotients::<T>(|z, _, _| class(z) != Class::Finite || ops::div(z, z) == one)
}

fn the_other_divisions<T: Modelled>() -> Result<()>
where
    Complex<T>: Operand,
    Div: Binary<Complex<T>>,
    RealDiv: Binary<Complex<T>, Output = Complex<T>>,
    DivNoNan: Binary<Complex<T>, Output = Complex<T>>,
{
    // `apply` runs without the choice of FMA instructions that the functions make.
    check(
        "real_div",
        |[a, b]| ops::real_div(a, b),
        |[a, b]: [Complex<T>; 2]| Div::apply(a, b),
    )?;
    check(
        "div_no_nan",
        |[a, b]| ops::div_no_nan(a, b),
        |[a, b]: [Complex<T>; 2]| match class(b) {
            Class::Zero => Complex::default(),
            _ => Div::apply(a, b),
        },
    )
}

/// Calls and arrays take a shorter way with moderate parts, and `apply` never does.
fn moderate_operands_keep_their_bits<T: Modelled>() -> Result<()>
where
    Complex<T>: Operand + Swept,
    Div: Binary<Complex<T>, Output = Complex<T>>,
{
    let [mut left, mut right] =
        Complex::<T>::operands(Domain::Line).map(|all| all[..3000].to_vec());
    // Parts that cancel, and zeros of both signs, in blocks that are otherwise moderate.
    for index in (0..3000).step_by(7) {
        left[index] = right[index];
        left[index + 1].re = T::nearest(-0.0);
        right[index + 1 + index % 2].im = T::nearest(0.0);
    }
    for [a, b] in Complex::<T>::tuples(SEEDED) {
        left.push(a);
        right.push(b);
    }
    let (shape, mut quotients) = (&[left.len()], left.clone());
    Cpu::new().div_in_place(View::new(&mut quotients, shape), View::new(&right, shape))?;
    for ((&a, &b), in_array) in left.iter().zip(&right).zip(quotients) {
        let [general, called, in_array] = [Div::apply(a, b), ops::div(a, b), in_array];
        ensure!(
            [called, in_array].map(Element::to_pattern) == [general.to_pattern(); 2],
            "a, b, and a / b in general, by a call and in an array are\n  {}",
            [a, b, general, called, in_array]
                .map(show_element)
                .join("\n  ")
        );
    }
    Ok(())
}
